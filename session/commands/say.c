/* Chat. */
#include "base/text.h"
#include "session/commands/command.h"

static void run_say(Client *client, const Arguments *arguments)
{
    char text[LINE_MAX_BYTES + 1] = "";
    for (size_t i = 0; i < arguments->count; i++)
        text_append(text, sizeof text, "%s%s", i ? " " : "", arguments->operands[i]);
    client_chat(client, text);
}

const Command command_say = {
    .name = "say",
    .usage = "TEXT",
    .help = "chat in the game, or in the lobby",
    .least = 1,
    .most = WORDS_MAX,
    .free_text = true,
    .run = run_say,
};
