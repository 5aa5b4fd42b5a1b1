/* carc-import on saved games. */
#include "harness/table.h"
#include "tools/import_story.h"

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

TEST(a_save_from_an_old_version_says_so)
{
    outcome result = shell("carc-import tests/import/old.jcz");

    ck_assert_int_eq(result.status, 1);
    assert_has(result.err, "from JCloisterZone 4.4.0, and carc reads those of version 5 and later");
}

TEST(a_set_that_is_not_built_in_comes_from_a_tile_file)
{
    const char *with_tiles =
        "carc-import --tiles tests/import/tiles.xml --tiles tests/import/symbols.xml";
    json_t *saved = shell_json(format("%s tests/import/supplied.jcz", with_tiles));

    assert_json(saved, "sets/1/tiles/0/count", "2");
    assert_json(saved, "moves", "['draw S/shared','place 0,-1 90','put meeple 0,-1 city:S']");
    assert_has(shell("carc-import tests/import/supplied.jcz").err, "with --tiles FILE");
    assert_has(
        shell(format("sed s/shared/first/ tests/import/supplied.jcz | %s -", with_tiles)).err,
        "no rule of ours reads \"weather\", which may change the saved game");
    assert_has(shell(format("sed s/shared/gate/ tests/import/supplied.jcz | %s -", with_tiles)).err,
               "its gate is a piece of road");
    ck_assert_int_eq(shell("carc-import --tiles none.xml tests/import/supplied.jcz").status, 2);
}

static const char *const unsupported[][2] = {
    {"s/\"pig-herd\"/\"zebra\"/; s/wagon-move/fog/", "the element \"zebra\""},
    {"s/\"pig-herd\"/\"zebra\"/; s/wagon-move/fog/", "the rule \"fog\""},
    {"s/basic:1/summer/", "the tile set \"summer\""},
    {"s/\"big-follower\": 1/\"bridge\": 2/", "more than one"},
    {"s/must/might/", "a variant of the rule \"robbers-son-action\""},
    {"s/R180/R0/", "delete the messages from number 6 on"},
    {"s|\"start\": .|&{\"tile\": \"BA/L\", \"x\": 0, \"y\": 1},|", "unusual \"start\""},
    {"s/R180/R0/", "message 6, PLACE_TILE, cannot be replayed: the tile's south edge"},
    {"s/COMMIT/FLOCK/", "no such move [unsupported-rule]"}};

TEST_EACH(a_save_with_a_rule_that_we_lack_is_refused_by_name, COUNT(unsupported))
{
    outcome result =
        shell(format("sed '%s' tests/import/robbers.jcz | carc-import -", unsupported[_i][0]));

    ck_assert_int_eq(result.status, 1);
    ck_assert_str_eq(result.out, "");
    assert_has(result.err, unsupported[_i][1]);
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
                    messages, *messages ? "," : "", jcz_id(game, carc_game_drawn_tile(game)),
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
