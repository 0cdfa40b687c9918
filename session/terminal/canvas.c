#include "session/terminal/canvas.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#include "base/array.h"
#include "base/grapheme.h"
#include "base/memory.h"
#include "base/text.h"

enum { FILLED_PAWN = 0x265F, AS_TEXT = 0xFE0E };

/* A cluster's glyph is its offset in the canvas's store, counted from the end of Unicode. The store
 * has room for about 2,000 different ones; any more are shown as their first character. */
enum { FIRST_CLUSTER = 0x110000, CLUSTER_SIZE = 64, CLUSTERS_BYTES = 16 * 1024 };

static const struct {
    const wchar_t *glyphs;
    char nearest;
} lookalikes[] = {
    {L"╭╮╰╯├┤┬┴┼±", '+'}, {L"─━–—−", '-'}, {L"│┃▌", '|'}, {L"·…", '.'}, {L"•●★", '*'},
    {L"○", 'o'},          {L"‹◂←", '<'},   {L"›▸→", '>'}, {L"↑▴", '^'}, {L"↓▾", 'v'},
    {L"█▀▄■", '#'},       {L"‘’", '\''},   {L"“”", '"'},  {L"×", 'x'},  {L"½", '='},
};

static uint32_t nearest_ascii(uint32_t glyph)
{
    for (size_t i = 0; i < COUNT_OF(lookalikes); i++)
        if (wcschr(lookalikes[i].glyphs, (wchar_t)glyph))
            return (uint32_t)lookalikes[i].nearest;
    return '?';
}

bool glyph_is_drawing(uint32_t glyph)
{
    return (glyph >= L'─' && glyph <= L'▟') || (glyph >= L'♔' && glyph <= FILLED_PAWN);
}

static int glyph_columns(uint32_t glyph)
{
    return glyph_is_drawing(glyph) ? 1 : character_columns(glyph);
}

/* A pawn stays a chessman even where the text asks for the emoji. */
static bool is_pawn(const char *text)
{
    return text_next(&text) == FILLED_PAWN;
}

int text_step(const char **text)
{
    bool pawn = is_pawn(*text);
    int columns = grapheme_next(text);
    return pawn ? 1 : columns;
}

/* How many characters at the start are printable ASCII that nothing combines with. */
static int count_plain(const char *text)
{
    int count = 0;
    while (text[count] >= ' ' && text[count] <= '~' && (uint8_t)text[count + 1] < 0x80)
        count++;
    return count;
}

int text_columns(const char *text)
{
    int columns = count_plain(text);
    text += columns;
    while (*text)
        columns += text_step(&text);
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
    canvas->graphics = (Graphics){0};
    canvas->sprite_count = 0;
    buffer_free(&canvas->clusters);
    canvas->clusters = buffer_make(CLUSTERS_BYTES);
    for (size_t i = 0; i < count; i++)
        canvas->cells[i] = (Cell){.glyph = ' ', .style = STYLE_PLAIN};
}

