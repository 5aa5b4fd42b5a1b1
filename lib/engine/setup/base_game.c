/* What the base game declares, through the same calls as an expansion. */
#include "engine/moves/offer.h"
#include "engine/moves/refusals.h"
#include "engine/pieces/deck.h"
#include "engine/setup/build.h"

static void offer_hand(const carc_ctx *ctx, carc_offer *offer)
{
    const carc_game *game = ctx->game;
    const int16_t *held = carc_hand_tiles_of(game)[game->player].tiles;
    bool unseen = held[0] == CARC_UNSEEN + 1;

    for (int tile = 0; tile < game->rules->design_count; tile++) {
        bool may_hold = unseen && carc_copies_left(game, tile) > 0;
        for (int i = 0; i < CARC_MAX_HAND; i++)
            may_hold |= held[i] == tile + 1;
        if (may_hold)
            carc_propose(offer, carc_pack_move(game->rules->choose_verb, 0, tile, 0), 1);
    }
}

static void declare_hands(carc_setup *setup)
{
    carc_rules *rules = setup->rules;

    rules->hand = carc_setup_number(setup, "hand", 0, 0, CARC_MAX_HAND,
                                    "Tiles that each player holds, hidden from the others.");
    if (!rules->hand)
        return;
    rules->choose_verb = carc_setup_verb(
        setup, CARC_DEF(verb, .name = "choose", .args = CARC_ARG_TILE, .label = "Choose",
                        .not_offered = carc_because(CARC_WHY_NOT_IN_HAND),
                        .required = carc_because(CARC_WHY_CHOOSE_FIRST)));
    rules->choose_step =
        carc_setup_step(setup, CARC_DEF(step, .name = "choose", .timing = CARC_BEFORE_DRAW));
    carc_setup_offer(setup, rules->choose_step, CARC_ANY, offer_hand);
}

void carc_declare_base_game(carc_setup *setup)
{
    /* In the order of the CARC_VERB_ and CARC_STEP_ constants. */
    const carc_verb_def *verbs[] = {
        CARC_DEF(verb, .name = "draw", .args = CARC_ARG_TILE, .label = "Draw",
                 .traits = CARC_TRAIT_BY_CHANCE),
        CARC_DEF(verb, .name = "place", .args = CARC_ARG_CELL | CARC_ARG_ROTATION,
                 .label = "Place the tile"),
        CARC_DEF(verb, .name = "put", .args = CARC_ARG_FIGURE_KIND | CARC_ARG_SPOT, .label = "Put",
                 .not_offered = carc_because(CARC_WHY_OTHER_TILE),
                 .no_put = carc_because(CARC_WHY_ONE_FIGURE)),
        CARC_DEF(verb, .name = "pass", .label = "Pass", .traits = CARC_TRAIT_EXCLUSIVE,
                 .no_put = carc_because(CARC_WHY_PASSED)),
        CARC_DEF(verb, .name = "end", .label = "End the game")};
    static const char *const steps[] = {"draw", "place", "action", "score", "over"};

    for (int verb = CARC_VERB_DRAW; verb <= CARC_VERB_END; verb++)
        carc_setup_verb(setup, verbs[verb]);
    for (int i = 0; i < CARC_COUNT(steps); i++)
        carc_setup_step(setup, CARC_DEF(step, .name = steps[i]));
    carc_setup_mark(setup, "pennant", CARC_CITY);

    setup->rules->farmers =
        carc_setup_switch(setup, "farmers", true, "Figures may be put on fields.");
    int tiny =
        carc_setup_choice(setup, "tiny-city", "4|2", "Points for a completed city of two tiles.");
    setup->rules->tiny_city_rate = tiny ? -1 : 0;
    int meeples = carc_setup_number(setup, "meeples", 7, 0, CARC_MAX_FIGURES_EACH,
                                    "Ordinary meeples for each player.");
    setup->rules->per_city = carc_setup_choice(
        setup, "farms", "per-field|per-city",
        "Whether each field pays 3 a city, or each city pays 4 once, as in the first edition.");
    int meeple = carc_setup_figure(setup, CARC_DEF(figure, .name = "meeple", .follower = true));
    if (meeple != CARC_NONE)
        setup->rules->figure_kinds[meeple].count = meeples;
    declare_hands(setup);
}
