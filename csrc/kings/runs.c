#include "kings/runs.h"

#include <math.h>

#include "kings/sweep.h"

enum { EXACT_SIDE = 25, MOST_LIMBS = 4 };

/* An entry adds up at most n^2 <= 729 residues, each within 2^21 + 2^12 of 0, which
 * stays below 2^31. The moduli are 2^32, then 2^22 - 1, - 3 and - 5: they are
 * coprime, and their product is above 27!. */
static uint32_t modulus_of(int pass) { return pass ? (1U << RESIDUE_BITS) + 1 - 2 * pass : 0; }

typedef struct {
  Sweep sweep;
  int pass, passes;
  Limb product[MOST_LIMBS]; /* of the moduli so far */
  double entry_work;
} Passes;

static bool wants_heat(const Job *job) { return job->request.task == TASK_HEATMAP; }

static bool is_exact(const Job *job, const Rest *rest) {
  return !wants_heat(job) && rest->side <= EXACT_SIDE;
}

static int count_passes(const Job *job, const Rest *rest) {
  if (is_exact(job, rest)) return 1;
  const double bits = rest_bits(rest, wants_heat(job));
  int passes = 1;
  while (32 + ((double)RESIDUE_BITS - 1e-5) * (passes - 1) <= bits) passes++;
  return passes;
}

static int64_t invert(int64_t a, int64_t modulus) {
  return a == 1 ? 1 : modulus - invert(modulus % a, a) * modulus / a;
}

/* Makes `value` agree with this pass's sum, and still with the earlier ones. */
static void take_sum(const Job *job, Limb *value, Sum sum, int64_t inverse) {
  const Passes *passes = job->state;
  const int limbs = job->answer.limbs;
  const int64_t modulus = passes->sweep.modulus, high = sum.high + (sum.low >> 32);
  const Limb whole[] = {(Limb)sum.low, (Limb)high, (Limb)(high >> 32)};
  if (!modulus) {
    big_copy(value, limbs, whole, is_exact(job, passes->sweep.rest) ? 3 : 1);
    return;
  }
  const int64_t gap =
      high % modulus * ((int64_t)1 << 32) + whole[0] - big_remainder(value, limbs, (Limb)modulus);
  const int64_t steps = (gap % modulus + modulus) * inverse % modulus;
  big_add_scaled(value, limbs, passes->product, MOST_LIMBS, (Limb)steps);
}

static void take_sums(const Job *job) {
  Passes *passes = job->state;
  const Sweep *sweep = &passes->sweep;
  const int side = sweep->rest->side;
  const uint32_t modulus = sweep->modulus;
  const int64_t inverse =
      modulus ? invert(big_remainder(passes->product, MOST_LIMBS, modulus), modulus) : 0;
  for (int row = sweep->top; row <= sweep->bottom; row++) {
    Sum sum = {0};
    for (int column = 0; column < side; column++) {
      sum.low += sweep->sums[row * side + column].low;
      sum.high += sweep->sums[row * side + column].high;
      if (!wants_heat(job) && column < side - 1) continue;
      take_sum(job, rest_answer(job, sweep->rest, row, column), sum, inverse);
      sum = (Sum){0};
    }
  }
  if (modulus) big_scale(passes->product, MOST_LIMBS, modulus, 0);
  else passes->product[1] = 1;
}

static Status run_pass(Job *job) {
  Passes *passes = job->state;
  int entries = 1 + (int)(SLICE / passes->entry_work);
  const bool done = sweep_advance(&passes->sweep, &entries);
  job->spent += entries * passes->entry_work;
  if (!done) return STATUS_RUNNING;
  take_sums(job);
  if (++passes->pass == passes->passes) return rest_finish(job, passes->sweep.rest);
  sweep_begin(&passes->sweep, modulus_of(passes->pass));
  return STATUS_RUNNING;
}

static Status runs_start(Job *job) {
  const Rest *rest = job->state;
  Passes *passes = job_alloc(job, 1, sizeof *passes);
  if (!passes || !rest_open_answer(job, rest) ||
      !sweep_open(job, &passes->sweep, rest, wants_heat(job)))
    return STATUS_NO_MEMORY;
  passes->passes = count_passes(job, rest);
  /* Each way, an entry is visited in its block and in the transpose. A count turns half way. */
  passes->entry_work = job->work / passes->passes / (3 + wants_heat(job)) / (1 << rest->side);
  sweep_begin(&passes->sweep, 0);
  job->state = passes;
  job->step = run_pass;
  return STATUS_RUNNING;
}

Plan runs_plan(const Job *job, const Rest *rest) {
  const int side = rest->side, laid_out = side < TABLE_SIDE ? side : TABLE_SIDE;
  const Table table = table_of(laid_out);
  double beyond = 1;
  for (int i = laid_out; i < side; i++) beyond *= 2;

  /* Fitted to random boards of 8 to 27 rows, as WebAssembly. */
  const double squares = (double)rest->open_count / side;
  const double sets = beyond * (1 << laid_out), rows = side * sqrt(sets);
  const double uncached = side > 22 ? 0.2 * (laid_out - 22) : 0;
  const double pass =
      1500 + sets * (0.6 + 0.13 * squares) * (1 + uncached) + rows * (10 + 4 * squares);
  const double bytes = beyond * sweep_bytes(&table, wants_heat(job));
  const double first_touch = 0.5 * bytes; /* of memory that the engine has not used before */
  return (Plan){first_touch + pass * count_passes(job, rest) * (wants_heat(job) ? 3 : 1), bytes,
                runs_start};
}
