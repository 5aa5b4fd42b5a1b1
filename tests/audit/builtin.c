/* The audit of expansions that are right. */
#include "harness/test.h"

#include <carc/audit.h>

static bool passes(carc_rules_def rules, int games)
{
    rules.size = sizeof rules;
    return carc_audit(catalog, &rules,
                      &(carc_audit_def){.size = sizeof(carc_audit_def), .games = games}, report);
}

static const char *written(void)
{
    carc_report_write(report, out);
    return carc_text_data(out);
}

TEST(every_built_in_expansion_passes_alone)
{
    const carc_expansion *expansion;

    for (int i = 0; (expansion = carc_catalog_expansion(catalog, i)); i++)
        ck_assert_msg(passes((carc_rules_def){.with = expansion->name, .players = 2 + i % 3}, 2),
                      "%.900s", written());
}

TEST(they_pass_all_at_once)
{
    const char *all = "";

    for (int i = 0; carc_catalog_expansion(catalog, i); i++)
        all = format("%s,%s", all, carc_catalog_expansion(catalog, i)->name);
    ck_assert_msg(passes((carc_rules_def){.with = all}, 1), "%.900s", written());
    ck_assert_ptr_null(strstr(codes(), "symbol-unused"));
}

TEST(a_site_on_the_tiles_is_in_use)
{
    ck_assert(passes((carc_rules_def){.with = "tower,cult"}, 1));
    ck_assert_ptr_null(strstr(codes(), "mark-unused"));
}

TEST(a_rule_without_its_tiles_gets_only_hints)
{
    ck_assert(passes((carc_rules_def){.expansions = "festival"}, 2));
    ck_assert_str_eq(codes(), "mark-unused hook-unused hook-unused");
}

TEST(a_pack_that_was_added_to_the_catalog_is_watched_like_any_other)
{
    static const char idle[] = "{\"format\": \"carc-tiles\", \"version\": 3, \"id\": \"idle\", "
                               "\"marks\": {\"sign\": \"road\"},"
                               "\"tiles\": [{\"id\": \"I1\", \"fields\": \"auto\", \"segments\": "
                               "[{\"type\": \"monastery\"}]}],"
                               "\"rules\": [{\"when\": \"action\", \"mark\": \"sign\", \"move\": "
                               "\"oust\", \"do\": {\"send-home\": \"it\"},"
                               "\"choose\": {\"figures\": \"follower\", \"in\": \"feature\"}}]}";
    carc_catalog *own = carc_catalog_new(NULL);
    carc_tileset *pack = carc_tileset_parse(own, NULL, idle, strlen(idle), NULL);
    carc_rules_def rules = {.size = sizeof rules, .sets = "base,idle", .expansions = "idle"};

    ck_assert(pack && carc_catalog_add_set(own, pack, NULL));
    ck_assert(carc_audit(own, &rules, &(carc_audit_def){.size = sizeof(carc_audit_def), .games = 1},
                         report));
    assert_has(codes(), "hook-unused");
    carc_tileset_free(pack);
    carc_catalog_free(own);
}

TEST(bad_definitions_are_errors)
{
    ck_assert(!passes((carc_rules_def){.with = "towr"}, 1));
    ck_assert(!passes((carc_rules_def){0}, -1));
    ck_assert(!carc_audit(catalog, NULL, &(carc_audit_def){0}, report));
    ck_assert_str_eq(codes(), "unknown-expansion bad-value bad-value");
}

static void count_veto(void *user, const char *expansion, carc_move move, const char *rule)
{
    int *counts = user;

    REQUIRE(strcmp(expansion, "river") == 0 && move);
    counts[rule != NULL]++;
}

TEST(the_moves_that_a_veto_lets_through_are_the_legal_ones)
{
    carc_rules *rules = carc_rules_new(
        catalog, &(carc_rules_def){.size = sizeof(carc_rules_def), .with = "river"}, NULL);
    carc_game *game = carc_game_new(rules);
    carc_random random = carc_random_seed(1, 0);
    int refused = 0;

    while (carc_board_count(game) < 10) {
        int counts[2] = {0, 0};
        ck_assert(carc_game_observe_vetoes(game, count_veto, counts));
        if (carc_game_step(game) != CARC_STEP_ACTION)
            ck_assert_int_eq(counts[0], carc_game_legal(game, NULL, 0));
        refused += carc_game_step(game) == CARC_STEP_PLACE ? counts[1] : 0;
        carc_game_play(game, carc_game_random_move(game, &random));
    }
    ck_assert_int_gt(refused, 0);
    carc_game_free(game);
    carc_rules_free(rules);
}
