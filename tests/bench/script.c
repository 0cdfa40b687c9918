#include "tests/bench/script.h"

#include "chess/rules/moves.h"

void script_init(Script *script, uint64_t seed)
{
    Position start;
    position_start(&start);
    *script = (Script){.rng = {seed}};
    game_init(&script->game, &start, SEAT_P1);
}

bool script_extend(Script *script)
{
    Game *game = &script->game;
    MoveList list;
    moves_legal(&game->position, &list);
    while (list.count > 0) {
        Move *choice = &list.moves[rng_below(&script->rng, (uint32_t)list.count)];
        uci_write(&game->position, *choice, script->last);
        game_play(game, game_turn(game), *choice, 0);
        if (!game_is_over(game))
            return true;
        game_seek(game, game->played - 1);
        game_forget_redo(game);
        *choice = list.moves[--list.count];
    }
    return false;
}
