#include "expansions/kit.h"
#include "expansions/positions.h"

/* Followers stand at these offsets from the crater: 1,0 and 1,1 and 2,0 and 2,1 and 2,2. */
TEST_EACH(each_face_clears_its_own_area, 12)
{
    static const struct {
        const char *die;
        int face, hit;
    } throws[] = {{"standard", 1, 0},    {"standard", 2, 1},    {"standard", 3, 3},
                  {"extended", 1, 1},    {"extended", 2, 2},    {"extended", 3, 4},
                  {"combination", 1, 0}, {"combination", 2, 1}, {"combination", 3, 1},
                  {"combination", 4, 2}, {"combination", 5, 3}, {"combination", 6, 4}};
    static const char *const cells[] = {"0,1", "0,2", "1,1", "1,2", "1,3"};

    kit_start(1, "meteorites", format("meteorites.impact=%s", throws[_i].die),
              "field field+monastery field+crater");
    for (int i = 0; i < COUNT(cells); i++)
        turn(format("field+monastery %s 0", cells[i]), "put meeple monastery");
    turn("field+crater -1,1 0", format("impact %d", throws[_i].face));
    ck_assert_int_eq(supply(0, "meeple"), 2 + throws[_i].hit);
    ck_assert_str_eq(scores(), "0");
}

TEST(a_follower_that_is_hit_earns_nothing_and_leaves_its_feature_free)
{
    kit_start(2, "meteorites", NULL, "stub stub+crater");
    turn("stub 1,0 90", "put meeple road:E");
    turn("stub+crater 2,0 270", "");
    ck_assert_str_eq(odds_in(3), "impact 1: 1; impact 2: 1; impact 3: 1");
    play_twice("impact 2; put meeple road:W");
    ck_assert_str_eq(scores(), "0 2");
}

TEST(a_neutral_figure_that_is_hit_leaves_the_board)
{
    kit_start(1, "meteorites,donkey", NULL, "field+crater");
    turn("field+crater 1,0 0", "impact 2");
    ck_assert_str_eq(neutral_cell("donkey"), "");
    ck_assert_str_eq(legal("donkey"), "donkey 0,0; donkey 1,0");
}

TEST_EACH(gold_goes_from_the_tiles_that_are_hit_and_from_no_other, 2)
{
    kit_start(1, "meteorites,gold-mines", NULL, "field+gold field+crater");
    turn("field+gold 1,0 0", "gold 0,0; pass");
    turn("field+crater 2,0 0", format("impact %d", 1 + _i));
    int gold = carc_rules_find_value(rules, "gold");
    ck_assert_int_eq(carc_game_value(game, gold, carc_cell_key((carc_cell){1, 0})), !_i);
    ck_assert_int_eq(carc_game_value(game, gold, carc_cell_key((carc_cell){0, 0})), 1);
    ck_assert_int_eq(stock(0, "ingots"), 0);
}
