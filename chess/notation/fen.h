/* Positions as text: FEN, with X-FEN's and Shredder-FEN's castling rights for Chess960. */
#pragma once

#include "base/refusal.h"
#include "chess/rules/position.h"

#define FEN_START "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"

enum { FEN_SIZE = 96 };

/* Reads four to six fields. A malformed or impossible position is REFUSAL_BAD_FEN with the cause,
 * and leaves `position` as it was. Without `chess960`, castling needs the usual squares. */
bool fen_read(Position *position, const char *text, bool chess960, Problem *problem);

/* Writes six fields. Castling rights are KQkq, or the rook's file where that would be unclear; an
 * en passant square is named only when the capture is legal. */
void fen_write(const Position *position, char out[FEN_SIZE]);
