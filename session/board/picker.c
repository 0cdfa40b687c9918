#include "session/board/picker.h"

#include <limits.h>
#include <stdlib.h>

#include "chess/rules/facts.h"

/* Where the cursor stops for a move. In Chess960 a castling king may land where it could also
 * step, or not move at all, so there it is taken to its rook. */
static Square stop_of(const Picker *picker, Move move)
{
    return picker->position.chess960 ? move_to(move) : move_landing(move);
}

static Bitboard movers(const Picker *picker)
{
    Bitboard squares = 0;
    for (int i = 0; i < picker->moves.count; i++)
        squares |= bitboard_of(move_from(picker->moves.moves[i]));
    return squares;
}

static Bitboard destinations(const Picker *picker, Square from)
{
    Bitboard squares = 0;
    for (int i = 0; i < picker->moves.count; i++)
        if (move_from(picker->moves.moves[i]) == from)
            squares |= bitboard_of(stop_of(picker, picker->moves.moves[i]));
    return squares;
}

/* The move of the piece in hand to `stop`. Castling also answers to the rook's square. */
static Move find_move(const Picker *picker, Square stop, PieceType promotion)
{
    for (int i = 0; i < picker->moves.count; i++) {
        Move move = picker->moves.moves[i];
        bool arrives = stop_of(picker, move) == stop || move_to(move) == stop;
        bool becomes = move_promotion(move) == PIECE_TYPE_NONE || move_promotion(move) == promotion;
        if (move_from(move) == picker->held && arrives && becomes)
            return move;
    }
    return MOVE_NONE;
}

Bitboard picker_stops(const Picker *picker)
{
    if (picker->step == PICK_PROMOTION)
        return 0;
    return picker->step == PICK_PIECE ? movers(picker) : destinations(picker, picker->held);
}

void picker_point(Picker *picker, Square square)
{
    int least = INT_MAX;
    for (Bitboard stops = picker_stops(picker); stops;) {
        Square stop = bitboard_pop(&stops);
        int files = square_file(stop) - square_file(square);
        int ranks = square_rank(stop) - square_rank(square);
        if (files * files + ranks * ranks < least) {
            least = files * files + ranks * ranks;
            picker->cursor = stop;
        }
    }
}

void picker_drop(Picker *picker)
{
    if (picker->step != PICK_PIECE)
        picker->cursor = picker->held;
    picker->step = PICK_PIECE;
}

void picker_offer(Picker *picker, const Position *position, const MoveList *moves)
{
    picker->moves = *moves;
    picker->position = *position;
    if (picker->step == PICK_PROMOTION && picker_move(picker) == MOVE_NONE)
        picker->step = PICK_DESTINATION;
    if (picker->step == PICK_DESTINATION && !destinations(picker, picker->held))
        picker_drop(picker);
    picker_point(picker, picker->cursor);
}

Move picker_move(const Picker *picker)
{
    return picker->step == PICK_PIECE ? MOVE_NONE : find_move(picker, picker->cursor, QUEEN);
}

bool picker_reaches(const Picker *picker, Square square)
{
    return picker->step != PICK_PIECE && find_move(picker, square, QUEEN) != MOVE_NONE;
}

int picker_count(const Picker *picker, Square square)
{
    return bitboard_count(destinations(picker, square));
}

/* Goes from the place `from` in reading order, `direction` at a time, to the first stop. */
static void go_along(Picker *picker, bool flipped, int from, int direction)
{
    Bitboard stops = picker_stops(picker);
    for (int steps = 1; steps <= SQUARE_COUNT; steps++) {
        Square square = board_place((from + direction * steps + SQUARE_COUNT) % 64, flipped);
        if (bitboard_has(stops, square)) {
            picker->cursor = square;
            return;
        }
    }
}

static void go_across(Picker *picker, bool flipped, int direction)
{
    Bitboard stops = picker_stops(picker);
    int place = board_place(picker->cursor, flipped);
    for (int row = place / 8 + direction; row >= 0 && row < 8; row += direction) {
        int best = -1;
        for (int column = 0; column < 8; column++)
            if (bitboard_has(stops, board_place(row * 8 + column, flipped)) &&
                (best < 0 || abs(column - place % 8) < abs(best - place % 8)))
                best = column;
        if (best >= 0) {
            picker->cursor = board_place(row * 8 + best, flipped);
            return;
        }
    }
}

