/* Moves and premoves by keys, by two clicks, or by dragging. */
#include "chess/notation/move_read.h"
#include "session/model/actions.h"
#include "session/screen/game/view.h"

static InputMode mode_now(const Ui *ui, const GameView *view)
{
    const Sitting *sitting = &ui->client->sitting;
    if (history_is_shown(sitting) || sitting->role != ROLE_PLAYER || game_is_over(&sitting->game))
        return INPUT_NONE;
    if (sitting_my_turn(sitting))
        return INPUT_MOVE;
    return view->mode == INPUT_PREMOVE ? INPUT_PREMOVE : INPUT_WAITING;
}

static void fill_picker(Ui *ui, GameView *view, InputMode mode)
{
    const Sitting *sitting = &ui->client->sitting;
    MoveList moves = {0};
    if (mode == INPUT_MOVE)
        moves_legal(&sitting->game.position, &moves);
    else if (mode == INPUT_PREMOVE)
        sitting_premoves(sitting, &moves);
    picker_offer(&view->picker, &sitting->game.position, &moves);
    view->mode = mode;
    view->position = ui->positions;
    view->refusals = ui->client->refusals;
}

void input_update(Ui *ui, GameView *view)
{
    InputMode mode = mode_now(ui, view);
    if (mode != view->mode || view->position != ui->positions ||
        view->refusals != ui->client->refusals)
        fill_picker(ui, view, mode);
}

static void send_move(Ui *ui, GameView *view, Move move)
{
    if (move == MOVE_NONE)
        return;
    if (view->mode == INPUT_PREMOVE) {
        fill_picker(ui, view, INPUT_WAITING);
        client_premove(ui->client, move);
        return;
    }
    /* Nothing more can be picked until the hub has answered. */
    view->picker.moves.count = 0;
    client_move(ui->client, move);
}

static bool is_own_piece(const Sitting *sitting, Square square)
{
    const Game *game = &sitting->game;
    return bitboard_has(game->position.by_colour[game_colour(game, sitting->seat)], square);
}

static void go_to_square(Ui *ui, GameView *view, Square square)
{
    const Sitting *sitting = &ui->client->sitting;
    Picker *picker = &view->picker;
    Square held = picker->step == PICK_PIECE ? SQUARE_NONE : picker->held;
    Move move;
    if (picker_click(picker, square, &move)) {
        send_move(ui, view, move);
        return;
    }
    Problem problem;
    bool own = is_own_piece(sitting, square);
    if (view->mode == INPUT_PREMOVE)
        fill_picker(ui, view, INPUT_WAITING);
    else if (picker->moves.count > 0 && (own || held != SQUARE_NONE) &&
             !move_explain(&picker->position, own ? square : held, own ? SQUARE_NONE : square,
                           &problem))
        client_report(ui->client, &problem);
}

static bool cancel_premove(Ui *ui, GameView *view)
{
    bool picking = view->mode == INPUT_PREMOVE;
    if (picking)
        fill_picker(ui, view, INPUT_WAITING);
    else if (ui->client->sitting.premove != MOVE_NONE)
        client_premove(ui->client, MOVE_NONE);
    else
        return false;
    return true;
}

static bool mouse(Ui *ui, GameView *view, Key key)
{
    const GameLayout *layout = &view->layout;
    Picker *picker = &view->picker;
    Square square = board_square_at(layout->size, view->flipped, key.x - layout->board.x,
                                    key.y - layout->board.y);
    bool dragging = view->pressed != SQUARE_NONE && picker->step == PICK_DESTINATION &&
                    picker->held == view->pressed && square != SQUARE_NONE;
    if (key.code == MOUSE_RIGHT_PRESS) {
        picker_drop(picker);
        cancel_premove(ui, view);
    } else if (key.code == MOUSE_PRESS && square != SQUARE_NONE) {
        if (view->mode == INPUT_WAITING && is_own_piece(&ui->client->sitting, square))
            fill_picker(ui, view, INPUT_PREMOVE);
        view->pressed = square;
        view->was_held = picker->step == PICK_DESTINATION && picker->held == square;
        if (view->mode == INPUT_WAITING)
            cancel_premove(ui, view);
        else
            go_to_square(ui, view, square);
    } else if (key.code == MOUSE_DRAG && dragging) {
        if (bitboard_has(picker_stops(picker), square))
            picker_point(picker, square);
    } else if (key.code == MOUSE_RELEASE) {
        /* Dropped on another of the player's pieces, it is a move only if it castles. */
        if (dragging && square != view->pressed &&
            (!is_own_piece(&ui->client->sitting, square) || picker_reaches(picker, square)))
            go_to_square(ui, view, square);
        else if (dragging && view->was_held)
            picker_drop(picker);
        view->pressed = SQUARE_NONE;
    } else {
        return false;
    }
    return true;
}

static bool wakes_premove(uint32_t key)
{
    return key == KEY_RETURN || key == ' ' || key == KEY_TAB ||
           (key >= KEY_ARROW_UP && key <= KEY_LAST);
}

bool input_key(Ui *ui, GameView *view, Key key)
{
    if (view->mode == INPUT_NONE)
        return false;
    if (key_is_mouse(key))
        return mouse(ui, view, key);
    if (view->mode == INPUT_WAITING && wakes_premove(key.code)) {
        fill_picker(ui, view, INPUT_PREMOVE);
        return true;
    }
    Move move;
    if (picker_key(&view->picker, key.code, view->flipped, &move)) {
        send_move(ui, view, move);
        return true;
    }
    if (key.code == KEY_ESCAPE)
        return cancel_premove(ui, view);
    return wakes_premove(key.code);
}
