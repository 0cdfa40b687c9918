#include "base/text.h"

#include <stdio.h>
#include <string.h>

#include "base/array.h"

enum { ACCENTS_MAX = 2 };

typedef struct {
    uint32_t first, last;
} Range;

static const Range unsafe[] = {
    {0x00, 0x1F},       /* C0 controls */
    {0x7F, 0x9F},       /* delete, C1 controls */
    {0xAD, 0xAD},       /* soft hyphen */
    {0x061C, 0x061C},   /* Arabic letter mark */
    {0x200B, 0x200F},   /* zero widths, direction marks */
    {0x2028, 0x202E},   /* line breaks, direction overrides */
    {0x2060, 0x206F},   /* invisible operators, direction isolates */
    {0xFE00, 0xFE0F},   /* variation selectors, which change a character's width */
    {0xFEFF, 0xFEFF},   /* byte-order mark */
    {0xFFF9, 0xFFFF},   /* annotations, TEXT_INVALID, non-characters */
    {0xE0000, 0xE0FFF}, /* tags */
};

static const Range accents[] = {
    {0x0300, 0x036F}, {0x1AB0, 0x1AFF}, {0x1DC0, 0x1DFF}, {0x20D0, 0x20FF}, {0xFE20, 0xFE2F},
};

static bool in_ranges(uint32_t character, const Range *ranges, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (character >= ranges[i].first && character <= ranges[i].last)
            return true;
    return false;
}

static bool is_continuation(char byte)
{
    return ((uint8_t)byte & 0xC0) == 0x80;
}

/* Drops the last character of a cut text if the cut went through it. */
static void drop_broken_end(char *text, size_t length)
{
    if (length == 0)
        return;
    size_t start = length - 1;
    while (start > 0 && length - start < 4 && is_continuation(text[start]))
        start--;
    const char *last = text + start;
    if (text_next(&last) == TEXT_INVALID)
        text[start] = '\0';
}

bool text_vformat(char *out, size_t size, const char *format, va_list arguments)
{
    int length = vsnprintf(out, size, format, arguments);
    if (length < 0) {
        out[0] = '\0';
        return false;
    }
    if ((size_t)length < size)
        return true;
    drop_broken_end(out, size - 1);
    return false;
}

bool text_format(char *out, size_t size, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    bool whole = text_vformat(out, size, format, arguments);
    va_end(arguments);
    return whole;
}

bool text_append(char *out, size_t size, const char *format, ...)
{
    size_t used = strlen(out);
    va_list arguments;
    va_start(arguments, format);
    bool whole = text_vformat(out + used, size - used, format, arguments);
    va_end(arguments);
    return whole;
}

bool text_copy(char *out, size_t size, const char *text)
{
    size_t length = strnlen(text, size);
    size_t kept = LESSER(length, size - 1);
    memmove(out, text, kept);
    out[kept] = '\0';
    if (kept < length)
        drop_broken_end(out, kept);
    return kept == length;
}

bool text_clean(char *out, size_t size, const char *text)
{
    size_t used = 0;
    unsigned piled = 0;
    bool whole = true;
    while (*text && whole) {
        uint32_t character = text_next(&text);
        if (character == '\t' || character == '\n' || character == '\r')
            character = ' ';
        if (in_ranges(character, unsafe, COUNT_OF(unsafe)))
            continue;
        piled = in_ranges(character, accents, COUNT_OF(accents)) ? piled + 1 : 0;
        if (piled > ACCENTS_MAX)
            continue;
        char bytes[4];
        size_t length = text_encode(character, bytes);
        whole = used + length < size;
        if (whole) {
            memcpy(out + used, bytes, length);
            used += length;
        }
    }
    out[used] = '\0';
    return whole;
}

uint32_t text_next(const char **text)
{
    static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
    uint8_t lead = (uint8_t) * (*text)++;
    if (lead < 0x80)
        return lead;
    if (lead < 0xC2 || lead > 0xF4)
        return TEXT_INVALID;

    unsigned more = lead >= 0xF0 ? 3 : lead >= 0xE0 ? 2 : 1;
    uint32_t character = lead & (0x3FU >> more);
    for (unsigned i = 0; i < more; i++) {
        if (!is_continuation((*text)[i]))
            return TEXT_INVALID;
        character = character << 6 | ((uint8_t)(*text)[i] & 0x3FU);
    }
    bool surrogate = character >= 0xD800 && character <= 0xDFFF;
    if (character < least[more] || character > 0x10FFFF || surrogate)
        return TEXT_INVALID;
    *text += more;
    return character;
}

size_t text_encode(uint32_t character, char out[4])
{
    static const uint8_t leads[] = {0, 0x00, 0xC0, 0xE0, 0xF0};
    size_t length = character < 0x80 ? 1 : character < 0x800 ? 2 : character < 0x10000 ? 3 : 4;
    for (size_t i = length - 1; i > 0; i--) {
        out[i] = (char)(0x80 | (character & 0x3F));
        character >>= 6;
    }
    out[0] = (char)(leads[length] | character);
    return length;
}

bool text_to_number(const char *text, uint64_t least, uint64_t most, uint64_t *number)
{
    uint64_t value = 0;
    if (!*text)
        return false;
    for (; *text; text++) {
        if (*text < '0' || *text > '9' || __builtin_mul_overflow(value, 10, &value) ||
            __builtin_add_overflow(value, *text - '0', &value))
            return false;
    }
    if (value < least || value > most)
        return false;
    *number = value;
    return true;
}

bool text_starts_with(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

const char *text_plural(uint64_t count)
{
    return count == 1 ? "" : "s";
}
