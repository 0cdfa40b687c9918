/* The rows of the form for a new game. They ask what a player would: whom, how strong, which colour
 * and what clock. The rest of the table of game options is under "more". */
#pragma once

#include "session/options/arguments.h"
#include "session/screen/form/form.h"

#define FIRST_LEVEL ((Level){LEVEL_RUNG, 1})

typedef enum {
    AGAINST_BOT,
    AGAINST_ANYONE,
    AGAINST_PLAYER,
    AGAINST_INVITED,
    AGAINST_HOT_SEAT,
    AGAINST_COUNT,
} Against;

typedef struct {
    const char *label, *title, *verb, *help;
    Opponents opponents;
    ProposalKind proposal;
} NewGameKind;

extern const NewGameKind new_game_kinds[AGAINST_COUNT];

/* The state of `page_form`. */
typedef struct {
    Form form;
    Against against;
    bool plays_on; /* from the open game's position at `ply` */
    uint32_t ply;
    char to[NAME_SIZE];
    GameOptions bot, person; /* each kind of opponent has its own last choices */
} NewGame;

const NewGame *new_game_of(const Ui *ui);
Opponents new_game_opponents(const Ui *ui);

/* The choices for this kind of opponent: to read, and to change. */
const GameOptions *new_game_options(const Ui *ui);
GameOptions *new_game_edit(Ui *ui);

/* Whether a game option makes sense against this opponent. */
bool new_game_takes(const Ui *ui, const GameOption *option);

void new_game_add_fields(Form *form);
