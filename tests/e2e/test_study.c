/* Opening names, reviews and puzzles. */
#include <string.h>
#include <unistd.h>

#include "chess/study/openings.h"
#include "tests/support/pair.h"

/* Black's third move allows mate, and White then misses it. */
#define MISSED_MATE "e4 e5 Qh5 Nc6 Bc4 Nf6 Qd1"

/* Two rooks, either of which mates; and a knight's fork. Each is rated below the starting ones. */
#define MATE_ROW "m1,6k1/6pp/8/8/8/8/8/RR4K1 b - - 0 1,g8h8 a1a8,100,80,90,100,mate,,\n"
#define FORK_ROW "f1,r3k3/7p/8/1N6/8/8/7P/6K1 b - - 0 1,h7h6 b5c7 e8d7 c7a8,4000,80,90,100,fork,,\n"

static Pair after_a_missed_mate(const char *options)
{
    Pair pair = pair_sit(server_start(""), options);
    play_moves(pair.alice, pair.bob, MISSED_MATE);
    type_line(pair.bob, "resign");
    pair_expect(&pair, "game over: ");
    return pair;
}

static Run import_puzzles(const Server *server, const char *text)
{
    return server_operate(
        server, test_text("import-puzzles %s", shell_word(test_write_file("puzzles.csv", text))));
}

/* The solver's moves, a line each, as another player is shown them for the same puzzle. */
static const char *solution_of_daily(const Server *server)
{
    Player *helper = player_login(server, "helper");
    type_line(helper, "puzzle daily\nsolution");
    char *rest = test_text("%s", expect_line(helper, "solution: ") + strlen("solution: "));
    const char *moves = "";
    int ply = 0;
    for (const char *word; (word = strtok_r(rest, " ", &rest)) != NULL;)
        if (strchr(word, '.') == NULL && ply++ % 2 == 0)
            moves = test_text("%s%s\n", moves, word);
    return moves;
}

static void an_opening_is_named_in_the_game_the_review_and_the_export(void **state)
{
    (void)state;
    const char *table =
        test_write_file("a.tsv", "eco\tname\tpgn\nD02\tQuiet Game\t1. d4 d5 2. Nf3\n");
    Pair pair = pair_sit(server_start(test_text("--openings %s", shell_word(table))), "");
    play_moves(pair.alice, pair.bob, "Nf3 d5 d4");
    pair_expect(&pair, "opening: D02 Quiet Game");
    type_line(pair.bob, "resign\nreview");
    expect_line(pair.bob, "review of game 1: ");
    expect_line(pair.bob, "opening: D02 Quiet Game");
    assert_contains(server_run(pair.server, "bob", "pgn", NULL).output,
                    "[ECO \"D02\"]\n[GameId \"1\"]\n[Opening \"Quiet Game\"]\n");
}

static void openings_have_debians_names_unless_others_are_given(void **state)
{
    (void)state;
    if (access(OPENINGS_DEFAULT_PATH, R_OK) != 0)
        skip();
    Run run = process_run("e4\nc5\n", "exec env -u ROOKERY_OPENINGS %s --hotseat",
                          shell_word(test_program("rookery")));
    assert_contains(run.output, "opening: B20 Sicilian");
}

static void an_openings_file_that_is_not_there_stops_the_start(void **state)
{
    (void)state;
    Run run = process_run(NULL, "exec %s --listen 127.0.0.1:0 --data %s --openings %s",
                          shell_word(test_program("rookeryd")), shell_word(test_path("data")),
                          shell_word(test_path("absent.tsv")));
    assert_int_not_equal(run.status, 0);
    assert_contains(run.errors, "absent.tsv: No such file");
}

