#include "chess/notation/fen.h"

#include <stdio.h>
#include <string.h>

#include "chess/rules/attacks.h"

enum { FIELDS_MIN = 4, FIELDS_MAX = 6, COUNTER_MAX = UINT16_MAX };

typedef struct {
    const char *text;
    size_t length;
} Field;

static const char SPACES[] = " \t\r\n";

/* Returns the number of fields, counting at most one too many. */
static int split(const char *text, Field fields[FIELDS_MAX + 1])
{
    int count = 0;
    for (text += strspn(text, SPACES); *text && count <= FIELDS_MAX; text += strspn(text, SPACES)) {
        fields[count] = (Field){text, strcspn(text, SPACES)};
        text += fields[count++].length;
    }
    return count;
}

static bool field_is(Field field, char letter)
{
    return field.length == 1 && field.text[0] == letter;
}

static bool read_board(Position *position, Field field, Problem *problem)
{
    int rank = 7, file = 0;
    for (size_t i = 0; i < field.length && file <= 8; i++) {
        char letter = field.text[i];
        PieceType type = piece_type_from_letter(letter);
        if (letter == '/' && file != 8)
            break;
        if (letter == '/' && rank == 0)
            return refuse(problem, REFUSAL_BAD_FEN, "the board has more than 8 ranks");
        if (letter == '/') {
            rank--;
            file = 0;
        } else if (letter >= '1' && letter <= '9') {
            file += letter - '0';
        } else if (type == PIECE_TYPE_NONE) {
            return refuse(problem, REFUSAL_BAD_FEN,
                          "rank %d holds something that is neither a piece (PNBRQK, pnbrqk) nor a "
                          "number of empty squares",
                          rank + 1);
        } else if (file++ < 8) {
            position_put(position, square_at(file - 1, rank),
                         piece_make(letter < 'a' ? WHITE : BLACK, type));
        }
    }
    if (file != 8)
        return refuse(problem, REFUSAL_BAD_FEN, "rank %d has %s than 8 squares", rank + 1,
                      file < 8 ? "fewer" : "more");
    return rank == 0 || refuse(problem, REFUSAL_BAD_FEN, "the board has fewer than 8 ranks");
}

static int beyond(Bitboard pieces, int usual)
{
    int count = bitboard_count(pieces);
    return count > usual ? count - usual : 0;
}

static bool check_army(const Position *position, Colour colour, Problem *problem)
{
    const char *name = colour_name(colour);
    Bitboard kings = position_pieces(position, colour, KING);
    if (bitboard_count(kings) != 1)
        return refuse(problem, REFUSAL_BAD_FEN, "%s has %s king", name,
                      kings ? "more than one" : "no");
    Bitboard pawns = position_pieces(position, colour, PAWN);
    Bitboard stranded = pawns & (BITBOARD_RANK_1 | BITBOARD_RANK_8);
    if (stranded)
        return refuse(problem, REFUSAL_BAD_FEN,
                      "a pawn cannot stand on %s, on the first or last rank",
                      square_name(bitboard_first(stranded)));
    if (bitboard_count(pawns) > 8)
        return refuse(problem, REFUSAL_BAD_FEN, "%s has more than 8 pawns", name);
    int promoted = beyond(position_pieces(position, colour, QUEEN), 1) +
                   beyond(position_pieces(position, colour, ROOK), 2) +
                   beyond(position_pieces(position, colour, BISHOP), 2) +
                   beyond(position_pieces(position, colour, KNIGHT), 2);
    if (bitboard_count(pawns) + promoted > 8)
        return refuse(problem, REFUSAL_BAD_FEN, "%s has more pieces than promotions could give",
                      name);
    return true;
}

static bool read_turn(Position *position, Field field, Problem *problem)
{
    position->turn = field_is(field, 'b') ? BLACK : WHITE;
    return field_is(field, 'w') || field_is(field, 'b') ||
           refuse(problem, REFUSAL_BAD_FEN, "the side to move must be w or b");
}

