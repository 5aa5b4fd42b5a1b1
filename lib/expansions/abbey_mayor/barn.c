/* The barn: it cashes the farmers of its field, and takes 4 a city at the end. */
#include "box.h"

#include <string.h>

static const char keeps_out[] = "no follower may be put on a field with a barn";

static bool has_barn(const carc_ctx *ctx, carc_spot field)
{
    const abbey_mayor_config *self = carc_ctx_config(ctx);

    return carc_count_figures(carc_ctx_game(ctx),
                              CARC_FILTER(.feature = field, .kinds = 1U << self->barn));
}

static unsigned is_laid(const carc_game *game, int x, int y)
{
    return carc_board_tile(game, (carc_cell){x, y}) != CARC_NONE;
}

static void offer_corners(const carc_ctx *ctx, carc_offer *offer)
{
    const abbey_mayor_config *self = carc_ctx_config(ctx);
    const carc_game *game = carc_ctx_game(ctx);
    carc_cell laid = carc_board_last_cell(game);
    /* A bit for each corner with a tile at both its sides: NW, NE, SW and SE. */
    unsigned corners =
        (is_laid(game, laid.x - 1, laid.y) * 5 | is_laid(game, laid.x + 1, laid.y) * 10) &
        (is_laid(game, laid.x, laid.y - 1) * 3 | is_laid(game, laid.x, laid.y + 1) * 12);

    for (int i = 0; corners; i++, corners >>= 1) {
        carc_cell cell = {laid.x + i % 2, laid.y + i / 2};
        carc_spot field = corners & 1 ? carc_board_corner(game, cell) : 0;
        if (field && (self->barns_share || !has_barn(ctx, field)))
            carc_offer_move(offer, CARC_DEF(move, .verb = self->barn_verb, .cell = cell), false);
    }
}

static void build_barn(carc_ctx *ctx, carc_move move)
{
    const abbey_mayor_config *self = carc_ctx_config(ctx);
    const carc_game *game = carc_ctx_game(ctx);

    carc_ctx_put(ctx, carc_game_player(game), self->barn,
                 carc_board_corner(game, carc_move_cell(move)));
}

static bool admits_late_farmers(const carc_ctx *ctx)
{
    const abbey_mayor_config *self = carc_ctx_config(ctx);
    const carc_game *game = carc_ctx_game(ctx);

    return self->late_farmers &&
           strcmp(carc_rules_step(carc_game_rules(game), carc_game_step(game)), "last-deploy") == 0;
}

/* A field that is about to be scored can still be entered by a rule that enters such features. */
static const char *veto_farmers(const carc_ctx *ctx, carc_move move)
{
    const carc_game *game = carc_ctx_game(ctx);
    carc_spot spot = carc_move_spot(move);

    return carc_spot_type(spot) == CARC_FIELD &&
                   carc_rules_figure_kind(carc_game_rules(game), carc_move_figure_kind(move))
                       ->follower &&
                   has_barn(ctx, spot) && !carc_feature_due(game, spot) && !admits_late_farmers(ctx)
               ? keeps_out
               : NULL;
}

static bool is_newly_barned(const carc_ctx *ctx, carc_spot field)
{
    const abbey_mayor_config *self = carc_ctx_config(ctx);
    const carc_game *game = carc_ctx_game(ctx);
    carc_move action = carc_game_action(game);

    return carc_move_verb(action) == self->barn_verb &&
           carc_feature_id(game, carc_board_corner(game, carc_move_cell(action))) ==
               carc_feature_id(game, field);
}

static void cash_farmers(carc_ctx *ctx)
{
    const abbey_mayor_config *self = carc_ctx_config(ctx);
    const carc_game *game = carc_ctx_game(ctx);

    CARC_EACH_FIGURE (barn, game, CARC_FILTER(.kinds = 1U << self->barn)) {
        carc_spot field = carc_figure_spot(game, barn);
        if (carc_feature_followers(game, field, CARC_ANY) > 0 || is_newly_barned(ctx, field))
            carc_ctx_score_later(ctx, field);
    }
}

