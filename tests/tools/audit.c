/* `carc audit`, and faults in ordinary play. */
#include "harness/test.h"

#define WRECKER " --plugin $BUILD/test-plugins/wrecker.so --with wrecker "

/* The JSON of an audit that must fail. */
static json_t *failed_audit(const char *environment)
{
    return shell_json(format("%s carc audit --games 2 --timeout %d --json" WRECKER "; [ $? = 1 ]",
                             environment, strstr(environment, "spin") ? 1 : 60));
}

static const char *const wrecks[][3] = {
    {"WHERE=veto HOW=segfault", "'crash'", "'veto put'"},
    {"WHERE=scored HOW=abort", "'crash'", "'event scored'"},
    {"WHERE=game-began HOW=segfault", "'crash'", "'event game-began'"},
    {"WHERE=setup HOW=exit", "'crash'", "'setup'"},
    {"WHERE=catalog HOW=abort", "'crash'", "'setup'"},
    {"WHERE=veto HOW=spin", "'hang'", "'veto put'"},
    {"WHERE=catalog HOW=spin", "'hang'", "'setup'"},
    {"HOW=loop", "'event-loop'", "'event scored'"},
    {"HOW=config", "'bad-expansion'", "'setup'"},
    {"HOW=timing", "'bad-expansion'", "'setup'"}};

TEST_EACH(the_audit_outlives_a_plugin_and_names_its_hook, COUNT(wrecks))
{
    json_t *result = failed_audit(wrecks[_i][0]);

    assert_json(result, "passed", "false");
    assert_json(result, "findings/0/expansion", "'wrecker'");
    assert_json(result, "findings/0/code", wrecks[_i][1]);
    assert_json(result, "findings/0/hook", wrecks[_i][2]);
}

TEST(findings_before_a_crash_are_kept)
{
    json_t *result = failed_audit("FIRST=award WHERE=veto HOW=abort");

    assert_json(result, "findings/0/code", "'no-such-player'");
    assert_json(result, "findings/1/code", "'crash'");
    assert_json(result, "findings/1/game", "1");
    assert_json(result, "findings/1/move", "3");
}

TEST(a_sound_plugin_passes_whatever_it_prints)
{
    assert_json(shell_json("WHERE=setup HOW=print carc audit --games 2 --json" WRECKER), "",
                "{'passed':true,'games':2,'findings':[]}");
    ck_assert_str_eq(shell("carc audit --games 3 --with tunnel").out,
                     "passed: 3 games, 0 errors, 0 warnings\n");
}

TEST_EACH(a_loaded_plugin_is_audited_though_no_option_names_it, 2)
{
    outcome result =
        shell(format("HOW=loop carc audit --games 1 --plugin $BUILD/test-plugins/wrecker.so %s",
                     _i ? "--with river" : ""));

    ck_assert_int_eq(result.status, 1);
    assert_has(result.out, "[event-loop]");
}

TEST(the_tiles_that_a_plugin_carries_are_audited_unless_only_its_rule_is_asked_for)
{
    static const char audit[] = "carc audit --games 2 --plugin $BUILD/examples/beacons.so";

    assert_has(shell(format("%s --with beacons", audit)).out, "0 errors, 0 warnings");
    assert_has(shell(audit).out, "0 errors, 0 warnings");
    assert_has(shell(format("%s --expansions beacons", audit)).out, "[mark-unused]");
}

TEST(bad_usage_is_no_finding)
{
    outcome result = shell("carc audit --json --with towr");

    ck_assert_int_eq(result.status, 2);
    ck_assert_str_eq(result.out, "");
    assert_has(result.err, "did you mean \"tower\"");
    ck_assert_int_eq(shell("carc audit --plugin README.md").status, 2);
    result = shell("carc audit --sets README.md");
    ck_assert_int_eq(result.status, 1);
    ck_assert_str_eq(result.out, "");
}

TEST_EACH(a_fault_in_ordinary_play_fails_the_command, 2)
{
    outcome result =
        shell(format("HOW=loop carc %s --games 4 --threads 2" WRECKER, _i ? "bench" : "simulate"));

    ck_assert_int_eq(result.status, 1);
    assert_has(result.err,
               "\"wrecker\" broke a contract in game 1 (games with a fault: 4): an event hook");
}
