/* Moves typed as speech.h tells them, so that a player who hears words need not learn notation. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* Turns "knight takes pawn on e5" or "knight e5" into notation for move_read. Returns false unless
 * the text begins with a piece or with castling, and holds only a move's words. */
bool dictation_read(const char *text, char *out, size_t size);
