#include "session/screen/library/insights.h"

#include "base/array.h"
#include "base/text.h"
#include "session/model/analysis/scratch.h"
#include "session/model/library/library.h"
#include "session/screen/library/games.h"
#include "session/screen/library/results.h"
#include "session/screen/library/search_form.h"
#include "session/screen/pages/pages.h"
#include "session/screen/widgets/graph.h"
#include "session/screen/widgets/list.h"
#include "session/words/library.h"

enum {
    COLUMNS_MAX = 150,
    ROWS_MAX = 29,
    SIDE_BY_SIDE = 116,
    LINE_ROWS = 4,
    GRAPH_ROWS_LEAST = 5,
    GRAPH_ROWS_MAX = 18
};

typedef struct {
    Filter filter;
    ListView scores;
    size_t curve; /* counted on from the one with the most games */
} InsightsView;

static const InsightsView *peek(const Ui *ui)
{
    return ui_peek(ui, &page_insights);
}

static const LibraryAnswer *answer_of(const Ui *ui)
{
    return library_answer(ui->client, LIST_INSIGHTS);
}

/* The rows of one kind, which the hub sends together. */
typedef struct {
    const LibraryRow *rows;
    size_t count;
} Run;

static Run run_of(const Ui *ui, MessageKind kind)
{
    const LibraryAnswer *answer = answer_of(ui);
    Run run = {NULL, 0};
    for (size_t i = 0; i < answer->count; i++)
        if (answer->rows[i].kind == kind && run.count++ == 0)
            run.rows = &answer->rows[i];
    return run;
}

static bool has_scores(const Ui *ui)
{
    return peek(ui)->scores.selected < run_of(ui, MESSAGE_GROUP_SCORE).count;
}

static bool has_curves(const Ui *ui)
{
    return run_of(ui, MESSAGE_RATING_CURVE).count > 1;
}

static bool has_line(const Ui *ui)
{
    return run_of(ui, MESSAGE_COSTLY_LINE).count > 0;
}

static void fetch(Ui *ui)
{
    library_ask(ui->client, &(List){.kind = LIST_INSIGHTS, .filter = peek(ui)->filter});
}

void insights_open(Ui *ui, const Filter *filter)
{
    *(InsightsView *)ui_state(ui, &page_insights) = (InsightsView){.filter = *filter};
    library_forget(ui->client, LIST_INSIGHTS);
    ui_open(ui, &page_insights);
}

static void search(Ui *ui)
{
    search_form_open(ui, &peek(ui)->filter, insights_open);
}

static void list_chosen(Ui *ui)
{
    const GroupScore *score =
        &run_of(ui, MESSAGE_GROUP_SCORE).rows[peek(ui)->scores.selected].score;
    List list = {.filter = peek(ui)->filter};
    Filter *filter = &list.filter;
    if (score->side != SIDE_UNSET)
        filter->side = score->side;
    if (score->by == GROUP_OPENING && !filter->opening[0])
        text_copy(filter->opening, sizeof filter->opening, score->name);
    filter->by_speed |= score->by == GROUP_SPEED && speed_read(score->name, &filter->speed);
    games_open(ui, &list);
}

static void list_costly_games(Ui *ui)
{
    Notated moves[COSTLY_PLIES_MAX];
    CostlyLineEvent line = costly_line_event(&run_of(ui, MESSAGE_COSTLY_LINE).rows->line, moves);
    List list = {.filter = peek(ui)->filter};
    list.filter.side = line.side == WHITE ? SIDE_WHITE : SIDE_BLACK;
    text_copy(list.filter.fen, sizeof list.filter.fen, line.fen);
    games_open(ui, &list);
}

static void explore_costly_line(Ui *ui)
{
    Notated moves[COSTLY_PLIES_MAX];
    CostlyLineEvent line = costly_line_event(&run_of(ui, MESSAGE_COSTLY_LINE).rows->line, moves);
    Explorer *explorer = library_explorer(ui->client);
    *explorer = (Explorer){true, peek(ui)->filter};
    explorer->filter.side = line.side == WHITE ? SIDE_WHITE : SIDE_BLACK;
    explorer->filter.limit = 0;
    scratch_open_line(ui->client, line.moves);
}

static bool insights_key(Ui *ui, Key key)
{
    InsightsView *view = ui_state(ui, &page_insights);
    if (has_curves(ui) && (key.code == KEY_ARROW_LEFT || key.code == KEY_ARROW_RIGHT)) {
        view->curve += key.code == KEY_ARROW_RIGHT ? 1 : run_of(ui, MESSAGE_RATING_CURVE).count - 1;
        return true;
    }
    ListAnswer answer = list_key(&view->scores, key);
    if (answer == LIST_CHOSEN && has_scores(ui))
        list_chosen(ui);
    return answer != LIST_IGNORED;
}

