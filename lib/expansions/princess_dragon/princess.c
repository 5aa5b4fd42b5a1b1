/* The princess: in place of putting a figure, send home one knight from her city. */
#include "box.h"

static void offer_knights(const carc_ctx *ctx, carc_offer *offer)
{
    const princess_dragon_config *self = carc_ctx_config(ctx);

    carc_offer_each(offer, self->princess_verb,
                    CARC_FILTER(.area = CARC_NEW_TILE, .mark = self->princess_mark,
                                .types = 1U << CARC_CITY,
                                .only = CARC_WHOLE_FEATURES | CARC_FOLLOWERS),
                    self->princess_must);
}

static void send_knight_home(carc_ctx *ctx, carc_move move)
{
    carc_ctx_send_home(ctx, carc_move_figure(carc_ctx_game(ctx), move), "princess");
}

void carc_set_up_princess(carc_setup *setup, princess_dragon_config *self)
{
    static const carc_verb_def verb = {
        .size = sizeof verb,
        .name = "princess",
        .args = CARC_ARG_SPOT | CARC_ARG_FIGURE,
        .types = 1U << CARC_CITY,
        .traits = CARC_TRAIT_EXCLUSIVE,
        .apply = send_knight_home,
        .label = "Send the knight home, and place no figure",
        .not_offered =
            "you may send home only a knight in the city that has the new tile's princess",
        .required = "in this game the princess must send a knight home when she can",
        .no_put = "you sent a knight home, so you may not place a figure this turn",
    };

    self->princess_mark = carc_setup_mark(setup, "princess", CARC_CITY);
    self->princess_verb = carc_setup_verb(setup, &verb);
    carc_setup_offer(setup, CARC_STEP_ACTION, self->princess_mark, offer_knights);
}
