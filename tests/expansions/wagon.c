#include "expansions/kit.h"

#define CONNECTED "abbey-mayor.wagon-move=connected"

/* The wagon's city at 1,0 is completed. Its gate's road is open, like a monastery at 2,0, one two
 * cells away at 3,0, and a garden. */
static void score_a_wagon(const char *expansions, const char *options)
{
    kit_start(1, expansions, options, PLAIN_TILES "field+monastery+garden");
    turn("gate 1,0 0", "put wagon city:N");
    turn("field+monastery+garden 2,0 0", "pass");
    turn("field+monastery 3,0 0", "pass");
    turn("cap 1,-1 180", "pass");
}

TEST(a_wagon_goes_on_a_road_a_city_or_a_monastery)
{
    kit_start(1, "abbey-mayor,abbot", NULL, "gate+monastery+garden");
    turn("gate+monastery+garden 1,0 0", "");
    ck_assert_str_eq(legal("put wagon"),
                     "put wagon 1,0 city:N; put wagon 1,0 monastery; put wagon 1,0 road:S");
}

TEST(a_scored_wagon_moves_to_an_open_feature_on_the_nine_tiles_around_it)
{
    score_a_wagon("abbey-mayor,abbot", NULL);
    ck_assert_str_eq(scores(), "4");
    ck_assert_str_eq(legal(""), "pass; wagon 1,0 road:S; wagon 2,0 monastery");
    assert_has(refusal("wagon 3,0 monastery"), "within its reach");
    play_twice("wagon 2,0 monastery");
    ck_assert_int_eq(supply(0, "wagon"), 0);
    ck_assert_int_eq(carc_game_step(game), CARC_STEP_DRAW);
}

TEST(a_wagon_that_stays_home_is_not_asked_again)
{
    score_a_wagon("abbey-mayor", NULL);
    play("pass");
    pave("4,0");
    ck_assert_int_eq(carc_game_step(game), CARC_STEP_DRAW);
    ck_assert_int_eq(supply(0, "wagon"), 1);
}

TEST(wagons_move_from_the_player_on_turn_and_block_each_other)
{
    kit_start(2, "abbey-mayor", NULL, PLAIN_TILES);
    turn("cap 1,0 180", "put wagon city:S");
    turn("field+monastery 0,1 0", "pass");
    pave("0,2");
    turn("gate 1,2 0", "put wagon city:N");
    pave("-1,0");
    turn("hall 1,1 0", "pass");
    ck_assert_int_eq(carc_game_player(game), 1);
    ck_assert_str_eq(legal(""), "pass; wagon 0,1 monastery; wagon 1,2 road:S");
    play("wagon 0,1 monastery");
    ck_assert_int_eq(carc_game_step(game), CARC_STEP_DRAW);
    ck_assert_int_eq(supply(0, "wagon"), 1);
}

TEST(a_wagon_put_in_this_turn_moves_on_even_after_the_last_tile)
{
    kit_start(1, "abbey-mayor", NULL, "gate*1 cap*1");
    turn("gate 1,0 0", "pass");
    turn("cap 1,-1 180", "put wagon city:S; wagon 1,0 road:S");
    ck_assert(carc_game_over(game));
    ck_assert_str_eq(scores(), "5");
}

TEST(a_wagon_that_is_removed_does_not_move_on)
{
    kit_start(1, "abbey-mayor,robbers-son", NULL, "stub+monastery stub+robbers-son");
    turn("stub+monastery 1,0 90", "put wagon road:E");
    turn("stub+robbers-son 2,0 270", "remove 1,0 road:E");
    ck_assert_int_eq(carc_game_step(game), CARC_STEP_DRAW);
}

TEST(a_wagon_moves_before_a_late_dragon_and_never_to_its_tile)
{
    kit_start(1, "abbey-mayor,princess-dragon", "princess-dragon.dragon-moves=after-scoring",
              "gate field+monastery+volcano cap+dragon");
    turn("gate 1,0 0", "put wagon city:N");
    turn("field+monastery+volcano 2,0 0", "pass");
    turn("cap+dragon 1,-1 180", "pass");
    ck_assert_str_eq(legal(""), "pass; wagon 1,0 road:S");
    play("wagon 1,0 road:S; dragon 1,0");
    ck_assert_int_eq(supply(0, "wagon"), 1);
}

TEST(two_wagons_of_one_player_each_move_from_where_they_stood)
{
    kit_start(1, "abbey-mayor", "abbey-mayor.wagons=2", PLAIN_TILES "gate+monastery");
    turn("gate+monastery 1,0 180", "put wagon city:S");
    pave("0,1 0,2");
    turn("gate 1,2 0", "put wagon city:N");
    turn("hall 1,1 0", "pass");
    ck_assert_str_eq(legal("wagon"), "wagon 1,0 monastery; wagon 1,0 road:N; wagon 1,2 road:S");
    play("wagon 1,0 road:N");
    ck_assert_str_eq(legal("wagon"), "wagon 1,2 road:S");
    play("wagon 1,2 road:S");
    ck_assert_int_eq(supply(0, "wagon"), 0);
}

