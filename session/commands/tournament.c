/* `tournament` and the words that follow it. */
#include <strings.h>

#include "base/array.h"
#include "base/text.h"
#include "session/commands/command.h"
#include "session/commands/tournament_files.h"
#include "session/commands/tournament_reading.h"
#include "session/model/tournament/arenas.h"
#include "session/model/tournament/bulletins.h"
#include "session/model/tournament/tournaments.h"

extern const Command command_arena;

static const char details[] =
    "  tournament                      list them\n"
    "  tournament join|leave|play [ID] play goes to your board, or waits for it\n"
    "  tournament show [ID]            the standings and the latest round\n"
    "  tournament follow [ID]          the same, then each result as it comes\n"
    "  tournament pairings [ID [ROUND]], tournament boards [ID]\n"
    "  tournament pgn|trf|csv|html [ID]\n"
    "For the organiser, who need not play:\n"
    "  tournament new swiss|roundrobin|knockout|simul|arena NAME [OPTIONS]\n"
    "    --time M+S|3d  --rated  --fen FEN  --chess960  --bots   (by default 10+5)\n"
    "    --rounds N       of a Swiss       --double     two games a meeting\n"
    "    --at 19:30+01:00 or --in 10m      --private    by invitation\n"
    "    --no-show 5m     then a forfeit   --break 5s   between rounds\n"
    "    --over-the-board                  --tiebreaks BH-C1,BH,SB,DE,WIN\n"
    "    --side COLOUR    a simul's host   --length 30m of an arena\n"
    "  tournament invite ID NAME...    also admits a latecomer\n"
    "  tournament add ID NAME [RATING] over the board: needs no account\n"
    "  tournament start|next [ID]      pair the first round, or the next, now\n"
    "  tournament result ID [ROUND.]BOARD 1-0|0-1|1/2|+/-|-/+|-/-|none\n"
    "  tournament bye ID NAME [half|full|zero|none] [ROUND]\n"
    "  tournament withdraw ID NAME\n"
    "  tournament pause|resume|end [ID]\n";

static const Tournament *shown(const Client *client)
{
    return &tournaments_of(client)->shown;
}

static void print_list(Client *client, uint64_t value)
{
    (void)value;
    const Tournaments *all = tournaments_of(client);
    for (size_t i = 0; i < all->list_count; i++)
        bulletins_tell_summary(client, &all->list[i].summary, all->list[i].state, false);
    if (all->list_count == 0)
        emit_no_tournaments(client, TOPIC_ANSWER, NULL);
}

static void tell_summary(Client *client, bool in_full)
{
    const Entrant *me = tournaments_me(client);
    bulletins_tell_summary(client, &shown(client)->summary, me ? me->state : ENTRANT_GONE, in_full);
}

/* The full screen has a page that shows all that these would print. */
static bool open_page(Client *client)
{
    if (client->live_lobby)
        emit_tournament_opened(client, TOPIC_NOTICE, NULL);
    return client->live_lobby;
}

static void print_summary(Client *client, uint64_t id)
{
    (void)id;
    if (!open_page(client))
        tell_summary(client, shown(client)->summary.stage == TOURNAMENT_UPCOMING);
}

static void print_all(Client *client, uint64_t id)
{
    (void)id;
    const Tournament *tournament = shown(client);
    int latest = tournament->summary.round;
    if (open_page(client))
        return;
    tell_summary(client, true);
    bulletins_tell_standings(client, tournament);
    bool over = tournament->summary.stage == TOURNAMENT_OVER;
    for (int i = 0; i < tournament->entrant_count && !over; i++)
        if (tournament->entrants[i].state == ENTRANT_INVITED)
            bulletins_tell_entrant(client, tournament, &tournament->entrants[i]);
    bool bracket = tournament->summary.terms.format == FORMAT_KNOCKOUT;
    for (int round = bracket ? 1 : GREATER(latest, 1); round <= latest; round++)
        bulletins_tell_round(client, tournament, round, TOPIC_ANSWER);
}

static void print_pairings(Client *client, uint64_t id)
{
    (void)id;
    int latest = shown(client)->summary.round, asked = tournaments_of(client)->asked.round;
    if (latest == 0 || asked > latest)
        client_refuse(client, REFUSAL_NO_SUCH_GAME, "round %d has not been paired",
                      GREATER(asked, 1));
    else
        bulletins_tell_round(client, shown(client), asked ? asked : latest, TOPIC_ANSWER);
}

/* Prints the boards that were last asked after, if any, and asks after the next few. */
static void print_boards(Client *client, uint64_t id)
{
    (void)id;
    const Tournament *tournament = shown(client);
    TournamentRequest asked = tournaments_of(client)->asked;
    const Fixture *games[ENTRANTS_MAX];
    int count = tournament_boards(tournament, tournament->summary.round, games), at = 0;
    while (at < count && games[at]->board < asked.board)
        at++;
    for (int end = LESSER(at + asked.count, count); at < end; at++) {
        const Glance *glance = tournaments_glance(client, games[at]->game);
        if (glance != NULL)
            bulletins_tell_glance(client, tournament, games[at], glance);
    }
    if (count == 0)
        client_refuse(client, REFUSAL_NO_SUCH_GAME, "that tournament has no game to look at");
    else if (at < count)
        tournaments_ask(client,
                        (TournamentRequest){.action = TOURNAMENT_GLANCE,
                                            .id = tournament->summary.id,
                                            .round = games[at]->round,
                                            .board = games[at]->board,
                                            .count = GLANCES_MAX},
                        print_boards);
}

