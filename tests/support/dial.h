/* An SSH client on libssh that never waits, for what OpenSSH's cannot do: thousands of logins from
 * one process, and requests that a polite client would not make. It dials only loopback. */
#pragma once

#include <libssh/callbacks.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/buffer.h"

typedef enum {
    DIAL_CONNECTING,
    DIAL_PROVING,
    DIAL_OPENING,
    DIAL_ASKING_PTY,
    DIAL_STARTING,
    DIAL_RUNNING,
    DIAL_ENDED, /* the server closed the channel or the connection, or refused a step */
} DialState;

typedef struct {
    uint16_t port;
    const char *source;   /* a loopback address to dial from; NULL for 127.0.0.1 */
    const void *preamble; /* bytes to send before SSH begins */
    size_t preamble_length;
    const char *name;
    ssh_key key;      /* NULL to try the method `none` */
    const char *term; /* NULL for no pty */
    int columns, rows;
    const char *command; /* NULL for a shell */

    /* Gets the output; if NULL, it gathers in Dial's `output`. */
    void (*on_output)(void *context, const char *bytes, size_t length);
    void *context;
} DialOptions;

typedef struct {
    DialOptions options; /* what it points to must outlive the dial */
    DialState state;
    int socket;
    ssh_session ssh;
    ssh_channel channel;
    Buffer output;
    int exit_status; /* -1 until one is sent */
    ssh_event events;
    struct ssh_channel_callbacks_struct callbacks;
} Dial;

/* A plain TCP connection to loopback, or -1. */
int dial_socket(uint16_t port, const char *source);

/* Connects. `dial` must then stay where it is until dial_close. */
void dial_open(Dial *dial, const DialOptions *options);
void dial_close(Dial *dial);

/* Does whatever can be done now, but goes no further than `goal`. */
void dial_step(Dial *dial, DialState goal);

/* Whether to wait for room to write, as well as for input. */
bool dial_wants_to_write(const Dial *dial);

/* These wait, for half a minute at most, and return whether it happened. */
bool dial_reach(Dial *dial, DialState goal);
bool dial_expect(Dial *dial, const char *text); /* consumes the output up to the end of `text` */

/* Returns whether the window had room for all of it. */
bool dial_type(Dial *dial, const char *text);
