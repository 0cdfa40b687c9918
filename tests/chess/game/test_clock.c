#include "base/array.h"
#include "chess/game/clock.h"
#include "tests/support/test.h"

static TimeControl control_of(const char *text)
{
    TimeControl control;
    assert_true(time_control_read(text, &control, NULL));
    assert_true(time_control_valid(control));
    return control;
}

static void a_control_reads_writes_and_has_a_speed(void **state)
{
    (void)state;
    static const struct {
        const char *text, *written;
        uint32_t start_ms;
        const char *speed;
    } cases[] = {
        {"0.02+0", "0.02+0", 1200, "bullet"},
        {".5+0", "0.5+0", 30000, "bullet"},
        {"0+2", "0+2", 2000, "bullet"},
        {"2+1", "2+1", 120000, "bullet"},
        {"3", "3+0", 180000, "blitz"},
        {"5|3", "5+3", 300000, "blitz"},
        {"8+0", "8+0", 480000, "rapid"},
        {"15+10", "15+10", 900000, "rapid"},
        {"25+0", "25+0", 1500000, "classical"},
        {"179.999+180", "179.999+180", 10799940, "classical"},
        {"14D", "14d", 1209600000, "correspondence"},
        {"none", "none", 0, "correspondence"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char written[TIME_CONTROL_SIZE];
        TimeControl control = control_of(cases[i].text);
        time_control_write(control, written, sizeof written);
        assert_string_equal(written, cases[i].written);
        assert_true(time_control_equal(control, control_of(written)));
        assert_int_equal(time_control_start_ms(control), cases[i].start_ms);
        assert_string_equal(speed_name(time_control_speed(control)), cases[i].speed);
    }
}

static void a_bad_control_is_refused_with_its_cause(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"", "5+3"},
        {"-1+0", "5+3"},
        {"5+", "5+3"},
        {"5+3x", "5+3"},
        {"1e3+0", "5+3"},
        {"181+0", "180 minutes"},
        {"99999999999999999999999+0", "180 minutes"},
        {"5+181", "180 whole seconds"},
        {"5+0.5", "whole seconds"},
        {"0+0", "at least a second"},
        {"0d", "1 to 14"},
        {"15d", "1 to 14"},
        {"1.5d", "whole days"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Problem problem;
        assert_false(time_control_read(cases[i][0], &(TimeControl){0}, &problem));
        assert_contains(problem.reason, cases[i][1]);
    }
    assert_false(time_control_valid((TimeControl){.initial_ms = 60000, .days = 1}));
    assert_false(time_control_valid((TimeControl){.initial_ms = UINT32_MAX}));
    assert_false(time_control_valid((TimeControl){.days = 200}));
}

static void a_move_adds_the_increment_or_renews_the_days(void **state)
{
    (void)state;
    assert_int_equal(time_control_after_move(control_of("5+3"), 1000), 4000);
    assert_int_equal(time_control_after_move(control_of("1d"), 1000), 86400000);
    assert_int_equal(time_control_after_move(control_of("none"), 1000), 0);
}

static void a_clock_shows_tenths_under_ten_seconds(void **state)
{
    (void)state;
    static const struct {
        int64_t ms;
        const char *text;
    } cases[] = {
        {-5, "0:00.0"},     {9999, "0:09.9"},     {10000, "0:10"},
        {3599999, "59:59"}, {3600000, "1:00:00"}, {259199000, "2d 23h"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char text[CLOCK_SIZE];
        clock_write(cases[i].ms, text, sizeof text);
        assert_string_equal(text, cases[i].text);
    }
}

static void lag_is_refunded_up_to_a_second_from_a_quota(void **state)
{
    (void)state;
    LagQuota quota = lag_quota_make(control_of("1+0"));
    for (int move = 0; move < 100; move++)
        assert_int_equal(lag_quota_refund(&quota, 150), 150);
    assert_int_equal(lag_quota_refund(&quota, 5000), 800);
    assert_int_equal(lag_quota_refund(&quota, 5000), 200);

    quota = lag_quota_make(control_of("30+0"));
    assert_int_equal(lag_quota_refund(&quota, 5000), 1000);
    quota = lag_quota_make(control_of("3d"));
    assert_int_equal(lag_quota_refund(&quota, 5000), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_control_reads_writes_and_has_a_speed),
        TEST(a_bad_control_is_refused_with_its_cause),
        TEST(a_move_adds_the_increment_or_renews_the_days),
        TEST(a_clock_shows_tenths_under_ten_seconds),
        TEST(lag_is_refunded_up_to_a_second_from_a_quota),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
