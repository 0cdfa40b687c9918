/* Quiet positions from self-play, each reduced to the terms that apply and the score to predict. */
#pragma once

#include <stdio.h>

#include "chess/engine/eval/eval.h"

/* The value at which the odds of winning are e to 1. It fixes the unit of all the weights. */
#define SAMPLES_VALUE_UNIT 160.0

/* A sample's features come in three groups: White's terms less Black's, then each side's attack. */
typedef enum { GROUP_PLAIN, GROUP_WHITE_ATTACK, GROUP_BLACK_ATTACK, GROUP_COUNT } Group;

typedef struct {
    uint16_t term;
    int16_t count;
} Feature;

typedef struct {
    size_t first_feature;
    uint16_t sizes[GROUP_COUNT];
    int16_t scale_term[COLOUR_COUNT];
    int16_t phase;
    float target; /* White's expected score, from 0 to 1 */
} Sample;

/* Starts zeroed. */
typedef struct {
    Sample *items;
    size_t count, capacity;
    Feature *features;
    size_t feature_count, feature_capacity;
} Samples;

/* White's expected score at this value. */
double samples_expectation(double value);

/* Adds the position, unless the weights have no say in it. */
void samples_add(Samples *samples, const Position *position, double target);

/* Adds the games that selfplay_write wrote. Returns false at a line that is not such a game. */
bool samples_read(Samples *samples, FILE *file);

void samples_free(Samples *samples);
