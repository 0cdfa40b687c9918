#include "session/model/analysis/open_study.h"

#include <string.h>

#include "base/text.h"
#include "chess/tree/pack.h"
#include "session/model/actions.h"
#include "session/model/analysis/analysis_events.h"
#include "session/model/analysis/study_events.h"

/* A chapter that has just been added, and is to be opened. */
typedef struct {
    StudySummary study;
    NodeKey at;
} Added;

extern const Feature feature_open_study;

OpenStudy *open_study_of(const OpenGame *open_game)
{
    return study_state(open_game, &study_chapter);
}

bool open_study_is_presenting(const Client *client)
{
    const OpenStudy *study = open_study_of(&client->open_game);
    return study && strcmp(study->state.presenter, client->me.name) == 0;
}

void open_study_enter(Client *client, StudyId study, ChapterId chapter)
{
    client_request(client,
                   &(Message){.kind = MESSAGE_STUDY,
                              .study = {.action = STUDY_OPEN, .study = study, .chapter = chapter}},
                   NULL);
}

/* What else a request changes is told when the study's news comes. */
static void confirm(Client *client, uint64_t value)
{
    (void)value;
    const OpenStudy *study = open_study_of(&client->open_game);
    if (!study)
        return;
    const StudyRequest *asked = &study->asked;
    ChapterChangeEvent event = {.study = study->state.study.id, .id = asked->chapter};
    if (asked->action == STUDY_DELETE_CHAPTER) {
        emit_chapter_deleted(client, TOPIC_ANSWER, &event);
    } else if (asked->action == STUDY_TAG_CHAPTER) {
        event.tag = asked->tag;
        event.value = asked->text;
        emit_chapter_tagged(client, TOPIC_ANSWER, &event);
    }
}

void open_study_request(Client *client, StudyRequest request)
{
    OpenStudy *study = open_study_of(&client->open_game);
    request.chapter = study->chapter.id;
    study->asked = request;
    client_request(client, &(Message){.kind = MESSAGE_STUDY, .study = request}, confirm);
}

/* A chapter that is fetched `silently` was not the player's choice. */
static void fetch(Client *client, ChapterId chapter, uint32_t number, bool silently)
{
    client_send(client,
                &(Message){.kind = MESSAGE_STUDY,
                           .study = {.action = STUDY_VIEW, .chapter = chapter, .number = number}},
                (Pending){.silent = silently});
}

void open_study_view(Client *client, ChapterId chapter, uint32_t number)
{
    fetch(client, chapter, number, false);
}

Message open_study_chapter_request(const NewChapter *chapter, Buffer *packed)
{
    tree_pack(chapter->tree, packed);
    Message request = {.kind = MESSAGE_ADD_CHAPTER,
                       .add_chapter = {.chapter = {.summary.study = chapter->study,
                                                   .result = chapter->result,
                                                   .tags = {chapter->tags, strlen(chapter->tags)},
                                                   .tree = bytes_of(packed)},
                                       .joins_namesake = chapter->joins_namesake}};
    if (!chapter->study)
        text_copy(request.add_chapter.name, STUDY_NAME_SIZE, chapter->study_name);
    return request;
}

static void note_added(Client *client, const Message *row)
{
    ((Added *)client_state(client, &feature_open_study))->study = row->study_row;
}

static void open_added(Client *client, uint64_t chapter)
{
    const Added *added = client_state(client, &feature_open_study);
    const OpenStudy *study = open_study_of(&client->open_game);
    const Analysis *saved = added->at ? analysis_of(&client->open_game) : NULL;
    if (saved && saved->unsaved)
        draft_clear(draft_unsaved(client));
    if (study && study->state.study.id == added->study.id)
        open_study_view(client, chapter, 0);
    else if (client->one_command)
        emit_study(client, TOPIC_ANSWER, &added->study);
    else
        open_study_enter(client, added->study.id, chapter);
}

void open_study_add_chapter(Client *client, const NewChapter *chapter)
{
    Buffer packed = buffer_make(TREE_PACKED_MAX);
    Message request = open_study_chapter_request(chapter, &packed);
    ((Added *)client_state(client, &feature_open_study))->at = chapter->at;
    client_send(client, &request, (Pending){.row = note_added, .then = open_added});
    buffer_free(&packed);
}

