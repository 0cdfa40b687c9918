/* Reports, rulings, and what becomes of guests. */
#include <string.h>

#include "base/array.h"
#include "base/text.h"
#include "store/accounts.h"
#include "store/games.h"
#include "store/ratings.h"
#include "tests/support/rig.h"

enum { SECOND = 1000, MINUTE = 60 * SECOND, HOUR = 60 * MINUTE };
#define DAY (INT64_C(24) * HOUR)

static AccountId id_of(const Visitor *visitor)
{
    return store_account_by_key(visitor->rig->store, visitor->login);
}

static void come_back(Visitor *visitor, const char *address)
{
    visitor_disconnect(visitor);
    text_copy(visitor->address, sizeof visitor->address, address);
    buffer_clear(&visitor->heard);
    visitor_connect(visitor);
}

static Visitor *moderator(Rig *rig, const char *name)
{
    Visitor *visitor = rig_visit(rig, name);
    store_set_moderator(rig->store, id_of(visitor), true);
    assert_true(store_commit(rig->store, NULL));
    come_back(visitor, "");
    return visitor;
}

/* A guest's token is new at each connection. */
static Visitor *guest_from(Rig *rig, const char *token, const char *address)
{
    Visitor *guest = rig_visit(rig, token);
    come_back(guest, address);
    return guest;
}

static void a_moderator_handles_a_report_from_start_to_end(void **state)
{
    (void)state;
    Rig *rig = rig_start();
    Visitor *alice = rig_visit(rig, "alice"), *bob = rig_visit(rig, "bob");
    Visitor *mod = moderator(rig, "mod");
    visitors_begin(alice, bob, "--private");
    visitor_type(alice, "say good luck");
    visitor_type(bob, "say you'll need it, fool");
    expect_answer(alice, "report BOB he's rude", "report 1 is with the moderators");
    expect_heard(mod, "1 report is waiting");
    expect_unheard(bob, "report");

    for (int i = 0; i < 31; i++) {
        rig_wait(rig, 2 * SECOND);
        visitor_type(bob, "say nothing to see %d", i);
    }
    visitor_disconnect(alice);
    rig_restart(rig, MINUTE);
    expect_answer(mod, "reports", "report 1: bob, by alice on 2027-01-15, game 1: he's rude");
    expect_answer(mod, "reports 1", "game 1, alice: good luck\n");
    expect_heard(mod, "game 1, bob: you'll need it, fool\n");
    expect_unheard(mod, "nothing to see");

    expect_answer(mod, "mute bob 2 hours insults", "you muted bob for 2h: insults");
    expect_heard(bob, "a moderator has muted you for 2h: insults");
    expect_answer(mod, "reports close 1 thank you", "you closed alice's report 1");
    expect_answer(mod, "reports close 1", "[changed]");
    rig_restart(rig, MINUTE);
    expect_answer(mod, "reports", "there is no report");
    expect_answer(mod, "reports bob", "closed: he's rude");
    expect_answer(mod, "rulings", "mod closed alice's report 1: thank you");
    expect_heard(mod, "mod muted bob for 2h, on report 1: insults");
    visitor_connect(alice);
    expect_heard(alice, "a moderator has dealt with your report 1: thank you");
    come_back(alice, "");
    expect_unheard(alice, "report");

    expect_answer(bob, "say hello", "[muted]");
    rig_wait(rig, 2 * HOUR);
    expect_answer(bob, "say sorry", "you say: sorry");
    rig_restart(rig, 91 * DAY);
    rig_wait(rig, 2 * MINUTE);
    expect_answer(mod, "reports 1", "[no_such_report]");
    expect_answer(mod, "rulings bob", "mod muted bob");
}

static void a_report_shows_no_chat_that_was_closed_to_the_reporter(void **state)
{
    (void)state;
    Rig *rig = rig_start();
    Visitor *alice = rig_visit(rig, "alice"), *bob = rig_visit(rig, "bob");
    Visitor *carol = rig_visit(rig, "carol"), *mod = moderator(rig, "mod");
    visitor_type(bob, "say in public");
    visitor_type(carol, "say a bystander");
    visitor_type(bob, "tell carol a secret");
    visitor_type(bob, "tell alice a threat");
    visitor_type(alice, "block bob");
    visitors_begin(bob, carol, "--private");
    visitor_type(bob, "say a secret");
    visitor_type(alice, "report bob nosy");
    buffer_clear(&mod->heard);
    visitor_type(mod, "reports 1");
    expect_unheard(mod, "secret");
    expect_unheard(mod, "bystander");
    expect_heard(mod, "lobby, bob: in public");
    expect_heard(mod, "message, bob: a threat");
}

