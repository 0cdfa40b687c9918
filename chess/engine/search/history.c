#include "chess/engine/search/history.h"

#include "base/array.h"

enum {
    BONUS_PER_PLY = 160,
    BONUS_MAX = HISTORY_MAX / 6,
    CORRECTION_GRAIN = 160, /* all three kinds at their limit move a value by 1.5 pawns */
};

/* The nearer an entry is to its limit, the less it moves that way: old lessons fade. */
static void nudge(int16_t *entry, int bonus)
{
    *entry = (int16_t)(*entry + bonus - *entry * __builtin_abs(bonus) / HISTORY_MAX);
}

int history_bonus(int depth)
{
    return LESSER(BONUS_PER_PLY * depth - BONUS_PER_PLY / 2, BONUS_MAX);
}

void history_reward(History *history, const Context *context, const Position *position, Move move,
                    int bonus)
{
    Piece piece = position_piece(position, move_from(move));
    Square to = move_to(move);
    if (move_is_noisy(position, move)) {
        nudge(&history->noisy[piece][to][position_captured(position, move)], bonus);
        return;
    }
    nudge(&history->quiet[position->turn][move % (SQUARE_COUNT * SQUARE_COUNT)], bonus);
    for (int i = 0; i < CONTEXT_SIZE; i++)
        nudge(&context->replies[i]->merit[piece][to], bonus);
}

static uint64_t correction_index(const Position *position, int kind)
{
    const Bitboard *type = position->by_type;
    Bitboard pieces = position->by_colour[kind & 1] & ~type[PAWN];
    uint64_t hash = kind == COLOUR_COUNT ? eval_mix(position_pieces(position, WHITE, PAWN),
                                                    position_pieces(position, BLACK, PAWN))
                                         : eval_mix(pieces, pieces & (type[ROOK] | type[KNIGHT]));
    return hash >> (64 - CORRECTION_BITS);
}

int history_correction(const History *history, const Position *position)
{
    int sum = 0;
    for (int kind = 0; kind < CORRECTION_KINDS; kind++)
        sum += history->correction[kind][correction_index(position, kind)][position->turn];
    return sum / CORRECTION_GRAIN;
}

void history_correct(History *history, const Position *position, int depth, int error)
{
    int bonus = clamp(error * depth, -HISTORY_MAX / 4, HISTORY_MAX / 4);
    for (int kind = 0; kind < CORRECTION_KINDS; kind++)
        nudge(&history->correction[kind][correction_index(position, kind)][position->turn], bonus);
}
