/* A move in 16 bits. Games are stored in this form, so the layout never changes:
 *
 *   bits 0-5    the square that the piece leaves
 *   bits 6-11   the square that it goes to; for castling, the square of the king's own rook
 *   bits 12-15  the MoveKind
 */
#pragma once

#include <stdint.h>

#include "chess/rules/piece.h"
#include "chess/rules/square.h"

typedef uint16_t Move;

#define MOVE_NONE ((Move)0)

/* A promotion's kind equals the PieceType that it makes. */
typedef enum {
    MOVE_NORMAL = 0,
    MOVE_PROMOTE_KNIGHT = KNIGHT,
    MOVE_PROMOTE_BISHOP = BISHOP,
    MOVE_PROMOTE_ROOK = ROOK,
    MOVE_PROMOTE_QUEEN = QUEEN,
    MOVE_EN_PASSANT = 5,
    MOVE_CASTLING = 6,
} MoveKind;

typedef enum { CASTLING_NONE, CASTLING_KINGSIDE, CASTLING_QUEENSIDE } CastlingSide;

static inline Move move_make(Square from, Square to, MoveKind kind)
{
    return (Move)(from | to << 6 | (int)kind << 12);
}

static inline Square move_from(Move move)
{
    return move & 63;
}

static inline Square move_to(Move move)
{
    return move >> 6 & 63;
}

static inline MoveKind move_kind(Move move)
{
    return (MoveKind)(move >> 12);
}

/* What the pawn becomes, or PIECE_TYPE_NONE. */
static inline PieceType move_promotion(Move move)
{
    MoveKind kind = move_kind(move);
    bool promotes = kind >= MOVE_PROMOTE_KNIGHT && kind <= MOVE_PROMOTE_QUEEN;
    return promotes ? (PieceType)kind : PIECE_TYPE_NONE;
}

static inline CastlingSide move_castling(Move move)
{
    if (move_kind(move) != MOVE_CASTLING)
        return CASTLING_NONE;
    return move_to(move) > move_from(move) ? CASTLING_KINGSIDE : CASTLING_QUEENSIDE;
}

/* Where the piece that moves ends up: move_to, but the g or c file for a castling king. */
static inline Square move_landing(Move move)
{
    if (move_kind(move) != MOVE_CASTLING)
        return move_to(move);
    return square_at(move_to(move) > move_from(move) ? 6 : 2, square_rank(move_from(move)));
}

/* Where the rook of a castling move ends up: the f or d file. */
static inline Square move_rook_landing(Move move)
{
    return square_at(move_to(move) > move_from(move) ? 5 : 3, square_rank(move_from(move)));
}
