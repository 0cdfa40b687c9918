/* Thousands of full-screen players in timed games, on this build and on another beside it. */

#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>

#include "base/array.h"
#include "base/text.h"
#include "tests/bench/hall.h"
#include "tests/bench/inputs.h"
#include "tests/bench/machine.h"
#include "tests/bench/parts.h"

enum { LOAD_PERIOD = 4 * SECOND, CURVE_ROUNDS = 5, CURVE_STEPS = 6, P99_GOAL_MS = 25 };

typedef struct {
    size_t dropped, moves;
    uint64_t lost;
    double median_ms, p99_ms;
    Usage before, after;
    double server_cores, generator_cores, other_cores;
} Run;

static Run run_load(const Scale *scale)
{
    Run run;
    Hall hall;
    hall_open(&hall, scale->players / 2, TIMED);
    /* Reading 6,000 processes' memory takes a while, so it is done between spells of play. */
    size_t rounds = GREATER(scale->seconds * SECOND / LOAD_PERIOD, 2), early = (rounds + 4) / 5;
    hall_play(&hall, LOAD_PERIOD, early);
    run.before = site_usage(&hall.site, "");
    crowd_run_for(&hall.crowd, SECOND);
    double server_ms = -site_cpu_ms(&hall.site);
    MachineTimes start = machine_times();
    crowd_run_for(&hall.crowd, SECOND / 2);
    hall_play(&hall, LOAD_PERIOD, rounds - early);
    server_ms += site_cpu_ms(&hall.site);
    MachineTimes end = machine_times();
    run.after = site_usage(&hall.site, "");

    double wall_ms = end.wall_ms - start.wall_ms, own_ms = end.own_ms - start.own_ms;
    run.server_cores = server_ms / wall_ms;
    run.generator_cores = own_ms / wall_ms;
    run.other_cores = (end.busy_ms - start.busy_ms - server_ms - own_ms) / wall_ms;
    run.dropped = hall.crowd.dropped;
    run.lost = hall_count_lost(&hall);
    run.moves = hall.latencies.count;
    run.median_ms = hall_latency_ms(&hall, 50);
    run.p99_ms = hall_latency_ms(&hall, 99);
    hall_close(&hall);
    return run;
}

static void report_run(const char *measure, const Run *run, bool judged)
{
    bool met = run->dropped == 0 && run->lost == 0 && run->p99_ms <= P99_GOAL_MS &&
               run->after.pss_kib <= 1.05 * run->before.pss_kib;
    report_row(
        measure, judged ? "nobody dropped, nothing lost, p99 at most 25 ms, memory flat" : "",
        judged ? verdict(met) : VERDICT_NONE,
        "%zu dropped, %" PRIu64 " of %zu moves lost; median %.1f ms, p99 %.1f ms; "
        "%.0f MiB, then %.0f MiB (and %.0f MiB of page tables); cores: the server %.3f, "
        "the generator %.2f, the rest %.2f",
        run->dropped, run->lost, run->moves, run->median_ms, run->p99_ms,
        run->before.pss_kib / 1024, run->after.pss_kib / 1024, run->after.page_tables_kib / 1024,
        run->server_cores, run->generator_cores, run->other_cores);
}

void bench_load(const Scale *scale)
{
    double cores = 0, other_cores = 0, p99_ms = 0, other_p99_ms = 0, runs = (double)scale->runs;
    for (size_t number = 1; number <= scale->runs; number++) {
        char measure[128];
        text_format(measure, sizeof measure,
                    "%zu players in timed games, a move every 4 s, for %zu s: run %zu",
                    scale->players, scale->seconds, number);
        Run run = run_load(scale);
        report_run(measure, &run, true);
        cores += run.server_cores / runs;
        p99_ms += run.p99_ms / runs;
        if (!scale->beside)
            continue;
        site_use_build(scale->beside);
        run = run_load(scale);
        site_use_build(NULL);
        report_run("The same, on the other build", &run, false);
        other_cores += run.server_cores / runs;
        other_p99_ms += run.p99_ms / runs;
    }
    if (!scale->beside)
        return;
    report_row("Server CPU a player, mean of the runs", "at most 0.6 of the other build's",
               verdict(cores <= 0.6 * other_cores), "%.0f µs a second against %.0f: %.2f",
               cores * SECOND / (double)scale->players,
               other_cores * SECOND / (double)scale->players, cores / other_cores);
    report_row("p99, mean of the runs", "at most a third of the other build's",
               verdict(3 * p99_ms <= other_p99_ms), "%.1f ms against %.1f ms: %.2f", p99_ms,
               other_p99_ms, p99_ms / other_p99_ms);
}

