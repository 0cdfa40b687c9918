#include "session/terminal/canvas.h"

#include <assert.h>
#include <stdlib.h>
#include <wchar.h>

#include "base/array.h"
#include "base/memory.h"
#include "base/text.h"

enum { FILLED_PAWN = 0x265F, AS_TEXT = 0xFE0E };

static const struct {
    const wchar_t *glyphs;
    char nearest;
} lookalikes[] = {
    {L"╭╮╰╯├┤┬┴┼±", '+'}, {L"─━–—−", '-'}, {L"│┃▌", '|'}, {L"·…", '.'}, {L"•●★", '*'},
    {L"○", 'o'},          {L"‹◂←", '<'},   {L"›▸→", '>'}, {L"↑▴", '^'}, {L"↓▾", 'v'},
    {L"█▀▄■", '#'},       {L"‘’", '\''},   {L"“”", '"'},  {L"×", 'x'},
};

static uint32_t nearest_ascii(uint32_t glyph)
{
    for (size_t i = 0; i < COUNT_OF(lookalikes); i++)
        if (wcschr(lookalikes[i].glyphs, (wchar_t)glyph))
            return (uint32_t)lookalikes[i].nearest;
    return '?';
}

static bool is_control(uint32_t glyph)
{
    return glyph < ' ' || (glyph >= 0x7F && glyph < 0xA0);
}

/* Of the characters that take no column, those that only decorate the one before. */
static bool is_accent(uint32_t glyph)
{
    return glyph >= 0x300 && glyph < 0x2000 && glyph != 0x61C;
}

/* Lines, blocks and chessmen: most of a picture, and not worth looking up in the locale. */
static bool is_drawing(uint32_t glyph)
{
    return (glyph >= L'─' && glyph <= L'▟') || (glyph >= L'♔' && glyph <= FILLED_PAWN);
}

int glyph_columns(uint32_t glyph)
{
    if (is_control(glyph) || glyph == AS_TEXT)
        return 0;
    if (glyph < 0x7F || is_drawing(glyph))
        return 1;
    int columns = wcwidth((wchar_t)glyph);
    return columns < 0 ? 1 : columns;
}

int text_columns(const char *text)
{
    int columns = 0;
    while (*text)
        columns += glyph_columns(text_next(&text));
    return columns;
}

void canvas_reset(Canvas *canvas, int width, int height, bool ascii)
{
    size_t count = (size_t)width * (size_t)height;
    if (!canvas->cells || width != canvas->width || height != canvas->height)
        canvas->cells = memory_resize(canvas->cells, GREATER(count, 1), sizeof(Cell));
    canvas->width = width;
    canvas->height = height;
    canvas->ascii = ascii;
    for (size_t i = 0; i < count; i++)
        canvas->cells[i] = (Cell){.glyph = ' ', .style = STYLE_PLAIN};
}

void canvas_free(Canvas *canvas)
{
    free(canvas->cells);
    *canvas = (Canvas){0};
}

Rect canvas_area(const Canvas *canvas)
{
    return (Rect){0, 0, canvas->width, canvas->height};
}

const Cell *canvas_cell(const Canvas *canvas, int x, int y)
{
    assert(rect_has(canvas_area(canvas), x, y));
    return &canvas->cells[y * canvas->width + x];
}

/* With the glyph and the effects, these are all of a cell. */
static uint64_t colours_and_mark(const Cell *cell)
{
    return cell->mark | (uint64_t)(uint16_t)cell->style.ink << 16 |
           (uint64_t)(uint16_t)cell->style.paper << 32;
}

bool cell_equal(const Cell *a, const Cell *b)
{
    return a->glyph == b->glyph && a->style.effects == b->style.effects &&
           colours_and_mark(a) == colours_and_mark(b);
}

uint64_t canvas_row_digest(const Canvas *canvas, int y)
{
    const uint64_t odd = UINT64_C(0x9E3779B97F4A7C15);
    uint64_t digest = 0;
    const Cell *row = canvas_cell(canvas, 0, y);
    for (const Cell *cell = row; cell < row + canvas->width; cell++) {
        uint64_t glyph = cell->glyph | (uint64_t)cell->style.effects << 32;
        digest = ((digest << 29 | digest >> 35) ^ (glyph * odd + colours_and_mark(cell))) * odd;
    }
    return digest | 1;
}

/* Half of a wide character cannot be shown, so covering one half blanks the other. */
static void set_cell(Canvas *canvas, int x, int y, uint32_t glyph, Style style)
{
    Cell *cell = &canvas->cells[y * canvas->width + x];
    if (x > 0 && cell->glyph == 0 && glyph != 0)
        cell[-1] = (Cell){.glyph = ' ', .style = cell[-1].style};
    if (x + 1 < canvas->width && cell[1].glyph == 0)
        cell[1].glyph = ' ';
    if (style.paper == INK_KEEP)
        style.paper = cell->style.paper;
    /* Bare, many terminals draw this pawn as a wide black emoji. */
    *cell = (Cell){.glyph = glyph, .mark = glyph == FILLED_PAWN ? AS_TEXT : 0, .style = style};
}

int canvas_put(Canvas *canvas, int x, int y, uint32_t glyph, Style style)
{
    int columns = glyph_columns(glyph);
    if (columns == 0 || x < 0 || x + columns > canvas->width || y < 0 || y >= canvas->height)
        return columns;
    bool replaced = canvas->ascii && glyph > 0x7F;
    set_cell(canvas, x, y, replaced ? nearest_ascii(glyph) : glyph, style);
    if (columns == 2)
        set_cell(canvas, x + 1, y, replaced ? '?' : 0, style);
    return columns;
}

void canvas_fill(Canvas *canvas, Rect area, uint32_t glyph, Style style)
{
    int left = GREATER(area.x, 0), right = LESSER(area.x + area.width, canvas->width) - 1;
    int bottom = LESSER(area.y + area.height, canvas->height);
    assert(glyph_columns(glyph) == 1);
    for (int y = GREATER(area.y, 0); y < bottom && left <= right; y++) {
        /* Only the two ends can cut a wide character in half. */
        canvas_put(canvas, left, y, glyph, style);
        canvas_put(canvas, right, y, glyph, style);
        Cell *row = &canvas->cells[y * canvas->width];
        Cell filler = row[left];
        for (int x = left + 1; x < right; x++) {
            Ink paper = row[x].style.paper;
            row[x] = filler;
            if (style.paper == INK_KEEP)
                row[x].style.paper = paper;
        }
    }
}

static void add_accent(Canvas *canvas, int x, int y, uint32_t accent)
{
    if (canvas->ascii || !rect_has(canvas_area(canvas), x, y))
        return;
    Cell *cell = &canvas->cells[y * canvas->width + x];
    if (cell->mark == 0)
        cell->mark = (uint16_t)accent;
}

int canvas_text(Canvas *canvas, int x, int y, int width, Style style, const char *text)
{
    if (width <= 0)
        return 0;
    bool cut = text_columns(text) > width;
    int room = cut ? width - 1 : width;
    int used = 0;
    int previous = -1;
    while (*text) {
        uint32_t glyph = text_next(&text);
        int columns = glyph_columns(glyph);
        if (used + columns > room)
            break;
        if (columns > 0)
            previous = used;
        else if (previous >= 0 && is_accent(glyph))
            add_accent(canvas, x + previous, y, glyph);
        used += canvas_put(canvas, x + used, y, glyph, style);
    }
    if (cut)
        used += canvas_put(canvas, x + used, y, L'…', style);
    return used;
}
