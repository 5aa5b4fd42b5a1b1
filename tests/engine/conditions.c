/* Hooks run just when their conditions hold, however many there are. */
#include "engine/hooks/context.h"
#include "engine/trial.h"

#include <stdio.h>

enum { VALUES = 90, OFFERS = 150, EACH = 2 };

static carc_test asked[OFFERS][EACH];
static int values[VALUES], tick;
static bool mixes_from_the_start; /* or else values take every bit, and the other kinds get none */

/* Offers its own number among the hooks. */
static void offer_number(const carc_ctx *ctx, carc_offer *offer)
{
    int number = 0;

    for (const carc_hook *hook = ctx->game->rules->steps[CARC_STEP_ACTION].offers;
         hook != ctx->hook; hook = hook->next)
        number++;
    carc_offer_move(offer, MOVE(.verb = tick, .number = number), false);
}

static void stir_values(carc_ctx *ctx, const carc_event *event)
{
    carc_random random = carc_random_seed(7, carc_board_count(ctx->game));
    carc_key keys[] = {0, event->player, carc_cell_key((carc_cell){0, 0})};

    for (int i = 0; i < VALUES; i++)
        if (carc_random_below(&random, 2))
            carc_ctx_set_value(ctx, values[i], keys[i % 3], carc_random_below(&random, 2));
}

static void declare_many(carc_setup *setup)
{
    static char names[VALUES][24];
    carc_random random = carc_random_seed(3, 0);
    int mark = carc_setup_mark(setup, "robbers-son", CARC_ROAD);

    tick =
        carc_setup_verb(setup, VERB(.name = "tick", .args = CARC_ARG_NUMBER, .apply = do_nothing));
    for (int i = 0; i < VALUES; i++) {
        snprintf(names[i], sizeof *names, "value-%d", i);
        values[i] = carc_setup_value(setup, VALUE(.name = names[i], .scope = i % 3, .hidden = i % 2,
                                                  .per_turn = i % 5 == 0));
    }
    carc_setup_event(setup, CARC_EVENT_TILE_PLACED, stir_values);
    for (int i = 0; i < OFFERS; i++) {
        carc_setup_offer(setup, CARC_STEP_ACTION, CARC_ANY, offer_number);
        for (carc_test *test = asked[i]; test < asked[i] + EACH; test++) {
            bool any = i >= OFFERS / 2 || mixes_from_the_start;
            test->condition = any ? carc_random_below(&random, CARC_IF_DUE + 1)
                                  : CARC_IF_VALUE + carc_random_below(&random, 2);
            test->index = test->condition == CARC_IF_MARK ? mark
                          : test->condition > CARC_UNLESS_VALUE
                              ? 0
                              : values[carc_random_below(&random, VALUES)];
            carc_setup_when(setup, test->condition, test->index);
        }
    }
}

static bool is_so(const carc_game *seen, carc_test test)
{
    carc_key keys[] = {0, carc_game_player(seen), carc_cell_key((carc_cell){0, 0})};

    switch (test.condition) {
    case CARC_IF_MARK:
        return carc_count_spots(seen, CARC_FILTER(.area = CARC_NEW_TILE, .mark = test.index));
    case CARC_IF_VALUE:
    case CARC_UNLESS_VALUE:
        return !carc_game_value(seen, test.index, keys[(test.index - values[0]) % 3]) ==
               (test.condition == CARC_UNLESS_VALUE);
    case CARC_IF_IN_SUPPLY:
        return carc_game_supply(seen, carc_game_player(seen), 0);
    case CARC_IF_DUE:
        return carc_feature_next_due(seen, 0);
    default:
        return !carc_count_figures(seen, CARC_FILTER(.kinds = 1)) ==
               (test.condition == CARC_UNLESS_ON_BOARD);
    }
}

TEST_EACH(hooks_follow_their_conditions_beyond_the_bits_and_after_a_position_is_read, 2)
{
    carc_random random = carc_random_seed(1, _i);
    carc_text *text = carc_text_new(NULL);
    carc_record *reopened = NULL;
    int offered = 0;

    mixes_from_the_start = _i;
    start_trial(declare_many, "trial");
    ck_assert_int_eq(rules->fact_count, CARC_MAX_FACTS);
    for (carc_game *played = copy_of(game); !carc_game_over(played);) {
        if (carc_game_step(played) == CARC_STEP_DRAW && carc_board_count(played) == 40 &&
            !reopened) {
            REQUIRE(carc_game_write_position(played, text, report));
            reopened = carc_record_parse(catalog, NULL, carc_text_data(text),
                                         strlen(carc_text_data(text)), report);
            REQUIRE(reopened);
            played = copy_of(carc_record_start(reopened));
        }
        for (int i = 0; i < OFFERS && carc_game_step(played) == CARC_STEP_ACTION; i++) {
            bool due = is_so(played, asked[i][0]) && is_so(played, asked[i][1]);
            REQUIRE(due == !carc_game_check(
                               played, carc_move_make(rules, MOVE(.verb = tick, .number = i))));
            offered += due;
        }
        /* Puts would be lost among so many moves. */
        carc_move move = carc_game_random_move(played, &random);
        for (int tries = 0; tries < 20 && carc_move_verb(move) == tick; tries++)
            move = carc_game_random_move(played, &random);
        REQUIRE(!carc_game_play(played, move));
    }
    ck_assert(reopened && offered > 1000);
    carc_record_free(reopened);
    carc_text_free(text);
}
