/* How the greedy bot weighs chance. */
#include "harness/choice.h"
#include "harness/table.h"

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