/* The rook that K or Q stands for: the one nearest that corner, or SQUARE_NONE. */
static Square outer_rook(const Position *position, Colour colour, CastlingSide side)
{
    Bitboard rooks = position_pieces(position, colour, ROOK) & bitboard_own_rank(colour, 0);
    Bitboard queenside = position_pieces(position, colour, KING) - 1;
    rooks &= side == CASTLING_QUEENSIDE ? queenside : ~queenside;
    if (!rooks)
        return SQUARE_NONE;
    return side == CASTLING_QUEENSIDE ? bitboard_first(rooks) : bitboard_last(rooks);
}

static bool read_castling_right(Position *position, char letter, Problem *problem)
{
    Colour colour = letter < 'a' ? WHITE : BLACK;
    const char *name = colour_name(colour);
    int lower = colour == WHITE ? letter - 'A' + 'a' : letter;
    int home = colour == WHITE ? 0 : 7;
    Square king = position_king(position, colour), rook;
    if (lower == 'k' || lower == 'q')
        rook = outer_rook(position, colour, lower == 'k' ? CASTLING_KINGSIDE : CASTLING_QUEENSIDE);
    else if (lower >= 'a' && lower <= 'h')
        rook = square_at(lower - 'a', home);
    else
        return refuse(problem, REFUSAL_BAD_FEN, "castling rights must be - or letters from KQkq");

    if (square_rank(king) != home || (!position->chess960 && square_file(king) != 4))
        return refuse(problem, REFUSAL_BAD_FEN,
                      "%s cannot have the right to castle: its king is not on %s", name,
                      position->chess960 ? "its first rank" : square_name(square_at(4, home)));
    if (rook == SQUARE_NONE || position_piece(position, rook) != piece_make(colour, ROOK) ||
        (!position->chess960 && square_file(rook) % 7 != 0))
        return refuse(problem, REFUSAL_BAD_FEN,
                      "%s cannot have the castling right %c: that rook is not in its place", name,
                      letter);
    CastlingSide side = rook > king ? CASTLING_KINGSIDE : CASTLING_QUEENSIDE;
    if (position_castling_rook(position, colour, side) != SQUARE_NONE)
        return refuse(problem, REFUSAL_BAD_FEN, "%s has two castling rights on one side", name);
    position->castling |= bitboard_of(rook);
    return true;
}

static bool read_castling(Position *position, Field field, Problem *problem)
{
    for (size_t i = 0; i < field.length && !field_is(field, '-'); i++)
        if (!read_castling_right(position, field.text[i], problem))
            return false;
    return true;
}

static bool read_en_passant(Position *position, Field field, Problem *problem)
{
    if (field_is(field, '-'))
        return true;
    Square target = field.length == 2 ? square_read(field.text) : SQUARE_NONE;
    if (target == SQUARE_NONE)
        return refuse(problem, REFUSAL_BAD_FEN, "the en passant field must be - or a square");
    Colour us = position->turn, them = colour_other(us);
    Bitboard crossed = bitboard_of(target) & bitboard_own_rank(them, 2);
    if (!(bitboard_forward(crossed, them) & position_pieces(position, them, PAWN)) ||
        ((crossed | bitboard_forward(crossed, us)) & position_occupied(position)))
        return refuse(problem, REFUSAL_BAD_FEN,
                      "en passant on %s is impossible: no %s pawn has just crossed that square",
                      square_name(target), colour_name(them));
    position->en_passant = target;
    return true;
}

static bool read_counter(Field field, const char *name, uint16_t *counter, Problem *problem)
{
    int value = 0;
    for (size_t i = 0; i < field.length; i++) {
        value = value * 10 + field.text[i] - '0';
        if (field.text[i] < '0' || field.text[i] > '9' || value > COUNTER_MAX)
            return refuse(problem, REFUSAL_BAD_FEN, "the %s must be a number from 0 to %d", name,
                          COUNTER_MAX);
    }
    *counter = (uint16_t)value;
    return true;
}

