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
    bool coloured;
} Capability;

static const Capability capabilities[] = {
    {"cr", "\r", false},
    {"clear", "\033[H\033[2J", false},
    {"el", "\033[K", false},
    {"home", "\033[H", false},
    {"cup", "\033[%i%p1%d;%p2%dH", false},
    {"cuf", "\033[%p1%dC", false},
    {"bold", "\033[1m", false},
    {"smul", "\033[4m", false},
    {"rev", "\033[7m", false},
    {"sgr0", "\033[m", false},
    {"op", "\033[39;49m", true},
    {"setaf", "\033[%?%p1%{8}%<%t3%p1%d%e38;5;%p1%d%;m", true},
    {"setab", "\033[%?%p1%{8}%<%t4%p1%d%e48;5;%p1%d%;m", true},
};

static const struct {
    const char *name;
    int colours, pairs;
} entries[] = {
    [COLOURS_NONE] = {"vt100", -1, -1},
    [COLOURS_8] = {"screen", 8, 81},
    [COLOURS_256] = {"screen-256color", 256, 1024},
};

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

static int number_named(const char *name, ColourDepth colours)
{
    if (strcmp(name, "cols") == 0 || strcmp(name, "lines") == 0)
        return 2; /* the window's real size is set later */
    if (strcmp(name, "colors") == 0)
        return entries[colours].colours;
    return strcmp(name, "pairs") == 0 ? entries[colours].pairs : ABSENT;
}

/* Adds the capability's value to `table`, and returns its offset there. */
static int string_named(const char *name, ColourDepth colours, Buffer *table)
{
    for (size_t i = 0; i < COUNT_OF(capabilities); i++) {
        const Capability *capability = &capabilities[i];
        if (strcmp(capability->name, name) != 0 ||
            (capability->coloured && colours == COLOURS_NONE))
            continue;
        int offset = (int)buffer_length(table);
        buffer_add(table, capability->value, strlen(capability->value) + 1);
        return offset;
    }
    return ABSENT;
}

const char *terminfo_install(ColourDepth colours)
{
    const char *name = entries[colours].name;
    Buffer table = buffer_make(ENTRY_MAX);
    int offsets[STRINGS];
    for (size_t i = 0; i < STRINGS; i++)
        offsets[i] = string_named(strnames[i], colours, &table);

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
        add_number(&hex, number_named(numnames[i], colours));
    for (size_t i = 0; i < STRINGS; i++)
        add_number(&hex, offsets[i]);
    add_bytes(&hex, buffer_text(&table), buffer_length(&table));

    setenv("TERMINFO", buffer_text(&hex), 1);
    buffer_free(&hex);
    buffer_free(&table);
    return name;
}
