/* One k at or near the most, as a permanent, skipping the terms that are zero.
 *
 * Bit masks strike out a block's terms with a zero factor, 128 at a time, and
 * about one in a hundred is left to multiply. An edge's heat is the derivative by
 * its entry: over the terms that take its column, the product of the other rows'
 * factors. That also needs the terms with just one zero.
 *
 * Time: 2^n * n / 128 vector operations and the terms that are left, where n is
 * rows + columns - k. Memory: under 1.5 MB. */
#include "rooks/dense/ryser.h"

#include <string.h>

/* A term is within 35^46 < 2^236, so no permanent needs more limbs than these. A
 * tally takes at most 2^30 terms before it is settled. */
enum { MAX_LIMBS = 10, SETTLE_BLOCKS = 1 << (30 - LOW_COLUMNS) };

typedef struct {
  Tally block;              /* the current block's terms */
  Tally columns[MAX_ORDER]; /* those of all blocks that take a column */
  Tally low[LOW_SETS];      /* by their low columns */
  uint16_t edges[MAX_ORDER];
  uint64_t real; /* the columns that have an edge */
} RowHeat;

typedef struct {
  const Problem *problem;
  Ryser *ryser;
  Numbers answer;
  Tally total;
  RowHeat *rows;
  double block_work;
} Sieve;

/* The product of all lanes, as eight numbers. */
typedef union {
  i32x4 vectors[2];
  int32_t lanes[8];
} Parts;

INLINE Parts parts_of(i8x16 a, i8x16 b, i8x16 c) {
  const i16x8 low = multiply_low_i8(a, b), high = multiply_high_i8(a, b);
  const i16x8 rest = widen_low_i8(c) * widen_high_i8(c);
  return (Parts){{multiply_low_i16(low, high) * widen_low_i16(rest),
                  multiply_high_i16(low, high) * widen_high_i16(rest)}};
}

/* Multiplies the parts, unless floating point says that 63 bits may not hold them. */
INLINE bool multiply_small(Parts parts, int64_t *product) {
  const i32x4 a = parts.vectors[0], b = parts.vectors[1];
  f32x4 rough = __builtin_convertvector(a, f32x4) * __builtin_convertvector(b, f32x4);
  rough *= SHUFFLE(rough, rough, 2, 3, 0, 1);
  const u64x2 x = (u64x2)multiply_low_i32(a, b), y = (u64x2)multiply_high_i32(a, b);
  *product = (int64_t)(x[0] * x[1] * (y[0] * y[1]));
  return __builtin_fabsf(rough[0] * rough[1]) < 0x1.fp62F;
}

/* Adds a term that is too large for a tally to the count, or to a row's edges in `set`. */
static void add_large(const Sieve *sieve, const Parts *parts, const RowHeat *row, uint64_t set) {
  const int limbs = sieve->answer.limbs;
  Limb product[MAX_LIMBS] = {1};
  bool negative = false;
  for (int i = 0; i < 8; i++) {
    negative ^= parts->lanes[i] < 0;
    big_scale(product, limbs, __builtin_abs(parts->lanes[i]), 0);
  }
  for (set = row ? set & row->real : 1; set; set &= set - 1) {
    Limb *to = number_at(&sieve->answer, row ? row->edges[__builtin_ctzll(set)] : 0);
    (negative ? big_subtract_scaled : big_add_scaled)(to, limbs, product, limbs, 1);
  }
}

/* Lists the terms that are not struck out, with few branches that depend on them. */
static int list_terms(const Mask *struck, uint16_t terms[LOW_SETS + 2]) {
  int count = 0;
  for (int i = 0; i < 2 * MASK_VECTORS; i++) {
    uint64_t left = ~struck->words[i];
    uint16_t *next = terms + count;
    count += __builtin_popcountll(left);
    do {
      UNROLL for (int j = 0; j < 2; j++, left &= left - 1) {
        *next++ = (uint16_t)(64 * i + (left ? __builtin_ctzll(left) : 64));
      }
    } while (left);
  }
  return count;
}

static void count_block(Sieve *sieve) {
  const Ryser *ryser = sieve->ryser;
  u64x2 any[MASK_VECTORS] = {0};
  for (int row = 0; row < ryser->order; row++) {
    const Mask *zeros = ryser_zeros(ryser, row);
    UNROLL for (int v = 0; v < MASK_VECTORS; v++) any[v] |= zeros->vectors[v];
  }
  Mask struck;
  UNROLL for (int v = 0; v < MASK_VECTORS; v++) struck.vectors[v] = any[v];
  uint16_t terms[LOW_SETS + 2];
  for (int i = list_terms(&struck, terms); i-- > 0;) {
    const i8x16 *high = ryser->high.vectors, *low = ryser->low[terms[i]].vectors;
    const Parts parts = parts_of(high[0] + low[0], high[1] + low[1], high[2] + low[2]);
    int64_t product;
    if (multiply_small(parts, &product)) sieve->total += tally_of(product);
    else add_large(sieve, &(Parts){{parts.vectors[0], parts.vectors[1]}}, NULL, 0);
  }
}

