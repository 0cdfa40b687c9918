#include "chess/study/starter.h"

#include "base/array.h"

const char *const starter_puzzles[] = {
#include "chess/study/starter_puzzles.inc"
};

const size_t starter_puzzle_count = COUNT_OF(starter_puzzles);
