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
    const carc_game *game = carc_ctx_game(ctx);
    carc_cell cell = carc_board_last_cell(game);

    for (carc_spot road = 0; (road = carc_cell_next_feature(game, cell, self->symbol, road));)
        if (carc_spot_type(road) == CARC_ROAD)
            carc_offer_feature(offer, self->remove, road, self->must);
}

static void remove_highwayman(carc_ctx *ctx, carc_move move)
{
    carc_ctx_send_home(ctx, carc_move_figure(carc_ctx_game(ctx), move), "robbers-son");
}

static void set_up_art(carc_setup *setup);

static void set_up(carc_setup *setup, void *memory)
{
    static const carc_verb_def remove = {
        .size = sizeof remove,
        .name = "remove",
        .args = CARC_ARG_SPOT | CARC_ARG_FIGURE,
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
    carc_setup_sets(setup, "robbers-son", NULL);
    set_up_art(setup);
}

const carc_expansion carc_robbers_son = {
    .size = sizeof(carc_expansion),
    .name = "robbers-son",
    .help = "Robber's Son: send a highwayman home, and give up placing a meeple that turn.",
    .setup = set_up,
    .config_size = sizeof(config),
};

/* ---- Art. ---- */

static const char robbers_son_mark[] =
    "<g transform='scale(5)' stroke='#3d2c1e' stroke-width='.8' stroke-linejoin='round' "
    "stroke-linecap='round'>"
    "<circle r='9.5' fill='#f7c531'/>"
    "<circle cy='1.8' r='5.6' fill='#fde3c4'/>"
    "<path d='M-5.8-1.8q1-6 6.8-5.8q4.5.6 4.8 5.8z' fill='#b3261e'/>"
    "<path d='M-7.5-.8h15l-2 3.8h-4l-1.5-1-1.5 1h-4z' fill='#1d1d22' stroke='none'/>"
    "<circle cx='-2.6' cy='1' r='1' fill='#fff' stroke='none'/>"
    "<circle cx='2.6' cy='1' r='1' fill='#fff' stroke='none'/>"
    "<path d='M-1.7 4.8q2 1.2 3.6-.3' fill='none'/>"
    "</g>";

static void set_up_art(carc_setup *setup)
{
    static const carc_symbol symbols[] = {
        {.size = sizeof(carc_symbol),
         .subject = CARC_OF_MARK,
         .name = "robbers-son",
         .svg = robbers_son_mark,
         .label = "Robber's Son"},
    };

    carc_setup_symbols(setup, symbols, sizeof symbols / sizeof *symbols);
}
