#include "kings/rest.h"

#include <math.h>
#include <string.h>

enum { NONE = -1 };

/* The whole board while squares are struck off it. */
typedef struct {
  int side;
  uint8_t *open;
  int16_t *king_in;
  int16_t owner[MAX_SIDE]; /* by column: its row in a placement of rooks */
  bool seen[MAX_SIDE];
} Grid;

/* Whether a square that only this rule forbids was still open. */
static bool place_king(Grid *grid, int row, int column) {
  const int side = grid->side;
  const uint8_t own = grid->open[row * side + column];
  bool touched = false;
  for (int i = 0; i < side; i++) grid->open[row * side + i] = grid->open[i * side + column] = 0;
  for (int y = row - 1; y <= row + 1; y += 2)
    for (int x = column - 1; x <= column + 1; x += 2) {
      if (y < 0 || y >= side || x < 0 || x >= side) continue;
      touched |= grid->open[y * side + x];
      grid->open[y * side + x] = 0;
    }
  grid->open[row * side + column] = own;
  grid->king_in[row] = (int16_t)column;
  return touched;
}

/* Finds a row a column, moving other rows on if none is vacant. */
static bool augment(Grid *grid, int row) {
  const uint8_t *open = grid->open + row * grid->side;
  for (int moving = 0; moving < 2; moving++)
    for (int column = 0; column < grid->side; column++) {
      if (!open[column] || grid->seen[column] || (grid->owner[column] != NONE) != moving) continue;
      grid->seen[column] = true;
      if (moving && !augment(grid, grid->owner[column])) continue;
      grid->owner[column] = (int16_t)row;
      return true;
    }
  return false;
}

static bool match_rows(Grid *grid) {
  memset(grid->owner, NONE, (size_t)grid->side * sizeof *grid->owner);
  for (int row = 0; row < grid->side; row++) {
    memset(grid->seen, 0, (size_t)grid->side);
    if (!augment(grid, row)) return false;
  }
  return true;
}

/* A rook can move to another column only if the rook there can move on, and so
 * round a cycle. Closes every other square, and places the kings that cannot
 * move. Returns whether those closed any more. */
static bool close_dead_squares(Grid *grid) {
  const int side = grid->side;
  uint64_t reach[MAX_SIDE][2];
  for (int from = 0; from < side; from++) {
    const uint8_t *open = grid->open + grid->owner[from] * side;
    reach[from][0] = reach[from][1] = 0;
    for (int to = 0; to < side; to++) reach[from][to >> 6] |= (uint64_t)open[to] << (to & 63);
  }
  for (int via = 0; via < side; via++)
    for (int from = 0; from < side; from++) {
      const uint64_t passes = -(reach[from][via >> 6] >> (via & 63) & 1);
      reach[from][0] |= reach[via][0] & passes;
      reach[from][1] |= reach[via][1] & passes;
    }
  bool touched = false;
  for (int from = 0; from < side; from++) {
    const int row = grid->owner[from];
    uint8_t *open = grid->open + row * side;
    int moves = 0;
    for (int to = 0; to < side; to++) {
      open[to] &= (uint8_t)(reach[to][from >> 6] >> (from & 63));
      moves += open[to] && to != from;
    }
    if (!moves && grid->king_in[row] == NONE) touched |= place_king(grid, row, from);
  }
  return touched;
}

static void close_up(Rest *rest, const Grid *grid) {
  for (int i = 0, columns = 0; i < grid->side; i++) {
    if (grid->king_in[i] == NONE) rest->rows[rest->side++] = (uint8_t)i;
    if (grid->king_in[grid->owner[i]] == NONE) rest->columns[columns++] = (uint8_t)i;
  }
  uint8_t *to = rest->open;
  for (int row = 0; row < rest->side; row++)
    for (int column = 0; column < rest->side; column++)
      rest->open_count += *to++ = grid->open[rest->rows[row] * grid->side + rest->columns[column]];
}

bool rest_find(Job *job, Rest *rest) {
  const Board *board = &job->request.board;
  const int side = board->rows, area = board_area(board);
  rest->open = job_reserve(job, (size_t)area, 1);
  if (!rest->open) return false;
  Grid grid = {.side = side, .open = rest->open, .king_in = rest->king_in};
  memset(rest->king_in, NONE, sizeof rest->king_in);
  for (int cell = 0; cell < area; cell++)
    grid.open[cell] = board->cells[cell] == CELL_SQUARE || board->cells[cell] == CELL_PIECE;
  for (int cell = 0; cell < area; cell++) /* kings that clash close each other's squares */
    if (board->cells[cell] == CELL_PIECE) place_king(&grid, cell / side, cell % side);
  do {
    job->spent += 5. * area;
    if (!match_rows(&grid)) return true;
  } while (close_dead_squares(&grid));
  close_up(rest, &grid);
  rest->possible = true;
  return true;
}

double rest_bits(const Rest *rest, bool one_square) {
  double factorial[MAX_SIDE + 1], bits = 0, least = INFINITY;
  factorial[0] = 1;
  for (int row = 0; row < rest->side; row++) factorial[row + 1] = factorial[row] * (row + 1);
  for (int row = 0; row < rest->side; row++) {
    int squares = 0;
    for (int column = 0; column < rest->side; column++) squares += rest_is_open(rest, row, column);
    const double share = log2(factorial[squares]) / squares;
    bits += share;
    if (share < least) least = share;
  }
  return (one_square ? bits - least : bits) + 1e-6;
}

Limb *rest_answer(const Job *job, const Rest *rest, int row, int column) {
  if (job->request.task != TASK_HEATMAP) return job->answer.data;
  return number_at(&job->answer, rest->rows[row] * job->request.board.rows + rest->columns[column]);
}

bool rest_open_answer(Job *job, const Rest *rest) {
  const int count = job->request.task == TASK_HEATMAP ? board_area(&job->request.board) : 1;
  job->answer = job_numbers(job, count, limbs_for(rest_bits(rest, false)));
  return job->answer.data != NULL;
}

Status rest_finish(Job *job, const Rest *rest) {
  const int side = job->request.board.rows, limbs = job->answer.limbs;
  if (!rest->possible) return STATUS_DONE;
  if (job->request.task != TASK_HEATMAP) {
    job->answer.data[0] += !rest->side;
    return STATUS_DONE;
  }
  for (int row = 0; row < side; row++) {
    if (rest->king_in[row] == NONE) continue;
    Limb *count = number_at(&job->answer, row * side + rest->king_in[row]);
    *count = !rest->side;
    for (int column = 0; column < rest->side; column++)
      big_add_scaled(count, limbs, rest_answer(job, rest, 0, column), limbs, 1);
  }
  return STATUS_DONE;
}
