/* Each word of a pack does what docs/packs.md says. The start tile has a road from east to west,
 * and a city to the north. */
#include "packs/kit.h"

#define RULES(list) "'rules': [" list "]"
#define FISH "'counters': {'fish': {'start': 2}}, "

static int value(const char *name, carc_key key)
{
    return carc_game_value(game, carc_rules_find_value(rules, name), key);
}

/* Red has a highwayman on 1,0 and Blue a knight on 0,-1. The moon is placed at -1,0, by Red. */
static void reach_the_moon(void)
{
    turn("STAR 1,0 0", "put meeple road:E");
    turn("F 0,-1 90", "put meeple city:N");
    turn("MOON -1,0 0", "");
}

static const struct {
    const char *amount;
    int is;
} amounts[] = {
    {"3", 3},
    {"[7, {'marks': 'star', 'times': 2}]", 9},
    {"{'tiles': 'any'}", 4},
    {"{'tiles': 'any', 'per': 3, 'times': 5}", 5},
    {"{'tiles': 'any', 'times': 5, 'up-to': 12}", 12},
    {"{'tiles': 'any', 'in': 'tile'}", 1},
    {"{'tiles': 'any', 'in': 'sides'}", 1},
    {"{'tiles': 'any', 'in': 'diagonals'}", 1},
    {"{'tiles': 'any', 'in': 'neighbours'}", 2},
    {"{'tiles': 'any', 'in': 'plus'}", 2},
    {"{'tiles': 'any', 'in': 'square'}", 3},
    {"{'tiles': 'any', 'in': 'row'}", 3},
    {"{'tiles': 'any', 'in': 'column'}", 1},
    {"{'tiles': 'any', 'in': 'lines'}", 3},
    {"{'tiles': 'any', 'in': [[2, 0], [1, -1], [0, 1]]}", 2},
    {"{'tiles': 'any', 'in': ['..x', '...', '...']}", 1},
    {"{'tiles': 'any', 'in': 'square', 'around': 'meeple'}", 4},
    {"{'tiles': 'city'}", 2},
    {"{'tiles': 'road', 'without': ['star', 'moon']}", 1},
    {"{'tiles': 'any', 'holding': 'others'}", 1},
    {"{'tiles': 'any', 'holding': 'nobody'}", 2},
    {"{'cells': 'empty', 'in': 'square'}", 6},
    {"{'cells': 'empty', 'in': 'sides', 'around': 'meeple'}", 5},
    {"{'figures': 'follower'}", 2},
    {"{'figures': 'meeple', 'owner': 'you'}", 1},
    {"{'figures': 'any', 'on': 'city', 'with': 'pennant'}", 1},
    {"{'figures': 'any', 'without': 'star', 'state': 'unfinished'}", 1},
    {"{'figures': 'any', 'in': 'feature'}", 1},
    {"{'figures': 'big-meeple'}", 0},
    {"{'features': 'road'}", 1},
    {"{'features': 'road', 'in': 'row'}", 1},
    {"{'features': 'any', 'except': 'field', 'holding': 'anyone'}", 2},
    {"{'features': 'any', 'holding': 'anyone', 'in': 'square'}", 1},
    {"{'features': ['road', 'city', 'field'], 'with': 'meeple'}", 2},
    {"{'features': 'city', 'without': 'meeple'}", 0},
    {"{'marks': ['star', 'moon', 'pennant']}", 3},
    {"{'marks': ['star', 'pennant'], 'on': 'city'}", 1},
    {"{'worth': {'features': ['road', 'city']}}", 6},
    {"'tiles-left'", 78},
};

TEST_EACH(an_amount_counts_what_it_describes, COUNT(amounts))
{
    start_pack(format(RULES("{'when': 'placed', 'mark': 'moon', 'do': {'award': %s}}"),
                      amounts[_i].amount),
               NULL);
    reach_the_moon();
    ck_assert_msg(carc_game_score(game, 0) == amounts[_i].is, "%s is %d", amounts[_i].amount,
                  carc_game_score(game, 0));
}

