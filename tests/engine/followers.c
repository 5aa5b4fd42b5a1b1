/* Where a follower may be put. */
#include "harness/table.h"

TEST(a_follower_goes_on_any_segment_of_the_new_tile)
{
    start("base", NULL, NULL);
    turn("D 1,0 0", "");
    ck_assert_str_eq(legal(""), "pass; put meeple 1,0 city:N; put meeple 1,0 field:ENE; put meeple "
                                "1,0 field:ESE; put meeple 1,0 road:E");
    play("put meeple city:N");
    ck_assert_int_eq(supply(0, "meeple"), 6);
    ck_assert_int_eq(supply(1, "meeple"), 7);
}

TEST(an_occupied_feature_takes_no_follower_however_far_away)
{
    start("base", NULL, NULL);
    turn("U 1,0 0", "put meeple road:E");
    turn("U -1,0 0", "");
    assert_has(refusal("put meeple road:E"), "already holds a follower");
    ck_assert_str_eq(legal("put meeple -1,0 road"), "");
    play("pass");
    turn("U -2,0 0", "");
    assert_has(refusal("put meeple road:E"), "already holds a follower");
}

TEST(a_field_is_occupied_through_another_field_of_the_new_tile)
{
    start("base", NULL, NULL);
    turn("B 0,1 0", "pass");
    turn("U -1,0 0", "put meeple field:NNW");
    turn("A 1,1 180", "pass");
    /* The bend's inner field touches only empty fields. Its outer one touches the farmer's, and
     * the two meet around the monastery's road. */
    turn("V 1,0 0", "");
    assert_has(refusal("put meeple field:SSW"), "already holds a follower");
    ck_assert_str_eq(legal("put meeple 1,0 field"), "");
}

TEST(a_just_completed_feature_may_be_entered_and_scores_at_once)
{
    start("base", NULL, NULL);
    turn("E 0,-1 180", "put meeple city:S");
    ck_assert_str_eq(scores(), "4 0");
    ck_assert_int_eq(supply(0, "meeple"), 7);
}

TEST(a_follower_that_comes_home_is_too_late_for_this_turn)
{
    start_def((carc_rules_def){.players = 1, .options = "meeples=1"});
    turn("A 1,0 90", "put meeple road:W");
    turn("A -1,0 270", "");
    ck_assert_str_eq(legal(""), "pass");
    assert_has(refusal("put meeple monastery"), "no such figure left");
    play("pass");
    ck_assert_int_eq(supply(0, "meeple"), 1);
}

TEST(without_farmers_nothing_goes_on_a_field)
{
    start("base", NULL, "farmers=false");
    turn("U 1,0 0", "");
    ck_assert_str_eq(legal(""), "pass; put meeple 1,0 road:E");
    assert_has(refusal("put meeple field:NNW"), "without farmers");
}

TEST(the_meeples_option_sets_the_supply)
{
    start("base", NULL, "meeples=0");
    turn("U 1,0 0", "");
    ck_assert_str_eq(legal(""), "pass");
    start("base", NULL, "meeples=250");
    ck_assert_int_eq(supply(1, "meeple"), 250);
}

TEST(a_meeple_does_not_go_on_a_garden)
{
    start("base-gardens", NULL, NULL);
    turn("Ug 1,0 0", "");
    assert_has(refusal("put meeple garden"), "that kind of feature");
    ck_assert_str_eq(legal("put meeple 1,0 g"), "");
}

TEST(each_segment_is_a_move_even_within_one_feature)
{
    start("base", NULL, NULL);
    turn("A 1,0 90", "pass");
    turn("U -1,0 0", "");
    ck_assert(carc_feature_id(game, spot("-1,0 field:NNW")) ==
              carc_feature_id(game, spot("-1,0 field:SSW")));
    ck_assert_str_eq(legal("put meeple -1,0 field"),
                     "put meeple -1,0 field:ESE; put meeple -1,0 field:NNW");
}
