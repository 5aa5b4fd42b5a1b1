#include "expansions/kit.h"

TEST(an_abbey_is_offered_before_the_draw_once_there_is_a_hole)
{
    kit_start(2, "abbey-mayor", NULL, PLAIN_TILES);
    pave_around_a_hole();
    ck_assert_str_eq(legal(""), "abbey 1,1; pass");
    assert_has(refusal("abbey 2,2"), "tiles on all four sides");
    play_twice("abbey 1,1");
    ck_assert_str_eq(legal(""), "pass; put meeple 1,1 monastery; put wagon 1,1 monastery");
    ck_assert_int_eq(stock(0, "abbeys"), 0);
    ck_assert_int_eq(left("field"), 10);
    play("put meeple monastery; end");
    ck_assert_str_eq(heard("scored"), "scored 0 monastery tiles=8");
}

TEST(an_abbey_can_close_a_city_on_several_sides)
{
    kit_start(2, "abbey-mayor,traders-builders", NULL, PLAIN_TILES "corner+wine");
    pave("0,1 0,2 1,2");
    turn("corner+wine 1,0 180", "put meeple city:E");
    turn("corner 2,0 270", "pass");
    turn("corner 2,1 0", "pass");
    play("abbey 1,1; pass");
    ck_assert_str_eq(heard("scored"), "scored 1 city tiles=6");
    ck_assert_int_eq(stock(0, "wine"), 1);
}

TEST(nothing_is_joined_through_an_abbey)
{
    kit_start(2, "abbey-mayor", NULL, PLAIN_TILES);
    pave("1,0 2,0");
    turn("stub 0,1 90", "put meeple road:E");
    turn("road 2,1 0", "put meeple road:E");
    pave("0,2 1,2");
    play("abbey 1,1; pass");
    ck_assert_str_eq(scores(), "1 0");
    ck_assert_int_eq(carc_feature_open_ends(game, spot("2,1 road:E")), 1);
}

TEST(an_abbey_may_be_complete_at_once_and_completes_its_neighbours)
{
    kit_start(2, "abbey-mayor,abbot", NULL, PLAIN_TILES);
    turn("field+monastery 1,0 0", "put meeple monastery");
    pave("0,-1 1,-1 2,-1 2,0 2,1 2,2 0,1 0,2 1,2");
    play("abbey 1,1; put abbot monastery");
    ck_assert_str_eq(heard("scored"), "scored 0 monastery tiles=9; scored 0 monastery tiles=9");
}

TEST(the_abbey_is_not_offered_again_after_a_discard)
{
    kit_start(2, "abbey-mayor", NULL, "field gates");
    pave_around_a_hole();
    play("pass; draw gates");
    ck_assert_str_eq(heard("tile-discarded"), "tile-discarded 0");
    ck_assert_int_eq(carc_game_step(game), CARC_STEP_DRAW);
}

TEST(there_is_one_round_of_abbeys_at_the_end)
{
    kit_start(4, "abbey-mayor", NULL, "field*6");
    pave_around_a_hole();
    for (int i = 0; i < 4; i++) {
        ck_assert_int_eq(carc_game_player(game), (2 + i) % 4);
        ck_assert_str_eq(legal(""), "abbey 1,1; pass");
        play_twice("pass");
    }
    ck_assert(carc_game_over(game));
}

TEST(the_last_round_skips_everyone_once_no_hole_is_left)
{
    kit_start(4, "abbey-mayor", NULL, "field*6");
    pave_around_a_hole();
    play("pass; abbey 1,1; put meeple monastery");
    ck_assert(carc_game_over(game));
    ck_assert_str_eq(scores(), "0 0 0 8");
}

TEST(after_a_final_discard_the_last_round_starts_after_whoever_placed_last)
{
    kit_start(3, "abbey-mayor", NULL, "field*6 gates*1");
    pave_around_a_hole();
    play("pass; draw gates");
    for (int player = 0; player < 3; player++) {
        ck_assert_int_eq(carc_game_player(game), player);
        play("pass");
    }
    ck_assert(carc_game_over(game));
}

TEST(the_last_round_can_be_switched_off)
{
    kit_start(2, "abbey-mayor", "abbey-mayor.last-round=false", "field*6");
    pave_around_a_hole();
    ck_assert(carc_game_over(game));
}

