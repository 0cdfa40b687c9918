/* A game between seats p1 and p2: its moves, what was taken back, and how it ended.
 * A "ply" argument counts the moves played since the start: ply 0 is the starting position. */
#pragma once

#include "base/buffer.h"
#include "base/refusal.h"
#include "chess/game/outcome.h"
#include "chess/rules/position.h"

/* The longest game that the laws of chess allow has 17,697 plies. */
enum { GAME_PLY_MAX = 18000 };

typedef enum { SEAT_P1, SEAT_P2 } Seat;
enum { SEAT_COUNT = 2 };

typedef struct {
    Move move;
    uint16_t key_bits; /* private: part of the key after the move, to find repetitions cheaply */
    uint32_t clock_ms; /* the mover's time left after the move; 0 with no clock */
} Ply;

typedef struct {
    Position start;
    Position position; /* after plies[0..played) */
    Ply *plies;        /* plies[played..known) were taken back and can be redone */
    uint32_t played, known, capacity;
    Seat white;
    Outcome outcome; /* set it directly for an ending that is not on the board */
} Game;

typedef struct {
    uint8_t lost[COLOUR_COUNT][PIECE_TYPE_COUNT]; /* each side's pieces that were captured */
    int balance;                                  /* White's lead on the board, in pawns */
} Material;

static inline Seat seat_other(Seat seat)
{
    return seat == SEAT_P1 ? SEAT_P2 : SEAT_P1;
}

static inline Colour game_colour(const Game *game, Seat seat)
{
    return seat == game->white ? WHITE : BLACK;
}

static inline Seat game_seat(const Game *game, Colour colour)
{
    return colour == WHITE ? game->white : seat_other(game->white);
}

static inline Seat game_turn(const Game *game)
{
    return game_seat(game, game->position.turn);
}

/* The colour to move at `ply`, which is the one that plays plies[ply]. */
static inline Colour game_colour_at(const Game *game, uint32_t ply)
{
    return ply % 2 == 0 ? game->start.turn : colour_other(game->start.turn);
}

static inline bool game_is_over(const Game *game)
{
    return game->outcome.ending != ENDING_NONE;
}

/* A game with no moves; it is already over if `start` is mate or a draw. */
void game_init(Game *game, const Position *start, Seat white);

/* Initialises `copy` with its own memory. */
void game_copy(Game *copy, const Game *game);

/* Safe on a zeroed or an already freed game. */
void game_free(Game *game);

/* Plays `move` for `seat`, forgets what could be redone, and ends the game if the rules do.
 * Returns REFUSAL_NONE, or why not; a refused move changes nothing. */
Refusal game_play(Game *game, Seat seat, Move move, uint32_t clock_ms);

/* Adds a move of a game that is being imported or loaded. It plays on past a draw that needs a
 * claim over the board, and leaves the game open: finish with game_seek or set the outcome.
 * Returns false, changing nothing, if the move is illegal or the game has GAME_PLY_MAX plies. */
bool game_append(Game *game, Move move, uint32_t clock_ms);

/* Moves back or forward to `ply` (at most `known`). The outcome becomes the rules' own there. */
void game_seek(Game *game, uint32_t ply);

void game_forget_redo(Game *game);

/* The position at `ply` (at most `known`). */
void game_position_at(const Game *game, uint32_t ply, Position *position);

/* Where an undo by `seat` leads: to the turn on which it last moved, or to the present ply if the
 * game ended off the board, as by resignation, on its turn. Otherwise REFUSAL_NOTHING_TO_UNDO. */
Refusal game_undo_target(const Game *game, Seat seat, uint32_t *ply);

/* Where a redo by `seat` leads: to its next turn, or as far as is known. Otherwise
 * REFUSAL_NOTHING_TO_REDO or REFUSAL_GAME_OVER. */
Refusal game_redo_target(const Game *game, Seat seat, uint32_t *ply);

/* The time that `seat` had left at `ply`; `initial_ms` if it had not moved by then. */
uint32_t game_clock_at(const Game *game, Seat seat, uint32_t ply, uint32_t initial_ms);

/* The outcome if the flag of `loser` falls now: a draw when the other side cannot mate. */
Outcome game_outcome_on_time(const Game *game, Seat loser);

/* The captures and the balance at `ply` (at most `known`). */
Material game_material(const Game *game, uint32_t ply);

/* Adds the moves played: "1. e4 e5 2. Nf3", or "7... Kd8 8. Ra7" when Black begins. */
void game_write_log(const Game *game, Buffer *out);
