/* A process and everything that it has started, as /proc shows them. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/types.h>

typedef struct {
    pid_t pid;
    char name[16]; /* the program's */
} Relative;

typedef struct {
    Relative *members; /* the root first; free it */
    size_t count;
} Family;

/* Processes that have exited are left out. */
Family family_of(pid_t root);

/* The newest descendant of `root` that runs the program `name`, or 0. */
pid_t family_find(pid_t root, const char *name);

bool family_is_alive(pid_t pid);

/* The number after `label` in /proc/PID/FILE, such as "Pss:" in "smaps_rollup"; -1 if there is
 * none. An empty label reads the first. */
int64_t family_figure(pid_t pid, const char *file, const char *label);

/* Waits, for half a minute at most, and returns whether the process has exited. */
bool family_await_exit(pid_t pid);
