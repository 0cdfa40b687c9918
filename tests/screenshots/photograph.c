#include "tests/screenshots/photograph.h"

#include <cairo.h>
#include <math.h>
#include <wchar.h>

#include "base/text.h"

typedef struct {
    double x, y, width, height;
} Box;

static void set_colour(cairo_t *cairo, const Tty *tty, VTermColor colour)
{
    vterm_screen_convert_color_to_rgb(tty->screen, &colour);
    cairo_set_source_rgb(cairo, colour.rgb.red / 255.0, colour.rgb.green / 255.0,
                         colour.rgb.blue / 255.0);
}

/* libvterm has a ramp of its own for the 256 colours; terminals have xterm's. */
static VTermColor as_xterm_shows(VTermColor colour, bool bold)
{
    if (!VTERM_COLOR_IS_INDEXED(&colour))
        return colour;
    int index = colour.indexed.idx;
    uint8_t parts[3];
    for (int i = 0, divisor = 36; i < 3; i++, divisor /= 6) {
        int step = (index - 16) / divisor % 6;
        parts[i] = (uint8_t)(index >= 232 ? 8 + 10 * (index - 232) : step ? 55 + 40 * step : 0);
    }
    if (index >= 16)
        vterm_color_rgb(&colour, parts[0], parts[1], parts[2]);
    else if (bold && index < 8)
        colour.indexed.idx += 8;
    return colour;
}

static void fill(cairo_t *cairo, Box box)
{
    cairo_rectangle(cairo, box.x, box.y, box.width, box.height);
    cairo_fill(cairo);
}

/* Terminals draw blocks and lines themselves, so that they meet; a font's would leave seams. */
static bool draw_block(cairo_t *cairo, Box box, uint32_t glyph)
{
    if (glyph < L'▀' || glyph > L'█')
        return false;
    double filled = glyph == L'▀' ? box.height / 2 : round(box.height * (glyph - L'▀') / 8);
    box.y += glyph == L'▀' ? 0 : box.height - filled;
    box.height = filled;
    fill(cairo, box);
    return true;
}

static bool draw_line(cairo_t *cairo, Box box, uint32_t glyph)
{
    double x = box.x + floor(box.width / 2) + 0.5;
    double y = box.y + box.height / 2 + 0.5;
    if (!wcschr(L"─│┃┤╭╮╰╯", (wchar_t)glyph))
        return false;
    if (glyph == L'─' || glyph == L'┤') {
        cairo_move_to(cairo, box.x, y);
        cairo_line_to(cairo, glyph == L'┤' ? x : box.x + box.width, y);
    }
    if (wcschr(L"│┃┤", (wchar_t)glyph)) {
        cairo_move_to(cairo, x, box.y);
        cairo_line_to(cairo, x, box.y + box.height);
    } else if (glyph != L'─') {
        double side = glyph == L'╭' || glyph == L'╰' ? box.x + box.width : box.x;
        double down = glyph == L'╭' || glyph == L'╮' ? 1 : -1;
        cairo_move_to(cairo, side, y);
        cairo_curve_to(cairo, x, y, x, y, x, y + down * box.width / 2);
        cairo_line_to(cairo, x, down > 0 ? box.y + box.height : box.y);
    }
    cairo_set_line_width(cairo, glyph == L'┃' ? 3 : 1);
    cairo_stroke(cairo);
    return true;
}

static void draw_glyph(cairo_t *cairo, Box box, const VTermScreenCell *cell)
{
    uint32_t glyph = cell->chars[0];
    if (cell->attrs.underline)
        fill(cairo, (Box){box.x, box.y + box.height - 2, box.width, 1});
    if (glyph <= ' ' || glyph == UINT32_MAX || draw_block(cairo, box, glyph) ||
        draw_line(cairo, box, glyph))
        return;
    char text[5] = "";
    text_encode(glyph, text);
    cairo_select_font_face(cairo, "DejaVu Sans Mono", CAIRO_FONT_SLANT_NORMAL,
                           cell->attrs.bold ? CAIRO_FONT_WEIGHT_BOLD : CAIRO_FONT_WEIGHT_NORMAL);
    cairo_set_font_size(cairo, box.width / 0.602); /* the font's advance, in ems */
    cairo_move_to(cairo, box.x, box.y + round(box.height * 0.78));
    cairo_show_text(cairo, text);
}

void photograph(Tty *tty, int cell_width, const char *path)
{
    cairo_surface_t *surface = cairo_image_surface_create(
        CAIRO_FORMAT_RGB24, tty->columns * cell_width, tty->rows * 2 * cell_width);
    cairo_t *cairo = cairo_create(surface);
    /* All the backgrounds first, since a glyph may reach into the next cell. */
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < tty->rows * tty->columns; i++) {
            int x = i % tty->columns;
            int y = i / tty->columns;
            VTermScreenCell cell = tty_cell(tty, x, y);
            Box box = {x * cell_width, y * 2 * cell_width, cell_width, 2 * cell_width};
            bool foreground = (pass == 1) != cell.attrs.reverse;
            set_colour(
                cairo, tty,
                as_xterm_shows(foreground ? cell.fg : cell.bg, foreground && cell.attrs.bold));
            if (pass == 0)
                fill(cairo, box);
            else
                draw_glyph(cairo, box, &cell);
        }
    }
    cairo_status_t status = cairo_surface_write_to_png(surface, path);
    cairo_destroy(cairo);
    cairo_surface_destroy(surface);
    if (status != CAIRO_STATUS_SUCCESS)
        test_fail("cannot write %s: %s", path, cairo_status_to_string(status));
}
