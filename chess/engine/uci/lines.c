#include "chess/engine/uci/lines.h"

#include <errno.h>
#include <poll.h>
#include <string.h>

#include "base/array.h"

enum { READ_SIZE = 16 * 1024 };

LineReader lines_make(int fd)
{
    return (LineReader){
        .fd = fd, .waiting = buffer_make(LINES_LIMIT), .line = buffer_make(LINES_LIMIT)};
}

void lines_free(LineReader *reader)
{
    buffer_free(&reader->waiting);
    buffer_free(&reader->line);
}

bool lines_receive(LineReader *reader, int timeout_ms)
{
    if (reader->ended || buffer_length(&reader->waiting) == LINES_LIMIT)
        return false;
    int ready = poll(&(struct pollfd){.fd = reader->fd, .events = POLLIN}, 1, timeout_ms);
    if (ready == 0)
        return false;
    ssize_t length = ready < 0 ? -1 : buffer_read(&reader->waiting, reader->fd, READ_SIZE);
    reader->ended = length == 0 || (length < 0 && errno != EINTR && errno != EAGAIN);
    return !reader->ended;
}

const char *lines_next(LineReader *reader, int timeout_ms)
{
    buffer_clear(&reader->line);
    for (;;) {
        const char *text = buffer_text(&reader->waiting);
        size_t length = buffer_length(&reader->waiting);
        const char *end = memchr(text, '\n', length);
        size_t taken = end ? (size_t)(end - text) : length;
        buffer_add(&reader->line, text, taken);
        buffer_consume(&reader->waiting, taken + (end != NULL));
        if (end && reader->line.overflowed)
            buffer_clear(&reader->line);
        else if (end)
            return buffer_text(&reader->line);
        else if (!lines_receive(reader, timeout_ms))
            break;
    }
    bool last = reader->ended && buffer_length(&reader->line) > 0 && !reader->line.overflowed;
    return last ? buffer_text(&reader->line) : NULL;
}

bool lines_word(const char **text, char word[WORD_SIZE])
{
    const char *start = *text + strspn(*text, " \t\r");
    size_t length = strcspn(start, " \t\r\n"), kept = LESSER(length, WORD_SIZE - 1);
    memcpy(word, start, kept);
    word[kept] = '\0';
    *text = start + length;
    return length > 0;
}
