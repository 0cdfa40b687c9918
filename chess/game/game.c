#include "chess/game/game.h"

#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/memory.h"
#include "chess/notation/san.h"
#include "chess/rules/ending.h"
#include "chess/rules/moves.h"

enum { FIRST_CAPACITY = 32, REPETITIONS_TO_DRAW = 3 };

static uint16_t key_bits_at(const Game *game, uint32_t ply)
{
    return ply == 0 ? (uint16_t)game->start.key : game->plies[ply - 1].key_bits;
}

/* Never too low, and too high only when sixteen bits of two keys agree by chance. */
static int estimate_occurrences(const Game *game)
{
    uint32_t reversible = LESSER(game->position.halfmove, game->played);
    int count = 1;
    for (uint32_t back = 4; back <= reversible; back += 2)
        count += key_bits_at(game, game->played - back) == (uint16_t)game->position.key;
    return count;
}

static int count_occurrences(const Game *game)
{
    Position position = game->start;
    int count = 1;
    for (uint32_t ply = 0; ply < game->played; ply++) {
        count += position.key == game->position.key;
        position_play(&position, game->plies[ply].move);
    }
    return count;
}

static Outcome outcome_by_rules(const Game *game)
{
    const Position *position = &game->position;
    if (moves_count(position) == 0)
        return position_in_check(position)
                   ? outcome_win(colour_other(position->turn), ENDING_CHECKMATE)
                   : outcome_draw(ENDING_STALEMATE);
    if (position_insufficient_material(position))
        return outcome_draw(ENDING_INSUFFICIENT_MATERIAL);
    if (position->halfmove >= FIFTY_MOVES_PLIES)
        return outcome_draw(ENDING_FIFTY_MOVES);
    if (estimate_occurrences(game) >= REPETITIONS_TO_DRAW &&
        count_occurrences(game) >= REPETITIONS_TO_DRAW)
        return outcome_draw(ENDING_REPETITION);
    return (Outcome){RESULT_NONE, ENDING_NONE};
}

void game_init(Game *game, const Position *start, Seat white)
{
    *game = (Game){.start = *start, .position = *start, .white = white};
    game->outcome = outcome_by_rules(game);
}

void game_copy(Game *copy, const Game *game)
{
    *copy = *game;
    copy->plies = NULL;
    copy->capacity = game->known;
    if (game->known > 0) {
        copy->plies = memory_new(game->known, sizeof(Ply));
        memcpy(copy->plies, game->plies, game->known * sizeof(Ply));
    }
}

void game_free(Game *game)
{
    free(game->plies);
    game->plies = NULL;
    game->played = game->known = game->capacity = 0;
}

bool game_append(Game *game, Move move, uint32_t clock_ms)
{
    if (game->played == GAME_PLY_MAX || !move_is_legal(&game->position, move))
        return false;
    if (game->played == game->capacity) {
        game->capacity = GREATER(FIRST_CAPACITY, game->capacity + game->capacity / 2);
        game->plies = memory_resize(game->plies, game->capacity, sizeof(Ply));
    }
    position_play(&game->position, move);
    game->plies[game->played++] = (Ply){move, (uint16_t)game->position.key, clock_ms};
    game->known = game->played;
    game->outcome = (Outcome){RESULT_NONE, ENDING_NONE};
    return true;
}

Refusal game_play(Game *game, Seat seat, Move move, uint32_t clock_ms)
{
    if (game_is_over(game))
        return REFUSAL_GAME_OVER;
    if (seat != game_turn(game))
        return REFUSAL_NOT_YOUR_TURN;
    if (game->played == GAME_PLY_MAX)
        return REFUSAL_TOO_LONG;
    if (!game_append(game, move, clock_ms))
        return REFUSAL_ILLEGAL_MOVE;
    game->outcome = outcome_by_rules(game);
    return REFUSAL_NONE;
}

void game_position_at(const Game *game, uint32_t ply, Position *position)
{
    bool ahead = ply >= game->played;
    Position walker = ahead ? game->position : game->start;
    for (uint32_t at = ahead ? game->played : 0; at < LESSER(ply, game->known); at++)
        position_play(&walker, game->plies[at].move);
    *position = walker;
}

void game_seek(Game *game, uint32_t ply)
{
    game_position_at(game, ply, &game->position);
    game->played = LESSER(ply, game->known);
    game->outcome = outcome_by_rules(game);
}

void game_forget_redo(Game *game)
{
    game->known = game->played;
}

Refusal game_undo_target(const Game *game, Seat seat, uint32_t *ply)
{
    uint32_t back = 1;
    if (game_turn(game) == seat)
        back = game_is_over(game) && !ending_is_on_board(game->outcome.ending) ? 0 : 2;
    if (back > game->played)
        return REFUSAL_NOTHING_TO_UNDO;
    *ply = game->played - back;
    return REFUSAL_NONE;
}

Refusal game_redo_target(const Game *game, Seat seat, uint32_t *ply)
{
    if (game->played == game->known)
        return REFUSAL_NOTHING_TO_REDO;
    if (game_is_over(game))
        return REFUSAL_GAME_OVER;
    uint32_t next_turn = game->played + (game_turn(game) == seat ? 2 : 1);
    *ply = LESSER(next_turn, game->known);
    return REFUSAL_NONE;
}

uint32_t game_clock_at(const Game *game, Seat seat, uint32_t ply, uint32_t initial_ms)
{
    ply = LESSER(ply, game->known);
    uint32_t back = game_colour_at(game, ply) == game_colour(game, seat) ? 2 : 1;
    return back > ply ? initial_ms : game->plies[ply - back].clock_ms;
}

Outcome game_outcome_on_time(const Game *game, Seat loser)
{
    Colour winner = game_colour(game, seat_other(loser));
    return position_can_mate(&game->position, winner) ? outcome_win(winner, ENDING_TIME)
                                                      : outcome_draw(ENDING_TIME);
}

Material game_material(const Game *game, uint32_t ply)
{
    Material material = {0};
    Position position = game->start;
    for (uint32_t at = 0; at < LESSER(ply, game->known); at++) {
        PieceType captured = position_captured(&position, game->plies[at].move);
        if (captured != PIECE_TYPE_NONE)
            material.lost[colour_other(position.turn)][captured]++;
        position_play(&position, game->plies[at].move);
    }
    for (PieceType type = PAWN; type < KING; type++) {
        int lead = bitboard_count(position_pieces(&position, WHITE, type)) -
                   bitboard_count(position_pieces(&position, BLACK, type));
        material.balance += lead * piece_type_value(type);
    }
    return material;
}

void game_write_log(const Game *game, Buffer *out)
{
    Position position = game->start;
    for (uint32_t ply = 0; ply < game->played; ply++) {
        char san[SAN_SIZE];
        san_write(&position, game->plies[ply].move, san);
        if (ply > 0)
            buffer_add_text(out, " ");
        if (position.turn == WHITE || ply == 0)
            buffer_format(out, "%d%s ", position.fullmove, position.turn == WHITE ? "." : "...");
        buffer_add_text(out, san);
        position_play(&position, game->plies[ply].move);
    }
}
