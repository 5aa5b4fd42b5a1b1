/* Robber's Son, a fan expansion by Snearone: in place of putting a figure, send home one highwayman
 * from the road that the new tile's symbol lies on. */
#include <carc/expansion.h>

typedef struct config {
    int symbol, remove;
    bool must;
} config;

static void offer_highwaymen(const carc_ctx *ctx, carc_offer *offer)
{
    const config *self = carc_ctx_config(ctx);

    carc_offer_each(offer, self->remove,
                    CARC_FILTER(.area = CARC_NEW_TILE, .mark = self->symbol,
                                .types = 1U << CARC_ROAD,
                                .only = CARC_WHOLE_FEATURES | CARC_FOLLOWERS),
                    self->must);
}

static void remove_highwayman(carc_ctx *ctx, carc_move move)
{
    carc_ctx_send_home(ctx, carc_move_figure(carc_ctx_game(ctx), move), "robbers-son");
}

static void set_up(carc_setup *setup, void *memory)
{
    static const carc_verb_def remove = {
        .size = sizeof remove,
        .name = "remove",
        .args = CARC_ARG_SPOT | CARC_ARG_FIGURE,
        .types = 1U << CARC_ROAD,
        .traits = CARC_TRAIT_EXCLUSIVE,
        .label = "Send the highwayman home, and place no meeple",
        .apply = remove_highwayman,
        .not_offered = "you may remove only a highwayman on the road that has the new tile's "
                       "Robber's Son symbol",
        .required = "in this game you must remove a highwayman when you can",
        .no_put = "you removed a highwayman, so you may not place a meeple this turn",
    };
    config *self = memory;

    self->must =
        carc_setup_choice(setup, "removal", "may|must", "Whether a removal can be declined.");
    self->symbol = carc_setup_mark(setup, "robbers-son", CARC_ROAD);
    self->remove = carc_setup_verb(setup, &remove);
    carc_setup_offer(setup, CARC_STEP_ACTION, self->symbol, offer_highwaymen);
}

static const carc_phrase phrases[] = {
    {CARC_SAY_LEAVING, "robbers-son", "is sent home by the Robber's Son", NULL},
    {0},
};

const carc_expansion carc_robbers_son = {
    .size = sizeof(carc_expansion),
    .name = "robbers-son",
    .help = "Robber's Son: send a highwayman home, and give up placing a meeple that turn.",
    .sets = "robbers-son",
    .summary = "If you lead the Robber's Son onto a road with highwaymen, you may send one of them "
               "home unpaid, even your own. You then put no meeple that turn.",
    .phrases = phrases,
    .setup = set_up,
    .config_size = sizeof(config),
};
