/* Whether a hook or a step applies now. What the conditions ask are *facts*: a game keeps the first
 * 64 as bits, which change with what they are about, and any more are looked up. */
#ifndef CARC_ENGINE_CONDITIONS_H
#define CARC_ENGINE_CONDITIONS_H

#include "engine/model/state.h"

enum { CARC_DUE_FACT = 1 }; /* the first is always that of CARC_IF_DUE */

/* Looks up whether all of a list hold, if `player` decides. */
__attribute__((pure, cold)) bool carc_tests_hold(const carc_game *game, const carc_test *test,
                                                 int player);

static inline void carc_note_fact(uint64_t *facts, uint64_t fact, bool holds)
{
    *facts = (*facts & ~fact) | (fact & -(uint64_t)holds);
}

static inline uint64_t carc_facts_of(const carc_game *game)
{
    return game->facts | game->own_facts[game->player];
}

/* Whether conditions hold, given the game's facts. */
static inline bool carc_meets(const carc_game *game, uint64_t facts, const carc_when *when)
{
    return (facts & when->mask) == when->wanted &&
           (!CARC_RARELY(when->others) || carc_tests_hold(game, when->others, game->player));
}

static inline bool carc_holds(const carc_game *game, const carc_when *when)
{
    return carc_meets(game, carc_facts_of(game), when);
}

/* The first hook of a list whose conditions hold, or NULL. */
static CARC_FOLDED const carc_hook *carc_first_active(const carc_game *game, const carc_hook *hook)
{
    uint64_t facts = hook ? carc_facts_of(game) : 0;

    while (hook && !carc_meets(game, facts, &hook->when))
        hook = hook->next;
    return hook;
}

/* Walks `hook` over those of a list whose conditions hold. */
#define CARC_EACH_ACTIVE(hook, game, list)                                                         \
    for (const carc_hook *(hook) = (list); ((hook) = carc_first_active(game, hook));               \
         (hook) = (hook)->next)

#endif
