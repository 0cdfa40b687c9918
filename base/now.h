/* The time. */
#pragma once

#include <stdint.h>

/* On a clock that never jumps, from an arbitrary start. */
int64_t now_ms(void);
int64_t now_us(void);

/* Seconds since 1970. It can jump either way. */
int64_t now_unix(void);
