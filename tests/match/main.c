/* rookery-match: measures UCI engines against each other, or on a test suite. */
#include <getopt.h>
#include <signal.h>
#include <stdlib.h>

#include "base/text.h"
#include "tests/match/duel.h"
#include "tests/match/suite.h"

static const char USAGE[] =
    "usage: rookery-match [--games N] [--time SECONDS+INCREMENT] [--book FILE] [--first N]\n"
    "                     [--adjudicate] [--verbose] ENGINE ENGINE\n"
    "       rookery-match --suite FILE ENGINE\n"
    "An ENGINE is COMMAND[,SETTING=VALUE]...; a setting is nodes, movetime or a UCI option.\n";

static bool read_time(const char *text, DuelRules *rules)
{
    char *end;
    double seconds = strtod(text, &end);
    double increment = *end == '+' ? strtod(end + 1, &end) : 0;
    if (*end || !(seconds >= 0.001 && seconds < 1e6 && increment >= 0 && increment < 1e6))
        return false;
    rules->time_ms = (int64_t)(seconds * 1000);
    rules->increment_ms = (int64_t)(increment * 1000);
    return true;
}

static bool read_option(int option, DuelRules *rules, const char **suite)
{
    switch (option) {
    case 'g':
        return text_to_number(optarg, 2, INT32_MAX, &rules->games);
    case 'f':
        return text_to_number(optarg, 0, INT32_MAX, &rules->first);
    case 't':
        return read_time(optarg, rules);
    case 'b':
        rules->book = optarg;
        return true;
    case 's':
        *suite = optarg;
        return true;
    case 'a':
        return rules->adjudicate = true;
    case 'v':
        return rules->verbose = true;
    default:
        return false;
    }
}

int main(int argc, char **argv)
{
    static const struct option options[] = {
        {"games", required_argument, NULL, 'g'},
        {"first", required_argument, NULL, 'f'},
        {"time", required_argument, NULL, 't'},
        {"book", required_argument, NULL, 'b'},
        {"suite", required_argument, NULL, 's'},
        {"adjudicate", no_argument, NULL, 'a'},
        {"verbose", no_argument, NULL, 'v'},
        {"help", no_argument, NULL, 'h'},
        {0},
    };
    DuelRules rules = {.games = 200};
    const char *suite = NULL;
    int option;
    while ((option = getopt_long(argc, argv, "", options, NULL)) != -1 &&
           read_option(option, &rules, &suite))
        continue;
    int count = suite ? 1 : 2;
    if (option != -1 || argc - optind != count) {
        fputs(USAGE, option == 'h' ? stdout : stderr);
        return option == 'h' ? 0 : 2;
    }

    signal(SIGPIPE, SIG_IGN);
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    Contestant contestants[2];
    for (int i = 0; i < count; i++)
        contestant_start(&contestants[i], argv[optind + i]);
    if (suite)
        suite_run(&contestants[0], suite);
    else
        duel_run(contestants, &rules);
    for (int i = 0; i < count; i++)
        contestant_stop(&contestants[i]);
    return 0;
}
