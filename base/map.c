#include "base/map.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/random.h"

enum { FIRST_CAPACITY = 16 };

static size_t home_of(const Map *map, uint64_t key)
{
    return (size_t)rng_next(&(Rng){key}) & (map->capacity - 1);
}

/* The slot that holds the key, or the empty one where it would go. */
static size_t find(const Map *map, uint64_t key)
{
    size_t at = home_of(map, key);
    while (map->slots[at].key && map->slots[at].key != key)
        at = (at + 1) & (map->capacity - 1);
    return at;
}

void *map_get(const Map *map, uint64_t key)
{
    return map->count ? map->slots[find(map, key)].value : NULL;
}

static void grow(Map *map)
{
    Map old = *map;
    map->capacity = old.capacity ? 2 * old.capacity : FIRST_CAPACITY;
    map->slots = memory_new(map->capacity, sizeof *map->slots);
    for (size_t i = 0; i < old.capacity; i++)
        if (old.slots[i].key)
            map->slots[find(map, old.slots[i].key)] = old.slots[i];
    free(old.slots);
}

void map_put(Map *map, uint64_t key, void *value)
{
    if (2 * (map->count + 1) > map->capacity)
        grow(map);
    MapSlot *slot = &map->slots[find(map, key)];
    map->count += slot->key == 0;
    *slot = (MapSlot){key, value};
}

void map_remove(Map *map, uint64_t key)
{
    if (!map->count)
        return;
    size_t mask = map->capacity - 1, hole = find(map, key);
    if (!map->slots[hole].key)
        return;
    /* Later keys of the same run move back, unless that would put them before their home. */
    for (size_t at = (hole + 1) & mask; map->slots[at].key; at = (at + 1) & mask) {
        if (((at - home_of(map, map->slots[at].key)) & mask) >= ((at - hole) & mask)) {
            map->slots[hole] = map->slots[at];
            hole = at;
        }
    }
    map->slots[hole] = (MapSlot){0};
    map->count--;
}

void *map_next(const Map *map, size_t *cursor)
{
    while (*cursor < map->capacity) {
        const MapSlot *slot = &map->slots[(*cursor)++];
        if (slot->key)
            return slot->value;
    }
    return NULL;
}

void map_free(Map *map)
{
    free(map->slots);
    *map = (Map){0};
}
