#include "session/terminal/outflow.h"

#include "base/descriptor.h"

enum { LARGE_BYTES = 16 * 1024 };

void outflow_move(Buffer *out, int x, int y)
{
    buffer_add_text(out, "\033[");
    buffer_add_number(out, (uint64_t)y + 1);
    buffer_add_text(out, ";");
    buffer_add_number(out, (uint64_t)x + 1);
    buffer_add_text(out, "H");
}

void outflow_send(Buffer *out, int output)
{
    descriptor_write_all(output, buffer_text(out), buffer_length(out));
    buffer_clear(out);
}

void outflow_relieve(Buffer *out, int output)
{
    if (buffer_length(out) >= LARGE_BYTES)
        outflow_send(out, output);
}
