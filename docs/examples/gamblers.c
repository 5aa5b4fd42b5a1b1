/* Gamblers, an example expansion. Each player has a gambler, a follower for unfinished roads. After
 * the scoring, a player whose gambler is out may wager a point on a die. */
#include <carc/expansion.h>

typedef struct config {
    int gambler;    /* a kind of figure */
    int wager, die; /* verbs */
    int throw;      /* a step */
    int best;       /* a value: each player's best throw */
} config;

static const char too_late[] = "a gambler needs a road that is not finished";

static const char *veto_finished_road(const carc_ctx *ctx, carc_move move)
{
    const config *self = carc_ctx_config(ctx);
    bool finished = carc_feature_complete(carc_ctx_game(ctx), carc_move_spot(move));

    return carc_move_figure_kind(move) == self->gambler && finished ? too_late : NULL;
}

static void offer_wager(const carc_ctx *ctx, carc_offer *offer)
{
    const config *self = carc_ctx_config(ctx);
    const carc_game *game = carc_ctx_game(ctx);
    carc_move_def move = {.size = sizeof move, .verb = self->wager};

    if (carc_figure_next(game, carc_game_player(game), self->gambler, CARC_NONE) != CARC_NONE)
        carc_offer_move(offer, &move, false);
}

static void wager(carc_ctx *ctx, carc_move move)
{
    const config *self = carc_ctx_config(ctx);

    (void)move;
    carc_ctx_call_step(ctx, self->throw);
}

static void offer_faces(const carc_ctx *ctx, carc_offer *offer)
{
    const config *self = carc_ctx_config(ctx);
    carc_move_def move = {.size = sizeof move, .verb = self->die};

    for (move.number = 1; move.number <= 6; move.number++)
        carc_offer_chance(offer, &move, 1);
}

static void settle(carc_ctx *ctx, carc_move move)
{
    const config *self = carc_ctx_config(ctx);
    const carc_game *game = carc_ctx_game(ctx);
    int player = carc_game_player(game);
    int face = carc_move_number(move);

    carc_ctx_award(ctx, player, face >= 5 ? 2 : -1, 0, "wager");
    if (face > carc_game_value(game, self->best, (carc_key)player))
        carc_ctx_set_value(ctx, self->best, (carc_key)player, face);
}

static void set_up(carc_setup *setup, void *memory)
{
    config *self = memory;

    carc_figure_def gambler = {
        .size = sizeof gambler, .name = "gambler", .follower = true, .types = 1U << CARC_ROAD};
    self->gambler = carc_setup_figure(setup, &gambler);

    carc_setup_veto(setup, CARC_VERB_PUT, veto_finished_road);
    carc_setup_refusal(setup, "finished-road", too_late);

    carc_verb_def verb = {.size = sizeof verb, .name = "wager", .apply = wager, .label = "Wager"};
    carc_step_def step = {.size = sizeof step, .name = "wager", .timing = CARC_AFTER_SCORING};
    self->wager = carc_setup_verb(setup, &verb);
    carc_setup_offer(setup, carc_setup_step(setup, &step), CARC_ANY, offer_wager);

    carc_verb_def die = {.size = sizeof die,
                         .name = "die",
                         .args = CARC_ARG_NUMBER,
                         .apply = settle,
                         .traits = CARC_TRAIT_BY_CHANCE};
    carc_step_def throw = {.size = sizeof throw, .name = "throw", .timing = CARC_WHEN_CALLED};
    self->die = carc_setup_verb(setup, &die);
    self->throw = carc_setup_step(setup, &throw);
    carc_setup_offer(setup, self->throw, CARC_ANY, offer_faces);

    carc_value_def best = {.size = sizeof best, .name = "best-throw", .scope = CARC_PER_PLAYER};
    self->best = carc_setup_value(setup, &best);

    carc_symbol art = {
        .size = sizeof art,
        .subject = CARC_OF_FIGURE,
        .name = "gambler",
        .svg = "<rect x='-36' y='-36' width='72' height='72' rx='14' fill='currentColor' "
               "stroke='#000' stroke-width='5'/><circle r='10' fill='#fff'/>"};
    carc_setup_symbols(setup, &art, 1);
}

const carc_expansion carc_plugin = {
    .size = sizeof(carc_expansion),
    .name = "gamblers",
    .help = "Gamblers: a follower on the road lets its owner wager on a die.",
    .setup = set_up,
    .config_size = sizeof(config),
};
