/* Boards, records and the `poachers` tool. */
#include "harness/allocator.h"
#include "harness/test.h"

#include <poachers.h>

#define BOARD "data/poachers/three-dens.json"

/* A path in the board, its new value or NULL to remove it, and a code that this must cause. */
static const char *const edits[][3] = {{"hideouts/9", NULL, "hideout-count"},
                                       {"hideouts/0/areas", "['f1', 'f2']", "same-colour"},
                                       {"hideouts/0/areas", "['f1']", "bad-hideout"},
                                       {"hideouts/0/areas/0", "'f99'", "no-such-area"},
                                       {"hideouts/0/number", "9", "bad-numbering"},
                                       {"dens/2", NULL, "bad-den"},
                                       {"dens/0/areas/0", NULL, "bad-den"},
                                       {"lodge/areas", "[]", "out-of-reach"},
                                       {"areas/1/id", "'w1'", "repeated-id"},
                                       {"areas/0/type", "'swamp'", "bad-value"},
                                       {"areas/0/at", "[1]", "bad-value"},
                                       {"areas/0", "3", "wrong-type"},
                                       {"lodge", NULL, "missing-key"},
                                       {"version", "2", "newer-version"}};

TEST_EACH(a_board_that_the_rules_cannot_use_is_refused, COUNT(edits))
{
    json_t *board = json_load_file(BOARD, 0, NULL);
    json_t *parent = board;
    json_t *value = edits[_i][1] ? json_loads(quoted(edits[_i][1]), JSON_DECODE_ANY, NULL) : NULL;
    char *key = strtok(format("%s", edits[_i][0]), "/");

    for (char *next; (next = strtok(NULL, "/")); key = next)
        parent = json_is_array(parent) ? json_array_get(parent, strtoul(key, NULL, 10))
                                       : json_object_get(parent, key);
    if (json_is_array(parent))
        ck_assert(!(value ? json_array_set_new(parent, strtoul(key, NULL, 10), value)
                          : json_array_remove(parent, strtoul(key, NULL, 10))));
    else
        ck_assert(
            !(value ? json_object_set_new(parent, key, value) : json_object_del(parent, key)));
    scratch_file("board.json", json_at(board, ""));
    json_decref(board);
    outcome result = shell("poachers validate $SCRATCH/board.json");
    ck_assert_int_eq(result.status, 1);
    assert_has(result.out, format("[%s]\n    1 | ", edits[_i][2]));
}

TEST(a_board_needs_room_for_all_27_animals)
{
    scratch_file("small.json",
                 quoted("{'format': 'poachers-board', 'version': 1, 'id': 's', 'areas': [{'id': "
                        "'a', 'type': 'water', 'at': [0, 0]}], 'hideouts': [],"
                        "'dens': [{'id': 'x', 'areas': []}, {'id': 'y', 'areas': []}, {'id': 'z', "
                        "'areas': []}], 'lodge': {'at': [0, 0], 'areas': []}}"));
    assert_has(shell("poachers validate $SCRATCH/small.json").out,
               "the board has 1 water areas, and needs 9 [too-few-areas]");
}

TEST(the_built_in_board_is_valid_also_as_people_save_it)
{
    ck_assert_int_eq(shell("poachers validate --strict " BOARD).status, 0);
    ck_assert_str_eq(shell("sed 's/\"forest\"/\"Forest\"/; s/\"number\": 1,/\"number\": \"1\",/; "
                           "s|^{|{ // mine|' " BOARD " | iconv -t UTF-16 | poachers render -")
                         .out,
                     shell("poachers render").out);
}

TEST(the_planner_wins_most_games_but_not_all_and_random_play_few)
{
    ck_assert_int_lt(
        strtol(json_at(shell_json("poachers simulate --players 3 --games 1000 --bot random --json"),
                       "won"),
               NULL, 10),
        100);
    long won = strtol(
        json_at(shell_json(
                    "poachers simulate --players 3 --games 200 --bot planner --threads 2 --json"),
                "won"),
        NULL, 10);
    ck_assert(won >= 130 && won < 200);
    ck_assert_int_eq(shell("poachers simulate --players 6").status, 2);
}

TEST(people_and_bots_play_with_a_forecast_and_the_game_saves_resumes_and_replays)
{
    outcome result = shell(
        "cp " BOARD
        " $SCRATCH/b.json; cd $SCRATCH; printf 'hint\\nfly\\nwake f1\\n1\\nundo\\nredo\\n' | "
        "poachers play g.json --board b.json --seed 2 --seats human,planner --names '<Ann>,Bo'");

    assert_has(result.out, "If the next roll is water:\n");
    assert_has(result.out, "<Ann> (K1) chooses:\n  1 step");
    assert_has(result.out, "Hint: ");
    assert_has(result.out, "No: the keeper must step or pass now");
    ck_assert_str_eq(
        json_at(shell_json("rm $SCRATCH/b.json; poachers replay --json $SCRATCH/g.json"), "over"),
        "false");
    assert_has(shell("poachers play $SCRATCH/g.json --seats planner,planner").out, "You have ");
    assert_has(shell("poachers replay $SCRATCH/g.json").out, "The keepers ");
    assert_has(shell("poachers render $SCRATCH/g.json").out, "</svg>");
    assert_has(shell("sed 's/\"roll [a-z]*\"/\"pass\"/' $SCRATCH/g.json | poachers validate -").out,
               "move 4, \"pass\", is illegal: the die must be rolled now");
}

static bool load_play_save_and_render(const carc_allocator *allocator)
{
    const char *text = quoted("{'format': 'poachers-game', 'version': 1, 'x': 1, 'players': ['A', "
                              "'B'], 'board': 'three-dens', 'moves': ['card duck']}");
    carc_report *notes = carc_report_new(allocator);
    carc_text *written = notes ? carc_text_new(allocator) : NULL;
    poachers_record *record =
        written ? poachers_record_parse(allocator, NULL, text, strlen(text), notes) : NULL;
    poachers_game *game =
        record ? poachers_game_new(poachers_game_rules(poachers_record_game(record))) : NULL;
    bool ok = written && or_no_memory(record, notes) && game &&
              !poachers_game_play(game, poachers_record_move(record, 0)) &&
              poachers_record_write(record, written) &&
              poachers_render_game(poachers_game_copy(game, game), written);

    REQUIRE(!ok || strstr(carc_text_data(written), "\"x\": 1"));
    poachers_game_free(game);
    poachers_record_free(record);
    carc_text_free(written);
    carc_report_free(notes);
    return ok;
}

TEST(each_allocation_fails_in_turn)
{
    ck_assert_int_gt(fail_each_allocation(load_play_save_and_render), 10);
}
