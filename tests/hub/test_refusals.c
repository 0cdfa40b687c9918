/* Limits and refusals that ordinary use seldom meets. */
#include <string.h>

#include "base/array.h"
#include "session/model/analysis/open_study.h"
#include "store/accounts.h"
#include "store/homework.h"
#include "store/preferences.h"
#include "store/studies.h"
#include "tests/support/rig.h"

/* A line that is typed, and part of its answer; with none, it must not be refused. */
typedef struct {
    const char *line, *answer;
} Exchange;

static void converse(Visitor *visitor, const Exchange *exchange)
{
    for (; exchange->line; exchange++) {
        buffer_clear(&visitor->heard);
        expect_answer(visitor, exchange->line, exchange->answer ? exchange->answer : "");
        if (!exchange->answer)
            expect_unheard(visitor, "refused");
    }
}

#define CONVERSE(visitor, ...) converse(visitor, (const Exchange[]){__VA_ARGS__, {0}})
#define DO(text)       \
    {                  \
        .line = (text) \
    }

static AccountId add_account(Rig *rig, int number)
{
    const char *name = test_text("extra%d", number);
    return store_add_account(rig->store, name, name, "", 0);
}

static void a_player_blocks_only_so_many(void **state)
{
    (void)state;
    Rig *rig = rig_start();
    Visitor *alice = rig_visit(rig, "alice");
    rig_visit(rig, "bob");
    for (int i = 0; i < BLOCKS_MAX; i++)
        assert_true(store_block(rig->store, 1, add_account(rig, i)));
    expect_answer(alice, "block bob", "[too_many]");
    visitor_type(alice, "unblock extra0");
    expect_answer(alice, "block bob", "bob");
    expect_unheard(alice, "refused");
}

static void a_link_gives_no_account_too_many_keys(void **state)
{
    (void)state;
    Rig *rig = rig_start();
    Visitor *alice = rig_visit(rig, "alice");
    for (int i = 1; i < KEYS_MAX; i++)
        store_add_key(rig->store, 1, test_text("key%d", i), 0);
    expect_answer(alice, "link", "link code: ");
    const char *code = buffer_text(&alice->heard);
    const char *line = test_text("link %.*s", (int)strcspn(code, " \n"), code);
    expect_answer(rig_visit(rig, "laptop"), line, "at most 20 keys [too_many]");
}

static void a_study_and_a_report_need_their_words(void **state)
{
    (void)state;
    Rig *rig = rig_start();
    Visitor *alice = rig_visit(rig, "alice");
    rig_visit(rig, "bob");
    expect_answer(alice, "study new ''", "a study needs a name");
    visitor_type(alice, "study new Notes");
    expect_answer(alice, "study rename 1 ''", "a study needs a name");
    expect_answer(alice, "studies", "study 1: Notes");
    client_request(&alice->client, &(Message){.kind = MESSAGE_REPORT, .report.accused = "bob"},
                   NULL);
    rig_settle(rig);
    expect_heard(alice, "say what the matter is");
}

static void a_chapter_moves_only_to_a_place_that_there_is(void **state)
{
    (void)state;
    Visitor *alice = rig_visit(rig_start(), "alice");
    visitor_type(alice, "study new Notes");
    visitor_type(alice, "chapter new Second");
    expect_answer(alice, "chapter move 3", "[no_such_chapter]");
    expect_answer(alice, "chapter", "chapter 2: Second");
}

static void only_the_presenter_steers_and_a_block_stops_sharing(void **state)
{
    (void)state;
    Rig *rig = rig_start();
    Visitor *alice = rig_visit(rig, "alice"), *bob = rig_visit(rig, "bob");
    visitor_type(alice, "study new Notes");
    visitor_type(alice, "study share 1 bob --write");
    visitor_type(bob, "study 1");
    StudyPlace place = open_study_of(&bob->client.open_game)->state.shared;
    client_request(&bob->client, &(Message){.kind = MESSAGE_STEER, .steer = place}, NULL);
    rig_settle(rig);
    expect_heard(bob, "somebody else is presenting");

    visitor_type(rig_visit(rig, "carol"), "block alice");
    expect_answer(alice, "study share 1 carol", "[blocked]");
}

