#include "chess/engine/train/samples.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "chess/engine/search/history.h"
#include "chess/notation/uci.h"

enum { PLIES_MAX = 512, LINE_SIZE = 16 * PLIES_MAX };

/* A target is the mean of the later values of the game and then its result, each ply counting this
 * much of the one before (TD-lambda): steadier than the result, and truer than the next value. */
#define DISCOUNT 0.93

double samples_expectation(double value)
{
    return 1 / (1 + exp(-value / SAMPLES_VALUE_UNIT));
}

static void make_room(Samples *samples)
{
    if (samples->count == samples->capacity) {
        samples->capacity = 2 * samples->capacity + 1;
        samples->items = memory_resize(samples->items, samples->capacity, sizeof(Sample));
    }
    if (samples->feature_count + 2 * (size_t)WEIGHT_COUNT > samples->feature_capacity) {
        samples->feature_capacity = 2 * (samples->feature_capacity + WEIGHT_COUNT);
        samples->features =
            memory_resize(samples->features, samples->feature_capacity, sizeof(Feature));
    }
}

static void add_feature(Samples *samples, Sample *sample, Group group, int term, int count)
{
    if (count == 0)
        return;
    samples->features[samples->feature_count++] = (Feature){(uint16_t)term, (int16_t)count};
    sample->sizes[group]++;
}

void samples_add(Samples *samples, const Position *position, double target)
{
    Trace trace;
    if (!eval_trace(position, &trace))
        return;
    make_room(samples);
    Sample *sample = &samples->items[samples->count++];
    *sample = (Sample){
        .first_feature = samples->feature_count,
        .scale_term = {(int16_t)trace.scale_term[WHITE], (int16_t)trace.scale_term[BLACK]},
        .phase = (int16_t)trace.phase,
        .target = (float)target,
    };
    for (int term = 0; term < W_ATTACK_BASE; term++)
        add_feature(samples, sample, GROUP_PLAIN, term,
                    trace.counts[WHITE][term] - trace.counts[BLACK][term]);
    for (int term = W_ATTACK_BASE; term < W_SCALE_USUAL; term++)
        add_feature(samples, sample, GROUP_WHITE_ATTACK, term, trace.counts[WHITE][term]);
    for (int term = W_ATTACK_BASE; term < W_SCALE_USUAL; term++)
        add_feature(samples, sample, GROUP_BLACK_ATTACK, term, trace.counts[BLACK][term]);
}

typedef struct {
    Position position;
    int value;
    bool quiet;
} Ply;

/* Reads the moves that follow in strtok's line. Returns how many were searched, or -1. */
static int read_plies(Ply plies[PLIES_MAX])
{
    Position position;
    position_start(&position);
    int count = 0;
    for (const char *text; (text = strtok(NULL, " \n"));) {
        const char *value = strtok(NULL, " \n");
        Move move = uci_read(&position, text);
        if (move == MOVE_NONE || !value || count == PLIES_MAX)
            return -1;
        if (strcmp(value, "-") != 0)
            plies[count++] =
                (Ply){position, (int)strtol(value, NULL, 10),
                      !position_in_check(&position) && !move_is_noisy(&position, move)};
        position_play(&position, move);
    }
    return count;
}

bool samples_read(Samples *samples, FILE *file)
{
    char line[LINE_SIZE];
    Ply plies[PLIES_MAX];
    while (fgets(line, sizeof line, file)) {
        const char *half_points = strtok(line, " \n");
        int count = half_points && strchr("012", *half_points) ? read_plies(plies) : -1;
        if (count < 0)
            return false;
        double target = (*half_points - '0') / 2.0;
        while (count-- > 0) {
            const Ply *ply = &plies[count];
            target = DISCOUNT * target + (1 - DISCOUNT) * samples_expectation(ply->value);
            if (ply->quiet && !value_is_mate(ply->value))
                samples_add(samples, &ply->position, target);
        }
    }
    return !ferror(file);
}

void samples_free(Samples *samples)
{
    free(samples->items);
    free(samples->features);
    *samples = (Samples){0};
}
