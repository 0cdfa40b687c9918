#include "chess/rules/facts.h"

#include "chess/rules/exchange.h"
#include "chess/rules/moves.h"

MoveFacts move_facts(const Position *position, Move move)
{
    Position after = *position;
    position_play(&after, move);
    bool no_reply = moves_count(&after) == 0;
    MoveFacts facts = {
        .mover = position_piece(position, move_from(move)),
        .from = move_from(move),
        .to = move_landing(move),
        .captured = PIECE_NONE,
        .captured_square = SQUARE_NONE,
        .castling = move_castling(move),
        .en_passant = move_kind(move) == MOVE_EN_PASSANT,
        .promotion = move_promotion(move),
        .check = position_in_check(&after),
        .mate = no_reply && position_in_check(&after),
        .stalemate = no_reply && !position_in_check(&after),
        .exchange = exchange_value(position, move),
    };
    if (position_captured(position, move) != PIECE_TYPE_NONE) {
        facts.captured_square =
            facts.en_passant ? square_at(square_file(facts.to), square_rank(facts.from)) : facts.to;
        facts.captured = position_piece(position, facts.captured_square);
    }
    return facts;
}
