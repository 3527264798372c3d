/* The line graph, which makes both rook rules one problem.
 *
 * Each free square is an edge that joins its row line to its column line: a
 * whole row or column under `rooks`, a run between holes under `walls`. A
 * placement of k rooks is a matching of k edges. */
#pragma once

#include "core/job.h"

typedef struct {
  uint16_t row, column; /* its lines, each side counted from 0 */
  uint16_t cell;        /* its place on the board or, in a part, among the whole graph's edges */
} Edge;

/* Edges are sorted by row, then by column. A line may have none. */
typedef struct {
  int rows, columns, edge_count;
  Edge *edges;
} Graph;

/* What a kernel is asked. Its first step finds this as `job->state`, and it
 * answers with one number an edge for a heat map, else with the count for k, or
 * with the counts from 0 up for EVERY_K (zeros may trail). */
typedef struct {
  const Graph *graph;
  int k;     /* 1 up to the lines on the smaller side, or EVERY_K */
  bool heat; /* for each edge, the k-matchings that use it */
} Problem;

enum { CLASH = -1 };

/* The graph of the squares that no placed rook attacks. Rows are numbered in
 * reading order and columns left to right, and every line has an edge. Returns
 * the number of placed rooks, or CLASH; the job may be starved. */
int graph_from_board(Job *job, Graph *graph, const Board *board, Rule rule);

/* Renumbers the lines, in order, to leave out those with no edge. False when
 * memory is short. */
bool graph_compact(Job *job, Graph *graph);

/* The graph of the pairs of lines that this one does not join. Its edges are
 * NULL when memory is short. */
Graph graph_complement(Job *job, const Graph *graph);

/* The size of a largest matching; the job may be starved. */
int graph_most(Job *job, const Graph *graph);

/* A label for each row and then each column, such that the largest matchings use just the
 * edges whose two ends have the same. NULL when memory is short. */
uint16_t *graph_blocks(Job *job, const Graph *graph);

/* The number of components, leaving out the edges between blocks if those are given. Where
 * there are several, `*parts` has them. The job may be starved. */
int graph_split(Job *job, const Graph *graph, const uint16_t *block, Graph **parts);

/* A proven bound on log2 of the number of matchings of every size together; the
 * job may be starved. */
double graph_bits(Job *job, const Graph *graph);
