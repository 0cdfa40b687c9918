/* The lists of lessons, of repertoires, of homework and of a coach's pupils. */
#include <string.h>

#include "base/array.h"
#include "base/text.h"
#include "session/model/actions.h"
#include "session/model/learn/agenda.h"
#include "session/model/learn/drill.h"
#include "session/model/learn/tasks.h"
#include "session/screen/overlays/prompt.h"
#include "session/screen/pages/pages.h"
#include "session/screen/widgets/list.h"
#include "session/words/learn.h"

enum { COLUMNS = 76, ROWS_LEAST = 8, SECTION_COLUMNS = 13 };

typedef struct {
    ListView list;
    bool placed;                /* the next lesson has been selected */
    StudyId study;              /* whose pupils are listed */
    char name[STUDY_NAME_SIZE]; /* its name */
} LearnList;

static const Page page_lessons, page_drills, page_homework, page_pupils;

static const LearnList *list_shown(const Ui *ui)
{
    return ui_peek(ui, ui_page(ui));
}

static Agenda part_of(const Ui *ui, DutyKind kind)
{
    return agenda_part(agenda_of(ui->client), kind);
}

/* What stands at the top of the page. Below that come the studies that could join it. */
static Agenda duties_shown(const Ui *ui)
{
    if (ui_page(ui) == &page_pupils)
        return (Agenda){0};
    if (ui_page(ui) == &page_lessons)
        return part_of(ui, DUTY_LESSON);
    Agenda drills = part_of(ui, DUTY_DRILL), given = part_of(ui, DUTY_HOMEWORK);
    Agenda set = part_of(ui, DUTY_COACHING);
    return ui_page(ui) == &page_drills
               ? drills
               : (Agenda){given.count ? given.duties : set.duties, given.count + set.count};
}

/* One of the two. */
typedef struct {
    const Duty *duty;
    const StudySummary *study;
} Entry;

static bool could_join(const Ui *ui, Agenda duties, const StudySummary *study)
{
    for (size_t i = 0; i < duties.count; i++)
        if (duties.duties[i].id == study->id)
            return false;
    return ui_page(ui) == &page_drills ||
           (ui_page(ui) == &page_homework && study->access == ACCESS_OWN);
}

/* Returns how many there are, and the one at `index` if there is one. */
static size_t find_entry(const Ui *ui, size_t index, Entry *entry)
{
    Agenda duties = duties_shown(ui);
    size_t count = duties.count;
    *entry = (Entry){.duty = index < count ? &duties.duties[index] : NULL};
    for (size_t i = 0; i < page_listed(ui, LIST_STUDIES); i++) {
        const StudySummary *study = &ui->client->listing.rows[i].study;
        if (could_join(ui, duties, study) && count++ == index)
            entry->study = study;
    }
    return count;
}

static Entry chosen(const Ui *ui)
{
    Entry entry;
    find_entry(ui, list_shown(ui)->list.selected, &entry);
    return entry;
}

static bool has_choice(const Ui *ui)
{
    return chosen(ui).duty || chosen(ui).study;
}

static uint64_t chosen_id(const Ui *ui)
{
    Entry entry = chosen(ui);
    if (entry.duty)
        return entry.duty->id;
    return entry.study ? entry.study->id : 0;
}

static void fetch(Ui *ui)
{
    LearnList *view = ui_state(ui, ui_page(ui));
    view->placed = false;
    if (ui_page(ui) == &page_pupils) {
        client_fetch_of_study(ui->client, LIST_PUPILS, view->study);
        return;
    }
    agenda_fetch(ui->client, NULL);
    if (ui_page(ui) != &page_lessons)
        client_fetch(ui->client, LIST_STUDIES, "");
}

static void update(Ui *ui)
{
    LearnList *view = ui_state(ui, ui_page(ui));
    const Duty *next = agenda_due(agenda_of(ui->client)).next_lesson;
    if (ui_page(ui) == &page_lessons && next && !view->placed)
        view->list.selected = next->id - 1;
    if (ui->client->listing.kind == LIST_STUDIES)
        client_fetch_more(ui->client);
}

static bool take_key(Ui *ui, Key key)
{
    LearnList *view = ui_state(ui, ui_page(ui));
    ListAnswer answer = list_key(&view->list, key);
    view->placed |= answer != LIST_IGNORED;
    if (answer == LIST_CHOSEN)
        ui_run_binding(ui, ui_page(ui)->bindings, KEY_RETURN);
    return answer != LIST_IGNORED;
}

