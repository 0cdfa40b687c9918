#include "chess/rules/attacks.h"

/* The compiler works these tables out, so they are shared, read-only pages with no start-up. */
#define EACH_ON_RANK(F, s) \
    F(s), F((s) + 1), F((s) + 2), F((s) + 3), F((s) + 4), F((s) + 5), F((s) + 6), F((s) + 7)
#define EACH_SQUARE(F)                                                                  \
    EACH_ON_RANK(F, A1), EACH_ON_RANK(F, A2), EACH_ON_RANK(F, A3), EACH_ON_RANK(F, A4), \
        EACH_ON_RANK(F, A5), EACH_ON_RANK(F, A6), EACH_ON_RANK(F, A7), EACH_ON_RANK(F, A8)

#define BIT(s) (UINT64_C(1) << (s))
#define WEST(set) (((set) & ~BITBOARD_FILE_A) >> 1)
#define EAST(set) (((set) & ~BITBOARD_FILE_H) << 1)
#define UP_AND_DOWN(set, ranks) ((set) << 8 * (ranks) | (set) >> 8 * (ranks))
#define RAISED(set, ranks) ((ranks) >= 0 ? (set) << (8 * (ranks)&63) : (set) >> (-8 * (ranks)&63))

#define ONE_ASIDE(s) (WEST(BIT(s)) | EAST(BIT(s)))
#define TWO_ASIDE(s) (WEST(WEST(BIT(s))) | EAST(EAST(BIT(s))))
#define KNIGHT_FROM(s) (UP_AND_DOWN(ONE_ASIDE(s), 2) | UP_AND_DOWN(TWO_ASIDE(s), 1))
#define KING_FROM(s) (ONE_ASIDE(s) | UP_AND_DOWN(ONE_ASIDE(s) | BIT(s), 1))

#define A1_TO_H8 UINT64_C(0x8040201008040201)
#define H1_TO_A8 UINT64_C(0x0102040810204080)
#define LINES_THROUGH(s)                                                                  \
    {                                                                                     \
        (BITBOARD_FILE_A << (s) % 8) ^ BIT(s), (BITBOARD_RANK_1 << (s) / 8 * 8) ^ BIT(s), \
            RAISED(A1_TO_H8, (s) / 8 - (s) % 8) ^ BIT(s),                                 \
            RAISED(H1_TO_A8, (s) / 8 + (s) % 8 - 7) ^ BIT(s)                              \
    }

const Lines attacks_lines[SQUARE_COUNT] = {EACH_SQUARE(LINES_THROUGH)};
const Bitboard attacks_of_knight[SQUARE_COUNT] = {EACH_SQUARE(KNIGHT_FROM)};
const Bitboard attacks_of_king[SQUARE_COUNT] = {EACH_SQUARE(KING_FROM)};
