#include "store/schema.h"

#include "base/array.h"
#include "base/memory.h"
#include "base/text.h"

enum { APPLICATION_ID = 0x526F6F6B /* "Rook" */, BUSY_TIMEOUT_MS = 2000 };

/* migrations[n] leads from format n to n + 1. A released one never changes; docs/store.md explains
 * the columns. */
static const char *const migrations[] = {
    "CREATE TABLE club (uptime_ms INTEGER NOT NULL) STRICT;"
    "INSERT INTO club VALUES (1);"

    "CREATE TABLE accounts ("
    "  id INTEGER PRIMARY KEY AUTOINCREMENT,"
    "  name TEXT NOT NULL UNIQUE COLLATE NOCASE,"
    "  joined INTEGER NOT NULL,"
    "  deleted INTEGER NOT NULL DEFAULT 0,"
    "  guest_code TEXT UNIQUE,"
    "  link_code TEXT UNIQUE,"
    "  link_expires INTEGER,"
    "  ban TEXT,"
    "  wins INTEGER NOT NULL DEFAULT 0,"
    "  draws INTEGER NOT NULL DEFAULT 0,"
    "  losses INTEGER NOT NULL DEFAULT 0,"
    "  imported_bytes INTEGER NOT NULL DEFAULT 0) STRICT;"

    "CREATE TABLE keys ("
    "  fingerprint TEXT PRIMARY KEY,"
    "  account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,"
    "  added INTEGER NOT NULL) STRICT, WITHOUT ROWID;"
    "CREATE INDEX keys_by_account ON keys (account);"

    "CREATE TABLE settings ("
    "  account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,"
    "  name TEXT NOT NULL,"
    "  value TEXT NOT NULL,"
    "  PRIMARY KEY (account, name)) STRICT, WITHOUT ROWID;"

    "CREATE TABLE blocks ("
    "  account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,"
    "  blocked INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,"
    "  PRIMARY KEY (account, blocked)) STRICT, WITHOUT ROWID;"
    "CREATE INDEX blocks_by_blocked ON blocks (blocked);"

    "CREATE TABLE ratings ("
    "  account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,"
    "  speed INTEGER NOT NULL,"
    "  value REAL NOT NULL,"
    "  deviation REAL NOT NULL,"
    "  volatility REAL NOT NULL,"
    "  provisional INTEGER NOT NULL,"
    "  games INTEGER NOT NULL,"
    "  changed INTEGER NOT NULL,"
    "  PRIMARY KEY (account, speed)) STRICT, WITHOUT ROWID;"
    "CREATE INDEX ratings_by_rank ON ratings (speed, provisional, value DESC);"

    "CREATE TABLE rating_points ("
    "  account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,"
    "  speed INTEGER NOT NULL,"
    "  number INTEGER NOT NULL,"
    "  value INTEGER NOT NULL,"
    "  changed INTEGER NOT NULL,"
    "  PRIMARY KEY (account, speed, number)) STRICT, WITHOUT ROWID;"

    "CREATE TABLE games ("
    "  id INTEGER PRIMARY KEY AUTOINCREMENT,"
    "  kind INTEGER NOT NULL,"
    "  p1 INTEGER REFERENCES accounts,"
    "  p2 INTEGER REFERENCES accounts,"
    "  white INTEGER NOT NULL,"
    "  level_kind INTEGER NOT NULL, level INTEGER NOT NULL,"
    "  initial_ms INTEGER NOT NULL, increment_ms INTEGER NOT NULL, days INTEGER NOT NULL,"
    "  rated INTEGER NOT NULL, private INTEGER NOT NULL, chess960 INTEGER NOT NULL,"
    "  guest_engine INTEGER NOT NULL, seed TEXT NOT NULL, fen TEXT NOT NULL,"
    "  created INTEGER NOT NULL, ended INTEGER,"
    "  result INTEGER NOT NULL, ending INTEGER NOT NULL,"
    "  played INTEGER NOT NULL, turn INTEGER NOT NULL,"
    "  turn_started INTEGER NOT NULL, paused_at INTEGER NOT NULL DEFAULT 0,"
    "  premove TEXT NOT NULL DEFAULT '',"
    "  p1_label TEXT, p1_rating INTEGER NOT NULL, p1_provisional INTEGER NOT NULL,"
    "  p1_half_points INTEGER NOT NULL,"
    "  p1_change INTEGER NOT NULL DEFAULT 0, p1_offers INTEGER NOT NULL DEFAULT 0,"
    "  p2_label TEXT, p2_rating INTEGER NOT NULL, p2_provisional INTEGER NOT NULL,"
    "  p2_half_points INTEGER NOT NULL,"
    "  p2_change INTEGER NOT NULL DEFAULT 0, p2_offers INTEGER NOT NULL DEFAULT 0,"
    "  journalled INTEGER NOT NULL DEFAULT 0,"
    "  digest INTEGER,"
    "  tags TEXT,"
    "  plies BLOB NOT NULL) STRICT;"
    "CREATE INDEX games_by_p1 ON games (p1) WHERE p1 IS NOT NULL;"
    "CREATE INDEX games_by_p2 ON games (p2) WHERE p2 IS NOT NULL;"
    "CREATE INDEX open_games_by_p1 ON games (p1) WHERE ending = 0;"
    "CREATE INDEX open_games_by_p2 ON games (p2) WHERE ending = 0;"
    "CREATE INDEX open_timed_games ON games (id)"
    "  WHERE ending = 0 AND initial_ms + increment_ms + days > 0;"
    "CREATE INDEX imported_games ON games (p1, digest) WHERE digest IS NOT NULL;"

    "CREATE TABLE journal ("
    "  number INTEGER PRIMARY KEY,"
    "  game INTEGER NOT NULL,"
    "  turn_started INTEGER NOT NULL,"
    "  ply BLOB NOT NULL) STRICT;"

    "CREATE TABLE proposals ("
    "  id INTEGER PRIMARY KEY AUTOINCREMENT,"
    "  kind INTEGER NOT NULL,"
    "  proposer INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,"
    "  opponent INTEGER REFERENCES accounts ON DELETE CASCADE,"
    "  code TEXT UNIQUE,"
    "  created INTEGER NOT NULL,"
    "  rating INTEGER NOT NULL, provisional INTEGER NOT NULL,"
    "  side INTEGER NOT NULL,"
    "  initial_ms INTEGER NOT NULL, increment_ms INTEGER NOT NULL, days INTEGER NOT NULL,"
    "  rated INTEGER NOT NULL, private INTEGER NOT NULL, chess960 INTEGER NOT NULL,"
    "  seed TEXT NOT NULL, fen TEXT NOT NULL) STRICT;"
    "CREATE INDEX proposals_by_proposer ON proposals (proposer);"
    "CREATE INDEX proposals_by_opponent ON proposals (opponent);"
    "CREATE INDEX proposals_by_kind ON proposals (kind, days, initial_ms, increment_ms);"

    "CREATE TABLE chat ("
    "  id INTEGER PRIMARY KEY,"
    "  game INTEGER REFERENCES games ON DELETE CASCADE,"
    "  audience INTEGER NOT NULL,"
    "  speaker INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,"
    "  said INTEGER NOT NULL,"
    "  text TEXT NOT NULL) STRICT;"
    "CREATE INDEX chat_by_room ON chat (game, audience);"
    "CREATE INDEX chat_by_speaker ON chat (speaker);"

    "CREATE TABLE reviews ("
    "  game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,"
    "  digest INTEGER NOT NULL,"
    "  appraisals BLOB NOT NULL) STRICT;"

    "CREATE TABLE puzzles ("
    "  id INTEGER PRIMARY KEY AUTOINCREMENT,"
    "  source TEXT NOT NULL, fen TEXT NOT NULL, moves TEXT NOT NULL, themes TEXT NOT NULL,"
    "  rating INTEGER NOT NULL,"
    "  owner INTEGER REFERENCES accounts ON DELETE CASCADE,"
    "  game INTEGER NOT NULL DEFAULT 0,"
    "  failures INTEGER NOT NULL DEFAULT 0, due INTEGER NOT NULL DEFAULT 0) STRICT;"
    "CREATE UNIQUE INDEX puzzles_by_source ON puzzles (source) WHERE owner IS NULL;"
    "CREATE INDEX puzzles_by_rating ON puzzles (rating) WHERE owner IS NULL;"
    "CREATE UNIQUE INDEX puzzles_by_owner ON puzzles (owner, source) WHERE owner IS NOT NULL;"

    "CREATE TABLE daily_puzzles (day INTEGER PRIMARY KEY, puzzle INTEGER NOT NULL) STRICT;"

    "CREATE TABLE puzzle_tries ("
    "  account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,"
    "  puzzle INTEGER NOT NULL,"
    "  solved INTEGER NOT NULL,"
    "  PRIMARY KEY (account, puzzle)) STRICT, WITHOUT ROWID;"

    "CREATE TABLE puzzle_ratings ("
    "  account INTEGER PRIMARY KEY REFERENCES accounts ON DELETE CASCADE,"
    "  value REAL NOT NULL, deviation REAL NOT NULL, volatility REAL NOT NULL,"
    "  tries INTEGER NOT NULL, changed INTEGER NOT NULL) STRICT;"

    "CREATE TABLE arenas ("
    "  id INTEGER PRIMARY KEY AUTOINCREMENT,"
    "  founder INTEGER NOT NULL REFERENCES accounts,"
    "  name TEXT NOT NULL,"
    "  initial_ms INTEGER NOT NULL, increment_ms INTEGER NOT NULL,"
    "  rated INTEGER NOT NULL, chess960 INTEGER NOT NULL,"
    "  starts INTEGER NOT NULL, ends INTEGER NOT NULL,"
    "  stage INTEGER NOT NULL, stale INTEGER NOT NULL) STRICT;"
    "CREATE INDEX open_arenas ON arenas (starts) WHERE stage < 2;"
    "CREATE INDEX arenas_by_founder ON arenas (founder);"

    "CREATE TABLE arena_players ("
    "  arena INTEGER NOT NULL REFERENCES arenas,"
    "  account INTEGER NOT NULL REFERENCES accounts ON DELETE CASCADE,"
    "  points INTEGER NOT NULL, games INTEGER NOT NULL, wins INTEGER NOT NULL,"
    "  streak INTEGER NOT NULL, sheet TEXT NOT NULL,"
    "  paused INTEGER NOT NULL, game INTEGER NOT NULL, free_since INTEGER NOT NULL,"
    "  last_opponent INTEGER NOT NULL, whites_ahead INTEGER NOT NULL,"
    "  last_was_white INTEGER NOT NULL,"
    "  UNIQUE (arena, account)) STRICT;"
    "CREATE INDEX arena_players_by_account ON arena_players (account);"

    "CREATE TABLE arena_games ("
    "  game INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,"
    "  arena INTEGER NOT NULL REFERENCES arenas) STRICT;"
    "CREATE INDEX arena_games_by_arena ON arena_games (arena);",
};

