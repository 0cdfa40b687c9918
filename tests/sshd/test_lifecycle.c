#include <pwd.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/folder.h"
#include "tests/sshd/visit.h"

static const char *failed_start(const char *listen, const char *data, const char *flags)
{
    Run run = process_run(NULL, "exec env -u ROOKERY_OPENINGS %s --listen %s --data %s %s",
                          shell_word(test_program("rookeryd")), listen, shell_word(data), flags);
    assert_status(run, 1);
    assert_int_equal(test_count(run.errors, "\n"), 1);
    return run.errors;
}

static void a_start_that_cannot_work_says_why_in_one_line(void **state)
{
    (void)state;
    Server *server = server_start("");
    const char *any = "127.0.0.1:0", *taken = test_text("127.0.0.1:%d", server->port);
    const char *other = test_path("other");
    assert_contains(failed_start(taken, other, ""), "Address already in use");
    assert_contains(failed_start(any, server->data, ""), "another server");
    assert_contains(failed_start(any, test_write_file("file", ""), ""), "data folder");
    assert_contains(failed_start(any, other, "--user no-such-user"), "no user named");
    assert_contains(failed_start(any, other, test_text("--allow-keys %s/none", other)), "keys");
    test_write_file("other/rookery.db", "this is no database, but it is somebody's file\n");
    assert_contains(failed_start(any, other, ""), "rookery.db");
    player_login(server, "alice");
}

static const char *fingerprint_of(const Server *server)
{
    const char *text = strstr(buffer_text(&server->process->errors), "host_key=");
    assert_non_null(text);
    text += strlen("host_key=");
    return test_text("%.*s", (int)strcspn(text, " \n"), text);
}

static void the_host_key_lasts_and_is_never_replaced(void **state)
{
    (void)state;
    Server *server = server_start("");
    const char *first = fingerprint_of(server);
    server_restart(server);
    assert_contains(visit_with_ssh(server, (Login){.name = "alice", .ssh_flags = "-v"}).errors,
                    first);
    server_stop(server);

    const char *path = test_text("%s/" FOLDER_HOST_KEY, server->data);
    struct stat file;
    assert_int_equal(stat(path, &file), 0);
    assert_int_equal(file.st_mode & 0777, 0600);
    assert_int_equal(truncate(path, 100), 0);
    assert_contains(failed_start("127.0.0.1:0", server->data, ""), "cannot read the host key");
    assert_int_equal(strlen(test_read_file(path, NULL)), 100);
}

static Player *play_the_bot(const Server *server)
{
    Player *alice = player_login(server, "alice");
    type_line(alice, "play --level 0");
    type_line(alice, "e4");
    expect_line(alice, "the bot plays");
    return alice;
}

static void what_meets_strangers_runs_in_the_sandbox_without_privilege(void **state)
{
    (void)state;
    Server *server = server_start("");
    play_the_bot(server);
    static const char *const programs[] = {"rookeryd", "rookery", "rookery-engine"};
    int64_t inherited = family_figure(server->process->pid, "status", "Seccomp_filters:");
    for (size_t i = 0; i < COUNT_OF(programs); i++) {
        pid_t pid = newest(server, programs[i]);
        assert_int_equal(family_figure(pid, "status", "Seccomp_filters:"), inherited + 1);
        assert_int_equal(family_figure(pid, "status", "NoNewPrivs:"), 1);
        assert_int_equal(family_figure(pid, "status", "CapEff:"), 0);
        assert_int_equal(family_figure(pid, "limits", "Max processes"), 0);
    }
}

static void no_descriptor_of_the_data_folder_reaches_a_player(void **state)
{
    (void)state;
    Server *server = server_start("");
    player_login(server, "alice");
    Run run = process_run(NULL, "ls -l /proc/%d/fd/ /proc/%d/fd/", newest(server, "rookeryd"),
                          newest(server, "rookery"));
    if (run.status != 0) /* A container's root may not look into another user's process. */
        skip();
    assert_contains(run.output, "socket:");
    assert_lacks(run.output, server->data);
}

/* Starts a server from copies of the programs in the test's own folder. */
static Server *start_copy(const char *flags)
{
    const char *folder = shell_word(test_path(""));
    assert_status(
        process_run(NULL,
                    "chmod 755 %s && cd %s && cp rookery rookeryd rookery-hub rookery-engine %s",
                    folder, shell_word(test_program("")), folder),
        0);
    Server *server = test_memory(sizeof *server);
    server->data = test_path("club");
    server->process = process_start("cd %s && exec ./rookeryd --listen 127.0.0.1:0 --data club %s",
                                    folder, flags);
    server->port =
        (int)strtol(strrchr(server_expect_log(server, "listening on"), ':') + 1, NULL, 10);
    return server;
}

