/* Chooses how to count a graph's matchings. */
#pragma once

#include "rooks/graph.h"

/* A problem, and how hard to look for a plan. */
typedef struct {
  Problem problem;
  double effort; /* the most work to spend on planning */
  double rival;  /* the work of the best plan known */
  bool inverted; /* the graph is a complement, so its own is not tried */
} Inquiry;

/* Each of these takes an Inquiry as its state, whose graph has no line without an
 * edge. Each plans, says STATUS_PLANNED or refuses, and answers as a kernel does.
 * One that does not apply refuses with infinite work. */
Step matching_start;   /* the best of the dense kernels, the tree and the three below */
Step parts_start;      /* component by component */
Step complement_start; /* from the matchings of the missing edges */
Step recount_start;    /* a heat map, by a count for each kind of edge */

/* The refusal of a way that does not apply. */
Status matching_decline(Job *job);

/* Adds a child that works on a copy of the inquiry. False when memory is short. */
bool matching_spawn(Job *job, Step *start, Inquiry inquiry);
