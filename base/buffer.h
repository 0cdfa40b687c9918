/* A queue of bytes with a size cap: added at the back, consumed from the front. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/types.h>

typedef struct {
    char *storage;
    size_t start, end, capacity;
    size_t limit;
    bool overflowed; /* something did not fit; stays set until buffer_clear */
} Buffer;

/* An empty buffer that will hold at most `limit` bytes. It allocates on first use. */
Buffer buffer_make(size_t limit);

/* Releases the memory. The buffer is then empty, and can be used again. */
void buffer_free(Buffer *buffer);

size_t buffer_length(const Buffer *buffer);

/* The bytes, followed by a NUL. Valid until the buffer next changes. */
const char *buffer_text(const Buffer *buffer);

/* These add everything, or nothing and return false. */
bool buffer_add(Buffer *buffer, const void *bytes, size_t length);
bool buffer_add_text(Buffer *buffer, const char *text);
bool buffer_add_number(Buffer *buffer, uint64_t number); /* cheaper than printf */
bool buffer_format(Buffer *buffer, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Overwrites bytes that are already there, `offset` from the front. */
void buffer_patch(Buffer *buffer, size_t offset, const void *bytes, size_t length);

/* Drops `length` bytes from the front; keeps only the first `length`; drops everything. */
void buffer_consume(Buffer *buffer, size_t length);
void buffer_truncate(Buffer *buffer, size_t length);
void buffer_clear(Buffer *buffer);

/* One read(2) of at most `most` bytes, with its result; -1 and ENOBUFS if the buffer is full. */
ssize_t buffer_read(Buffer *buffer, int fd, size_t most);

/* Writes and consumes as much as `fd` takes. Returns false on an error other than EAGAIN. */
bool buffer_write(Buffer *buffer, int fd);
