#include <string.h>

#include "sshd/connection/keys.h"
#include "tests/sshd/visit.h"

static const char *whoami(const Server *server, Login login)
{
    return assert_status(visit_with_ssh(server, login), 0);
}

static void make_key(const char *name, const char *kind)
{
    const char *path = shell_word(test_path(test_text("%s.key", name)));
    assert_status(process_run(NULL, "ssh-keygen -q -t %s -N '' -f %s", kind, path), 0);
}

static const char *public_key(const char *name)
{
    return test_read_file(test_text("%s.pub", server_key(name)), NULL);
}

static void an_offered_key_that_is_not_proved_makes_a_guest(void **state)
{
    (void)state;
    Server *server = server_start("");
    assert_contains(whoami(server, (Login){.name = "alice"}), "you are alice");
    test_write_file("half.key", public_key("alice"));
    Run run = visit_with_ssh(server, (Login){.name = "alice", .key = "half", .ssh_flags = "-v"});
    assert_contains(run.errors, "Server accepts key");
    assert_contains(assert_status(run, 0), "you are guest-");
}

static void no_key_or_the_name_guest_makes_a_guest(void **state)
{
    (void)state;
    Server *server = server_start("");
    whoami(server, (Login){.name = "alice"});
    assert_contains(whoami(server, (Login){.name = "alice", .keyless = true}), "you are guest-");
    assert_contains(whoami(server, (Login){.name = "guest", .key = "alice"}), "you are guest-");
    Player *keyless = player_connect(server, (Login){.name = "carol", .keyless = true});
    assert_int_equal(player_finish(keyless), 0);
    assert_contains(buffer_text(&keyless->process->output), "key");
}

static void any_password_makes_a_guest(void **state)
{
    (void)state;
    Dial *dial = visit(server_start(""), (DialOptions){.name = "alice"});
    assert_true(dial_reach(dial, DIAL_PROVING));
    ssh_set_blocking(dial->ssh, 1);
    assert_int_equal(ssh_userauth_none(dial->ssh, NULL), SSH_AUTH_DENIED);
    assert_int_equal(ssh_userauth_password(dial->ssh, NULL, "anything"), SSH_AUTH_SUCCESS);
    ssh_set_blocking(dial->ssh, 0);
    dial->state = DIAL_OPENING;
    assert_true(dial_expect(dial, "you are guest-"));
}

static void rsa_and_ecdsa_keys_are_accounts(void **state)
{
    (void)state;
    Server *server = server_start("");
    make_key("rita", "rsa -b 2048");
    make_key("ed", "ecdsa");
    Login rita = {.name = "rita", .ssh_flags = "-o PubkeyAcceptedAlgorithms=rsa-sha2-256"};
    assert_contains(whoami(server, rita), "you are rita");
    rita.ssh_flags = "-o PubkeyAcceptedAlgorithms=rsa-sha2-512";
    assert_contains(whoami(server, rita), "you are rita");
    assert_contains(whoami(server, (Login){.name = "ed"}), "you are ed");
}

static void a_key_is_its_account_whatever_the_name(void **state)
{
    (void)state;
    Server *server = server_start("");
    Player *lingering = player_login(server, "alice");
    type_line(lingering, "play --level 0");
    expect_line(lingering, "game 1: alice");
    Login again = {.name = "somebody", .key = "alice", .command = "resume"};
    expect_line(player_connect(server, again), "game 1: alice");

    Login stranger = {.name = "ALICE", .key = "stranger"};
    assert_null(strcasestr(whoami(server, stranger), "you are alice\n"));
    stranger.command = "games";
    assert_lacks(whoami(server, stranger), "game 1");
}

static bool free_key(void *key)
{
    ssh_key_free(key);
    return true;
}

static ssh_key new_key(void)
{
    ssh_key key = key_generate();
    test_defer(free_key, key);
    return key;
}

