/* Random moves, without building a list where a count is enough. */
#include "engine/bits.h"
#include "engine/board.h"
#include "engine/deck.h"
#include "engine/legal.h"
#include "engine/turn.h"
#include "support/random.h"

#include <carc/search.h>

/* Picking among all candidates and redrawing a vetoed one is as uniform as asking the vetoes first,
 * and far cheaper. After so many redraws the legal placements are counted out instead. */
enum { RETRIES = 12, WINDOW = 256, MAX_SLOT_WORDS = (2 * CARC_MAX_TILES + 3) / 64 + 1 };

/* Lists a decision's candidates from number `skip` on. */
static void list_candidates(carc_offer *offer, const carc_game *game, carc_move moves[WINDOW],
                            int skip)
{
    carc_offer_begin(offer, game, moves, WINDOW);
    offer->unvetted = true;
    offer->skip = skip;
    carc_generate(offer);
}

/* Ends, because `pass` or a compulsory move is among the candidates, and no veto stops those. */
static carc_move offered_move(const carc_game *game, carc_random *random)
{
    carc_move moves[WINDOW];
    carc_offer offer;

    list_candidates(&offer, game, moves, 0);
    int count = offer.count + (offer.duty == CARC_NONE ? carc_far_candidates(&offer) : 0);
    for (;;) {
        int pick = count > 1 ? carc_below(random, count) : 0;
        if (pick < offer.count && (pick < offer.skip || pick >= offer.skip + WINDOW))
            list_candidates(&offer, game, moves, pick);
        carc_move move = pick < offer.count ? moves[pick - offer.skip]
                                            : carc_far_put(&offer, pick - offer.count);
        if (move && !carc_veto(game, move))
            return move;
    }
}

/* An action in which no expansion has a say: a meeple's put, or a pass. */
static inline carc_move plain_action(const carc_game *game, carc_random *random)
{
    const uint8_t *supply = &carc_supply_of(game)[carc_supply_index(game->rules, game->player, 0)];
    carc_move pass = carc_pack_move(CARC_VERB_PASS, 0, 0, 0);

    if (supply[0] == 0)
        return pass;
    unsigned cpu = game->rules->cpu;
    unsigned segments =
        carc_unclaimed_segments(game) & carc_pose_of(game, game->tiles)->kind->takes[0];
    int puts = carc_count_bits(cpu, segments);
    int pick = carc_below(random, puts + 1);
    return pick == puts ? pass : carc_put_move(game, 0, carc_select_bit(cpu, segments, pick));
}

static inline carc_move random_decision(const carc_game *game, carc_random *random)
{
    bool plain = game->step == CARC_STEP_ACTION && game->rules->figure_kind_count == 1 &&
                 !game->rules->verbs[CARC_VERB_PUT].vetoes && !carc_step_hooks(game);

    return plain ? plain_action(game, random) : offered_move(game, random);
}

static inline carc_move random_draw(const carc_game *game, carc_random *random)
{
    return carc_pack_move(CARC_VERB_DRAW, 0,
                          carc_deck_pick(game, carc_below(random, carc_drawable(game))), 0);
}

/* The cells of one word of slots that the drawn tile fits, by rotation. */
typedef struct word_fits {
    uint64_t slots[4];
    int before[4]; /* how many placements all earlier words and rotations have */
} word_fits;

/* Returns the number of placements. */
static inline int count_fits(const carc_game *game, word_fits *fits)
{
    const carc_pose *poses = &game->rules->poses[game->drawn * 4];
    const carc_slots *slots = carc_slots_of(game);
    unsigned cpu = game->rules->cpu;
    int total = 0;

    for (const word_fits *end = fits + game->slot_words;; slots++) {
        for (int turns = 0; turns < 4; turns++) {
            fits->slots[turns] = carc_fitting_slots(slots, &poses[turns]) & poses[turns].listed;
            fits->before[turns] = total;
            total += carc_count_bits(cpu, fits->slots[turns]);
        }
        if (++fits == end)
            return total;
    }
}

static inline carc_move nth_fit(const carc_game *game, const word_fits *fits, int rank)
{
    int word = game->slot_words - 1;

    while (fits[word].before[0] > rank)
        word--;
    const int *before = fits[word].before;
    int turns = (before[1] <= rank) + (before[2] <= rank) + (before[3] <= rank);
    int bit = carc_select_bit(game->rules->cpu, fits[word].slots[turns], rank - before[turns]);
    return carc_pack_move(CARC_VERB_PLACE, 0, turns, carc_slot_place(game, word * 64 + bit));
}

/* Each placement that no veto stops replaces the choice so far, with odds of one in as many. */
static carc_move unvetoed_placement(const carc_game *game, const word_fits *fits, int total,
                                    carc_random *random)
{
    carc_move chosen = 0;

    for (int rank = 0, legal = 0; rank < total; rank++) {
        carc_move move = nth_fit(game, fits, rank);
        if (!carc_veto(game, move) && carc_below(random, ++legal) == 0)
            chosen = move;
    }
    return chosen;
}

static inline carc_move random_placement(const carc_game *game, carc_random *random)
{
    word_fits fits[MAX_SLOT_WORDS];
    int total = count_fits(game, fits);

    for (int attempt = 0; attempt < RETRIES; attempt++) {
        carc_move move = nth_fit(game, fits, carc_below(random, total));
        if (!carc_objection(game, game->rules->verbs[CARC_VERB_PLACE].vetoes, move))
            return move;
    }
    return unvetoed_placement(game, fits, total, random);
}

carc_move carc_game_random_move(const carc_game *game, carc_random *random)
{
    switch (game->step) {
    case CARC_STEP_DRAW:
        return random_draw(game, random);
    case CARC_STEP_PLACE:
        return random_placement(game, random);
    case CARC_STEP_SCORE:
    case CARC_STEP_OVER:
        return 0;
    default:
        return random_decision(game, random);
    }
}

/* Flattened, which saves a call and its set-up for each choice. */
__attribute__((flatten)) int carc_game_playout(carc_game *game, carc_random *random)
{
    carc_run run = carc_run_of(game, NULL, NULL);
    int moves = 0;

    for (; game->step != CARC_STEP_OVER; moves++)
        if (game->step == CARC_STEP_DRAW)
            carc_apply_draw(&run, random_draw(game, random));
        else if (game->step == CARC_STEP_PLACE)
            carc_apply_place(&run, random_placement(game, random));
        else
            carc_apply_decision(&run, random_decision(game, random));
    return moves;
}

carc_move carc_game_deal(const carc_game *game, uint64_t seed)
{
    carc_random random = carc_random_seed(seed, (uint64_t)carc_deck_size(game));

    return carc_game_chance(game) ? carc_game_random_move(game, &random) : 0;
}

int carc_game_odds(const carc_game *game, carc_move *moves, double *odds, int capacity)
{
    int count = carc_game_legal(game, moves, capacity);

    for (int i = 0; i < count && i < capacity; i++)
        odds[i] =
            game->step == CARC_STEP_DRAW
                ? (double)carc_drawable_copies(game, carc_value_of(moves[i])) / carc_drawable(game)
                : 1.0 / count;
    return count;
}
