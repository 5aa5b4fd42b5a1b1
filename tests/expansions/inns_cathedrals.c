#include "harness/table.h"

static void begin(const char *options)
{
    start("base,inns-cathedrals", "inns-cathedrals", options);
}

TEST(a_completed_road_with_inns_scores_two_per_tile_however_many)
{
    begin(NULL);
    turn("IC15 1,0 0", "put meeple road:E");
    turn("IC14 -1,0 0", "pass");
    turn("A 2,0 90", "pass");
    ck_assert_str_eq(heard("scored"), "scored 0 road tiles=4 inn=4");
}

TEST(an_unfinished_road_with_an_inn_scores_nothing)
{
    begin(NULL);
    turn("IC15 1,0 0", "put meeple road:E; end");
    ck_assert_str_eq(heard("scored"), "scored 0 road tiles=2 inn=-2");
}

TEST(an_inn_counts_only_for_its_own_segment)
{
    begin(NULL);
    turn("IC14 1,0 0", "put meeple road:W; end");
    ck_assert_str_eq(scores(), "2 0");
}

TEST(a_completed_cathedral_city_scores_three_per_tile_and_pennant_and_feeds_fields_as_usual)
{
    begin(NULL);
    turn("IC1 0,-1 0", "put meeple city:N");
    turn("E 1,-1 270", "put meeple field:NNW");
    turn("E -1,-1 90", "pass");
    turn("F 0,-2 90", "pass");
    turn("E 0,-3 180", "pass; end");
    ck_assert_str_eq(heard("scored"),
                     "scored 0 city tiles=12 pennants=2 cathedral=7; scored 1 field cities=3");
}

TEST(an_unfinished_two_tile_cathedral_city_is_worth_nothing_under_tiny_city)
{
    begin("tiny-city=2");
    turn("IC1 0,-1 0", "put meeple city:N; end");
    ck_assert_str_eq(scores(), "0 0");
}

TEST(the_big_meeple_counts_as_two_and_scores_once)
{
    begin(NULL);
    turn("U 1,0 0", "put meeple road:E");
    turn("U 1,1 0", "put big-meeple road:E");
    turn("V 2,0 0", "pass");
    turn("V 2,1 90", "pass; end");
    ck_assert_str_eq(scores(), "0 5");
}

TEST(switches_take_out_inns_cathedrals_and_the_big_meeple)
{
    begin("inns-cathedrals.inns=false,inns-cathedrals.cathedrals=false,inns-cathedrals.big-meeple="
          "false");
    ck_assert_int_eq(carc_rules_find_figure_kind(rules, "big-meeple"), CARC_NONE);
    turn("IC15 1,0 0", "put meeple road:E");
    turn("IC1 0,-1 0", "put meeple city:N; end");
    ck_assert_str_eq(scores(), "2 2");
}
