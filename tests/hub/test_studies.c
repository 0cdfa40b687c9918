/* Shared studies, with requests that cross, restarts and a failing disk. */
#include <sqlite3.h>
#include <string.h>

#include "base/array.h"
#include "base/text.h"
#include "chess/tree/pack.h"
#include "session/model/analysis/open_study.h"
#include "store/chapters.h"
#include "store/sql.h"
#include "tests/support/faults.h"
#include "tests/support/rig.h"

typedef struct {
    Rig *rig;
    Visitor *coach, *writer, *reader;
} Class;

static Class begin_class(void)
{
    Rig *rig = rig_start();
    rig->config.command_rate = rig->config.chat_rate = 0;
    Class class = {rig, rig_visit(rig, "alice"), rig_visit(rig, "bob"), rig_visit(rig, "carol")};
    visitor_type(class.coach, "study new Openings");
    visitor_type(class.coach, "study share 1 bob --write");
    visitor_type(class.coach, "study share 1 carol");
    visitor_type(class.writer, "study 1");
    visitor_type(class.reader, "study 1");
    return class;
}

/* Types each of the commands, which have semicolons between them. */
static void type_all(Visitor *visitor, const char *lines)
{
    char *rest = test_text("%s", lines);
    for (const char *command; (command = strsep(&rest, ";"));)
        visitor_type(visitor, "%s", command);
}

static const OpenStudy *study_of(const Visitor *visitor)
{
    const OpenStudy *study = open_study_of(&visitor->client.open_game);
    if (!study)
        test_fail("%s is in no study:\n%s", visitor->login, buffer_text(&visitor->heard));
    return study;
}

static void assert_same_board(const Visitor *one, const Visitor *other)
{
    const Analysis *a = &study_of(one)->analysis, *b = &study_of(other)->analysis;
    if (study_of(one)->chapter.id != study_of(other)->chapter.id ||
        tree_node(&a->tree, a->at)->key != tree_node(&b->tree, b->at)->key)
        test_fail("%s and %s see different boards:\n%s\n---\n%s", one->login, other->login,
                  buffer_text(&one->heard), buffer_text(&other->heard));
}

static void assert_as_stored(const Visitor *visitor)
{
    const OpenStudy *study = study_of(visitor);
    StoredChapter stored = stored_chapter_make();
    Buffer packed = buffer_make(TREE_PACKED_MAX);
    tree_pack(&study->analysis.tree, &packed);
    bool same =
        store_load_chapter(visitor->rig->reader, 1, study->chapter.id, &stored) &&
        buffer_length(&packed) == buffer_length(&stored.tree) &&
        memcmp(buffer_text(&packed), buffer_text(&stored.tree), buffer_length(&packed)) == 0;
    buffer_free(&packed);
    stored_chapter_free(&stored);
    if (!same)
        test_fail("%s's tree is not the stored one:\n%s", visitor->login,
                  buffer_text(&visitor->heard));
}

static void everybody_sees_the_presenters_moves_arrows_chapters_and_chat(void **state)
{
    (void)state;
    Class class = begin_class();
    type_all(class.coach, "e4;arrow g1f3 red;comment Next the knight;say ready?;back");
    expect_heard(class.reader, "alice plays e4 (e2e4)");
    expect_heard(class.reader, "alice draws arrows at 1. e4: g1f3 red");
    expect_heard(class.reader, "alice comments on 1. e4: Next the knight");
    expect_heard(class.reader, "alice says: ready?");
    expect_heard(class.reader, "showing the start");
    type_all(class.coach, "chapter new Queen --side black;d4");
    expect_heard(class.reader, "Queen");
    assert_same_board(class.coach, class.reader);
    assert_int_equal(class.reader->client.open_game.study->bottom, BLACK);
}

