/* The classic methods, called by name. */
#pragma once

#include "core/job.h"

Step classic_start;
