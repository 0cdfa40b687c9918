#include "chess/pgn/lexer.h"

#include <ctype.h>
#include <string.h>

#include "base/array.h"
#include "base/text.h"

/* Leaves room to peek a little past the end of whatever was measured. */
enum { SPAN_MAX = WINDOW_LOOKAHEAD - 2 * PGN_NAME_SIZE };

static const struct {
    const char *text;
    Result result;
} results[] = {
    {"1-0", RESULT_WHITE_WINS}, {"1:0", RESULT_WHITE_WINS}, {"0-1", RESULT_BLACK_WINS},
    {"0:1", RESULT_BLACK_WINS}, {"1/2-1/2", RESULT_DRAW},   {"1/2", RESULT_DRAW},
    {"½-½", RESULT_DRAW},       {"½:½", RESULT_DRAW},       {"½", RESULT_DRAW},
    {"0.5-0.5", RESULT_DRAW},   {"*", RESULT_NONE},
};

/* What word processors and web pages put in place of plain notation. */
static const struct {
    const char *fancy, *plain;
} spellings[] = {
    {"‐", "-"}, {"‑", "-"}, {"–", "-"},  {"—", "-"},  {"−", "-"}, {"×", "x"},
    {"†", "+"}, {"♔", "K"}, {"♕", "Q"},  {"♖", "R"},  {"♗", "B"}, {"♘", "N"},
    {"♙", ""},  {"♚", "K"}, {"♛", "Q"},  {"♜", "R"},  {"♝", "B"}, {"♞", "N"},
    {"♟", ""},  {"…", "."}, {"“", "\""}, {"”", "\""},
};

static const char *const ignored_words[] = {"e.p.", "e.p", "ep", "N", "TN"};

static const char *unread(const Lexer *lexer)
{
    return lexer->window.text + lexer->window.at;
}

static void advance(Lexer *lexer, size_t length)
{
    lexer->window.at += length;
    lexer->mid_line = true;
    lexer->saw_text = true;
}

/* The length of `text` up to any of `stops`. */
static size_t span_until(const char *text, const char *stops)
{
    size_t length = 0;
    while (length < SPAN_MAX && strchr(stops, text[length]) == NULL)
        length++;
    return length;
}

/* Steps past one byte, or past one fancy character, and returns the plain byte; NUL for none. */
static char next_plain(const char **text)
{
    for (size_t i = 0; (unsigned char)**text >= 0x80 && i < COUNT_OF(spellings); i++) {
        if (text_starts_with(*text, spellings[i].fancy)) {
            *text += strlen(spellings[i].fancy);
            return spellings[i].plain[0];
        }
    }
    return *(*text)++;
}

static void copy_plainly(char out[TOKEN_WORD_SIZE], const char *text, size_t length)
{
    size_t used = 0;
    for (const char *end = text + length; text < end && used < TOKEN_WORD_SIZE - 1;) {
        out[used] = next_plain(&text);
        used += out[used] != '\0';
    }
    out[used] = '\0';
}

bool lexer_read_result(const char *text, Result *result)
{
    char plain[TOKEN_WORD_SIZE];
    copy_plainly(plain, text, strlen(text));
    for (size_t i = 0; i < COUNT_OF(results); i++) {
        if (strcmp(plain, results[i].text) == 0) {
            *result = results[i].result;
            return true;
        }
    }
    return false;
}

static const char *skip_spaces(const char *text)
{
    for (int i = 0; i < PGN_NAME_SIZE / 2 && *text == ' '; i++)
        text++;
    return text;
}

/* Where the value begins, if `text` is the start of a tag; otherwise NULL. */
static const char *read_tag_name(const char *text, char name[PGN_NAME_SIZE])
{
    if (*text != '[')
        return NULL;
    text = skip_spaces(text + 1);
    size_t length = pgn_tag_name_length(text);
    if (length == 0)
        return NULL;
    text_copy(name, length + 1, text);
    const char *value = skip_spaces(text + length);
    const char *after_quote = value;
    if (*value != '\0' && next_plain(&after_quote) == '"')
        return after_quote;
    bool well_known = pgn_roster_find(name) >= 0 || pgn_tag_is_derived(name);
    return well_known && value != text + length ? value : NULL;
}