static void a_reader_wanders_off_changes_nothing_and_comes_back(void **state)
{
    (void)state;
    Class class = begin_class();
    type_all(class.coach, "e4;e5");
    static const char *const writes[] = {"Nf3",
                                         "comment no",
                                         "mark ??",
                                         "arrow a1a8",
                                         "delete",
                                         "present",
                                         "chapter new",
                                         "chapter delete",
                                         "chapter rename x",
                                         "study delete 1",
                                         "study share 1 carol --write"};
    for (size_t i = 0; i < COUNT_OF(writes); i++)
        expect_answer(class.reader, writes[i], "[not_allowed]");

    expect_answer(class.reader, "back", "you have wandered off");
    visitor_type(class.coach, "Nf3");
    assert_int_equal(class.reader->client.open_game.shown, 1);
    type_all(class.reader, "wander;c5;comment mine alone");
    expect_answer(class.reader, "tree", "1... c5 (here) {mine alone}");
    visitor_type(class.coach, "Nc6");
    expect_answer(class.reader, "rejoin", "following alice");
    assert_same_board(class.coach, class.reader);
    assert_as_stored(class.reader);
    expect_answer(class.coach, "study pgn 1", "1. e4 e5 2. Nf3 Nc6 *");
}

static void two_writers_whose_edits_cross_lose_nothing(void **state)
{
    (void)state;
    Class class = begin_class();
    static const char *const crossing[][2] = {
        {"e4", "e4"},
        {"comment --replace hers", "comment --replace his"},
        {"arrow g1f3", "arrow d2d4"},
        {"e5", "c5"},
    };
    for (size_t i = 0; i < COUNT_OF(crossing); i++) {
        visitor_send(class.coach, crossing[i][0]);
        visitor_send(class.writer, crossing[i][1]);
        rig_settle(class.rig);
    }
    static const char *const kept[] = {"hers", "his", "Gg1f3", "Gd2d4", "1... e5", "1... c5"};
    for (size_t i = 0; i < COUNT_OF(kept); i++)
        expect_answer(class.reader, "study pgn 1", kept[i]);

    visitor_type(class.writer, "rejoin");
    visitor_send(class.writer, "comment just in time");
    TreeEdit unaware = analysis_new_edit(&class.coach->client, EDIT_DELETE);
    rig_settle(class.rig);
    analysis_edit(&class.coach->client, &unaware);
    rig_settle(class.rig);
    expect_heard(class.coach, "somebody has just written in that line");
    expect_answer(class.reader, "study pgn 1", "just in time");
}

static void a_board_that_is_held_takes_its_comment_where_it_was(void **state)
{
    (void)state;
    Class class = begin_class();
    visitor_type(class.coach, "e4");
    open_study_hold(&class.writer->client, true);
    type_all(class.coach, "e5;chapter new Other;e4");
    visitor_type(class.writer, "comment here");
    expect_answer(class.coach, "study pgn 1", "1. e4 { here } 1... e5 *");
    open_study_hold(&class.writer->client, false);
    rig_settle(class.rig);
    assert_same_board(class.coach, class.writer);
}

static const char *any_command(const Visitor *visitor, Rng *dice, int serial)
{
    static const char *const others[] = {
        "back",           "back 2",        "forward",     "variation",    "promote",
        "delete",         "mark !",        "wander",      "arrow e2e4",   "rejoin",
        "rejoin",         "present",       "chapter new", "chapter next", "chapter previous",
        "chapter delete", "chapter move 1"};
    uint32_t kind = rng_below(dice, 2 * COUNT_OF(others));
    if (kind < COUNT_OF(others))
        return others[kind];
    Position position = study_position(&visitor->client);
    MoveList list;
    moves_legal(&position, &list);
    if (kind % 4 == 0 || list.count == 0)
        return test_text("comment %d", serial);
    char san[SAN_SIZE];
    san_write(&position, list.moves[rng_below(dice, (uint32_t)LESSER(list.count, 3))], san);
    return test_text("%s", san);
}

