/* Draws a game: the board, the lines above and below it, and the panel. */
#include "base/array.h"
#include "base/text.h"
#include "session/board/caption.h"
#include "session/model/wording.h"
#include "session/screen/frame.h"
#include "session/screen/game/view.h"
#include "session/screen/pages/pages.h"
#include "session/screen/widgets/chat.h"
#include "session/screen/widgets/lettering.h"

enum { CARD_ROWS = 4 };

/* The lines of text begin where the squares do. */
static Rect indented(const GameView *view, Rect line)
{
    rect_cut_left(&line, line.width > 40 ? view->layout.board.x + 2 - line.x : 0);
    return line;
}

static void draw_board(const Ui *ui, const GameView *view)
{
    const Sitting *sitting = &ui->client->sitting;
    uint32_t ply = sitting->shown;
    Position position;
    sitting_shown_position(sitting, &position);
    BoardView board = {
        .position = &position,
        .size = view->layout.size,
        .flipped = view->flipped,
        .last_move = ply ? board_move_squares(sitting->game.plies[ply - 1].move) : 0,
    };
    if (!history_is_shown(sitting))
        board.premove = board_move_squares(sitting->premove) | board_move_squares(sitting->hint);
    picker_mark(&view->picker, &board);
    board_draw(ui->painter.canvas, view->layout.board.x, view->layout.board.y, &board,
               &ui->painter.look, look_tone(&ui->painter.look, TONE_QUIET));
}

static void draw_last_move(const Ui *ui, Rect line)
{
    const Sitting *sitting = &ui->client->sitting;
    uint32_t ply = sitting->shown;
    if (ply > 0)
        paint_text(&ui->painter, line, TONE_TEXT, "%s", word_move(sitting, ply - 1, false).text);
    else
        paint_text(&ui->painter, line, TONE_TEXT, "%s moves first",
                   colour_name(sitting->game.start.turn));
}

static void draw_picker_caption(Ui *ui, const GameView *view, Rect line)
{
    const Painter *painter = &ui->painter;
    Caption caption = caption_for(&view->picker, !ui->client->sitting.summary.rated);
    if (view->picker.step != PICK_PROMOTION) {
        line = paint_text(painter, line, TONE_TEXT, "%s", caption.text);
        if (caption.warning[0])
            paint_text(painter, line, TONE_BAD, ", %s", caption.warning);
        return;
    }
    line = paint_text(painter, line, TONE_TEXT, "promote to:");
    for (int type = QUEEN; type >= KNIGHT; type--) {
        char letter = piece_letter(piece_make(BLACK, (PieceType)type));
        rect_cut_left(&line, 1);
        Rect rest =
            paint_text(painter, line, TONE_SELECTED, " %c%s%s ", letter,
                       view->layout.below.width > 54 ? " " : "",
                       view->layout.below.width > 54 ? piece_type_name((PieceType)type) : "");
        ui_hotspot(ui, rect_cut_left(&line, rest.x - line.x), (uint32_t)letter);
    }
}

static void draw_caption(Ui *ui, const GameView *view, Rect line)
{
    const Painter *painter = &ui->painter;
    const Sitting *sitting = &ui->client->sitting;
    const Picker *picker = &view->picker;
    if (history_is_shown(sitting))
        paint_text(painter, line, TONE_ACCENT, "looking back: %u of %u plies; Esc returns",
                   sitting->shown, sitting->game.played);
    else if (game_is_over(&sitting->game))
        paint_text(painter, line, TONE_SELECTED, " %s ", word_outcome(sitting).text);
    else if (view->mode == INPUT_MOVE || picker->step == PICK_PROMOTION)
        draw_picker_caption(ui, view, line);
    else if (view->mode == INPUT_PREMOVE)
        paint_text(painter, line, TONE_ACCENT, "premove: pick %s",
                   picker->step == PICK_PIECE ? "a piece" : "where it goes");
    else if (sitting->status.premove[0])
        paint_text(painter, line, TONE_ACCENT, "premove %s; Esc cancels", sitting->status.premove);
    else if (sitting->status.stalled)
        paint_text(painter, line, TONE_BAD, "the bot has stopped [%s]",
                   refusal_code(sitting->status.stalled));
    else if (sitting->role == ROLE_SPECTATOR)
        paint_text(painter, line, TONE_QUIET, "you are watching");
    else if (sitting_bot_due(sitting))
        paint_text(painter, line, TONE_QUIET, "the bot is thinking");
    else
        paint_text(painter, line, TONE_QUIET, "waiting for %s",
                   word_seat(sitting, game_turn(&sitting->game)));
}

