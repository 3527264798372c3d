/* Forbidden positions and hit numbers. */
#pragma once

#include "core/job.h"

Step forbidden_start;
