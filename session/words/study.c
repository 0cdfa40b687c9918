/* The words of studies. */
#include <string.h>

#include "base/text.h"
#include "session/model/analysis/study_events.h"
#include "session/words/phrase.h"
#include "session/words/wording.h"

static void say_study(Lines *lines, const StudySummary *study)
{
    say(lines, "study %llu: %s, %s", (unsigned long long)study->id, study->name,
        word_study_terms(study).text);
}

SAY_ALWAYS(no_studies, "you have no studies: study new NAME makes one")

static void say_study_shared(Lines *lines, const StudySummary *study)
{
    say(lines, "%s shares study %llu with you, to %s: %s", study->owner,
        (unsigned long long)study->id, study->access >= ACCESS_WRITE ? "write in" : "read",
        study->name);
}

static void say_study_member(Lines *lines, const StudyMember *member)
{
    static const char *const rights[] = {[ACCESS_NONE] = "no longer shares",
                                         [ACCESS_READ] = "can read",
                                         [ACCESS_WRITE] = "can write in",
                                         [ACCESS_OWN] = "owns"};
    say(lines, "%s %s study %llu", member->name, rights[member->access],
        (unsigned long long)member->study);
}

static void say_study_deleted(Lines *lines, const StudyGoneEvent *study)
{
    say(lines, "deleted study %llu", (unsigned long long)study->id);
}

static void say_study_closed(Lines *lines, const StudyGoneEvent *study)
{
    say(lines, "study %llu is no longer open to you", (unsigned long long)study->id);
}

static void say_chapter(Lines *lines, const ChapterSummary *chapter)
{
    say(lines, "chapter %u: %s, %s", chapter->number, word_chapter_name(chapter),
        word_plies(chapter->moves).text);
}

static void say_chapter_tagged(Lines *lines, const ChapterChangeEvent *event)
{
    /* A new name shows in the chapter's own line. */
    if (strcmp(event->tag, "ChapterName") != 0)
        say(lines, "the chapter's %s is now %s", event->tag,
            *event->value ? event->value : "unset");
}

static void say_chapter_deleted(Lines *lines, const ChapterChangeEvent *event)
{
    (void)event;
    say(lines, "you delete the chapter");
}

static void say_company(Lines *lines, const CompanyEvent *company)
{
    uint32_t unnamed = company->count - 1;
    for (const char *at = company->present; *at; at++)
        unnamed -= *at == ',';
    Wording others = {""};
    if (unnamed > 0 && company->count > 0)
        text_format(others.text, sizeof others.text, " and %u more", unnamed);
    say(lines, "in the study: %s%s%s%s%s", company->present, others.text,
        company->presenter ? "; " : "", company->presenter ? company->presenter : "",
        company->presenter ? " presents" : "");
}

static void say_following(Lines *lines, const FollowingEvent *event)
{
    if (event->following)
        say(lines, "following %s", event->presenter ? event->presenter : "the shared board");
    else
        say(lines, "you have wandered off%s; rejoin comes back",
            event->on_copy ? ", on a copy of your own" : "");
}

PHRASEBOOK(study, STUDY_EVENTS)
