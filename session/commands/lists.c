/* Who is here, and what is being played. */
#include "base/text.h"
#include "session/commands/printer.h"
#include "session/model/wording.h"

static void print_online(Client *client, const Message *message)
{
    const PlayerSummary *player = &message->player_row;
    char rating[RATING_TEXT_SIZE], more[WORDING_SIZE] = "";
    shown_rating_write(player->rating, rating);
    if (player->game)
        text_append(more, sizeof more, " game %llu", (unsigned long long)player->game);
    if (rating[0])
        text_append(more, sizeof more, ", %s %s", speed_name(player->speed), rating);
    client_say(client, LINE_ANSWER, "%s: %s%s", player->name, word_activity(player->activity),
               more);
}

static void run_who(Client *client, const Arguments *arguments)
{
    (void)arguments;
    printer_start(client, (Printer){.list.kind = LIST_WHO, .row = print_online});
}

const Command command_who = {
    .name = "who",
    .help = "list the players who are online",
    .run = run_who,
};

static void print_game(Client *client, const Message *message)
{
    client_say(client, LINE_ANSWER, "%s", word_game(&message->game_row, true).text);
}

static void run_games(Client *client, const Arguments *arguments)
{
    (void)arguments;
    printer_start(client, (Printer){.list.kind = LIST_GAMES,
                                    .row = print_game,
                                    .empty = "no games yet: play starts one"});
}

const Command command_games = {
    .name = "games",
    .help = "list your games, the newest first",
    .run = run_games,
};

static void run_live(Client *client, const Arguments *arguments)
{
    (void)arguments;
    printer_start(client, (Printer){.list.kind = LIST_LIVE,
                                    .row = print_game,
                                    .empty = "nobody is playing just now"});
}

const Command command_live = {
    .name = "live",
    .help = "list the games that you can watch",
    .run = run_live,
};

static void print_seek(Client *client, const Message *message)
{
    const Proposal *seek = &message->seek_row;
    char rating[RATING_TEXT_SIZE];
    shown_rating_write(seek->rating, rating);
    client_say(client, LINE_ANSWER, "%s%s%s seeks %s", seek->from, rating[0] ? " " : "", rating,
               word_proposal(seek, client_proposed(client, seek)).text);
}

static void run_seeks(Client *client, const Arguments *arguments)
{
    (void)arguments;
    printer_start(client, (Printer){.list.kind = LIST_SEEKS,
                                    .row = print_seek,
                                    .empty = "nobody is seeking a game: seek starts one"});
}

const Command command_seeks = {
    .name = "seeks",
    .help = "list the open seeks; seek the same to play one",
    .run = run_seeks,
};
