/* Reads PGN as people have it, a piece at a time, in memory that does not grow with the file.
 *
 *     while (more bytes were added to `input`, or it has ended)
 *         for (const PgnGame *read; (read = pgn_read(reader, &input, ended)) != NULL;)
 *             keep or report it;
 */
#pragma once

#include "chess/game/game.h"
#include "chess/pgn/tags.h"

typedef struct PgnReader PgnReader;

typedef struct {
    uint32_t number; /* in the file, from 1; 0 for the refusal of a file with no games */
    uint32_t line;   /* where the game begins, or where its fault is */

    /* REFUSAL_NONE, or REFUSAL_BAD_PGN with a whole, clean sentence: "game 3, line 41: ...". */
    Problem problem;

    /* The main line, with p1 as White. It is always over: by ENDING_RECORDED, unless the board or
     * the Termination tag tells how. */
    Game game;
    char tags[PGN_TAGS_SIZE]; /* see tags.h; tags beyond the roster are kept while they fit */
} PgnGame;

PgnReader *pgn_reader_new(void);
void pgn_reader_free(PgnReader *reader);

/* Consumes `input` up to the end of the next game, good or bad, which stays valid until the next
 * call. Returns NULL when it needs more input or, if `ended` says that no more will come, when all
 * is read. Add further bytes to the same buffer: it may still hold part of a character. */
const PgnGame *pgn_read(PgnReader *reader, Buffer *input, bool ended);

/* Equal for two copies of one game: the same roster tags, start, moves and result. */
uint64_t pgn_fingerprint(const Game *game, const char *tags);
