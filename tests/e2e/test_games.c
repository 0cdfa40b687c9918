/* Games between people, and against the bot, over SSH. */
#include "chess/notation/fen.h"
#include "tests/support/pair.h"

static void two_people_play_to_mate(void **state)
{
    (void)state;
    Pair pair = pair_sit(server_start(""), "");
    type_line(pair.bob, "e5");
    expect_refusal(pair.bob, "not_your_turn");
    type_line(pair.alice, "e4");
    expect_line(pair.alice, "you play e4 (e2e4)");
    expect_line(pair.bob, "alice plays e4 (e2e4)");
    play_moves(pair.bob, pair.alice, "e5 Qh5 Nc6 Bc4 Nf6 Qxf7#");
    pair_expect(&pair, "game over: 1-0 (checkmate)");
    type_line(pair.bob, "undo");
    expect_refusal(pair.bob, "game_over");
    assert_contains(assert_status(server_run(pair.server, "bob", "games", NULL), 0),
                    "game 1: alice (white) v bob (black)");
}

static void a_command_exits_by_how_it_went(void **state)
{
    (void)state;
    Server *server = server_start("");
    assert_contains(assert_status(server_run(server, "alice", "whoami", NULL), 0), "you are alice");
    assert_status(server_run(server, "alice", "play --level 7", NULL), 2);
    assert_status(server_run(server, "alice", "frobnicate", NULL), 2);
    Run refused = server_run(server, "alice", "resume 99", NULL);
    assert_contains(test_text("%s%s", assert_status(refused, 3), refused.errors), "[no_such_game]");
    assert_status(server_run(server, "alice", "play --level 0", "e4\nresign\n"), 1);
    const char *quoted = "play --level 200 --fen \"k7/8/1K6/8/8/8/8/7R w - - 0 1\" --seed '$x *'";
    assert_contains(assert_status(server_run(server, "alice", quoted, "Rh8\n"), 0),
                    "\ngame over: 1-0 (checkmate)");
}

static void the_bot_replies_alike_here_and_over_ssh(void **state)
{
    (void)state;
    const char *options = "--seed x --level 1";
    const char *moves = "e4\nQe2\nQd1\nlog\n";
    Player *here = player_local(options);
    Player *there = player_connect(
        server_start(""), (Login){.name = "alice", .command = test_text("play %s", options)});
    type_line(here, "%s", moves);
    type_line(there, "%s", moves);
    assert_string_equal(expect_line(there, "log: "), expect_line(here, "log: "));
}

static void a_challenge_waits_for_someone_who_is_away(void **state)
{
    (void)state;
    Server *server = server_start("");
    player_finish(player_login(server, "bob"));
    assert_status(server_run(server, "alice", "challenge bob --white p2", NULL), 0);
    server_restart(server);
    Player *bob = player_login(server, "bob");
    expect_line(bob, "alice challenges you");
    type_line(bob, "accept");
    assert_contains(expect_line(bob, "game 1: "), "bob (white) v alice (black)");
}

static void a_challenge_can_be_declined_cancelled_or_refused(void **state)
{
    (void)state;
    Server *server = server_start("");
    Player *alice = player_login(server, "alice");
    Player *bob = player_login(server, "bob");
    type_line(alice, "challenge nobody\nchallenge ALICE");
    expect_refusal(alice, "no_such_player");
    assert_contains(expect_refusal(alice, "self_challenge"), "ssh guest@");

    type_line(alice, "challenge BOB");
    expect_line(bob, "alice challenges you");
    type_line(bob, "decline");
    expect_line_with(alice, "decline");
    ask(alice, "challenge bob\ncancel");
    expect_line(bob, "alice challenges you");
    type_line(bob, "accept");
    expect_line(bob, "refused: ");
    assert_lacks(ask(bob, "games"), "game 1");
}

static void a_bare_accept_lists_what_is_pending_if_there_are_several(void **state)
{
    (void)state;
    Pair pair = pair_sit(server_start(""), "");
    play_moves(pair.alice, pair.bob, "e4 e5");
    type_line(pair.alice, "draw");
    expect_line(pair.bob, "alice offers a draw");
    type_line(player_login(pair.server, "carol"), "challenge bob");
    expect_line(pair.bob, "carol challenges you");
    const char *answer = ask(pair.bob, "accept");
    assert_contains(answer, "accept draw");
    assert_contains(answer, "accept carol");
    type_line(pair.bob, "accept draw");
    pair_expect(&pair, "game over: 1/2-1/2 (agreement)");
}

static void two_who_challenge_each_other_get_one_game(void **state)
{
    (void)state;
    Server *server = server_start("");
    Player *alice = player_login(server, "alice");
    Player *bob = player_login(server, "bob");
    type_line(alice, "challenge bob");
    type_line(bob, "challenge alice");
    assert_int_equal(expect_game(alice), expect_game(bob));
    assert_int_equal(test_count(server_run(server, "bob", "games", NULL).output, " (white) v "), 1);
}

static void an_agreed_undo_returns_the_move_to_the_asker(void **state)
{
    (void)state;
    Pair pair = pair_sit(server_start(""), "");
    play_moves(pair.alice, pair.bob, "e4 e5");
    type_line(pair.alice, "undo");
    expect_line(pair.bob, "alice asks to undo");
    type_line(pair.bob, "accept");
    pair_expect(&pair, "taken back");
    assert_string_equal(ask_fen(pair.bob), FEN_START);

    play_moves(pair.alice, pair.bob, "d4 d5 c4");
    type_line(pair.alice, "undo");
    expect_line(pair.bob, "alice asks to undo");
    type_line(pair.bob, "accept undo");
    pair_expect(&pair, "taken back");
    assert_contains(ask(pair.alice, "log"), "log: 1. d4 d5\n");
    assert_lacks(ask(pair.alice, "redo"), "played again");
}

