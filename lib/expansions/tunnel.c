/* The Tunnel: two tokens of a pair make one road of their mouths, wherever those lie. */
#include <carc/expansion.h>

#include <string.h>

enum { MOST_PAIRS = 3 };

typedef struct config {
    int mouth, verb;
    int owner, pair; /* values: the token on each mouth */
    int laid;        /* a value: whether the player has laid one in this turn */
    int latest;      /* a value: on the mouth of this turn's token; CARC_NONE if nothing needs it */
    int pairs;       /* for each player */
    int tokens;      /* of all players */
    int donkey;      /* a kind of figure, or CARC_NONE */
} config;

static const char guarded[] = "a tunnel may not complete a road on the donkey's tile";

/* Counts the deciding player's tokens of each pair, and notes where one of them lies. */
static void find_tokens(const carc_ctx *ctx, int laid[1 + MOST_PAIRS],
                        carc_spot mouths[1 + MOST_PAIRS])
{
    const config *self = carc_ctx_config(ctx);
    const carc_game *game = carc_ctx_game(ctx);
    carc_key spot;

    for (int i = 0, owner; (owner = carc_game_value_entry(game, self->owner, i, &spot)); i++) {
        int pair =
            owner == carc_game_player(game) + 1 ? carc_game_value(game, self->pair, spot) : 0;
        if (pair > 0 && pair <= MOST_PAIRS) {
            mouths[pair] = spot;
            laid[pair]++;
        }
    }
}

/* A pair that is half laid can be finished, and the lowest unused one begun. */
static void offer_tokens(const carc_ctx *ctx, carc_offer *offer)
{
    const config *self = carc_ctx_config(ctx);
    const carc_game *game = carc_ctx_game(ctx);
    int mouths = carc_count_spots(game, CARC_FILTER(.mark = self->mouth));
    int laid[1 + MOST_PAIRS] = {0};
    carc_spot where[1 + MOST_PAIRS];
    bool unused_offered = false;

    /* Most of the time, every mouth has its token or every token its mouth. */
    if (!mouths ||
        carc_game_value_entry(game, self->owner,
                              (mouths < self->tokens ? mouths : self->tokens) - 1, where))
        return;
    find_tokens(ctx, laid, where);
    for (int pair = 1; pair <= self->pairs; pair++) {
        if (laid[pair] > 1 || (laid[pair] == 0 && unused_offered))
            continue;
        unused_offered |= laid[pair] == 0;
        CARC_EACH_SPOT (mouth, game, CARC_FILTER(.mark = self->mouth, .types = 1U << CARC_ROAD))
            if (!carc_game_value(game, self->owner, mouth))
                carc_offer_move(offer,
                                CARC_DEF(move, .verb = self->verb, .spot = mouth, .number = pair),
                                false);
    }
}

static void lay_token(carc_ctx *ctx, carc_move move)
{
    const config *self = carc_ctx_config(ctx);
    carc_spot mouth = carc_move_spot(move);
    int laid[1 + MOST_PAIRS] = {0};
    carc_spot where[1 + MOST_PAIRS] = {0};

    find_tokens(ctx, laid, where);
    carc_ctx_set_value(ctx, self->laid, 0, 1);
    carc_ctx_set_value(ctx, self->owner, mouth, carc_game_player(carc_ctx_game(ctx)) + 1);
    carc_ctx_set_value(ctx, self->pair, mouth, carc_move_number(move));

    if (self->latest != CARC_NONE)
        carc_ctx_set_value(ctx, self->latest, mouth, 1);
    if (laid[carc_move_number(move)])
        carc_ctx_link(ctx, mouth, where[carc_move_number(move)], "tunnel");
}

/* The last open ends of two roads, or of one, may be the two mouths. */
static const char *guard_donkeys_road(const carc_ctx *ctx, carc_move move)
{
    const config *self = carc_ctx_config(ctx);
    const carc_game *game = carc_ctx_game(ctx);
    carc_spot mouth = carc_move_spot(move);
    int laid[1 + MOST_PAIRS] = {0};
    carc_spot where[1 + MOST_PAIRS] = {0};
    carc_cell cell;

    find_tokens(ctx, laid, where);
    int pair = carc_move_number(move);
    carc_spot other = pair > 0 && pair <= MOST_PAIRS ? where[pair] : 0;
    if (!other || !carc_figure_cell(game, carc_figure_find(game, CARC_NONE, self->donkey), &cell) ||
        (!carc_feature_covers(game, mouth, cell) && !carc_feature_covers(game, other, cell)))
        return NULL;
    int open = carc_feature_open_ends(game, mouth);
    if (carc_feature_id(game, other) != carc_feature_id(game, mouth))
        open += carc_feature_open_ends(game, other);
    return open == 2 ? guarded : NULL;
}

