/* The Phantom: a follower that can also be put second, after the action. */
#include <carc/expansion.h>

typedef struct config {
    int phantom;
    bool after_phantom;
} config;

static void offer_phantom(const carc_ctx *ctx, carc_offer *offer)
{
    const config *self = carc_ctx_config(ctx);
    const carc_game *game = carc_ctx_game(ctx);
    carc_move action = carc_game_action(game);
    const carc_verb_def *verb = carc_rules_verb_def(carc_game_rules(game), carc_move_verb(action));
    bool used = verb->args & CARC_ARG_FIGURE_KIND && carc_move_figure_kind(action) == self->phantom;

    if (!(verb->traits & CARC_TRAIT_EXCLUSIVE) && (!used || self->after_phantom))
        carc_offer_further_put(offer, self->phantom);
}

static void set_up(carc_setup *setup, void *memory)
{
    config *self = memory;
    int count = carc_setup_number(setup, "phantoms", 1, 1, 9, "Phantoms for each player.");

    self->phantom = carc_setup_figure(
        setup, CARC_DEF(figure, .name = "phantom", .count = count, .follower = true));
    self->after_phantom =
        carc_setup_switch(setup, "after-phantom", false,
                          "A phantom may also follow an action that put or flew a phantom.");
    int step = carc_setup_step(setup, CARC_DEF(step, .name = "phantom", .order = -70));
    carc_setup_when(setup, CARC_IF_IN_SUPPLY, self->phantom);
    carc_setup_offer(setup, step, CARC_ANY, offer_phantom);
}

static const carc_phrase phrases[] = {
    {CARC_SAY_STEP, "phantom", "may put the phantom down too", NULL},
    {0},
};

const carc_expansion carc_phantom = {
    .size = sizeof(carc_expansion),
    .name = "phantom",
    .help = "The Phantom: a second follower in one turn.",
    .summary = "The phantom is one more follower. You may put it as a second figure in the same "
               "turn, on another feature of the tile.",
    .phrases = phrases,
    .setup = set_up,
    .config_size = sizeof(config),
};
