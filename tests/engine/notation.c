/* Moves as text and as numbers. */
#include "harness/table.h"

static const char *normal(const char *text)
{
    char formatted[100];
    carc_move move;
    const char *problem = carc_move_parse(game, text, &move);

    ck_assert((move == 0) == (problem != NULL));
    carc_move_format(rules, move, formatted, sizeof formatted);
    return problem ? problem : format("%s", formatted);
}

TEST(input_takes_any_port_any_case_and_any_spacing)
{
    start("base", NULL, NULL);
    turn("V 1,0 90", "");
    ck_assert_str_eq(normal("PUT Meeple ROAD:w"), "put meeple 1,0 road:N");
    ck_assert_str_eq(normal(" put\tmeeple 1, 0  field:wsw "), "put meeple 1,0 field:NNE");
    ck_assert_str_eq(normal("Place \xe2\x88\x92"
                            "1,+2\xc2\xa0"
                            "270"),
                     "place -1,2 270");
    ck_assert_str_eq(normal("DRAW U"), "draw U");
}

TEST(enclosed_fields_are_numbered_in_file_order)
{
    start_with_tiles("{'id': 'Y', 'segments': [{'type': 'city', 'at': ['N', 'E', 'S', 'W']}, "
                     "{'type': 'field'}, {'type': 'field', 'borders': ['N']}]}",
                     NULL, NULL);
    turn("Y 0,-1 0", "");
    ck_assert_str_eq(legal("put meeple 0,-1 f"), "put meeple 0,-1 field; put meeple 0,-1 field#2");
    ck_assert_int_eq(carc_spot_segment(game, spot("field#2")), 2);
    ck_assert_str_eq(normal("put meeple field#1"), "put meeple 0,-1 field");
    assert_has(normal("put meeple field#3"), "name one of");
}

static const char *const mistakes[][2] = {{"", "empty"},
                                          {"jump", "such a move"},
                                          {"remove 0,0 road:E", "such a move"},
                                          {"draw", "tile's id"},
                                          {"draw u", "letter case"},
                                          {"place 1 0", "a cell"},
                                          {"place 1,0", "a rotation"},
                                          {"place 1,0 45", "a rotation"},
                                          {"place 1,0 360", "a rotation"},
                                          {"place 99999999999999999999,0 0", "far off"},
                                          {"put dog road:E", "figures"},
                                          {"put meeple lane:E", "a spot"},
                                          {"put meeple road:Q", "a spot"},
                                          {"put meeple road:N", "no such segment"},
                                          {"put meeple 5,5 road:E", "no tile"},
                                          {"put meeple monastery", "no such segment"},
                                          {"put meeple road", "ports"},
                                          {"pass now", "more text"}};

TEST_EACH(bad_text_gets_its_cause, COUNT(mistakes))
{
    start("base", NULL, NULL);
    assert_has(normal(mistakes[_i][0]), mistakes[_i][1]);
}

TEST(a_move_is_made_of_parts_and_gives_them_back)
{
    start("base", NULL, NULL);
    carc_move_def def = {
        .size = sizeof def, .verb = CARC_VERB_PLACE, .cell = {-3, 4}, .rotation = 180};
    carc_move move = carc_move_make(rules, &def);
    ck_assert_int_eq(carc_move_verb(move), CARC_VERB_PLACE);
    ck_assert(carc_cell_equal(carc_move_cell(move), def.cell) && !carc_move_spot(move));
    ck_assert_int_eq(carc_move_rotation(move), 180);
    ck_assert_int_eq(carc_move_format(rules, move, NULL, 0), strlen("place -3,4 180"));
    def.rotation = 360;
    ck_assert(!carc_move_make(rules, &def));
    ck_assert(!carc_move_make(rules, &(carc_move_def){.verb = CARC_VERB_PASS}));
    ck_assert(!carc_move_make(rules, &(carc_move_def){.size = sizeof def, .verb = 40}));
}

TEST(no_number_but_a_listed_one_is_a_legal_move)
{
    carc_random random = carc_random_seed(3, 0);
    carc_move moves[512];
    char text[200];

    start("base,robbers-son", "robbers-son", NULL);
    while (!carc_game_over(game)) {
        int count = carc_game_legal(game, moves, COUNT(moves));
        for (int bit = 0; bit < 64; bit++) {
            carc_move move = moves[carc_random_below(&random, count)] ^ UINT64_C(1) << bit;
            bool listed = carc_move_verb(move) == CARC_VERB_END;
            for (int i = 0; i < count; i++)
                listed |= moves[i] == move ||
                          (carc_move_verb(move) == CARC_VERB_PLACE &&
                           carc_cell_equal(carc_move_cell(move), carc_move_cell(moves[i])));
            REQUIRE(listed || carc_game_check(game, move));
            carc_move_format(rules, move, text, sizeof text);
        }
        REQUIRE(carc_record_play(record, carc_game_random_move(game, &random), NULL));
    }
}
