/* A seeded generator (SplitMix64) that gives the same numbers on every platform and in every
 * release. It is not for secrets. */
#ifndef CARC_RANDOM_H
#define CARC_RANDOM_H

#include <carc/base.h>

CARC_BEGIN_DECLS

/* A plain value: copy it to fork it, store it to resume it. */
typedef struct carc_random {
    uint64_t state;
} carc_random;

/* One of many independent generators for a seed: use a game's number as its `stream`. */
carc_random carc_random_seed(uint64_t seed, uint64_t stream);

/* Sets `*seed` to a seed from the operating system, which nobody can guess. False if the system
 * cannot give one. */
bool carc_random_secret(uint64_t *seed);

/* The next 64 bits. */
uint64_t carc_random_next(carc_random *random);

/* A number from 0 to `bound` - 1, exactly uniform; 0 if `bound` is below 1. */
int carc_random_below(carc_random *random, int bound);

CARC_END_DECLS
#endif
