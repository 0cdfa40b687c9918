#include "chess/rules/position.h"

#include <string.h>

#include "chess/rules/attacks.h"

/* Zobrist hashing: a key is the exclusive-or of one number for each feature of the position. */
enum {
    FEATURE_CASTLING = PIECE_LIMIT,
    FEATURE_EN_PASSANT,
    FEATURE_BLACK_TO_MOVE,
};

/* Scrambling the feature's index costs about as much as a look-up, and needs no table. */
static uint64_t feature_key(unsigned feature, Square square)
{
    const uint64_t golden_ratio = UINT64_C(0x9e3779b97f4a7c15);
    uint64_t key = (feature * 64 + (unsigned)square + 1) * golden_ratio;
    key = (key ^ key >> 32) * golden_ratio;
    key = (key ^ key >> 29) * golden_ratio;
    return key ^ key >> 32;
}

static uint64_t castling_key(Bitboard rooks)
{
    uint64_t key = 0;
    while (rooks)
        key ^= feature_key(FEATURE_CASTLING, bitboard_pop(&rooks));
    return key;
}

static void toggle(Position *position, Square square, Piece piece)
{
    position->by_type[piece_type(piece)] ^= bitboard_of(square);
    position->by_colour[piece_colour(piece)] ^= bitboard_of(square);
    position->key ^= feature_key(piece, square);
}

static void put(Position *position, Square square, Piece piece)
{
    toggle(position, square, piece);
    position->board[square] = (uint8_t)piece;
}

static void lift(Position *position, Square square)
{
    toggle(position, square, position_piece(position, square));
    position->board[square] = PIECE_NONE;
}

static void find_checkers(Position *position)
{
    position->checkers = attacks_on(position, position_king(position, position->turn),
                                    colour_other(position->turn), position_occupied(position));
}

static void offer_en_passant(Position *position, Square target)
{
    if (attacks_en_passant(position, target)) {
        position->en_passant = target;
        position->key ^= feature_key(FEATURE_EN_PASSANT, target);
    }
}

static void change_turn(Position *position)
{
    if (position->en_passant != SQUARE_NONE)
        position->key ^= feature_key(FEATURE_EN_PASSANT, position->en_passant);
    position->en_passant = SQUARE_NONE;
    if (position->halfmove < UINT16_MAX)
        position->halfmove++;
    if (position->turn == BLACK && position->fullmove < UINT16_MAX)
        position->fullmove++;
    position->turn = colour_other(position->turn);
    position->key ^= feature_key(FEATURE_BLACK_TO_MOVE, A1);
}

static void withdraw_castling(Position *position, Move move, Piece mover)
{
    Bitboard touched = bitboard_of(move_from(move)) | bitboard_of(move_to(move));
    if (piece_type(mover) == KING)
        touched |= bitboard_own_rank(piece_colour(mover), 0);
    position->key ^= castling_key(position->castling & touched);
    position->castling &= ~touched;
}

static void move_pieces(Position *position, Move move, Piece mover)
{
    Square from = move_from(move), to = move_to(move);
    Colour us = piece_colour(mover);
    lift(position, from);
    if (position_piece(position, to) != PIECE_NONE)
        lift(position, to);
    switch (move_kind(move)) {
    case MOVE_NORMAL:
        put(position, to, mover);
        break;
    case MOVE_EN_PASSANT:
        lift(position, square_at(square_file(to), square_rank(from)));
        put(position, to, mover);
        break;
    case MOVE_CASTLING:
        put(position, move_landing(move), mover);
        put(position, move_rook_landing(move), piece_make(us, ROOK));
        break;
    default:
        put(position, to, piece_make(us, move_promotion(move)));
        break;
    }
}

BITBOARD_HOT void position_play(Position *position, Move move)
{
    Square from = move_from(move), to = move_to(move);
    Piece mover = position_piece(position, from);
    bool pawn = piece_type(mover) == PAWN;
    change_turn(position);
    if (pawn || bitboard_has(position->by_colour[position->turn], to))
        position->halfmove = 0;
    if (position->castling)
        withdraw_castling(position, move, mover);
    move_pieces(position, move, mover);
    if (pawn && (from ^ to) == 16)
        offer_en_passant(position, (from + to) / 2);
    find_checkers(position);
}

void position_pass(Position *position)
{
    change_turn(position);
}

