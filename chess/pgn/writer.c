#include "chess/pgn/writer.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/text.h"
#include "chess/notation/fen.h"
#include "chess/notation/san.h"
#include "chess/rules/moves.h"

enum { COLUMNS_MAX = 79, WORD_SIZE = 64 };

typedef struct {
    Buffer *out;
    size_t column;
    bool needs_number; /* Black's move is numbered unless it comes straight after White's */
} Movetext;

static void write_tag(Buffer *out, const char *name, const char *value)
{
    char text[PGN_TAG_TEXT_SIZE];
    pgn_tag_write(name, value, text);
    buffer_format(out, "%s\n", text);
}

static void write_roster(const Game *game, const char *tags, Buffer *out)
{
    for (int i = 0; i < PGN_ROSTER_COUNT; i++) {
        char value[PGN_VALUE_SIZE];
        pgn_tags_get(tags, pgn_roster[i].name, value, sizeof value);
        write_tag(out, pgn_roster[i].name, value[0] != '\0' ? value : pgn_roster[i].unknown);
    }
    write_tag(out, "Result", result_text(game->outcome.result));
}

static void write_start(const Position *start, Buffer *out)
{
    char fen[FEN_SIZE];
    fen_write(start, fen);
    if (start->chess960)
        write_tag(out, "Variant", "Chess960");
    if (start->chess960 || strcmp(fen, FEN_START) != 0) {
        write_tag(out, "SetUp", "1");
        write_tag(out, "FEN", fen);
    }
}

/* Finds the tag whose name comes first after `after`: export format sorts them. */
static bool find_following_tag(const char *tags, const char *after, PgnTag *following)
{
    bool found = false;
    for (PgnTag tag; pgn_tags_next(&tags, &tag);) {
        if (strcmp(tag.name, after) > 0 && (!found || strcmp(tag.name, following->name) < 0)) {
            *following = tag;
            found = true;
        }
    }
    return found;
}

static void write_other_tags(const Game *game, const char *tags, Buffer *out)
{
    char all[PGN_TAGS_SIZE];
    char name[PGN_NAME_SIZE];
    text_copy(all, sizeof all, tags);
    if (!pgn_tags_get(all, "Termination", name, sizeof name)) {
        if (game->outcome.ending == ENDING_TIME)
            pgn_tags_set(all, "Termination", "time forfeit");
        if (game->outcome.ending == ENDING_ABANDONMENT || game->outcome.ending == ENDING_ABORTED)
            pgn_tags_set(all, "Termination", "abandoned");
    }
    name[0] = '\0';
    for (PgnTag tag; find_following_tag(all, name, &tag); text_copy(name, sizeof name, tag.name)) {
        if (pgn_roster_find(tag.name) < 0 && !pgn_tag_is_derived(tag.name))
            write_tag(out, tag.name, tag.value);
    }
}

/* A word may hold spaces; it is never split between lines. */
static void write_word(Movetext *text, const char *word)
{
    size_t length = strlen(word);
    if (text->column > 0) {
        bool fits = text->column + 1 + length <= COLUMNS_MAX;
        buffer_add_text(text->out, fits ? " " : "\n");
        text->column = fits ? text->column + 1 : 0;
    }
    buffer_add(text->out, word, length);
    text->column += length;
}

static void write_move(Movetext *text, const Position *position, Move move, const char *before,
                       const char *after)
{
    char san[SAN_SIZE];
    char word[WORD_SIZE];
    san_write(position, move, san);
    if (position->turn == WHITE || text->needs_number)
        text_format(word, sizeof word, "%s%d%s %s%s", before, position->fullmove,
                    position->turn == WHITE ? "." : "...", san, after);
    else
        text_format(word, sizeof word, "%s%s%s", before, san, after);
    write_word(text, word);
    text->needs_number = false;
}

static void write_comment(Movetext *text, const PgnNote *note, uint32_t clock_ms)
{
    if (!note->evaluated && clock_ms == 0)
        return;
    char word[WORD_SIZE] = "{";
    if (note->evaluated && note->mate_in != 0)
        text_append(word, sizeof word, " [%%eval #%d]", note->mate_in);
    else if (note->evaluated)
        text_append(word, sizeof word, " [%%eval %s%d.%02d]", note->centipawns < 0 ? "-" : "",
                    abs(note->centipawns / 100), abs(note->centipawns % 100));
    if (clock_ms > 0) {
        uint32_t seconds = clock_ms / 1000;
        text_append(word, sizeof word, " [%%clk %" PRIu32 ":%02" PRIu32 ":%02" PRIu32 "]",
                    seconds / 3600, seconds / 60 % 60, seconds % 60);
    }
    text_append(word, sizeof word, " }");
    write_word(text, word);
    text->needs_number = true;
}

static void write_variation(Movetext *text, const Position *from, const Move line[PGN_LINE_MAX])
{
    Position position = *from;
    bool more = line[0] != MOVE_NONE && move_is_legal(&position, line[0]);
    for (int i = 0; more; i++) {
        Position next = position;
        position_play(&next, line[i]);
        more = i + 1 < PGN_LINE_MAX && move_is_legal(&next, line[i + 1]);
        text->needs_number = i == 0;
        write_move(text, &position, line[i], i == 0 ? "(" : "", more ? "" : ")");
        text->needs_number = true;
        position = next;
    }
}

static void write_movetext(const Game *game, const PgnNote *notes, Buffer *out)
{
    static const PgnNote no_note;
    Movetext text = {.out = out, .needs_number = true};
    Position position = game->start;
    for (uint32_t ply = 0; ply < game->played; ply++) {
        const PgnNote *note = notes != NULL ? &notes[ply] : &no_note;
        char mark[WORD_SIZE] = "";
        if (note->mark != PGN_MARK_NONE)
            text_format(mark, sizeof mark, " $%d", (int)note->mark);
        write_move(&text, &position, game->plies[ply].move, "", mark);
        write_comment(&text, note, game->plies[ply].clock_ms);
        write_variation(&text, &position, note->better);
        position_play(&position, game->plies[ply].move);
    }
    write_word(&text, result_text(game->outcome.result));
}

bool pgn_write(const Game *game, const char *tags, const PgnNote *notes, Buffer *out)
{
    Buffer text = buffer_make(PGN_GAME_SIZE_MAX);
    write_roster(game, tags, &text);
    write_start(&game->start, &text);
    write_other_tags(game, tags, &text);
    buffer_add_text(&text, "\n");
    write_movetext(game, notes, &text);
    buffer_add_text(&text, "\n\n");
    bool written = !text.overflowed && buffer_add(out, buffer_text(&text), buffer_length(&text));
    buffer_free(&text);
    return written;
}
