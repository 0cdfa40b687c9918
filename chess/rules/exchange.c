#include "chess/rules/exchange.h"

#include "chess/rules/attacks.h"
#include "chess/rules/moves.h"

/* No exchange can win or lose more than a queen taken by a pawn that becomes one. */
enum { EXCHANGE_MAX = 17 };

bool position_piece_attacked(const Position *position, Square square)
{
    Piece piece = position_piece(position, square);
    return piece != PIECE_NONE && attacks_on(position, square, colour_other(piece_colour(piece)),
                                             position_occupied(position));
}

/* Takes the cheapest piece of `side` that attacks `square` off `occupied`, and returns its type,
 * or PIECE_TYPE_NONE. */
static PieceType next_capturer(const Position *position, Square square, Colour side,
                               Bitboard *occupied)
{
    Bitboard attackers = attacks_on(position, square, side, *occupied) & *occupied;
    for (PieceType type = PAWN; attackers && type <= KING; type++) {
        Bitboard pieces = attackers & position->by_type[type];
        if (!pieces)
            continue;
        *occupied ^= bitboard_of(bitboard_first(pieces));
        if (type == KING &&
            (attacks_on(position, square, colour_other(side), *occupied) & *occupied))
            break;
        return type;
    }
    return PIECE_TYPE_NONE;
}

static int first_gain(const Position *position, Move move)
{
    int gain = piece_type_value(position_captured(position, move));
    if (move_promotion(move) != PIECE_TYPE_NONE)
        gain += piece_type_value(move_promotion(move)) - piece_type_value(PAWN);
    return gain;
}

BITBOARD_HOT bool exchange_at_least(const Position *position, Move move, int pawns)
{
    if (move_kind(move) == MOVE_CASTLING)
        return pawns <= 0;
    Square from = move_from(move), to = move_to(move);
    PieceType exposed = piece_type(position_piece(position, from));
    /* What the side that captured last has over its goal, if the trading stops here. */
    int surplus = first_gain(position, move) - pawns;
    if (move_promotion(move) != PIECE_TYPE_NONE)
        exposed = move_promotion(move);
    if (surplus < 0)
        return false;

    Bitboard occupied = position_occupied(position) & ~bitboard_of(from) & ~bitboard_of(to);
    if (move_kind(move) == MOVE_EN_PASSANT)
        occupied ^= bitboard_of(square_at(square_file(to), square_rank(from)));
    Colour ahead = position->turn;
    while (surplus < piece_type_value(exposed)) {
        PieceType capturer = next_capturer(position, to, colour_other(ahead), &occupied);
        if (capturer == PIECE_TYPE_NONE)
            break;
        surplus = piece_type_value(exposed) - surplus - 1;
        exposed = capturer;
        ahead = colour_other(ahead);
    }
    return ahead == position->turn;
}

static bool can_recapture(const Position *position, Move move)
{
    Position after = *position;
    position_play(&after, move);
    MoveList replies;
    moves_noisy(&after, &replies);
    for (int i = 0; i < replies.count; i++)
        if (move_to(replies.moves[i]) == move_to(move))
            return true;
    return false;
}

int exchange_value(const Position *position, Move move)
{
    /* A player must not be warned of a defender that is pinned, or busy with a check. */
    if (!can_recapture(position, move))
        return first_gain(position, move);
    int value = EXCHANGE_MAX;
    while (!exchange_at_least(position, move, value))
        value--;
    return value;
}
