/* The list of arenas, and the form that sets one up. */
#include <string.h>

#include "base/array.h"
#include "base/now.h"
#include "base/text.h"
#include "session/model/arenas.h"
#include "session/screen/pages/menu.h"
#include "session/screen/pages/pages.h"
#include "session/screen/widgets/choices.h"
#include "session/screen/widgets/list.h"

static const Page page_arenas;

enum { COLUMNS = 90, ROWS_LEAST = 12, FORM_COLUMNS = 60, NAME_COLUMNS = 10 };

static void fetch(Ui *ui)
{
    arenas_ask(ui->client, (ArenaRequest){.action = ARENA_LIST}, NULL);
}

static bool has_arenas(const Ui *ui)
{
    return ui->client->arenas && ui->client->arenas->list_count > 0;
}

static void ask_of_chosen(Ui *ui, const char *verb)
{
    const ListView *list = ui_peek(ui, &page_arenas);
    const Arenas *arenas = ui->client->arenas;
    if (list->selected < arenas->list_count)
        ui_command(ui, "arena %s %llu", verb, (unsigned long long)arenas->list[list->selected].id);
}

static void join(Ui *ui)
{
    ask_of_chosen(ui, "join");
}

static void set_up(Ui *ui)
{
    ui_open(ui, &page_new_arena);
}

static bool list_keys(Ui *ui, Key key)
{
    ListAnswer answer = list_key(ui_state(ui, &page_arenas), key);
    if (answer == LIST_CHOSEN)
        ask_of_chosen(ui, "follow");
    return answer != LIST_IGNORED;
}

static void draw_arena(const Painter *painter, Rect line, size_t index, bool selected,
                       const void *context)
{
    const ArenaSummary *arena = &((const Arenas *)context)->list[index];
    line = paint_text(painter, line, arena->stage == ARENA_RUNNING ? TONE_GOOD : TONE_QUIET,
                      arena->stage == ARENA_RUNNING ? "● " : "○ ");
    Tone tone = selected ? TONE_STRONG : arena->stage == ARENA_OVER ? TONE_QUIET : TONE_TEXT;
    paint_text(painter, line, tone, "%s", word_arena(arena, now_unix()).text);
}

static void draw_list(Ui *ui, Rect area)
{
    const Arenas *arenas = arenas_of(ui->client);
    Rect inside =
        page_box(ui, area, COLUMNS, GREATER((int)arenas->list_count, ROWS_LEAST), "Arenas");
    const char *advice =
        "There is no arena yet. Press + to set one up: players come and go as they "
        "like, and are paired again as soon as their game ends.";
    list_draw(ui_state(ui, &page_arenas), &ui->painter, inside,
              &(ListRows){arenas->list_count, client_busy(ui->client) ? "" : advice, false,
                          draw_arena, arenas});
}

static const Binding list_bindings[] = {
    {0, "↑↓", "arena", "go to another arena", .when = has_arenas},
    {KEY_RETURN, "Enter", "standings", "see its standings", .when = has_arenas},
    {'j', NULL, "join", "join it", has_arenas, .run = join},
    {'+', NULL, "new", "set up an arena", .run = set_up},
    {KEY_CONTROL('R'), "Ctrl-R", "refresh", "fetch the list again", .run = fetch},
    {KEY_ESCAPE, "Esc", "back", .help = "go back"},
    {0},
};

static const Page page_arenas = {
    .title = "Arenas",
    .state_size = sizeof(ListView),
    .bindings = list_bindings,
    .enter = fetch,
    .key = list_keys,
    .draw = draw_list,
};

enum { TERM_TIME, TERM_LENGTH, TERM_WAIT, TERM_RATED, TERM_CHESS960, TERM_NAME, TERM_COUNT };

static const struct {
    const char *name, *usual;
    const char *choices[8];
} terms[TERM_COUNT] = {
    [TERM_TIME] = {"time", "3+0", {"1+0", "2+1", "3+0", "3+2", "5+0", "5+3", "10+0"}},
    [TERM_LENGTH] = {"length", "30m", {"10m", "20m", "30m", "45m", "1h", "90m", "2h"}},
    [TERM_WAIT] = {"starts in", "5m", {"0m", "2m", "5m", "15m", "1h", "1d"}},
    [TERM_RATED] = {"rated", "off", {"off", "on"}},
    [TERM_CHESS960] = {"chess960", "off", {"off", "on"}},
    [TERM_NAME] = {"name", "", {NULL}},
};

