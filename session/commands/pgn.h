/* Exporting games. */
#pragma once

#include "session/commands/command.h"

/* Prints the game, the arena's games or else the player's games that `which` names. */
void pgn_print(Client *client, List which);
