#include "tests/support/dial.h"

#include <arpa/inet.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

#include "base/array.h"
#include "base/deadline.h"
#include "base/descriptor.h"
#include "base/now.h"

enum { PATIENCE_SECONDS = 30, OUTPUT_MAX = 64 * 1024 * 1024 };

int dial_socket(uint16_t port, const char *source)
{
    struct sockaddr_in to = {AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}, {0}};
    struct sockaddr_in from = {.sin_family = AF_INET};
    const int yes = 1;
    int fd = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    setsockopt(fd, IPPROTO_TCP, TCP_NODELAY, &yes, sizeof yes);
    if ((source && (inet_pton(AF_INET, source, &from.sin_addr) != 1 ||
                    bind(fd, (struct sockaddr *)&from, sizeof from) != 0)) ||
        connect(fd, (struct sockaddr *)&to, sizeof to) != 0)
        descriptor_close(&fd);
    return fd;
}

static int on_data(ssh_session ssh, ssh_channel channel, void *data, uint32_t length, int is_stderr,
                   void *context)
{
    (void)ssh, (void)channel, (void)is_stderr;
    Dial *dial = context;
    if (dial->options.on_output)
        dial->options.on_output(dial->options.context, data, length);
    else
        buffer_add(&dial->output, data, length);
    return (int)length;
}

static void on_exit_status(ssh_session ssh, ssh_channel channel, int status, void *context)
{
    (void)ssh, (void)channel;
    ((Dial *)context)->exit_status = status;
}

static void on_close(ssh_session ssh, ssh_channel channel, void *context)
{
    (void)ssh, (void)channel;
    ((Dial *)context)->state = DIAL_ENDED;
}

/* The algorithms are fixed, so that any two servers are compared on the same ones. */
static void configure(Dial *dial)
{
    const struct {
        enum ssh_options_e name;
        const void *value;
    } options[] = {
        {SSH_OPTIONS_PROCESS_CONFIG, &(bool){false}},
        {SSH_OPTIONS_HOST, "127.0.0.1"},
        {SSH_OPTIONS_FD, &dial->socket},
        {SSH_OPTIONS_USER, dial->options.name},
        {SSH_OPTIONS_SSH_DIR, "/nonexistent"},
        {SSH_OPTIONS_KNOWNHOSTS, "/dev/null"},
        {SSH_OPTIONS_GLOBAL_KNOWNHOSTS, "/dev/null"},
        {SSH_OPTIONS_KEY_EXCHANGE, "curve25519-sha256"},
        {SSH_OPTIONS_HOSTKEYS, "ssh-ed25519"},
        {SSH_OPTIONS_CIPHERS_C_S, "chacha20-poly1305@openssh.com"},
        {SSH_OPTIONS_CIPHERS_S_C, "chacha20-poly1305@openssh.com"},
    };
    for (size_t i = 0; i < COUNT_OF(options); i++)
        ssh_options_set(dial->ssh, options[i].name, options[i].value);
    ssh_set_blocking(dial->ssh, 0);
}

void dial_open(Dial *dial, const DialOptions *options)
{
    *dial = (Dial){
        .options = *options,
        .socket = dial_socket(options->port, options->source),
        .ssh = ssh_new(),
        .output = buffer_make(OUTPUT_MAX),
        .exit_status = -1,
        .callbacks = {.userdata = dial,
                      .channel_data_function = on_data,
                      .channel_exit_status_function = on_exit_status,
                      .channel_close_function = on_close},
    };
    ssh_callbacks_init(&dial->callbacks);
    if (dial->socket < 0 ||
        !descriptor_write_all(dial->socket, options->preamble, options->preamble_length))
        dial->state = DIAL_ENDED;
    configure(dial);
    dial_step(dial, DIAL_PROVING);
}

void dial_close(Dial *dial)
{
    if (!dial->ssh)
        return;
    if (dial->events)
        ssh_event_free(dial->events);
    /* Whether libssh closes a socket that it was given depends on its version and on what
     * happened. Nothing is opened in between, so a second close is harmless. */
    bool still_open = ssh_get_fd(dial->ssh) >= 0;
    ssh_free(dial->ssh);
    if (still_open)
        close(dial->socket);
    buffer_free(&dial->output);
    *dial = (Dial){.state = DIAL_ENDED, .socket = -1};
}

