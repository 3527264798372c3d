/* Brute force, written from the rules alone and sharing nothing with the engine. */
#include <stdlib.h>

#include "support.h"

typedef struct {
  Rule rule;
  const Position *position;
  Visit *visit;
  void *context;
  int chosen[MAX_SIDE * MAX_SIDE];
} Search;

/* Whether pieces on cells a and b, with a first, attack each other. */
static bool attack(const Search *search, int a, int b) {
  const int width = search->position->columns;
  const int down = b / width - a / width, across = abs(b % width - a % width);
  if (down && across) return search->rule == RULE_KINGS && down == 1 && across == 1;
  if (search->rule == RULE_WALLS)
    for (int at = a; at < b; at += down ? width : 1)
      if (search->position->cells[at] == CELL_HOLE) return false;
  return true;
}

static void extend(Search *search, int from, int count) {
  const Position *position = search->position;
  if (search->rule == RULE_KINGS && from >= (count + 1) * position->columns && from) return;
  if (from == position->rows * position->columns) {
    if (search->rule != RULE_KINGS || count == position->rows)
      search->visit(search->chosen, count, search->context);
    return;
  }
  bool allowed = position->cells[from] == CELL_SQUARE || position->cells[from] == CELL_PIECE;
  for (int i = 0; allowed && i < count; i++) allowed = !attack(search, search->chosen[i], from);
  if (allowed) {
    search->chosen[count] = from;
    extend(search, from + 1, count + 1);
  }
  if (position->cells[from] != CELL_PIECE) extend(search, from + 1, count);
}

void brute_force(Rule rule, const Position *position, Visit *visit, void *context) {
  static Search search;
  search.rule = rule;
  search.position = position;
  search.visit = visit;
  search.context = context;
  extend(&search, 0, 0);
}
