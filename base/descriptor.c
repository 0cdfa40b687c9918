#include "base/descriptor.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

#include "base/array.h"
#include "base/text.h"

/* The kernel lowers this to net.core.somaxconn. */
enum { BACKLOG = 65535 };

typedef union {
    struct cmsghdr aligned;
    char bytes[CMSG_SPACE(DESCRIPTORS_MAX * sizeof(int))];
} Control;

bool descriptor_write_all(int fd, const void *bytes, size_t length)
{
    for (size_t done = 0; done < length;) {
        ssize_t written = write(fd, (const char *)bytes + done, length - done);
        if (written >= 0)
            done += (size_t)written;
        else if (errno == EAGAIN)
            poll(&(struct pollfd){.fd = fd, .events = POLLOUT}, 1, -1);
        else if (errno != EINTR)
            return false;
    }
    return true;
}

bool descriptor_set_nonblocking(int fd)
{
    int flags = fcntl(fd, F_GETFL);
    return flags >= 0 && fcntl(fd, F_SETFL, flags | O_NONBLOCK) == 0;
}

void descriptor_close(int *fd)
{
    int cause = errno;
    if (*fd >= 0)
        close(*fd);
    *fd = -1;
    errno = cause;
}

bool descriptor_send(int fd, const void *bytes, size_t length, const Descriptors *passed)
{
    Control control = {.bytes = {0}};
    struct iovec part = {(void *)bytes, length};
    struct msghdr packet = {.msg_iov = &part, .msg_iovlen = 1};
    if (passed && passed->count > 0) {
        size_t size = passed->count * sizeof(int);
        packet.msg_control = &control;
        packet.msg_controllen = CMSG_SPACE(size);
        struct cmsghdr *header = &control.aligned;
        header->cmsg_level = SOL_SOCKET;
        header->cmsg_type = SCM_RIGHTS;
        header->cmsg_len = CMSG_LEN(size);
        memcpy(CMSG_DATA(header), passed->fds, size);
    }
    ssize_t sent;
    do
        sent = sendmsg(fd, &packet, MSG_NOSIGNAL);
    while (sent < 0 && errno == EINTR);
    return sent == (ssize_t)length;
}

ssize_t descriptor_receive(int fd, void *bytes, size_t size, Descriptors *passed)
{
    Control control;
    struct iovec part = {bytes, size};
    struct msghdr packet = {.msg_iov = &part,
                            .msg_iovlen = 1,
                            .msg_control = &control,
                            .msg_controllen = sizeof control};
    ssize_t got;
    do
        got = recvmsg(fd, &packet, MSG_CMSG_CLOEXEC);
    while (got < 0 && errno == EINTR);

    passed->count = 0;
    struct cmsghdr *header = got < 0 ? NULL : CMSG_FIRSTHDR(&packet);
    if (header && header->cmsg_level == SOL_SOCKET && header->cmsg_type == SCM_RIGHTS) {
        passed->count = LESSER((header->cmsg_len - CMSG_LEN(0)) / sizeof(int), DESCRIPTORS_MAX);
        memcpy(passed->fds, CMSG_DATA(header), passed->count * sizeof(int));
    }
    return got;
}

/* A socket's path has room for only 107 bytes, so the folder is named by its descriptor. */
static int socket_at(int folder, const char *name, struct sockaddr_un *address)
{
    *address = (struct sockaddr_un){.sun_family = AF_UNIX};
    text_format(address->sun_path, sizeof address->sun_path, "/proc/self/fd/%d/%s", folder, name);
    return socket(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
}

int descriptor_listen_at(int folder, const char *name)
{
    struct sockaddr_un address;
    int fd = socket_at(folder, name, &address);
    unlinkat(folder, name, 0);
    mode_t mask = umask(0177);
    if (fd >= 0 && (bind(fd, (struct sockaddr *)&address, sizeof address) || listen(fd, BACKLOG)))
        descriptor_close(&fd);
    umask(mask);
    return fd;
}

int descriptor_connect_at(int folder, const char *name)
{
    struct sockaddr_un address;
    int fd = socket_at(folder, name, &address);
    if (fd >= 0 && connect(fd, (struct sockaddr *)&address, sizeof address))
        descriptor_close(&fd);
    return fd;
}
