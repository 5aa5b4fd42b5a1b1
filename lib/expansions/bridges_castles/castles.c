/* Castles: a city of two caps waits, unscored, for the next feature that is completed near it. */
#include "box.h"

#include <stdlib.h>

enum { NEW = -1, MOST_HALVES = 2 * 3 * 8 }; /* three castles for each of eight players */

static bool is_two_caps(const carc_ctx *ctx, carc_spot city)
{
    const bridges_castles_config *self = carc_ctx_config(ctx);
    const carc_game *game = carc_ctx_game(ctx);

    for (carc_spot half = 0; (half = carc_feature_next_spot(game, city, half));) {
        unsigned ports = carc_spot_ports(game, half);
        if (ports & (ports - 1) || carc_spot_marks(game, half, self->no_base))
            return false;
    }
    return carc_feature_spots(game, city, NULL, 0) == 2;
}

/* A player who is outnumbered there may not keep the others from their points. */
static bool holds(const carc_game *game, carc_spot city, int player)
{
    unsigned majority = carc_feature_majority(game, city);

    return majority ? majority >> player & 1 : carc_feature_followers(game, city, player) > 0;
}

static void offer_castles(const carc_ctx *ctx, carc_offer *offer)
{
    const bridges_castles_config *self = carc_ctx_config(ctx);
    const carc_game *game = carc_ctx_game(ctx);

    CARC_EACH_SPOT (city, game,
                    CARC_FILTER(.area = CARC_NEW_TILE, .types = 1U << CARC_CITY, .only = CARC_DUE))
        if (is_two_caps(ctx, city) && holds(game, city, carc_game_player(game)))
            carc_offer_move(offer, CARC_DEF(move, .verb = self->castle_verb, .spot = city), false);
}

static void build_castle(carc_ctx *ctx, carc_move move)
{
    const bridges_castles_config *self = carc_ctx_config(ctx);
    const carc_game *game = carc_ctx_game(ctx);
    carc_spot city = carc_move_spot(move);

    carc_ctx_add_value(ctx, self->castles, (carc_key)carc_game_player(game), -1);
    carc_ctx_retire(ctx, city, "castle");
    for (carc_spot half = 0; (half = carc_feature_next_spot(game, city, half));) {
        carc_ctx_set_value(ctx, self->castle, half, 1);
        carc_ctx_set_value(ctx, self->claim, half, NEW);
    }
}

/* Whether a feature has a segment on one of the six tiles that lie around both halves of a castle.
 */
static bool is_in_fief(const carc_game *game, carc_spot castle, carc_spot feature)
{
    carc_spot first = carc_feature_next_spot(game, castle, 0);
    carc_cell a = carc_spot_cell(first);
    carc_cell b = carc_spot_cell(carc_feature_next_spot(game, castle, first));

    for (carc_spot part = 0; (part = carc_feature_next_spot(game, feature, part));) {
        carc_cell cell = carc_spot_cell(part);
        if (abs(2 * cell.x - a.x - b.x) <= 2 && abs(2 * cell.y - a.y - b.y) <= 2)
            return true;
    }
    return false;
}

static bool is_waiting(const carc_ctx *ctx, carc_spot castle)
{
    const bridges_castles_config *self = carc_ctx_config(ctx);
    const carc_game *game = carc_ctx_game(ctx);

    return carc_game_value(game, self->claim, castle) != NEW &&
           carc_feature_followers(game, castle, CARC_ANY) > 0 && carc_feature_retired(game, castle);
}

/* Offers the worth of a completed feature to the castles near it. */
static void claim_feature(carc_ctx *ctx, carc_spot feature)
{
    const bridges_castles_config *self = carc_ctx_config(ctx);
    const carc_game *game = carc_ctx_game(ctx);
    carc_key castle;

    for (int i = 0; carc_game_value_entry(game, self->castle, i, &castle); i++) {
        if (!is_waiting(ctx, castle) || !is_in_fief(game, castle, feature))
            continue;
        int worth = carc_feature_worth(game, feature);
        worth = worth > 0 ? worth : 0;
        if (carc_game_value(game, self->claim, castle) <= worth)
            carc_ctx_set_value(ctx, self->claim, castle, worth + 1);
    }
}

/* The claim of a castle once those of the castles near it are offered to it. */
static int claim_with_neighbours(const carc_ctx *ctx, carc_spot castle)
{
    const bridges_castles_config *self = carc_ctx_config(ctx);
    const carc_game *game = carc_ctx_game(ctx);
    int best = carc_game_value(game, self->claim, castle);
    carc_key other;

    if (!is_waiting(ctx, castle) || (best && self->nearest_pays))
        return best;
    for (int i = 0, claim; (claim = carc_game_value_entry(game, self->claim, i, &other)); i++)
        if (claim > best && is_in_fief(game, castle, other))
            best = claim;
    return best;
}

/* Hands claims on by one castle, all at once. Returns whether any has changed. */
static bool hand_claims_on(carc_ctx *ctx)
{
    const bridges_castles_config *self = carc_ctx_config(ctx);
    const carc_game *game = carc_ctx_game(ctx);
    int claims[MOST_HALVES];
    bool changed = false;
    carc_key castle;
    int count = 0;

    while (count < MOST_HALVES && carc_game_value_entry(game, self->castle, count, &castle))
        claims[count++] = claim_with_neighbours(ctx, castle);
    for (int i = 0; i < count && carc_game_value_entry(game, self->castle, i, &castle); i++) {
        int before = carc_game_value(game, self->claim, castle);
        carc_ctx_set_value(ctx, self->claim, castle, claims[i]);
        changed |= carc_game_value(game, self->claim, castle) != before;
    }
    return changed;
}

