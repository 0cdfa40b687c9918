/* `ssh host pgn` and `ssh host import`. */
#include <string.h>

#include "base/array.h"
#include "tests/support/pair.h"

#define GAME(round, moves)                                    \
    "[Event \"Club\"]\n[Round \"" round "\"]\n[White \"H\xFC" \
    "bner\"]\n\n" moves "\n\n"

static const char *import(const Server *server, const char *name, const char *text)
{
    Run run = server_run(server, name, "import", text);
    return test_text("%s%s", run.output, run.errors);
}

static const char *export(const Server *server, const char *name)
{
    return assert_status(server_run(server, name, "pgn", NULL), 0);
}

static void an_export_is_pgn_and_nothing_else(void **state)
{
    (void)state;
    Pair pair = pair_sit(server_start(""), "--time 5+3");
    play_moves(pair.alice, pair.bob, "f3 e5 g4 Qh4#");
    const char *text = export(pair.server, "alice");
    assert_ptr_equal(strstr(text, "[Event \""), text);
    assert_contains(text, "[White \"alice\"]\n[Black \"bob\"]\n[Result \"0-1\"]\n");
    assert_contains(text, "[TimeControl \"300+3\"]");
    assert_int_equal(test_count(text, "[%clk "), 4);
    assert_string_equal(export(pair.server, "newcomer"), "");

    Run check = process_run(text, "PATH=$PATH:/usr/games exec pgn-extract -s");
    if (check.status != 127)
        assert_string_equal(check.errors, "");
}

static void export_import_and_export_gives_the_same_games(void **state)
{
    (void)state;
    Pair pair = pair_sit(server_start(""), "--time 5+3");
    play_moves(pair.alice, pair.bob, "e4 e5 Nf3");
    ask(pair.bob, "resign");
    ask(pair.alice, "play --chess960 --level 200 --side black\nresign");
    const char *text = export(pair.server, "alice");
    assert_contains(import(pair.server, "carol", text), "imported 2 games");
    assert_string_equal(export(pair.server, "carol"), text);
}

static void a_bad_game_is_reported_and_a_second_import_adds_nothing(void **state)
{
    (void)state;
    Server *server = server_start("");
    const char *file = GAME("1", "1. e4 1-0") GAME("2", "1. e4 Ke3 *") GAME("3", "1. d4 0-1");
    const char *said = import(server, "alice", file);
    assert_contains(said, "refused: game 2, line 11: ");
    assert_contains(said, "[bad_pgn]\n");
    assert_contains(said, "imported 2 games");
    assert_contains(import(server, "alice", file), "imported 0 games");
    assert_int_equal(test_count(export(server, "alice"), "[White \"Hübner\"]"), 2);
}

static void copies_within_one_file_are_all_kept_but_only_once(void **state)
{
    (void)state;
    static const char file[] = GAME("1", "1. e4 e5 1-0") GAME("1", "1. e4 e5 1-0");
    Server *server = server_start("");
    assert_contains(import(server, "alice", file), "imported 2 games");
    assert_contains(import(server, "alice", file), "imported 0 games, 2 already here");
}

static void a_file_that_is_not_pgn_imports_nothing(void **state)
{
    (void)state;
    Run run = server_run(server_start(""), "alice", "import", "name,score\nalice,3\n");
    assert_contains(test_text("%s%s", assert_status(run, 3), run.errors), "not PGN");
}

static void an_imported_game_is_its_owners_alone(void **state)
{
    (void)state;
    Server *server = server_start("");
    import(server, "alice", GAME("1", "1. e4 e5 1-0"));
    assert_int_equal(
        test_count(ask(player_login(server, "bob"), "watch 1\nresume 1\npgn 1"), "refused: "), 3);
    assert_contains(ask(player_login(server, "alice"), "resume 1\nlog"), "log: 1. e4 e5\n");
}

static void a_long_import_shows_progress_while_others_play(void **state)
{
    (void)state;
    Pair pair = pair_sit(server_start(""), "");
    Player *carol = player_connect(pair.server, (Login){.name = "carol", .command = "import"});
    for (int round = 1; round <= 3000; round++)
        type_line(carol, "[Round \"%d\"]\n1. e4 e5 2. Nf3 *", round);
    expect_line_with(carol, "000 games");
    play_moves(pair.alice, pair.bob, "e4 e5");
    process_end_input(carol->process);
    expect_line(carol, "imported 3000 games");
    assert_int_equal(test_count(export(pair.server, "carol"), "2. Nf3 *"), 3000);
    const char *line = server_ssh_line(pair.server, (Login){.name = "carol", .command = "pgn"});
    assert_string_equal(process_run(NULL, "%s | head -n 1", line).output, "[Event \"?\"]\n");
}

static void an_account_can_import_only_so_much(void **state)
{
    (void)state;
    Server *server = server_start("--max-import-bytes 1K");
    const char *file = "";
    for (int round = 1; round <= 100; round++)
        file = test_text("%s[Round \"%d\"]\n1. e4 e5 2. Nf3 *\n", file, round);
    assert_int_equal(test_count(import(server, "alice", file), "refused: "), 1);
    assert_in_range(test_count(export(server, "alice"), "[Event "), 1, 99);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(an_export_is_pgn_and_nothing_else),
        TEST(export_import_and_export_gives_the_same_games),
        TEST(a_bad_game_is_reported_and_a_second_import_adds_nothing),
        TEST(copies_within_one_file_are_all_kept_but_only_once),
        TEST(a_file_that_is_not_pgn_imports_nothing),
        TEST(an_imported_game_is_its_owners_alone),
        TEST(a_long_import_shows_progress_while_others_play),
        TEST(an_account_can_import_only_so_much),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
