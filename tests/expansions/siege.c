#include "expansions/positions.h"

static void begin(const char *expansions, const char *options)
{
    start("base,cathars,besiegers,cult,inns-cathedrals,river-2,robbers-son", expansions, options);
}

/* Red has a knight in an unfinished besieged city, at 0,-1. */
static void besiege_red(const char *expansions, const char *options)
{
    begin(expansions, options);
    turn("CA3 0,-1 180", "put meeple city:S");
}

TEST_EACH(a_completed_besieged_city_pays_one_a_tile_and_a_tiny_one_nothing, 2)
{
    begin("siege", _i ? "tiny-city=2" : NULL);
    turn("BE3 0,-1 180", "put meeple city:S");
    ck_assert_str_eq(heard("scored"), _i ? "scored 0 city tiles=4 tiny-city=-2 siege=-2"
                                         : "scored 0 city tiles=4 siege=-2");
}

TEST(a_second_siege_takes_nothing_more_and_pennants_count)
{
    besiege_red("siege", NULL);
    lay("F 1,-1 0; CA1 2,-1 270");
    ck_assert_str_eq(scores(), "5 0");
}

TEST(with_a_cathedral_it_pays_two_a_tile)
{
    begin("siege,inns-cathedrals", NULL);
    turn("IC1 0,-1 0", "put meeple city:N");
    lay("CA1 0,-2 180; E 1,-1 270; E -1,-1 90");
    ck_assert_str_eq(scores(), "10 0");
}

TEST_EACH(an_unfinished_one_pays_nothing_unless_the_rule_is_off, 2)
{
    besiege_red(_i ? NULL : "siege", NULL);
    play("end");
    ck_assert_str_eq(scores(), _i ? "2 0" : "0 0");
}

TEST_EACH(a_field_counts_it_twice_with_the_pigs_and_the_herds_points, 4)
{
    static const char *const expected[] = {"6 0", "8 0", "8 0", "10 0"};

    begin("siege,traders-builders,pig-herd", NULL);
    turn("CA1 0,-1 180", "put meeple field:NNW");
    lay(_i & 1 ? "RII11 -1,-1 0" : "B -1,-1 0");
    turn("B 1,-1 0", _i & 2 ? "put pig field:NNW; end" : "pass; end");
    ck_assert_str_eq(scores(), expected[_i]);
}

TEST(an_unfinished_one_feeds_no_field)
{
    begin("siege", NULL);
    turn("CA3 0,-1 180", "put meeple field:NNW; end");
    ck_assert_str_eq(scores(), "0 0");
}

TEST(a_knight_escapes_at_the_end_of_his_owners_turn_without_points)
{
    besiege_red("siege", NULL);
    turn("B -1,-1 0", "pass");
    ck_assert_str_eq(step_name(), "draw");
    turn("U 1,0 0", "");
    assert_has(refusal("escape 0,-1 city:S"), "at the end of your turn");
    play("put meeple road:E");
    ck_assert_str_eq(legal(""), "escape 0,-1 city:E; pass");
    play("escape 0,-1 city:S");
    ck_assert_str_eq(heard("figure-left"), "figure-left 0 meeple escape");
    ck_assert_str_eq(scores(), "0 0");
}

TEST_EACH(the_option_says_where_the_monastery_must_lie, 4)
{
    static const char *const cases[][3] = {{"siege-tile", "B -1,-1 0", "escape"},
                                           {"siege-tile", "B 0,1 0", "draw"},
                                           {"any-tile", "B 0,1 0", "escape"},
                                           {"off", "B -1,-1 0", "draw"}};

    besiege_red("siege", format("siege.escape=%s", cases[_i][0]));
    lay(cases[_i][1]);
    turn("U 1,0 0", "pass");
    ck_assert_str_eq(step_name(), cases[_i][2]);
}

TEST_EACH(a_shrine_is_a_way_out_and_a_garden_is_not, 2)
{
    besiege_red("siege,cult,abbot", NULL);
    lay(_i ? "CU1 -1,-1 0" : "RS1 -1,0 0");
    turn("U 1,0 0", "pass");
    ck_assert_str_eq(step_name(), _i ? "escape" : "draw");
}

TEST(a_knight_may_escape_in_the_turn_that_he_is_put)
{
    begin("siege", NULL);
    lay("A -1,0 270");
    turn("CA3 0,-1 180", "put meeple city:S; escape 0,-1 city:S");
    ck_assert_int_eq(supply(1, "meeple"), 7);
}

TEST(a_double_turn_has_one_escape_at_its_end_and_the_builder_follows_the_last_knight)
{
    besiege_red("siege,traders-builders", NULL);
    lay("B -1,-1 0");
    turn("G 1,-1 0", "put builder city:W; pass");
    lay("U -1,0 0");
    turn("F 2,-1 0", "pass");
    turn("U 1,0 0", "pass");
    ck_assert_str_eq(legal("escape"), "escape 0,-1 city:E");
    play("escape 0,-1 city:E");
    ck_assert_int_eq(supply(0, "builder"), 1);
}

TEST_EACH(an_escape_follows_the_last_tile_unless_a_second_part_was_due, 2)
{
    const char *text =
        quoted("{'format': 'carc-tiles', 'version': 1, 'id': 'few', 'start': 'S', 'tiles': ["
               "{'id': 'S', 'count': 1, 'fields': 'auto', 'segments': [{'type': 'monastery'},"
               " {'type': 'city', 'at': ['N'], 'marks': ['besieged']}]},"
               "{'id': 'G', 'count': 5, 'fields': 'auto', 'segments': [{'type': 'city', 'at': "
               "['N', 'S']}]}"
               "]}");

    start_with_set(text, (carc_rules_def){.expansions = "siege,traders-builders"});
    turn("G 0,-1 0", "put meeple city:S; pass");
    lay("G 0,-2 0");
    turn("G 0,-3 0", _i ? "put builder city:S; pass" : "pass; pass");
    lay("G 0,-4 0");
    turn("G 0,-5 0", "pass");
    ck_assert_str_eq(step_name(), _i ? "over" : "escape");
}

TEST(the_fairy_pays_for_a_city_that_is_worth_nothing)
{
    besiege_red("siege,princess-dragon", NULL);
    lay("U 1,0 0");
    turn("U 2,0 0", "fairy 0,-1 city:S; end");
    ck_assert_str_eq(scores(), "3 0");
}
