#include "chess/pgn/header.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "base/array.h"
#include "base/text.h"
#include "chess/notation/fen.h"
#include "chess/pgn/lexer.h"

/* In lower case, with only the letters and digits. */
static const struct {
    const char *name;
    bool chess960;
} variants[] = {
    {"", false},
    {"standard", false},
    {"normal", false},
    {"chess", false},
    {"classical", false},
    {"fromposition", false},
    {"chess960", true},
    {"960", true},
    {"frc", true},
    {"fischerandom", true},
    {"fischerrandom", true},
    {"fischerrandomchess", true},
    {"freestyle", true},
};

void header_clear(Header *header)
{
    memset(header, 0, sizeof *header);
}

static const PlacedValue *find_slot(const Header *header, const char *name)
{
    int place = pgn_roster_find(name);
    if (place >= 0)
        return &header->roster[place];
    if (strcasecmp(name, "FEN") == 0)
        return &header->fen;
    if (strcasecmp(name, "Variant") == 0)
        return &header->variant;
    return strcasecmp(name, "Result") == 0 ? &header->result : NULL;
}

static void copy_trimmed(char out[PGN_VALUE_SIZE], const char *text)
{
    char clean[PGN_VALUE_SIZE];
    text_clean(clean, sizeof clean, text);
    text_copy(out, PGN_VALUE_SIZE, clean + strspn(clean, " "));
    for (size_t length = strlen(out); length > 0 && out[length - 1] == ' '; length--)
        out[length - 1] = '\0';
}

void header_add(Header *header, const PgnTag *tag, uint32_t line)
{
    if (header->first_name[0] == '\0')
        text_copy(header->first_name, sizeof header->first_name, tag->name);
    PlacedValue *slot = (PlacedValue *)find_slot(header, tag->name);
    if (slot != NULL) {
        copy_trimmed(slot->value, tag->value);
        slot->line = line;
        header->about_chess = true;
    } else if (!pgn_tag_is_derived(tag->name)) {
        pgn_tags_set(header->others, tag->name, tag->value);
    }
}

bool header_is_followed_by(const Header *header, const PgnTag *tag, bool after_blank_line)
{
    const PlacedValue *slot = find_slot(header, tag->name);
    if (slot == NULL || slot->line == 0)
        return false;
    return after_blank_line ||
           (header->result.line != 0 && strcasecmp(tag->name, header->first_name) == 0);
}

static bool read_variant(const char *text, bool *chess960)
{
    char name[PGN_VALUE_SIZE];
    size_t length = 0;
    for (; *text != '\0'; text++) {
        if (isalnum((unsigned char)*text) || (unsigned char)*text >= 0x80)
            name[length++] = (char)tolower((unsigned char)*text);
    }
    name[length] = '\0';
    for (size_t i = 0; i < COUNT_OF(variants); i++) {
        if (strcmp(name, variants[i].name) == 0) {
            *chess960 = variants[i].chess960;
            return true;
        }
    }
    return false;
}

bool header_start(const Header *header, Position *start, Problem *problem, uint32_t *line)
{
    bool chess960;
    *line = header->variant.line;
    if (!read_variant(header->variant.value, &chess960))
        return refuse(problem, REFUSAL_BAD_PGN, "the variant \"%s\" is not played here",
                      header->variant.value);
    if (header->fen.value[0] == '\0') {
        position_start(start);
        start->chess960 = chess960;
        return true;
    }
    /* Engine matches often leave out the Variant tag; the castling rights then show Chess960. */
    Problem cause;
    *line = header->fen.line;
    if (fen_read(start, header->fen.value, chess960, &cause) ||
        fen_read(start, header->fen.value, true, NULL))
        return true;
    return refuse(problem, REFUSAL_BAD_PGN, "the FEN tag is wrong: %s", cause.reason);
}

static Ending ending_from_tags(const Header *header)
{
    char termination[PGN_VALUE_SIZE];
    pgn_tags_get(header->others, "Termination", termination, sizeof termination);
    if (strcasestr(termination, "time") != NULL)
        return ENDING_TIME;
    if (strcasestr(termination, "abandon") != NULL)
        return ENDING_ABANDONMENT;
    if (strcasestr(termination, "resign") != NULL)
        return ENDING_RESIGNATION;
    return strcasestr(termination, "agreement") != NULL ? ENDING_AGREEMENT : ENDING_RECORDED;
}

Outcome header_outcome(const Header *header, Game *game, Result written)
{
    if (written == RESULT_NONE)
        lexer_read_result(header->result.value, &written);
    game_seek(game, game->played);
    Outcome shown = game->outcome;
    bool no_move_left = shown.ending == ENDING_CHECKMATE || shown.ending == ENDING_STALEMATE;
    if (game_is_over(game) && (shown.result == written || (written == RESULT_NONE && no_move_left)))
        return shown;
    return (Outcome){written, written == RESULT_NONE ? ENDING_RECORDED : ending_from_tags(header)};
}

void header_write_tags(const Header *header, char tags[PGN_TAGS_SIZE])
{
    tags[0] = '\0';
    for (int i = 0; i < PGN_ROSTER_COUNT; i++) {
        const char *value = header->roster[i].value;
        if (value[0] != '\0' && strcmp(value, pgn_roster[i].unknown) != 0)
            pgn_tags_set(tags, pgn_roster[i].name, value);
    }
    if (strlen(tags) + strlen(header->others) < PGN_TAGS_SIZE) {
        text_append(tags, PGN_TAGS_SIZE, "%s", header->others);
        return;
    }
    const char *others = header->others;
    for (PgnTag tag; pgn_tags_next(&others, &tag);)
        pgn_tags_set(tags, tag.name, tag.value);
}
