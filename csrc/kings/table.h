/* Where the entry for each set of columns lies.
 *
 * A set is a high half and a low half. Those with j high and q low columns form a
 * block, with a row for each high half and a column for each low half, both in
 * increasing order and padded with zeros to a multiple of four. Changing high
 * columns then moves between whole rows, and changing low ones does the same in
 * the block's transpose. The blocks of one j form a slab. */
#pragma once

#include <stddef.h>
#include <stdint.h>

enum { TABLE_SIDE = 27, TABLE_HALF = 14 }; /* 2^28 entries would be over the memory limit */

typedef struct {
  int columns;
  int size[TABLE_HALF + 1];  /* by the number of columns chosen: how many sets */
  int start[TABLE_HALF + 2]; /* the padded sizes before it, added up */
} Half;

typedef struct {
  Half high, low;
} Table;

static inline int binomial(int n, int k) {
  int ways = 1;
  for (int i = 0; i < k; i++) ways = ways * (n - i) / (i + 1);
  return ways;
}

static inline Half half_of(int columns) {
  Half half = {.columns = columns};
  for (int k = 0, sets = 1; k <= columns; sets = sets * (columns - k) / (k + 1), k++) {
    half.size[k] = sets;
    half.start[k + 1] = half.start[k] + ((sets + 3) & ~3);
  }
  return half;
}

static inline Table table_of(int side) {
  return (Table){half_of(side / 2), half_of(side - side / 2)};
}

static inline int padded(const Half *half, int k) { return half->start[k + 1] - half->start[k]; }
static inline int padded_most(const Half *half) { return padded(half, half->columns / 2); }
static inline int padded_all(const Half *half) { return half->start[half->columns + 1]; }

/* Where block (j, q) starts in its slab, and in the table. */
static inline int slab_offset(const Table *table, int j, int q) {
  return padded(&table->high, j) * table->low.start[q];
}

static inline int table_offset(const Table *table, int j, int q) {
  return table->high.start[j] * padded_all(&table->low) + slab_offset(table, j, q);
}
