/* Tournaments that have rounds, through the real server. */
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "tests/support/pair.h"

enum { PLAYERS_MOST = 5 };

#define PAIRING " (white) v "

/* Players p0, p1... are seeded in that order. */
typedef struct {
    Server *server;
    int count;
    Player *players[PLAYERS_MOST];
} Club;

typedef struct {
    long game;
    int white, black;
} Board;

static const char *coach(const Club *club, const char *command)
{
    return assert_status(server_run(club->server, "coach", command, NULL), 0);
}

static const char *refusal(const Club *club, const char *name, const char *command)
{
    Run run = server_run(club->server, name, command, NULL);
    assert_int_not_equal(run.status, 0);
    return test_text("%s%s", run.output, run.errors);
}

static Club gather(int count, const char *terms)
{
    Club club = {server_start(""), count, {NULL}};
    assert_contains(coach(&club, test_text("tournament new %s", terms)), "tournament 1: Cup");
    for (int i = 0; i < count; i++) {
        club.players[i] = player_login(club.server, test_text("p%d", i));
        type_line(club.players[i], "tournament join 1");
        expect_line(club.players[i], "you are in tournament 1");
    }
    return club;
}

/* Waits until player `number` has been taken to a board, and the opponent too. */
static Board await_board(const Club *club, int number)
{
    const char *line = expect_line_with(club->players[number], PAIRING);
    Board board = {strtol(line + strlen("game "), NULL, 10), strstr(line, ": p")[3] - '0',
                   strstr(line, " v p")[4] - '0'};
    expect_line(club->players[board.white + board.black - number],
                test_text("game %ld:", board.game));
    return board;
}

static void finish(const Club *club, Board board, int loser)
{
    Player *white = club->players[board.white], *black = club->players[board.black];
    if (loser < 0) {
        type_line(white, "draw");
        expect_line_with(black, "offers a draw");
        type_line(black, "accept");
    } else {
        type_line(club->players[loser], "resign");
    }
    expect_line(white, "game over: ");
    expect_line(black, "game over: ");
}

static int weaker(Board board)
{
    return board.white > board.black ? board.white : board.black;
}

static void crash(Club *club)
{
    server_restart(club->server);
    for (int i = 0; i < club->count; i++) {
        player_drop(club->players[i]);
        club->players[i] = player_login(club->server, test_text("p%d", i));
    }
}

/* All but `idle` play, and the better seed wins. With `crashes`, the server is killed once the
 * first game is over and the second has begun. */
static void play_round(Club *club, int idle, bool crashes)
{
    Board boards[2];
    int first = idle == 0, other = 0;
    boards[0] = await_board(club, first);
    while (other == idle || other == boards[0].white || other == boards[0].black)
        other++;
    boards[1] = await_board(club, other);
    for (int i = 0; i < 2; i++)
        play_moves(club->players[boards[i].white], club->players[boards[i].black], "e4 e5");
    finish(club, boards[0], weaker(boards[0]));
    if (crashes) {
        crash(club);
        await_board(club, other);
        play_moves(club->players[boards[1].white], club->players[boards[1].black], "Nf3 Nc6");
    }
    finish(club, boards[1], weaker(boards[1]));
}

static void a_swiss_is_played_through_a_crash(void **state)
{
    (void)state;
    Club club = gather(5, "swiss Cup --rounds 3 --break 0 --time 5+0");
    assert_contains(coach(&club, "tournament start 1"), "board 1:  p0 v p2  *");
    expect_line(club.players[4], "Cup, round 1: you have the bye");
    play_round(&club, 4, false);
    play_round(&club, 3, true);
    play_round(&club, 2, false);
    expect_line(club.players[0], "tournament 1 is over: Cup; p0 wins; you have 3, in place 1 of 5");
    assert_string_equal(coach(&club, "tournament csv 1"),
                        "Rank,Name,Rating,No,R1,R2,R3,Points,BH-C1,BH,SB,DE,WIN\r\n"
                        "1,p0,1500,1,3w1,5b1,2w1,3,3,4,4,,3\r\n"
                        "2,p1,1500,2,4b1,3w1,1b0,2,5,6,3,,2\r\n"
                        "3,p3,1500,4,2w0,bye,5b1,2,3.5,4.5,2.5,,2\r\n"
                        "4,p2,1500,3,1b0,2b0,bye,1,5,6,1,,1\r\n"
                        "4,p4,1500,5,bye,1w0,4w0,1,5,6,1,,1\r\n");
    const char *games = coach(&club, "tournament pgn 1");
    assert_int_equal(test_count(games, "[Event \"Cup\"]"), 6);
    assert_contains(games, "[Round \"3.2\"]");
    assert_contains(server_run(club.server, "p0", "pair", coach(&club, "tournament trf 1")).output,
                    "all 3 rounds have been paired");
}

