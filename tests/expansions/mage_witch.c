#include "expansions/positions.h"

/* Z is a magic tile with no road or city. */
static void begin(const char *expansions, const char *options)
{
    const char *text = set_text("{'id': 'Z', 'count': 3, 'marks': ['magic'], 'fields': 'auto', "
                                "'segments': [{'type': 'monastery'}]}");

    start_with_set(
        text,
        (carc_rules_def){
            .sets =
                "base,mage-witch,mage-witch,inns-cathedrals,ferries,princess-dragon,robbers-son",
            .expansions = format("mage-witch,%s", expansions),
            .options = options});
}

TEST(a_magic_tile_makes_the_player_stand_one_of_them_on_an_unfinished_road_or_city)
{
    begin("", NULL);
    turn("MW5 0,-1 0", "");
    ck_assert_str_eq(legal(""),
                     "mage 0,-1 city:N; mage 0,0 road:E; witch 0,-1 city:N; witch 0,0 road:E");
    assert_has(refusal("pass"), "must be moved");
    assert_has(refusal("mage 0,0 city:N"), "unfinished road or city");
    assert_has(refusal("banish mage"), "no feature is free");
    play("mage 0,-1 city:N; put meeple city:N");
}

TEST(neither_stays_on_its_feature_nor_takes_the_others)
{
    begin("", NULL);
    turn("Z 0,1 0", "mage 0,0 road:E; pass");
    lay("U 1,0 0");
    turn("Z 0,2 0", "");
    ck_assert_str_eq(legal(""), "mage 0,0 city:N; witch 0,0 city:N");
}

TEST_EACH(the_mage_adds_one_a_tile_the_witch_halves_upwards_and_then_they_leave, 2)
{
    const char *figure = _i ? "witch" : "mage";

    begin("", NULL);
    turn("Z 0,1 0", format("%s 0,0 road:E; pass", figure));
    turn("A -1,0 270", "put meeple road:E");
    lay("A 1,0 90");
    ck_assert_str_eq(heard("scored"),
                     _i ? "scored 1 road tiles=3 witch=-1" : "scored 1 road tiles=3 mage=3");
    ck_assert_str_eq(neutral_spot(figure), "");
}

TEST(they_leave_a_completed_feature_that_nobody_scores)
{
    begin("", NULL);
    turn("Z 0,1 0", "witch 0,0 city:N; pass");
    lay("E 0,-1 180");
    ck_assert_str_eq(neutral_spot("witch"), "");
}

TEST(the_mage_adds_nothing_for_pennants_and_works_at_the_end)
{
    begin("", NULL);
    turn("Z 0,1 0", "mage 0,0 city:N; pass");
    turn("F 0,-1 90", "put meeple city:S; end");
    ck_assert_str_eq(scores(), "0 5");
}

TEST(the_mage_pays_for_an_unfinished_road_with_an_inn)
{
    begin("inns-cathedrals", NULL);
    turn("Z 0,1 0", "mage 0,0 road:E; pass");
    turn("IC15 1,0 0", "put meeple road:E; end");
    ck_assert_str_eq(scores(), "0 2");
}

TEST_EACH(a_tile_that_joins_them_moves_one_away_before_the_score, 2)
{
    begin("", NULL);
    turn("MW5 0,-1 0", "mage 0,-1 city:N; put meeple city:N");
    turn("MW5 1,-1 0", "witch 1,-1 city:N; pass");
    lay("N 0,-2 180");
    turn("N 1,-2 270", _i ? "mage 0,0 road:E; pass" : "witch 0,0 road:E; pass");
    ck_assert_str_eq(scores(), _i ? "4 0" : "12 0");
}

TEST(a_ferry_that_joins_them_moves_one_away_in_the_same_turn)
{
    begin("ferries", NULL);
    turn("Z 0,1 0", "mage 0,0 road:E; pass");
    turn("FE2 1,0 0", "pass; ferry 1,0 road:S road:W");
    turn("Z 0,2 0", "witch 1,0 road:E; pass");
    turn("U -1,0 0", "pass; ferry 1,0 road:E road:W");
    ck_assert_str_eq(legal(""),
                     "mage 0,0 city:N; mage 1,0 road:S; witch 0,0 city:N; witch 1,0 road:S");
}

TEST(with_no_free_feature_one_on_the_board_is_banished)
{
    begin("", NULL);
    turn("Z 0,1 0", "mage 0,0 city:N; pass");
    lay("A -1,0 270; A 1,0 90");
    turn("Z 0,2 0", "");
    ck_assert_str_eq(legal(""), "banish mage");
    play("banish mage");
    ck_assert_str_eq(neutral_spot("mage"), "");
}

TEST(with_neither_on_the_board_there_is_then_no_step)
{
    begin("", NULL);
    lay("A -1,0 270; A 1,0 90; E 0,-1 180");
    turn("Z 0,1 0", "");
    ck_assert_str_eq(step_name(), "action");
}

TEST_EACH(switches_take_out_either_or_both, 3)
{
    static const char *const cases[][2] = {
        {"mage-witch.mage=false", "witch 0,0 road:E"},
        {"mage-witch.witch=false", "mage 0,0 road:E"},
        {"mage-witch.mage=false,mage-witch.witch=false",
         "pass; put meeple 0,1 field:NNW; put meeple 0,1 monastery"}};

    begin("", cases[_i][0]);
    lay("E 0,-1 180");
    turn("Z 0,1 0", "");
    ck_assert_str_eq(legal(""), cases[_i][1]);
}

TEST(they_may_stand_with_the_dragon_and_it_leaves_them_alone)
{
    begin("princess-dragon", NULL);
    lay("PD17 1,0 0");
    turn("Z 0,1 0", "");
    ck_assert_str_eq(refusal("witch 1,0 road:E"), "");
    play("mage 0,0 road:E; pass");
    turn("PD16 -1,0 0", "pass; dragon 0,0");
    ck_assert_str_eq(neutral_spot("mage"), "0,0 road:E");
}

TEST(the_witch_does_not_halve_the_fairys_points)
{
    begin("princess-dragon", NULL);
    turn("A -1,0 270", "put meeple road:E");
    turn("Z 0,1 0", "witch 0,0 road:E; pass");
    turn("A 1,0 90", "fairy -1,0 road:E");
    ck_assert_str_eq(scores(), "5 0");
}

TEST(robbers_son_cannot_remove_them)
{
    begin("robbers-son", "robbers-son.removal=must");
    turn("Z 0,1 0", "mage 0,0 road:E; pass");
    turn("RS6 1,0 90", "");
    ck_assert_str_eq(legal("remove"), "");
}

TEST(they_leave_a_city_that_becomes_a_castle)
{
    begin("bridges-castles", "bridges-castles.bridges=false");
    turn("Z 0,1 0", "mage 0,0 city:N; pass");
    turn("E 0,-1 180", "put meeple city:S");
    play(legal("castle"));
    ck_assert_str_eq(neutral_spot("mage"), "");
    ck_assert_str_eq(scores(), "0 0");
}
