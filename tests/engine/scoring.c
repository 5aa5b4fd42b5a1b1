/* What features are worth, and who gets it. */
#include "harness/table.h"

TEST(a_completed_road_scores_one_per_tile_with_the_start_tiles_own)
{
    start("base", NULL, NULL);
    turn("W 1,0 0", "put meeple road:W");
    ck_assert_str_eq(scores(), "0 0");
    turn("A -1,0 270", "pass");
    ck_assert_str_eq(heard("scored"), "scored 0 road tiles=3");
    ck_assert_int_eq(supply(0, "meeple"), 7);
}

TEST(the_start_tiles_own_city_scores)
{
    start("base", NULL, NULL);
    turn("E 0,-1 180", "put meeple city:S");
    ck_assert_str_eq(heard("scored"), "scored 0 city tiles=4");
}

TEST(roads_at_a_crossroads_stay_separate)
{
    start("base", NULL, NULL);
    turn("X 1,0 0", "put meeple road:W");
    turn("U 2,0 0", "put meeple road:E");
    ck_assert_int_eq(carc_feature_cells(game, spot("2,0 road:E"), NULL, 0), 2);
}

TEST(a_closed_loop_is_complete)
{
    start("base", NULL, NULL);
    turn("V 0,1 270", "put meeple road:E");
    turn("V 1,1 0", "pass");
    turn("V 0,2 180", "pass");
    turn("V 1,2 90", "pass");
    ck_assert_str_eq(scores(), "4 0");
}

TEST(a_road_that_returns_to_its_crossroads_counts_that_tile_once)
{
    start("base", NULL, NULL);
    turn("V 0,1 270", "put meeple road:E");
    turn("V 0,2 180", "pass");
    turn("V 1,2 90", "pass");
    turn("X 1,1 0", "pass");
    ck_assert_str_eq(heard("scored"), "scored 0 road tiles=4");
}

TEST(a_completed_city_scores_two_per_tile_and_pennant)
{
    start("base", NULL, NULL);
    turn("F 0,-1 90", "put meeple city:S");
    turn("E 0,-2 180", "pass");
    ck_assert_str_eq(heard("scored"), "scored 0 city tiles=6 pennants=2");
}

static void build_three_quarters_of_a_city(void)
{
    start("base", NULL, NULL);
    turn("N 0,1 180", "put meeple city:E");
    turn("N 1,1 270", "pass");
    turn("N 0,2 90", "pass");
}

TEST(a_tile_with_two_segments_in_one_city_counts_once)
{
    build_three_quarters_of_a_city();
    turn("I 1,2 0", "pass");
    ck_assert_str_eq(heard("scored"), "scored 0 city tiles=8");
}

TEST(a_city_met_on_two_sides_merges_once)
{
    build_three_quarters_of_a_city();
    turn("M 1,2 0", "pass");
    ck_assert_str_eq(heard("scored"), "scored 0 city tiles=8 pennants=2");
    ck_assert_int_eq(supply(0, "meeple"), 7);
}

TEST(tied_players_each_get_the_full_points)
{
    start("base", NULL, NULL);
    turn("G 0,-1 90", "put meeple city:S");
    turn("B 1,-1 0", "pass");
    turn("B 1,-2 0", "pass");
    turn("E 1,-3 0", "pass");
    turn("B -1,-1 0", "pass");
    turn("E 0,-3 180", "put meeple city:S");
    turn("F 0,-2 90", "pass");
    ck_assert_str_eq(scores(), "10 10");
}

TEST(only_the_majority_scores_and_everyone_goes_home)
{
    start("base", NULL, NULL);
    turn("E 0,-1 180", "pass");
    turn("E 0,-2 0", "put meeple city:N");
    turn("B 1,-2 0", "pass");
    turn("E 1,-3 270", "put meeple city:W");
    turn("B -1,-2 0", "pass");
    turn("B 0,1 0", "pass");
    turn("E -1,-3 90", "put meeple city:E");
    turn("R 0,-3 180", "pass");
    ck_assert_str_eq(heard("scored"), "scored 0 city tiles=8 majority=-8; scored 1 city tiles=8");
    ck_assert_int_eq(supply(0, "meeple") + supply(1, "meeple"), 14);
}

static const char *const square[] = {"B 0,1 0",  "U 1,0 0",   "U -1,0 0",   "B 1,1 0",
                                     "B -1,1 0", "E 1,2 180", "E -1,2 180", "E 0,2 180"};

