#include "chess/notation/san.h"

#include <string.h>

#include "chess/rules/moves.h"

/* As much of the piece's square as tells it from the others of its kind that could go there. */
static char *write_origin(const Position *position, Move move, PieceType type, char *out)
{
    Square from = move_from(move);
    Bitboard others = position_pieces(position, position->turn, type) & ~bitboard_of(from);
    if (!others)
        return out;
    MoveList list;
    moves_of(position, others, &list);
    Bitboard rivals = 0;
    for (int i = 0; i < list.count; i++)
        if (move_to(list.moves[i]) == move_to(move))
            rivals |= bitboard_of(move_from(list.moves[i]));

    bool file_is_shared = rivals & bitboard_file(square_file(from));
    bool rank_is_shared = rivals & bitboard_rank(square_rank(from));
    if (rivals && (!file_is_shared || rank_is_shared))
        *out++ = square_name(from)[0];
    if (file_is_shared)
        *out++ = square_name(from)[1];
    return out;
}

static char *write_body(const Position *position, Move move, char *out)
{
    if (move_kind(move) == MOVE_CASTLING)
        return stpcpy(out, move_castling(move) == CASTLING_KINGSIDE ? "O-O" : "O-O-O");
    PieceType type = piece_type(position_piece(position, move_from(move)));
    bool captures = position_captured(position, move) != PIECE_TYPE_NONE;
    if (type != PAWN) {
        *out++ = piece_type_letter(type);
        out = write_origin(position, move, type, out);
    } else if (captures) {
        *out++ = square_name(move_from(move))[0];
    }
    if (captures)
        *out++ = 'x';
    out = stpcpy(out, square_name(move_to(move)));
    if (move_promotion(move) != PIECE_TYPE_NONE) {
        *out++ = '=';
        *out++ = piece_type_letter(move_promotion(move));
    }
    return out;
}

void san_write(const Position *position, Move move, char out[SAN_SIZE])
{
    char *end = write_body(position, move, out);
    Position after = *position;
    position_play(&after, move);
    if (position_in_check(&after))
        *end++ = moves_count(&after) ? '+' : '#';
    *end = '\0';
}