/* Such a field is worth what its barn would get; farmers who are joined to it get less. */
static void score_field(const carc_ctx *ctx, carc_spot field, int player, carc_tally *tally)
{
    const abbey_mayor_config *self = carc_ctx_config(ctx);

    if (!has_barn(ctx, field))
        return;
    if (player == CARC_NONE)
        carc_tally_rate(tally, 1, "barn");
    else if (carc_game_over(carc_ctx_game(ctx)) ? self->late_farmers : !is_newly_barned(ctx, field))
        carc_tally_rate(tally, -2, "barn");
}

/* One owner's barns on a field pay once. */
static void score_barns(carc_ctx *ctx, const carc_event *event)
{
    const abbey_mayor_config *self = carc_ctx_config(ctx);
    const carc_game *game = carc_ctx_game(ctx);

    (void)event;
    CARC_EACH_FIGURE (barn, game, CARC_FILTER(.kinds = 1U << self->barn)) {
        carc_spot field = carc_figure_spot(game, barn);
        int owner = carc_figure_owner(game, barn);
        const carc_filter *alike =
            CARC_FILTER(.feature = field, .players = 1U << owner, .kinds = 1U << self->barn);
        if (barn == carc_next_figure(game, alike, CARC_NONE))
            carc_ctx_award(ctx, owner, carc_feature_worth(game, field), field, "barn");
    }
}

static bool has_farmers(const carc_rules *rules)
{
    const carc_option *option;

    for (int i = 0; (option = carc_rules_option(rules, i)); i++)
        if (strcmp(option->key, "farmers") == 0)
            return option->value;
    return true;
}

void carc_set_up_barn(carc_setup *setup, abbey_mayor_config *self)
{
    bool wanted =
        carc_setup_switch(setup, "barn", true, "Each player has a barn, which takes over a field.");
    int count = carc_setup_number(setup, "barns", 1, 1, 9, "Barns for each player.");

    self->late_farmers =
        carc_setup_switch(setup, "late-farmers", false,
                          "In the Count's last round a farmer may join a barn, for 1 a city.");
    self->barns_share = carc_setup_choice(setup, "barn-field", "free|any",
                                          "Whether a barn may go on a field that has one.");
    bool without_farmers = carc_setup_switch(setup, "barn-without-farmers", true,
                                             "There are barns even in a game without farmers.");
    if (!wanted || (!without_farmers && !has_farmers(carc_setup_rules(setup))))
        return;
    self->barn = carc_setup_figure(
        setup, CARC_DEF(figure, .name = "barn", .count = count, .types = 1U << CARC_FIELD,
                        .traits = CARC_FIGURE_NO_PUT | CARC_FIGURE_CORNER | CARC_FIGURE_SAFE |
                                  CARC_FIGURE_ANY_FIELD));
    self->barn_verb = carc_setup_verb(
        setup, CARC_DEF(verb, .name = "barn", .args = CARC_ARG_CELL, .apply = build_barn,
                        .label = "Build your barn",
                        .not_offered = "your barn goes on a corner of the new tile where four "
                                       "tiles meet in one field that has no barn",
                        .no_put = "you built your barn, so you may not place a figure this turn"));
    carc_setup_step(setup, CARC_DEF(step, .name = "barns", .order = 5, .begin = cash_farmers));
    carc_setup_when(setup, CARC_IF_ON_BOARD, self->barn);
    carc_setup_offer(setup, CARC_STEP_ACTION, CARC_ANY, offer_corners);
    carc_setup_when(setup, CARC_IF_IN_SUPPLY, self->barn);
    carc_setup_veto(setup, CARC_VERB_PUT, veto_farmers);
    carc_setup_when(setup, CARC_IF_ON_BOARD, self->barn);
    carc_setup_refusal(setup, "barns-field", keeps_out);
    carc_setup_score(setup, CARC_FIELD, score_field);
    carc_setup_when(setup, CARC_IF_ON_BOARD, self->barn);
    carc_setup_event(setup, CARC_EVENT_GAME_ENDED, score_barns);
}
