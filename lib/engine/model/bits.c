#include "engine/model/bits.h"

#ifdef CARC_X86
#include <cpuid.h>
#include <stdbool.h>

enum { FIRST_AMD_FAMILY_WITH_FAST_DEPOSIT = 0x19 };

unsigned carc_cpu_features(void)
{
    unsigned a = 0;
    unsigned b = 0;
    unsigned c = 0;
    unsigned d = 0;

    __get_cpuid(0, &a, &b, &c, &d);
    bool intel = b == signature_INTEL_ebx;
    __get_cpuid(1, &a, &b, &c, &d);
    unsigned family = (a >> 8 & 0xf) + (a >> 20 & 0xff);
    unsigned features = c & bit_POPCNT ? CARC_CPU_COUNT : 0;
    /* Older AMD processors have the instruction, but take a hundred cycles over it. */
    if (__get_cpuid_count(7, 0, &a, &b, &c, &d) && b & bit_BMI2 &&
        (intel || family >= FIRST_AMD_FAMILY_WITH_FAST_DEPOSIT))
        features |= CARC_CPU_DEPOSIT;
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
        __builtin_cpu_supports("bmi2") && features & CARC_CPU_COUNT)
        features |= CARC_CPU_WIDE;
    return features;
}
#else
unsigned carc_cpu_features(void)
{
    return 0;
}
#endif

/* AVX2 interleaves within each half of a vector, so the middle pairs change places. */
void carc_list_bit_positions(uint8_t positions[256][8])
{
    static const uint8_t lanes[8] = {0, 1, 4, 5, 2, 3, 6, 7};

    for (unsigned byte = 0; byte < 256; byte++)
        for (unsigned left = byte, rank = 0; left; left &= left - 1)
            positions[byte][lanes[rank++]] = (uint8_t)carc_lowest_bit(left);
}
