/* Text and boxes in a theme's tones. Everything is clipped to the rectangle that it is given. */
#pragma once

#include "session/board/theme.h"

#define PAINT_FORMAT __attribute__((format(printf, 4, 5)))

typedef struct {
    Canvas *canvas;
    Look look;
} Painter;

/* Blanks the area in the tone's background. */
void paint_fill(const Painter *painter, Rect area, Tone tone);

/* Text at the left or the right end of a line. Each returns the rest of the line. */
Rect paint_text(const Painter *painter, Rect line, Tone tone, const char *format, ...) PAINT_FORMAT;
Rect paint_right(const Painter *painter, Rect line, Tone tone, const char *format,
                 ...) PAINT_FORMAT;

void paint_centre(const Painter *painter, Rect line, Tone tone, const char *format,
                  ...) PAINT_FORMAT;

/* An empty box with rounded corners; `title` may be NULL. Returns the inside, less a column of
 * margin at each side. */
Rect paint_box(const Painter *painter, Rect area, Tone border, const char *title);

/* Breaks `text` into rows of `width` columns, at spaces where it can and at each "\n". Copies the
 * first row to `row`, and returns the rest of the text. */
enum { ROW_SIZE = 1024 };
const char *wrap_row(const char *text, int width, char row[ROW_SIZE]);

int wrap_count(const char *text, int width);

/* Wrapped text, at the left or centred. Returns the rows of `area` below it. */
Rect paint_wrapped(const Painter *painter, Rect area, Tone tone, bool centred, const char *text);
