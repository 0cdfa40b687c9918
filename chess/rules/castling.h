/* What stands in the way of castling, for a side that has the right. Chess960's rule, which
 * includes the usual one. */
#pragma once

#include "chess/rules/attacks.h"

/* The squares on one rank from `a` to `b`, both included. */
static inline Bitboard castling_span(Square a, Square b)
{
    return ((BITBOARD_ALL << a) ^ (BITBOARD_ALL << b)) | bitboard_of(a) | bitboard_of(b);
}

/* The pieces that are in the way of the king or the rook. */
static inline Bitboard castling_obstacles(const Position *position, Move castling)
{
    Square king = move_from(castling), rook = move_to(castling);
    Bitboard paths = castling_span(king, move_landing(castling)) |
                     castling_span(rook, move_rook_landing(castling));
    return paths & (position_occupied(position) ^ bitboard_of(king) ^ bitboard_of(rook));
}

/* An attacked square that the king would stand on, cross or reach, or SQUARE_NONE. */
static inline Square castling_attacked_square(const Position *position, Move castling)
{
    /* In Chess960 the rook may be all that shields the square where the king lands. */
    Bitboard occupied = position_occupied(position) ^ bitboard_of(move_to(castling));
    for (Bitboard path = castling_span(move_from(castling), move_landing(castling)); path;) {
        Square square = bitboard_pop(&path);
        if (attacks_on(position, square, colour_other(position->turn), occupied))
            return square;
    }
    return SQUARE_NONE;
}

static inline bool castling_is_possible(const Position *position, Move castling)
{
    return !castling_obstacles(position, castling) &&
           castling_attacked_square(position, castling) == SQUARE_NONE;
}
