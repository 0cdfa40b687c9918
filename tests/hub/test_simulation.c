/* Thousands of random requests (games, arenas, reviews, puzzles, merges and deletions),
 * disconnects, restarts, jumps of the clock and failures of the disk. After each, the store, the
 * hub and every session must agree. SIMULATION_SEEDS asks for more. */
#include <sqlite3.h>
#include <stdlib.h>
#include <string.h>

#include "base/array.h"
#include "base/text.h"
#include "chess/notation/uci.h"
#include "hub/game/game_room.h"
#include "store/accounts.h"
#include "store/maintenance.h"
#include "store/proposals.h"
#include "store/sql.h"
#include "tests/support/faults.h"
#include "tests/support/rig.h"

enum { STEPS = 3000 };

/* alice is connected twice. */
static const char *const logins[] = {"alice", "alice", "bob", "carol", "guest"};

static const char *const terms[] = {
    "",
    "--time 1+1",
    "--time 0.2+0",
    "--time 1+1 --rated",
    "--time 1d",
    "--rated",
    "--chess960",
    "--private",
    "--fen '7k/5P2/6K1/8/8/8/1p6/8 w - - 90 80'",
};

static const char *const in_game[] = {
    "undo",   "undo",    "redo",        "draw",          "accept",        "accept",
    "accept", "decline", "hint",        "rematch",       "rematch",       "resign",
    "abort",  "claim",   "leave",       "say hello",     "premove",       "cancel",
    "resume", "watch",   "block carol", "unblock carol", "unblock carol", "games",
};

static const char *const pastimes[] = {
    "arena new 5m --time 1+0",
    "arena new 2m 10s --time 0.2+0 --rated",
    "arena join",
    "arena join",
    "arena join",
    "arena leave",
    "arena end",
    "tournament new swiss Open --time 1+0 --no-show 20s",
    "tournament new knockout Cup --time 1+0 --no-show 20s --in 30s",
    "tournament join",
    "tournament join",
    "tournament join",
    "tournament follow",
    "tournament next",
    "tournament leave",
    "arena",
    "review",
    "review",
    "puzzle",
    "puzzle",
    "puzzle daily",
    "puzzle --motif fork",
    "puzzle streak",
    "puzzle rush",
    "motifs",
};

static const char *const in_study[] = {"hint", "solution", "next", "leave", "leave", "back"};

typedef struct {
    Rig *rig;
    Rng rng;
    uint32_t endings; /* a bit for each that has been seen */
    char heirs[1024]; /* the accounts that may have had another merged in, as " 1 2 " */
} World;

#define PICK(world, array) (array)[rng_below(&(world)->rng, COUNT_OF(array))]

static Visitor *pick_visitor(World *world)
{
    return &world->rig->visitors[rng_below(&world->rng, COUNT_OF(logins))];
}

static void write_move(World *world, const OpenGame *open_game, char *line, size_t size)
{
    MoveList moves;
    if (open_game_my_turn(open_game))
        moves_legal(&open_game->game.position, &moves);
    else
        open_game_premoves(open_game, &moves);
    char move[UCI_SIZE] = "a1a1";
    if (moves.count)
        uci_write(&open_game->game.position,
                  moves.moves[rng_below(&world->rng, (uint32_t)moves.count)], move);
    text_format(line, size, "%s%s", open_game_my_turn(open_game) ? "" : "premove ", move);
}

