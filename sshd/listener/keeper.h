/* Keeps a hub running. The listening socket is the keeper's, so while one hub follows another,
 * whoever connects just waits in the backlog. */
#pragma once

#include <limits.h>
#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

typedef struct {
    char program[PATH_MAX];
    char **argv; /* the listener's own */
    int socket;
    pid_t pid;       /* 0 between hubs */
    int ready;       /* to be polled for input; -1 unless a hub is starting */
    bool ever_ready; /* some hub has opened the store */
    bool retired;    /* no hub will be started again */
    bool dismissed;  /* the running hub has been told to exit */
    int64_t started_at;
    int64_t deadline; /* to start a hub, or to kill one that will not exit */
    int64_t delay_ms;
    uint64_t restarts;
} Keeper;

/* Reads the ready descriptor, once poll says so. */
void keeper_take_ready(Keeper *keeper);

/* Does what is due at the deadline. The first call starts the first hub. */
void keeper_tick(Keeper *keeper);

/* Tells the hub to exit. Another follows, unless the keeper has retired. */
void keeper_dismiss(Keeper *keeper);

/* The hub has exited. If none was ever ready, the keeper retires. */
void keeper_note_exit(Keeper *keeper, int wait_status);
