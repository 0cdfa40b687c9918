/* What the hub's events do to the model, and what the player is told of them. */
#pragma once

#include "session/model/client.h"
#include "session/model/wording.h"

void events_take(Client *client, const Message *message);

/* On a new socket: forgets what the hub is about to send again, and returns what to do once it
 * has. After a restart, that is to go back to where the player was. */
Pending events_expect_login(Client *client);

/* Says who the player is and what is waiting, if that has not been said. */
void events_greet(Client *client);

/* The events of the open game. */
void events_game_opened(Client *client, const GameOpened *opened);
void events_game_changed(Client *client, const GameChanged *change);
void events_hint(Client *client, const Hint *hint);
