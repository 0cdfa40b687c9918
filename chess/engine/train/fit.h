/* Fitting the weights: gradient descent (Adam) on the squared error of the predicted score. */
#pragma once

#include "chess/engine/train/samples.h"

typedef enum { STAGE_MIDDLE, STAGE_END, STAGE_COUNT } Stage;

/* The weights as real numbers. */
typedef struct {
    double at[WEIGHT_COUNT][STAGE_COUNT];
} Model;

/* All that is assumed before any game: pieces are worth 1, 3, 3, 5 and 9 pawns. */
void fit_start(Model *model);

/* The evaluation for White, as eval_position would give it but for rounding. */
double fit_predict(const Model *model, const Samples *samples, const Sample *sample);

/* The mean squared error of the predicted scores. */
double fit_error(const Model *model, const Samples *samples);

/* Improves `model` in `steps` steps, and shuffles the samples. */
void fit_run(Model *model, Samples *samples, int steps);

/* Writes the model as weights.c. */
void fit_write(const Model *model, FILE *out);
