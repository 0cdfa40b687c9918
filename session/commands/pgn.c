/* Exporting games. */
#include "base/text.h"
#include "chess/club/plies.h"
#include "chess/pgn/writer.h"
#include "session/commands/printer.h"

static void add_player(char tags[PGN_TAGS_SIZE], const GameSummary *summary, Colour colour)
{
    static const char *const names[COLOUR_COUNT][3] = {{"White", "WhiteElo", "WhiteRatingDiff"},
                                                       {"Black", "BlackElo", "BlackRatingDiff"}};
    const Seated *seated =
        &summary->seats[colour == WHITE ? summary->white : seat_other(summary->white)];
    pgn_tags_set(tags, names[colour][0], seated->label);
    if (!summary->rated)
        return;
    char number[16];
    text_format(number, sizeof number, "%u", seated->rating.value);
    pgn_tags_set(tags, names[colour][1], number);
    text_format(number, sizeof number, "%+d", seated->rating_change);
    if (summary->outcome.result != RESULT_NONE)
        pgn_tags_set(tags, names[colour][2], number);
}

static void write_tags(const GameSummary *summary, char tags[PGN_TAGS_SIZE])
{
    char value[PGN_VALUE_SIZE];
    bool timed = time_control_is_timed(summary->time);
    text_format(value, sizeof value, "%s%s%s game", summary->rated ? "Rated" : "Casual",
                timed ? " " : "", timed ? speed_name(time_control_speed(summary->time)) : "");
    pgn_tags_set(tags, "Event", value);
    pgn_tags_set(tags, "Site", "Rookery");
    pgn_tags_set_date(tags, summary->created);
    pgn_tags_set(tags, "Round", "-");
    add_player(tags, summary, WHITE);
    add_player(tags, summary, BLACK);
    text_format(value, sizeof value, "%llu", (unsigned long long)summary->id);
    pgn_tags_set(tags, "GameId", value);
    pgn_tags_set_time_control(tags, summary->time);
    if (summary->kind == GAME_BOT) {
        level_write(summary->level, value);
        pgn_tags_set(tags, "BotLevel", value);
    }
}

static void print_record(Client *client, const Message *message)
{
    const Record *record = &message->record;
    Game game;
    if (!plies_replay(&game, &record->summary, record->plies.data, record->plies.length)) {
        client_refuse(client, REFUSAL_STORE_FAILED, "game %llu cannot be read",
                      (unsigned long long)record->summary.id);
        return;
    }
    char tags[PGN_TAGS_SIZE] = "";
    if (record->summary.kind == GAME_IMPORTED)
        text_format(tags, sizeof tags, "%.*s", (int)record->tags.length, record->tags.data);
    else
        write_tags(&record->summary, tags);

    Buffer text = buffer_make(PGN_GAME_SIZE_MAX);
    pgn_write(&game, tags, NULL, &text);
    client_say_lines(client, LINE_DATA, buffer_text(&text));
    buffer_free(&text);
    game_free(&game);
}

static void run_pgn(Client *client, const Arguments *arguments)
{
    Printer printer = {.list.kind = LIST_RECORDS, .row = print_record};
    if (arguments->count &&
        !text_to_number(arguments->operands[0], 1, INT64_MAX, &printer.list.game))
        client_refuse(client, REFUSAL_NO_SUCH_GAME,
                      "a game is named by its number: games lists them");
    else
        printer_start(client, printer);
}

const Command command_pgn = {
    .name = "pgn",
    .usage = "[ID]",
    .help = "print a game as PGN; with no ID, all of yours",
    .most = 1,
    .run = run_pgn,
};
