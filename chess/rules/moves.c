#include "chess/rules/moves.h"

#include <stddef.h>

#include "chess/rules/attacks.h"
#include "chess/rules/castling.h"

typedef enum { NOISY = 1, QUIET = 2, EVERY = NOISY | QUIET } Selection;

/* One pass over a position. Each public function inlines it with its own constant settings. */
typedef struct {
    const Position *position;
    Selection selection;
    Bitboard movers; /* only the moves of these pieces */
    Move *moves;     /* NULL when they are only counted */
    int count;
    Colour us;
    Square king;
    Bitboard occupied;
    Bitboard pinned;
    Bitboard parries; /* where a move ends any check: everywhere if there is none */
} Generator;

static void add_from(Generator *generator, Square from, Bitboard targets)
{
    if (!generator->moves)
        generator->count += bitboard_count(targets);
    else
        while (targets)
            generator->moves[generator->count++] =
                move_make(from, bitboard_pop(&targets), MOVE_NORMAL);
}

/* Adds the pawn moves that reach `targets` by a step of `offset` squares. */
static void add_steps(Generator *generator, Bitboard targets, int offset, MoveKind kind)
{
    if (!generator->moves) {
        generator->count += bitboard_count(targets);
        return;
    }
    while (targets) {
        Square to = bitboard_pop(&targets);
        generator->moves[generator->count++] = move_make(to - offset, to, kind);
    }
}

static void add_pawn_moves(Generator *generator, Bitboard pawns, Bitboard allowed)
{
    const Bitboard last_ranks = BITBOARD_RANK_1 | BITBOARD_RANK_8;
    Colour us = generator->us;
    int up = us == WHITE ? 8 : -8;
    Bitboard ahead = bitboard_forward(pawns, us);
    Bitboard prey = generator->position->by_colour[colour_other(us)] & allowed;
    Bitboard steps = ahead & ~generator->occupied;

    if (generator->selection & NOISY) {
        Bitboard west = bitboard_west(ahead) & prey, east = bitboard_east(ahead) & prey;
        for (MoveKind kind = MOVE_PROMOTE_QUEEN; kind && (ahead & last_ranks); kind--) {
            add_steps(generator, west & last_ranks, up - 1, kind);
            add_steps(generator, east & last_ranks, up + 1, kind);
            add_steps(generator, steps & allowed & last_ranks, up, kind);
        }
        add_steps(generator, west & ~last_ranks, up - 1, MOVE_NORMAL);
        add_steps(generator, east & ~last_ranks, up + 1, MOVE_NORMAL);
    }
    if (generator->selection & QUIET) {
        Bitboard leaps = bitboard_forward(steps & bitboard_own_rank(us, 2), us);
        add_steps(generator, steps & allowed & ~last_ranks, up, MOVE_NORMAL);
        add_steps(generator, leaps & allowed & ~generator->occupied, 2 * up, MOVE_NORMAL);
    }
}

static void add_pawns(Generator *generator)
{
    const Position *position = generator->position;
    Bitboard pawns = position->by_type[PAWN] & generator->movers;
    add_pawn_moves(generator, pawns & ~generator->pinned, generator->parries);
    for (Bitboard pinned = pawns & generator->pinned; pinned;) {
        Square from = bitboard_pop(&pinned);
        add_pawn_moves(generator, bitboard_of(from),
                       generator->parries & attacks_line(generator->king, from));
    }
    Square to = position->en_passant;
    if (to == SQUARE_NONE || !(generator->selection & NOISY))
        return;
    for (Bitboard able = attacks_en_passant(position, to) & pawns; able;)
        add_steps(generator, bitboard_of(to), to - bitboard_pop(&able), MOVE_EN_PASSANT);
}

static void add_pieces(Generator *generator, PieceType like, Bitboard pieces, Bitboard targets)
{
    for (pieces &= generator->movers; pieces;) {
        Square from = bitboard_pop(&pieces);
        Bitboard reach = attacks_piece(like, from, generator->occupied) & targets;
        if (bitboard_has(generator->pinned, from))
            reach &= attacks_line(generator->king, from);
        add_from(generator, from, reach);
    }
}

