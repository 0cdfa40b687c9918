/* Typed play: plain lines in and out, for pipes, screen readers and plain terminals.
 * Commands run in order: the next line is read only once the last has been answered, and the bot's
 * reply, if one is due, has been printed. */
#pragma once

#include "session/model/client.h"
#include "session/terminal/profile.h"

typedef struct {
    int input, output;
    TerminalProfile profile;
    bool terminal;    /* there is one at both ends: prompt, and clear it before each board */
    bool one_command; /* stop once `begin` has been answered */
} TypedSetup;

/* Becomes the client's view, calls `begin`, and runs until the client closes or the input ends.
 * Returns true if, instead, the player has turned typed play off on a terminal. */
bool typed_run(const TypedSetup *setup, Client *client, void (*begin)(Client *, void *context),
               void *context);
