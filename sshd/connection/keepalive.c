#include "sshd/connection/keepalive.h"

#include <libssh/server.h>

#include "base/array.h"
#include "base/deadline.h"
#include "base/now.h"

enum {
    /* Late enough to miss the client's own opening packets, which would pass for the answer. */
    FIRST_PROBE_MS = 500,
    PROBE_MS = 20 * 1000,
    PROBES_BEFORE_GIVING_UP = 3,
    EARLY_PART = 20, /* a probe may come this part of its interval early, to share a wake-up */
};

void keepalive_begin(Keepalive *keepalive, ssh_session session, int64_t silence_seconds)
{
    *keepalive = (Keepalive){.session = session,
                             .silence_seconds = silence_seconds,
                             .probe_at = NEVER,
                             .asked_at = NEVER};
    ssh_set_counters(session, NULL, &keepalive->counter);
}

/* While libssh thinks that an earlier request is open, a call only collects that one's answer. */
static void probe(Keepalive *keepalive)
{
    uint64_t sent = keepalive->counter.out_packets;
    ssh_send_keepalive(keepalive->session);
    if (keepalive->counter.out_packets == sent)
        ssh_send_keepalive(keepalive->session);
}

void keepalive_tick(Keepalive *keepalive, uint64_t input_packets, uint32_t *lag_ms)
{
    int64_t now = now_ms();
    if (keepalive->probe_at == NEVER)
        keepalive->probe_from = keepalive->probe_at = now + FIRST_PROBE_MS;
    if (keepalive->counter.in_bytes != keepalive->bytes_heard || keepalive->heard_at == 0) {
        keepalive->bytes_heard = keepalive->counter.in_bytes;
        keepalive->heard_at = now;
    }

    /* libssh does not report the answer, so the next packet that is not input is taken for it.
     * A resize can get there first, which can only make the lag seem shorter. */
    uint64_t others = keepalive->counter.in_packets - input_packets;
    if (keepalive->asked_at != NEVER && others != keepalive->others_before) {
        *lag_ms = (uint32_t)(now - keepalive->asked_at);
        keepalive->asked_at = NEVER;
    }
    if (now >= keepalive->probe_from) {
        int64_t often = keepalive->silence_seconds * 1000 / PROBES_BEFORE_GIVING_UP;
        often = often > 0 ? LESSER(often, PROBE_MS) : PROBE_MS;
        keepalive->probe_at = now + often;
        keepalive->probe_from = keepalive->probe_at - often / EARLY_PART;
        keepalive->asked_at = LESSER(keepalive->asked_at, now);
        keepalive->others_before = others;
        probe(keepalive);
    }
}

static int64_t silence_deadline(const Keepalive *keepalive)
{
    return keepalive->heard_at ? deadline_after(keepalive->heard_at, keepalive->silence_seconds)
                               : NEVER;
}

int64_t keepalive_deadline(const Keepalive *keepalive)
{
    /* Sending also reads, so something may have come since keepalive_tick last looked. */
    if (keepalive->heard_at && keepalive->counter.in_bytes != keepalive->bytes_heard)
        return 0;
    int64_t silence = silence_deadline(keepalive);
    return LESSER(keepalive->probe_at, silence);
}

bool keepalive_has_expired(const Keepalive *keepalive)
{
    return keepalive->counter.in_bytes == keepalive->bytes_heard &&
           now_ms() >= silence_deadline(keepalive);
}
