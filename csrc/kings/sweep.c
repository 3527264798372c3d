#include "kings/sweep.h"

#include <string.h>

static Runs *runs_at(const Sweep *sweep, int filled, int length) {
  return &sweep->runs[filled * sweep->rest->side + length - 1];
}

static void find_runs(const Sweep *sweep) {
  const Rest *rest = sweep->rest;
  uint32_t joined = 0; /* the columns that touch the next */
  for (int column = 1; column < rest->side; column++)
    joined |= (uint32_t)follows(rest->columns, column) << (column - 1);
  for (int row = 0; row < rest->side; row++) {
    uint32_t open = 0;
    for (int column = 0; column < rest->side; column++)
      open |= (uint32_t)rest_is_open(rest, row, column) << column;
    runs_at(sweep, row + 1, 1)->falling = open; /* a lone king is one run, not two */
    for (int length = 1; length <= row && follows(rest->rows, row); length++) {
      const Runs *above = runs_at(sweep, row, length);
      const uint32_t rising = length == 1 ? above->falling : above->rising;
      *runs_at(sweep, row + 1, length + 1) = (Runs){
          above->falling & open >> length & joined >> (length - 1), rising >> 1 & open & joined};
    }
  }
}

double sweep_bytes(const Table *table, bool every_row) {
  const int tall = padded_most(&table->high), wide = padded_all(&table->low);
  return 4. * (1 + every_row) * padded_all(&table->high) * wide +
         4. * tall * (wide + padded_most(&table->low));
}

bool sweep_open(Job *job, Sweep *sweep, const Rest *rest, bool every_row) {
  const int side = rest->side;
  const Table *table = &sweep->table;
  sweep->rest = rest;
  sweep->table = table_of(side);
  sweep->top = every_row ? 0 : (side - 1) / 2;
  sweep->bottom = every_row ? side - 1 : sweep->top;
  sweep->before = job_reserve(job, (size_t)sweep_bytes(table, every_row), 1);
  sweep->rank = job_reserve(job, (size_t)1 << table->low.columns, sizeof *sweep->rank);
  sweep->runs = job_alloc(job, (size_t)(side + 1) * side, sizeof *sweep->runs);
  sweep->sums = job_reserve(job, (size_t)side * side, sizeof *sweep->sums);
  if (job->starved) return false;
  const int entries = table_offset(table, table->high.columns + 1, 0);
  sweep->after = sweep->before + (every_row ? entries : 0);
  sweep->slab = sweep->after + entries;
  sweep->turned = sweep->slab + padded_most(&table->high) * padded_all(&table->low);
  uint16_t seen[TABLE_HALF + 1] = {0};
  for (uint32_t half = 0; half >> table->low.columns == 0; half++)
    sweep->rank[half] = seen[__builtin_popcount(half)]++;
  find_runs(sweep);
  return true;
}

void sweep_begin(Sweep *sweep, uint32_t modulus) {
  sweep->modulus = modulus;
  sweep->backward = false;
  sweep->j = sweep->q = sweep->row = 0;
  memset(sweep->sums, 0, (size_t)sweep->rest->side * sweep->rest->side * sizeof *sweep->sums);
}

/* Whether this direction computes the current block. */
static bool is_filling(const Sweep *sweep) {
  const int filled = sweep->j + sweep->q;
  return sweep->backward ? filled > sweep->top : filled <= sweep->bottom;
}

/* Whether the current block's sets can come just before a wanted square's run. */
static bool is_meeting(const Sweep *sweep) {
  return sweep->backward && sweep->j + sweep->q <= sweep->bottom;
}

/* Adds `ways` to each square of a run that starts in the current row. */
static void credit(const Sweep *sweep, int column, int step, int length, Sum ways) {
  const int side = sweep->rest->side, sign = length & 1 ? 1 : -1;
  Sum *sum = sweep->sums + (sweep->j + sweep->q) * side + column;
  for (; length--; sum += side + step) {
    sum->low += sign * ways.low;
    sum->high += sign * ways.high;
  }
}

/* The entries of the current row, and of the row that a run leads to. */
typedef struct {
  int own, other, count;
} Pairing;

/* For a run with a high column. If it also has the top t low ones, it pairs the
 * sets that hold those, which end a row, with the sets that lack them, which start one. */
static Pairing pair_rows(const Sweep *sweep, int column, int length) {
  const Table *table = &sweep->table;
  const int low = table->low.columns, way = sweep->backward ? 1 : -1;
  const int t = column < low ? low - column : 0;
  const int j = sweep->j + way * (length - t), q = sweep->q + way * t;
  const uint32_t half = sweep->half ^ (((1U << length) - 1) << column >> low);
  Pairing pair = {0, table_offset(table, j, q), padded(&table->low, q)};
  pair.other += sweep->rank[half] * pair.count;
  if (!t) return pair;
  const int larger = sweep->backward ? q : sweep->q;
  pair.count = binomial(low - t, larger - t);
  *(sweep->backward ? &pair.other : &pair.own) += table->low.size[larger] - pair.count;
  return pair;
}

