#include "base/buffer.h"

#include <assert.h>
#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/array.h"
#include "base/memory.h"

enum { FIRST_CAPACITY = 128, BRIEF_SIZE = 256 /* is formatted only once */ };

Buffer buffer_make(size_t limit)
{
    return (Buffer){.limit = limit};
}

void buffer_free(Buffer *buffer)
{
    free(buffer->storage);
    *buffer = buffer_make(buffer->limit);
}

size_t buffer_length(const Buffer *buffer)
{
    return buffer->end - buffer->start;
}

const char *buffer_text(const Buffer *buffer)
{
    return buffer->storage ? buffer->storage + buffer->start : "";
}

/* Returns room for `more` bytes and a NUL at the back, or NULL if that passes the limit. */
static char *make_room(Buffer *buffer, size_t more)
{
    size_t length = buffer_length(buffer);
    if (more > buffer->limit - length) {
        buffer->overflowed = true;
        return NULL;
    }
    if (buffer->end + more >= buffer->capacity && buffer->start > 0) {
        memmove(buffer->storage, buffer->storage + buffer->start, length + 1);
        buffer->start = 0;
        buffer->end = length;
    }
    if (buffer->end + more >= buffer->capacity) {
        size_t doubled = LESSER(GREATER(2 * buffer->capacity, FIRST_CAPACITY), buffer->limit);
        buffer->capacity = GREATER(doubled, length + more + 1);
        buffer->storage = memory_resize(buffer->storage, buffer->capacity, 1);
    }
    return buffer->storage + buffer->end;
}

static void set_end(Buffer *buffer, size_t end)
{
    buffer->end = end;
    if (buffer->start == buffer->end)
        buffer->start = buffer->end = 0;
    if (buffer->storage)
        buffer->storage[buffer->end] = '\0';
}

bool buffer_add(Buffer *buffer, const void *bytes, size_t length)
{
    char *room = make_room(buffer, length);
    if (!room)
        return false;
    if (length > 0)
        memcpy(room, bytes, length);
    set_end(buffer, buffer->end + length);
    return true;
}

bool buffer_add_text(Buffer *buffer, const char *text)
{
    return buffer_add(buffer, text, strlen(text));
}

bool buffer_add_number(Buffer *buffer, uint64_t number)
{
    char digits[20], *first = digits + sizeof digits;
    do
        *--first = (char)('0' + number % 10);
    while ((number /= 10) > 0);
    return buffer_add(buffer, first, (size_t)(digits + sizeof digits - first));
}

bool buffer_format(Buffer *buffer, const char *format, ...)
{
    char brief[BRIEF_SIZE];
    va_list arguments;
    va_start(arguments, format);
    int length = vsnprintf(brief, sizeof brief, format, arguments);
    va_end(arguments);
    if (length >= 0 && length < BRIEF_SIZE)
        return buffer_add(buffer, brief, (size_t)length);
    char *room = length < 0 ? NULL : make_room(buffer, (size_t)length);
    if (!room)
        return false;
    va_start(arguments, format);
    vsnprintf(room, (size_t)length + 1, format, arguments);
    va_end(arguments);
    set_end(buffer, buffer->end + (size_t)length);
    return true;
}

void buffer_patch(Buffer *buffer, size_t offset, const void *bytes, size_t length)
{
    assert(offset + length <= buffer_length(buffer));
    memcpy(buffer->storage + buffer->start + offset, bytes, length);
}

void buffer_consume(Buffer *buffer, size_t length)
{
    assert(length <= buffer_length(buffer));
    buffer->start += length;
    set_end(buffer, buffer->end);
}

void buffer_truncate(Buffer *buffer, size_t length)
{
    assert(length <= buffer_length(buffer));
    set_end(buffer, buffer->start + length);
}

void buffer_clear(Buffer *buffer)
{
    buffer_truncate(buffer, 0);
    buffer->overflowed = false;
}

ssize_t buffer_read(Buffer *buffer, int fd, size_t most)
{
    most = LESSER(most, buffer->limit - buffer_length(buffer));
    char *room = most > 0 ? make_room(buffer, most) : NULL;
    if (!room) {
        errno = ENOBUFS;
        return -1;
    }
    ssize_t got = read(fd, room, most);
    set_end(buffer, buffer->end + (got > 0 ? (size_t)got : 0));
    return got;
}

bool buffer_write(Buffer *buffer, int fd)
{
    while (buffer_length(buffer) > 0) {
        ssize_t written = write(fd, buffer_text(buffer), buffer_length(buffer));
        if (written >= 0)
            buffer_consume(buffer, (size_t)written);
        else if (errno != EINTR)
            return errno == EAGAIN;
    }
    return true;
}
