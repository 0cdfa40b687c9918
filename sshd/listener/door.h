/* The door: who gets a connection, what the listener does for those that have one, and what is
 * left to do when their processes exit. */
#pragma once

#include <limits.h>
#include <stdint.h>

#include "sshd/connection/connection.h"
#include "sshd/listener/roster.h"

enum { DOOR_LINGERING_MAX = 64 };

typedef struct {
    uint64_t accepted, logins, refused, evicted;
} DoorTotals;

typedef struct {
    Lodge lodge;
    char session_program[PATH_MAX];
    int folder;
    int errands[2];  /* [0] is to be polled for input */
    size_t capacity; /* --max-connections, or what the hub has descriptors for */
    Roster *roster;
    DoorTotals totals;
    int64_t complaints, complaints_second; /* refusals and evictions, in the latest second of any */

    /* The sockets of clients that were turned away, while they read why. */
    int lingering[DOOR_LINGERING_MAX];
    size_t lingering_count;
    int64_t lingering_until;
} Door;

/* Gives a newly accepted client a connection, or tells it why not. Takes over `socket`. */
void door_receive(Door *door, int socket, const Address *address);

/* Runs the errands that are waiting. */
void door_run_errands(Door *door);

/* A child has exited; it need not be one of the door's. */
void door_note_exit(Door *door, pid_t pid, int wait_status);

/* Does what is due, and returns when to call again. */
int64_t door_tick(Door *door);

/* Asks everybody to leave; or, with `by_force`, kills whoever has not. */
void door_clear(Door *door, bool by_force);

/* How many visitors still have a process. */
size_t door_population(const Door *door);
