/* Stepping through the game so far, and the list of its moves. */
#include "base/array.h"
#include "chess/notation/san.h"
#include "session/model/actions.h"
#include "session/screen/game/view.h"
#include "session/screen/widgets/list.h"

enum { NUMBER_COLUMNS = 5, MOVE_COLUMNS_MOST = 14 };

bool history_is_shown(const OpenGame *open_game)
{
    return open_game->shown < open_game->game.played;
}

/* When Black moves first, White's place in the first row is empty. */
static uint32_t empty_places(const Game *game)
{
    return game->start.turn == BLACK;
}

static int move_columns(Rect area)
{
    return LESSER((area.width - NUMBER_COLUMNS) / 2, MOVE_COLUMNS_MOST);
}

static int64_t ply_clicked(const GameView *view, const Game *game, Key key)
{
    bool black = key.x >= view->moves.x + NUMBER_COLUMNS + move_columns(view->moves);
    return 2 * ((int64_t)view->moves_top + key.y - view->moves.y) + black + 1 - empty_places(game);
}

bool history_key(Client *client, const GameView *view, Key key)
{
    const OpenGame *open_game = &client->open_game;
    int64_t ply = open_game->shown;
    switch (key.code) {
    case '<':
    case ',':
    case KEY_ARROW_LEFT:
    case MOUSE_WHEEL_UP:
        ply--;
        break;
    case '>':
    case '.':
    case KEY_ARROW_RIGHT:
    case MOUSE_WHEEL_DOWN:
        ply++;
        break;
    case KEY_FIRST:
    case KEY_ARROW_UP:
        ply = 0;
        break;
    case KEY_LAST:
    case KEY_ARROW_DOWN:
        ply = open_game->game.played;
        break;
    case KEY_ESCAPE:
        ply = view->mode == INPUT_BROWSING ? ply : open_game->game.played;
        break;
    case MOUSE_PRESS:
        if (rect_has(view->moves, key.x, key.y))
            ply = ply_clicked(view, &open_game->game, key);
        else if (view->mode == INPUT_NONE && rect_has(view->layout.board, key.x, key.y))
            ply = open_game->game.played;
        break;
    default:
        return false;
    }
    if (ply != open_game->shown)
        client_step(client, ply - open_game->shown);
    return true;
}

static void draw_move(const Painter *painter, Rect line, const OpenGame *open_game,
                      const Position *before, uint32_t ply)
{
    char san[SAN_SIZE];
    san_write(before, open_game->game.plies[ply].move, san);
    bool current = ply + 1 == open_game->shown;
    if (current && history_is_shown(open_game))
        paint_text(painter, line, TONE_SELECTED, " %s ", san);
    else
        paint_text(painter, line, current ? TONE_ACCENT : TONE_TEXT, " %s", san);
}

static Rect draw_box(const Painter *painter, const OpenGame *open_game, Rect box)
{
    const char *opening = open_game->status.opening.name;
    Rect inside = paint_box(painter, box, TONE_LINE, *opening ? opening : "Moves");
    if (game_is_over(&open_game->game) && box.height >= 2)
        paint_centre(painter, rect_row(box, box.height - 1), TONE_STRONG, " %s ",
                     result_text(open_game->game.outcome.result));
    return inside;
}

void history_draw(const Painter *painter, GameView *view, const OpenGame *open_game, Rect box)
{
    const Game *game = &open_game->game;
    Rect area = draw_box(painter, open_game, box);
    if (area.height != view->moves.height)
        view->moves_top = 0;
    view->moves = area;
    if (game->played == 0)
        paint_centre(painter, rect_centre(area, area.width, 1), TONE_QUIET, "No moves yet.");
    if (game->played == 0 || area.height < 1)
        return;
    uint32_t skipped = empty_places(game);
    uint32_t shown = open_game->shown;
    uint32_t rows = (uint32_t)area.height;
    uint32_t count = (game->played + skipped + 1) / 2;
    if (count <= rows)
        view->moves_top = 0;
    int row = shown ? (int)(shown - 1 + skipped) / 2 : 0;
    view->moves_top = (uint32_t)list_scroll_to((int)view->moves_top, area.height, row, row);

    uint32_t ply = view->moves_top ? 2 * view->moves_top - skipped : 0;
    Position position;
    game_position_at(game, ply, &position);
    for (; ply < game->played && (ply + skipped) / 2 < view->moves_top + rows; ply++) {
        Rect line = rect_row(area, (int)((ply + skipped) / 2 - view->moves_top));
        paint_text(painter, rect_cut_left(&line, NUMBER_COLUMNS), TONE_QUIET, "%3u.",
                   position.fullmove);
        if (position.turn == BLACK)
            paint_text(painter, rect_cut_left(&line, move_columns(area)), TONE_QUIET,
                       ply == 0 ? " …" : "");
        draw_move(painter, line, open_game, &position, ply);
        position_play(&position, game->plies[ply].move);
    }
    if (history_is_shown(open_game))
        list_draw_scroll_bar(painter, area, view->moves_top, count);
}
