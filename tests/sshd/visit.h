/* The libssh client of dial.h, tied to a test's server and closed after the test. */
#pragma once

#include <unistd.h>

#include "base/array.h"
#include "tests/support/dial.h"
#include "tests/support/family.h"
#include "tests/support/player.h"

#define RESTORED_SCREEN "\033[?1049l"

static inline bool visit_end(void *dial)
{
    dial_close(dial);
    return true;
}

/* Connects, as `guest` unless another name is given, and waits for nothing. */
static inline Dial *visit(const Server *server, DialOptions options)
{
    Dial *dial = test_memory(sizeof *dial);
    options.port = (uint16_t)server->port;
    options.name = options.name ? options.name : "guest";
    dial_open(dial, &options);
    test_defer(visit_end, dial);
    return dial;
}

/* A guest in the typed lobby. */
static inline Dial *visit_lobby(const Server *server, DialOptions options)
{
    Dial *dial = visit(server, options);
    assert_true(dial_expect(dial, "you are guest-"));
    return dial;
}

/* A guest who has been shown the full screen. */
static inline Dial *visit_screen(const Server *server)
{
    Dial *dial = visit(server, (DialOptions){.term = "xterm-256color", .columns = 80, .rows = 24});
    assert_true(dial_expect(dial, "guest-"));
    return dial;
}

/* Waits for the server to end the visit, and returns the rest of the output. */
static inline const char *visit_rest(Dial *dial)
{
    assert_true(dial_reach(dial, DIAL_ENDED));
    return buffer_text(&dial->output);
}

static inline Run visit_with_ssh(const Server *server, Login login)
{
    login.command = login.command ? login.command : "whoami";
    return process_run(NULL, "%s", server_ssh_line(server, login));
}

/* The server's newest process that runs `program`. A connection's is "rookeryd". */
static inline pid_t newest(const Server *server, const char *program)
{
    pid_t pid = family_find(server->process->pid, program);
    assert_int_not_equal(pid, 0);
    return pid;
}
