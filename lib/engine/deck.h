/* The deck: a multiset, kept as running totals so that a weighted draw has no branch to mispredict.
 */
#ifndef CARC_ENGINE_DECK_H
#define CARC_ENGINE_DECK_H

#include "engine/state.h"

static inline int carc_deck_size(const carc_game *game)
{
    return carc_deck_of(game)[game->rules->kind_count - 1];
}

static inline int carc_copies_left(const carc_game *game, int kind)
{
    const int16_t *totals = carc_deck_of(game);

    return totals[kind] - (kind ? totals[kind - 1] : 0);
}

static inline void carc_deck_fill(carc_game *game)
{
    int total = 0;

    for (int kind = 0; kind < carc_deck_lanes(game->rules); kind++) {
        total += carc_rules_tile_copies(game->rules, kind);
        carc_edit_deck(game)[kind] = (int16_t)total;
    }
}

/* The kind of copy number `copy`, counting through the kinds in order. */
static inline int carc_deck_pick(const carc_game *game, int copy)
{
    const int16_t *totals = carc_deck_of(game);
    int lanes = carc_deck_lanes(game->rules);
    int16_t kind = 0;

    for (int i = 0; i < lanes; i++)
        kind = (int16_t)(kind + (totals[i] <= (int16_t)copy));
    return kind;
}

static inline void carc_deck_take(carc_game *game, int kind)
{
    int16_t *totals = carc_edit_deck(game);
    int lanes = carc_deck_lanes(game->rules);
    /* The totals from this kind on are exactly those above the previous kind's. */
    int16_t before = (int16_t)(totals[kind] - carc_copies_left(game, kind));

    for (int i = 0; i < lanes; i++)
        totals[i] = (int16_t)(totals[i] - (totals[i] > before));
}

#endif
