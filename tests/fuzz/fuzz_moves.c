/* The input is a FEN, a newline and a typed move. Whatever is read is legal, and reads back from
 * its own SAN and coordinates. */
#include "chess/notation/fen.h"
#include "chess/notation/move_read.h"
#include "chess/notation/san.h"
#include "chess/notation/uci.h"
#include "chess/rules/moves.h"
#include "tests/fuzz/fuzz.h"

static void check_move(const Position *position, Move move)
{
    char san[SAN_SIZE];
    char uci[UCI_SIZE];
    Move again;
    REQUIRE(move_is_legal(position, move));
    san_write(position, move, san);
    REQUIRE(move_read(position, san, &again, NULL) && again == move);
    uci_write(position, move, uci);
    REQUIRE(uci_read(position, uci) == move);
    REQUIRE(move_read(position, uci, &again, NULL) && again == move);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = fuzz_text(data, size);
    char *typed = text;
    const char *fen = strsep(&typed, "\n");
    Position position;
    if (typed != NULL &&
        (fen_read(&position, fen, false, NULL) || fen_read(&position, fen, true, NULL))) {
        Move move;
        Problem problem;
        move_looks_like(typed);
        if (move_read(&position, typed, &move, &problem))
            check_move(&position, move);
        else
            REQUIRE(problem.reason[0] != '\0' && fuzz_is_clean(problem.reason));
        move = uci_read(&position, typed);
        if (move != MOVE_NONE)
            check_move(&position, move);
    }
    free(text);
    return 0;
}
