/* A list that scrolls, with one selected row, for keys and the mouse. */
#pragma once

#include "session/screen/widgets/paint.h"
#include "session/terminal/keys.h"

/* Starts zeroed. */
typedef struct {
    size_t selected, top, count;
    Rect area;   /* where it was last drawn */
    bool spaced; /* a blank line follows each row; only for an area that holds them all */
} ListView;

typedef struct {
    size_t count;
    const char *empty; /* what to do when there is no row */
    bool unfocused;    /* another list has the keys, so no row is marked */
    void (*draw)(const Painter *painter, Rect line, size_t index, bool selected,
                 const void *context);
    const void *context;
} ListRows;

typedef enum { LIST_IGNORED, LIST_MOVED, LIST_CHOSEN } ListAnswer;

/* `area` is the inside of a box: the marker and the scroll bar go in its margins. */
void list_draw(ListView *list, const Painter *painter, Rect area, const ListRows *rows);

/* Enter, or a click on the selected row, chooses it. */
ListAnswer list_key(ListView *list, Key key);

/* The first row to show, so that the rows from `first` to `last` are in view, or else `first` is.
 * It jumps a few rows at a time, since scrolling at every move would send all of them again. */
int list_scroll_to(int top, int height, int first, int last);

/* A thumb on the border to the right of `area`, unless all `count` rows are shown. */
void list_draw_scroll_bar(const Painter *painter, Rect area, size_t top, size_t count);