static void nobody_else_can_rule_or_read(void **state)
{
    (void)state;
    static const char *const lines[] = {
        "reports",     "reports 1",   "reports bob",      "reports close 1",
        "rulings",     "mute bob",    "unmute bob",       "kick bob",
        "ban bob",     "unban bob",   "refund bob",       "force-rename bob robert",
        "end-event 1", "arena end 1", "tournament end 2",
    };
    Rig *rig = rig_start();
    Visitor *alice = rig_visit(rig, "alice"), *bob = rig_visit(rig, "bob");
    Visitor *guest = rig_visit(rig, "guest1"), *mod = moderator(rig, "mod");
    visitor_type(bob, "arena new");
    visitor_type(bob, "tournament new swiss Open");
    visitor_type(alice, "report bob spam");
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        expect_answer(alice, lines[i], "[not_allowed]");
        expect_answer(guest, lines[i], "[not_allowed]");
    }
    for (RulingKind kind = 0; kind < RULING_KIND_COUNT; kind++) {
        Visitor *forger = kind < RULING_APPOINT ? alice : mod;
        Message forged = {.kind = MESSAGE_RULE,
                          .rule = {.kind = kind, .by = "operator", .player = "alice", .number = 1}};
        client_request(&forger->client, &forged, NULL);
        rig_settle(rig);
        expect_heard(forger, "[not_allowed]");
    }
    expect_answer(mod, "rulings", "there has been no ruling");
}

static void moderators_are_the_operators_to_judge(void **state)
{
    (void)state;
    Rig *rig = rig_start();
    Visitor *alice = rig_visit(rig, "alice"), *mod = moderator(rig, "mod");
    Visitor *other = moderator(rig, "other");
    visitor_type(alice, "report mod unfair");
    expect_unheard(mod, "waiting");
    expect_answer(mod, "reports", "there is no report");
    expect_answer(mod, "reports 1", "[no_such_report]");
    expect_answer(mod, "reports close 1", "[no_such_report]");
    expect_answer(mod, "ban other", "only the operator");
    visitor_type(other, "reports close 1");
    expect_answer(mod, "rulings", "there has been no ruling");
}

static void merge(Visitor *from, Visitor *into)
{
    expect_answer(into, "link", "link code: ");
    const char *code = buffer_text(&into->heard);
    expect_answer(from, test_text("link %.*s --yes", (int)strcspn(code, " "), code), "linked");
}

static void a_merge_carries_a_mute_and_not_a_role(void **state)
{
    (void)state;
    Rig *rig = rig_start();
    Visitor *bob = rig_visit(rig, "bob"), *fresh = rig_visit(rig, "fresh");
    Visitor *mod = moderator(rig, "mod"), *schemer = rig_visit(rig, "schemer");
    visitor_type(mod, "mute bob");
    merge(bob, fresh);
    expect_answer(bob, "say free", "[muted]");
    merge(mod, schemer);
    expect_answer(schemer, "rulings", "[not_allowed]");
}

static void a_mute_stops_words_and_not_play(void **state)
{
    (void)state;
    static const char *const words[] = {"say hi", "tell alice hi", "rename rude", "arena new Rude",
                                        "tournament new swiss Rude"};
    Rig *rig = rig_start();
    Visitor *alice = rig_visit(rig, "alice"), *bob = rig_visit(rig, "bob");
    Visitor *mod = moderator(rig, "mod");
    come_back(bob, "192.0.2.1");
    come_back(alice, "192.0.2.1");
    expect_answer(mod, "mute bob 1y", "[bad_usage]");
    expect_answer(mod, "mute bob 400d", "[bad_usage]");
    expect_answer(mod, "mute bob", "for 1d");
    for (size_t i = 0; i < COUNT_OF(words); i++)
        expect_answer(bob, words[i], "[muted]");
    expect_answer(guest_from(rig, "guest1", "192.0.2.1"), "say it is me", "[muted]");
    expect_answer(guest_from(rig, "guest2", "192.0.2.2"), "say hello", "you say");
    expect_answer(alice, "say hello", "you say");

    visitors_begin(alice, bob, "");
    visitors_play(alice, bob, "e4 e5");
    expect_answer(bob, "say hi", "[muted]");
    visitor_type(bob, "draw");
    expect_heard(alice, "bob offers a draw");
    visitor_type(mod, "unmute bob");
    expect_answer(bob, "say hi", "you say");
    expect_answer(mod, "unmute bob", "is not muted");
}

