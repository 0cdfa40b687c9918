/* The rules as a player meets them: moves typed in hot seat. */
#include <string.h>

#include "base/array.h"
#include "base/text.h"
#include "chess/notation/fen.h"
#include "tests/support/pair.h"

/* `expected` is "fen FEN", "over RESULT (ENDING)" or, for the last move, "refused CODE". */
typedef struct {
    const char *name, *fen, *typed, *expected;
} Case;

static const Case cases[] = {
    {"a capture underpromotes", "1r2k3/P7/8/8/8/8/7P/4K3 w - - 0 1", "axb8=N",
     "fen 1N2k3/8/8/8/8/8/7P/4K3 b - - 0 1"},
    {"coordinates underpromote", "1r2k3/P7/8/8/8/8/7P/4K3 w - - 0 1", "a7b8b",
     "fen 1B2k3/8/8/8/8/8/7P/4K3 b - - 0 1"},
    {"the king may not pass through check", "r3k3/8/8/8/8/8/8/3RK3 b q - 0 1", "O-O-O",
     "refused illegal_move"},
    {"the rook may pass an attacked square", "r3k3/8/8/8/8/8/8/1R2K3 b q - 0 1", "0-0-0",
     "fen 2kr4/8/8/8/8/8/8/1R2K3 w - - 1 2"},
    {"en passant may not bare the king", "4K3/8/8/8/k2pP2R/8/8/8 b - e3 0 1", "dxe3",
     "refused illegal_move"},
    {"en passant takes a checking pawn", "8/8/8/3k4/3p4/8/4P3/4K3 w - - 0 1", "e4+ dxe3",
     "fen 8/8/8/3k4/8/4p3/8/4K3 w - - 0 2"},
    {"only a legal en passant is named", FEN_START, "d4 h6 d5 c5",
     "fen rnbqkbnr/pp1pppp1/7p/2pP4/8/8/PPP1PPPP/RNBQKBNR w KQkq c6 0 3"},
    {"en passant makes a position new", FEN_START, "d4 h6 d5 c5 Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8",
     "fen rnbqkbnr/pp1pppp1/7p/2pP4/8/8/PPP1PPPP/RNBQKBNR w KQkq - 8 7"},
    {"the third repetition draws", FEN_START, "d4 h6 d5 c5 Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 Nf3",
     "over 1/2-1/2 (repetition)"},
    {"ninety-nine plies play on", "k7/8/1K6/8/8/8/8/7R w - - 98 70", "Rh7",
     "fen k7/7R/1K6/8/8/8/8/8 b - - 99 70"},
    {"the hundredth draws", "k7/8/1K6/8/8/8/8/7R w - - 99 70", "Rh7", "over 1/2-1/2 (fifty moves)"},
    {"unless it mates", "k7/8/1K6/8/8/8/8/7R w - - 99 70", "Rh8", "over 1-0 (checkmate)"},
    {"stalemate draws", "k7/8/8/2Q5/8/8/8/K7 w - - 0 1", "Qb6", "over 1/2-1/2 (stalemate)"},
    {"a bishop and a knight can mate each other", "k5n1/8/8/8/8/2r5/1B6/K7 w - - 0 1", "Bxc3",
     "fen k5n1/8/8/8/8/2B5/8/K7 b - - 0 1"},
    {"bishops of one colour cannot", "k4b2/8/8/8/8/2r5/1B6/K7 w - - 0 1", "Bxc3",
     "over 1/2-1/2 (insufficient material)"},
    {"small b is the pawn", "4k3/8/8/8/8/2p5/1P1B4/4K3 w - - 0 1", "bxc3",
     "fen 4k3/8/8/8/8/2P5/3B4/4K3 b - - 0 1"},
    {"capital B is the bishop", "4k3/8/8/8/8/2p5/1P1B4/4K3 w - - 0 1", "Bxc3",
     "fen 4k3/8/8/8/8/2B5/1P6/4K3 b - - 0 1"},
    {"a pinned rook is no rival", "k7/8/8/b7/8/2R5/7R/4K3 w - - 0 1", "Rh3",
     "fen k7/8/8/b7/8/2R4R/8/4K3 b - - 1 1"},
    {"a file may not be enough", "7k/8/8/Q7/8/8/8/Q3Q1K1 b - - 0 1", "Kh7 Qac3",
     "refused ambiguous_move"},
    {"any clear spelling will do", FEN_START, "Nbc3 nc6 D2D4 d7-d5?! Bc1-f4",
     "fen r1bqkbnr/ppp1pppp/2n5/3p4/3P1B2/2N5/PPP1PPPP/R2QKBNR b KQkq - 1 3"},
};

