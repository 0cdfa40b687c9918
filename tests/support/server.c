#include "tests/support/server.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* The client's default key exchange can cost ten times the CPU of this one. */
#define SSH_DEFAULTS                                                                        \
    "-F /dev/null -o IdentityAgent=none -o IdentitiesOnly=yes -o StrictHostKeyChecking=no " \
    "-o UserKnownHostsFile=/dev/null -o GlobalKnownHostsFile=/dev/null -o LogLevel=ERROR "  \
    "-o KexAlgorithms=curve25519-sha256 -o EscapeChar=none"

static void launch(Server *server)
{
    server->process = process_start("exec %s --listen 127.0.0.1:0 --data %s %s",
                                    shell_word(test_program("rookeryd")), shell_word(server->data),
                                    server->flags);
    server->log_read = 0;
    const char *address = strstr(server_expect_log(server, "listening on "), "listening on ");
    const char *port = strrchr(test_text("%.*s", (int)strcspn(address, ",("), address), ':');
    assert_non_null(port);
    server->port = (int)strtol(port + 1, NULL, 10);
}

Server *server_start(const char *flags)
{
    Server *server = test_memory(sizeof *server);
    int number = 0;
    do {
        server->data = test_path(test_text("data%d", ++number));
    } while (access(server->data, F_OK) == 0);
    server->flags = flags;
    launch(server);
    return server;
}

void server_kill(Server *server)
{
    process_kill(server->process);
}

int server_stop(Server *server)
{
    kill(server->process->pid, SIGTERM);
    return process_wait(server->process).status;
}

void server_restart(Server *server)
{
    server_kill(server);
    launch(server);
}

const char *server_expect_log(Server *server, const char *part)
{
    return process_expect_error(server->process, &server->log_read, part);
}

Run server_operate(const Server *server, const char *words)
{
    return process_run(NULL, "exec %s --data %s %s", shell_word(test_program("rookeryd")),
                       shell_word(server->data), words);
}

const char *server_key(const char *name)
{
    const char *path = test_path(test_text("%s.key", name));
    if (access(path, F_OK) != 0)
        assert_status(
            process_run(NULL, "exec ssh-keygen -q -t ed25519 -N '' -C '' -f %s", shell_word(path)),
            0);
    return path;
}

const char *server_ssh_line(const Server *server, Login login)
{
    const char *identity =
        login.keyless
            ? "-o PubkeyAuthentication=no"
            : test_text("-i %s", shell_word(server_key(login.key ? login.key : login.name)));
    return test_text("exec ssh %s " SSH_DEFAULTS " %s -p %d -l %s -- 127.0.0.1 %s",
                     login.ssh_flags ? login.ssh_flags : "-T", identity, server->port,
                     shell_word(login.name), login.command ? shell_word(login.command) : "");
}

Run server_run(const Server *server, const char *name, const char *command, const char *input)
{
    return process_run(input, "%s",
                       server_ssh_line(server, (Login){.name = name, .command = command}));
}