/* Finds the quote that closes a value: the first that is not escaped and has a bracket after it.
 * Returns NULL if the line has none. */
static const char *find_closing_quote(const char *value, const char *line_end, const char **after)
{
    for (const char *at = value; at < line_end;) {
        const char *here = at;
        char plain = next_plain(&at);
        if (plain == '\\' && at < line_end) {
            at++;
        } else if (plain == '"' && *skip_spaces(at) == ']') {
            *after = skip_spaces(at) + 1;
            return here;
        }
    }
    return NULL;
}

/* A value with no proper end, as in "Cup \"] or "Tal], is the rest of its line. */
static const char *guess_value_end(const char *value, const char *end)
{
    while (end > value && end[-1] == ' ')
        end--;
    end -= end > value && end[-1] == ']';
    end -= end > value && end[-1] == '"';
    return end;
}

static bool lex_tag(Lexer *lexer, Token *token)
{
    const char *text = unread(lexer);
    const char *value = read_tag_name(text, token->tag.name);
    if (value == NULL)
        return false;
    const char *line_end = GREATER(value, text + span_until(text, "\n"));
    const char *after = line_end;
    const char *end = find_closing_quote(value, line_end, &after);
    if (end == NULL) {
        end = guess_value_end(value, line_end);
        lexer_skip_line(lexer);
    }
    size_t length = 0;
    for (const char *at = value; at < end && length < sizeof token->tag.value - 1; at++) {
        at += at[0] == '\\' && at + 1 < end && (at[1] == '"' || at[1] == '\\');
        token->tag.value[length++] = *at;
    }
    token->tag.value[length] = '\0';
    token->kind = TOKEN_TAG;
    advance(lexer, (size_t)(after - text));
    return true;
}

/* Reads "[%clk 1:02:03.4]", with or without the hours and the fraction. */
static bool read_clock(const char *text, uint32_t *clock_ms)
{
    static const char command[] = "[%clk";
    if (!text_starts_with(text, command))
        return false;
    text = skip_spaces(text + strlen(command));
    text = skip_spaces(text + (*text == '\n'));
    uint64_t ms = 0;
    int fields = 0;
    do {
        uint64_t field = 0;
        int digits = 0;
        for (text += fields > 0; digits < 5 && isdigit((unsigned char)*text); digits++)
            field = field * 10 + (uint64_t)(*text++ - '0');
        if (digits == 0)
            return false;
        ms = ms * 60 + field * 1000;
    } while (++fields < 3 && *text == ':');
    if (*text == '.') {
        for (uint64_t place = 100; place > 0 && isdigit((unsigned char)*++text); place /= 10)
            ms += (uint64_t)(*text - '0') * place;
    }
    *clock_ms = (uint32_t)GREATER(ms, 1);
    return fields > 1 && ms <= UINT32_MAX;
}

/* A tag at the start of a line is the next game's, unless the comment is about to close. */
static bool next_game_begins(const Lexer *lexer)
{
    char name[PGN_NAME_SIZE];
    const char *text = unread(lexer);
    return !lexer->mid_line && read_tag_name(text, name) != NULL &&
           text[span_until(text, "{}")] != '}';
}

static bool lex_in_comment(Lexer *lexer, Token *token)
{
    const char *text = unread(lexer);
    if (*text == '\0' || next_game_begins(lexer)) {
        lexer->mode = LEXER_IN_TEXT;
        token->kind = TOKEN_UNCLOSED_COMMENT;
        token->line = lexer->comment_line;
        return true;
    }
    if (*text == '}') {
        lexer->mode = LEXER_IN_TEXT;
        advance(lexer, 1);
        return false;
    }
    advance(lexer, 1 + span_until(text + 1, "}[\n"));
    token->kind = TOKEN_CLOCK;
    return read_clock(text, &token->clock_ms);
}

/* Whether a word is only an annotation, such as "!?", "+/-" or "±". "--" is a null move. */
static bool is_annotation(const char *word)
{
    for (size_t i = 0; i < COUNT_OF(ignored_words); i++) {
        if (strcmp(word, ignored_words[i]) == 0)
            return true;
    }
    for (const char *at = word; *at != '\0'; at++) {
        if (isalnum((unsigned char)*at) || *at == '}')
            return false;
    }
    return strcmp(word, "--") != 0;
}

