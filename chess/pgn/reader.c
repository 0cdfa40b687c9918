#include "chess/pgn/reader.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/random.h"
#include "base/text.h"
#include "chess/notation/move_read.h"
#include "chess/pgn/header.h"
#include "chess/pgn/lexer.h"

typedef enum { BETWEEN_GAMES, IN_TAGS, IN_MOVES } Stage;

/* How far the present game has got. */
typedef struct {
    Stage stage;
    bool numbered;           /* a move number has been read */
    uint64_t depth;          /* of variations */
    uint32_t variation_line; /* where the outermost one opened */
    uint32_t null_move_line; /* 0 until there is one */
    Result result;
} Progress;

struct PgnReader {
    Lexer lexer;
    Token token;
    bool token_waits; /* it ended the last game, and belongs to what follows */
    bool finished;
    uint32_t games;
    Progress progress;
    Header header;
    PgnGame read;
};

PgnReader *pgn_reader_new(void)
{
    return memory_new(1, sizeof(PgnReader));
}

void pgn_reader_free(PgnReader *reader)
{
    if (reader != NULL)
        game_free(&reader->read.game);
    free(reader);
}

static bool has_failed(const PgnReader *reader)
{
    return reader->read.problem.code != REFUSAL_NONE;
}

/* Only a game's first fault is reported: the others may follow from it. */
static void fail(PgnReader *reader, uint32_t line, const char *cause)
{
    PgnGame *read = &reader->read;
    if (has_failed(reader))
        return;
    read->line = line;
    refuse(&read->problem, REFUSAL_BAD_PGN, "game %" PRIu32 ", line %" PRIu32 ": %s", read->number,
           line, cause);
    text_clean(read->problem.reason, sizeof read->problem.reason, read->problem.reason);
}

static void begin_game(PgnReader *reader)
{
    PgnGame *read = &reader->read;
    game_free(&read->game);
    read->number = reader->games + 1;
    read->line = reader->token.line;
    read->problem = (Problem){REFUSAL_NONE, ""};
    header_clear(&reader->header);
    reader->progress = (Progress){.stage = IN_TAGS};
}

static void begin_moves(PgnReader *reader)
{
    if (reader->progress.stage == BETWEEN_GAMES)
        begin_game(reader);
    if (reader->progress.stage == IN_MOVES)
        return;
    reader->progress.stage = IN_MOVES;
    Position start;
    Problem problem;
    uint32_t line;
    if (!header_start(&reader->header, &start, &problem, &line)) {
        fail(reader, line, problem.reason);
        position_start(&start);
    }
    game_init(&reader->read.game, &start, SEAT_P1);
}

/* Returns false if what was read turns out to be no game. */
static bool end_game(PgnReader *reader)
{
    PgnGame *read = &reader->read;
    if (reader->progress.stage == BETWEEN_GAMES)
        return false;
    begin_moves(reader);
    reader->progress.stage = BETWEEN_GAMES;
    if (!reader->header.about_chess && read->game.played == 0 && !has_failed(reader))
        return false;
    if (reader->progress.depth > 0)
        fail(reader, reader->progress.variation_line, "a variation opens with ( and never closes");
    read->game.outcome = header_outcome(&reader->header, &read->game, reader->progress.result);
    header_write_tags(&reader->header, read->tags);
    reader->games++;
    return true;
}

static bool end_game_before_token(PgnReader *reader)
{
    reader->token_waits = true;
    return end_game(reader);
}

/* With no tags to vouch for it, a line that goes wrong this early is a title or other prose. */
static bool is_prose(const PgnReader *reader, bool like_a_move)
{
    if (reader->header.about_chess)
        return false;
    return reader->read.game.played <= 1 && !(reader->progress.numbered && like_a_move);
}

static void drop_prose(PgnReader *reader)
{
    reader->progress.stage = BETWEEN_GAMES;
    lexer_skip_line(&reader->lexer);
}

/* A typist's "Bxc4" may mean the pawn when no bishop can go there; in a file it is an error. */
static bool read_move(const Position *position, const char *word, Move *move, Problem *problem)
{
    if (!move_read(position, word, move, problem))
        return false;
    bool names_bishop = word[0] == 'B' && islower((unsigned char)word[1]);
    if (names_bishop && piece_type(position_piece(position, move_from(*move))) != BISHOP)
        return refuse(problem, REFUSAL_ILLEGAL_MOVE, "no bishop can go there");
    return true;
}

static void fail_move(PgnReader *reader, const Problem *problem, bool like_a_move)
{
    const Position *position = &reader->read.game.position;
    const char *word = reader->token.word;
    char cause[REASON_SIZE];
    if (like_a_move)
        text_format(cause, sizeof cause, "%d%s %s is %s: %s", position->fullmove,
                    position->turn == WHITE ? "." : "...", word,
                    problem->code == REFUSAL_AMBIGUOUS_MOVE ? "ambiguous" : "illegal",
                    problem->reason);
    else
        text_format(cause, sizeof cause, "\"%s\" is not a move", word);
    fail(reader, reader->token.line, cause);
}

static void take_word(PgnReader *reader)
{
    const char *word = reader->token.word;
    Game *game = &reader->read.game;
    begin_moves(reader);
    if (reader->progress.depth > 0 || has_failed(reader))
        return;

    /* Databases put a null move last to show whose turn it was. There it can just be dropped. */
    if (game->played > 0 && (strcmp(word, "--") == 0 || strcmp(word, "Z0") == 0)) {
        reader->progress.null_move_line = reader->token.line;
        return;
    }
    Move move;
    Problem problem;
    if (reader->progress.null_move_line != 0) {
        fail(reader, reader->progress.null_move_line, "a player passes, which is not a legal move");
    } else if (read_move(&game->position, word, &move, &problem)) {
        if (!game_append(game, move, 0))
            fail(reader, reader->token.line, "it is longer than the laws of chess allow");
    } else if (is_prose(reader, move_looks_like(word))) {
        drop_prose(reader);
    } else {
        fail_move(reader, &problem, move_looks_like(word));
    }
}