static void a_coach_sees_only_the_attempts_of_pupils(void **state)
{
    (void)state;
    Rig *rig = rig_start();
    Visitor *alice = rig_visit(rig, "alice");
    rig_visit(rig, "bob");
    visitor_feed(alice, "study import Task", "1. e4 *\n");
    expect_answer(alice, "homework results 1 bob", "no pupil of that name");
}

static void a_result_needs_its_board_and_an_invitation_an_open_arena(void **state)
{
    (void)state;
    Rig *rig = rig_start();
    Visitor *alice = rig_visit(rig, "alice");
    rig_visit(rig, "bob");
    visitor_type(alice, "tournament new swiss Night --over-the-board");
    visitor_type(alice, "tournament add 1 Ann");
    visitor_type(alice, "tournament add 1 Ben");
    visitor_type(alice, "tournament next 1");
    expect_answer(alice, "tournament result 1 2 1-0", "no such game on board 2");

    visitor_type(alice, "tournament new arena Blitz --private");
    visitor_type(alice, "tournament end 2");
    expect_answer(alice, "tournament invite 2 bob", "that arena is over");
}

static void a_tournament_is_set_up_only_on_terms_that_make_sense(void **state)
{
    (void)state;
    CONVERSE(rig_visit(rig_start(), "alice"), {"tournament new swiss A --rounds 21", "1 to 20"},
             {"tournament new swiss A --at noon", "a start is written"},
             {"tournament new swiss A --in soon", "is not a time such as"},
             {"tournament new swiss A --in 400d", "must be within"},
             {"tournament new swiss A --tiebreaks luck", "--tiebreaks takes"},
             {"tournament new swiss A --length 5m", "takes no --length"},
             {"tournament new arena A --rounds 3", "an arena takes only"},
             {"tournament new arena A --in 40d", "an arena must start within"},
             {"tournament dance 1", "there is no 'tournament dance'"},
             {"tournament join 1 --rounds 3", "are for tournament new"},
             {"tournament", "no tournament yet"});
}

static void an_organiser_is_told_what_cannot_be_done_yet(void **state)
{
    (void)state;
    Rig *rig = rig_start();
    Visitor *alice = rig_visit(rig, "alice");
    visitor_type(rig_visit(rig, "bob"), "block alice");
    CONVERSE(alice, DO("tournament new swiss Night --over-the-board --rounds 1"),
             DO("tournament add 1 Ann"), DO("tournament add 1 Ben"),
             {"tournament withdraw 1 Cy", "nobody in that tournament is called Cy"},
             {"tournament bye 1 Ann half 2", "the rounds are 1 to 1"},
             {"tournament result 1 1 1-0", "no round has been paired yet"},
             {"tournament pairings 1", "round 1 has not been paired"}, DO("tournament next 1"),
             {"tournament boards 1", "no game to look at"},
             {"tournament end 1", "round 1 of tournament 1: no game was finished"},
             DO("tournament new knockout Cup"), DO("tournament join 2"),
             {"tournament bye 2 alice half 1", "only in a Swiss"},
             {"tournament invite 2 bob", "bob is not taking your invitations"},
             DO("tournament new simul Show"), {"tournament leave 3", "the host cannot leave"},
             DO("tournament new arena Blitz"), {"tournament trf 4", "no TRF"},
             {"tournament withdraw 4 bob", "bob is not in that arena"},
             {"arena watch 4", "nobody is playing in that arena"});
}

static void a_tournament_takes_no_guest_if_rated_and_nobody_once_full(void **state)
{
    (void)state;
    Rig *rig = rig_start();
    Visitor *alice = rig_visit(rig, "alice");
    visitor_type(alice, "tournament new swiss Open --rated");
    expect_answer(rig_visit(rig, "guest"), "tournament join 1", "[needs_account]");
    visitor_type(alice, "tournament new roundrobin All --over-the-board");
    for (int i = 0; i < 50; i++)
        visitor_type(alice, "tournament add 2 Player%d", i);
    expect_answer(alice, "tournament add 2 Late", "has its 50 players");
}

