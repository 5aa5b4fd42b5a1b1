/* The fairy. She has a spot only while she is next to a follower on it. */
#include "box.h"

#include <string.h>

enum { TURN_POINTS = 1, SCORING_POINTS = 3 };
enum { OWN_ACROBATS, ALL_ACROBATS, ONE_ACROBAT };

static const char staying[] = "the fairy is next to that follower already";

static int the_fairy(const carc_ctx *ctx)
{
    const princess_dragon_config *self = carc_ctx_config(ctx);

    return carc_figure_find(carc_ctx_game(ctx), CARC_NONE, self->fairy);
}

/* Whether it is a space for acrobats, and those have a rule of their own. */
static bool is_pyramid(const carc_ctx *ctx, carc_spot spot)
{
    const princess_dragon_config *self = carc_ctx_config(ctx);

    return carc_spot_type(spot) == CARC_SITE && self->fairy_acrobats != ONE_ACROBAT &&
           strcmp(carc_spot_type_name(carc_game_rules(carc_ctx_game(ctx)), spot), "acrobats") == 0;
}

static bool serves_all(const carc_ctx *ctx, carc_spot spot)
{
    const princess_dragon_config *self = carc_ctx_config(ctx);

    return self->fairy_acrobats == ALL_ACROBATS && is_pyramid(ctx, spot);
}

/* Describes the followers of `players` whom she serves, with any just like hers on her spot. */
static inline bool find_served(const carc_ctx *ctx, unsigned players, carc_filter *served)
{
    const princess_dragon_config *self = carc_ctx_config(ctx);
    const carc_game *game = carc_ctx_game(ctx);

    *served = *CARC_FILTER(.area = CARC_ON, .only = CARC_FOLLOWERS, .players = players);
    if (!self->fairy_on_tile) {
        served->players &= 1U << carc_game_value(game, self->fairy_owner, 0) >> 1;
        if (!served->players)
            return false;
        served->kinds = (uint32_t)(UINT64_C(1) << carc_game_value(game, self->fairy_kind, 0) >> 1);
        served->feature = carc_figure_spot(game, the_fairy(ctx));
    }
    return (self->fairy_on_tile || (served->kinds && served->feature)) &&
           carc_figure_cell(game, the_fairy(ctx), &served->cell);
}

/* Walks them. */
static inline int next_served(const carc_ctx *ctx, unsigned players, int after)
{
    const carc_game *game = carc_ctx_game(ctx);
    carc_filter served;

    if (!find_served(ctx, players, &served))
        return CARC_NONE;
    do
        after = carc_next_figure(game, &served, after);
    while (after != CARC_NONE && served.feature && carc_figure_spot(game, after) != served.feature);
    return after;
}

static void offer_followers(const carc_ctx *ctx, carc_offer *offer)
{
    const princess_dragon_config *self = carc_ctx_config(ctx);

    carc_offer_each(
        offer, self->fairy_verb,
        CARC_FILTER(.players = 1U << carc_game_player(carc_ctx_game(ctx)), .only = CARC_FOLLOWERS),
        false);
}

static const char *veto_staying(const carc_ctx *ctx, carc_move move)
{
    const princess_dragon_config *self = carc_ctx_config(ctx);
    const carc_game *game = carc_ctx_game(ctx);

    if (self->fairy_on_tile)
        return carc_neutral_is_at(game, self->fairy, carc_move_cell(move)) ? staying : NULL;
    if (carc_move_spot(move) != carc_figure_spot(game, the_fairy(ctx)))
        return NULL;
    int follower = carc_move_figure(game, move);
    int first = next_served(ctx, ~0U, CARC_NONE);
    bool may_be_another = self->tells_twins_apart && (serves_all(ctx, carc_move_spot(move)) ||
                                                      next_served(ctx, ~0U, first) != CARC_NONE);
    return follower == first && !may_be_another ? staying : NULL;
}

