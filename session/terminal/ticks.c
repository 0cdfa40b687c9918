#include "session/terminal/ticks.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"
#include "protocol/ticks.h"
#include "session/terminal/outflow.h"

static int count_cells(const Ticks *ticks)
{
    return ticks->face.width * ticks->face.height;
}

/* The face's cells are numbered in reading order. */
static Rect place_of(const Ticks *ticks, int number)
{
    Rect face = ticks->face;
    return (Rect){face.x + number % face.width, face.y + number / face.width, 1, 1};
}

Ticks ticks_begin(const Canvas *canvas, Rect face)
{
    Ticks ticks = {.text = buffer_make(TICKS_BYTES_MAX),
                   .face = rect_overlap(face, canvas_area(canvas))};
    int count = count_cells(&ticks);
    ticks.first = memory_new(2 * (size_t)count + 1, sizeof(Cell));
    ticks.last = ticks.first + count;
    for (int i = 0; i < count; i++) {
        Rect place = place_of(&ticks, i);
        ticks.first[i] = ticks.last[i] = *canvas_cell(canvas, place.x, place.y);
    }
    return ticks;
}

bool ticks_add(Ticks *ticks, const Canvas *canvas, int64_t due)
{
    Buffer *out = &ticks->text;
    size_t length = buffer_length(out);
    buffer_add_number(out, (uint64_t)due);
    buffer_add_text(out, ":" SAVE_CURSOR);
    const Cell *previous = NULL;
    for (int i = 0; i < count_cells(ticks); i++) {
        Rect place = place_of(ticks, i);
        const Cell *cell = canvas_cell(canvas, place.x, place.y);
        if (cell_equal(cell, &ticks->last[i]))
            continue;
        if (!previous || cell != previous + 1 || place.x == 0)
            outflow_move(out, place.x, place.y);
        if (!previous || !style_equal(cell->style, previous->style))
            style_write(out, cell->style);
        char bytes[TEXT_CHARACTER_SIZE];
        buffer_add(out, bytes, text_encode(cell->glyph, bytes));
        ticks->changed = rect_span(ticks->changed, place);
        ticks->last[i] = *cell;
        previous = cell;
    }
    buffer_add_text(out, RESTORE_CURSOR);
    buffer_add(out, &(char){TICK_END}, 1);
    bool fits = !out->overflowed;
    if (!fits)
        buffer_truncate(out, length);
    return fits;
}

void ticks_rewind(const Ticks *ticks, Canvas *canvas)
{
    for (int i = 0; i < count_cells(ticks); i++) {
        Rect place = place_of(ticks, i);
        canvas->cells[place.y * canvas->width + place.x] = ticks->first[i];
    }
}

void ticks_free(Ticks *ticks)
{
    buffer_free(&ticks->text);
    free(ticks->first);
}
