#include "harness/table.h"

static void start_with_reds_highwayman(const char *options)
{
    start("base,robbers-son", "robbers-son", options);
    turn("U 1,0 0", "put meeple road:E");
}

TEST(an_opponents_highwayman_goes_home_without_points)
{
    start_with_reds_highwayman(NULL);
    turn("RS7 2,0 270", "remove 1,0 road:E");
    ck_assert_str_eq(heard("figure-left"), "figure-left 0 meeple robbers-son");
    ck_assert_int_eq(supply(0, "meeple"), 7);
    ck_assert_str_eq(scores(), "0 0");
}

TEST(ones_own_highwayman_may_be_removed)
{
    start_with_reds_highwayman(NULL);
    turn("B 0,1 0", "pass");
    turn("RS7 2,0 270", "remove 1,0 road:W");
    ck_assert_int_eq(supply(0, "meeple"), 7);
}

TEST(whoever_removes_places_no_meeple_on_any_segment)
{
    start_with_reds_highwayman(NULL);
    turn("RS6 2,0 90", "remove 1,0 road:E");
    ck_assert_str_eq(refusal("put meeple road:E"),
                     "you removed a highwayman, so you may not place a meeple this turn");
    ck_assert_str_eq(refusal("put meeple monastery"),
                     "you removed a highwayman, so you may not place a meeple this turn");
    ck_assert_int_eq(carc_game_player(game), 0);
    turn("U 3,0 0", "put meeple road:E");
}

/* Red has two highwaymen and Blue one, on three roads that Blue's RS1 joins and completes. */
static void join_three_roads(void)
{
    start("base,robbers-son", "robbers-son", NULL);
    turn("A -1,0 270", "put meeple road:E");
    turn("B 0,1 0", "pass");
    turn("A 1,1 180", "put meeple road:N");
    turn("B 2,1 0", "pass");
    turn("B 0,2 0", "pass");
    turn("W 2,0 180", "put meeple road:W");
    turn("B 0,3 0", "pass");
    turn("RS1 1,0 0", "");
}

TEST(each_branch_of_the_open_junction_offers_its_highwayman)
{
    join_three_roads();
    ck_assert_str_eq(legal("remove"), "remove -1,0 road:E; remove 1,1 road:N; remove 2,0 road:W");
    play("pass");
    ck_assert_str_eq(scores(), "5 0");
}

TEST(removing_one_of_several_changes_the_majority_of_the_completed_road)
{
    join_three_roads();
    play("remove 1,1 road:N");
    ck_assert_str_eq(scores(), "5 5");
    ck_assert_int_eq(supply(0, "meeple") + supply(1, "meeple"), 14);
}

TEST(every_branch_of_an_open_junction_must_end)
{
    start("base,robbers-son", "robbers-son", NULL);
    turn("RS1 1,0 0", "put meeple road:S");
    turn("A -1,0 270", "pass");
    turn("A 2,0 90", "pass");
    ck_assert_str_eq(scores(), "0 0");
    turn("W 1,1 180", "pass");
    ck_assert_str_eq(scores(), "5 0");
}

TEST(a_completed_road_left_empty_scores_for_nobody)
{
    start("base,robbers-son", "robbers-son", NULL);
    turn("A -1,0 270", "put meeple road:E");
    turn("RS7 1,0 270", "remove -1,0 road:E");
    ck_assert_str_eq(heard("scored"), "");
}

TEST(whoever_declines_places_as_usual)
{
    start_with_reds_highwayman(NULL);
    turn("RS6 2,0 90", "");
    ck_assert_str_eq(legal(""), "pass; put meeple 2,0 field:ESE; put meeple 2,0 field:NNW; put "
                                "meeple 2,0 monastery; remove 1,0 road:E");
    play("put meeple monastery");
    assert_has(refusal("remove 1,0 road:E"), "its one action");
    ck_assert_int_eq(supply(0, "meeple") + supply(1, "meeple"), 12);
}

TEST(an_empty_road_offers_nothing_and_takes_a_meeple)
{
    start("base,robbers-son", "robbers-son", "robbers-son.removal=must");
    turn("RS7 1,0 270", "");
    ck_assert_str_eq(legal(""), "pass; put meeple 1,0 field:NNW; put meeple 1,0 road:W");
}

TEST_EACH(of_rs3s_three_roads_only_the_marked_one_removes, 3)
{
    start_with_reds_highwayman(NULL);
    turn(format("RS3 2,0 %d", _i * 90), "");
    ck_assert_str_eq(legal("remove"), _i == 1 ? "remove 1,0 road:E" : "");
    if (_i != 1)
        assert_has(refusal("remove 1,0 road:E"), "Robber's Son symbol");
}

TEST(a_symbol_on_an_earlier_tile_does_nothing)
{
    start_with_reds_highwayman(NULL);
    turn("RS6 2,0 90", "pass");
    turn("U 3,0 0", "");
    ck_assert_str_eq(legal("remove"), "");
}

TEST(only_highwaymen_are_removed)
{
    start("base,robbers-son", "robbers-son", NULL);
    turn("U 1,0 0", "put meeple field:NNW");
    turn("RS7 2,0 270", "");
    assert_has(refusal("remove 1,0 field:NNW"), "only a highwayman");
}

TEST(the_field_goes_on_under_rs4s_bridge)
{
    start("base,robbers-son", "robbers-son", NULL);
    turn("B 0,1 0", "put meeple field:NNW");
    turn("E 0,-1 180", "pass");
    turn("RS4 1,0 0", "pass");
    ck_assert(carc_feature_id(game, spot("0,0 field:ENE")) ==
              carc_feature_id(game, spot("0,0 field:ESE")));
    ck_assert(carc_feature_id(game, spot("1,0 road:S")) !=
              carc_feature_id(game, spot("1,0 road:E")));
    play("end");
    ck_assert_str_eq(scores(), "3 0");
}

TEST(removal_needs_no_meeple_in_supply)
{
    start("base,robbers-son", "robbers-son", "meeples=1");
    turn("B 0,1 0", "put meeple monastery");
    turn("U 1,0 0", "put meeple road:E");
    turn("RS7 2,0 270", "");
    ck_assert_str_eq(legal(""), "pass; remove 1,0 road:E");
}

TEST(under_must_nothing_else_is_legal_even_against_oneself)
{
    start_with_reds_highwayman("robbers-son.removal=must");
    turn("B 0,1 0", "pass");
    turn("RS6 2,0 90", "");
    ck_assert_str_eq(legal(""), "remove 1,0 road:E");
    assert_has(refusal("pass"), "must remove a highwayman");
    assert_has(refusal("put meeple monastery"), "must remove a highwayman");
}

TEST(the_tiles_without_the_rule_are_plain_tiles)
{
    start("base,robbers-son", NULL, NULL);
    turn("A -1,0 270", "put meeple road:E");
    turn("RS7 1,0 270", "");
    ck_assert_str_eq(legal(""), "pass; put meeple 1,0 field:NNW");
    play("pass");
    ck_assert_str_eq(scores(), "3 0");
}

TEST(the_rule_changes_no_point_value)
{
    start("base,robbers-son", "robbers-son", NULL);
    turn("A -1,0 270", "put meeple road:E");
    turn("RS7 1,0 270", "pass");
    ck_assert_str_eq(scores(), "3 0");
}
