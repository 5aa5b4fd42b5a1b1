#include "expansions/kit.h"
#include "expansions/positions.h"

TEST(a_feature_on_his_tile_may_grow_but_not_be_completed_until_he_moves)
{
    kit_start(1, "donkey", NULL, "stub road");
    turn("stub 1,0 90", "");
    ck_assert_str_eq(legal("donkey"), "donkey 1,0");
    play("donkey 1,0");
    lay("road 2,0 0");
    play("draw stub");
    ck_assert_str_eq(refusal_code("place 3,0 270"), "donkey.forbidden");
    play("place -1,0 0; donkey 0,0; draw stub; place 3,0 270; put meeple road:W");
    ck_assert_str_eq(scores(), "3");
}

TEST(he_keeps_the_last_cell_around_his_monastery_empty)
{
    kit_start(1, "donkey", NULL, "field field+monastery");
    turn("field+monastery 1,0 0", "donkey 1,0");
    pave("0,1 1,1 2,1 2,0 2,-1 1,-1");
    play("draw field");
    ck_assert_str_eq(refusal_code("place 0,-1 0"), "donkey.forbidden");
}

TEST(moving_him_to_a_feature_just_completed_does_not_stop_its_scoring)
{
    kit_start(1, "donkey", NULL, "stub");
    turn("stub 1,0 90", "put meeple road:E");
    turn("stub 2,0 270", "donkey 1,0");
    ck_assert_str_eq(scores(), "2");
}

/* The start tile's road runs from -1,0 to a mouth at 1,0. Only a monastery closes its west end. */
TEST_EACH(a_tunnel_may_lengthen_his_road_but_not_complete_it, 2)
{
    start_def((carc_rules_def){.players = 1, .with = "donkey,tunnel"});
    lay("B 0,1 0");
    turn("TU2 1,0 0", "tunnel 1,0 road:W 1; pass");
    lay(_i ? "A -1,0 270" : "U -1,0 0");
    turn("A 2,0 90", "");
    ck_assert_str_eq(refusal_code("tunnel 1,0 road:E 1"), _i ? "tunnel.donkey" : "");
    play("donkey 0,1");
    ck_assert_str_eq(refusal_code("tunnel 1,0 road:E 1"), "");
}

/* His road runs from a monastery at -1,0 over the ferry at 1,0 to the east. */
TEST_EACH(a_ferry_may_not_leave_his_road_complete_or_lead_it_to_an_end, 2)
{
    start_def((carc_rules_def){.players = 1, .with = "donkey,ferries"});
    turn("FE2 1,0 0", "pass; ferry 1,0 road:E road:W");
    lay("A -1,0 270");
    lay(_i ? "A 1,1 180" : "U 1,1 90");
    turn("U 2,0 0", "pass");
    ck_assert_str_eq(legal("ferry"), _i ? "" : "ferry 1,0 road:S road:W");
}

TEST(a_ferry_may_not_join_his_complete_road_to_another_that_is_complete)
{
    start_def((carc_rules_def){.players = 1, .with = "donkey,ferries"});
    turn("B 0,1 0", "donkey 0,1");
    turn("FE2 -1,0 0", "pass; ferry -1,0 road:S road:W");
    turn("W 1,0 0", "donkey 1,0");
    turn("A -1,1 180", "pass");
    ck_assert_str_eq(refusal_code("ferry -1,0 road:E road:S"), "ferries.donkey");
    ck_assert_str_eq(legal(""), "ferry -1,0 road:E road:W; pass");
}
