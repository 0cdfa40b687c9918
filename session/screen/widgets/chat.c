#include "session/screen/widgets/chat.h"

#include <string.h>

#include "base/text.h"

enum { INDENT = 2 };

/* Rows after the first are indented, so that nobody can forge a line from someone else. */
static void draw_line(const Painter *painter, Rect *area, const ChatLine *line, const char *me)
{
    char text[NAME_SIZE + CHAT_SIZE + 2];
    char row[ROW_SIZE];
    text_format(text, sizeof text, "%s: %s", line->name, line->text);
    const char *rest = wrap_row(text, area->width, row);
    int rows = 1 + wrap_count(rest, area->width - INDENT);
    int top = area->height - rows;

    paint_text(painter, rect_row(*area, top), TONE_TEXT, "%s", row);
    paint_text(painter, rect_row(*area, top), strcmp(line->name, me) ? TONE_ACCENT : TONE_QUIET,
               "%s:", line->name);
    while (*rest) {
        rest = wrap_row(rest, area->width - INDENT, row);
        paint_text(painter, rect_row(*area, ++top), TONE_TEXT, "%*s%s", INDENT, "", row);
    }
    rect_cut_bottom(area, rows);
}

void chat_draw(const Painter *painter, Rect area, const ChatLog *log, const char *me,
               const char *empty)
{
    if (log->count == 0)
        paint_centre(painter, rect_centre(area, area.width, 1), TONE_QUIET, "%s", empty);
    for (size_t i = log->count; i > 0 && area.height > 0; i--)
        draw_line(painter, &area, &log->lines[i - 1], me);
}

void chat_write(const ChatLog *log, Buffer *out)
{
    for (size_t i = 0; i < log->count; i++)
        buffer_format(out, "%s: %s\n", log->lines[i].name, log->lines[i].text);
}
