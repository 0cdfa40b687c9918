#include "tests/support/player.h"

#include <string.h>

#include "base/text.h"

typedef bool (*LineTest)(const char *line, const char *wanted);

static Player *make_player(const char *name, Process *process)
{
    Player *player = test_memory(sizeof *player);
    *player = (Player){.name = name, .process = process};
    return player;
}

Player *player_connect(const Server *server, Login login)
{
    return make_player(login.name, process_start("%s", server_ssh_line(server, login)));
}

Player *player_login(const Server *server, const char *name)
{
    Player *player = player_connect(server, (Login){.name = name});
    expect_line(player, "you are ");
    return player;
}

Player *player_local(const char *options)
{
    return make_player("rookery",
                       process_start("exec %s %s", shell_word(test_program("rookery")), options));
}

Run player_run_local(const char *options, const char *input)
{
    return process_run(input, "exec %s %s", shell_word(test_program("rookery")), options);
}

int player_finish(Player *player)
{
    return process_finish(player->process).status;
}

void player_drop(Player *player)
{
    process_kill(player->process);
}

void type_line(Player *player, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *line = test_text("%s\n", test_vtext(format, arguments));
    va_end(arguments);
    process_send(player->process, line, strlen(line));
}

static const char *next_line(Player *player, int64_t deadline, const char *wanted)
{
    Process *process = player->process;
    do {
        const char *start = buffer_text(&process->output) + player->read;
        const char *end = memchr(start, '\n', buffer_length(&process->output) - player->read);
        if (end != NULL) {
            player->read += (size_t)(end + 1 - start);
            return test_text("%.*s", (int)strcspn(start, "\r\n"), start);
        }
    } while (process->pipes[STREAM_OUTPUT] >= 0 && process_pump(deadline));
    process_fail("%s never saw \"%s\"", player->name, wanted);
}

static const char *expect(Player *player, LineTest matches, const char *wanted)
{
    int64_t deadline = process_deadline();
    for (;;) {
        const char *line = next_line(player, deadline, wanted);
        if (matches(line, wanted))
            return line;
        if (text_starts_with(line, "refused:"))
            process_fail("%s expected \"%s\", not \"%s\"", player->name, wanted, line);
    }
}

static bool contains(const char *line, const char *part)
{
    return strstr(line, part) != NULL;
}

static bool is_fen(const char *line, const char *wanted)
{
    (void)wanted;
    size_t board = strspn(line, "12345678KQRBNPkqrbnp/");
    return test_count(line, "/") == 7 && line[board] == ' ' && test_count(line, " ") == 5;
}

const char *expect_line(Player *player, const char *prefix)
{
    return expect(player, text_starts_with, prefix);
}

const char *expect_line_with(Player *player, const char *part)
{
    return expect(player, contains, part);
}

const char *expect_refusal(Player *player, const char *code)
{
    const char *line = expect_line(player, "refused: ");
    const char *bracket = strrchr(line, '[');
    if (bracket == NULL || strcmp(bracket, test_text("[%s]", code)) != 0)
        process_fail("%s expected [%s], not \"%s\"", player->name, code, line);
    return line;
}

const char *ask(Player *player, const char *command)
{
    /* Commands run in order, so the refusal of this word marks the end of the answer. */
    type_line(player, "%s\nxyzzy", command);
    size_t from = player->read;
    size_t to;
    int64_t deadline = process_deadline();
    do {
        to = player->read;
    } while (!contains(next_line(player, deadline, command), "[unknown_command]"));
    return test_text("%.*s", (int)(to - from), buffer_text(&player->process->output) + from);
}

const char *ask_fen(Player *player)
{
    type_line(player, "fen");
    return expect(player, is_fen, "a FEN");
}
