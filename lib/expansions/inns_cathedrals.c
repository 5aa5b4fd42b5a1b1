/* Inns & Cathedrals: features that pay more if finished and nothing if not, and the big meeple. */
#include <carc/expansion.h>

typedef struct config {
    int inn, cathedral;
} config;

static void raise_stakes(const carc_game *game, carc_spot spot, int mark, const char *name,
                         carc_tally *tally)
{
    if (carc_feature_marks(game, spot, mark) == 0)
        return;
    if (carc_feature_complete(game, spot))
        carc_tally_rate(tally, 1, name);
    else
        carc_tally_void(tally, name);
}

static void score_road(const carc_ctx *ctx, carc_spot road, int player, carc_tally *tally)
{
    const config *self = carc_ctx_config(ctx);

    (void)player;
    raise_stakes(carc_ctx_game(ctx), road, self->inn, "inn", tally);
}

static void score_city(const carc_ctx *ctx, carc_spot city, int player, carc_tally *tally)
{
    const config *self = carc_ctx_config(ctx);

    (void)player;
    raise_stakes(carc_ctx_game(ctx), city, self->cathedral, "cathedral", tally);
}

static void set_up(carc_setup *setup, void *memory)
{
    static const carc_figure_def big_meeple = {
        .size = sizeof big_meeple,
        .name = "big-meeple",
        .follower = true,
        .strength = 2,
    };
    config *self = memory;

    self->inn = carc_setup_mark(setup, "inn", CARC_ROAD);
    self->cathedral = carc_setup_mark(setup, "cathedral", CARC_CITY);
    if (carc_setup_switch(setup, "inns", true, "A road with an inn pays 2 a tile, or nothing."))
        carc_setup_score(setup, CARC_ROAD, score_road);
    if (carc_setup_switch(setup, "cathedrals", true,
                          "A city with a cathedral pays 3 a tile, or nothing."))
        carc_setup_score(setup, CARC_CITY, score_city);
    if (carc_setup_switch(setup, "big-meeple", true,
                          "Each player has a follower that counts as two."))
        carc_setup_figure(setup, &big_meeple);
}

const carc_expansion carc_inns_cathedrals = {
    .size = sizeof(carc_expansion),
    .name = "inns-cathedrals",
    .help = "Inns & Cathedrals: all-or-nothing roads and cities, and the big meeple.",
    .setup = set_up,
    .config_size = sizeof(config),
};
