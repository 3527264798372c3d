/* Components do not interact, so their polynomials multiply. When k is the most
 * that fit, each holds its own most, and only those counts are needed. */
#include <math.h>

#include "rooks/lines.h"
#include "rooks/matching.h"

typedef struct {
  const Inquiry *inquiry;
  int count, planned;
  Graph *graphs;
  bool full; /* k is the most that fit */
  Plan plan;
  Numbers product;
  Limb *term;             /* a spare number */
  int degree, multiplied; /* the product's so far, and the terms left of this part's turn */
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

static Step multiply, plan_part;

static Status count_part(Job *job) {
  Parts *parts = job->state;
  const Status status = job_run_child(job);
  if (status != STATUS_DONE) return status;
  parts->degree = smaller(parts->degree + job->child->answer.count - 1, parts->product.count - 1);
  parts->multiplied = parts->degree + 1;
  job->step = multiply;
  return STATUS_RUNNING;
}

/* Multiplies the product by the newest child's answer, in place, from the top term down. */
static Status multiply(Job *job) {
  Parts *parts = job->state;
  const Numbers *product = &parts->product, *factor = &job->child->answer;
  const int limbs = product->limbs;
  Limb *term = parts->term;
  for (const double until = job->spent + SLICE; parts->multiplied;) {
    if (job->spent > until) return STATUS_RUNNING;
    const int k = --parts->multiplied;
    big_copy(term, limbs, NULL, 0);
    for (int j = 0; j <= k && j < factor->count; j++)
      big_add_product(term, limbs, number_at(product, k - j), limbs, number_at(factor, j),
                      factor->limbs);
    big_copy(number_at(product, k), limbs, term, limbs);
    job->spent += (double)smaller(k + 1, factor->count) * (10 + limbs * factor->limbs);
  }
  job_drop(job);
  job->step = count_part;
  if (job->child) return STATUS_RUNNING;
  job->answer = numbers_asked(product, parts->inquiry->problem.k);
  return STATUS_DONE;
}

static Status spawn_part(Job *job) {
  Parts *parts = job->state;
  if (parts->planned == parts->count) return job_plan(job, parts->plan);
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
  const Graph *graph = &parts->graphs[parts->planned - 1];
  const int terms = parts->full ? 1 : smaller(graph->rows, graph->columns) + 1;
  parts->plan.work += job->child->work + .3 * terms * parts->product.count *
                                             (20 + parts->product.limbs * (1 + terms / 16.));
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
  parts->term = job_numbers(job, 1, parts->product.limbs).data;
  if (job->starved) return STATUS_NO_MEMORY;
  parts->product.data[0] = 1;
  parts->plan.start = count_part;
  job->state = parts;
  return spawn_part(job);
}
