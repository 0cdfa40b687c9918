/* SSH's transport: the host key and the algorithms, set up once in the listener for every
 * connection that it forks. */
#pragma once

#include <libssh/server.h>
#include <stdbool.h>

#include "sshd/connection/keys.h"

typedef struct {
    ssh_bind bind;
    Fingerprint host_key;
} Transport;

/* Returns false after logging why. Close it either way. */
bool transport_open(Transport *transport, const char *data);
void transport_close(Transport *transport);

/* A non-blocking server session that owns `socket` and has not yet spoken, or NULL. */
ssh_session transport_accept(const Transport *transport, int socket);
