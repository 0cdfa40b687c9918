/* The board as lines of text, for typed play. */
#pragma once

#include "base/buffer.h"
#include "session/board/board.h"

/* Appends the board, each line ending in "\n". With COLOURS_NONE there is no escape sequence.
 * A size that `look` cannot draw becomes the nearest that it can, and size 0 the default. */
void board_print(Buffer *out, const BoardView *view, const Look *look);
