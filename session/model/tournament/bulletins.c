#include "session/model/tournament/bulletins.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/memory.h"
#include "chess/notation/fen.h"
#include "club/report/tables.h"
#include "club/tournament/terms.h"

void bulletins_tell_summary(Client *client, const TournamentSummary *summary, EntrantState state,
                            bool in_full)
{
    emit_tournament(client, TOPIC_ANSWER,
                    &(TournamentEvent){summary->terms.name, formats[summary->terms.format].word,
                                       summary, state, in_full,
                                       strcmp(summary->organiser, client->me.name) == 0});
}

void bulletins_tell_entrant(Client *client, const Tournament *tournament, const Entrant *entrant)
{
    emit_entrant(client, TOPIC_NOTICE,
                 &(EntrantEvent){tournament->summary.id, entrant->name, entrant->state,
                                 strcmp(entrant->name, client->me.name) == 0});
}

static void tell_standing(Client *client, const Tournament *tournament, const Ranks *ranks,
                          SheetRow table)
{
    const Ranked *place = &ranks->places[table.row];
    const Entrant *entrant = ranks_entrant(ranks, tournament, place);
    Tiebreaks tiebreaks = terms_tiebreaks(&tournament->summary.terms);
    TiebreakValue values[TIEBREAKS_MAX];
    char texts[TIEBREAKS_MAX][POINTS_TEXT_SIZE], points[POINTS_TEXT_SIZE];
    size_t count = 0;
    for (; count < TIEBREAKS_MAX && tiebreaks.order[count] != TIEBREAK_NONE; count++) {
        points_write(place->values[tiebreaks.order[count]], texts[count]);
        values[count] = (TiebreakValue){tiebreak_name(tiebreaks.order[count]), texts[count]};
    }
    points_write(2 * place->half_points, points);
    emit_standing(client, TOPIC_ANSWER,
                  &(StandingEvent){.tournament = tournament->summary.id,
                                   .rank = (uint32_t)place->rank,
                                   .number = place->number,
                                   .name = entrant->name,
                                   .rating = entrant->rating,
                                   .half_points = (uint32_t)place->half_points,
                                   .points = points,
                                   .tiebreaks = ITEMS_OF(values, count),
                                   .state = entrant->state,
                                   .begun = tournament->summary.round > 0,
                                   .table = table});
}

void bulletins_tell_standings(Client *client, const Tournament *tournament)
{
    Ranks ranks = ranks_of(tournament);
    Sheet sheet = tables_standings(tournament, &ranks);
    int widths[SHEET_COLUMNS_MAX];
    sheet_measure(&sheet, widths);
    if (ranks.count > 0)
        emit_standings(client, TOPIC_ANSWER,
                       &(StandingsEvent){tournament->summary.id,
                                         tournament->summary.round,
                                         {&sheet, widths, -1}});
    for (int row = 0; row < ranks.count; row++)
        tell_standing(client, tournament, &ranks, (SheetRow){&sheet, widths, row});
    sheet_free(&sheet);
    ranks_free(&ranks);
}

static void tell_fixture(Client *client, const Tournament *tournament, const Fixture *fixture,
                         int width, Topic topic)
{
    emit_fixture(client, topic,
                 &(FixtureEvent){.tournament = tournament->summary.id,
                                 .round = fixture->round,
                                 .board = fixture->board,
                                 .leg = fixture->leg,
                                 .white = tournament_name_of(tournament, fixture->white),
                                 .black = fixture->black
                                              ? tournament_name_of(tournament, fixture->black)
                                              : NULL,
                                 .result = verdict_text(fixture->verdict),
                                 .game = fixture->game,
                                 .verdict = fixture->verdict,
                                 .width = width});
}

void bulletins_tell_fixture(Client *client, const Tournament *tournament, const Fixture *fixture,
                            Topic topic)
{
    tell_fixture(client, tournament, fixture, 0, topic);
}

void bulletins_tell_round(Client *client, const Tournament *tournament, int round, Topic topic)
{
    const Fixture **fixtures =
        memory_new((size_t)tournament->fixture_count + 1, sizeof(const Fixture *));
    int count = tables_fixtures(tournament, round, fixtures), width = 1;
    for (int i = 0; i < tournament->entrant_count; i++)
        width = GREATER(width, sheet_text_width(tournament->entrants[i].name));
    char name[SHEET_TITLE_SIZE];
    tables_round_name(&tournament->summary, round, name);
    emit_round(client, topic,
               &(RoundEvent){tournament->summary.id, (uint32_t)round, name, count == 0});
    for (int i = 0; i < count; i++)
        tell_fixture(client, tournament, fixtures[i], width, topic);
    free(fixtures);
}

void bulletins_tell_glance(Client *client, const Tournament *tournament, const Fixture *fixture,
                           const Glance *glance)
{
    const TournamentTerms *terms = &tournament->summary.terms;
    Position position;
    if (!fen_read(&position, glance->fen, terms->chess960, NULL))
        return;
    emit_glance(client, TOPIC_ANSWER,
                &(GlanceEvent){.tournament = tournament->summary.id,
                               .round = fixture->round,
                               .board = fixture->board,
                               .game = fixture->game,
                               .white = tournament_name_of(tournament, fixture->white),
                               .black = tournament_name_of(tournament, fixture->black),
                               .result = verdict_text(fixture->verdict),
                               .fen = glance->fen,
                               .turn = position.turn == WHITE ? "white" : "black",
                               .move = position.fullmove,
                               .white_ms = glance->white_ms,
                               .black_ms = glance->black_ms,
                               .verdict = fixture->verdict,
                               .timed = time_control_is_timed(terms->time)});
}

void bulletins_tell_call(Client *client, const TournamentCall *call, bool going)
{
    static const EventType *const types[] = {
        [CALL_INVITED] = &event_tournament_invitation,
        [CALL_PAIRED] = &event_round_begun,
        [CALL_RESULT] = &event_round_result,
        [CALL_WITHDRAWN] = &event_tournament_withdrawn,
        [CALL_OVER] = &event_tournament_over,
    };
    const Fixture *fixture = &call->fixture;
    bool has_opponent = call->opponent[0] != '\0';
    CallEvent event = {.tournament = call->summary.id,
                       .name = call->summary.terms.name,
                       .round = fixture->round,
                       .board = fixture->board,
                       .leg = fixture->leg,
                       .game = fixture->game,
                       .side = !has_opponent ? NULL
                               : call->white ? "white"
                                             : "black",
                       .opponent = has_opponent ? call->opponent : NULL,
                       .result = call->kind == CALL_RESULT ? verdict_text(fixture->verdict) : NULL,
                       .rank = call->rank,
                       .winner = call->winner[0] ? call->winner : NULL,
                       .reason = call->reason[0] ? call->reason : NULL,
                       .call = call,
                       .going = going};
    bool summons = call->kind == CALL_PAIRED || call->kind == CALL_INVITED;
    client_emit(client, summons ? TOPIC_SUMMONS : TOPIC_NOTICE, types[call->kind], &event);
}
