/* An operator's work on the database in the folder `data`. */
#pragma once

#include "store/store.h"

typedef struct {
    uint64_t accounts;
    uint64_t games;
    uint64_t plies;
} StoreReport;

/* Runs SQLite's checks and replays every game. It only reads, so the server may be running. */
bool store_check(const char *data, StoreReport *report, Problem *problem);

/* Writes a consistent copy to `file`, which appears whole or not at all. The server may be running.
 */
bool store_backup(const char *data, const char *file, Problem *problem);

/* Checks the backup in `file`, then puts it in the database's place. What was there is kept beside
 * it, with ".replaced" added to its name. The caller holds the folder's lock. */
bool store_restore(const char *data, const char *file, Problem *problem);
