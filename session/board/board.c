#include "session/board/board.h"

#include "base/array.h"
#include "session/board/pictures.h"

enum { LABEL_COLUMNS = 2 };

typedef struct {
    int columns, rows;
    int piece_column, piece_row; /* from 0 */
} Geometry;

static const Geometry geometries[BOARD_SIZE_MAX + 1] = {
    [1] = {2, 1, 0, 0}, [2] = {4, 2, 1, 1},  [3] = {6, 3, 2, 1},
    [4] = {8, 4, 4, 2}, [5] = {12, 6, 6, 3}, [6] = {16, 8, 8, 4},
};

int board_width(int size)
{
    return LABEL_COLUMNS + 8 * geometries[size].columns + 9;
}

int board_height(int size)
{
    return 8 * geometries[size].rows + 1;
}

int board_size_limit(const Look *look)
{
    return look->colours == COLOURS_256 && !look->ascii ? BOARD_SIZE_MAX : BOARD_SIZE_TEXT_MAX;
}

Bitboard board_move_squares(Move move)
{
    return move == MOVE_NONE ? 0 : bitboard_of(move_from(move)) | bitboard_of(move_landing(move));
}

int board_place(Square square, bool flipped)
{
    return flipped ? square_at(7 - square_file(square), square_rank(square))
                   : square_at(square_file(square), 7 - square_rank(square));
}

Square board_square_at(int size, bool flipped, int x, int y)
{
    if (x < LABEL_COLUMNS || x >= board_width(size) || y < 0 || y >= board_height(size) - 1)
        return SQUARE_NONE;
    int column = x == LABEL_COLUMNS ? 0 : (x - LABEL_COLUMNS - 1) / (geometries[size].columns + 1);
    return board_place(y / geometries[size].rows * 8 + column, flipped);
}

static Tint tint_of(const BoardView *view, Square square)
{
    const Position *position = view->position;
    if (bitboard_has(view->cursor, square))
        return TINT_CURSOR;
    /* On a big board the marks are too small to find at a glance. */
    Bitboard targets = view->size > BOARD_SIZE_TEXT_MAX ? view->captures : 0;
    if (bitboard_has(view->held | targets, square))
        return TINT_HELD;
    if (position_in_check(position) && square == position_king(position, position->turn))
        return TINT_CHECK;
    if (bitboard_has(view->premove, square))
        return TINT_PREMOVE;
    return bitboard_has(view->last_move, square) ? TINT_LAST_MOVE : TINT_PLAIN;
}

static uint32_t empty_glyph(const BoardView *view, const Look *look, Square square)
{
    if (bitboard_has(view->destinations, square))
        return '+';
    if (look->colours != COLOURS_NONE)
        return ' ';
    return square_is_dark(square) ? ':' : '.';
}

/* `area` is the square without its gaps. */
static void draw_square(Canvas *canvas, Rect area, const BoardView *view, const Look *look,
                        Square square)
{
    const Geometry *geometry = &geometries[view->size];
    Piece piece = position_piece(view->position, square);
    Colour ink = piece == PIECE_NONE ? WHITE : piece_colour(piece);
    Style style = look_square(look, square_is_dark(square), tint_of(view, square), ink);
    Style blank = {style.ink, style.paper, 0};

    /* A gap takes the colour of the square before it; the first, of the square after it. */
    int first_gap = board_place(square, view->flipped) % 8 == 0;
    canvas_fill(canvas, (Rect){area.x - first_gap, area.y, area.width + 1 + first_gap, area.height},
                ' ', blank);

    if (view->size > BOARD_SIZE_TEXT_MAX && piece != PIECE_NONE) {
        picture_draw(canvas, area.x + 1, area.y, area.height, piece, style);
    } else if (view->size > BOARD_SIZE_TEXT_MAX && bitboard_has(view->destinations, square)) {
        Ink dot = look_square(look, false, TINT_HELD, WHITE).paper;
        picture_draw_dot(canvas, area.x + 1, area.y, area.height, style, dot);
    } else {
        uint32_t glyph =
            piece == PIECE_NONE ? empty_glyph(view, look, square) : look_piece(look, piece);
        canvas_put(canvas, area.x + geometry->piece_column, area.y + geometry->piece_row, glyph,
                   style);
    }
}

static Rect square_area(int x, int y, const BoardView *view, Square square)
{
    const Geometry *geometry = &geometries[view->size];
    int place = board_place(square, view->flipped);
    return (Rect){x + LABEL_COLUMNS + 1 + place % 8 * (geometry->columns + 1),
                  y + place / 8 * geometry->rows, geometry->columns, geometry->rows};
}

static void draw_marks(Canvas *canvas, int x, int y, const BoardView *view, const Look *look)
{
    /* The weakest first, so that a stronger mark takes a gap that both want. */
    const struct {
        Bitboard squares;
        uint32_t left, right;
    } marks[] = {{view->captures, 'x', 'x'}, {view->held, '(', ')'}, {view->cursor, '[', ']'}};
    Style style = {look_square(look, false, TINT_PLAIN, WHITE).ink, INK_KEEP, 0};
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        for (Bitboard squares = marks[i].squares; squares;) {
            Rect area = square_area(x, y, view, bitboard_pop(&squares));
            int row = area.y + geometries[view->size].piece_row;
            canvas_put(canvas, area.x - 1, row, marks[i].left, style);
            canvas_put(canvas, area.x + area.width, row, marks[i].right, style);
        }
    }
}

void board_draw(Canvas *canvas, int x, int y, const BoardView *view, const Look *look, Style labels)
{
    const Geometry *geometry = &geometries[view->size];
    for (Square square = A1; square <= H8; square++)
        draw_square(canvas, square_area(x, y, view, square), view, look, square);
    draw_marks(canvas, x, y, view, look);
    for (int i = 0; i < 8; i++) {
        Rect area = square_area(x, y, view, square_at(i, i));
        canvas_put(canvas, x, area.y + geometry->piece_row, (uint32_t)('1' + i), labels);
        canvas_put(canvas, area.x + geometry->piece_column, y + 8 * geometry->rows,
                   (uint32_t)('a' + i), labels);
    }
}
