#include "expansions/positions.h"

/* Red's shrine at 0,1 lacks only the tile at 1,2. Blue's monastery lies next to it, at 1,1. */
static void race(const char *expansions, const char *options, const char *on_shrine,
                 const char *on_monastery)
{
    start("base,base,cult", expansions, options);
    turn("CU1 0,1 0", on_shrine);
    turn("B 1,1 0", on_monastery);
    lay("U -1,0 0; U 1,0 0; E -1,1 270; E -1,2 270; E 0,2 180");
}

TEST(the_first_to_be_completed_scores_and_its_rival_goes_home)
{
    race("cult", NULL, "put meeple shrine", "put meeple monastery");
    lay("E 1,2 180");
    ck_assert_str_eq(heard("figure-left"),
                     "figure-left 1 meeple challenge; figure-left 0 meeple scored");
    ck_assert_str_eq(scores(), "9 0");
}

TEST(a_monastery_beats_a_shrine_in_the_same_way)
{
    start("base,base,cult", "cult", NULL);
    turn("B 0,1 0", "put meeple monastery");
    turn("CU1 1,1 0", "put meeple shrine");
    lay("U -1,0 0; U 1,0 0; E -1,1 270; E -1,2 270; E 0,2 180; E 1,2 180");
    assert_has(heard("figure-left"), "figure-left 1 meeple challenge");
}

TEST_EACH(a_challenge_needs_both_the_shrine_and_the_monastery_occupied, 2)
{
    race("cult", NULL, _i ? "put meeple shrine" : "pass", _i ? "pass" : "put meeple monastery");
    lay("E 1,2 180");
    ck_assert_str_eq(heard("figure-left"), _i ? "figure-left 0 meeple scored" : "");
    play("end");
    ck_assert_str_eq(scores(), _i ? "9 0" : "0 6");
}

TEST(one_tile_that_completes_both_pays_both)
{
    race("cult", NULL, "put meeple shrine", "put meeple monastery");
    lay("U 2,0 0; E 2,1 90; E 2,2 90; E 1,2 180");
    ck_assert_str_eq(scores(), "9 9");
}

TEST(a_follower_on_a_shrine_that_fills_its_hole_wins_at_once_even_against_its_owner)
{
    start("base,base,cult", "cult", NULL);
    lay("U 1,0 0; U -1,0 0");
    turn("B 1,1 0", "put meeple monastery");
    lay("E -1,1 270; E -1,2 270; E 0,2 180; E 1,2 180; U 2,0 0");
    turn("CU1 0,1 0", "put meeple shrine");
    assert_has(heard("figure-left"), "figure-left 0 meeple challenge");
    ck_assert_str_eq(scores(), "9 0");
}

TEST(at_the_end_both_score_as_unfinished_monasteries)
{
    race("cult", NULL, "put meeple shrine", "put meeple monastery");
    play("end");
    ck_assert_str_eq(heard("scored"), "scored 0 shrine tiles=8; scored 1 monastery tiles=5");
}

TEST(the_switch_takes_out_the_challenge_and_the_limit)
{
    race("cult", "cult.challenges=false", "put meeple shrine", "put meeple monastery");
    lay("B 1,2 0");
    ck_assert_str_eq(heard("figure-left"), "figure-left 0 meeple scored");
}

TEST(no_building_may_be_placed_with_two_rivals)
{
    start("base,cult", "cult", NULL);
    lay("B 0,1 0; B 1,1 0");
    play("draw CU1");
    ck_assert_str_eq(refusal_code("place 0,2 0"), "cult.two-rivals");
    ck_assert_str_eq(refusal("place -1,1 0"), "");
}

TEST(nor_so_that_one_on_the_board_gets_a_second)
{
    start("base,cult", "cult", NULL);
    lay("B 0,1 0; CU1 -1,1 0");
    play("draw B");
    ck_assert_str_eq(refusal_code("place -2,1 0"), "cult.two-rivals");
    play("place 1,1 0; pass; draw CU2");
    ck_assert_str_eq(refusal_code("place -1,2 180"), "cult.two-rivals");
    ck_assert_str_eq(refusal("place -2,1 0"), "");
}

TEST(an_abbey_is_a_monastery_under_the_limit)
{
    start("base,cult", "cult,abbey-mayor", NULL);
    lay("B 0,1 0; CU1 -1,1 0");
    int abbey = carc_rules_find_tile(rules, "ABBEY");
    ck_assert_ptr_nonnull(carc_game_check_tile(game, abbey, (carc_cell){-2, 1}));
    ck_assert_ptr_null(carc_game_check_tile(game, abbey, (carc_cell){1, 1}));
}

TEST(a_garden_is_nobodys_rival)
{
    start("base,cult,robbers-son", "cult,abbot", NULL);
    lay("B 0,1 0; CU1 1,1 0");
    turn("RS1 1,0 180", "put abbot garden");
    ck_assert_int_eq(supply(0, "abbot"), 0);
}

TEST(an_abbot_is_recalled_from_a_shrine_and_wins_no_challenge_by_that)
{
    race("cult,abbot", NULL, "put abbot shrine", "put meeple monastery");
    lay("U 2,0 0");
    turn("U 3,0 0", "recall 0,1 shrine");
    lay("E 1,2 180");
    ck_assert_str_eq(scores(), "8 0");
    ck_assert_int_eq(supply(1, "meeple"), 6);
}

TEST(a_loser_gets_nothing_from_the_fairy)
{
    race("cult,princess-dragon", NULL, "put meeple shrine", "put meeple monastery");
    turn("U 2,0 0", "fairy 1,1 monastery");
    lay("E 1,2 180");
    ck_assert_str_eq(scores(), "9 0");
}

TEST(without_the_rule_a_shrine_takes_nobody_and_limits_nothing)
{
    start("base,cult", NULL, NULL);
    lay("B 0,1 0; B 1,1 0");
    turn("CU1 0,2 0", "");
    ck_assert_str_eq(legal("put"), "put meeple 0,2 field:NNW");
}
