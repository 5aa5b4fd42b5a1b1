#include "harness/test.h"

#define WITH_RULE                                                                                  \
    "carc simulate --games 400 --sets base,data/tiles/robbers-son.json --expansions robbers-son "

static double number(const json_t *result, const char *path)
{
    return strtod(json_at(result, format("statistics/%s", path)), NULL);
}

TEST(points_by_feature_add_up_to_the_scores_by_seat)
{
    json_t *result = shell_json(WITH_RULE "--json");

    ck_assert_double_eq(number(result, "points/city/sum") + number(result, "points/road/sum") +
                            number(result, "points/field/sum") +
                            number(result, "points/monastery/sum"),
                        number(result, "score/seat 1/sum") + number(result, "score/seat 2/sum"));
    ck_assert_double_eq(number(result, "wins/seat 1/sum") + number(result, "wins/seat 2/sum") +
                            number(result, "wins/tied/sum"),
                        400);
    ck_assert(number(result, "score/seat 1/ci95/0") < number(result, "score/seat 1/mean"));
    ck_assert_double_eq_tol(
        number(result, "score/seat 1/ci95/1") - number(result, "score/seat 1/mean"), 0.8, 0.15);
    ck_assert(number(result, "taken/remove/sum") > 0 &&
              number(result, "taken/remove/sum") < number(result, "offered/remove/sum"));
}

TEST(a_compulsory_move_is_taken_whenever_it_is_offered)
{
    json_t *result = shell_json(WITH_RULE "--option robbers-son.removal=must --json");

    ck_assert_double_gt(number(result, "taken/remove/sum"), 0);
    ck_assert_double_eq(number(result, "taken/remove/sum"), number(result, "offered/remove/sum"));
}

TEST(a_tile_that_never_fits_is_discarded_in_every_game)
{
    scratch_file("my.json",
                 quoted("{'format': 'carc-tiles', 'version': 1, 'id': 'my', 'tiles': [{'id': "
                        "'SEA', 'segments': [{'type': 'river', 'at': ['N', 'E', 'S', 'W']},"
                        "{'type': 'field', 'at': ['NNE', 'ENE']}, {'type': 'field', 'at': ['ESE', "
                        "'SSE']}, {'type': 'field', 'at': ['SSW', 'WSW']}, {'type': 'field', 'at': "
                        "['WNW', 'NNW']}]}]}"));
    json_t *result = shell_json("carc simulate --games 50 --sets base,$SCRATCH/my.json --json");
    ck_assert_double_eq(number(result, "discards/SEA/mean"), 1);
    ck_assert_double_eq_tol(number(result, "discards/SEA/ci95/0"), 0.9287, 0.0001);
    assert_has(shell("carc simulate --games 50 --sets base,$SCRATCH/my.json").out,
               "1000.00  928.65 to 1000.00");
}

TEST(threads_change_nothing_and_a_pipe_gets_no_progress_bar)
{
    outcome result = shell(WITH_RULE);

    ck_assert_str_eq(result.err, "");
    ck_assert_str_eq(result.out, shell(WITH_RULE "--threads 3").out);
}
