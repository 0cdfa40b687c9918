/* The analysis board and studies, typed over SSH. */
#include <string.h>

#include "base/array.h"
#include "chess/tree/tree.h"
#include "tests/support/pair.h"

#define GAME(white, black, result, moves)                                                     \
    "[Event \"Club\"]\n[Date \"2019.05.04\"]\n[White \"" white "\"]\n[Black \"" black "\"]\n" \
    "[Result \"" result "\"]\n\n" moves " " result "\n\n"

#define ANNOTATED                                                                                 \
    "{ Before. } 1. e4 $1 { [%cal Gg1f3] [%clk 0:00:58.6] } 1... e5 ({ Or } 1... c5\n2. Nf3 (2. " \
    "c3)) 2. Nf3"

static const char *run(const Server *server, const char *name, const char *command, const char *in)
{
    return assert_status(server_run(server, name, command, in), 0);
}

static void assert_no_complaint(const char *pgn)
{
    Run check = process_run(pgn, "PATH=$PATH:/usr/games exec pgn-extract -s");
    if (check.status != 127)
        assert_string_equal(check.errors, "");
}

static void a_loss_is_found_annotated_shared_gone_through_and_exported_after_a_crash(void **state)
{
    (void)state;
    Server *server = server_start("");
    Player *bob = player_login(server, "bob");
    run(server, "alice", "import --me 'A. Player'",
        GAME("Other", "A. Player", "1-0", "1. e4 c5 2. Nf3 f6 3. d4")
            GAME("Other", "A. Player", "0-1", "1. e4 c5 2. f4")
                GAME("A. Player", "Other", "0-1", "1. e4 c5 2. a3")
                    GAME("Other", "A. Player", "1-0", "1. e4 e5"));
    const char *losses = run(server, "alice",
                             "games --as black --result loss --fen "
                             "'rnbqkbnr/pp1ppppp/8/2p5/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2'",
                             NULL);
    assert_int_equal(test_count(losses, "(white)"), 1);
    assert_contains(losses, "game 1: ");
    Player *alice = player_login(server, "alice");
    ask(alice, "analyse 1\nforward 4\nmark ?\ncomment It weakens {the king}\nback\nd6\narrow g8f6");
    assert_contains(ask(alice, "save Sicilian losses"), "study 1: Sicilian losses");
    ask(alice, "study share 1 bob");
    expect_line(bob, "alice shares study 1 with you");
    assert_contains(ask(bob, "study 1"), "arrows: g8f6 green");
    type_line(alice, "d4\nsay the open game");
    expect_line(bob, "alice plays d4 (d2d4)");
    expect_line(bob, "alice says: the open game");

    server_restart(server);
    const char *pgn = run(server, "bob", "study pgn 1", NULL);
    assert_contains(pgn, "[Orientation \"black\"]");
    assert_contains(pgn, "2. Nf3 f6 $2 { It weakens (the king) } (2... d6 { [%cal Gg8f6] }");
    assert_no_complaint(pgn);
}

static void annotations_come_back_from_the_archive_and_from_a_study(void **state)
{
    (void)state;
    Server *server = server_start("");
    const char *file = GAME("A", "B", "*", ANNOTATED) GAME("C", "D", "0-1", "1. f3 e5 2. g4 Qh4#");
    assert_contains(run(server, "alice", "import", file), "analyse ID shows");
    assert_contains(run(server, "alice", "pgn 1", NULL), ANNOTATED " *");
    assert_contains(run(server, "alice", "analyse 1", "tree\n"),
                    "  {Or} 1... c5 2. Nf3\n    2. c3\n");

    assert_contains(run(server, "alice", "study import Book", file), "study 1: Book, 2 chapters");
    assert_contains(run(server, "alice", "study add 1", "1. d4 *"), "study 1: Book, 3 chapters");
    const char *pgn = run(server, "alice", "study pgn 1", NULL);
    assert_contains(pgn, ANNOTATED " *");
    run(server, "bob", "study import Copy", pgn);
    assert_string_equal(run(server, "bob", "study pgn 2", NULL), pgn);
    assert_status(server_run(server, "bob", "study add 1", pgn), 3);
    assert_contains(run(server, "alice", "study 1", "chapters\n"), "chapter 2: C v D, 4 plies");
}

static void a_copy_adds_its_notes_unless_its_tags_tell_it_apart(void **state)
{
    (void)state;
    Pair pair = pair_sit(server_start(""), "--time 5+3");
    play_moves(pair.alice, pair.bob, "f3 e5 g4 Qh4#");
    Server *server = pair.server;
    assert_contains(run(server, "alice", "import", run(server, "alice", "pgn", NULL)),
                    "imported 0 games, 1 already here");
    run(server, "alice", "import", "[UTCTime \"18:00:00\"]\n1. e4 { one } e5 *");
    assert_contains(run(server, "alice", "import", "[UTCTime \"18:00:00\"]\n1. e4 e5 (1... c5) *"),
                    "already here as game 2");
    assert_contains(run(server, "alice", "pgn 2", NULL), "1. e4 { one } 1... e5 (1... c5) *");
    assert_contains(run(server, "alice", "import", "[UTCTime \"18:05:00\"]\n1. e4 e5 *"),
                    "imported 1 game");
}

