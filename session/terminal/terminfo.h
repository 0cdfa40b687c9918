/* The terminal description that ncurses is given. It is built in memory, so that no client's TERM
 * is ever a path and no file is needed, and it holds only what every ANSI terminal does alike: no
 * REP, no alternate character set, no scrolling, no erasing in colour. Its colours are used only
 * as far as the terminal's profile allows. */
#pragma once

/* Points this process's TERMINFO at the description, and returns the name to give newterm. An
 * ncurses that ignores TERMINFO finds the system's nearest entry by that name. */
const char *terminfo_install(void);
