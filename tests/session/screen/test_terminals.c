/* The terminals, windows and clients that people have, and the ways that a session ends. */
#include <signal.h>
#include <string.h>
#include <termios.h>
#include <unistd.h>

#include "base/array.h"
#include "tests/support/terminal.h"

#define HOT_SEAT "play --hotseat"

static Tty *at_board(const Server *server, TtySetup setup)
{
    setup.command = setup.command ? setup.command : HOT_SEAT;
    Tty *tty = tty_login(server, "alice", setup);
    tty_expect_marked(tty, "[]", E2);
    tty_expect_bytes(tty, 0, "keys");
    return tty;
}

static VTermScreenCell piece_cell(Tty *tty, Square square)
{
    VTermPos at = tty_square(tty, square);
    return tty_cell(tty, at.col, at.row);
}

static void assert_ascii(const Tty *tty)
{
    for (const char *byte = tty_bytes(tty); *byte; byte++)
        assert_in_range((unsigned char)*byte, 1, 127);
}

static void assert_colourless(Tty *tty)
{
    for (int i = 0; i < tty->rows * tty->columns; i++) {
        VTermScreenCell cell = tty_cell(tty, i % tty->columns, i / tty->columns);
        assert_true(VTERM_COLOR_IS_DEFAULT_FG(&cell.fg) && VTERM_COLOR_IS_DEFAULT_BG(&cell.bg));
    }
}

static void assert_restored(Tty *tty, const char *reason)
{
    tty_finish(tty);
    assert_false(tty->mouse);
    assert_false(tty->alternate_screen);
    assert_true(tty->cursor_visible);
    assert_contains(tty_text(tty), reason);
    struct termios modes;
    assert_int_equal(tcgetattr(tty->master, &modes), 0);
    assert_int_equal(modes.c_lflag & (ECHO | ICANON | ISIG), ECHO | ICANON | ISIG);
}

/* Whether any control sequence ends in `final`. */
static bool was_sent(const Tty *tty, char final)
{
    for (const char *at = tty_bytes(tty); (at = strstr(at, "\033["));) {
        at += 2 + strspn(at + 2, "0123456789;?");
        if (*at == final)
            return true;
    }
    return false;
}

static void any_modern_or_unknown_terminal_gets_colour_and_unicode(void **state)
{
    (void)state;
    static const char *const names[] = {"xterm", "xterm-kitty", "xterm-ghostty", "putty", "x/../y"};
    Server *server = server_start("");
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        Tty *tty = at_board(server, (TtySetup){.term = names[i]});
        VTermScreenCell pawn = piece_cell(tty, A2);
        assert_int_equal(pawn.chars[0], L'♟');
        assert_int_equal(pawn.width, 1);
        assert_int_equal(pawn.fg.indexed.idx, 231);
        assert_int_equal(piece_cell(tty, A7).fg.indexed.idx, 16);
        assert_int_equal(test_count(tty_bytes(tty), "♟"), test_count(tty_bytes(tty), "♟\uFE0E"));
        assert_false(was_sent(tty, 'b'));
        assert_null(strpbrk(tty_bytes(tty), "\016\017"));
        assert_lacks(tty_bytes(tty), "\033(0");
    }
}

static void no_cell_depends_on_the_terminals_own_colours(void **state)
{
    (void)state;
    Tty *tty = at_board(server_start(""), (TtySetup){0});
    tty_expect_bytes(tty, 0, "\033]2;");
    for (int i = 0; i < tty->rows * tty->columns; i++) {
        VTermScreenCell cell = tty_cell(tty, i % tty->columns, i / tty->columns);
        assert_false(VTERM_COLOR_IS_DEFAULT_FG(&cell.fg) || VTERM_COLOR_IS_DEFAULT_BG(&cell.bg));
    }
}

static void the_linux_console_gets_letters_and_eight_colours(void **state)
{
    (void)state;
    Tty *tty = at_board(server_start(""), (TtySetup){.term = "linux"});
    VTermScreenCell king = piece_cell(tty, E1);
    assert_int_equal(king.chars[0], 'K');
    assert_true(VTERM_COLOR_IS_INDEXED(&king.bg) && king.bg.indexed.idx < 8);
    assert_lacks(tty_bytes(tty), "8;5;");
    assert_ascii(tty);
}

static void a_vt100_shows_the_menu_the_cursor_and_the_hand_without_colour(void **state)
{
    (void)state;
    Tty *tty = tty_login(server_start(""), "alice", (TtySetup){.term = "vt100"});
    VTermPos chosen = tty_expect(tty, "Play the bot");
    assert_true(tty_cell(tty, chosen.col, chosen.row).attrs.reverse);
    tty_press(tty, "\r\r");
    tty_expect_marked(tty, "[]", E2);
    tty_press(tty, "\r");
    tty_expect_marked(tty, "()", E2);
    assert_colourless(tty);
    assert_ascii(tty);
}

