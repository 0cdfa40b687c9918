#include "store/maintenance.h"

#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/array.h"
#include "base/descriptor.h"
#include "base/folder.h"
#include "base/text.h"
#include "store/games.h"
#include "store/schema.h"

typedef struct {
    char text[PATH_MAX];
} Path;

static Path path_of(const char *start, const char *end)
{
    Path path = {""};
    text_format(path.text, sizeof path.text, "%s%s", start, end);
    return path;
}

static bool refuse_file(Problem *problem, const char *path)
{
    return refuse(problem, REFUSAL_STORE_FAILED, "cannot write %s: %s", path, strerror(errno));
}

static bool check_structure(Store *store, Problem *problem)
{
    char verdict[REASON_SIZE] = "";
    Query query = sql_query(store, "PRAGMA integrity_check(1)", NULL);
    while (sql_next(&query))
        sql_text(&query, verdict, sizeof verdict);
    if (strcmp(verdict, "ok") != 0)
        return refuse(problem, REFUSAL_STORE_FAILED, "the database is damaged: %s",
                      store->failed ? store->cause : verdict);
    if (sql_number(store, "SELECT count(*) FROM pragma_foreign_key_check", NULL) > 0)
        return refuse(problem, REFUSAL_STORE_FAILED, "the database refers to rows that are gone");
    return true;
}

/* Whether the stored outcome and turn are those that the moves lead to. */
static bool agrees_with_moves(const GameSummary *summary, Game *game)
{
    game_seek(game, game->played);
    if (summary->turn != game_turn(game))
        return false;
    if (summary->kind == GAME_IMPORTED)
        return true;
    if (!game_is_over(game))
        return !ending_is_on_board(summary->outcome.ending);
    return summary->outcome.ending == game->outcome.ending &&
           summary->outcome.result == game->outcome.result;
}

static bool check_games(Store *store, StoreReport *report, Problem *problem)
{
    Query query = sql_query(store, "SELECT id FROM games", NULL);
    while (sql_next(&query)) {
        GameId id = (GameId)sql_integer(&query);
        StoredGame stored;
        Game game = {0};
        bool sound =
            store_load_game(store, id, &stored, &game) && agrees_with_moves(&stored.summary, &game);
        report->games++;
        report->plies += game.played;
        game_free(&game);
        if (!sound) {
            sql_end(&query);
            return refuse(problem, REFUSAL_STORE_FAILED, "game %llu does not replay",
                          (unsigned long long)id);
        }
    }
    report->accounts =
        (uint64_t)sql_number(store, "SELECT count(*) FROM accounts WHERE NOT deleted", NULL);
    return !store->failed || refuse(problem, REFUSAL_STORE_FAILED, "%s", store->cause);
}

static bool check_file(const char *path, StoreReport *report, Problem *problem)
{
    *report = (StoreReport){0};
    Store *store = schema_open(path, SQLITE_OPEN_READONLY, problem);
    if (!store)
        return false;
    /* One transaction, so that every query sees the same moment. */
    sql_script(store, "BEGIN");
    bool sound = check_structure(store, problem) && check_games(store, report, problem);
    store_close(store);
    return sound;
}

bool store_check(const char *data, StoreReport *report, Problem *problem)
{
    return check_file(path_of(data, "/" FOLDER_DATABASE).text, report, problem);
}

static bool sync_path(const char *path)
{
    int fd = open(path, O_RDONLY | O_CLOEXEC);
    bool synced = fd >= 0 && fsync(fd) == 0;
    descriptor_close(&fd);
    return synced;
}

static bool copy_database(const char *from, const char *to, Problem *problem)
{
    unlink(to);
    int fd = open(to, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    if (fd < 0)
        return refuse_file(problem, to);
    close(fd);

    Store *store = schema_open(from, SQLITE_OPEN_READONLY, problem);
    if (!store)
        return false;
    char *vacuum = sqlite3_mprintf("VACUUM INTO %Q", to);
    bool copied = sql_script(store, vacuum) ||
                  refuse(problem, REFUSAL_STORE_FAILED, "cannot copy to %s: %s", to, store->cause);
    sqlite3_free(vacuum);
    store_close(store);
    return copied;
}

static bool put_in_place(const char *draft, const char *path, Problem *problem)
{
    Path folder = path_of(path, "");
    return (sync_path(draft) && rename(draft, path) == 0 && sync_path(dirname(folder.text))) ||
           refuse_file(problem, path);
}

static bool is_same_file(const char *one, const char *other)
{
    struct stat a, b;
    return stat(one, &a) == 0 && stat(other, &b) == 0 && a.st_dev == b.st_dev &&
           a.st_ino == b.st_ino;
}

bool store_backup(const char *data, const char *file, Problem *problem)
{
    Path database = path_of(data, "/" FOLDER_DATABASE), draft = path_of(file, ".partial");
    if (is_same_file(database.text, file))
        return refuse(problem, REFUSAL_STORE_FAILED, "%s is the database itself", file);
    bool done = copy_database(database.text, draft.text, problem) &&
                put_in_place(draft.text, file, problem);
    unlink(draft.text);
    return done;
}

/* The log goes with its database: left behind, it would be played into the restored one. */
static bool set_aside(const char *database, Problem *problem)
{
    static const char *const parts[] = {"", "-wal", "-shm"};
    Path kept = path_of(database, ".replaced");
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        Path from = path_of(database, parts[i]), to = path_of(kept.text, parts[i]);
        unlink(to.text);
        if (rename(from.text, to.text) != 0 && errno != ENOENT)
            return refuse_file(problem, to.text);
    }
    return true;
}

static bool migrate_file(const char *path, Problem *problem)
{
    Store *store = schema_open(path, SQLITE_OPEN_READWRITE, problem);
    if (!store)
        return false;
    bool done = sql_number(store, "PRAGMA user_version", NULL) > 0 && schema_migrate(store);
    if (!done)
        refuse(problem, REFUSAL_STORE_FAILED, "the backup cannot be used: %s",
               store->failed ? store->cause : "it is empty");
    store_close(store);
    return done;
}

bool store_restore(const char *data, const char *file, Problem *problem)
{
    Path database = path_of(data, "/" FOLDER_DATABASE), draft = path_of(database.text, ".partial");
    StoreReport report;
    bool done = copy_database(file, draft.text, problem) && migrate_file(draft.text, problem) &&
                check_file(draft.text, &report, problem) && set_aside(database.text, problem) &&
                put_in_place(draft.text, database.text, problem);
    unlink(draft.text);
    return done;
}
