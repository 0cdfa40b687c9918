/* A hash table from non-zero numbers to pointers. All zero is an empty one. */
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint64_t key; /* 0 in an empty slot */
    void *value;
} MapSlot;

typedef struct {
    MapSlot *slots;
    size_t capacity; /* a power of two */
    size_t count;
} Map;

/* NULL if the key is not there. */
void *map_get(const Map *map, uint64_t key);

/* Adds the key, or replaces its value. */
void map_put(Map *map, uint64_t key, void *value);

void map_remove(Map *map, uint64_t key);

/* The next value, in no order, from `*cursor`, which starts at 0; NULL after the last. Nothing may
 * be added or removed on the way. */
void *map_next(const Map *map, size_t *cursor);

/* Frees the table, but not the values. */
void map_free(Map *map);
