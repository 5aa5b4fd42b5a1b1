#include "engine/moves/random.h"

#include <carc/search.h>

enum { WINDOW = CARC_SHORTLIST, MISFIT_RETRIES = 200 };

/* Lists a decision's candidates from number `skip` on. */
static void list_candidates(carc_offer *offer, const carc_game *game, carc_move moves[WINDOW],
                            int skip)
{
    carc_offer_begin(offer, game, moves, WINDOW);
    offer->unvetted = true;
    /* A declared step lists its followers, as its shortlist in a playout does. */
    offer->put_off = game->step == CARC_STEP_ACTION ? 0 : CARC_NONE;
    offer->skip = skip;
    carc_generate(offer);
}

CARC_APART static void list_again(carc_offer *offer, const carc_game *game, carc_move moves[WINDOW],
                                  int skip)
{
    list_candidates(offer, game, moves, skip);
}

CARC_APART static carc_move by_weight(const carc_game *game, int mark)
{
    carc_offer offer;

    carc_offer_begin(&offer, game, NULL, 0);
    carc_offer_watch(&offer, 0, mark);
    carc_generate(&offer);
    return offer.chosen;
}

/* Ends, because `pass` or a compulsory move is among the candidates, and no veto stops those. */
CARC_APART __attribute__((flatten)) carc_move carc_random_offered(const carc_game *game,
                                                                  carc_random *random)
{
    carc_move moves[WINDOW];
    carc_offer offer;

    list_candidates(&offer, game, moves, 0);
    if (offer.duty != CARC_NONE && offer.weight != offer.count)
        return by_weight(game, carc_below(random, offer.weight));
    int listed = offer.count;
    int near = listed + (offer.duty == CARC_NONE && offer.put_off > 0 ? offer.put_off : 0);
    int count = near + (offer.duty == CARC_NONE ? carc_far_candidates(&offer) : 0);
    for (;;) {
        int pick = count > 1 ? carc_below(random, count) : 0;
        if (CARC_RARELY((unsigned)(pick - offer.skip) >= WINDOW) && pick < listed)
            list_again(&offer, game, moves, pick);
        carc_move move = pick < listed ? moves[pick - offer.skip]
                         : pick < near ? carc_put_off_move(&offer, pick - listed)
                                       : carc_far_put(&offer, pick - near);
        if (move && !carc_veto(game, move))
            return move;
    }
}

CARC_APART carc_move carc_unvetoed_placement(const carc_game *game, const carc_word_fits *fits,
                                             int total, carc_random *random)
{
    carc_move chosen = 0;

    for (int rank = 0, legal = 0; rank < total; rank++) {
        carc_move move = carc_nth_fit(game, fits, rank);
        if (!carc_place_veto(game, move) && carc_below(random, ++legal) == 0)
            chosen = move;
    }
    return chosen;
}

static carc_move listed_placement(const carc_game *game, carc_random *random)
{
    int pick = carc_below(random, carc_list_placements(game, NULL, 0, 0, CARC_NONE));
    carc_move move = 0;

    carc_list_placements(game, &move, 1, pick, pick + 1);
    return move;
}

/* Any open cell may do, so this tries slots at random. */
CARC_APART __attribute__((flatten)) carc_move carc_random_misfit(const carc_game *game,
                                                                 carc_random *random)
{
    const carc_pose *poses = &game->rules->poses[game->drawn * 4];
    int rotations = poses->design->rotations;
    int retries = carc_fits_at_a_glance(game) || carc_fits_somewhere(game) ? MISFIT_RETRIES : 0;

    while (retries-- > 0) {
        int pick = carc_below(random, game->slot_words * 64 * 4);
        int turns = pick & (rotations - 1);
        int slot = pick / 4;
        if (!(carc_slots_of(game)[slot / 64].open >> slot % 64 & 1))
            continue;
        carc_move move = carc_pack_move(CARC_VERB_PLACE, 0, turns, carc_slot_square(game, slot));
        unsigned misfits = carc_misfits(game, &poses[turns], slot);
        if ((!misfits || carc_misfit_hook_for(game, move, misfits)) && !carc_place_veto(game, move))
            return move;
    }
    return listed_placement(game, random);
}

carc_move carc_game_random_move(const carc_game *game, carc_random *random)
{
    if (game->resolving || game->step == CARC_STEP_OVER)
        return 0;
    game = carc_judged(game);
    if (game->step == CARC_STEP_DRAW)
        return carc_random_draw(game, random);
    return game->step == CARC_STEP_PLACE ? carc_random_placement(game, random)
                                         : carc_random_decision(game, random);
}

/* Draws and other moves of chance have streams of their own, so neither shifts the other. */
carc_move carc_game_deal(const carc_game *game, uint64_t seed)
{
    uint64_t stream = game->step == CARC_STEP_DRAW ? (uint64_t)carc_deck_size(game)
                                                   : UINT64_C(1) << 32 | game->chances;
    carc_random random = carc_random_seed(seed, stream);

    return carc_game_chance(game) ? carc_game_random_move(game, &random) : 0;
}
