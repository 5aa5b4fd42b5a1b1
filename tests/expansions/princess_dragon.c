#include "expansions/positions.h"

static void begin(const char *options)
{
    start("base,princess-dragon", "princess-dragon", options);
}

TEST(dragon_tiles_wait_until_a_volcano_has_been_placed)
{
    begin(NULL);
    assert_has(refusal("draw PD4"), "until a volcano");
    ck_assert_str_eq(neutral_cell("dragon"), "");
    turn("PD17 1,0 0", "");
    ck_assert_str_eq(neutral_cell("dragon"), "1,0");
    ck_assert_str_eq(legal(""), "pass");
    assert_has(refusal("put meeple road:E"), "dragon's tile");
    play("pass; draw PD4");
}

TEST(held_back_tiles_are_drawn_once_no_other_is_left)
{
    carc_random random = carc_random_seed(1, 0);

    start_with_tiles("{'id': 'Y', 'marks': ['dragon'], 'segments': [{'type': 'field', 'at': "
                     "['NNW', 'NNE', 'ENE', 'ESE', 'SSE', 'SSW', 'WSW', 'WNW']}]}",
                     "princess-dragon", NULL);
    while (carc_game_tiles_left(game, CARC_ANY) > 1 || !carc_game_chance(game))
        REQUIRE(carc_record_play(record, carc_game_random_move(game, &random), NULL));
    ck_assert_str_eq(legal(""), "draw Y");
    ck_assert(carc_record_play(record, carc_game_random_move(game, &random), NULL));
}

TEST(the_dragon_takes_six_steps_chosen_in_seat_order_from_the_turns_player)
{
    start_def((carc_rules_def){
        .players = 3, .sets = "base,princess-dragon", .expansions = "princess-dragon"});
    turn("PD17 -1,0 0", "pass");
    for (int x = 1; x <= 6; x++)
        turn(format("U %d,0 0", x), x == 2 ? "put meeple field:NNW" : "pass");
    turn("PD16 7,0 0", "pass");
    for (int x = 0; x < 6; x++) {
        ck_assert_int_eq(carc_game_player(game), (1 + x) % 3);
        ck_assert_int_eq(carc_game_turn_player(game), 1);
        ck_assert_str_eq(legal(""), format("dragon %d,0", x));
        ck_assert_str_eq(refusal("pass"), "the dragon must be moved");
        play(legal(""));
    }
    ck_assert_str_eq(heard("figure-left"), "figure-left 2 meeple dragon");
    ck_assert(carc_game_chance(game) && carc_game_player(game) == 2);
}

TEST(the_dragons_steps_pass_over_a_player_who_has_left)
{
    static const int movers[] = {1, 3, 0, 1, 3, 0};

    start_def((carc_rules_def){
        .players = 4, .sets = "base,princess-dragon", .expansions = "princess-dragon"});
    play("withdraw 2");
    turn("PD17 -1,0 0", "pass");
    for (int x = 1; x <= 6; x++)
        turn(format("U %d,0 0", x), "pass");
    turn("PD16 7,0 0", "pass");
    for (int x = 0; x < COUNT(movers); x++) {
        ck_assert_int_eq(carc_game_player(game), movers[x]);
        play(format("dragon %d,0", x));
    }
}

TEST_EACH(the_dragon_moves_before_scoring_unless_the_option_says_after, 2)
{
    begin(_i ? "princess-dragon.dragon-moves=after-scoring" : NULL);
    turn("PD17 1,0 0", "pass");
    turn("PD4 0,-1 180", "put meeple city:S; dragon 0,0; dragon 0,-1");
    ck_assert(carc_game_chance(game));
    ck_assert_str_eq(scores(), _i ? "0 4" : "0 0");
}

TEST(the_fairy_bars_the_dragon_even_after_her_follower_has_left)
{
    begin(NULL);
    turn("A 1,0 90", "put meeple road:W");
    turn("PD1 2,0 0", "pass");
    turn("A -1,0 270", "fairy 1,0 road:W");
    ck_assert_str_eq(scores(), "6 0");
    turn("PD4 0,-1 180", "pass");
    ck_assert(carc_game_chance(game));
    ck_assert_str_eq(neutral_cell("fairy"), "1,0");
    play("draw U");
    ck_assert_str_eq(scores(), "6 0");
}

TEST(the_fairy_pays_one_point_with_the_first_draw_of_a_turn)
{
    begin(NULL);
    turn("U 1,0 0", "put meeple road:E");
    turn("E 0,-1 180", "pass");
    turn("B 0,1 0", "fairy 1,0 road:E");
    turn("B 0,2 0", "");
    assert_has(refusal("fairy 1,0 road:E"), "your own followers");
    play("pass");
    ck_assert_str_eq(scores(), "0 0");
    play("draw C");
    ck_assert_str_eq(scores(), "1 0");
    turn("B 0,3 0", "");
    ck_assert_str_eq(scores(), "1 0");
    ck_assert_str_eq(legal("fairy"), "");
    play("pass");
    turn("B 0,4 0", "pass; end");
    ck_assert_str_eq(scores(), "6 0");
}

