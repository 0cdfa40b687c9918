/* File descriptors: whole writes, Unix sockets in a folder, and passing descriptors over them.
 * Every descriptor made here is close-on-exec. Failures leave their cause in errno. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <sys/types.h>

enum { DESCRIPTORS_MAX = 4 };

typedef struct {
    int fds[DESCRIPTORS_MAX];
    size_t count;
} Descriptors;

/* Writes everything, waiting if it must. */
bool descriptor_write_all(int fd, const void *bytes, size_t length);

bool descriptor_set_nonblocking(int fd);

/* Closes `*fd` if it is open, and sets it to -1. */
void descriptor_close(int *fd);

/* Sends one packet with copies of `passed`, which may be NULL. Never raises SIGPIPE. */
bool descriptor_send(int fd, const void *bytes, size_t length, const Descriptors *passed);

/* Receives one packet, as recv(2) does. The caller owns what arrives in `passed`. */
ssize_t descriptor_receive(int fd, void *bytes, size_t size, Descriptors *passed);

/* Non-blocking stream sockets at `name` in the open `folder`, however long the folder's path is;
 * -1 on failure. Listening replaces an old socket, and admits only this user. */
int descriptor_listen_at(int folder, const char *name);
int descriptor_connect_at(int folder, const char *name);