/* Each does its job over and over, and adds a line to its file each time. */
#define OTHERS                                                                              \
    "for n in $(seq 9999); do as big$n import <games.pgn | grep imported >>imports; done &" \
    "while :; do as reader games --opening sicilian --limit 100; as reader explore --club;" \
    " as reader insights; echo >>searches; done &"                                          \
    "for n in $(seq 9999); do as coach review $((n + games_before)) |"                      \
    " grep --line-buffered reviewing: >>reviews; done &"                                    \
    "while :; do as arbiter pair <swiss.trf | grep -m 1 pairing: >>pairings; done & wait"

static size_t count_lines(const Site *site, const char *name)
{
    char path[PATH_MAX];
    text_format(path, sizeof path, "%s/%s", site->folder, name);
    FILE *file = fopen(path, "re");
    size_t count = 0;
    for (int c; file && (c = getc(file)) != EOF;)
        count += c == '\n';
    if (file)
        fclose(file);
    return count;
}

void bench_busy(const Scale *scale)
{
    enum { GAMES = 5000, SWISS_PLAYERS = 200, WARM_ROUNDS = 2, GOAL_MS = 50, SPIN_SECONDS = 20 };
    report_row("An empty loop on every core, with no server", "", VERDICT_NONE,
               "%.1f%% of the time in pauses of over %d ms",
               100 * machine_paused_share(SPIN_SECONDS, GOAL_MS), GOAL_MS);
    Hall hall;
    hall_open(&hall, scale->players / 2, TIMED);
    const Site *site = &hall.site;
    inputs_write_games(site, GAMES);
    inputs_write_swiss(site, SWISS_PLAYERS);
    site_run_shell(site, "as coach import <games.pgn; as reader import <games.pgn");
    hall_play(&hall, LOAD_PERIOD, WARM_ROUNDS);
    samples_free(&hall.latencies);

    char line[1024];
    text_format(line, sizeof line, "exec >/dev/null; games_before=%zu; %s", hall.count, OTHERS);
    pid_t others = site_start_shell(site, line);
    hall_play(&hall, LOAD_PERIOD, scale->seconds * SECOND / LOAD_PERIOD);
    kill(-others, SIGKILL);
    waitpid(others, NULL, 0);

    size_t imports = count_lines(site, "imports"), searches = count_lines(site, "searches"),
           reviews = count_lines(site, "reviews"), pairings = count_lines(site, "pairings");
    double p99_ms = hall_latency_ms(&hall, 99);
    report_row("The same, while others import, search, review and pair without a pause",
               "p99 at most 50 ms",
               verdict(p99_ms <= GOAL_MS && !hall.crowd.dropped && imports && searches && reviews &&
                       pairings),
               "%zu dropped; median %.1f ms, p99 %.1f ms; meanwhile %zu imports of %d games, %zu "
               "rounds of searches, %zu quarters of reviews and %zu pairings of %d players",
               hall.crowd.dropped, hall_latency_ms(&hall, 50), p99_ms, imports, GAMES, searches,
               reviews, pairings, SWISS_PLAYERS);
    hall_close(&hall);
}

void bench_curve(const Scale *scale)
{
    for (size_t step = 1; step <= CURVE_STEPS; step++) {
        size_t players = scale->players * step / CURVE_STEPS;
        Hall hall;
        hall_open(&hall, players / 2, TIMED);
        hall_play(&hall, LOAD_PERIOD, CURVE_ROUNDS);
        char measure[64];
        text_format(measure, sizeof measure, "%zu players", players);
        report_row(measure, "", VERDICT_NONE, "median %.1f ms, p99 %.1f ms",
                   hall_latency_ms(&hall, 50), hall_latency_ms(&hall, 99));
        hall_close(&hall);
    }
}
