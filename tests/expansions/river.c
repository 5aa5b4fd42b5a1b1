#include "harness/table.h"

static void play_any(const char *tile)
{
    carc_move move;

    play(format("draw %s", tile));
    carc_game_legal(game, &move, 1);
    ck_assert(carc_record_play(record, move, NULL));
    play("pass");
}

TEST_EACH(the_spring_starts_and_the_usual_start_tile_leaves_the_game, 2)
{
    start(_i ? "river,base" : "base,river", "river", NULL);
    ck_assert_int_eq(carc_board_tile(game, (carc_cell){0, 0}), carc_rules_find_tile(rules, "RV1"));
    ck_assert_int_eq(left("D"), 3);
    ck_assert_int_eq(carc_game_tiles_left(game, CARC_ANY), 82);
}

TEST(a_river_tile_that_a_leaver_had_drawn_has_no_say_in_the_next_ones_places)
{
    start_def((carc_rules_def){.players = 3, .sets = "base,river", .expansions = "river"});
    play("draw RV7");
    int places = carc_game_legal(game, NULL, 0);
    for (int other = 2; other < 7; other++) {
        start_def((carc_rules_def){.players = 3, .sets = "base,river", .expansions = "river"});
        play(format("draw RV%d; withdraw 0; draw RV7", other));
        ck_assert_int_eq(carc_game_legal(game, NULL, 0), places);
    }
}

TEST(the_course_comes_first_then_the_lake_then_the_land)
{
    static const char *const course[] = {"RV7", "RV2", "RV3", "RV8", "RV4",
                                         "RV9", "RV5", "RV6", "RV6", "RV9"};

    start("base,river", "river", NULL);
    for (int i = 0; i < COUNT(course); i++) {
        assert_has(refusal("draw RV10"), "drawn first");
        assert_has(refusal("draw U"), "drawn first");
        play_any(course[i]);
    }
    ck_assert_str_eq(legal(""), "draw RV10");
    play_any("RV10");
    ck_assert_int_eq(carc_game_player(game), 1);
    ck_assert_int_eq(carc_game_legal(game, NULL, 0), 24);
}

TEST(a_river_tile_must_continue_the_river_and_takes_no_figure_on_it)
{
    start("base,river", "river", NULL);
    play("draw RV6");
    ck_assert_str_eq(legal(""), "place 1,0 0");
    assert_has(refusal("place 0,1 0"), "continue the river");
    play("place 1,0 180");
    assert_has(refusal("put meeple river:E"), "that kind of feature");
}

TEST(the_river_may_not_bend_the_same_way_twice_in_a_row)
{
    start("base,river", "river", NULL);
    turn("RV9 1,0 0", "pass");
    play("draw RV9");
    ck_assert_str_eq(legal(""), "place 1,1 180");
    assert_has(refusal("place 1,1 90"), "same way twice");
}

TEST(like_bends_are_allowed_with_a_straight_between_them)
{
    start("base,river", "river", NULL);
    turn("RV9 1,0 0", "pass");
    turn("RV6 1,1 90", "pass");
    play("draw RV9");
    ck_assert_str_eq(legal(""), "place 1,2 180; place 1,2 90");
}

TEST(a_river_tile_that_fits_nowhere_is_discarded_and_play_goes_on)
{
    start_with_tiles(
        "{'id': 'S0', 'marks': ['spring'], 'segments': [{'type': 'river', 'at': ['E']}, {'type': "
        "'field', 'at': ['NNW', 'NNE', 'ENE', 'ESE', 'SSE', 'SSW', 'WSW', 'WNW']}]},"
        "{'id': 'S1', 'count': 2, 'marks': ['lake'], 'segments': [{'type': 'river', 'at': ['W']}, "
        "{'type': 'field', 'at': ['NNW', 'NNE', 'ENE', 'ESE', 'SSE', 'SSW', 'WSW', 'WNW']}]}",
        "river", NULL);
    turn("S1 1,0 0", "pass; draw S1");
    ck_assert_str_eq(heard("tile-discarded"), "tile-discarded 1");
    turn("B 0,1 0", "pass");
}

TEST(without_a_spring_the_usual_start_tile_stays)
{
    start("base", "river", NULL);
    ck_assert_int_eq(carc_board_tile(game, (carc_cell){0, 0}), carc_rules_find_tile(rules, "D"));
    ck_assert_int_eq(carc_game_tiles_left(game, CARC_ANY), 71);
}

TEST(without_the_rule_river_tiles_are_plain_tiles)
{
    start("base,river", NULL, NULL);
    ck_assert_int_eq(left("RV1"), 1);
    turn("U 1,0 0", "pass");
    turn("RV6 0,1 0", "pass");
}
