/* Whether a move is legal, and why not, in words that a player understands. */
#include "engine/moves/decision.h"
#include "engine/moves/placing.h"
#include "engine/moves/puts.h"
#include "engine/moves/refusals.h"
#include "engine/pieces/deck.h"

#include <carc/seat.h>

static const char *check_draw(const carc_game *game, carc_move move)
{
    int tile = carc_value_of(move);

    if (carc_tile_in_hand(game) != CARC_NONE)
        return tile == carc_tile_in_hand(game) ? NULL : carc_because(CARC_WHY_TILE_IN_HAND);
    if (carc_drawable_copies(game, tile) > 0)
        return NULL;
    if (carc_copies_left(game, tile) == 0)
        return carc_because(CARC_WHY_NO_COPY);
    const char *rule = carc_veto(game, move);
    return rule ? rule : carc_because(CARC_WHY_HELD_BACK);
}

static const char *check_place(const carc_game *game, carc_move move)
{
    const carc_pose *pose = &game->rules->poses[game->drawn * 4 + carc_value_of(move)];
    int slot = carc_slot_at(game, (uint32_t)move);

    if (slot < 0)
        return carc_because(carc_laid_at(game, (uint32_t)move) ? CARC_WHY_CELL_TAKEN
                                                               : CARC_WHY_CELL_ADRIFT);
    if (CARC_RARELY(!carc_fits_slot(game, pose, slot)))
        return carc_judge_place(game, move, carc_misfits(game, pose, slot));
    return game->rules->vets_places ? carc_judge_place(game, move, 0) : NULL;
}

/* Why that kind of figure never goes on that type of segment, or NULL. */
static const char *mismatch(const carc_rules *rules, int kind, carc_type type)
{
    const carc_figure_kind *figure = &rules->figure_kinds[kind];

    if (figure->neutral)
        return carc_because(CARC_WHY_NEUTRAL);
    if (figure->types >> type & 1 || type == CARC_SITE)
        return NULL;
    return carc_because(type == CARC_FIELD && !rules->farmers ? CARC_WHY_NO_FARMERS
                                                              : CARC_WHY_WRONG_FEATURE);
}

const char *carc_game_check_put(const carc_game *game, int figure_kind, carc_spot spot)
{
    if (!carc_rules_figure_kind(game->rules, figure_kind) ||
        carc_vertex_of(game, spot) == CARC_NONE)
        return carc_because(CARC_WHY_NO_SPOT);
    const char *rule = mismatch(game->rules, figure_kind, carc_type_of(spot));
    return rule ? rule : carc_veto(game, carc_pack_move(CARC_VERB_PUT, figure_kind, 0, spot));
}

/* Whether puts are on offer all over the board. */
static bool reaches_far(const carc_offer *offer)
{
    for (const carc_move_set *set = offer->sets; set < offer->sets + offer->set_count; set++)
        if (set->verb == CARC_VERB_PUT && set->from.by.area == CARC_ANYWHERE && !set->from.by.mark)
            return true;
    return false;
}

/* Puts into words why a put is not on offer. */
static const char *explain_put(const carc_game *game, carc_move move, int vertex, bool far)
{
    const carc_rules *rules = game->rules;
    int kind = carc_figure_kind_in(move);
    int root = carc_root_of(game, vertex);
    const char *rule = mismatch(rules, kind, carc_type_of(move));
    bool follower = rules->figure_kinds[kind].follower;

    if (rule)
        return rule;
    if (!carc_in_supply(game, kind))
        return carc_because(CARC_WHY_NO_SUPPLY);
    if (rules->figure_kinds[kind].traits & CARC_FIGURE_NO_PUT)
        return carc_because(CARC_WHY_WRONG_FEATURE);
    if (carc_type_of(move) == CARC_SITE &&
        !(carc_is_claimable(game, vertex) && carc_goes_on(game, kind, vertex))) {
        rule = carc_site_at(rules, carc_spot_in(move))->def.not_taken;
        return rule ? rule : carc_because(CARC_WHY_SITE_CLOSED);
    }
    if (!carc_can_put(game, kind, vertex))
        return carc_because(CARC_WHY_FEATURE_TAKEN);
    if (far && follower && carc_is_complete(game, root))
        return carc_because(CARC_WHY_FEATURE_COMPLETE);
    if (game->step != CARC_STEP_ACTION && game->action)
        return rules->verbs[carc_verb_of(game->action)].def.no_put;
    return carc_because(CARC_WHY_OTHER_TILE);
}

static bool is_ambiguous(const carc_game *game, carc_move move)
{
    int verb = carc_verb_of(move);
    bool in_short = game->rules->verbs[verb].def.args & CARC_ARG_FIGURE && !carc_value_of(move);
    int figure = in_short ? carc_move_figure(game, move) : CARC_NONE;

    return figure != CARC_NONE && carc_name_figure(game, verb, figure) != move;
}

/* Whether the game waits in a declared step, with the turn's action still to come. */
static bool is_before_action(const carc_game *game)
{
    int step = game->main.step;

    if (game->step == CARC_STEP_ACTION || step == CARC_STEP_OVER || step == CARC_STEP_TURN_END)
        return false;
    if (step < CARC_STEP_OVER || step == CARC_STEP_DEAL)
        return step <= CARC_STEP_ACTION || step == CARC_STEP_DEAL;
    carc_timing timing = game->rules->steps[step].def.timing;
    return carc_opens_turn(timing) || timing == CARC_BEFORE_ACTION;
}

/* A verb of the step's own expansion explains itself better, unless it is an action. */
static bool belongs_elsewhere(const carc_game *game, const carc_verb *verb)
{
    return verb->instance != game->rules->steps[game->step].instance ||
           verb->def.no_put != carc_because(CARC_WHY_NO_PUT);
}

