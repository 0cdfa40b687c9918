/* Local play: the same session, on a hub of its own. Terminals that share a folder share a hub,
 * which the first one starts and which ends with the last. */
#pragma once

#include <limits.h>

#include "base/refusal.h"

typedef struct {
    char folder[PATH_MAX]; /* empty to keep nothing */
    bool dialled;
} LocalHub;

/* Sets the folder to $XDG_DATA_HOME/rookery, or its usual stand-in under $HOME. */
bool local_use_home(LocalHub *hub, Problem *problem);

/* For uplink_dialling; `context` is the LocalHub. */
int local_dial(void *context, Problem *problem);
