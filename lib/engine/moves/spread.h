/* Turning bits into a list of moves with AVX2, eight bits at a time. How many are set cannot be
 * predicted, so nothing here branches on it: all eight places are written, and the next bits
 * overwrite those that were too many. */
#ifndef CARC_ENGINE_SPREAD_H
#define CARC_ENGINE_SPREAD_H

#include "engine/model/bits.h"
#include "engine/model/state.h"

#ifdef CARC_WIDE
#include <immintrin.h>

/* The places after a list, which are put back as they were once it is written. */
typedef struct carc_overhang {
    __m256i halves[2];
} carc_overhang;

CARC_WIDE static inline carc_overhang carc_save_overhang(const carc_move *end)
{
    return (carc_overhang){
        {_mm256_loadu_si256((const void *)end), _mm256_loadu_si256((const void *)(end + 4))}};
}

CARC_WIDE static inline void carc_restore_overhang(carc_move *end, carc_overhang saved)
{
    _mm256_storeu_si256((void *)end, saved.halves[0]);
    _mm256_storeu_si256((void *)(end + 4), saved.halves[1]);
}

/* The positions of the set bits of `byte`, in the order that carc_spread takes. */
CARC_WIDE static inline __m256i carc_positions(const carc_rules *rules, uint8_t byte)
{
    return _mm256_cvtepu8_epi32(_mm_loadl_epi64((const void *)rules->bit_positions[byte]));
}

/* Writes eight moves from their halves, and returns the place after as many as `byte` has bits. */
CARC_WIDE static inline carc_move *carc_spread(carc_move *next, uint8_t byte, __m256i low,
                                               __m256i high)
{
    _mm256_storeu_si256((void *)next, _mm256_unpacklo_epi32(low, high));
    _mm256_storeu_si256((void *)(next + 4), _mm256_unpackhi_epi32(low, high));
    return next + __builtin_popcount(byte);
}
#endif

#endif
