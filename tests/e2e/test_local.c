/* `rookery` on its own, through pipes. */
#include <string.h>
#include <unistd.h>

#include "base/array.h"
#include "tests/support/pair.h"

#define BOT "--level 200 --seed a "

static const char *play(const char *options, const char *input)
{
    return assert_status(player_run_local(options, input), 0);
}

static void every_program_has_help_a_version_and_a_usage_error(void **state)
{
    (void)state;
    static const char *const programs[] = {"rookery", "rookeryd", "rookery-engine"};
    for (size_t i = 0; i < COUNT_OF(programs); i++) {
        const char *program = shell_word(test_program(programs[i]));
        assert_contains(assert_status(process_run(NULL, "%s --help", program), 0), "sage");
        assert_contains(assert_status(process_run(NULL, "%s --version", program), 0),
                        ROOKERY_VERSION);
        Run bad = process_run(NULL, "%s --frobnicate", program);
        assert_string_equal(assert_status(bad, 2), "");
        assert_contains(bad.errors, "--frobnicate");
        assert_contains(bad.errors, "sage");
    }
}

static void a_bad_value_gets_its_cause_and_status_2(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"--level 4", "0 to 3"},
        {"--level 99", "100 to 1000000"},
        {"--level 1000001", "100 to 1000000"},
        {"--level", "--level"},
        {"--seat p3", "p2"},
        {"--side green", "random"},
        {"--size 0", "size"},
        {"--time 5+x", "5+3"},
        {"--seed 123456789012345678901234567890123", "32"},
        {"--fen '8/8/8/8/8/8/8/K7 w - - 0 1'", "king"},
        {"--fen 'k7/8/8/8/8/8/8/KP6 w - - 0 1'", "pawn"},
        {"--rated", "rated"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Run run = player_run_local(cases[i][0], NULL);
        assert_string_equal(assert_status(run, 2), "");
        assert_contains(test_text("%.*s", (int)strcspn(run.errors, "\n"), run.errors), cases[i][1]);
    }
}

static void the_same_seed_and_moves_print_the_same_plain_text(void **state)
{
    (void)state;
    const char *input = "e4\nfen\nhint\nQe2\nlog\n";
    const char *first = play("--seed x", input);
    assert_string_equal(play("--seed x", input), first);
    assert_contains(first, "level ");
    assert_contains(first, "\nyou play e4 (e2e4)");
    assert_contains(first, "\nthe bot plays ");
    assert_contains(first, "\nhint: ");
    assert_contains(first, "\nlog: 1. e4 ");
    assert_lacks(first, "\x1B");
}

static void either_seat_can_be_white(void **state)
{
    (void)state;
    static const char *const as_black[] = {"--white p2", "--seat p2", "--side black"};
    for (size_t i = 0; i < COUNT_OF(as_black); i++) {
        const char *output = play(test_text(BOT "%s", as_black[i]), "");
        assert_contains(output, ": the bot (white) v ");
        assert_contains(output, "\nthe bot plays ");
    }
    assert_contains(play(BOT "--seat p2 --white p2", ""), " v the bot (black)");
}

static void only_a_lost_game_exits_with_1(void **state)
{
    (void)state;
    const char *mate_in_one = BOT "--fen 'k7/8/1K6/8/8/8/8/7R w - - 0 1'";
    assert_contains(play(mate_in_one, "Rh8\n"), "\ngame over: 1-0 (checkmate)");
    assert_contains(assert_status(player_run_local(BOT, "e4\nresign\n"), 1),
                    "\ngame over: 0-1 (resignation)");
    assert_contains(
        assert_status(player_run_local(test_text("%s --level 3 --side black", mate_in_one), ""), 1),
        "\ngame over: 1-0 (checkmate)");
    play(BOT, "e4\nresign\nundo\n");
    assert_lacks(play(BOT, "quit\ne4\n"), "you play e4");
}

static void undo_goes_back_a_turn_and_redo_gets_the_same_reply(void **state)
{
    (void)state;
    Player *player = player_local(BOT);
    type_line(player, "e4");
    const char *after_one = ask_fen(player);
    type_line(player, "Qe2");
    const char *after_two = ask_fen(player);
    type_line(player, "undo");
    expect_line(player, "taken back");
    assert_string_equal(ask_fen(player), after_one);
    type_line(player, "undo\nundo");
    expect_refusal(player, "nothing_to_undo");
    type_line(player, "redo\nredo");
    expect_line(player, "played again");
    assert_string_equal(ask_fen(player), after_two);
    type_line(player, "undo\nNc3\nredo");
    expect_refusal(player, "nothing_to_redo");
}

static void undo_never_takes_back_the_bots_opening_move(void **state)
{
    (void)state;
    Player *player = player_local(BOT "--white p2");
    expect_line(player, "the bot plays");
    type_line(player, "undo");
    expect_refusal(player, "nothing_to_undo");
}

