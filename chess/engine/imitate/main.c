/* rookery-imitate: trains the model of people's moves on their games. */
#include <err.h>

#include "chess/engine/imitate/school.h"
#include "chess/engine/train/trainer.h"

int main(int argc, char **argv)
{
    Trainer trainer =
        trainer_begin(argc, argv, 2, "rookery-imitate ROUNDS SEED < games.pgn > network.bin");
    static Network network;
    school_train(&trainer.corpus, trainer.rounds, trainer.seed, &network);
    corpus_free(&trainer.corpus);
    if (fwrite(&network, sizeof network, 1, stdout) != 1 || fflush(stdout) != 0)
        err(1, "cannot write the network");
    return 0;
}
