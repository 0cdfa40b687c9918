/* Each fuzz_*.c is a libFuzzer target. Beyond not crashing, each checks what its parser promises.
 * The lines of seeds/NAME are its first inputs, as printf's %b reads them. */
#pragma once

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

#define REQUIRE(condition) \
    ((condition) ? (void)0 \
                 : (fprintf(stderr, "%s:%d: %s\n", __FILE__, __LINE__, #condition), abort()))

/* The input with a NUL after it, in a block of just that size. The caller frees it. */
static inline char *fuzz_text(const uint8_t *data, size_t size)
{
    return memcpy(memory_new(size + 1, 1), data, size);
}

/* Whether `text` can be shown on a terminal as it is. */
static inline bool fuzz_is_clean(const char *text)
{
    size_t size = strlen(text) + 1;
    char *cleaned = memory_new(size, 1);
    text_clean(cleaned, size, text);
    bool same = strcmp(cleaned, text) == 0;
    free(cleaned);
    return same;
}
