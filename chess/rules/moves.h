/* The legal moves of a position, always in the same order. */
#pragma once

#include "chess/rules/position.h"

/* No position that a game can reach has more than 218 moves; the rest is margin for the odd ones
 * that a FEN can describe (nine queens, two rooks, bishops and knights, and the king, unhindered).
 */
enum { MOVES_MAX = 324 };

typedef struct {
    int count;
    Move moves[MOVES_MAX];
} MoveList;

/* Every legal move. None means checkmate if the side to move is in check, else stalemate. */
void moves_legal(const Position *position, MoveList *list);

/* The legal moves in two parts: captures and promotions, and all the others. */
void moves_noisy(const Position *position, MoveList *list);
void moves_quiet(const Position *position, MoveList *list);

/* The legal moves of the pieces on these squares. */
void moves_of(const Position *position, Bitboard pieces, MoveList *list);

/* The number of legal moves, faster than listing them. */
int moves_count(const Position *position);

/* The number of ways to play `depth` more plies. */
uint64_t moves_perft(const Position *position, int depth);

/* Safe for any 16 bits. */
bool move_is_legal(const Position *position, Move move);

/* The legal move between two squares, or MOVE_NONE. Castling is the king onto its rook, or two or
 * more squares to where it lands. `promotion` is looked at only if the move promotes. */
Move move_find(const Position *position, Square from, Square to, PieceType promotion);