static void a_dumb_or_nameless_terminal_gets_typed_play(void **state)
{
    (void)state;
    Server *server = server_start("");
    for (int i = 0; i < 2; i++) {
        Tty *tty = tty_login(server, "alice", (TtySetup){.term = i ? "dumb" : ""});
        tty_expect(tty, "you are alice");
        tty_press(tty, HOT_SEAT "\re4\r");
        tty_expect_bytes(tty, 0, "white plays e4");
        assert_lacks(tty_bytes(tty), "\033");
    }
}

static void the_clients_locale_and_no_color_are_obeyed(void **state)
{
    (void)state;
    Server *server = server_start("");
    assert_ascii(at_board(server, (TtySetup){.variables = "LANG=de_DE.ISO-8859-1"}));
    Tty *plain =
        at_board(server, (TtySetup){.variables = "NO_COLOR=0", .command = HOT_SEAT " --colour"});
    assert_colourless(plain);
    assert_int_equal(piece_cell(plain, E1).chars[0], L'♔');
}

static void each_window_gets_the_best_board_that_fits_or_a_notice(void **state)
{
    (void)state;
    static const int windows[][3] = {
        {467, 145, 17}, {80, 5, 0},   {120, 40, 9}, {20, 60, 0},      {200, 60, 13},
        {1, 1, 0},      {100, 30, 7}, {40, 20, 3},  {5000, 5000, 17}, {80, 24, 5},
    };
    Tty *tty = at_board(server_start(""), (TtySetup){.columns = -1});
    assert_int_equal(tty_board_pitch(tty), 5);
    for (size_t i = 0; i < COUNT_OF(windows); i++) {
        size_t sent = strlen(tty_bytes(tty));
        tty_resize(tty, windows[i][0], windows[i][1]);
        tty_expect_bytes(tty, sent, "\033[2J");
        if (windows[i][2] == 0 && windows[i][0] > 1)
            tty_expect(tty, "too small");
        while (windows[i][2] > 0 && tty_board_pitch(tty) != windows[i][2])
            tty_wait(tty, "another size of board");
    }
    tty_resize(tty, 0, 0);
    tty_move(tty, "g1f3");
    tty_expect(tty, "white plays Nf3");
    assert_int_equal(tty_board_pitch(tty), 5);
}

static void a_hundred_resizes_leave_the_piece_in_hand(void **state)
{
    (void)state;
    Tty *tty = at_board(server_start(""), (TtySetup){0});
    tty_press(tty, "\r");
    tty_expect_marked(tty, "()", E2);
    for (int i = 0; i < 100; i++)
        tty_resize(tty, 10 + i % 7 * 12, 6 + i % 5 * 5);
    tty_resize(tty, 120, 40);
    while (tty_board_pitch(tty) != 9)
        tty_wait(tty, "the last size");
    tty_expect_marked(tty, "()", E2);
    tty_press(tty, "\r");
    tty_expect(tty, "white plays e4");
}

static void an_arrow_in_two_packets_or_in_either_form_is_one_key(void **state)
{
    (void)state;
    Tty *tty = at_board(server_start(""), (TtySetup){0});
    tty_press(tty, "\033OC\033[");
    tty_expect_marked(tty, "[]", F2);
    tty_press(tty, "C");
    tty_expect_marked(tty, "[]", G2);
}

static void nobody_resigns_by_pasting(void **state)
{
    (void)state;
    Server *server = server_start("");
    const char *page = "Ry quite a page of text,\r\nwith :resign\rand Ry\r in it.";
    for (int bracketed = 0; bracketed < 2; bracketed++) {
        Tty *tty = at_board(server, (TtySetup){0});
        tty_press(tty, bracketed ? test_text("\033[200~%s\033[201~", page) : page);
        tty_expect(tty, "pasted text is not taken as keys");
        tty_press(tty, "\003");
        tty_finish(tty);
        assert_lacks(tty_bytes(tty), "Resign this");
    }
    assert_lacks(server_run(server, "alice", "games", NULL).output, "resign");
}

static void every_way_out_restores_the_terminal_and_says_why(void **state)
{
    (void)state;
    Server *server = server_start("");
    Tty *tty = at_board(server, (TtySetup){0});
    assert_true(tty->mouse && tty->alternate_screen && !tty->cursor_visible);
    tty_command(tty, "quit");
    assert_restored(tty, "kept");

    tty = at_board(server, (TtySetup){0});
    tty_press(tty, "\003");
    assert_restored(tty, "interrupted");

    tty = tty_local((TtySetup){.command = "--hotseat"});
    tty_expect_marked(tty, "[]", E2);
    kill(tty->process->pid, SIGTERM);
    assert_restored(tty, "terminated");

    tty = at_board(server, (TtySetup){0});
    server_stop(server);
    assert_restored(tty, "server");
}

