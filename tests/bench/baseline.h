/* What Rookery is compared with: OpenSSH's server, and the least that a move could take. */
#pragma once

#include "tests/bench/crowd.h"
#include "tests/bench/site.h"

/* Starts OpenSSH, and fills in a client that it admits. Returns false if it is not installed.
 * Close it either way. */
bool baseline_open(Site *site, Client *user);
void baseline_close(Site *site, Client *user);

/* Medians in microseconds, each of `count` tries that are `pause` apart: a byte echoed through
 * OpenSSH and a pty, or 0 with no OpenSSH; and the store's smallest durable commit. */
double baseline_echo(size_t count, int64_t pause);
double baseline_commit(size_t count, int64_t pause);