/* `follower` is CARC_NONE to leave her on the tile, next to nobody. */
static void stand_fairy(carc_ctx *ctx, carc_cell cell, int follower)
{
    const princess_dragon_config *self = carc_ctx_config(ctx);
    const carc_game *game = carc_ctx_game(ctx);

    carc_ctx_set_value(ctx, self->fairy_owner, 0, carc_figure_owner(game, follower) + 1);
    carc_ctx_set_value(ctx, self->fairy_kind, 0, carc_figure_kind_of(game, follower) + 1);
    carc_ctx_move_neutral(ctx, the_fairy(ctx), cell, carc_figure_spot(game, follower));
}

static void move_fairy(carc_ctx *ctx, carc_move move)
{
    stand_fairy(ctx, carc_move_cell(move), carc_move_figure(carc_ctx_game(ctx), move));
}

/* Her follower has left. One who is deployed is sure to be scored, so he is paid at once. */
static void lose_follower(carc_ctx *ctx, bool deployed)
{
    const princess_dragon_config *self = carc_ctx_config(ctx);
    const carc_game *game = carc_ctx_game(ctx);
    carc_spot spot = carc_figure_spot(game, the_fairy(ctx));

    if (deployed && self->pays_deployed)
        carc_ctx_award(ctx, carc_game_value(game, self->fairy_owner, 0) - 1, SCORING_POINTS, spot,
                       "fairy");
    stand_fairy(ctx, carc_spot_cell(spot), CARC_NONE);
}

/* Of two like followers on a spot the other is the one that leaves, unless she tells them apart. */
static void leave_fairy_behind(carc_ctx *ctx, const carc_event *event)
{
    const princess_dragon_config *self = carc_ctx_config(ctx);
    const carc_game *game = carc_ctx_game(ctx);

    if (!event->spot || event->spot != carc_figure_spot(game, the_fairy(ctx)) ||
        serves_all(ctx, event->spot))
        return;
    int owner = carc_game_value(game, self->fairy_owner, 0) - 1;
    bool deployed = strcmp(event->reason, "deploy") == 0;
    if (next_served(ctx, ~0U, CARC_NONE) == CARC_NONE) {
        lose_follower(ctx, deployed);
    } else if (self->tells_twins_apart && strcmp(event->reason, "scored") != 0 &&
               event->player == owner &&
               carc_figure_kind_of(game, event->figure) + 1 ==
                   carc_game_value(game, self->fairy_kind, 0)) {
        carc_ctx_set_value(ctx, self->deployed, 0, deployed);
        carc_ctx_call_step(ctx, self->unpairing);
    }
}

static void offer_unpairing(const carc_ctx *ctx, carc_offer *offer)
{
    const princess_dragon_config *self = carc_ctx_config(ctx);

    if (carc_figure_spot(carc_ctx_game(ctx), the_fairy(ctx)))
        carc_offer_move(offer, CARC_DEF(move, .verb = self->unpair), false);
}

static void unpair(carc_ctx *ctx, carc_move move)
{
    const princess_dragon_config *self = carc_ctx_config(ctx);

    (void)move;
    lose_follower(ctx, carc_game_value(carc_ctx_game(ctx), self->deployed, 0));
}

/* On a tile she pays for each acrobat, and once for all of the player's other followers. */
static void pay_tile(carc_ctx *ctx, const carc_event *event)
{
    const princess_dragon_config *self = carc_ctx_config(ctx);
    const carc_game *game = carc_ctx_game(ctx);
    carc_filter *beside = CARC_FILTER(.area = CARC_ON, .players = 1U << event->player,
                                      .only = self->pays_each_figure ? 0 : CARC_FOLLOWERS);
    bool paid = false;

    if (carc_game_extra_turn(game) || !carc_figure_cell(game, the_fairy(ctx), &beside->cell))
        return;
    CARC_EACH_FIGURE (figure, game, beside) {
        carc_spot spot = carc_figure_spot(game, figure);
        bool each = self->pays_each_figure || is_pyramid(ctx, spot);
        if (each || !paid)
            carc_ctx_award(ctx, event->player, TURN_POINTS, spot, "fairy");
        paid |= !each;
    }
}

static void pay_follower(carc_ctx *ctx, const carc_event *event)
{
    const princess_dragon_config *self = carc_ctx_config(ctx);
    const carc_game *game = carc_ctx_game(ctx);
    carc_spot spot = carc_figure_spot(game, the_fairy(ctx));
    bool own = carc_game_value(game, self->fairy_owner, 0) == event->player + 1;

    if (!(own || serves_all(ctx, spot)) || !spot || carc_game_extra_turn(game))
        return;
    int followers = is_pyramid(ctx, spot) ? carc_feature_followers(game, spot, event->player) : 1;
    if (followers)
        carc_ctx_award(ctx, event->player, followers * TURN_POINTS, spot, "fairy");
}

