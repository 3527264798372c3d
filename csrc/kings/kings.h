/* Chooses how to count kings. */
#pragma once

#include "core/job.h"

Step kings_start;
