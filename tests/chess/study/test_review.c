#include <string.h>

#include "chess/notation/move_read.h"
#include "chess/study/review.h"
#include "tests/support/test.h"

static bool release_game(void *game)
{
    game_free(game);
    return true;
}

static const Game *game_of(const char *moves)
{
    Position start;
    position_start(&start);
    Game *game = test_memory(sizeof *game);
    game_init(game, &start, SEAT_P1);
    test_defer(release_game, game);
    char *rest = test_text("%s", moves);
    for (const char *word; (word = strtok_r(rest, " ", &rest)) != NULL;) {
        Move move;
        assert_true(move_read(&game->position, word, &move, NULL) && game_append(game, move, 0));
    }
    return game;
}

static Appraisal level(int16_t centipawns)
{
    return (Appraisal){.score = {centipawns, 0}, .second = {centipawns, 0}};
}

static const char *text_of(Score score)
{
    char *text = test_memory(SCORE_TEXT_SIZE);
    score_write(score, text);
    return text;
}

static void scores_are_turned_to_whites_side(void **state)
{
    (void)state;
    assert_string_equal(text_of(score_from_centipawns(35, WHITE)), "+0.35");
    assert_string_equal(text_of(score_from_centipawns(120, BLACK)), "-1.20");
    assert_string_equal(text_of(score_from_centipawns(1000000, WHITE)), "+99.99");
    assert_string_equal(text_of(score_from_mate(3, BLACK)), "#-3");
    assert_string_equal(text_of(score_from_mate(-2, BLACK)), "#2");
    Appraisal end;
    assert_false(appraisal_of_end(&game_of("f3 e5 g4")->position, &end));
    assert_true(appraisal_of_end(&game_of("f3 e5 g4 Qh4")->position, &end));
    assert_string_equal(text_of(end.score), "0-1");
}

static void a_move_is_marked_by_the_chances_that_it_loses(void **state)
{
    (void)state;
    static const struct {
        int16_t before, after;
        const char *mark;
    } cases[] = {
        {0, 300, ""},
        {0, -50, ""},
        {0, -60, "inaccuracy"},
        {0, -120, "mistake"},
        {0, -180, "blunder"},
        {3000, 900, ""},
        {-300, -900, "mistake"},
        {900, 300, "mistake"},
        {900, 100, "blunder"},
        {-150, -900, "blunder"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        const Appraisal white[] = {level(cases[i].before), level(cases[i].after)};
        const Appraisal black[] = {level(0), level((int16_t)-cases[i].before),
                                   level((int16_t)-cases[i].after)};
        assert_string_equal(review_mark_name(review_mark(game_of("e4"), white, 0)), cases[i].mark);
        assert_string_equal(review_mark_name(review_mark(game_of("e4 e5"), black, 1)),
                            cases[i].mark);
    }
}

static void the_engines_own_choice_is_never_marked(void **state)
{
    (void)state;
    const Game *game = game_of("e4");
    Appraisal appraisals[] = {level(0), level(-500)};
    appraisals[0].line[0] = game->plies[0].move;
    assert_int_equal(review_mark(game, appraisals, 0), PGN_MARK_NONE);
}

static void a_blunder_costs_only_its_own_side_accuracy(void **state)
{
    (void)state;
    const Game *game = game_of("f3 e5 g4 Qh4");
    Appraisal appraisals[] = {level(0), level(-70), level(-70), level(0), level(0)};
    appraisals[2].line[0] = move_make(E2, E4, MOVE_NORMAL);
    appraisals[3].score = score_from_mate(1, BLACK);
    appraisal_of_end(&game->position, &appraisals[4]);

    ReviewSummary white = review_summary(game, appraisals, WHITE);
    assert_true(white.inaccuracies == 1 && white.mistakes == 0 && white.blunders == 1);
    assert_in_range(white.accuracy, 20, 50);
    assert_int_equal(review_summary(game, appraisals, BLACK).accuracy, 100);

    PgnNote note = review_note(game, appraisals, 2);
    assert_true(note.mark == PGN_MARK_BLUNDER && note.evaluated && note.mate_in == -1);
    assert_int_equal(note.better[0], appraisals[2].line[0]);
    assert_false(review_note(game, appraisals, 3).evaluated);
}

static void a_missed_win_needs_the_one_move_that_wins(void **state)
{
    (void)state;
    Appraisal appraisals[] = {level(500), level(0)};
    assert_false(review_missed_a_win(game_of("e4"), appraisals, 0));
    appraisals[0].second.centipawns = 20;
    assert_true(review_missed_a_win(game_of("e4"), appraisals, 0));
    appraisals[1] = level(480);
    assert_false(review_missed_a_win(game_of("e4"), appraisals, 0));
}

static void an_appraisal_has_a_fixed_layout(void **state)
{
    (void)state;
    const Appraisal appraisal = {{-SCORE_MOST, -2}, {258, 0}, {0x070C, [7] = 0x6107}};
    static const char bytes[APPRAISAL_BYTES] = {'\xF0', '\xD8', '\xFE', '\xFF', 2,        1,
                                                0,      0,      12,     7,      [22] = 7, 0x61};
    Buffer packed = buffer_make(APPRAISAL_BYTES);
    appraisal_pack(&appraisal, &packed);
    assert_memory_equal(buffer_text(&packed), bytes, sizeof bytes);
    buffer_free(&packed);
    Appraisal unpacked = appraisal_unpack(bytes);
    assert_memory_equal(&unpacked, &appraisal, sizeof appraisal);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(scores_are_turned_to_whites_side),
        TEST(a_move_is_marked_by_the_chances_that_it_loses),
        TEST(the_engines_own_choice_is_never_marked),
        TEST(a_blunder_costs_only_its_own_side_accuracy),
        TEST(a_missed_win_needs_the_one_move_that_wins),
        TEST(an_appraisal_has_a_fixed_layout),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