static void a_round_robin_is_played_through_a_crash(void **state)
{
    (void)state;
    Club club = gather(4, "round-robin Cup --break 0 --rated");
    coach(&club, "tournament start 1");
    for (int round = 1; round <= 3; round++)
        play_round(&club, -1, round == 2);
    expect_line(club.players[3], "tournament 1 is over: Cup; p0 wins; you have 0, in place 4");
    assert_string_equal(coach(&club, "tournament csv 1"),
                        "Rank,Name,Rating,1,2,3,4,Points,DE,WIN,SB\r\n"
                        "1,p0,1500,x,1,1,1,3,,3,3\r\n2,p1,1500,0,x,1,1,2,,2,1\r\n"
                        "3,p2,1500,0,0,x,1,1,,1,0\r\n4,p3,1500,0,0,0,x,0,,0,0\r\n");
}

static void a_knockout_is_played_through_a_crash_and_a_tie_break(void **state)
{
    (void)state;
    Club club = gather(4, "knockout Cup --break 0");
    coach(&club, "tournament start 1");
    play_round(&club, -1, true);
    finish(&club, await_board(&club, 0), -1);
    expect_line(club.players[1], "Cup, final, tie-break game 1: you are black against p0");
    finish(&club, await_board(&club, 0), 0);
    finish(&club, await_board(&club, 0), -1);
    expect_line(club.players[2], "tournament 1 is over: Cup; p1 wins");
    assert_contains(coach(&club, "tournament csv 1"),
                    "1,p1,1500,winner,3\r\n2,p0,1500,final,2\r\n3,p2,1500,semi-finals,0\r\n");
    assert_contains(coach(&club, "tournament pgn 1"), "[TimeControl \"180+2\"]");
}

static void a_simuls_host_is_taken_to_each_board_that_waits(void **state)
{
    (void)state;
    Club club = gather(3, "simul Cup");
    Player *host = player_login(club.server, "coach");
    type_line(host, "tournament start 1");
    for (int i = 0; i < 3; i++) {
        expect_line(host, test_text("game %d: coach (white) v p%d", i + 1, i));
        type_line(host, "e4");
    }
    expect_line(host, "you play e4");
    crash(&club);
    host = player_login(club.server, "coach");
    type_line(host, "resume 3");
    for (int i = 1; i >= 0; i--) {
        type_line(club.players[i], "tournament play 1");
        type_line(club.players[i], "e5");
        expect_line(host, test_text("game %d:", i + 1));
        type_line(host, i == 1 ? "resign" : "d4");
        expect_line(host, i == 1 ? "game over" : "you play d4");
    }
    for (int i = 0; i < 3; i += 2) {
        type_line(club.players[i], "tournament play 1");
        type_line(club.players[i], "resign");
    }
    expect_line(host, "tournament 1 is over: Cup; you have 2,");
    assert_contains(coach(&club, "tournament csv 1"), "1,coach,1500,3,2\r\n2,p1,1500,1,1\r\n3,p0,");
}

static void who_does_not_come_forfeits_and_the_organiser_can_put_it_right(void **state)
{
    (void)state;
    Club club = gather(4, "swiss Cup --rounds 2 --no-show 2s --break 1h");
    type_line(club.players[0], "play --level 0");
    expect_game(club.players[0]);
    player_finish(club.players[1]);
    player_finish(club.players[3]);
    coach(&club, "tournament start 1");
    expect_line(club.players[0],
                "Cup, round 1: you are white against p2 on board 1; make your first "
                "move within 2s, or forfeit; to go there: resume 2");
    expect_line(club.players[2], "Cup, round 1: you win by forfeit against p0");
    Player *follower = player_login(club.server, "coach");
    while (strstr(ask(follower, "tournament pairings 1"), "-/-") == NULL)
        continue;
    assert_contains(coach(&club, "tournament pgn 1"), "[Termination \"abandoned\"]");

    assert_contains(refusal(&club, "p0", "tournament result 1 1 1-0"), "only coach");
    assert_contains(coach(&club, "tournament result 1 1 1/2"), "p0 with white against p2, drawn");
    expect_line(club.players[0], "Cup, round 1: you drew with p2");
    assert_contains(coach(&club, "tournament pgn 1"), "[Result \"1/2-1/2\"]");
    coach(&club, "tournament withdraw 1 p1");
    assert_contains(refusal(&club, "p1", "tournament join 1"), "would have to invite you back");
    assert_contains(coach(&club, "tournament pause 1"), "round 1 of 2, paused");
    assert_contains(coach(&club, "tournament next 1"), "round 2 of 2");
    server_run(club.server, "late", "whoami", NULL);
    coach(&club, "tournament invite 1 late");
    assert_contains(refusal(&club, "coach", "tournament bye 1 late half 2"), "late must join");
    const char *ended = coach(&club, "tournament end 1");
    assert_contains(ended, "over");
    assert_null(strstr(ended, "is invited"));
    expect_line(club.players[2], "tournament 1 is over");
}

