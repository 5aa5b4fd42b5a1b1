/* The results of `simulate` and `match`, as JSON. A statistic is a whole number measured once in
 * each game. It carries its sum and its sum of squares, so results of shards merge exactly. */
#ifndef TOOLS_CARC_RESULTS_H
#define TOOLS_CARC_RESULTS_H

#include "common/batch.h"
#include "tool.h"

/* The names in a match's group "wins". */
extern const char *const match_outcomes[3];

/* Adds one game's value of statistic number `index` to a batch's sums, which has two for each. */
void stat_add(int64_t *sums, int index, int64_t value);

/* A result with no statistic yet, that says what was played. */
json_t *result_new(const char *command, const batch *run, const carc_rules *rules);

/* Puts statistic number `index` into the result, under `group` and `name`. */
void result_set(json_t *result, const char *group, const char *name, const int64_t *sums,
                int index);

#endif
