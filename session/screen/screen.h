/* The full screen: a Ui on a terminal, and the loop that joins both to the client. */
#pragma once

#include "session/model/client.h"
#include "session/terminal/profile.h"

typedef struct Screen Screen;

typedef enum {
    SCREEN_CLOSED,      /* the client has closed; its farewell says why */
    SCREEN_WANTS_TYPED, /* the player has turned on typed play or speech */
    SCREEN_INTERRUPTED, /* by Ctrl-C; the client is closed, with a farewell */
} ScreenStatus;

/* Loads all that needs a file, so call it before the sandbox closes. It sends nothing and changes
 * nothing. NULL if this terminal cannot show the full screen. */
Screen *screen_open(const TerminalProfile *profile, int input, int output);

/* Takes the terminal, becomes the client's view, calls `begin` once, and runs until there is a
 * status. The terminal is then as it was, and the client has no view. */
ScreenStatus screen_run(Screen *screen, Client *client, void (*begin)(Client *, void *context),
                        void *context);

/* `screen` may be NULL. */
void screen_close(Screen *screen);
