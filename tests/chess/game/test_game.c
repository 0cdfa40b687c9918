#include <string.h>

#include "base/random.h"
#include "chess/game/game.h"
#include "chess/notation/fen.h"
#include "chess/notation/move_read.h"
#include "chess/rules/moves.h"
#include "tests/support/test.h"

#define SHUFFLE "Nf3 Nf6 Ng1 Ng8 "

static bool release_game(void *game)
{
    game_free(game);
    return true;
}

static Move move_of(const Game *game, const char *word)
{
    Move move;
    if (!move_read(&game->position, word, &move, NULL))
        test_fail("%s is not legal", word);
    return move;
}

/* The clock after each ply is its number, from 1. */
static void play(Game *game, const char *moves)
{
    char *rest = test_text("%s", moves);
    for (const char *word; (word = strtok_r(rest, " ", &rest)) != NULL;)
        assert_int_equal(game_play(game, game_turn(game), move_of(game, word), game->played + 1),
                         REFUSAL_NONE);
}

static Game *game_from(const char *fen, const char *moves)
{
    Position start;
    assert_true(fen_read(&start, fen, false, NULL));
    Game *game = test_memory(sizeof *game);
    game_init(game, &start, SEAT_P1);
    test_defer(release_game, game);
    play(game, moves);
    return game;
}

static void assert_outcome(Outcome outcome, const char *expected)
{
    assert_string_equal(
        test_text("%s %s", result_text(outcome.result), ending_text(outcome.ending)), expected);
}

static uint32_t undo_target(const Game *game, Seat seat)
{
    uint32_t ply;
    assert_int_equal(game_undo_target(game, seat, &ply), REFUSAL_NONE);
    return ply;
}

static uint32_t redo_target(const Game *game, Seat seat)
{
    uint32_t ply;
    assert_int_equal(game_redo_target(game, seat, &ply), REFUSAL_NONE);
    return ply;
}

static void the_rules_end_a_game(void **state)
{
    (void)state;
    assert_outcome(game_from(FEN_START, "f3 e5 g4 Qh4")->outcome, "0-1 checkmate");
    assert_outcome(game_from("k7/8/8/2Q5/8/8/8/K7 w - - 0 1", "Qb6")->outcome, "1/2-1/2 stalemate");
    assert_outcome(game_from("k7/8/8/8/8/8/1r6/K6N w - - 0 1", "Kxb2")->outcome,
                   "1/2-1/2 insufficient material");
    assert_outcome(game_from("k7/8/1K6/8/8/8/8/7R w - - 99 80", "Rh7")->outcome,
                   "1/2-1/2 fifty moves");
    assert_outcome(game_from("k7/8/1K6/8/8/8/8/7R w - - 99 80", "Rh8")->outcome, "1-0 checkmate");
    assert_outcome(game_from("k6R/8/1K6/8/8/8/8/8 b - - 0 1", "")->outcome, "1-0 checkmate");
}

static void the_start_counts_towards_a_repetition(void **state)
{
    (void)state;
    Game *game = game_from(FEN_START, SHUFFLE "Nf3 Nf6 Ng1");
    assert_false(game_is_over(game));
    play(game, "Ng8");
    assert_outcome(game->outcome, "1/2-1/2 repetition");
}

static void a_lost_castling_right_makes_a_new_position(void **state)
{
    (void)state;
    Game *game = game_from("4k3/8/8/8/8/8/8/4K2R w K - 0 1", "Rh2 Kd8 Rh1 Ke8 Rh2 Kd8 Rh1 Ke8");
    assert_false(game_is_over(game));
    play(game, "Rh2");
    assert_outcome(game->outcome, "1/2-1/2 repetition");
}

static void keys_that_agree_in_part_are_no_repetition(void **state)
{
    (void)state;
    Game *game = game_from(FEN_START, "Nf3 Nf6 Nc3 Nc6 Nb5 Nb4 Nbd4");
    Position next = game->position;
    position_play(&next, move_of(game, "Nbd5"));
    for (uint32_t ply = 0; ply < game->played; ply++)
        game->plies[ply].key_bits = (uint16_t)next.key;
    play(game, "Nbd5");
    assert_false(game_is_over(game));
}