static void score_fairy(const carc_ctx *ctx, carc_spot spot, int player, carc_tally *tally)
{
    const princess_dragon_config *self = carc_ctx_config(ctx);
    const carc_game *game = carc_ctx_game(ctx);
    bool once = !self->fairy_on_tile || self->pays_each_figure;

    if (player == CARC_NONE ||
        (!self->fairy_on_tile &&
         (carc_game_value(game, self->fairy_owner, 0) != player + 1 ||
          carc_spot_type(carc_figure_spot(game, the_fairy(ctx))) != carc_spot_type(spot))) ||
        is_pyramid(ctx, spot))
        return;
    for (int follower = CARC_NONE;
         (follower = next_served(ctx, once && self->fairy_on_tile ? ~0U : 1U << player,
                                 follower)) != CARC_NONE;) {
        if (carc_feature_id(game, carc_figure_spot(game, follower)) != carc_feature_id(game, spot))
            continue;
        if (carc_figure_owner(game, follower) == player)
            carc_tally_bonus(tally, SCORING_POINTS, "fairy");
        if (once)
            return;
    }
}

static void set_up_twins(carc_setup *setup, princess_dragon_config *self)
{
    self->unpair = carc_setup_verb(
        setup, CARC_DEF(verb, .name = "unpair", .apply = unpair,
                        .label = "It was the fairy's follower who left",
                        .not_offered = "the fairy is unpaired only when one of two like "
                                       "followers has just left her spot"));
    self->deployed = carc_setup_value(
        setup, CARC_DEF(value, .name = "twin-deployed", .hidden = true, .per_turn = true));
    self->unpairing = carc_setup_step(
        setup, CARC_DEF(step, .name = "unpair", .timing = CARC_WHEN_CALLED, .order = -1));
    carc_setup_offer(setup, self->unpairing, CARC_ANY, offer_unpairing);
}

void carc_set_up_fairy(carc_setup *setup, princess_dragon_config *self)
{
    const carc_verb_def verb = {
        .size = sizeof verb,
        .name = "fairy",
        .args = self->fairy_on_tile ? CARC_ARG_CELL : CARC_ARG_SPOT | CARC_ARG_FIGURE,
        .apply = move_fairy,
        .label = "Move the fairy here",
        .not_offered = "the fairy moves only to one of your own followers",
        .no_put = "you moved the fairy, so you may not place a figure this turn",
    };

    self->fairy = carc_setup_figure(setup, CARC_DEF(figure, .name = "fairy", .neutral = true));
    self->fairy_owner = carc_setup_value(
        setup, CARC_DEF(value, .name = "fairy-owner", .unit = CARC_UNIT_PLAYER, .hidden = true));
    self->fairy_kind =
        carc_setup_value(setup, CARC_DEF(value, .name = "fairy-kind", .unit = CARC_UNIT_FIGURE_KIND,
                                         .hidden = true));
    self->fairy_verb = carc_setup_verb(setup, &verb);
    carc_setup_offer(setup, CARC_STEP_ACTION, CARC_ANY, offer_followers);
    carc_setup_veto(setup, self->fairy_verb, veto_staying);
    carc_setup_refusal(setup, "fairy-stays", staying);
    carc_setup_event(setup, CARC_EVENT_FIGURE_LEFT, leave_fairy_behind);
    carc_setup_when(setup, CARC_IF_VALUE, self->fairy_owner);
    carc_setup_event(setup, CARC_EVENT_TURN_BEGAN, self->fairy_on_tile ? pay_tile : pay_follower);
    carc_setup_when(setup, CARC_IF_ON_BOARD, self->fairy);
    carc_setup_score(setup, CARC_NO_TYPE, score_fairy);
    carc_setup_when(setup, CARC_IF_ON_BOARD, self->fairy);
    if (self->tells_twins_apart)
        set_up_twins(setup, self);
}