bool open_study_is_writable(const Client *client)
{
    const OpenStudy *study = open_study_of(&client->open_game);
    return study && study->state.study.access >= ACCESS_WRITE;
}

void open_study_add_pasted(Client *client, const Pasted *pasted)
{
    tell_repairs(client, 1, &pasted->notices);
    open_study_add_chapter(client,
                           &(NewChapter){.study = open_study_of(&client->open_game)->state.study.id,
                                         .tree = pasted->tree,
                                         .tags = pasted->tags,
                                         .result = pasted->result});
}

static StudyPlace place_of(const OpenStudy *study)
{
    const Analysis *analysis = &study->analysis;
    return (StudyPlace){study->chapter.id, tree_node(&analysis->tree, analysis->at)->key};
}

static bool is_at(const OpenStudy *study, StudyPlace place)
{
    return place_of(study).chapter == place.chapter && place_of(study).node == place.node;
}

static void steer(Client *client);

static void steer_on(Client *client, uint64_t value)
{
    (void)value;
    if (open_study_of(&client->open_game))
        open_study_of(&client->open_game)->steering = false;
    if (open_study_is_presenting(client))
        steer(client);
}

/* Steps that are made while one is on its way go as one, after it. */
static void steer(Client *client)
{
    OpenStudy *study = open_study_of(&client->open_game);
    if (study->steering || is_at(study, study->state.shared) || client->uplink.hub < 0)
        return;
    study->state.shared = place_of(study);
    study->steering =
        client_send(client, &(Message){.kind = MESSAGE_STEER, .steer = study->state.shared},
                    (Pending){.then = steer_on, .otherwise = steer_on, .silent = true});
}

/* Returns whether the board has moved. */
static bool go_to_shared(Client *client)
{
    OpenStudy *study = open_study_of(&client->open_game);
    StudyPlace shared = study->state.shared;
    NodeId id;
    if (shared.chapter != study->chapter.id)
        fetch(client, shared.chapter, 0, true);
    bool moves = shared.chapter == study->chapter.id && !is_at(study, shared) &&
                 tree_find(&study->analysis.tree, shared.node, &id);
    if (moves)
        analysis_place(client, id);
    return moves;
}

/* Whether the board goes where the shared one does. */
static bool is_carried(const OpenStudy *study)
{
    return !study->wandering && !study->held;
}

/* After anything has happened: the shared board goes to the presenter's, and a follower's to it. */
static void keep_in_step(Client *client)
{
    OpenStudy *study = open_study_of(&client->open_game);
    if (open_study_is_presenting(client)) {
        study->wandering = false;
        steer(client);
    } else if (study->state.presenter[0] && is_carried(study) && go_to_shared(client)) {
        analysis_tell_place(client);
    }
}

/* The player has gone somewhere by their own choice. That is wandering only if somebody leads. */
static void note_own_step(Client *client)
{
    OpenStudy *study = open_study_of(&client->open_game);
    bool led = study->state.presenter[0] && !open_study_is_presenting(client);
    bool away = study->on_copy || (led && !is_at(study, study->state.shared));
    if (led && away != study->wandering)
        tell_following(client, &study->state, !away, false);
    study->wandering = away;
    keep_in_step(client);
}

static void shown(Client *client)
{
    analysis_shown(client);
    note_own_step(client);
}

/* A step that is on its way to the hub will be the last word. */
static void take_shared(Client *client, StudyPlace shared)
{
    OpenStudy *study = open_study_of(&client->open_game);
    if (!study->steering || !open_study_is_presenting(client))
        study->state.shared = shared;
}

void open_study_hold(Client *client, bool held)
{
    OpenStudy *study = open_study_of(&client->open_game);
    bool released = study->held && !held;
    study->held = held;
    if (released)
        keep_in_step(client);
}

