/* An order of a sparse board's lines, turned into moves on states of up to 128 bits.
 *
 * Rows and columns take their turns in any order, and at its turn a line that has
 * no king gets one. A state remembers only what later turns can ask: which of the
 * lines that are still to come have a king, and which of their squares a king
 * touches. Each such fact borrows a bit for as long as it is in doubt. */
#pragma once

#include <math.h>

#include "kings/rest.h"

enum { MAX_LINES = 2 * MAX_SIDE, NO_SQUARE = -1 };

typedef unsigned __int128 State;
enum { STATE_MARK = 1 }; /* set in every state, so that none is 0 */

typedef struct {
  uint8_t lines[2];   /* its row, and the side plus its column */
  int16_t touches[4]; /* open squares, ended early by NO_SQUARE */
} Square;

/* Applies to a state whose `tested` bits are just the `expected` ones. */
typedef struct {
  State tested, expected, added;
  int square; /* NO_SQUARE for the move of a line that has its king */
} Move;

/* After a move, the `required` bits must be set, and are cleared. */
typedef struct {
  State kept, required;
  double states; /* how many to expect afterwards */
  int first_move, end_move;
} Turn;

typedef struct {
  const Rest *rest;
  Square *squares;
  int16_t *members;         /* the squares of each line in turn */
  int start[MAX_LINES + 1]; /* of each line's members */

  /* What schedule_build leaves. */
  Move *moves;
  Turn turns[MAX_LINES];
  int turn_count;
  bool wide;             /* whether states need more than 64 bits */
  struct Touch *touched; /* its scratch space */
} Schedule;

/* NULL when memory is short. */
Schedule *schedule_open(Job *job, const Rest *rest);

/* Returns how many moves a count will try, roughly; infinity if the bits run out. */
double schedule_build(Schedule *schedule, const uint8_t *order);

static inline double three_quarters_power(double x) { return sqrt(x * sqrt(x)); }

static inline int other_line(const Square *square, int line) {
  return square->lines[0] ^ square->lines[1] ^ line;
}
