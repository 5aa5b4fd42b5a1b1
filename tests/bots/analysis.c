#include "harness/table.h"

#include <carc/analysis.h>

static carc_analysis *analyse(void)
{
    carc_analysis *analysis = carc_analysis_new(
        record, &(carc_bot_def){.size = sizeof(carc_bot_def), .playouts = 100}, report);

    ck_assert_ptr_null(carc_analysis_verdict(analysis, 0));
    for (int judged = 0; carc_analysis_step(analysis);)
        ck_assert_int_eq(analysis->judged, ++judged);
    ck_assert_int_eq(analysis->judged, carc_record_position(record));
    return analysis;
}

static void leave_a_large_city(const char *action)
{
    start("base", NULL, NULL);
    turn("F 0,-1 90", "pass");
    turn("F 0,-2 90", "pass");
    turn("G 0,-3 90", "pass");
    turn("E 0,-4 180", action);
}

TEST(a_blunder_loses_what_it_gave_up_and_is_a_turning_point)
{
    carc_move taking;

    leave_a_large_city("");
    carc_move_parse(game, "put meeple city:S", &taking);
    play("pass");
    carc_analysis *analysis = analyse();
    const carc_verdict *verdict = carc_analysis_verdict(analysis, 11);
    ck_assert(verdict->best[0] == taking);
    ck_assert_int_eq(verdict->player, 1);
    ck_assert_double_eq_tol(verdict->lost, 14, 0.01);
    ck_assert_double_eq_tol(verdict->best_margins[0] - verdict->margin, 14, 0.01);
    ck_assert(verdict->turning_point);
    ck_assert_double_lt(verdict->chances[1], carc_analysis_verdict(analysis, 10)->chances[1] - 0.1);
    ck_assert_double_ge(analysis->lost[1], verdict->lost);
    carc_analysis_free(analysis);

    leave_a_large_city("put meeple city:S");
    analysis = analyse();
    ck_assert_double_eq(carc_analysis_verdict(analysis, 11)->lost, 0);
    carc_analysis_free(analysis);
}

TEST(luck_is_nothing_on_average)
{
    carc_move draws[32];
    double odds[32];
    double mean = 0;
    double most = 0;

    start("base", NULL, NULL);
    int count = carc_game_odds(game, draws, odds, COUNT(draws));
    for (int i = 0; i < count; i++) {
        carc_record_play(record, draws[i], NULL);
        carc_analysis *analysis = analyse();
        double luck = carc_analysis_verdict(analysis, 0)->luck;
        ck_assert_double_eq(analysis->luck[0], luck);
        ck_assert_double_eq(analysis->luck[1], -luck);
        mean += odds[i] * luck;
        most = luck > most ? luck : most;
        carc_analysis_free(analysis);
        carc_record_undo(record);
    }
    ck_assert_double_eq_tol(mean, 0, 0.01);
    ck_assert_double_gt(most, 1);
}

TEST(who_resigns_has_no_chance)
{
    start_def((carc_rules_def){.players = 3});
    turn("U 1,0 0", "put meeple road:E");
    ck_assert(carc_record_play(record, carc_move_resign(rules, 0), NULL));
    carc_analysis *analysis = analyse();
    const carc_verdict *verdict = carc_analysis_verdict(analysis, 3);
    ck_assert_int_eq(verdict->player, 0);
    ck_assert(!verdict->chance);
    ck_assert_double_eq(verdict->chances[0], 0);
    ck_assert_double_eq(verdict->chances[1], 0.5);
    carc_analysis_free(analysis);
}

TEST(only_the_expert_analyses)
{
    start("base", NULL, NULL);
    ck_assert_ptr_null(carc_analysis_new(
        record, &(carc_bot_def){.size = sizeof(carc_bot_def), .name = "mcts"}, report));
    ck_assert_str_eq(codes(), "bad-value");
}

TEST(a_turning_point_is_listed_drawn_and_explained)
{
    leave_a_large_city("pass");
    carc_analysis *analysis = analyse();
    int turning_points = 0;
    int dots = 0;

    ck_assert(carc_analysis_write(analysis, out));
    assert_has(carc_text_data(out), "11], \"moves\": [");
    ck_assert(carc_render_analysis(analysis, out));
    assert_has(carc_text_data(out), "A turning point. Better by 14");
    for (int i = 0; i < analysis->judged; i++)
        turning_points += carc_analysis_verdict(analysis, i)->turning_point;
    for (const char *at = strstr(carc_text_data(out), "id='graph'");
         (at = strstr(at + 1, "<circle r='3' fill='#33291d' cx="));)
        dots++;
    ck_assert_int_eq(dots, turning_points);
    carc_analysis_free(analysis);
}

/* A shepherd starts with a token from the bag, which is worth four points at most. */
TEST(a_move_that_chance_completes_is_worth_an_average_of_its_outcomes)
{
    start("base", "hills-sheep", NULL);
    turn("U 1,0 0", "put shepherd field:SSE");
    ck_assert(carc_game_chance(game) && carc_game_step(game) != CARC_STEP_DRAW);
    carc_analysis *analysis = analyse();
    const carc_verdict *verdict = carc_analysis_verdict(analysis, 2);
    ck_assert_double_eq_tol(verdict->margin, 0, 20);
    ck_assert_double_eq_tol(verdict->best_margins[0], 0, 20);
    carc_analysis_free(analysis);
}