static void draw_lesson(const Painter *painter, Rect line, const Duty *lesson, bool selected)
{
    bool done = lesson->done == lesson->total;
    bool heads_section = lesson->id == 1 || strcmp(lesson[-1].from, lesson->from) != 0;
    if (line.width > 50)
        paint_text(painter, rect_cut_left(&line, SECTION_COLUMNS), TONE_ACCENT, "%s",
                   heads_section ? lesson->from : "");
    if (done || lesson->done)
        line = paint_right(painter, line, done ? TONE_GOOD : TONE_TEXT, " %s",
                           done ? "done" : word_duty(lesson).text);
    else
        line = paint_right(painter, line, TONE_QUIET, " %u tasks", lesson->total);
    paint_text(painter, line, selected ? TONE_STRONG : TONE_TEXT, "%s", lesson->name);
}

static void draw_entry(const Painter *painter, Rect line, size_t index, bool selected,
                       const void *ui)
{
    Entry entry;
    find_entry(ui, index, &entry);
    const Duty *duty = entry.duty;
    Tone tone = selected ? TONE_STRONG : TONE_TEXT;
    if (entry.study) {
        line = paint_right(painter, line, TONE_QUIET, "  %s",
                           ui_page(ui) == &page_drills ? "not drilled" : "not set for anybody");
        paint_text(painter, line, tone, "%s", entry.study->name);
    } else if (duty && duty->kind == DUTY_LESSON) {
        draw_lesson(painter, line, duty, selected);
    } else if (duty) {
        line = paint_right(painter, line, duty->due ? TONE_ACCENT : TONE_TEXT, "  %s",
                           word_duty(duty).text);
        line = paint_text(painter, line, tone, "%s", duty->name);
        if (duty->kind != DUTY_COACHING)
            paint_text(painter, line, TONE_QUIET,
                       duty->kind == DUTY_DRILL ? "  as %s" : "  from %s",
                       duty->kind == DUTY_DRILL ? colour_name(duty->side) : duty->from);
    }
}

static void draw_list(Ui *ui, Rect area, const char *title, const char *note, ListRows rows)
{
    int note_rows = note[0] && area.height > ROWS_LEAST + 6 ? 3 : 0;
    Rect inside =
        page_box(ui, area, COLUMNS, GREATER((int)rows.count, ROWS_LEAST) + note_rows, title);
    Rect foot = rect_cut_bottom(&inside, note_rows);
    rect_cut_top(&foot, 1);
    paint_wrapped(&ui->painter, foot, TONE_QUIET, false, note);
    rows.context = ui;
    list_draw(&((LearnList *)ui_state(ui, ui_page(ui)))->list, &ui->painter, inside, &rows);
}

static void draw_entries(Ui *ui, Rect area, const char *empty, const char *note)
{
    size_t count = find_entry(ui, 0, &(Entry){0});
    draw_list(ui, area, ui_page(ui)->title, note,
              (ListRows){.count = count, .empty = page_empty(ui, empty), .draw = draw_entry});
}

static void draw_lessons(Ui *ui, Rect area)
{
    draw_entries(ui, area, "", "");
}

static void open_lesson(Ui *ui)
{
    tasks_open_lesson(ui->client, list_shown(ui)->list.selected);
}

static const Binding lessons_bindings[] = {
    {0, "↑↓", "lesson", .help = "go to another lesson"},
    {KEY_RETURN, "Enter", "open", "take it, from its first unsolved task", .run = open_lesson},
    {KEY_ESCAPE, "Esc", "back", .help = "go back"},
    {0},
};

static void draw_drills(Ui *ui, Rect area)
{
    draw_entries(ui, area, "You have no studies yet. Make one of your openings under Library.",
                 "Any study is a repertoire. Rookery plays the other side, and each position comes "
                 "back at growing intervals, sooner if you miss it.");
}

static bool is_drilled(const Ui *ui)
{
    return chosen(ui).duty != NULL;
}

static void drill_chosen(Ui *ui)
{
    const Duty *duty = chosen(ui).duty;
    drill_open(ui->client, chosen_id(ui), duty ? side_of_colour(duty->side) : SIDE_UNSET);
}

static void drill_as_white(Ui *ui)
{
    drill_open(ui->client, chosen_id(ui), SIDE_WHITE);
}

static void drill_as_black(Ui *ui)
{
    drill_open(ui->client, chosen_id(ui), SIDE_BLACK);
}

