/* The quick ways of listing, picking and scoring agree with the general ones. */
#include "engine/model/rules.h"
#include "engine/trial.h"

#include <string.h>

#define BIG_SETS "base,bridges-castles,hills-sheep,mage-witch,princess-dragon,tower"
#define BIG_RULES "bridges-castles,hills-sheep,mage-witch,princess-dragon,tower,phantom"

enum { ROOM = 4096 };

static const char *const setups[][2] = {
    {"base", NULL}, {"base,base,base,inns-cathedrals", "inns-cathedrals"}, {BIG_SETS, BIG_RULES}};

TEST_EACH(the_cpus_own_list_is_the_portable_one_and_leaves_the_rest_of_the_buffer, COUNT(setups))
{
    static carc_move own[ROOM];
    static carc_move portable[ROOM];
    carc_random random = carc_random_seed(_i, 4);

    start(setups[_i][0], setups[_i][1], NULL);
    unsigned cpu = rules->cpu;
    for (carc_game *played = copy_of(game); !carc_game_over(played);) {
        for (int i = 0; i < ROOM; i++)
            own[i] = portable[i] = (carc_move)i;
        rules->cpu = 0;
        int count = carc_game_legal(played, portable, ROOM);
        rules->cpu = cpu;
        REQUIRE(carc_game_legal(played, own, ROOM) == count);
        REQUIRE(memcmp(own, portable, sizeof own) == 0 && own[count] == (carc_move)count);
        REQUIRE(!carc_game_play(played, carc_game_random_move(played, &random)));
    }
}

TEST(a_playout_picks_as_single_random_moves_do_in_weighted_and_long_steps)
{
    start(BIG_SETS, BIG_RULES, NULL);
    for (int seed = 0; seed < 6; seed++) {
        carc_random fast = carc_random_seed(seed, 0);
        carc_random slow = fast;
        carc_game *played_out = copy_of(game);
        carc_game *checked = copy_of(game);
        for (int moves = carc_game_playout(played_out, &fast); moves > 0; moves--)
            REQUIRE(!carc_game_play(checked, carc_game_random_move(checked, &slow)));
        ck_assert(carc_game_over(checked));
        ck_assert_uint_eq(carc_game_hash(played_out), carc_game_hash(checked));
    }
}

static int payments;

static void queue_everything(carc_ctx *ctx, const carc_event *event)
{
    const carc_game *seen = carc_ctx_game(ctx);

    (void)event;
    for (carc_spot at = 0;
         carc_board_count(seen) == 15 && (at = carc_board_next_spot(seen, CARC_ANY, at));)
        carc_ctx_score_later(ctx, at);
}

static void count_payment(carc_ctx *ctx, const carc_event *event)
{
    (void)ctx;
    payments += event->amount > 0;
}

static void declare_queueing(carc_setup *setup)
{
    carc_setup_event(setup, CARC_EVENT_TILE_PLACED, queue_everything);
    carc_setup_event(setup, CARC_EVENT_SCORED, count_payment);
}

TEST(more_features_than_the_list_holds_are_all_scored)
{
    carc_random random = carc_random_seed(3, 3);

    start_trial(declare_queueing, "trial");
    carc_game *played = copy_of(game);
    while (carc_board_count(played) < 15)
        REQUIRE(!carc_game_play(played, carc_game_random_move(played, &random)));
    ck_assert_int_lt(carc_game_supply(played, 0, 0) + carc_game_supply(played, 1, 0), 10);
    payments = 0;
    REQUIRE(!carc_game_play(played, carc_game_random_move(played, &random)));
    ck_assert_int_gt(payments, 2);
    ck_assert_int_eq(carc_game_supply(played, 0, 0) + carc_game_supply(played, 1, 0), 14);
}
