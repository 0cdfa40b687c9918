#include "session/words/tournament.h"

#include "base/now.h"
#include "base/text.h"
#include "club/report/tables.h"
#include "club/tournament/knockout.h"
#include "club/tournament/terms.h"
#include "session/model/tournament/tournament_events.h"
#include "session/words/phrase.h"

#define ADD(wording, ...) text_append((wording).text, sizeof(wording).text, __VA_ARGS__)
#define ID(id) ((unsigned long long)(id))

enum { ROW_BYTES_MAX = 4096 };

Wording word_tournament_terms(const TournamentTerms *terms)
{
    Wording wording = {""};
    char time[TIME_CONTROL_SIZE];
    time_control_write(terms->time, time, sizeof time);
    ADD(wording, "%s%s", terms->twice && terms->format == FORMAT_ROUND_ROBIN ? "double " : "",
        formats[terms->format].title);
    if (terms->twice && terms->format == FORMAT_KNOCKOUT)
        ADD(wording, ", two games a match");
    if (time_control_is_timed(terms->time) || !terms->over_the_board)
        ADD(wording, ", %s", time_control_is_timed(terms->time) ? time : "no clock");
    ADD(wording, "%s", terms->bots ? ", bots too" : "");
    ADD(wording, "%s%s%s%s%s", terms->rated ? ", rated" : "", terms->chess960 ? ", chess960" : "",
        terms->fen[0] ? ", from a set position" : "",
        terms->over_the_board ? ", over the board" : "",
        terms->by_invitation ? ", by invitation" : "");
    return wording;
}

Wording word_tournament_rules(const TournamentTerms *terms)
{
    Wording wording = word_tournament_terms(terms);
    char wait[DURATION_TEXT_SIZE];
    duration_write(terms->no_show_s, wait);
    if (!terms->over_the_board)
        ADD(wording, "; a no-show forfeits after %s", wait);
    return wording;
}

Wording word_tournament_name(const TournamentSummary *summary)
{
    Wording wording = {""};
    if (summary->terms.name[0] != '\0')
        ADD(wording, "%s", summary->terms.name);
    else
        ADD(wording, "%s's", summary->organiser);
    return wording;
}

Wording word_tournament_progress(const TournamentSummary *summary, int64_t unix_time)
{
    const TournamentTerms *terms = &summary->terms;
    bool upcoming = summary->stage == TOURNAMENT_UPCOMING;
    char wait[DURATION_TEXT_SIZE], round[SHEET_TITLE_SIZE];
    duration_write((upcoming ? terms->starts : summary->due) - unix_time, wait);
    tables_round_name(summary, summary->round, round);
    Wording wording = {""};
    if (summary->stage == TOURNAMENT_OVER)
        ADD(wording, summary->round > 0 || terms->format == FORMAT_ARENA ? "over" : "called off");
    else if (upcoming && terms->starts > unix_time)
        ADD(wording, "starts in %s", wait);
    else if (upcoming)
        ADD(wording, "not begun");
    else if (terms->format == FORMAT_ARENA)
        ADD(wording, "ends in %s", wait);
    else if (summary->round == 0 || terms->format == FORMAT_SIMUL)
        ADD(wording, "under way");
    else if (terms->format == FORMAT_KNOCKOUT)
        ADD(wording, "%s", round);
    else
        ADD(wording, "%s of %u", round, terms->rounds);
    return wording;
}

Wording word_tournament_stage(const TournamentSummary *summary, int64_t unix_time)
{
    const TournamentTerms *terms = &summary->terms;
    bool upcoming = summary->stage == TOURNAMENT_UPCOMING;
    char wait[DURATION_TEXT_SIZE], start[START_TEXT_SIZE];
    terms_write_start(terms, start);
    duration_write((upcoming ? terms->starts : summary->due) - unix_time, wait);
    Wording wording = {""};
    if (upcoming && terms->starts > unix_time)
        ADD(wording, "starts %s, in %s", start, wait);
    else if (upcoming)
        ADD(wording, "starts when %s says", summary->organiser);
    else
        wording = word_tournament_progress(summary, unix_time);
    if (summary->paused)
        ADD(wording, ", paused");
    else if (summary->stage == TOURNAMENT_RUNNING && terms->format != FORMAT_ARENA &&
             summary->due > unix_time)
        ADD(wording, ", the next in %s", wait);
    return wording;
}

