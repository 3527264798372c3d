/* A graph's components, by union and find. */
#include "rooks/graph.h"

static int root_of(uint16_t *parent, int line) {
  while (parent[line] != line) line = parent[line] = parent[parent[line]];
  return line;
}

static bool is_inside(const Graph *graph, const uint16_t *block, const Edge *edge) {
  return !block || block[edge->row] == block[graph->rows + edge->column];
}

/* Numbers the components, writing each line's to `part`, and returns how many. */
static int label(const Graph *graph, const uint16_t *block, uint16_t *part) {
  const int lines = graph->rows + graph->columns;
  for (int line = 0; line < lines; line++) part[line] = (uint16_t)line;
  for (const Edge *edge = graph->edges; edge < graph->edges + graph->edge_count; edge++) {
    if (!is_inside(graph, block, edge)) continue;
    const int a = root_of(part, edge->row), b = root_of(part, graph->rows + edge->column);
    part[larger(a, b)] = (uint16_t)smaller(a, b);
  }
  int count = 0;
  for (int line = 0; line < lines; line++)
    part[line] = part[line] == line ? (uint16_t)count++ : part[part[line]];
  return count;
}

int graph_split(Job *job, const Graph *graph, const uint16_t *block, Graph **parts) {
  const int lines = graph->rows + graph->columns;
  uint16_t *part = job_reserve(job, lines, 2 * sizeof *part);
  if (!part) return 0;
  const int count = label(graph, block, part);
  job->spent += 15. * graph->edge_count;
  if (count == 1) return count;

  Graph *graphs = *parts = job_alloc(job, count, sizeof *graphs);
  Edge *edges = job_reserve(job, graph->edge_count, sizeof *edges);
  if (job->starved) return 0;
  uint16_t *renamed = part + lines;
  for (int line = 0; line < lines; line++)
    renamed[line] =
        (uint16_t)(line < graph->rows ? graphs[part[line]].rows++ : graphs[part[line]].columns++);
  const Edge *const end = graph->edges + graph->edge_count;
  for (const Edge *edge = graph->edges; edge < end; edge++) graphs[part[edge->row]].edge_count++;
  for (Graph *own = graphs; own < graphs + count; own++) {
    own->edges = edges;
    edges += own->edge_count;
    own->edge_count = 0;
  }
  for (const Edge *edge = graph->edges; edge < end; edge++) {
    if (!is_inside(graph, block, edge)) continue;
    Graph *own = &graphs[part[edge->row]];
    own->edges[own->edge_count++] = (Edge){renamed[edge->row], renamed[graph->rows + edge->column],
                                           (uint16_t)(edge - graph->edges)};
  }
  return count;
}
