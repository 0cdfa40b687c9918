#include "session/screen/widgets/graph.h"

#include "base/array.h"

enum { AXIS_COLUMNS = 6 };

/* The value under a column, between its two neighbours. */
static int value_at(const int *values, size_t count, int column, int width)
{
    int along = column * ((int)count - 1);
    int index = along / (width - 1);
    int part = along % (width - 1);
    return part ? values[index] + (values[index + 1] - values[index]) * part / (width - 1)
                : values[index];
}

static void draw_step(Canvas *canvas, int x, int from, int to, Style style)
{
    for (int y = LESSER(from, to) + 1; y < GREATER(from, to); y++)
        canvas_put(canvas, x, y, L'│', style);
    canvas_put(canvas, x, from, to < from ? L'╯' : L'╮', style);
    canvas_put(canvas, x, to, to == from ? L'─' : to < from ? L'╭' : L'╰', style);
}

void graph_draw(const Painter *painter, Rect area, const int *values, size_t count)
{
    Rect axis = rect_cut_left(&area, AXIS_COLUMNS);
    if (count < 2 || area.height < 2 || area.width < 2)
        return;
    int least = values[0];
    int most = values[0];
    for (size_t i = 1; i < count; i++) {
        least = LESSER(least, values[i]);
        most = GREATER(most, values[i]);
    }
    int steps = area.height - 1;
    int range = most > least ? most - least : 1;
    for (int row = 0; row <= steps; row++) {
        bool labelled = row == 0 || row == steps || (steps > 4 && row == steps / 2);
        Rect line = paint_right(painter, rect_row(axis, row), TONE_LINE, labelled ? "┤" : "│");
        if (labelled)
            paint_right(painter, line, TONE_QUIET, "%d ", most - range * row / steps);
    }
    int previous = 0;
    for (int column = 0; column < area.width; column++) {
        int below_top = most - value_at(values, count, column, area.width);
        int y = area.y + (below_top * steps + range / 2) / range;
        draw_step(painter->canvas, area.x + column, column ? previous : y, y,
                  look_tone(&painter->look, TONE_ACCENT));
        previous = y;
    }
}
