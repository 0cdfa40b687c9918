/* Starting a game, or asking for one. */
#include "base/text.h"
#include "session/commands/command.h"

static void run_play(Client *client, const Arguments *arguments)
{
    client_play(client, &arguments->game);
}

const Command command_play = {
    .name = "play",
    .help = "play the bot, or both sides with --hotseat",
    .options = FOR_BOT,
    .stays = true,
    .run = run_play,
};

static void run_challenge(Client *client, const Arguments *arguments)
{
    client_propose(client, PROPOSAL_CHALLENGE, arguments->operands[0], &arguments->game);
}

const Command command_challenge = {
    .name = "challenge",
    .usage = "NAME",
    .help = "offer a game to another player",
    .least = 1,
    .most = 1,
    .options = FOR_PERSON,
    .stays = true,
    .run = run_challenge,
};

static void run_seek(Client *client, const Arguments *arguments)
{
    client_propose(client, PROPOSAL_SEEK, "", &arguments->game);
}

const Command command_seek = {
    .name = "seek",
    .help = "play whoever wants the same clock",
    .options = FOR_PERSON,
    .stays = true,
    .run = run_seek,
};

static void run_invite(Client *client, const Arguments *arguments)
{
    client_propose(client, PROPOSAL_INVITE, "", &arguments->game);
}

const Command command_invite = {
    .name = "invite",
    .help = "get a line to send to a friend",
    .options = FOR_PERSON,
    .stays = true,
    .run = run_invite,
};

static void run_join(Client *client, const Arguments *arguments)
{
    Message request = {.kind = MESSAGE_TAKE};
    text_copy(request.take.code, sizeof request.take.code, arguments->operands[0]);
    client_request(client, &request, NULL);
}

const Command command_join = {
    .name = "join",
    .usage = "CODE",
    .help = "take up a friend's invitation",
    .least = 1,
    .most = 1,
    .stays = true,
    .run = run_join,
};

static void run_cancel(Client *client, const Arguments *arguments)
{
    (void)arguments;
    client_cancel(client, 0);
}

const Command command_cancel = {
    .name = "cancel",
    .help = "withdraw your challenges, seeks and invitations",
    .run = run_cancel,
};