static void stop_drilling(Ui *ui)
{
    const Duty *duty = chosen(ui).duty;
    if (duty)
        ui_command(ui, "drill stop %llu --as %s", (unsigned long long)duty->id,
                   colour_name(duty->side));
    fetch(ui);
}

static const Binding drills_bindings[] = {
    {0, "↑↓", "study", "go to another study", .when = has_choice},
    {KEY_RETURN, "Enter", "drill", "drill it", has_choice, .run = drill_chosen},
    {'1', NULL, "as White", "drill it as White", has_choice, .run = drill_as_white},
    {'2', NULL, "as Black", "drill it as Black", has_choice, .run = drill_as_black},
    {KEY_ESCAPE, "Esc", "back", .help = "go back"},
    {'X', NULL, "stop", "remove it from your drills; the study stays", is_drilled,
     .run = stop_drilling},
    {0},
};

static void draw_homework(Ui *ui, Rect area)
{
    draw_entries(
        ui, area, "Nobody has set you homework, and you have no study to set.",
        "Each chapter of a study is an exercise. Open a study of yours to set it, and to see "
        "who solved what.");
}

static bool is_given(const Ui *ui)
{
    return chosen(ui).duty && chosen(ui).duty->kind == DUTY_HOMEWORK;
}

static bool is_own(const Ui *ui)
{
    return has_choice(ui) && !is_given(ui);
}

static bool opens_exercises(const Ui *ui)
{
    return is_given(ui) || (is_own(ui) && ui->client->local);
}

static bool opens_pupils(const Ui *ui)
{
    return is_own(ui) && !ui->client->local;
}

static void do_homework(Ui *ui)
{
    tasks_open_homework(ui->client, chosen_id(ui), 0);
}

static void open_pupils(Ui *ui)
{
    Entry entry = chosen(ui);
    LearnList *view = ui_state(ui, &page_pupils);
    *view = (LearnList){.study = chosen_id(ui)};
    if (entry.duty || entry.study)
        text_copy(view->name, sizeof view->name, entry.duty ? entry.duty->name : entry.study->name);
    ui_open(ui, &page_pupils);
}

static void give_up_homework(Ui *ui)
{
    ui_command(ui, "homework unset %llu", (unsigned long long)chosen_id(ui));
    fetch(ui);
}

static const Binding homework_bindings[] = {
    {0, "↑↓", "study", "go to another study", .when = has_choice},
    {KEY_RETURN, "Enter", "open", "do its exercises", opens_exercises, .run = do_homework},
    {KEY_RETURN, "Enter", "pupils", "set a study of yours, and see who solved what", opens_pupils,
     .run = open_pupils},
    {'1', NULL, "try it", "do a study of yours as a pupil would", opens_pupils, .run = do_homework},
    {KEY_ESCAPE, "Esc", "back", .help = "go back"},
    {'X', NULL, "give up", "remove it from your list", is_given, .run = give_up_homework,
     .question = "Give this homework up?"},
    {0},
};

static void draw_pupil(const Painter *painter, Rect line, size_t index, bool selected,
                       const void *ui)
{
    static const Tone tones[GRADE_COUNT] = {TONE_QUIET, TONE_BAD, TONE_ACCENT, TONE_TEXT,
                                            TONE_GOOD};
    const Pupil *pupil = &((const Ui *)ui)->client->listing.rows[index].pupil;
    size_t count = strlen(pupil->grades), finished = 0;
    for (size_t i = 0; i < count; i++)
        finished += grade_is_finished(pupil_grade(pupil, i));
    line = paint_right(painter, line, finished == count ? TONE_GOOD : TONE_TEXT, "  %zu of %zu",
                       finished, count);
    paint_text(painter, rect_cut_left(&line, LESSER(NAME_SIZE, line.width / 2)),
               selected ? TONE_STRONG : TONE_TEXT, "%s", pupil->name);
    bool roomy = 2 * (int)count <= line.width;
    for (size_t i = 0; i < count; i++)
        line = paint_text(painter, line, tones[pupil_grade(pupil, i)], "%c%s",
                          word_grade_sign(pupil_grade(pupil, i)), roomy ? " " : "");
}

static void draw_pupils(Ui *ui, Rect area)
{
    draw_list(ui, area, list_shown(ui)->name, "A sign for each exercise:\n" GRADE_LEGEND,
              (ListRows){.count = page_listed(ui, LIST_PUPILS),
                         .empty = page_empty(ui, "Nobody has this as homework. Press + to set it."),
                         .draw = draw_pupil});
}

