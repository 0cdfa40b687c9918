/* In a study: its chapters, and its shared board. */
#include <strings.h>

#include "base/text.h"
#include "session/commands/printer.h"
#include "session/commands/verbs.h"
#include "session/model/analysis/open_study.h"
#include "session/model/analysis/study_events.h"

static const OpenStudy *study_in(const Client *client)
{
    return open_study_of(&client->open_game);
}

static void print_chapter(Client *client, const Message *row)
{
    emit_chapter(client, TOPIC_ANSWER, &row->chapter_row);
}

static uint32_t read_number(const char *text)
{
    uint64_t number = 0;
    text_to_number(text, 1, STUDY_CHAPTERS_MAX, &number);
    return (uint32_t)number;
}

static void run_view(Client *client, const Arguments *arguments)
{
    if (arguments->count)
        open_study_view(client, 0, read_number(arguments->operands[0]));
    else
        printer_start(client, (Printer){.list = {.kind = LIST_CHAPTERS,
                                                 .study = study_in(client)->state.study.id},
                                        .row = print_chapter});
}

static void run_next(Client *client, const Arguments *arguments)
{
    (void)arguments;
    study_chapter.next(client);
}

static void run_previous(Client *client, const Arguments *arguments)
{
    (void)arguments;
    study_chapter.previous(client);
}

static void run_new(Client *client, const Arguments *arguments)
{
    char name[STUDY_NAME_SIZE], tags[PGN_TAGS_SIZE] = "";
    if (!verbs_read_name(client, arguments, 1, name))
        return;
    if (name[0])
        pgn_tags_set(tags, "ChapterName", name);
    verbs_add_chapter(client, arguments, (NewChapter){.study = study_in(client)->state.study.id},
                      tags);
}

static void set_tag(Client *client, const char *tag, const Arguments *arguments, size_t first)
{
    StudyRequest request = {.action = STUDY_TAG_CHAPTER};
    text_copy(request.tag, sizeof request.tag, tag);
    if (verbs_read_name(client, arguments, first, request.text))
        open_study_request(client, request);
}

static void run_rename(Client *client, const Arguments *arguments)
{
    set_tag(client, "ChapterName", arguments, 1);
}

static void run_tag(Client *client, const Arguments *arguments)
{
    set_tag(client, arguments->operands[1], arguments, 2);
}

static void run_side(Client *client, const Arguments *arguments)
{
    const char *side = arguments->operands[1];
    if (strcasecmp(side, "white") == 0 || strcasecmp(side, "black") == 0)
        set_tag(client, "Orientation", arguments, 1);
    else
        client_refuse(client, REFUSAL_BAD_USAGE, "a chapter is seen from white or from black");
}

static void run_move(Client *client, const Arguments *arguments)
{
    open_study_request(client, (StudyRequest){.action = STUDY_MOVE_CHAPTER,
                                              .number = read_number(arguments->operands[1])});
}

static void run_delete(Client *client, const Arguments *arguments)
{
    (void)arguments;
    open_study_request(client, (StudyRequest){.action = STUDY_DELETE_CHAPTER});
}

static const Verb verbs[] = {
    {"next", "", 0, 0, run_next},
    {"previous", "", 0, 0, run_previous},
    {"new", "[NAME] [--fen FEN]", 0, WORDS_MAX, run_new},
    {"add", "[NAME] [--fen FEN]", 0, WORDS_MAX, run_new},
    {"rename", "NAME", 1, WORDS_MAX, run_rename},
    {"side", "white|black", 1, 1, run_side},
    {"tag", "NAME VALUE", 2, WORDS_MAX, run_tag},
    {"move", "N", 1, 1, run_move},
    {"delete", "", 0, 0, run_delete},
    {NULL, "N", 0, 1, run_view},
};

static bool check_chapter(const Arguments *arguments, Problem *problem)
{
    return verbs_check(verbs, "chapter", arguments, problem);
}

static void run_chapter(Client *client, const Arguments *arguments)
{
    verbs_find(verbs, arguments)->run(client, arguments);
}

const Command command_chapter = {
    .name = "chapter",
    .usage = "[N|new|...]",
    .help = "list the chapters, go to one, or change them",
    .details = "chapter N, chapter next, chapter previous\n"
               "chapter new [NAME] [--fen FEN] [--side black]\n"
               "For the one on the board:\n"
               "chapter rename NAME, chapter move N, chapter delete, chapter side white|black\n"
               "chapter tag NAME VALUE: any tag of its PGN, such as White, Date or Result\n",
    .where = IN_CHAPTER,
    .most = WORDS_MAX,
    .options = FOR_BOT,
    .check = check_chapter,
    .run = run_chapter,
};

const Command command_chapters = {.name = "chapters", .where = IN_CHAPTER, .run = run_view};

static void run_present(Client *client, const Arguments *arguments)
{
    (void)arguments;
    if (open_study_is_presenting(client))
        tell_company(client, TOPIC_ANSWER, &study_in(client)->state);
    else
        open_study_request(client, (StudyRequest){.action = STUDY_PRESENT});
}

const Command command_present = {
    .name = "present",
    .help = "take the lead, so that the others follow your board",
    .where = IN_CHAPTER,
    .run = run_present,
};

static void run_wander(Client *client, const Arguments *arguments)
{
    (void)arguments;
    open_study_wander(client);
}

const Command command_wander = {
    .name = "wander",
    .help = "leave the shared board, for a copy of your own",
    .where = IN_CHAPTER,
    .run = run_wander,
};

static void run_rejoin(Client *client, const Arguments *arguments)
{
    (void)arguments;
    open_study_rejoin(client);
}

const Command command_rejoin = {
    .name = "rejoin",
    .help = "follow the presenter again",
    .where = IN_CHAPTER,
    .run = run_rejoin,
};
