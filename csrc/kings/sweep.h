/* One pass over every set of columns, in 32-bit entries.
 *
 * Call kings on a diagonal, in neighbouring rows and columns, a run. By
 * inclusion-exclusion over the pairs that touch, the ways to fill the first |S|
 * rows with the columns S are
 *
 *   before(S) = sum over runs R in S that end in the last of those rows
 *               of (-1)^(|R| - 1) before(S - R),
 *
 * and after(S), the ways to fill the other rows with the other columns, is alike.
 * The placements that use a square are the signed sum of before(S) after(S + R)
 * over the runs R through it. A count needs only the middle row's squares, so
 * there each of the two stops half way, and they share one table. */
#pragma once

#include "kings/lanes.h"
#include "kings/rest.h"
#include "kings/table.h"

/* The runs of one length that end in one row, as masks of their leftmost columns. */
typedef struct {
  uint32_t falling, rising;
} Runs;

typedef struct {
  const Rest *rest;
  Table table;
  int top, bottom;  /* the rows whose squares are wanted */
  uint32_t modulus; /* as for lanes_merge */
  Sum *sums;        /* the result, by square */

  uint32_t *before, *after;
  uint32_t *slab;   /* the transposes of the blocks being filled */
  uint32_t *turned; /* the transpose of this block of `before` */
  uint16_t *rank;   /* of a half among those of its size */
  Runs *runs;       /* by the rows filled once it stands, then by length */

  /* The next row to fill: in block (j, q), or past its height, in the transpose. */
  bool backward;
  int j, q, row;
  uint32_t half;
} Sweep;

/* The memory that sweep_open takes. */
double sweep_bytes(const Table *table, bool every_row);

/* Prepares a zeroed sweep for the middle row, or for every row. False when memory is short. */
bool sweep_open(Job *job, Sweep *sweep, const Rest *rest, bool every_row);

void sweep_begin(Sweep *sweep, uint32_t modulus);

/* Goes on for about `*entries` table entries, and sets that to how many it visited.
 * Returns whether the sums are ready. */
bool sweep_advance(Sweep *sweep, int *entries);
