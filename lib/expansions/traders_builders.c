/* Traders & Builders: goods, the builder's double turn, and the pig. */
#include <carc/expansion.h>

enum { GOODS = 3, GOODS_POINTS = 10 };

static const char *const goods_names[GOODS] = {"wine", "grain", "cloth"};

typedef struct config {
    int marks[GOODS], counters[GOODS];
    int builder, pig; /* CARC_NONE if switched off */
} config;

static void take_goods(carc_ctx *ctx, const carc_event *event)
{
    const config *self = carc_ctx_config(ctx);

    for (int i = 0; i < GOODS && carc_spot_type(event->spot) == CARC_CITY; i++)
        carc_ctx_add_to_counter(
            ctx, event->player, self->counters[i],
            carc_feature_marks(carc_ctx_game(ctx), event->spot, self->marks[i]));
}

static void score_goods(carc_ctx *ctx, const carc_event *event)
{
    const config *self = carc_ctx_config(ctx);
    const carc_game *game = carc_ctx_game(ctx);
    int players = carc_rules_player_count(carc_game_rules(game));

    (void)event;
    for (int i = 0; i < GOODS; i++) {
        int most = 1;
        for (int player = 0; player < players; player++)
            if (carc_game_counter(game, player, self->counters[i]) > most)
                most = carc_game_counter(game, player, self->counters[i]);
        for (int player = 0; player < players; player++)
            if (carc_game_counter(game, player, self->counters[i]) == most)
                carc_ctx_award(ctx, player, GOODS_POINTS, 0, goods_names[i]);
    }
}

static const char *veto_put(const carc_ctx *ctx, carc_move move)
{
    const config *self = carc_ctx_config(ctx);
    const carc_game *game = carc_ctx_game(ctx);
    int kind = carc_move_figure_kind(move);

    if (kind != self->builder && kind != self->pig)
        return NULL;
    if (carc_feature_followers(game, carc_move_spot(move), carc_game_player(game)) == 0)
        return "a builder or a pig must join one of your own followers";
    return carc_feature_complete(game, carc_move_spot(move))
               ? "a builder may not go on a completed road or city"
               : NULL;
}

static void grant_double_turn(carc_ctx *ctx, const carc_event *event)
{
    const config *self = carc_ctx_config(ctx);
    const carc_game *game = carc_ctx_game(ctx);
    carc_spot builder =
        carc_figure_spot(game, carc_figure_find(game, event->player, self->builder));

    if (builder && !carc_game_extra_turn(game) &&
        carc_feature_reaches(game, builder, event->cell, CARC_ANY))
        carc_ctx_grant_turn(ctx, "builder");
}

static void return_if_alone(carc_ctx *ctx, int player, int kind)
{
    const carc_game *game = carc_ctx_game(ctx);
    int figure = carc_figure_find(game, player, kind);
    carc_spot spot = carc_figure_spot(game, figure);

    if (spot && carc_feature_followers(game, spot, player) == 0)
        carc_ctx_send_home(ctx, figure, "alone");
}

static void return_lone_figures(carc_ctx *ctx, const carc_event *event)
{
    const config *self = carc_ctx_config(ctx);

    return_if_alone(ctx, event->player, self->builder);
    return_if_alone(ctx, event->player, self->pig);
}

static void score_field(const carc_ctx *ctx, carc_spot field, int player, carc_tally *tally)
{
    const config *self = carc_ctx_config(ctx);
    const carc_game *game = carc_ctx_game(ctx);
    carc_spot pig = carc_figure_spot(game, carc_figure_find(game, player, self->pig));

    if (pig && carc_feature_id(game, pig) == carc_feature_id(game, field))
        carc_tally_rate(tally, 1, "pig");
}

static int declare_figure(carc_setup *setup, const char *name, unsigned types, const char *help)
{
    carc_figure_def figure = {.size = sizeof figure, .name = name, .types = types};

    return carc_setup_switch(setup, name, true, help) ? carc_setup_figure(setup, &figure)
                                                      : CARC_NONE;
}

static void set_up(carc_setup *setup, void *memory)
{
    config *self = memory;

    if (carc_setup_switch(setup, "goods", true,
                          "Completing a city earns its goods; the most of each pays 10.")) {
        for (int i = 0; i < GOODS; i++) {
            self->marks[i] = carc_setup_mark(setup, goods_names[i], CARC_CITY);
            self->counters[i] = carc_setup_counter(setup, goods_names[i]);
        }
        carc_setup_event(setup, CARC_EVENT_FEATURE_COMPLETED, take_goods);
        carc_setup_event(setup, CARC_EVENT_GAME_ENDED, score_goods);
    }
    self->builder = declare_figure(setup, "builder", 1U << CARC_ROAD | 1U << CARC_CITY,
                                   "Extending the builder's road or city earns a double turn.");
    self->pig =
        declare_figure(setup, "pig", 1U << CARC_FIELD, "A field with one's pig pays 4 a city.");
    carc_setup_veto(setup, CARC_VERB_PUT, veto_put);
    carc_setup_event(setup, CARC_EVENT_TILE_PLACED, grant_double_turn);
    carc_setup_event(setup, CARC_EVENT_FIGURE_LEFT, return_lone_figures);
    carc_setup_score(setup, CARC_FIELD, score_field);
}

const carc_expansion carc_traders_builders = {
    .size = sizeof(carc_expansion),
    .name = "traders-builders",
    .help = "Traders & Builders: goods, the builder's double turn, and the pig.",
    .setup = set_up,
    .config_size = sizeof(config),
};
