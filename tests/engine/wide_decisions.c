/* A decision with more moves than the engine keeps at hand is still sampled by its odds. */
#include "engine/trial.h"

#include <carc/search.h>

enum { OUTCOMES = 3000, THIRD = OUTCOMES / 3, PICKS = 600 };

static int verb;
static bool weighted;

/* If weighted, the three thirds have odds of 1, 2 and 3. */
static void offer_lots(const carc_ctx *ctx, carc_offer *offer)
{
    (void)ctx;
    for (int lot = 0; lot < OUTCOMES; lot++)
        carc_offer_chance(offer, MOVE(.verb = verb, .number = lot), weighted ? 1 + lot / THIRD : 1);
}

static void declare_lottery(carc_setup *setup)
{
    verb = carc_setup_verb(setup, VERB(.name = "lot", .args = CARC_ARG_NUMBER,
                                       .traits = CARC_TRAIT_BY_CHANCE, .apply = do_nothing));
    carc_setup_offer(setup,
                     carc_setup_step(setup, STEP(.name = "lottery", .timing = CARC_BEFORE_ACTION)),
                     CARC_ANY, offer_lots);
}

TEST_EACH(a_random_move_among_thousands_follows_the_odds, 2)
{
    int picked[3] = {0};
    carc_random random = carc_random_seed(1, 0);

    weighted = _i;
    start_trial(declare_lottery, "trial");
    turn("U 1,0 0", "");
    for (int i = 0; i < PICKS; i++) {
        carc_move move = carc_game_random_move(game, &random);
        ck_assert_int_eq(carc_move_verb(move), verb);
        picked[carc_move_number(move) / THIRD]++;
    }
    for (int third = 0; third < 3; third++)
        ck_assert_int_lt(abs(picked[third] - (weighted ? third + 1 : 2) * PICKS / 6), 40);
}
