#include "chess/engine/eval/endgame.h"

#include "base/array.h"
#include "chess/engine/eval/tally.h"

/* These only rank the steps of a mate, and put a sure win above any likely one. */
enum {
    CHASE_BASE = 1000,
    CHASE_PER_PAWN = 250,
    CHASE_CORNER = 40,
    CHASE_KING = 20,
    CHASE_ADVANCE = 20
};

/* In pawns, without the pawns. */
static int piece_material(const Position *position, Colour colour)
{
    int total = 0;
    for (PieceType type = KNIGHT; type <= QUEEN; type++)
        total += piece_type_value(type) * bitboard_count(position_pieces(position, colour, type));
    return total;
}

static int walking_distance(Square a, Square b)
{
    return __builtin_abs(square_file(a) - square_file(b)) +
           __builtin_abs(square_rank(a) - square_rank(b));
}

static bool has_both_bishops(Bitboard bishops)
{
    return (bishops & BITBOARD_DARK) && (bishops & ~BITBOARD_DARK);
}

bool endgame_is_chase(const Position *position, Colour strong)
{
    if (bitboard_several(position->by_colour[colour_other(strong)]))
        return false;
    const Bitboard *type = position->by_type;
    return type[QUEEN] || type[ROOK] || has_both_bishops(type[BISHOP]) ||
           (type[BISHOP] && type[KNIGHT]);
}

/* From 0 to 7: how near the king is to a corner in which it can be mated. */
static int cornering(const Position *position, Square king)
{
    const Bitboard *type = position->by_type;
    int file = square_file(king), rank = square_rank(king);
    if (type[QUEEN] || type[ROOK] || has_both_bishops(type[BISHOP]))
        return 6 - edge_distance(file) - edge_distance(rank);
    /* Bishop and knight mate only in a corner of the bishop's colour. */
    return __builtin_abs(type[BISHOP] & BITBOARD_DARK ? 7 - file - rank : file - rank);
}

int endgame_chase(const Position *position, Colour strong)
{
    Square hunted = position_king(position, colour_other(strong));
    int value = CHASE_BASE + CHASE_PER_PAWN * piece_material(position, strong) +
                CHASE_CORNER * cornering(position, hunted) -
                CHASE_KING * walking_distance(hunted, position_king(position, strong));
    for (Bitboard pawns = position->by_type[PAWN]; pawns;)
        value += CHASE_PER_PAWN + CHASE_ADVANCE * own_rank(strong, bitboard_pop(&pawns));
    return LESSER(value, EVAL_MAX);
}

/* Rook's pawns cannot drive a king out of the corner without a bishop of the corner's colour. */
static bool is_corner_fortress(const Position *position, Colour strong, Bitboard pawns)
{
    if ((pawns & ~BITBOARD_FILE_A) && (pawns & ~BITBOARD_FILE_H))
        return false;
    Square corner = square_at(square_file(bitboard_first(pawns)), strong == WHITE ? 7 : 0);
    Bitboard wrong_bishops =
        position->by_type[BISHOP] & (square_is_dark(corner) ? ~BITBOARD_DARK : BITBOARD_DARK);
    Bitboard helpers =
        position->by_colour[strong] & ~(pawns | wrong_bishops | position->by_type[KING]);
    return !helpers && square_distance(position_king(position, colour_other(strong)), corner) <= 1;
}

BITBOARD_HOT int endgame_scale_term(const Position *position, Colour strong)
{
    Colour weak = colour_other(strong);
    Bitboard pawns = position_pieces(position, strong, PAWN), bishops = position->by_type[BISHOP];
    int count = bitboard_count(pawns), minor = piece_type_value(BISHOP);
    int ours = piece_material(position, strong), theirs = piece_material(position, weak);

    bool only_knights = ours == minor * bitboard_count(position_pieces(position, strong, KNIGHT));
    if (pawns ? is_corner_fortress(position, strong, pawns)
              : ours <= minor || (only_knights && ours == 2 * minor))
        return SCALE_TERM_DRAW;
    if (pawns && bitboard_count(bishops) == 2 && has_both_bishops(bishops) &&
        bitboard_count(bishops & position->by_colour[strong]) == 1)
        return count + (ours + theirs == 2 * minor ? W_SCALE_OPPOSITE_BISHOPS
                                                   : W_SCALE_OPPOSITE_BISHOPS_AND_PIECES);
    if (count <= 2 && theirs > 0 && ours - theirs <= minor)
        return W_SCALE_SLIGHT_LEAD + count;
    return count <= 3 ? W_SCALE_USUAL + count : SCALE_TERM_FULL;
}
