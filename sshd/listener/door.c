#include "sshd/listener/door.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/array.h"
#include "base/deadline.h"
#include "base/folder.h"
#include "base/log.h"
#include "base/now.h"
#include "sshd/errand.h"
#include "sshd/introduce.h"
#include "sshd/listener/spawn.h"
#include "sshd/rebuff.h"

enum {
    LINGER_MS = 2000,
    ORPHAN_MS = 2000, /* for a session to notice that its connection has gone */
    ERRANDS_A_TURN = 8,
    FAIR_SHARE = 4, /* connections from one address, when the server is crowded */
    COMPLAINTS_A_SECOND = 20,
};

static void signal_process(const VisitorProcess *process, int signal)
{
    if (process->pid > 0)
        kill(process->pid, signal);
}

static void kill_visitor(Door *door, Visitor *visitor)
{
    signal_process(&visitor->connection, SIGKILL);
    signal_process(&visitor->session, SIGKILL);
    roster_set_state(door->roster, visitor, VISITOR_LEAVING);
}

/* Strangers decide how often they are refused, and must not be able to fill the disk with it. */
static bool may_complain(Door *door)
{
    int64_t second = now_ms() / 1000;
    door->complaints = second == door->complaints_second ? door->complaints + 1 : 1;
    door->complaints_second = second;
    return door->complaints <= COMPLAINTS_A_SECOND;
}

/* Whoever has taken longest to log in gives way to a newcomer. If newcomers were refused instead,
 * a few hundred silent sockets would shut everybody out. */
static bool evict(Door *door, Visitor *pending)
{
    if (!pending)
        return false;
    if (may_complain(door))
        log_line("event=evicted address=%s", address_text(&pending->group).text);
    door->totals.evicted++;
    kill_visitor(door, pending);
    return true;
}

static bool make_room_in_group(Door *door, const Address *group)
{
    size_t most = (size_t)door->lodge.config->max_per_address;
    Visitor *pending;
    return most == 0 || roster_count_group(door->roster, group, &pending) < most ||
           evict(door, pending);
}

/* A few addresses that keep reconnecting push out their own, and not everybody else. */
static Visitor *choose_to_evict(const Door *door, const Arrival *arrival, const Address *group)
{
    Visitor *own = NULL;
    bool greedy = !arrival->proxied && roster_count_group(door->roster, group, &own) >= FAIR_SHARE;
    return greedy && own ? own : roster_oldest(door->roster, VISITOR_PENDING);
}

static bool make_room(Door *door, const Arrival *arrival, const Address *group)
{
    size_t pending = roster_count(door->roster, VISITOR_PENDING);
    size_t most_pending = (size_t)door->lodge.config->max_pending;
    bool crowded = (most_pending > 0 && pending >= most_pending) ||
                   pending + roster_count(door->roster, VISITOR_PLAYING) >= door->capacity;
    return !crowded || evict(door, choose_to_evict(door, arrival, group));
}

static void note_refusal(Door *door, const Address *address, const char *cause)
{
    if (may_complain(door))
        log_line("event=refused address=%s reason=%s", address_text(address).text,
                 log_quote(cause).text);
    door->totals.refused++;
}

static void stop_lingering(Door *door)
{
    while (door->lingering_count > 0)
        close(door->lingering[--door->lingering_count]);
}

static void turn_away(Door *door, const Arrival *arrival, const char *reason, const char *cause)
{
    note_refusal(door, &arrival->address, cause);
    rebuff_send(arrival->socket, reason);
    if (door->lingering_count == DOOR_LINGERING_MAX)
        stop_lingering(door);
    door->lingering[door->lingering_count++] = arrival->socket;
    door->lingering_until = now_ms() + LINGER_MS;
}

static pid_t fork_connection(Door *door, Arrival arrival)
{
    const char *members = door->lodge.config->allow_keys;
    if (members && !key_list_refresh(&door->lodge.members, members))
        log_line("event=allow_keys_unreadable error=%s", log_quote(strerror(errno)).text);

    pid_t pid = spawn_fork(arrival.socket, arrival.errands, SIGNAL_LISTENER_DIED);
    if (pid == 0) {
        arrival.socket = SPAWN_FIRST_FD;
        arrival.errands = SPAWN_SECOND_FD;
        spawn_exit(connection_run(&door->lodge, &arrival));
    }
    return pid;
}

static bool start_connection(Door *door, const Arrival *arrival, const Address *group)
{
    Visitor *visitor = roster_add(door->roster);
    if (!visitor) {
        errno = ENOMEM;
        return false;
    }
    pid_t pid = fork_connection(door, *arrival);
    if (pid < 0) {
        roster_remove(door->roster, visitor);
        return false;
    }
    roster_set_pid(door->roster, &visitor->connection, pid);
    if (!arrival->proxied)
        roster_set_group(door->roster, visitor, group);
    return true;
}

