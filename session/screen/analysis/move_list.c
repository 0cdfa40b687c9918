#include "session/screen/analysis/move_list.h"

#include <string.h>

#include "base/array.h"
#include "chess/tree/outline.h"
#include "session/screen/widgets/list.h"

enum { INDENT = 2, NAG_GOOD = 1, NAG_BRILLIANT = 3, NAG_DUBIOUS = 6 };

/* A move, or one row's worth of a comment. */
typedef struct {
    const OutlinePiece *piece;
    const char *text;
    int row, column, columns;
    bool opens;
} Placed;

typedef struct {
    int width, row, column;
    void (*visit)(void *context, const Placed *placed);
    void *context;
} Flow;

static void put(Flow *flow, const OutlinePiece *piece, const char *text, bool first)
{
    Placed placed = {
        piece, text, flow->row, flow->column, text_columns(text), first && piece->opens};
    flow->visit(flow->context, &placed);
    flow->column += placed.columns + 1;
}

static void flow_piece(void *context, const OutlinePiece *piece)
{
    Flow *flow = context;
    int indent = LESSER(piece->depth * INDENT, flow->width / 3);
    int first = text_columns(piece->text);
    if (piece->is_comment)
        first = (int)LESSER(strcspn(piece->text, " "), (size_t)first);
    if (piece->begins_row || flow->column + first > flow->width) {
        flow->row++;
        flow->column = indent;
    }
    if (!piece->is_comment) {
        put(flow, piece, piece->text, true);
        return;
    }
    for (const char *rest = piece->text;; flow->row++, flow->column = indent) {
        char row[ROW_SIZE];
        bool begins = rest == piece->text;
        rest = wrap_row(rest, flow->width - flow->column, row);
        put(flow, piece, row, begins);
        if (!*rest)
            return;
    }
}

/* Returns the number of rows. */
static int lay_out(const Painter *painter, const MoveTree *tree, int width,
                   void (*visit)(void *context, const Placed *placed), void *context)
{
    Flow flow = {.width = width, .row = -1, .visit = visit, .context = context};
    outline_walk(tree, painter->look.ascii, flow_piece, &flow);
    return flow.row + 1;
}

typedef struct {
    NodeId id;
    int move_row, last_row; /* the second with its comment */
} Extent;

static void measure(void *context, const Placed *placed)
{
    Extent *extent = context;
    if (placed->piece->id != extent->id)
        return;
    if (!placed->piece->is_comment)
        extent->move_row = placed->row;
    extent->last_row = placed->row;
}

Tone move_list_tone(Nag nag)
{
    if (nag == NAG_GOOD || nag == NAG_BRILLIANT)
        return TONE_GOOD;
    if (nag == 0 || nag_kind(nag) != NAG_ON_MOVE)
        return TONE_TEXT;
    return nag >= NAG_DUBIOUS - 1 ? TONE_ACCENT : TONE_BAD;
}

typedef struct {
    const MoveListView *list;
    const Painter *painter;
    const MoveTree *tree;
    NodeId current;
} Drawing;

static Tone tone_of(const Drawing *drawing, const OutlinePiece *piece)
{
    if (piece->is_comment)
        return piece->id == drawing->current ? TONE_ACCENT : TONE_QUIET;
    if (piece->id == drawing->current)
        return TONE_SELECTED;
    for (const Nag *nag = tree_node(drawing->tree, piece->id)->nags; *nag; nag++)
        if (move_list_tone(*nag) != TONE_TEXT)
            return move_list_tone(*nag);
    return piece->depth == 0 ? TONE_STRONG : TONE_TEXT;
}

static void draw_placed(void *context, const Placed *placed)
{
    const Drawing *drawing = context;
    int row = placed->row - drawing->list->top;
    if (row < 0 || row >= drawing->list->area.height)
        return;
    Rect line = rect_row(drawing->list->area, row);
    if (placed->opens && placed->column >= INDENT)
        paint_text(drawing->painter, (Rect){line.x + placed->column - INDENT, line.y, 1, 1},
                   TONE_LINE, "├");
    rect_cut_left(&line, placed->column);
    Tone tone = tone_of(drawing, placed->piece);
    int number = tone == TONE_SELECTED ? 0 : (int)strspn(placed->text, "0123456789.");
    if (placed->piece->is_comment)
        number = 0;
    line = paint_text(drawing->painter, line, TONE_QUIET, "%.*s", number, placed->text);
    paint_text(drawing->painter, line, tone, "%s", placed->text + number);
}

void move_list_draw(MoveListView *list, const Painter *painter, Rect area, const MoveTree *tree,
                    NodeId current)
{
    bool reshaped = area.width != list->area.width || area.height != list->area.height;
    list->area = area;
    if (area.height < 1 || area.width < 2 * INDENT)
        return;
    Extent extent = {.id = current};
    list->rows = lay_out(painter, tree, area.width, measure, &extent);
    NodeKey key = tree_node(tree, current)->key;
    if (reshaped || key != list->followed || extent.last_row != list->followed_end)
        list->top = list_scroll_to(list->top, area.height, extent.move_row, extent.last_row + 1);
    list->followed = key;
    list->followed_end = extent.last_row;
    list->top = GREATER(LESSER(list->top, list->rows - area.height), 0);
    lay_out(painter, tree, area.width, draw_placed, &(Drawing){list, painter, tree, current});
    list_draw_scroll_bar(painter, area, (size_t)list->top, (size_t)list->rows);
}

typedef struct {
    int row, column;
    bool found;
    NodeId id;
} Hit;

static void test_hit(void *context, const Placed *placed)
{
    Hit *hit = context;
    if (placed->row == hit->row && placed->column <= hit->column &&
        hit->column <= placed->column + placed->columns)
        *hit = (Hit){hit->row, hit->column, true, placed->piece->id};
}

bool move_list_find(const MoveListView *list, const Painter *painter, const MoveTree *tree, int x,
                    int y, NodeId *id)
{
    Hit hit = {.row = list->top + y - list->area.y, .column = x - list->area.x};
    if (rect_has(list->area, x, y) && list->area.width >= 2 * INDENT)
        lay_out(painter, tree, list->area.width, test_hit, &hit);
    *id = hit.id;
    return hit.found;
}

void move_list_scroll(MoveListView *list, int pages)
{
    list->top += pages * GREATER(list->area.height - 1, 1);
}