static void a_mute_reaches_into_shared_studies_alone(void **state)
{
    (void)state;
    static const char *const words[] = {"say hi", "comment rude", "study rename 2 Rude",
                                        "study share 1 alice"};
    Rig *rig = rig_start();
    Visitor *alice = rig_visit(rig, "alice"), *bob = rig_visit(rig, "bob");
    Visitor *carol = rig_visit(rig, "carol"), *mod = moderator(rig, "mod");
    visitor_type(bob, "study new Mine");
    visitor_type(bob, "study new Ours");
    visitor_type(bob, "study share 2 alice");
    visitor_type(bob, "say a study is no hiding place");
    visitor_type(carol, "report bob a guess");
    visitor_type(alice, "report bob rude");
    visitor_type(mod, "reports 1");
    expect_unheard(mod, "hiding");
    expect_answer(mod, "reports 2", "study 2, bob: a study is no hiding place");

    visitor_type(mod, "mute bob");
    for (size_t i = 0; i < COUNT_OF(words); i++)
        expect_answer(bob, words[i], "[muted]");
    buffer_clear(&bob->heard);
    visitor_type(bob, "e4");
    visitor_type(bob, "study 1");
    visitor_type(bob, "comment for myself");
    expect_unheard(bob, "refused");
}

static void a_banned_player_does_not_come_straight_back_as_a_guest(void **state)
{
    (void)state;
    Rig *rig = rig_start();
    Visitor *mod = moderator(rig, "mod"), *pest = guest_from(rig, "guest1", "192.0.2.1");
    const char *name = test_text("%s", pest->client.me.name);
    visitor_type(pest, "say spam");
    visitor_disconnect(pest);
    expect_answer(mod, test_text("ban %s spam", name), "you banned");
    rig_restart(rig, HOUR);

    Visitor *again = guest_from(rig, "guest2", "192.0.2.1");
    assert_int_equal(again->client.dismissal.code, REFUSAL_BANNED);
    assert_false(guest_from(rig, "guest3", "192.0.2.2")->client.closed);
    assert_false(guest_from(rig, "neighbour", "192.0.2.1")->client.closed);
    rig_wait(rig, DAY);
    come_back(again, "192.0.2.1");
    assert_false(again->client.closed);
}

static void a_ruling_must_fit_the_player(void **state)
{
    (void)state;
    Rig *rig = rig_start();
    Visitor *mod = moderator(rig, "mod"), *guest = rig_visit(rig, "guest");
    visitor_disconnect(rig_visit(rig, "bob"));
    expect_answer(mod, "mute bob 366d", "365d");
    expect_answer(mod, "kick bob", "bob is not online");
    expect_answer(mod, "unban bob", "bob is not banned");
    expect_answer(mod, test_text("force-rename %s nice", guest->client.me.name),
                  "not their choice");
    expect_answer(mod, "reports close x", "a report is named by its number");
}

static void an_offensive_name_cannot_be_taken_again(void **state)
{
    (void)state;
    Rig *rig = rig_start();
    Visitor *rude = rig_visit(rig, "rude"), *mod = moderator(rig, "mod");
    visitor_disconnect(rude);
    expect_answer(mod, "force-rename rude mod", "[name_taken]");
    expect_answer(mod, "force-rename rude polite not here", "you took the name rude from polite");
    visitor_connect(rude);
    expect_heard(rude, "your name has been changed from rude, and is now polite: not here");
    expect_answer(rude, "rename RUDE", "reserved");
    assert_string_equal(rig_visit(rig, "Rude")->client.me.name, "Rude2");
}

static void a_moderator_ends_anybodys_event(void **state)
{
    (void)state;
    Rig *rig = rig_start();
    Visitor *bob = rig_visit(rig, "bob"), *mod = moderator(rig, "mod");
    for (int i = 0; i < 2; i++) {
        visitor_type(bob, "arena new");
        visitor_type(bob, "tournament new swiss Open");
    }
    expect_answer(mod, "arena end", "[not_allowed]");
    expect_answer(mod, "tournament pause 2", "[not_allowed]");
    expect_answer(mod, "end-event 1 spam", "you ended bob's event 1: spam");
    expect_answer(mod, "end-event 2 spam", "you ended bob's event 2: spam");
    expect_heard(bob, "a moderator has ended your event 2: spam");
    expect_answer(mod, "arena end 3", "you ended bob's event 3");
    expect_answer(mod, "tournament end 4", "you ended bob's event 4");
    rig_restart(rig, 0);
    for (int id = 1; id <= 4; id++)
        expect_answer(mod, test_text("end-event %d", id), "over already");
    expect_answer(mod, "end-event 5", "[no_such_tournament]");
}

static int rating_of(const Visitor *visitor)
{
    return rating_rounded(store_rating(visitor->rig->store, id_of(visitor), SPEED_BLITZ).rating);
}

/* Returns the points that it cost. */
static int lose(Visitor *loser, Visitor *winner)
{
    int before = rating_of(loser);
    visitors_begin(loser, winner, "--rated --time 5+0");
    visitors_play(loser, winner, "e4 e5");
    visitor_type(loser, "resign");
    return before - rating_of(loser);
}

