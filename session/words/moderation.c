#include "session/words/moderation.h"

#include <inttypes.h>

#include "base/text.h"
#include "club/arena.h"
#include "session/model/moderation.h"
#include "session/words/phrase.h"

/* ": spam", or nothing. */
static Wording word_reason(const Ruling *ruling)
{
    Wording wording = {""};
    if (ruling->reason[0])
        text_format(wording.text, sizeof wording.text, ": %s", ruling->reason);
    return wording;
}

/* What was done, after the name of whoever did it. */
static Wording word_deed(const Ruling *ruling)
{
    static const char *const verbs[RULING_KIND_COUNT] = {
        [RULING_UNMUTE] = "unmuted",   [RULING_KICK] = "kicked",
        [RULING_BAN] = "banned",       [RULING_UNBAN] = "unbanned",
        [RULING_RESERVE] = "reserved", [RULING_UNRESERVE] = "unreserved",
    };
    const char *player = ruling->player, *plural = text_plural(ruling->number);
    char length[DURATION_TEXT_SIZE];
    Wording deed;
    switch (ruling->kind) {
    case RULING_MUTE:
        duration_write((int64_t)ruling->number, length);
        text_format(deed.text, sizeof deed.text, "muted %s for %s", player, length);
        break;
    case RULING_RENAME:
        text_format(deed.text, sizeof deed.text, "took the name %s from %s", ruling->detail,
                    player);
        break;
    case RULING_REFUND:
        text_format(deed.text, sizeof deed.text, "refunded %" PRIu64 " point%s lost to %s",
                    ruling->number, plural, player);
        break;
    case RULING_REPAY:
        text_format(deed.text, sizeof deed.text, "gave %s back %" PRIu64 " %s point%s", player,
                    ruling->number, ruling->detail, plural);
        break;
    case RULING_END_EVENT:
        text_format(deed.text, sizeof deed.text, "ended %s's event %" PRIu64, player,
                    ruling->number);
        break;
    case RULING_CLOSE:
        text_format(deed.text, sizeof deed.text, "closed %s's report %" PRIu64, player,
                    ruling->report);
        break;
    case RULING_APPOINT:
    case RULING_DISMISS:
        text_format(deed.text, sizeof deed.text, "made %s a %s", player,
                    ruling->kind == RULING_APPOINT ? "moderator" : "member");
        break;
    case RULING_ADD_KEY:
        text_format(deed.text, sizeof deed.text, "gave %s the key %s", player, ruling->detail);
        break;
    default:
        text_format(deed.text, sizeof deed.text, "%s %s", verbs[ruling->kind],
                    player[0] ? player : ruling->detail);
    }
    return deed;
}

Wording word_ruling(const Ruling *ruling)
{
    Wording wording = {""};
    text_format(wording.text, sizeof wording.text, "%s %s", ruling->by, word_deed(ruling).text);
    return wording;
}

static void say_ruling(Lines *lines, const Ruling *ruling)
{
    say(lines, "you %s%s", word_deed(ruling).text, word_reason(ruling).text);
}

static void say_past_ruling(Lines *lines, const Ruling *ruling)
{
    Wording report = {""};
    if (ruling->report && ruling->kind != RULING_CLOSE)
        text_format(report.text, sizeof report.text, ", on report %" PRIu64, ruling->report);
    say(lines, "ruling %" PRIu64 ", %s: %s%s%s", ruling->id, word_date(ruling->made).text,
        word_ruling(ruling).text, report.text, word_reason(ruling).text);
}

SAY_ALWAYS(no_rulings, "there has been no ruling")

static void say_ruled(Lines *lines, const Ruling *ruling)
{
    Wording why = word_reason(ruling);
    char length[DURATION_TEXT_SIZE];
    switch (ruling->kind) {
    case RULING_MUTE:
        duration_write((int64_t)ruling->number, length);
        say(lines, "a moderator has muted you for %s%s", length, why.text);
        break;
    case RULING_UNMUTE:
        say(lines, "a moderator has unmuted you%s", why.text);
        break;
    case RULING_UNBAN:
        say(lines, "your ban has been lifted%s", why.text);
        break;
    case RULING_RENAME:
        say(lines, "your name has been changed from %s, and is now %s%s", ruling->detail,
            ruling->player, why.text);
        break;
    case RULING_REFUND:
        say(lines, "a moderator has refunded the rating points that others lost to you%s",
            why.text);
        break;
    case RULING_REPAY:
        say(lines, "your %s rating gets back %" PRIu64 " point%s, lost to unfair play",
            ruling->detail, ruling->number, text_plural(ruling->number));
        break;
    case RULING_END_EVENT:
        say(lines, "a moderator has ended your event %" PRIu64 "%s", ruling->number, why.text);
        break;
    case RULING_CLOSE:
        say(lines, "a moderator has dealt with your report %" PRIu64 "%s", ruling->report,
            why.text);
        break;
    case RULING_APPOINT:
        say(lines, "the operator has made you a moderator: help lists what you can do");
        break;
    case RULING_DISMISS:
        say(lines, "the operator has ended your time as a moderator");
        break;
    case RULING_ADD_KEY:
        say(lines, "the operator has added the key %s to your account: keys lists them all",
            ruling->detail);
        break;
    default:
        break;
    }
}

static void say_reported(Lines *lines, const PlayerReport *report)
{
    say(lines, "report %" PRIu64 " is with the moderators; to hear no more from %s: block %s",
        report->id, report->accused, report->accused);
}

static void say_open_reports(Lines *lines, const OpenReportsEvent *open)
{
    say(lines, "%u report%s waiting: reports", open->count, open->count == 1 ? " is" : "s are");
}

static void say_report(Lines *lines, const PlayerReport *report)
{
    Wording game = {""};
    if (report->game)
        text_format(game.text, sizeof game.text, ", game %" PRIu64, report->game);
    say(lines, "report %" PRIu64 ": %s, by %s on %s%s%s: %s", report->id, report->accused,
        report->reporter, word_date(report->made).text, game.text, report->closed ? ", closed" : "",
        report->reason);
}

SAY_ALWAYS(no_reports, "there is no report")

static void say_evidence(Lines *lines, const Evidence *evidence)
{
    int minutes = (int)(evidence->said / 60 % (24 * 60));
    say(lines, "evidence, %s %02d:%02d, %s, %s: %s", word_date(evidence->said).text, minutes / 60,
        minutes % 60, evidence->place, evidence->from, evidence->message);
}

PHRASEBOOK(moderation, MODERATION_EVENTS)
