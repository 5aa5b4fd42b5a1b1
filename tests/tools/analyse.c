#include "harness/test.h"

#define RECORD                                                                                     \
    "{'format': 'carc-game', 'version': 1, 'players': ['<b>', 'Blue'], 'sets': ['base'], "         \
    "'moves': ['draw E', 'place 0,-1 180', 'pass']}"

TEST(analyse_names_the_better_move_as_text_as_json_and_on_the_page)
{
    scratch_file("game.json", quoted(RECORD));
    outcome text = shell("carc analyse --bot expert:20 $SCRATCH/game.json");
    assert_has(text.out, "lost 4.0");
    assert_has(text.out, "better: put meeple 0,-1 city:S");
    json_t *json = shell_json("carc analyse --bot expert:20 --json $SCRATCH/game.json");
    assert_json(json, "moves/0/chance", "true");
    assert_json(json, "moves/2/lost", "4");
    assert_json(json, "moves/2/best/0/move", "'put meeple 0,-1 city:S'");
    const char *page = shell("carc analyse --bot expert:20 $SCRATCH/game.json -o -").out;
    assert_has(page, "<svg id='graph'");
    assert_has(page, "Better by 4: put meeple 0,-1 city:S");
    ck_assert_ptr_null(strstr(page, "<b>"));
}

TEST(render_gives_the_replay_its_graph_only_on_request)
{
    scratch_file("game.json", quoted(RECORD));
    const char *page = shell("carc render $SCRATCH/game.json --graph --bot expert:20 "
                             "-o $SCRATCH/a.html && cat $SCRATCH/a.html")
                           .out;
    assert_has(page, "<svg id='graph'");
    ck_assert(strcmp(page, shell("carc analyse --bot expert:20 $SCRATCH/game.json -o -").out) == 0);
    page = shell("carc render $SCRATCH/game.json -o $SCRATCH/b.html && cat $SCRATCH/b.html").out;
    assert_has(page, "id='scores'");
    ck_assert_ptr_null(strstr(page, "<svg id='graph'"));
    assert_has(shell("carc render $SCRATCH/game.json --graph").err, "-o FILE.html");
    assert_has(shell("carc render $SCRATCH/game.json --bot expert").err, "go with --graph");
    assert_has(shell("carc render base --graph -o $SCRATCH/c.html").err, "is for games");
}

TEST(the_protocol_analyses_as_the_command_does_and_knows_the_levels)
{
    scratch_file("game.json", quoted(RECORD));
    scratch_file("requests", quoted("{'cmd': 'new', 'game': " RECORD "}\n"
                                    "{'cmd': 'analyse', 'bot': 'expert:20', 'html': true}\n"
                                    "{'cmd': 'analyse', 'bot': 'greedy'}\n"
                                    "{'cmd': 'undo'}\n{'cmd': 'best', 'bot': 'expert:level4'}\n"));
    shell("carc engine <$SCRATCH/requests >$SCRATCH/replies");
    json_t *reply = shell_json("sed -n 2p $SCRATCH/replies");
    ck_assert_str_eq(
        json_at(reply, "moves"),
        json_at(shell_json("carc analyse --bot expert:20 --json $SCRATCH/game.json"), "moves"));
    assert_has(json_at(reply, "html"), "id='graph'");
    assert_json(shell_json("sed -n 3p $SCRATCH/replies"), "ok", "false");
    assert_json(shell_json("sed -n 5p $SCRATCH/replies"), "move", "'put meeple 0,-1 city:S'");
}

TEST(a_bad_bot_record_or_weights_file_is_named)
{
    ck_assert_int_eq(shell("carc analyse --bot mcts data/games/demo.json").status, 2);
    ck_assert_int_eq(shell("carc analyse README.md").status, 1);
    outcome bad = shell("carc analyse --bot expert@README.md data/games/demo.json");
    ck_assert_int_eq(bad.status, 1);
    assert_has(bad.err, "README.md: ");
    assert_has(bad.err, "not a file of weights");
    ck_assert_int_eq(shell("carc match --bots expert@$SCRATCH/none,random").status, 2);
}

#define TRAIN "carc-train --afresh --games 10 data/weights/tables/base.json "

TEST(a_seed_fixes_trained_weights_for_any_number_of_threads_and_a_bot_loads_them)
{
    ck_assert_int_eq(shell(TRAIN "-o $SCRATCH/a && " TRAIN "--threads 3 -o $SCRATCH/b && " TRAIN
                                 "--seed 2 -o $SCRATCH/c")
                         .status,
                     0);
    ck_assert_int_eq(shell("cmp $SCRATCH/a $SCRATCH/b").status, 0);
    ck_assert_int_eq(shell("cmp $SCRATCH/a $SCRATCH/c").status, 1);
    assert_json(shell_json("carc match --bots expert:level4@$SCRATCH/a,random --games 2 --json"),
                "wins", "[2,0]");
    ck_assert_int_eq(
        shell("carc-train --from README.md data/weights/tables/base.json -o $SCRATCH/d").status, 1);
}
