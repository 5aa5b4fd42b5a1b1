/* carc-import, on the fixtures in tests/import. */
#include "harness/table.h"

TEST(tiles_get_their_ends_bridges_marks_and_start)
{
    json_t *set = shell_json("carc-import tests/import/tiles.xml");

    assert_json(set, "start", "'T/source'");
    assert_json(set, "tiles/0/marks", "['weather-rain']");
    assert_json(set, "tiles/0/segments/0/marks", "['pennant','pennant','wine']");
    assert_json(set, "tiles/0/segments/1",
                "{'type':'road','at':['S'],'marks':['inn','toll'],'ends':'city'}");
    assert_json(set, "tiles/0/segments/2",
                "{'type':'field','at':['ENE','ESE','SSE'],'borders':['N']}");
    assert_json(set, "tiles/1/segments/0", "{'type':'city','at':['E','W']}");
    assert_json(set, "tiles/1/segments/1/bridge", "true");
    assert_json(set, "tiles/2/segments/2/ends", "'monastery'");
    assert_json(set, "tiles/3/count", "3");
    assert_json(set, "tiles/3/segments/2", "{'type':'garden'}");
    assert_has(shell("carc-import tests/import/tiles.xml -o $SCRATCH/a.json && carc validate "
                     "$SCRATCH/a.json")
                   .out,
               "valid, 7 tiles");
}

TEST(each_kind_of_symbol_without_a_rule_gets_one_warning)
{
    ck_assert_str_eq(shell("carc-import tests/import/tiles.xml 2>&1 >/dev/null | grep warning | "
                           "cut -d'\"' -f2 | xargs")
                         .out,
                     "weather toll mill max\n");
}

TEST(sets_are_listed_and_an_impossible_tile_is_named_with_its_line)
{
    outcome result = shell("carc-import --set impossible tests/import/tiles.xml");

    ck_assert_int_eq(result.status, 1);
    ck_assert_str_eq(result.out, "");
    assert_has(result.err, "tiles.xml:27:7: error: our format cannot hold the tile \"T/shared\": "
                           "two of its cities share a side");
    assert_has(result.err, "\"T/elsewhere\" is neither in this file nor built in");
    ck_assert_str_eq(shell("carc-import --list tests/import/tiles.xml").out, "first\nimpossible\n");
    assert_has(shell("carc-import --set third tests/import/tiles.xml").err,
               "the file has: first, impossible");
}

static const char *const resavings[] = {"iconv -f UTF-8 -t UTF-16", "iconv -f UTF-8 -t CP1252",
                                        "sed 's/$/\r/'", "(echo; cat)"};

TEST_EACH(an_xml_file_saved_another_way_gives_the_same_set, COUNT(resavings))
{
    ck_assert_str_eq(
        shell(format("cat tests/import/tiles.xml | %s | carc-import -", resavings[_i])).out,
        shell("carc-import tests/import/tiles.xml").out);
}

static const char *const bad_files[][2] = {
    {"<!DOCTYPE d [<!ENTITY e SYSTEM 'secret.txt'>]><d>&e;</d>", "is not resolved"},
    {"<!DOCTYPE d SYSTEM 'secret.txt'><d>&e;</d>", "is not resolved"},
    {"<defs><tiles>", "cut off"},
    {"<defs></tiles>", "mismatched tag"},
    {"<a id=\xe2\x80\x9c"
     "b\xe2\x80\x9d/>",
     "curly"},
    {"<defs/>", "no <tile-set>"},
    {"", "is empty"},
    {"{\"format\": \"carc-game\"}", "not a JCloisterZone file"},
    {"{}", "\"setup\" is missing"}};

TEST_EACH(a_file_that_cannot_be_read_gets_its_cause, COUNT(bad_files))
{
    scratch_file("secret.txt", "<!ENTITY e 'x'>");
    scratch_file("file", bad_files[_i][0]);
    outcome result = shell("cd $SCRATCH; carc-import file");
    ck_assert_int_eq(result.status, 1);
    assert_has(result.err, bad_files[_i][1]);
}

TEST(a_save_keeps_its_rules_its_undo_and_its_early_end)
{
    json_t *saved = shell_json("carc-import tests/import/robbers.jcz");

    assert_json(saved, "expansions", "['inns-cathedrals','robbers-son']");
    assert_json(saved, "options",
                "{'farmers':false,'tiny-city':2,'meeples':5,'inns-cathedrals.inns':false,'inns-"
                "cathedrals.cathedrals':false,'robbers-son.removal':'must'}");
    assert_json(
        saved, "moves",
        "['draw U','place 1,0 0','put big-meeple 1,0 road:E','draw E','place 0,-1 180','put "
        "meeple 0,-1 city:S','draw RS7','place 2,0 270','remove 1,0 road:E','end']");
}

