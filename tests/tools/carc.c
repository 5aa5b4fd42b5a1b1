/* The command line: usage, validate, replay and bench. */
#include "harness/test.h"

TEST(every_command_has_help)
{
    outcome result = shell("for name in $(carc --help | sed -n '/^Commands/,/^$/s/^  \\([a-z]*\\) "
                           ".*/\\1/p'); do carc $name --help | head -1; done");

    assert_has(result.out, "usage: carc validate [OPTION]... FILE...\nusage: carc replay");
    assert_has(result.out, "usage: carc bench");
    ck_assert_str_eq(result.err, "");
    ck_assert_str_eq(shell("carc --version").out, "carc " CARC_VERSION "\n");
}

static const char *const misuses[][2] = {{"carc", "usage:"},
                                         {"carc dance", "unknown command"},
                                         {"carc replay", "missing FILE"},
                                         {"carc replay a b", "unexpected"},
                                         {"carc replay --jsn x", "unknown option"},
                                         {"carc bench --games", "needs a value"},
                                         {"carc bench --games -1", "whole number"},
                                         {"carc bench --players=9", "from 1 to 8"},
                                         {"carc bench --json=1", "takes no value"},
                                         {"carc bench --sets bas", "did you mean \"base\""},
                                         {"carc bench --expansions x", "no expansion"},
                                         {"carc bench --option farmers=3", "cannot be"},
                                         {"carc replay missing.json", "No such file"},
                                         {"carc validate data", "a folder"},
                                         {"carc --version >/dev/full", "cannot write"}};

TEST_EACH(bad_usage_exits_with_two_and_a_cause, COUNT(misuses))
{
    outcome result = shell(misuses[_i][0]);

    ck_assert_int_eq(result.status, 2);
    assert_has(result.err, misuses[_i][1]);
}

TEST(replay_tells_the_turns_and_the_score_sheet)
{
    outcome result = shell("carc replay --turns data/games/demo.json");

    assert_has(result.out, "  4. Blue draws RS7\n     place 2,0 270\n     remove 1,0 road:E\n      "
                           "  Red's meeple is sent home by the Robber's Son at 1,0\n");
    assert_has(result.out, "Blue scores 4 for the city");
    assert_has(result.out, "Final scores");
    json_t *json = shell_json("carc replay --json - <data/games/demo.json");
    ck_assert_str_eq(json_at(json, "scores"), "[6,7]");
    ck_assert_str_eq(json_at(json, "over"), "true");
}

TEST(the_trace_has_the_state_before_each_move)
{
    json_t *line = shell_json("carc replay --trace data/games/demo.json | sed -n 12p");

    ck_assert_str_eq(json_at(line, ""),
                     quoted("{'move':'remove 1,0 road:E','player':1,'legal':['remove 1,0 "
                            "road:E','put meeple 2,0 field:NNW','pass'],'scores':[0,4]}"));
    ck_assert_str_eq(shell("carc replay --trace data/games/demo.json | tail -1").out,
                     quoted("{'over': true, 'scores': [6, 7]}\n"));
}

TEST(an_illegal_move_is_named_by_number_text_and_rule)
{
    outcome result =
        shell("sed 's/\"draw M\"/\"put meeple 2,0 road:W\"/' data/games/demo.json | carc replay -");

    ck_assert_int_eq(result.status, 1);
    assert_has(
        result.err,
        "-:13:5: error: move 13, \"put meeple 2,0 road:W\", is illegal: you removed a highwayman");
    ck_assert_str_eq(result.out, "");
}

TEST(a_players_name_cannot_steer_the_terminal)
{
    outcome result =
        shell("sed 's/\"Red\"/\"\\\\u001b[2J\"/' data/games/demo.json | carc replay --turns -");

    assert_has(result.out, "\\u001b[2J draws U");
    ck_assert_ptr_null(strchr(result.out, '\x1b'));
}

TEST(validate_reports_every_file_and_the_highest_status_wins)
{
    scratch_file("bad.json", "{}");
    ck_assert_int_eq(shell("carc validate data/tiles/base.json data/games/demo.json").status, 0);
    ck_assert_int_eq(shell("carc validate $SCRATCH/bad.json data/tiles/base.json").status, 1);
    ck_assert_int_eq(shell("carc validate missing.json $SCRATCH/bad.json").status, 2);
    ck_assert_str_eq(
        json_at(shell_json("carc validate --json data/tiles/base.json"), "files/0"),
        quoted("{'path':'data/tiles/base.json','valid':true,'tiles':72,'diagnostics':[]}"));
}

