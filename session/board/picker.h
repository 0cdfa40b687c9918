/* Picking a move with keys or the mouse: first a piece, then its destination, then, for a
 * promotion, what the pawn becomes. It chooses among a list of moves and knows no rule. */
#pragma once

#include "chess/rules/moves.h"
#include "session/board/board.h"
#include "session/terminal/keys.h"

typedef enum { PICK_PIECE, PICK_DESTINATION, PICK_PROMOTION } PickStep;

/* Starts zeroed, with nothing to pick. */
typedef struct {
    MoveList moves;
    Position position;
    PickStep step;
    Square cursor;
    Square held; /* after the first step */
} Picker;

/* Offers `moves` in `position`. The cursor stays on its piece, or goes to the one nearest to it,
 * and a piece in hand stays there while it has a move. */
void picker_offer(Picker *picker, const Position *position, const MoveList *moves);

/* Puts the cursor on the stop nearest to `square`. */
void picker_point(Picker *picker, Square square);

/* Puts the piece in hand back. */
void picker_drop(Picker *picker);

/* The squares that the cursor visits in this step. */
Bitboard picker_stops(const Picker *picker);

/* Returns whether the key is the picker's. Sets `*move` to the move that it completes, or to
 * MOVE_NONE. `flipped` is how the board is shown. */
bool picker_key(Picker *picker, uint32_t key, bool flipped, Move *move);

/* A click on a square: takes that piece in hand, or moves the one in hand there. Returns false, and
 * puts the piece back, if it can do neither. Sets `*move` as picker_key does. */
bool picker_click(Picker *picker, Square square, Move *move);

/* The move to the cursor, with a queen if it promotes; MOVE_NONE in the first step. */
Move picker_move(const Picker *picker);

/* Whether the piece in hand has a move to `square`. */
bool picker_reaches(const Picker *picker, Square square);

/* The number of places that the piece on `square` can go to. */
int picker_count(const Picker *picker, Square square);

/* Sets the view's cursor and marks. */
void picker_mark(const Picker *picker, BoardView *view);