static void who_misses_two_rounds_in_a_row_is_withdrawn_and_can_come_back(void **state)
{
    (void)state;
    Club club = gather(2, "swiss Cup --rounds 3 --no-show 1s --break 1h");
    player_finish(club.players[1]);
    type_line(club.players[0], "play --level 0");
    expect_game(club.players[0]);
    coach(&club, "tournament start 1");
    expect_line(club.players[0], "Cup, round 1: you forfeit");
    coach(&club, "tournament next 1");
    expect_line(club.players[0], "you are withdrawn from Cup (two rounds missed in a row)");
    assert_contains(ask(club.players[0], "tournament join 1"), "you are in tournament 1");
}

static void a_crowd_that_is_told_a_few_at_a_time_misses_no_result(void **state)
{
    (void)state;
    Club club = gather(0, "roundrobin Cup --over-the-board");
    Player *crowd[8], *arbiter = player_login(club.server, "coach");
    for (int i = 0; i < 4; i++)
        ask(arbiter, test_text("tournament add 1 %c", 'A' + i));
    ask(arbiter, "tournament start 1");
    for (size_t i = 0; i < COUNT_OF(crowd); i++) {
        crowd[i] = player_login(club.server, "fan");
        ask(crowd[i], "tournament follow 1");
    }
    type_line(arbiter, "tournament result 1 1 1-0\ntournament result 1 2 0-1\ntournament next 1");
    for (size_t i = 0; i < COUNT_OF(crowd); i++) {
        expect_line(crowd[i], "round 1, board 1: A with white against D, white won");
        expect_line(crowd[i], "round 1, board 2: B with white against C, black won");
        expect_line(crowd[i], "round 2 of tournament 1:");
    }
}

static void one_by_invitation_is_for_the_invited_alone_and_starts_on_time(void **state)
{
    (void)state;
    Club club = gather(0, "swiss Cup --private --time 3d --at 23:59+01:00");
    assert_contains(coach(&club, "tournament"), "23:59 UTC+1, in ");
    assert_contains(refusal(&club, "p0", "tournament show 1"), "by invitation: ask coach");
    assert_contains(server_run(club.server, "p0", "tournament", NULL).output, "no tournament yet");
    coach(&club, "tournament invite 1 p0");
    Player *p0 = player_login(club.server, "p0"), *p1 = player_login(club.server, "p1");
    expect_line(p0, "coach invites you to Cup");
    assert_contains(refusal(&club, "coach", "tournament start 1"), "nobody has entered");

    type_line(p0, "tournament new knockout Duel --in 3s --fen '4k3/8/8/8/8/8/8/R3K3 w - - 0 1'");
    type_line(p0, "tournament join 2");
    expect_line(p0, "you are in tournament 2");
    type_line(p1, "tournament join 2");
    expect_game(p1);
    assert_string_equal(ask_fen(p1), "4k3/8/8/8/8/8/8/R3K3 w - - 0 1");
}

