#include "session/speech/dictation.h"

#include <string.h>
#include <strings.h>

#include "base/array.h"
#include "base/text.h"
#include "chess/rules/piece.h"
#include "chess/rules/square.h"

#define SEPARATORS " \t,"

enum { WORD_SIZE = 16 };

/* Each word that is neither a piece nor a square, and its notation. */
static const struct {
    const char *word, *notation;
} glossary[] = {
    {"takes", "x"},  {"kingside", "O-O"}, {"queenside", "O-O-O"}, {"from", ""},
    {"to", ""},      {"on", ""},          {"landing", ""},        {"en", ""},
    {"passant", ""}, {"promotes", ""},    {"check", ""},          {"checkmate", ""},
};

/* Takes the next word off `*text`, or returns false at the end. */
static bool take_word(const char **text, char word[WORD_SIZE])
{
    *text += strspn(*text, SEPARATORS);
    size_t length = strcspn(*text, SEPARATORS);
    text_format(word, WORD_SIZE, "%.*s", (int)length, *text);
    *text += length;
    return length > 0;
}

/* Its letter, or 0 if the word names no piece. */
static char letter_of(const char *word)
{
    for (int type = PAWN; type <= KING; type++)
        if (strcasecmp(word, piece_type_name((PieceType)type)) == 0)
            return piece_letter(piece_make(WHITE, (PieceType)type));
    return 0;
}

static const char *notation_of(const char *word)
{
    for (Square square = A1; square <= H8; square++)
        if (strcasecmp(word, square_name(square)) == 0)
            return square_name(square);
    for (size_t i = 0; i < COUNT_OF(glossary); i++)
        if (strcasecmp(word, glossary[i].word) == 0)
            return glossary[i].notation;
    return NULL;
}

bool dictation_read(const char *text, char *out, size_t size)
{
    char word[WORD_SIZE];
    take_word(&text, word);
    bool castles = strcasecmp(word, "castle") == 0 || strcasecmp(word, "castles") == 0;
    if (!castles && !letter_of(word))
        return false;
    text_copy(out, size, (char[]){letter_of(word), '\0'});

    size_t opening = strlen(out);
    for (bool victim = false; take_word(&text, word); victim = strcasecmp(word, "takes") == 0) {
        if (notation_of(word))
            text_append(out, size, "%s", notation_of(word));
        else if (!letter_of(word))
            return false;
        else if (!victim)
            text_append(out, size, "=%c", letter_of(word));
    }
    return strlen(out) > opening;
}
