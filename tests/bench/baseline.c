#include "tests/bench/baseline.h"

#include <pwd.h>
#include <unistd.h>

#include "base/now.h"
#include "base/text.h"
#include "sshd/connection/keys.h"
#include "store/store.h"
#include "tests/bench/report.h"

bool baseline_open(Site *site, Client *user)
{
    const struct passwd *self = getpwuid(geteuid());
    *user = (Client){.key = key_generate()};
    text_copy(user->name, sizeof user->name, self ? self->pw_name : "");
    site_make(site);
    return site_start_openssh(site, user->key);
}

void baseline_close(Site *site, Client *user)
{
    site_remove(site);
    ssh_key_free(user->key);
}

static double time_echoes(const Site *site, Client *user, size_t count, int64_t pause)
{
    Crowd crowd = crowd_make();
    Samples echoes = {0};
    text_copy(user->command, sizeof user->command, "echo");
    client_connect(&crowd, user, site->port, "ready");
    crowd_settle(&crowd, 0);
    for (size_t i = 0; i < count; i++) {
        client_type(&crowd, user, "\r \r");
        int64_t due = now_us() + pause;
        crowd_run_for(&crowd, pause);
        client_await(&crowd, user, "@");
        client_type(&crowd, user, "@");
        crowd_settle(&crowd, 0);
        samples_add(&echoes, user->seen_at - due);
    }
    client_disconnect(&crowd, user);
    crowd_free(&crowd);
    return samples_take_median(&echoes);
}

double baseline_echo(size_t count, int64_t pause)
{
    Site site;
    Client user;
    double echo = baseline_open(&site, &user) ? time_echoes(&site, &user, count, pause) : 0;
    baseline_close(&site, &user);
    return echo;
}

double baseline_commit(size_t count, int64_t pause)
{
    Site site;
    site_make(&site);
    Problem problem;
    Samples commits = {0};
    Store *store = store_open(site.folder, &problem);
    for (size_t i = 1; i <= count; i++) {
        if (!store)
            give_up("%s", problem.reason);
        usleep((useconds_t)pause);
        int64_t start = now_us();
        store_set_uptime(store, (int64_t)i);
        if (!store_commit(store, &problem))
            give_up("%s", problem.reason);
        samples_add(&commits, now_us() - start);
    }
    store_close(store);
    site_remove(&site);
    return samples_take_median(&commits);
}
