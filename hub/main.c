/* rookery-hub: started by rookeryd, or by rookery for local play, never by hand. */
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/array.h"
#include "base/descriptor.h"
#include "base/folder.h"
#include "base/log.h"
#include "base/text.h"
#include "base/text_file.h"
#include "hub/features.h"
#include "hub/server.h"
#include "protocol/launch.h"

enum { MOTD_SIZE = 400, ENGINES_MAX = 64, EXIT_USAGE = 2 };

static const char usage[] = "Usage: rookery-hub [FLAGS]\n"
                            "The process that keeps Rookery's games. rookeryd and rookery start it;"
                            " it takes rookeryd's flags.\n";

static int fail(const char *what, const char *why)
{
    log_line("rookery-hub: %s%s%s", what, why ? ": " : "", why ? why : "");
    return EXIT_FAILURE;
}

/* Empty lines at its end are left out. */
static bool read_motd(const char *path, char motd[MOTD_SIZE], Problem *problem)
{
    TextFile file;
    if (!text_file_open(&file, path, problem))
        return false;
    bool whole = true;
    size_t kept = 0;
    for (const char *line; whole && (line = text_file_line(&file)) != NULL;) {
        Problem garbled;
        if (!text_file_check(&file, line, &garbled))
            log_line("event=warning text=%s", log_quote(garbled.reason).text);
        whole = text_append(motd, MOTD_SIZE, "%s%s", kept ? "\n" : "", line);
        kept = *line ? strlen(motd) : kept;
    }
    motd[kept] = '\0';
    if (!whole)
        log_line("event=warning text=\"--motd is cut to %d bytes\"", MOTD_SIZE - 1);
    return text_file_close(&file, problem);
}

static ServeMode choose_mode(Config *config)
{
    if (config->word_count == 0)
        return SERVE_ALWAYS;
    /* On one's own machine there is nobody to defend against. */
    config->max_open_games = config->max_import_bytes = config->command_rate = 0;
    config->chat_rate = config->challenge_rate = config->first_move_seconds = 0;
    return strcmp(config->words[0], LAUNCH_IN_MEMORY) == 0 ? SERVE_ONE : SERVE_WHILE_USED;
}

/* They run at low priority, so people's moves to each other still come first. */
static size_t pool_size(const Config *config)
{
    int64_t size = config->engines ? config->engines : sysconf(_SC_NPROCESSORS_ONLN);
    return (size_t)LESSER(GREATER(size, 1), ENGINES_MAX);
}

static void say_ready(ServeMode mode)
{
    descriptor_write_all(LAUNCH_READY_FD, "\n", 1);
    close(LAUNCH_READY_FD);
    /* Locally, standard error is the player's screen. */
    int nowhere = mode == SERVE_ALWAYS ? -1 : open("/dev/null", O_WRONLY | O_CLOEXEC);
    if (nowhere >= 0)
        dup2(nowhere, STDERR_FILENO);
    descriptor_close(&nowhere);
}

/* Without the default file, names are simply absent. A file that was asked for must be there. */
static bool load_openings(const Config *config, ServeMode mode, Openings **openings,
                          Problem *problem)
{
    uint32_t skipped;
    const char *path = config->openings ? config->openings : OPENINGS_DEFAULT_PATH;
    *openings = openings_load(path, &skipped, problem);
    if (*openings && config->openings && mode == SERVE_ALWAYS)
        log_line("event=openings_read count=%zu skipped=%u", openings_count(*openings), skipped);
    return *openings || !config->openings;
}

/* A missing extra stops a first start, where the operator sees it, but not a club in full play. */
static bool can_do_without(const char *flag, const Problem *problem)
{
    char what[2 * REASON_SIZE];
    text_format(what, sizeof what, "%s%s", flag, problem->reason);
    if (!getenv(LAUNCH_TAKING_OVER)) {
        fail(what, NULL);
        return false;
    }
    log_line("event=warning text=%s", log_quote(what).text);
    return true;
}

static int run(Config *config, const Guests *guests)
{
    ServeMode mode = choose_mode(config);
    char engine[PATH_MAX], motd[MOTD_SIZE] = "";
    if (!folder_find_program("rookery-engine", engine, sizeof engine))
        return fail("cannot find rookery-engine beside this program", NULL);
    Problem problem;
    if (config->motd && !read_motd(config->motd, motd, &problem) &&
        !can_do_without("--motd: ", &problem))
        return EXIT_FAILURE;
    Openings *openings;
    if (!load_openings(config, mode, &openings, &problem) && !can_do_without("", &problem))
        return EXIT_FAILURE;
    HubSetup setup = {.features = hub_features,
                      .config = config,
                      .motd = motd,
                      .openings = openings,
                      .engines = guests->offers};
    setup.store = store_open(mode == SERVE_ONE ? NULL : config->data, &problem);
    if (!setup.store) {
        openings_free(openings);
        return fail(problem.reason, NULL);
    }

    say_ready(mode);
    random_bytes(&setup.lot_seed, sizeof setup.lot_seed);
    Pool *pool = pool_new(engine, guests, pool_size(config));
    int status = server_run(setup, pool, LAUNCH_SOCKET_FD, mode)
                     ? EXIT_SUCCESS
                     : fail("cannot wait for sockets", strerror(errno));
    pool_free(pool);
    store_close(setup.store);
    openings_free(openings);
    return status;
}

int main(int argc, char **argv)
{
    Config config;
    bool parsed = config_parse(&config, argc, argv);
    if (parsed && (config.help || config.version)) {
        fputs(config.help ? usage : "rookery-hub " ROOKERY_VERSION "\n", stdout);
        return EXIT_SUCCESS;
    }
    if (!parsed || fcntl(LAUNCH_SOCKET_FD, F_SETFD, FD_CLOEXEC) != 0) {
        fprintf(stderr, "rookery-hub: %s\n%s", parsed ? "no socket was handed over" : config.error,
                usage);
        return EXIT_USAGE;
    }
    fcntl(LAUNCH_LOCK_FD, F_SETFD, FD_CLOEXEC);
    umask(0077);
    /* These are for rookeryd, or show as errors from write. */
    static const int ignored[] = {SIGINT, SIGHUP, SIGPIPE, SIGXFSZ};
    for (size_t i = 0; i < COUNT_OF(ignored); i++)
        signal(ignored[i], SIG_IGN);
    signal(SIGCHLD, SIG_DFL);
    Guests guests;
    Problem problem;
    bool ready = guests_load(&guests, &config, &problem) || can_do_without("", &problem);
    int status = ready ? run(&config, &guests) : EXIT_FAILURE;
    guests_free(&guests);
    return status;
}
