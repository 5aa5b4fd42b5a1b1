#include "bots/expert/turn.h"
#include "harness/allocator.h"
#include "harness/choice.h"
#include "harness/table.h"

#include <carc/analysis.h>
#include <stdatomic.h>

/* Plays at random up to a placement. */
static void play_until(int tiles, uint64_t seed)
{
    carc_random random = carc_random_seed(seed, 0);

    while (carc_board_count(game) < tiles || carc_game_step(game) != CARC_STEP_PLACE)
        REQUIRE(carc_record_play(record, carc_game_random_move(game, &random), NULL));
}

TEST_EACH(no_level_passes_over_a_large_city, CARC_BOT_LEVELS)
{
    start("base", NULL, NULL);
    turn("F 0,-1 90", "pass");
    turn("F 0,-2 90", "pass");
    turn("G 0,-3 90", "pass");
    turn("E 0,-4 180", "");
    for (int seed = 0; seed < 4; seed++)
        ck_assert_str_eq(choice((carc_bot_def){.name = "expert:20", .level = _i + 1}, seed),
                         "put meeple 0,-4 city:S");
}

TEST(it_removes_a_rivals_highwayman_and_not_its_own)
{
    for (int own = 0; own < 2; own++) {
        start("base,robbers-son", "robbers-son", NULL);
        turn("A -1,0 270", "put meeple road:E");
        for (int x = 1; x <= 6 + own; x++)
            turn(format("U %d,0 0", x), "pass");
        turn(format("RS7 %d,0 270", 7 + own), "");
        ck_assert_int_eq(
            strcmp(choice((carc_bot_def){.name = "expert:50"}, 1), "remove -1,0 road:E") == 0,
            !own);
    }
}

TEST_EACH(a_budget_and_a_seed_fix_the_move_with_threads_too, 3)
{
    carc_bot_def def = {.name = "expert:300", .threads = _i + 1};

    start("base", NULL, NULL);
    play_until(10 + 20 * _i, _i);
    ck_assert_str_eq(choice(def, 5), choice(def, 5));
}

TEST(a_bot_remembers_nothing)
{
    start("base", NULL, NULL);
    carc_bot_def def = {.size = sizeof def, .name = "expert:100"};
    carc_bot *old = carc_bot_new(rules, &def, NULL);
    for (int tiles = 2; tiles < 70; tiles += 6) {
        carc_bot *fresh = carc_bot_new(rules, &def, NULL);
        play_until(tiles, tiles);
        ck_assert(carc_bot_choose(old, game, &(carc_random){1}) ==
                  carc_bot_choose(fresh, game, &(carc_random){1}));
        carc_bot_free(fresh);
    }
    carc_bot_free(old);
}

static bool analyse_and_choose(const carc_allocator *allocator)
{
    carc_bot_def def = {.size = sizeof def, .name = "expert:100", .threads = 2};
    carc_catalog *own = carc_catalog_new(allocator);
    carc_rules *base = own ? carc_rules_new(own, NULL, NULL) : NULL;
    carc_record *played = base ? carc_record_new(base) : NULL;
    bool drawn = played && carc_record_play_text(played, "draw V", NULL);
    carc_analysis *analysis = drawn ? carc_analysis_new(played, &def, report) : NULL;
    carc_bot *bot = analysis ? carc_bot_new(base, &def, report) : NULL;
    bool made = drawn && or_no_memory(bot != NULL, report);
    int allocations = allocations_so_far();

    if (made) {
        ck_assert(carc_analysis_step(analysis));
        ck_assert(carc_bot_choose(bot, carc_record_game(played), &(carc_random){1}));
        ck_assert_int_eq(allocations_so_far(), allocations);
    }
    carc_report_clear(report);
    carc_bot_free(bot);
    carc_analysis_free(analysis);
    carc_record_free(played);
    carc_rules_free(base);
    carc_catalog_free(own);
    return made;
}

TEST(each_allocation_may_fail_and_none_is_made_in_a_search)
{
    ck_assert_int_gt(fail_each_allocation(analyse_and_choose), 10);
}