TEST(a_turned_start_second_editions_and_the_next_turns_fairy_point_replay)
{
    json_t *saved = shell_json("carc-import tests/import/dragon.jcz");

    assert_json(saved, "sets/0", "'base-gardens'");
    assert_json(saved, "sets/1/id", "'jcz-princess-dragon'");
    assert_json(saved, "moves/1", "'place 1,0 0'");
    assert_json(saved, "moves/6", "'draw PD4g'");
    assert_json(saved, "moves/13", "'put meeple 0,1 city:E'");
    assert_json(shell_json("carc-import tests/import/dragon.jcz | carc replay --json -"), "scores",
                "[1,0]");
}

static const char *const unsupported[][2] = {
    {"s/\"pig-herd\"/\"mayor\"/; s/wagon-move/fog/", "the element \"mayor\""},
    {"s/\"pig-herd\"/\"mayor\"/; s/wagon-move/fog/", "the rule \"fog\""},
    {"s/pig-herd/well/", "\"well\""},
    {"s/basic:1/winter/", "the tile set \"winter\""},
    {"s/\"big-follower\": 1/\"big-follower\": 2/", "more than one"},
    {"s|BA/RCr|BA/L|", "unusual \"start\""},
    {"s/R180/R0/", "message 6, PLACE_TILE, cannot be replayed: the tile's south edge"},
    {"s/COMMIT/FLOCK/", "no such move"}};

TEST_EACH(a_save_with_a_rule_that_we_lack_is_refused_by_name, COUNT(unsupported))
{
    outcome result =
        shell(format("sed '%s' tests/import/robbers.jcz | carc-import -", unsupported[_i][0]));

    ck_assert_int_eq(result.status, 1);
    ck_assert_str_eq(result.out, "");
    assert_has(result.err, unsupported[_i][1]);
}

static const char *jcz_id(const char *id)
{
    const char *table = slurp("tools/import/known_tiles.c");
    const char *entry =
        strstr(table, format("\", \"%s\", NULL}", strcmp(id, "D+") == 0 ? "D" : id));

    while (*entry != '{')
        entry--;
    return format("%.*s", (int)strcspn(entry + 2, "\""), entry + 2);
}

TEST_EACH(a_finished_game_ends_although_its_discards_are_not_in_the_save, 2)
{
    const char *head = format("'players': [{'name': 'A'}], 'setup': {'sets': {'basic:1': 1, "
                              "'river/1:1': %d}, 'elements': {}}",
                              _i);
    int tiles = 72 + 12 * _i;
    const char *messages = "";
    int checked = 0;

    scratch_file("empty.jcz", quoted(format("{%s, 'replay': []}", head)));
    ck_assert_int_eq(shell("cd $SCRATCH; carc-import empty.jcz -o empty.json").status, 0);
    for (int seed = 0; checked < 3; seed++) {
        carc_random random = carc_random_seed(seed, 0);
        REQUIRE(seed < 500);
        clear_table();
        record = carc_record_load(catalog, scratch("empty.json"), NULL);
        game = carc_record_game(record);
        ck_assert_int_eq(carc_game_tiles_left(game, CARC_ANY), tiles - 1);
        for (messages = ""; !carc_game_over(game);) {
            carc_move move = carc_game_random_move(game, &random);
            if (carc_move_verb(move) == CARC_VERB_PLACE)
                messages = format(
                    "%s%s{'type': 'PLACE_TILE', 'payload': {'tileId': '%s', 'rotation': 'R%d', "
                    "'position': [%d, %d]}}, {'type': 'COMMIT'}",
                    messages, *messages ? "," : "",
                    jcz_id(carc_rules_tile(carc_game_rules(game), carc_game_drawn_tile(game))->id),
                    carc_move_rotation(move), carc_move_cell(move).x, carc_move_cell(move).y);
            carc_record_play(record, move, NULL);
        }
        if (carc_board_count(game) == tiles)
            continue;
        scratch_file("whole.jcz", quoted(format("{%s, 'replay': [%s]}", head, messages)));
        assert_json(shell_json("carc-import $SCRATCH/whole.jcz | carc replay --json -"), "over",
                    "true");
        if (!_i)
            assert_has(shell("carc-import $SCRATCH/whole.jcz").err, "taken as discarded");
        checked++;
    }
}
