/* The page of a game, for a player or a spectator. */
#include "session/screen/game/view.h"
#include "session/screen/pages/pages.h"

static void start_view(const Ui *ui, GameView *view)
{
    const Sitting *sitting = &ui->client->sitting;
    bool black = game_colour(&sitting->game, sitting->seat) == BLACK;
    *view = (GameView){
        .opening = ui->openings,
        .pressed = SQUARE_NONE,
        .flipped = black && sitting_is_me(sitting, sitting->seat),
        .picker = {.cursor = black ? E7 : E2},
        .position = ui->positions - 1,
    };
}

static void warn_of_low_time(Ui *ui, GameView *view)
{
    const Sitting *sitting = &ui->client->sitting;
    bool low = sitting->role == ROLE_PLAYER && players_time_is_low(ui, sitting->seat);
    if (low && !view->warned && sitting->status.running)
        ui_ring(ui, SOUND_IMPORTANT);
    view->warned = low && (view->warned || sitting->status.running);
}

static void update(Ui *ui)
{
    GameView *view = ui_state(ui, &page_game);
    if (view->opening != ui->openings)
        start_view(ui, view);
    input_update(ui, view);
    warn_of_low_time(ui, view);
}

static bool tick(Ui *ui)
{
    const Sitting *sitting = &ui->client->sitting;
    GameView *view = ui_state(ui, &page_game);
    if (sitting->status.abort_ms || sitting->status.claim_ms)
        return false;
    warn_of_low_time(ui, view);
    Seat seat = game_turn(&sitting->game);
    bool far = (sitting->game.position.turn == BLACK) != view->flipped;
    Rect area = far ? view->layout.far : view->layout.near;
    paint_fill(&ui->painter, area, TONE_PAGE);
    players_draw(ui, area, seat, far);
    return true;
}

static bool game_key(Ui *ui, Key key)
{
    GameView *view = ui_state(ui, &page_game);
    return input_key(ui, view, key) || history_key(ui->client, view, key);
}

bool game_shows_chat(const Ui *ui)
{
    const GameView *view = ui_peek(ui, &page_game);
    return view->shows_chat;
}

const Page page_game = {
    .title = "Game",
    .state_size = sizeof(GameView),
    .bindings = game_bindings,
    .update = update,
    .key = game_key,
    .draw = game_draw,
    .tick = tick,
};
