/* What the whole machine's processors have been doing. */
#pragma once

/* Each from an arbitrary start. */
typedef struct {
    double wall_ms;
    double busy_ms; /* of all processors, with the time that a hypervisor kept from them */
    double own_ms;  /* this process's part of that */
} MachineTimes;

MachineTimes machine_times(void);

/* Keeps every processor busy with an empty loop, and returns the share of the time that one of the
 * loops spent in pauses longer than `pause_ms`. A hypervisor's quota shows here. */
double machine_paused_share(int seconds, int pause_ms);
