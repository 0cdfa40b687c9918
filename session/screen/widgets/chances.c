#include "session/screen/widgets/chances.h"

#include <math.h>

#include "base/array.h"

enum { EIGHTHS = 8, LIGHT = 253, DARK = 239, BASIC_LIGHT = 7, BASIC_DARK = 4 };

static uint32_t block(const Look *look, int eighths)
{
    if (look->ascii)
        return eighths >= 6 ? '#' : eighths >= 3 ? '=' : ' ';
    return eighths == 0 ? ' ' : L'▁' + (uint32_t)eighths - 1;
}

void chances_draw(const Painter *painter, Rect column, double share, bool flipped, Tone highlight)
{
    const Look *look = &painter->look;
    Style style = STYLE_PLAIN;
    if (look->colours == COLOURS_256)
        style = (Style){LIGHT, DARK, 0};
    else if (look->colours == COLOURS_8)
        style = (Style){BASIC_LIGHT, BASIC_DARK, 0};
    if (highlight != TONE_PAGE && look->colours != COLOURS_NONE)
        style.ink = (Ink)(look_tone(look, highlight).ink % (look->colours == COLOURS_8 ? 8 : 256));
    /* Blocks grow only from the bottom, so the other way up it is Black's share that is drawn. */
    if (flipped && look->colours == COLOURS_NONE)
        style.effects = STYLE_REVERSE;
    else if (flipped)
        style = (Style){style.paper, style.ink, 0};

    int filled = (int)lround((flipped ? 100 - share : share) * column.height * EIGHTHS / 100);
    for (int row = column.height - 1; row >= 0; row--, filled -= EIGHTHS) {
        int eighths = LESSER(GREATER(filled, 0), EIGHTHS);
        /* A background leaves no seams. */
        if (eighths == EIGHTHS && look->colours != COLOURS_NONE)
            canvas_fill(painter->canvas, rect_row(column, row), block(look, eighths),
                        (Style){style.ink, style.ink, 0});
        else
            canvas_fill(painter->canvas, rect_row(column, row), block(look, eighths), style);
    }
}
