/* The placements that `greedy` weighs only once. */
#include "bots/setting.h"
#include "harness/table.h"

enum { MOST = 2000 };

/* A hash of the final scores after the placement and each action that it allows. */
static uint64_t outcomes_of(const carc_game *now, carc_move placement)
{
    carc_game *placed = carc_game_clone(now);
    carc_move actions[64];
    uint64_t hash = 0;

    REQUIRE(!carc_game_play(placed, placement));
    for (int i = carc_game_legal(placed, actions, COUNT(actions)); i-- > 0;) {
        carc_game *ended = carc_game_clone(placed);
        carc_game_play(ended, actions[i]);
        carc_game_finish(ended);
        hash = hash * 31 + carc_game_score(ended, 0) * 1000L + carc_game_score(ended, 1);
        carc_game_free(ended);
    }
    carc_game_free(placed);
    return hash;
}

/* Returns how many pairs of the legal placements have one setting. */
static int check_equal_settings(const carc_game *now)
{
    static carc_move moves[MOST];
    static carc_setting settings[MOST];
    int count = carc_game_legal(now, moves, MOST);
    int kept = 0;
    int pairs = 0;

    for (int i = 0; i < count; i++)
        if (carc_setting_of(now, moves[i], &settings[kept]))
            moves[kept++] = moves[i];
    for (int i = 0; i < kept; i++)
        for (int j = 0; j < i; j++)
            if (memcmp(&settings[i], &settings[j], sizeof *settings) == 0) {
                REQUIRE(outcomes_of(now, moves[i]) == outcomes_of(now, moves[j]));
                pairs++;
            }
    return pairs;
}

TEST(placements_with_one_setting_have_the_same_outcomes)
{
    /* Mostly straight roads and monasteries, which make the regular boards where settings recur. */
    const char *text =
        shell(
            "sed -E '/totals/d; /\"[BU]\"/s/count\": [0-9]+/count\": 30/; /\"[BUEFH]\"/!s/count\": "
            "[0-9]+/count\": 0/; /id\": \"D/s/count\": 0/count\": 4/' data/tiles/base.json")
            .out;
    int pairs = 0;

    start_with_set(text, (carc_rules_def){.players = 2, .options = "meeples=4"});
    for (int seed = 0; seed < 40; seed++) {
        carc_random random = carc_random_seed(seed, 0);
        carc_game *now = carc_game_new(rules);
        for (; !carc_game_over(now); carc_game_play(now, carc_game_random_move(now, &random)))
            pairs += check_equal_settings(now);
        carc_game_free(now);
    }
    ck_assert_int_gt(pairs, 500);
}

TEST_EACH(the_sides_of_a_long_road_are_alike_unless_an_expansion_plays, 2)
{
    start("base", _i ? "abbot" : NULL, NULL);
    for (int x = 1; x <= 8; x++)
        turn(format("U %d,0 0", x), "pass");
    play("draw B");
    ck_assert_int_eq(check_equal_settings(game) >= 21, !_i);
}