static void a_review_finds_the_blunders_and_is_stored(void **state)
{
    (void)state;
    Pair pair = after_a_missed_mate("");
    const char *first = ask(player_login(pair.server, "carol"), "review 1");
    assert_contains(first, "reviewing: 50%");
    assert_contains(first, "\nblunder: 3... Nf6?? (");
    assert_contains(first, "\nblunder: 4. Qd1?? (#1 to ");
    assert_contains(first, "better was 4. Qxf7#\n");
    assert_contains(first, "\naccuracy: bob (black) ");

    server_restart(pair.server);
    const char *again = assert_status(server_run(pair.server, "bob", "review 1", NULL), 0);
    assert_lacks(again, "reviewing");
    assert_string_equal(strstr(again, "\nblunder: "), strstr(first, "\nblunder: "));

    const char *text = server_run(pair.server, "bob", "pgn 1", NULL).output;
    assert_contains(text, "Nf6 $4");
    assert_contains(text, "[%eval #1]");
    assert_contains(text, "(4. Qxf7#)");
    assert_contains(server_run(pair.server, "carol", "import", text).output, "imported 1 game");
}

static void a_review_can_be_stepped_through_tried_and_played_on(void **state)
{
    (void)state;
    Player *player = player_local("--hotseat --fen '6k1/5ppp/8/8/8/8/r4PPP/1R4K1 w - - 0 1'");
    ask(player, "h3\nh6\nRb8\nreview");
    type_line(player, "forward 3\nprevious");
    expect_line(player, "blunder: 1. h3??");
    type_line(player, "lines");
    expect_line(player, "line 1: #1 1. Rb8#");
    expect_line(player, "line 3: ");

    type_line(player, "Rb2");
    expect_line(player, "trying Rb2 (b1b2)");
    expect_line(player, "line 1: #-2 1... Ra1+");
    assert_contains(ask(player, "undo\nforward 2\nlog"), "log: 1. h3 h6 2. Rb8+\n");

    type_line(player, "back 2\nplayon --level 200\nRb8");
    expect_line(player, "game over: 1-0 (checkmate)");
}

static void a_review_of_other_moves_is_not_reused(void **state)
{
    (void)state;
    Player *player = player_local("--hotseat --fen '6k1/5ppp/8/8/8/8/8/1R4K1 w - - 0 1'");
    assert_contains(ask(player, "Rb8\nreview"), "(white) 100%");
    assert_contains(ask(player, "resume 1\nundo\nRb2\nreview"), "reviewing");
}

static void only_finished_public_games_and_your_own_get_a_review(void **state)
{
    (void)state;
    Pair pair = pair_sit(server_start(""), "--private");
    Player *carol = player_login(pair.server, "carol");
    play_moves(pair.alice, pair.bob, "e4");
    type_line(pair.alice, "review");
    expect_refusal(pair.alice, "game_not_over");
    ask(pair.bob, "resign");
    ask(pair.bob, "play --level 200");
    type_line(carol, "review 1\nreview 2\nreview 3");
    expect_refusal(carol, "not_your_game");
    expect_refusal(carol, "game_not_over");
    expect_refusal(carol, "no_such_game");

    pair_challenge(&pair, "--rated --time 5+0");
    type_line(pair.alice, "review 1");
    expect_refusal(pair.alice, "not_allowed");
}

static void a_missed_win_becomes_a_puzzle_that_comes_back_later_if_failed(void **state)
{
    (void)state;
    Pair pair = after_a_missed_mate("");
    type_line(pair.alice, "review\npuzzle");
    expect_line(pair.alice, "1 missed win kept");
    expect_line_with(pair.alice, "a win that you missed in game 1");
    expect_line(pair.alice, "black plays Nf6 (g8f6)");
    type_line(pair.alice, "Bxf7\nQxf7\npuzzle mine");
    expect_line(pair.alice, "wrong: Bxf7+");
    expect_line(pair.alice, "this puzzle comes back in 10m");
    expect_line(pair.alice, "puzzle solved, though not at the first try");
    assert_contains(expect_refusal(pair.alice, "no_puzzle"), "comes back in ");
    type_line(pair.bob, "puzzle mine");
    expect_refusal(pair.bob, "no_puzzle");
}

static void a_solved_puzzle_of_your_own_is_gone_for_good(void **state)
{
    (void)state;
    Pair pair = after_a_missed_mate("");
    ask(pair.bob, "review");
    type_line(pair.alice, "puzzle mine\nQxf7\npuzzle mine");
    expect_line(pair.alice, "puzzle solved;");
    assert_contains(expect_refusal(pair.alice, "no_puzzle"), "you have none");
}

