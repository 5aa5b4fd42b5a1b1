/* The calls by which a hook offers moves, and their contracts. */
#include "engine/filter/figures.h"
#include "engine/moves/offer.h"
#include "engine/moves/puts.h"
#include "engine/pieces/deck.h"

#include <stdio.h>

CARC_APART __attribute__((cold)) static void complain(const carc_offer *offer, carc_fault fault,
                                                      const char *service, const char *cause)
{
    char sentence[200];

    if (!offer->game->rules->auditor)
        return;
    snprintf(sentence, sizeof sentence, "%s: %s", service, cause);
    carc_tell_fault(offer->game, offer->instance, fault, sentence);
}

static inline bool expect(const carc_offer *offer, bool holds, const char *service,
                          const char *cause)
{
    if (CARC_RARELY(!holds))
        complain(offer, CARC_FAULT_BAD_OFFER, service, cause);
    return holds;
}

/* The verb's definition, or NULL if the hook may not offer it. */
static inline const carc_verb_def *own_verb(const carc_offer *offer, int verb, const char *service)
{
    const carc_rules *rules = offer->game->rules;

    return expect(offer,
                  (unsigned)verb < (unsigned)rules->verb_count &&
                      rules->verbs[verb].instance == offer->instance,
                  service, "the verb is not one that this expansion declared")
               ? &rules->verbs[verb].def
               : NULL;
}

/* The limits of the puts that the hook may offer, or NULL if it may offer none. */
static inline const carc_verb_def *own_puts(const carc_offer *offer, const char *service)
{
    return expect(offer, offer->instance->put.types, service,
                  "the expansion has not declared the verb `put`")
               ? &offer->instance->put
               : NULL;
}

static inline bool is_within_limits(const carc_offer *offer, carc_move move, const char *service)
{
    const carc_rules *rules = offer->game->rules;
    const carc_verb_def *def = &rules->verbs[carc_verb_of(move)].def;

    return expect(offer,
                  !carc_type_of(move) ||
                      (def->types >> carc_type_of(move) & 1 &&
                       (!(def->args & CARC_ARG_OTHER_SPOT) ||
                        def->types >> carc_type_of(carc_move_other_spot(move)) & 1)),
                  service, "the move's spot is not of the verb's `types`") &&
           expect(offer,
                  !(def->traits & CARC_TRAIT_FOLLOWERS && def->args & CARC_ARG_FIGURE_KIND) ||
                      rules->follower_kinds >> carc_figure_kind_in(move) & 1,
                  service, "the verb has CARC_TRAIT_FOLLOWERS, and this figure is no follower");
}

/* The move that may be offered, or 0. */
static inline carc_move checked(const carc_offer *offer, const carc_move_def *def,
                                const char *service)
{
    const carc_game *game = offer->game;

    if (!expect(offer, def && def->size >= offsetof(carc_move_def, figure_kind), service,
                "the move's `size` is not set") ||
        !own_verb(offer, def->verb, service))
        return 0;
    carc_move move = carc_move_make(game->rules, def);
    return expect(offer, move, service, "a part of the move is missing or out of range") &&
                   expect(offer,
                          !carc_type_of(move) ||
                              carc_vertex_of(game, carc_spot_in(move)) != CARC_NONE,
                          service, "the move's spot is not on the board") &&
                   expect(
                       offer,
                       !carc_is_by_chance(game->rules, def->verb) || game->step != CARC_STEP_ACTION,
                       service, "chance moves only in a declared step, and this is the action") &&
                   is_within_limits(offer, move, service)
               ? move
               : 0;
}

__attribute__((flatten)) void carc_offer_move(carc_offer *offer, const carc_move_def *def,
                                              bool compulsory)
{
    carc_move move = checked(offer, def, __func__);

    if (move)
        carc_propose(offer, move, compulsory || carc_is_by_chance(offer->game->rules, def->verb));
}