CARC_APART static const char *check_against_offers(const carc_game *game, carc_move move,
                                                   int vertex)
{
    const carc_verb *verbs = game->rules->verbs;
    carc_offer offer;

    carc_offer_begin(&offer, game, NULL, 0);
    offer.sought = move;
    carc_gather(&offer, game->step);
    offer.offered |= move == CARC_PASS;
    if (move == CARC_PASS ? offer.duty == CARC_NONE : offer.legal)
        return NULL;
    if (offer.offered) {
        const char *rule = carc_veto(game, move);
        return rule ? rule : verbs[offer.duty].def.required;
    }
    if (!offer.verb_offered && is_before_action(game) &&
        belongs_elsewhere(game, &verbs[carc_verb_of(move)]))
        return carc_because(CARC_WHY_DECISION_FIRST);
    if (carc_verb_of(move) == CARC_VERB_PUT)
        return explain_put(game, move, vertex, reaches_far(&offer));
    return is_ambiguous(game, move) ? carc_because(CARC_WHY_WHICH_FIGURE)
                                    : verbs[carc_verb_of(move)].def.not_offered;
}

static const char *check_decision(const carc_game *game, carc_move move)
{
    int verb = carc_verb_of(move);
    int vertex = carc_type_of(move) ? carc_vertex_of(game, carc_spot_in(move)) : 0;

    if (game->step == game->rules->choose_step && verb != game->rules->choose_verb)
        return carc_because(CARC_WHY_CHOOSE_FIRST);
    if (verb == CARC_VERB_DRAW || verb == CARC_VERB_PLACE)
        return carc_because(game->step == CARC_STEP_ACTION ? CARC_WHY_ACTION_FIRST
                                                           : CARC_WHY_DECISION_FIRST);
    if (vertex == CARC_NONE)
        return carc_because(CARC_WHY_NO_SPOT);
    /* With no hook to make another move compulsory, a pass or a put on the new tile needs no list.
     */
    if (game->step == CARC_STEP_ACTION &&
        !carc_first_active(game, game->rules->steps[CARC_STEP_ACTION].offers) &&
        (verb == CARC_VERB_PASS ||
         (verb == CARC_VERB_PUT && carc_vertex_entry_of(game)[vertex] == game->tiles &&
          carc_can_put(game, carc_figure_kind_in(move), vertex))))
        return carc_veto(game, move);
    return check_against_offers(game, move, vertex);
}

/* Whether it is a well-formed move of the one verb that the draw, or the placing, expects. */
static inline bool is_draw(const carc_game *game, carc_move move)
{
    return (carc_move)carc_value_of(move) << CARC_VALUE_SHIFT ==
               (move ^ carc_pack_move(CARC_VERB_DRAW, 0, 0, 0)) &&
           carc_value_of(move) < game->rules->design_count;
}

static inline bool is_placement(carc_move move)
{
    return (move & ~carc_pack_move(CARC_NONE, 0, 3, UINT32_MAX)) ==
               carc_pack_move(CARC_VERB_PLACE, 0, 0, 0) &&
           (uint32_t)move;
}

CARC_APART static const char *check_the_rest(const carc_game *game, carc_move move)
{
    int verb = carc_verb_of(move);

    if (!carc_move_well_formed(game->rules, move))
        return carc_because(CARC_WHY_NOT_A_MOVE);
    if (game->step == CARC_STEP_OVER)
        return carc_because(CARC_WHY_GAME_OVER);
    if (game->resolving)
        return carc_because(CARC_WHY_MID_MOVE);
    if (carc_game_withdrawn(game, carc_move_leaver(move)))
        return carc_because(CARC_WHY_HAS_LEFT);
    if (move == CARC_DRAW_UNSEEN && game->step == CARC_STEP_DRAW)
        return game->dealing ? NULL : carc_because(CARC_WHY_DRAW_FIRST);
    if (verb == CARC_VERB_END)
        return game->turn_begun && !carc_value_of(move) ? carc_because(CARC_WHY_MID_TURN) : NULL;

    if (game->step == CARC_STEP_PLACE)
        return verb == CARC_VERB_PASS && !carc_fits_somewhere(game)
                   ? NULL
                   : carc_because(CARC_WHY_PLACE_FIRST);
    if (game->step != CARC_STEP_DRAW)
        return check_decision(game, move);
    if (verb == CARC_VERB_PUT && game->action)
        return game->rules->verbs[carc_verb_of(game->action)].def.no_put;
    return carc_because(game->action ? CARC_WHY_TURN_OVER : CARC_WHY_DRAW_FIRST);
}

const char *carc_game_check(const carc_game *game, carc_move move)
{
    if (!game->resolving) {
        if (game->step == CARC_STEP_DRAW && is_draw(game, move))
            return check_draw(game, move);
        if (game->step == CARC_STEP_PLACE && is_placement(move))
            return check_place(game, move);
        if (move == CARC_PASS && carc_plain_action(game))
            return NULL;
    }
    return check_the_rest(game, move);
}

const char *carc_game_check_seat(const carc_game *game, int seat, carc_move move)
{
    bool own;

    if (carc_verb_of(move) != CARC_VERB_END)
        own = seat == game->player && !carc_game_chance(game);
    else /* To resign ends the game, which is fair only if a single rival is left. */
        own = seat == carc_move_leaver(move) &&
              (carc_figure_kind_in(move) || carc_players_in(game) <= 2);
    return carc_is_player(game, seat) && own ? NULL : carc_because(CARC_WHY_NOT_YOUR_MOVE);
}
