/* The Wolf, an example expansion. Whoever places a den throws a die, and may lead the wolf to an
 * unfinished road at most that many tiles from the den. The wolf's road is worth half. */
#include <carc/expansion.h>
#include <stdlib.h>

typedef struct config {
    int wolf;      /* a kind of figure */
    int die, lead; /* verbs */
    int prowl;     /* a step */
    int range;     /* a value: this turn's throw */
} config;

static int find_wolf(const carc_ctx *ctx)
{
    const config *self = carc_ctx_config(ctx);

    return carc_figure_find(carc_ctx_game(ctx), CARC_NONE, self->wolf);
}

static void offer_faces(const carc_ctx *ctx, carc_offer *offer)
{
    const config *self = carc_ctx_config(ctx);
    carc_move_def move = {.size = sizeof move, .verb = self->die};

    for (move.number = 1; move.number <= 6; move.number++)
        carc_offer_chance(offer, &move, 1);
}

static void howl(carc_ctx *ctx, carc_move move)
{
    const config *self = carc_ctx_config(ctx);

    carc_ctx_set_value(ctx, self->range, 0, carc_move_number(move));
    carc_ctx_call_step(ctx, self->prowl);
}

static void offer_roads(const carc_ctx *ctx, carc_offer *offer)
{
    const config *self = carc_ctx_config(ctx);
    const carc_game *game = carc_ctx_game(ctx);
    int range = carc_game_value(game, self->range, 0);
    carc_cell den = carc_board_last_cell(game);
    carc_move_def move = {.size = sizeof move, .verb = self->lead};

    while ((move.spot = carc_board_next_spot(game, CARC_ANY, move.spot))) {
        carc_cell cell = carc_spot_cell(move.spot);

        if (carc_spot_type(move.spot) == CARC_ROAD && !carc_feature_complete(game, move.spot) &&
            abs(cell.x - den.x) + abs(cell.y - den.y) <= range)
            carc_offer_move(offer, &move, false);
    }
}

static void lead(carc_ctx *ctx, carc_move move)
{
    carc_ctx_move_neutral(ctx, find_wolf(ctx), carc_move_cell(move), carc_move_spot(move));
}

static void score_road(const carc_ctx *ctx, carc_spot road, int player, carc_tally *tally)
{
    const carc_game *game = carc_ctx_game(ctx);
    carc_spot wolf = carc_figure_spot(game, find_wolf(ctx));

    (void)player;
    if (wolf && carc_feature_id(game, wolf) == carc_feature_id(game, road))
        carc_tally_halve(tally, "wolf");
}

static const carc_symbol symbols[] = {
    {.size = sizeof(carc_symbol),
     .subject = CARC_OF_MARK,
     .name = "wolf-den",
     .label = "Wolf's den",
     .svg = "<path d='M-48 36q8-74 48-74t48 74z' fill='#987' stroke='#321' stroke-width='5'/>"
            "<path d='M-22 36q2-44 22-44t22 44z' fill='#210'/>"},
    {.size = sizeof(carc_symbol),
     .subject = CARC_OF_FIGURE,
     .name = "wolf",
     .svg = "<path d='M-38-46l24 22h28l24-22 4 50-42 42-42-42z' fill='#778' stroke='#000' "
            "stroke-width='5'/><path d='M-26-4l16 8M26-4l-16 8' stroke='#fd3' stroke-width='8'/>"},
};

static void set_up(carc_setup *setup, void *memory)
{
    config *self = memory;

    carc_figure_def wolf = {.size = sizeof wolf, .name = "wolf", .neutral = true};
    self->wolf = carc_setup_figure(setup, &wolf);

    carc_value_def range = {.size = sizeof range, .name = "range", .per_turn = true};
    self->range = carc_setup_value(setup, &range);

    carc_verb_def die = {.size = sizeof die,
                         .name = "howl",
                         .args = CARC_ARG_NUMBER,
                         .apply = howl,
                         .traits = CARC_TRAIT_BY_CHANCE};
    carc_step_def throw = {.size = sizeof throw, .name = "howl", .timing = CARC_AFTER_ACTION};
    int den = carc_setup_mark(setup, "wolf-den", CARC_NO_TYPE);
    self->die = carc_setup_verb(setup, &die);
    carc_setup_offer(setup, carc_setup_step(setup, &throw), den, offer_faces);

    carc_verb_def verb = {.size = sizeof verb,
                          .name = "lead",
                          .args = CARC_ARG_SPOT,
                          .apply = lead,
                          .label = "Lead the wolf"};
    carc_step_def prowl = {.size = sizeof prowl, .name = "prowl", .timing = CARC_WHEN_CALLED};
    self->lead = carc_setup_verb(setup, &verb);
    self->prowl = carc_setup_step(setup, &prowl);
    carc_setup_offer(setup, self->prowl, CARC_ANY, offer_roads);

    carc_setup_score(setup, CARC_ROAD, score_road);
    carc_setup_symbols(setup, symbols, sizeof symbols / sizeof *symbols);
}

const carc_expansion carc_plugin = {
    .size = sizeof(carc_expansion),
    .name = "wolf",
    .help = "The Wolf: a den lets you lead the wolf to a road, which is then worth half.",
    .setup = set_up,
    .config_size = sizeof(config),
};
