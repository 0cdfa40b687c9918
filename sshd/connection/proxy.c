#include "sshd/connection/proxy.h"

#include <poll.h>
#include <string.h>

#include "base/array.h"
#include "base/deadline.h"
#include "base/text.h"

static const char text_signature[] = "PROXY ";
static const char binary_signature[] = "\r\n\r\n\0\r\nQUIT\n";

enum {
    TEXT_MAX = 107,
    BINARY_HEAD = 16,
    BINARY_LOCAL = 0x20,
    BINARY_PROXIED = 0x21,
    BINARY_TCP4 = 0x11,
    BINARY_TCP6 = 0x21,
    TCP4_SIZE = 12,
    TCP6_SIZE = 36,
};

/* "PROXY TCP4 SOURCE DESTINATION PORT PORT\r\n", or "PROXY UNKNOWN ...\r\n". */
static ProxyStatus parse_text(const uint8_t *bytes, size_t length, Address *address, size_t *size)
{
    const uint8_t *end = memmem(bytes, LESSER(length, TEXT_MAX), "\r\n", 2);
    if (!end)
        return length < TEXT_MAX ? PROXY_PARTIAL : PROXY_BAD;
    *size = (size_t)(end - bytes) + 2;

    char line[TEXT_MAX] = {0};
    memcpy(line, bytes, *size - 2);
    char *rest = line + strlen(text_signature);
    const char *fields[5];
    for (size_t i = 0; i < COUNT_OF(fields); i++)
        fields[i] = rest ? strsep(&rest, " ") : "";
    if (strcmp(fields[0], "UNKNOWN") == 0)
        return PROXY_WHOLE;

    Address source, destination;
    uint64_t port;
    if (rest || strcmp(fields[0], strchr(fields[1], ':') ? "TCP6" : "TCP4") != 0 ||
        !address_parse(fields[1], &source) || !address_parse(fields[2], &destination) ||
        !text_to_number(fields[3], 0, UINT16_MAX, &port) ||
        !text_to_number(fields[4], 0, UINT16_MAX, &port))
        return PROXY_BAD;
    *address = source;
    return PROXY_WHOLE;
}

static ProxyStatus parse_binary(const uint8_t *bytes, size_t length, Address *address, size_t *size)
{
    if (length < BINARY_HEAD)
        return PROXY_PARTIAL;
    uint8_t command = bytes[12], family = bytes[13];
    size_t body = (size_t)bytes[14] << 8 | bytes[15];
    *size = BINARY_HEAD + body;
    if (*size > PROXY_HEADER_MAX || (command != BINARY_LOCAL && command != BINARY_PROXIED))
        return PROXY_BAD;
    if (length < *size)
        return PROXY_PARTIAL;
    if (command == BINARY_LOCAL || (family != BINARY_TCP4 && family != BINARY_TCP6))
        return PROXY_WHOLE;
    if (body < (family == BINARY_TCP4 ? TCP4_SIZE : TCP6_SIZE))
        return PROXY_BAD;
    if (family == BINARY_TCP4)
        *address = address_from_ipv4(bytes + BINARY_HEAD);
    else
        memcpy(address, bytes + BINARY_HEAD, sizeof *address);
    return PROXY_WHOLE;
}

ProxyStatus proxy_parse(const uint8_t *bytes, size_t length, Address *address, size_t *size)
{
    if (memcmp(bytes, text_signature, LESSER(length, sizeof text_signature - 1)) == 0)
        return parse_text(bytes, length, address, size);
    if (memcmp(bytes, binary_signature, LESSER(length, sizeof binary_signature - 1)) == 0)
        return parse_binary(bytes, length, address, size);
    return PROXY_BAD;
}

bool proxy_read(int socket, int64_t deadline, Address *address)
{
    uint8_t bytes[PROXY_HEADER_MAX];
    size_t taken = 0;
    for (;;) {
        struct pollfd readable = {socket, POLLIN, 0};
        if (poll(&readable, 1, deadline_timeout(deadline)) <= 0)
            return false;
        /* What follows the header is libssh's, so look first and take only what is the header. */
        ssize_t seen = recv(socket, bytes + taken, sizeof bytes - taken, MSG_PEEK);
        if (seen <= 0)
            return false;
        size_t size = 0;
        ProxyStatus status = proxy_parse(bytes, taken + (size_t)seen, address, &size);
        size_t wanted = status == PROXY_WHOLE ? size - taken : (size_t)seen;
        if (status == PROXY_BAD || recv(socket, bytes + taken, wanted, 0) != (ssize_t)wanted)
            return false;
        if (status == PROXY_WHOLE)
            return true;
        taken += wanted;
    }
}
