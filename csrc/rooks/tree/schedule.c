#include "rooks/tree/schedule.h"

static void add_line(Schedule *schedule, const Lines *lines, int line) {
  for (const Link *link = links_of(lines, line); link < links_of(lines, line + 1); link++)
    schedule->moves[schedule->count++] = (Move){(uint16_t)line, link->edge};
}

void schedule_sweep(Schedule *schedule, const Lines *lines, int sweep) {
  const bool columns = sweep & 1, shortest_first = sweep & 2;
  const int rows = lines->graph->rows, from = columns ? rows : 0,
            to = columns ? lines->count : rows;
  schedule->count = 0;
  schedule->moves[schedule->count++] = (Move){OPEN, 0};
  for (int degree = 1; schedule->count <= lines->graph->edge_count; degree++)
    for (int line = from; line < to; line++)
      if (!shortest_first || degree_of(lines, line) == degree) add_line(schedule, lines, line);
}
