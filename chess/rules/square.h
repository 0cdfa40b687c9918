/* The squares of the board. Files and ranks count from 0: a1 is file 0, rank 0. */
#pragma once

#include <stdbool.h>

/* rank * 8 + file, or SQUARE_NONE. */
typedef int Square;

// clang-format off
enum {
    A1, B1, C1, D1, E1, F1, G1, H1,
    A2, B2, C2, D2, E2, F2, G2, H2,
    A3, B3, C3, D3, E3, F3, G3, H3,
    A4, B4, C4, D4, E4, F4, G4, H4,
    A5, B5, C5, D5, E5, F5, G5, H5,
    A6, B6, C6, D6, E6, F6, G6, H6,
    A7, B7, C7, D7, E7, F7, G7, H7,
    A8, B8, C8, D8, E8, F8, G8, H8,
    SQUARE_NONE,
    SQUARE_COUNT = SQUARE_NONE,
};
// clang-format on

static inline Square square_at(int file, int rank)
{
    return rank * 8 + file;
}

static inline int square_file(Square square)
{
    return square & 7;
}

static inline int square_rank(Square square)
{
    return square >> 3;
}

static inline bool square_is_dark(Square square)
{
    return ((square_file(square) + square_rank(square)) & 1) == 0;
}

/* The number of king steps between two squares. */
static inline int square_distance(Square a, Square b)
{
    int files = __builtin_abs(square_file(a) - square_file(b));
    int ranks = __builtin_abs(square_rank(a) - square_rank(b));
    return files > ranks ? files : ranks;
}

/* "e4", or "-" for anything off the board. */
const char *square_name(Square square);

/* The square that `text` begins with ("e4", lower case), or SQUARE_NONE. */
Square square_read(const char *text);
