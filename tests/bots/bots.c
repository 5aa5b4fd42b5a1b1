#include "harness/choice.h"
#include "harness/table.h"

#include <stdatomic.h>

TEST(greedy_weighs_a_placement_with_its_best_action)
{
    start("base", NULL, NULL);
    play("draw E");
    ck_assert_str_eq(choice((carc_bot_def){.name = "greedy"}, 1), "place 0,-1 180");
    play("place 0,-1 180");
    ck_assert_str_eq(choice((carc_bot_def){.name = "greedy"}, 1), "put meeple 0,-1 city:S");
}

TEST_EACH(bots_use_an_expansion_that_they_have_never_heard_of, 2)
{
    start("base,robbers-son", "robbers-son", "meeples=1,farmers=false");
    turn("A -1,0 270", "put meeple road:E");
    for (int x = 1; x <= 8; x++)
        turn(format("U %d,0 0", x), "pass");
    turn("RS7 9,0 270", "");
    ck_assert_str_eq(choice((carc_bot_def){.name = _i ? "mcts" : "greedy"}, 1),
                     "remove -1,0 road:E");
}

TEST_EACH(every_bot_plays_every_expansion_to_the_end_with_any_number_of_players, 6)
{
    carc_random random = carc_random_seed(_i, 0);

    start_def((carc_rules_def){
        .players = _i < 3 ? 1 : 5,
        .sets = "river,robbers-son,princess-dragon",
        .expansions = "robbers-son,abbot,inns-cathedrals,river,traders-builders,princess-dragon"});
    carc_bot *bot =
        carc_bot_new(rules,
                     &(carc_bot_def){.size = sizeof(carc_bot_def),
                                     .name = (const char *[]){"random", "greedy", "mcts"}[_i % 3],
                                     .playouts = 60,
                                     .threads = 2},
                     NULL);
    while (!carc_game_over(game))
        REQUIRE(carc_record_play(record, carc_bot_choose(bot, game, &random), NULL));
    ck_assert(!carc_bot_choose(bot, game, &random));
    carc_bot_free(bot);
}

TEST(a_playout_budget_and_a_seed_fix_the_move_with_threads_too)
{
    int differing = 0;

    start("base", NULL, NULL);
    turn("U 1,0 0", "pass; draw V");
    for (int seed = 0; seed < 8; seed++) {
        carc_bot_def def = {.playouts = 150, .threads = 3};
        ck_assert_str_eq(choice(def, seed), choice(def, seed));
        differing += strcmp(choice(def, seed), choice(def, 0)) != 0;
    }
    ck_assert_int_gt(differing, 0);
}

TEST(a_cancel_a_deadline_or_a_full_tree_still_gives_a_legal_move)
{
    atomic_int asked = 0;

    start("base", NULL, NULL);
    play("draw V");
    assert_has(choice((carc_bot_def){.playouts = 2000000000,
                                     .threads = 2,
                                     .cancelled = after_five_questions,
                                     .user = &asked},
                      1),
               "place");
    ck_assert_int_eq(asked, 7);
    assert_has(choice((carc_bot_def){.milliseconds = 5}, 1), "place");
    assert_has(choice((carc_bot_def){.playouts = 3000, .memory = 1}, 1), "place");
}

TEST(a_wrong_definition_or_another_games_rules_are_refused)
{
    start("base", NULL, NULL);
    ck_assert_ptr_null(carc_bot_new(
        rules, &(carc_bot_def){.size = sizeof(carc_bot_def), .name = "oracle", .threads = -1},
        report));
    ck_assert_str_eq(codes(), "bad-value bad-value");
    carc_rules *other = carc_rules_new(catalog, NULL, NULL);
    carc_bot *bot = carc_bot_new(other, NULL, NULL);
    ck_assert(!carc_bot_choose(bot, game, &(carc_random){0}));
    carc_bot_free(bot);
    carc_rules_free(other);
}
