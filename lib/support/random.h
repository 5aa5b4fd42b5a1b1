/* The generator's inline core, and the mixing function that hashes share with it. */
#ifndef CARC_SUPPORT_RANDOM_H
#define CARC_SUPPORT_RANDOM_H

#include <carc/random.h>

#define CARC_GOLDEN UINT64_C(0x9e3779b97f4a7c15)

/* A bijection in which every output bit depends on every input bit. */
static inline uint64_t carc_mix(uint64_t value)
{
    value = (value ^ value >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
    value = (value ^ value >> 27) * UINT64_C(0x94d049bb133111eb);
    return value ^ value >> 31;
}

/* Extends a hash by one value; the order matters. */
static inline uint64_t carc_hash(uint64_t hash, uint64_t value)
{
    return carc_mix(carc_mix(hash + CARC_GOLDEN) ^ value);
}

static inline uint64_t carc_next(carc_random *random)
{
    return carc_mix(random->state += CARC_GOLDEN);
}

/* Scales 32 bits to `bound`, which is positive, and redraws the few that would bias the result. */
static inline int carc_below(carc_random *random, int bound)
{
    uint32_t range = (uint32_t)bound;
    uint64_t scaled;

    do
        scaled = (carc_next(random) >> 32) * range;
    while ((uint32_t)scaled < range && (uint32_t)scaled < (0U - range) % range);
    return (int)(scaled >> 32);
}

#endif
