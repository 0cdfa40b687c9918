/* Takes the manual's pictures: players join a real server with OpenSSH, and play. */
#include <stdio.h>

#include "base/array.h"
#include "tests/screenshots/photograph.h"
#include "tests/support/player.h"

enum { QUIET_MS = 150, ENGINE_MS = 3000, MIDDLE_PLY = 22 };

/* Morphy against the Duke of Brunswick and Count Isouard, Paris 1858. */
static const char *const moves[] = {
    "e4",    "e5",  "Nf3",  "d6",   "d4",  "Bg4", "dxe5",  "Bxf3", "Qxf3", "dxe5",  "Bc4",
    "Nf6",   "Qb3", "Qe7",  "Nc3",  "c6",  "Bg5", "b5",    "Nxb5", "cxb5", "Bxb5+", "Nbd7",
    "O-O-O", "Rd8", "Rxd7", "Rxd7", "Rd1", "Qe6", "Bxd7+", "Nxd7", "Qb8+", "Nxb8",  "Rd8#",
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

static void play(Tty *alice, Player *bob, size_t from, size_t to)
{
    for (size_t ply = from; ply < to; ply++) {
        if (ply % 2 == 0) {
            tty_command(alice, moves[ply]);
            expect_line(bob, "alice plays");
        } else {
            type_line(bob, "%s", moves[ply]);
            tty_expect(alice, test_text("bob plays %s", moves[ply]));
        }
    }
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
    play(alice, bob, 0, MIDDLE_PLY);
    type_line(bob, "say a whole knight? thanks");
    tty_expect(alice, "bob: a whole");
    tty_command(alice, "say wait and see");
    tty_expect(alice, "alice: wait");
    tty_drag(alice, G5, G5);
    take(alice, 10, folder, "game");
    tty_resize(alice, 120, 40);
    take(alice, 8, folder, "game-120x40");
    tty_resize(alice, 200, 60);
    take(alice, 6, folder, "game-200x60");

    tty_resize(alice, 120, 40);
    play(alice, bob, MIDDLE_PLY, COUNT_OF(moves));
    tty_press(alice, "v");
    tty_expect(alice, "accuracy");
    tty_press(alice, "nn");
    tty_expect(alice, "better was");
    tty_settle(alice, ENGINE_MS);
    take(alice, 8, folder, "review");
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
