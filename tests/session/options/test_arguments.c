#include "session/options/arguments.h"
#include "tests/support/test.h"

static Settings settings;

/* The reason for refusing `line`, or NULL. */
static const char *read_line(const char *line, Arguments *arguments)
{
    Words *words = test_memory(sizeof *words);
    Problem *problem = test_memory(sizeof *problem);
    settings = (Settings){0};
    bool read = words_split(words, line, problem) &&
                arguments_read(arguments, words->items, words->count, &settings, problem) &&
                options_check(&arguments->game, false, problem);
    return read ? NULL : problem->reason;
}

static void words_split_as_in_a_shell_with_no_expansion(void **state)
{
    (void)state;
    Words words;
    assert_true(words_split(&words, " a\\ b 'c \"d\\'\"e\\\" \\n\" '' $HOME* ", NULL));
    assert_int_equal(words.count, 4);
    assert_string_equal(words.items[0], "a b");
    assert_string_equal(words.items[1], "c \"d\\e\" \\n");
    assert_string_equal(words.items[2], "");
    assert_string_equal(words.items[3], "$HOME*");
}

static void a_bad_option_is_refused_with_its_cause(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"--level 4", "from 0 to 3, or a node budget from 100 to 1000000"},
        {"--level 1000001", "from 0 to 3"},
        {"--level", "needs a value"},
        {"--level 1 --elo 900", "not both"},
        {"--elo 399", "from 400 to 2800"},
        {"--side white --white p2", "disagree"},
        {"--seed 123456789012345678901234567890123", "32 bytes"},
        {"--hotseat=yes", "takes no value"},
        {"--size 4", "auto|1|2|3"},
        {"--colours", "no option --colours"},
        {"--rated", "two people"},
        {"--seed 'x", "never closed"},
    };
    Arguments arguments;
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        const char *reason = read_line(cases[i][0], &arguments);
        assert_non_null(reason);
        assert_contains(reason, cases[i][1]);
    }
}

static void options_that_are_written_read_back_the_same(void **state)
{
    (void)state;
    static const char line[] =
        "--elo 1500 --side black --time 0.5+1 --private --chess960 --seat p2"
        " --seed \"it's \\\"x\\\"\" --fen \"4k3/8/8/8/8/8/8/R3K3 w Q - 0 1\"";
    Arguments arguments;
    assert_null(read_line(line, &arguments));
    assert_string_equal(arguments.game.seed, "it's \"x\"");
    char written[SETTING_VALUE_SIZE];
    game_options_write(&arguments.game, written, sizeof written);
    assert_string_equal(written, line);
}

static void a_display_flag_sets_and_pins_its_setting(void **state)
{
    (void)state;
    Arguments arguments;
    assert_null(read_line("games --size=3 --no-color", &arguments));
    assert_int_equal(settings.size, 3);
    assert_int_equal(settings.colour, TOGGLE_OFF);
    assert_int_equal(settings.pinned,
                     setting_bit(setting_find("size")) | setting_bit(setting_find("colour")));
    assert_false(arguments.has_game_options);
    assert_int_equal(arguments.count, 1);
}

static void every_choice_of_every_setting_reads_back(void **state)
{
    (void)state;
    for (size_t i = 0; i < setting_count; i++) {
        const char *choice;
        for (size_t j = 0; (choice = setting_choice(&settings_table[i], j)) != NULL; j++) {
            assert_true(setting_read(&settings_table[i], &settings, choice, NULL));
            assert_string_equal(setting_value(&settings_table[i], &settings), choice);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(words_split_as_in_a_shell_with_no_expansion),
        TEST(a_bad_option_is_refused_with_its_cause),
        TEST(options_that_are_written_read_back_the_same),
        TEST(a_display_flag_sets_and_pins_its_setting),
        TEST(every_choice_of_every_setting_reads_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