static void propose_deck(carc_offer *offer, carc_move first, int weight)
{
    const int16_t *totals = carc_deck_of(offer->game);
    int all = carc_deck_size(offer->game) > 0 ? carc_drawable(offer->game) : 0;
    int tile = 0, before = 0;

    for (;
         before < all && !(offer->weights && carc_needs_no_care(offer, carc_verb_of(first), true));
         before = totals[tile++])
        if (totals[tile] > before)
            carc_propose(offer, first | (carc_move)tile << CARC_VALUE_SHIFT,
                         weight * (totals[tile] - before));
    /* In a draft, a tile without copies is written too and then overwritten, which needs no branch.
     */
    int at = offer->count - offer->skip;
    offer->weight += weight * (all - before);
    for (; before < all; before = totals[tile++]) {
        if ((unsigned)at < (unsigned)offer->capacity) {
            offer->window[at] = first | (carc_move)tile << CARC_VALUE_SHIFT;
            offer->weights[at] = weight * (totals[tile] - before);
        }
        at += totals[tile] > before;
    }
    offer->count = at + offer->skip;
}

void carc_offer_chance(carc_offer *offer, const carc_move_def *def, int weight)
{
    carc_move_def parts;

    if (!expect(offer, (unsigned)weight <= UINT16_MAX, __func__,
                "the weight is not from 0 to 65535") ||
        !expect(offer, carc_copy_def(&parts, sizeof parts, def), __func__,
                "the move's `size` is not set"))
        return;
    bool whole_deck = parts.tile == CARC_ANY;
    parts.tile = whole_deck ? 0 : parts.tile;
    carc_move move = weight ? checked(offer, &parts, __func__) : 0;
    if (!move)
        return;
    if (CARC_RARELY(!carc_is_by_chance(offer->game->rules, parts.verb)))
        complain(offer, CARC_FAULT_NOT_BY_CHANCE, __func__,
                 "the verb lacks CARC_TRAIT_BY_CHANCE, so a player chooses the outcome");
    if (whole_deck && offer->game->rules->verbs[parts.verb].def.args & CARC_ARG_TILE)
        propose_deck(offer, move, weight);
    else
        carc_propose(offer, move, weight);
}

void carc_offer_figure(carc_offer *offer, int verb, int figure, bool compulsory)
{
    const carc_game *game = offer->game;
    const carc_verb_def *def = own_verb(offer, verb, __func__);

    if (!def ||
        !expect(offer,
                (def->args & ~(unsigned)CARC_ARG_FIGURE) == CARC_ARG_SPOT &&
                    !carc_is_by_chance(game->rules, verb),
                __func__, "the verb must take a spot or a figure alone, and not be by chance") ||
        !expect(offer, carc_figure_owner(game, figure) != CARC_NONE, __func__,
                "no player has such a figure") ||
        !expect(offer, carc_figure_spot(game, figure), __func__, "the figure is not on the board"))
        return;
    carc_move move = carc_name_figure(game, verb, figure);
    if (move && is_within_limits(offer, move, __func__))
        carc_propose(offer, move, compulsory);
}

/* The kinds of figure that a verb's moves bring on, of which one stands for all if it names none.
 */
static inline uint32_t kinds_to_bring(const carc_offer *offer, int verb, const carc_verb_def *def,
                                      uint32_t named)
{
    const carc_rules *rules = offer->game->rules;
    uint32_t kinds = (named ? named : rules->follower_kinds) & offer->wanted & rules->owned_kinds;

    if (!named || verb == CARC_VERB_PUT)
        kinds &= rules->put_kinds & carc_kinds_in_supply(offer->game);
    if (def->traits & CARC_TRAIT_FOLLOWERS)
        kinds &= rules->follower_kinds;
    return def->args & CARC_ARG_FIGURE_KIND ? kinds : kinds & -kinds;
}

