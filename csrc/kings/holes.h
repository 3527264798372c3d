/* A board with few holes, by inclusion-exclusion: the signed sum, over the sets of holes on which
 * kings could stand together, of the open board's count with kings there (spans.h). A heat map
 * is one such sum for each square. */
#pragma once

#include "kings/rest.h"

/* Goes on planning with the better of this way and the rival. The job's state is the rest, as it
 * is for `next` and for either plan's start. */
typedef Status Planner(Job *job, Plan rival);
Status holes_or(Job *job, Plan rival, Planner *next);