void open_study_wander(Client *client)
{
    OpenStudy *study = open_study_of(&client->open_game);
    if (open_study_is_presenting(client)) {
        client_refuse(client, REFUSAL_NOT_ALLOWED,
                      "you are presenting; analyse opens a copy that is yours alone");
        return;
    }
    study->wandering = true;
    study->on_copy = study->state.study.access == ACCESS_READ;
    tell_following(client, &study->state, false, study->on_copy);
}

void open_study_rejoin(Client *client)
{
    OpenStudy *study = open_study_of(&client->open_game);
    study->wandering = false;
    tell_following(client, &study->state, true, false);
    if (study->on_copy)
        fetch(client, study->state.shared.chapter, 0, true);
    else
        keep_in_step(client);
}

static void edit(Client *client, const TreeEdit *change)
{
    const OpenStudy *study = open_study_of(&client->open_game);
    NodeId id = tree_find_child(&study->analysis.tree, study->analysis.at, change->move);
    bool is_step = change->kind == EDIT_MOVE && study->state.study.access == ACCESS_READ && id;
    Message request = {.kind = MESSAGE_EDIT_CHAPTER,
                       .edit_chapter = {.place = {study->chapter.id, change->node},
                                        .kind = change->kind,
                                        .move = change->move,
                                        .nag = change->nag,
                                        .shape = change->shape,
                                        .seen = change->seen,
                                        .wandering = study->wandering}};
    if (study->on_copy) {
        analysis_edit_here(client, change);
    } else if (is_step) {
        analysis_go(client, id);
        analysis_tell_place(client);
    } else if (text_copy(request.edit_chapter.text, EDIT_TEXT_SIZE, change->text)) {
        client_request(client, &request, NULL);
    } else {
        client_refuse_plainly(client, REFUSAL_TOO_LONG);
    }
}

static void take_edit(Client *client, const ChapterEdited *edited)
{
    OpenStudy *study = open_study_of(&client->open_game);
    StudyPlace before = place_of(study);
    TreeEdit change = chapter_edit_read(&edited->edit);
    bool here = is_at(study, edited->edit.place);
    bool leads = edited->mine ? here || change.kind == EDIT_MOVE
                              : here && is_carried(study) && !is_at(study, edited->shared);
    take_shared(client, edited->shared);
    if (edited->edit.place.chapter == study->chapter.id && !study->on_copy &&
        !analysis_apply(client, &change, (EditMaker){edited->by, edited->mine, leads}, NULL))
        fetch(client, study->chapter.id, 0, true);
    if (edited->mine && !is_at(study, before))
        note_own_step(client);
    else
        keep_in_step(client);
}

static void take_chapter(Client *client, const Chapter *chapter)
{
    OpenStudy *study = open_study_of(&client->open_game);
    Analysis *analysis = &study->analysis;
    MoveTree tree;
    if (!tree_unpack(&tree, chapter->tree.data, chapter->tree.length))
        return;
    bool first = study->chapter.id == 0, same = study->chapter.id == chapter->summary.id;
    bool chosen = client->pending_count > 0 && !client->pending[0].silent;
    bool relabelled = study->chapter.number != chapter->summary.number ||
                      strcmp(study->chapter.name, chapter->summary.name) != 0;
    StudyPlace before = place_of(study);
    Colour side = chapter_side(analysis->tags, &analysis->tree.start);
    if (!same || chosen)
        analysis->at = TREE_ROOT;
    analysis_replace_tree(client, &tree);
    text_format(analysis->tags, sizeof analysis->tags, "%.*s", (int)chapter->tags.length,
                chapter->tags.data);
    analysis->result = chapter->result;
    if (!same || side != chapter_side(analysis->tags, &tree.start))
        client->open_game.study->bottom = chapter_side(analysis->tags, &tree.start);
    analysis->unsaved = study->on_copy = false;
    study->chapter = chapter->summary;

    Added *added = client_state(client, &feature_open_study);
    NodeId saved_at;
    bool just_saved = chosen && added->study.id == chapter->summary.study &&
                      tree_find(&analysis->tree, added->at, &saved_at);
    if (just_saved)
        analysis_place(client, saved_at);
    if (chosen)
        *added = (Added){0};

    bool at_shared = chapter->summary.id == study->state.shared.chapter && !just_saved;
    bool led = study->state.presenter[0] && !(same && open_study_is_presenting(client));
    if (first ? at_shared : !chosen && is_carried(study) && led && at_shared)
        go_to_shared(client);
    if (first) {
        study_announce(client);
        emit_study(client, TOPIC_STATE, &study->state.study);
        tell_company(client, TOPIC_STATE, &study->state);
    }
    if (!same || chosen || relabelled)
        emit_chapter(client, TOPIC_STATE, &study->chapter);
    if (!is_at(study, before) || chosen)
        analysis_tell_place(client);
    if (chosen)
        note_own_step(client);
    else
        keep_in_step(client);
}

