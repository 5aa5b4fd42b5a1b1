#include "expansions/kit.h"

#define NO_BRIDGES "bridges-castles.bridges=false"

static void start_without_bridges(int players, const char *expansions)
{
    kit_start(players, expansions, NO_BRIDGES,
              PLAIN_TILES
              "cap+no-castle-base cap+pennant cap+wine field+garden field+volcano field+dragon");
}

/* Red's castle lies on 1,0 and 1,-1, after two turns. */
static void build_a_castle(int players, const char *expansions)
{
    start_without_bridges(players, expansions);
    turn("cap 1,0 0", "put meeple city:N");
    turn("cap 1,-1 180", "pass; castle 1,-1 city:S");
}

TEST(the_knights_owner_decides_and_a_declined_city_scores_as_usual)
{
    start_without_bridges(2, "bridges-castles");
    turn("cap 1,0 0", "put meeple city:N");
    turn("cap 1,-1 180", "pass");
    ck_assert_int_eq(carc_game_player(game), 0);
    ck_assert_str_eq(legal(""), "castle 1,-1 city:S; pass");
    play_twice("pass");
    ck_assert_str_eq(scores(), "4 0");
}

TEST(a_castle_keeps_its_follower_and_gives_him_nothing_at_the_end)
{
    build_a_castle(2, "bridges-castles");
    ck_assert_int_eq(stock(0, "castles"), 2);
    ck_assert_int_eq(supply(0, "meeple"), 6);
    play("end");
    ck_assert_str_eq(heard("scored"), "");
}

TEST_EACH(only_two_plain_caps_make_a_castle, 3)
{
    start_without_bridges(1, "bridges-castles");
    turn(_i == 0 ? "cap+no-castle-base 1,0 0" : "cap 1,0 0",
         _i == 1 ? "pass" : "put meeple city:N");
    if (_i == 2)
        turn("hall 1,-1 0", "pass");
    turn(_i == 2 ? "cap 1,-2 180" : "cap 1,-1 180", "pass");
    ck_assert_int_eq(carc_game_step(game), CARC_STEP_DRAW);
}

TEST(a_castle_takes_the_worth_of_a_feature_in_its_fief_even_of_an_empty_one)
{
    build_a_castle(1, "bridges-castles");
    turn("stub 2,0 90", "pass");
    turn("road 3,0 0", "pass");
    play_twice("draw stub; place 4,0 270; pass");
    ck_assert_str_eq(heard("scored"), "scored 0 city castle=3");
    ck_assert_int_eq(supply(0, "meeple"), 7);
    turn("stub 2,-1 90", "pass");
    turn("stub 3,-1 270", "pass");
    ck_assert_str_eq(scores(), "3");
}

TEST(the_fief_ends_at_the_castles_ends)
{
    build_a_castle(1, "bridges-castles");
    turn("stub 1,1 90", "pass");
    turn("stub 2,1 270", "pass");
    ck_assert_str_eq(scores(), "0");
}

TEST(a_castle_does_not_score_in_the_turn_that_makes_it)
{
    start_without_bridges(1, "bridges-castles");
    pave("0,1 0,2");
    turn("stub 1,2 0", "pass");
    turn("cap 1,0 180", "put meeple city:S");
    turn("gate 1,1 0", "pass");
    play_twice("castle 1,1 city:N");
    ck_assert(carc_feature_complete(game, spot("1,1 road:S")));
    ck_assert_str_eq(scores(), "0");
    ck_assert_int_eq(supply(0, "meeple"), 6);
}

TEST(a_castle_takes_the_highest_of_several_and_the_features_owner_scores_too)
{
    build_a_castle(2, "bridges-castles");
    pave("1,1 1,2");
    turn("stub 2,2 0", "pass");
    turn("cap+pennant 2,0 180", "put meeple city:S");
    turn("gate 2,1 0", "pass");
    play("pass");
    ck_assert_str_eq(scores(), "6 6");
}

TEST(a_castle_that_scores_pays_the_castle_next_to_it)
{
    build_a_castle(2, "bridges-castles");
    turn("cap 2,0 0", "pass");
    turn("cap 2,-1 180", "put meeple city:S; castle 2,-1 city:S");
    ck_assert_str_eq(scores(), "0 0");
    turn("stub 3,0 90", "pass");
    turn("stub 4,0 270", "pass");
    ck_assert_str_eq(scores(), "2 2");
}

