/* Two people at one board. */
#pragma once

#include "tests/support/player.h"

typedef struct {
    Server *server;
    Player *alice, *bob; /* alice is White */
    long game;
} Pair;

/* Logs alice and bob in, and has bob accept her challenge with these game options. */
Pair pair_sit(Server *server, const char *options);

/* Another game between the two, in the same way. */
void pair_challenge(Pair *pair, const char *options);

/* Connects both again, as after a restart, and resumes their game. */
void pair_resume(Pair *pair);

/* Waits for each to see a line that starts with `prefix`. */
void pair_expect(const Pair *pair, const char *prefix);

/* The two take turns to type the words of `moves`, and both see each one. */
void play_moves(Player *first, Player *second, const char *moves);

/* Waits for a line like "game 17: ...", and returns its number. */
long expect_game(Player *player);

/* The word that follows `marker` in `text`, such as a code after "join ". */
const char *word_after(const char *text, const char *marker);
