/* The events of studies. */
#pragma once

#include "protocol/studies.h"
#include "session/model/client.h"

typedef struct {
    StudyId id;
} StudyGoneEvent;

typedef struct {
    StudyId study;
    ChapterId id;
    const char *tag, *value; /* NULL for a deletion */
} ChapterChangeEvent;

/* Who is in the study. */
typedef struct {
    StudyId study;
    const char *presenter; /* NULL if nobody presents */
    const char *present;   /* "alice, bob": as many as fit */
    uint32_t count;
} CompanyEvent;

typedef struct {
    StudyId study;
    const char *presenter; /* NULL if nobody presents */
    bool following;
    bool on_copy;
} FollowingEvent;

#define STUDY_EVENTS(X)                                                    \
    X(study, StudySummary)                                                 \
    X(no_studies, Nothing)                                                 \
    X(study_shared, StudySummary) /* with the player, or on other terms */ \
    X(study_member, StudyMember)                                           \
    X(study_deleted, StudyGoneEvent)                                       \
    X(study_closed, StudyGoneEvent) /* to the player, who was in it */     \
    X(chapter, ChapterSummary)                                             \
    X(chapter_tagged, ChapterChangeEvent)                                  \
    X(chapter_deleted, ChapterChangeEvent)                                 \
    X(company, CompanyEvent)                                               \
    X(following, FollowingEvent)
STUDY_EVENTS(DECLARE_EVENT)

void tell_company(Client *client, Topic topic, const StudyState *state);
void tell_following(Client *client, const StudyState *state, bool following, bool on_copy);