static void whatever_three_people_do_at_once_all_copies_end_as_the_stored_one(void **state)
{
    (void)state;
    faults_install();
    Class class = begin_class();
    Visitor *all[] = {class.coach, class.writer, class.reader};
    Rng dice = {1};
    for (int round = 0; round < 400; round++) {
        for (size_t i = 0; i < COUNT_OF(all); i++)
            buffer_clear(&all[i]->heard);
        if (round % 37 == 0)
            faults_arm(0, false, SQLITE_FULL);
        for (int i = 0; i < 6; i++) {
            Visitor *visitor = all[rng_below(&dice, COUNT_OF(all))];
            if (visitor->client.pending_count == 0)
                visitor_send(visitor, any_command(visitor, &dice, round));
            if (rng_below(&dice, 3) == 0)
                rig_take_turn(class.rig);
        }
        if (round % 50 == 49)
            rig_restart(class.rig, 0);
        rig_settle(class.rig);
        faults_mend();
        rig_wait(class.rig, SECOND_MS);
        const Visitor *presenter = open_study_is_presenting(&all[0]->client) ? all[0] : all[1];
        for (size_t i = 0; i < COUNT_OF(all); i++) {
            if (!study_of(all[i])->on_copy)
                assert_as_stored(all[i]);
            if (!study_of(all[i])->wandering)
                assert_same_board(presenter, all[i]);
        }
    }
}

static void a_restart_leaves_the_class_where_it_was(void **state)
{
    (void)state;
    Class class = begin_class();
    type_all(class.coach, "chapter new Second;e4;e5;Nf3;back");
    rig_restart(class.rig, SECOND_MS);
    assert_int_equal(class.coach->client.open_game.shown, 2);
    assert_same_board(class.coach, class.reader);
    visitor_type(class.coach, "Bc4");
    expect_heard(class.reader, "alice plays Bc4");

    visitor_disconnect(class.coach);
    visitor_disconnect(class.writer);
    rig_restart(class.rig, SECOND_MS);
    assert_int_equal(class.reader->client.open_game.shown, 3);
    Visitor *coach = rig_visit(class.rig, "alice");
    type_all(coach, "study 1;d4");
    assert_same_board(coach, class.reader);
}

static void a_study_is_closed_to_all_but_those_it_is_shared_with(void **state)
{
    (void)state;
    Class class = begin_class();
    Visitor *dave = rig_visit(class.rig, "dave");
    static const char *const tries[] = {"study 1",        "study pgn 1",        "study members 1",
                                        "study delete 1", "study share 1 dave", "study 2"};
    for (size_t i = 0; i < COUNT_OF(tries); i++)
        expect_answer(dave, tries[i], "[no_such_study]");
    expect_answer(rig_visit(class.rig, "guest"), "study new Mine", "[needs_account]");

    visitor_type(class.coach, "study unshare 1 carol");
    expect_heard(class.reader, "study 1 is no longer open to you");
    type_all(class.coach, "say private;study share 1 bob");
    expect_unheard(class.reader, "private");
    expect_unheard(dave, "private");
    expect_answer(class.writer, "e4", "[not_allowed]");
    visitor_type(class.coach, "study delete 1");
    expect_heard(class.writer, "no longer open to you");
    assert_int_equal(store_chapter_at(class.rig->reader, 1, 1), 0);
}

static void the_lead_passes_to_a_writer_and_back_to_the_owner(void **state)
{
    (void)state;
    Class class = begin_class();
    type_all(class.coach, "e4;leave");
    expect_heard(class.reader, "bob presents");
    visitor_type(class.writer, "c5");
    visitor_type(class.coach, "study 1");
    expect_heard(class.reader, "alice presents");
    assert_int_equal(class.coach->client.open_game.shown, 2);
    type_all(class.writer, "present;back");
    assert_same_board(class.writer, class.coach);
}

static void a_rated_game_gets_no_help_from_any_board(void **state)
{
    (void)state;
    Class class = begin_class();
    Visitor *elsewhere = rig_visit(class.rig, "alice"), *dave = rig_visit(class.rig, "dave");
    visitors_begin(elsewhere, dave, "--rated --time 5+0");
    static const char *const tries[] = {"lines", "hint", "analyse", "setup white Ke1 black Ke8"};
    for (size_t i = 0; i < COUNT_OF(tries); i++)
        expect_answer(class.coach, tries[i], "refused: ");
    assert_false(rig_think(class.rig, "", 0));
}

