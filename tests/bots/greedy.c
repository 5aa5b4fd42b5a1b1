/* How the greedy bot weighs its moves. */
#include "expansions/kit.h"
#include "harness/choice.h"

/* A shepherd draws a token, but a flock scores nothing at the end. */
TEST_EACH(chance_that_changes_no_score_is_worth_nothing_to_the_leader_or_the_last, 2)
{
    start("base", "hills-sheep", "farmers=false");
    turn("F 0,-1 90", "pass");
    turn("F 0,-2 90", _i ? "put meeple city:S" : "pass");
    turn("G 0,-3 90", _i ? "pass" : "put meeple city:S");
    turn("E 0,-4 180", "pass");
    turn("U 1,0 0", "");
    ck_assert_str_eq(scores(), _i ? "0 14" : "14 0");
    assert_has(legal(""), "put shepherd");
    ck_assert_str_eq(choice((carc_bot_def){.name = "greedy"}, 1), "put meeple 1,0 road:E");
}

TEST(greedy_keeps_a_double_turn_though_it_changes_no_score)
{
    start_def(
        (carc_rules_def){.players = 1, .expansions = "traders-builders", .options = "meeples=1"});
    turn("U 1,0 0", "put meeple road:E");
    turn("U 2,0 0", "put builder road:E");
    turn("U 3,0 0", "");
    ck_assert_str_eq(legal(""), "forgo; pass");
    for (int seed = 1; seed <= 8; seed++)
        ck_assert_str_eq(choice((carc_bot_def){.name = "greedy"}, seed), "pass");
}

TEST(greedy_finds_the_one_placement_that_scores_among_hundreds)
{
    kit_start(1, NULL, "farmers=false,meeples=1", "field*40 cap");
    for (int x = 1; x <= 40; x++)
        turn(format("%s %d,0 0", x == 20 ? "cap" : "field", x),
             x == 20 ? "put meeple city:N" : "pass");
    play("draw cap");
    ck_assert_int_gt(carc_game_legal(game, NULL, 0), 200);
    ck_assert_str_eq(choice((carc_bot_def){.name = "greedy"}, 1), "place 20,-1 180");
}
