/* The tether: the packet socket between a session and the SSH connection that it serves. Both ends
 * run on one machine, so a packet is a plain struct. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    TETHER_FD = 3, /* where `rookery --tethered` finds it */
    TETHER_VALUE_SIZE = 64,
    TETHER_TEXT_SIZE = 1024,
};

typedef enum {
    TETHER_START = 1, /* down, first: the client's terminal, and its command in `text` */
    TETHER_NEED_HUB,  /* up: at the start, and whenever the hub's socket has closed */
    TETHER_HUB,       /* down, with a descriptor: a socket on which the hub knows the player */
    TETHER_LAG,       /* down: the round trip to the client, in `lag_ms` */
    TETHER_CLOSE,     /* down: give the terminal back, say `text`, and exit */
} TetherKind;

typedef struct {
    uint32_t kind; /* a TetherKind */
    uint32_t lag_ms;
    uint8_t no_colour; /* the client's NO_COLOR is set and not empty */
    char term[TETHER_VALUE_SIZE];
    char locale[TETHER_VALUE_SIZE]; /* the first that is set of LC_ALL, LC_CTYPE and LANG */
    char colorterm[TETHER_VALUE_SIZE];
    char text[TETHER_TEXT_SIZE];
} TetherPacket;

/* Sends a packet, with a copy of `passed` unless that is -1. */
bool tether_send(int tether, const TetherPacket *packet, int passed);

/* Receives a packet, with its strings terminated. The caller owns `*passed`, which is -1 if no
 * descriptor came. Returns false if the other end has gone or sent something else. */
bool tether_receive(int tether, TetherPacket *packet, int *passed);
