#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"
#include "tests/chess/positions.h"

/* The counts were confirmed with Stockfish's `go perft`. */
static void perft_counts_are_right(void **state)
{
    (void)state;
    static const struct {
        const char *fen;
        int depth;
        uint64_t nodes;
    } cases[] = {
        {FEN_START, 5, 4865609},
        {"r3k2r/1P4P1/8/3pP3/2p5/8/1p1P2p1/R3K2R w KQkq d6 0 1", 4, 947144},
        {"8/2p5/8/KP1p3r/1R2Pp1k/8/6P1/8 b - e3 0 1", 4, 38777},
        {"1r2k1r1/pp1p1ppp/2n2b2/2p5/4P1q1/2N2B2/PPP2P1P/1R2K1R1 w GBgb - 0 1", 4, 1756624},
        {"r1k3r1/1pp3p1/8/8/8/8/1P4P1/qRK2R2 w FBga - 0 1", 4, 307176},
        {"5rkr/1p4p1/8/2b5/5B2/8/1P4P1/RK1R4 w DAhf - 0 1", 4, 1356610},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Position position = position_from(cases[i].fen, true);
        assert_int_equal(moves_perft(&position, cases[i].depth), cases[i].nodes);
    }
}

/* Checks lines of "FEN; D1 n; D2 n", and returns how many positions were refused as impossible. */
static int check_perft_file(const char *folder, const char *name)
{
    char line[4096];
    text_format(line, sizeof line, "%s/perft/%s", folder, name);
    FILE *file = fopen(line, "r");
    assert_non_null(file);
    int refused = 0, checked = 0;
    while (fgets(line, sizeof line, file)) {
        Position position;
        if (!fen_read(&position, strtok(line, ";"), false, NULL)) {
            refused++;
            continue;
        }
        for (char *field; (field = strtok(NULL, ";")) && strchr(field, 'D');) {
            int depth = (int)strtol(strchr(field, 'D') + 1, &field, 10);
            uint64_t nodes = strtoull(field, NULL, 10);
            if (nodes <= 10000000 && moves_perft(&position, depth) != nodes)
                fail_msg("%s at depth %d", line, depth);
            checked++;
        }
    }
    fclose(file);
    assert_true(checked > 0);
    return refused;
}

static void published_perft_counts_are_right(void **state)
{
    (void)state;
    const char *folder = getenv("ROOKERY_TEST_DATA");
    if (!folder || !*folder)
        skip();
    /* One position there has two bishops giving check from both ends of a diagonal. */
    assert_int_equal(check_perft_file(folder, "perft.epd"), 1);
    assert_int_equal(check_perft_file(folder, "perft-marcel-odd.epd"), 0);
}

static void the_stored_layout_of_a_move_never_changes(void **state)
{
    (void)state;
    Position position = at("r3k3/1P6/8/3pP3/8/8/8/R3K2R w KQ d6 0 1");
    assert_int_equal(move_in(&position, "e6"), 0x0b24);
    assert_int_equal(move_in(&position, "b8=N"), 0x1e71);
    assert_int_equal(move_in(&position, "b8=B"), 0x2e71);
    assert_int_equal(move_in(&position, "b8=R"), 0x3e71);
    assert_int_equal(move_in(&position, "bxa8=Q"), 0x4e31);
    assert_int_equal(move_in(&position, "exd6"), 0x5ae4);
    assert_int_equal(move_in(&position, "O-O"), 0x61c4);
    assert_int_equal(move_in(&position, "O-O-O"), 0x6004);
}

static void check_every_bit_pattern(const Position *position)
{
    int legal = 0;
    for (unsigned bits = 0; bits <= UINT16_MAX; bits++)
        legal += move_is_legal(position, (Move)bits);
    assert_int_equal(legal, moves_count(position));
}

static void only_listed_moves_are_legal(void **state)
{
    (void)state;
    for_random_positions(1, check_every_bit_pattern);
}

static void check_lists_agree(const Position *position)
{
    MoveList all, noisy, quiet;
    moves_legal(position, &all);
    moves_noisy(position, &noisy);
    moves_quiet(position, &quiet);
    assert_true(position_is_consistent(position));
    assert_int_equal(all.count, moves_count(position));
    assert_int_equal(all.count, noisy.count + quiet.count);
    for (int i = 0; i < quiet.count; i++) {
        assert_true(move_is_legal(position, quiet.moves[i]));
        assert_int_equal(position_captured(position, quiet.moves[i]), PIECE_TYPE_NONE);
        assert_int_equal(move_promotion(quiet.moves[i]), PIECE_TYPE_NONE);
    }
}

static void play_keeps_the_invariant_and_the_lists_agree(void **state)
{
    (void)state;
    for_random_positions(100, check_lists_agree);
}

static void an_en_passant_square_counts_only_when_the_capture_is_legal(void **state)
{
    (void)state;
    Position pinned = at("8/4p3/8/r2P3K/8/8/8/4k3 b - - 0 1");
    play(&pinned, "e5");
    assert_int_equal(pinned.key, at("8/8/8/r2Pp2K/8/8/8/4k3 w - - 0 1").key);
    Position able = at("8/4p3/8/3P3K/8/8/8/4k3 b - - 0 1");
    play(&able, "e5");
    assert_int_not_equal(able.key, at("8/8/8/3Pp2K/8/8/8/4k3 w - - 0 1").key);
}

static void chess960_starts_have_their_standard_numbers_and_all_differ(void **state)
{
    (void)state;
    static uint64_t keys[CHESS960_COUNT];
    Position position;
    for (unsigned number = 0; number < CHESS960_COUNT; number++) {
        position_chess960(&position, number);
        keys[number] = position.key;
        for (unsigned other = 0; other < number; other++)
            assert_int_not_equal(keys[other], position.key);
    }
    assert_fen(&position, "rkrnnqbb/pppppppp/8/8/8/8/PPPPPPPP/RKRNNQBB w KQkq - 0 1");
    position_chess960(&position, 0);
    assert_fen(&position, "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq - 0 1");
    position_start(&position);
    assert_fen(&position, FEN_START);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(perft_counts_are_right),
        cmocka_unit_test(published_perft_counts_are_right),
        cmocka_unit_test(the_stored_layout_of_a_move_never_changes),
        cmocka_unit_test(only_listed_moves_are_legal),
        cmocka_unit_test(play_keeps_the_invariant_and_the_lists_agree),
        cmocka_unit_test(an_en_passant_square_counts_only_when_the_capture_is_legal),
        cmocka_unit_test(chess960_starts_have_their_standard_numbers_and_all_differ),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