static void add_king(Generator *generator, Bitboard targets)
{
    const Position *position = generator->position;
    Square king = generator->king;
    /* The king does not shield the square behind it from a piece that checks along that line. */
    Bitboard occupied = generator->occupied ^ bitboard_of(king);
    Bitboard safe = 0;
    for (targets &= attacks_of_king[king]; targets;) {
        Square to = bitboard_pop(&targets);
        if (!attacks_on(position, to, colour_other(generator->us), occupied))
            safe |= bitboard_of(to);
    }
    add_from(generator, king, safe);

    if (!(generator->selection & QUIET))
        return;
    for (Bitboard rooks = position->castling & position->by_colour[generator->us]; rooks;) {
        Square rook = bitboard_pop(&rooks);
        if (castling_is_possible(position, move_make(king, rook, MOVE_CASTLING)))
            add_steps(generator, bitboard_of(rook), rook - king, MOVE_CASTLING);
    }
}

static int generate(const Position *position, Selection selection, Bitboard movers, Move *moves)
{
    Colour us = position->turn;
    Bitboard checkers = position->checkers;
    Generator generator = {
        .position = position,
        .selection = selection,
        .movers = movers & position->by_colour[us],
        .moves = moves,
        .us = us,
        .king = position_king(position, us),
        .occupied = position_occupied(position),
        .pinned = attacks_pinned(position, us),
        .parries = BITBOARD_ALL,
    };
    Bitboard targets = (selection & NOISY ? position->by_colour[colour_other(us)] : 0) |
                       (selection & QUIET ? ~generator.occupied : 0);
    if (checkers)
        generator.parries = checkers | attacks_between(generator.king, bitboard_first(checkers));
    if (!bitboard_several(checkers)) {
        Bitboard parries = targets & generator.parries;
        add_pawns(&generator);
        add_pieces(&generator, KNIGHT, position->by_type[KNIGHT], parries);
        add_pieces(&generator, BISHOP, attacks_diagonal_sliders(position), parries);
        add_pieces(&generator, ROOK, attacks_straight_sliders(position), parries);
    }
    if (bitboard_has(generator.movers, generator.king))
        add_king(&generator, targets);
    return generator.count;
}

BITBOARD_HOT void moves_legal(const Position *position, MoveList *list)
{
    list->count = generate(position, EVERY, BITBOARD_ALL, list->moves);
}

BITBOARD_HOT void moves_noisy(const Position *position, MoveList *list)
{
    list->count = generate(position, NOISY, BITBOARD_ALL, list->moves);
}

BITBOARD_HOT void moves_quiet(const Position *position, MoveList *list)
{
    list->count = generate(position, QUIET, BITBOARD_ALL, list->moves);
}

BITBOARD_HOT void moves_of(const Position *position, Bitboard pieces, MoveList *list)
{
    list->count = generate(position, EVERY, pieces, list->moves);
}

BITBOARD_HOT int moves_count(const Position *position)
{
    return generate(position, EVERY, BITBOARD_ALL, NULL);
}

uint64_t moves_perft(const Position *position, int depth)
{
    if (depth <= 1)
        return depth == 1 ? (uint64_t)moves_count(position) : 1;
    MoveList list;
    moves_legal(position, &list);
    uint64_t total = 0;
    for (int i = 0; i < list.count; i++) {
        Position next = *position;
        position_play(&next, list.moves[i]);
        total += depth == 2 ? (uint64_t)moves_count(&next) : moves_perft(&next, depth - 1);
    }
    return total;
}

bool move_is_legal(const Position *position, Move move)
{
    if (!bitboard_has(position->by_colour[position->turn], move_from(move)))
        return false;
    MoveList list;
    moves_of(position, bitboard_of(move_from(move)), &list);
    for (int i = 0; i < list.count; i++)
        if (list.moves[i] == move)
            return true;
    return false;
}

Move move_find(const Position *position, Square from, Square to, PieceType promotion)
{
    if (from < A1 || from > H8)
        return MOVE_NONE;
    MoveList list;
    moves_of(position, bitboard_of(from), &list);
    for (int i = 0; i < list.count; i++) {
        Move move = list.moves[i];
        bool arrives =
            move_to(move) == to || (move_landing(move) == to && square_distance(from, to) > 1);
        if (arrives &&
            (move_promotion(move) == PIECE_TYPE_NONE || move_promotion(move) == promotion))
            return move;
    }
    return MOVE_NONE;
}
