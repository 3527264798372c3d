/* What is left of a kings board once every certain king stands on it. */
#pragma once

#include "core/job.h"

/* The rows and columns without a king, closed up. Each has at least two open
 * squares, and each open square is in some placement of rooks. */
typedef struct {
  int side;
  bool possible;             /* false when the count is plainly 0; nothing below is then set */
  uint8_t *open;             /* side * side flags */
  int open_count;            /* of those flags */
  uint8_t rows[MAX_SIDE];    /* where each row was on the whole board */
  uint8_t columns[MAX_SIDE]; /* and each column */
  int16_t king_in[MAX_SIDE]; /* by row of the whole board: its certain king's column, or -1 */
} Rest;

/* Fills a zeroed rest from the job's board, in O(n^3) at most for each round of
 * kings that force others. False when memory is short. */
bool rest_find(Job *job, Rest *rest);

static inline bool rest_is_open(const Rest *rest, int row, int column) {
  return rest->open[row * rest->side + column];
}

/* Whether line `index` of `rows` or `columns` lay right after the one before it. */
static inline bool follows(const uint8_t *lines, int index) {
  return index > 0 && lines[index] == lines[index - 1] + 1;
}

/* Bregman's bound on log2 of the count; with `one_square`, of the placements that use any one. */
double rest_bits(const Rest *rest, bool one_square);

/* Where a method puts the placements that use a square of the rest: that square's
 * place in a heat map, or the one number of a count. */
Limb *rest_answer(const Job *job, const Rest *rest, int row, int column);

/* Takes a zeroed answer of the task's shape, wide enough for the count. */
bool rest_open_answer(Job *job, const Rest *rest);

/* Ends the job: in a heat map, gives each certain king the whole count. */
Status rest_finish(Job *job, const Rest *rest);
