#include "chess/game/outcome.h"

static const char *const result_texts[RESULT_COUNT] = {
    [RESULT_NONE] = "*",
    [RESULT_WHITE_WINS] = "1-0",
    [RESULT_BLACK_WINS] = "0-1",
    [RESULT_DRAW] = "1/2-1/2",
};

static const struct {
    const char *text;
    bool on_board;
} endings[ENDING_COUNT] = {
    [ENDING_NONE] = {"unfinished", false},
    [ENDING_CHECKMATE] = {"checkmate", true},
    [ENDING_RESIGNATION] = {"resignation", false},
    [ENDING_TIME] = {"time", false},
    [ENDING_ABANDONMENT] = {"abandonment", false},
    [ENDING_STALEMATE] = {"stalemate", true},
    [ENDING_REPETITION] = {"repetition", true},
    [ENDING_FIFTY_MOVES] = {"fifty moves", true},
    [ENDING_INSUFFICIENT_MATERIAL] = {"insufficient material", true},
    [ENDING_AGREEMENT] = {"agreement", false},
    [ENDING_ABORTED] = {"aborted", false},
    [ENDING_RECORDED] = {"as recorded", false},
};

const char *result_text(Result result)
{
    return result_texts[(unsigned)result < RESULT_COUNT ? result : RESULT_NONE];
}

const char *ending_text(Ending ending)
{
    return endings[(unsigned)ending < ENDING_COUNT ? ending : ENDING_NONE].text;
}

bool ending_is_on_board(Ending ending)
{
    return (unsigned)ending < ENDING_COUNT && endings[ending].on_board;
}

Outcome outcome_win(Colour winner, Ending ending)
{
    return (Outcome){winner == WHITE ? RESULT_WHITE_WINS : RESULT_BLACK_WINS, ending};
}

Outcome outcome_draw(Ending ending)
{
    return (Outcome){RESULT_DRAW, ending};
}

unsigned result_half_points(Result result, Colour colour)
{
    if (result == RESULT_DRAW)
        return 1;
    return result == (colour == WHITE ? RESULT_WHITE_WINS : RESULT_BLACK_WINS) ? 2 : 0;
}
