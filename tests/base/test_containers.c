#include "base/buffer.h"
#include "base/map.h"
#include "base/random.h"
#include "hub/core/timers.h"
#include "tests/support/test.h"

enum { ITEMS = 200, ROUNDS = 20000 };

static void a_buffer_takes_all_of_something_or_none_of_it(void **state)
{
    (void)state;
    Buffer buffer = buffer_make(8);
    assert_true(buffer_add_text(&buffer, "abcde"));
    assert_false(buffer_format(&buffer, "%d", 1234));
    assert_true(buffer.overflowed);
    assert_string_equal(buffer_text(&buffer), "abcde");
    buffer_consume(&buffer, 3);
    assert_true(buffer_format(&buffer, "%d", 123456));
    assert_string_equal(buffer_text(&buffer), "de123456");
    buffer_free(&buffer);
}

static void a_number_is_added_in_decimal(void **state)
{
    (void)state;
    Buffer buffer = buffer_make(24);
    assert_true(buffer_add_number(&buffer, 0) && buffer_add_number(&buffer, 10));
    assert_true(buffer_add_number(&buffer, UINT64_MAX));
    assert_false(buffer_add_number(&buffer, 42));
    assert_string_equal(buffer_text(&buffer), "01018446744073709551615");
    buffer_free(&buffer);
}

static void a_map_agrees_with_an_array(void **state)
{
    (void)state;
    Map map = {0};
    static char values[ITEMS];
    bool present[ITEMS] = {false};
    Rng rng = {2};
    for (int round = 0; round < ROUNDS; round++) {
        uint32_t item = rng_below(&rng, ITEMS);
        present[item] = rng_below(&rng, 2);
        if (present[item])
            map_put(&map, item + 1, &values[item]);
        else
            map_remove(&map, item + 1);
        size_t count = 0;
        for (uint32_t i = 0; i < ITEMS; count += present[i++])
            assert_ptr_equal(map_get(&map, i + 1), present[i] ? &values[i] : NULL);
        assert_int_equal(map.count, count);
    }
    map_free(&map);
}

static void the_first_timer_is_always_the_earliest(void **state)
{
    (void)state;
    Timers timers = {0};
    Timer all[ITEMS] = {{0}};
    Rng rng = {3};
    for (int round = 0; round < ROUNDS; round++) {
        Timer *timer =
            round % 3 == 2 && timers.count ? timers_first(&timers) : &all[rng_below(&rng, ITEMS)];
        timers_set(&timers, timer, rng_below(&rng, 3) ? rng_below(&rng, 1000) : INT64_MAX);
        int64_t earliest = INT64_MAX;
        for (size_t i = 0; i < ITEMS; i++)
            if (timer_is_set(&all[i]) && all[i].due < earliest)
                earliest = all[i].due;
        assert_int_equal(timers.count ? timers_first(&timers)->due : INT64_MAX, earliest);
    }
    timers_free(&timers);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_buffer_takes_all_of_something_or_none_of_it),
        TEST(a_number_is_added_in_decimal),
        TEST(a_map_agrees_with_an_array),
        TEST(the_first_timer_is_always_the_earliest),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
