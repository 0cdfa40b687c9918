/* The reader's view of a file: a sliding window of UTF-8 with "\n" between lines and no NUL, from
 * UTF-8, UTF-16 or Windows-1252 (which holds Latin-1) with any line ends. */
#pragma once

#include <stdint.h>

#include "base/buffer.h"

/* No token, and no decision about one, looks further ahead than this. */
enum { WINDOW_LOOKAHEAD = 2048, WINDOW_SIZE = 8 * WINDOW_LOOKAHEAD };

typedef enum { ENCODING_UNKNOWN, ENCODING_BYTES, ENCODING_UTF16_LE, ENCODING_UTF16_BE } Encoding;

/* Start with one that is all zero. */
typedef struct {
    char text[WINDOW_SIZE]; /* text[at..end) is unread, and a NUL follows it */
    size_t at, end;
    Encoding encoding;
    bool after_return;
    const char *foreign; /* what the file is, if its first bytes show that it is not text */
} Window;

/* Takes what it can from `input`. Returns true if WINDOW_LOOKAHEAD bytes are unread, or all that
 * is left of a file that has `ended`. */
bool window_fill(Window *window, Buffer *input, bool ended);