typedef struct {
    char values[TERM_COUNT][ARENA_NAME_SIZE]; /* empty for the usual one */
    ListView list;
} ArenaForm;

static const char *value_of(const ArenaForm *form, size_t term)
{
    return form->values[term][0] ? form->values[term] : terms[term].usual;
}

static Choices choices_of(const ArenaForm *form, size_t term)
{
    Choices choices = {.unset = "none"};
    text_copy(choices.value, sizeof choices.value, value_of(form, term));
    for (const char *const *choice = terms[term].choices; *choice; choice++)
        choices_add(&choices, *choice);
    return choices;
}

/* Each value goes between double quotes in a command. */
static void set_term(Ui *ui, const char *text)
{
    ArenaForm *form = ui_state(ui, &page_new_arena);
    char *value = form->values[form->list.selected];
    text_copy(value, ARENA_NAME_SIZE, text);
    for (; *value; value++)
        *value = (char)(*value == '"' || *value == '\\' ? '\'' : *value);
}

static void create(Ui *ui)
{
    const ArenaForm *form = ui_peek(ui, &page_new_arena);
    ui_command(ui, "arena new \"%s\" \"%s\" \"%s\" --time \"%s\"%s%s", value_of(form, TERM_LENGTH),
               value_of(form, TERM_WAIT), value_of(form, TERM_NAME), value_of(form, TERM_TIME),
               strcmp(value_of(form, TERM_RATED), "on") == 0 ? " --rated" : "",
               strcmp(value_of(form, TERM_CHESS960), "on") == 0 ? " --chess960" : "");
}

static bool form_keys(Ui *ui, Key key)
{
    ArenaForm *form = ui_state(ui, &page_new_arena);
    if (key.code == KEY_RETURN)
        return false;
    ListAnswer answer = list_key(&form->list, key);
    size_t term = form->list.selected;
    Choices choices = choices_of(form, term);
    Rect values = form->list.area;
    rect_cut_left(&values, 2 + NAME_COLUMNS);

    const char *picked = choices_key(&choices, values, key, answer != LIST_IGNORED);
    if (key.code == ' ' && (term == TERM_RATED || term == TERM_CHESS960))
        picked = choices_step(&choices, 1);
    if (picked)
        set_term(ui, picked);
    else if (key.code == ' ' || (answer == LIST_CHOSEN && term == TERM_NAME))
        prompt_ask(ui, "new value: ", choices.value, set_term);
    return picked || key.code == ' ' || answer != LIST_IGNORED;
}

static void draw_term(const Painter *painter, Rect line, size_t index, bool selected,
                      const void *context)
{
    paint_text(painter, rect_cut_left(&line, NAME_COLUMNS), selected ? TONE_STRONG : TONE_TEXT,
               "%s", terms[index].name);
    Choices choices = choices_of(context, index);
    choices_draw(&choices, painter, line, selected);
}

static void draw_form(Ui *ui, Rect area)
{
    ArenaForm *form = ui_state(ui, &page_new_arena);
    Rect inside = page_box(ui, area, FORM_COLUMNS, TERM_COUNT + 2, "Set up an arena");
    list_draw(&form->list, &ui->painter, rect_cut_top(&inside, TERM_COUNT),
              &(ListRows){.count = TERM_COUNT, .draw = draw_term, .context = form});
    paint_text(&ui->painter, rect_cut_bottom(&inside, 1), TONE_QUIET,
               "A win is 2 points and a draw 1, doubled on a streak.");
}

static const Binding form_bindings[] = {
    {KEY_RETURN, "Enter", "start", "set it up, and join it", .run = create},
    {0, "↑↓", "option", .help = "go to another option"},
    {0, "←→", "change", .help = "go through its values"},
    {' ', "Space", "type", .help = "type a value"},
    {KEY_ESCAPE, "Esc", "back", .help = "go back"},
    {0},
};

const Page page_new_arena = {
    .title = "New arena",
    .state_size = sizeof(ArenaForm),
    .passing = true,
    .bindings = form_bindings,
    .key = form_keys,
    .draw = draw_form,
};

const MenuEntry menu_arenas = {
    .label = "Arenas",
    .help = "tournaments that anyone can start or join",
    .emblem = WHITE_QUEEN,
    .social = true,
    .page = &page_arenas,
};