static void print_new_round(Client *client, uint64_t id)
{
    (void)id;
    if (open_page(client))
        return;
    tell_summary(client, false);
    if (shown(client)->summary.round > 0)
        bulletins_tell_round(client, shown(client), shown(client)->summary.round, TOPIC_ANSWER);
}

static void print_entrant(Client *client, uint64_t id)
{
    (void)id;
    uint32_t subject = tournaments_of(client)->subject;
    if (subject >= 1 && subject <= (uint32_t)shown(client)->entrant_count)
        bulletins_tell_entrant(client, shown(client), &shown(client)->entrants[subject - 1]);
}

static void print_joined(Client *client, uint64_t id)
{
    if (!open_page(client))
        tell_summary(client, false);
    print_entrant(client, id);
}

static void print_fixture(Client *client, uint64_t id)
{
    (void)id;
    const Tournament *tournament = shown(client);
    uint32_t subject = tournaments_of(client)->subject;
    if (subject >= 1 && subject <= (uint32_t)tournament->fixture_count)
        bulletins_tell_fixture(client, tournament, &tournament->fixtures[subject - 1],
                               TOPIC_NOTICE);
}

static void follow(Client *client, uint64_t id)
{
    tournaments_of(client)->followed = id;
    print_all(client, id);
}

static void go_to_board(Client *client, uint64_t id)
{
    const Entrant *me = tournaments_me(client);
    const Fixture *game = me ? tournament_next_game_of(shown(client), me->id) : NULL;
    if (me == NULL || !entrant_takes_part(me))
        client_refuse(client, REFUSAL_NOT_ALLOWED, "you are not in it: tournament join %llu",
                      (unsigned long long)id);
    else if (game != NULL && game->game != 0)
        client_resume(client, game->game);
    else
        print_summary(client, id);
}

typedef struct {
    const char *word;
    const char *usage;
    OperandReader *read;
    Continuation *then;
    const char *for_arena; /* the same for `arena`; "" if `then` sees to it, and NULL if none */
    TournamentAction action;
    bool stays;
} Verb;

static const Verb verbs[] = {
    {"list", "list", tournament_read_id, print_list, "", TOURNAMENT_LIST, false},
    {"show", "show [ID]", tournament_read_id, print_all, "show", TOURNAMENT_SHOW, false},
    {"standings", "standings [ID]", tournament_read_id, print_all, "show", TOURNAMENT_SHOW, false},
    {"new", "new swiss|roundrobin|knockout|simul|arena NAME [OPTIONS]", tournament_read_terms,
     print_summary, "", TOURNAMENT_CREATE, false},
    {"join", "join [ID]", tournament_read_id, print_joined, "join", TOURNAMENT_JOIN, false},
    {"leave", "leave [ID]", tournament_read_id, print_entrant, "leave", TOURNAMENT_LEAVE, false},
    {"play", "play [ID]", tournament_read_id, go_to_board, "join", TOURNAMENT_SHOW, true},
    {"follow", "follow [ID]", tournament_read_id, follow, "follow", TOURNAMENT_FOLLOW, true},
    {"pairings", "pairings [ID [ROUND]]", tournament_read_round, print_pairings, NULL,
     TOURNAMENT_SHOW, false},
    {"boards", "boards [ID]", tournament_read_id, print_boards, NULL, TOURNAMENT_SHOW, false},
    {"pgn", "pgn [ID]", tournament_read_id, tournament_print_pgn, "", TOURNAMENT_SHOW, false},
    {"trf", "trf [ID]", tournament_read_id, tournament_print_trf, "", TOURNAMENT_SHOW, false},
    {"csv", "csv [ID]", tournament_read_id, tournament_print_csv, "", TOURNAMENT_SHOW, false},
    {"html", "html [ID]", tournament_read_id, tournament_print_html, "", TOURNAMENT_SHOW, false},
    {"invite", "invite ID NAME...", tournament_read_invitations, print_entrant, "", TOURNAMENT_ADD,
     false},
    {"add", "add ID NAME [RATING]", tournament_read_entry, print_entrant, "", TOURNAMENT_ADD,
     false},
    {"withdraw", "withdraw ID NAME", tournament_read_name, print_entrant, "", TOURNAMENT_WITHDRAW,
     false},
    {"bye", "bye ID NAME [half|full|zero|none] [ROUND]", tournament_read_bye, print_fixture, NULL,
     TOURNAMENT_BYE, false},
    {"start", "start [ID]", tournament_read_id, print_new_round, NULL, TOURNAMENT_START, false},
    {"next", "next [ID]", tournament_read_id, print_new_round, NULL, TOURNAMENT_NEXT, false},
    {"result", "result ID [ROUND.]BOARD RESULT", tournament_read_result, print_fixture, NULL,
     TOURNAMENT_RESULT, false},
    {"pause", "pause [ID]", tournament_read_id, print_summary, NULL, TOURNAMENT_PAUSE, false},
    {"resume", "resume [ID]", tournament_read_id, print_summary, NULL, TOURNAMENT_RESUME, false},
    {"end", "end [ID]", tournament_read_id, print_all, "end", TOURNAMENT_END, false},
};

