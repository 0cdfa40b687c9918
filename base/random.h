/* Chance: secret, from the kernel; or repeatable, from a seed, and the same on every machine. */
#pragma once

#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint64_t state; /* any value is a good seed */
} Rng;

/* Bytes that nobody can guess. */
void random_bytes(void *out, size_t length);

/* The SplitMix64 generator. */
uint64_t rng_next(Rng *rng);

/* From 0 to `bound` - 1. */
uint32_t rng_below(Rng *rng, uint32_t bound);

/* Folds bytes into a well-mixed hash, starting from `hash`. Not for secrets. */
uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t length);
