#include "store/accounts.h"

#include "base/array.h"
#include "store/sql.h"

AccountId store_account_by_key(Store *store, const char *key)
{
    return sql_number(store, "SELECT account FROM keys WHERE fingerprint = ?", VALUES(TEXT(key)));
}

AccountId store_account_by_name(Store *store, const char *name)
{
    return sql_number(store, "SELECT id FROM accounts WHERE name = ? AND NOT deleted",
                      VALUES(TEXT(name)));
}

AccountId store_account_by_guest_code(Store *store, const char *code)
{
    return sql_number(store, "SELECT id FROM accounts WHERE guest_code = lower(?) AND ban IS NULL",
                      VALUES(TEXT(code)));
}

AccountId store_account_by_link_code(Store *store, const char *code, int64_t unix_time)
{
    return sql_number(store,
                      "SELECT id FROM accounts"
                      " WHERE link_code = lower(?) AND link_expires > ? AND ban IS NULL",
                      VALUES(TEXT(code), INTEGER(unix_time)));
}

bool store_load_account(Store *store, AccountId id, StoredAccount *account)
{
    Query query = sql_query(store,
                            "SELECT name, guest_code, ban IS NOT NULL, ban, joined, wins, draws,"
                            " losses, imported_bytes FROM accounts WHERE id = ?",
                            VALUES(INTEGER(id)));
    *account = (StoredAccount){.id = id};
    if (!sql_next(&query))
        return false;
    sql_text(&query, account->name, sizeof account->name);
    sql_text(&query, account->guest_code, sizeof account->guest_code);
    account->banned = sql_integer(&query);
    sql_text(&query, account->ban_reason, sizeof account->ban_reason);
    account->joined = sql_integer(&query);
    account->wins = (uint32_t)sql_integer(&query);
    account->draws = (uint32_t)sql_integer(&query);
    account->losses = (uint32_t)sql_integer(&query);
    account->imported_bytes = sql_integer(&query);
    sql_end(&query);
    return true;
}

AccountId store_add_account(Store *store, const char *name, const char *key, const char *guest_code,
                            int64_t unix_time)
{
    AccountId id =
        sql_insert(store, "INSERT INTO accounts (name, guest_code, joined) VALUES (?, ?, ?)",
                   VALUES(TEXT(name), TEXT_OR_NULL(guest_code), INTEGER(unix_time)));
    sql_run(store, "INSERT INTO keys VALUES (?, ?, ?)",
            VALUES(TEXT(key), INTEGER(id), INTEGER(unix_time)));
    return id;
}

void store_rename(Store *store, AccountId id, const char *name)
{
    sql_run(store, "UPDATE accounts SET name = ? WHERE id = ?", VALUES(TEXT(name), INTEGER(id)));
}

void store_set_ban(Store *store, AccountId id, const char *reason)
{
    sql_run(store, "UPDATE accounts SET ban = ? WHERE id = ?", VALUES(TEXT(reason), INTEGER(id)));
}

void store_set_link_code(Store *store, AccountId id, const char *code, int64_t expires)
{
    sql_run(store, "UPDATE accounts SET link_code = ?, link_expires = ? WHERE id = ?",
            VALUES(TEXT_OR_NULL(code), INTEGER(expires), INTEGER(id)));
}

void store_count_result(Store *store, AccountId id, unsigned half_points)
{
    sql_run(store,
            "UPDATE accounts SET wins = wins + (?1 = 2), draws = draws + (?1 = 1),"
            " losses = losses + (?1 = 0) WHERE id = ?2",
            VALUES(INTEGER(half_points), INTEGER(id)));
}

void store_count_import(Store *store, AccountId id, int64_t bytes)
{
    sql_run(store, "UPDATE accounts SET imported_bytes = imported_bytes + ? WHERE id = ?",
            VALUES(INTEGER(bytes), INTEGER(id)));
}

size_t store_list_keys(Store *store, AccountId id, KeySummary keys[KEYS_MAX])
{
    Query query = sql_query(
        store, "SELECT fingerprint, added FROM keys WHERE account = ? ORDER BY added, 1 LIMIT ?",
        VALUES(INTEGER(id), INTEGER(KEYS_MAX)));
    size_t count = 0;
    for (; sql_next(&query); count++) {
        keys[count] = (KeySummary){0};
        sql_text(&query, keys[count].fingerprint, KEY_SIZE);
        keys[count].added = sql_integer(&query);
    }
    return count;
}

bool store_remove_key(Store *store, AccountId id, const char *key)
{
    return sql_run(store, "DELETE FROM keys WHERE account = ? AND fingerprint = ?",
                   VALUES(INTEGER(id), TEXT(key))) > 0;
}

