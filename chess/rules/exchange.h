/* What attacks what, and who gains from trading on a square. Values are in pawns. */
#pragma once

#include "chess/rules/position.h"

/* Whether the piece on `square` is attacked by the other side; false for an empty square. */
bool position_piece_attacked(const Position *position, Square square);

/* Static exchange: the material that the legal `move` wins (or, below zero, loses) if both sides
 * go on capturing on its square, cheapest piece first, for as long as that pays. */
int exchange_value(const Position *position, Move move);

/* A faster exchange_value(position, move) >= pawns for the search. It overlooks pins and checks. */
bool exchange_at_least(const Position *position, Move move, int pawns);
