/* Moves as coordinates, the way that UCI engines and puzzle files have them: "e2e4", "e7e8q".
 * Castling is "e1g1" in standard chess and the king onto its rook in Chess960. */
#pragma once

#include "chess/rules/position.h"

enum { UCI_SIZE = 6 };

/* MOVE_NONE is written "0000". */
void uci_write(const Position *position, Move move, char out[UCI_SIZE]);

/* The legal move that the whole of `text` names, or MOVE_NONE. Takes both forms of castling. */
Move uci_read(const Position *position, const char *text);
