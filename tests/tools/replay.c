/* `carc replay` with positions, expected scores and rankings. */
#include "harness/test.h"

static const char *record_with(const char *members)
{
    return scratch_file(
        "game.json",
        quoted(format("{'format': 'carc-game', 'version': 2, 'players': ['A', 'B', "
                      "'C', 'D'], 'sets': ['base'], 'position': {'board': [{'tile': "
                      "'B', 'cell': [5, 5]}], 'scores': [3, 9, 4, 0], 'figures': "
                      "[{'kind': 'meeple', 'player': 0, 'spot': '5,5 monastery'}]}, %s}",
                      members)));
}

TEST(replay_fails_when_the_scores_are_not_those_expected)
{
    const char *right = record_with("'moves': ['end'], 'expected_scores': [4, 9, 4, 0]");

    ck_assert_int_eq(shell(format("carc replay %s", right)).status, 0);
    outcome result = shell(
        format("carc replay %s", record_with("'moves': ['end'], 'expected_scores': [5, 9, 4, 0]")));
    ck_assert_int_eq(result.status, 1);
    assert_has(result.out, "Final scores  before  monastery   total\n");
    assert_has(result.err, "the scores are 4, 9, 4, 0, but the record expects 5, 9, 4, 0");
}

TEST(a_finished_game_is_ranked_with_whoever_resigned_last)
{
    const char *path = record_with("'moves': ['resign 1']");
    json_t *result = shell_json(format("carc replay --json %s", path));

    assert_json(result, "ranking", "[[0,2],[3],[1]]");
    assert_json(result, "points", "{'before':[3,9,4,0],'monastery':[1,0,0,0]}");
    assert_has(shell(format("carc replay %s", path)).out, "B resigned");
    result = shell_json(format("carc replay --json %s", record_with("'moves': []")));
    ck_assert_ptr_null(json_object_get(result, "ranking"));
}

TEST(a_record_is_written_as_a_position_only_between_turns)
{
    json_t *result =
        shell_json("carc replay --position data/games/full-game.json | carc replay --json -");

    assert_json(result, "moves", "0");
    ck_assert_str_eq(json_at(result, "scores"),
                     json_at(shell_json("carc replay --json data/games/full-game.json"), "scores"));
    outcome refused =
        shell(format("carc replay --position %s", record_with("'moves': ['draw U']")));
    ck_assert_int_eq(refused.status, 1);
    assert_has(refused.err, "[mid-turn]");
}

TEST(the_example_scores_a_table)
{
    assert_has(shell("$BUILD/examples/score_table").out, "\n13 to 14\n");
}

static const char *son_game(const char *sets)
{
    return scratch_file(
        "game.json",
        quoted(format("{'format': 'carc-game', 'version': 3, 'players': ['A', 'B'], 'sets': [%s], "
                      "'expansions': ['robbers-son'], 'moves': []}",
                      sets)));
}

TEST(a_record_may_name_a_pack_that_is_given_beside_it)
{
    const char *pack = scratch_file(
        "own.json", quoted("{'format': 'carc-tiles', 'version': 3, "
                           "'id': 'own', 'rules': [{'when': 'placed', 'do': {'award': 7}}]}"));
    const char *test = scratch_file(
        "test.json", quoted("{'format': 'carc-game', 'version': 3, "
                            "'players': ['A', 'B'], 'sets': ['base', 'own'], 'expansions': "
                            "['own'], 'moves': ['draw U', 'place 1,0 0', 'pass']}"));

    assert_json(shell_json(format("carc replay --json --with %s %s", pack, test)), "scores",
                "[7,0]");
    assert_has(shell(format("carc replay %s", test)).err, "--with FILE");
    /* What is written holds the pack. */
    assert_json(shell_json(format("carc replay --position --with %s %s | carc replay --json -",
                                  pack, test)),
                "scores", "[7,0]");
    assert_has(shell(format("carc replay --with %s --with %s %s", pack, pack, test)).err,
               "[repeated-id]");
}

TEST(a_pack_that_the_record_would_not_use_is_refused)
{
    static const char pack[] = "docs/examples/robbers_son.json";
    outcome unnamed = shell(format("carc replay --with %s %s", pack, son_game("'base'")));

    ck_assert_int_eq(unnamed.status, 2);
    assert_has(unnamed.err, "does not name \"robbers-son\"");
    ck_assert_int_eq(
        shell(format("carc replay --with %s %s", pack, son_game("'base', 'robbers-son'"))).status,
        0);
}
