#include "session/terminal/display.h"

#define NCURSES_WIDECHAR 1
#include <curses.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <wchar.h>

#include "base/array.h"
#include "base/memory.h"
#include "base/text.h"
#include "protocol/ticks.h"
#include "session/terminal/kitty.h"
#include "session/terminal/outflow.h"
#include "session/terminal/phrases.h"
#include "session/terminal/spool.h"
#include "session/terminal/tiles.h"

/* rookery.terminfo, as tic compiled it: no client's TERM is ever a path, and no file is needed. */
static const char DESCRIPTION[] = {
#include <terminfo.inc>
};

/* ncurses may write over a gap narrower than this, where that is shorter than jumping it. */
enum { JUMP_COLUMNS = 12 };

/* A terminal that can is asked to show pictures all at once. */
#define HOLD_PICTURE "\033[?2026h"
#define SHOW_PICTURE "\033[?2026l"

/* A row is compared in this many parts, and ncurses is given only those that have changed. */
enum { ROW_PARTS = 10 };

typedef struct {
    uint64_t digests[ROW_PARTS]; /* as it was last sent */
    int phrases;                 /* how many cells at its end were sent past ncurses */
} Row;

enum { PAIRS_KEPT = 61 };

typedef struct {
    Ink ink, paper;
    short number; /* ncurses's */
} Pair;

struct Display {
    int output;
    Spool spool;
    int width, height;
    bool stale;
    Row *rows;
    bool coloured; /* colour starts with the first coloured cell, so without one none is sent */
    Ink margin;
    Pair pairs[PAIRS_KEPT];
    Rect ticked;       /* where ticks may have been sent since the last canvas */
    Graphics graphics; /* of the pictures sent since the screen was cleared */
    Kitty kitty;
    Tiles tiles;
};

static bool load_utf8_locale(void)
{
    static const char *const names[] = {"C.UTF-8", "en_US.UTF-8"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        if (!setlocale(LC_CTYPE, names[i]))
            continue;
        /* The C library may look for its converters on first use, when no file can be opened. */
        wchar_t wide;
        return mbrtowc(&wide, "é", strlen("é"), &(mbstate_t){0}) == strlen("é");
    }
    return false;
}

Display *display_open(int output, TerminalProfile *profile)
{
    if (!load_utf8_locale())
        profile->ascii = true;
    Spool spool;
    if (!spool_open(&spool))
        return NULL;
    use_env(FALSE);
    setenv("TERMINFO", DESCRIPTION, 1);
    const SCREEN *screen = newterm("screen-256color", spool.stream, stdin);
    unsetenv("TERMINFO");
    if (!screen)
        return NULL;
    typeahead(-1);
    leaveok(newscr, TRUE);

    Display *display = memory_new(1, sizeof *display);
    *display = (Display){.output = output, .spool = spool, .stale = true};
    return display;
}

/* ncurses's screen lasts as long as the process: ending it would send the terminal more bytes,
 * after it has been restored, or even though it was never used. */
void display_close(Display *display)
{
    display_remove_pictures(display);
    free(display->rows);
    free(display);
}

void display_forget(Display *display)
{
    display->stale = true;
}

void display_forget_tiles(Display *display)
{
    tiles_forget(&display->tiles);
}

void display_remove_pictures(Display *display)
{
    Buffer out = buffer_make(OUTFLOW_BYTES_MAX);
    kitty_forget(&display->kitty, &out);
    if (display->graphics.protocol != PROTOCOL_NONE && display->graphics.protocol != PROTOCOL_KITTY)
        buffer_add_text(&out, "\033[2J");
    tiles_forget(&display->tiles);
    outflow_send(&out, display->output);
    buffer_free(&out);
    display->graphics = (Graphics){0};
    display->stale = true;
}

static short choose_pair(Display *display, Ink ink, Ink paper)
{
    if ((ink == INK_DEFAULT && paper == INK_DEFAULT) || !has_colors())
        return 0;
    if (!display->coloured) {
        start_color();
        use_default_colors();
        display->coloured = true;
    }
    int pair = alloc_pair(spool_colour(ink), spool_colour(paper));
    return (short)GREATER(pair, 0);
}

