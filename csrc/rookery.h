/* The engine's interface: all that JavaScript can see.
 *
 * A question is a job. Open it, write its input, call rookery_run until that
 * returns neither STATUS_RUNNING nor STATUS_PLANNED, read the answer, and close
 * it. Jobs share nothing, so any number can be interleaved, and closing one
 * early cancels it. */
#pragma once

#include <stdint.h>

enum {
  MAX_SIDE = 128, /* rows or columns of a board */
  EVERY_K = -1,   /* the k of a question that takes none */
};

typedef enum { RULE_KINGS, RULE_ROOKS, RULE_WALLS, RULE_END } Rule;

typedef enum { CELL_HOLE, CELL_SQUARE, CELL_BARRED, CELL_PIECE, CELL_END } Cell;

typedef enum {
  METHOD_AUTO,
  METHOD_BACKTRACK,
  METHOD_MEMO,
  METHOD_SUBSETS,
  METHOD_GAPS,
  METHOD_RECURRENCE,
  METHOD_END
} Method;

/* What is asked, with the words that it reads and the numbers that answer it. */
typedef enum {
  TASK_COUNT,       /* one number */
  TASK_POLYNOMIAL,  /* the count for each k from 0; zeros may trail */
  TASK_HEATMAP,     /* one number a cell, in reading order */
  TASK_PLACEMENT,   /* words: the rank, low limb first; the cell of each piece */
  TASK_SAMPLE,      /* words: the seed; the cell of each piece */
  TASK_MOST,        /* the most pieces that fit, placed ones included */
  TASK_COUNT_KINGS, /* no cells; k: the side; words: the prefix; one number */
  TASK_FORBIDDEN,   /* see rooks/forbidden.h */
  TASK_STEPS,       /* see explain/trace.h */
  TASK_END
} Task;

typedef enum {
  STATUS_RUNNING, /* the slice is used up: run again */
  STATUS_PLANNED, /* a forecast is ready, its memory not yet used; said again if outgrown */
  STATUS_DONE,

  /* Bad input. */
  STATUS_BAD_REQUEST,       /* a value outside this header's ranges */
  STATUS_NOT_SQUARE,        /* kings on a rectangle */
  STATUS_BAD_PREFIX,        /* longer than the side, or off the board */
  STATUS_NO_PLACEMENT,      /* the rank is not below the count, which is the answer */
  STATUS_METHOD_FOR_KINGS,  /* a kings method under a rook rule */
  STATUS_METHOD_FOR_PREFIX, /* needs no holes, and kings only in the first rows */
  STATUS_METHOD_FOR_OPEN,   /* needs no holes and no kings */

  /* Too large. */
  STATUS_TOO_SLOW,  /* the plan's work is over the limit */
  STATUS_TOO_BIG,   /* the plan's memory is over the limit */
  STATUS_NO_MEMORY, /* an allocation failed */
} Status;

typedef struct Job Job;

/* A job with room for rows * columns cells and `words` words; NULL when a size
 * is out of range or memory is short. A modulus of 0 means an exact count. */
Job *rookery_open(Task task, Rule rule, Method method, int rows, int columns, int k,
                  uint32_t modulus, int words);
uint8_t *rookery_cells(Job *job);
uint32_t *rookery_words(Job *job);

/* Does about `work` units, each near a nanosecond on a current desktop. */
Status rookery_run(Job *job, double work);

/* The forecast, once the job is planned or refused, and the share of it done. */
double rookery_work(const Job *job);
double rookery_bytes(const Job *job);
double rookery_progress(const Job *job);

/* The answer: `count` unsigned numbers of `limbs` words each, low limb first. */
int rookery_answer_count(const Job *job);
int rookery_answer_limbs(const Job *job);
const uint32_t *rookery_answer(const Job *job);

void rookery_close(Job *job);