static void a_session_that_cannot_start_is_explained_and_logged(void **state)
{
    (void)state;
    Server *server = start_copy("");
    assert_int_equal(unlink(test_path("rookery")), 0);
    assert_contains(visit_rest(visit(server, (DialOptions){0})), "could not start your session");
    server_expect_log(server, "event=session_not_started");
}

static void root_becomes_the_named_user_after_binding(void **state)
{
    (void)state;
    const struct passwd *user = getpwnam("nobody");
    if (geteuid() != 0 || !user)
        skip();
    /* That user must be able to run the programs, wherever the checkout is. */
    const Process *server = start_copy("--user nobody")->process;
    assert_int_equal(family_figure(server->pid, "status", "Uid:"), user->pw_uid);
    assert_int_equal(family_figure(server->pid, "status", "Gid:"), user->pw_gid);
    struct stat database;
    assert_int_equal(stat(test_path("club/rookery.db"), &database), 0);
    assert_int_equal(database.st_uid, user->pw_uid);
}

static void players_stay_connected_while_the_hub_is_replaced(void **state)
{
    (void)state;
    Server *server = server_start("");
    Player *alice = play_the_bot(server);
    Dial *guest = visit_lobby(server, (DialOptions){0});
    const char *name = test_text("you are guest-%.4s", buffer_text(&guest->output));
    const char *fen = ask_fen(alice);

    kill(newest(server, "rookery-hub"), SIGKILL);
    server_expect_log(server, "event=hub_restarted");
    kill(server->process->pid, SIGHUP);
    server_expect_log(server, "event=hub_restarted");

    assert_string_equal(ask_fen(alice), fen);
    type_line(alice, "Nf3");
    expect_line(alice, "you play Nf3");
    expect_line(alice, "the bot plays");
    assert_true(dial_type(guest, "whoami\n"));
    assert_true(dial_expect(guest, name));
}

static void a_file_that_has_gone_does_not_stop_the_next_hub(void **state)
{
    (void)state;
    const char *motd = test_write_file("motd", "hello\n");
    Server *server = server_start(test_text("--motd %s", shell_word(motd)));
    assert_int_equal(unlink(motd), 0);
    kill(server->process->pid, SIGHUP);
    server_expect_log(server, "No such file");
    server_expect_log(server, "event=hub_restarted");
    play_the_bot(server);
}

static void assert_all_exit(Family family)
{
    bool gone = true;
    for (size_t i = 0; i < family.count; i++)
        gone = gone && family_await_exit(family.members[i].pid);
    free(family.members);
    assert_true(gone);
}

static void sigterm_tells_players_and_leaves_no_process(void **state)
{
    (void)state;
    Server *server = server_start("");
    play_the_bot(server);
    Dial *screen = visit_screen(server);
    assert_true(dial_reach(visit(server, (DialOptions){0}), DIAL_PROVING));
    visit_lobby(server, (DialOptions){0});
    kill(newest(server, "rookery"), SIGSTOP);

    Family family = family_of(server->process->pid);
    kill(server->process->pid, SIGTERM);
    assert_true(dial_expect(screen, RESTORED_SCREEN));
    assert_contains(visit_rest(screen), "the server is shutting down");
    assert_int_equal(process_wait(server->process).status, 0);
    assert_all_exit(family);
}

static void nothing_outlives_a_killed_listener(void **state)
{
    (void)state;
    Server *server = server_start("");
    play_the_bot(server);
    Dial *screen = visit_screen(server);
    Family family = family_of(server->process->pid);
    kill(server->process->pid, SIGKILL);
    assert_contains(visit_rest(screen), RESTORED_SCREEN);
    assert_all_exit(family);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_start_that_cannot_work_says_why_in_one_line),
        TEST(the_host_key_lasts_and_is_never_replaced),
        TEST(what_meets_strangers_runs_in_the_sandbox_without_privilege),
        TEST(no_descriptor_of_the_data_folder_reaches_a_player),
        TEST(a_session_that_cannot_start_is_explained_and_logged),
        TEST(root_becomes_the_named_user_after_binding),
        TEST(players_stay_connected_while_the_hub_is_replaced),
        TEST(a_file_that_has_gone_does_not_stop_the_next_hub),
        TEST(sigterm_tells_players_and_leaves_no_process),
        TEST(nothing_outlives_a_killed_listener),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