static void say_rules(Lines *lines, const TournamentEvent *event)
{
    const TournamentSummary *summary = event->summary;
    const TournamentTerms *terms = &summary->terms;
    char wait[DURATION_TEXT_SIZE];
    duration_write(terms->no_show_s, wait);
    if (terms->fen[0])
        say(lines, "each game starts from %s", terms->fen);
    if (!terms->over_the_board)
        say(lines, "whoever makes no first move within %s forfeits", wait);
    if (summary->stage != TOURNAMENT_UPCOMING)
        return;
    if (event->organises && terms->over_the_board)
        say(lines, "enter each player with: tournament add %llu NAME [RATING]", ID(summary->id));
    else if (event->organises && terms->by_invitation)
        say(lines, "invite players with: tournament invite %llu NAME...", ID(summary->id));
    else if (event->state < ENTRANT_PLAYING || event->organises)
        say(lines, "to play in it: tournament join %llu", ID(summary->id));
    if (event->organises)
        say(lines, "to begin now: tournament start %llu", ID(summary->id));
}

static void say_tournament(Lines *lines, const TournamentEvent *event)
{
    static const char *const states[] = {"", ", you are invited", ", you are in", ", you withdrew",
                                         ", you are the host"};
    const TournamentSummary *summary = event->summary;
    Wording rounds = {""};
    if (summary->stage == TOURNAMENT_UPCOMING && summary->terms.rounds > 0)
        ADD(rounds, ", %u round%s", summary->terms.rounds, text_plural(summary->terms.rounds));
    say(lines, "tournament %llu: %s, %s%s, %u player%s, %s%s", ID(summary->id),
        word_tournament_name(summary).text, word_tournament_terms(&summary->terms).text,
        rounds.text, summary->players, text_plural(summary->players),
        word_tournament_stage(summary, now_unix()).text,
        summary->stage == TOURNAMENT_OVER ? "" : states[event->state]);
    if (event->in_full && summary->stage != TOURNAMENT_OVER &&
        summary->terms.format != FORMAT_ARENA)
        say_rules(lines, event);
}

SAY_ALWAYS(no_tournaments, "there is no tournament yet: help tournament says how to set one up")
SAY_NOTHING(tournament_opened)

static void say_entrant(Lines *lines, const EntrantEvent *event)
{
    static const char *const own[] = {"have left", "are invited to", "are in",
                                      "have withdrawn from", "are the host of"};
    static const char *const others[] = {"is off the list of", "is invited to", "is in",
                                         "is withdrawn from", "is the host of"};
    say(lines, "%s %s tournament %llu", event->mine ? "you" : event->name,
        (event->mine ? own : others)[event->state], ID(event->tournament));
}

static void say_row(Lines *lines, SheetRow table, const char *note)
{
    Buffer line = buffer_make(ROW_BYTES_MAX);
    for (int column = 0; column < table.sheet->column_count; column++) {
        const SheetColumn *about = &table.sheet->columns[column];
        const char *text =
            table.row < 0 ? about->heading : sheet_cell(table.sheet, table.row, column);
        int room = table.widths[column] - sheet_text_width(text);
        bool left = about->kind == COLUMN_NAME;
        buffer_format(&line, "%*s%s%*s", (column > 0) + (left ? 0 : room), "", text,
                      left ? room : 0, "");
    }
    say(lines, "%s%s", buffer_text(&line), note);
    buffer_free(&line);
}

static void say_standings(Lines *lines, const StandingsEvent *event)
{
    if (lines->speech)
        say(lines, event->round > 0 ? "standings:" : "players:");
    else
        say_row(lines, event->table, "");
}

