/* What the tree of the tree search is for. */
#include "harness/choice.h"
#include "harness/table.h"

/* The tile can close Blue's own city for 6, or an empty one for 14, which only one of the eight
 * actions after it takes. */
static void offer_two_cities(void)
{
    start("base", NULL, NULL);
    turn("F 0,-1 90", "pass");
    turn("E 0,1 180", "put meeple city:S");
    turn("F 0,-2 90", "pass");
    turn("N 0,2 0", "pass");
    turn("G 0,-3 90", "pass");
    play("draw L");
}

TEST(a_placement_is_worth_its_best_action_and_not_its_average_one)
{
    offer_two_cities();
    for (int seed = 0; seed < 3; seed++)
        ck_assert_str_eq(choice((carc_bot_def){.name = "mcts:5000"}, seed), "place 0,-4 180");
}

TEST(a_search_keeps_nothing_from_those_before_it)
{
    carc_bot_def def = {.size = sizeof def, .name = "mcts:100"};

    offer_two_cities();
    carc_bot *used = carc_bot_new(rules, &def, report);
    for (uint64_t seed = 0; seed < 40; seed++) {
        carc_bot *fresh = carc_bot_new(rules, &def, report);
        ck_assert(carc_bot_choose(used, game, &(carc_random){seed}) ==
                  carc_bot_choose(fresh, game, &(carc_random){seed}));
        carc_bot_free(fresh);
    }
    carc_bot_free(used);
}

TEST(mcts_takes_a_completed_city_when_the_only_other_move_is_to_pass)
{
    start("base", NULL, "farmers=false");
    turn("E 0,-1 180", "");
    for (int seed = 1; seed <= 4; seed++)
        ck_assert_str_eq(choice((carc_bot_def){.name = "mcts:200"}, seed),
                         "put meeple 0,-1 city:S");
}
