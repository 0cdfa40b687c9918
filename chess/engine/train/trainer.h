/* What the two trainers' programs begin with: `ROUNDS SEED ... < games.pgn`. */
#pragma once

#include "chess/engine/train/corpus.h"

typedef struct {
    uint64_t rounds, seed;
    Corpus corpus; /* the caller frees it */
} Trainer;

/* Exits unless there are `operands` arguments, and games to learn from. */
Trainer trainer_begin(int argc, char **argv, int operands, const char *usage);