static void a_finished_game_can_be_looked_at_and_undone(void **state)
{
    (void)state;
    Player *player = player_local(BOT "--fen 'k7/8/1K6/8/8/8/8/7R w - - 0 1'");
    type_line(player, "Rh8\nKc6");
    expect_refusal(player, "game_over");
    assert_contains(ask(player, "log"), "log: 1. Rh8#");
    assert_contains(ask(player, "board"), "a ");
    type_line(player, "undo");
    assert_string_equal(ask_fen(player), "k7/8/1K6/8/8/8/8/7R w - - 0 1");
    type_line(player, "Rh7");
    expect_line(player, "the bot plays Kb8 (a8b8)");
}

static void a_whole_game_against_the_bot_comes_to_an_end(void **state)
{
    (void)state;
    Player *player = player_local(BOT);
    const char *answer = "";
    while (strstr(answer, "game over: ") == NULL) {
        type_line(player, "legal");
        answer = ask(player, word_after(expect_line(player, "legal: "), "legal: "));
        assert_lacks(answer, "refused: ");
    }
    assert_int_equal(player_finish(player), strstr(answer, "game over: 0-1") != NULL);
}

static void hot_seat_names_the_colours_and_undoes_one_ply(void **state)
{
    (void)state;
    const char *output = play("--hotseat", "e4\nd5\nexd5\nundo\nlog\nBb5\nresign\n");
    assert_contains(output, "\nwhite plays e4 (e2e4)");
    assert_contains(output, "\nblack plays d5 (d7d5)");
    assert_contains(output, "\nlog: 1. e4 d5\n");
    assert_contains(output, "Bb5+ (f1b5), check");
    assert_contains(output, "\ngame over: 1-0 (resignation)");
}

static void bad_input_is_refused_and_changes_nothing(void **state)
{
    (void)state;
    Player *player = player_local("--hotseat");
    const char *before = ask_fen(player);
    type_line(player, "e5\ne9\nfrobnicate\n\x1B[H\xFF\n%0100000d", 0);
    expect_refusal(player, "illegal_move");
    expect_refusal(player, "illegal_move");
    expect_refusal(player, "unknown_command");
    assert_lacks(expect_refusal(player, "unknown_command"), "\x1B");
    expect_refusal(player, "too_long");
    assert_string_equal(ask_fen(player), before);
}

static void input_may_have_any_line_ends_and_spaces(void **state)
{
    (void)state;
    assert_contains(play("--hotseat", "\xEF\xBB\xBF  e4 \r\n\r\n\te5\r\nLOG"), "\nlog: 1. e4 e5\n");
}

static void the_board_is_printed_to_the_letter(void **state)
{
    (void)state;
    const char *output = play("--hotseat --size 1 --ascii", "board\n");
    assert_contains(output, "\n8  r  n  b  q  k  b  n  r  \n7  p  p  p  p  p  p  p  p  \n"
                            "6  .  :  .  :  .  :  .  :  \n");
    for (; *output != '\0'; output++)
        assert_true((unsigned char)*output < 128);
    assert_contains(play("--hotseat --colour", ""), "\x1B[");
    assert_lacks(assert_status(process_run("", "NO_COLOR=0 %s --hotseat --colour",
                                           shell_word(test_program("rookery"))),
                               0),
                 "\x1B");
}

static void piped_play_keeps_a_game_only_with_a_data_folder(void **state)
{
    (void)state;
    play(BOT, "e4\n");
    assert_int_not_equal(access(test_path(".local"), F_OK), 0);

    const char *data = test_text("--data %s", shell_word(test_path("kept")));
    play(test_text(BOT "%s", data), "d4\n");
    assert_contains(play(test_text("%s games", data), ""), "game 1: ");
    assert_contains(play(test_text("%s resume", data), "log\n"), "\nlog: 1. d4 ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(every_program_has_help_a_version_and_a_usage_error),
        TEST(a_bad_value_gets_its_cause_and_status_2),
        TEST(the_same_seed_and_moves_print_the_same_plain_text),
        TEST(either_seat_can_be_white),
        TEST(only_a_lost_game_exits_with_1),
        TEST(undo_goes_back_a_turn_and_redo_gets_the_same_reply),
        TEST(undo_never_takes_back_the_bots_opening_move),
        TEST(a_finished_game_can_be_looked_at_and_undone),
        TEST(a_whole_game_against_the_bot_comes_to_an_end),
        TEST(hot_seat_names_the_colours_and_undoes_one_ply),
        TEST(bad_input_is_refused_and_changes_nothing),
        TEST(input_may_have_any_line_ends_and_spaces),
        TEST(the_board_is_printed_to_the_letter),
        TEST(piped_play_keeps_a_game_only_with_a_data_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
