/* Searches, the explorer and insights, from typed commands down to a real store. */
#include <string.h>

#include "base/array.h"
#include "base/text.h"
#include "hub/core/room.h"
#include "hub/library/catalogue.h"
#include "store/catalogue.h"
#include "tests/support/rig.h"

#define AFTER_E4 "'rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1'"
#define AFTER_E4_E5 "'rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2'"
#define OPEN_SICILIAN "'rnbqkbnr/pp2pppp/3p4/2p5/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq - 0 3'"

enum { INDEXED_MS = 5000, ENOUGH_TO_INDEX = 40 };

static const char archive[] =
    "[White \"Tal, Mikhail\"][Black \"Réti, Richard\"][Date \"1999.03.04\"][ECO \"B50\"]"
    "[Opening \"Sicilian Defense\"][TimeControl \"300+0\"][BlackElo \"1500\"]\n"
    "1. e4 c5 2. Nf3 d6 3. d4 1-0\n\n"
    "[White \"tal-fan\"][Black \"Reti, R\"][Date \"2001.07.??\"][ECO \"B52\"][Opening \"Sicilian\"]"
    "[Variation \"Moscow\"][TimeControl \"180+2\"][BlackElo \"1600\"][BlackRatingDiff \"-7\"]\n"
    "1. Nf3 d6 2. e4 c5 3. Bb5+ 1-0\n\n"
    "[White \"Reti, Richard\"][Black \"Tal, Mikhail\"][Date \"2000.12.31\"][ECO \"C20\"]"
    "[Opening \"King's Pawn Game\"][TimeControl \"60\"]\n"
    "1. e4 e5 1/2-1/2\n\n"
    "[White \"Euwe\"][Black \"Reti\"][Date \"1920.??.??\"][ECO \"A40\"]\n"
    "1. d4 e6 0-1\n\n"
    "[White \"Euwe\"][Black \"Tal\"][Date \"1950.01.01\"]\n"
    "1. e4 c5 0-1\n\n";

static const char *answer_to(Visitor *visitor, const char *line)
{
    buffer_clear(&visitor->heard);
    visitor_type(visitor, "%s", line);
    return test_text("%s", buffer_text(&visitor->heard));
}

/* The games' ids, with spaces between them. */
static const char *found_by(Visitor *visitor, const char *line)
{
    const char *answer = test_text("\n%s", answer_to(visitor, line));
    assert_lacks(answer, "refused");
    size_t size = strlen(answer);
    char *ids = test_memory(size + 1);
    for (const char *at = answer; (at = strstr(at, "\ngame ")) != NULL;) {
        at += strlen("\ngame ");
        text_append(ids, size, "%s%.*s", *ids ? " " : "", (int)strcspn(at, ":"), at);
    }
    return ids;
}

static void import_as(Visitor *visitor, const char *name, const char *pgn)
{
    Client *client = &visitor->client;
    client->has_input = true;
    for (visitor_type(visitor, "import --me %s", name); client->reader.take;
         rig_settle(visitor->rig))
        pgn += client->reader.take(client, (Bytes){pgn, strlen(pgn)}, true);
}

static void import_many(Visitor *visitor, int count)
{
    Buffer pgn = buffer_make(1 << 20);
    for (int i = 0; i < count; i++)
        buffer_format(&pgn, "[White \"w%d\"][Date \"%d.01.01\"]\n1. a3 a6 1-0\n\n", i,
                      1800 + i % 100);
    const char *text = test_text("%s", buffer_text(&pgn));
    buffer_free(&pgn);
    visitor_import(visitor, text);
}

/* Another player's games make the index worth writing. */
static void have_indexed(Rig *rig, const char *filler)
{
    import_many(rig_visit(rig, filler), ENOUGH_TO_INDEX);
    rig_wait(rig, INDEXED_MS);
    assert_int_equal(catalogue_backlog(rig->hub), 0);
}

static void play_and_win(Visitor *white, Visitor *black, const char *options, const char *moves)
{
    visitors_begin(white, black, options);
    visitors_play(white, black, moves);
    visitor_type(black, "resign");
    visitor_type(white, "leave");
    visitor_type(black, "leave");
}

