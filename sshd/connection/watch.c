#include "sshd/connection/watch.h"

#include <assert.h>
#include <string.h>
#include <sys/epoll.h>

#include "base/deadline.h"

/* Any more that are ready come first in the next wait. */
enum { READY_MAX = 16 };

static_assert((int)EPOLLIN == POLLIN && (int)EPOLLOUT == POLLOUT && (int)EPOLLERR == POLLERR &&
                  (int)EPOLLHUP == POLLHUP,
              "epoll's events are poll's");

bool watch_open(Watch *watch)
{
    watch->count = 0;
    watch->epoll = epoll_create1(EPOLL_CLOEXEC);
    return watch->epoll >= 0;
}

static bool tell(const Watch *watch, int change, struct pollfd poll)
{
    struct epoll_event event = {(uint16_t)poll.events, {.fd = poll.fd}};
    return epoll_ctl(watch->epoll, change, poll.fd, &event) == 0;
}

void watch_forget(Watch *watch)
{
    while (watch->count > 0)
        tell(watch, EPOLL_CTL_DEL, watch->known[--watch->count]);
}

/* Returns `count` if it is not there. */
static size_t find(const struct pollfd *polls, size_t count, int fd)
{
    size_t i = 0;
    while (i < count && polls[i].fd != fd)
        i++;
    return i;
}

static size_t merge(const struct pollfd *polls, size_t count, struct pollfd merged[WATCH_MAX])
{
    size_t length = 0;
    for (const struct pollfd *poll = polls; poll < polls + count; poll++) {
        if (poll->fd < 0)
            continue;
        size_t at = find(merged, length, poll->fd);
        if (at == length)
            merged[length++] = *poll;
        merged[at].events = (short)(merged[at].events | poll->events);
    }
    return length;
}

static bool update(Watch *watch, const struct pollfd *wanted, size_t count)
{
    bool done = true;
    for (size_t i = 0; i < watch->count; i++) {
        if (find(wanted, count, watch->known[i].fd) == count)
            tell(watch, EPOLL_CTL_DEL, watch->known[i]);
    }
    for (size_t i = 0; i < count; i++) {
        size_t at = find(watch->known, watch->count, wanted[i].fd);
        if (at == watch->count)
            done &= tell(watch, EPOLL_CTL_ADD, wanted[i]);
        else if (watch->known[at].events != wanted[i].events)
            done &= tell(watch, EPOLL_CTL_MOD, wanted[i]);
    }
    memcpy(watch->known, wanted, count * sizeof *wanted);
    watch->count = count;
    return done;
}

bool watch_wait(Watch *watch, struct pollfd *polls, size_t count, int64_t deadline)
{
    assert(count <= WATCH_MAX);
    struct pollfd wanted[WATCH_MAX];
    bool updated = update(watch, wanted, merge(polls, count, wanted));
    struct epoll_event ready[READY_MAX];
    int ready_count =
        epoll_wait(watch->epoll, ready, READY_MAX, updated ? deadline_timeout(deadline) : 0);
    for (struct pollfd *poll = polls; poll < polls + count; poll++) {
        uint32_t events = 0;
        for (int i = 0; i < ready_count; i++)
            events |= ready[i].data.fd == poll->fd ? ready[i].events : 0;
        poll->revents = (short)(events & ((uint16_t)poll->events | POLLERR | POLLHUP));
    }
    return updated;
}
