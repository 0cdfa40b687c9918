/* Sets of squares, one bit each: bit 0 is a1 and bit 63 is h8. */
#pragma once

#include <stdint.h>

#include "chess/rules/piece.h"
#include "chess/rules/square.h"

typedef uint64_t Bitboard;

#define BITBOARD_ALL UINT64_MAX
#define BITBOARD_FILE_A UINT64_C(0x0101010101010101)
#define BITBOARD_FILE_H UINT64_C(0x8080808080808080)
#define BITBOARD_RANK_1 UINT64_C(0x00000000000000ff)
#define BITBOARD_RANK_8 UINT64_C(0xff00000000000000)
#define BITBOARD_DARK UINT64_C(0xaa55aa55aa55aa55)

/* Marks a hot function: it is compiled, with all that it calls in its file, once for any x86-64
 * and once for processors with POPCNT, BMI and AVX2. The loader picks. */
#if defined(__x86_64__) && defined(__linux__) && __GNUC__ >= 12 && !defined(__SANITIZE_ADDRESS__)
#define BITBOARD_HOT __attribute__((flatten, target_clones("arch=x86-64-v3", "default")))
#else
#define BITBOARD_HOT
#endif

static inline Bitboard bitboard_of(Square square)
{
    return UINT64_C(1) << (square & 63);
}

static inline Bitboard bitboard_file(int file)
{
    return BITBOARD_FILE_A << file;
}

static inline Bitboard bitboard_rank(int rank)
{
    return BITBOARD_RANK_1 << (8 * rank);
}

/* The rank with this number when counted from `colour`'s side of the board. */
static inline Bitboard bitboard_own_rank(Colour colour, int rank)
{
    return bitboard_rank(colour == WHITE ? rank : 7 - rank);
}

static inline bool bitboard_has(Bitboard set, Square square)
{
    return (set & bitboard_of(square)) != 0;
}

static inline int bitboard_count(Bitboard set)
{
    return __builtin_popcountll(set);
}

static inline bool bitboard_several(Bitboard set)
{
    return (set & (set - 1)) != 0;
}

/* The lowest and the highest square of a set that is not empty. */
static inline Square bitboard_first(Bitboard set)
{
    return __builtin_ctzll(set);
}

static inline Square bitboard_last(Bitboard set)
{
    return 63 ^ __builtin_clzll(set);
}

/* Removes and returns the lowest square of a set that is not empty. */
static inline Square bitboard_pop(Bitboard *set)
{
    Square square = bitboard_first(*set);
    *set &= *set - 1;
    return square;
}

/* The set moved one step the way that `colour`'s pawns go, or towards the a or the h file. */
static inline Bitboard bitboard_forward(Bitboard set, Colour colour)
{
    return colour == WHITE ? set << 8 : set >> 8;
}

static inline Bitboard bitboard_west(Bitboard set)
{
    return (set & ~BITBOARD_FILE_A) >> 1;
}

static inline Bitboard bitboard_east(Bitboard set)
{
    return (set & ~BITBOARD_FILE_H) << 1;
}
