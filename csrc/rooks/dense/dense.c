#include "rooks/dense/dense.h"

#include <math.h>

Plan dense_plan(const Problem *problem) {
  (void)problem;
  return (Plan){INFINITY, 0, NULL};
}
