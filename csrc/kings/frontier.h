/* Kings on a sparse or banded board of any size, by the states that can be reached.
 *
 * Each turn of a schedule maps one hash table of (state, ways to reach it) to the
 * next. A heat map keeps every table, and walks back turning each number into the
 * ways to finish. Time and memory grow with the states. Numbers wrap at the width
 * of the answer, which holds the count. */
#pragma once

#include "kings/schedule.h"

typedef struct Frontier Frontier;

/* Takes the job's answer too. NULL when memory is short. */
Frontier *frontier_open(Job *job, const Schedule *schedule);

/* Works for a slice. When it says STATUS_DONE, the rest's squares have their answer. */
Status frontier_advance(Job *job, Frontier *frontier);

/* The heap that its tables take. */
double frontier_bytes(const Frontier *frontier);

/* What is still to do. Most of the shortfall or excess of states so far is taken to last. */
Plan frontier_forecast(const Job *job, const Frontier *frontier);