TEST(the_fairy_pays_no_point_in_the_second_half_of_a_double_turn)
{
    start_def((carc_rules_def){.players = 1, .expansions = "princess-dragon,traders-builders"});
    turn("U 1,0 0", "put meeple road:E");
    turn("U 2,0 0", "put builder road:E");
    turn("U 3,0 0", "fairy 1,0 road:E");
    turn("U 4,0 0", "pass");
    ck_assert_str_eq(scores(), "0");
    play("draw U");
    ck_assert_str_eq(scores(), "1");
}

TEST(the_fairys_three_points_need_no_majority)
{
    start("base", "princess-dragon,inns-cathedrals", NULL);
    turn("U 1,0 0", "put meeple road:E");
    turn("U 1,1 0", "put big-meeple road:E");
    turn("V 2,0 0", "fairy 1,0 road:E");
    turn("V 2,1 90", "pass; end");
    ck_assert_str_eq(heard("scored"),
                     "scored 0 road tiles=5 fairy=3 majority=-5; scored 1 road tiles=5");
}

TEST(the_fairy_does_not_protect_from_robbers_son_and_pays_nothing_then)
{
    start("base,robbers-son", "princess-dragon,robbers-son", NULL);
    turn("A 1,0 90", "put meeple road:W");
    turn("B 0,1 0", "pass");
    turn("B 0,2 0", "fairy 1,0 road:W");
    turn("RS7 -1,0 90", "remove 1,0 road:W; draw U");
    ck_assert_str_eq(scores(), "0 0");
    ck_assert_str_eq(neutral_cell("fairy"), "1,0");
}

TEST(a_recalled_abbot_gets_nothing_from_the_fairy_but_her_turn_point)
{
    start_def((carc_rules_def){.players = 1, .expansions = "princess-dragon,abbot"});
    turn("B 0,1 0", "put abbot monastery");
    turn("U 1,0 0", "fairy 0,1 monastery");
    turn("U 2,0 0", "recall 0,1 monastery");
    ck_assert_str_eq(scores(), "4");
}

TEST_EACH(the_princess_may_must_or_does_not_send_a_knight_home, 3)
{
    begin(format("princess-dragon.princess=%s", (const char *[]){"may", "must", "off"}[_i]));
    turn("G 0,-1 90", "put meeple city:N");
    turn("PD20 0,-2 180", "");
    ck_assert_str_eq(legal("princess"), _i == 2 ? "" : "princess 0,-1 city:N");
    ck_assert_str_eq(legal("pass"), _i == 1 ? "" : "pass");
    play(_i == 2 ? "pass" : "princess 0,-1 city:S");
    ck_assert_int_eq(supply(0, "meeple"), _i == 2 ? 6 : 7);
}

TEST(only_the_princesss_own_city_loses_a_knight)
{
    begin(NULL);
    turn("G 0,-1 90", "put meeple city:N");
    turn("PD10 0,-2 0", "");
    assert_has(refusal("princess 0,-1 city:N"), "the new tile's princess");
}

TEST(a_portal_reaches_free_unfinished_features_on_any_tile_but_the_dragons)
{
    start("base,princess-dragon", "princess-dragon,traders-builders,abbot", NULL);
    turn("B 0,1 0", "pass");
    turn("PD1 0,2 0", "pass");
    turn("U 1,0 0", "put meeple road:E");
    turn("E 0,-1 180", "pass");
    turn("PD8 2,0 0", "");
    ck_assert_str_eq(legal("put abbot"), "put abbot 0,1 monastery");
    ck_assert_str_eq(legal("put builder"), "put builder 2,0 road:W");
    assert_has(refusal("put meeple 0,0 city:N"), "completed feature");
    assert_has(refusal("put meeple 0,0 road:E"), "already holds");
    assert_has(refusal("put meeple 0,2 field:NNW"), "dragon's tile");
    play("put meeple 0,-1 field:NNW");
}

TEST(a_feature_that_the_portal_completes_can_be_entered_only_on_it)
{
    begin(NULL);
    turn("PD27 0,-1 180", "");
    ck_assert_str_eq(legal("put meeple 0,0 city"), "");
    play("put meeple city:S");
    ck_assert_str_eq(scores(), "4 0");
}

TEST(switches_take_out_dragon_fairy_and_portal)
{
    begin("princess-dragon.dragon=false,princess-dragon.fairy=false,princess-dragon.portal=false");
    ck_assert_ptr_null(carc_rules_figure_kind(rules, 1));
    turn("PD16 1,0 0", "pass");
    turn("PD17 2,0 0", "put meeple road:E");
    turn("PD8 3,0 0", "");
    ck_assert_str_eq(legal("put meeple 0,0"), "");
}
