#include "session/screen/widgets/lettering.h"

#include <string.h>

#include "base/array.h"

// clang-format off
static const char digit_names[] = "0123456789:.";
static const char *const digits[2 * DIGITS_ROWS] = {
    "... ... ... ... ... ... ... ... ... ... . . ",
    "### .#. ### ### #.# ### ### ### ### ### . . ",
    "#.# ##. ..# ..# #.# #.. #.. ..# #.# #.# # . ",
    "#.# .#. ### ### ### ### ### ..# ### ### . . ",
    "#.# .#. #.. ..# ..# ..# #.# ..# #.# ..# # . ",
    "### ### ### ### ..# ### ### ..# ### ### . # ",
};

static const char *const logo[] = {
    "##.##.##...........................................................",
    "########...######....#####...#####..##...##.######.######..##....##",
    ".######....##...##..##...##.##...##.##..##..##.....##...##..##..##.",
    "..####.....##...##..##...##.##...##.##.##...##.....##...##...####..",
    "..####.....######...##...##.##...##.####....#####..######.....##...",
    "..####.....##..##...##...##.##...##.##.##...##.....##..##.....##...",
    ".######....##...##..##...##.##...##.##..##..##.....##...##....##...",
    "########...##...##...#####...#####..##...##.######.##...##....##...",
};

static const char *const ascii_logo[] = {
    "|_|_|_|   ###    ##    ##   #  #  ####  ###   #   #",
    " \\   /    #  #  #  #  #  #  # #   #     #  #   # # ",
    "  | |     ###   #  #  #  #  ##    ###   ###     #  ",
    " /___\\    # #   #  #  #  #  # #   #     # #     #  ",
    "[_____]   #  #   ##    ##   #  #  ####  #  #    #  ",
};
// clang-format on

enum { TOWER_COLUMNS = 9, DIGIT_COLUMNS = 4 };

static void put_pixels(const Painter *painter, int x, int y, Tone tone, char upper, char lower)
{
    Style style = look_tone(&painter->look, tone);
    style.effects = 0;
    if (upper == '#' && lower == '#' && painter->look.colours == COLOURS_256)
        style.paper = style.ink; /* which leaves no seams */
    if (upper == '#')
        canvas_put(painter->canvas, x, y, lower == '#' ? L'█' : L'▀', style);
    else if (lower == '#')
        canvas_put(painter->canvas, x, y, L'▄', style);
}

bool lettering_digits(const Painter *painter, Rect area, Tone tone, const char *text)
{
    if (painter->look.ascii || area.height < DIGITS_ROWS || text[strspn(text, digit_names)] ||
        (int)strlen(text) * DIGIT_COLUMNS > area.width)
        return false;
    for (int x = area.x; *text; text++, x++) {
        int index = (int)(strchr(digit_names, *text) - digit_names);
        int column = index * DIGIT_COLUMNS - (*text == '.' ? 2 : 0);
        for (; digits[0][column] != ' '; column++, x++)
            for (int row = 0; row < DIGITS_ROWS; row++)
                put_pixels(painter, x, area.y + row, tone, digits[2 * row][column],
                           digits[2 * row + 1][column]);
    }
    return true;
}

int lettering_logo_rows(const Painter *painter, int width, int height)
{
    int columns = (int)strlen(painter->look.ascii ? ascii_logo[0] : logo[0]);
    int rows = (int)(painter->look.ascii ? COUNT_OF(ascii_logo) : COUNT_OF(logo) / 2);
    if (!painter->look.ascii && width >= 2 * columns && height >= 2 * rows)
        return 2 * rows;
    return width >= columns && height >= rows ? rows : 1;
}

static void draw_ascii_logo(const Painter *painter, Rect area)
{
    area = rect_centre(area, (int)strlen(ascii_logo[0]), area.height);
    for (int row = 0; row < (int)COUNT_OF(ascii_logo); row++) {
        Rect line = paint_text(painter, rect_row(area, row), TONE_STRONG, "%.*s", TOWER_COLUMNS,
                               ascii_logo[row]);
        paint_text(painter, line, TONE_ACCENT, "%s", ascii_logo[row] + TOWER_COLUMNS);
    }
}

void lettering_logo(const Painter *painter, Rect area)
{
    int rows = lettering_logo_rows(painter, area.width, area.height);
    if (rows == 1) {
        paint_centre(painter, area, TONE_ACCENT, "R O O K E R Y");
        return;
    }
    if (painter->look.ascii) {
        draw_ascii_logo(painter, area);
        return;
    }
    int scale = 2 * rows / (int)COUNT_OF(logo);
    area = rect_centre(area, scale * (int)strlen(logo[0]), rows);
    for (int y = 0; y < area.height; y++)
        for (int x = 0; x < area.width; x++)
            put_pixels(painter, area.x + x, area.y + y,
                       x / scale < TOWER_COLUMNS ? TONE_STRONG : TONE_ACCENT,
                       logo[2 * y / scale][x / scale], logo[(2 * y + 1) / scale][x / scale]);
}