/* Whole seconds left of a wait that began with the latest status. */
static long long count_down(Ui *ui, uint32_t wait_ms)
{
    int64_t left = GREATER(ui->client->sitting.status_at + wait_ms - ui->now, 0);
    if (left > 0)
        ui_wake_at(ui, ui->now + (left - 1) % 1000 + 1);
    return (left + 999) / 1000;
}

static Offer first_offer(Offer offers)
{
    return offers & OFFER_DRAW ? OFFER_DRAW : offers & OFFER_UNDO ? OFFER_UNDO : OFFER_REMATCH;
}

static void draw_offer(Ui *ui, Rect line, const char *who, Offer offer)
{
    static const char *const asks[] = {
        [OFFER_DRAW] = "offers a draw",
        [OFFER_UNDO] = "asks to undo",
        [OFFER_REMATCH] = "offers a rematch",
    };
    static const Binding answers[] = {
        {'y', .brief = "accept", .help = ""}, {'n', .brief = "decline", .help = ""}, {0}};
    line = paint_text(&ui->painter, line, TONE_SELECTED, " %s %s ", who, asks[offer]);
    rect_cut_left(&line, 2);
    frame_draw_keys(ui, line, answers);
}

static void draw_standing(Ui *ui, Rect line)
{
    enum { COUNTED_MS = 60000 };
    const Painter *painter = &ui->painter;
    const Sitting *sitting = &ui->client->sitting;
    const GameStatus *status = &sitting->status;
    if (sitting->role != ROLE_PLAYER)
        return;
    const char *other = word_seat(sitting, seat_other(sitting->seat));
    if (sitting_offers_to_me(sitting))
        draw_offer(ui, line, other, first_offer(sitting_offers_to_me(sitting)));
    else if (status->claimable)
        paint_text(painter, line, TONE_SELECTED, " %s has left: C claims the game ", other);
    else if (status->paused)
        paint_text(painter, line, TONE_ACCENT, "the clocks wait for both players to return");
    else if (status->claim_ms)
        paint_text(painter, line, TONE_BAD, "%s has left; you can claim the game in %lld s", other,
                   count_down(ui, status->claim_ms));
    else if (status->seats[sitting->seat].offers)
        paint_text(painter, line, TONE_QUIET, "your %s offer stands",
                   word_offer(first_offer(status->seats[sitting->seat].offers)));
    else if (status->abort_ms && status->abort_ms <= COUNTED_MS)
        paint_text(painter, line, TONE_QUIET, "%lld s to make the first move",
                   count_down(ui, status->abort_ms));
}

static void draw_middle(const Ui *ui, GameView *view, Rect area)
{
    enum { BOTH_ROWS_LEAST = 9 };
    const Painter *painter = &ui->painter;
    const Sitting *sitting = &ui->client->sitting;
    bool talk = sitting->summary.kind == GAME_PEOPLE || sitting->role == ROLE_SPECTATOR;
    view->shows_chat = talk && area.height >= BOTH_ROWS_LEAST;
    if (view->shows_chat) {
        char title[40] = "Chat";
        if (sitting->status.watchers)
            text_append(title, sizeof title, ", %u watching", sitting->status.watchers);
        Rect box = rect_cut_bottom(&area, area.height * 2 / 5);
        chat_draw(painter, paint_box(painter, box, TONE_LINE, title), &sitting->chat,
                  ui->client->me.name, "Press c to talk.");
    }
    history_draw(painter, view, sitting, paint_box(painter, area, TONE_LINE, "Moves"));
    if (game_is_over(&sitting->game) && area.height >= 2)
        paint_centre(painter, rect_row(area, area.height - 1), TONE_STRONG, " %s ",
                     result_text(sitting->game.outcome.result));
}

void game_draw(Ui *ui, Rect area)
{
    GameView *view = ui_state(ui, &page_game);
    const Game *game = &ui->client->sitting.game;
    bool timed = time_control_is_timed(ui->client->sitting.summary.time);
    view->layout = layout_game(area, &ui->painter.look, (int)ui->client->settings.size,
                               CARD_ROWS + (timed ? DIGITS_ROWS : 0));
    const GameLayout *layout = &view->layout;
    Seat near = game_seat(game, view->flipped ? BLACK : WHITE);

    draw_board(ui, view);
    draw_last_move(ui, indented(view, layout->above));
    draw_caption(ui, view, indented(view, layout->below));
    draw_standing(ui, indented(view, layout->offer));
    players_draw(ui, layout->far, seat_other(near), true);
    players_draw(ui, layout->near, near, false);
    draw_middle(ui, view, layout->middle);
}