TEST(a_surrounded_monastery_scores_nine)
{
    start("base", NULL, NULL);
    for (int i = 0; i < COUNT(square); i++) {
        ck_assert_str_eq(scores(), "0 0");
        turn(square[i], i == 0 ? "put meeple monastery" : "pass");
    }
    ck_assert_str_eq(scores(), "9 0");
    ck_assert_int_eq(supply(0, "meeple"), 7);
}

TEST(a_monastery_laid_in_a_hole_is_complete_at_once)
{
    start("base", NULL, NULL);
    for (int i = 1; i < COUNT(square); i++)
        turn(square[i], "pass");
    turn(square[0], "put meeple monastery");
    ck_assert_str_eq(scores(), "0 9");
}

TEST(unfinished_features_score_one_per_tile_and_pennant_at_the_end)
{
    start_def((carc_rules_def){.players = 3});
    turn("U 1,0 0", "put meeple road:E");
    turn("F 0,-1 90", "put meeple city:S");
    turn("B 1,-1 0", "put meeple monastery; end");
    ck_assert_str_eq(scores(), "2 3 4");
    ck_assert_int_eq(supply(0, "meeple"), 6);
}

TEST(a_field_scores_three_per_completed_city_and_only_at_the_end)
{
    start("base", NULL, NULL);
    turn("H 0,-1 0", "put meeple field:ENE");
    ck_assert_int_eq(carc_feature_cities(game, spot("0,-1 field:ENE"), NULL, 0), 2);
    ck_assert_int_eq(carc_feature_worth(game, spot("0,-1 field:ENE")), 3);
    turn("E 0,-2 180", "pass");
    ck_assert_str_eq(scores(), "0 0");
    play("end");
    ck_assert_str_eq(heard("scored"), "scored 0 field cities=6");
}

TEST(a_city_counts_once_for_a_field_and_for_every_field)
{
    start("base", NULL, NULL);
    turn("G 0,-1 90", "put meeple field:ENE");
    turn("E 0,-2 180", "pass");
    turn("B 1,-1 0", "pass");
    turn("U -1,0 0", "put meeple field:NNW");
    turn("B 1,-2 0", "pass; end");
    ck_assert_str_eq(scores(), "3 3");
}

TEST(an_enclosed_field_is_never_complete)
{
    start("base", NULL, NULL);
    turn("V 0,1 270", "put meeple field:ESE");
    turn("V 1,1 0", "pass");
    turn("V 0,2 180", "pass");
    turn("V 1,2 90", "pass");
    ck_assert_int_eq(carc_feature_open_ends(game, spot("0,1 field:ESE")), 0);
    ck_assert(!carc_feature_complete(game, spot("0,1 field:ESE")));
    ck_assert_int_eq(supply(0, "meeple"), 6);
}

TEST(a_tiny_city_scores_two_under_the_option_and_still_feeds_fields)
{
    start("base", NULL, "tiny-city=2");
    turn("E 0,-1 180", "put meeple city:S");
    ck_assert_str_eq(heard("scored"), "scored 0 city tiles=4 tiny-city=-2");
    turn("E 0,-2 0", "put meeple field:ENE");
    turn("G 0,-3 90", "put meeple city:S");
    turn("E 0,-4 180", "pass; end");
    ck_assert_str_eq(scores(), "8 6");
}

TEST(an_unfinished_two_tile_city_is_not_tiny)
{
    start("base", NULL, "tiny-city=2");
    turn("G 0,-1 90", "put meeple city:S; end");
    ck_assert_str_eq(scores(), "2 0");
}

TEST(a_pennant_counts_only_in_a_city_and_may_be_repeated)
{
    start_with_tiles("{'id': 'P2', 'segments': [{'type': 'city', 'at': ['N', 'E', 'W'], 'marks': "
                     "['pennant', 'pennant']},"
                     "{'type': 'road', 'at': ['S'], 'marks': ['pennant']}, {'type': 'field', 'at': "
                     "['SSE', 'SSW'], 'borders': ['N']}]}",
                     NULL, NULL);
    turn("P2 1,0 90", "");
    ck_assert_int_eq(carc_feature_worth(game, spot("1,0 city:N")), 3);
    ck_assert_int_eq(carc_feature_worth(game, spot("1,0 road:W")), 2);
}

TEST(a_completed_feature_is_announced_even_when_empty)
{
    start("base", NULL, NULL);
    turn("E 0,-1 180", "pass");
    ck_assert_str_eq(heard("feature"), "feature-completed 0");
    ck_assert_str_eq(scores(), "0 0");
}
