#include "club/tournament/roll.h"

#include "base/text.h"
#include "club/tournament/terms.h"

Entrant *roll_find_account(const Tournament *tournament, int64_t account)
{
    for (int i = 0; account != 0 && i < tournament->entrant_count; i++)
        if (tournament->entrants[i].account == account)
            return &tournament->entrants[i];
    return NULL;
}

Entrant *roll_find_name(const Tournament *tournament, const char *name)
{
    uint16_t ids[ENTRANTS_MAX];
    uint64_t number;
    Entrant *entrant = tournament_entrant_named(tournament, name);
    if (entrant == NULL &&
        text_to_number(name, 1, (uint64_t)tournament_seeding(tournament, ids), &number))
        return tournament_entrant(tournament, ids[number - 1]);
    return entrant;
}

static void count_players(Tournament *tournament)
{
    tournament->summary.players = 0;
    for (int i = 0; i < tournament->entrant_count; i++)
        tournament->summary.players += entrant_takes_part(&tournament->entrants[i]);
}

void roll_seed(Tournament *tournament)
{
    uint16_t ids[ENTRANTS_MAX], before[ENTRANTS_MAX] = {0};
    for (int i = 0; i < tournament->entrant_count; i++) {
        before[i] = tournament->entrants[i].seed;
        tournament->entrants[i].seed = 0;
    }
    int count = tournament_seeding(tournament, ids);
    for (int i = 0; i < count; i++)
        tournament_entrant(tournament, ids[i])->seed = (uint16_t)(i + 1);
    for (int i = 0; i < tournament->entrant_count; i++)
        tournament->entrants[i].changed |= tournament->entrants[i].seed != before[i];
}

static bool has_place(const Tournament *tournament, const Entrant *known, Problem *problem)
{
    const TournamentSummary *summary = &tournament->summary;
    TournamentFormat format = summary->terms.format;
    if (known != NULL && entrant_takes_part(known))
        return known->state == ENTRANT_WITHDRAWN ||
               refuse(problem, REFUSAL_NOT_ALLOWED, "%s is in that tournament already",
                      known->name);
    if (summary->stage == TOURNAMENT_RUNNING && format != FORMAT_SWISS && format != FORMAT_SIMUL)
        return refuse(problem, REFUSAL_NOT_ALLOWED,
                      "that %s has begun, and all its pairings were fixed at the start",
                      formats[format].title);
    if ((int)summary->players >= formats[format].players_most ||
        (known == NULL && tournament->entrant_count == ENTRANTS_MAX))
        return refuse(problem, REFUSAL_TOO_MANY, "that %s has its %d players",
                      formats[format].title, formats[format].players_most);
    return true;
}

Entrant *roll_enter(Tournament *tournament, const Entrant *who, Problem *problem)
{
    Entrant *known = roll_find_account(tournament, who->account);
    Entrant *namesake = tournament_entrant_named(tournament, who->name);
    if (known == NULL && namesake != NULL && (namesake->account == 0 || who->account == 0))
        known = namesake;
    if (known == NULL && namesake != NULL) {
        refuse(problem, REFUSAL_NAME_TAKEN, "somebody called %s is on the list", namesake->name);
        return NULL;
    }
    if (!has_place(tournament, known, problem))
        return NULL;
    Entrant entrant = *who;
    if (known != NULL && known->state == ENTRANT_WITHDRAWN) {
        entrant = *known;
        entrant.state = ENTRANT_PLAYING;
        entrant.barred = false;
    }
    entrant.id = known ? known->id : (uint16_t)(tournament->entrant_count + 1);
    entrant.changed = true;
    Entrant *entered = tournament_put_entrant(tournament, &entrant);
    count_players(tournament);
    if (tournament->summary.stage == TOURNAMENT_RUNNING && entrant_takes_part(entered) &&
        !entered->seed)
        roll_seed(tournament);
    return entered;
}

static void void_byes_to_come(Tournament *tournament, uint16_t id)
{
    for (int i = 0; i < tournament->fixture_count; i++) {
        Fixture *fixture = &tournament->fixtures[i];
        if (fixture->white == id && fixture->round > tournament->summary.round) {
            fixture->verdict = VERDICT_VOID;
            fixture->changed = true;
        }
    }
}

bool roll_withdraw(Tournament *tournament, Entrant *entrant, Problem *problem)
{
    if (entrant->state == ENTRANT_HOST)
        return refuse(problem, REFUSAL_NOT_ALLOWED, "the host cannot leave a simul, only end it");
    if (entrant->state != ENTRANT_PLAYING && entrant->state != ENTRANT_INVITED)
        return refuse(problem, REFUSAL_NOT_ALLOWED, "%s has left already", entrant->name);
    entrant->state = entrant->seed > 0 ? ENTRANT_WITHDRAWN : ENTRANT_GONE;
    entrant->changed = true;
    void_byes_to_come(tournament, entrant->id);
    count_players(tournament);
    return true;
}

bool roll_stays_away(const Tournament *tournament, const Entrant *entrant)
{
    for (int back = 0; back < 2; back++) {
        const Fixture *game =
            tournament_fixture_of(tournament, entrant->id, tournament->summary.round - back);
        if (game == NULL ||
            verdict_mark(game->verdict, game->white == entrant->id) != CARD_FORFEIT_LOSS)
            return false;
    }
    return tournament->summary.terms.format == FORMAT_SWISS;
}

static bool may_have_bye(const Tournament *tournament, const Entrant *entrant, int round,
                         Problem *problem)
{
    const TournamentTerms *terms = &tournament->summary.terms;
    const Fixture *fixture = tournament_fixture_of(tournament, entrant->id, round);
    int last = terms->rounds > 0 ? terms->rounds : SWISS_ROUNDS_MAX;
    if (terms->format != FORMAT_SWISS)
        return refuse(problem, REFUSAL_NOT_ALLOWED, "byes can be given only in a Swiss");
    if (entrant->state != ENTRANT_PLAYING)
        return refuse(problem, REFUSAL_NOT_ALLOWED, "%s must join the tournament first",
                      entrant->name);
    if (round < 1 || round > last)
        return refuse(problem, REFUSAL_BAD_USAGE, "the rounds are 1 to %d", last);
    return fixture == NULL || fixture->verdict >= VERDICT_FULL_BYE ||
           refuse(problem, REFUSAL_NOT_ALLOWED, "%s has been paired in round %d", entrant->name,
                  round);
}

Fixture *roll_give_bye(Tournament *tournament, const Entrant *entrant, int round, Verdict bye,
                       Problem *problem)
{
    if (!may_have_bye(tournament, entrant, round, problem))
        return NULL;
    Fixture fixture = {
        .round = (uint8_t)round, .leg = 1, .white = entrant->id, .verdict = bye, .changed = true};
    for (int i = 0; i < tournament->fixture_count; i++)
        if (tournament->fixtures[i].round == round && tournament->fixtures[i].white == entrant->id)
            fixture.id = tournament->fixtures[i].id;
    return fixture.id ? tournament_put_fixture(tournament, &fixture)
                      : tournament_add_fixture(tournament, fixture);
}