TEST_EACH(a_line_runs_north_or_south_too, 2)
{
    static const char *const columns[][4] = {{"B 0,1 0", "B 0,2 0", "B 0,3 0", "B 0,4 0"},
                                             {"E 0,-1 180", "B 0,-2 0", "B 0,-3 0", "B 0,-4 0"}};

    start_pack(RULES("{'when': 'placed', 'do': {'award': {'tiles': 'any', 'in': 'lines'}}}"), NULL);
    for (int i = 0; i < 4; i++)
        turn(columns[_i][i], "pass");
    ck_assert_int_eq(carc_game_score(game, 0), 2 + 4);
    ck_assert_int_eq(carc_game_score(game, 1), 3 + 5);
}

static const struct {
    const char *condition;
    bool holds;
} conditions[] = {
    {"{'marks': 'star'}", true},
    {"{'marks': 'inn'}", false},
    {"{'tiles': 'any', 'at-least': 4}", true},
    {"{'tiles': 'any', 'at-most': 3}", false},
    {"{'tiles': 'city', 'exactly': {'figures': 'any'}}", true},
    {"{'not': {'full': 'square'}}", true},
    {"{'full': [[1, 0], [2, 0]]}", true},
    {"['unfinished', {'marks': 'inn'}]", false},
    {"{'either': ['complete', {'marks': 'star'}]}", true},
    {"{'number': 'score', 'at-least': 1}", false},
};

TEST_EACH(a_condition_decides, COUNT(conditions))
{
    start_pack(format(RULES("{'when': 'placed', 'mark': 'moon', 'if': %s, 'do': {'award': 1}}"),
                      conditions[_i].condition),
               NULL);
    reach_the_moon();
    ck_assert_msg(carc_game_score(game, 0) == conditions[_i].holds, "%s", conditions[_i].condition);
}

static const char *const payees[][2] = {
    {"'you'", "1 0"},
    {"'others'", "0 1"},
    {"'everyone'", "1 1"},
    {"'majority'", "1 0"},
    {"'holders'", "1 0"},
    {"{'most': {'figures': 'any', 'owner': 'you', 'on': 'city'}}", "0 1"},
    {"{'most': {'marks': 'inn'}}", "0 0"},
    {"{'least': {'figures': 'any', 'owner': 'you', 'on': 'city'}}", "1 0"}};

TEST_EACH(an_award_goes_to_whom_it_names, COUNT(payees))
{
    start_pack(format(RULES("{'when': 'placed', 'mark': 'moon', 'do': {'award': 1, 'to': %s}}"),
                      payees[_i][0]),
               NULL);
    reach_the_moon();
    ck_assert_str_eq(scores(), payees[_i][1]);
}

TEST(the_moments_come_in_the_order_of_a_turn)
{
    static const char *const moments[] = {"turn-start", "placed",        "put",     "after-action",
                                          "completed",  "after-scoring", "turn-end"};
    const char *list = "{'when': 'end', 'do': {'award': 1, 'to': 'everyone', 'as': 'end'}}";

    for (int i = 0; i < COUNT(moments); i++)
        list = format("{'when': '%s', 'do': {'award': 1, 'as': '%s'}}, %s", moments[i], moments[i],
                      list);
    start_pack(format(RULES("%s"), list), NULL);
    turn("E 0,-1 180", "put meeple city:S; end");
    ck_assert_str_eq(heard("scored"),
                     "scored 0 turn-start turn-start=1; scored 0 placed placed=1; scored 0 put "
                     "put=1; scored 0 after-action after-action=1; "
                     "scored 0 completed completed=1; scored 0 city tiles=4; scored 0 "
                     "after-scoring after-scoring=1; scored 0 turn-end turn-end=1; "
                     "scored 0 end end=1; scored 1 end end=1");
}

