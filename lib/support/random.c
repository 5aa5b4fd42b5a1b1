#include "support/random.h"

carc_random carc_random_seed(uint64_t seed, uint64_t stream)
{
    return (carc_random){carc_hash(seed, stream)};
}

uint64_t carc_random_next(carc_random *random)
{
    return carc_next(random);
}

int carc_random_below(carc_random *random, int bound)
{
    return bound > 0 ? carc_below(random, bound) : 0;
}
