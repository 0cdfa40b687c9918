/* What a player costs, and how fast one gets in: Rookery and OpenSSH, showing the same screen. */

#include <stdlib.h>

#include "base/array.h"
#include "base/memory.h"
#include "base/now.h"
#include "sshd/connection/keys.h"
#include "tests/bench/baseline.h"
#include "tests/bench/hall.h"
#include "tests/bench/parts.h"

enum { PLAYERS = 200, AT_ONCE = 8, PAUSE_US = 10 * 1000, RATE_US = 5 * 1000 * 1000 };

typedef struct {
    double pss_kib, daemon_pss_kib; /* for each player */
    double first_frame_ms;
    double logins_a_second;
} Costs;

static void hold_players(const Site *site, const Client *model, const char *daemon, Costs *costs)
{
    Crowd crowd = crowd_make();
    Client *clients = memory_new(PLAYERS, sizeof *clients);
    Samples frames = {0};
    for (Client *client = clients; client < clients + PLAYERS; client++) {
        *client = *model;
        client->key = model->key ? model->key : key_generate();
        client_connect(&crowd, client, site->port, GAME_SCREEN_DRAWN);
        crowd_settle(&crowd, 0);
        samples_add(&frames, client->seen_at - client->dialled_at);
        crowd_run_for(&crowd, PAUSE_US);
    }
    costs->first_frame_ms = samples_take_median(&frames) / 1000;
    costs->pss_kib = site_usage(site, "").pss_kib / PLAYERS;
    costs->daemon_pss_kib = site_usage(site, daemon).pss_kib / PLAYERS;

    for (Client *client = clients; client < clients + PLAYERS; client++) {
        client_disconnect(&crowd, client);
        if (!model->key)
            ssh_key_free(client->key);
    }
    free(clients);
    crowd_free(&crowd);
}

/* Each login is whole: key exchange, proof, pty, and a full frame. */
static double count_logins(const Site *site, const Client *model)
{
    Crowd crowd = crowd_make();
    Client clients[AT_ONCE];
    for (size_t i = 0; i < AT_ONCE; i++) {
        clients[i] = *model;
        clients[i].key = model->key ? model->key : key_generate();
        client_connect(&crowd, &clients[i], site->port, GAME_SCREEN_DRAWN);
    }
    size_t logins = 0;
    for (int64_t end = now_us() + RATE_US; now_us() < end;) {
        crowd_turn(&crowd, end);
        for (Client *client = clients; client < clients + AT_ONCE; client++) {
            if (client->awaited[0])
                continue;
            logins++;
            client_disconnect(&crowd, client);
            client_connect(&crowd, client, site->port, GAME_SCREEN_DRAWN);
        }
    }
    crowd_settle(&crowd, 0);
    for (Client *client = clients; client < clients + AT_ONCE; client++) {
        client_disconnect(&crowd, client);
        if (!model->key)
            ssh_key_free(client->key);
    }
    crowd_free(&crowd);
    return (double)logins * 1e6 / RATE_US;
}

/* If the model has no key, each client gets a new one. */
static Costs measure(const Site *site, const Client *model, const char *daemon)
{
    Costs costs = {.logins_a_second = count_logins(site, model)};
    hold_players(site, model, daemon, &costs);
    return costs;
}

static void report_beside(const Costs *ours, const Costs *theirs)
{
    report_row("Memory for a full-screen player (PSS, all processes)",
               "at most 1 MiB, and half OpenSSH's",
               verdict(ours->pss_kib <= LESSER(1024, theirs->pss_kib / 2)),
               "%.0f KiB (`rookeryd` %.0f); OpenSSH %.0f KiB (`sshd` %.0f)", ours->pss_kib,
               ours->daemon_pss_kib, theirs->pss_kib, theirs->daemon_pss_kib);
    report_row("Connect to first full frame, median", "at most a fifth of OpenSSH's",
               verdict(5 * ours->first_frame_ms <= theirs->first_frame_ms),
               "%.1f ms; OpenSSH %.1f ms", ours->first_frame_ms, theirs->first_frame_ms);
    report_row("Logins a second, sustained", "at least 5 times OpenSSH's",
               verdict(ours->logins_a_second >= 5 * theirs->logins_a_second), "%.0f; OpenSSH %.0f",
               ours->logins_a_second, theirs->logins_a_second);
}

void bench_logins(const Scale *scale)
{
    (void)scale;
    Site site;
    site_make(&site);
    site_start(&site);
    Costs ours =
        measure(&site, &(Client){.name = "player", .command = "play --hotseat"}, "rookeryd");
    site_remove(&site);

    Client user;
    if (baseline_open(&site, &user)) {
        Costs theirs = measure(&site, &user, "sshd");
        report_beside(&ours, &theirs);
    } else {
        report_row("A player's memory, first frame, and logins a second", "", VERDICT_NONE,
                   "%.0f KiB, %.1f ms, %.0f; install openssh-server to compare", ours.pss_kib,
                   ours.first_frame_ms, ours.logins_a_second);
    }
    baseline_close(&site, &user);
}
