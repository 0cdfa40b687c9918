/* Shorthand for the tests of the rules, the notation and the engine. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "base/array.h"
#include "base/random.h"
#include "chess/notation/fen.h"
#include "chess/notation/move_read.h"
#include "chess/rules/moves.h"

static inline Position position_from(const char *fen, bool chess960)
{
    Position position;
    Problem problem;
    if (!fen_read(&position, fen, chess960, &problem))
        fail_msg("%s: %s", fen, problem.reason);
    return position;
}

static inline Position at(const char *fen)
{
    return position_from(fen, false);
}

static inline Move move_in(const Position *position, const char *text)
{
    Move move = MOVE_NONE;
    Problem problem;
    if (!move_read(position, text, &move, &problem))
        fail_msg("%s: %s", text, problem.reason);
    return move;
}

static inline void play(Position *position, const char *text)
{
    position_play(position, move_in(position, text));
}

static inline void assert_fen(const Position *position, const char *expected)
{
    char fen[FEN_SIZE];
    fen_write(position, fen);
    assert_string_equal(fen, expected);
}

/* Calls `check` on every position of some seeded random games, half of them Chess960. */
static inline void for_random_positions(int games, void (*check)(const Position *))
{
    Rng rng = {1};
    for (int game = 0; game < games; game++) {
        Position position;
        position_start(&position);
        if (game % 2)
            position_chess960(&position, rng_below(&rng, CHESS960_COUNT));
        for (int ply = 0; ply < 200; ply++) {
            check(&position);
            MoveList list;
            moves_legal(&position, &list);
            if (list.count == 0)
                break;
            position_play(&position, list.moves[rng_below(&rng, (uint32_t)list.count)]);
        }
    }
}