/* Adds a term to its row with a zero factor, or if it has none to every row. */
static void heat_term(const Sieve *sieve, int term, int rows) {
  const Ryser *ryser = sieve->ryser;
  i8x16 factors[3];
  uint64_t zeros = 0;
  UNROLL for (int v = 0; v < 3; v++) {
    factors[v] = ryser->high.vectors[v] + ryser->low[term].vectors[v];
    zeros |= (uint64_t)lane_signs(factors[v] == 0) << 16 * v;
  }
  for (uint64_t left = (zeros ? zeros : ~zeros) & ((1ULL << rows) - 1); left; left &= left - 1) {
    const int8_t row = (int8_t)__builtin_ctzll(left);
    i8x16 others[3];
    UNROLL for (int v = 0; v < 3; v++) {
      const i8x16 lanes = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
      const i8x16 own = lanes + (int8_t)(16 * v) == row;
      others[v] = (factors[v] & ~own) - own;
    }
    const Parts parts = parts_of(others[0], others[1], others[2]);
    RowHeat *heat = &sieve->rows[row];
    int64_t product;
    if (multiply_small(parts, &product)) {
      heat->block += tally_of(product);
      heat->low[term] += tally_of(product);
    } else {
      add_large(sieve, &(Parts){{parts.vectors[0], parts.vectors[1]}}, heat,
                ryser->high_set | term);
    }
  }
}

static void heat_block(Sieve *sieve) {
  enum { HALF = MASK_VECTORS / 2 }; /* what fits the registers */
  const Ryser *ryser = sieve->ryser;
  const int rows = rows_of(sieve->problem->graph);
  Mask struck;
  for (int first = 0; first < MASK_VECTORS; first += HALF) {
    u64x2 once[HALF] = {0}, twice[HALF] = {0};
    for (int row = 0; row < ryser->order; row++) {
      const u64x2 *zeros = &ryser_zeros(ryser, row)->vectors[first];
      UNROLL for (int v = 0; v < HALF; v++) {
        twice[v] |= once[v] & zeros[v];
        once[v] |= zeros[v];
      }
    }
    UNROLL for (int v = 0; v < HALF; v++) struck.vectors[first + v] = twice[v];
  }
  uint16_t terms[LOW_SETS + 2];
  for (int i = list_terms(&struck, terms); i-- > 0;) heat_term(sieve, terms[i], rows);
  for (uint64_t set = ryser->high_set; set; set &= set - 1)
    for (int row = 0; row < rows; row++)
      sieve->rows[row].columns[__builtin_ctzll(set)] += sieve->rows[row].block;
  for (int row = 0; row < rows; row++) sieve->rows[row].block = (Tally){0};
}

static void settle_row(const Sieve *sieve, RowHeat *row) {
  for (int column = LOW_COLUMNS; column-- > 0;)
    for (int set = 1 << column; set < 2 << column; set++) {
      row->columns[column] += row->low[set];
      row->low[set - (1 << column)] += row->low[set];
    }
  for (uint64_t left = row->real; left; left &= left - 1) {
    const int column = __builtin_ctzll(left);
    add_tally(number_at(&sieve->answer, row->edges[column]), sieve->answer.limbs,
              row->columns[column]);
  }
  memset(row, 0, offsetof(RowHeat, edges));
}

/* Each matching was counted once for every order of the added rows and columns. */
static Status finish(Job *job, const Problem *problem) {
  for (int i = 2; i <= problem->graph->rows - problem->k; i++) divide_answer(job, i);
  for (int i = 2; i <= problem->graph->columns - problem->k; i++) divide_answer(job, i);
  return STATUS_DONE;
}

static Status add_blocks(Job *job) {
  Sieve *sieve = job->state;
  const Problem *problem = sieve->problem;
  bool more;
  do {
    (problem->heat ? heat_block : count_block)(sieve);
    job->spent += sieve->block_work;
    more = ryser_next(sieve->ryser);
  } while (more && sieve->ryser->block % 16);
  if (more && sieve->ryser->block % SETTLE_BLOCKS) return STATUS_RUNNING;

  if (problem->heat)
    for (int row = 0; row < rows_of(problem->graph); row++) settle_row(sieve, &sieve->rows[row]);
  else add_tally(job->answer.data, job->answer.limbs, sieve->total);
  sieve->total = (Tally){0};
  return more ? STATUS_RUNNING : finish(job, problem);
}

/* Fitted to random graphs of order 16 to 36, as WebAssembly. */
static double setup_work(const Problem *problem) {
  return order_of(problem) * (problem->heat ? 4000 : 2000);
}

static double block_work(const Problem *problem) { return problem->heat ? 1500 : 150; }

static Status start(Job *job) {
  const Problem *problem = job->state;
  const Graph *graph = problem->graph;
  Sieve *sieve = job_alloc(job, 1, sizeof *sieve);
  RowHeat *rows = job_alloc(job, problem->heat ? rows_of(graph) : 0, sizeof *rows);
  Ryser *ryser = ryser_open(job, problem);
  /* The permanent is at most order! < 2^(4.2 * order). */
  const int limbs = limbs_for(4.2 * order_of(problem));
  job->answer = job_numbers(job, problem->heat ? graph->edge_count : 1, limbs);
  if (job->starved) return STATUS_NO_MEMORY;

  *sieve = (Sieve){problem, ryser, job->answer, {0}, rows, block_work(problem)};
  for (int i = 0; problem->heat && i < graph->edge_count; i++) {
    const Edge edge = edge_of(graph, i);
    rows[edge.row].edges[edge.column] = (uint16_t)i;
    rows[edge.row].real |= 1ULL << edge.column;
  }
  job->spent += setup_work(problem);
  job->state = sieve;
  job->step = add_blocks;
  return STATUS_RUNNING;
}

Plan sieve_plan(const Problem *problem) {
  const int order = order_of(problem);
  if (problem->k == EVERY_K || order < LOW_COLUMNS || order > MAX_ORDER) return NO_PLAN;
  const double blocks = (double)(1ULL << (order - LOW_COLUMNS));
  return (Plan){setup_work(problem) + blocks * block_work(problem), problem->heat ? 1.3e6 : 4e5,
                start};
}
