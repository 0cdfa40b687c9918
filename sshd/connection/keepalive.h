/* Is the client still there, and how far away? Both come from SSH's keep-alive request, which
 * travels the whole way even through a proxy, as TCP's own does not. */
#pragma once

#include <libssh/libssh.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct {
    ssh_session session;
    struct ssh_counter_struct counter;
    int64_t silence_seconds;
    uint64_t bytes_heard;
    int64_t heard_at;
    int64_t probe_at;       /* when to ask next */
    int64_t probe_from;     /* or from when, if the process is awake anyway */
    int64_t asked_at;       /* while an answer is awaited; otherwise NEVER */
    uint64_t others_before; /* packets other than input, when it asked */
} Keepalive;

/* Starts counting the session's packets. `keepalive` must stay where it is. */
void keepalive_begin(Keepalive *keepalive, ssh_session session, int64_t silence_seconds);

/* Notes what has arrived, of which `input_packets` were channels' input, and asks again when
 * that is due. A new round trip goes in `*lag_ms`. */
void keepalive_tick(Keepalive *keepalive, uint64_t input_packets, uint32_t *lag_ms);

/* When keepalive_tick must be called at the latest. */
int64_t keepalive_deadline(const Keepalive *keepalive);

bool keepalive_has_expired(const Keepalive *keepalive);