TEST_EACH(end_skips_the_abbeys_in_the_last_round_too, 2)
{
    kit_start(2, "abbey-mayor", NULL, _i ? "field*6" : "field");
    pave_around_a_hole();
    play("pass");
    if (!_i) {
        assert_has(refusal("end"), "only between turns");
        pave("3,0");
    }
    play("end");
    ck_assert(carc_game_over(game));
}

TEST_EACH(the_fairys_point_comes_with_the_abbey_but_not_in_the_last_round, 2)
{
    kit_start(1, "abbey-mayor,princess-dragon", NULL, _i ? "field*6" : "field");
    turn("field 1,0 0", "put meeple field:NNW");
    pave("2,0 2,1 0,1 0,2");
    turn("field 1,2 0", "fairy 1,0 field:NNW");
    play("abbey 1,1");
    ck_assert_str_eq(scores(), _i ? "0" : "1");
}

TEST(a_last_tile_that_earns_a_double_turn_asks_for_the_abbey_twice)
{
    kit_start(1, "abbey-mayor,traders-builders", NULL, "field*6 stub*1 road*2");
    turn("stub -1,0 270", "put meeple road:W");
    turn("road -2,0 0", "put builder road:E");
    pave_around_a_hole();
    play("pass");
    turn("road -3,0 0", "pass; pass");
    ck_assert_str_eq(legal(""), "abbey 1,1; pass");
    play("pass");
    ck_assert(carc_game_over(game));
}

TEST(an_abbey_that_completes_the_builders_road_earns_no_double_turn)
{
    kit_start(1, "abbey-mayor,traders-builders", NULL, PLAIN_TILES);
    pave("1,0 2,0 0,1 0,2 1,2 3,0");
    turn("stub 3,1 270", "put meeple road:W");
    turn("road 2,1 0", "put builder road:E");
    play("abbey 1,1; pass");
    ck_assert_str_eq(scores(), "2");
    ck_assert_str_eq(heard("turn-granted"), "");
}

TEST_EACH(each_player_has_as_many_abbeys_as_the_option_says, 2)
{
    kit_start(1, "abbey-mayor", _i ? "abbey-mayor.abbeys=2" : NULL, PLAIN_TILES);
    pave_around_a_hole();
    play("abbey 1,1; pass");
    pave("3,0 4,0 4,1 4,2 3,2");
    ck_assert_str_eq(legal("abbey"), _i ? "abbey 3,1" : "");
    play(_i ? "abbey 3,1" : "draw field");
}

TEST(without_abbeys_a_hole_changes_nothing)
{
    kit_start(2, "abbey-mayor", "abbey-mayor.abbey=false", "field*6");
    pave_around_a_hole();
    ck_assert(carc_game_over(game));
}

TEST(an_abbey_may_fill_a_hole_that_the_river_has_left)
{
    static const char *const course[] = {"BEND 1,0 0", "RUN 1,1 90",    "BEND 1,2 90",
                                         "RUN 0,2 0",  "BEND -1,2 180", "RUN -1,1 90"};
    const char *text =
        quoted("{'format': 'carc-tiles', 'version': 1, 'id': 'test', 'start': 'SPRING', 'tiles': ["
               "{'id': 'SPRING', 'marks': ['spring'], 'fields': 'auto', 'segments': [{'type': "
               "'river', 'at': ['E']}]},"
               "{'id': 'BEND', 'count': 3, 'fields': 'auto', 'segments': [{'type': 'river', 'at': "
               "['S', 'W']}]},"
               "{'id': 'RUN', 'count': 4, 'fields': 'auto', 'segments': [{'type': 'river', 'at': "
               "['E', 'W']}]}]}");

    start_with_set(text, (carc_rules_def){.sets = "base", .expansions = "river,abbey-mayor"});
    for (int i = 0; i < COUNT(course); i++)
        turn(course[i], "pass");
    play("abbey 0,1; pass");
    ck_assert_str_eq(legal(""), "draw RUN");
}

TEST(an_abbeys_turn_does_not_inherit_the_action_of_the_one_before)
{
    kit_start(2, "abbey-mayor", NULL, PLAIN_TILES);
    pave("1,0 2,0 0,1 2,1 0,2");
    turn("stub 1,2 180", "put meeple road:S");
    play("abbey 1,1");
    ck_assert(!carc_game_action(game));
}
