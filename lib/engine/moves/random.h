/* Random moves, without building a list where a count is enough. Inline, for playouts. */
#ifndef CARC_ENGINE_RANDOM_H
#define CARC_ENGINE_RANDOM_H

#include "engine/model/bits.h"
#include "engine/moves/decision.h"
#include "engine/moves/placing.h"
#include "engine/moves/puts.h"
#include "engine/pieces/deck.h"
#include "support/random.h"

enum { CARC_MAX_SLOT_WORDS = (2 * CARC_MAX_TILES + 3) / 64 + 1 };

/* An action in which no expansion has a say: a meeple's put, or a pass. */
static inline carc_move carc_random_plain_action(const carc_game *game, carc_random *random)
{

    if (!carc_in_supply(game, 0))
        return CARC_PASS;
    unsigned cpu = game->rules->cpu;
    unsigned segments = carc_meeple_segments(game);
    int puts = carc_count_bits(cpu, segments);
    int pick = carc_below(random, puts + 1);
    return pick == puts ? CARC_PASS : carc_put_move(game, 0, carc_select_bit(cpu, segments, pick));
}

static inline carc_move carc_random_decision(const carc_game *game, carc_random *random)
{
    return carc_plain_action(game) ? carc_random_plain_action(game, random)
                                   : carc_random_offered(game, random);
}

static inline carc_move carc_random_draw(const carc_game *game, carc_random *random)
{
    int tile = carc_tile_in_hand(game);

    if (tile == CARC_NONE)
        tile = carc_deck_pick(game, carc_below(random, carc_drawable(game)));
    return carc_pack_move(CARC_VERB_DRAW, 0, tile, 0);
}

/* The cells of one word of slots that the drawn tile fits, by rotation. */
typedef struct carc_word_fits {
    uint64_t slots[4];
    int before[4]; /* how many placements all earlier words and rotations have */
} carc_word_fits;

/* Returns the number of placements. */
static inline int carc_count_fits(const carc_game *game, carc_word_fits *fits)
{
    const carc_pose *poses = &game->rules->poses[game->drawn * 4];
    const carc_slots *slots = carc_slots_of(game);
    unsigned cpu = game->rules->cpu;
    int total = 0;

    for (const carc_word_fits *end = fits + game->slot_words;; slots++) {
        for (int turns = 0; turns < 4; turns++) {
            fits->slots[turns] = carc_fitting_slots(slots, &poses[turns]) & poses[turns].listed;
            fits->before[turns] = total;
            total += carc_count_bits(cpu, fits->slots[turns]);
        }
        if (++fits == end)
            return total;
    }
}

static inline carc_move carc_nth_fit(const carc_game *game, const carc_word_fits *fits, int rank)
{
    int word = 0;

    for (int i = 1; i < game->slot_words; i++)
        word += fits[i].before[0] <= rank;
    const int *before = fits[word].before;
    int turns = (before[1] <= rank) + (before[2] <= rank) + (before[3] <= rank);
    int bit = carc_select_bit(game->rules->cpu, fits[word].slots[turns], rank - before[turns]);
    return carc_pack_move(CARC_VERB_PLACE, 0, turns, carc_slot_square(game, word * 64 + bit));
}

/* A random placement where hooks have a say. */
carc_move carc_random_vetted_placement(const carc_game *game, carc_random *random);

static inline carc_move carc_random_placement(const carc_game *game, carc_random *random)
{
    carc_word_fits fits[CARC_MAX_SLOT_WORDS];

    if (CARC_RARELY(carc_placing_is_vetted(game)))
        return carc_random_vetted_placement(game, random);
    return carc_nth_fit(game, fits, carc_below(random, carc_count_fits(game, fits)));
}

#endif
