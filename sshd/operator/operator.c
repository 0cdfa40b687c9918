#include "sshd/operator/operator.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <string.h>

#include "base/array.h"
#include "base/descriptor.h"
#include "base/folder.h"
#include "base/text.h"
#include "sshd/operator/ask.h"

typedef struct OperatorCommand OperatorCommand;

struct OperatorCommand {
    const char *name;
    const char *usage;
    const char *help;
    size_t least, most; /* operands */
    bool (*run)(const OperatorCommand *command, const Config *config, Problem *problem);
    OperatorAction action; /* for those that the hub carries out */
};

static bool read_request(const OperatorCommand *command, const Config *config, Operator *request,
                         Problem *problem)
{
    *request = (Operator){.action = command->action};
    size_t word = 1;
    if (text_starts_with(command->usage, "NAME") &&
        !text_copy(request->name, sizeof request->name, config->words[word++]))
        return refuse_plainly(problem, REFUSAL_NO_SUCH_PLAYER);
    for (; word < config->word_count; word++) {
        if (!text_append(request->text, sizeof request->text, "%s%s", *request->text ? " " : "",
                         config->words[word]))
            return refuse(problem, REFUSAL_TOO_LONG, "the text is over %zu bytes",
                          sizeof request->text - 1);
    }
    return true;
}

static bool run_in_hub(const OperatorCommand *command, const Config *config, Problem *problem)
{
    Operator request;
    if (!read_request(command, config, &request, problem))
        return false;
    int folder = open(config->data, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    int hub = folder >= 0 ? descriptor_connect_at(folder, FOLDER_HUB_SOCKET) : -1;
    descriptor_close(&folder);
    if (hub < 0 && (errno == ENOENT || errno == ECONNREFUSED))
        return refuse(problem, REFUSAL_NOT_ALLOWED, "no server is running on %s", config->data);
    if (hub < 0)
        return refuse(problem, REFUSAL_NOT_ALLOWED, "cannot reach the server on %s: %s",
                      config->data, strerror(errno));

    Buffer lines = buffer_make(ANSWER_MAX);
    bool done = ask_hub(hub, &request, &lines, problem);
    fputs(buffer_text(&lines), stdout);
    buffer_free(&lines);
    descriptor_close(&hub);
    return done;
}

static const OperatorCommand commands[] = {
    {"status", "", "how the running server is doing", 0, 0, run_in_hub, OPERATOR_STATUS},
    {"announce", "TEXT", "tell everybody who is connected", 1, CONFIG_WORDS_MAX, run_in_hub,
     OPERATOR_ANNOUNCE},
    {"kick", "NAME [REASON]", "disconnect a player", 1, CONFIG_WORDS_MAX, run_in_hub,
     OPERATOR_KICK},
    {"ban", "NAME [REASON]", "disconnect a player and keep them out", 1, CONFIG_WORDS_MAX,
     run_in_hub, OPERATOR_BAN},
    {"unban", "NAME", "let a banned player back in", 1, 1, run_in_hub, OPERATOR_UNBAN},
};

static const OperatorCommand *find_command(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        if (strcmp(commands[i].name, name) == 0)
            return &commands[i];
    }
    return NULL;
}

bool operator_check(Config *config)
{
    const OperatorCommand *command = find_command(config->words[0]);
    size_t operands = config->word_count - 1;
    if (!command)
        text_format(config->error, sizeof config->error, "unknown command '%.64s'",
                    config->words[0]);
    else if (operands < command->least || operands > command->most)
        text_format(config->error, sizeof config->error, "%s takes %s", command->name,
                    *command->usage ? command->usage : "no operand");
    else
        return true;
    return false;
}

bool operator_run(const Config *config)
{
    const OperatorCommand *command = find_command(config->words[0]);
    Problem problem;
    signal(SIGPIPE, SIG_IGN);
    bool done = command->run(command, config, &problem);
    if (!done)
        fprintf(stderr, "rookeryd: %s\n", problem.reason);
    return done;
}

void operator_print_commands(FILE *out)
{
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        char usage[64];
        text_format(usage, sizeof usage, "%s %s", commands[i].name, commands[i].usage);
        fprintf(out, "  %-27s  %s\n", usage, commands[i].help);
    }
}
