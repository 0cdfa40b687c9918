#include "sshd/connection/connection.h"

#include <assert.h>
#include <errno.h>
#include <inttypes.h>
#include <libssh/callbacks.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <stdlib.h>
#include <string.h>
#include <sys/signalfd.h>
#include <unistd.h>

#include "base/array.h"
#include "base/deadline.h"
#include "base/log.h"
#include "base/now.h"
#include "sshd/connection/channel_set.h"
#include "sshd/connection/keepalive.h"
#include "sshd/connection/proxy.h"
#include "sshd/connection/watch.h"
#include "sshd/shared/disconnect.h"

enum {
    SHUTDOWN_GRACE_MS = 3000, /* for a session to leave by itself */
    PARTING_MS = 1000,        /* for a client to hang up by itself */
    UNSENT_MAX = 64 * 1024,
};

enum { POLL_SOCKET, POLL_SIGNALS, POLL_CHANNELS, POLLS_MAX = POLL_CHANNELS + CHANNEL_SET_POLLS };

static_assert((int)POLLS_MAX <= WATCH_MAX, "every channel can be watched");

typedef struct {
    const Config *config;
    Address address;
    Services services;
    int signals;
    ssh_session ssh;
    ssh_event events;
    struct ssh_server_callbacks_struct no_callbacks;
    Login login;
    Keepalive keepalive;
    uint32_t lag_ms;

    ChannelSet channels;
    size_t first_slot; /* to be served; it goes round, so that all get room in the socket */

    int64_t deadline;    /* to log in; after that, to start a session while none runs */
    const char *leaving; /* why the server is ending the connection, once it is */
    const char *outcome; /* for the log: why the connection, or else its latest session, ended */
    bool over;
    Watch watch;
} Connection;

static void finish(Connection *connection, const char *outcome)
{
    /* A client that hangs up after a session has ended adds nothing to how that did. */
    if (!connection->over && !connection->leaving &&
        (!connection->outcome || strcmp(outcome, "left") != 0))
        connection->outcome = outcome;
    connection->over = true;
}

/* For a client with no session, which can be told only in SSH's own goodbye. */
static void turn_away(Connection *connection, const char *outcome, const char *reason)
{
    ssh_session_set_disconnect_message(connection->ssh, reason);
    finish(connection, outcome);
}

static void dismiss(Connection *connection, const char *outcome, const char *reason,
                    int64_t grace_ms)
{
    if (connection->leaving)
        return;
    connection->outcome = outcome;
    connection->leaving = reason;
    connection->deadline = channel_set_count_running(&connection->channels) > 0 ? NEVER : 0;
    channel_set_dismiss(&connection->channels, outcome, reason, grace_ms);
}

/* After the login, this gets whatever no channel's callback does. Returning 1 has it refused. */
static int on_message(ssh_session ssh, ssh_message message, void *context)
{
    (void)ssh;
    Connection *connection = context;
    return !(ssh_message_type(message) == SSH_REQUEST_CHANNEL_OPEN && !connection->leaving &&
             channel_set_open(&connection->channels, message));
}

static void take_signals(Connection *connection)
{
    struct signalfd_siginfo signal;
    while (read(connection->signals, &signal, sizeof signal) == sizeof signal) {
        if (signal.ssi_signo == SIGNAL_SHUTDOWN)
            dismiss(connection, "shutdown", "the server is shutting down; your games are kept",
                    SHUTDOWN_GRACE_MS);
        else if (signal.ssi_signo == SIGNAL_LISTENER_DIED)
            dismiss(connection, "listener_died", "the server stopped suddenly; your games are kept",
                    0);
        else
            channel_set_note_exit(&connection->channels, signal.ssi_int);
    }
}

static void advance_login(Connection *connection)
{
    switch (login_advance(&connection->login)) {
    case LOGIN_DONE:
        /* libssh calls a channel's callbacks only if the session has a set of its own. */
        ssh_callbacks_init(&connection->no_callbacks);
        ssh_set_server_callbacks(connection->ssh, &connection->no_callbacks);
        ssh_set_message_callback(connection->ssh, on_message, connection);
        connection->deadline = deadline_after(now_ms(), connection->config->idle_seconds);
        break;
    case LOGIN_OUT_OF_TRIES:
        turn_away(connection, "login_tries", "too many tries to log in");
        break;
    case LOGIN_UNANSWERABLE:
        turn_away(connection, "denied", KEYS_WANTED);
        break;
    case LOGIN_GOING:
        break;
    }
}

