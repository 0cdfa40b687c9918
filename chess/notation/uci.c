#include "chess/notation/uci.h"

#include <string.h>

#include "chess/rules/moves.h"

void uci_write(const Position *position, Move move, char out[UCI_SIZE])
{
    if (move == MOVE_NONE) {
        stpcpy(out, "0000");
        return;
    }
    char *end = stpcpy(out, square_name(move_from(move)));
    end = stpcpy(end, square_name(position->chess960 ? move_to(move) : move_landing(move)));
    if (move_promotion(move) != PIECE_TYPE_NONE)
        *end++ = piece_letter(piece_make(BLACK, move_promotion(move)));
    *end = '\0';
}

Move uci_read(const Position *position, const char *text)
{
    size_t length = strnlen(text, UCI_SIZE);
    if (length != 4 && length != 5)
        return MOVE_NONE;
    PieceType promotion = piece_type_from_letter(text[4]);
    Move move = move_find(position, square_read(text), square_read(text + 2), promotion);
    bool promotes = move_promotion(move) != PIECE_TYPE_NONE;
    return promotes == (length == 5) ? move : MOVE_NONE;
}
