/* A game of random legal moves that never ends by itself. */
#pragma once

#include "base/random.h"
#include "chess/game/game.h"
#include "chess/notation/uci.h"

typedef struct {
    Game game; /* p1 is White; free it */
    Rng rng;
    char last[UCI_SIZE];
} Script;

void script_init(Script *script, uint64_t seed);

/* Plays one more move. Returns false, changing nothing, if every move would end the game. */
bool script_extend(Script *script);
