/* The line under the board, which tells what the cursor is on. */
#pragma once

#include "session/board/picker.h"

enum { CAPTION_SIZE = 96 };

typedef struct {
    char text[CAPTION_SIZE];
    char warning[CAPTION_SIZE]; /* "under attack", "loses material", or empty */
} Caption;

/* The picker's moves must be legal ones. Without `advice`, as in a rated game, there is never a
 * warning. */
Caption caption_for(const Picker *picker, bool advice);
