/* All that a caption or an announcement might say about a move. */
#pragma once

#include "chess/rules/position.h"

typedef struct {
    Piece mover;
    Square from;
    Square to;              /* where the mover lands, also when it castles */
    Piece captured;         /* or PIECE_NONE */
    Square captured_square; /* differs from `to` for en passant; SQUARE_NONE with no capture */
    CastlingSide castling;
    bool en_passant;
    PieceType promotion; /* or PIECE_TYPE_NONE */
    bool check;          /* true for mate too */
    bool mate;
    bool stalemate;
    int exchange; /* pawns won by static exchange; below zero the move loses material */
} MoveFacts;

/* Describes the legal `move`, given the position before it. */
MoveFacts move_facts(const Position *position, Move move);
