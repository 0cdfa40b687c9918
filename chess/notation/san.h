/* Writing a move in standard algebraic notation. move_read reads it. */
#pragma once

#include "chess/rules/position.h"

enum { SAN_SIZE = 8 };

/* Writes the legal `move`, given the position before it: "Nbd7", "exd8=Q+", "O-O-O#". */
void san_write(const Position *position, Move move, char out[SAN_SIZE]);