/* A picture has few pairs, and ncurses would search a tree for each cell's. */
static short pair_for(Display *display, Ink ink, Ink paper)
{
    Pair *kept = &display->pairs[((uint32_t)ink * 31 + (uint32_t)paper) % PAIRS_KEPT];
    if (ink != kept->ink || paper != kept->paper || kept->number == 0)
        *kept = (Pair){ink, paper, choose_pair(display, ink, paper)};
    return kept->number;
}

static cchar_t convert(Display *display, const Cell *cell)
{
    Style style = cell->style;
    /* With eight colours, the bright ones are had by asking for bold. */
    if (style.ink >= 8 && style.ink < 16) {
        style.ink -= 8;
        style.effects |= STYLE_BOLD;
    }
    attr_t effects = (style.effects & STYLE_BOLD ? A_BOLD : 0) |
                     (style.effects & STYLE_UNDERLINE ? A_UNDERLINE : 0) |
                     (style.effects & STYLE_REVERSE ? A_REVERSE : 0);
    const wchar_t characters[] = {(wchar_t)cell->glyph, (wchar_t)cell_mark(cell), 0};
    cchar_t converted;
    setcchar(&converted, characters, effects, pair_for(display, style.ink, style.paper), NULL);
    return converted;
}

static void start_afresh(Display *display, const Canvas *canvas, Ink margin, Buffer *out)
{
    display_remove_pictures(display);
    /* Until it has been ended once, ncurses writes after every move of the cursor. */
    if (!display->rows) {
        def_shell_mode();
        def_prog_mode();
        endwin();
    }
    /* The canvas is the window, and is copied straight to ncurses's picture of the next screen. */
    wresize(stdscr, 1, 1);
    resize_term(canvas->height, canvas->width);
    clearok(curscr, TRUE);
    if (margin != INK_DEFAULT) {
        /* ncurses must clear first, or its clear would undo this one. */
        werase(newscr);
        doupdate();
        spool_drain(&display->spool, out, display->output);
        style_write_colours(out, STYLE_PLAIN, (Style){INK_DEFAULT, margin, 0});
        buffer_add_text(out, "\033[2J\033[m");
    }
    free(display->rows);
    display->rows = memory_new((size_t)canvas->height, sizeof *display->rows);
    display->width = canvas->width;
    display->height = canvas->height;
    display->margin = margin;
    display->stale = false;
    display->ticked = (Rect){0};
}

static void copy_span(Display *display, const Canvas *canvas, Rect span)
{
    cchar_t *row = memory_new((size_t)span.width, sizeof *row);
    const Cell *cells = canvas_cell(canvas, span.x, span.y);
    int count = 0;
    for (int x = 0; x < span.width; x++) {
        if (cells[x].glyph == 0)
            continue;
        bool repeats = x > 0 && cell_equal(&cells[x], &cells[x - 1]);
        row[count] = repeats ? row[count - 1] : convert(display, &cells[x]);
        count++;
    }
    mvwadd_wchnstr(newscr, span.y, span.x, row, count);
    free(row);
}

/* The sending of a row may have wiped out some of a picture. */
static void spoil_row(Display *display, const Canvas *canvas, int y)
{
    int phrases = display->rows[y].phrases;
    tiles_spoil(&display->tiles, canvas, (Rect){canvas->width - phrases, y, phrases, 1});
    const Cell *cells = canvas_cell(canvas, 0, y);
    for (int x = 0, run = 0; x < canvas->width; x++) {
        bool pictured = cells[x].style.effects & STYLE_PICTURED;
        if (!pictured && run > 0 && run < JUMP_COLUMNS)
            tiles_spoil(&display->tiles, canvas, (Rect){x - run, y, run, 1});
        run = pictured ? run + 1 : 0;
    }
}

/* Has ncurses send these cells again, whatever it thinks that they show. */
static void disown(int x, int y, int width)
{
    mvwhline(curscr, y, x, '?' | A_BLINK, width);
}

/* ncurses gets the row up to its first cluster, and the rest is added to `phrases`. */
static void send_row(Display *display, const Canvas *canvas, Rect span, Buffer *phrases)
{
    int y = span.y;
    Row *row = &display->rows[y];
    int start = phrases_start(canvas, y), old_start = canvas->width - row->phrases;
    if (old_start < start)
        disown(old_start, y, start - old_start);
    if (LESSER(start, old_start) < canvas->width)
        span = (Rect){0, y, start, 1};
    if (span.width > 0)
        copy_span(display, canvas, span);
    if (start < canvas->width)
        phrases_write(phrases, canvas, start, y);
    row->phrases = canvas->width - start;
}

