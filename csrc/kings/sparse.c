#include "kings/sparse.h"

#include <math.h>

#include "kings/frontier.h"
#include "kings/order.h"

/* Set on random boards of 14 to 128 rows, at every density. */
#define SHARE 0.1         /* of the best plan's work, for the search and again for the trial */
#define MOST_EFFORT 1e8   /* on each of them, which keeps a refusal quick */
#define TRIAL_BYTES 4e7   /* the trial stops once its tables are larger */
#define TRY_WORK 3.       /* a low figure for each of a schedule's tries */
#define SQUARE_WORK 1000. /* for each open square: a rival below that is not worth a search */
#define DENSEST 0.75      /* the share of open squares past which nearly every state is reached */
#define MARGIN 1.5        /* by which the trial can underrate the memory */
#define MOST_GAIN 30      /* that searching on makes over the first greedy order */

typedef struct {
  Rest *rest;
  Plan rival;
  double to_beat; /* the rival's work if it fits, else the limit */
  Search search;
  Frontier *frontier;
  double began; /* the job's work when the search or the trial did */
} Sparse;

static bool may_go_on(const Job *job, double work) {
  const Sparse *sparse = job->state;

  return job->spent - sparse->began < fmin(SHARE * fmin(work, sparse->to_beat), MOST_EFFORT);
}

static Status give_way(Job *job) {
  const Sparse *sparse = job->state;
  job->state = sparse->rest;
  return job_plan(job, sparse->rival);
}

static Status count(Job *job) {
  const Sparse *sparse = job->state;
  const Status status = frontier_advance(job, sparse->frontier);
  if (status == STATUS_DONE) return rest_finish(job, sparse->rest);
  if (status != STATUS_RUNNING || job->step != count ||
      frontier_bytes(sparse->frontier) <= job->bytes)
    return status;
  /* The tables have outgrown the forecast, so more memory must be set aside. */
  const Plan plan = frontier_forecast(job, sparse->frontier);
  return job_plan(job, (Plan){plan.work, fmin(MARGIN * plan.bytes, BYTES_LIMIT), count});
}

static Status trial(Job *job) {
  const Sparse *sparse = job->state;
  Plan plan = frontier_forecast(job, sparse->frontier);
  if (may_go_on(job, plan.work) && frontier_bytes(sparse->frontier) < TRIAL_BYTES)
    return count(job);
  plan.start = count;
  plan.bytes *= MARGIN;
  return plan_better(plan, sparse->rival).start == count ? job_plan(job, plan) : give_way(job);
}

static Status search(Job *job) {
  Sparse *sparse = job->state;
  Search *orders = &sparse->search;
  job->spent += order_improve(orders);
  const double work = TRY_WORK * orders->tries;
  if (orders->attempts < PLAIN_ORDERS) return STATUS_RUNNING;

  const bool hopeless = orders->attempts > PLAIN_ORDERS && work > MOST_GAIN * sparse->to_beat;
  if (!hopeless && may_go_on(job, work)) return STATUS_RUNNING;
  if (work > sparse->to_beat) return give_way(job);
  schedule_build(orders->schedule, orders->best);
  sparse->frontier = frontier_open(job, orders->schedule);
  sparse->began = job->spent;
  job->step = trial;
  return sparse->frontier ? STATUS_RUNNING : STATUS_NO_MEMORY;
}

Status sparse_or(Job *job, Plan rival) {
  Rest *rest = job->state;
  if (rival.work < SQUARE_WORK * rest->open_count ||
      rest->open_count > DENSEST * rest->side * rest->side)
    return job_plan(job, rival);
  Sparse *sparse = job_reserve(job, 1, sizeof *sparse);
  Schedule *schedule = schedule_open(job, rest);
  if (job->starved) return STATUS_NO_MEMORY;
  *sparse =
      (Sparse){.rest = rest, .rival = rival, .search.schedule = schedule, .began = job->spent};
  sparse->to_beat = plan_fits(rival) ? rival.work : WORK_LIMIT;
  job->state = sparse;
  job->step = search;
  return STATUS_RUNNING;
}
