/* The ends of a game that one position shows. Repetition needs a history: compare keys. */
#pragma once

#include "chess/rules/position.h"

/* The value of `halfmove` at which a game is drawn, unless the last move gave mate. */
enum { FIFTY_MOVES_PLIES = 100 };

bool position_is_checkmate(const Position *position);

/* Neither side has the material to mate, whatever the other plays. */
bool position_insufficient_material(const Position *position);

/* Whether `colour` could still mate with the other side's help: false turns a win on time into a
 * draw. It judges by material, after following any moves that are forced; it does not recognise
 * a locked wall of pawns. */
bool position_can_mate(const Position *position, Colour colour);
