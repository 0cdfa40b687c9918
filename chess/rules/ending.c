#include "chess/rules/ending.h"

#include "chess/rules/moves.h"

/* Forced moves can go round in a circle, so the walk along them needs an end. */
enum { FORCED_PLIES_MAX = 16 };

bool position_is_checkmate(const Position *position)
{
    return position_in_check(position) && moves_count(position) == 0;
}

static bool has_mating_material(const Position *position, Colour colour)
{
    const Bitboard *type = position->by_type;
    Bitboard ours = position->by_colour[colour] & ~type[KING];
    Bitboard theirs = position->by_colour[colour_other(colour)] & ~type[KING];
    if (!ours)
        return false;
    if (ours & (type[PAWN] | type[ROOK] | type[QUEEN]))
        return true;
    /* A lone knight needs the king hemmed in by its own men, and a queen there would take it. */
    if (ours & type[KNIGHT])
        return bitboard_several(ours) || (theirs & ~type[QUEEN]);
    /* Bishops of one colour need a blocker on the other colour that cannot step into the check. */
    bool both_colours = (type[BISHOP] & BITBOARD_DARK) && (type[BISHOP] & ~BITBOARD_DARK);
    return both_colours || (theirs & (type[PAWN] | type[KNIGHT]));
}

bool position_insufficient_material(const Position *position)
{
    return !has_mating_material(position, WHITE) && !has_mating_material(position, BLACK);
}

static bool can_mate_within(const Position *position, Colour colour, int plies)
{
    if (!has_mating_material(position, colour))
        return false;
    MoveList list;
    moves_legal(position, &list);
    if (list.count == 0)
        return position_in_check(position) && position->turn != colour;
    if (plies == 0)
        return true;
    for (int i = 0; i < list.count; i++) {
        Position next = *position;
        position_play(&next, list.moves[i]);
        /* Where there is a choice, every move may still end in the same capture or stalemate. */
        if (can_mate_within(&next, colour, list.count == 1 ? plies - 1 : 0))
            return true;
    }
    return false;
}

bool position_can_mate(const Position *position, Colour colour)
{
    return can_mate_within(position, colour, FORCED_PLIES_MAX);
}
