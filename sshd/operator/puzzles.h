/* `rookeryd import-puzzles FILE`. */
#pragma once

#include "base/refusal.h"

/* Reads lichess's CSV from `path`, or from standard input for "-", a row at a time. The rows go
 * to the hub of the server that runs on the folder `data` or, if none does, into its store.
 * Progress and bad rows are reported on standard error, and the totals on standard output. */
bool puzzles_import(const char *data, const char *path, Problem *problem);
