/* Toll Gates, an example expansion. Every completed road adds a coin to a common chest. A player
 * who places a tile with a toll gate may, as the turn's action, take the chest for points. */
#include <carc/expansion.h>

typedef struct config {
    int collect; /* the verb */
    int rate;    /* points for each coin */
} config;

typedef struct state {
    int coins;
} state;

static void add_coin(carc_ctx *ctx, const carc_event *event)
{
    state *chest = carc_ctx_edit_state(ctx);

    chest->coins += carc_spot_type(event->spot) == CARC_ROAD;
}

static void offer_collect(const carc_ctx *ctx, carc_offer *offer)
{
    const config *self = carc_ctx_config(ctx);
    const state *chest = carc_ctx_state(ctx);
    carc_move_def move = {.size = sizeof move, .verb = self->collect, .number = chest->coins};

    if (chest->coins > 0)
        carc_offer_move(offer, &move, false);
}

static void collect(carc_ctx *ctx, carc_move move)
{
    const config *self = carc_ctx_config(ctx);
    state *chest = carc_ctx_edit_state(ctx);
    int player = carc_game_player(carc_ctx_game(ctx));

    chest->coins = 0;
    carc_ctx_award(ctx, player, carc_move_number(move) * self->rate, 0, "toll");
}

static void set_up(carc_setup *setup, void *memory)
{
    static const carc_verb_def verb = {
        .size = sizeof verb,
        .name = "collect",
        .args = CARC_ARG_NUMBER,
        .apply = collect,
        .not_offered = "only a toll gate collects, and it takes every coin in the chest",
    };
    config *self = memory;
    int gate = carc_setup_mark(setup, "toll-gate", CARC_ROAD);

    self->rate = carc_setup_number(setup, "rate", 2, 1, 10, "Points for each coin.");
    self->collect = carc_setup_verb(setup, &verb);
    carc_setup_event(setup, CARC_EVENT_FEATURE_COMPLETED, add_coin);
    carc_setup_offer(setup, CARC_STEP_ACTION, gate, offer_collect);
}

const carc_expansion carc_plugin = {
    .size = sizeof(carc_expansion),
    .name = "toll-gates",
    .help = "Toll Gates: completed roads fill a chest, and a toll gate empties it.",
    .setup = set_up,
    .config_size = sizeof(config),
    .state_size = sizeof(state),
};
