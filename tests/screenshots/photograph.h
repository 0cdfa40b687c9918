/* An emulated terminal's screen as a PNG file, drawn with cairo in DejaVu Sans Mono. */
#pragma once

#include "tests/support/terminal.h"

/* Each cell is `cell_width` pixels wide and twice as high. Fails the test if it cannot write. */
void photograph(Tty *tty, int cell_width, const char *path);