static bool take_tag(PgnReader *reader)
{
    const Token *token = &reader->token;
    Stage stage = reader->progress.stage;
    if (stage == IN_MOVES ||
        (stage == IN_TAGS &&
         header_is_followed_by(&reader->header, &token->tag, token->after_blank_line)))
        return end_game_before_token(reader);
    if (stage == BETWEEN_GAMES)
        begin_game(reader);
    header_add(&reader->header, &token->tag, token->line);
    return false;
}

/* Games with neither tags nor results are told apart by their numbers starting again. */
static bool numbers_start_again(const PgnReader *reader)
{
    return reader->token.kind == TOKEN_FIRST_NUMBER && reader->progress.stage == IN_MOVES &&
           reader->progress.depth == 0 && (reader->read.game.played >= 2 || has_failed(reader)) &&
           (reader->token.after_blank_line || !reader->header.about_chess);
}

static bool take_number(PgnReader *reader)
{
    if (numbers_start_again(reader))
        return end_game_before_token(reader);
    begin_moves(reader);
    reader->progress.numbered = true;
    return false;
}

static void take_parenthesis(PgnReader *reader)
{
    Progress *progress = &reader->progress;
    begin_moves(reader);
    if (!reader->header.about_chess && reader->read.game.played == 0 && !has_failed(reader)) {
        drop_prose(reader);
    } else if (reader->token.kind == TOKEN_OPEN) {
        if (progress->depth++ == 0)
            progress->variation_line = reader->token.line;
    } else if (progress->depth > 0) {
        progress->depth--;
    } else {
        fail(reader, reader->token.line, "a ) closes no variation");
    }
}

static void take_clock(PgnReader *reader)
{
    Game *game = &reader->read.game;
    if (reader->progress.stage == IN_MOVES && reader->progress.depth == 0 && game->played > 0)
        game->plies[game->played - 1].clock_ms = reader->token.clock_ms;
}

static bool take_result(PgnReader *reader)
{
    if (reader->progress.stage != BETWEEN_GAMES && reader->progress.depth > 0)
        return false;
    reader->progress.result = reader->token.result;
    return end_game(reader);
}

static bool take_unclosed_comment(PgnReader *reader)
{
    /* Before any game it is prose. After one, it may have swallowed others, so it is reported. */
    if (reader->progress.stage == BETWEEN_GAMES && reader->games == 0)
        return false;
    begin_moves(reader);
    fail(reader, reader->token.line, "a comment opens with { and never closes");
    return end_game(reader);
}

static bool take_end(PgnReader *reader)
{
    if (reader->progress.stage != BETWEEN_GAMES)
        return end_game_before_token(reader);
    reader->finished = true;
    if (reader->games > 0)
        return false;
    PgnGame *read = &reader->read;
    game_free(&read->game);
    *read = (PgnGame){.line = 1};
    const char *foreign = reader->lexer.window.foreign;
    if (foreign != NULL)
        refuse(&read->problem, REFUSAL_BAD_PGN, "that is not PGN but %s", foreign);
    else
        refuse(&read->problem, REFUSAL_BAD_PGN, "that is not PGN: %s",
               reader->lexer.saw_text ? "it has no tags and no moves" : "it is empty");
    return true;
}

/* Returns true if the token completes something to hand out. */
static bool take_token(PgnReader *reader)
{
    switch (reader->token.kind) {
    case TOKEN_TAG:
        return take_tag(reader);
    case TOKEN_NUMBER:
    case TOKEN_FIRST_NUMBER:
        return take_number(reader);
    case TOKEN_WORD:
        take_word(reader);
        break;
    case TOKEN_OPEN:
    case TOKEN_CLOSE:
        take_parenthesis(reader);
        break;
    case TOKEN_CLOCK:
        take_clock(reader);
        break;
    case TOKEN_RESULT:
        return take_result(reader);
    case TOKEN_UNCLOSED_COMMENT:
        return take_unclosed_comment(reader);
    case TOKEN_END:
        return take_end(reader);
    }
    return false;
}

const PgnGame *pgn_read(PgnReader *reader, Buffer *input, bool ended)
{
    while (!reader->finished &&
           (reader->token_waits || lexer_next(&reader->lexer, input, ended, &reader->token))) {
        reader->token_waits = false;
        if (take_token(reader))
            return &reader->read;
    }
    return NULL;
}

uint64_t pgn_fingerprint(const Game *game, const char *tags)
{
    /* The board rather than its key: fingerprints are stored, and keys may change. */
    uint64_t hash = (uint64_t)game->outcome.result << 1 | game->start.turn;
    hash = hash_bytes(hash, game->start.board, sizeof game->start.board);
    for (int i = 0; i < PGN_ROSTER_COUNT; i++) {
        char value[PGN_VALUE_SIZE];
        pgn_tags_get(tags, pgn_roster[i].name, value, sizeof value);
        hash = hash_bytes(hash, value, strlen(value) + 1);
    }
    for (uint32_t ply = 0; ply < game->played; ply++) {
        Move move = game->plies[ply].move;
        const uint8_t bytes[] = {(uint8_t)move, (uint8_t)(move >> 8)};
        hash = hash_bytes(hash, bytes, sizeof bytes);
    }
    return hash;
}
