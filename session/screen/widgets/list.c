#include "session/screen/widgets/list.h"

#include "base/array.h"

enum { SCROLL_MARGIN = 2 };

void list_draw_scroll_bar(const Painter *painter, Rect area, size_t top, size_t count)
{
    int hidden = (int)count - area.height;
    if (hidden <= 0 || area.height <= 0)
        return;
    int length = GREATER(area.height - area.height * hidden / (hidden + area.height), 1);
    int start = LESSER((int)top, hidden) * (area.height - length) / hidden;
    canvas_fill(painter->canvas, (Rect){area.x + area.width + 1, area.y + start, 1, length},
                painter->look.ascii ? '#' : L'┃', look_tone(&painter->look, TONE_QUIET));
}

int list_scroll_to(int top, int height, int first, int last)
{
    int margin = LESSER(height / 2, SCROLL_MARGIN);
    if (last >= top + height)
        top = LESSER(last + margin + 1 - height, first);
    return first < top ? GREATER(first - margin, 0) : top;
}

static void keep_selection_in_view(ListView *list)
{
    size_t rows = (size_t)GREATER(list->area.height, 1);
    if (list->selected >= list->count)
        list->selected = list->count ? list->count - 1 : 0;
    if (list->top + rows > list->count)
        list->top = list->count > rows ? list->count - rows : 0;
    if (list->selected < list->top)
        list->top = list->selected;
    if (list->selected >= list->top + rows)
        list->top = list->selected - rows + 1;
}

void list_draw(ListView *list, const Painter *painter, Rect area, const ListRows *rows)
{
    list->area = area;
    list->count = rows->count;
    keep_selection_in_view(list);
    if (rows->count == 0) {
        Rect middle = rect_centre(area, area.width, wrap_count(rows->empty, area.width));
        paint_wrapped(painter, middle, TONE_QUIET, true, rows->empty);
    }
    int pitch = list->spaced ? 2 : 1;
    for (int row = 0; row * pitch < area.height && list->top + (size_t)row < rows->count; row++) {
        size_t index = list->top + (size_t)row;
        bool selected = index == list->selected && !rows->unfocused;
        Rect line = rect_row(area, row * pitch);
        if (selected)
            paint_fill(painter, rect_inset(line, -1, 0), TONE_BAR);
        line = paint_text(painter, line, TONE_ACCENT, selected ? "› " : "  ");
        rows->draw(painter, line, index, selected, rows->context);
    }
    list_draw_scroll_bar(painter, area, list->top, rows->count);
}

static ListAnswer go(ListView *list, long rows)
{
    long index = (long)list->selected + rows;
    list->selected = index < 0 ? 0 : (size_t)index;
    keep_selection_in_view(list);
    return LIST_MOVED;
}

static ListAnswer click(ListView *list, Key key)
{
    size_t index = list->top + (size_t)(key.y - list->area.y) / (list->spaced ? 2 : 1);
    if (index >= list->count)
        return LIST_IGNORED;
    bool again = index == list->selected;
    list->selected = index;
    return again ? LIST_CHOSEN : LIST_MOVED;
}

ListAnswer list_key(ListView *list, Key key)
{
    if (key_is_mouse(key) && !rect_has(list->area, key.x, key.y))
        return LIST_IGNORED;
    switch (key.code) {
    case KEY_ARROW_UP:
    case MOUSE_WHEEL_UP:
        return go(list, -1);
    case KEY_ARROW_DOWN:
    case MOUSE_WHEEL_DOWN:
        return go(list, 1);
    case KEY_PAGE_UP:
        return go(list, -list->area.height);
    case KEY_PAGE_DOWN:
        return go(list, list->area.height);
    case KEY_FIRST:
        return go(list, -(long)list->count);
    case KEY_LAST:
        return go(list, (long)list->count);
    case KEY_RETURN:
        return list->count ? LIST_CHOSEN : LIST_IGNORED;
    case MOUSE_PRESS:
        return click(list, key);
    default:
        return LIST_IGNORED;
    }
}
