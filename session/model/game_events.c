/* The events of the open game: see events.h. */
#include <string.h>

#include "base/now.h"
#include "chess/rules/moves.h"
#include "session/model/events.h"

static void say_move(Client *client, uint32_t ply)
{
    const Sitting *sitting = &client->sitting;
    Seat seat = game_seat(&sitting->game, game_colour_at(&sitting->game, ply));
    client_say(client, sitting_is_me(sitting, seat) ? LINE_MY_MOVE : LINE_MOVE, "%s",
               word_move(sitting, ply, client->settings.speech).text);
}

static void say_offer(Client *client, Seat seat, Offer offer)
{
    static const char *const phrases[OFFER_ALL][2] = {
        [OFFER_DRAW] = {"offers a draw", "offer a draw"},
        [OFFER_UNDO] = {"asks to undo", "ask to undo"},
        [OFFER_REMATCH] = {"offers a rematch", "offer a rematch"},
    };
    const Sitting *sitting = &client->sitting;
    bool to_me = sitting_is_me(sitting, seat_other(seat));
    bool mine = sitting_is_me(sitting, seat);
    LineKind kind = to_me ? LINE_OFFER : mine ? LINE_STATE : LINE_GAME;
    if (offer < OFFER_ALL && phrases[offer][0])
        client_say(client, kind, "%s %s%s", word_seat(sitting, seat), phrases[offer][mine],
                   to_me ? ": accept or decline" : "");
}

static void say_offers_to_me(Client *client, Offer known)
{
    for (unsigned offer = OFFER_DRAW; offer < OFFER_ALL; offer *= 2)
        if (sitting_offers_to_me(&client->sitting) & ~known & offer)
            say_offer(client, seat_other(client->sitting.seat), (Offer)offer);
}

static void say_stall(Client *client)
{
    Refusal stalled = client->sitting.status.stalled;
    if (client->sitting.role != ROLE_PLAYER)
        return;
    if (stalled == REFUSAL_STORE_FAILED)
        client_refuse(client, stalled,
                      "the server cannot save the bot's move, and will keep trying");
    else
        client_refuse(client, stalled, "the bot %s, so the game stops here: undo, or resume later",
                      stalled == REFUSAL_ENGINE_FAILED ? "did not answer"
                                                       : "chose an illegal move");
}

static void say_score(Client *client)
{
    Wording score = word_score(&client->sitting);
    if (score.text[0])
        client_say(client, LINE_STATE, "%s", score.text);
}

static void say_ratings(Client *client)
{
    const GameSummary *summary = &client->sitting.summary;
    for (Seat seat = SEAT_P1; seat <= SEAT_P2; seat++) {
        const Seated *seated = &summary->seats[seat];
        if (summary->rated && summary->outcome.result != RESULT_NONE)
            client_say(client, LINE_STATE, "rating: %s %d (%+d)", seated->label,
                       seated->rating.value + seated->rating_change, seated->rating_change);
    }
}

static void end_game(Client *client)
{
    client_say(client, LINE_STATE, "%s", word_outcome(&client->sitting).text);
    say_ratings(client);
    say_score(client);
    client_tell(client, NEWS_GAME_OVER);
    if (client->following)
        client_send(client, &(Message){.kind = MESSAGE_WATCH}, (Pending){.silent = true});
}

static const char *whose_turn(const Sitting *sitting)
{
    if (sitting_is_me(sitting, sitting->summary.turn))
        return "your move";
    return sitting->game.position.turn == WHITE ? "white to move" : "black to move";
}

static void introduce_game(Client *client)
{
    const Sitting *sitting = &client->sitting;
    const GameSummary *summary = &sitting->summary;
    bool seeded = summary->kind == GAME_BOT && sitting->role == ROLE_PLAYER;
    client_tell(client, NEWS_GAME_OPENED);
    client_say(client, LINE_GAME, "%s%s%s", word_game(summary, false).text, seeded ? ", seed " : "",
               seeded ? summary->seed : "");
    if (!summary_is_over(summary))
        say_score(client);
    if (summary->played > 0 && !summary_is_over(summary)) {
        Position before;
        game_position_at(&sitting->game, summary->played - 1, &before);
        Move last = sitting->game.plies[summary->played - 1].move;
        client_say(client, LINE_STATE, "last move: %s; %s",
                   word_notation(&before, last, client->settings.speech).text, whose_turn(sitting));
    }
    client_tell(client, NEWS_POSITION);
    if (summary_is_over(summary))
        end_game(client);
    say_offers_to_me(client, 0);
}

/* Tells what happened in the open game while the session was not listening. */
static void catch_up(Client *client, const Game *before, const GameStatus *status, Offer offers)
{
    const Sitting *sitting = &client->sitting;
    const Game *game = &sitting->game;
    uint32_t same = 0;
    while (same < before->played && same < game->played &&
           before->plies[same].move == game->plies[same].move)
        same++;
    if (same < before->played)
        client_say(client, LINE_GAME, "taken back");
    for (uint32_t ply = same; ply < game->played; ply++)
        say_move(client, ply);
    if (same < before->played || same < game->played)
        client_tell(client, NEWS_POSITION);
    if (game_is_over(game) && !game_is_over(before))
        end_game(client);
    if (sitting->status.stalled != REFUSAL_NONE && status->stalled == REFUSAL_NONE)
        say_stall(client);
    say_offers_to_me(client, offers);
}

static bool was_asked_for(const Client *client)
{
    const Pending *asking = &client->pending[0];
    return client->pending_count > 0 && !asking->silent &&
           (asking->kind == MESSAGE_RESUME || asking->kind == MESSAGE_WATCH);
}

