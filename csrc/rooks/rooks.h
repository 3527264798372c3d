/* Both rook rules. */
#pragma once

#include "core/job.h"

Step rooks_start;
