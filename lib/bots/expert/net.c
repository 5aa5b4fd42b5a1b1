#include "bots/expert/net.h"

#if defined(__x86_64__) && defined(__GNUC__) && !defined(CARC_PORTABLE)
#define WITH_AVX2
#include <immintrin.h>
#endif

static inline int value_of(const carc_net_term *term, const int32_t heads[CARC_NET_HEADS])
{
    int64_t sum = 0;

    for (int head = 0; head < CARC_NET_HEADS; head++)
        sum += (int64_t)heads[head] * term->amounts[head];
    return (int)(sum / (CARC_NET_ONE * CARC_NET_ONE / CARC_POINT * CARC_NET_AMOUNT));
}

/* Its loops are of a shape that compilers turn into SSE2, NEON or WebAssembly's vectors. */
void carc_net_add_portably(const carc_net *net, const carc_net_term *terms, int count, int *values)
{
    for (const carc_net_term *term = terms; term < terms + count; term++) {
        const int16_t(*weights)[CARC_NET_WIDTH] = net->weights[term->kind];
        int16_t sums[CARC_NET_WIDTH] = {0};
        int32_t heads[CARC_NET_HEADS] = {0};
        for (int i = 0; i < term->count; i++)
            for (int lane = 0; lane < CARC_NET_WIDTH; lane++)
                sums[lane] = (int16_t)(sums[lane] + weights[term->rows[i]][lane]);
        for (int lane = 0; lane < CARC_NET_WIDTH; lane++)
            sums[lane] = (int16_t)(sums[lane] < 0                 ? 0
                                   : sums[lane] > CARC_HEAD_LIMIT ? CARC_HEAD_LIMIT
                                                                  : sums[lane]);
        for (int head = 0; head < CARC_NET_HEADS; head++)
            for (int lane = 0; lane < CARC_NET_WIDTH; lane++)
                heads[head] += sums[lane] * weights[CARC_NET_ROWS + head][lane];
        values[term->player] += value_of(term, heads);
    }
}

#ifdef WITH_AVX2
#define HALF(row, half) _mm256_loadu_si256((const void *)((row) + (half) * (CARC_NET_WIDTH / 2)))

__attribute__((target("avx2"))) static void
add_with_avx2(const carc_net *net, const carc_net_term *terms, int count, int *values)
{
    for (const carc_net_term *term = terms; term < terms + count; term++) {
        const int16_t(*weights)[CARC_NET_WIDTH] = net->weights[term->kind];
        __m256i low = _mm256_setzero_si256();
        __m256i high = low;
        __m256i products[CARC_NET_HEADS];
        int32_t heads[CARC_NET_HEADS];
        for (int i = 0; i < term->count; i++) {
            low = _mm256_add_epi16(low, HALF(weights[term->rows[i]], 0));
            high = _mm256_add_epi16(high, HALF(weights[term->rows[i]], 1));
        }
        low = _mm256_min_epi16(_mm256_max_epi16(low, _mm256_setzero_si256()),
                               _mm256_set1_epi16(CARC_HEAD_LIMIT));
        high = _mm256_min_epi16(_mm256_max_epi16(high, _mm256_setzero_si256()),
                                _mm256_set1_epi16(CARC_HEAD_LIMIT));
        for (int head = 0; head < CARC_NET_HEADS; head++)
            products[head] =
                _mm256_add_epi32(_mm256_madd_epi16(low, HALF(weights[CARC_NET_ROWS + head], 0)),
                                 _mm256_madd_epi16(high, HALF(weights[CARC_NET_ROWS + head], 1)));
        for (int head = 0; head < CARC_NET_HEADS; head += 4) {
            const __m256i *four = products + head;
            __m256i both = _mm256_hadd_epi32(_mm256_hadd_epi32(four[0], four[1]),
                                             _mm256_hadd_epi32(four[2], four[3]));
            _mm_storeu_si128(
                (void *)(heads + head),
                _mm_add_epi32(_mm256_castsi256_si128(both), _mm256_extracti128_si256(both, 1)));
        }
        values[term->player] += value_of(term, heads);
    }
}
#endif

carc_net_adder *carc_net_best_adder(void)
{
#ifdef WITH_AVX2
    if (__builtin_cpu_supports("avx2"))
        return add_with_avx2;
#endif
    return carc_net_add_portably;
}