static void watch_keepalive(Connection *connection)
{
    keepalive_tick(&connection->keepalive, channel_set_count_input(&connection->channels),
                   &connection->lag_ms);
    if (keepalive_has_expired(&connection->keepalive))
        finish(connection, "silent");
}

static void note_session_start(Connection *connection, const SessionChannel *session)
{
    const Identify *identity = &connection->login.identity;
    log_line("event=login address=%s key=%s pty=%s", address_text(&connection->address).text,
             identity->guest ? "none" : identity->key, session->channel.has_pty ? "yes" : "no");
    if (!connection->leaving) {
        connection->outcome = NULL;
        connection->deadline = NEVER;
    }
}

/* The client may want another session, unless the server ended this one. */
static void note_session_end(Connection *connection, const SessionChannel *session)
{
    if (channel_set_count_running(&connection->channels) > 0)
        return;
    if (!connection->leaving) {
        connection->outcome = session->outcome;
        connection->leaving = session->dismissal;
    }
    connection->deadline = connection->leaving
                               ? now_ms() + PARTING_MS
                               : deadline_after(now_ms(), connection->config->idle_seconds);
}

static void advance_channel(Connection *connection, SessionChannel *session)
{
    bool starts = session->stage == CHANNEL_OPENED && session->channel.wants_session;
    bool runs = starts || session->stage == CHANNEL_RUNNING;
    if (starts && connection->leaving)
        return;
    if (starts) {
        note_session_start(connection, session);
        watch_forget(&connection->watch);
    }
    if (!session_channel_advance(session))
        finish(connection, "flood");
    if (session->stage == CHANNEL_RUNNING)
        session_process_report_lag(&session->process, connection->lag_ms);
    else if (runs)
        note_session_end(connection, session);
}

static void watch_deadline(Connection *connection)
{
    if (now_ms() < connection->deadline)
        return;
    if (connection->leaving)
        turn_away(connection, connection->outcome, connection->leaving);
    else if (connection->login.done)
        turn_away(connection, "idle", "disconnected for being idle");
    else
        turn_away(connection, "login_timeout", "logging in took too long");
}

static void advance(Connection *connection)
{
    if (!connection->login.done && !connection->leaving)
        advance_login(connection);
    /* This comes first: it has the loop turn again if serving one channel reads another's news. */
    if (connection->login.done)
        watch_keepalive(connection);
    connection->first_slot = (connection->first_slot + 1) % SESSION_SLOTS;
    for (size_t i = 0; i < SESSION_SLOTS; i++) {
        SessionChannel *session =
            connection->channels.slots[(connection->first_slot + i) % SESSION_SLOTS];
        if (session)
            advance_channel(connection, session);
    }
    channel_set_sweep(&connection->channels);
    if ((ssh_get_status(connection->ssh) & (SSH_CLOSED | SSH_CLOSED_ERROR)) ||
        !ssh_is_connected(connection->ssh))
        finish(connection, "left");
    watch_deadline(connection);
}

static short socket_events(const Connection *connection)
{
    /* A client that does not read its answers gets no more of its requests read. */
    if (ssh_get_status(connection->ssh) & SSH_WRITE_PENDING)
        return POLLOUT;
    return channel_set_awaits_socket(&connection->channels) ? POLLIN | POLLOUT : POLLIN;
}

static void wait_for_work(Connection *connection, struct pollfd polls[POLLS_MAX])
{
    int64_t deadline = connection->login.done ? keepalive_deadline(&connection->keepalive)
                                              : login_deadline(&connection->login);
    deadline = LESSER(deadline, connection->deadline);
    polls[POLL_SOCKET] = (struct pollfd){ssh_get_fd(connection->ssh), socket_events(connection), 0};
    polls[POLL_SIGNALS] = (struct pollfd){connection->signals, POLLIN, 0};
    size_t count = channel_set_watch(&connection->channels, polls + POLL_CHANNELS, &deadline);
    if (!watch_wait(&connection->watch, polls, POLL_CHANNELS + count, deadline))
        finish(connection, "out_of_memory");
    channel_set_take_polls(&connection->channels, polls + POLL_CHANNELS);
}

static void turn(Connection *connection)
{
    struct pollfd polls[POLLS_MAX];
    wait_for_work(connection, polls);
    /* A new socket has room. Unless libssh knows, it queues its answer, and drops it on a failure:
     * a client with no cipher in common would never learn which ones there are. */
    if (!connection->login.done)
        ssh_set_fd_towrite(connection->ssh);
    if (polls[POLL_SOCKET].revents && ssh_event_dopoll(connection->events, 0) == SSH_ERROR)
        finish(connection, "left");
    if (polls[POLL_SIGNALS].revents)
        take_signals(connection);
    advance(connection);
}

