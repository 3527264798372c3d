/* FLINT's permanent of a square board, which is its count of n rooks. Takes and
 * prints what the baseline does. */
#include <flint/fmpz.h>
#include <flint/fmpz_mat.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

int main(int argc, char **argv) {
  FILE *file = argc == 3 ? fopen(argv[2], "r") : NULL;
  char row[65];
  if (!file || fscanf(file, "%64s", row) != 1) return 2;
  const slong n = (slong)strlen(row);
  fmpz_mat_t board;
  fmpz_mat_init(board, n, n);
  for (slong r = 0; r < n; r++) {
    if (r && fscanf(file, "%64s", row) != 1) return 2;
    for (slong c = 0; c < n; c++) fmpz_set_ui(fmpz_mat_entry(board, r, c), row[c] == '#');
  }

  fmpz_t permanent;
  fmpz_init(permanent);
  const clock_t start = clock();
  if (!fmpz_mat_permanent(permanent, board)) return 3;
  const double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
  fmpz_print(permanent);
  printf("\n%.6f\n", seconds);
}
