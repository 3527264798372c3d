/* How large a graph's matchings can be, and how many. */
#include <math.h>

#include "rooks/lines.h"

/* Augmenting paths, found breadth first. Per-line arrays hold a line plus one, or 0 for none. */
typedef struct {
  uint16_t *mate, *reached_from, *seen_by, *queue;
} Matching;

static bool augment(const Lines *lines, const Matching *matching, int root) {
  int waiting = 0;
  matching->queue[waiting++] = (uint16_t)root;
  for (int next = 0; next < waiting; next++) {
    const int row = matching->queue[next];
    for (const Link *link = links_of(lines, row); link < links_of(lines, row + 1); link++) {
      int column = link->line;
      if (matching->seen_by[column] == root + 1) continue;
      matching->seen_by[column] = (uint16_t)(root + 1);
      matching->reached_from[column] = (uint16_t)(row + 1);
      if (matching->mate[column]) {
        matching->queue[waiting++] = (uint16_t)(matching->mate[column] - 1);
        continue;
      }
      while (column >= 0) {
        const int from = matching->reached_from[column] - 1, freed = matching->mate[from] - 1;
        matching->mate[column] = (uint16_t)(from + 1);
        matching->mate[from] = (uint16_t)(column + 1);
        column = freed;
      }
      return true;
    }
  }
  return false;
}

int graph_most(Job *job, const Graph *graph) {
  const void *mark = job_mark(job);
  const size_t count = graph->rows + graph->columns;
  uint16_t *memory = job_alloc(job, count, 4 * sizeof *memory);
  Lines lines;
  if (!memory || !lines_from_graph(job, &lines, graph)) return 0;
  const Matching matching = {memory, memory + count, memory + 2 * count, memory + 3 * count};
  int most = 0;
  for (int row = 0; row < graph->rows; row++) most += augment(&lines, &matching, row);
  job_release(job, mark);
  job->spent += 15. * graph->edge_count;
  return most;
}

/* Adding a row r multiplies the number of matchings by 1 + the sum, over r's
 * columns c, of the chance that a random matching of the earlier rows leaves c
 * free. That chance is 1 / (1 + the sum, over c's earlier rows w, of the chance
 * that w is free once c is gone), and each of those is at least 1 / degree(w). */
double graph_bits(Job *job, const Graph *graph) {
  double *crowding = job_alloc(job, graph->columns, sizeof *crowding), bits = 0;
  if (!crowding) return 0;
  for (const Edge *edge = graph->edges, *end = edge + graph->edge_count; edge < end;) {
    int degree = 1;
    while (edge + degree < end && edge[degree].row == edge->row) degree++;
    double growth = 1;
    for (int i = 0; i < degree; i++, edge++) {
      growth += 1 / (1 + crowding[edge->column]);
      crowding[edge->column] += 1. / degree;
    }
    bits += log2(growth);
  }
  job_free(job, crowding);
  job->spent += 4. * graph->edge_count;
  return bits + 1e-6; /* far more than the rounding of 8,192 rows */
}
