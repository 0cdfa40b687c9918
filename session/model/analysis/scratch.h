/* An analysis board that belongs to no game and no study. */
#pragma once

#include "session/model/analysis/analysis.h"
#include "session/model/analysis/pasted.h"

extern const StudyKind study_scratch;

/* Each asks the hub whether the player may analyse now, and then opens the board. */
void scratch_open(Client *client, const Position *start);

/* At the end of these moves, which are Notated, from the standard start. */
void scratch_open_line(Client *client, Items moves);

/* With a copy of the board that is open, at the same position. */
void scratch_open_copy(Client *client);

/* At its start; after its main line. */
void scratch_open_pasted(Client *client, const Pasted *pasted);
void scratch_open_played(Client *client, const Pasted *pasted);

/* With draft_unsaved. */
void scratch_open_unsaved(Client *client);
