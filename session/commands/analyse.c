/* The ways to an analysis board. */
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "base/text.h"
#include "chess/notation/setup.h"
#include "chess/pgn/lexer.h"
#include "session/commands/verbs.h"
#include "session/model/analysis/analysis_events.h"
#include "session/model/analysis/review.h"
#include "session/model/analysis/scratch.h"

static bool check_analyse(const Arguments *arguments, Problem *problem)
{
    const GameOptions *given = &arguments->game;
    if (given->level.kind != LEVEL_UNSET || time_control_is_timed(given->time) || given->rated)
        return refuse(problem, REFUSAL_BAD_USAGE, "analyse takes only --fen and --chess960");
    return arguments->count == 0 || !given->fen[0] ||
           refuse(problem, REFUSAL_BAD_USAGE, "give a game or --fen, not both; quote the FEN");
}

static void run_analyse(Client *client, const Arguments *arguments)
{
    const OpenGame *open_game = &client->open_game;
    bool bare = arguments->count == 0 && !arguments->game.fen[0];
    char text[LINE_MAX_BYTES + 1];
    arguments_join(arguments, 0, text, sizeof text);
    GameId game;
    Position start;
    if (text_to_number(text, 1, INT64_MAX, &game))
        review_open_board(client, game);
    else if (strcasecmp(text, "last") == 0)
        scratch_open_unsaved(client);
    else if (arguments->count > 0)
        pasted_read(client, text, scratch_open_played);
    else if (bare && analysis_of(open_game))
        scratch_open_copy(client);
    else if (bare && open_game->open && !open_game->study)
        review_open_board(client, open_game->summary.id);
    else if (verbs_read_start(client, arguments, &start))
        scratch_open(client, &start);
}

#define ANALYSE                                                                                 \
    .usage = "[ID] [--fen FEN]",                                                                \
    .details =                                                                                  \
        "With an ID, a finished game; with none, the game or the board that is open.\n"         \
        "A FEN or some moves can follow instead: analyse 1. e4 c5. See also paste and setup.\n" \
        "analyse last brings back a board that you left unsaved.\n",                            \
    .most = WORDS_MAX, .options = FOR_BOT, .stays = true, .check = check_analyse,               \
    .run = run_analyse

const Command command_analyse = {.name = "analyse", .help = "open an analysis board", ANALYSE};
const Command command_analyze = {.name = "analyze", ANALYSE};

static void run_setup(Client *client, const Arguments *arguments)
{
    Setup setup;
    Position start;
    Problem problem;
    if (setup_read(&setup, arguments->operands, arguments->count, &problem) &&
        setup_finish(&setup, &start, &problem))
        scratch_open(client, &start);
    else
        client_report(client, &problem);
}

const Command command_setup = {
    .name = "setup",
    .usage = "PIECES",
    .help = "analyse a position that you name piece by piece",
    .details = "As in: setup white Kg1 Ra1 g2 black Kg8 h7 turn black\n",
    .least = 1,
    .most = WORDS_MAX,
    .stays = true,
    .run = run_setup,
};

typedef struct {
    Buffer text;
    size_t line_start;
    bool in_comment;
} Paste;

static void release_paste(void *state)
{
    buffer_free(&((Paste *)state)->text);
    free(state);
}

/* A game ends with its result, and a FEN with its line. */
static bool line_ends_paste(Paste *paste)
{
    const char *line = buffer_text(&paste->text) + paste->line_start;
    size_t length = strlen(line);
    while (length > 0 && strchr(" \r\n", line[length - 1]))
        length--;
    if (length == 1 && line[0] == '.') {
        buffer_truncate(&paste->text, paste->line_start);
        return true;
    }
    const char *space = memrchr(line, ' ', length), *last = space ? space + 1 : line;
    char word[TOKEN_WORD_SIZE];
    text_format(word, sizeof word, "%.*s", (int)(line + length - last), last);
    bool is_fen = paste->line_start == 0 && pasted_is_fen(line);
    paste->line_start = buffer_length(&paste->text);
    return is_fen || (!paste->in_comment && lexer_read_result(word, &(Result){0}));
}

static size_t take_paste(Client *client, Bytes input, bool ended)
{
    Paste *paste = client->reader.state;
    size_t taken = 0;
    bool whole = false;
    while (taken < input.length && !whole) {
        char byte = input.data[taken++];
        paste->in_comment = byte == '{' || (paste->in_comment && byte != '}');
        buffer_add(&paste->text, byte ? &byte : " ", 1);
        whole = byte == '\n' && line_ends_paste(paste);
    }
    if (!whole && !ended)
        return taken;
    if (paste->text.overflowed)
        client_refuse_plainly(client, REFUSAL_TOO_LONG);
    else
        pasted_read(client, buffer_text(&paste->text),
                    open_study_is_writable(client) ? open_study_add_pasted : scratch_open_pasted);
    client_stop_reading(client);
    return taken;
}

static void run_paste(Client *client, const Arguments *arguments)
{
    (void)arguments;
    if (!client->has_input) {
        client_refuse(client, REFUSAL_NOT_ALLOWED, "open a board with analyse, and paste onto it");
        return;
    }
    Paste *paste = memory_new(1, sizeof *paste);
    paste->text = buffer_make(PASTED_BYTES_MAX);
    client->reader = (Reader){take_paste, release_paste, paste};
    emit_pasting(client, TOPIC_ANSWER, NULL);
}

const Command command_paste = {
    .name = "paste",
    .help = "analyse the PGN or FEN on the lines that follow",
    .details = "In a study that you may write in, it becomes a new chapter.\n",
    .stays = true,
    .run = run_paste,
};
