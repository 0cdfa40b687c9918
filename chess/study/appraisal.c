#include "chess/study/appraisal.h"

#include <math.h>
#include <stdlib.h>

#include "base/array.h"
#include "base/text.h"
#include "chess/notation/san.h"
#include "chess/rules/moves.h"

/* The lead that multiplies the odds by e: three pawns are then worth 75 in 100. */
#define CHANCES_SCALE_CENTIPAWNS 272.0

/* Beyond this a game is simply won, and to be less far ahead than one could be is no error. */
enum { DECISIVE_CENTIPAWNS = 1000, MATE_MOVES_MOST = 999 };

static int clamp(int value, int most)
{
    return LESSER(GREATER(value, -most), most);
}

Score score_from_centipawns(int centipawns, Colour turn)
{
    centipawns = clamp(centipawns, SCORE_MOST - 1);
    return (Score){.centipawns = (int16_t)(turn == WHITE ? centipawns : -centipawns)};
}

Score score_from_mate(int moves, Colour turn)
{
    int sign = (moves > 0) == (turn == WHITE) ? 1 : -1;
    return (Score){(int16_t)(sign * SCORE_MOST),
                   (int16_t)(sign * abs(clamp(moves, MATE_MOVES_MOST)))};
}

double score_chances(Score score, Colour colour)
{
    int lead = clamp(colour == WHITE ? score.centipawns : -score.centipawns, DECISIVE_CENTIPAWNS);
    return 100 / (1 + exp(-lead / CHANCES_SCALE_CENTIPAWNS));
}

void score_write(Score score, char out[SCORE_TEXT_SIZE])
{
    int size = abs(score.centipawns);
    if (score.mate_in != 0)
        text_format(out, SCORE_TEXT_SIZE, "#%d", score.mate_in);
    else if (size >= SCORE_MOST)
        text_copy(out, SCORE_TEXT_SIZE, score.centipawns > 0 ? "1-0" : "0-1");
    else if (size == 0)
        text_copy(out, SCORE_TEXT_SIZE, "0.00");
    else
        text_format(out, SCORE_TEXT_SIZE, "%c%d.%02d", score.centipawns > 0 ? '+' : '-', size / 100,
                    size % 100);
}

bool appraisal_of_end(const Position *position, Appraisal *appraisal)
{
    if (moves_count(position) > 0)
        return false;
    Score score = position_in_check(position) ? score_from_mate(0, position->turn) : (Score){0};
    *appraisal = (Appraisal){.score = score, .second = score};
    return true;
}

void appraisal_write_line(const Position *from, const Move *line, int most, Buffer *out)
{
    Position position = *from;
    for (int i = 0; i < most && move_is_legal(&position, line[i]); i++) {
        char san[SAN_SIZE];
        san_write(&position, line[i], san);
        if (i > 0)
            buffer_add_text(out, " ");
        if (position.turn == WHITE || i == 0)
            buffer_format(out, "%d%s ", position.fullmove, position.turn == WHITE ? "." : "...");
        buffer_add_text(out, san);
        position_play(&position, line[i]);
    }
}

static void pack_number(uint16_t number, Buffer *out)
{
    const uint8_t bytes[] = {(uint8_t)number, (uint8_t)(number >> 8)};
    buffer_add(out, bytes, sizeof bytes);
}

static void pack_score(Score score, Buffer *out)
{
    pack_number((uint16_t)score.centipawns, out);
    pack_number((uint16_t)score.mate_in, out);
}

void appraisal_pack(const Appraisal *appraisal, Buffer *out)
{
    pack_score(appraisal->score, out);
    pack_score(appraisal->second, out);
    for (int i = 0; i < APPRAISAL_LINE_MAX; i++)
        pack_number(appraisal->line[i], out);
}

static uint16_t unpack_number(const uint8_t **bytes)
{
    *bytes += 2;
    return (uint16_t)((*bytes)[-2] | (*bytes)[-1] << 8);
}

static Score unpack_score(const uint8_t **bytes)
{
    Score score;
    score.centipawns = (int16_t)unpack_number(bytes);
    score.mate_in = (int16_t)unpack_number(bytes);
    return score;
}

Appraisal appraisal_unpack(const void *bytes)
{
    const uint8_t *at = bytes;
    Appraisal appraisal;
    appraisal.score = unpack_score(&at);
    appraisal.second = unpack_score(&at);
    for (int i = 0; i < APPRAISAL_LINE_MAX; i++)
        appraisal.line[i] = unpack_number(&at);
    return appraisal;
}
