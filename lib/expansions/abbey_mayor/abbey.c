/* The abbey: a monastery that fills any hole, laid in place of a draw. */
#include "box.h"

static void deal_abbeys(carc_ctx *ctx, const carc_event *event)
{
    const abbey_mayor_config *self = carc_ctx_config(ctx);
    const carc_game *game = carc_ctx_game(ctx);

    (void)event;
    for (int player = 0; player < carc_rules_player_count(carc_game_rules(game)); player++)
        carc_ctx_add_to_counter(ctx, player, self->abbeys, self->abbey_count);
}

/* A tile in hand must be played. */
static void offer_holes(const carc_ctx *ctx, carc_offer *offer)
{
    const abbey_mayor_config *self = carc_ctx_config(ctx);
    const carc_game *game = carc_ctx_game(ctx);
    carc_move_def move = {.size = sizeof move, .verb = self->abbey_verb};

    if (carc_game_counter(game, carc_game_player(game), self->abbeys) <= 0 ||
        carc_game_hand(game, carc_game_player(game)) != CARC_NONE)
        return;
    for (int i = 0; carc_board_hole(game, i, &move.cell); i++)
        if (!carc_game_check_tile(game, self->abbey_tile, move.cell))
            carc_offer_move(offer, &move, false);
}

static void lay_abbey(carc_ctx *ctx, carc_move move)
{
    const abbey_mayor_config *self = carc_ctx_config(ctx);

    carc_ctx_add_to_counter(ctx, carc_game_player(carc_ctx_game(ctx)), self->abbeys, -1);
    carc_ctx_lay_tile(ctx, self->abbey_tile, carc_move_cell(move));
}

void carc_set_up_abbey(carc_setup *setup, abbey_mayor_config *self)
{
    bool wanted =
        carc_setup_switch(setup, "abbey", true, "Each player has a tile that fills any hole.");
    bool last_round = carc_setup_switch(setup, "last-round", true,
                                        "Abbeys can still be laid once the deck is empty.");

    self->abbey_count = carc_setup_number(setup, "abbeys", 1, 1, 9, "Abbeys for each player.");
    if (!wanted)
        return;
    self->abbey_tile =
        carc_setup_blank_tile(setup, "ABBEY", CARC_MONASTERY,
                              self->abbey_count * carc_rules_player_count(carc_setup_rules(setup)));
    self->abbeys = carc_setup_counter(setup, "abbeys");
    self->abbey_verb = carc_setup_verb(
        setup, &(carc_verb_def){.size = sizeof(carc_verb_def),
                                .name = "abbey",
                                .args = CARC_ARG_CELL,
                                .apply = lay_abbey,
                                .label = "Lay your abbey",
                                .not_offered = "your abbey goes in an empty cell with tiles on all "
                                               "four sides, in place of a draw"});
    int step = carc_setup_step(setup, &(carc_step_def){.size = sizeof(carc_step_def),
                                                       .name = "abbey",
                                                       .timing = CARC_BEFORE_DRAW,
                                                       .order = 10,
                                                       .lays_tile = true,
                                                       .last_round = last_round});
    carc_setup_offer(setup, step, CARC_ANY, offer_holes);
    carc_setup_event(setup, CARC_EVENT_GAME_BEGAN, deal_abbeys);
}