/* A table's columns mean nothing when they are read aloud, so there each figure has its name. */
static void say_standing(Lines *lines, const StandingEvent *event)
{
    const char *note = event->state == ENTRANT_WITHDRAWN ? " (withdrawn)" : "";
    if (!lines->speech) {
        say_row(lines, event->table, note);
        return;
    }
    const TiebreakValue *values = event->tiebreaks.items;
    Wording wording = {""};
    if (event->begun)
        ADD(wording, ", %s point%s", event->points, event->half_points == 2 ? "" : "s");
    else if (event->rating > 0)
        ADD(wording, ", rated %u", event->rating);
    for (size_t i = 0; event->begun && i < event->tiebreaks.count; i++)
        ADD(wording, ", %s %s", values[i].name, values[i].value);
    say(lines, "%u. %s%s%s", event->begun ? event->rank : event->number, event->name, note,
        wording.text);
}

static void say_round(Lines *lines, const RoundEvent *event)
{
    say(lines, "%s of tournament %llu:%s", event->name, ID(event->tournament),
        event->empty ? " no game was finished" : "");
}

static const char *result_in_words(Verdict verdict)
{
    static const char *const words[VERDICT_COUNT] = {
        [VERDICT_VOID] = "no bye",
        [VERDICT_PENDING] = "no result yet",
        [VERDICT_WHITE_WINS] = "white won",
        [VERDICT_DRAW] = "drawn",
        [VERDICT_BLACK_WINS] = "black won",
        [VERDICT_WHITE_BY_FORFEIT] = "white won by forfeit",
        [VERDICT_BLACK_BY_FORFEIT] = "black won by forfeit",
        [VERDICT_BOTH_FORFEIT] = "both forfeited",
    };
    return words[verdict] ? words[verdict] : verdict_text(verdict);
}

static void say_fixture(Lines *lines, const FixtureEvent *event)
{
    Wording round = {""}, game = {""};
    if (event->width == 0)
        ADD(round, "round %u, ", event->round);
    if (event->leg > 1)
        ADD(game, ", game %u of the match", event->leg);
    if (event->game != 0 && event->verdict == VERDICT_PENDING)
        ADD(game, ", watch %llu", ID(event->game));
    if (event->black == NULL)
        say(lines, "%s%s: %s", round.text, event->white, result_in_words(event->verdict));
    else if (lines->speech || event->width == 0)
        say(lines, "%sboard %u: %s with white against %s, %s%s", round.text, event->board,
            event->white, event->black, result_in_words(event->verdict), game.text);
    else
        say(lines, "board %u:%s %s%*s v %s%*s  %s%s", event->board, event->board < 10 ? " " : "",
            event->white, event->width - sheet_text_width(event->white), "", event->black,
            event->width - sheet_text_width(event->black), "", event->result, game.text);
}

static void say_glance(Lines *lines, const GlanceEvent *event)
{
    Wording state = {""};
    char white[CLOCK_SIZE], black[CLOCK_SIZE];
    clock_write(event->white_ms, white, sizeof white);
    clock_write(event->black_ms, black, sizeof black);
    if (event->verdict != VERDICT_PENDING)
        ADD(state, "%s", result_in_words(event->verdict));
    else
        ADD(state, "%s to play move %u", event->turn, event->move);
    if (event->verdict == VERDICT_PENDING && event->timed)
        ADD(state, ", %s against %s", white, black);
    say(lines, "board %u: %s with white against %s, %s; watch %llu%s%s", event->board, event->white,
        event->black, state.text, ID(event->game), lines->speech ? "" : "; ",
        lines->speech ? "" : event->fen);
}

/* Its lines are put as they are, since a TRF and a CSV end theirs in CR LF. */
static void say_tournament_file(Lines *lines, const FileEvent *event)
{
    Buffer line = buffer_make(SIZE_MAX / 2);
    for (const char *at = event->file; *at != '\0'; at++) {
        if (*at != '\n') {
            buffer_add(&line, at, 1);
            continue;
        }
        lines->put(lines->context, buffer_text(&line));
        buffer_clear(&line);
    }
    buffer_free(&line);
}

