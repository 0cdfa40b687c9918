/* Test suites in EPD: positions with their best moves (`bm`) and, perhaps, points for several
 * moves (`c8` the points, `c9` the moves). */
#pragma once

#include "tests/match/contestant.h"

/* Prints how many positions the engine solves, and its points. */
void suite_run(Contestant *contestant, const char *path);
