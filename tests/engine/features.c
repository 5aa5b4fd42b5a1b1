/* The public feature graph, by example and against a flood fill. */
#include "harness/audit.h"
#include "harness/table.h"

TEST(any_spot_tells_of_its_whole_feature)
{
    carc_cell cells[2];
    carc_spot spots[2];

    start("base", NULL, NULL);
    turn("F 0,-1 90", "put meeple city:N");
    carc_spot city = spot("0,0 city:N");
    ck_assert_int_eq(carc_feature_spots(game, city, spots, 2), 2);
    ck_assert(spots[0] + spots[1] == city + spot("0,-1 city:S"));
    ck_assert_int_eq(carc_feature_cells(game, city, cells, 2), 2);
    ck_assert_int_eq(cells[0].y + cells[1].y, -1);
    ck_assert_int_eq(carc_feature_open_ends(game, city), 1);
    ck_assert_int_eq(carc_feature_marks(game, city, carc_rules_find_mark(rules, "pennant")), 1);
    ck_assert_int_eq(carc_spot_marks(game, city, carc_rules_find_mark(rules, "pennant")), 0);
    ck_assert_int_eq(
        carc_spot_marks(game, spot("0,-1 city:S"), carc_rules_find_mark(rules, "pennant")), 1);
    ck_assert_int_eq(carc_count_figures(game, CARC_FILTER(.feature = city)), 1);
    int figure = carc_next_figure(game, CARC_FILTER(.feature = city), CARC_NONE);
    ck_assert(carc_figure_spot(game, figure) == spot("0,-1 city:N"));
    ck_assert_int_eq(carc_feature_strength(game, city, 0), 1);
    ck_assert_int_eq(carc_feature_worth(game, city), 3);
    ck_assert_int_eq(carc_feature_points(game, city, 0), 3);
    ck_assert_int_eq(carc_feature_points(game, city, 1), 0);
    ck_assert_int_eq(carc_feature_cities(game, spot("0,0 field:ENE"), spots, 2), 1);
    ck_assert(spots[0] == carc_feature_id(game, city));
    ck_assert_int_eq(carc_spot_segment(game, spot("0,0 road:W")), 1);
}

TEST(questions_about_nothing_get_empty_answers)
{
    start("base", NULL, NULL);
    turn("U 1,0 0", "pass");
    carc_spot gone = spot("1,0 road:E");
    carc_record_seek(record, 0);
    const carc_spot spots[] = {0, gone, UINT64_MAX};
    for (int i = 0; i < COUNT(spots); i++) {
        carc_spot none = spots[i];
        ck_assert(!carc_feature_id(game, none) && !carc_feature_complete(game, none));
        ck_assert_int_eq(
            carc_feature_spots(game, none, NULL, 0) + carc_feature_cells(game, none, NULL, 0) +
                carc_feature_worth(game, none) + carc_feature_open_ends(game, none) +
                carc_feature_marks(game, none, 0) + carc_feature_strength(game, none, 0) +
                carc_feature_cities(game, none, NULL, 0) + carc_feature_points(game, none, 0) +
                carc_spot_marks(game, none, 0),
            0);
        ck_assert(!none || !carc_count_spots(game, CARC_FILTER(.feature = none)));
    }
    ck_assert_int_eq(carc_board_tile(game, (carc_cell){65536, 0}), CARC_NONE);
    ck_assert_int_eq(carc_game_score(game, 2) + carc_game_supply(game, 0, 9) +
                         carc_game_value(game, 0, 0) + carc_game_tiles_left(game, 99),
                     0);
    ck_assert(!carc_figure_cell(game, 99, NULL) && !carc_figure_spot(game, -1) &&
              !carc_board_spot(game, (carc_cell){0, 0}, CARC_S));
}

TEST(a_corner_has_a_field_once_four_tiles_meet_in_one)
{
    start("base", "", "");
    turn("U 1,0 0", "pass");
    turn("B 0,1 0", "pass");
    ck_assert(!carc_board_corner(game, (carc_cell){1, 1}));
    turn("B 1,1 0", "pass");
    ck_assert(carc_board_corner(game, (carc_cell){1, 1}) == spot("1,1 field:NNW"));
    ck_assert(!carc_board_corner(game, (carc_cell){1, 0}));
}

TEST(a_type_is_claimable_if_some_follower_goes_on_it)
{
    start("base", "", "");
    ck_assert(carc_rules_claimable(rules, CARC_ROAD) && carc_rules_claimable(rules, CARC_SITE));
    ck_assert(!carc_rules_claimable(rules, CARC_GARDEN) &&
              !carc_rules_claimable(rules, CARC_RIVER));
    ck_assert(!carc_rules_claimable(rules, (carc_type)99));
    start("base-gardens", "abbot", "");
    ck_assert(carc_rules_claimable(rules, CARC_GARDEN));
}

static void audit_games(int seed, int games, int stride)
{
    carc_game *played = keep(malloc(carc_game_size(rules)));

    for (int i = 0; i < games; i++) {
        carc_random random = carc_random_seed(seed, i);
        ck_assert_pstr_eq(audit_random_game(carc_game_init(rules, played), &random, stride), NULL);
    }
}

TEST_EACH(random_games_agree_with_a_flood_fill_and_conserve_everything, 8)
{
    start_def((carc_rules_def){.players = _i + 1,
                               .sets = _i % 2 ? "base-gardens,robbers-son" : "base",
                               .expansions = _i % 2 ? "robbers-son" : NULL});
    audit_games(_i, 6, 4);
}

TEST(a_side_split_between_two_fields_joins_each_half)
{
    start_with_tiles("{'id': 'Z', 'count': 20, 'segments': [{'type': 'field', 'at': ['NNE', 'ENE', "
                     "'ESE', 'SSE']},"
                     "{'type': 'field', 'at': ['SSW', 'WSW', 'WNW', 'NNW']}]}",
                     NULL, NULL);
    audit_games(9, 5, 10);
}

TEST(a_large_deck_agrees_with_a_flood_fill)
{
    start("base,base,base,base,base,base,base,base,base,base", NULL, NULL);
    audit_games(10, 1, 500);
}

TEST(a_long_line_of_tiles_fills_every_slot)
{
    start_with_tiles("{'id': 'L2', 'count': 900, 'segments': [{'type': 'road', 'at': ['E', 'W']}, "
                     "{'type': 'field', 'at': ['NNW', 'NNE', 'ENE', 'WNW']},"
                     "{'type': 'field', 'at': ['ESE', 'SSE', 'SSW', 'WSW']}]}",
                     NULL, NULL);
    carc_record_observe(record, NULL, NULL);
    for (int x = 1; x <= 900; x++)
        turn(format("L2 %d,0 0", x), x == 1 ? "put meeple road:E" : "pass");
    ck_assert_int_eq(carc_board_open_cells(game, NULL, 0), 2 * 901 + 2);
    ck_assert_pstr_eq(audit_features(game), NULL);
    play("end");
    ck_assert_str_eq(scores(), "901 0");
}