static void an_undo_request_lapses_when_either_player_moves(void **state)
{
    (void)state;
    Pair pair = pair_sit(server_start(""), "");
    play_moves(pair.alice, pair.bob, "e4 e5");
    type_line(pair.alice, "undo");
    expect_line(pair.bob, "alice asks to undo");
    play_moves(pair.alice, pair.bob, "Nf3");
    type_line(pair.bob, "accept undo");
    expect_refusal(pair.bob, "nothing_pending");

    type_line(pair.alice, "undo");
    expect_line(pair.bob, "alice asks to undo");
    play_moves(pair.bob, pair.alice, "Nc6");
    type_line(pair.bob, "accept undo");
    expect_refusal(pair.bob, "nothing_pending");
}

static void a_draw_offer_stands_until_the_other_player_moves(void **state)
{
    (void)state;
    Pair pair = pair_sit(server_start(""), "");
    play_moves(pair.alice, pair.bob, "e4 e5");
    type_line(pair.alice, "draw\naccept draw");
    expect_refusal(pair.alice, "nothing_pending");
    play_moves(pair.alice, pair.bob, "Nf3 Nc6");
    type_line(pair.bob, "accept draw");
    expect_refusal(pair.bob, "nothing_pending");

    type_line(pair.alice, "draw");
    play_moves(pair.alice, pair.bob, "Bb5");
    type_line(pair.bob, "accept");
    pair_expect(&pair, "game over: 1/2-1/2 (agreement)");
}

static void two_resignations_at_once_give_one_result(void **state)
{
    (void)state;
    Pair pair = pair_sit(server_start(""), "");
    play_moves(pair.alice, pair.bob, "e4 e5");
    type_line(pair.alice, "resign");
    type_line(pair.bob, "resign");
    const char *result = word_after(expect_line(pair.alice, "game over: "), "game over: ");
    expect_line(pair.bob, test_text("game over: %s (resignation)", result));
    assert_contains(server_run(pair.server, "bob", "pgn", NULL).output,
                    test_text("[Result \"%s\"]", result));
}

static void a_game_can_be_aborted_only_before_both_have_moved(void **state)
{
    (void)state;
    Pair pair = pair_sit(server_start(""), "");
    play_moves(pair.alice, pair.bob, "e4");
    type_line(pair.bob, "abort");
    pair_expect(&pair, "game over: * (aborted)");
    pair_challenge(&pair, "");
    play_moves(pair.alice, pair.bob, "e4 e5");
    type_line(pair.bob, "abort");
    expect_line(pair.bob, "refused: ");
}

static void a_premove_plays_at_once_and_keeps_its_promotion(void **state)
{
    (void)state;
    Pair pair = pair_sit(server_start(""), "--fen '4k3/P6p/8/8/8/8/7P/4K3 b - - 0 1'");
    ask(pair.alice, "premove a8=N");
    type_line(pair.bob, "h6");
    expect_line(pair.alice, "you play a8=N (a7a8n)");
    expect_line(pair.bob, "alice plays a8=N (a7a8n)");
}

static void a_premove_that_becomes_illegal_never_fires(void **state)
{
    (void)state;
    Pair pair = pair_sit(server_start(""), "");
    play_moves(pair.alice, pair.bob, "e4");
    ask(pair.alice, "premove exd5");
    play_moves(pair.bob, pair.alice, "a6 a3 d5");
    assert_contains(ask(pair.alice, "log"), "log: 1. e4 a6 2. a3 d5\n");
}

static void a_rematch_swaps_the_colours_and_keeps_the_score(void **state)
{
    (void)state;
    Pair pair = pair_sit(server_start(""), "--time 5+3");
    play_moves(pair.alice, pair.bob, "e4 e5");
    type_line(pair.bob, "resign\nrematch");
    expect_line_with(pair.alice, "bob offers a rematch");
    type_line(pair.alice, "rematch");
    const char *line = expect_line(pair.alice, "game 2: bob (white) v alice (black)");
    assert_contains(line, "5+3");
    assert_contains(test_text("%s\n%s", line, ask(pair.alice, "")), "score");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(two_people_play_to_mate),
        TEST(a_command_exits_by_how_it_went),
        TEST(the_bot_replies_alike_here_and_over_ssh),
        TEST(a_challenge_waits_for_someone_who_is_away),
        TEST(a_challenge_can_be_declined_cancelled_or_refused),
        TEST(a_bare_accept_lists_what_is_pending_if_there_are_several),
        TEST(two_who_challenge_each_other_get_one_game),
        TEST(an_agreed_undo_returns_the_move_to_the_asker),
        TEST(an_undo_request_lapses_when_either_player_moves),
        TEST(a_draw_offer_stands_until_the_other_player_moves),
        TEST(two_resignations_at_once_give_one_result),
        TEST(a_game_can_be_aborted_only_before_both_have_moved),
        TEST(a_premove_plays_at_once_and_keeps_its_promotion),
        TEST(a_premove_that_becomes_illegal_never_fires),
        TEST(a_rematch_swaps_the_colours_and_keeps_the_score),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
