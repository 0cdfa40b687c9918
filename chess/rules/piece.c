#include "chess/rules/piece.h"

static const struct {
    char letters[COLOUR_COUNT];
    char name[8];
} types[] = {
    [PAWN] = {{'P', 'p'}, "pawn"},
    [KNIGHT] = {{'N', 'n'}, "knight"},
    [BISHOP] = {{'B', 'b'}, "bishop"},
    [ROOK] = {{'R', 'r'}, "rook"},
    [QUEEN] = {{'Q', 'q'}, "queen"},
    [KING] = {{'K', 'k'}, "king"},
    [PIECE_TYPE_NONE] = {{'.', '.'}, "nothing"},
};

const char *colour_name(Colour colour)
{
    return colour == WHITE ? "white" : "black";
}

const char *piece_type_name(PieceType type)
{
    return types[type].name;
}

char piece_type_letter(PieceType type)
{
    return types[type].letters[WHITE];
}

PieceType piece_type_from_letter(char letter)
{
    PieceType type = PAWN;
    while (type != PIECE_TYPE_NONE && types[type].letters[WHITE] != letter &&
           types[type].letters[BLACK] != letter)
        type++;
    return type;
}

char piece_letter(Piece piece)
{
    return types[piece_type(piece)].letters[piece_colour(piece)];
}
