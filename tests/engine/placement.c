/* Drawing and placing tiles, and the order of a turn. */
#include "harness/table.h"

TEST(start_tile_lies_unrotated_at_the_origin)
{
    start("base", NULL, NULL);
    ck_assert_int_eq(carc_board_count(game), 1);
    ck_assert_int_eq(carc_board_tile(game, (carc_cell){0, 0}), carc_rules_find_tile(rules, "D"));
    ck_assert_int_eq(carc_board_rotation(game, (carc_cell){0, 0}), 0);
    ck_assert_int_eq(carc_game_player(game), 0);
}

TEST(start_tiles_other_copies_stay_in_the_deck)
{
    start("base", NULL, NULL);
    ck_assert_int_eq(left("D"), 3);
    ck_assert_int_eq(carc_game_tiles_left(game, CARC_ANY), 71);
}

TEST(a_set_listed_twice_gives_only_one_start_tile)
{
    start("base,base", NULL, NULL);
    ck_assert_int_eq(left("D"), 7);
    ck_assert_int_eq(carc_game_tiles_left(game, CARC_ANY), 143);
}

TEST(a_drawn_copy_leaves_the_deck)
{
    start("base", NULL, NULL);
    turn("C 0,-1 0", "pass");
    assert_has(refusal("draw C"), "no copy of that tile is left");
    ck_assert_str_eq(legal("draw C"), "");
}

TEST(a_tile_goes_on_an_empty_cell_next_to_another)
{
    start("base", NULL, NULL);
    play("draw U");
    assert_has(refusal("place 0,0 0"), "already holds a tile");
    assert_has(refusal("place 1,1 0"), "must share a side");
    assert_has(refusal("place 20000,0 0"), "must share a side");
    ck_assert_str_eq(legal(""), "place -1,0 0; place 0,1 0; place 1,0 0");
}

TEST(every_shared_edge_must_match)
{
    start("base", NULL, NULL);
    turn("U 1,0 0", "pass");
    turn("E 0,-1 180", "pass");
    play("draw N");
    assert_has(refusal("place 1,-1 0"), "west edge does not match");
    assert_has(refusal("place 1,-1 180"), "south edge does not match");
    ck_assert_str_eq(legal("place 1,-1"), "place 1,-1 90");
}

TEST(equal_rotations_are_listed_once_and_lie_as_played)
{
    start("base", NULL, NULL);
    play("draw B");
    ck_assert_str_eq(legal(""), "place 0,1 0");
    play("place 0,1 270");
    ck_assert_int_eq(carc_board_rotation(game, (carc_cell){0, 1}), 270);
}

TEST(a_mark_makes_rotations_distinct_without_its_rule)
{
    start("base,robbers-son", NULL, NULL);
    play("draw RS8");
    ck_assert_str_eq(legal("place 1,0"), "place 1,0 0; place 1,0 180; place 1,0 270; place 1,0 90");
}

TEST(a_placement_may_enclose_an_empty_cell)
{
    static const char *const ring[] = {"U 1,0 0", "U -1,0 0", "B 1,1 0", "B -1,1 0",
                                       "B 1,2 0", "B -1,2 0", "A 0,2 0"};

    start("base", NULL, NULL);
    for (int i = 0; i < COUNT(ring); i++)
        turn(ring[i], "pass");
    ck_assert_int_eq(carc_board_count(game), 8);
    ck_assert_int_eq(carc_board_tile(game, (carc_cell){0, 1}), CARC_NONE);
}

TEST(a_tile_that_fits_nowhere_is_discarded_and_the_same_player_draws)
{
    start("base", NULL, NULL);
    turn("E 0,-1 180", "pass");
    play("draw C");
    ck_assert_str_eq(heard("tile-discarded"), "tile-discarded 1");
    ck_assert_int_eq(carc_game_step(game), CARC_STEP_DRAW);
    ck_assert_int_eq(carc_game_player(game), 1);
    ck_assert_int_eq(left("C"), 0);
    assert_has(refusal("end"), "only between turns");
}

TEST(a_tile_that_fits_must_be_placed)
{
    start("base", NULL, NULL);
    play("draw U");
    assert_has(refusal("draw V"), "must be placed first");
    assert_has(refusal("pass"), "must be placed first");
}

