/* For this folder alone: what study.c hands on to each kind of study. */
#pragma once

#include "session/model/client.h"

void review_act(Client *client, Action action, Move move);
void review_shown(Client *client);
void review_reconnected(Client *client);
void review_take_game(Client *client, const Record *record);
void review_take_progress(Client *client, const ReviewProgress *progress);
void review_take_lines(Client *client, const EngineLines *lines);

/* What is said of a review: its marked moves and each side's accuracy; the engine's lines. */
void review_say_findings(Client *client);
void review_say_lines(Client *client);

void solving_act(Client *client, Action action, Move move);
void solving_reconnected(Client *client);
void solving_take_puzzle(Client *client, const PuzzleSet *set);
void solving_take_score(Client *client, const PuzzleScored *scored);

/* The open study, if it is of this kind; otherwise NULL. */
Study *study_of_kind(const Client *client, StudyKind kind);