static void speak_ssh(Connection *connection, const ConnectionSetup *setup, int socket)
{
    const Config *config = setup->config;
    ssh_session ssh = connection->ssh = transport_accept(&setup->transport, socket);
    connection->events = ssh_event_new();
    if (!ssh || !connection->events) {
        finish(connection, "out_of_memory");
        return;
    }
    keepalive_begin(&connection->keepalive, ssh, config->silence_seconds);
    connection->login = (Login){.ssh = ssh,
                                .traffic = &connection->keepalive.counter,
                                .address = &connection->address,
                                .members = config->allow_keys ? &setup->members : NULL,
                                .most_tries = config->max_login_tries};
    login_begin(&connection->login);
    connection->channels = (ChannelSet){.config = config,
                                        .services = &connection->services,
                                        .identity = &connection->login.identity};
    if (ssh_handle_key_exchange(ssh) == SSH_ERROR ||
        ssh_event_add_session(connection->events, ssh) != SSH_OK)
        finish(connection, "left");

    /* Starting the key exchange may already have read all that the client sent. */
    advance(connection);
    while (!connection->over)
        turn(connection);
    login_end(&connection->login);
    /* The channels are left to the process's exit, which hangs up on their sessions. */
    ssh_set_fd_towrite(ssh);
    ssh_disconnect(ssh);
}

static void wait_for_hangup(int socket)
{
    poll(&(struct pollfd){socket, POLLRDHUP, 0}, 1, PARTING_MS);
}

static bool learn_real_address(Connection *connection, int socket)
{
    if (!proxy_read(socket, connection->deadline, &connection->address)) {
        finish(connection, "bad_proxy_header");
        return false;
    }
    ServiceRequest request = {.kind = SERVICE_ADDRESS, .address = connection->address};
    if (service_ask(&connection->services, &request, &(Descriptors){0}) == SERVICE_GRANTED)
        return true;
    disconnect_send(socket, DISCONNECT_CROWDED);
    wait_for_hangup(socket);
    finish(connection, "refused");
    return false;
}

static void tune_socket(int socket, const Config *config)
{
    const int yes = 1, unsent = UNSENT_MAX;
    const unsigned patience_ms = (unsigned)LESSER(config->silence_seconds * 1000, INT32_MAX);
    setsockopt(socket, IPPROTO_TCP, TCP_NODELAY, &yes, sizeof yes);
    setsockopt(socket, IPPROTO_TCP, TCP_NOTSENT_LOWAT, &unsent, sizeof unsent);
    setsockopt(socket, IPPROTO_TCP, TCP_USER_TIMEOUT, &patience_ms, sizeof patience_ms);
}

static int open_signals(void)
{
    sigset_t set;
    sigemptyset(&set);
    sigaddset(&set, SIGNAL_SHUTDOWN);
    sigaddset(&set, SIGNAL_SESSION_ENDED);
    sigaddset(&set, SIGNAL_LISTENER_DIED);
    return signalfd(-1, &set, SFD_NONBLOCK);
}

int connection_run(const ConnectionSetup *setup, const Arrival *arrival)
{
    int64_t began = now_ms();
    Connection connection = {
        .config = setup->config,
        .address = arrival->address,
        .signals = open_signals(),
        .deadline = deadline_after(began, setup->config->login_seconds),
    };
    tune_socket(arrival->socket, setup->config);
    if (connection.signals < 0 || !watch_open(&connection.watch) ||
        !service_prepare(&connection.services, arrival->services) ||
        !sandbox_close(&setup->sandbox)) {
        log_line("event=connection_failed error=%s", log_quote(strerror(errno)).text);
        disconnect_send(arrival->socket, DISCONNECT_FULL);
        wait_for_hangup(arrival->socket);
        return EXIT_FAILURE;
    }
    if (!arrival->proxied || learn_real_address(&connection, arrival->socket))
        speak_ssh(&connection, setup, arrival->socket);
    if (!connection.login.done && strcmp(connection.outcome, "left") == 0) {
        /* A port scan or a health check is not worth a line. */
        if (!connection.login.begun)
            return EXIT_SUCCESS;
        connection.outcome = "denied";
    }
    log_line("event=disconnect address=%s reason=%s seconds=%" PRId64,
             address_text(&connection.address).text, connection.outcome, (now_ms() - began) / 1000);
    return EXIT_SUCCESS;
}