static void say_tournament_invitation(Lines *lines, const CallEvent *event)
{
    const TournamentSummary *summary = &event->call->summary;
    say(lines, "%s invites you to %s (%s; %s): tournament join %llu", summary->organiser,
        event->name, word_tournament_terms(&summary->terms).text,
        word_tournament_stage(summary, now_unix()).text, ID(event->tournament));
}

static Wording word_round(const TournamentCall *call)
{
    const TournamentTerms *terms = &call->summary.terms;
    int leg = call->fixture.leg, beyond = leg - terms_match_games(terms);
    Wording wording = {""};
    tables_round_name(&call->summary, call->fixture.round, wording.text);
    if (beyond > KNOCKOUT_TIEBREAK_GAMES)
        ADD(wording, ", deciding game (black needs only a draw)");
    else if (beyond > 0)
        ADD(wording, ", tie-break game %d", beyond);
    else if (leg > 1)
        ADD(wording, ", game %d", leg);
    return wording;
}

static Wording word_pairing(const TournamentCall *call)
{
    Wording wording = word_round(call);
    ADD(wording, ": you are %s against %s on board %u", call->white ? "white" : "black",
        call->opponent, call->fixture.board);
    return wording;
}

static void say_round_begun(Lines *lines, const CallEvent *event)
{
    const TournamentCall *call = event->call;
    char wait[DURATION_TEXT_SIZE];
    duration_write(call->summary.terms.no_show_s, wait);
    Wording advice = {""};
    if (event->game != 0 && !call->reminder)
        ADD(advice, "; make your first move within %s, or forfeit", wait);
    if (event->game != 0 && !event->going)
        ADD(advice, "; to go there: resume %llu", ID(event->game));
    say(lines, "%s, %s%s", event->name, word_pairing(call).text, advice.text);
}

static void say_round_result(Lines *lines, const CallEvent *event)
{
    static const char *const words[CARD_MARK_COUNT] = {
        [CARD_WIN] = "you won against ",
        [CARD_DRAW] = "you drew with ",
        [CARD_LOSS] = "you lost to ",
        [CARD_FORFEIT_WIN] = "you win by forfeit against ",
        [CARD_FORFEIT_LOSS] = "you forfeit your game with ",
        [CARD_PAIRING_BYE] = "you have the bye, and a point",
        [CARD_FULL_BYE] = "you have a full-point bye",
        [CARD_HALF_BYE] = "you have a half-point bye",
        [CARD_ZERO_BYE] = "you sit out",
    };
    const TournamentCall *call = event->call;
    const char *what = words[verdict_mark(call->fixture.verdict, call->white)];
    say(lines, "%s, %s: %s%s", event->name, word_round(call).text, what ? what : "",
        call->opponent);
}

static void say_tournament_withdrawn(Lines *lines, const CallEvent *event)
{
    if (event->reason != NULL)
        say(lines, "you are withdrawn from %s (%s); to come back: tournament join %llu",
            event->name, event->reason, ID(event->tournament));
    else
        say(lines, "%s has withdrawn you from %s", event->call->summary.organiser, event->name);
}

static void say_tournament_over(Lines *lines, const CallEvent *event)
{
    const TournamentCall *call = event->call;
    char points[POINTS_TEXT_SIZE];
    points_write(2 * (int)call->half_points, points);
    Wording wording = {""};
    if (event->winner != NULL)
        ADD(wording, "; %s wins", event->winner);
    if (event->rank > 0)
        ADD(wording, "; you have %s, in place %u of %u", points, event->rank,
            call->summary.players);
    say(lines, "tournament %llu is over: %s%s%s%s%s", ID(event->tournament), event->name,
        event->reason ? " (" : "", event->reason ? event->reason : "", event->reason ? ")" : "",
        wording.text);
}

PHRASEBOOK(tournament, TOURNAMENT_EVENTS)
