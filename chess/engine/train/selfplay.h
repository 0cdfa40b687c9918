/* The games that the weights are fitted to. */
#pragma once

#include <stdint.h>
#include <stdio.h>

/* Plays games from random openings and writes one a line: White's half points (0 to 2), then each
 * move from the usual start and the search's value for White before it ("-" for a random move). */
void selfplay_write(FILE *out, uint64_t games, uint64_t nodes, uint64_t seed);
