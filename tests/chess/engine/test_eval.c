/* The evaluation, and the trainer's model of it. */
#include <math.h>
#include <stdlib.h>

#include "chess/engine/train/fit.h"
#include "chess/engine/train/selfplay.h"
#include "tests/chess/positions.h"

static PawnCache cache;

static int eval_of(const char *fen)
{
    Position position = at(fen);
    return eval_position(&position, &cache);
}

static void check_colours_swapped(const Position *position)
{
    Position swapped;
    position_clear(&swapped);
    for (Bitboard pieces = position_occupied(position); pieces;) {
        Square square = bitboard_pop(&pieces);
        Piece piece = position_piece(position, square);
        position_put(&swapped, square ^ 56,
                     piece_make(colour_other(piece_colour(piece)), piece_type(piece)));
    }
    swapped.turn = colour_other(position->turn);
    swapped.castling = __builtin_bswap64(position->castling);
    position_settle(&swapped);
    assert_int_equal(eval_position(&swapped, &cache), eval_position(position, &cache));
}

static void neither_colour_is_favoured(void **state)
{
    (void)state;
    for_random_positions(60, check_colours_swapped);
}

static void check_model_agrees(const Position *position)
{
    static Model model;
    for (int term = 0; term < WEIGHT_COUNT; term++) {
        model.at[term][STAGE_MIDDLE] = score_middle(weights[term]);
        model.at[term][STAGE_END] = score_end(weights[term]);
    }
    Samples samples = {0};
    samples_add(&samples, position, 0);
    int for_white = eval_position(position, &cache) * (position->turn == WHITE ? 1 : -1);
    if (samples.count > 0)
        assert_true(fabs(fit_predict(&model, &samples, samples.items) - for_white) <= 3);
    samples_free(&samples);
}

static void the_trainer_fits_the_very_function_that_the_search_uses(void **state)
{
    (void)state;
    for_random_positions(30, check_model_agrees);
}

static void endings_that_cannot_be_won_are_near_level(void **state)
{
    (void)state;
    assert_true(abs(eval_of("7k/8/8/7P/8/8/4B3/4K3 w - - 0 1")) < 50);
    assert_true(abs(eval_of("7k/8/8/8/8/8/3NN3/4K3 w - - 0 1")) < 50);
    assert_true(eval_of("7k/8/8/7P/8/8/3B4/4K3 w - - 0 1") > 300);
}

static void fitting_learns_a_planted_value(void **state)
{
    (void)state;
    Position extra_knight = at("4k3/pppp4/8/8/8/8/PPPP4/4K1N1 w - - 0 1");
    Samples samples = {0};
    samples_add(&samples, &extra_knight, samples_expectation(120));
    static Model model;
    fit_start(&model);
    fit_run(&model, &samples, 800);
    assert_true(fabs(fit_predict(&model, &samples, samples.items) - 120) < 5);
    samples_free(&samples);
}

static void self_play_reads_back_and_a_damaged_file_is_refused(void **state)
{
    (void)state;
    FILE *file = tmpfile();
    selfplay_write(file, 2, 100, 1);
    assert_int_equal(fseek(file, 0, SEEK_SET), 0);
    Samples samples = {0};
    assert_true(samples_read(&samples, file));
    assert_true(samples.count > 10);
    fputs("2 e2e5 -\n", file);
    assert_int_equal(fseek(file, 0, SEEK_SET), 0);
    assert_false(samples_read(&samples, file));
    samples_free(&samples);
    fclose(file);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(neither_colour_is_favoured),
        cmocka_unit_test(the_trainer_fits_the_very_function_that_the_search_uses),
        cmocka_unit_test(endings_that_cannot_be_won_are_near_level),
        cmocka_unit_test(fitting_learns_a_planted_value),
        cmocka_unit_test(self_play_reads_back_and_a_damaged_file_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