static void a_refused_move_changes_nothing(void **state)
{
    (void)state;
    Game *game = game_from(FEN_START, "e4 e5");
    game_seek(game, 0);
    assert_int_equal(game_play(game, SEAT_P2, move_of(game, "d4"), 0), REFUSAL_NOT_YOUR_TURN);
    assert_int_equal(game_play(game, SEAT_P1, move_make(E2, E5, MOVE_NORMAL), 0),
                     REFUSAL_ILLEGAL_MOVE);
    game->outcome = outcome_draw(ENDING_AGREEMENT);
    assert_int_equal(game_play(game, SEAT_P1, move_of(game, "d4"), 0), REFUSAL_GAME_OVER);
    assert_int_equal(game->played, 0);
    assert_int_equal(game->known, 2);
}

static void undo_goes_to_the_turn_of_your_last_move(void **state)
{
    (void)state;
    uint32_t ply;
    assert_int_equal(undo_target(game_from(FEN_START, "e4 e5 Nf3 Nc6"), SEAT_P1), 2);
    assert_int_equal(undo_target(game_from(FEN_START, "e4 e5 Nf3"), SEAT_P1), 2);
    assert_int_equal(game_undo_target(game_from(FEN_START, "e4"), SEAT_P2, &ply),
                     REFUSAL_NOTHING_TO_UNDO);
    assert_int_equal(game_undo_target(game_from(FEN_START, ""), SEAT_P2, &ply),
                     REFUSAL_NOTHING_TO_UNDO);
}

static void undo_reopens_a_finished_game(void **state)
{
    (void)state;
    Game *mated = game_from(FEN_START, "f3 e5 g4 Qh4");
    assert_int_equal(undo_target(mated, SEAT_P1), 2);
    assert_int_equal(undo_target(mated, SEAT_P2), 3);
    game_seek(mated, 2);
    assert_false(game_is_over(mated));
    game_seek(mated, redo_target(mated, SEAT_P1));
    assert_outcome(mated->outcome, "0-1 checkmate");

    Game *resigned = game_from(FEN_START, "e4 e5");
    resigned->outcome = outcome_win(BLACK, ENDING_RESIGNATION);
    assert_int_equal(undo_target(resigned, SEAT_P1), 2);
    game_seek(resigned, 2);
    assert_false(game_is_over(resigned));
}

static void redo_goes_one_turn_until_a_new_move_is_played(void **state)
{
    (void)state;
    Game *game = game_from(FEN_START, "e4 e5 Nf3");
    game_seek(game, 0);
    assert_int_equal(redo_target(game, SEAT_P1), 2);
    game_seek(game, 2);
    assert_int_equal(redo_target(game, SEAT_P1), 3);
    play(game, "Bc4");
    assert_int_equal(game_redo_target(game, SEAT_P1, &(uint32_t){0}), REFUSAL_NOTHING_TO_REDO);
}

static void each_clock_is_as_its_player_left_it(void **state)
{
    (void)state;
    const Game *game = game_from(FEN_START, "e4 e5 Nf3");
    static const uint32_t white[] = {99, 1, 1, 3};
    static const uint32_t black[] = {99, 99, 2, 2};
    for (uint32_t ply = 0; ply <= 3; ply++) {
        assert_int_equal(game_clock_at(game, SEAT_P1, ply, 99), white[ply]);
        assert_int_equal(game_clock_at(game, SEAT_P2, ply, 99), black[ply]);
    }
}