/* The part of row `y` that differs from what was last sent, cutting no wide character. */
static Rect find_changes(Display *display, const Canvas *canvas, int y)
{
    Rect changed = {0}, rest = rect_row(canvas_area(canvas), y);
    for (uint64_t *digest = display->rows[y].digests; rest.width > 0; digest++) {
        Rect part = rect_cut_left(&rest, (canvas->width + ROW_PARTS - 1) / ROW_PARTS);
        uint64_t old = *digest;
        *digest = canvas_digest(canvas, part);
        if (*digest != old)
            changed = rect_span(changed, part);
    }
    if (changed.width == 0)
        return changed;
    const Cell *row = canvas_cell(canvas, 0, y);
    for (; changed.x > 0 && row[changed.x].glyph == 0; changed.x--)
        changed.width++;
    while (changed.x + changed.width < canvas->width && row[changed.x + changed.width].glyph == 0)
        changed.width++;
    return changed;
}

/* Sending them again also cancels the ticks that are left. */
static void disown_ticked_cells(Display *display)
{
    Rect ticked = display->ticked;
    for (int y = ticked.y; y < ticked.y + ticked.height; y++) {
        disown(ticked.x, y, ticked.width);
        if (display->rows[y].phrases > 0)
            display->rows[y].digests[0] = 0;
    }
}

static bool changes_graphics(const Display *display, const Canvas *canvas)
{
    const Graphics *old = &display->graphics, *new = &canvas->graphics;
    if (old->protocol == PROTOCOL_NONE || new->protocol == PROTOCOL_NONE)
        return false;
    return old->protocol != new->protocol || old->cell_width != new->cell_width ||
           old->cell_height != new->cell_height;
}

static void add_extras(Display *display, const Canvas *canvas, const Buffer *phrases, Buffer *out)
{
    if (canvas->graphics.protocol != PROTOCOL_NONE)
        display->graphics = canvas->graphics;
    ImageProtocol protocol = display->graphics.protocol;
    const char *opening = protocol ? HOLD_PICTURE SAVE_CURSOR : SAVE_CURSOR;
    size_t start = buffer_length(out);
    buffer_add_text(out, opening);
    buffer_add_text(out, buffer_text(phrases));
    if (protocol == PROTOCOL_KITTY)
        kitty_show(&display->kitty, canvas, out, display->output);
    else if (protocol != PROTOCOL_NONE)
        tiles_show(&display->tiles, canvas, out, display->output);
    if (buffer_length(out) >= start && strcmp(buffer_text(out) + start, opening) == 0)
        buffer_truncate(out, start);
    else
        buffer_add_text(out, protocol ? RESTORE_CURSOR SHOW_PICTURE : RESTORE_CURSOR);
}

static void add_ticks(Display *display, const Ticks *ticks, Buffer *out)
{
    display->ticked = ticks->changed;
    if (ticks->changed.width == 0)
        return;
    buffer_add(out, &(char){TICKS_MARK}, 1);
    buffer_add_text(out, buffer_text(&ticks->text));
    buffer_add(out, &(char){TICKS_MARK}, 1);
}

void display_show(Display *display, const Canvas *canvas, bool larger, const char *also,
                  const Ticks *ticks)
{
    Buffer out = buffer_make(2 * OUTFLOW_BYTES_MAX);
    Ink margin = INK_DEFAULT;
    if (larger)
        margin = canvas_cell(canvas, canvas->width - 1, canvas->height - 1)->style.paper;
    if (display->stale || canvas->width != display->width || canvas->height != display->height ||
        margin != display->margin || changes_graphics(display, canvas))
        start_afresh(display, canvas, margin, &out);
    disown_ticked_cells(display);

    Buffer phrases = buffer_make(OUTFLOW_BYTES_MAX);
    for (int y = 0; y < canvas->height; y++) {
        Rect changed = find_changes(display, canvas, y);
        if (changed.width > 0)
            send_row(display, canvas, changed, &phrases);
        if (changed.width > 0 && display->tiles.shown)
            spoil_row(display, canvas, y);
    }
    doupdate();

    spool_drain(&display->spool, &out, display->output);
    add_extras(display, canvas, &phrases, &out);
    buffer_add_text(&out, also);
    add_ticks(display, ticks, &out);
    outflow_send(&out, display->output);
    buffer_free(&out);
    buffer_free(&phrases);
}
