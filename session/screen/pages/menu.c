#include "session/screen/pages/menu.h"

#include "base/array.h"
#include "session/screen/pages/pages.h"

static void challenge(Ui *ui)
{
    form_open_proposal(ui, PROPOSAL_CHALLENGE, "");
}

static void invite(Ui *ui)
{
    form_open_proposal(ui, PROPOSAL_INVITE, "");
}

static void own_profile(Ui *ui)
{
    profile_open(ui, ui->client->me.name);
}

/* A ring: the last entries stand to the left of the first. */
static const MenuEntry entries[] = {
    {"Play the bot", "a game against the computer, at any strength", WHITE_KNIGHT,
     .run = form_open_bot},
    {"Lobby", "see who is online, find an opponent, chat", BLACK_QUEEN, true, .page = &page_lobby},
    {"Invite", "get a line to send a friend, who needs no key and no account", WHITE_PAWN, true,
     .run = invite},
    {"Challenge", "offer a game to a player by name", WHITE_KING, true, .run = challenge},
    {"Arenas", "tournaments that anyone can start or join", WHITE_QUEEN, true,
     .page = &page_arenas},
    {"Hot seat", "two players at this keyboard", BLACK_KNIGHT, .command = "play --hotseat"},
    {"Top players", "the best ratings at each speed", WHITE_QUEEN, true, .page = &page_top},
    {"Profile", "your record and your ratings", BLACK_KING, true, .run = own_profile},
    {"Account", "your name and your keys", BLACK_PAWN, true, .page = &page_account},
    {"Settings", "theme, pieces, board size and sound", BLACK_ROOK, .page = &page_settings},
    {"Quit", "your games are kept", WHITE_ROOK, .command = "quit"},
    {"Watch", "follow a game that is being played now", WHITE_BISHOP, true, .page = &page_watch},
    {"Puzzles", "find the winning move; some come from your own games", BLACK_BISHOP,
     .command = "puzzle"},
    {"My games", "resume a game, or step through an old one", WHITE_ROOK, .page = &page_games},
};

static bool is_offered(const Ui *ui, const MenuEntry *entry)
{
    return !(entry->social && ui->client->local);
}

size_t menu_count(const Ui *ui)
{
    size_t count = 1;
    for (size_t i = 1; i < COUNT_OF(entries); i++)
        count += is_offered(ui, &entries[i]);
    return count;
}

const MenuEntry *menu_at(const Ui *ui, size_t index)
{
    const MenuEntry *entry = entries;
    for (index %= menu_count(ui); index > 0;)
        index -= is_offered(ui, ++entry);
    return entry;
}

void menu_choose(Ui *ui, const MenuEntry *entry)
{
    if (entry->page)
        ui_open(ui, entry->page);
    else if (entry->command)
        ui_command(ui, "%s", entry->command);
    else
        entry->run(ui);
}
