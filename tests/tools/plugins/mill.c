/* tests/frozen/plugin.c after the changelog's upgrade steps. After a tile with a mill, the
 * next player may pay a sack of grain to send any follower home. */
#include <carc/expansion.h>

typedef struct config {
    int mill, sacks, miller, evict, bonus;
} config;

static void offer(const carc_ctx *ctx, carc_offer *moves)
{
    const carc_game *game = carc_ctx_game(ctx);

    carc_offer_player(moves, (carc_game_turn_player(game) + 1) %
                                 carc_rules_player_count(carc_game_rules(game)));
    carc_offer_each(moves, ((const config *)carc_ctx_config(ctx))->evict,
                    CARC_FILTER(.players = ~0U, .only = CARC_FOLLOWERS), false);
}

static const char *veto(const carc_ctx *ctx, carc_move move)
{
    (void)move;
    return *(const int *)carc_ctx_state(ctx) > 0 ? "only one eviction in a game" : NULL;
}

static void evict(carc_ctx *ctx, carc_move move)
{
    const config *self = carc_ctx_config(ctx);
    const carc_game *game = carc_ctx_game(ctx);

    ++*(int *)carc_ctx_edit_state(ctx);
    carc_ctx_add_value(ctx, self->sacks, (carc_key)carc_game_player(game), -1);
    carc_ctx_move_neutral(ctx, carc_figure_find(game, CARC_NONE, self->miller),
                          carc_move_cell(move), 0);
    carc_ctx_send_home(ctx, carc_move_figure(game, move), "evicted");
    carc_ctx_grant_turn(ctx, "mill");
}

static void settle(carc_ctx *ctx, const carc_event *event)
{
    (void)event;
    carc_ctx_award(
        ctx, 1,
        carc_game_value(carc_ctx_game(ctx), ((const config *)carc_ctx_config(ctx))->sacks, 1), 0,
        "sacks");
}

static void score(const carc_ctx *ctx, carc_spot spot, int player, carc_tally *tally)
{
    const config *self = carc_ctx_config(ctx);

    (void)player;
    carc_tally_units(tally, self->bonus * carc_feature_marks(carc_ctx_game(ctx), spot, self->mill),
                     "mills");
}

static void set_up(carc_setup *setup, void *memory)
{
    config *self = memory;

    self->mill = carc_setup_mark(setup, "mill", CARC_ROAD);
    self->sacks = carc_setup_value(setup, CARC_DEF(value, .name = "sacks", .counter = true));
    self->bonus = carc_setup_number(setup, "bonus", 1, 0, 9, "Points for a mill.");
    self->miller = carc_setup_figure(
        setup,
        &(carc_figure_def){.size = sizeof(carc_figure_def), .name = "miller", .neutral = true});
    self->evict = carc_setup_verb(setup, &(carc_verb_def){.size = sizeof(carc_verb_def),
                                                          .name = "evict",
                                                          .args = CARC_ARG_SPOT,
                                                          .apply = evict});
    carc_setup_offer(
        setup,
        carc_setup_step(setup, &(carc_step_def){.size = sizeof(carc_step_def), .name = "eviction"}),
        self->mill, offer);
    carc_setup_veto(setup, self->evict, veto);
    carc_setup_event(setup, CARC_EVENT_GAME_ENDED, settle);
    carc_setup_score(setup, CARC_ROAD, score);
}

const carc_expansion carc_plugin = {.size = sizeof(carc_expansion),
                                    .name = "mills",
                                    .setup = set_up,
                                    .config_size = sizeof(config),
                                    .state_size = sizeof(int)};
