/* Ratings and records. */
#include "base/array.h"
#include "base/text.h"
#include "session/commands/printer.h"
#include "session/model/wording.h"

static void print_top(Client *client)
{
    const Listing *listing = &client->printer.rows;
    unsigned place = 0;
    for (size_t i = 0; i < listing->count; i++) {
        const PlayerSummary *player = &listing->rows[i].player;
        if (i == 0 || listing->rows[i - 1].player.speed != player->speed) {
            client_say(client, LINE_ANSWER, "%s:", speed_name(player->speed));
            place = 0;
        }
        char rating[RATING_TEXT_SIZE];
        shown_rating_write(player->rating, rating);
        client_say(client, LINE_ANSWER, "%3u. %-20s %-5s %u game%s", ++place, player->name, rating,
                   player->games, text_plural(player->games));
    }
}

static void run_top(Client *client, const Arguments *arguments)
{
    (void)arguments;
    printer_start(
        client, (Printer){.list.kind = LIST_TOP,
                          .end = print_top,
                          .empty = "nobody has played a rated game yet: seek --rated starts one"});
}

const Command command_top = {
    .name = "top",
    .help = "list the best rated players at each speed",
    .run = run_top,
};

/* A character for each game, which stands higher for a higher rating. */
static void print_graph(Client *client, Speed speed)
{
    static const char heights[] = "_.-=*^";
    const Listing *listing = &client->printer.rows;
    unsigned values[RATING_POINTS_MAX], count = 0, low = UINT16_MAX, high = 0;
    for (size_t i = 0; i < listing->count && count < RATING_POINTS_MAX; i++) {
        RatingPoint point = listing->rows[i].point;
        if (point.speed != speed)
            continue;
        values[count++] = point.rating;
        low = LESSER(low, point.rating);
        high = GREATER(high, point.rating);
    }
    char graph[RATING_POINTS_MAX + 1] = "";
    for (unsigned i = 0; i < count && !client->settings.speech; i++)
        graph[i] = heights[(values[i] - low) * (sizeof heights - 1) / (high - low + 1)];
    if (count > 1)
        client_say(client, LINE_ANSWER, "  %s%slately from %u to %u", graph, graph[0] ? "  " : "",
                   low, high);
}

static void print_profile(Client *client)
{
    const Profile *profile = &client->printer.rows.profile;
    client_say(client, LINE_ANSWER, "%s: %s, here since %s", profile->name,
               word_activity(profile->activity), word_date(profile->joined).text);
    client_say(client, LINE_ANSWER, "record: %u won, %u drawn, %u lost", profile->wins,
               profile->draws, profile->losses);
    for (Speed speed = 0; speed < SPEED_COUNT; speed++) {
        const SpeedRecord *record = &profile->speeds[speed];
        char rating[RATING_TEXT_SIZE];
        shown_rating_write(record->rating, rating);
        if (!rating[0])
            continue;
        client_say(client, LINE_ANSWER, "%s: %s, %u game%s", speed_name(speed), rating,
                   record->games, text_plural(record->games));
        print_graph(client, speed);
    }
}

static void run_profile(Client *client, const Arguments *arguments)
{
    Printer printer = {.list.kind = LIST_PROFILE, .end = print_profile};
    if (arguments->count && !text_copy(printer.list.name, NAME_SIZE, arguments->operands[0]))
        client_refuse_plainly(client, REFUSAL_NO_SUCH_PLAYER);
    else
        printer_start(client, printer);
}

const Command command_profile = {
    .name = "profile",
    .usage = "[NAME]",
    .help = "show a player's record and ratings",
    .most = 1,
    .run = run_profile,
};