static bool has_pupil(const Ui *ui)
{
    return list_shown(ui)->list.selected < page_listed(ui, LIST_PUPILS);
}

static void run_for_pupil(Ui *ui, const char *verb)
{
    const Pupil *pupil = &ui->client->listing.rows[list_shown(ui)->list.selected].pupil;
    ui_command(ui, "homework %s %llu %s", verb, (unsigned long long)pupil->study, pupil->name);
}

static void show_attempts(Ui *ui)
{
    run_for_pupil(ui, "results");
}

static void remove_pupil(Ui *ui)
{
    run_for_pupil(ui, "unset");
    fetch(ui);
}

static void add_pupils(Ui *ui, const char *names)
{
    if (ui_page(ui) != &page_pupils || !*names)
        return;
    ui_command(ui, "homework set %llu %s", (unsigned long long)list_shown(ui)->study, names);
    fetch(ui);
}

static void ask_for_pupils(Ui *ui)
{
    prompt_ask(ui, "set it for: ", "", add_pupils);
}

static const Binding pupils_bindings[] = {
    {0, "↑↓", "pupil", "go to another pupil", .when = has_pupil},
    {KEY_RETURN, "Enter", "tries", "see the pupil's tries at each exercise", has_pupil,
     .run = show_attempts},
    {'+', NULL, "add", "set it for more players, with spaces between their names",
     .run = ask_for_pupils},
    {'X', NULL, "remove", "remove it from the pupil's list", has_pupil, .run = remove_pupil},
    {KEY_ESCAPE, "Esc", "back", .help = "go back"},
    {0},
};

#define A_LIST .state_size = sizeof(LearnList), .enter = fetch, .update = update, .key = take_key

static const Page page_lessons = {
    .title = "Lessons", .bindings = lessons_bindings, .draw = draw_lessons, A_LIST};
static const Page page_drills = {
    .title = "Drill", .bindings = drills_bindings, .draw = draw_drills, A_LIST};
static const Page page_homework = {
    .title = "Homework", .bindings = homework_bindings, .draw = draw_homework, A_LIST};
static const Page page_pupils = {
    .title = "Pupils", .bindings = pupils_bindings, .draw = draw_pupils, A_LIST};

static uint32_t describe_lessons(const Ui *ui, char *out, size_t size)
{
    DueEvent due = agenda_due(agenda_of(ui->client));
    size_t count = part_of(ui, DUTY_LESSON).count;
    if (due.lessons < count)
        text_format(out, size, "%zu of %zu done%s%s", count - due.lessons, count,
                    due.next_lesson ? "; next: " : "",
                    due.next_lesson ? due.next_lesson->name : "");
    return 0;
}

static uint32_t describe_drills(const Ui *ui, char *out, size_t size)
{
    Agenda drills = part_of(ui, DUTY_DRILL);
    Duty all = {.kind = DUTY_DRILL};
    for (size_t i = 0; i < drills.count; i++) {
        const Duty *duty = &drills.duties[i];
        all.total += duty->total;
        all.done += duty->done;
        all.due += duty->due;
        if (duty->returns_s && (!all.returns_s || duty->returns_s < all.returns_s))
            all.returns_s = duty->returns_s;
    }
    if (drills.count > 0)
        text_format(out, size, "your openings: %s", word_duty(&all).text);
    return all.due;
}

static uint32_t describe_homework(const Ui *ui, char *out, size_t size)
{
    uint32_t due = agenda_due(agenda_of(ui->client)).exercises;
    if (due > 0)
        text_format(out, size, "%u exercise%s to do", due, text_plural(due));
    return due;
}

const MenuEntry menu_lessons = {
    .label = "Lessons",
    .help = "never played? Start here: from the moves to the endgame",
    .emblem = WHITE_PAWN,
    .page = &page_lessons,
    .due = describe_lessons,
};

const MenuEntry menu_drill = {
    .label = "Drill",
    .help = "practise the openings in your studies",
    .emblem = WHITE_BISHOP,
    .page = &page_drills,
    .due = describe_drills,
};

const MenuEntry menu_homework = {
    .label = "Homework",
    .help = "exercises from a coach, or for your pupils",
    .emblem = BLACK_PAWN,
    .page = &page_homework,
    .due = describe_homework,
};