/* One move can uncover one slider and check with the piece that moved, and no more. */
static bool one_move_could_give(const Position *position, Square king, Bitboard checkers)
{
    if (!bitboard_several(checkers))
        return true;
    Bitboard sliders = attacks_diagonal_sliders(position) | attacks_straight_sliders(position);
    return bitboard_count(checkers) == 2 && (checkers & sliders) &&
           !bitboard_has(attacks_line(king, bitboard_first(checkers)), bitboard_last(checkers));
}

static bool check_checks(const Position *position, Problem *problem)
{
    Colour us = position->turn, them = colour_other(us);
    Square king = position_king(position, us), their_king = position_king(position, them);
    if (square_distance(king, their_king) == 1)
        return refuse(problem, REFUSAL_BAD_FEN, "the kings stand next to each other");
    if (attacks_on(position, their_king, us, position_occupied(position)))
        return refuse(problem, REFUSAL_BAD_FEN, "%s is in check, but it is %s's move",
                      colour_name(them), colour_name(us));
    return one_move_could_give(position, king, position->checkers) ||
           refuse(problem, REFUSAL_BAD_FEN, "no single move could have given these checks to %s",
                  colour_name(us));
}

bool fen_read(Position *position, const char *text, bool chess960, Problem *problem)
{
    Field fields[FIELDS_MAX + 1] = {0};
    int count = split(text, fields);
    if (count < FIELDS_MIN || count > FIELDS_MAX)
        return refuse(problem, REFUSAL_BAD_FEN,
                      "a FEN has 4 to 6 fields: the board, the side to move, castling rights, the "
                      "en passant square and two move counters");
    Position read;
    position_clear(&read);
    read.chess960 = chess960;
    if (!read_board(&read, fields[0], problem) || !check_army(&read, WHITE, problem) ||
        !check_army(&read, BLACK, problem) || !read_turn(&read, fields[1], problem) ||
        !read_castling(&read, fields[2], problem) || !read_en_passant(&read, fields[3], problem) ||
        !read_counter(fields[4], "halfmove clock", &read.halfmove, problem) ||
        !read_counter(fields[5], "move number", &read.fullmove, problem))
        return false;
    /* Many programs write move 0. */
    if (read.fullmove == 0)
        read.fullmove = 1;
    position_settle(&read);
    if (!check_checks(&read, problem))
        return false;
    *position = read;
    return true;
}

static char *write_rank(const Position *position, int rank, char *out)
{
    for (int file = 0; file < 8; file++) {
        Piece piece = position_piece(position, square_at(file, rank));
        if (piece != PIECE_NONE)
            *out++ = piece_letter(piece);
        else if (file > 0 && out[-1] <= '8')
            out[-1]++;
        else
            *out++ = '1';
    }
    return out;
}

static char *write_castling(const Position *position, char *out)
{
    if (!position->castling)
        *out++ = '-';
    for (Colour colour = WHITE; colour <= BLACK; colour++) {
        for (CastlingSide side = CASTLING_KINGSIDE; side <= CASTLING_QUEENSIDE; side++) {
            Square rook = position_castling_rook(position, colour, side);
            if (rook == SQUARE_NONE)
                continue;
            if (rook == outer_rook(position, colour, side))
                *out++ = piece_letter(piece_make(colour, side == CASTLING_KINGSIDE ? KING : QUEEN));
            else
                *out++ = (char)((colour == WHITE ? 'A' : 'a') + square_file(rook));
        }
    }
    return out;
}

void fen_write(const Position *position, char out[FEN_SIZE])
{
    char *end = out;
    for (int rank = 7; rank >= 0; rank--) {
        end = write_rank(position, rank, end);
        *end++ = rank > 0 ? '/' : ' ';
    }
    end = stpcpy(end, position->turn == WHITE ? "w " : "b ");
    end = write_castling(position, end);
    snprintf(end, (size_t)(out + FEN_SIZE - end), " %s %d %d", square_name(position->en_passant),
             position->halfmove, position->fullmove);
}
