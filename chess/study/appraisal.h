/* What an engine makes of one position, and the winning chances that follow. */
#pragma once

#include "base/buffer.h"
#include "chess/pgn/writer.h"

enum { SCORE_MOST = 10000, SCORE_TEXT_SIZE = 12, APPRAISAL_LINE_MAX = PGN_LINE_MAX };

/* From White's side. Where there is a mate, made or to come, `centipawns` is ±SCORE_MOST. */
typedef struct {
    int16_t centipawns;
    int16_t mate_in; /* in moves, below zero if Black mates; 0 if none is to come */
} Score;

typedef struct {
    Score score;
    Score second; /* after the next best move; the same as `score` if that is unknown */
    Move line[APPRAISAL_LINE_MAX]; /* the best; MOVE_NONE ends it early */
} Appraisal;

/* From the point of view of the side to move, as UCI gives them. */
Score score_from_centipawns(int centipawns, Colour turn);
Score score_from_mate(int moves, Colour turn);

/* The share of the point, from 0 to 100, that a club player with `colour` can expect. */
double score_chances(Score score, Colour colour);

/* "+0.35", "-1.20", "#3", "#-2"; "1-0" or "0-1" once mate is made. */
void score_write(Score score, char out[SCORE_TEXT_SIZE]);

/* Appraises a position in which there is no move. Returns false for any other. */
bool appraisal_of_end(const Position *position, Appraisal *appraisal);

/* Adds up to `most` moves of `line` in numbered SAN, stopping at one that is not legal. */
void appraisal_write_line(const Position *from, const Move *line, int most, Buffer *out);

/* As bytes, for the store and for messages. The layout never changes: the members in their order,
 * 16 bits each, low bytes first. */
enum { APPRAISAL_BYTES = 2 * (4 + APPRAISAL_LINE_MAX) };
void appraisal_pack(const Appraisal *appraisal, Buffer *out);
Appraisal appraisal_unpack(const void *bytes);
