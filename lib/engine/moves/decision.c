#include "engine/moves/decision.h"

#include "engine/moves/puts.h"
#include "support/random.h"

static bool keep_survivor(void *user, const carc_move_set *set, carc_move move)
{
    carc_offer *offer = user;

    if (carc_survives(offer, set, move))
        carc_keep(offer, move, offer->duty != CARC_NONE);
    return false;
}

CARC_APART void carc_list_decision(carc_offer *offer)
{
    carc_gather(offer, offer->game->step);
    for (int i = 0; i < offer->set_count; i++)
        carc_visit_set(&offer->sets[i], keep_survivor, offer);
    if (offer->duty == CARC_NONE)
        carc_keep(offer, CARC_PASS, 0);
}

static bool is_survivor(void *offer, const carc_move_set *set, carc_move move)
{
    return carc_survives(offer, set, move);
}

bool carc_has_move(const carc_offer *offer)
{
    bool found = offer->count > 0 || offer->duty != CARC_NONE;

    for (int i = 0; i < offer->set_count && !found; i++)
        found = carc_visit_set(&offer->sets[i], is_survivor, carc_unconst(offer));
    return found;
}

/* For the rare decision that a draft cannot hold, or that mixes weights with sets. */
CARC_APART static carc_move pick_from_list(const carc_game *game, carc_random *random)
{
    carc_draft draft;
    int mark = CARC_NONE;

    for (int skip = 0;; skip += CARC_DRAFT_MOVES) {
        carc_offer *offer = carc_draft_begin(&draft, game);
        offer->skip = skip;
        carc_list_decision(offer);
        if (skip == 0)
            mark = carc_below(random, offer->weight ? offer->weight : offer->count);
        for (int i = 0; i < CARC_DRAFT_MOVES && skip + i < offer->count; i++)
            if ((mark -= offer->weight ? (int)draft.weights[i] : 1) < 0)
                return draft.moves[i];
        /* Only a hook that offers other moves each time gets here. */
        if (skip + CARC_DRAFT_MOVES >= offer->count)
            return offer->count > skip ? draft.moves[0] : CARC_PASS;
    }
}

static carc_move pick_by_weight(const carc_offer *offer, carc_random *random)
{
    int index = 0;

    for (int mark = carc_below(random, offer->weight); (mark -= (int)offer->weights[index]) >= 0;)
        index++;
    return offer->window[index];
}

/* Move number `index` of those in groups, or 0 if there is none of that name. */
static inline carc_move grouped_move(const carc_offer *offer, int index)
{
    const carc_game *game = offer->game;
    const carc_move_group *group = offer->groups;

    for (int i = 1; i < offer->group_count; i++)
        group += offer->groups[i].before <= index;
    int bit = carc_select_bit(game->rules->cpu, group->bits, index - group->before);
    return group->verb == CARC_VERB_PUT
               ? carc_put_move(game, group->first + bit / CARC_MAX_SEGMENTS,
                               bit % CARC_MAX_SEGMENTS)
               : carc_name_within_types(game, group->verb, group->first + bit);
}

/* Picking among all candidates, and again if the pick is not legal, is as uniform as listing the
 * legal ones first, and far cheaper. It ends, since `pass` or a compulsory move is among them. */
carc_move carc_pick_offered(const carc_offer *offer, carc_random *random)
{
    bool weighted = offer->weight && offer->weight != offer->count;
    int singles = offer->count + offer->grouped;
    int total = singles + (offer->duty == CARC_NONE);

    if (CARC_RARELY(offer->count > offer->capacity || (weighted && offer->set_count)))
        return pick_from_list(offer->game, random);
    if (weighted)
        return pick_by_weight(offer, random);
    for (int i = 0; i < offer->set_count; i++)
        total += offer->sets[i].candidates;
    for (;;) {
        int pick = total > 1 ? carc_below(random, total) : 0;
        if (pick < singles) {
            carc_move move = pick < offer->count ? offer->window[pick]
                                                 : grouped_move(offer, pick - offer->count);
            if (move && !(offer->unvetted && carc_veto(offer->game, move)))
                return move;
            continue;
        }
        const carc_move_set *set = offer->sets;
        const carc_move_set *end = set + offer->set_count;
        for (pick -= singles; set < end && pick >= set->candidates; set++)
            pick -= set->candidates;
        if (set == end)
            return CARC_PASS;
        carc_move move = carc_set_candidate(set, pick);
        if (move && carc_survives(offer, set, move))
            return move;
    }
}

CARC_APART __attribute__((flatten)) carc_move carc_random_offered(const carc_game *game,
                                                                  carc_random *random)
{
    carc_draft draft;
    carc_offer *offer = carc_draft_begin(&draft, game);

    /* A declared step is vetted as it is entered, and a playout picks from what it had then. */
    offer->unvetted = game->step == CARC_STEP_ACTION;
    carc_gather(offer, game->step);
    return carc_pick_offered(offer, random);
}