static void give_up(Client *client)
{
    client_tell(client, NEWS_GAME_LEFT);
    client_refuse(client, REFUSAL_BAD_MESSAGE, "that game's moves make no sense");
}

void events_game_opened(Client *client, const GameOpened *opened)
{
    Sitting *sitting = &client->sitting;
    bool again =
        sitting->open && !sitting->study && sitting->summary.id == opened->record.summary.id;
    Game before = {0};
    if (again)
        game_copy(&before, &sitting->game);
    GameStatus status = sitting->status;
    Offer offers = sitting_offers_to_me(sitting);

    client->in_club = true;
    client->following &= opened->role == ROLE_SPECTATOR;
    if (!sitting_open(sitting, opened, now_ms()))
        give_up(client);
    else if (again && !was_asked_for(client))
        catch_up(client, &before, &status, offers);
    else
        introduce_game(client);
    client->lost = sitting_lost(sitting);
    game_free(&before);
}

static void say_redo(Client *client, uint32_t kept)
{
    const Sitting *sitting = &client->sitting;
    Buffer moves = buffer_make(WORDING_SIZE);
    for (uint32_t ply = kept; ply < sitting->game.played; ply++) {
        Position before;
        game_position_at(&sitting->game, ply, &before);
        Move move = sitting->game.plies[ply].move;
        buffer_format(&moves, "%s%s", ply > kept ? ", " : ": ",
                      word_notation(&before, move, client->settings.speech).text);
    }
    client_say(client, LINE_GAME, "played again%s", buffer_text(&moves));
    buffer_free(&moves);
}

static void say_presence(Client *client, Seat seat)
{
    const Sitting *sitting = &client->sitting;
    const GameStatus *status = &sitting->status;
    const char *name = word_seat(sitting, seat);
    if (sitting_is_me(sitting, seat) || game_is_over(&sitting->game) || client->reconnecting)
        return;
    if (status->seats[seat].present) {
        if (sitting->game.played > 0)
            client_say(client, LINE_NOTICE, "%s is back", name);
    } else if (status->claim_ms && sitting->role == ROLE_PLAYER) {
        client_say(client, LINE_STATE, "%s has left; you can claim the game in %u s", name,
                   (status->claim_ms + 500) / 1000);
    } else {
        client_say(client, LINE_NOTICE, "%s has left; the game is kept", name);
    }
}

static void say_cause(Client *client, const GameChanged *change, uint32_t played_before)
{
    const Sitting *sitting = &client->sitting;
    const char *who = word_seat(sitting, change->seat);
    switch (change->cause) {
    case CAUSE_MOVE:
        for (uint32_t ply = change->kept; ply < sitting->game.played; ply++)
            say_move(client, ply);
        break;
    case CAUSE_UNDO:
        client_say(client, LINE_GAME, "taken back%s; %s",
                   played_before == change->kept ? ": the game is open again" : "",
                   whose_turn(sitting));
        break;
    case CAUSE_REDO:
        say_redo(client, change->kept);
        break;
    case CAUSE_OFFER:
        say_offer(client, change->seat, change->offer);
        break;
    case CAUSE_DECLINE:
        client_say(client, LINE_GAME, "%s %s the %s", who,
                   sitting_is_me(sitting, change->seat) ? "decline" : "declines",
                   word_offer(change->offer));
        break;
    case CAUSE_PRESENCE:
        say_presence(client, change->seat);
        break;
    case CAUSE_CLAIMABLE:
        if (sitting->role == ROLE_PLAYER)
            client_say(client, LINE_STATE, "%s has not come back: you can claim the game", who);
        break;
    case CAUSE_PREMOVE:
        if (sitting->status.premove[0])
            client_say(client, LINE_STATE, "premove: %s", sitting->status.premove);
        else
            client_say(client, LINE_GAME, "premove cancelled");
        break;
    case CAUSE_PREMOVE_DROPPED:
        client_say(client, LINE_GAME, "premove dropped: it is not legal now");
        break;
    case CAUSE_STALL:
        say_stall(client);
        break;
    default:
        break;
    }
}

void events_game_changed(Client *client, const GameChanged *change)
{
    Sitting *sitting = &client->sitting;
    if (!sitting->open || sitting->study || sitting->summary.id != change->game)
        return;
    bool was_over = game_is_over(&sitting->game);
    uint32_t played_before = sitting->game.played;
    Opening opening_before = sitting->status.opening;
    if (!sitting_change(sitting, change, now_ms())) {
        give_up(client);
        return;
    }
    client->lost = sitting_lost(sitting);
    say_cause(client, change, played_before);
    const Opening *opening = &sitting->status.opening;
    if (!client->live_lobby && change->cause == CAUSE_MOVE &&
        strcmp(opening->name, opening_before.name) != 0)
        client_say(client, LINE_STATE, "%s", word_opening(opening).text);
    if (sitting->game.played != played_before || change->cause == CAUSE_UNDO)
        client_tell(client, NEWS_POSITION);
    if (game_is_over(&sitting->game) && !was_over)
        end_game(client);
}

void events_hint(Client *client, const Hint *hint)
{
    Sitting *sitting = &client->sitting;
    if (!sitting->hinting || hint->game != sitting->summary.id || hint->ply != sitting->game.played)
        return;
    sitting->hinting = false;
    if (!move_is_legal(&sitting->game.position, hint->move)) {
        client_refuse(client, REFUSAL_ENGINE_FAILED, "no hint could be found");
        return;
    }
    sitting->hint = hint->move;
    client_say(client, LINE_GAME, "hint: %s",
               word_notation(&sitting->game.position, hint->move, client->settings.speech).text);
}
