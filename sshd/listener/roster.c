#include "sshd/listener/roster.h"

#include <string.h>
#include <sys/mman.h>

#include "base/now.h"
#include "base/random.h"

/* Only the pages that are used take memory. */
enum { VISITORS_MAX = 1 << 18, BUCKETS = 1 << 14 };

TAILQ_HEAD(VisitorQueue, Visitor);
LIST_HEAD(VisitorList, Visitor);
LIST_HEAD(ProcessList, VisitorProcess);

struct Roster {
    uint64_t secret; /* so that nobody can choose addresses that share a bucket */
    struct VisitorQueue queues[VISITOR_STATES], spare;
    size_t counts[VISITOR_STATES];
    struct ProcessList by_pid[BUCKETS];
    struct VisitorList by_group[BUCKETS];
    size_t used;
    Visitor visitors[VISITORS_MAX];
};

Roster *roster_new(void)
{
    Roster *roster = mmap(NULL, sizeof *roster, PROT_READ | PROT_WRITE,
                          MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (roster == MAP_FAILED)
        return NULL;
    madvise(roster, sizeof *roster, MADV_DONTFORK);
    random_bytes(&roster->secret, sizeof roster->secret);
    for (VisitorState state = 0; state < VISITOR_STATES; state++)
        TAILQ_INIT(&roster->queues[state]);
    TAILQ_INIT(&roster->spare);
    return roster;
}

void roster_free(Roster *roster)
{
    if (roster)
        munmap(roster, sizeof *roster);
}

static size_t group_bucket(const Roster *roster, const Address *group)
{
    return hash_bytes(roster->secret, group, sizeof *group) % BUCKETS;
}

static void enter_state(Roster *roster, Visitor *visitor, VisitorState state)
{
    visitor->state = state;
    visitor->since = now_ms();
    TAILQ_INSERT_TAIL(&roster->queues[state], visitor, same_state);
    roster->counts[state]++;
}

static void leave_state(Roster *roster, Visitor *visitor)
{
    TAILQ_REMOVE(&roster->queues[visitor->state], visitor, same_state);
    roster->counts[visitor->state]--;
}

static void leave_group(Visitor *visitor)
{
    if (visitor->placed)
        LIST_REMOVE(visitor, same_hash);
    visitor->placed = false;
}

Visitor *roster_add(Roster *roster)
{
    Visitor *visitor = TAILQ_FIRST(&roster->spare);
    if (visitor)
        TAILQ_REMOVE(&roster->spare, visitor, same_state);
    else if (roster->used < VISITORS_MAX)
        visitor = &roster->visitors[roster->used++];
    else
        return NULL;
    *visitor = (Visitor){.connection.visitor = visitor, .session.visitor = visitor};
    enter_state(roster, visitor, VISITOR_PENDING);
    return visitor;
}

void roster_remove(Roster *roster, Visitor *visitor)
{
    roster_set_pid(roster, &visitor->connection, 0);
    roster_set_pid(roster, &visitor->session, 0);
    leave_group(visitor);
    leave_state(roster, visitor);
    TAILQ_INSERT_HEAD(&roster->spare, visitor, same_state);
}

void roster_set_state(Roster *roster, Visitor *visitor, VisitorState state)
{
    if (state == VISITOR_LEAVING)
        leave_group(visitor);
    leave_state(roster, visitor);
    enter_state(roster, visitor, state);
}

void roster_set_group(Roster *roster, Visitor *visitor, const Address *group)
{
    leave_group(visitor);
    visitor->group = *group;
    visitor->placed = true;
    LIST_INSERT_HEAD(&roster->by_group[group_bucket(roster, group)], visitor, same_hash);
}

void roster_set_pid(Roster *roster, VisitorProcess *process, pid_t pid)
{
    if (process->pid != 0)
        LIST_REMOVE(process, same_hash);
    process->pid = pid;
    if (pid != 0)
        LIST_INSERT_HEAD(&roster->by_pid[pid % BUCKETS], process, same_hash);
}

VisitorProcess *roster_find(const Roster *roster, pid_t pid)
{
    VisitorProcess *process = pid > 0 ? LIST_FIRST(&roster->by_pid[pid % BUCKETS]) : NULL;
    while (process && process->pid != pid)
        process = LIST_NEXT(process, same_hash);
    return process;
}

size_t roster_count(const Roster *roster, VisitorState state)
{
    return roster->counts[state];
}

Visitor *roster_oldest(const Roster *roster, VisitorState state)
{
    return TAILQ_FIRST(&roster->queues[state]);
}

Visitor *roster_next(const Visitor *visitor)
{
    return TAILQ_NEXT(visitor, same_state);
}

size_t roster_count_group(const Roster *roster, const Address *group, Visitor **oldest_pending)
{
    size_t count = 0;
    *oldest_pending = NULL;
    /* A bucket runs from the newest to the oldest. */
    Visitor *visitor = LIST_FIRST(&roster->by_group[group_bucket(roster, group)]);
    for (; visitor; visitor = LIST_NEXT(visitor, same_hash)) {
        if (memcmp(&visitor->group, group, sizeof *group) != 0)
            continue;
        count++;
        if (visitor->state == VISITOR_PENDING)
            *oldest_pending = visitor;
    }
    return count;
}