void canvas_free(Canvas *canvas)
{
    free(canvas->cells);
    free(canvas->sprites);
    buffer_free(&canvas->clusters);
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

const char *canvas_cluster(const Canvas *canvas, const Cell *cell)
{
    if (cell->glyph < FIRST_CLUSTER)
        return NULL;
    return buffer_text(&canvas->clusters) + (cell->glyph - FIRST_CLUSTER);
}

static uint64_t colours(const Cell *cell)
{
    return (uint32_t)cell->style.ink | (uint64_t)(uint32_t)cell->style.paper << 32;
}

/* Bare, many terminals draw this pawn as a wide black emoji. */
uint32_t cell_mark(const Cell *cell)
{
    return cell->glyph == FILLED_PAWN ? AS_TEXT : 0;
}

bool cell_equal(const Cell *a, const Cell *b)
{
    return a->glyph == b->glyph && style_equal(a->style, b->style);
}

uint64_t canvas_digest(const Canvas *canvas, Rect span)
{
    const uint64_t odd = UINT64_C(0x9E3779B97F4A7C15);
    uint64_t digest = 0;
    const Cell *row = canvas_cell(canvas, span.x, span.y);
    for (const Cell *cell = row; cell < row + span.width; cell++) {
        const char *cluster = canvas_cluster(canvas, cell);
        uint64_t glyph = (cluster ? FIRST_CLUSTER : cell->glyph) | (uint64_t)cell->style.effects
                                                                       << 32;
        for (; cluster && *cluster; cluster++)
            glyph = glyph * odd + (uint8_t)*cluster;
        digest = ((digest << 29 | digest >> 35) ^ (glyph * odd + colours(cell))) * odd;
    }
    return digest | 1;
}

/* Part of a wide character cannot be shown, so covering any of it blanks the rest. */
static void blank_around(Canvas *canvas, int x, int y, int columns)
{
    Cell *row = &canvas->cells[y * canvas->width];
    for (int left = x; left > 0 && row[left].glyph == 0;) {
        row[left--].glyph = ' ';
        if (row[left].glyph != 0) {
            row[left] = (Cell){.glyph = ' ', .style = row[left].style};
            break;
        }
    }
    for (int right = x + columns; right < canvas->width && row[right].glyph == 0; right++)
        row[right].glyph = ' ';
}

static inline void set_cell(Canvas *canvas, int x, int y, uint32_t glyph, Style style)
{
    Cell *cell = &canvas->cells[y * canvas->width + x];
    if (style.paper == INK_KEEP)
        style.paper = cell->style.paper;
    *cell = (Cell){glyph, style};
}

static void put_glyph(Canvas *canvas, int x, int y, uint32_t glyph, int columns, Style style)
{
    if (columns == 0 || x < 0 || x + columns > canvas->width || y < 0 || y >= canvas->height)
        return;
    blank_around(canvas, x, y, columns);
    set_cell(canvas, x, y, canvas->ascii && glyph > 0x7F ? nearest_ascii(glyph) : glyph, style);
    for (int i = 1; i < columns; i++)
        set_cell(canvas, x + i, y, canvas->ascii ? '?' : 0, style);
}

int canvas_put(Canvas *canvas, int x, int y, uint32_t glyph, Style style)
{
    int columns = glyph_columns(glyph);
    put_glyph(canvas, x, y, glyph, columns, style);
    return columns;
}

void canvas_fill(Canvas *canvas, Rect area, uint32_t glyph, Style style)
{
    int left = GREATER(area.x, 0), right = LESSER(area.x + area.width, canvas->width) - 1;
    int bottom = LESSER(area.y + area.height, canvas->height);
    assert(glyph_columns(glyph) == 1);
    if (canvas->ascii && glyph > 0x7F)
        glyph = nearest_ascii(glyph);
    for (int y = GREATER(area.y, 0); y < bottom && left <= right; y++) {
        blank_around(canvas, left, y, right + 1 - left);
        for (int x = left; x <= right; x++)
            set_cell(canvas, x, y, glyph, style);
    }
}

void canvas_picture(Canvas *canvas, Rect area, Graphics graphics)
{
    /* An image in the last row would scroll the screen. */
    area = rect_overlap(area, (Rect){0, 0, canvas->width, canvas->height - 1});
    /* No text has this ink, so ncurses sends every cell that starts or stops being a picture. */
    canvas_fill(canvas, area, ' ', (Style){INK_DEFAULT, INK_KEEP, STYLE_PICTURED});
    canvas->graphics = graphics;
}

void canvas_sprite(Canvas *canvas, Sprite sprite)
{
    assert(sprite.area.width <= SPRITE_SIDE_MAX && sprite.area.height <= SPRITE_SIDE_MAX);
    if (sprite.area.x < 0 || sprite.area.y < 0 || sprite.area.width < 1 || sprite.area.height < 1)
        return;
    if (canvas->sprite_count == canvas->sprite_room) {
        canvas->sprite_room += 128;
        canvas->sprites = memory_resize(canvas->sprites, canvas->sprite_room, sizeof sprite);
    }
    canvas->sprites[canvas->sprite_count++] = sprite;
}

/* Returns the glyph that stands for `text`, or 0 if the store is full. */
static uint32_t keep_cluster(Buffer *clusters, const char *text)
{
    size_t size = strlen(text) + 1, offset = buffer_length(clusters);
    const char *kept = memmem(buffer_text(clusters), offset, text, size);
    if (kept)
        offset = (size_t)(kept - buffer_text(clusters));
    else if (!buffer_add(clusters, text, size))
        return 0;
    return FIRST_CLUSTER + (uint32_t)offset;
}

static void put_grapheme(Canvas *canvas, int x, int y, Style style, const char *text)
{
    const char *end = text, *second = text;
    int columns = text_step(&end);
    uint32_t first = text_next(&second);
    bool simple = second == end &&
                  (first < 0x80 || glyph_is_drawing(first) || wcwidth((wchar_t)first) == columns);
    uint32_t cluster = 0;
    if (!simple && !canvas->ascii && first != FILLED_PAWN && columns > 0) {
        char whole[CLUSTER_SIZE];
        text_copy(whole, LESSER(sizeof whole, (size_t)(end - text) + 1), text);
        text_clean(whole, sizeof whole, whole);
        cluster = keep_cluster(&canvas->clusters, whole);
    }
    if (cluster)
        put_glyph(canvas, x, y, cluster, columns, style);
    else
        canvas_put(canvas, x, y, first, style);
}

/* Returns how many it has put, which is none unless all are on the canvas. */
static int put_plain(Canvas *canvas, int x, int y, int count, Style style, const char *text)
{
    if (count == 0 || x < 0 || x + count > canvas->width || y < 0 || y >= canvas->height)
        return 0;
    blank_around(canvas, x, y, count);
    for (int i = 0; i < count; i++)
        set_cell(canvas, x + i, y, (uint8_t)text[i], style);
    return count;
}

int canvas_text(Canvas *canvas, int x, int y, int width, Style style, const char *text)
{
    if (width <= 0)
        return 0;
    bool cut = text_columns(text) > width;
    int room = cut ? width - 1 : width;
    int plain = count_plain(text);
    int used = put_plain(canvas, x, y, LESSER(plain, room), style, text);
    for (text += used; *text;) {
        const char *start = text;
        int columns = text_step(&text);
        if (used + columns > room)
            break;
        put_grapheme(canvas, x + used, y, style, start);
        used += columns;
    }
    if (cut)
        used += canvas_put(canvas, x + used, y, L'…', style);
    return used;
}
