#include "session/screen/game/layout.h"

#include "base/array.h"

enum {
    TEXT_ROWS = 2, /* the lines above and below the board */
    GUTTER = 2,
    PANEL_LEAST = 24,
    PANEL_MOST = 46,

};

static int largest(int limit, int width, int height)
{
    int size = limit;
    while (size > 0 && (board_width(size) > width || board_height(size) > height))
        size--;
    return size;
}

static void place_lines(GameLayout *layout, Rect block)
{
    layout->above = rect_row(block, 0);
    layout->below = rect_row(block, block.height - 1);
    layout->offer = layout->below;
    layout->offer.y++;
}

static GameLayout beside(Rect area, int size, int card_rows)
{
    GameLayout layout = {.size = size};
    int panel_columns = LESSER(area.width - board_width(size) - GUTTER - 2, PANEL_MOST);
    Rect block = rect_centre(area, board_width(size) + GUTTER + panel_columns,
                             board_height(size) + TEXT_ROWS);
    place_lines(&layout, block);
    Rect panel = rect_inset(block, 0, 1);
    layout.board = rect_cut_left(&panel, board_width(size));
    rect_cut_left(&panel, GUTTER);
    if (size > 2)
        rect_cut_bottom(&panel, 1); /* level with the squares, where there is room to be */
    int rows = size > BOARD_SIZE_TEXT_MAX ? card_rows : 2;
    layout.far = rect_cut_top(&panel, rows);
    layout.near = rect_cut_bottom(&panel, rows);
    layout.middle = panel;
    return layout;
}

static GameLayout stacked(Rect area, int size)
{
    enum { MIDDLE_LEAST = 4, MIDDLE_MOST = 12 };
    GameLayout layout = {.size = size};
    int players = area.height >= board_height(size) + TEXT_ROWS + 2;
    int rows = board_height(size) + TEXT_ROWS + 2 * players;
    int spare = area.height - rows - 1;
    int middle = spare >= MIDDLE_LEAST ? LESSER(spare, MIDDLE_MOST) : 0;
    area = rect_centre(area, GREATER(board_width(size), area.width - 2),
                       rows + (middle ? middle + 1 : 0));
    Rect block = rect_cut_top(&area, rows);
    place_lines(&layout, block);
    layout.board = rect_centre(rect_inset(block, 0, 1), board_width(size), rows);
    layout.far = rect_cut_top(&layout.board, players);
    layout.near = rect_cut_bottom(&layout.board, players);
    layout.middle = rect_cut_bottom(&area, middle);
    return layout;
}

GameLayout layout_game(Rect area, const Look *look, int wanted, int card_rows)
{
    int limit = wanted ? wanted : board_size_limit(look);
    int with_panel = largest(limit, area.width - GUTTER - PANEL_LEAST - 2, area.height - TEXT_ROWS);
    int alone = largest(limit, area.width, area.height - TEXT_ROWS - 2);
    /* The panel is worth a smaller board, but not the smallest, nor less than was asked for. */
    bool panel_wins = with_panel >= alone || (with_panel > 1 && !wanted);
    return with_panel > 0 && panel_wins ? beside(area, with_panel, card_rows)
                                        : stacked(area, GREATER(alone, 1));
}
