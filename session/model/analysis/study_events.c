#include "session/model/analysis/study_events.h"

#include "protocol/layout.h"

LAYOUT(StudyGoneEvent, NUMBER(StudyGoneEvent, id));

LAYOUT(ChapterChangeEvent, NUMBER(ChapterChangeEvent, study), NUMBER(ChapterChangeEvent, id),
       STRING(ChapterChangeEvent, tag), STRING(ChapterChangeEvent, value));

LAYOUT(CompanyEvent, NUMBER(CompanyEvent, study), STRING(CompanyEvent, presenter),
       STRING(CompanyEvent, present), NUMBER(CompanyEvent, count));

LAYOUT(FollowingEvent, NUMBER(FollowingEvent, study), STRING(FollowingEvent, presenter),
       FLAG(FollowingEvent, following), FLAG(FollowingEvent, on_copy));

STUDY_EVENTS(DEFINE_EVENT)

static const char *presenter_of(const StudyState *state)
{
    return state->presenter[0] ? state->presenter : NULL;
}

void tell_company(Client *client, Topic topic, const StudyState *state)
{
    emit_company(client, topic,
                 &(CompanyEvent){state->study.id, presenter_of(state), state->present,
                                 state->present_count});
}

void tell_following(Client *client, const StudyState *state, bool following, bool on_copy)
{
    emit_following(client, TOPIC_STATE,
                   &(FollowingEvent){state->study.id, presenter_of(state), following, on_copy});
}
