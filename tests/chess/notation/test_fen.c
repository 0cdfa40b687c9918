#include <string.h>

#include "tests/chess/positions.h"

static void an_impossible_position_is_refused_with_its_cause(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"", "4 to 6 fields"},
        {FEN_START " 7", "4 to 6 fields"},
        {"4k3/8/8/8/8/8/4K3 w - -", "fewer than 8 ranks"},
        {"4k3/8/8/8/8/8/8/4K3/8 w - -", "more than 8 ranks"},
        {"4k3/7/8/8/8/8/8/4K3 w - -", "rank 7 has fewer"},
        {"4k3/8p/8/8/8/8/8/4K3 w - -", "rank 7 has more"},
        {"4k3/8/8/8/3\0334/8/8/4K3 w - -", "rank 4 holds something"},
        {"8/8/8/8/8/8/8/4K3 w - -", "black has no king"},
        {"4k3/8/8/8/8/8/8/K3K3 w - -", "white has more than one king"},
        {"P3k3/8/8/8/8/8/8/4K3 w - -", "cannot stand on a8"},
        {"4k3/8/8/8/8/P7/PPPPPPPP/4K3 w - -", "more than 8 pawns"},
        {"4k3/8/8/8/8/8/PPPPPPPP/QQ2K3 w - -", "promotions"},
        {"4k3/8/8/8/8/8/8/4K3 x - -", "w or b"},
        {"4k3/8/8/8/8/8/8/4K3 w K -", "rook is not in its place"},
        {"4k3/8/8/8/8/8/8/4K1R1 w K -", "rook is not in its place"},
        {"4k3/8/8/8/8/8/8/3K3R w K -", "king is not on e1"},
        {"4k3/8/8/8/8/8/8/4K2R w KK -", "two castling rights"},
        {"4k3/8/8/8/8/8/8/4K2R w ? -", "KQkq"},
        {"4k3/8/8/8/8/8/8/4K3 w - e6", "no black pawn"},
        {"4k3/8/8/8/8/8/8/4K3 w - e9", "must be - or a square"},
        {"4k3/8/8/8/8/8/8/4K3 w - - -1 1", "halfmove clock"},
        {"4k3/8/8/8/8/8/8/4K3 w - - 0 99999999999", "move number"},
        {"8/8/8/8/8/8/4k3/4K3 w - -", "next to each other"},
        {"4k3/8/8/8/8/8/4R3/4K3 w - -", "black is in check, but it is white's move"},
        {"4k3/8/3N1N2/8/8/8/8/4K3 b - -", "no single move"},
        {"8/8/8/R3k2R/8/8/8/4K3 b - -", "no single move"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Position position = at(FEN_START);
        Problem problem;
        assert_false(fen_read(&position, cases[i][0], false, &problem));
        assert_int_equal(problem.code, REFUSAL_BAD_FEN);
        if (!strstr(problem.reason, cases[i][1]))
            fail_msg("%s: %s", cases[i][0], problem.reason);
        assert_fen(&position, FEN_START);
    }
}

static void missing_counters_and_a_useless_en_passant_square_are_tidied(void **state)
{
    (void)state;
    Position position = at("  4k3/8/8/4p3/8/8/8/4K3\tw - e6\n");
    assert_fen(&position, "4k3/8/8/4p3/8/8/8/4K3 w - - 0 1");
}

static void a_castling_right_names_its_file_only_for_an_inner_rook(void **state)
{
    (void)state;
    Position position = position_from("rr2k1r1/8/8/8/8/8/8/1R2KR1R w FBga - 0 1", true);
    assert_fen(&position, "rr2k1r1/8/8/8/8/8/8/1R2KR1R w FQkq - 0 1");
}

static void check_round_trip(const Position *position)
{
    char fen[FEN_SIZE];
    fen_write(position, fen);
    Position again = position_from(fen, position->chess960);
    assert_int_equal(again.key, position->key);
    assert_fen(&again, fen);
}

static void every_position_of_a_game_reads_back(void **state)
{
    (void)state;
    for_random_positions(100, check_round_trip);
}

static void check_damaged_copy(const Position *position)
{
    static const char letters[] = "pnbrqkPNBRQK12345678/ -wabch";
    char fen[FEN_SIZE];
    fen_write(position, fen);
    Rng rng = {position->key};
    fen[rng_below(&rng, (uint32_t)strlen(fen))] = letters[rng_below(&rng, sizeof letters)];
    Position read;
    if (fen_read(&read, fen, position->chess960, NULL))
        assert_true(position_is_consistent(&read));
}

static void a_damaged_fen_is_refused_or_sound(void **state)
{
    (void)state;
    for_random_positions(100, check_damaged_copy);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_impossible_position_is_refused_with_its_cause),
        cmocka_unit_test(missing_counters_and_a_useless_en_passant_square_are_tidied),
        cmocka_unit_test(a_castling_right_names_its_file_only_for_an_inner_rook),
        cmocka_unit_test(every_position_of_a_game_reads_back),
        cmocka_unit_test(a_damaged_fen_is_refused_or_sound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
