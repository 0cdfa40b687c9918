#include "chess/rules/piece.h"

#include <string.h>
#include <strings.h>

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

PieceType piece_type_from_name(const char *text, size_t length)
{
    for (PieceType type = PAWN; type <= KING; type++) {
        const char *name = piece_type_name(type);
        if (strlen(name) == length && strncasecmp(text, name, length) == 0)
            return type;
    }
    return PIECE_TYPE_NONE;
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