static void complete_again(carc_ctx *ctx)
{
    const config *self = carc_ctx_config(ctx);
    const carc_game *game = carc_ctx_game(ctx);
    carc_key mouth;

    if (carc_game_value_entry(game, self->latest, 0, &mouth) && carc_feature_complete(game, mouth))
        carc_ctx_score_later(ctx, mouth);
}

static void set_up_second_completion(carc_setup *setup, config *self)
{
    self->latest = CARC_NONE;
    if (!carc_setup_choice(setup, "completes", "once|twice",
                           "Whether a token's road, if completed in the first part of a double "
                           "turn, counts again in the second."))
        return;
    self->latest =
        carc_setup_value(setup, CARC_DEF(value, .name = "latest-token", .scope = CARC_PER_SPOT,
                                         .room = 1, .hidden = true, .per_turn = true));
    carc_setup_step(setup,
                    CARC_DEF(step, .name = "token-road", .order = 30, .begin = complete_again));
}

static void set_up(carc_setup *setup, void *memory)
{
    config *self = memory;
    int players = carc_rules_player_count(carc_setup_rules(setup));
    int fewer = carc_setup_choice(
        setup, "pairs", "3-2|2-1|1-1",
        "Pairs of tokens for each of two players, and of three; more players have one.");
    int pairs = MOST_PAIRS - fewer - (players > 2);

    self->pairs = players > 3 || pairs < 1 ? 1 : pairs;
    self->tokens = 2 * self->pairs * players;
    self->mouth = carc_setup_mark(setup, "tunnel", CARC_ROAD);
    self->owner = carc_setup_value(setup, CARC_DEF(value, .name = "tunnel", .scope = CARC_PER_SPOT,
                                                   .unit = CARC_UNIT_PLAYER, .room = self->tokens));
    self->pair = carc_setup_value(setup, CARC_DEF(value, .name = "tunnel-pair",
                                                  .scope = CARC_PER_SPOT, .room = self->tokens));
    self->laid = carc_setup_value(
        setup, CARC_DEF(value, .name = "tunnelled", .hidden = true, .per_turn = true));
    self->verb = carc_setup_verb(
        setup, CARC_DEF(verb, .name = "tunnel", .args = CARC_ARG_SPOT | CARC_ARG_NUMBER,
                        .types = 1U << CARC_ROAD, .traits = CARC_TRAIT_FREE, .apply = lay_token,
                        .label = "Lay a tunnel token of pair",
                        .not_offered = "once a turn you may lay a token on a free mouth, to "
                                       "finish a pair or to begin your lowest unused one"));
    carc_setup_links(setup, self->mouth);
    int steps[] = {CARC_STEP_ACTION,
                   carc_setup_step(setup, CARC_DEF(step, .name = "tunnel", .order = -60))};
    for (int i = 0; i < 2; i++) {
        carc_setup_offer(setup, steps[i], CARC_ANY, offer_tokens);
        carc_setup_when(setup, CARC_UNLESS_VALUE, self->laid);
    }
    self->donkey = carc_rules_find_figure_kind(carc_setup_rules(setup), "donkey");
    if (self->donkey != CARC_NONE &&
        strcmp(carc_rules_figure_kind(carc_setup_rules(setup), self->donkey)->expansion,
               "donkey") == 0) {
        carc_setup_refusal(setup, "donkey", guarded);
        carc_setup_veto(setup, self->verb, guard_donkeys_road);
    }
    set_up_second_completion(setup, self);
}

static const carc_phrase phrases[] = {
    {CARC_SAY_STEP, "tunnel", "may lay a tunnel token", NULL},
    {0},
};

const carc_expansion carc_tunnel = {
    .size = sizeof(carc_expansion),
    .name = "tunnel",
    .help = "The Tunnel: pairs of tokens join roads that lie far apart.",
    .sets = "tunnel",
    .summary = "In your turn you may lay a tunnel token on any free tunnel mouth. The two mouths "
               "with the tokens of one pair are one road, however far apart. A road is not "
               "complete while it ends at a mouth that is not joined.",
    .phrases = phrases,
    .setup = set_up,
    .config_size = sizeof(config),
};