/* The cursor is left where the piece lands, which is where the next turn starts. */
static Move finish(Picker *picker, PieceType promotion)
{
    picker->step = PICK_PIECE;
    return find_move(picker, picker->cursor, promotion);
}

static void take_in_hand(Picker *picker, Square square)
{
    picker->held = square;
    picker->step = PICK_DESTINATION;
}

static Move choose(Picker *picker, bool flipped)
{
    if (picker->step == PICK_PIECE) {
        take_in_hand(picker, picker->cursor);
        go_along(picker, flipped, -1, 1);
        return MOVE_NONE;
    }
    if (picker->step == PICK_DESTINATION && move_promotion(picker_move(picker)) == QUEEN) {
        picker->step = PICK_PROMOTION;
        return MOVE_NONE;
    }
    return finish(picker, QUEEN);
}

static bool go_back(Picker *picker)
{
    if (picker->step == PICK_PIECE)
        return false;
    if (picker->step == PICK_PROMOTION)
        picker->step = PICK_DESTINATION;
    else
        picker_drop(picker);
    return true;
}

static bool promote(Picker *picker, uint32_t key, Move *move)
{
    PieceType type = key < 0x7F ? piece_type_from_letter((char)key) : PIECE_TYPE_NONE;
    if (picker->step != PICK_PROMOTION || type < KNIGHT || type > QUEEN)
        return false;
    *move = finish(picker, type);
    return true;
}

bool picker_key(Picker *picker, uint32_t key, bool flipped, Move *move)
{
    *move = MOVE_NONE;
    if (picker->moves.count == 0)
        return false;
    switch (key) {
    case KEY_ARROW_RIGHT:
    case KEY_TAB:
        go_along(picker, flipped, board_place(picker->cursor, flipped), 1);
        return true;
    case KEY_ARROW_LEFT:
    case KEY_BACK_TAB:
        go_along(picker, flipped, board_place(picker->cursor, flipped), -1);
        return true;
    case KEY_FIRST:
        go_along(picker, flipped, -1, 1);
        return true;
    case KEY_LAST:
        go_along(picker, flipped, SQUARE_COUNT, -1);
        return true;
    case KEY_ARROW_UP:
    case KEY_ARROW_DOWN:
        go_across(picker, flipped, key == KEY_ARROW_UP ? -1 : 1);
        return true;
    case KEY_RETURN:
    case ' ':
        *move = choose(picker, flipped);
        return true;
    case KEY_ESCAPE:
        return go_back(picker);
    default:
        return promote(picker, key, move);
    }
}

bool picker_click(Picker *picker, Square square, Move *move)
{
    *move = MOVE_NONE;
    if (picker->step == PICK_PROMOTION && square != picker->cursor)
        picker->step = PICK_DESTINATION;
    Move found = picker->step == PICK_PIECE ? MOVE_NONE : find_move(picker, square, QUEEN);
    if (found != MOVE_NONE) {
        picker->cursor = stop_of(picker, found);
        *move = choose(picker, false);
        return true;
    }
    if (!bitboard_has(movers(picker), square)) {
        picker_drop(picker);
        return false;
    }
    take_in_hand(picker, square);
    picker_point(picker, square);
    return true;
}

void picker_mark(const Picker *picker, BoardView *view)
{
    if (picker->moves.count == 0)
        return;
    view->cursor = bitboard_of(picker->cursor);
    if (picker->step == PICK_PIECE)
        return;
    view->held = bitboard_of(picker->held);
    view->destinations = destinations(picker, picker->held);
    Colour mover = piece_colour(position_piece(&picker->position, picker->held));
    view->captures = view->destinations & picker->position.by_colour[colour_other(mover)];
    for (int i = 0; i < picker->moves.count; i++) {
        Move move = picker->moves.moves[i];
        if (move_from(move) == picker->held && move_kind(move) == MOVE_EN_PASSANT)
            view->captures |= bitboard_of(move_facts(&picker->position, move).captured_square);
    }
}