static void write_request(World *world, const Client *client, char *line, size_t size)
{
    const OpenGame *open_game = &client->open_game;
    bool playing =
        open_game->open && open_game->role == ROLE_PLAYER && !game_is_over(&open_game->game);
    uint32_t lot = rng_below(&world->rng, 100);
    if (lot < (open_game->study ? 40U : playing ? 70U : 0U))
        write_move(world, open_game, line, size);
    else if (open_game->study)
        text_copy(line, size, PICK(world, in_study));
    else if (rng_below(&world->rng, playing ? 15 : 5) == 0)
        text_copy(line, size, PICK(world, pastimes));
    else if (lot < (playing ? 98U : 40U))
        text_copy(line, size, PICK(world, in_game));
    else if (lot < 60)
        text_format(line, size, "accept %s", PICK(world, logins));
    else if (lot < 80)
        text_format(line, size, "challenge %s %s", PICK(world, logins), PICK(world, terms));
    else if (lot < 94)
        text_format(line, size, "seek %s", terms[1 + lot % 3]);
    else
        text_format(line, size, "play %s %s", lot % 3 ? "" : "--hotseat", PICK(world, terms));
}

static void send_request(World *world)
{
    Visitor *visitor = pick_visitor(world);
    if (!visitor->connected)
        return;
    char line[LINE_MAX_BYTES];
    write_request(world, &visitor->client, line, sizeof line);
    visitor_send(visitor, line);
}

/* Deletes the visitor's account, or merges it with another's. */
static void send_departure(World *world, Visitor *visitor)
{
    Store *store = world->rig->store;
    StoredAccount other;
    if (rng_below(&world->rng, 5) < 3 ||
        !store_load_account(store, store_account_by_key(store, PICK(world, logins)), &other)) {
        visitor_send(visitor, "delete-account --yes");
        return;
    }
    char line[LINE_MAX_BYTES];
    if (other.guest_code[0]) {
        text_format(line, sizeof line, "resume %s", other.guest_code);
    } else {
        text_format(line, sizeof line, "link code%lld --yes", (long long)other.id);
        char code[CODE_SIZE];
        text_format(code, sizeof code, "code%lld", (long long)other.id);
        store_set_link_code(store, other.id, code, INT64_MAX);
        assert_true(store_commit(store, NULL));
    }
    text_append(world->heirs, sizeof world->heirs, " %lld %lld ", (long long)other.id,
                (long long)store_account_by_key(store, visitor->login));
    visitor_send(visitor, line);
}

static void take_step(World *world)
{
    Rig *rig = world->rig;
    Visitor *visitor = pick_visitor(world);
    uint32_t lot = rng_below(&world->rng, 1000);
    if (!visitor->connected && lot < 300) {
        visitor_connect(visitor);
    } else if (visitor->connected && lot < 15) {
        visitor_disconnect(visitor);
    } else if (lot < 22) {
        send_request(world);
        rig_restart(rig, rng_below(&world->rng, 100000));
    } else if (lot < 30 && visitor->connected) {
        send_departure(world, visitor);
        if (lot < 24)
            faults_arm(0, false, SQLITE_FULL);
    } else if (lot < 70) {
        rig_jump(rig, rng_below(&world->rng, lot < 33 ? 100000000 : lot < 42 ? 50000 : 5000));
        rig->now.unix_time += (int64_t)rng_below(&world->rng, 7200) - 3600;
    } else if (lot < 170) {
        for (uint32_t i = 0; i < 1 + lot % 8; i++)
            rig_think(rig, lot < 73 ? NULL : "", (int)rng_below(&world->rng, 600) - 300);
    } else {
        /* A failed write leaves nothing behind; a failed sync may, so only the first is failed. */
        if (lot < 200)
            faults_arm(0, false, SQLITE_FULL);
        for (uint32_t i = rng_below(&world->rng, 3); i < 3; i++)
            send_request(world);
    }
    rig_settle(rig);
    /* The hub tries the disk again within a second, and what waited for it is then done. */
    if (faults_mend() || rig->hub->stopped)
        rig_wait(rig, 1000);
}

static void assert_same_game(const Game *one, const Game *other)
{
    assert_int_equal(one->played, other->played);
    assert_int_equal(one->position.key, other->position.key);
    assert_memory_equal(&one->outcome, &other->outcome, sizeof one->outcome);
    for (uint32_t ply = 0; ply < one->played; ply++) {
        assert_int_equal(one->plies[ply].move, other->plies[ply].move);
        assert_int_equal(one->plies[ply].clock_ms, other->plies[ply].clock_ms);
    }
}

