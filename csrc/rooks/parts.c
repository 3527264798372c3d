/* Components do not interact, so their polynomials multiply. When k is the most
 * that fit, each holds its own most, and only those counts are needed. */
#include <math.h>

#include "rooks/lines.h"
#include "rooks/matching.h"

typedef struct {
  const Inquiry *inquiry;
  int count, planned; /* `planned` counts down again as they are counted */
  Graph *graphs;
  bool full; /* k is the most that fit */
  Plan plan;
  Numbers product;
  double *bits;      /* a bound on the product once each part is in */
  int degree, limbs; /* the product's so far */
  int term;          /* the next to multiply */
} Parts;

static int root_of(uint16_t *parent, int line) {
  while (parent[line] != line) line = parent[line] = parent[parent[line]];
  return line;
}

/* Numbers the components, writing each line's to `part`, and returns how many. */
static int label(const Graph *graph, uint16_t *part) {
  const int lines = graph->rows + graph->columns;
  for (int line = 0; line < lines; line++) part[line] = (uint16_t)line;
  for (const Edge *edge = graph->edges; edge < graph->edges + graph->edge_count; edge++) {
    const int a = root_of(part, edge->row), b = root_of(part, graph->rows + edge->column);
    part[larger(a, b)] = (uint16_t)smaller(a, b);
  }
  int count = 0;
  for (int line = 0; line < lines; line++)
    part[line] = part[line] == line ? (uint16_t)count++ : part[part[line]];
  return count;
}

static void split(Job *job, Parts *parts, const uint16_t *part) {
  const Graph *graph = parts->inquiry->problem.graph;
  const Edge *const end = graph->edges + graph->edge_count;
  Graph *graphs = parts->graphs = job_alloc(job, parts->count, sizeof *graphs);
  Edge *edges = job_reserve(job, graph->edge_count, sizeof *edges);
  uint16_t *renamed = job_reserve(job, graph->rows + graph->columns, sizeof *renamed);
  if (job->starved) return;
  for (int line = 0; line < graph->rows + graph->columns; line++)
    renamed[line] =
        (uint16_t)(line < graph->rows ? graphs[part[line]].rows++ : graphs[part[line]].columns++);
  for (const Edge *edge = graph->edges; edge < end; edge++) graphs[part[edge->row]].edge_count++;
  for (Graph *own = graphs; own < graphs + parts->count; own++) {
    own->edges = edges;
    edges += own->edge_count;
    own->edge_count = 0;
  }
  for (const Edge *edge = graph->edges; edge < end; edge++) {
    Graph *own = &graphs[part[edge->row]];
    own->edges[own->edge_count++] =
        (Edge){renamed[edge->row], renamed[graph->rows + edge->column], edge->cell};
  }
}

static double multiply_work(int terms, int limbs, int factor_limbs) {
  return terms * (8 + .6 * limbs * factor_limbs);
}

static Step count_part;

static Status next_part(Job *job) {
  Parts *parts = job->state;
  job_drop(job);
  job->step = count_part;
  if (job->child) return STATUS_RUNNING;
  job->answer = numbers_asked(&parts->product, parts->inquiry->problem.k);
  return STATUS_DONE;
}

/* Multiplies one term of the product by the newest child's polynomial, whose constant
 * term is 1. From the top term down, that can be done in place. */
static Status multiply_term(Job *job) {
  Parts *parts = job->state;
  const Numbers *product = &parts->product, *factor = &job->child->answer;
  const int k = parts->term--, limbs = parts->limbs, terms = smaller(k, factor->count - 1);
  if (!k) return next_part(job);
  for (int j = 1; j <= terms; j++)
    big_add_product(number_at(product, k), limbs, number_at(product, k - j), limbs,
                    number_at(factor, j), factor->limbs);
  job->spent += multiply_work(terms, limbs, factor->limbs);
  return STATUS_RUNNING;
}

static Status count_part(Job *job) {
  Parts *parts = job->state;
  const Status status = job_run_child(job);
  if (status != STATUS_DONE) return status;
  const Numbers *factor = &job->child->answer;
  Numbers *product = &parts->product;
  parts->limbs = smaller(product->limbs, limbs_for(parts->bits[--parts->planned]));
  if (parts->full) {
    const Numbers next = job_numbers(job, 1, product->limbs);
    if (!next.data) return STATUS_NO_MEMORY;
    big_add_product(next.data, next.limbs, product->data, next.limbs, factor->data, factor->limbs);
    job_free(job, product->data);
    *product = next;
    return next_part(job);
  }
  parts->term = parts->degree = smaller(parts->degree + factor->count - 1, product->count - 1);
  job->step = multiply_term;
  return STATUS_RUNNING;
}

/* The parts are counted newest first. Finds the product's size as each goes in, and the work. */
static Status plan_product(Job *job) {
  Parts *parts = job->state;
  double bits = 0;
  for (int i = parts->count - 1, degree = 0; i >= 0; i--) {
    const Graph *graph = &parts->graphs[i];
    const double own = graph_bits(job, graph);
    const int terms = smaller(graph->rows, graph->columns);
    parts->bits[i] = bits += own;
    degree = smaller(degree + terms, parts->product.count);
    parts->plan.work += (degree - .5 * smaller(terms, degree)) *
                        multiply_work(terms, limbs_for(bits), limbs_for(own));
  }
  return job->starved ? STATUS_NO_MEMORY : job_plan(job, parts->plan);
}

static Step plan_part;

static Status spawn_part(Job *job) {
  Parts *parts = job->state;
  if (parts->planned == parts->count) return plan_product(job);
  const Graph *graph = &parts->graphs[parts->planned++];
  Inquiry inquiry = *parts->inquiry;
  inquiry.effort *= (double)graph->edge_count / inquiry.problem.graph->edge_count;
  inquiry.problem = (Problem){graph, parts->full ? graph_most(job, graph) : EVERY_K, false};
  if (job->starved) return STATUS_NO_MEMORY;
  return matching_spawn(job, matching_start, inquiry, plan_part);
}

static Status plan_part(Job *job) {
  Parts *parts = job->state;
  const Status status = job_run_child(job);
  if (!is_forecast(status)) return status;
  parts->plan.work += job->child->work;
  parts->plan.bytes = fmax(parts->plan.bytes, job->child->bytes);
  return spawn_part(job);
}

Status parts_start(Job *job) {
  const Inquiry *inquiry = job->state;
  const Graph *graph = inquiry->problem.graph;
  const int k = inquiry->problem.k;
  if (inquiry->problem.heat) return matching_decline(job);
  Parts *parts = job_alloc(job, 1, sizeof *parts);
  uint16_t *part = job_reserve(job, graph->rows + graph->columns, sizeof *part);
  if (job->starved) return STATUS_NO_MEMORY;
  parts->inquiry = inquiry;
  parts->count = label(graph, part);
  job->spent += 15. * graph->edge_count;
  if (parts->count == 1) return matching_decline(job);
  split(job, parts, part);
  const int most = graph_most(job, graph);
  parts->full = k == most;
  const int terms = parts->full ? 1 : (k == EVERY_K ? most : k) + 1;
  parts->product = job_numbers(job, terms, limbs_for(graph_bits(job, graph)));
  parts->bits = job_reserve(job, parts->count, sizeof *parts->bits);
  if (job->starved) return STATUS_NO_MEMORY;
  parts->product.data[0] = 1;
  parts->plan.start = count_part;
  job->state = parts;
  return spawn_part(job);
}
