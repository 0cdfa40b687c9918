#include "chess/engine/train/trainer.h"

#include <err.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"

enum { ROUNDS_MAX = 100 };

Trainer trainer_begin(int argc, char **argv, int operands, const char *usage)
{
    Trainer trainer;
    if (argc != operands + 1 || !text_to_number(argv[1], 1, ROUNDS_MAX, &trainer.rounds) ||
        !text_to_number(argv[2], 0, UINT64_MAX, &trainer.seed)) {
        bool help = argc == 2 && strcmp(argv[1], "--help") == 0;
        fprintf(help ? stdout : stderr, "usage: %s\n", usage);
        exit(help ? 0 : 2);
    }
    corpus_read(&trainer.corpus, stdin, trainer.seed);
    if (trainer.corpus.parts[PART_TRAINING].count == 0)
        errx(1, "there is no game to learn from: each needs White, Black, WhiteElo and BlackElo");
    return trainer;
}