/* For a run of low columns, in the transposes. */
static Pairing pair_columns(const Sweep *sweep, int column, int length) {
  const int height = padded(&sweep->table.high, sweep->j);
  const int q = sweep->q + (sweep->backward ? length : -length);
  const uint32_t half = sweep->half ^ ((1U << length) - 1) << column;
  return (Pairing){0, slab_offset(&sweep->table, sweep->j, q) + sweep->rank[half] * height, height};
}

/* Goes through the runs that the current row's sets can lose or, backward, gain.
 * `own` is that row of the table being filled, and `before` that row of `before`. */
static void take_runs(const Sweep *sweep, bool turned, const uint32_t *table, uint32_t *own,
                      const uint32_t *before) {
  const int side = sweep->rest->side, low = sweep->table.low.columns, filled = sweep->j + sweep->q;
  const int spare = sweep->backward ? low - sweep->q : sweep->q;
  const uint32_t half = sweep->backward ? ~sweep->half : sweep->half;
  const uint32_t usable =
      turned ? half & ((1U << low) - 1) : (half << spare | ((1U << spare) - 1)) << (low - spare);
  const bool filling = is_filling(sweep), meeting = is_meeting(sweep);
  uint32_t starts = usable & ((1U << side) - 1);
  for (int length = 1; starts; starts &= starts >> 1, length++) {
    if (!filling && filled + length <= sweep->top) continue;
    const Runs runs = *runs_at(sweep, filled + (sweep->backward ? length : 0), length);
    uint32_t left = starts & (runs.falling | runs.rising);
    if (!turned) left &= ~0U << low >> (length - 1);
    for (; left; left &= left - 1) {
      const int column = __builtin_ctz(left);
      const int falls = runs.falling >> column & 1, rises = runs.rising >> column & 1;
      const Pairing pair =
          turned ? pair_columns(sweep, column, length) : pair_rows(sweep, column, length);
      if (filling)
        lanes_add(own + pair.own, table + pair.other, pair.count,
                  length & 1 ? falls + rises : -falls - rises);
      if (!meeting) continue;
      const Sum ways = lanes_dot(before + pair.own, table + pair.other, pair.count);
      if (falls) credit(sweep, column, 1, length, ways);
      if (rises) credit(sweep, column + length - 1, -1, length, ways);
    }
  }
}

/* The next larger number with as many ones. */
static uint32_t next_half(uint32_t half) {
  const uint32_t carried = half + (half & -half);
  return half ? carried | (half ^ carried) >> 2 >> __builtin_ctz(half) : 0;
}

/* Moves to the next block: up through the table, then down. False after the last. */
static bool next_block(Sweep *sweep) {
  const int high = sweep->table.high.columns, low = sweep->table.low.columns;
  sweep->row = 0;
  if (sweep->backward) {
    if (sweep->q--) return true;
    sweep->q = low;
    return sweep->j-- > 0;
  }
  if (sweep->q < low) sweep->q++;
  else if (sweep->j < high) sweep->j++, sweep->q = 0;
  else sweep->backward = true;
  return true;
}

/* Works on the current block until `visited` reaches `limit`; returns whether it is done. */
static bool fill_block(Sweep *sweep, int *visited, int limit) {
  const Table *table = &sweep->table;
  const int j = sweep->j, q = sweep->q, offset = table_offset(table, j, q);
  const int height = padded(&table->high, j), width = padded(&table->low, q);
  const int rows = table->high.size[j], all_rows = rows + table->low.size[q];
  uint32_t *filled = sweep->backward ? sweep->after : sweep->before;
  uint32_t *block = filled + offset, *transpose = sweep->slab + slab_offset(table, j, q);
  const bool filling = is_filling(sweep);
  if (!filling && !sweep->backward) return true;
  if (!sweep->row && filling) {
    memset(block, 0, (size_t)height * width * sizeof *block);
    memset(transpose, 0, (size_t)height * width * sizeof *block);
    *block = j + q == (sweep->backward ? sweep->rest->side : 0);
  }
  if (!sweep->row && is_meeting(sweep))
    lanes_transpose(sweep->turned, sweep->before + offset, height, width);
  for (; sweep->row < all_rows; sweep->row++) {
    if (*visited >= limit) return false;
    const bool turned = sweep->row >= rows;
    const int row = turned ? sweep->row - rows : sweep->row, at = row * (turned ? height : width);
    sweep->half = row ? next_half(sweep->half) : (1U << (turned ? q : j)) - 1;
    if (turned) take_runs(sweep, true, sweep->slab, transpose + at, sweep->turned + at);
    else take_runs(sweep, false, filled, block + at, sweep->before + offset + at);
    *visited += turned ? rows : all_rows - rows;
  }
  if (filling) lanes_merge(block, transpose, height, width, sweep->modulus);
  return true;
}

bool sweep_advance(Sweep *sweep, int *entries) {
  const int limit = *entries;
  *entries = 0;
  while (fill_block(sweep, entries, limit))
    if (!next_block(sweep)) return true;
  return false;
}
