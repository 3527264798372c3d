/* A rectangle of cells. */
#pragma once

#include "rookery.h"

typedef struct {
  int rows, columns;
  uint8_t *cells; /* one Cell each, in reading order */
} Board;

static inline int board_area(const Board *board) { return board->rows * board->columns; }

static inline Cell board_at(const Board *board, int row, int column) {
  return (Cell)board->cells[row * board->columns + column];
}
