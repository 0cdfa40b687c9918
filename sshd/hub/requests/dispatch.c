/* Which message is allowed when, and who handles it. */
#include "sshd/hub/requests/request.h"

/* A player may use this many seconds' worth of commands at once, as a script does. */
enum { COMMAND_BURST_SECONDS = 10 };

typedef struct {
    Handler *handle;
    Phase phase;
    bool unanswered;
} Route;

static const Route routes[MESSAGE_KIND_COUNT] = {
    [MESSAGE_ADMIT] = {.handle = request_admit, .phase = PHASE_NEW, .unanswered = true},
    [MESSAGE_OPERATOR] = {.handle = request_operate, .phase = PHASE_NEW},
    [MESSAGE_IDENTIFY] = {.handle = request_identify, .phase = PHASE_ADMITTED},
    [MESSAGE_LAG] = {.handle = request_lag, .phase = PHASE_PLAYER, .unanswered = true},
    [MESSAGE_ENTER] = {.handle = request_enter, .phase = PHASE_PLAYER},
    [MESSAGE_PLAY] = {.handle = request_play, .phase = PHASE_PLAYER},
    [MESSAGE_PROPOSE] = {.handle = request_propose, .phase = PHASE_PLAYER},
    [MESSAGE_TAKE] = {.handle = request_take, .phase = PHASE_PLAYER},
    [MESSAGE_DECLINE] = {.handle = request_decline, .phase = PHASE_PLAYER},
    [MESSAGE_CANCEL] = {.handle = request_cancel, .phase = PHASE_PLAYER},
    [MESSAGE_RESUME] = {.handle = request_resume, .phase = PHASE_PLAYER},
    [MESSAGE_WATCH] = {.handle = request_watch, .phase = PHASE_PLAYER},
    [MESSAGE_ACT] = {.handle = request_act, .phase = PHASE_PLAYER},
    [MESSAGE_SAY] = {.handle = request_say, .phase = PHASE_PLAYER},
    [MESSAGE_LIST] = {.handle = request_list, .phase = PHASE_PLAYER},
    [MESSAGE_SET] = {.handle = request_set, .phase = PHASE_PLAYER},
    [MESSAGE_CHANGE_ACCOUNT] = {.handle = request_change_account, .phase = PHASE_PLAYER},
    [MESSAGE_IMPORT] = {.handle = request_import, .phase = PHASE_PLAYER},
    [MESSAGE_REVIEW] = {.handle = request_review, .phase = PHASE_PLAYER},
    [MESSAGE_ANALYSE] = {.handle = request_analyse, .phase = PHASE_PLAYER},
    [MESSAGE_GET_PUZZLE] = {.handle = request_get_puzzle, .phase = PHASE_PLAYER},
    [MESSAGE_PUZZLE_RESULT] = {.handle = request_puzzle_result, .phase = PHASE_PLAYER},
    [MESSAGE_ADD_PUZZLES] = {.handle = request_add_puzzles, .phase = PHASE_NEW},
    [MESSAGE_ARENA] = {.handle = request_arena, .phase = PHASE_PLAYER},
};

/* The later pages of a list and the games of an import are all part of one command. */
static bool is_new_command(const Message *message)
{
    return message->kind != MESSAGE_IMPORT &&
           !(message->kind == MESSAGE_LIST && message->list.cursor != 0);
}

static bool is_within_rate(Request *request)
{
    Member *member = request->link->member;
    int64_t rate = request->hub->config->command_rate;
    if (!member || !is_new_command(request->message) ||
        allowance_take(&member->allowances.commands, rate * COMMAND_BURST_SECONDS,
                       COMMAND_BURST_SECONDS * SECOND_MS, request->hub->now))
        return true;
    return refuse(request->problem, REFUSAL_TOO_FAST,
                  "slow down: the limit is %lld commands a second", (long long)rate);
}

void hub_receive(Hub *hub, Link *link, const Message *message)
{
    const Route *route = &routes[message->kind];
    Problem problem;
    Request request = {hub, link, message, &problem, 0};
    if (link->ending)
        return;
    if (!route->handle || route->phase != link->phase) {
        refuse_plainly(&problem, REFUSAL_BAD_MESSAGE);
        link_close(hub, link, &problem);
        return;
    }
    if (route->unanswered) {
        if (!route->handle(&request))
            link_close(hub, link, &problem);
        return;
    }

    link_touch(hub, link);
    link->answers++;
    if (is_within_rate(&request) && route->handle(&request))
        link_send(hub, link, &(Message){.kind = MESSAGE_DONE, .done = {request.value}});
    else if (route->phase == PHASE_ADMITTED)
        link_close(hub, link, &problem);
    else
        link_send(hub, link, &(Message){.kind = MESSAGE_REFUSED, .refused = problem});
}
