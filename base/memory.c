#include "base/memory.h"

#include <stdlib.h>

#include "base/log.h"

static void *or_abort(void *memory)
{
    if (!memory) {
        log_line("event=out_of_memory");
        abort();
    }
    return memory;
}

void *memory_new(size_t count, size_t size)
{
    return or_abort(calloc(count ? count : 1, size));
}

void *memory_resize(void *items, size_t count, size_t size)
{
    return or_abort(reallocarray(items, count ? count : 1, size));
}