static const char *const sums[][2] = {
    {"{'add': 5}", "8 3"},
    {"{'add': {'marks': 'star'}, 'to': 'tiles'}", "4 3"},
    {"{'add': 2, 'to': 'rate'}", "9 3"},
    {"{'add': 4, 'to': 'bonus'}", "7 3"},
    {"[{'halve': true}, {'add': 4, 'to': 'prize'}]", "6 3"},
    {"{'void': true}", "0 3"},
    {"{'halve': true}", "2 3"},
    {"{'if': 'complete', 'do': {'add': 10}, 'else': {'add': -1}}", "2 3"}};

TEST_EACH(a_rule_on_scoring_changes_the_sum, COUNT(sums))
{
    start_pack(format(RULES("{'when': 'scoring', 'feature': 'road', 'mark': 'star', 'do': %s}"),
                      sums[_i][0]),
               NULL);
    reach_the_moon();
    play("pass; end");
    ck_assert_str_eq(scores(), sums[_i][1]);
}

TEST(each_figure_pays_its_own_owner_and_first_stops_at_one)
{
    start_pack(
        RULES("{'when': 'placed', 'mark': 'moon', 'each': {'figures': 'any'}, 'do': {'award': 1}},"
              "{'when': 'placed', 'mark': 'moon', 'first': {'figures': 'any'}, 'do': [{'award': "
              "10}, {'send-home': 'it'}]}"),
        NULL);
    reach_the_moon();
    ck_assert_str_eq(scores(), "11 1");
    ck_assert_int_eq(supply(0, "meeple") - supply(1, "meeple"), 1);
}

TEST(a_move_that_spends_needs_what_it_spends)
{
    start_pack(FISH RULES("{'when': 'action', 'move': 'sell', 'do': [{'gain': -2, 'counter': "
                          "'fish'}, {'award': 5}, {'another-turn': true}]}"),
               NULL);
    turn("U 1,0 0", "sell");
    ck_assert_int_eq(carc_game_player(game), 0);
    ck_assert_int_eq(value("fish", 0), 0);
    ck_assert_str_eq(scores(), "5 0");
    turn("U 2,0 0", "");
    ck_assert_str_eq(legal("sell"), "");
    assert_has(refusal("sell"), "As your action, you may play \"sell\"");
}

TEST_EACH(the_phantom_follows_an_action_unless_it_allows_no_figure, 2)
{
    const char *text = pack_text(
        format(RULES("{'when': 'action', 'move': 'remove', 'no-figure': %s, 'do': {'award': 1}}"),
               _i ? "true" : "false"));

    start_pack_text(text, "own,phantom", NULL);
    turn("U 1,0 0", "remove");
    ck_assert_int_eq(carc_game_step(game) == CARC_STEP_DRAW, _i);
    ck_assert_int_eq(*legal("put phantom") != 0, !_i);
}

TEST(counters_lie_on_tiles_and_in_the_game)
{
    start_pack("'counters': {'coin': {'for': 'tile'}, 'pot': {'for': 'game', 'start': 1}}, " RULES(
                   "{'when': 'placed', 'do': [{'gain': 1, 'counter': 'coin', 'on': {'tiles': "
                   "'any', 'in': 'plus'}}, {'gain': 2, 'counter': 'pot'}]},"
                   "{'when': 'placed', 'mark': 'moon', 'do': {'award': [{'counter': 'coin', 'in': "
                   "'row'}, {'counter': 'pot', 'times': 100}]}}"),
               NULL);
    reach_the_moon();
    ck_assert_int_eq(value("coin", carc_cell_key((carc_cell){0, 0})), 3);
    ck_assert_str_eq(scores(), "705 0");
}

TEST(a_move_outside_the_action_can_ask_everyone_and_be_compulsory)
{
    start_pack(
        RULES("{'when': 'placed', 'mark': 'moon', 'move': 'flee', 'who': 'everyone', 'must': true,"
              " 'choose': {'figures': 'any', 'owner': 'you'}, 'do': {'send-home': 'it'}}"),
        NULL);
    reach_the_moon();
    ck_assert_str_eq(legal(""), "flee 1,0 road:E");
    play("flee 1,0 road:E");
    ck_assert_str_eq(legal(""), "flee 0,-1 city:N");
    play("flee 0,-1 city:N; put meeple road:E");
}