static void check(Player *player, const Case *rule)
{
    type_line(player, "play --hotseat --fen '%s'", rule->fen);
    expect_game(player);
    char *typed = test_text("%s", rule->typed);
    for (char *space; (space = strchr(typed, ' ')) != NULL;)
        *space = '\n';
    const char *output = ask(player, test_text("%s\nfen", typed));

    const char *detail = strchr(rule->expected, ' ') + 1;
    bool refused = text_starts_with(rule->expected, "refused");
    bool over = text_starts_with(rule->expected, "over");
    const char *wanted = refused ? test_text(" [%s]\n", detail)
                         : over  ? test_text("\ngame over: %s", detail)
                                 : test_text("\n%s\n", detail);
    if (strstr(output, wanted) == NULL || test_count(output, "refused: ") != refused ||
        test_count(output, "game over: ") != over)
        test_fail("%s: expected %s in\n%s", rule->name, rule->expected, output);
}

static void typed_moves_follow_the_rules(void **state)
{
    (void)state;
    Player *player = player_local("--hotseat");
    expect_game(player);
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        check(player, &cases[i]);
}

static void typed_moves_follow_a_table_beside_the_test_data(void **state)
{
    (void)state;
    char *rest = test_read_file(test_data("../cases/rules.tsv"), NULL);
    Player *player = player_local("--hotseat");
    expect_game(player);
    int checked = 0;
    for (char *row; (row = strtok_r(rest, "\n", &rest)) != NULL;) {
        if (row[0] == '#')
            continue;
        Case rule;
        rule.name = strsep(&row, "\t");
        rule.fen = strsep(&row, "\t");
        rule.typed = strsep(&row, "\t");
        rule.expected = row;
        check(player, &rule);
        checked++;
    }
    assert_true(checked > 0);
}

static void legal_lists_every_move_in_san(void **state)
{
    (void)state;
    Player *player = player_local("--hotseat --fen '7k/P7/8/8/8/8/8/K7 w - - 0 1'");
    type_line(player, "legal");
    const char *line = test_text("%s ", expect_line(player, "legal: "));
    static const char *const moves[] = {"a8=Q+", "a8=R+", "a8=B", "a8=N", "Ka2", "Kb1", "Kb2"};
    for (size_t i = 0; i < COUNT_OF(moves); i++)
        assert_contains(line, test_text(" %s ", moves[i]));
    assert_int_equal(test_count(line, " "), COUNT_OF(moves) + 1);
}

static void chess960_castles_by_taking_the_rook_and_reads_both_kinds_of_fen(void **state)
{
    (void)state;
    static const char *const rights[] = {"HBhb", "KQkq"};
    for (size_t i = 0; i < COUNT_OF(rights); i++) {
        Player *player = player_local(test_text(
            "--hotseat --chess960 --fen '1r4kr/pppppppp/8/8/8/8/PPPPPPPP/1R4KR w %s - 0 1'",
            rights[i]));
        type_line(player, "g1h1\nO-O-O");
        expect_line(player, "white plays O-O (g1h1)");
        assert_string_equal(ask_fen(player), "2kr3r/pppppppp/8/8/8/8/PPPPPPPP/1R3RK1 w - - 2 2");
    }
    Player *player = player_local("--chess960 --seed a --level 200 --side black");
    expect_line(player, "the bot plays ");
    assert_lacks(ask_fen(player), "rnbqkbnr");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(typed_moves_follow_the_rules),
        TEST(typed_moves_follow_a_table_beside_the_test_data),
        TEST(legal_lists_every_move_in_san),
        TEST(chess960_castles_by_taking_the_rook_and_reads_both_kinds_of_fen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