TEST(a_cancel_or_a_deadline_ends_the_search_with_a_legal_move)
{
    atomic_int asked = 0;

    start("base", NULL, NULL);
    play("draw V");
    assert_has(choice((carc_bot_def){.name = "expert:1000000000",
                                     .threads = 2,
                                     .cancelled = after_five_questions,
                                     .user = &asked},
                      1),
               "place");
    ck_assert_int_gt(asked, 5);
    ck_assert_int_lt(asked, 12);
    assert_has(choice((carc_bot_def){.name = "expert:2ms"}, 1), "place");
}

TEST(the_vector_and_the_portable_sums_are_equal_up_to_the_limits)
{
    carc_net *net = keep(malloc(sizeof *net));
    carc_random random = carc_random_seed(1, 0);

    for (int kind = 0; kind < CARC_TERM_KINDS; kind++)
        for (int row = 0; row < CARC_NET_ROWS + CARC_NET_HEADS; row++)
            for (int lane = 0; lane < CARC_NET_WIDTH; lane++) {
                int limit = row < CARC_NET_ROWS ? CARC_ROW_LIMIT : CARC_HEAD_LIMIT;
                net->weights[kind][row][lane] =
                    (int16_t)(kind ? carc_random_below(&random, 2 * limit + 1) - limit : limit);
            }
    for (int i = 0; i < 2000; i++) {
        carc_net_term term = {.kind = i % CARC_TERM_KINDS, .count = 1 + i % CARC_NET_INPUTS};
        int values[2] = {0};
        for (int j = 0; j < term.count; j++)
            term.rows[j] = carc_random_below(&random, CARC_NET_ROWS);
        for (int head = 0; head < CARC_NET_HEADS; head++)
            term.amounts[head] = (int16_t)(carc_random_below(&random, 6401) - 3200);
        carc_net_add_portably(net, &term, 1, values);
        carc_net_best_adder()(net, &term, 1, values + 1);
        REQUIRE(values[0] == values[1]);
    }
}

static const char *refusal_of(const unsigned char *bytes, size_t length)
{
    carc_bot_def def = {
        .size = sizeof def, .name = "expert", .weights = bytes, .weights_size = length};

    carc_report_clear(report);
    carc_bot *bot = carc_bot_new(rules, &def, report);
    carc_bot_free(bot);
    ck_assert_int_eq(!bot, carc_report_get(report, 0) != NULL);
    return bot ? "" : carc_report_get(report, 0)->message;
}

TEST(each_kind_of_bad_weights_is_named)
{
    carc_net *net = keep(calloc(1, sizeof *net));
    unsigned char *bytes = keep(malloc(CARC_WEIGHTS_BYTES));

    start("base", NULL, NULL);
    carc_net_write(net, bytes);
    ck_assert_str_eq(refusal_of(bytes, CARC_WEIGHTS_BYTES), "");
    assert_has(refusal_of(bytes, 0), "not a file of weights");
    assert_has(refusal_of(bytes, 1000), "have 1000 bytes");
    bytes[5000] ^= 1;
    assert_has(refusal_of(bytes, CARC_WEIGHTS_BYTES), "damaged");
    bytes[8] = 9;
    assert_has(refusal_of(bytes, CARC_WEIGHTS_BYTES), "version 9");
    net->weights[3][7][1] = -CARC_ROW_LIMIT - 1;
    carc_net_write(net, bytes);
    assert_has(refusal_of(bytes, CARC_WEIGHTS_BYTES), "out of range");
    ck_assert_str_eq(codes(), "bad-weights");
}

static const char *const bad_names[] = {
    "expert:",         "expert:0",    "expert:level6",
    "expert:level2ms", "mcts:level1", "greedy:5",
    "expert:5s",       "experts",     "expert:99999999999999999999"};

TEST_EACH(a_bad_budget_or_level_is_refused, COUNT(bad_names))
{
    start("base", NULL, NULL);
    ck_assert_ptr_null(carc_bot_new(
        rules, &(carc_bot_def){.size = sizeof(carc_bot_def), .name = bad_names[_i]}, report));
    ck_assert_str_eq(codes(), "bad-value");
}