TEST(a_chosen_feature_is_scored_or_joined)
{
    start_pack(RULES("{'when': 'action', 'mark': 'moon', 'move': 'cash', 'choose': {'features': "
                     "'road', 'holding': 'you', 'in': 'board'}, 'do': {'score': 'it'}},"
                     "{'when': 'action', 'mark': 'moon', 'move': 'raid', 'choose': {'features': "
                     "'city', 'in': 'diagonals'}, 'do': {'put': 'meeple'}}"),
               NULL);
    reach_the_moon();
    ck_assert_str_eq(legal("cash"), "cash -1,0 road:E; cash 0,0 road:E; cash 1,0 road:E");
    ck_assert_str_eq(legal("raid"), "raid 0,-1 city:N");
    play("cash 0,0 road:E");
    ck_assert_str_eq(scores(), "3 0");
}

TEST(a_figure_is_moved_and_stays_its_owners)
{
    start_pack(RULES("{'when': 'action', 'mark': 'moon', 'move': 'lure', 'choose': {'figures': "
                     "'follower', 'owner': 'others'},"
                     " 'do': {'put': 'it', 'on': {'features': 'road', 'in': 'tile', 'around': "
                     "'new-tile'}}}"),
               NULL);
    reach_the_moon();
    play("lure 0,-1 city:N");
    ck_assert_int_eq(carc_feature_followers(game, spot("0,0 road:E"), 1), 1);
    ck_assert_int_eq(supply(1, "meeple"), 6);
}

TEST_EACH(a_figure_that_is_sent_to_a_neutral_one_takes_the_first_spot_there_that_suits_it, 2)
{
    start_pack(
        format("'figures': {'owl': {'neutral': true}, 'ox': {'on': '%s', 'only-by-rule': "
               "true}}, " RULES("{'when': 'start', 'do': {'put': 'owl'}}, {'when': 'placed', "
                                "'mark': 'moon', 'do': {'put': 'ox', 'on': {'figures': 'owl'}}}"),
               _i ? "road" : "city"),
        NULL);
    reach_the_moon();
    int ox = carc_figure_find(game, 0, carc_rules_find_figure_kind(rules, "ox"));
    ck_assert(carc_figure_spot(game, ox) == spot(_i ? "0,0 road:E" : "0,0 city:N"));
}

TEST(a_die_remembers_what_its_move_chose)
{
    start_pack(
        RULES(
            "{'when': 'action', 'mark': 'moon', 'move': 'duel', 'choose': {'figures': 'follower'},"
            " 'do': {'throw': 'die', 'faces': [[], {'copies': 5, 'do': [{'award': 2, 'to': "
            "'owner'}, {'send-home': 'it'}]}]}}"),
        NULL);
    reach_the_moon();
    play("duel 0,-1 city:N");
    ck_assert(carc_game_chance(game));
    ck_assert_str_eq(legal(""), "die 1; die 2");
    play("die 2");
    ck_assert_str_eq(scores(), "0 2");
    ck_assert_int_eq(supply(1, "meeple"), 7);
}

TEST(the_roads_of_a_crossroads_are_told_apart)
{
    start_pack(RULES("{'when': 'placed', 'feature': 'road', 'if': ['complete', {'marks': 'star'}], "
                     "'do': {'award': 100}},"
                     "{'when': 'placed', 'feature': 'road', 'if': 'complete', 'do': {'award': "
                     "{'worth': 'it'}}}"),
               NULL);
    turn("X 1,0 0", "pass");
    turn("STAR 2,0 0", "pass");
    turn("W 1,1 180", "pass");
    turn("W 3,0 0", "");
    ck_assert_str_eq(scores(), "2 103");
}