static void check_filters(Visitor *alice)
{
    static const char *const cases[][2] = {
        {"", "2 3 1 5 4"},
        {"--limit 2", "2 3"},
        {"--as black", "2 1 4"},
        {"--as White", "3"},
        {"--result loss", "2 1"},
        {"--result win", "4"},
        {"--result draw", "3"},
        {"--opponent tal", "3 1 5"},
        {"--opponent 'mikhail TAL' --as black", "1"},
        {"--opponent tal-fan", "2"},
        {"--opponent reti", ""},
        {"--opening sicil", "2 1"},
        {"--opening 'Sicilian Defence'", "2 1"},
        {"--opening \"king's pawn\"", "3"},
        {"--opening b52", "2"},
        {"--opening B5", "2 1"},
        {"--opening A00-B50", "1 4"},
        {"--opening %", ""},
        {"--speed blitz", "2 1"},
        {"--speed bullet", "3"},
        {"--since 2000-12-31", "2 3"},
        {"--since 2001.07.20", "2"},
        {"--until 1999", "1 5 4"},
        {"--since 1920-06 --until 4.3.1999", "1 5 4"},
        {"--fen " OPEN_SICILIAN, "2 1"},
        {"--fen " AFTER_E4_E5, "3"},
        {"--as black --result loss --opening sicilian --since 2000", "2"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *found = found_by(alice, test_text("games %s", cases[i][0]));
        if (strcmp(found, cases[i][1]) != 0)
            test_fail("games %s found \"%s\", not \"%s\"", cases[i][0], found, cases[i][1]);
        const char *pgn = answer_to(alice, test_text("pgn %s", cases[i][0]));
        assert_int_equal(test_count(pgn, "[White "), *found ? test_count(found, " ") + 1 : 0);
    }
    assert_string_equal(answer_to(alice, "explore"), "explore: e4 3 games, +1 =1 -1, 50%\n"
                                                     "explore: Nf3 1 game, +1 =0 -0, 100%\n"
                                                     "explore: d4 1 game, +0 =0 -1, 0%\n");
    assert_int_equal(test_count(answer_to(alice, "explore --fen " OPEN_SICILIAN), " 1 game, +1"),
                     2);
}

static void each_filter_finds_the_same_with_the_index_as_without(void **state)
{
    (void)state;
    Rig *rig = rig_start();
    Visitor *alice = rig_visit(rig, "alice");
    import_as(alice, "reti", archive);
    expect_heard(alice, "reti plays in 4 of the file's games");
    check_filters(alice);
    assert_contains(answer_to(alice, "games --limit 1"),
                    "; 2001-07, 3 moves, 1-0 (as recorded); B52 Sicilian: Moscow");
    have_indexed(rig, "bob");
    check_filters(alice);

    rig_restart(rig, 0);
    check_filters(rig_visit(rig, "alice"));
}

static void a_side_that_is_not_known_is_said_and_can_be_told_later(void **state)
{
    (void)state;
    Rig *rig = rig_start();
    Visitor *alice = rig_visit(rig, "alice");
    import_as(alice, "Retti", archive);
    expect_heard(alice, "no player in this file is called Retti");
    assert_contains(answer_to(alice, "set me"), "me is unset");
    assert_contains(answer_to(alice, "games --result win"),
                    "no game matches\nleft out: 5 imported games");
    visitor_type(alice, "set me Euwe");
    assert_string_equal(found_by(alice, "games --result loss"), "5 4");
    alice = rig_visit(rig, "alice");
    import_as(alice, "Tal", archive);
    assert_contains(answer_to(alice, "set me"), "me is Tal;Euwe");
    assert_string_equal(found_by(alice, "games --result loss"), "4");
}

static void a_bad_filter_is_refused_with_its_cause(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"games --as red", "white or black"},
        {"games --result 1-0", "win, loss or draw"},
        {"pgn --speed fast", "bullet, blitz"},
        {"games --limit 0", "from 1 to"},
        {"games --since 3/4/1999", "write 1999-04-03 or 1999-03-04"},
        {"games --until 2023-02-29", "is not a date"},
        {"insights --since 2001 --until 2000", "later than"},
        {"explore --fen 8/8", "[bad_fen]"},
        {"games --time 5+3", "usage: games"},
        {"games --club", "usage: games"},
        {"who --as white", "usage: who"},
        {"pgn 1 --as white", "not both"},
        {"games nobody", "[no_such_player]"},
    };
    Visitor *alice = rig_visit(rig_start(), "alice");
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_contains(answer_to(alice, cases[i][0]), cases[i][1]);
}

