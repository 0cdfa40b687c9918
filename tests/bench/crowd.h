/* Many SSH clients in one event loop, each with a terminal emulator, so that what is timed is what
 * a player would see. Times are microseconds on the clock of now_us. */
#pragma once

#include <vterm.h>

#include "tests/support/dial.h"

typedef struct Client Client;

struct Client {
    char name[32];
    char command[64]; /* empty for a shell */
    bool typed;       /* ask for no pty */
    ssh_key key;
    void (*on_seen)(Client *client); /* may be NULL */
    void *owner;

    Dial dial;
    VTerm *terminal;
    char awaited[32]; /* empty once seen */
    int64_t dialled_at, seen_at;
    uint64_t bytes; /* of output */
    bool changed;
    uint32_t watched; /* epoll's events; 0 if the client is not being read */
};

typedef struct {
    int epoll;
    size_t awaiting; /* clients that wait to see something */
    size_t dropped;  /* clients that the server disconnected */
} Crowd;

Crowd crowd_make(void);
void crowd_free(Crowd *crowd);

/* Serves whichever clients have news, waiting for some until `until`. */
void crowd_turn(Crowd *crowd, int64_t until);
void crowd_run_for(Crowd *crowd, int64_t duration);

/* Serves them until no more than `most` still wait. Gives up if that takes a minute. */
void crowd_settle(Crowd *crowd, size_t most);

/* Logs in, at 80x24, and waits to see `awaited`. */
void client_connect(Crowd *crowd, Client *client, uint16_t port, const char *awaited);
void client_disconnect(Crowd *crowd, Client *client);

void client_await(Crowd *crowd, Client *client, const char *text);
void client_type(Crowd *crowd, Client *client, const char *keys);
void client_stop_reading(Crowd *crowd, Client *client);