static void a_slow_rated_game_keeps_the_engine_only_from_its_own_position(void **state)
{
    (void)state;
    Rig *rig = rig_start();
    Visitor *alice = rig_visit(rig, "alice"), *bob = rig_visit(rig, "bob");
    visitors_begin(alice, bob, "--rated --time 3d");
    visitors_play(alice, bob, "e4 e5 Nf3 Nc6");
    visitor_type(alice, "leave");
    expect_answer(alice, "analyse", "analysis board");
    type_all(alice, "Nf3;Nc6;e4;e5");
    expect_answer(alice, "lines", "stands near this position");
    visitor_type(alice, "Bb5");
    expect_answer(alice, "lines", "stands near this position");
    type_all(alice, "back 5;d4;lines");
    assert_true(rig_think(rig, "", 0));
}

static void a_chapters_tags_and_result_can_be_set_but_a_mate_decides(void **state)
{
    (void)state;
    Class class = begin_class();
    expect_answer(class.writer, "chapter tag white Tal", "the chapter's white is now Tal");
    type_all(class.writer, "chapter tag Result 1-0;f3;e5");
    expect_answer(class.coach, "study pgn 1", "[White \"Tal\"]");
    expect_heard(class.coach, "1. f3 e5 1-0");
    expect_answer(class.writer, "chapter tag FEN 8/8", "[not_allowed]");
    type_all(class.writer, "g4;Qh4");
    expect_answer(class.coach, "study pgn 1", "2. g4 Qh4# 0-1");
}

static void a_change_that_moves_no_piece_is_still_answered(void **state)
{
    (void)state;
    Class class = begin_class();
    expect_answer(class.coach, "chapter side black", "Orientation is now black");
    expect_answer(class.coach, "present", " presents");
    type_all(class.coach, "chapter new Spare");
    expect_answer(class.coach, "chapter delete", "you delete the chapter");
    expect_heard(class.coach, "chapter 1: ");
}

static void the_muted_write_words_only_in_a_study_that_is_theirs_alone(void **state)
{
    (void)state;
    Class class = begin_class();
    sql_run(class.rig->store, "UPDATE accounts SET muted_until = ? WHERE name = 'bob'",
            VALUES(INTEGER(class.rig->now.unix_time + 60)));
    visitor_type(class.writer, "e4");
    expect_answer(class.writer, "comment rude", "[muted]");
    expect_answer(class.writer, "chapter rename rude", "[muted]");
    type_all(class.writer, "study new Own");
    expect_answer(class.writer, "comment private", "comment: private");
    expect_answer(class.writer, "study share 2 carol", "[muted]");
}

static void writing_past_a_limit_is_refused_and_keeps_what_was_there(void **state)
{
    (void)state;
    Class class = begin_class();
    class.rig->config.max_import_bytes = 1000;
    visitor_type(class.coach, "e4");
    expect_answer(class.writer, test_text("comment %0900d", 0), "[too_many]");
    visitor_type(class.writer, "comment short");
    expect_answer(class.coach, "study pgn 1", "1. e4 { short } *");
    assert_as_stored(class.reader);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(everybody_sees_the_presenters_moves_arrows_chapters_and_chat),
        TEST(a_reader_wanders_off_changes_nothing_and_comes_back),
        TEST(two_writers_whose_edits_cross_lose_nothing),
        TEST(a_board_that_is_held_takes_its_comment_where_it_was),
        TEST(whatever_three_people_do_at_once_all_copies_end_as_the_stored_one),
        TEST(a_restart_leaves_the_class_where_it_was),
        TEST(a_study_is_closed_to_all_but_those_it_is_shared_with),
        TEST(the_lead_passes_to_a_writer_and_back_to_the_owner),
        TEST(a_rated_game_gets_no_help_from_any_board),
        TEST(a_slow_rated_game_keeps_the_engine_only_from_its_own_position),
        TEST(a_chapters_tags_and_result_can_be_set_but_a_mate_decides),
        TEST(a_change_that_moves_no_piece_is_still_answered),
        TEST(the_muted_write_words_only_in_a_study_that_is_theirs_alone),
        TEST(writing_past_a_limit_is_refused_and_keeps_what_was_there),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