enum { FORMAT = COUNT_OF(migrations) };

static int64_t read_format(Store *store)
{
    return sql_number(store, "PRAGMA user_version", NULL);
}

static bool check_format(Store *store, const char *path, Problem *problem)
{
    int64_t format = read_format(store);
    int64_t application = sql_number(store, "PRAGMA application_id", NULL);
    bool empty = sql_number(store, "SELECT count(*) FROM sqlite_schema", NULL) == 0;
    if (store->failed)
        return refuse(problem, REFUSAL_STORE_FAILED, "cannot read %s: %s", path, store->cause);
    if (empty && format == 0)
        return true;
    if (application != APPLICATION_ID || format < 1)
        return refuse(problem, REFUSAL_STORE_FAILED, "%s is not a Rookery database", path);
    if (format > FORMAT)
        return refuse(problem, REFUSAL_STORE_FAILED,
                      "%s is of a newer format (%lld) than this Rookery knows (%d)", path,
                      (long long)format, FORMAT);
    return true;
}

Store *schema_open(const char *path, int flags, Problem *problem)
{
    Store *store = memory_new(1, sizeof *store);
    if (sqlite3_open_v2(path, &store->db, flags | SQLITE_OPEN_NOMUTEX, NULL) != SQLITE_OK) {
        refuse(problem, REFUSAL_STORE_FAILED, "cannot open %s: %s", path,
               sqlite3_errmsg(store->db));
        store_close(store);
        return NULL;
    }
    sqlite3_busy_timeout(store->db, BUSY_TIMEOUT_MS);
    sqlite3_db_config(store->db, SQLITE_DBCONFIG_DEFENSIVE, 1, NULL);
    /* Closing must not change a file that is refused. */
    sqlite3_db_config(store->db, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, NULL);
    if (check_format(store, path, problem))
        return store;
    store_close(store);
    return NULL;
}

bool schema_is_current(Store *store)
{
    return read_format(store) == FORMAT;
}

bool schema_migrate(Store *store)
{
    if (schema_is_current(store))
        return true;
    char stamp[96];
    text_format(stamp, sizeof stamp, "PRAGMA application_id = %d; PRAGMA user_version = %d; COMMIT",
                APPLICATION_ID, FORMAT);
    sql_script(store, "BEGIN IMMEDIATE");
    for (int64_t format = read_format(store); format < FORMAT; format++)
        sql_script(store, migrations[format]);
    return sql_script(store, stamp);
}
