/* The placement of a given or a random rank. */
#pragma once

#include "core/job.h"

Step rank_start;
