/* Games on the full screen, by keys and by mouse, through OpenSSH and a terminal emulator. */
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/array.h"
#include "tests/support/family.h"
#include "tests/support/player.h"
#include "tests/support/terminal.h"

typedef struct {
    Server *server;
    Tty *alice; /* White, on the full screen */
    Player *bob;
} Table;

static Table sit_down_at(Server *server, const char *options)
{
    Table table = {.server = server};
    table.alice = tty_login(table.server, "alice", (TtySetup){0});
    table.bob = player_login(table.server, "bob");
    tty_expect(table.alice, "Play the bot");
    type_line(table.bob, "challenge alice --side black %s", options);
    tty_expect(table.alice, "bob challenges you");
    tty_press(table.alice, "a");
    expect_line(table.bob, "game 1:");
    tty_expect(table.alice, "No moves yet");
    return table;
}

static Table sit_down(const char *options)
{
    return sit_down_at(server_start(""), options);
}

static void exchange(Table table, const char *white, const char *black)
{
    tty_command(table.alice, white);
    expect_line(table.bob, "alice plays");
    type_line(table.bob, "%s", black);
    tty_expect(table.alice, test_text("bob plays %s", black));
}

static Tty *at_local_board(const char *options)
{
    Tty *tty = tty_local((TtySetup){.command = options});
    tty_expect(tty, "No moves yet");
    return tty;
}

static void enter_enter_takes_a_newcomer_to_a_game_against_rung_one(void **state)
{
    (void)state;
    Tty *tty = tty_login(server_start(""), "alice", (TtySetup){0});
    tty_expect(tty, "Look right?");
    tty_press(tty, "\r\r");
    tty_expect(tty, "Game 1  level 1");
    tty_move(tty, "e2e4");
    tty_expect(tty, "the bot plays");
}

static void two_people_play_a_whole_game_by_keys(void **state)
{
    (void)state;
    Server *server = server_start("");
    Tty *bob = tty_login(server, "bob", (TtySetup){0});
    tty_expect(bob, "1 online");
    Tty *alice = tty_login(server, "alice", (TtySetup){.command = "challenge bob --side white"});
    tty_expect(bob, "alice challenges you");
    tty_press(bob, "a");

    static const char *const moves[] = {"f2f3", "e7e5", "g2g4", "d8h4"};
    for (size_t ply = 0; ply < COUNT_OF(moves); ply++) {
        tty_move(ply % 2 ? bob : alice, moves[ply]);
        tty_expect(ply % 2 ? alice : bob, test_text("(%s)", moves[ply]));
    }
    tty_expect(alice, "game over: 0-1 (checkmate)");
    tty_expect(bob, "game over: 0-1 (checkmate)");
    assert_true(tty_square(bob, H1).row < tty_square(bob, H8).row);

    tty_press(alice, "m");
    tty_expect(bob, "alice offers a rematch");
    tty_press(bob, "y");
    tty_expect(bob, "score 1");
    assert_true(tty_square(bob, H1).row > tty_square(bob, H8).row);
}

static void the_bot_is_mated_by_keys_and_undo_opens_the_game_again(void **state)
{
    (void)state;
    Tty *tty =
        tty_login(server_start(""), "alice",
                  (TtySetup){.command = "play --level 0 --fen '7k/8/8/8/8/8/R7/1R2K3 w - - 0 1'"});
    tty_move(tty, "a2a7");
    tty_expect(tty, "the bot plays Kg8");
    tty_move(tty, "b1b8");
    tty_expect(tty, "game over: 1-0 (checkmate)");
    tty_press(tty, "u");
    tty_expect_gone(tty, "game over");
    tty_press(tty, "u");
    tty_expect(tty, "No moves yet");
    tty_press(tty, "u");
    tty_expect(tty, "[nothing_to_undo]");
    tty_press(tty, "r");
    tty_expect(tty, "the bot plays Kg8");
}

static void the_mouse_moves_by_two_clicks_or_a_drag_and_a_bad_one_says_why(void **state)
{
    (void)state;
    Tty *tty = at_local_board("--hotseat --fen '4k3/4r3/8/8/8/8/P3N3/4K3 w - - 0 1'");
    tty_drag(tty, E2, E2);
    tty_expect(tty, "pinned");
    tty_drag(tty, A2, A2);
    tty_expect_marked(tty, "()", A2);
    tty_drag(tty, A4, A4);
    tty_expect(tty, "white plays a4");
    tty_drag(tty, E7, E2);
    tty_expect(tty, "black plays Rxe2+");
    tty_expect(tty, "♞ +4");
}

