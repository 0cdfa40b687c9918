/* The scale of the search's values: hundredths of a pawn for the side to move, then mates. */
#pragma once

#include <stdbool.h>

enum {
    PLY_MAX = 128,
    VALUE_MATE = 32000, /* less the plies that it takes */
    VALUE_MATE_LEAST = VALUE_MATE - 2 * PLY_MAX,
    VALUE_INFINITE = VALUE_MATE + 1,
    VALUE_NONE = VALUE_MATE + 2,
};

static inline bool value_is_mate(int value)
{
    return value >= VALUE_MATE_LEAST || value <= -VALUE_MATE_LEAST;
}

static inline int clamp(int value, int least, int most)
{
    if (value < least)
        return least;
    return value > most ? most : value;
}
