/* The largest matchings: their size, and the edges that they can use. Time is that of one
 * search from each row, and memory a few numbers a line. */
#include <string.h>

#include "rooks/lines.h"

/* `mate` and `reached_from` hold a line plus one, or 0 for none. */
typedef struct {
  Lines lines;
  int size;
  uint16_t *mate, *reached_from, *mark, *queue;
} Matching;

/* Looks breadth first for a path that adds the row `root` to the matching. */
static bool augment(const Matching *matching, int root) {
  const Lines *lines = &matching->lines;
  int waiting = 0;
  matching->queue[waiting++] = (uint16_t)root;
  for (int next = 0; next < waiting; next++) {
    const int row = matching->queue[next];
    for (const Link *link = links_of(lines, row); link < links_of(lines, row + 1); link++) {
      int column = link->line;
      if (matching->mark[column] == root + 1) continue;
      matching->mark[column] = (uint16_t)(root + 1);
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

/* False when memory is short. */
static bool match(Job *job, Matching *matching, const Graph *graph) {
  const size_t count = graph->rows + graph->columns;
  uint16_t *memory = job_alloc(job, count, 4 * sizeof *memory);
  *matching = (Matching){.mate = memory};
  if (!memory || !lines_from_graph(job, &matching->lines, graph)) return false;
  matching->reached_from = memory + count;
  matching->mark = memory + 2 * count;
  matching->queue = memory + 3 * count;
  for (int row = 0; row < graph->rows; row++) matching->size += augment(matching, row);
  job->spent += 15. * graph->edge_count;
  return true;
}

int graph_most(Job *job, const Graph *graph) {
  const void *mark = job_mark(job);
  Matching matching;
  match(job, &matching, graph);
  job_release(job, mark);
  return matching.size;
}

/* Marks what paths from `root` reach, depth first, that leave the lines of one side by any edge
 * and the others by their mates. Lists each line at `*done`, if that is set, as it is left. */
static void flood(const Matching *matching, int root, bool from_rows, uint16_t **done) {
  const Lines *lines = &matching->lines;
  uint16_t *const mark = matching->mark, *top = matching->queue;
  if (mark[root]) return;
  mark[root] = (uint16_t)(root + 1);
  for (*top++ = (uint16_t)root; top > matching->queue;) {
    const int line = top[-1];
    int next = matching->mate[line] - 1;
    if ((line < lines->graph->rows) == from_rows)
      for (const Link *link = links_of(lines, line); link < links_of(lines, line + 1); link++)
        if (!mark[link->line]) next = link->line;
    if (next >= 0 && !mark[next]) mark[ *top++ = (uint16_t)next] = mark[root];
    else if (top--, done) *(*done)++ = (uint16_t)line;
  }
}

/* Dulmage and Mendelsohn's blocks: what the unmatched rows reach, what the unmatched columns
 * reach, and the strong components of the rest, which are found by Kosaraju's two passes. */
uint16_t *graph_blocks(Job *job, const Graph *graph) {
  Matching matching;
  if (!match(job, &matching, graph)) return NULL;
  const int count = matching.lines.count;
  uint16_t *const block = matching.mark, *const order = matching.reached_from, *done = order;
  memset(block, 0, count * sizeof *block);
  for (int line = 0; line < count; line++) flood(&matching, line, true, &done);
  memset(block, 0, count * sizeof *block);
  for (int line = 0; line < count; line++)
    if (!matching.mate[line]) flood(&matching, line, line < graph->rows, NULL);
  for (int line = 0; line < count; line++)
    if (block[line]) block[line] = block[line] <= graph->rows ? UINT16_MAX : UINT16_MAX - 1;
  while (done-- > order) flood(&matching, *done, false, NULL);
  job->spent += 30. * graph->edge_count;
  return block;
}
