/* Allocation that cannot fail. Every size is capped before it gets here, and every process can be
 * restarted without loss, so running out of memory ends the process. */
#pragma once

#include <stddef.h>

/* `count` zeroed items; the caller frees them. */
void *memory_new(size_t count, size_t size) __attribute__((malloc, returns_nonnull));

/* Resizes `items`, which may be NULL. New items are not zeroed. */
void *memory_resize(void *items, size_t count, size_t size) __attribute__((returns_nonnull));