static void ctrl_z_and_ctrl_s_over_ssh_redraw_and_never_freeze(void **state)
{
    (void)state;
    Tty *tty = at_board(server_start(""), (TtySetup){0});
    for (int i = 0; i < 2; i++) {
        size_t sent = strlen(tty_bytes(tty));
        tty_press(tty, i ? "\032" : "\023");
        tty_expect_bytes(tty, sent, "No moves yet");
    }
    tty_move(tty, "e2e4");
    tty_expect(tty, "white plays e4");
}

static void ctrl_z_stops_a_local_game_and_fg_brings_it_back_whole(void **state)
{
    (void)state;
    Tty *tty = tty_start((TtySetup){.variables = "PS1=shell:"}, "exec sh -i");
    tty_expect(tty, "shell:");
    tty_press(tty, test_text("%s --hotseat\r", test_program("rookery")));
    tty_expect_marked(tty, "[]", E2);
    tty_press(tty, "\032");
    tty_expect(tty, "Stopped");
    assert_false(tty->alternate_screen || tty->mouse);
    tty_press(tty, "fg\r");
    tty_move(tty, "e2e4");
    tty_expect(tty, "white plays e4");
    tty_command(tty, "quit");
    tty_expect(tty, "shell:");
}

static void require(const char *program)
{
    if (process_run(NULL, "command -v %s", program).status != 0)
        skip();
}

static void play_as_a_guest(Tty *tty)
{
    tty_expect(tty, "Play the bot");
    tty_press(tty, "\r\r");
    tty_move(tty, "g1f3");
    tty_expect(tty, "the bot plays");
    assert_int_equal(piece_cell(tty, F3).chars[0], L'♞');
}

static void puttys_plink_plays(void **state)
{
    (void)state;
    require("plink");
    Server *server = server_start("");
    const char *fingerprint = assert_status(
        process_run(NULL,
                    "ssh-keyscan -t ed25519 -p %d 127.0.0.1 | ssh-keygen -lf - | cut -d' ' -f2",
                    server->port),
        0);
    play_as_a_guest(tty_start(
        (TtySetup){0},
        test_text("exec plink -batch -t -no-antispoof -noagent -hostkey %s -P %d guest@127.0.0.1",
                  test_text("%.*s", (int)strcspn(fingerprint, "\n"), fingerprint), server->port)));
}

static void dropbears_dbclient_plays(void **state)
{
    (void)state;
    require("dbclient");
    Server *server = server_start("");
    play_as_a_guest(tty_start(
        (TtySetup){0}, test_text("exec dbclient -y -y -t -p %d guest@127.0.0.1", server->port)));
}

static void openssh_inside_tmux_plays_by_keys_and_mouse(void **state)
{
    (void)state;
    require("tmux");
    Server *server = server_start("");
    Login login = {.name = "guest", .keyless = true, .ssh_flags = "-t"};
    const char *settings = test_write_file("tmux.conf", "set -g status off\n"
                                                        "set -g destroy-unattached on\n"
                                                        "set -g default-shell /bin/sh\n");
    Tty *tty = tty_start((TtySetup){.variables = "LANG=C.UTF-8"},
                         test_text("exec tmux -u -S %s -f %s new-session %s", test_path("tmux"),
                                   settings, shell_word(server_ssh_line(server, login))));
    play_as_a_guest(tty);
    tty_drag(tty, B1, C3);
    tty_expect(tty, "2. ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(any_modern_or_unknown_terminal_gets_colour_and_unicode),
        TEST(no_cell_depends_on_the_terminals_own_colours),
        TEST(the_linux_console_gets_letters_and_eight_colours),
        TEST(a_vt100_shows_the_menu_the_cursor_and_the_hand_without_colour),
        TEST(a_dumb_or_nameless_terminal_gets_typed_play),
        TEST(the_clients_locale_and_no_color_are_obeyed),
        TEST(each_window_gets_the_best_board_that_fits_or_a_notice),
        TEST(a_hundred_resizes_leave_the_piece_in_hand),
        TEST(an_arrow_in_two_packets_or_in_either_form_is_one_key),
        TEST(nobody_resigns_by_pasting),
        TEST(every_way_out_restores_the_terminal_and_says_why),
        TEST(ctrl_z_and_ctrl_s_over_ssh_redraw_and_never_freeze),
        TEST(ctrl_z_stops_a_local_game_and_fg_brings_it_back_whole),
        TEST(puttys_plink_plays),
        TEST(dropbears_dbclient_plays),
        TEST(openssh_inside_tmux_plays_by_keys_and_mouse),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