static int prove(const Dial *dial)
{
    int result = dial->options.key ? ssh_userauth_publickey(dial->ssh, NULL, dial->options.key)
                                   : ssh_userauth_none(dial->ssh, NULL);
    if (result == SSH_AUTH_AGAIN)
        return SSH_AGAIN;
    return result == SSH_AUTH_SUCCESS ? SSH_OK : SSH_ERROR;
}

static int open_channel(Dial *dial)
{
    if (!dial->channel) {
        dial->channel = ssh_channel_new(dial->ssh);
        ssh_set_channel_callbacks(dial->channel, &dial->callbacks);
    }
    return ssh_channel_open_session(dial->channel);
}

static int listen_on(Dial *dial)
{
    if (!dial->events) {
        dial->events = ssh_event_new();
        ssh_event_add_session(dial->events, dial->ssh);
    }
    return ssh_event_dopoll(dial->events, 0) == SSH_ERROR ? SSH_ERROR : SSH_AGAIN;
}

/* Returns SSH_OK once the state's work is done. */
static int work(Dial *dial)
{
    const DialOptions *options = &dial->options;
    switch (dial->state) {
    case DIAL_CONNECTING:
        return ssh_connect(dial->ssh);
    case DIAL_PROVING:
        return prove(dial);
    case DIAL_OPENING:
        return open_channel(dial);
    case DIAL_ASKING_PTY:
        return options->term ? ssh_channel_request_pty_size(dial->channel, options->term,
                                                            options->columns, options->rows)
                             : SSH_OK;
    case DIAL_STARTING:
        return options->command ? ssh_channel_request_exec(dial->channel, options->command)
                                : ssh_channel_request_shell(dial->channel);
    default:
        return listen_on(dial);
    }
}

/* Any call into libssh may be the one that finds the connection gone. */
static void note_end(Dial *dial, int result)
{
    if (result == SSH_ERROR || (ssh_get_status(dial->ssh) & (SSH_CLOSED | SSH_CLOSED_ERROR)))
        dial->state = DIAL_ENDED;
}

void dial_step(Dial *dial, DialState goal)
{
    while (dial->state < goal) {
        int result = work(dial);
        note_end(dial, result);
        if (result != SSH_OK || dial->state == DIAL_ENDED)
            return;
        dial->state++;
    }
}

bool dial_wants_to_write(const Dial *dial)
{
    return ssh_get_status(dial->ssh) & SSH_WRITE_PENDING;
}

static bool wait_for_news(const Dial *dial, int64_t deadline)
{
    struct pollfd socket = {dial->socket, dial_wants_to_write(dial) ? POLLIN | POLLOUT : POLLIN, 0};
    return dial->state != DIAL_ENDED && now_ms() < deadline &&
           poll(&socket, 1, deadline_timeout(deadline)) > 0;
}

bool dial_reach(Dial *dial, DialState goal)
{
    int64_t deadline = deadline_after(now_ms(), PATIENCE_SECONDS);
    do
        dial_step(dial, goal);
    while (dial->state < goal && wait_for_news(dial, deadline));
    return dial->state == goal;
}

bool dial_expect(Dial *dial, const char *text)
{
    int64_t deadline = deadline_after(now_ms(), PATIENCE_SECONDS);
    do {
        dial_step(dial, DIAL_ENDED);
        const char *output = buffer_text(&dial->output);
        const char *found = memmem(output, buffer_length(&dial->output), text, strlen(text));
        if (found) {
            buffer_consume(&dial->output, (size_t)(found - output) + strlen(text));
            return true;
        }
    } while (wait_for_news(dial, deadline));
    return false;
}

bool dial_type(Dial *dial, const char *text)
{
    uint32_t length = (uint32_t)strlen(text);
    if (dial->state != DIAL_RUNNING)
        return false;
    int written = ssh_channel_write(dial->channel, text, length);
    note_end(dial, written);
    return written == (int)length;
}
