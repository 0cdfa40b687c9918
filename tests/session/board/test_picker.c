/* Picking a move with keys and clicks, and the captions that go with it. */
#include <string.h>

#include "base/random.h"
#include "chess/notation/fen.h"
#include "session/board/caption.h"
#include "tests/support/test.h"

#define PROMOTING "7k/P7/8/8/8/8/8/K7 w - - 0 1"

static void offer_legal(Picker *picker, const Position *position)
{
    MoveList legal;
    moves_legal(position, &legal);
    picker_offer(picker, position, &legal);
}

static Picker *picker_at(const char *fen, Square cursor)
{
    Position position;
    assert_true(fen_read(&position, fen, false, NULL));
    Picker *picker = test_memory(sizeof *picker);
    picker->cursor = cursor;
    offer_legal(picker, &position);
    return picker;
}

static Move press(Picker *picker, uint32_t key)
{
    Move move;
    assert_true(picker_key(picker, key, false, &move));
    return move;
}

/* The squares that the cursor reaches, one for each press. */
static const char *walk(Picker *picker, bool flipped, uint32_t key, int presses)
{
    const char *squares = "";
    for (Move move; presses-- > 0 && picker_key(picker, key, flipped, &move);)
        squares = test_text("%s %s", squares, square_name(picker->cursor));
    return squares + 1;
}

static Caption caption_of(const char *fen, Square from, Square to, bool advice)
{
    Picker *picker = picker_at(fen, from);
    if (to != SQUARE_NONE) {
        press(picker, KEY_RETURN);
        picker_point(picker, to);
    }
    return caption_for(picker, advice);
}

static void right_and_left_visit_movable_pieces_in_reading_order_and_wrap(void **state)
{
    (void)state;
    assert_string_equal(walk(picker_at(FEN_START, G2), false, KEY_ARROW_RIGHT, 4), "h2 b1 g1 a2");
    assert_string_equal(walk(picker_at(FEN_START, G2), false, KEY_TAB, 2), "h2 b1");
    assert_string_equal(walk(picker_at(FEN_START, B2), false, KEY_ARROW_LEFT, 3), "a2 g1 b1");
    assert_string_equal(walk(picker_at(FEN_START, B2), true, KEY_ARROW_RIGHT, 4), "a2 g1 b1 h2");
}

static void home_and_end_go_to_the_first_stop_and_the_last(void **state)
{
    (void)state;
    assert_string_equal(walk(picker_at(FEN_START, E2), false, KEY_FIRST, 1), "a2");
    assert_string_equal(walk(picker_at(FEN_START, E2), false, KEY_LAST, 1), "g1");
    assert_string_equal(walk(picker_at(FEN_START, E2), true, KEY_FIRST, 1), "g1");
}

static void up_and_down_take_the_nearest_row_and_file_and_the_left_on_a_tie(void **state)
{
    (void)state;
    const char *fen = "7k/8/2P1P3/8/8/3P4/8/6K1 w - - 0 1";
    assert_string_equal(walk(picker_at(fen, D3), false, KEY_ARROW_UP, 2), "c6 c6");
    assert_string_equal(walk(picker_at(fen, D3), true, KEY_ARROW_DOWN, 1), "e6");
    assert_string_equal(walk(picker_at(fen, E6), false, KEY_ARROW_DOWN, 3), "d3 g1 g1");
}

static void enter_takes_a_piece_and_escape_puts_it_back(void **state)
{
    (void)state;
    Picker *picker = picker_at(FEN_START, G1);
    assert_int_equal(press(picker, ' '), MOVE_NONE);
    assert_string_equal(walk(picker, false, KEY_ARROW_RIGHT, 3), "h3 f3 h3");
    press(picker, KEY_ESCAPE);
    assert_int_equal(picker->step, PICK_PIECE);
    assert_int_equal(picker->cursor, G1);
    press(picker, KEY_RETURN);
    assert_int_equal(press(picker, KEY_RETURN), move_make(G1, F3, MOVE_NORMAL));
}

static void a_promotion_is_one_stop_and_then_a_choice(void **state)
{
    (void)state;
    static const uint32_t keys[] = {'n', 'b', 'r', 'q', KEY_RETURN};
    static const PieceType made[] = {KNIGHT, BISHOP, ROOK, QUEEN, QUEEN};
    for (size_t i = 0; i < 5; i++) {
        Picker *picker = picker_at(PROMOTING, A7);
        press(picker, KEY_RETURN);
        assert_int_equal(picker_stops(picker), bitboard_of(A8));
        assert_int_equal(press(picker, KEY_RETURN), MOVE_NONE);
        assert_contains(caption_for(picker, true).text, "q queen, r rook, b bishop, n knight");
        press(picker, KEY_ESCAPE);
        assert_int_equal(picker->step, PICK_DESTINATION);
        press(picker, KEY_RETURN);
        assert_int_equal(move_promotion(press(picker, keys[i])), made[i]);
    }
}