void store_merge_accounts(Store *store, AccountId from, AccountId into)
{
    static const char *const steps[] = {
        ("UPDATE keys SET account = ?2 WHERE account = ?1 AND 1 = (SELECT"
         " count(DISTINCT guest_code IS NULL) FROM accounts WHERE id IN (?1, ?2))"),
        ("DELETE FROM games AS gone WHERE p1 = ?1 AND digest IS NOT NULL"
         " AND EXISTS (SELECT 1 FROM games WHERE p1 = ?2 AND digest = gone.digest)"),
        "UPDATE games SET p1 = ?2 WHERE p1 = ?1",
        "UPDATE games SET p2 = ?2 WHERE p2 = ?1",
        "UPDATE OR IGNORE settings SET account = ?2 WHERE account = ?1",
        "UPDATE OR IGNORE blocks SET account = ?2 WHERE account = ?1 AND blocked != ?2",
        "UPDATE OR IGNORE blocks SET blocked = ?2 WHERE blocked = ?1 AND account != ?2",
        ("UPDATE rating_points SET account = ?2 WHERE account = ?1"
         " AND speed NOT IN (SELECT speed FROM ratings WHERE account = ?2)"),
        "UPDATE OR IGNORE ratings SET account = ?2 WHERE account = ?1",
        "UPDATE chat SET speaker = ?2 WHERE speaker = ?1",
        "UPDATE OR IGNORE puzzles SET owner = ?2 WHERE owner = ?1",
        "UPDATE OR IGNORE puzzle_tries SET account = ?2 WHERE account = ?1",
        "UPDATE OR IGNORE puzzle_ratings SET account = ?2 WHERE account = ?1",
        "UPDATE arenas SET founder = ?2 WHERE founder = ?1",
        "UPDATE OR IGNORE arena_players SET account = ?2 WHERE account = ?1",
        ("UPDATE accounts AS kept SET wins = kept.wins + gone.wins,"
         " draws = kept.draws + gone.draws, losses = kept.losses + gone.losses,"
         " imported_bytes = kept.imported_bytes + gone.imported_bytes"
         " FROM accounts AS gone WHERE gone.id = ?1 AND kept.id = ?2"),
        "DELETE FROM accounts WHERE id = ?1 AND id != ?2",
    };
    for (size_t i = 0; i < COUNT_OF(steps); i++)
        sql_run(store, steps[i], VALUES(INTEGER(from), INTEGER(into)));
}

bool store_thin_account(Store *store, AccountId id)
{
    enum { GAMES_AT_ONCE = 1000 };
    return sql_run(store,
                   "DELETE FROM games WHERE id IN (SELECT id FROM games"
                   " WHERE p1 = ?1 AND coalesce(p2, ?1) = ?1 AND ending != 0 LIMIT ?2)",
                   VALUES(INTEGER(id), INTEGER(GAMES_AT_ONCE))) == GAMES_AT_ONCE;
}

void store_delete_account(Store *store, AccountId id)
{
    static const char *const steps[] = {
        "DELETE FROM games WHERE p1 = ?1 AND coalesce(p2, ?1) = ?1",
        "DELETE FROM games WHERE p2 = ?1 AND p1 IS NULL",
        "DELETE FROM keys WHERE account = ?1",
        "DELETE FROM settings WHERE account = ?1",
        "DELETE FROM blocks WHERE account = ?1 OR blocked = ?1",
        "DELETE FROM ratings WHERE account = ?1",
        "DELETE FROM rating_points WHERE account = ?1",
        "DELETE FROM proposals WHERE proposer = ?1 OR opponent = ?1",
        "DELETE FROM chat WHERE speaker = ?1",
        "DELETE FROM puzzles WHERE owner = ?1",
        "DELETE FROM puzzle_tries WHERE account = ?1",
        "DELETE FROM puzzle_ratings WHERE account = ?1",
        ("UPDATE accounts SET name = 'deleted-' || id, deleted = 1, joined = 0, guest_code = NULL,"
         " link_code = NULL, wins = 0, draws = 0, losses = 0, imported_bytes = 0 WHERE id = ?1"),
    };
    for (size_t i = 0; i < COUNT_OF(steps); i++)
        sql_run(store, steps[i], VALUES(INTEGER(id)));
}

void store_forget_idle_guest(Store *store, AccountId id)
{
    sql_run(store,
            "DELETE FROM accounts WHERE id = ?1 AND guest_code IS NOT NULL AND ban IS NULL"
            " AND NOT EXISTS (SELECT 1 FROM games WHERE p1 = ?1 OR p2 = ?1)"
            " AND NOT EXISTS (SELECT 1 FROM arena_players WHERE account = ?1)"
            " AND NOT EXISTS (SELECT 1 FROM puzzle_ratings WHERE account = ?1)"
            " AND NOT EXISTS (SELECT 1 FROM proposals WHERE proposer = ?1 OR opponent = ?1)",
            VALUES(INTEGER(id)));
}
