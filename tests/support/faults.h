/* A disk that fails on demand, under every SQLite database that this process opens from now on. */
#pragma once

#include <stdbool.h>

/* Call it before the database is opened. The disk starts out sound. */
void faults_install(void);

/* Lets `healthy` more writes and syncs through, and then fails one, or if `lasting` every one, with
 * SQLite's `error`. */
void faults_arm(int healthy, bool lasting, int error);

/* Makes the disk sound again. Returns whether anything failed since it was armed. */
bool faults_mend(void);
