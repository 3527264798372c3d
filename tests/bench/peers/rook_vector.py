"""SageMath's rook polynomial of a board. Takes and prints what the baseline does."""

import sys
import time

from sage.all import ZZ, matrix


def runs(rows):
    """Numbers each square by the run between holes that it lies in."""
    numbers, count = {}, 0
    for r, row in enumerate(rows):
        for c, cell in enumerate(row):
            if cell == "#":
                count += (r, c - 1) not in numbers
                numbers[r, c] = count - 1
    return numbers


rule, path = sys.argv[1:]
with open(path, encoding="ascii") as file:
    rows = file.read().split()

across, down = runs(rows), runs(zip(*rows))
if rule == "walls":
    # Numbering the columns' runs by first use keeps the matrix near its diagonal.
    order = {}
    ones = {(across[r, c], order.setdefault(down[c, r], len(order))): 1 for r, c in across}
else:
    ones = dict.fromkeys(across, 1)
board = matrix(ZZ, ones, sparse=False)

start = time.process_time()
counts = board.rook_vector()
seconds = time.process_time() - start
print(*(count for count in counts if count))
print(seconds)
