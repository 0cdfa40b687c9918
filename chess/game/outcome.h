/* How a game ended. The numbers are stored, so they never change. */
#pragma once

#include <stdbool.h>

#include "chess/rules/piece.h"

typedef enum {
    RESULT_NONE = 0,
    RESULT_WHITE_WINS = 1,
    RESULT_BLACK_WINS = 2,
    RESULT_DRAW = 3,
    RESULT_COUNT
} Result;

typedef enum {
    ENDING_NONE = 0, /* the game goes on */
    ENDING_CHECKMATE = 1,
    ENDING_RESIGNATION = 2,
    ENDING_TIME = 3,
    ENDING_ABANDONMENT = 4,
    ENDING_STALEMATE = 5,
    ENDING_REPETITION = 6,
    ENDING_FIFTY_MOVES = 7,
    ENDING_INSUFFICIENT_MATERIAL = 8,
    ENDING_AGREEMENT = 9,
    ENDING_ABORTED = 10,  /* with RESULT_NONE */
    ENDING_RECORDED = 11, /* an imported game that gives only its result, which may be none */
    ENDING_COUNT
} Ending;

typedef struct {
    Result result;
    Ending ending;
} Outcome;

/* "1-0", "0-1", "1/2-1/2" or "*". */
const char *result_text(Result result);

/* "checkmate", "fifty moves" and so on. */
const char *ending_text(Ending ending);

/* Whether the moves alone show this ending, with no word from a player or a clock. */
bool ending_is_on_board(Ending ending);

/* 2 if `colour` won, 1 for a draw, and otherwise 0. */
unsigned result_half_points(Result result, Colour colour);

Outcome outcome_win(Colour winner, Ending ending);
Outcome outcome_draw(Ending ending);
