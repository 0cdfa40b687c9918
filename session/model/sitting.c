#include "session/model/sitting.h"

#include "base/array.h"
#include "chess/club/plies.h"
#include "chess/notation/move_read.h"

static void take_status(Sitting *sitting, const GameStatus *status, int64_t now)
{
    Game *game = &sitting->game;
    GameSummary *summary = &sitting->summary;
    sitting->status = *status;
    sitting->status_at = now;
    summary->outcome = game->outcome = status->outcome;
    summary->played = game->played;
    summary->turn = game_turn(game);
    for (Seat seat = SEAT_P1; seat <= SEAT_P2; seat++) {
        summary->seats[seat].rating = status->seats[seat].rating;
        summary->seats[seat].rating_change = status->seats[seat].rating_change;
    }
    if (sitting->role == ROLE_SPECTATOR)
        sitting->seat = game->white;
    else if (summary->kind == GAME_HOTSEAT)
        sitting->seat = summary->turn;

    if (!status->premove[0] ||
        !sitting_read_premove(sitting, status->premove, &sitting->premove, NULL))
        sitting->premove = MOVE_NONE;
    if (game_is_over(game))
        sitting->hinting = false;
}

static void forget_position(Sitting *sitting)
{
    sitting->shown = sitting->game.played;
    sitting->hint = MOVE_NONE;
    sitting->hinting = false;
}

bool sitting_open(Sitting *sitting, const GameOpened *opened, int64_t now)
{
    const Record *record = &opened->record;
    if (sitting->summary.id != record->summary.id || sitting->study)
        sitting_close(sitting);
    game_free(&sitting->game);
    if (!plies_replay(&sitting->game, &record->summary, record->plies.data, record->plies.length)) {
        sitting_close(sitting);
        return false;
    }
    sitting->open = true;
    sitting->summary = record->summary;
    sitting->role = opened->role;
    sitting->seat = opened->seat;
    forget_position(sitting);
    take_status(sitting, &opened->status, now);
    return true;
}

bool sitting_change(Sitting *sitting, const GameChanged *change, int64_t now)
{
    Game *game = &sitting->game;
    bool moved = change->kept != game->played || change->plies.length > 0;
    if (change->kept < game->played) {
        game_seek(game, change->kept);
        game_forget_redo(game);
    }
    if (change->kept != game->played ||
        !plies_unpack(game, change->plies.data, change->plies.length)) {
        sitting_close(sitting);
        return false;
    }
    if (moved || change->cause == CAUSE_UNDO)
        forget_position(sitting);
    take_status(sitting, &change->status, now);
    return true;
}

void sitting_close(Sitting *sitting)
{
    game_free(&sitting->game);
    chat_clear(&sitting->chat);
    study_free(sitting->study);
    *sitting = (Sitting){0};
}

static bool is_playing(const Sitting *sitting)
{
    return sitting->open && sitting->role == ROLE_PLAYER && !game_is_over(&sitting->game);
}

bool sitting_my_turn(const Sitting *sitting)
{
    return is_playing(sitting) && sitting->seat == sitting->summary.turn;
}

bool sitting_bot_due(const Sitting *sitting)
{
    const GameSummary *summary = &sitting->summary;
    return sitting->open && summary->kind == GAME_BOT && !summary_is_over(summary) &&
           summary->turn == summary->bot && sitting->status.stalled == REFUSAL_NONE;
}

bool sitting_awaits_engine(const Sitting *sitting)
{
    if (!is_playing(sitting))
        return study_awaits_engine(sitting->study);
    bool offered = sitting->summary.kind == GAME_BOT && sitting->status.stalled == REFUSAL_NONE &&
                   (sitting->status.seats[sitting->seat].offers & OFFER_DRAW);
    return sitting->hinting || offered || sitting_bot_due(sitting);
}

bool sitting_is_me(const Sitting *sitting, Seat seat)
{
    GameKind kind = sitting->summary.kind;
    return sitting->open && sitting->role == ROLE_PLAYER && seat == sitting->seat &&
           (kind == GAME_BOT || kind == GAME_PEOPLE);
}

bool sitting_lost(const Sitting *sitting)
{
    Colour opponent = game_colour(&sitting->game, seat_other(sitting->seat));
    return sitting_is_me(sitting, sitting->seat) &&
           result_half_points(sitting->game.outcome.result, opponent) == 2;
}

Offer sitting_offers_to_me(const Sitting *sitting)
{
    if (!sitting_is_me(sitting, sitting->seat))
        return 0;
    return sitting->status.seats[seat_other(sitting->seat)].offers;
}

Offer sitting_first_offer(Offer offers)
{
    return offers & OFFER_DRAW ? OFFER_DRAW : offers & OFFER_UNDO ? OFFER_UNDO : OFFER_REMATCH;
}

int64_t sitting_clock_ms(const Sitting *sitting, Seat seat, int64_t now)
{
    int64_t left = sitting->status.seats[seat].clock_ms;
    if (sitting->status.running && seat == sitting->summary.turn)
        left -= now - sitting->status_at;
    return GREATER(left, 0);
}

void sitting_shown_position(const Sitting *sitting, Position *position)
{
    game_position_at(&sitting->game, sitting->shown, position);
}

static void add_once(MoveList *list, Move move)
{
    for (int i = 0; i < list->count; i++)
        if (list->moves[i] == move)
            return;
    if (list->count < MOVES_MAX)
        list->moves[list->count++] = move;
}

void sitting_premoves(const Sitting *sitting, MoveList *list)
{
    MoveList replies, answers;
    moves_legal(&sitting->game.position, &replies);
    list->count = 0;
    for (int i = 0; i < replies.count; i++) {
        Position after = sitting->game.position;
        position_play(&after, replies.moves[i]);
        moves_legal(&after, &answers);
        for (int j = 0; j < answers.count; j++)
            add_once(list, answers.moves[j]);
    }
}

bool sitting_read_premove(const Sitting *sitting, const char *text, Move *move, Problem *problem)
{
    MoveList replies;
    moves_legal(&sitting->game.position, &replies);
    refuse_plainly(problem, REFUSAL_ILLEGAL_MOVE);
    for (int i = 0; i < replies.count; i++) {
        Position after = sitting->game.position;
        position_play(&after, replies.moves[i]);
        if (move_read(&after, text, move, i == 0 ? problem : NULL))
            return true;
    }
    return false;
}