static void everyone_has_the_same_daily_puzzle_and_it_is_rated_once(void **state)
{
    (void)state;
    Server *server = server_start("");
    const char *moves = solution_of_daily(server);
    server_restart(server);
    Player *alice = player_login(server, "alice");
    const char *first = ask(alice, test_text("puzzle daily\n%s", moves));
    assert_contains(first, "\npuzzle solved (");
    assert_contains(first, "? (+");
    const char *second = ask(alice, test_text("puzzle daily\n%s", moves));
    assert_contains(second, "\npuzzle solved (");
    assert_lacks(second, "puzzle rating");
}

static void a_hint_or_the_solution_costs_rating_and_next_gives_a_new_puzzle(void **state)
{
    (void)state;
    Player *alice = player_login(server_start(""), "alice");
    type_line(alice, "puzzle\nhint\nhint\nsolution\nnext");
    const char *first = word_after(expect_line(alice, "puzzle "), "puzzle ");
    expect_line(alice, "hint: move the ");
    assert_contains(expect_line(alice, "puzzle rating: "), "(-");
    const char *move = word_after(expect_line(alice, "hint: "), "hint: ");
    assert_contains(expect_line(alice, "solution: "), move);
    expect_line(alice, "puzzle failed");
    assert_string_not_equal(word_after(expect_line(alice, "puzzle "), "puzzle "), first);
}

static void imported_puzzles_are_served_and_any_mate_solves_one(void **state)
{
    (void)state;
    Server *server = server_start("");
    Run run = import_puzzles(server, "PuzzleId,FEN,Moves,Rating\n" MATE_ROW "bad,row\n" FORK_ROW);
    assert_string_equal(assert_status(run, 0), "imported 2 puzzles, 0 already there, 1 skipped\n");
    assert_contains(run.errors, "line 3 skipped: ");

    /* Failing everything brings the rating down to the easiest puzzle. */
    Player *alice = player_login(server, "alice");
    while (strstr(ask(alice, "puzzle"), "puzzle 1: ") == NULL)
        ask(alice, "solution");
    type_line(alice, "Rb8");
    expect_line(alice, "puzzle solved");
}

static void puzzles_import_with_no_server_and_a_wrong_file_is_refused(void **state)
{
    (void)state;
    Server *server = server_start("");
    server_stop(server);
    assert_contains(assert_status(import_puzzles(server, MATE_ROW), 0), "imported 1 puzzle,");
    assert_contains(import_puzzles(server, MATE_ROW FORK_ROW).output, "1 already there");
    Run wrong = import_puzzles(server, "[Event \"?\"]\n1. e4 *\n");
    assert_int_not_equal(wrong.status, 0);
    assert_contains(wrong.errors, "has no puzzles");
}

static void lichesss_sample_imports_whole(void **state)
{
    (void)state;
    const char *words =
        test_text("import-puzzles %s", shell_word(test_data("puzzles/lichess.csv")));
    assert_contains(assert_status(server_operate(server_start(""), words), 0),
                    " puzzles, 0 already there, 0 skipped");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(an_opening_is_named_in_the_game_the_review_and_the_export),
        TEST(openings_have_debians_names_unless_others_are_given),
        TEST(an_openings_file_that_is_not_there_stops_the_start),
        TEST(a_review_finds_the_blunders_and_is_stored),
        TEST(a_review_can_be_stepped_through_tried_and_played_on),
        TEST(a_review_of_other_moves_is_not_reused),
        TEST(only_finished_public_games_and_your_own_get_a_review),
        TEST(a_missed_win_becomes_a_puzzle_that_comes_back_later_if_failed),
        TEST(a_solved_puzzle_of_your_own_is_gone_for_good),
        TEST(everyone_has_the_same_daily_puzzle_and_it_is_rated_once),
        TEST(a_hint_or_the_solution_costs_rating_and_next_gives_a_new_puzzle),
        TEST(imported_puzzles_are_served_and_any_mate_solves_one),
        TEST(puzzles_import_with_no_server_and_a_wrong_file_is_refused),
        TEST(lichesss_sample_imports_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
