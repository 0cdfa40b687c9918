#include <strings.h>

#include "base/array.h"
#include "session/commands/command.h"
#include "session/model/analysis/open_study.h"
#include "session/model/help.h"
#include "session/options/filter_options.h"

enum { HELP_BYTES_MAX = 16 * 1024 };

static void begin_section(Client *client, HelpSection section)
{
    emit_help(client, TOPIC_ANSWER, &(HelpEvent){section, client->local});
}

static void describe(const Command *command, Client *client)
{
    char usage[USAGE_SIZE];
    command_write_usage(command, usage);
    if (command->help)
        emit_help_command(client, TOPIC_ANSWER,
                          &(HelpCommandEvent){command->name, usage, command->help});
}

static bool is_of_use(const Command *command, const Client *client)
{
    return command->help && command_is_available(command, client) &&
           !(client->open_game.study && command->where == IN_SEAT);
}

static void describe_commands(Client *client, Where where)
{
    for (size_t i = 0; i < command_count; i++)
        if (commands[i]->where == where && is_of_use(commands[i], client))
            describe(commands[i], client);
}

static void describe_options(Client *client, void (*write)(Buffer *out))
{
    Buffer text = buffer_make(HELP_BYTES_MAX);
    write(&text);
    emit_help_text(client, TOPIC_ANSWER, &(HelpTextEvent){buffer_text(&text)});
    buffer_free(&text);
}

void command_explain(const Command *command, Client *client)
{
    describe(command, client);
    if (command->details) {
        emit_help_text(client, TOPIC_ANSWER, &(HelpTextEvent){command->details});
    } else if (command->options) {
        begin_section(client, HELP_OPTIONS);
        describe_options(client, arguments_describe_game);
    }
    if (command->filters) {
        begin_section(client, HELP_FILTERS);
        describe_options(client, filter_describe_options);
    }
}

void command_describe_program(Client *client)
{
    begin_section(client, HELP_USAGE);
    begin_section(client, HELP_GAME_OPTIONS);
    describe_options(client, arguments_describe_game);
    begin_section(client, HELP_DISPLAY_OPTIONS);
    describe_options(client, arguments_describe_display);
    begin_section(client, HELP_OTHER_OPTIONS);
    begin_section(client, HELP_COMMANDS);
    describe_commands(client, IN_LOBBY);
    begin_section(client, HELP_EXIT_STATUS);
}

static void describe_everything(Client *client)
{
    const OpenGame *open_game = &client->open_game;
    if (open_game->open) {
        begin_section(client, open_game->study ? HELP_IN_STUDY : HELP_IN_GAME);
        static const Where places[] = {IN_SEAT, IN_STUDY, ON_TREE, IN_CHAPTER, IN_GAME};
        for (size_t i = 0; i < COUNT_OF(places); i++)
            describe_commands(client, places[i]);
    }
    begin_section(client, open_game->open ? HELP_ANYWHERE : HELP_COMMANDS);
    describe_commands(client, IN_LOBBY);
}

static void list_subject(Client *client, const Subject *subject)
{
    Buffer names = buffer_make(HELP_BYTES_MAX);
    for (const Command *const *command = subject->commands; *command; command++)
        if (is_of_use(*command, client))
            buffer_format(&names, "%s%s", buffer_length(&names) ? " " : "", (*command)->name);
    if (buffer_length(&names))
        emit_help_subject(client, TOPIC_ANSWER,
                          &(HelpSubjectEvent){subject->name, buffer_text(&names)});
    buffer_free(&names);
}

/* One screen: what a newcomer needs here, and then the name of every command that works here. */
static void give_overview(Client *client)
{
    static const char *const in_lobby[] = {"play", "challenge", "seek", "resume", "learn", NULL};
    static const char *const in_game[] = {"hint", "undo", "draw", "resign", "leave", NULL};
    static const char *const in_study[] = {"leave", NULL};
    const OpenGame *open_game = &client->open_game;
    begin_section(client, open_game->study  ? HELP_IN_STUDY
                          : open_game->open ? HELP_IN_GAME
                                            : HELP_COMMANDS);
    const char *const *name = open_game->study ? in_study : open_game->open ? in_game : in_lobby;
    for (; *name; name++)
        if (is_of_use(command_find(*name), client))
            describe(command_find(*name), client);
    begin_section(client, HELP_SUBJECTS);
    for (size_t i = 0; i < subject_count; i++)
        list_subject(client, &subjects[i]);
}

static bool describe_subject(Client *client, const char *name)
{
    for (size_t i = 0; i < subject_count; i++) {
        if (strcasecmp(subjects[i].name, name) != 0)
            continue;
        for (const Command *const *command = subjects[i].commands; *command; command++)
            describe(*command, client);
        return true;
    }
    return false;
}

static void run_help(Client *client, const Arguments *arguments)
{
    const char *topic = arguments->count ? arguments->operands[0] : NULL;
    const Command *command = topic ? command_find(topic) : NULL;
    if (command) {
        command_explain(command, client);
    } else if (!topic) {
        give_overview(client);
    } else if (strcasecmp(topic, "all") == 0) {
        describe_everything(client);
    } else if (strcasecmp(topic, "options") == 0) {
        describe_options(client, arguments_describe_game);
        describe_options(client, arguments_describe_display);
    } else if (!describe_subject(client, topic)) {
        client_refuse(client, REFUSAL_UNKNOWN_COMMAND, "'%.20s' is not a command", topic);
    }
}

const Command command_help = {
    .name = "help",
    .usage = "[WHAT]",
    .help = "explain a command, a subject, the options, or all",
    .most = 1,
    .run = run_help,
};