static void a_promotion_offers_four_pieces(void **state)
{
    (void)state;
    Tty *tty = at_local_board("--hotseat --fen '7k/P6p/8/8/8/8/8/K7 w - - 0 1'");
    tty_move(tty, "a7a8n");
    tty_expect(tty, "white plays a8=N");
}

static void tab_completes_moves_commands_and_settings(void **state)
{
    (void)state;
    Tty *tty = at_local_board("--hotseat");
    tty_press(tty, ":N");
    tty_expect(tty, "Na3  Nc3  Nf3  Nh3");
    tty_press(tty, "f\t\r");
    tty_expect(tty, "white plays Nf3");
    tty_press(tty, ":set th\t");
    tty_expect(tty, "ocean");
    tty_press(tty, "\025leg\t\r");
    tty_expect(tty, "legal: ");
}

static void the_history_steps_back_and_the_board_flips(void **state)
{
    (void)state;
    Tty *tty = at_local_board("--hotseat --ascii");
    tty_command(tty, "e4");
    tty_expect(tty, "white plays e4");
    VTermPos e2 = tty_square(tty, E2);
    tty_press(tty, "<");
    tty_expect(tty, "looking back");
    assert_int_equal(tty_cell(tty, e2.col, e2.row).chars[0], 'P');
    tty_press(tty, ">f");
    tty_expect(tty, "h    g    f");
    tty_expect_gone(tty, "looking back");
    assert_int_equal(tty_cell(tty, e2.col, e2.row).chars[0], 'p');
}

static void resigning_asks_first_and_enter_means_no(void **state)
{
    (void)state;
    Tty *tty = at_local_board("--level 0");
    tty_press(tty, "R");
    tty_expect(tty, "Resign this game?");
    tty_press(tty, "\r");
    tty_move(tty, "e2e4");
    tty_expect(tty, "the bot plays");
    tty_press(tty, "Ry");
    tty_expect(tty, "game over: 0-1 (resignation)");
    tty_command(tty, "quit");
    assert_int_equal(tty_finish(tty), 1);
}

static void offers_are_shown_until_they_are_answered(void **state)
{
    (void)state;
    Table table = sit_down("");
    exchange(table, "e4", "e5");
    type_line(table.bob, "undo");
    tty_expect(table.alice, "bob asks to undo");
    tty_press(table.alice, "n");
    tty_expect_gone(table.alice, "bob asks to undo");
    type_line(table.bob, "draw");
    tty_expect(table.alice, "bob offers a draw");
    tty_press(table.alice, "y");
    expect_line(table.bob, "game over: 1/2-1/2 (agreement)");
}

static void the_opponents_last_move_stays_above_the_board(void **state)
{
    (void)state;
    Table table = sit_down("");
    exchange(table, "e4", "e5");
    tty_command(table.alice, "Nf3");
    assert_true(tty_expect(table.alice, "you play Nf3").row > tty_square(table.alice, A1).row);
    assert_true(tty_expect(table.alice, "bob plays e5").row < tty_square(table.alice, A8).row);
}

static void a_rated_game_warns_of_nothing(void **state)
{
    (void)state;
    for (int rated = 0; rated < 2; rated++) {
        Table table = sit_down(rated ? "--rated --time 5+0" : "");
        exchange(table, "e4", "d5");
        tty_drag(table.alice, E4, E4);
        tty_drag(table.alice, E4, E4);
        tty_expect(table.alice, "pawn on e4: 2 moves");
        tty_press(table.alice, ":");
        tty_expect(table.alice, "Tab complete");
        assert_int_equal(strstr(tty_text(table.alice), "under attack") == NULL, rated);
    }
}

static void a_premove_made_with_the_mouse_is_played_after_the_reply(void **state)
{
    (void)state;
    Table table = sit_down("--time 5+0");
    tty_move(table.alice, "e2e4");
    tty_expect(table.alice, "waiting for bob");
    tty_drag(table.alice, E4, D5);
    tty_expect(table.alice, "premove e4d5");
    type_line(table.bob, "d5");
    expect_line(table.bob, "alice plays exd5");
}

static void a_clock_shows_tenths_under_ten_seconds_and_rings_once(void **state)
{
    (void)state;
    Table table = sit_down("--time 0.15+0");
    tty_expect(table.alice, "0:09.0");
    exchange(table, "e4", "e5");
    tty_expect(table.alice, "0:08.");
    /* The challenge, the start, then bob's move and the warning together. */
    assert_int_equal(table.alice->bells, 3);
}

