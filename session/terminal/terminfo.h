/* The terminal descriptions that ncurses is given. They are built in memory, so that no client's
 * TERM is ever a path and no file is needed, and they hold only what every ANSI terminal does
 * alike: no REP, no alternate character set, no scrolling, no erasing in colour. */
#pragma once

#include "session/terminal/profile.h"

/* Points this process's TERMINFO at the description for `colours`, and returns the name to give
 * newterm. An ncurses that ignores TERMINFO finds the system's similar entry by that name. */
const char *terminfo_install(ColourDepth colours);
