#include "sshd/connection/pulse.h"

#include <libssh/server.h>

#include "base/array.h"
#include "base/deadline.h"
#include "base/now.h"

enum {
    /* Late enough to miss the client's own opening packets, which would pass for the answer. */
    FIRST_PROBE_MS = 500,
    PROBE_MS = 20 * 1000,
    PROBES_BEFORE_GIVING_UP = 3,
};

void pulse_begin(Pulse *pulse, ssh_session session, int64_t silence_seconds)
{
    *pulse = (Pulse){.session = session,
                     .silence_seconds = silence_seconds,
                     .probe_at = NEVER,
                     .asked_at = NEVER};
    ssh_set_counters(session, NULL, &pulse->counter);
}

/* While libssh thinks that an earlier request is open, a call only collects that one's answer. */
static void probe(Pulse *pulse)
{
    uint64_t sent = pulse->counter.out_packets;
    ssh_send_keepalive(pulse->session);
    if (pulse->counter.out_packets == sent)
        ssh_send_keepalive(pulse->session);
}

bool pulse_take(Pulse *pulse, uint64_t input_packets, uint32_t *lag_ms)
{
    int64_t now = now_ms();
    if (pulse->probe_at == NEVER)
        pulse->probe_at = now + FIRST_PROBE_MS;
    if (pulse->counter.in_bytes != pulse->bytes_heard || pulse->heard_at == 0) {
        pulse->bytes_heard = pulse->counter.in_bytes;
        pulse->heard_at = now;
    }

    /* libssh does not report the answer, so the next packet that is not input is taken for it.
     * A resize can get there first, which can only make the lag seem shorter. */
    uint64_t others = pulse->counter.in_packets - input_packets;
    bool answered = pulse->asked_at != NEVER && others != pulse->others_before;
    if (answered) {
        *lag_ms = (uint32_t)(now - pulse->asked_at);
        pulse->asked_at = NEVER;
    }
    if (now >= pulse->probe_at) {
        int64_t often = pulse->silence_seconds * 1000 / PROBES_BEFORE_GIVING_UP;
        pulse->probe_at = now + (often > 0 ? LESSER(often, PROBE_MS) : PROBE_MS);
        pulse->asked_at = LESSER(pulse->asked_at, now);
        pulse->others_before = others;
        probe(pulse);
    }
    return answered;
}

static int64_t silence_deadline(const Pulse *pulse)
{
    return pulse->heard_at ? deadline_after(pulse->heard_at, pulse->silence_seconds) : NEVER;
}

int64_t pulse_deadline(const Pulse *pulse)
{
    /* Sending also reads, so something may have come since pulse_take last looked. */
    if (pulse->heard_at && pulse->counter.in_bytes != pulse->bytes_heard)
        return 0;
    int64_t silence = silence_deadline(pulse);
    return LESSER(pulse->probe_at, silence);
}

bool pulse_has_stopped(const Pulse *pulse)
{
    return pulse->counter.in_bytes == pulse->bytes_heard && now_ms() >= silence_deadline(pulse);
}
