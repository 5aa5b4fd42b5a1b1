#include "harness/table.h"

TEST(the_abbot_goes_only_on_a_monastery_or_garden_and_alone_on_a_garden)
{
    start("base-gardens", "abbot", NULL);
    turn("Ug 1,0 0", "");
    ck_assert_str_eq(legal("put abbot"), "put abbot 1,0 garden");
    ck_assert_str_eq(legal("put meeple 1,0 garden"), "");
    play("put abbot garden");
    ck_assert_int_eq(supply(0, "abbot"), 0);
    turn("B 0,1 0", "put abbot monastery; end");
    ck_assert_str_eq(scores(), "3 3");
}

TEST(a_recalled_abbot_scores_at_once_and_uses_the_action)
{
    start("base", "abbot", NULL);
    turn("B 0,1 0", "put abbot monastery");
    turn("U 1,0 0", "");
    assert_has(refusal("recall 0,1 monastery"), "your own abbot");
    play("pass");
    turn("U -1,0 0", "recall 0,1 monastery");
    ck_assert_str_eq(scores(), "4 0");
    ck_assert_int_eq(supply(0, "abbot"), 1);
    assert_has(refusal("put meeple road:E"), "you recalled your abbot");
}

TEST(no_recall_of_an_abbot_whose_feature_has_just_been_completed)
{
    static const char *const ring[] = {"U 1,0 0",  "U -1,0 0",  "B 1,1 0",
                                       "B -1,1 0", "E 1,2 180", "E -1,2 180"};

    start_def((carc_rules_def){.players = 1, .expansions = "abbot"});
    turn("B 0,1 0", "put abbot monastery");
    for (int i = 0; i < COUNT(ring); i++)
        turn(ring[i], "pass");
    turn("E 0,2 180", "");
    ck_assert_str_eq(legal("recall"), "");
    play("pass");
    ck_assert_str_eq(scores(), "9");
}