TEST(a_die_is_thrown_for_each_completed_feature_while_its_followers_are_there)
{
    start_pack(RULES("{'when': 'completed', 'feature': 'road', 'do': {'throw': 'die', 'faces': "
                     "[[], {'award': {'worth': 'it'}, 'to': 'majority'}]}}"),
               NULL);
    turn("X 1,0 0", "put meeple road:E");
    turn("U 0,1 180", "pass");
    turn("W 1,1 180", "pass; die 2");
    turn("U 2,1 0", "pass");
    turn("U 3,1 0", "pass");
    turn("W 2,0 180", "pass; die 2");
    ck_assert_str_eq(scores(), "4 0");
}

TEST(a_die_is_thrown_for_each_figure_in_turn)
{
    start_pack(RULES("{'when': 'placed', 'mark': 'moon', 'each': {'figures': 'any'}, 'do': "
                     "{'throw': 'die', 'faces': [{'award': 1}, {'award': 2}]}}"),
               NULL);
    reach_the_moon();
    play("die 1; die 2; pass");
    ck_assert_str_eq(scores(), "1 2");
}

TEST(each_throw_has_its_own_faces_whether_or_not_it_shares_a_name)
{
    start_pack(RULES("{'when': 'placed', 'mark': 'star', 'do': {'throw': 'red', 'faces': [[], "
                     "{'award': 1}]}},"
                     "{'when': 'placed', 'mark': 'moon', 'do': {'throw': 'blue', 'faces': [[], "
                     "{'award': 20}]}},"
                     "{'when': 'placed', 'feature': 'city', 'do': {'throw': 'blue', 'faces': [[], "
                     "[], {'award': 300}]}}"),
               NULL);
    turn("STAR 1,0 0", "red 2; pass");
    turn("MOON 2,0 0", "");
    ck_assert_str_eq(legal(""), "blue 1; blue 2");
    play("blue 2; pass");
    turn("E 0,-1 180", "blue 3; pass");
    ck_assert_str_eq(scores(), "301 20");
}

TEST(a_site_is_named_wherever_a_type_of_feature_is)
{
    const char *text =
        quoted("{'format': 'carc-tiles', 'version': 3, 'id': 'own', 'sites': {'hut': {}}, " RULES(
            "{'when': 'turn-end', 'do': {'award': [{'features': 'hut', 'in': 'row'}, "
            "{'figures': 'any', 'on': 'hut', 'times': 10}, {'tiles': 'hut', 'times': "
            "100}]}}") ", 'tiles': [{'id': 'HUT', 'count': 2, 'fields': 'auto', "
                       "'segments': [{'type': 'hut'}]}]}");

    start_pack_text(text, "own", NULL);
    ck_assert_str_eq(codes(), "");
    turn("HUT 0,1 0", "put meeple hut");
    turn("HUT 1,1 0", "pass");
    ck_assert_str_eq(scores(), "111 212");
}

TEST(a_die_is_thrown_for_each_tile_which_is_then_it)
{
    start_pack(
        RULES(
            "{'when': 'placed', 'mark': 'moon', 'each': {'tiles': 'star'}, 'do': {'throw': 'die', "
            "'faces': [[], {'send-home': {'figures': 'any', 'in': 'tile'}}]}}"),
        NULL);
    reach_the_moon();
    play("die 2; pass");
    ck_assert_int_eq(supply(0, "meeple"), 7);
    ck_assert_int_eq(supply(1, "meeple"), 6);
}

TEST_EACH(each_of_two_corner_figures_is_put_by_its_own_move, 2)
{
    start_pack("'figures': {'pole': {'on': 'corner'}, 'well': {'on': 'corner'}}, " RULES(
                   "{'when': 'end', 'each': {'figures': ['pole', 'well']}, 'do': {'award': 1}}"),
               NULL);
    turn("STAR 1,0 0", "pass");
    turn("B 0,1 0", "pass");
    turn("B 1,1 0", _i ? "well 1,1" : "pole 1,1");
    ck_assert_int_eq(supply(0, "pole"), _i);
    ck_assert_int_eq(supply(0, "well"), !_i);
}

