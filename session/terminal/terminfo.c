#include "session/terminal/terminfo.h"

#include <curses.h>
#include <stdlib.h>
#include <string.h>
#include <term.h>

#include "base/array.h"
#include "base/buffer.h"

typedef struct {
    const char *name;
    const char *value;
} Capability;

static const Capability capabilities[] = {
    {"cr", "\r"},
    {"clear", "\033[H\033[2J"},
    {"el", "\033[K"},
    {"home", "\033[H"},
    {"cup", "\033[%i%p1%d;%p2%dH"},
    {"cuf", "\033[%p1%dC"},
    {"bold", "\033[1m"},
    {"smul", "\033[4m"},
    {"rev", "\033[7m"},
    {"sgr0", "\033[m"},
    {"op", "\033[39;49m"},
    {"setaf", "\033[%?%p1%{8}%<%t3%p1%d%e38;5;%p1%d%;m"},
    {"setab", "\033[%?%p1%{8}%<%t4%p1%d%e48;5;%p1%d%;m"},
};

#define ENTRY_NAME "screen-256color"

/* The compiled form, from term(5): six counts, the name, flags, numbers, offsets, strings. */
enum { MAGIC = 0432, FLAGS = 16, NUMBERS = 15, STRINGS = 361, ABSENT = -1, ENTRY_MAX = 4096 };

static void add_bytes(Buffer *hex, const char *bytes, size_t length)
{
    for (size_t i = 0; i < length; i++)
        buffer_format(hex, "%02x", (unsigned char)bytes[i]);
}

static void add_number(Buffer *hex, int number)
{
    buffer_format(hex, "%02x%02x", (unsigned)number & 0xFF, (unsigned)number >> 8 & 0xFF);
}

static int number_named(const char *name)
{
    /* The window's real size is set later, but ncurses sizes its output buffer by this one. */
    if (strcmp(name, "cols") == 0)
        return 80;
    if (strcmp(name, "lines") == 0)
        return 24;
    if (strcmp(name, "colors") == 0)
        return 256;
    return strcmp(name, "pairs") == 0 ? 4096 : ABSENT;
}

/* Adds the capability's value to `table`, and returns its offset there. */
static int string_named(const char *name, Buffer *table)
{
    for (size_t i = 0; i < COUNT_OF(capabilities); i++) {
        const Capability *capability = &capabilities[i];
        if (strcmp(capability->name, name) != 0)
            continue;
        int offset = (int)buffer_length(table);
        buffer_add(table, capability->value, strlen(capability->value) + 1);
        return offset;
    }
    return ABSENT;
}

const char *terminfo_install(void)
{
    const char *name = ENTRY_NAME;
    Buffer table = buffer_make(ENTRY_MAX);
    int offsets[STRINGS];
    for (size_t i = 0; i < STRINGS; i++)
        offsets[i] = string_named(strnames[i], &table);

    Buffer hex = buffer_make(ENTRY_MAX);
    buffer_add_text(&hex, "hex:");
    size_t name_size = strlen(name) + 1;
    const int header[] = {MAGIC,   (int)name_size, FLAGS,
                          NUMBERS, STRINGS,        (int)buffer_length(&table)};
    for (size_t i = 0; i < COUNT_OF(header); i++)
        add_number(&hex, header[i]);
    add_bytes(&hex, name, name_size);
    /* One flag, "safe to move in reverse video", then padding to an even offset. */
    for (size_t i = 0; i < FLAGS + name_size % 2; i++)
        buffer_add_text(&hex, strcmp(boolnames[i], "msgr") == 0 ? "01" : "00");
    for (size_t i = 0; i < NUMBERS; i++)
        add_number(&hex, number_named(numnames[i]));
    for (size_t i = 0; i < STRINGS; i++)
        add_number(&hex, offsets[i]);
    add_bytes(&hex, buffer_text(&table), buffer_length(&table));

    setenv("TERMINFO", buffer_text(&hex), 1);
    buffer_free(&hex);
    buffer_free(&table);
    return name;
}
