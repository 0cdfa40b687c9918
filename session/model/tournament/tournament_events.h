/* The events of tournaments that have rounds. */
#pragma once

#include "club/report/sheet.h"
#include "session/model/client.h"

typedef struct {
    const char *name, *format;
    const TournamentSummary *summary;
    EntrantState state; /* the player's own */
    bool in_full;       /* with its rules, and what comes next */
    bool organises;     /* the player does */
} TournamentEvent;

typedef struct {
    TournamentId tournament;
    const char *name;
    EntrantState state;
    bool mine;
} EntrantEvent;

/* The heading of a table, and each of its rows. */
typedef struct {
    const Sheet *sheet;
    const int *widths; /* of its columns */
    int row;
} SheetRow;

typedef struct {
    TournamentId tournament;
    uint32_t round;
    SheetRow table;
} StandingsEvent;

typedef struct {
    const char *name, *value;
} TiebreakValue;

typedef struct {
    TournamentId tournament;
    uint32_t rank, number;
    const char *name;
    uint32_t rating, half_points;
    const char *points;
    Items tiebreaks; /* of TiebreakValue */
    EntrantState state;
    bool begun;
    SheetRow table;
} StandingEvent;

typedef struct {
    TournamentId tournament;
    uint32_t round;
    const char *name; /* "round 3", "semi-finals" */
    bool empty;       /* the tournament was ended during it */
} RoundEvent;

typedef struct {
    TournamentId tournament;
    uint32_t round, board, leg;
    const char *white, *black; /* Black is NULL in a bye */
    const char *result;
    GameId game;
    Verdict verdict;
    int width; /* of the longest name beside it, or 0 if it stands alone */
} FixtureEvent;

typedef struct {
    TournamentId tournament;
    const char *name;
    uint32_t round, board, leg;
    GameId game;
    const char *side, *opponent, *result; /* NULL where they do not apply */
    uint32_t rank;
    const char *winner, *reason;
    const TournamentCall *call;
    bool going; /* the player is being taken to the board */
} CallEvent;

typedef struct {
    TournamentId tournament;
    uint32_t round, board;
    GameId game;
    const char *white, *black, *result, *fen, *turn;
    uint32_t move, white_ms, black_ms;
    Verdict verdict;
    bool timed;
} GlanceEvent;

typedef struct {
    TournamentId tournament;
    const char *kind; /* "trf", "csv" or "html" */
    const char *file;
} FileEvent;

#define TOURNAMENT_EVENTS(X)                                                         \
    X(tournament, TournamentEvent)                                                   \
    X(no_tournaments, Nothing)                                                       \
    X(tournament_opened, Nothing) /* for the full screen, which has a page for it */ \
    X(entrant, EntrantEvent)                                                         \
    X(standings, StandingsEvent)                                                     \
    X(standing, StandingEvent)                                                       \
    X(round, RoundEvent)                                                             \
    X(fixture, FixtureEvent)                                                         \
    X(glance, GlanceEvent)                                                           \
    X(tournament_file, FileEvent)                                                    \
    X(tournament_invitation, CallEvent)                                              \
    X(round_begun, CallEvent)                                                        \
    X(round_result, CallEvent)                                                       \
    X(tournament_withdrawn, CallEvent)                                               \
    X(tournament_over, CallEvent)
TOURNAMENT_EVENTS(DECLARE_EVENT)