static void time_wins_only_for_a_side_that_could_mate(void **state)
{
    (void)state;
    static const struct {
        const char *fen, *outcome;
    } cases[] = {
        {"4k3/4p3/8/8/8/8/8/4K3 b - - 0 1", "1/2-1/2 time"},
        {"4k3/8/8/8/8/8/8/4K1N1 b - - 0 1", "1/2-1/2 time"},
        {"3qk3/3q4/8/8/8/8/8/4K1N1 b - - 0 1", "1/2-1/2 time"},
        {"3rk3/8/8/8/8/8/8/4K1N1 b - - 0 1", "1-0 time"},
        {"4k3/7p/8/8/8/8/8/4KB2 b - - 0 1", "1-0 time"},
        {"kR6/8/K7/8/8/8/8/8 b - - 0 1", "1/2-1/2 time"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++)
        assert_outcome(game_outcome_on_time(game_from(cases[i].fen, ""), SEAT_P2),
                       cases[i].outcome);
}

static void material_counts_captures_and_promotions(void **state)
{
    (void)state;
    const Game *game = game_from(FEN_START, "e4 d5 e5 f5 exf6 Nc6 fxg7 a6 gxh8=Q");
    Material material = game_material(game, game->played);
    assert_int_equal(material.lost[BLACK][PAWN], 2);
    assert_int_equal(material.lost[BLACK][ROOK], 1);
    assert_int_equal(material.lost[WHITE][PAWN], 0);
    assert_int_equal(material.balance, 2 + 5 + 8);
    assert_int_equal(game_material(game, 5).balance, 1);
}

static void the_log_numbers_from_the_starting_position(void **state)
{
    (void)state;
    Buffer log = buffer_make(100);
    game_write_log(game_from(FEN_START, "e4 e5 Nf3"), &log);
    assert_string_equal(buffer_text(&log), "1. e4 e5 2. Nf3");
    buffer_clear(&log);
    game_write_log(game_from("4k3/8/8/8/8/8/8/R3K3 b - - 0 7", "Kd8 Ra8"), &log);
    assert_string_equal(buffer_text(&log), "7... Kd8 8. Ra8+");
    buffer_free(&log);
}

static void appending_plays_past_a_draw_but_not_past_the_limit(void **state)
{
    (void)state;
    Game *game = game_from(FEN_START, SHUFFLE);
    while (game->played < GAME_PLY_MAX)
        assert_true(game_append(game, game->plies[game->played - 4].move, 0));
    assert_false(game_append(game, game->plies[0].move, 0));
    assert_int_equal(game_play(game, SEAT_P1, game->plies[0].move, 0), REFUSAL_TOO_LONG);
    game_seek(game, 8);
    assert_outcome(game->outcome, "1/2-1/2 repetition");
}

static void seeking_finds_the_position_that_was_played(void **state)
{
    (void)state;
    Rng rng = {1};
    for (int round = 0; round < 30; round++) {
        Game *game = game_from(FEN_START, "");
        uint64_t *keys = test_memory((GAME_PLY_MAX + 1) * sizeof *keys);
        for (keys[0] = game->start.key; !game_is_over(game);) {
            MoveList list;
            moves_legal(&game->position, &list);
            game_play(game, game_turn(game), list.moves[rng_below(&rng, (uint32_t)list.count)], 0);
            keys[game->played] = game->position.key;
        }
        Game copy;
        game_copy(&copy, game);
        for (int i = 0; i < 20; i++) {
            game_seek(&copy, rng_below(&rng, copy.known));
            assert_int_equal(copy.position.key, keys[copy.played]);
            assert_false(game_is_over(&copy));
        }
        game_seek(&copy, UINT32_MAX);
        assert_int_equal(copy.outcome.ending, game->outcome.ending);
        game_free(&copy);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(the_rules_end_a_game),
        TEST(the_start_counts_towards_a_repetition),
        TEST(a_lost_castling_right_makes_a_new_position),
        TEST(keys_that_agree_in_part_are_no_repetition),
        TEST(a_refused_move_changes_nothing),
        TEST(undo_goes_to_the_turn_of_your_last_move),
        TEST(undo_reopens_a_finished_game),
        TEST(redo_goes_one_turn_until_a_new_move_is_played),
        TEST(each_clock_is_as_its_player_left_it),
        TEST(time_wins_only_for_a_side_that_could_mate),
        TEST(material_counts_captures_and_promotions),
        TEST(the_log_numbers_from_the_starting_position),
        TEST(appending_plays_past_a_draw_but_not_past_the_limit),
        TEST(seeking_finds_the_position_that_was_played),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
