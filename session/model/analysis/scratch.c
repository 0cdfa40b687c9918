#include "session/model/analysis/scratch.h"

#include "base/text.h"
#include "chess/tree/pack.h"
#include "session/model/analysis/analysis_events.h"

/* Its state is the board that waits for the hub's answer. */
const Feature feature_scratch = {.state_size = sizeof(Draft), .release = draft_clear};

static Draft *waiting(const Client *client)
{
    return client_state(client, &feature_scratch);
}

static void open_draft(Client *client, const Draft *draft)
{
    MoveTree tree;
    if (!tree_unpack(&tree, buffer_text(&draft->tree), buffer_length(&draft->tree)))
        return;
    Analysis *analysis = analysis_begin(client, &study_scratch, &tree);
    text_copy(analysis->tags, sizeof analysis->tags, buffer_text(&draft->tags));
    analysis->result = draft->result;
    analysis->unsaved = draft == draft_unsaved(client);
    client->open_game.study->bottom = draft->bottom;
    NodeId at = TREE_ROOT;
    tree_find(&tree, draft->at, &at);
    analysis_place(client, at);

    study_announce(client);
    AnalysisEvent event = {.moves = tree.moves,
                           .unsaved_before = !tree.moves && draft_exists(draft_unsaved(client))};
    fen_write(&tree.start, event.fen);
    emit_analysis(client, TOPIC_STATE, &event);
    tell_repairs(client, 1, &draft->notices);
    analysis_tell_place(client);
    analysis_set_engine(client, true);
}

static void open_waiting(Client *client, uint64_t value)
{
    (void)value;
    open_draft(client, waiting(client));
    draft_clear(waiting(client));
}

static void open_unsaved(Client *client, uint64_t value)
{
    (void)value;
    open_draft(client, draft_unsaved(client));
}

static void ask(Client *client, void (*then)(Client *client, uint64_t value))
{
    client_request(client, &(Message){.kind = MESSAGE_OPEN_ANALYSIS}, then);
}

void scratch_open(Client *client, const Position *start)
{
    MoveTree tree;
    tree_init(&tree, start);
    scratch_open_pasted(client, &(Pasted){.tree = &tree, .tags = ""});
    tree_free(&tree);
}

void scratch_open_line(Client *client, Items moves)
{
    Position start;
    position_start(&start);
    Game game;
    game_init(&game, &start, SEAT_P1);
    for (size_t i = 0; i < moves.count; i++)
        game_append(&game, ((const Notated *)moves.items)[i].move, 0);
    MoveTree tree;
    tree_init_from_game(&tree, &game);
    draft_set(waiting(client), &tree, "", RESULT_NONE);
    waiting(client)->at = tree_node(&tree, tree_follow(&tree, TREE_ROOT, game.played))->key;
    ask(client, open_waiting);
    tree_free(&tree);
    game_free(&game);
}

void scratch_open_copy(Client *client)
{
    analysis_put_by(client, waiting(client));
    ask(client, open_waiting);
}

static void open_pasted_at(Client *client, const Pasted *pasted, NodeId at)
{
    draft_set(waiting(client), pasted->tree, pasted->tags, pasted->result);
    waiting(client)->notices = pasted->notices;
    waiting(client)->at = tree_node(pasted->tree, at)->key;
    ask(client, open_waiting);
}

void scratch_open_pasted(Client *client, const Pasted *pasted)
{
    open_pasted_at(client, pasted, TREE_ROOT);
}

void scratch_open_played(Client *client, const Pasted *pasted)
{
    open_pasted_at(client, pasted, tree_follow(pasted->tree, TREE_ROOT, UINT32_MAX));
}

void scratch_open_unsaved(Client *client)
{
    if (draft_exists(draft_unsaved(client)))
        ask(client, open_unsaved);
    else
        client_refuse(client, REFUSAL_NOT_ALLOWED,
                      "you have left no board unsaved since you connected");
}

const StudyKind study_scratch = {
    .name = "analysis",
    .act = analysis_act,
    .moves_from_shown = true,
    .state_size = sizeof(Analysis),
    .shown = analysis_shown,
    .describe = analysis_describe,
    .step = analysis_step,
    .edit = analysis_edit_here,
    .release = analysis_release,
};