TEST(a_connected_wagon_leaves_a_city_by_a_road_that_ends_at_it)
{
    score_a_wagon("abbey-mayor", CONNECTED);
    ck_assert_str_eq(legal(""), "pass; wagon 1,0 road:S");
}

TEST(a_connected_wagon_leaves_a_road_at_either_end_however_far)
{
    kit_start(1, "abbey-mayor", CONNECTED, PLAIN_TILES "road+monastery");
    turn("gate 0,1 270", "put wagon road:E");
    turn("road+monastery 1,1 0", "pass");
    turn("fork 2,1 0", "pass");
    ck_assert_str_eq(legal("wagon"), "wagon 0,1 city:W; wagon 2,1 road:E; wagon 2,1 road:S");
}

TEST(a_connected_wagon_takes_only_the_gate_of_its_own_city)
{
    kit_start(1, "abbey-mayor", CONNECTED, "cap gates");
    turn("cap 1,0 180", "put wagon city:S");
    turn("gates 1,1 0", "pass");
    ck_assert_str_eq(legal("wagon"), "wagon 1,1 road:E");
}

TEST(a_crossroads_beside_one_city_is_no_gate_of_it)
{
    start("base", "abbey-mayor", CONNECTED);
    turn("L 0,-1 180", "put wagon city:S");
    ck_assert_str_eq(scores(), "4 0");
    ck_assert_str_eq(legal("wagon"), "");
}

TEST(a_connected_wagon_enters_only_the_city_at_which_its_road_ends)
{
    kit_start(1, "abbey-mayor", CONNECTED, "stub gates");
    turn("stub 1,0 180", "put wagon road:S");
    turn("gates 1,1 180", "pass");
    ck_assert_str_eq(legal("wagon"), "wagon 1,1 city:E");
}

TEST(a_connected_wagon_enters_a_monastery_at_the_end_of_its_road)
{
    start("base", "abbey-mayor", CONNECTED);
    turn("A -1,0 270", "put wagon road:E");
    turn("A 1,0 90", "pass");
    ck_assert_str_eq(legal("wagon"), "wagon -1,0 monastery; wagon 1,0 monastery");
}

TEST(a_connected_wagon_enters_the_abbey_that_closed_its_road)
{
    kit_start(1, "abbey-mayor", CONNECTED, PLAIN_TILES);
    turn("stub 1,0 180", "put wagon road:S");
    pave("2,0 2,1 0,1 0,2 1,2");
    play("abbey 1,1; pass");
    ck_assert_str_eq(legal("wagon"), "wagon 1,1 monastery");
}

TEST_EACH(a_connected_wagon_stands_on_any_tile_of_its_new_road_unless_an_option_forbids_it, 2)
{
    kit_start(1, "abbey-mayor", _i ? CONNECTED ",abbey-mayor.wagon-any-tile=false" : CONNECTED,
              PLAIN_TILES);
    turn("gate 0,1 270", "put wagon city:W");
    turn("road 1,1 0", "pass");
    turn("road 2,1 0", "pass");
    turn("cap -1,1 90", "pass");
    ck_assert_str_eq(legal("wagon"), _i ? "wagon 0,1 road:E"
                                        : "wagon 0,1 road:E; wagon 1,1 road:E; wagon 2,1 road:E");
}

TEST(a_connected_wagon_stands_on_any_tile_of_its_new_city)
{
    kit_start(1, "abbey-mayor", CONNECTED, PLAIN_TILES);
    turn("gate 1,0 0", "put wagon road:S");
    turn("hall 1,-1 0", "pass");
    turn("stub 1,1 0", "pass");
    ck_assert_str_eq(legal("wagon"), "wagon 1,-1 city:N; wagon 1,0 city:N");
}

TEST_EACH(a_city_leads_a_connected_wagon_to_a_monastery_inside_it_but_not_beside_it, 2)
{
    kit_start(1, "abbey-mayor",
              _i ? CONNECTED ",abbey-mayor.wagon-city-monastery=false" : CONNECTED,
              "hall+monastery cap+monastery");
    turn("hall+monastery 1,0 0", "put wagon city:N");
    turn("cap+monastery 1,1 0", "pass");
    turn("cap+monastery 1,-1 180", "pass");
    ck_assert_str_eq(legal("wagon"), _i ? "" : "wagon 1,0 monastery");
}

TEST(a_monastery_leads_a_connected_wagon_to_the_city_around_it)
{
    kit_start(1, "abbey-mayor", CONNECTED ",abbey-mayor.abbey=false", PLAIN_TILES "hall+monastery");
    turn("hall+monastery 1,0 0", "put wagon monastery");
    turn("hall 1,1 0", "pass");
    turn("cap 1,-1 180", "pass");
    pave("0,1 0,-1 2,1 2,0 2,-1");
    ck_assert_str_eq(legal("wagon"), "wagon 1,-1 city:S; wagon 1,0 city:N; wagon 1,1 city:N");
}
