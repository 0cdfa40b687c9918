/* Takes the manual's pictures: players join a real server with OpenSSH, and play. */
#include <stdio.h>

#include "base/array.h"
#include "tests/screenshots/photograph.h"
#include "tests/support/player.h"

enum { QUIET_MS = 150 };

/* Morphy against the Duke of Brunswick and Count Isouard, Paris 1858. */
static const char *const moves[] = {
    "e4",  "e5",  "Nf3", "d6",  "d4", "Bg4", "dxe5", "Bxf3", "Qxf3", "dxe5",  "Bc4",
    "Nf6", "Qb3", "Qe7", "Nc3", "c6", "Bg5", "b5",   "Nxb5", "cxb5", "Bxb5+", "Nbd7",
};

static void take(Tty *tty, int cell_width, const char *folder, const char *name)
{
    tty_settle(tty, QUIET_MS);
    photograph(tty, cell_width, test_text("%s/%s.png", folder, name));
}

static Player *visitor(const Server *server, const char *name, const char *command)
{
    Player *player = player_login(server, name);
    ask(player, command);
    return player;
}

static void play_opening(Tty *alice, Player *bob)
{
    for (size_t ply = 0; ply < COUNT_OF(moves); ply += 2) {
        tty_command(alice, moves[ply]);
        expect_line(bob, "alice plays");
        if (ply == 18)
            type_line(bob, "say a whole knight? thank you");
        type_line(bob, "%s", moves[ply + 1]);
        tty_expect(alice, test_text("bob plays %s", moves[ply + 1]));
    }
    tty_command(alice, "say wait and see");
    tty_expect(alice, "alice: wait");
}

static void take_pictures(void **state)
{
    const char *folder = *state;
    Server *server = server_start("");
    Player *bob = visitor(server, "bob", "whoami");
    visitor(server, "carol", "seek --time 3+2 --rated");
    Player *dave = visitor(server, "dave", "seek --time 15+10");

    Tty *alice = tty_login(server, "alice", (TtySetup){0});
    tty_expect(alice, "4 online");
    tty_press(alice, "y");
    take(alice, 10, folder, "title");
    tty_press(alice, "l");
    ask(dave, "say anyone for a slow game?");
    ask(bob, "say later, alice owes me a blitz game");
    take(alice, 10, folder, "lobby");

    type_line(bob, "challenge alice --time 5+3 --side black");
    tty_expect(alice, "bob challenges you");
    tty_press(alice, "a");
    tty_expect(alice, "No moves yet");
    play_opening(alice, bob);
    tty_drag(alice, G5, G5);
    take(alice, 10, folder, "game");
    tty_resize(alice, 120, 40);
    take(alice, 8, folder, "game-120x40");
    tty_resize(alice, 200, 60);
    take(alice, 6, folder, "game-200x60");
}

int main(int argc, char **argv)
{
    if (argc != 2) {
        fprintf(stderr, "usage: screenshots FOLDER\n");
        return 2;
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_prestate_setup_teardown(take_pictures, NULL, test_clean_up, argv[1]),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
