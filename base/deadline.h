/* Deadlines on the clock of now_ms, for event loops. */
#pragma once

#include <stdint.h>

#define NEVER INT64_MAX

/* `seconds` after `start`; never if `seconds` is 0, as with every limit. */
int64_t deadline_after(int64_t start, int64_t seconds);

/* The timeout to give poll(2). */
int deadline_timeout(int64_t deadline);
