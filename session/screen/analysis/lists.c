#include "session/screen/analysis/lists.h"

#include "base/array.h"
#include "base/text.h"
#include "session/model/actions.h"
#include "session/model/analysis/open_study.h"
#include "session/screen/overlays/prompt.h"
#include "session/screen/pages/pages.h"
#include "session/screen/widgets/list.h"
#include "session/words/wording.h"

enum { COLUMNS = 76, ROWS_LEAST = 10, COMMAND_SIZE = 64 };

typedef struct {
    ListView list;
    StudySummary study; /* whose members are listed */
    bool placed;        /* the chapter on the board has been selected */
} StudyList;

static const Page page_studies, page_chapters, page_members;

static ListKind kind_shown(const Ui *ui)
{
    return ui_page(ui) == &page_studies    ? LIST_STUDIES
           : ui_page(ui) == &page_chapters ? LIST_CHAPTERS
                                           : LIST_STUDY_MEMBERS;
}

static const StudyList *list_shown(const Ui *ui)
{
    return ui_peek(ui, ui_page(ui));
}

static bool has_rows(const Ui *ui)
{
    return page_listed(ui, kind_shown(ui)) > 0;
}

static const Row *chosen(const Ui *ui)
{
    const Listing *listing = &ui->client->listing;
    return &listing->rows[LESSER(list_shown(ui)->list.selected, listing->count - 1)];
}

static void fetch(Ui *ui)
{
    client_fetch_of_study(ui->client, kind_shown(ui), list_shown(ui)->study.id);
}

static void update(Ui *ui)
{
    StudyList *view = ui_state(ui, ui_page(ui));
    const OpenStudy *study = open_study_of(&ui->client->open_game);
    if (ui->client->listing.kind == kind_shown(ui))
        client_fetch_more(ui->client);
    if (ui_page(ui) == &page_chapters && study && !view->placed &&
        page_listed(ui, LIST_CHAPTERS) >= study->chapter.number) {
        view->list.selected = study->chapter.number - 1;
        view->placed = true;
    }
}

void lists_run_with_name(Ui *ui, const char *command, const char *name)
{
    char quoted[FIELD_SIZE] = "";
    for (const char *at = name; *at; at++)
        text_append(quoted, sizeof quoted, "%s%c", *at == '"' || *at == '\\' ? "\\" : "", *at);
    if (*name)
        ui_command(ui, "%s \"%s\"", command, quoted);
}

static void open_chosen(Ui *ui)
{
    if (ui_page(ui) == &page_studies) {
        open_study_enter(ui->client, chosen(ui)->study.id, 0);
    } else if (ui_page(ui) == &page_chapters) {
        open_study_view(ui->client, chosen(ui)->chapter.id, 0);
        ui_back(ui);
    }
}

static bool take_key(Ui *ui, Key key)
{
    ListAnswer answer = list_key(&((StudyList *)ui_state(ui, ui_page(ui)))->list, key);
    if (answer == LIST_CHOSEN && has_rows(ui))
        open_chosen(ui);
    return answer != LIST_IGNORED;
}

static void draw_list(Ui *ui, Rect area, const char *title, ListRows rows)
{
    rows.count = page_listed(ui, kind_shown(ui));
    rows.empty = page_empty(ui, rows.empty);
    rows.context = ui->client->listing.rows;
    list_draw(&((StudyList *)ui_state(ui, ui_page(ui)))->list, &ui->painter,
              page_box(ui, area, COLUMNS, GREATER((int)rows.count, ROWS_LEAST), title), &rows);
}

static void draw_study(const Painter *painter, Rect line, size_t index, bool selected,
                       const void *rows)
{
    const StudySummary *study = &((const Row *)rows)[index].study;
    if (line.width > 50)
        line = paint_right(painter, line, TONE_QUIET, "  %s", word_study_terms(study).text);
    line = paint_text(painter, line, TONE_QUIET, "%-3llu ", (unsigned long long)study->id);
    paint_text(painter, line, selected ? TONE_STRONG : TONE_TEXT, "%s", study->name);
}

static void draw_studies(Ui *ui, Rect area)
{
    draw_list(
        ui, area, "Studies",
        (ListRows){.empty = "You have no studies yet. Press + to make one.", .draw = draw_study});
}

static void found_study(Ui *ui, const char *name)
{
    lists_run_with_name(ui, "study new", name);
}

static void ask_for_study(Ui *ui)
{
    prompt_ask(ui, "name of the new study: ", "", found_study);
}

static bool owns_chosen(const Ui *ui)
{
    return has_rows(ui) && chosen(ui)->study.access == ACCESS_OWN;
}