static void a_block_also_stops_a_rematch_and_the_reading_of_old_messages(void **state)
{
    (void)state;
    Rig *rig = rig_start();
    Visitor *alice = rig_visit(rig, "alice"), *bob = rig_visit(rig, "bob");
    visitors_begin(alice, bob, "");
    visitors_play(alice, bob, "e4 e5");
    CONVERSE(bob, DO("tell alice hello"), DO("resign"));
    CONVERSE(alice, DO("block bob"), {"inbox bob", "you have blocked that player"},
             {"unfollow bob", "you do not follow bob"});
    expect_answer(bob, "rematch", "[blocked]");
}

static void a_board_refuses_what_it_cannot_show(void **state)
{
    (void)state;
    Visitor *alice = rig_visit(rig_start(), "alice");
    CONVERSE(alice, {"setup white Ke1 Qe1 black Ke8", "two pieces stand on e1"},
             {"setup white Ke1 black Ke8 turn red", "after turn comes"},
             {"analyse --level 2", "analyse takes only"}, DO("study new Notes"),
             {"chapter side red", "from white or from black"},
             {"chapter tag 'Two words' x", "a tag's name is one word"},
             {"study share 1 alice", "that is the study's owner"},
             {"drill 1", "no move for white to find"}, {"drill 1 --as red", "white or black"},
             {"drill --as white", "--as goes with a study"});
    for (int square = 0; square < COMMENT_SHAPES_MAX; square++)
        visitor_type(alice, "arrow %c%d", 'a' + square % 8, 1 + square / 8);
    expect_answer(alice, "arrow h8", "at most 32 arrows");
}

static void a_study_has_only_so_many_members_and_pupils(void **state)
{
    (void)state;
    Rig *rig = rig_start();
    Visitor *alice = rig_visit(rig, "alice");
    rig_visit(rig, "bob");
    visitor_feed(alice, "study import Task", "1. e4 *\n");
    expect_answer(alice, "homework unset 1 bob", "bob has no such homework");
    for (int i = 0; i < GREATER((int)STUDY_MEMBERS_MAX, HOMEWORK_PUPILS_MAX); i++) {
        AccountId account = add_account(rig, i);
        store_share_study(rig->store, 1, account, ACCESS_READ);
        store_set_homework(rig->store, 1, account);
    }
    CONVERSE(alice, {"study share 1 bob", "shared with at most 200"},
             {"homework set 1 bob", "at most 200 pupils"});
}

static void homework_and_drills_have_their_limits(void **state)
{
    (void)state;
    Rig *rig = rig_start();
    Visitor *alice = rig_visit(rig, "alice");
    rig->config.command_rate = 0;
    rig_visit(rig, "bob");
    for (int id = 1; id <= REPERTOIRES_MAX + 1; id++) {
        visitor_feed(alice, test_text("study import Line%d", id), "1. e4 *\n");
        expect_unheard(alice, "refused");
        visitor_type(alice, "drill %d", id);
    }
    expect_heard(alice, "you drill 20 repertoires already");
    for (int i = 0; i < HOMEWORK_EXERCISES_MAX; i++)
        visitor_feed(alice, "study add 1", "1. d4 *\n");
    expect_answer(alice, "homework set 1 bob", "at most 100 chapters");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(a_player_blocks_only_so_many),
        TEST(a_link_gives_no_account_too_many_keys),
        TEST(a_study_and_a_report_need_their_words),
        TEST(a_chapter_moves_only_to_a_place_that_there_is),
        TEST(only_the_presenter_steers_and_a_block_stops_sharing),
        TEST(a_coach_sees_only_the_attempts_of_pupils),
        TEST(a_result_needs_its_board_and_an_invitation_an_open_arena),
        TEST(a_tournament_is_set_up_only_on_terms_that_make_sense),
        TEST(an_organiser_is_told_what_cannot_be_done_yet),
        TEST(a_tournament_takes_no_guest_if_rated_and_nobody_once_full),
        TEST(a_block_also_stops_a_rematch_and_the_reading_of_old_messages),
        TEST(a_board_refuses_what_it_cannot_show),
        TEST(a_study_has_only_so_many_members_and_pupils),
        TEST(homework_and_drills_have_their_limits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
