/* The real `rookeryd` on a free port of loopback, and OpenSSH's client to reach it with. */
#pragma once

#include "tests/support/process.h"

typedef struct {
    Process *process; /* its `errors` are the log */
    const char *data; /* the data folder */
    const char *flags;
    int port;
    size_t log_read;
} Server;

/* Who connects, and how. Only `name` is needed. */
typedef struct {
    const char *name;      /* the login name */
    const char *key;       /* a name for server_key; the login name if NULL */
    bool keyless;          /* offer no key at all */
    const char *ssh_flags; /* shell words, which win over the defaults; "-T" if NULL */
    const char *command;   /* as the server receives it; NULL for the lobby */
} Login;

/* Starts a server on a new data folder and waits until it listens. `flags` are shell words. */
Server *server_start(const char *flags);

/* Ends all of the server's processes with SIGKILL. */
void server_kill(Server *server);

/* Asks it to stop with SIGTERM, and returns its exit status. */
int server_stop(Server *server);

/* Kills it if it is running, and starts it on the same folder with `flags`, on a new port. */
void server_restart(Server *server);

/* Waits for a line of the log that contains `part`, after the last one that was waited for. */
const char *server_expect_log(Server *server, const char *part);

/* Runs `rookeryd --data DIR WORDS`, one of the operator's commands. */
Run server_operate(const Server *server, const char *words);

/* The path of the Ed25519 private key with this name, made on first use in a test. */
const char *server_key(const char *name);

/* The line of shell that runs `ssh` for `login`, free of the user's configuration and agent. */
const char *server_ssh_line(const Server *server, Login login);

/* Runs `ssh NAME@host COMMAND` to its end with `input`, which may be NULL. */
Run server_run(const Server *server, const char *name, const char *command, const char *input);
