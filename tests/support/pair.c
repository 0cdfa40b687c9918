#include "tests/support/pair.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

Pair pair_sit(Server *server, const char *options)
{
    Pair pair = {.server = server};
    pair.alice = player_login(server, "alice");
    pair.bob = player_login(server, "bob");
    pair_challenge(&pair, options);
    return pair;
}

void pair_challenge(Pair *pair, const char *options)
{
    type_line(pair->alice, "challenge bob --side white %s", options);
    expect_line(pair->bob, "alice challenges you");
    type_line(pair->bob, "accept alice");
    pair->game = expect_game(pair->alice);
    assert_int_equal(expect_game(pair->bob), pair->game);
}

static Player *resume(const Pair *pair, const char *name)
{
    Login login = {.name = name, .command = test_text("resume %ld", pair->game)};
    Player *player = player_connect(pair->server, login);
    assert_int_equal(expect_game(player), pair->game);
    return player;
}

void pair_resume(Pair *pair)
{
    pair->alice = resume(pair, "alice");
    pair->bob = resume(pair, "bob");
}

void pair_expect(const Pair *pair, const char *prefix)
{
    expect_line(pair->alice, prefix);
    expect_line(pair->bob, prefix);
}

void play_moves(Player *first, Player *second, const char *moves)
{
    Player *players[] = {first, second};
    char *rest = test_text("%s", moves);
    int turn = 0;
    for (const char *move; (move = strtok_r(rest, " ", &rest)) != NULL; turn = !turn) {
        type_line(players[turn], "%s", move);
        expect_line(players[turn], test_text("you play %s", move));
        expect_line_with(players[!turn], test_text(" plays %s", move));
    }
}

long expect_game(Player *player)
{
    const char *number;
    do {
        number = expect_line(player, "game ") + strlen("game ");
    } while (!isdigit((unsigned char)*number));
    return strtol(number, NULL, 10);
}

const char *word_after(const char *text, const char *marker)
{
    assert_contains(text, marker);
    const char *word = strstr(text, marker) + strlen(marker);
    return test_text("%.*s", (int)strcspn(word, " \n,.;:`'\")"), word);
}