void door_receive(Door *door, int socket, const Address *address)
{
    const Config *config = door->lodge.config;
    Arrival arrival = {.socket = socket, .errands = door->errands[1], .address = *address};
    if (config->proxy_protocol)
        address_search(config->trusted_proxies, address, &arrival.proxied);
    Address group = address_group(address);
    door->totals.accepted++;

    if (!arrival.proxied && !make_room_in_group(door, &group))
        turn_away(door, &arrival, REBUFF_CROWDED, "max-per-address");
    else if (!make_room(door, &arrival, &group))
        turn_away(door, &arrival, REBUFF_FULL, "max-connections");
    else if (!start_connection(door, &arrival, &group))
        turn_away(door, &arrival, REBUFF_FULL, strerror(errno));
    else
        close(socket);
}

static bool place(Door *door, Visitor *visitor, const Address *address)
{
    Address group = address_group(address);
    if (!make_room_in_group(door, &group)) {
        note_refusal(door, address, "max-per-address");
        return false;
    }
    roster_set_group(door->roster, visitor, &group);
    return true;
}

static bool start_session(Door *door, Visitor *visitor, bool on_pty, Descriptors *given)
{
    pid_t pid = spawn_session(door->session_program, on_pty, given);
    if (pid < 0) {
        note_refusal(door, &visitor->group, errno == ENOSPC ? "out of ptys" : strerror(errno));
        return false;
    }
    roster_set_pid(door->roster, &visitor->session, pid);
    roster_set_state(door->roster, visitor, VISITOR_PLAYING);
    door->totals.logins++;
    return true;
}

static bool connect_hub(const Door *door, const Visitor *visitor, Descriptors *given)
{
    int hub = descriptor_connect_at(door->folder, FOLDER_HUB_SOCKET);
    if (hub >= 0 && !introduce_address(hub, address_text(&visitor->group).text))
        descriptor_close(&hub);
    *given = (Descriptors){.fds = {hub}, .count = hub >= 0};
    return hub >= 0;
}

/* A connection has read a stranger's bytes, so each errand is granted only in its turn. */
static bool run_errand(Door *door, Visitor *visitor, const Errand *errand, Descriptors *given)
{
    bool pending = visitor->state == VISITOR_PENDING;
    switch (errand->kind) {
    case ERRAND_ADDRESS:
        return pending && !visitor->placed && place(door, visitor, &errand->address);
    case ERRAND_PTY_SESSION:
    case ERRAND_PIPED_SESSION:
        return pending && visitor->placed &&
               start_session(door, visitor, errand->kind == ERRAND_PTY_SESSION, given);
    case ERRAND_HUB:
        return visitor->state == VISITOR_PLAYING && connect_hub(door, visitor, given);
    default:
        return false;
    }
}

void door_run_errands(Door *door)
{
    Errand errand;
    pid_t sender;
    int reply;
    for (int i = 0; i < ERRANDS_A_TURN && errand_take(door->errands[0], &errand, &sender, &reply);
         i++) {
        const VisitorProcess *process = roster_find(door->roster, sender);
        Descriptors given = {0};
        bool granted = process && run_errand(door, process->visitor, &errand, &given);
        errand_answer(reply, granted, &given);
    }
}

void door_note_exit(Door *door, pid_t pid, int wait_status)
{
    VisitorProcess *process = roster_find(door->roster, pid);
    if (!process)
        return;
    Visitor *visitor = process->visitor;
    bool is_session = process == &visitor->session;
    roster_set_pid(door->roster, process, 0);
    if (WIFSIGNALED(wait_status) && visitor->state != VISITOR_LEAVING &&
        WTERMSIG(wait_status) != SIGHUP && WTERMSIG(wait_status) != SIGPIPE)
        log_line("event=%s_died address=%s signal=%d", is_session ? "session" : "connection",
                 address_text(&visitor->group).text, WTERMSIG(wait_status));
    if (is_session && WIFEXITED(wait_status) && WEXITSTATUS(wait_status) == EXIT_NOT_STARTED)
        log_line("event=session_not_started program=%s", log_quote(door->session_program).text);

    if (visitor->connection.pid > 0)
        sigqueue(visitor->connection.pid, SIGNAL_SESSION_ENDED,
                 (union sigval){.sival_int = wait_status});
    else if (visitor->session.pid > 0)
        roster_set_state(door->roster, visitor, VISITOR_LEAVING);
    else
        roster_remove(door->roster, visitor);
}

int64_t door_tick(Door *door)
{
    int64_t now = now_ms();
    if (now >= door->lingering_until)
        stop_lingering(door);
    Visitor *orphan;
    while ((orphan = roster_oldest(door->roster, VISITOR_LEAVING)) &&
           now >= orphan->since + ORPHAN_MS)
        kill_visitor(door, orphan);

    int64_t deadline = door->lingering_count > 0 ? door->lingering_until : NEVER;
    return orphan ? LESSER(deadline, orphan->since + ORPHAN_MS) : deadline;
}

void door_clear(Door *door, bool by_force)
{
    for (VisitorState state = 0; state < VISITOR_STATES; state++) {
        Visitor *visitor = roster_oldest(door->roster, state);
        for (; visitor; visitor = roster_next(visitor)) {
            signal_process(&visitor->connection, by_force ? SIGKILL : SIGNAL_SHUTDOWN);
            if (by_force)
                signal_process(&visitor->session, SIGKILL);
        }
    }
}

size_t door_population(const Door *door)
{
    size_t population = 0;
    for (VisitorState state = 0; state < VISITOR_STATES; state++)
        population += roster_count(door->roster, state);
    return population;
}
