#include "kings/schedule.h"

#include <math.h>
#include <string.h>

/* Fitted to bands, tiles, frames and random boards of 3 to 6 squares a row. */
#define THREAT 0.8  /* the further states for one threatened square */
#define OVERLAP 0.2 /* how soon new states coincide as they near all that are possible */
#define SLACK 0.15F /* keeps any line from seeming certain to be taken */

/* A square that a king may already touch. */
typedef struct Touch {
  State bit;
  int turn; /* the first that can */
} Touch;

/* The lines and squares in doubt, between two turns. */
typedef struct {
  State used;           /* bits; all of them once they have run out */
  State bit[MAX_LINES]; /* by line; 0 until a king can be in it */
  bool done[MAX_LINES];
  uint8_t left[MAX_LINES];     /* by line: its squares not yet decided */
  uint16_t threats[MAX_LINES]; /* by turn: the undecided squares that it was first to touch */
  float taken[MAX_LINES];      /* by line: the share of states with a king in it */
  int lines;                   /* with a bit */
  int balance;                 /* rows done or with a bit, less columns done */
  double variety;              /* the states for each choice of lines */
} Doubts;

static void link_squares(Schedule *schedule, const int16_t *index) {
  const Rest *rest = schedule->rest;
  const int side = rest->side;
  int count = 0;
  for (int line = 0; line < 2 * side; schedule->start[++line] = count)
    for (int i = 0; i < side; i++) {
      const int row = line < side ? line : i, column = line < side ? i : line - side;
      if (!rest_is_open(rest, row, column)) continue;
      Square *square = &schedule->squares[schedule->members[count++] = index[row * side + column]];
      if (line >= side) continue;
      *square = (Square){{(uint8_t)row, (uint8_t)(side + column)},
                         {NO_SQUARE, NO_SQUARE, NO_SQUARE, NO_SQUARE}};
      for (int corner = 0, found = 0; corner < 4; corner++) {
        const int down = corner >> 1, right = corner & 1;
        const int y = row + 2 * down - 1, x = column + 2 * right - 1;
        if (y < side && x < side && follows(rest->rows, row + down) &&
            follows(rest->columns, column + right) && rest_is_open(rest, y, x))
          square->touches[found++] = index[y * side + x];
      }
    }
}

Schedule *schedule_open(Job *job, const Rest *rest) {
  const size_t count = (size_t)rest->open_count, area = (size_t)rest->side * rest->side;
  Schedule *schedule = job_reserve(job, 1, sizeof *schedule);
  int16_t *index = job_reserve(job, area, sizeof *index);
  if (job->starved) return NULL;
  schedule->rest = rest;
  schedule->start[0] = 0;
  schedule->squares = job_reserve(job, count, sizeof(Square));
  schedule->members = job_reserve(job, 2 * count, sizeof(int16_t));
  schedule->moves = job_reserve(job, count + MAX_LINES, sizeof(Move));
  schedule->touched = job_reserve(job, count, sizeof(Touch));
  if (job->starved) return NULL;
  for (size_t cell = 0, next = 0; cell < area; next += rest->open[cell++])
    index[cell] = (int16_t)next;
  link_squares(schedule, index);
  return schedule;
}

static State borrow_bit(Doubts *doubts) {
  const State bit = ~doubts->used & (doubts->used + 1);
  doubts->used |= bit;
  return bit;
}

static void add_threats(Doubts *doubts, int turn, int change) {
  doubts->variety /= 1 + THREAT * three_quarters_power(doubts->threats[turn]);
  doubts->threats[turn] = (uint16_t)(doubts->threats[turn] + change);
  doubts->variety *= 1 + THREAT * three_quarters_power(doubts->threats[turn]);
}

static void retire(Doubts *doubts, int line, int side) {
  doubts->done[line] = true;
  doubts->lines -= doubts->bit[line] != 0;
  doubts->balance += line < side ? !doubts->bit[line] : -1;
}

