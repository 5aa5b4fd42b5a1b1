/* The example expansion, built outside the library and loaded by the command line. */
#include "harness/test.h"

#define PLUGIN " --plugin $BUILD/examples/toll_gates.so "

TEST(a_plugin_gives_any_command_its_rule)
{
    ck_assert_str_eq(
        json_at(shell_json("carc" PLUGIN "replay --json docs/examples/toll_gates_game.json"),
                "scores"),
        "[3,0]");
    ck_assert_int_eq(shell("carc validate --strict" PLUGIN "docs/examples/toll_gates.json").status,
                     0);
    assert_has(shell("carc list" PLUGIN).out, "toll-gates.rate=2|1..10");
    json_t *bench = shell_json("carc bench" PLUGIN
                               "--games 200 --json --sets base,docs/examples/toll_gates.json "
                               "--expansions toll-gates --option toll-gates.rate=10");
    ck_assert_double_gt(json_real_value(json_object_get(bench, "mean_score")), 25);
}

TEST(a_plugin_with_tiles_needs_no_other_file_and_its_record_holds_them)
{
    outcome result =
        shell("cd $SCRATCH; cp $BUILD/examples/beacons.so .; "
              "carc --plugin beacons.so play --with beacons --seats random,random game.json && "
              "carc --plugin beacons.so replay --turns game.json");

    ck_assert_msg(result.status == 0, "%s", result.err);
    assert_has(result.out, "beacon");
    assert_has(slurp(scratch("game.json")), "{\"id\": \"BE1\"");
    assert_has(shell("carc --plugin $BUILD/examples/beacons.so render beacons").out, "#e8590c");
}

TEST(only_the_flag_loads_code)
{
    outcome result = shell("cp docs/examples/toll_gates_game.json $BUILD/examples/toll_gates.so "
                           "$SCRATCH; cd $SCRATCH; carc replay toll_gates_game.json");

    ck_assert_int_eq(result.status, 1);
    assert_has(result.err, "there is no expansion \"toll-gates\"");
    ck_assert_int_eq(
        shell("cd $SCRATCH; carc replay --plugin toll_gates.so toll_gates_game.json").status, 0);
}

TEST(a_plugin_that_cannot_be_used_is_named)
{
    outcome result = shell("carc list --plugin README.md");

    ck_assert_int_eq(result.status, 2);
    assert_has(result.err, "cannot use the plug-in README.md");
    assert_has(shell("carc list" PLUGIN PLUGIN).err, "already taken");
}

/* The second cannot even be loaded, since it calls what the library lacks. */
static const char *const outdated[] = {
    "const long carc_plugin[6] = {48};",
    "void carc_ctx_gone(void); void hook(void) { carc_ctx_gone(); } const long carc_plugin[6];"};

TEST_EACH(a_plugin_for_another_release_is_to_be_rebuilt, COUNT(outdated))
{
    scratch_file("old.c", outdated[_i]);
    outcome result =
        shell("cd $SCRATCH; cc -shared -fPIC old.c -o old.so && carc list --plugin old.so");

    ck_assert_int_eq(result.status, 2);
    assert_has(result.err, "rebuild it with the headers of carc " CARC_VERSION);
    ck_assert_ptr_null(strstr(shell("carc list --plugin carc_absent.so").err, "rebuild"));
}

#define WOLF " --plugin $BUILD/examples/wolf.so "

/* Red holds a road of three tiles, at whose end Blue has placed a den. */
static outcome replay_wolf(const char *throw, const char *choice)
{
    scratch_file(
        "game.json",
        format("{\"format\": \"carc-game\", \"version\": 1, \"players\": [\"Red\", \"Blue\"],"
               "\"sets\": [\"base\", %s], \"expansions\": [\"wolf\"], \"moves\": ["
               "\"draw U\", \"place 1,0 0\", \"put meeple road:E\","
               "\"draw WO1\", \"place 2,0 0\", \"pass\", \"%s\", \"%s\", \"end\"]}",
               slurp("docs/examples/wolf.json"), throw, choice));
    return shell("carc" WOLF "replay --turns $SCRATCH/game.json");
}

TEST(the_wolf_example_halves_a_road_within_its_throw)
{
    assert_has(replay_wolf("howl 2", "pass").out, "Red scores 3 for the road");
    assert_has(replay_wolf("howl 2", "lead 0,0 road:E").out, "Red scores 2 for the road");
    assert_has(replay_wolf("howl 1", "lead 0,0 road:E").err, "illegal-move");
}

TEST(a_value_that_lasts_a_turn_is_told_without_its_reset)
{
    const char *story = replay_wolf("howl 2", "pass").out;

    assert_has(story, "The range: now 2");
    ck_assert_ptr_null(strstr(story, "now 0"));
}

TEST(hints_name_the_flags_that_a_plug_ins_tiles_need)
{
    assert_has(shell("carc validate docs/examples/wolf.json 2>&1").out, "--plugin");
    assert_has(shell("carc" WOLF "audit --games 1 --with wolf").out, "--sets");
}

TEST(the_wolf_example_passes_the_audit)
{
    assert_has(
        shell("carc" WOLF "audit --games 3 --with wolf --sets base,docs/examples/wolf.json").out,
        "0 errors, 0 warnings");
}

TEST(the_example_of_a_unit_test_passes)
{
    outcome result = shell("$BUILD/examples/toll_gates_test");

    ck_assert_msg(result.status == 0, "%s", result.out);
}

#define FRONTIER " --plugin $BUILD/examples/frontier.so "

/* Replays `moves`, which are divided by semicolons. */
static outcome replay_frontier(const char *moves)
{
    return shell(format("echo '{\"format\": \"carc-game\", \"version\": 3, "
                        "\"players\": [\"Red\", \"Blue\"], \"sets\": [\"base\", \"frontier\"], "
                        "\"expansions\": [\"frontier\"], \"moves\": [\"%s\"]}' | "
                        "sed 's/; /\", \"/g' | carc" FRONTIER "replay --turns - 2>&1",
                        moves));
}

static const char *const frontier_rulings[][2] = {
    {"draw CAMP; place 0,1 0; put meeple camp; draw B; place 1,1 0; pass; draw B; place -1,1 0; "
     "pass; draw B; place 0,2 0; pass",
     "Red scores 6 for the camp"},
    {"draw B; place 0,1 0; track; draw A; place 1,1 90; put meeple road:W; draw A; "
     "place -1,1 270; pass",
     "Blue scores 3 for the road"},
    {"draw CAVE; place 0,1 0; put meeple road:S; draw A; place 0,2 180; pass; draw CAVE; "
     "place 1,1 0; pass; draw A; place 1,2 180; pass",
     "Red scores 4 for the road"},
    {"draw STORM", "no storm comes before the first camp"},
    {"draw CAMP; place 0,1 0; pass; draw STORM; place 0,2 0", "unseen"}};

TEST_EACH(the_frontier_example_plays_its_four_rules, COUNT(frontier_rulings))
{
    assert_has(replay_frontier(frontier_rulings[_i][0]).out, frontier_rulings[_i][1]);
}

TEST(the_frontier_example_passes_the_audit)
{
    assert_has(shell("carc" FRONTIER "audit --games 3").out, "passed: 3 games, 0 errors");
}
