/* Splits PGN into the tokens that matter to a game's main line. Comments, annotation marks and
 * escaped lines, of any length, yield nothing but the clock times inside comments. */
#pragma once

#include "chess/game/outcome.h"
#include "chess/pgn/tags.h"
#include "chess/pgn/window.h"

typedef enum {
    TOKEN_TAG,
    TOKEN_NUMBER,       /* a move number other than the next kind */
    TOKEN_FIRST_NUMBER, /* "1." at the start of a line */
    TOKEN_WORD,         /* a move, if all is well */
    TOKEN_RESULT,
    TOKEN_CLOCK,
    TOKEN_OPEN, /* a variation */
    TOKEN_CLOSE,
    TOKEN_UNCLOSED_COMMENT,
    TOKEN_END,
} TokenKind;

enum { TOKEN_WORD_SIZE = 32 };

typedef struct {
    TokenKind kind;
    uint32_t line;
    bool after_blank_line;
    union {
        PgnTag tag;
        char word[TOKEN_WORD_SIZE]; /* cut short if it is longer */
        Result result;
        uint32_t clock_ms; /* at least 1 */
    };
} Token;

typedef enum { LEXER_IN_TEXT, LEXER_IN_COMMENT, LEXER_SKIPPING_LINE } LexerMode;

/* Start with one that is all zero. */
typedef struct {
    Window window;
    LexerMode mode;
    uint32_t lines_read;
    uint32_t comment_line;
    bool mid_line;   /* something other than spaces has been read on this line */
    bool blank_line; /* one has been read since the last token */
    bool saw_text;
} Lexer;

/* Returns false if it needs more input. After the last token it gives TOKEN_END for ever. */
bool lexer_next(Lexer *lexer, Buffer *input, bool ended, Token *token);

/* Drops the rest of the present line. */
void lexer_skip_line(Lexer *lexer);

/* Reads "1-0", "½-½", "*" and their like. */
bool lexer_read_result(const char *text, Result *result);