static void check_privacy(Visitor *bob, Visitor *carol)
{
    assert_string_equal(found_by(carol, "games alice"), "6");
    assert_string_equal(found_by(bob, "games alice"), "7 6");
    assert_string_equal(answer_to(carol, "games alice --fen " OPEN_SICILIAN), "no game matches\n");
    assert_string_equal(answer_to(carol, "games alice --as black"), "no game matches\n");
    assert_string_equal(answer_to(bob, "explore --club"), "explore: e4 1 game, +1 =0 -0, 100%\n");
    assert_contains(answer_to(carol, "explore --club --fen " OPEN_SICILIAN),
                    "none of the club's games reached");
    assert_string_equal(answer_to(carol, "explore"), "none of your games reached this position\n");
    assert_string_equal(answer_to(carol, "insights"), "no insights: no finished game matches\n");
    assert_string_equal(answer_to(carol, "pgn --opponent bob"), "");
}

static void others_private_and_imported_games_never_show_even_as_a_count(void **state)
{
    (void)state;
    Rig *rig = rig_start();
    Visitor *alice = rig_visit(rig, "alice"), *bob = rig_visit(rig, "bob"),
            *carol = rig_visit(rig, "carol");
    import_as(alice, "reti", archive);
    play_and_win(alice, bob, "", "e4 e5");
    play_and_win(alice, bob, "--private", "e4 c5 Nf3 d6 d4");
    check_privacy(bob, carol);
    have_indexed(rig, "dave");
    check_privacy(bob, carol);
}

static void there_is_no_help_where_a_hint_would_be_refused(void **state)
{
    (void)state;
    static const char *const helps[] = {"explore", "explore --club", "insights",
                                        "games --opening sicilian", ("pgn --fen " AFTER_E4)};
    Rig *rig = rig_start();
    Visitor *alice = rig_visit(rig, "alice"), *bob = rig_visit(rig, "bob");
    Visitor *elsewhere = rig_visit(rig, "alice"), *watcher = rig_visit(rig, "carol");
    import_as(alice, "reti", archive);
    visitors_begin(alice, bob, "");
    visitors_play(alice, bob, "e4");
    assert_contains(answer_to(alice, "explore"), "explore: c5 2 games");
    visitor_type(alice, "abort");

    visitors_begin(alice, bob, "--rated --time 5+0");
    visitor_type(watcher, "watch alice");
    for (size_t i = 0; i < COUNT_OF(helps); i++) {
        assert_contains(answer_to(alice, helps[i]), "[not_allowed]");
        assert_contains(answer_to(elsewhere, helps[i]), "until your rated game is over");
        assert_contains(answer_to(watcher, helps[i]), "[not_allowed]");
    }
    assert_string_equal(found_by(alice, "games --opponent bob"), "7 6");
    visitor_type(alice, "abort");

    visitors_begin(alice, bob, "--rated --time 3d");
    assert_contains(answer_to(alice, "explore"), "[not_allowed]");
    visitors_play(alice, bob, "e4 c5 Nf3");
    assert_contains(answer_to(elsewhere, "explore --fen " OPEN_SICILIAN),
                    "stands near this position");
    assert_contains(answer_to(elsewhere, "explore --fen " AFTER_E4), "explore: c5");
    visitor_type(elsewhere, "analyse 1. e4 c5 2. Nf3 d6 3. d4 cxd4");
    assert_contains(answer_to(elsewhere, "explore"), "stands near this position");
    visitor_type(alice, "resign");
    assert_contains(answer_to(elsewhere, "explore --fen " OPEN_SICILIAN), "explore: d4");
}

static void the_index_follows_games_that_end_reopen_change_hands_or_go(void **state)
{
    (void)state;
    Rig *rig = rig_start();
    Visitor *alice = rig_visit(rig, "alice"), *bob = rig_visit(rig, "bob");
    import_as(bob, "reti", archive);
    visitor_type(alice, "play --hotseat");
    visitors_play(alice, alice, "f3 e5 g4");
    have_indexed(rig, "carol");
    assert_string_equal(found_by(alice, "games"), "6");
    assert_contains(answer_to(alice, "explore --fen '" FEN_START "'"), "none of your games");

    visitor_type(alice, "Qh4#");
    assert_contains(answer_to(alice, "explore --fen '" FEN_START "'"),
                    "explore: f3 1 game, +0 =0 -1");
    have_indexed(rig, "dave");
    visitor_type(alice, "undo");
    assert_contains(answer_to(alice, "explore --fen '" FEN_START "'"), "none of your games");
    visitor_type(alice, "leave");

    const char *code = strstr(answer_to(alice, "link"), "link code: ") + strlen("link code: ");
    visitor_type(bob, "link %.*s --yes", (int)strspn(code, "abcdefghijklmnopqrstuvwxyz0123456789"),
                 code);
    assert_string_equal(found_by(alice, "games --fen " OPEN_SICILIAN), "2 1");
    have_indexed(rig, "erin");

    visitor_type(alice, "delete-account --yes");
    rig_wait(rig, INDEXED_MS);
    Buffer part = buffer_make(1 << 20);
    size_t bytes = 0;
    for (unsigned i = 0; i < VOLUME_PARTS_MAX; i++) {
        store_read_volume_part(rig->store, 0, i, &part);
        bytes += buffer_length(&part);
        assert_null(memmem(buffer_text(&part), buffer_length(&part), "mikhail", strlen("mikhail")));
    }
    buffer_free(&part);
    assert_true(bytes > 0);
}

