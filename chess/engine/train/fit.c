#include "chess/engine/train/fit.h"

#include <math.h>
#include <stdlib.h>

#include "base/array.h"
#include "base/memory.h"
#include "base/random.h"

/* A scale far above the full one would pay the leader to give pawns away. */
enum { SCALE_MAX = SCALE_FULL + SCALE_FULL / 8 };

enum { BATCH = 2048, WEIGHTS_A_LINE = 4 };

#define FIRST_RATE 2.0
#define MEAN_MEMORY 0.9
#define SQUARE_MEMORY 0.999
/* Two pulls against the whole of the data keep a term that is seldom seen from learning the luck
 * of a few games: one towards its start, and one towards its neighbours in its table. */
#define CAUTION 6e-5
#define SMOOTHNESS 1.5e-3

typedef struct {
    double sums[GROUP_COUNT][STAGE_COUNT];
    double end; /* before scaling */
    int scale_term;
    double middle_share, end_share;
    double value;
} Prediction;

typedef struct {
    Model start, gradient, mean, square;
    int steps;
} Descent;

void fit_start(Model *model)
{
    *model = (Model){0};
    for (Stage stage = STAGE_MIDDLE; stage < STAGE_COUNT; stage++) {
        for (PieceType type = PAWN; type < KING; type++)
            model->at[W_MATERIAL + (int)type][stage] = 100 * piece_type_value(type);
        /* An attack of zero has no slope to follow. */
        model->at[W_ATTACK_BASE][stage] = model->at[W_ATTACK_BASE + 1][stage] = 20;
    }
    for (int term = W_SCALE_USUAL; term < WEIGHT_COUNT; term++)
        model->at[term][STAGE_END] = SCALE_FULL;
}

static Prediction predict(const Model *model, const Samples *samples, const Sample *sample)
{
    Prediction p = {0};
    const Feature *feature = &samples->features[sample->first_feature];
    for (Group group = GROUP_PLAIN; group < GROUP_COUNT; group++) {
        double middle = 0, end = 0;
        for (int i = 0; i < sample->sizes[group]; i++, feature++) {
            middle += model->at[feature->term][STAGE_MIDDLE] * feature->count;
            end += model->at[feature->term][STAGE_END] * feature->count;
        }
        p.sums[group][STAGE_MIDDLE] = group == GROUP_PLAIN ? middle : GREATER(0, middle);
        p.sums[group][STAGE_END] = end;
    }
    const double *plain = p.sums[GROUP_PLAIN];
    const double *white = p.sums[GROUP_WHITE_ATTACK], *black = p.sums[GROUP_BLACK_ATTACK];
    double middle = plain[STAGE_MIDDLE] + (white[STAGE_MIDDLE] * white[STAGE_MIDDLE] -
                                           black[STAGE_MIDDLE] * black[STAGE_MIDDLE]) /
                                              ATTACK_DIVISOR;
    p.end = plain[STAGE_END] + white[STAGE_END] - black[STAGE_END];
    p.scale_term = sample->scale_term[p.end > 0 ? WHITE : BLACK];
    double scale = p.scale_term >= 0 ? model->at[p.scale_term][STAGE_END] / SCALE_FULL
                                     : p.scale_term == SCALE_TERM_FULL;
    p.middle_share = (double)sample->phase / PHASE_OPENING;
    p.end_share = (1 - p.middle_share) * scale;
    p.value = middle * p.middle_share + p.end * p.end_share;
    return p;
}

double fit_predict(const Model *model, const Samples *samples, const Sample *sample)
{
    return predict(model, samples, sample).value;
}

double fit_error(const Model *model, const Samples *samples)
{
    double sum = 0;
    for (const Sample *sample = samples->items; sample < samples->items + samples->count; sample++)
        sum += pow(samples_expectation(fit_predict(model, samples, sample)) - sample->target, 2);
    return sum / (double)samples->count;
}

static void add_gradient(Model *gradient, const Model *model, const Samples *samples,
                         const Sample *sample)
{
    Prediction p = predict(model, samples, sample);
    double expected = samples_expectation(p.value);
    double slope = 2 * (expected - sample->target) * expected * (1 - expected) / SAMPLES_VALUE_UNIT;
    const Feature *feature = &samples->features[sample->first_feature];
    for (Group group = GROUP_PLAIN; group < GROUP_COUNT; group++) {
        double middle = slope * p.middle_share, end = slope * p.end_share;
        if (group != GROUP_PLAIN) {
            double sign = group == GROUP_WHITE_ATTACK ? 1 : -1;
            middle *= sign * 2 * p.sums[group][STAGE_MIDDLE] / ATTACK_DIVISOR;
            end *= sign;
        }
        for (int i = 0; i < sample->sizes[group]; i++, feature++) {
            gradient->at[feature->term][STAGE_MIDDLE] += middle * feature->count;
            gradient->at[feature->term][STAGE_END] += end * feature->count;
        }
    }
    if (p.scale_term >= 0)
        gradient->at[p.scale_term][STAGE_END] += slope * p.end * (1 - p.middle_share) / SCALE_FULL;
}

static void tie(Model *gradient, const Model *model, int a, int b, double pull)
{
    for (Stage stage = STAGE_MIDDLE; stage < STAGE_COUNT; stage++) {
        double slope = 2 * pull * (model->at[a][stage] - model->at[b][stage]);
        gradient->at[a][stage] += slope;
        gradient->at[b][stage] -= slope;
    }
}

