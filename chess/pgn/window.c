#include "chess/pgn/window.h"

#include <string.h>

#include "base/array.h"
#include "base/text.h"

enum {
    CHARACTER_SIZE_MAX = 4,
    END_OF_FILE_MARK = 0x1A, /* DOS ends text files with it */
    NO_BREAK_SPACE = 0xA0,
    BYTE_ORDER_MARK = 0xFEFF,
    HIGH_SURROGATE = 0xD800,
    LOW_SURROGATE = 0xDC00,
    SURROGATE_MASK = 0xFC00,
};

static const struct {
    const char *magic, *what;
} foreign_files[] = {
    {"\x1F\x8B", "a gzip archive"},
    {"PK\x03\x04", "a zip archive"},
    {"\x28\xB5\x2F\xFD", "a zstd archive"},
    {"BZh9", "a bzip2 archive"},
    {"\xFD\x37zX", "an xz archive"},
    {"7z\xBC\xAF", "a 7-Zip archive"},
    {"%PDF", "a PDF document"},
    {"{\\rt", "an RTF document"},
};

/* What Windows-1252 puts from 0x80 to 0x9F, where Latin-1 has control characters. */
static const uint16_t windows_1252[32] = {
    0x20AC, '?',    0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
    0x2039, 0x0152, '?',    0x017D, '?',    '?',    0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
    0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, '?',    0x017E, 0x0178,
};

static void recognise(Window *window, const char *bytes, size_t length)
{
    window->encoding = ENCODING_BYTES;
    if (length < 2)
        return;
    if (text_starts_with(bytes, "\xFF\xFE") || (bytes[0] != '\0' && bytes[1] == '\0'))
        window->encoding = ENCODING_UTF16_LE;
    if (text_starts_with(bytes, "\xFE\xFF") || (bytes[0] == '\0' && bytes[1] != '\0'))
        window->encoding = ENCODING_UTF16_BE;
    for (size_t i = 0; i < COUNT_OF(foreign_files); i++) {
        if (text_starts_with(bytes, foreign_files[i].magic))
            window->foreign = foreign_files[i].what;
    }
}

/* Text that is not UTF-8 is almost never valid as UTF-8, so each character can be judged alone. */
static size_t decode_bytes(const char *bytes, uint32_t *character)
{
    uint8_t first = (uint8_t)bytes[0];
    *character = first;
    if (first < 0x80)
        return 1;
    const char *next = bytes;
    uint32_t decoded = text_next(&next);
    if (next - bytes > 1)
        *character = decoded;
    else if (first < NO_BREAK_SPACE)
        *character = windows_1252[first - 0x80];
    return (size_t)(next - bytes);
}

static uint32_t utf16_unit(const char *bytes, Encoding encoding)
{
    int high = encoding == ENCODING_UTF16_LE;
    return (uint32_t)(uint8_t)bytes[high] << 8 | (uint8_t)bytes[1 - high];
}

static size_t decode_utf16(const char *bytes, size_t length, Encoding encoding, uint32_t *character)
{
    *character = '\0';
    if (length < 2)
        return length;
    uint32_t first = utf16_unit(bytes, encoding);
    uint32_t second = length >= 4 ? utf16_unit(bytes + 2, encoding) : 0;
    if ((first & SURROGATE_MASK) == HIGH_SURROGATE && (second & SURROGATE_MASK) == LOW_SURROGATE) {
        *character = 0x10000 + ((first - HIGH_SURROGATE) << 10) + (second - LOW_SURROGATE);
        return 4;
    }
    bool lone =
        (first & SURROGATE_MASK) == HIGH_SURROGATE || (first & SURROGATE_MASK) == LOW_SURROGATE;
    *character = lone ? '?' : first;
    return 2;
}

static void add_character(Window *window, uint32_t character)
{
    bool second_half_of_line_end = character == '\n' && window->after_return;
    window->after_return = character == '\r';
    if (second_half_of_line_end || character == '\0' || character == END_OF_FILE_MARK ||
        character == BYTE_ORDER_MARK)
        return;
    if (character == '\r')
        character = '\n';
    else if (character == NO_BREAK_SPACE || (character < ' ' && character != '\n'))
        character = ' ';
    if (character < 0x80)
        window->text[window->end++] = (char)character;
    else
        window->end += text_encode(character, window->text + window->end);
}

static void refill(Window *window, Buffer *input, bool ended)
{
    const char *bytes = buffer_text(input);
    size_t length = buffer_length(input);
    size_t least = ended ? 1 : CHARACTER_SIZE_MAX; /* so that no character is cut in two */
    if (length < least)
        return;
    if (window->encoding == ENCODING_UNKNOWN)
        recognise(window, bytes, length);

    window->end -= window->at;
    memmove(window->text, window->text + window->at, window->end);
    window->at = 0;
    size_t used = window->foreign != NULL ? length : 0;
    while (length - used >= least && window->end + CHARACTER_SIZE_MAX < WINDOW_SIZE) {
        uint32_t character;
        used += window->encoding == ENCODING_BYTES
                    ? decode_bytes(bytes + used, &character)
                    : decode_utf16(bytes + used, length - used, window->encoding, &character);
        add_character(window, character);
    }
    window->text[window->end] = '\0';
    buffer_consume(input, used);
}

bool window_fill(Window *window, Buffer *input, bool ended)
{
    if (window->end - window->at < WINDOW_LOOKAHEAD)
        refill(window, input, ended);
    return ended || window->end - window->at >= WINDOW_LOOKAHEAD;
}