static void draw_curve(const Ui *ui, Rect box, Run curves)
{
    const Painter *painter = &ui->painter;
    size_t longest = 0;
    for (size_t i = 1; i < curves.count; i++)
        longest = curves.rows[i].curve.games > curves.rows[longest].curve.games ? i : longest;
    const RatingCurve *curve = &curves.rows[(longest + peek(ui)->curve) % curves.count].curve;
    if (curve->count == 0)
        return;
    const CurvePoint *last = &curve->points[curve->count - 1];
    Wording title;
    text_format(
        title.text, sizeof title.text, "Rating %u: %s", last->rating,
        word_curve(curve->by_speed ? speed_name(curve->speed) : NULL, curve->imported).text);
    Rect inside = paint_box(painter, box, TONE_LINE, title.text);
    char from[DAY_TEXT_SIZE], to[DAY_TEXT_SIZE];
    day_write(curve->points[0].day, from);
    day_write(last->day, to);
    Rect border = rect_inset(rect_row(box, box.height - 1), 2, 0);
    paint_text(painter, paint_right(painter, border, TONE_QUIET, " %s ", to), TONE_QUIET, " %s ",
               from);
    int values[CURVE_POINTS_MAX];
    for (uint32_t i = 0; i < curve->count; i++)
        values[i] = curve->points[i].rating;
    if (curve->count < 2)
        paint_centre(painter, rect_centre(inside, inside.width, 1), TONE_QUIET,
                     "The graph begins after two rated games.");
    graph_draw(painter, inside, values, curve->count);
}

static void draw_score(const Painter *painter, Rect line, size_t index, bool selected,
                       const void *context)
{
    const GroupScore *score = &((const LibraryRow *)context)[index].score;
    Tone tone = selected ? TONE_STRONG : TONE_TEXT;
    results_draw(painter, rect_cut_right(&line, line.width / 2), score->results, false);
    if (score->by == GROUP_OPENING)
        line = paint_text(painter, line, TONE_QUIET, "%s: ", colour_name(side_colour(score->side)));
    paint_text(painter, line, tone, "%s%s", score->by == GROUP_COLOUR ? "as " : "", score->name);
}

static void draw_costly_line(const Painter *painter, Rect box, const CostlyLine *found)
{
    Notated moves[COSTLY_PLIES_MAX];
    CostlyLineEvent line = costly_line_event(found, moves);
    Wording title, opening = word_opening(line.eco, line.opening);
    text_format(title.text, sizeof title.text, "Costliest line%s%s", opening.text[0] ? ": " : "",
                opening.text);
    Rect inside = paint_box(painter, box, TONE_LINE, title.text);
    Rect verdict = paint_text(painter, rect_cut_bottom(&inside, 1), TONE_BAD, "%s",
                              word_results(line.results, false).text);
    paint_text(painter, verdict, TONE_QUIET, ": %s", word_cost(&line).text);
    paint_text(painter, inside, TONE_STRONG, "%s", word_moves(line.moves, COSTLY_PLIES_MAX).text);
}

static Wording word_empty(const LibraryAnswer *answer)
{
    if (answer->refusal.code != REFUSAL_NONE)
        return word_refusal(&answer->refusal);
    if (answer->found.unplaced)
        return word_unplaced(answer->found.unplaced);
    Wording wording = {""};
    if (answer->has_come)
        text_copy(wording.text, sizeof wording.text,
                  "No finished game matches. Play some, or import yours.");
    return wording;
}

static void draw(Ui *ui, Rect area)
{
    InsightsView *view = ui_state(ui, &page_insights);
    const Painter *painter = &ui->painter;
    const LibraryAnswer *answer = answer_of(ui);
    Run curves = run_of(ui, MESSAGE_RATING_CURVE), scores = run_of(ui, MESSAGE_GROUP_SCORE);
    area = rect_centre(rect_inset(area, 1, 0), COLUMNS_MAX, ROWS_MAX);
    if (has_line(ui))
        draw_costly_line(painter, rect_cut_bottom(&area, LINE_ROWS),
                         &run_of(ui, MESSAGE_COSTLY_LINE).rows->line);
    int graph_rows =
        LESSER(GREATER(area.height * 2 / 5, area.height - (int)scores.count - 2), GRAPH_ROWS_MAX);
    if (curves.count > 0 && area.width >= SIDE_BY_SIDE)
        draw_curve(ui, rect_cut_left(&area, area.width * 2 / 5), curves);
    else if (curves.count > 0 && graph_rows >= GRAPH_ROWS_LEAST)
        draw_curve(ui, rect_cut_top(&area, graph_rows), curves);

    Wording title, filter = word_filter(&view->filter);
    text_format(title.text, sizeof title.text, "Your score%s%s", filter.text[0] ? ": " : "",
                filter.text);
    list_draw(&view->scores, painter, paint_box(painter, area, TONE_LINE, title.text),
              &(ListRows){scores.count, word_empty(answer).text, false, draw_score, scores.rows});
    uint32_t games = answer->found.games;
    if (games > 0)
        paint_right(painter, rect_inset(rect_row(area, area.height - 1), 2, 0), TONE_QUIET,
                    " %u game%s ", games, text_plural(games));
}

static const Binding bindings[] = {
    {0, "↑↓", "row", "go to another row", .when = has_scores},
    {KEY_RETURN, "Enter", "list", "list that row's games", .when = has_scores},
    {0, "←→", "rating", "graph another speed", .when = has_curves},
    {'/', NULL, "search", "choose which games count", .run = search},
    {'#', NULL, "explorer", "put the costliest line on a board, with the explorer", has_line,
     .run = explore_costly_line},
    {'g', NULL, "its games", "list your games in the costliest line", has_line,
     .run = list_costly_games},
    {KEY_ESCAPE, "Esc", "back", .help = "go back"},
    {0},
};

const Page page_insights = {
    .title = "Insights",
    .state_size = sizeof(InsightsView),
    .bindings = bindings,
    .enter = fetch,
    .key = insights_key,
    .draw = draw,
};

const MenuEntry menu_insights = {
    .label = "Insights",
    .help = "your rating over time, and where you win and lose",
    .emblem = WHITE_KING,
    .command = "insights",
};