TEST(a_turn_is_a_draw_a_placement_and_one_action)
{
    start("base", NULL, NULL);
    assert_has(refusal("place 1,0 0"), "must be drawn first");
    turn("U 1,0 0", "");
    assert_has(refusal("draw U"), "take an action, or pass");
    play("put meeple road:E");
    assert_has(refusal("put meeple field:NNW"), "only one figure");
    assert_has(refusal("pass"), "its one action");
    ck_assert_str_eq(
        heard(""), "turn-began 0; tile-drawn 0; tile-placed 0; figure-put 0 meeple; turn-ended 0");
}

TEST_EACH(turns_go_round_the_table, 8)
{
    start_def((carc_rules_def){.players = _i + 1, .sets = "base,base"});
    for (int x = 0; x < 10; x++) {
        ck_assert_int_eq(carc_game_player(game), x % (_i + 1));
        turn(format("U %d,0 0", x + 1), "pass");
    }
}

TEST(a_refused_move_does_not_advance_the_turn)
{
    start("base", NULL, NULL);
    turn("U 1,0 0", "");
    ck_assert(!carc_record_play_text(record, "put meeple 0,0 city:N", report));
    assert_has(carc_report_get(report, 0)->message,
               "move 3, \"put meeple 0,0 city:N\", is illegal: a figure may be put only on the "
               "tile just placed");
    ck_assert_int_eq(carc_game_player(game), 0);
    ck_assert_int_eq(carc_game_step(game), CARC_STEP_ACTION);
    ck_assert_int_eq(carc_record_length(record), 2);
}

TEST(a_copy_shares_nothing_with_its_original)
{
    carc_random random = carc_random_seed(1, 0);

    start("base,robbers-son", "robbers-son", NULL);
    turn("U 1,0 0", "put meeple road:E");
    void *before = memcpy(keep(malloc(carc_game_size(rules))), game, carc_game_size(rules));
    carc_game *copy = carc_game_clone(game);
    carc_game_playout(copy, &random);
    ck_assert(carc_game_over(copy));
    ck_assert(memcmp(before, game, carc_game_size(rules)) == 0);
    carc_game_free(copy);
}

static void start_with_deck(const char *tiles)
{
    const char *text =
        quoted(format("{'format': 'carc-tiles', 'version': 1, 'id': 's', 'start': 'S', 'tiles': ["
                      "{'id': 'S', 'segments': [{'type': 'city', 'at': ['N', 'E', 'S', 'W']}]%s]}",
                      tiles));

    start_with_set(text, (carc_rules_def){0});
}

TEST(the_game_ends_when_the_deck_is_empty)
{
    start_with_deck(", 'count': 2}");
    turn("S 1,0 0", "put meeple city:N");
    ck_assert(carc_game_over(game));
    ck_assert_str_eq(scores(), "2 0");
    ck_assert_str_eq(refusal("end"), "the game is over");
    start_with_deck("}");
    ck_assert(carc_game_over(game));
}

TEST(the_game_can_end_with_a_discard)
{
    start_with_deck("}, {'id': 'F', 'segments': [{'type': 'field', 'at': ['NNW', 'NNE', 'ENE', "
                    "'ESE', 'SSE', 'SSW', 'WSW', 'WNW']}]}");
    play("draw F");
    ck_assert(carc_game_over(game));
}

TEST(end_is_accepted_between_turns_and_never_listed)
{
    start("base", NULL, NULL);
    ck_assert_str_eq(legal("end"), "");
    turn("U 1,0 0", "");
    assert_has(refusal("end"), "only between turns");
    play("put meeple road:E; end");
    ck_assert(carc_game_over(game));
    ck_assert_str_eq(scores(), "2 0");
    ck_assert_str_eq(legal(""), "");
}

TEST(a_list_is_cut_to_its_buffer_and_counted_whole)
{
    carc_move moves[3] = {0};

    start("base", NULL, NULL);
    ck_assert_int_eq(carc_game_legal(game, moves, 2), 24);
    ck_assert(moves[1] != 0 && moves[2] == 0);
    ck_assert_int_eq(carc_game_legal(game, NULL, 0), 24);
}
