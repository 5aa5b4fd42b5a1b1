/* Acrobats: meeples that build a pyramid of three, and earn 5 each. */
#include "box.h"

#include <stdlib.h>

enum { FULL_PYRAMID = 3, ACROBAT_POINTS = 5 };

static bool takes_acrobat(const carc_ctx *ctx, carc_spot spot, int figure_kind, bool reached)
{
    const big_top_config *self = carc_ctx_config(ctx);
    const carc_game *game = carc_ctx_game(ctx);
    carc_cell cell = carc_spot_cell(spot);
    carc_cell laid = carc_board_last_cell(game);

    return figure_kind == self->meeple &&
           (reached || (abs(cell.x - laid.x) <= 1 && abs(cell.y - laid.y) <= 1)) &&
           carc_feature_followers(game, spot, CARC_ANY) < FULL_PYRAMID;
}

static void offer_pyramids(const carc_ctx *ctx, carc_offer *offer)
{
    const big_top_config *self = carc_ctx_config(ctx);
    const carc_game *game = carc_ctx_game(ctx);

    for (carc_spot spot = 0; (spot = carc_board_next_spot(game, self->acrobats, spot));)
        if (carc_feature_followers(game, spot, CARC_ANY) >= FULL_PYRAMID)
            carc_offer_move(offer,
                            &(carc_move_def){.size = sizeof(carc_move_def),
                                             .verb = self->pyramid,
                                             .cell = carc_spot_cell(spot)},
                            false);
}

static void score_pyramid(carc_ctx *ctx, carc_move move)
{
    const big_top_config *self = carc_ctx_config(ctx);

    carc_ctx_score(
        ctx, carc_cell_next_spot(carc_ctx_game(ctx), carc_move_cell(move), self->acrobats, 0));
}

static void score_acrobats(const carc_ctx *ctx, carc_spot spot, int player, carc_tally *tally)
{
    const big_top_config *self = carc_ctx_config(ctx);
    const carc_game *game = carc_ctx_game(ctx);

    if (player != CARC_NONE && carc_spot_marks(game, spot, self->acrobats))
        carc_tally_bonus(tally, ACROBAT_POINTS * carc_feature_followers(game, spot, player),
                         "acrobats");
}

void carc_set_up_acrobats(carc_setup *setup, big_top_config *self)
{
    bool wanted = carc_setup_switch(setup, "acrobats", true,
                                    "Meeples build pyramids of three, for 5 points each.");

    self->meeple = carc_rules_find_figure_kind(carc_setup_rules(setup), "meeple");
    self->acrobats = carc_setup_site(
        setup,
        &(carc_site_def){.size = sizeof(carc_site_def),
                         .name = "acrobats",
                         .takes = wanted ? takes_acrobat : NULL,
                         .not_taken = "as the action, a meeple joins fewer than three acrobats, on "
                                      "or around the new tile and not under a bridge",
                         .scores = true,
                         .needs_room = true});
    if (!wanted)
        return;
    self->pyramid = carc_setup_verb(
        setup, &(carc_verb_def){
                   .size = sizeof(carc_verb_def),
                   .name = "pyramid",
                   .args = CARC_ARG_CELL,
                   .apply = score_pyramid,
                   .label = "Score the pyramid",
                   .not_offered = "only a pyramid of three acrobats can be scored",
                   .no_put = "you scored a pyramid, so you may not place a figure this turn"});
    carc_setup_offer(setup, CARC_STEP_ACTION, CARC_ANY, offer_pyramids);
    carc_setup_score(setup, CARC_SITE, score_acrobats);
}
