/* What the game's page keeps, and the parts that it is made of. */
#pragma once

#include "session/board/picker.h"
#include "session/screen/game/layout.h"
#include "session/screen/ui.h"

typedef enum {
    INPUT_NONE,
    INPUT_MOVE,
    INPUT_WAITING, /* for the opponent: the first key or click starts a premove */
    INPUT_PREMOVE,
} InputMode;

typedef struct {
    uint32_t opening;  /* Ui.openings, for the game that this is about */
    uint32_t position; /* Ui.positions and Client.refusals, when the picker was last filled */
    uint32_t refusals;
    InputMode mode;
    Picker picker;
    Square pressed; /* where the mouse button went down, or SQUARE_NONE */
    bool was_held;  /* that piece was in hand already, so releasing it there puts it back */

    bool flipped;
    bool warned; /* of low time */

    GameLayout layout;
    Rect moves; /* the rows of the move list, and the first one's number from 0 */
    uint32_t moves_top;
    bool shows_chat;
} GameView;

/* input.c: moving pieces. */

/* Gives the picker what can be picked now. */
void input_update(Ui *ui, GameView *view);

/* Returns whether the key or the click was about a move. */
bool input_key(Ui *ui, GameView *view, Key key);

/* history.c: looking back, and the list of moves. */

/* Whether the board shows an earlier position, and not the present. */
bool history_is_shown(const Sitting *sitting);

bool history_key(Client *client, const GameView *view, Key key);
void history_draw(const Painter *painter, GameView *view, const Sitting *sitting, Rect area);

/* players.c: a name with its rating, clock and captures. `far` is the one at the top. */
void players_draw(Ui *ui, Rect area, Seat seat, bool far);

/* Whether the seat's clock is nearly out. */
bool players_time_is_low(const Ui *ui, Seat seat);

/* draw.c: the whole page. */
void game_draw(Ui *ui, Rect area);

/* bindings.c */
extern const Binding game_bindings[];
