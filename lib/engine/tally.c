#include "engine/tally.h"

void carc_tally_begin(carc_tally *tally, int base_rate)
{
    tally->sums[CARC_UNITS] = tally->sums[CARC_RATE] = tally->sums[CARC_BONUS] = 0;
    tally->base_rate = base_rate;
    tally->voided = NULL;
    tally->count = 0;
}

static void add(carc_tally *tally, carc_tally_part part, int amount, const char *name)
{
    tally->sums[part] += amount;
    if (name && tally->count < CARC_MAX_ENTRIES)
        tally->entries[tally->count++] = (carc_tally_entry){name, part, amount};
}

void carc_tally_units(carc_tally *tally, int units, const char *name)
{
    add(tally, CARC_UNITS, units, name);
}

void carc_tally_rate(carc_tally *tally, int rate, const char *name)
{
    add(tally, CARC_RATE, rate, name);
}

void carc_tally_bonus(carc_tally *tally, int points, const char *name)
{
    add(tally, CARC_BONUS, points, name);
}

void carc_tally_void(carc_tally *tally, const char *name)
{
    if (!tally->voided)
        tally->voided = name ? name : "other";
}

int carc_sum_terms(const carc_term *terms, int count)
{
    int sum = 0;

    for (int i = 0; i < count; i++)
        sum += terms[i].points;
    return sum;
}

int carc_tally_terms(const carc_tally *tally, carc_term terms[CARC_MAX_TERMS])
{
    int units = tally->sums[CARC_UNITS];
    int worth = units * (tally->base_rate + tally->sums[CARC_RATE]);
    int points_each[] = {[CARC_UNITS] = tally->base_rate, [CARC_RATE] = units, [CARC_BONUS] = 1};
    int count = 0;

    for (; count < tally->count; count++) {
        const carc_tally_entry *entry = &tally->entries[count];
        terms[count] = (carc_term){entry->name, entry->part == CARC_UNITS ? entry->amount : 0,
                                   entry->amount * points_each[entry->part]};
    }
    int unnamed = worth + tally->sums[CARC_BONUS] - carc_sum_terms(terms, count);
    if (unnamed)
        terms[count++] = (carc_term){"other", 0, unnamed};
    if (tally->voided)
        terms[count++] = (carc_term){tally->voided, 0, -worth};
    return count;
}
