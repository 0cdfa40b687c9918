/* Colours and pieces, with their letters and names. */
#pragma once

#include <stddef.h>

typedef enum { WHITE, BLACK } Colour;

typedef enum { PAWN, KNIGHT, BISHOP, ROOK, QUEEN, KING, PIECE_TYPE_NONE } PieceType;

/* colour * 8 + type. The type of PIECE_NONE is PIECE_TYPE_NONE. */
typedef enum {
    WHITE_PAWN,
    WHITE_KNIGHT,
    WHITE_BISHOP,
    WHITE_ROOK,
    WHITE_QUEEN,
    WHITE_KING,
    PIECE_NONE,
    BLACK_PAWN = 8,
    BLACK_KNIGHT,
    BLACK_BISHOP,
    BLACK_ROOK,
    BLACK_QUEEN,
    BLACK_KING,
} Piece;

/* Sizes for arrays indexed by Colour, PieceType and Piece. */
enum { COLOUR_COUNT = 2, PIECE_TYPE_COUNT = 6, PIECE_LIMIT = 14 };

static inline Colour colour_other(Colour colour)
{
    return (Colour)(colour ^ 1);
}

static inline Piece piece_make(Colour colour, PieceType type)
{
    return (Piece)(colour << 3 | type);
}

static inline PieceType piece_type(Piece piece)
{
    return (PieceType)(piece & 7);
}

static inline Colour piece_colour(Piece piece)
{
    return (Colour)(piece >> 3);
}

/* The schoolbook value in pawns: 1, 3, 3, 5, 9, and 0 for a king or no piece. */
static inline int piece_type_value(PieceType type)
{
    static const int values[8] = {1, 3, 3, 5, 9};
    return values[type];
}

/* "white" or "black". */
const char *colour_name(Colour colour);

/* "pawn" to "king"; "nothing" for PIECE_TYPE_NONE. */
const char *piece_type_name(PieceType type);

/* The type that the first `length` bytes of `text` name, in either case, or PIECE_TYPE_NONE. */
PieceType piece_type_from_name(const char *text, size_t length);

/* One of "PNBRQK"; '.' for PIECE_TYPE_NONE. */
char piece_type_letter(PieceType type);

/* The type with this letter in either case, or PIECE_TYPE_NONE. */
PieceType piece_type_from_letter(char letter);

/* FEN's letter: upper case for White, lower case for Black; '.' for PIECE_NONE. */
char piece_letter(Piece piece);
