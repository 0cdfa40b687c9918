#include "session/board/caption.h"

#include "base/text.h"
#include "chess/notation/san.h"
#include "chess/rules/exchange.h"
#include "chess/rules/facts.h"

static void describe_piece(Caption *caption, const Picker *picker, bool advice)
{
    const Position *position = &picker->position;
    int count = picker_count(picker, picker->cursor);
    text_format(caption->text, CAPTION_SIZE, "%s on %s: %d move%s",
                piece_type_name(piece_type(position_piece(position, picker->cursor))),
                square_name(picker->cursor), count, text_plural((uint64_t)count));
    if (advice && position_piece_attacked(position, picker->cursor))
        text_copy(caption->warning, CAPTION_SIZE, "under attack");
}

static void describe_move(Caption *caption, const Picker *picker, bool advice)
{
    Move move = picker_move(picker);
    MoveFacts facts = move_facts(&picker->position, move);
    char *text = caption->text;
    char san[SAN_SIZE];
    san_write(&picker->position, move, san);
    text_format(text, CAPTION_SIZE, "%s: ", san);

    if (facts.castling != CASTLING_NONE)
        text_append(text, CAPTION_SIZE, "castles %s",
                    facts.castling == CASTLING_KINGSIDE ? "kingside" : "queenside");
    else if (facts.captured != PIECE_NONE)
        text_append(text, CAPTION_SIZE, "captures the %s%s",
                    piece_type_name(piece_type(facts.captured)),
                    facts.en_passant ? " en passant" : "");
    else
        text_append(text, CAPTION_SIZE, "%s to %s", piece_type_name(piece_type(facts.mover)),
                    square_name(facts.to));
    if (facts.promotion != PIECE_TYPE_NONE)
        text_append(text, CAPTION_SIZE, ", promotes");
    if (facts.check)
        text_append(text, CAPTION_SIZE, facts.mate ? ", checkmate" : ", check");
    if (advice && facts.captured != PIECE_NONE && facts.exchange < 0 && !facts.mate)
        text_copy(caption->warning, CAPTION_SIZE, "loses material");
}

Caption caption_for(const Picker *picker, bool advice)
{
    Caption caption = {0};
    if (picker->moves.count == 0)
        return caption;
    if (picker->step == PICK_PIECE)
        describe_piece(&caption, picker, advice);
    else if (picker->step == PICK_DESTINATION)
        describe_move(&caption, picker, advice);
    else
        text_copy(caption.text, CAPTION_SIZE, "promote to: q queen, r rook, b bishop, n knight");
    return caption;
}