static void a_click_on_the_rook_castles_too(void **state)
{
    (void)state;
    for (Square square = G1; square <= H1; square++) {
        Picker *picker = picker_at("4k3/8/8/8/8/8/8/4K2R w K - 0 1", E1);
        Move move;
        assert_true(picker_click(picker, E1, &move));
        assert_true(picker_click(picker, square, &move));
        assert_int_equal(move_castling(move), CASTLING_KINGSIDE);
    }
}

static void every_legal_move_can_be_picked_in_chess960_games(void **state)
{
    (void)state;
    Rng rng = {7};
    for (int game = 0; game < 20; game++) {
        Position position;
        position_chess960(&position, rng_below(&rng, CHESS960_COUNT));
        Picker picker = {0};
        for (int ply = 0; ply < 120 && (offer_legal(&picker, &position), picker.moves.count);
             ply++) {
            for (int i = 0; i < picker.moves.count; i++) {
                Move wanted = picker.moves.moves[i];
                picker_point(&picker, move_from(wanted));
                press(&picker, KEY_RETURN);
                picker_point(&picker, move_to(wanted));
                Move move = press(&picker, KEY_RETURN);
                if (move == MOVE_NONE)
                    move = press(&picker, (uint32_t)piece_type_letter(move_promotion(wanted)));
                assert_int_equal(move, wanted);
            }
            position_play(&position,
                          picker.moves.moves[rng_below(&rng, (uint32_t)picker.moves.count)]);
        }
    }
}

static void the_first_caption_tells_the_piece_its_moves_and_an_attack(void **state)
{
    (void)state;
    const char *fen = "4k3/8/8/3p4/4N3/8/8/4K3 w - - 0 1";
    assert_string_equal(caption_of(fen, E4, SQUARE_NONE, true).text, "knight on e4: 8 moves");
    assert_string_equal(caption_of(fen, E4, SQUARE_NONE, true).warning, "under attack");
    assert_string_equal(caption_of(fen, E4, SQUARE_NONE, false).warning, "");
    assert_string_equal(caption_of(PROMOTING, A7, SQUARE_NONE, true).text, "pawn on a7: 1 move");
}

static void the_second_caption_tells_what_the_move_does(void **state)
{
    (void)state;
    assert_string_equal(caption_of("4k3/8/8/8/8/8/8/4K2R w K - 0 1", E1, G1, true).text,
                        "O-O: castles kingside");
    assert_string_equal(caption_of(PROMOTING, A7, A8, true).text,
                        "a8=Q+: pawn to a8, promotes, check");
    assert_string_equal(caption_of("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", A1, A8, true).text,
                        "Ra8#: rook to a8, checkmate");
    assert_string_equal(caption_of("7k/8/8/3pP3/8/8/8/K7 w - d6 0 2", E5, D6, true).text,
                        "exd6: captures the pawn en passant");
}

static void a_losing_capture_is_warned_of_unless_the_game_is_rated(void **state)
{
    (void)state;
    const char *defended = "7k/8/2p5/3p4/8/8/8/K2Q4 w - - 0 1";
    assert_string_equal(caption_of(defended, D1, D5, true).warning, "loses material");
    assert_string_equal(caption_of(defended, D1, D5, false).warning, "");
    assert_string_equal(caption_of("7k/8/8/3p4/8/8/8/K2Q4 w - - 0 1", D1, D5, true).warning, "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(right_and_left_visit_movable_pieces_in_reading_order_and_wrap),
        TEST(home_and_end_go_to_the_first_stop_and_the_last),
        TEST(up_and_down_take_the_nearest_row_and_file_and_the_left_on_a_tie),
        TEST(enter_takes_a_piece_and_escape_puts_it_back),
        TEST(a_promotion_is_one_stop_and_then_a_choice),
        TEST(a_click_on_the_rook_castles_too),
        TEST(every_legal_move_can_be_picked_in_chess960_games),
        TEST(the_first_caption_tells_the_piece_its_moves_and_an_attack),
        TEST(the_second_caption_tells_what_the_move_does),
        TEST(a_losing_capture_is_warned_of_unless_the_game_is_rated),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
