/* Rated games between people, as examples of the moves that people choose. */
#pragma once

#include <stdio.h>

#include "chess/engine/search/course.h"

/* A player's name alone settles the part to which all that player's moves belong: a sixteenth of
 * the players are for choosing between models, and another for the final figures. */
typedef enum { PART_TRAINING, PART_TUNING, PART_FINAL, PART_COUNT } Part;

typedef struct {
    uint32_t game_start; /* in the corpus's moves */
    uint32_t player;     /* a hash of the name */
    uint16_t ply, rating;
    int8_t half_points; /* that the player scored; -1 if the game has no result */
} Example;

typedef struct {
    Example *items;
    size_t count, capacity;
} Examples;

typedef struct {
    Move *moves;
    size_t move_count, move_capacity;
    Examples parts[PART_COUNT];
} Corpus;

/* Reads PGN, skipping games that are faulty or have another start, and players with no rating.
 * Each part is shuffled by `seed`. */
void corpus_read(Corpus *corpus, FILE *pgn, uint64_t seed);
void corpus_free(Corpus *corpus);

/* Where the example's move was played. Quicker than corpus_replay. */
Position corpus_position(const Corpus *corpus, const Example *example);

/* Sets `course` to the game before the example's move, and returns that move. */
Move corpus_replay(const Corpus *corpus, const Example *example, Course *course);