static void rename_study(Ui *ui, const char *name)
{
    char command[COMMAND_SIZE];
    if (ui_page(ui) != &page_studies || !has_rows(ui))
        return;
    text_format(command, sizeof command, "study rename %llu",
                (unsigned long long)chosen(ui)->study.id);
    lists_run_with_name(ui, command, name);
    fetch(ui);
}

static void ask_to_rename_study(Ui *ui)
{
    prompt_ask(ui, "name: ", chosen(ui)->study.name, rename_study);
}

static void drop_study(Ui *ui)
{
    unsigned long long id = chosen(ui)->study.id;
    if (owns_chosen(ui))
        ui_command(ui, "study delete %llu", id);
    else
        ui_command(ui, "study unshare %llu %s", id, ui->client->me.name);
    fetch(ui);
}

static void show_pgn(Ui *ui)
{
    ui_command(ui, "study pgn %llu", (unsigned long long)chosen(ui)->study.id);
}

static void drill_chosen(Ui *ui)
{
    ui_command(ui, "drill %llu", (unsigned long long)chosen(ui)->study.id);
}

static bool can_share_chosen(const Ui *ui)
{
    return has_rows(ui) && !ui->client->local;
}

static void share_chosen(Ui *ui)
{
    lists_open_members(ui, &chosen(ui)->study);
}

static const Binding studies_bindings[] = {
    {0, "↑↓", "study", "go to another study", .when = has_rows},
    {KEY_RETURN, "Enter", "open", "open it", .when = has_rows},
    {'+', NULL, "new", "make a study", .run = ask_for_study},
    {KEY_ESCAPE, "Esc", "back", .help = "go back"},
    {'M', NULL, "share", "see and choose its members", can_share_chosen, .run = share_chosen},
    {'e', NULL, "rename", "edit its name", owns_chosen, .run = ask_to_rename_study},
    {'Q', NULL, "drill", "drill it as your repertoire", has_rows, .run = drill_chosen},
    {'P', NULL, "PGN", "show it as PGN", has_rows, .run = show_pgn},
    {'X', NULL, "delete", "remove it for good, or give up one that is shared with you", has_rows,
     .run = drop_study, .question = "Remove this study for good?"},
    {0},
};

static void draw_chapter(const Painter *painter, Rect line, size_t index, bool selected,
                         const void *rows)
{
    const ChapterSummary *chapter = &((const Row *)rows)[index].chapter;
    line = paint_right(painter, line, TONE_QUIET, "  %s", word_plies(chapter->moves).text);
    line = paint_text(painter, line, TONE_QUIET, "%-3u ", chapter->number);
    paint_text(painter, line, selected ? TONE_STRONG : TONE_TEXT, "%s", word_chapter_name(chapter));
}

static void draw_chapters(Ui *ui, Rect area)
{
    draw_list(ui, area, list_shown(ui)->study.name, (ListRows){.empty = "", .draw = draw_chapter});
}

static bool may_change_chapters(const Ui *ui)
{
    return has_rows(ui) && open_study_is_writable(ui->client);
}

static void change_chosen(Ui *ui, StudyRequest request)
{
    if (ui_page(ui) != &page_chapters || !has_rows(ui))
        return;
    request.chapter = chosen(ui)->chapter.id;
    client_request(ui->client, &(Message){.kind = MESSAGE_STUDY, .study = request}, NULL);
    fetch(ui);
}

static void add_chapter(Ui *ui, const char *name)
{
    lists_run_with_name(ui, "chapter new", name);
    if (*name && ui_page(ui) == &page_chapters)
        ui_back(ui);
}

static void ask_for_chapter(Ui *ui)
{
    prompt_ask(ui, "name of the new chapter: ", "", add_chapter);
}

static void rename_chapter(Ui *ui, const char *name)
{
    StudyRequest request = {.action = STUDY_TAG_CHAPTER, .tag = "ChapterName"};
    text_copy(request.text, sizeof request.text, name);
    change_chosen(ui, request);
}

static void ask_to_rename_chapter(Ui *ui)
{
    prompt_ask(ui, "name: ", chosen(ui)->chapter.name, rename_chapter);
}

static void shift_chapter(Ui *ui, int by)
{
    int64_t number = (int64_t)chosen(ui)->chapter.number + by;
    if (number < 1 || number > (int64_t)ui->client->listing.count)
        return;
    change_chosen(ui, (StudyRequest){.action = STUDY_MOVE_CHAPTER, .number = (uint32_t)number});
    ((StudyList *)ui_state(ui, &page_chapters))->list.selected = (size_t)number - 1;
}

static void shift_up(Ui *ui)
{
    shift_chapter(ui, -1);
}

