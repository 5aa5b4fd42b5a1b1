/* The deck: a multiset, kept as running totals so that a weighted draw has no branch to mispredict.
 */
#ifndef CARC_ENGINE_DECK_H
#define CARC_ENGINE_DECK_H

#include "engine/model/state.h"

/* Several totals at once. Comparing gives -1 in each lane for which it holds. */
typedef int16_t carc_lanes
    __attribute__((vector_size(CARC_LANES * sizeof(int16_t)), aligned(sizeof(int16_t))));

/* The copies that can be drawn now: of all tiles, and of one. */
static inline int carc_drawable(const carc_game *game)
{
    return carc_deck_of(game)[game->rules->design_count - 1];
}

static inline int carc_drawable_copies(const carc_game *game, int tile)
{
    const int16_t *totals = carc_deck_of(game);

    return totals[tile] - (tile ? totals[tile - 1] : 0);
}

/* The same with those that are held back. The first leaves out those that have been buried. */
static inline int carc_deck_size(const carc_game *game)
{
    return carc_drawable(game) + game->held_back - game->buried;
}

static inline int carc_copies_left(const carc_game *game, int tile)
{
    return carc_drawable_copies(game, tile) + (game->held_back ? carc_held_of(game)[tile] : 0);
}

/* The tile that the turn's player must draw, or CARC_NONE. */
static inline int carc_tile_in_hand(const carc_game *game)
{
    return CARC_RARELY(game->hands) && !game->dealing ? game->hand[game->turn_player] - 1
                                                      : CARC_NONE;
}

/* Whether the turn's player has a tile to choose. */
static inline bool carc_has_choice(const carc_game *game)
{
    return CARC_RARELY(game->hands) && game->rules->hand &&
           carc_hand_tiles_of(game)[game->turn_player].tiles[0];
}

static inline bool carc_can_draw(const carc_game *game)
{
    return carc_deck_size(game) > 0 || carc_tile_in_hand(game) != CARC_NONE ||
           carc_has_choice(game);
}

/* Makes the deck so many `copies` by tile or, for NULL, all that the sets have. */
void carc_deck_fill(carc_game *game, const int16_t *copies);

/* How many copies of `tile`, which may be CARC_UNSEEN, the players hold. */
int carc_copies_in_hands(const carc_game *game, int tile);

/* Adds a copy of `tile` to the deck or, for -1, takes one out even if it is held back. */
void carc_deck_adjust(carc_game *game, int tile, int change);

/* Asks the vetoes which tiles can be drawn. The second form does so only if a draw needs it. */
void carc_deck_review(carc_game *game);

static inline void carc_deck_prepare(carc_game *game)
{
    if (game->review_draws || carc_drawable(game) == 0)
        carc_deck_review(game);
}

/* The tile of copy number `copy`, counting through the tiles in order. */
static inline int carc_deck_pick(const carc_game *game, int copy)
{
    const carc_lanes *totals = (const void *)carc_deck_of(game);
    union {
        carc_lanes lanes;
        uint64_t words[2];
    } passed = {{0}};
    int designs = game->rules->design_count;

    do
        for (int i = 0; i < CARC_DECK_STRIDE / CARC_LANES; i++)
            passed.lanes -= (int16_t)(copy + 1) > *totals++;
    while ((designs -= CARC_DECK_STRIDE) > 0);
    /* The product adds up four lanes in its top one. */
    uint64_t sums = passed.words[0] + passed.words[1];
    return (int)(sums * UINT64_C(0x0001000100010001) >> 48);
}

static inline void carc_deck_take(carc_game *game, int tile)
{

    carc_lanes *totals = (void *)carc_edit_deck(game);
    /* The totals from this tile on are exactly those that reach this tile's. */
    int16_t below = (int16_t)(carc_deck_of(game)[tile] - 1);

    for (int designs = game->rules->design_count; designs > 0;
         designs -= CARC_DECK_STRIDE, totals += CARC_DECK_STRIDE / CARC_LANES)
        for (int i = 0; i < CARC_DECK_STRIDE / CARC_LANES; i++)
            totals[i] += totals[i] > below;
}

#endif