/* Lists a line's moves with what they test, and takes back the bits that only they read. */
static void list_moves(Schedule *schedule, Doubts *doubts, Turn *turn, int line) {
  const State own = doubts->bit[line];
  Move *move = schedule->moves + turn->first_move;
  turn->kept = ~own;
  if (own) *move++ = (Move){own, own, 0, NO_SQUARE};
  for (int i = schedule->start[line]; i < schedule->start[line + 1]; i++) {
    const int square = schedule->members[i], other = other_line(&schedule->squares[square], line);
    const Touch *touch = &schedule->touched[square];
    if (doubts->done[other]) continue;
    *move++ = (Move){own | doubts->bit[other] | touch->bit, 0, 0, square};
    turn->kept &= ~touch->bit;
    if (touch->bit) add_threats(doubts, touch->turn, -1);
  }
  turn->end_move = (int)(move - schedule->moves);
  doubts->used &= turn->kept;
  retire(doubts, line, schedule->rest->side);
}

/* Says what a king's move adds to a state, and whether its other line is now decided. */
static void finish_move(Schedule *schedule, Doubts *doubts, Turn *turn, Move *move, int line) {
  const Square *square = &schedule->squares[move->square];
  const int side = schedule->rest->side, other = other_line(square, line);
  if (!doubts->bit[other]) {
    doubts->bit[other] = borrow_bit(doubts);
    doubts->lines++;
    doubts->balance += other < side;
  }
  move->added = doubts->bit[other];
  for (int i = 0; i < 4 && square->touches[i] != NO_SQUARE; i++) {
    const uint8_t *lines = schedule->squares[square->touches[i]].lines;
    Touch *touch = &schedule->touched[square->touches[i]];
    if (doubts->done[lines[0]] || doubts->done[lines[1]]) continue;
    if (!touch->bit) {
      *touch = (Touch){borrow_bit(doubts), schedule->turn_count};
      add_threats(doubts, touch->turn, 1);
    }
    move->added |= touch->bit;
  }
  if (--doubts->left[other]) return;
  turn->required |= doubts->bit[other];
  retire(doubts, other, side);
}

/* The states that a turn makes of each one, if lines were taken independently and no two met. */
static double branching(const Schedule *schedule, Doubts *doubts, const Turn *turn, int line) {
  const float vacant = 1 - doubts->taken[line];
  float choices = 1 - vacant;
  for (int round = 0; round < 2; round++)
    for (int i = turn->first_move; i < turn->end_move; i++) {
      if (schedule->moves[i].square == NO_SQUARE) continue;
      const int other = other_line(&schedule->squares[schedule->moves[i].square], line);
      const float chance = vacant * (1 - doubts->taken[other]);
      if (!round) choices += chance;
      else doubts->taken[other] += chance / (choices + SLACK);
    }
  return fmax(choices, 1);
}

/* As many rows as columns have a king, so of the lines in doubt, the columns with
 * one and the rows without one number `balance`. */
static double possible_states(const Doubts *doubts) {
  double states = doubts->variety, orders = 1;
  for (int i = 0; i < doubts->balance; i++) {
    states *= doubts->lines - i;
    orders *= i + 1;
  }
  return states > orders ? states / orders : 1;
}

double schedule_build(Schedule *schedule, const uint8_t *order) {
  const int line_count = 2 * schedule->rest->side;
  Doubts doubts = {.used = STATE_MARK, .variety = 1};
  double states = 1, tries = 0;
  memset(schedule->touched, 0, (size_t)schedule->rest->open_count * sizeof(Touch));
  for (int line = 0; line < line_count; line++)
    doubts.left[line] = (uint8_t)(schedule->start[line + 1] - schedule->start[line]);
  schedule->turn_count = 0;
  schedule->wide = false;
  for (int i = 0, moves = 0; i < line_count; i++) {
    if (doubts.done[order[i]]) continue;
    Turn *turn = &schedule->turns[schedule->turn_count];
    *turn = (Turn){.first_move = moves};
    list_moves(schedule, &doubts, turn, order[i]);
    for (; moves < turn->end_move; moves++)
      if (schedule->moves[moves].square != NO_SQUARE)
        finish_move(schedule, &doubts, turn, &schedule->moves[moves], order[i]);
    if (!~doubts.used) return INFINITY;
    schedule->wide |= doubts.used > UINT64_MAX;
    doubts.used ^= turn->required;
    tries += states * (turn->end_move - turn->first_move + 2);
    const double made = states * branching(schedule, &doubts, turn, order[i]);
    const double possible = possible_states(&doubts);
    turn->states = states = fmin(possible, made / (1 + OVERLAP * made / possible));
    schedule->turn_count++;
  }
  return tries;
}
