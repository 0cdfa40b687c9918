/* Reads lines from a descriptor, and can look at those that are waiting without blocking. */
#pragma once

#include "base/buffer.h"

/* Room for the moves of the longest game that the rules allow. A longer line is dropped. */
enum { LINES_LIMIT = 256 * 1024 };

typedef struct {
    int fd;
    Buffer waiting; /* what has arrived and has not been taken */
    Buffer line;
    bool ended;
} LineReader;

LineReader lines_make(int fd);
void lines_free(LineReader *reader);

/* Adds what has arrived to `waiting`, first waiting up to `timeout_ms` (-1 for ever) for anything.
 * Returns false if nothing came. */
bool lines_receive(LineReader *reader, int timeout_ms);

/* The next line, without its end, valid until the next call; NULL at the end of the input, or if
 * nothing comes for `timeout_ms`. */
const char *lines_next(LineReader *reader, int timeout_ms);

enum { WORD_SIZE = 128 };

/* Copies the next word at `*text`, cut to fit, and steps past it. Returns false if there is none
 * before the end of the line. */
bool lines_word(const char **text, char word[WORD_SIZE]);
