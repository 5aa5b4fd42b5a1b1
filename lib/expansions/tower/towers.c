/* Building towers, and standing a follower on one. */
#include "box.h"

static void deal_floors(carc_ctx *ctx, const carc_event *event)
{
    static const int by_players[] = {10, 10, 9, 7, 6, 5, 4, 3};
    const tower_config *self = carc_ctx_config(ctx);
    const carc_game *game = carc_ctx_game(ctx);
    int players = carc_rules_player_count(carc_game_rules(game));

    (void)event;
    for (int player = 0; player < players; player++)
        carc_ctx_add_to_counter(ctx, player, self->stock, by_players[players - 1]);
}

static bool takes_follower(const carc_ctx *ctx, carc_spot tower, int figure_kind, bool reached)
{
    const tower_config *self = carc_ctx_config(ctx);
    const carc_game *game = carc_ctx_game(ctx);

    (void)reached;
    return carc_rules_figure_kind(carc_game_rules(game), figure_kind)->ordinary &&
           carc_game_value(game, self->floors, tower) > 0 &&
           carc_feature_followers(game, tower, CARC_ANY) == 0;
}

static void offer_floors(const carc_ctx *ctx, carc_offer *offer)
{
    const tower_config *self = carc_ctx_config(ctx);
    const carc_game *game = carc_ctx_game(ctx);

    if (carc_game_counter(game, carc_game_player(game), self->stock) <= 0)
        return;
    for (carc_spot tower = 0; (tower = carc_board_next_spot(game, self->site, tower));)
        if (carc_feature_followers(game, tower, CARC_ANY) == 0)
            carc_offer_move(offer,
                            &(carc_move_def){.size = sizeof(carc_move_def),
                                             .verb = self->build,
                                             .cell = carc_spot_cell(tower)},
                            false);
}

static void build_floor(carc_ctx *ctx, carc_move move)
{
    const tower_config *self = carc_ctx_config(ctx);
    const carc_game *game = carc_ctx_game(ctx);
    carc_spot tower = carc_cell_next_spot(game, carc_move_cell(move), self->site, 0);

    carc_ctx_add_to_counter(ctx, carc_game_player(game), self->stock, -1);
    carc_ctx_set_value(ctx, self->floors, tower, carc_game_value(game, self->floors, tower) + 1);
    carc_ctx_call_step(ctx, self->capturing);
}

void carc_set_up_towers(carc_setup *setup, tower_config *self)
{
    enum { MOST_FLOORS = 30 };

    self->site = carc_setup_site(
        setup,
        &(carc_site_def){.size = sizeof(carc_site_def),
                         .name = "tower",
                         .takes = takes_follower,
                         .not_taken = "as the action, a follower that goes wherever a meeple may "
                                      "can stand on an empty tower with a floor"});
    self->stock = carc_setup_counter(setup, "tower-floors");
    self->floors = carc_setup_value(setup, &(carc_value_def){.size = sizeof(carc_value_def),
                                                             .name = "floors",
                                                             .scope = CARC_PER_SPOT,
                                                             .room = MOST_FLOORS});
    self->build = carc_setup_verb(
        setup,
        &(carc_verb_def){
            .size = sizeof(carc_verb_def),
            .name = "tower",
            .args = CARC_ARG_CELL,
            .apply = build_floor,
            .label = "Build a floor",
            .not_offered =
                "a floor from your supply goes on a foundation or tower that holds no follower",
            .no_put = "you built a floor, so you may not place a figure this turn"});
    carc_setup_offer(setup, CARC_STEP_ACTION, CARC_ANY, offer_floors);
    carc_setup_event(setup, CARC_EVENT_GAME_BEGAN, deal_floors);
}