static void a_tick_of_the_clock_leaves_the_rest_of_its_row(void **state)
{
    (void)state;
    Table table = sit_down("--time 5+0");
    exchange(table, "e4", "e5");
    tty_expect(table.alice, "4:5");
    const char *before = tty_text(table.alice);
    while (strcmp(tty_text(table.alice), before) == 0)
        tty_wait(table.alice, "a tick");
    assert_contains(tty_text(table.alice), "g    h ");
    assert_contains(tty_text(table.alice), "alice 1500?");
}

static void a_clock_ticks_while_its_session_sleeps_and_a_move_ends_that(void **state)
{
    (void)state;
    Server *server = server_start("");
    Tty *tty = tty_login(server, "alice", (TtySetup){.command = "play --hotseat --time 5+0"});
    tty_expect(tty, "No moves yet");
    tty_command(tty, "e4");
    tty_expect(tty, "plays e4");
    tty_command(tty, "e5");
    tty_expect(tty, "4:5");
    pid_t session = family_find(server->process->pid, "rookery");
    tty_expect_bytes(tty, strlen(tty_bytes(tty)), "\0338");
    kill(session, SIGSTOP);
    tty_expect_bytes(tty, strlen(tty_bytes(tty)), "\0338");
    kill(session, SIGCONT);

    /* White's ticks would go on writing on its stopped clock, in a running one's colour. */
    VTermPos white = tty_expect(tty, "4:5");
    tty_command(tty, "Nf3");
    tty_expect(tty, "plays Nf3");
    VTermScreenCell stopped = tty_cell(tty, white.col + 3, white.row);
    for (int i = 0; i < 2; i++)
        tty_expect_bytes(tty, strlen(tty_bytes(tty)), "\0338");
    assert_int_equal(tty_cell(tty, white.col + 3, white.row).chars[0], stopped.chars[0]);
    assert_null(strpbrk(tty_bytes(tty), "\035\036"));
}

static void only_the_half_of_a_colour_pair_that_changes_is_sent(void **state)
{
    (void)state;
    Tty *tty = tty_login(server_start(""), "alice", (TtySetup){.command = "play --hotseat"});
    tty_expect(tty, "No moves yet");
    tty_command(tty, "e4");
    tty_expect(tty, "plays e4");
    assert_null(strchr(tty_bytes(tty), '\016'));
    int inks = test_count(tty_bytes(tty), "\033[38;5;");
    assert_in_range(test_count(tty_bytes(tty), ";48;5;"), 1, inks - 1);
}

static void the_bell_and_the_title_tell_of_your_turn_unless_sound_is_off(void **state)
{
    (void)state;
    Table table = sit_down("");
    tty_command(table.alice, "set sound off");
    tty_command(table.alice, "e4");
    tty_expect(table.alice, "waiting for bob");
    expect_line(table.bob, "alice plays");
    int bells = table.alice->bells;
    size_t sent = strlen(tty_bytes(table.alice));
    type_line(table.bob, "e5");
    tty_expect_bytes(table.alice, sent, "\033]2;Your move");
    tty_command(table.alice, "set sound important");
    exchange(table, "Nf3", "Nc6");
    tty_command(table.alice, "fen");
    tty_expect(table.alice, "w KQkq");
    assert_int_equal(table.alice->bells, bells + 1);
}

static void wide_chat_wraps_inside_its_box_and_a_spectator_sees_the_game(void **state)
{
    (void)state;
    Table table = sit_down("");
    Tty *carol = tty_login(table.server, "carol", (TtySetup){.command = "watch alice"});
    tty_expect(carol, "you are watching");
    exchange(table, "e4", "c5");
    tty_expect(carol, "bob plays c5");

    VTermPos corner = tty_expect(table.alice, "╮");
    type_line(table.bob, "say 将棋将棋将棋将棋将棋将棋将棋将棋将棋将棋 end");
    int row = tty_expect(table.alice, " end").row;
    assert_int_equal(tty_cell(table.alice, corner.col, row).chars[0], L'│');
    assert_int_equal(tty_cell(table.alice, corner.col, row - 1).chars[0], L'│');
    tty_press(table.alice, "c");
    tty_expect(table.alice, "say:");
    tty_press(table.alice, "good luck to you\r");
    expect_line(table.bob, "alice says: good luck to you");
}

static void a_game_that_the_opponent_left_is_claimed_with_one_key(void **state)
{
    (void)state;
    Table table = sit_down_at(server_start("--abandon-seconds 1"), "--time 2+0");
    exchange(table, "e4", "e5");
    tty_command(table.alice, "Nf3");
    expect_line(table.bob, "alice plays");
    player_drop(table.bob);
    tty_expect(table.alice, "C claims the game");
    tty_press(table.alice, "C");
    tty_expect(table.alice, "game over: 1-0 (abandonment)");
}