/* An empty monastery is no feature of its own while its tile's building is held in another way. */
static bool pays_castles(const carc_ctx *ctx, carc_spot due)
{
    const bridges_castles_config *self = carc_ctx_config(ctx);
    const carc_game *game = carc_ctx_game(ctx);
    carc_type type = carc_spot_type(due);

    if (type == CARC_MONASTERY && !carc_feature_followers(game, due, CARC_ANY) &&
        carc_count_figures(game, CARC_FILTER(.area = CARC_ON, .cell = carc_spot_cell(due),
                                             .types = 1U << CARC_SITE,
                                             .only = CARC_CLAIMABLE | CARC_UNFINISHED)))
        return false;
    return carc_feature_complete(game, due) &&
           (self->any_garden || carc_rules_claimable(carc_game_rules(game), type));
}

static void weigh_fiefs(carc_ctx *ctx, const carc_event *event)
{
    const bridges_castles_config *self = carc_ctx_config(ctx);
    const carc_game *game = carc_ctx_game(ctx);

    (void)event;
    for (carc_spot due = 0; (due = carc_feature_next_due(game, due));)
        if (pays_castles(ctx, due))
            claim_feature(ctx, due);
    while (carc_game_value_entry(game, self->claim, 0, &(carc_key){0}) && hand_claims_on(ctx))
        continue;
}

static void pay_claims(carc_ctx *ctx, const carc_event *event)
{
    const bridges_castles_config *self = carc_ctx_config(ctx);
    const carc_game *game = carc_ctx_game(ctx);
    carc_key castle;

    (void)event;
    for (int claim; (claim = carc_game_value_entry(game, self->claim, 0, &castle));) {
        if (claim != NEW && carc_feature_followers(game, castle, CARC_ANY))
            carc_ctx_score(ctx, castle);
        carc_ctx_set_value(ctx, self->claim, castle, 0);
    }
}

static void score_castle(const carc_ctx *ctx, carc_spot city, int player, carc_tally *tally)
{
    const bridges_castles_config *self = carc_ctx_config(ctx);
    int claim = carc_game_value(carc_ctx_game(ctx), self->claim, city);

    (void)player;
    if (claim > 0)
        carc_tally_extra(tally, claim - 1, "castle");
}

static void score_field(const carc_ctx *ctx, carc_spot field, int player, carc_tally *tally)
{
    const bridges_castles_config *self = carc_ctx_config(ctx);
    const carc_game *game = carc_ctx_game(ctx);
    int castles = 0;

    (void)player;
    for (carc_spot city = 0; (city = carc_feature_next_city(game, field, city));)
        castles += carc_game_value(game, self->castle, city) != 0;
    carc_tally_extra(tally, castles, "castles");
}

void carc_set_up_castles(carc_setup *setup, bridges_castles_config *self)
{
    int halves = 2 * 3 * carc_rules_player_count(carc_setup_rules(setup));

    self->nearest_pays = carc_setup_choice(setup, "castle-takes", "highest|nearest",
                                           "Whether a castle takes the highest value that reaches "
                                           "it, or another castle's only if no feature pays it.");
    self->any_garden = carc_setup_switch(setup, "castle-gardens", false,
                                         "A garden pays a castle even in a game without abbots.");
    self->no_base = carc_setup_mark(setup, "no-castle-base", CARC_CITY);
    if (!carc_setup_switch(
            setup, "castles", true,
            "A city of two caps can become a castle, and score what is completed near it."))
        return;
    self->castles = carc_declare_pieces(setup, "castles");
    self->castle = carc_setup_value(
        setup, CARC_DEF(value, .name = "castle", .scope = CARC_PER_SPOT, .room = halves));
    self->claim =
        carc_setup_value(setup, CARC_DEF(value, .name = "castle-claim", .scope = CARC_PER_SPOT,
                                         .room = halves, .hidden = true, .per_tile = true));
    self->castle_verb = carc_setup_verb(
        setup, CARC_DEF(verb, .name = "castle", .args = CARC_ARG_SPOT, .types = 1U << CARC_CITY,
                        .apply = build_castle, .label = "Turn the city into a castle",
                        .not_offered = "a castle is made of your own city of two plain "
                                       "caps, as the new tile completes it"));
    int step = carc_setup_step(setup, CARC_DEF(step, .name = "castle", .order = 10,
                                               .asks = CARC_ASKS_ALL, .repeats = true));
    carc_setup_when(setup, CARC_IF_DUE, 0);
    carc_setup_offer(setup, step, CARC_ANY, offer_castles);
    carc_setup_when(setup, CARC_IF_VALUE, self->castles);
    carc_setup_event(setup, CARC_EVENT_SCORING_BEGAN, weigh_fiefs);
    carc_setup_when(setup, CARC_IF_VALUE, self->castle);
    carc_setup_event(setup, CARC_EVENT_SCORING_ENDED, pay_claims);
    carc_setup_score(setup, CARC_SITE, score_castle);
    carc_setup_score(setup, CARC_FIELD, score_field);
    carc_setup_when(setup, CARC_IF_VALUE, self->castle);
}