/* With no word it is "list", and with a number "show". NULL for a word that is no verb. */
static const Verb *find_verb(const Arguments *arguments, size_t *taken)
{
    const char *word = arguments->count > 0 ? arguments->operands[0] : "list";
    *taken = 0;
    if (text_to_number(word, 1, INT64_MAX, &(uint64_t){0}))
        return &verbs[1];
    *taken = arguments->count > 0;
    for (size_t i = 0; i < COUNT_OF(verbs); i++)
        if (strcasecmp(word, verbs[i].word) == 0)
            return &verbs[i];
    return NULL;
}

static const Verb *read_request(const Arguments *arguments, TournamentRequest *request,
                                Problem *problem)
{
    size_t taken;
    const Verb *verb = find_verb(arguments, &taken);
    if (verb == NULL) {
        refuse(problem, REFUSAL_BAD_USAGE, "there is no 'tournament %.20s': see help tournament",
               arguments->operands[0]);
        return NULL;
    }
    if (verb->action != TOURNAMENT_CREATE &&
        (arguments->has_game_options || arguments->tournament.given)) {
        refuse(problem, REFUSAL_BAD_USAGE, "those options are for tournament new");
        return NULL;
    }
    *request = (TournamentRequest){.action = verb->action};
    Operands operands = {arguments, arguments->operands + taken, arguments->count - taken,
                         verb->usage, problem};
    return verb->read(&operands, request) ? verb : NULL;
}

static bool check_tournament(const Arguments *arguments, Problem *problem)
{
    return read_request(arguments, &(TournamentRequest){0}, problem) != NULL;
}

static bool tournament_stays(const Arguments *arguments)
{
    const Verb *verb = find_verb(arguments, &(size_t){0});
    return verb != NULL && verb->stays;
}

static void run_for_arena(Client *client, const char *verb, uint64_t id)
{
    char number[24];
    text_format(number, sizeof number, "%llu", (unsigned long long)id);
    command_run(&command_arena, client, &(Arguments){.operands = {verb, number}, .count = 2});
}

/* Only now is it known whether the number is an arena's. */
static void answer(Client *client, uint64_t id)
{
    const Verb *verb = tournaments_of(client)->verb;
    if (id == 0 || shown(client)->summary.terms.format != FORMAT_ARENA ||
        (verb->for_arena != NULL && verb->for_arena[0] == '\0'))
        verb->then(client, id);
    else if (verb->for_arena != NULL)
        run_for_arena(client, verb->for_arena, id);
    else
        client_refuse(client, REFUSAL_NOT_ALLOWED,
                      "that is an arena, which has no rounds and runs by itself: see help arena");
}

static void print_arena(Client *client, uint64_t id)
{
    if (client->live_lobby)
        run_for_arena(client, "follow", id);
    else
        tell_summary(client, false);
}

static void describe_arena(Client *client, uint64_t id)
{
    TournamentRequest request = {.action = TOURNAMENT_SHOW, .id = id};
    tournaments_ask(client, request, print_arena);
}

static void run_tournament(Client *client, const Arguments *arguments)
{
    TournamentRequest request;
    Problem problem;
    const Verb *verb = read_request(arguments, &request, &problem);
    if (verb == NULL) {
        client_report(client, &problem);
        return;
    }
    if (request.action == TOURNAMENT_CREATE && request.terms.format == FORMAT_ARENA) {
        ArenaRequest arena = {.action = ARENA_HOST};
        tournament_arena_terms(&request.terms, arguments->tournament.length_s, &arena.terms, NULL);
        arenas_ask(client, arena, describe_arena);
        return;
    }
    tournaments_of(client)->verb = verb;
    tournaments_ask(client, request, answer);
    for (size_t i = 3; verb->read == tournament_read_invitations && i < arguments->count; i++) {
        text_copy(request.name, sizeof request.name, arguments->operands[i]);
        tournaments_ask(client, request, answer);
    }
}

const Command command_tournament = {
    .name = "tournament",
    .usage = "[WHAT] [ID]",
    .help = "Swiss, round robin, knockout and simul",
    .details = details,
    .most = WORDS_MAX,
    .options = FOR_PERSON,
    .sets_up_tournaments = true,
    .check = check_tournament,
    .stays_if = tournament_stays,
    .run = run_tournament,
};

const Command command_tournaments = {.name = "tournaments", .run = run_tournament};