static void a_night_over_the_board_needs_no_accounts(void **state)
{
    (void)state;
    Club club = gather(0, "swiss 'Cup <&>' --over-the-board --rounds 2");
    Player *arbiter = player_login(club.server, "coach");
    ask(arbiter, "tournament add 1 Ann Lee 1700");
    ask(arbiter, "tournament add 1 'Réti, R' 1900");
    ask(arbiter, "tournament add 1 =SUM(1)");
    ask(arbiter, "tournament add 1 Zed");
    assert_contains(ask(arbiter, "tournament add 1 ann lee"), "is in that tournament already");
    assert_contains(ask(arbiter, "tournament start 1"), "board 1:  Réti, R v =SUM(1)  *\n"
                                                        "board 2:  Zed     v Ann Lee  *\n");
    ask(arbiter, "tournament result 1 1 1-0");
    assert_contains(ask(arbiter, "tournament next 1"), "still has 1 game to finish");
    ask(arbiter, "tournament result 1 2 -/+");
    ask(arbiter, "tournament add 1 Late");
    ask(arbiter, "tournament bye 1 Late half 1");
    assert_contains(ask(arbiter, "tournament bye 1 zed zero"), "round 2, Zed: sits out");

    server_restart(club.server);
    assert_string_equal(
        server_run(club.server, "p0", "pair", coach(&club, "tournament trf 1")).output,
        "pairing: 2 1\npairing: 3 4\n");
    assert_contains(
        coach(&club, "tournament next 1 --json"),
        "\"round\":2,\"board\":1,\"leg\":1,\"white\":\"Ann Lee\",\"black\":\"Réti, R\"");
    coach(&club, "tournament result 1 1 draw");
    coach(&club, "tournament result 1 2.2 0-1");
    assert_contains(coach(&club, "tournament show 1 --speech"),
                    "3. Late, 1.5 points, Buchholz cut 1");
    assert_contains(coach(&club, "tournament csv 1"), ",'=SUM(1),");
    assert_contains(coach(&club, "tournament html 1"), "<h1>Cup &#60;&#38;&#62;</h1>");
    assert_int_equal(test_count(coach(&club, "tournament pgn 1"), "[Result "), 4);
}

static void an_arena_is_one_format_among_the_others(void **state)
{
    (void)state;
    Club club = gather(0, "arena Cup --length 10m --time 3+0");
    assert_contains(coach(&club, "arena"), "arena 1: Cup, 3+0, 0 players");
    assert_contains(coach(&club, "tournament new swiss Open"), "tournament 2: Open");
    assert_contains(coach(&club, "tournament join 1"), "you are in arena 1");
    assert_int_equal(test_count(coach(&club, "tournaments"), "tournament "), 2);
    assert_contains(refusal(&club, "coach", "arena join 2"), "[no_such_arena]");
    assert_contains(refusal(&club, "coach", "tournament next 1"), "has no rounds");
    assert_contains(refusal(&club, "coach", "tournament show 3"), "[no_such_tournament]");
    assert_contains(refusal(&club, "coach", "tournament new knockout X --rounds 3"), "for a Swiss");
    assert_contains(refusal(&club, "coach", "tournament new swiss X --at '19:30 CET'"), "from UTC");
}

static void an_arena_can_be_by_invitation_and_from_a_set_position(void **state)
{
    (void)state;
    const char *fen = "4k3/8/8/8/8/8/8/R3K3 w - - 0 1";
    Club club = gather(0, test_text("arena Cup --private --fen '%s'", fen));
    Player *p0 = player_login(club.server, "p0"), *p1 = player_login(club.server, "p1");
    assert_contains(ask(p0, "arena join 1"), "by invitation: ask coach");
    assert_contains(ask(p0, "tournament csv 1"), "by invitation: ask coach");
    assert_null(strstr(test_text("%s%s", ask(p0, "arena"), ask(p0, "tournament")), "Cup"));
    assert_contains(coach(&club, "tournament invite 1 p0 p1"), "p1 is invited to tournament 1");
    expect_line(p0, "coach invites you to Cup");
    assert_contains(ask(p0, "tournament withdraw 1 p1"), "only coach");
    type_line(p0, "tournament join 1");
    type_line(p1, "arena join");
    expect_game(p1);
    assert_string_equal(ask_fen(p1), fen);
    coach(&club, "tournament withdraw 1 p1");
    assert_contains(refusal(&club, "p1", "arena join 1"), "coach would have to invite you");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_swiss_is_played_through_a_crash),
        TEST(a_round_robin_is_played_through_a_crash),
        TEST(a_knockout_is_played_through_a_crash_and_a_tie_break),
        TEST(a_simuls_host_is_taken_to_each_board_that_waits),
        TEST(who_does_not_come_forfeits_and_the_organiser_can_put_it_right),
        TEST(who_misses_two_rounds_in_a_row_is_withdrawn_and_can_come_back),
        TEST(a_crowd_that_is_told_a_few_at_a_time_misses_no_result),
        TEST(one_by_invitation_is_for_the_invited_alone_and_starts_on_time),
        TEST(a_night_over_the_board_needs_no_accounts),
        TEST(an_arena_is_one_format_among_the_others),
        TEST(an_arena_can_be_by_invitation_and_from_a_set_position),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