TEST(bench_gives_one_result_for_any_number_of_threads)
{
    json_t *one = shell_json("carc bench --games 3000 --seed 5 --json");

    ck_assert_str_eq(json_at(one, "games"), "3000");
    ck_assert_double_eq_tol(json_real_value(json_object_get(one, "mean_score")), 19.4, 0.5);
    ck_assert_str_eq(
        json_at(one, "mean_score"),
        json_at(shell_json("carc bench --games 3000 --seed 5 --threads 3 --json"), "mean_score"));
    ck_assert_str_ne(json_at(one, "mean_score"),
                     json_at(shell_json("carc bench --games 3000 --seed 6 --json"), "mean_score"));
    assert_has(shell("carc bench --games 20 --checked --sets base,data/tiles/robbers-son.json "
                     "--expansions robbers-son")
                   .out,
               "20 games in");
}

static const char *setup_of(const char *options, const char *member)
{
    return json_at(shell_json(format("cd $SCRATCH; carc simulate --games 1 --json %s", options)),
                   format("setup/%s", member));
}

TEST(with_adds_an_expansion_and_its_tiles)
{
    ck_assert_str_eq(setup_of("--with robbers-son", "sets"), quoted("['base','robbers-son']"));
    ck_assert_str_eq(setup_of("--with robbers-son", "expansions"), quoted("['robbers-son']"));
    ck_assert_str_eq(setup_of("--with abbot", "sets"), quoted("['base-gardens']"));
    ck_assert_str_eq(setup_of("--sets base,river --with river --with tower", "sets"),
                     quoted("['base','river','tower']"));
    ck_assert_int_eq(shell("carc bench --with towr").status, 2);
}

TEST(the_list_gives_each_expansions_sets)
{
    assert_json(shell_json("carc list --json"), "expansions/1/sets", "['base-gardens']");
    assert_has(shell("carc list").out, "    set river\n    set river-2 (only by --sets)\n");
}

TEST(tiles_without_any_of_their_rules_get_a_note)
{
    ck_assert_str_eq(
        shell("carc bench --games 1 --sets base,tower,tower").err,
        "note: the tiles of tower are played without their rule; --with tower adds it\n");
    ck_assert_str_eq(shell("carc bench --games 1 --sets base,tower --expansions tower").err, "");
    ck_assert_str_eq(shell("carc bench --games 1 --sets base,river-2 --with pig-herd").err, "");
}

TEST(an_author_is_told_of_a_rule_left_out_a_tile_replaced_and_an_options_full_name)
{
    const char *pack = scratch_file(
        "own.json", quoted("{'format': 'carc-tiles', 'version': 3, 'id': 'own', "
                           "'options': {'toll': {'default': false}}, 'rules': [{'when': 'placed', "
                           "'if': {'option': 'toll', 'is': true}, 'do': {'award': 1}}], "
                           "'tiles': [{'id': 'B', 'fields': 'auto', 'segments': [{'type': 'city', "
                           "'at': ['N']}]}]}"));

    ck_assert_str_eq(shell(format("carc bench --games 1 --with %s", pack)).err,
                     "note: your tile B takes the place of the tile with that id in base\n");
    assert_has(shell(format("carc bench --games 1 --sets base,%s", pack)).err,
               "the tiles of own are played without their rule");
    assert_has(shell(format("carc bench --with %s --option toll=true", pack)).err,
               "did you mean \"own.toll\"?");
    assert_has(shell(format("carc bench --with %s --option own.tol=true", pack)).err,
               "did you mean \"own.toll\"?");
}

TEST(a_file_shadows_the_built_in_set_of_its_name)
{
    shell("cp docs/examples/toll_gates.json $SCRATCH/tower; cp docs/examples/wolf.json "
          "$SCRATCH/river; "
          "mkdir $SCRATCH/cult");
    ck_assert_str_eq(setup_of("--sets base,tower,river,cult", "sets"),
                     quoted("['base','toll-gates','wolf','cult']"));
}