static CARC_FOLDED void offer_figures(carc_offer *offer, int verb, carc_selection *from,
                                      bool compulsory)
{
    const carc_game *game = offer->game;

    if (offer->wanted != ~0U || (from->by.kinds && !(from->by.kinds &= game->rules->owned_kinds)))
        return;
    for (int word = 0; word < game->rules->figure_words; word++) {
        uint64_t figures = carc_selected_figures(from, word);
        if (!compulsory && carc_keep_group(offer, verb, word * 64, figures))
            continue;
        for (; figures; figures &= figures - 1) {
            carc_move move =
                carc_name_within_types(game, verb, word * 64 + carc_lowest_bit(figures));
            if (move)
                carc_propose_with_care(offer, move, compulsory);
        }
    }
}

static CARC_FOLDED void offer_places(carc_offer *offer, int verb, const carc_verb_def *def,
                                     const carc_selection *from, bool compulsory)
{
    unsigned args = def->args;
    bool brings = args & CARC_ARG_SPOT && (from->by.kinds || args & CARC_ARG_FIGURE_KIND);
    uint32_t kinds = brings ? kinds_to_bring(offer, verb, def, from->by.kinds) : 0;
    carc_move_set spare;
    carc_move_set *set =
        offer->set_count < CARC_MAX_MOVE_SETS ? &offer->sets[offer->set_count] : &spare;

    if ((brings && !kinds) || (offer->wanted != ~0U && !(args & CARC_ARG_FIGURE_KIND)) ||
        !expect(offer, set != &spare || verb != CARC_VERB_PUT, "carc_offer_each",
                "too many filters offer puts"))
        return;
    carc_copy_filter(&set->from.by, &from->by);
    set->from.game = from->game;
    set->from.entry = from->entry;
    set->from.root = from->root;
    set->from.segments = from->segments;
    set->verb = verb;
    set->types = def->types;
    set->of_tiles = args == CARC_ARG_CELL;
    set->untaken = brings && from->by.only & CARC_UNTAKEN;
    set->kinds = kinds;
    set->from.by.only &= brings ? ~(unsigned)CARC_UNTAKEN : ~0U;
    carc_propose_set(offer, set, compulsory && offer->wanted == ~0U);
}

CARC_FOLDED_CALL void carc_offer_each(carc_offer *offer, int verb, const carc_filter *filter,
                                      bool compulsory)
{
    const carc_game *game = offer->game;
    const carc_verb_def *def =
        verb == CARC_VERB_PUT ? own_puts(offer, __func__) : own_verb(offer, verb, __func__);
    carc_selection from;

    if (!def || !expect(offer, carc_select(&from, game, filter) && !(from.by.only & CARC_HELD),
                        __func__, "the filter's `size` is not set, or it is not about the board"))
        return;
    unsigned args = def->traits & CARC_TRAIT_BY_CHANCE ? 0 : def->args;
    if (args == (CARC_ARG_SPOT | CARC_ARG_FIGURE)) {
        offer_figures(offer, verb, &from, compulsory);
    } else if (expect(
                   offer,
                   args == CARC_ARG_CELL ||
                       (args & ~(unsigned)CARC_ARG_FIGURE_KIND) == CARC_ARG_SPOT,
                   __func__,
                   "the verb must take a cell, a spot or a figure alone, and not be by chance")) {
        offer_places(offer, verb, def, &from, compulsory);
    }
}

void carc_offer_further_put(carc_offer *offer, int figure_kind)
{
    const carc_game *game = offer->game;
    const carc_instance *instance = offer->instance;
    int *player = offer->player;

    if (!expect(offer, carc_rules_figure_kind(game->rules, figure_kind), __func__,
                "there is no such kind of figure") ||
        !expect(offer, game->step != CARC_STEP_ACTION, __func__, "this is the action itself") ||
        offer->wanted != ~0U || !carc_in_supply(game, figure_kind))
        return;
    offer->wanted = 1U << figure_kind;
    offer->player = NULL;
    carc_gather(offer, CARC_STEP_ACTION);
    offer->wanted = ~0U;
    offer->player = player;
    offer->instance = instance;
}

void carc_offer_player(carc_offer *offer, int player)
{
    if (CARC_RARELY(!carc_is_player(offer->game, player)))
        complain(offer, CARC_FAULT_NO_PLAYER, __func__, "there is no such player");
    else if (offer->player)
        *offer->player = player;
}