Square position_castling_rook(const Position *position, Colour colour, CastlingSide side)
{
    Bitboard rooks = position->castling & position->by_colour[colour];
    Bitboard queenside = position_pieces(position, colour, KING) - 1;
    rooks &= side == CASTLING_QUEENSIDE ? queenside : ~queenside;
    return rooks && side != CASTLING_NONE ? bitboard_first(rooks) : SQUARE_NONE;
}

void position_clear(Position *position)
{
    memset(position, 0, sizeof *position);
    memset(position->board, PIECE_NONE, sizeof position->board);
    position->en_passant = SQUARE_NONE;
    position->fullmove = 1;
}

void position_put(Position *position, Square square, Piece piece)
{
    put(position, square, piece);
}

void position_settle(Position *position)
{
    position->key = castling_key(position->castling);
    if (position->turn == BLACK)
        position->key ^= feature_key(FEATURE_BLACK_TO_MOVE, A1);
    for (Bitboard pieces = position_occupied(position); pieces;) {
        Square square = bitboard_pop(&pieces);
        position->key ^= feature_key(position_piece(position, square), square);
    }
    Square target = position->en_passant;
    position->en_passant = SQUARE_NONE;
    if (target != SQUARE_NONE)
        offer_en_passant(position, target);
    find_checkers(position);
}

bool position_is_consistent(const Position *position)
{
    Position rebuilt;
    position_clear(&rebuilt);
    for (Square square = A1; square <= H8; square++)
        if (position_piece(position, square) != PIECE_NONE)
            put(&rebuilt, square, position_piece(position, square));
    if (bitboard_count(position_pieces(&rebuilt, WHITE, KING)) != 1 ||
        bitboard_count(position_pieces(&rebuilt, BLACK, KING)) != 1)
        return false;
    rebuilt.turn = position->turn;
    rebuilt.castling = position->castling & rebuilt.by_type[ROOK];
    rebuilt.en_passant = position->en_passant;
    position_settle(&rebuilt);
    return memcmp(rebuilt.by_type, position->by_type, sizeof rebuilt.by_type) == 0 &&
           memcmp(rebuilt.by_colour, position->by_colour, sizeof rebuilt.by_colour) == 0 &&
           rebuilt.key == position->key && rebuilt.checkers == position->checkers;
}

/* Places `type` on the `nth` file, counted from 0, that is still free. */
static void place_on_free_file(PieceType rank[8], unsigned nth, PieceType type)
{
    for (int file = 0; file < 8; file++) {
        if (rank[file] == PIECE_TYPE_NONE && nth-- == 0) {
            rank[file] = type;
            return;
        }
    }
}

/* Scharnagl's numbering: the digits choose the bishops, the queen and the knights in turn. */
static void arrange_back_rank(PieceType rank[8], unsigned number)
{
    static const uint8_t knights[10][2] = {{0, 1}, {0, 2}, {0, 3}, {0, 4}, {1, 2},
                                           {1, 3}, {1, 4}, {2, 3}, {2, 4}, {3, 4}};
    for (int file = 0; file < 8; file++)
        rank[file] = PIECE_TYPE_NONE;
    rank[number % 4 * 2 + 1] = BISHOP;
    rank[number / 4 % 4 * 2] = BISHOP;
    place_on_free_file(rank, number / 16 % 6, QUEEN);
    place_on_free_file(rank, knights[number / 96][1], KNIGHT);
    place_on_free_file(rank, knights[number / 96][0], KNIGHT);
    place_on_free_file(rank, 0, ROOK);
    place_on_free_file(rank, 0, KING);
    place_on_free_file(rank, 0, ROOK);
}

void position_chess960(Position *position, unsigned number)
{
    PieceType rank[8];
    arrange_back_rank(rank, number % CHESS960_COUNT);
    position_clear(position);
    for (int file = 0; file < 8; file++) {
        put(position, square_at(file, 0), piece_make(WHITE, rank[file]));
        put(position, square_at(file, 1), WHITE_PAWN);
        put(position, square_at(file, 6), BLACK_PAWN);
        put(position, square_at(file, 7), piece_make(BLACK, rank[file]));
    }
    position->castling = position->by_type[ROOK];
    position->chess960 = true;
    position_settle(position);
}

void position_start(Position *position)
{
    position_chess960(position, CHESS960_STANDARD);
    position->chess960 = false;
}
