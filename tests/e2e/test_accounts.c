/* A key is an account. */
#include "tests/support/pair.h"

static Player *login_with_key(const Server *server, const char *name, const char *key)
{
    return player_connect(server, (Login){.name = name, .key = key});
}

static const char *link_code(Player *player)
{
    type_line(player, "link");
    return word_after(expect_line_with(player, " link "), " link ");
}

static void a_known_key_is_its_account_whatever_the_login_name(void **state)
{
    (void)state;
    Server *server = server_start("");
    player_login(server, "alice");
    assert_string_equal(
        word_after(expect_line(login_with_key(server, "bob", "alice"), "you are "), "are "),
        "alice");
}

static void a_taken_name_gets_a_near_one_and_advice(void **state)
{
    (void)state;
    Server *server = server_start("");
    ask(player_login(server, "alice"), "play --hotseat");
    Player *other = login_with_key(server, "ALICE", "other");
    assert_true(test_count(expect_line(other, "you are ALICE"), "ALICE ") == 0);
    assert_contains(ask(other, ""), "rename");
    assert_lacks(ask(other, "games"), "game 1");
}

static void renaming_keeps_the_games_and_needs_a_free_valid_name(void **state)
{
    (void)state;
    Pair pair = pair_sit(server_start(""), "");
    type_line(pair.alice, "rename BOB\nrename a\nrename guest-1\nrename carol\nwhoami");
    expect_refusal(pair.alice, "name_taken");
    expect_refusal(pair.alice, "bad_name");
    expect_refusal(pair.alice, "bad_name");
    expect_line(pair.alice, "you are carol");
    type_line(pair.alice, "e4");
    expect_line(pair.bob, "carol plays e4");
    assert_contains(ask(pair.bob, "games"), "carol (white) v bob (black)");
}

static void a_link_code_adds_one_key_once(void **state)
{
    (void)state;
    Server *server = server_start("");
    Player *alice = player_login(server, "alice");
    const char *link = test_text("link %s", link_code(alice));
    assert_status(server_run(server, "laptop", link, NULL), 0);
    assert_contains(server_run(server, "laptop", "whoami", NULL).output, "you are alice");
    assert_status(server_run(server, "mallory", link, NULL), 3);
    assert_int_equal(test_count(ask(alice, "keys"), "SHA256:"), 2);
}

static void linking_an_account_with_games_asks_and_then_merges_them(void **state)
{
    (void)state;
    Server *server = server_start("");
    Player *alice = player_login(server, "alice");
    Player *laptop = player_login(server, "laptop");
    ask(laptop, "play --level 200\ne4\nleave");
    const char *code = link_code(alice);
    type_line(laptop, "link %s", code);
    expect_refusal(laptop, "needs_confirmation");
    assert_lacks(ask(alice, "games"), "game 1");
    type_line(laptop, "link %s --yes", code);
    expect_line_with(laptop, "alice");
    assert_contains(ask(alice, "resume 1\nlog"), "log: 1. e4 ");
}

static void any_key_but_the_last_can_be_removed(void **state)
{
    (void)state;
    Server *server = server_start("");
    Player *alice = player_login(server, "alice");
    const char *first = word_after(ask(alice, "keys"), "SHA256:");
    type_line(alice, "keys remove SHA256:%s", first);
    expect_refusal(alice, "last_key");

    assert_status(server_run(server, "laptop", test_text("link %s", link_code(alice)), NULL), 0);
    assert_status(server_run(server, "laptop", test_text("keys remove SHA256:%s", first), NULL), 0);
    /* A removed key's connections end with it. */
    process_wait(alice->process);
    assert_lacks(server_run(server, "alice", "whoami", NULL).output, "you are alice\n");
}

static void deleting_an_account_frees_its_name_and_leaves_the_opponents_games(void **state)
{
    (void)state;
    Pair pair = pair_sit(server_start(""), "");
    play_moves(pair.alice, pair.bob, "e4 e5");
    type_line(pair.alice, "delete-account");
    expect_refusal(pair.alice, "needs_confirmation");
    type_line(pair.alice, "delete-account --yes");
    expect_line(pair.bob, "game over: 0-1 ");
    const char *kept = server_run(pair.server, "bob", "pgn", NULL).output;
    assert_contains(kept, "1. e4 e5");
    assert_lacks(kept, "alice");
    assert_lacks(ask(player_login(pair.server, "alice"), "games"), "game 1");
}

static void settings_follow_the_account(void **state)
{
    (void)state;
    Server *server = server_start("");
    assert_status(server_run(server, "alice", "set size 1", NULL), 0);
    assert_int_not_equal(server_run(server, "alice", "set size 99", NULL).status, 0);
    server_restart(server);
    assert_contains(server_run(server, "alice", "play --hotseat --ascii", NULL).output,
                    "\n8  r  n  b  q  k  b  n  r");
}

static void new_accounts_from_one_address_are_limited(void **state)
{
    (void)state;
    Server *server = server_start("--max-new-accounts 1");
    assert_status(server_run(server, "alice", "whoami", NULL), 0);
    assert_contains(assert_status(server_run(server, "bob", "whoami", NULL), 3), "[too_many]");
    assert_status(server_run(server, "alice", "whoami", NULL), 0);
}

static void a_command_line_keeps_free_text_and_tells_usage_from_refusal(void **state)
{
    (void)state;
    Server *server = server_start("");
    assert_string_equal(assert_status(server_run(server, "alice", "say use --yes", NULL), 0),
                        "you say: use --yes\n");
    assert_status(server_run(server, "alice", "set theme nope", NULL), 2);
    assert_status(server_run(server, "alice", "rename root", NULL), 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_known_key_is_its_account_whatever_the_login_name),
        TEST(a_taken_name_gets_a_near_one_and_advice),
        TEST(renaming_keeps_the_games_and_needs_a_free_valid_name),
        TEST(a_link_code_adds_one_key_once),
        TEST(linking_an_account_with_games_asks_and_then_merges_them),
        TEST(any_key_but_the_last_can_be_removed),
        TEST(deleting_an_account_frees_its_name_and_leaves_the_opponents_games),
        TEST(settings_follow_the_account),
        TEST(new_accounts_from_one_address_are_limited),
        TEST(a_command_line_keeps_free_text_and_tells_usage_from_refusal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
