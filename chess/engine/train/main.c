/* rookery-train: fits the evaluation's weights, first to the results of people's games, and then
 * round by round to the engine's games against itself. */
#include <err.h>
#include <time.h>

#include "chess/engine/train/fit.h"
#include "chess/engine/train/selfplay.h"
#include "chess/engine/train/trainer.h"

enum {
    STARTS_A_ROUND = 3000, /* times the round's number */
    PASSES = 8,
};

static void save(const Weights *weights, const char *path)
{
    FILE *file = fopen(path, "wb");
    if (!file || fwrite(weights, sizeof *weights, 1, file) != 1 || fclose(file) != 0)
        err(1, "%s", path);
}

/* The weights are saved after each round: those of a shorter run are the start of a longer one. */
static void train(const Corpus *corpus, int rounds, Rng *rng, const char *path)
{
    static Model model;
    static Weights weights;
    Samples samples = {.unit = UNIT_OF_ENGINES, .doubt = 1};
    fit_people(&model, corpus, rng);
    fit_round(&model, &weights);
    for (int round = 1, games = 0; round <= rounds; round++) {
        games += selfplay_run(&weights, corpus, round * STARTS_A_ROUND, rng, &samples);
        /* The oldest games were played by a worse engine. */
        size_t stale = samples.count / 5;
        double error = fit_run(&model, &samples, stale, PASSES * (samples.count - stale), rng);
        fit_round(&model, &weights);
        save(&weights, path);
        fprintf(stderr, "round %d: %d games, %zu positions, error %.6f; %ld s of processor time\n",
                round, games, samples.count, error, (long)(clock() / CLOCKS_PER_SEC));
    }
    samples_free(&samples);
}

int main(int argc, char **argv)
{
    Trainer trainer =
        trainer_begin(argc, argv, 3, "rookery-train ROUNDS SEED WEIGHTS_FILE < games.pgn");
    train(&trainer.corpus, (int)trainer.rounds, &(Rng){trainer.seed}, argv[3]);
    corpus_free(&trainer.corpus);
    return 0;
}