static void a_board_opens_from_a_fen_from_moves_from_a_paste_and_piece_by_piece(void **state)
{
    (void)state;
    static const char *const ways[] = {
        "analyse --fen '4k3/8/8/8/8/8/4P3/4K2R b K - 0 1'",
        "analyse 4k3/8/8/8/8/8/4P3/4K2R b K - 0 1",
        "paste\n4k3/8/8/8/8/8/4P3/4K2R b KQkq e3 0 1",
        "paste\n[FEN \"4k3/8/8/8/8/8/4P3/4K2R b K - 0 1\"]\n\n1... Kd7 {a *\n} 2. O-O *",
        "setup white Ke1 Rh1 e2 black Ke8 turn black",
    };
    Player *player = player_local("--hotseat");
    assert_contains(ask(player, "analyse 1. e4 c5 (1... e5 2. Nf3)"), "showing 1... c5");
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        ask(player, test_text("analyse 1. e4 c5\n%s", ways[i]));
        assert_string_equal(ask_fen(player), "4k3/8/8/8/8/8/4P3/4K2R b K - 0 1");
    }
    type_line(player, "setup white Ke1 black Ke2\npaste\nhello\n.");
    expect_refusal(player, "bad_fen");
    expect_refusal(player, "bad_pgn");
}

static void a_side_line_stays_in_a_review_and_the_hint_is_the_first_of_three_lines(void **state)
{
    (void)state;
    Player *player = player_local("--hotseat");
    ask(player, "f3\ne5\ng4\nQh4\nreview\nforward 2\ne4\nback 3");
    assert_contains(ask(player, "tree"), "\n  2. e4\n");
    const char *lines = ask(player, "forward 3\nhint");
    assert_contains(lines, "line 1: #-1 2... Qh4#\n");
    assert_int_equal(test_count(lines, "\nline "), 3);
}

static void a_board_that_was_left_unsaved_can_be_had_back(void **state)
{
    (void)state;
    Player *player = player_local("--hotseat");
    assert_contains(ask(player, "analyse\ne4\ncomment mine\nleave\nanalyse"),
                    "analyse last brings");
    assert_contains(ask(player, "play --hotseat\nanalyse last\ntree"), "1. e4 (here) {mine}");
    type_line(player, "save Kept\nanalyse last");
    expect_refusal(player, "not_allowed");
}

static void a_board_speaks_in_words_and_in_json(void **state)
{
    (void)state;
    static const char work[] = "analyse\ne4\nback\nNf3\nmark !?\narrow f3e5 red\nback\ntree\n";
    const char *speech = player_run_local("--hotseat --speech", work).output;
    assert_contains(speech, "mark: interesting move\n");
    assert_contains(speech, "arrows: f3 to e5 red\n");
    assert_contains(speech, "variation, level 1: 1. white knight to f3, interesting move");
    const char *json = player_run_local("--hotseat --json", work).output;
    assert_contains(json, "\"arrows\":[{\"from\":\"f3\",\"to\":\"e5\",\"colour\":\"red\"}]");
    assert_contains(json, "1. e4 (1. Nf3 $5 { [%cal Rf3e5] }) *");
}

static void a_chapter_past_a_limit_is_refused_and_the_others_are_kept(void **state)
{
    (void)state;
    Buffer file = buffer_make(4 * TREE_TEXT_MAX);
    buffer_format(&file, "[Round \"1\"]\n1. e4 {%0*d} *\n\n[Round \"2\"]\n1. Nf3", TREE_TEXT_MAX,
                  0);
    for (int depth = 0; depth <= TREE_DEPTH_MAX; depth++)
        buffer_add_text(&file, depth % 2 ? " (Nf6 Nf3 Ng8 Ng1 Nc6" : " (Nc3 Nf6 Nb1 Ng8 Nf3 Nc6");
    buffer_add_text(&file, " *\n\n[Round \"3\"]\n1. d4 *\n");
    Run import = server_run(server_start(""), "alice", "study import Big", buffer_text(&file));
    buffer_free(&file);
    const char *said = test_text("%s%s", import.output, import.errors);
    assert_contains(said, "refused: game 1, line 1: a chapter holds at most");
    assert_contains(said, "refused: game 2");
    assert_contains(said, "study 1: Big, 1 chapter");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_loss_is_found_annotated_shared_gone_through_and_exported_after_a_crash),
        TEST(annotations_come_back_from_the_archive_and_from_a_study),
        TEST(a_copy_adds_its_notes_unless_its_tags_tell_it_apart),
        TEST(a_board_opens_from_a_fen_from_moves_from_a_paste_and_piece_by_piece),
        TEST(a_side_line_stays_in_a_review_and_the_hint_is_the_first_of_three_lines),
        TEST(a_board_that_was_left_unsaved_can_be_had_back),
        TEST(a_board_speaks_in_words_and_in_json),
        TEST(a_chapter_past_a_limit_is_refused_and_the_others_are_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
