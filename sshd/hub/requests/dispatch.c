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
    [MESSAGE_ADMIT] = {request_admit, PHASE_NEW, .unanswered = true},
    [MESSAGE_OPERATOR] = {request_operate, PHASE_NEW},
    [MESSAGE_IDENTIFY] = {request_identify, PHASE_ADMITTED},
    [MESSAGE_LAG] = {request_lag, PHASE_PLAYER, .unanswered = true},
    [MESSAGE_ENTER] = {request_enter, PHASE_PLAYER},
    [MESSAGE_PLAY] = {request_play, PHASE_PLAYER},
    [MESSAGE_PROPOSE] = {request_propose, PHASE_PLAYER},
    [MESSAGE_TAKE] = {request_take, PHASE_PLAYER},
    [MESSAGE_DECLINE] = {request_decline, PHASE_PLAYER},
    [MESSAGE_CANCEL] = {request_cancel, PHASE_PLAYER},
    [MESSAGE_RESUME] = {request_resume, PHASE_PLAYER},
    [MESSAGE_WATCH] = {request_watch, PHASE_PLAYER},
    [MESSAGE_ACT] = {request_act, PHASE_PLAYER},
    [MESSAGE_SAY] = {request_say, PHASE_PLAYER},
    [MESSAGE_LIST] = {request_list, PHASE_PLAYER},
    [MESSAGE_SET] = {request_set, PHASE_PLAYER},
    [MESSAGE_CHANGE_ACCOUNT] = {request_change_account, PHASE_PLAYER},
    [MESSAGE_IMPORT] = {request_import, PHASE_PLAYER},
    [MESSAGE_REVIEW] = {request_review, PHASE_PLAYER},
    [MESSAGE_ANALYSE] = {request_analyse, PHASE_PLAYER},
    [MESSAGE_GET_PUZZLE] = {request_get_puzzle, PHASE_PLAYER},
    [MESSAGE_PUZZLE_RESULT] = {request_puzzle_result, PHASE_PLAYER},
    [MESSAGE_ADD_PUZZLES] = {request_add_puzzles, PHASE_NEW},
    [MESSAGE_ARENA] = {request_arena, PHASE_PLAYER},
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
