/* The steps that a classic method reports. */
#pragma once

#include "core/job.h"

Step trace_start;