static void check_game(World *world, const OpenGame *open_game)
{
    const GameRoom *room = game_room_open(world->rig->hub, open_game->summary.id);
    assert_non_null(room);
    StoredGame stored;
    Game game;
    assert_true(store_load_game(world->rig->store, open_game->summary.id, &stored, &game));
    assert_same_game(&game, &room->game);
    assert_same_game(&game, &open_game->game);
    assert_int_equal(game.known, room->game.known);
    assert_string_equal(stored.premove, room->stored.premove);
    assert_int_equal(stored.turn_started, room->stored.turn_started);
    for (Seat seat = SEAT_P1; seat <= SEAT_P2; seat++) {
        assert_int_equal(stored.offers[seat], room->stored.offers[seat]);
        assert_int_equal(stored.offers[seat], open_game->status.seats[seat].offers);
        assert_int_equal(stored.summary.seats[seat].rating_change,
                         open_game->summary.seats[seat].rating_change);
    }
    if (open_game->status.running)
        assert_true(timer_is_set(&room->base.timer));
    world->endings |= 1U << game.outcome.ending;
    game_free(&game);
}

static void check_visitor(World *world, const Visitor *visitor)
{
    const Client *client = &visitor->client;
    Store *store = world->rig->store;
    assert_false(client->reconnecting);
    assert_int_equal(client->pending_count, 0);
    bool in_a_game = client->open_game.open && !client->open_game.study;
    assert_ptr_equal(
        game_room_of(visitor->link),
        room_find(world->rig->hub, &game_room_kind, in_a_game ? client->open_game.summary.id : 0));
    assert_int_equal(visitor->link->member->id, store_account_by_key(store, visitor->login));
    if (in_a_game)
        check_game(world, &client->open_game);

    StoredProposal open[64];
    size_t count = store_proposals_of(store, store_account_by_key(store, visitor->login), open, 64);
    assert_int_equal(count, client->proposal_count);
    for (size_t i = 0; i < count; i++)
        assert_int_equal(open[i].proposal.id, client->proposals[i].id);
}

/* Each finds the rows that break a rule. ?1 is World.heirs. */
#define SEATS_OF_RESULTS                                                                    \
    "(SELECT p1 AS player, * FROM games UNION ALL SELECT p2, * FROM games) WHERE player = " \
    "accounts.id AND kind = 1 AND result != 0"
static const char *const rules[] = {
    /* Each result is counted, and rated, exactly once. A merge keeps only one rating a speed. */
    "SELECT id FROM accounts WHERE NOT deleted AND wins + draws + losses != (SELECT count(*) "
    "FROM " SEATS_OF_RESULTS ")",
    ("SELECT id FROM accounts WHERE NOT deleted AND NOT instr(?1, ' ' || id || ' ')"
     " AND (SELECT total(games) FROM ratings WHERE account = accounts.id) != (SELECT count(*) "
     "FROM " SEATS_OF_RESULTS " AND rated AND played > 1)"),
    ("SELECT account FROM ratings AS r WHERE games !="
     " (SELECT count(*) FROM rating_points WHERE account = r.account AND speed = r.speed)"),
    /* So is each puzzle. */
    ("SELECT account FROM puzzle_ratings AS r WHERE NOT instr(?1, ' ' || account || ' ')"
     " AND tries != (SELECT count(*) FROM puzzle_tries WHERE account = r.account)"),
    /* Nobody in an arena waits for a game that is over. */
    "SELECT account FROM arena_players JOIN games ON id = game WHERE ending != 0",
    ("SELECT id FROM games WHERE (contest != 0) !="
     " (id IN (SELECT game FROM arena_games UNION SELECT game FROM fixtures))"),
    /* A tournament's game has a result just when it is over. */
    "SELECT game FROM fixtures JOIN games ON games.id = game WHERE (verdict = 1) != (ending = 0)",
    /* Merges and deletions finish, and leave nothing behind. */
    "SELECT account FROM departures",
    ("SELECT id FROM accounts WHERE deleted AND id IN (SELECT account FROM keys"
     " UNION SELECT account FROM ratings UNION SELECT speaker FROM chat"
     " UNION SELECT account FROM puzzle_tries UNION SELECT proposer FROM proposals"
     " UNION SELECT p1 FROM games WHERE ending = 0 OR kind != 1"
     " UNION SELECT p2 FROM games WHERE ending = 0 OR kind != 1)"),
};