static void a_long_list_is_whole_and_in_order_while_its_index_is_filled(void **state)
{
    (void)state;
    enum { GAMES = VOLUME_GAMES + 200 };
    Rig *rig = rig_start();
    Visitor *alice = rig_visit(rig, "alice");
    import_many(alice, GAMES);
    assert_int_equal(catalogue_backlog(rig->hub), GAMES);
    const char *unindexed = found_by(alice, "games");
    assert_int_equal(test_count(unindexed, " "), GAMES - 1);
    assert_true(text_starts_with(unindexed, "1200 1100 1000 "));

    /* A start takes the index up, and a crash in the middle of a volume loses none of it. */
    visitor_disconnect(alice);
    rig_jump(rig, INDEXED_MS);
    for (int turn = 0; turn < 6; turn++)
        rig_take_turn(rig);
    assert_true(rooms_working(rig->hub) > 0);
    rig_restart(rig, 0);
    assert_int_equal(catalogue_backlog(rig->hub), 0);
    visitor_connect(alice);
    assert_string_equal(found_by(alice, "games"), unindexed);
    assert_int_equal(test_count(found_by(alice, "games --limit 101"), " "), 100);
    assert_int_equal(test_count(answer_to(alice, "pgn --limit 201"), "[White "), 201);
    assert_int_equal(test_count(answer_to(alice, "pgn --since 1850"), "[White "), 600);
    assert_contains(answer_to(alice, "explore"), "explore: a3 1224 games, +1224 =0 -0");
}

static void insights_give_ratings_scores_and_the_line_that_costs_most(void **state)
{
    (void)state;
    Rig *rig = rig_start();
    Visitor *alice = rig_visit(rig, "alice"), *bob = rig_visit(rig, "bob");
    import_as(alice, "reti", archive);
    play_and_win(alice, bob, "--rated --time 15+10", "e4 e5");
    visitor_type(alice, "insights");
    expect_heard(alice, "insights from 5 games\nrating (rapid): from 1742 ");
    expect_heard(alice,
                 "rating (blitz, imported): from 1500 on 1999-03-04 to 1593 on 2001-07, 2 games");
    expect_heard(alice, "as white: 2 games, +1 =1 -0, 75%\nas black: 3 games, +1 =0 -2, 33%\n");
    expect_heard(alice, "bullet: 1 game, +0 =1 -0, 50%\nblitz: 2 games, +0 =0 -2, 0%\n");
    expect_heard(alice, "Sicilian Defense, as black: 2 games, +0 =0 -2, 0%\n");
    expect_heard(alice, ": 2 games, +0 =0 -2, 0%; 0.7 points short of 33% as black\n");
    expect_heard(alice, "games --as black --fen \"rnbqkbnr/pp2pppp/3p4/2p5/4P3/5N2/");
    expect_heard(alice, "left out: 1 imported game ");
    assert_contains(answer_to(alice, "insights --as black --limit 2 --speech"),
                    "as black: 2 games, 0 won, 0 drawn, 2 lost, 0%");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(each_filter_finds_the_same_with_the_index_as_without),
        TEST(a_side_that_is_not_known_is_said_and_can_be_told_later),
        TEST(a_bad_filter_is_refused_with_its_cause),
        TEST(others_private_and_imported_games_never_show_even_as_a_count),
        TEST(there_is_no_help_where_a_hint_would_be_refused),
        TEST(the_index_follows_games_that_end_reopen_change_hands_or_go),
        TEST(a_long_list_is_whole_and_in_order_while_its_index_is_filled),
        TEST(insights_give_ratings_scores_and_the_line_that_costs_most),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
