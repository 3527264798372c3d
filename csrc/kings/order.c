#include "kings/order.h"

#include <string.h>

enum { UNSEEN, IN_DOUBT, DONE };

typedef struct {
  uint8_t status[MAX_LINES];
  uint8_t left[MAX_LINES]; /* squares not yet decided */
} Greedy;

static int random_below(Search *search, int bound) {
  search->random = search->random * 1664525 + 1013904223;
  return (int)((uint64_t)search->random * (uint32_t)bound >> 32);
}

/* How many more facts a state would hold after this line's turn, in quarters of a line. */
static int growth(const Schedule *schedule, const Greedy *greedy, int line) {
  int quarters = greedy->status[line] == IN_DOUBT ? -4 : 0;
  for (int i = schedule->start[line]; i < schedule->start[line + 1]; i++) {
    const Square *square = &schedule->squares[schedule->members[i]];
    const int other = other_line(square, line);
    if (greedy->status[other] == DONE) continue;
    quarters += 4 * ((greedy->status[other] == UNSEEN) - (greedy->left[other] == 1));
    for (int k = 0; k < 4 && square->touches[k] != NO_SQUARE; k++) {
      const uint8_t *lines = schedule->squares[square->touches[k]].lines;
      quarters += greedy->status[lines[0]] == DONE || greedy->status[lines[1]] == DONE ? -1 : 1;
    }
  }
  return quarters;
}

static void order_greedily(Search *search, uint8_t *order) {
  const Schedule *schedule = search->schedule;
  const int line_count = 2 * schedule->rest->side;
  Greedy greedy = {0};
  for (int line = 0; line < line_count; line++)
    greedy.left[line] = (uint8_t)(schedule->start[line + 1] - schedule->start[line]);
  for (int turn = 0; turn < line_count; turn++) {
    int best = 0, least = INT32_MAX;
    for (int line = 0; line < line_count; line++) {
      if (greedy.status[line] == DONE) continue;
      const int score = 16 * growth(schedule, &greedy, line) + random_below(search, 48);
      if (score < least) best = line, least = score;
    }
    order[turn] = (uint8_t)best;
    greedy.status[best] = DONE;
    for (int i = schedule->start[best]; i < schedule->start[best + 1]; i++) {
      const int other = other_line(&schedule->squares[schedule->members[i]], best);
      greedy.left[other]--;
      if (greedy.status[other] == UNSEEN) greedy.status[other] = IN_DOUBT;
    }
  }
}

static void move_one_line(Search *search, uint8_t *order, int line_count) {
  int from = random_below(search, line_count);
  const int to = random_below(search, line_count), step = from < to ? 1 : -1;
  memcpy(order, search->best, (size_t)line_count);
  order[to] = search->best[from];
  for (; from != to; from += step) order[from] = search->best[from + step];
}

double order_improve(Search *search) {
  const Rest *rest = search->schedule->rest;
  const int line_count = 2 * rest->side, attempt = search->attempts++;
  double work = 12. * rest->open_count + 15 * line_count;
  uint8_t order[MAX_LINES];
  if (attempt < PLAIN_ORDERS) {
    for (int i = 0; i < line_count; i++)
      order[attempt & 2 ? line_count - 1 - i : i] =
          (uint8_t)((i + attempt * rest->side) % line_count);
  } else if (attempt < FRESH_ORDERS) {
    order_greedily(search, order);
    work *= line_count / 3.;
  } else {
    move_one_line(search, order, line_count);
  }
  const double tries = schedule_build(search->schedule, order);
  if (!attempt || tries <= search->tries) {
    search->tries = tries;
    memcpy(search->best, order, (size_t)line_count);
  }
  return work;
}