static void points_lost_to_a_cheat_come_back_once(void **state)
{
    (void)state;
    Rig *rig = rig_start();
    rig->config.challenge_rate = 0;
    Visitor *alice = rig_visit(rig, "alice"), *bob = rig_visit(rig, "bob");
    Visitor *cheat = rig_visit(rig, "cheat"), *mod = moderator(rig, "mod");
    lose(alice, bob);
    int lost = 0;
    for (int i = 0; i < 35; i++) {
        lost += lose(alice, cheat);
        lose(cheat, alice);
    }
    int bobs = lose(bob, cheat), alice_before = rating_of(alice), cheat_before = rating_of(cheat);
    visitor_type(bob, "leave");
    visitor_disconnect(bob);
    visitor_type(mod, "ban cheat");
    expect_answer(mod, "refund cheat engine", "lost to cheat: engine");
    assert_int_equal(rating_of(alice), alice_before + lost);
    assert_int_equal(rating_of(cheat), cheat_before);
    rig_restart(rig, 0);
    expect_answer(mod, "refund cheat", "have not been refunded");
    assert_int_equal(rating_of(alice), alice_before + lost);
    visitor_connect(bob);
    expect_heard(bob, test_text("your blitz rating gets back %d points", bobs));
}

static void reports_have_a_rate_that_a_new_guest_does_not_renew(void **state)
{
    (void)state;
    Rig *rig = rig_start();
    rig->config.report_rate = 2;
    Visitor *bob = rig_visit(rig, "bob"), *guest = guest_from(rig, "guest1", "192.0.2.1");
    expect_answer(bob, "report bob me", "[not_allowed]");
    expect_answer(guest, "report bob", "[bad_usage]");
    expect_answer(guest, "report nobody why", "[no_such_player]");
    expect_answer(guest, test_text("report bob %0301d", 0), "[too_long]");
    expect_answer(guest, "report bob one", "report 1");
    expect_answer(guest, "report bob two", "report 2");
    visitor_disconnect(guest);
    guest = guest_from(rig, "guest2", "192.0.2.1");
    expect_answer(guest, "report bob three", "[too_fast]");
    rig_wait(rig, DAY + SECOND);
    expect_answer(guest, "report bob three", "report 3");
}

static void guests_can_be_silenced_or_kept_out(void **state)
{
    (void)state;
    Rig *rig = rig_start();
    rig->config.silent_guests = true;
    Visitor *guest = rig_visit(rig, "guest1");
    expect_answer(guest, "say hello", "[needs_account]");
    expect_answer(guest, "play --hotseat", "game 1");
    expect_answer(rig_visit(rig, "alice"), "say hello", "you say");
    rig->config.no_guests = true;
    assert_int_equal(rig_visit(rig, "guest2")->client.dismissal.code, REFUSAL_NEEDS_ACCOUNT);
    assert_false(rig_visit(rig, "bob")->client.closed);
}

static void only_a_guest_who_stays_away_expires(void **state)
{
    (void)state;
    Rig *rig = rig_start();
    rig->config.guest_days = 2;
    Visitor *gone = rig_visit(rig, "guest1"), *here = rig_visit(rig, "guest2");
    Visitor *alice = rig_visit(rig, "alice");
    visitor_type(gone, "play --hotseat");
    rig_wait(rig, DAY);
    visitor_disconnect(gone);
    visitor_disconnect(alice);
    rig_wait(rig, 2 * DAY - HOUR);
    assert_int_not_equal(id_of(gone), 0);
    rig_wait(rig, 3 * HOUR);
    assert_int_equal(id_of(gone), 0);
    assert_false(store_find_game(rig->store, 1, &(StoredGame){0}));
    assert_int_not_equal(id_of(here), 0);
    assert_int_not_equal(id_of(alice), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_moderator_handles_a_report_from_start_to_end),
        TEST(a_report_shows_no_chat_that_was_closed_to_the_reporter),
        TEST(nobody_else_can_rule_or_read),
        TEST(moderators_are_the_operators_to_judge),
        TEST(a_merge_carries_a_mute_and_not_a_role),
        TEST(a_mute_stops_words_and_not_play),
        TEST(a_mute_reaches_into_shared_studies_alone),
        TEST(a_banned_player_does_not_come_straight_back_as_a_guest),
        TEST(a_ruling_must_fit_the_player),
        TEST(an_offensive_name_cannot_be_taken_again),
        TEST(a_moderator_ends_anybodys_event),
        TEST(points_lost_to_a_cheat_come_back_once),
        TEST(reports_have_a_rate_that_a_new_guest_does_not_renew),
        TEST(guests_can_be_silenced_or_kept_out),
        TEST(only_a_guest_who_stays_away_expires),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
