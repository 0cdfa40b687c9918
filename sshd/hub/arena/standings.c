#include "sshd/hub/arena/standings.h"

#include <stdlib.h>

#include "base/memory.h"
#include "sshd/hub/core/member.h"

Standings standings_load(Hub *hub, const ArenaSummary *arena)
{
    Standings standings = {memory_new(arena->players + 1, sizeof(StoredEntrant)), 0};
    standings.count =
        store_arena_standings(hub->store, arena->id, standings.entrants, arena->players);
    return standings;
}

void standings_free(Standings *standings)
{
    free(standings->entrants);
    *standings = (Standings){0};
}

static Buffer write_page(const Standings *standings, uint32_t first_rank)
{
    Buffer frames = buffer_make(FRAME_MAX);
    size_t first = first_rank > 0 ? first_rank - 1 : 0;
    for (size_t i = first; i < standings->count && i - first < ARENA_ROWS_MAX; i++)
        message_write(&frames, &(Message){.kind = MESSAGE_ARENA_STANDING,
                                          .arena_standing = standings->entrants[i].standing});
    return frames;
}

static void send_page(Hub *hub, Link *link, ArenaNews news, const Standings *standings,
                      const Buffer *page)
{
    for (size_t i = 0; i < standings->count; i++) {
        const StoredEntrant *entrant = &standings->entrants[i];
        if (entrant->id == link->member->id)
            news.mine = entrant->standing;
        if (!news.top_game)
            news.top_game = entrant->standing.game;
    }
    link_send_frames(hub, link, page);
    link_send(hub, link, &(Message){.kind = MESSAGE_ARENA_NEWS, .arena_news = news});
}

void standings_send(Hub *hub, Link *link, const ArenaSummary *arena, uint32_t first_rank)
{
    Standings standings = standings_load(hub, arena);
    Buffer page = write_page(&standings, first_rank);
    send_page(hub, link, (ArenaNews){.summary = *arena, .asked = true}, &standings, &page);
    buffer_free(&page);
    standings_free(&standings);
}

void standings_send_to_followers(Hub *hub, const ArenaSummary *arena)
{
    Standings standings = standings_load(hub, arena);
    Buffer page = write_page(&standings, 1);
    Link *link;
    LIST_FOREACH(link, &hub->links, in_hub)
        if (link->arena == arena->id && link->member)
            send_page(hub, link, (ArenaNews){.summary = *arena}, &standings, &page);
    buffer_free(&page);
    standings_free(&standings);
}
