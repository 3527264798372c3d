#include "rooks/dense/dense.h"

#include "rooks/dense/kernels.h"

/* No other kernel is set up in less. */
#define LEAST_SETUP 5e3

Plan dense_plan(const Problem *problem) {
  Plan plan = table_plan(problem);
  if (plan.work <= LEAST_SETUP) return plan;
  plan = plan_better(plan, glynn_plan(problem));
  plan = plan_better(plan, sieve_plan(problem));
  return plan_better(plan, walks_plan(problem));
}
