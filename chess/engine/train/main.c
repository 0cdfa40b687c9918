/* rookery-train: plays the engine against itself, and fits the weights to those games. */
#include <errno.h>
#include <string.h>

#include "base/text.h"
#include "chess/engine/train/fit.h"
#include "chess/engine/train/selfplay.h"

enum { FIT_STEPS = 10000 };

static const char USAGE[] = "usage: rookery-train play GAMES NODES SEED > FILE\n"
                            "       rookery-train fit [FILE...] > weights.c\n";

static bool read_games(Samples *samples, const char *path)
{
    FILE *file = fopen(path, "r");
    if (!file) {
        fprintf(stderr, "rookery-train: %s: %s\n", path, strerror(errno));
        return false;
    }
    bool read = samples_read(samples, file);
    fclose(file);
    if (!read)
        fprintf(stderr, "rookery-train: %s: not a file of self-play games\n", path);
    return read;
}

static int fit(char **paths)
{
    Samples samples = {0};
    while (*paths && read_games(&samples, *paths))
        paths++;
    if (!*paths) {
        Model model;
        fit_start(&model);
        fit_run(&model, &samples, FIT_STEPS);
        if (samples.count > 0)
            fprintf(stderr, "%zu positions, mean squared error %.6f\n", samples.count,
                    fit_error(&model, &samples));
        fit_write(&model, stdout);
    }
    samples_free(&samples);
    return *paths ? 1 : 0;
}

int main(int argc, char **argv)
{
    uint64_t games, nodes, seed;
    if (argc >= 2 && strcmp(argv[1], "fit") == 0)
        return fit(argv + 2);
    if (argc == 5 && strcmp(argv[1], "play") == 0 &&
        text_to_number(argv[2], 1, UINT32_MAX, &games) &&
        text_to_number(argv[3], 1, UINT32_MAX, &nodes) &&
        text_to_number(argv[4], 0, UINT64_MAX, &seed)) {
        selfplay_write(stdout, games, nodes, seed);
        return ferror(stdout) ? 1 : 0;
    }
    bool help = argc == 2 && strcmp(argv[1], "--help") == 0;
    fputs(USAGE, help ? stdout : stderr);
    return help ? 0 : 2;
}
