/* Finds out whether the frontier method suits a board.
 *
 * How many states can be reached shows only by trying. So after the search for an
 * order the count begins, and its first turns correct the forecast. Neither takes
 * more than a small share of the best plan's work. */
#pragma once

#include "kings/rest.h"

/* Plans the frontier method or `rival`, whichever is better. The job's state is the
 * rest, now and when the rival starts. */
Status sparse_or(Job *job, Plan rival);