static void begin(Client *client, const StudyState *state)
{
    OpenStudy *study = open_study_of(&client->open_game);
    if (!study || study->state.study.id != state->study.id || !client->reconnecting) {
        Position start;
        MoveTree tree;
        position_start(&start);
        tree_init(&tree, &start);
        study = (OpenStudy *)analysis_begin(client, &study_chapter, &tree);
    }
    study->state = *state;
    study->steering = false;
}

static void tell_changes(Client *client, const StudyState *before, const StudyState *now)
{
    if (now->study.access != before->study.access)
        emit_study_shared(client, TOPIC_NOTICE, &now->study);
    if (strcmp(before->present, now->present) != 0 ||
        strcmp(before->presenter, now->presenter) != 0)
        tell_company(client, TOPIC_NOTICE, now);
}

static void take_state(Client *client, const StudyState *state)
{
    OpenStudy *study = open_study_of(&client->open_game);
    if (state->study.access == ACCESS_NONE) {
        emit_study_closed(client, TOPIC_NOTICE, &(StudyGoneEvent){state->study.id});
        client_enter_lobby(client);
        return;
    }
    StudyState before = study->state;
    study->state = *state;
    study->state.shared = before.shared;
    take_shared(client, state->shared);
    tell_changes(client, &before, state);
    bool may_now_write = study->on_copy && state->study.access > ACCESS_READ;
    if (may_now_write || (state->cause == STUDY_CHAPTERS && !study->on_copy))
        fetch(client, study->chapter.id, 0, true);
    else
        keep_in_step(client);
}

static bool take(Client *client, const Message *message)
{
    const OpenStudy *study = open_study_of(&client->open_game);
    switch (message->kind) {
    case MESSAGE_STUDY_STATE:
        if (message->study_state.cause == STUDY_OPENED)
            begin(client, &message->study_state);
        else if (study && study->state.study.id == message->study_state.study.id)
            take_state(client, &message->study_state);
        return true;
    case MESSAGE_CHAPTER:
        if (study && study->state.study.id == message->chapter.summary.study)
            take_chapter(client, &message->chapter);
        return true;
    case MESSAGE_CHAPTER_EDITED:
        if (study)
            take_edit(client, &message->chapter_edited);
        return true;
    case MESSAGE_STUDY_SHARED:
        emit_study_shared(client, TOPIC_NOTICE, &message->study_shared);
        return true;
    default:
        return false;
    }
}

static Message way_back(const Client *client)
{
    const OpenStudy *study = open_study_of(&client->open_game);
    return (Message){.kind = MESSAGE_STUDY,
                     .study = {.action = STUDY_OPEN,
                               .study = study->state.study.id,
                               .chapter = study->chapter.id}};
}

static void next_chapter(Client *client)
{
    open_study_view(client, 0, open_study_of(&client->open_game)->chapter.number + 1);
}

static void previous_chapter(Client *client)
{
    open_study_view(client, 0, open_study_of(&client->open_game)->chapter.number - 1);
}

const StudyKind study_chapter = {
    .name = "study",
    .act = analysis_act,
    .moves_from_shown = true,
    .state_size = sizeof(OpenStudy),
    .shown = shown,
    .describe = analysis_describe,
    .step = analysis_step,
    .edit = edit,
    .way_back = way_back,
    .next = next_chapter,
    .previous = previous_chapter,
    .release = analysis_release,
};

const Feature feature_open_study = {.take = take, .state_size = sizeof(Added)};