static void a_restart_of_the_hub_is_shown_and_leaves_the_piece_in_hand(void **state)
{
    (void)state;
    Table table = sit_down("");
    tty_drag(table.alice, G1, G1);
    tty_expect_marked(table.alice, "()", G1);
    /* No new hub can start while a folder stands in the store's place, so the wait can be seen. */
    const char *store = test_text("%s/rookery.db", table.server->data);
    const char *aside = test_text("%s/aside", table.server->data);
    assert_int_equal(mkdir(aside, 0700), 0);
    assert_int_equal(renameat2(AT_FDCWD, store, AT_FDCWD, aside, RENAME_EXCHANGE), 0);
    pid_t hub = family_find(table.server->process->pid, "rookery-hub");
    assert_true(hub > 0);
    kill(hub, SIGKILL);
    tty_expect(table.alice, "reconnecting");
    assert_int_equal(renameat2(AT_FDCWD, store, AT_FDCWD, aside, RENAME_EXCHANGE), 0);
    tty_expect(table.alice, "reconnected");
    tty_drag(table.alice, F3, F3);
    expect_line(table.bob, "alice plays Nf3");
}

static int compare_sizes(const void *a, const void *b)
{
    return (int)(*(const size_t *)a - *(const size_t *)b);
}

static size_t median_move_bytes(const char *size)
{
    static const char *const moves[] = {"e4",   "e5",  "Nf3", "Nc6", "Bb5",  "a6",   "Bxc6",
                                        "dxc6", "O-O", "Bg4", "h3",  "Bxf3", "Qxf3", "Qd7"};
    Table table = sit_down("");
    size_t costs[COUNT_OF(moves) / 2];
    tty_command(table.alice, test_text("set size %s", size));
    tty_expect(table.alice, test_text("size is now %s", size));
    for (size_t i = 0; i < COUNT_OF(costs); i++) {
        size_t before = strlen(tty_bytes(table.alice));
        tty_command(table.alice, moves[2 * i]);
        /* The title is the last thing that a change sends. */
        tty_expect_bytes(table.alice, before, "\033]2;Rookery\a");
        before = strlen(tty_bytes(table.alice));
        type_line(table.bob, "%s", moves[2 * i + 1]);
        tty_expect_bytes(table.alice, before, "Your move - Rookery\a");
        costs[i] = strlen(tty_bytes(table.alice)) - before;
    }
    qsort(costs, COUNT_OF(costs), sizeof *costs, compare_sizes);
    return costs[COUNT_OF(costs) / 2];
}

static void a_move_costs_the_opponent_800_bytes_or_one_packet_with_half_rows(void **state)
{
    (void)state;
    assert_in_range(median_move_bytes("2"), 1, 800);
    assert_in_range(median_move_bytes("auto"), 1, 1300);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(enter_enter_takes_a_newcomer_to_a_game_against_rung_one),
        TEST(two_people_play_a_whole_game_by_keys),
        TEST(the_bot_is_mated_by_keys_and_undo_opens_the_game_again),
        TEST(the_mouse_moves_by_two_clicks_or_a_drag_and_a_bad_one_says_why),
        TEST(a_promotion_offers_four_pieces),
        TEST(tab_completes_moves_commands_and_settings),
        TEST(the_history_steps_back_and_the_board_flips),
        TEST(resigning_asks_first_and_enter_means_no),
        TEST(offers_are_shown_until_they_are_answered),
        TEST(the_opponents_last_move_stays_above_the_board),
        TEST(a_rated_game_warns_of_nothing),
        TEST(a_premove_made_with_the_mouse_is_played_after_the_reply),
        TEST(a_clock_shows_tenths_under_ten_seconds_and_rings_once),
        TEST(a_tick_of_the_clock_leaves_the_rest_of_its_row),
        TEST(a_clock_ticks_while_its_session_sleeps_and_a_move_ends_that),
        TEST(only_the_half_of_a_colour_pair_that_changes_is_sent),
        TEST(the_bell_and_the_title_tell_of_your_turn_unless_sound_is_off),
        TEST(wide_chat_wraps_inside_its_box_and_a_spectator_sees_the_game),
        TEST(a_game_that_the_opponent_left_is_claimed_with_one_key),
        TEST(a_restart_of_the_hub_is_shown_and_leaves_the_piece_in_hand),
        TEST(a_move_costs_the_opponent_800_bytes_or_one_packet_with_half_rows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
