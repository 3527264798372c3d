/* Looks for a cheap schedule, for as long as that is likely to pay.
 *
 * Sweeps suit boards with many twins. For the rest, each round takes the best of
 * some elimination orders and anneals its tree, twice as long as the round before. */
#include <math.h>

#include "rooks/tree/branches.h"
#include "rooks/tree/order.h"
#include "rooks/tree/tree.h"

/* Set by the walls rows of `npm run bench`. */
static const double SHARE = .15; /* of a count's work, to spend on searching for it */
static const double HEAT = .07;   /* the temperature that a round starts at */
static const double FIRST_PASSES = 2;
static const double PASSES_AN_ORDER = 8;
static const double NOISE = 64;

typedef struct {
  Tree tree;
  const Inquiry *inquiry;
  Plan best;
  Schedule trial;
  Elimination elimination;
  Branches branches;
  uint64_t seed;
  int sweep;          /* the next to try */
  int orders, passes; /* left in this round */
  int length;         /* this round's passes */
  double narrowest;   /* this round's best order */
} Search;

static Step try_order;

static void consider(Search *search) {
  Tree *tree = &search->tree;
  const double batches =
      tree_plan(tree, (Cost){.batch_work = 1}).work - tree_plan(tree, (Cost){0}).work;
  const double limit = plan_fits(search->best) ? search->best.work / batches : INFINITY;
  const Cost cost = compiler_price(tree->compiler, &search->trial, limit);
  const Plan plan = tree_plan(tree, cost);
  if (plan_better(search->best, plan).work == search->best.work) return;
  const Schedule spare = tree->schedule;
  tree->schedule = search->trial;
  tree->cost = cost;
  search->trial = spare;
  search->best = plan;
}

static Status next_round(Job *job) {
  Search *search = job->state;
  const Inquiry *inquiry = search->inquiry;
  const double own =
      plan_fits(search->best) ? search->best.work : fmax(search->best.work, WORK_LIMIT);
  const double stake = fmin(own, inquiry->rival);
  const bool hopeless = search->best.work > 1000 * fmin(stake, WORK_LIMIT);
  if (hopeless || 2 * job->spent > fmin(inquiry->effort, 2 * SHARE * stake)) {
    job->state = &search->tree;
    return job_plan(job, search->best);
  }
  search->passes = search->length = 2 * search->length;
  search->orders = (int)(search->length / PASSES_AN_ORDER) + 1;
  search->narrowest = INFINITY;
  job->step = try_order;
  return STATUS_RUNNING;
}

static Status try_sweep(Job *job) {
  Search *search = job->state;
  if (search->sweep == SWEEPS) return next_round(job);
  schedule_sweep(&search->trial, &search->tree.lines, search->sweep++);
  consider(search);
  return STATUS_RUNNING;
}

static Status anneal(Job *job) {
  Search *search = job->state;
  const float temperature = (float)HEAT * (float)--search->passes / (float)search->length;
  branches_anneal(job, &search->branches, &search->seed, temperature);
  if (search->passes) return STATUS_RUNNING;
  if (!branches_flatten(job, &search->branches, &search->trial)) return STATUS_NO_MEMORY;
  consider(search);
  job->step = try_sweep;
  return STATUS_RUNNING;
}

static Status try_order(Job *job) {
  Search *search = job->state;
  const int noise = search->sweep ? (int)NOISE : 0;
  const double size =
      elimination_find(job, &search->elimination, &search->seed, noise, search->narrowest);
  if (size < search->narrowest) {
    search->narrowest = size;
    if (!branches_grow(job, &search->branches, search->elimination.order)) return STATUS_NO_MEMORY;
  }
  if (--search->orders) return STATUS_RUNNING;
  job->step = search->narrowest < INFINITY ? anneal : try_sweep;
  if (job->step == anneal) branches_price(&search->branches);
  return STATUS_RUNNING;
}

Status tree_start(Job *job) {
  const Inquiry *inquiry = job->state;
  const Problem *problem = &inquiry->problem;
  const size_t moves = 3 * (size_t)problem->graph->edge_count;
  Search *search = job_alloc(job, 1, sizeof *search);
  if (!search) return STATUS_NO_MEMORY;
  Tree *tree = &search->tree;
  if (!lines_from_graph(job, &tree->lines, problem->graph) ||
      (problem->heat && !blocks_open(job, &tree->blocks, &tree->lines)))
    return STATUS_NO_MEMORY;
  tree->problem = *problem;
  tree->most = graph_most(job, problem->graph);
  tree->bits = graph_bits(job, problem->graph) + (problem->heat ? log2(problem->k) : 0);
  tree->compiler = compiler_open(job, &tree->lines, problem->heat ? &tree->blocks : NULL);
  tree->schedule.moves = job_reserve(job, moves, sizeof(Move));
  search->trial.moves = job_reserve(job, moves, sizeof(Move));
  if (!elimination_open(job, &search->elimination, &tree->lines) ||
      !branches_open(job, &search->branches, &tree->lines))
    return STATUS_NO_MEMORY;
  search->inquiry = inquiry;
  search->best = (Plan){INFINITY, 0, NULL};
  search->narrowest = INFINITY;
  search->orders = 1;
  search->passes = search->length = (int)FIRST_PASSES;
  job->state = search;
  job->step = try_order;
  return STATUS_RUNNING;
}
