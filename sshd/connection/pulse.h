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
    int64_t asked_at;       /* while an answer is awaited; otherwise NEVER */
    uint64_t others_before; /* packets other than input, when it asked */
} Pulse;

/* Starts counting the session's packets. `pulse` must stay where it is. */
void pulse_begin(Pulse *pulse, ssh_session session, int64_t silence_seconds);

/* Notes what has arrived, of which `input_packets` were the channel's input, and asks again when
 * that is due. Returns true when it has a new round trip in `*lag_ms`. */
bool pulse_take(Pulse *pulse, uint64_t input_packets, uint32_t *lag_ms);

/* When pulse_take must be called at the latest. */
int64_t pulse_deadline(const Pulse *pulse);

bool pulse_has_stopped(const Pulse *pulse);
