/* poll(2) for a loop that nearly always waits for the same things. The kernel keeps the list from
 * one wait to the next, so a clock's tick touches no descriptor but the one that it is sent to. */
#pragma once

#include <poll.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { WATCH_MAX = 128 };

typedef struct {
    int epoll;
    size_t count;
    struct pollfd known[WATCH_MAX]; /* each descriptor once */
} Watch;

/* Comes before the sandbox closes. */
bool watch_open(Watch *watch);

/* Must follow the arrival of a descriptor, which may have the number of one that was closed. */
void watch_forget(Watch *watch);

/* Fills in `revents` as poll does. Returns false if the kernel has no room for the list. */
bool watch_wait(Watch *watch, struct pollfd *polls, size_t count, int64_t deadline);