/* The last tile completes a road of 2 beside Red's castle, and a city of 8 beside Blue's. */
TEST_EACH(a_castle_prefers_its_neighbours_larger_claim_unless_the_nearest_pays, 2)
{
    kit_start(2, "bridges-castles",
              _i ? NO_BRIDGES ",bridges-castles.castle-takes=nearest" : NO_BRIDGES, PLAIN_TILES);
    turn("cap 1,0 0", "put meeple city:N");
    turn("cap 1,-1 180", "pass; castle 1,-1 city:S");
    turn("cap 2,0 180", "pass");
    turn("cap 2,1 0", "put meeple city:N; castle 2,1 city:N");
    turn("stub 2,-1 90", "pass");
    turn("cap 3,0 90", "pass");
    turn("corner 4,0 0", "pass");
    turn("corner 4,-1 270", "pass");
    turn("gate 3,-1 90", "pass");
    ck_assert_str_eq(scores(), _i ? "2 8" : "8 8");
}

/* The tile at 1,1 completes a city to its north and one to its west, held by the first two to play.
 */
static void complete_two_cities(int players)
{
    start_without_bridges(players, "bridges-castles");
    turn("cap 1,0 180", "put meeple city:S");
    turn("cap 0,1 90", "put meeple city:E");
    turn("caps 1,1 0", "pass");
}

TEST(one_tile_can_give_one_player_two_castles)
{
    complete_two_cities(1);
    ck_assert_str_eq(legal(""), "castle 1,1 city:N; castle 1,1 city:W; pass");
    play("castle 1,1 city:W; castle 1,1 city:N");
    ck_assert_int_eq(stock(0, "castles"), 1);
    ck_assert_str_eq(scores(), "0");
}

TEST(one_players_refusal_leaves_the_next_their_choice)
{
    complete_two_cities(2);
    assert_has(refusal("castle 1,1 city:W"), "your own city");
    play("pass");
    ck_assert_str_eq(legal(""), "castle 1,1 city:W; pass");
    play("castle 1,1 city:W");
    ck_assert_str_eq(scores(), "4 0");
}

TEST(a_player_without_castles_is_not_asked)
{
    start_without_bridges(1, "bridges-castles");
    for (int x = 1; x <= 4; x++) {
        turn(format("cap %d,0 0", x), "put meeple city:N");
        turn(format("cap %d,-1 180", x), x < 4 ? format("pass; castle %d,-1 city:S", x) : "pass");
    }
    ck_assert_str_eq(scores(), "16");
}

TEST_EACH(a_completed_garden_pays_a_castle_only_with_the_abbot, 2)
{
    build_a_castle(1, _i ? "bridges-castles,abbot" : "bridges-castles");
    turn("field+garden 2,0 0", "pass");
    pave("2,-1 3,-1 3,0 3,1 2,1 1,1");
    ck_assert_str_eq(scores(), _i ? "9" : "0");
}

TEST_EACH(a_castle_gives_a_field_four_and_five_with_a_pig, 2)
{
    build_a_castle(1, "bridges-castles,traders-builders");
    turn("field 2,0 0", "put meeple field:NNW");
    turn("field 3,0 0", _i ? "put pig field:NNW; end" : "pass; end");
    ck_assert_str_eq(heard("scored"), _i ? "scored 0 field cities=3 castles=1 pig=1"
                                         : "scored 0 field cities=3 castles=1");
}

TEST(a_castle_gives_no_goods)
{
    start_without_bridges(1, "bridges-castles,traders-builders");
    turn("cap+wine 1,0 0", "put meeple city:N");
    turn("cap 1,-1 180", "pass; castle 1,-1 city:S");
    ck_assert_int_eq(stock(0, "wine"), 0);
}

TEST(the_dragon_spares_the_follower_in_a_castle)
{
    build_a_castle(1, "bridges-castles,princess-dragon");
    turn("field+volcano 2,0 0", "pass");
    turn("field+dragon -1,0 0", "pass; dragon 1,0");
    ck_assert_int_eq(supply(0, "meeple"), 6);
}

TEST_EACH(the_fairy_pays_her_three_when_the_castle_scores_but_not_at_the_end, 2)
{
    build_a_castle(1, "bridges-castles,princess-dragon");
    turn("stub 2,0 90", "fairy 1,0 city:N");
    play(_i ? "end" : "draw stub; place 3,0 270; pass");
    ck_assert_str_eq(heard("scored"),
                     _i ? "" : "scored 0 fairy fairy=1; scored 0 city castle=2 fairy=3");
}

TEST(without_castles_a_small_city_just_scores)
{
    kit_start(1, "bridges-castles", NO_BRIDGES ",bridges-castles.castles=false", "cap");
    turn("cap 1,0 0", "put meeple city:N");
    turn("cap 1,-1 180", "pass");
    ck_assert_str_eq(scores(), "4");
}