static void check_world(World *world)
{
    Store *store = world->rig->store;
    for (size_t i = 0; i < COUNT_OF(logins); i++) {
        Visitor *visitor = &world->rig->visitors[i];
        if (!visitor->connected || !visitor->client.closed)
            continue;
        /* Only a login that met a full disk, or a key whose account is gone, is turned away. */
        assert_true(visitor->client.dismissal.code == REFUSAL_STORE_FAILED ||
                    !store_account_by_key(store, visitor->login));
        visitor_disconnect(visitor);
    }
    for (size_t i = 0; i < COUNT_OF(logins); i++)
        if (world->rig->visitors[i].connected)
            check_visitor(world, &world->rig->visitors[i]);
    for (size_t i = 0; i < COUNT_OF(rules); i++)
        if (sql_number(store, rules[i],
                       strstr(rules[i], "?1") ? VALUES(TEXT(world->heirs)) : NULL) ||
            store->failed)
            test_fail("this finds something: %s", rules[i]);
}

/* A bit for each of: an arena's game, a review, a puzzle tried, a deletion and a merge. */
enum { EVERYTHING_TRIED = 31, SPARE_SEEDS = 4 };

static int64_t things_tried(Store *store)
{
    return sql_number(
        store,
        "SELECT EXISTS (SELECT 1 FROM arena_games) + 2 * EXISTS (SELECT 1 FROM reviews)"
        " + 4 * EXISTS (SELECT 1 FROM puzzle_tries) + 8 * max(deleted)"
        " + 16 * EXISTS (SELECT 1 FROM keys GROUP BY account HAVING count(*) > 1) FROM accounts",
        NULL);
}

static void simulate(uint64_t seed, int64_t *tried)
{
    faults_install();
    World world = {.rig = rig_start(), .rng = {seed}};
    world.rig->config.chat_rate = world.rig->config.challenge_rate = 0;
    for (size_t i = 0; i < COUNT_OF(logins); i++)
        rig_visit(world.rig, logins[i]);
    for (int step = 0; step < STEPS; step++) {
        take_step(&world);
        check_world(&world);
        *tried |= things_tried(world.rig->store);
    }

    StoreReport report;
    Problem problem;
    if (!store_check(world.rig->folder, &report, &problem))
        test_fail("%s", problem.reason);
    assert_true(report.games >= 40 && report.plies >= 400);
    assert_true(__builtin_popcount(world.endings) >= 5);
    test_clean_up(NULL);
}

static void the_store_the_hub_and_the_sessions_always_agree(void **state)
{
    (void)state;
    const char *wanted = getenv("SIMULATION_SEEDS");
    uint64_t seeds = 2;
    text_to_number(wanted ? wanted : "", 2, 100000, &seeds);
    int64_t tried = 0;
    /* Codes and Chess960 starts are not seeded, so something rare may take a few more. */
    for (uint64_t seed = 1; seed <= seeds + (tried == EVERYTHING_TRIED ? 0 : SPARE_SEEDS); seed++) {
        print_message("seed %llu\n", (unsigned long long)seed);
        simulate(seed, &tried);
    }
    assert_int_equal(tried, EVERYTHING_TRIED);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(the_store_the_hub_and_the_sessions_always_agree),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
