/* Someone who types lines and reads the answers, over `ssh -T` or on a local `rookery`.
 * Each expectation reads on from the last, and on failure shows what every process printed.
 * The lines that are returned last until the test ends. */
#pragma once

#include "tests/support/server.h"

typedef struct {
    const char *name;
    Process *process;
    size_t read; /* how much of the output the expectations have passed */
} Player;

/* Connects with the key called `name`, and waits for the lobby to say "you are ...". */
Player *player_login(const Server *server, const char *name);

/* Connects in any other way, and waits for nothing. */
Player *player_connect(const Server *server, Login login);

/* Starts `rookery` with `options`, which are shell words. */
Player *player_local(const char *options);

/* Runs `rookery` to its end with `input`, which may be NULL. */
Run player_run_local(const char *options, const char *input);

/* Ends the input, waits for the exit, and returns its status. */
int player_finish(Player *player);

/* Kills the client, as a closed terminal would. */
void player_drop(Player *player);

void type_line(Player *player, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Waits for a line that starts with `prefix`; for one that contains `part`. These fail at once if
 * a refusal comes first. */
const char *expect_line(Player *player, const char *prefix);
const char *expect_line_with(Player *player, const char *part);

/* Waits for the next refusal, which must have this code. */
const char *expect_refusal(Player *player, const char *code);

/* Types `command` and returns all that was printed since the last expectation, up to the end of
 * its answer. Use it to show that something was not printed. */
const char *ask(Player *player, const char *command);

/* Types `fen` and returns the answer. */
const char *ask_fen(Player *player);