static void a_hostile_login_name_reaches_no_screen_and_no_log(void **state)
{
    (void)state;
    Server *server = server_start("");
    const char *names[] = {test_text("x%04999d", 7), "\033[2Jevil\nevent=forged", "root", "bot",
                           "guest-1"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        DialOptions options = {.name = names[i], .key = new_key(), .command = "whoami"};
        const char *output = visit_rest(visit(server, options));
        assert_contains(output, "you are ");
        assert_lacks(output, test_text("you are %s\n", names[i]));
        assert_lacks(output, "\033");
        assert_lacks(output, "000000000000000000000");
    }
    assert_int_equal(server_stop(server), 0);
    assert_lacks(buffer_text(&server->process->errors), "\033");
    assert_lacks(buffer_text(&server->process->errors), "event=forged");
}

static void a_private_club_admits_only_its_list_as_it_is_now(void **state)
{
    (void)state;
    const char *list = test_write_file(
        "members", test_text("# the club\n\nrestrict,command=\"a b\" %snonsense\nfrom=\"::1\" %s",
                             public_key("alice"), public_key("bob")));
    Server *server = server_start(test_text("--allow-keys %s", shell_word(list)));
    assert_contains(buffer_text(&server->process->errors), "event=allow_keys_skipped line=4");
    assert_contains(whoami(server, (Login){.name = "alice"}), "you are alice");
    const Login strangers[] = {
        {.name = "bob"}, {.name = "guest", .keyless = true}, {.name = "alice", .keyless = true}};
    for (size_t i = 0; i < COUNT_OF(strangers); i++)
        assert_contains(visit_with_ssh(server, strangers[i]).errors, "denied (publickey)");

    test_write_file("members", public_key("bob"));
    assert_contains(whoami(server, (Login){.name = "bob"}), "you are bob");
    assert_status(visit_with_ssh(server, (Login){.name = "alice"}), 255);
}

static void tries_to_log_in_are_limited(void **state)
{
    (void)state;
    Server *server = server_start("--max-login-tries 3");
    Dial *dial = visit(server, (DialOptions){.name = "alice"});
    assert_true(dial_reach(dial, DIAL_PROVING));
    ssh_set_blocking(dial->ssh, 1);
    for (int i = 0; i < 3; i++)
        assert_int_equal(ssh_userauth_try_publickey(dial->ssh, NULL, new_key()), SSH_AUTH_SUCCESS);
    assert_int_not_equal(ssh_userauth_try_publickey(dial->ssh, NULL, new_key()), SSH_AUTH_SUCCESS);
    server_expect_log(server, "reason=login_tries");
}

static void nothing_costly_or_weak_is_offered(void **state)
{
    (void)state;
    Server *server = server_start("");
    static const char *const flags[] = {
        "-o KexAlgorithms=diffie-hellman-group16-sha512,diffie-hellman-group-exchange-sha256",
        "-o Ciphers=aes128-cbc",
        "-o Ciphers=aes128-ctr -o MACs=hmac-sha1",
    };
    Login login = {.name = "alice"};
    for (size_t i = 0; i < COUNT_OF(flags); i++) {
        login.ssh_flags = test_text("-o LogLevel=INFO %s", flags[i]);
        assert_contains(visit_with_ssh(server, login).errors, "no matching");
    }
    login.ssh_flags = "-v -C";
    assert_int_equal(test_count(visit_with_ssh(server, login).errors, "compression: none"), 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(an_offered_key_that_is_not_proved_makes_a_guest),
        TEST(no_key_or_the_name_guest_makes_a_guest),
        TEST(any_password_makes_a_guest),
        TEST(rsa_and_ecdsa_keys_are_accounts),
        TEST(a_key_is_its_account_whatever_the_name),
        TEST(a_hostile_login_name_reaches_no_screen_and_no_log),
        TEST(a_private_club_admits_only_its_list_as_it_is_now),
        TEST(tries_to_log_in_are_limited),
        TEST(nothing_costly_or_weak_is_offered),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
