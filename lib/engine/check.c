/* Why a move is refused, in words that a player understands. */
#include "engine/board.h"
#include "engine/deck.h"
#include "engine/feature.h"
#include "engine/legal.h"

static const char *check_draw(const carc_game *game, carc_move move)
{
    if (carc_drawable_copies(game, carc_value_of(move)) > 0)
        return NULL;
    if (carc_copies_left(game, carc_value_of(move)) == 0)
        return "no copy of that tile is left in the deck";
    const char *rule = carc_veto(game, move);
    return rule ? rule : "that tile cannot be drawn yet";
}

static const char *check_place(const carc_game *game, carc_move move)
{
    static const char *const mismatch[4] = {
        "the tile's north edge does not match the tile next to it",
        "the tile's east edge does not match the tile next to it",
        "the tile's south edge does not match the tile next to it",
        "the tile's west edge does not match the tile next to it"};
    const carc_pose *pose = &game->rules->poses[game->drawn * 4 + carc_value_of(move)];
    int slot = carc_slot_at(game, (uint32_t)move);

    if (slot < 0)
        return carc_tile_at(game, (uint32_t)move)
                   ? "that cell already holds a tile"
                   : "a tile must share a side with one on the board";
    for (int side = 0; side < 4; side++)
        if (carc_slots_of(game)[slot / 64].forbid[side][pose->terrain[side]] >> slot % 64 & 1)
            return mismatch[side];
    /* Vetoes see the rotation that the legal list has, so equal rotations get equal answers. */
    return carc_veto(game, carc_pack_move(CARC_VERB_PLACE, 0,
                                          carc_value_of(move) & (pose->kind->rotations - 1),
                                          (uint32_t)move));
}

static const char *check_against_offers(const carc_game *game, carc_move move, int node)
{
    const carc_verb *verbs = game->rules->verbs;
    int verb = carc_verb_of(move);
    carc_offer offer;

    carc_offer_begin(&offer, game, NULL, 0);
    offer.sought = move;
    carc_generate(&offer);
    if (offer.legal)
        return NULL;
    if (offer.offered) {
        const char *rule = carc_veto(game, move);
        return rule ? rule : verbs[offer.duty].def.required;
    }
    if (verb == CARC_VERB_PUT && offer.any_puts &&
        game->rules->figure_kinds[carc_figure_kind_in(move)].follower &&
        carc_is_complete(game, carc_root_of(game, node)))
        return "a completed feature can be entered only on the tile just placed";
    if (verb == CARC_VERB_PUT && game->step != CARC_STEP_ACTION && game->last_action != CARC_NONE)
        return verbs[game->last_action].def.no_put;
    return verbs[verb].def.not_offered;
}

static const char *check_decision(const carc_game *game, carc_move move)
{
    int verb = carc_verb_of(move);
    int node = carc_type_of(move) ? carc_node_of(game, carc_spot_in(move)) : 0;

    if (verb == CARC_VERB_DRAW || verb == CARC_VERB_PLACE)
        return game->step == CARC_STEP_ACTION ? "the tile has been placed; take an action, or pass"
                                              : "another decision must be made first";
    if (node == CARC_NONE)
        return "there is no such spot on the board";
    if (verb == CARC_VERB_PUT) {
        const char *rule = carc_put_obstacle(game, carc_figure_kind_in(move), node);
        if (rule)
            return rule;
    }
    /* With nothing else on offer, a pass or a put on the new tile needs no list. */
    if (game->step == CARC_STEP_ACTION && !carc_step_hooks(game) &&
        (verb == CARC_VERB_PASS ||
         (verb == CARC_VERB_PUT && carc_node_tile_of(game)[node] == game->tiles)))
        return carc_veto(game, move);
    return check_against_offers(game, move, node);
}

const char *carc_game_check(const carc_game *game, carc_move move)
{
    int verb = carc_verb_of(move);

    if (!carc_move_well_formed(game->rules, move))
        return "that is not a move of this game";
    if (game->step == CARC_STEP_OVER)
        return "the game is over";
    if (verb == CARC_VERB_END)
        return game->turn_begun ? "the game can be ended only between turns" : NULL;
    if (game->step == CARC_STEP_PLACE)
        return verb == CARC_VERB_PLACE ? check_place(game, move)
                                       : "the drawn tile must be placed first";
    if (game->step != CARC_STEP_DRAW)
        return check_decision(game, move);
    if (verb == CARC_VERB_DRAW)
        return check_draw(game, move);
    if (verb == CARC_VERB_PUT && game->last_action != CARC_NONE)
        return game->rules->verbs[game->last_action].def.no_put;
    return game->last_action == CARC_NONE
               ? "a tile must be drawn first"
               : "the turn has had its one action; the next tile must be drawn";
}
