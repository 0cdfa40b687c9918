/* A study that the player is in: one of its chapters on a board, which follows the presenter's
 * until the player wanders off. protocol/studies.h tells how it is kept in step. */
#pragma once

#include "session/model/analysis/analysis.h"
#include "session/model/analysis/pasted.h"

typedef struct {
    Analysis analysis;
    StudyState state;
    ChapterSummary chapter; /* on the board; its id is 0 until the first has come */
    bool wandering;
    bool held;          /* see open_study_hold */
    bool on_copy;       /* a reader's edits go to the tree here, and nobody else's do */
    bool steering;      /* the hub has yet to answer a step of the presenter's */
    StudyRequest asked; /* the latest */
} OpenStudy;

extern const StudyKind study_chapter;

/* The open one, or NULL. */
OpenStudy *open_study_of(const OpenGame *open_game);

bool open_study_is_presenting(const Client *client);

/* At the shared board, unless `chapter` is not 0. */
void open_study_enter(Client *client, StudyId study, ChapterId chapter);

/* Goes to a chapter, by its id or, if that is 0, its number. */
void open_study_view(Client *client, ChapterId chapter, uint32_t number);

typedef struct {
    StudyId study; /* 0 for a new one, which is called `study_name` */
    const char *study_name;
    bool joins_namesake; /* see AddChapter */
    const MoveTree *tree;
    const char *tags;
    Result result;
    NodeKey at; /* the position to open it at; 0 for its start */
} NewChapter;

/* The request, which points into `packed`. */
Message open_study_chapter_request(const NewChapter *chapter, Buffer *packed);

/* Adds the chapter and, unless the session is there for one command only, opens it. */
void open_study_add_chapter(Client *client, const NewChapter *chapter);

/* Whether the player is in a study and may write in it. */
bool open_study_is_writable(const Client *client);

/* Adds a chapter to that study. */
void open_study_add_pasted(Client *client, const Pasted *pasted);

/* Leaves the shared board; comes back to it. */
void open_study_wander(Client *client);
void open_study_rejoin(Client *client);

/* While it is held, as for the writing of a comment, others do not move the board. */
void open_study_hold(Client *client, bool held);

/* Sends a request about the study and the chapter on the board. */
void open_study_request(Client *client, StudyRequest request);
