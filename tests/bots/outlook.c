/* The guess at the final scores by which `mcts` judges a position. Each expected value is worked
 * out from the model: points now, prospects of unfinished features, and followers in reserve. */
#include "bots/outlook.h"
#include "harness/table.h"

#include <math.h>

static double outlook(int player)
{
    double values[CARC_BOT_SEATS] = {99, 99};
    carc_game *copy = carc_game_clone(game);

    carc_outlook(copy, values);
    carc_game_free(copy);
    return values[player];
}

static double turns_each(void)
{
    return carc_game_tiles_left(game, CARC_ANY) / 2.0;
}

static double time_left(void)
{
    return 1 - exp(-turns_each() / 10);
}

static double reserve_of(double followers)
{
    return 17 * time_left() * sqrt(followers);
}

#define assert_outlook(player, expected) ck_assert_double_eq_tol(outlook(player), expected, 1e-9)

TEST(a_road_counts_its_tiles_and_what_its_open_ends_may_add)
{
    start("base", NULL, NULL);
    turn("U 1,0 0", "put meeple road:E");
    double odds = 0.55 * time_left();
    assert_outlook(0, 2 + 2 * odds + reserve_of(6 + 0.3 * odds));
    assert_outlook(1, reserve_of(7));
}

TEST_EACH(a_city_with_more_open_ends_is_less_likely_to_double, 2)
{
    start("base", NULL, NULL);
    turn(_i ? "C 0,-1 0" : "G 0,-1 90", "put meeple city:S");
    int open = carc_feature_open_ends(game, spot("0,0 city:N"));
    double odds = (_i ? 0.35 : 0.8) * time_left();
    ck_assert_int_eq(open, _i ? 3 : 1);
    assert_outlook(0, 2 + _i + 0.7 * odds * (2 + 2 * open) + reserve_of(6 + 0.3 * odds));
}

TEST(a_monastery_expects_most_of_its_empty_neighbours)
{
    start("base", NULL, NULL);
    turn("B 0,1 0", "put meeple monastery");
    assert_outlook(0, 2 + 0.7 * 7 * time_left() + reserve_of(6 + 0.3 * 0.3 * time_left()));
}

TEST(a_farmer_is_gone_for_good_and_hopes_for_open_cities)
{
    start("base", NULL, NULL);
    turn("U 1,0 0", "put meeple field:NNW");
    assert_outlook(0, (2 * 0.8 - 3) * time_left() + reserve_of(6));
    turn("E 0,-1 180", "pass");
    assert_outlook(0, 3 - 3 * time_left() + reserve_of(6));
}

/* Joins a highwayman of each player into one road of five tiles with two open ends. */
static void share_a_road(const char *first_figure)
{
    turn("U 1,0 0", format("put %s road:E", first_figure));
    turn("U 1,1 0", "put meeple road:E");
    turn("V 2,0 0", "pass");
    turn("V 2,1 90", "pass");
}

TEST_EACH(only_the_majority_has_the_prospect, 2)
{
    start("base", "inns-cathedrals", NULL);
    share_a_road(_i ? "big-meeple" : "meeple");
    double odds = 0.55 * time_left();
    assert_outlook(0, 5 + 2 * odds + reserve_of(7 + 0.3 * odds));
    assert_outlook(1, (_i ? 0 : 5 + 2 * odds) + reserve_of(7 + 0.3 * odds));
}

TEST(two_followers_on_one_feature_have_its_prospect_once)
{
    start("base", NULL, NULL);
    turn("U 1,0 0", "put meeple road:E");
    turn("V 2,0 0", "pass");
    turn("U 1,1 0", "put meeple road:E");
    turn("V 2,1 90", "pass");
    double odds = 0.55 * time_left();
    assert_outlook(0, 5 + 2 * odds + reserve_of(5 + 2 * 0.3 * odds));
}

TEST(figures_that_are_no_followers_are_no_reserve)
{
    start("base", "traders-builders,princess-dragon", NULL);
    assert_outlook(0, reserve_of(7));
}

TEST(followers_beyond_the_turns_left_are_worth_nothing)
{
    start("base", NULL, "meeples=50");
    assert_outlook(0, reserve_of(turns_each()));
}

TEST(a_finished_game_is_worth_its_scores)
{
    start("base", NULL, NULL);
    turn("U 1,0 0", "put meeple road:E; end");
    assert_outlook(0, 2);
    assert_outlook(1, 0);
}