TEST(a_bag_runs_out)
{
    start_pack(RULES("{'when': 'placed', 'mark': 'moon', 'do': {'deal': 'card', 'tokens': "
                     "[{'award': 1}, {'award': 2}]}}"),
               NULL);
    turn("MOON 1,0 0", "card 2; pass");
    turn("MOON 2,0 0", "");
    ck_assert_str_eq(legal(""), "card 1");
    play("card 1; pass");
    turn("MOON 3,0 0", "pass");
    ck_assert_str_eq(scores(), "2 1");
}

TEST(a_placement_is_judged_as_it_would_be)
{
    start_pack(RULES("{'when': 'placing', 'feature': 'road', 'if': {'marks': 'star', 'at-least': "
                     "2}, 'do': {'forbid': 'one star'}},"
                     "{'when': 'placing', 'mark': 'moon', 'if': {'tiles': 'moon', 'in': "
                     "'neighbours'}, 'do': {'forbid': 'one moon'}}"),
               NULL);
    reach_the_moon();
    play("pass; draw STAR");
    ck_assert_str_eq(refusal("place -2,0 0"), "one star");
    ck_assert_str_eq(carc_rules_refusal_code(rules, refusal("place 2,0 0")), "own.forbidden");
    play("place 1,1 0; pass; draw MOON");
    ck_assert_str_eq(refusal("place 0,1 0"), "one moon");
    ck_assert_str_eq(refusal("place 2,0 0"), "");
}

TEST(a_put_is_judged)
{
    start_pack("'figures': {'ox': {'on': 'road'}}, " RULES(
                   "{'when': 'putting', 'figure': 'ox', 'if': {'not': {'figures': 'follower', "
                   "'owner': 'you'}}, 'do': {'forbid': 'it needs a driver'}}"),
               NULL);
    turn("U 1,0 0", "");
    ck_assert_str_eq(refusal("put ox road:E"), "it needs a driver");
    play("put meeple road:E");
    turn("U 2,0 0", "pass");
    turn("U 3,0 0", "put ox road:E");
}

TEST(options_of_each_sort_reach_the_rules)
{
    start_pack("'options': {'on': {'default': false}, 'prize': {'default': 2, 'max': 9}, 'way': "
               "{'choices': ['up', 'down']}}, " RULES(
                   "{'when': 'start', 'if': [{'option': 'on', 'is': true}, {'option': 'way', 'is': "
                   "'down'}], 'do': {'award': {'option': 'prize'}, 'to': 'everyone'}}"),
               "own.on=true,own.prize=7,own.way=down");
    ck_assert_str_eq(scores(), "7 7");
}

TEST(a_record_holds_its_pack_and_replays_without_the_file)
{
    start_pack(
        FISH RULES("{'when': 'action', 'move': 'sell', 'do': {'award': {'counter': 'fish'}}}"),
        NULL);
    turn("STAR 1,0 0", "sell");
    carc_record_write(record, out);
    assert_has(carc_text_data(out), "\"version\": 3");
    carc_record *loaded =
        carc_record_parse(catalog, NULL, carc_text_data(out), carc_text_length(out), report);
    ck_assert_str_eq(codes(), "");
    ck_assert_int_eq(carc_game_score(carc_record_game(loaded), 0), 2);
    carc_record_free(loaded);
}

TEST(an_older_set_keeps_such_keys_unread)
{
    const char *text = quoted("{'format': 'carc-tiles', 'version': 2, 'id': 'old', 'rules': 'see "
                              "the leaflet', 'tiles': []}");
    carc_tileset *set = carc_tileset_parse(catalog, NULL, text, strlen(text), report);

    ck_assert(set && !carc_tileset_has_rules(set) && carc_tileset_write(set, out));
    assert_has(carc_text_data(out), "see the leaflet");
    carc_tileset_free(set);
}

TEST(the_guide_says_its_rule_as_carc_does)
{
    outcome said = shell("carc explain docs/examples/son.json");

    assert_has(slurp("docs/packs.md"), slurp("docs/examples/son.json"));
    assert_has(said.out, "goes home");
    assert_has(slurp("docs/packs.md"), said.out);
}