static void shift_down(Ui *ui)
{
    shift_chapter(ui, 1);
}

static void delete_chapter(Ui *ui)
{
    change_chosen(ui, (StudyRequest){.action = STUDY_DELETE_CHAPTER});
}

static const Binding chapters_bindings[] = {
    {0, "↑↓", "chapter", .help = "go to another chapter"},
    {KEY_RETURN, "Enter", "open", .help = "put it on the board"},
    {'+', NULL, "new", "add a chapter", may_change_chapters, .run = ask_for_chapter},
    {KEY_ESCAPE, "Esc", "back", .help = "go back to the board"},
    {'e', NULL, "rename", "edit its name", may_change_chapters, .run = ask_to_rename_chapter},
    {'[', NULL, "up", "move it up", may_change_chapters, .run = shift_up},
    {']', NULL, "down", "move it down", may_change_chapters, .run = shift_down},
    {'X', NULL, "delete", "remove it for good", may_change_chapters, .run = delete_chapter,
     .question = "Delete this chapter for good?"},
    {0},
};

static void draw_member(const Painter *painter, Rect line, size_t index, bool selected,
                        const void *rows)
{
    static const char *const rights[] = {"", "reads", "reads and writes", "owns it"};
    const StudyMember *member = &((const Row *)rows)[index].member;
    paint_text(painter, rect_cut_left(&line, NAME_SIZE), selected ? TONE_STRONG : TONE_TEXT, "%s",
               member->name);
    paint_text(painter, line, TONE_QUIET, "%s", rights[member->access]);
}

static void draw_members(Ui *ui, Rect area)
{
    draw_list(ui, area, list_shown(ui)->study.name, (ListRows){.empty = "", .draw = draw_member});
}

static bool is_owner(const Ui *ui)
{
    return list_shown(ui)->study.access == ACCESS_OWN;
}

static bool may_change_member(const Ui *ui)
{
    return is_owner(ui) && has_rows(ui) && chosen(ui)->member.access != ACCESS_OWN;
}

static void share_with(Ui *ui, const char *name, Access access)
{
    if (ui_page(ui) != &page_members || !*name)
        return;
    Message request = {
        .kind = MESSAGE_STUDY,
        .study = {.action = STUDY_SHARE, .study = list_shown(ui)->study.id, .access = access}};
    text_copy(request.study.text, sizeof request.study.text, name);
    client_request(ui->client, &request, NULL);
    fetch(ui);
}

static void add_member(Ui *ui, const char *name)
{
    share_with(ui, name, ACCESS_READ);
}

static void ask_for_member(Ui *ui)
{
    prompt_ask(ui, "share with: ", "", add_member);
}

static void switch_writing(Ui *ui)
{
    StudyMember member = chosen(ui)->member;
    share_with(ui, member.name, member.access == ACCESS_WRITE ? ACCESS_READ : ACCESS_WRITE);
}

static void remove_member(Ui *ui)
{
    StudyMember member = chosen(ui)->member;
    share_with(ui, member.name, ACCESS_NONE);
}

static const Binding members_bindings[] = {
    {0, "↑↓", "player", .help = "go to another player"},
    {'+', NULL, "add", "share it with another player, to read", is_owner, .run = ask_for_member},
    {'W', NULL, "may write", "let the player write, or only read", may_change_member,
     .run = switch_writing},
    {'X', NULL, "remove", "remove the player from those who share it", may_change_member,
     .run = remove_member},
    {KEY_ESCAPE, "Esc", "back", .help = "go back"},
    {0},
};

#define A_LIST .state_size = sizeof(StudyList), .enter = fetch, .update = update, .key = take_key

static const Page page_studies = {
    .title = "Studies", .bindings = studies_bindings, .draw = draw_studies, A_LIST};
static const Page page_chapters = {
    .title = "Chapters", .bindings = chapters_bindings, .draw = draw_chapters, A_LIST};
static const Page page_members = {
    .title = "Sharing", .bindings = members_bindings, .draw = draw_members, A_LIST};

static void open_list(Ui *ui, const Page *page, const StudySummary *study)
{
    *(StudyList *)ui_state(ui, page) = (StudyList){.study = *study};
    ui_open(ui, page);
}

void lists_open_chapters(Ui *ui)
{
    open_list(ui, &page_chapters, &open_study_of(&ui->client->open_game)->state.study);
}

void lists_open_members(Ui *ui, const StudySummary *study)
{
    open_list(ui, &page_members, study);
}

const MenuEntry menu_studies = {
    .label = "Studies",
    .help = "your annotated games and openings, and those shared with you",
    .emblem = BLACK_ROOK,
    .page = &page_studies,
};