/* Steps past the dots that begin `text`, and counts them; "…" counts as three. */
static int read_dots(const char **text, const char *end)
{
    int dots = 0;
    for (const char *next = *text; next < end && next_plain(&next) == '.'; *text = next)
        dots += (int)(next - *text);
    return dots;
}

static bool lex_word(Lexer *lexer, Token *token)
{
    const char *text = unread(lexer);
    const char *end = text + (*text == '*' ? 1 : 1 + span_until(text + 1, " \n{()[;$*,"));
    bool starts_line = !lexer->mid_line;
    char word[TOKEN_WORD_SIZE];
    copy_plainly(word, text, (size_t)(end - text));

    const char *rest = text;
    while (*text != '0' && rest < end && isdigit((unsigned char)*rest))
        rest++;
    size_t digits = (size_t)(rest - text);
    int dots = read_dots(&rest, end);

    if (!isalpha((unsigned char)word[0]) && lexer_read_result(word, &token->result)) {
        token->kind = TOKEN_RESULT;
    } else if (dots > 0 || rest == end) {
        bool first = starts_line && digits == 1 && *text == '1' && dots == 1;
        token->kind = first ? TOKEN_FIRST_NUMBER : TOKEN_NUMBER;
        end = rest;
    } else {
        token->kind = TOKEN_WORD;
        memcpy(token->word, word, sizeof word);
    }
    advance(lexer, (size_t)(end - text));
    return token->kind != TOKEN_WORD || !is_annotation(word);
}

static bool lex_in_text(Lexer *lexer, Token *token)
{
    const char *text = unread(lexer);
    switch (*text) {
    case '\0':
        token->kind = TOKEN_END;
        return true;
    case '(':
    case ')':
        token->kind = *text == '(' ? TOKEN_OPEN : TOKEN_CLOSE;
        advance(lexer, 1);
        return true;
    case '{':
        lexer->mode = LEXER_IN_COMMENT;
        lexer->comment_line = token->line;
        advance(lexer, 1);
        return false;
    case ';':
    case '%':
        lexer_skip_line(lexer);
        return false;
    case ',':
        advance(lexer, 1);
        return false;
    case '$':
        do {
            advance(lexer, 1);
        } while (unread(lexer) - text < SPAN_MAX && isdigit((unsigned char)*unread(lexer)));
        return false;
    case '[':
        if (lex_tag(lexer, token))
            return true;
        /* A command or a diagram's mark that has strayed out of its comment. */
        advance(lexer, span_until(text, "]\n"));
        advance(lexer, *unread(lexer) == ']');
        return false;
    default:
        return lex_word(lexer, token);
    }
}

static void end_line(Lexer *lexer)
{
    lexer->window.at++;
    lexer->lines_read++;
    lexer->blank_line |= !lexer->mid_line && lexer->mode != LEXER_IN_COMMENT;
    lexer->mid_line = false;
    if (lexer->mode == LEXER_SKIPPING_LINE)
        lexer->mode = LEXER_IN_TEXT;
}

/* Reads a little. Returns true if that made a token. */
static bool lex_step(Lexer *lexer, Token *token)
{
    const char *text = unread(lexer);
    token->line = lexer->lines_read + 1;
    if (*text == '\n')
        end_line(lexer);
    else if (*text == ' ')
        lexer->window.at++;
    else if (lexer->mode == LEXER_SKIPPING_LINE && *text != '\0')
        advance(lexer, span_until(text, "\n"));
    else
        return lexer->mode == LEXER_IN_COMMENT ? lex_in_comment(lexer, token)
                                               : lex_in_text(lexer, token);
    return false;
}

bool lexer_next(Lexer *lexer, Buffer *input, bool ended, Token *token)
{
    while (window_fill(&lexer->window, input, ended)) {
        if (lex_step(lexer, token)) {
            token->after_blank_line = lexer->blank_line;
            lexer->blank_line = false;
            return true;
        }
    }
    return false;
}

void lexer_skip_line(Lexer *lexer)
{
    lexer->mode = LEXER_SKIPPING_LINE;
}