static void add_smoothness(Model *gradient, const Model *model, double pull)
{
    for (int term = W_PLACEMENT; term <= W_PLACEMENT_LAST; term++) {
        Square square = (term - W_PLACEMENT) % SQUARE_COUNT;
        if (square_file(square) < 7)
            tie(gradient, model, term, term + 1, pull);
        if (square_rank(square) < 7)
            tie(gradient, model, term, term + 8, pull);
        if (square_file(square) < 4)
            tie(gradient, model, term, term - square + (square ^ 7), pull);
    }
    static const struct {
        int first, last, row;
    } runs[] = {
        {W_KNIGHT_MOBILITY, W_KNIGHT_MOBILITY_LAST, WEIGHT_COUNT},
        {W_BISHOP_MOBILITY, W_BISHOP_MOBILITY_LAST, WEIGHT_COUNT},
        {W_ROOK_MOBILITY, W_ROOK_MOBILITY_LAST, WEIGHT_COUNT},
        {W_QUEEN_MOBILITY, W_QUEEN_MOBILITY_LAST, WEIGHT_COUNT},
        {W_NEAR_OWN_KING, W_NEAR_ENEMY_KING_LAST, 8},
        {W_PASSED_OWN_KING, W_PASSED_ENEMY_KING_LAST, 8},
    };
    for (size_t i = 0; i < COUNT_OF(runs); i++)
        for (int term = runs[i].first; term < runs[i].last; term++)
            if ((term + 1 - runs[i].first) % runs[i].row != 0)
                tie(gradient, model, term, term + 1, pull);
}

/* `share` is the part of the data that the gradient was summed over. */
static void take_step(Model *model, Descent *descent, int step, double share)
{
    double rate = FIRST_RATE * pow(1 - (double)step / descent->steps, 2) *
                  sqrt(1 - pow(SQUARE_MEMORY, step + 1));
    add_smoothness(&descent->gradient, model, SMOOTHNESS * share);
    for (int term = 0; term < WEIGHT_COUNT; term++) {
        double caution = term <= W_MATERIAL_LAST ? 0 : CAUTION * share;
        for (Stage stage = STAGE_MIDDLE; stage < STAGE_COUNT; stage++) {
            double *weight = &model->at[term][stage];
            double *mean = &descent->mean.at[term][stage];
            double *square = &descent->square.at[term][stage];
            double slope = descent->gradient.at[term][stage] +
                           2 * caution * (*weight - descent->start.at[term][stage]);
            *mean += (1 - MEAN_MEMORY) * (slope - *mean);
            *square += (1 - SQUARE_MEMORY) * (slope * slope - *square);
            *weight -= rate * *mean / (sqrt(*square) + 1e-9);
            if (term >= W_SCALE_USUAL)
                *weight = fmin(fmax(*weight, 0), SCALE_MAX);
        }
    }
}

static void shuffle(Samples *samples, Rng *rng)
{
    for (size_t i = samples->count; i > 1; i--) {
        Sample *other = &samples->items[rng_below(rng, (uint32_t)i)];
        Sample last = samples->items[i - 1];
        samples->items[i - 1] = *other;
        *other = last;
    }
}

void fit_run(Model *model, Samples *samples, int steps)
{
    Descent *descent = memory_new(1, sizeof *descent);
    descent->steps = steps;
    fit_start(&descent->start);
    Rng rng = {0};
    size_t next = 0;
    for (int step = 0; step < steps && samples->count > 0; step++) {
        descent->gradient = (Model){0};
        for (int i = 0; i < BATCH; i++, next = (next + 1) % samples->count) {
            if (next == 0)
                shuffle(samples, &rng);
            /* Shuffled samples lie far apart; without this the fit mostly waits for memory. */
            const Feature *coming =
                &samples->features[samples->items[(next + 4) % samples->count].first_feature];
            for (int line = 0; line < 8; line++)
                __builtin_prefetch(coming + 16 * line);
            add_gradient(&descent->gradient, model, samples, &samples->items[next]);
        }
        take_step(model, descent, step, BATCH / (double)samples->count);
    }
    free(descent);
}

void fit_write(const Model *model, FILE *out)
{
#define TERM_ROW(name, count) {#name, W_##name, count},
    static const struct {
        const char *name;
        int first, count;
    } terms[] = {TERMS(TERM_ROW)};
#undef TERM_ROW

    fputs("/* Written by `make weights`, from the engine's games against itself. */\n"
          "#include \"chess/engine/eval/weights.h\"\n\n"
          "// clang-format off\nconst Score weights[WEIGHT_COUNT] = {",
          out);
    for (size_t i = 0; i < COUNT_OF(terms); i++) {
        fprintf(out, "\n    [W_%s] =", terms[i].name);
        for (int j = 0; j < terms[i].count; j++) {
            const double *weight = model->at[terms[i].first + j];
            int across = terms[i].count % 5 == 0 ? 5 : 2 * WEIGHTS_A_LINE;
            fprintf(out, "%s S(%ld,%ld),",
                    j % across == 0 && terms[i].count > WEIGHTS_A_LINE ? "\n   " : "",
                    lround(weight[STAGE_MIDDLE]), lround(weight[STAGE_END]));
        }
    }
    fputs("\n};\n// clang-format on\n", out);
}
