/* Loading and saving records. */
#include "harness/table.h"

static const char *load(const char *members)
{
    const char *text = quoted(format("{'format': 'carc-game', 'version': 1, %s}", members));

    clear_table();
    record = carc_record_parse(catalog, "game.json", text, strlen(text), report);
    game = record ? carc_record_game(record) : NULL;
    ck_assert((record == NULL) == (carc_report_severity(report) >= CARC_SEVERITY_ERROR));
    return codes();
}

static void reload(void)
{
    const char *first = record_text();

    clear_table();
    record = carc_record_load(catalog, scratch_file("game.json", first), report);
    ck_assert_ptr_nonnull(record);
    game = carc_record_game(record);
    ck_assert_str_eq(record_text(), first);
}

TEST(the_shipped_game_saves_as_it_is_written)
{
    record = carc_record_load(catalog, "data/games/demo.json", report);
    ck_assert_str_eq(record_text(), slurp("data/games/demo.json"));
}

TEST(a_record_may_stop_after_any_move)
{
    ck_assert_str_eq(load("'players': ['A'], 'sets': ['base'], 'moves': ['draw U']"), "");
    reload();
    ck_assert_int_eq(carc_game_step(game), CARC_STEP_PLACE);
}

TEST(names_options_and_unknown_keys_survive_a_save)
{
    ck_assert_str_eq(
        load("'$schema': 's', 'app': {'id': 12345678901234567890}, 'players': ['Zo\\u00eb \\\\ "
             "\\u001b', '</b>'], 'sets': ['base'],"
             "'options': {'tiny-city': '2', 'farmers': 'False', 'meeples': 3.0}, 'moves': []"),
        "unknown-key");
    reload();
    assert_has(record_text(),
               quoted("'options': {'farmers': false, 'tiny-city': 2, 'meeples': 3}"));
    assert_has(record_text(), quoted("'app': {'id': 12345678901234567890}"));
    ck_assert_str_eq(carc_rules_player_name(carc_game_rules(game), 0), "Zo\xc3\xab \\ \x1b");
}

TEST(a_custom_set_travels_inside_the_record)
{
    const char *set = set_text("{'id': 'Y', 'segments': [{'type': 'city', 'at': ['N', 'E', 'S', "
                               "'W'], 'anchor': [0.25, 1]}]}");

    ck_assert_str_eq(load(format("'players': ['A'], 'sets': ['base', %s, %s], 'moves': ['draw Y', "
                                 "'place 0,-1 0', 'pass', 'draw Y']",
                                 set, set)),
                     "");
    reload();
    assert_has(record_text(), "[0.25, 1]");
    ck_assert_int_eq(carc_board_count(game), 2);
}

static const char *const mistakes[][2] = {
    {"'players': [], 'sets': ['base'], 'moves': []", "bad-value"},
    {"'players': ['1','2','3','4','5','6','7','8','9'], 'sets': ['base'], 'moves': []",
     "bad-value"},
    {"'players': 2, 'sets': 'base', 'moves': [1]", "wrong-type wrong-type wrong-type"},
    {"'players': ['A']", "missing-key missing-key"},
    {"'players': ['A'], 'sets': [], 'moves': []", "no-start"},
    {"'players': ['A'], 'sets': ['robbers-son'], 'moves': []", "no-start"},
    {"'players': ['A'], 'sets': ['data/tiles/base.json'], 'moves': []", "unknown-set"},
    {"'players': ['A'], 'sets': ['base', 'base-gardens'], 'moves': []", "repeated-id"},
    {"'players': ['A'], 'sets': ['bass'], 'expansions': ['towers'], 'options': {'x': 1}, 'moves': "
     "[]",
     "unknown-set unknown-expansion unknown-option"},
    {"'players': ['A'], 'sets': ['base'], 'options': {'robbers-son.removal': 'must'}, 'moves': []",
     "inactive-option"},
    {"'players': ['A'], 'sets': ['base'], 'options': {'tiny-city': 3, 'meeples': -1, 'farmers': "
     "[]}, 'moves': []",
     "bad-value bad-value bad-value"},
    {"'players': ['A'], 'sets': ['base'], 'moves': ['draw Z', 'draw Z']", "bad-move"},
    {"'players': ['A'], 'sets': ['base'], 'moves': ['pass']", "illegal-move"}};

TEST_EACH(a_wrong_record_is_refused_with_every_cause, COUNT(mistakes))
{
    ck_assert_str_eq(load(mistakes[_i][0]), mistakes[_i][1]);
}

TEST(rules_from_a_definition_are_checked_alike)
{
    static const char *const names[] = {"\xff", "B"};
    const carc_rules_def defs[] = {{.players = 2},
                                   {.size = sizeof *defs, .players = 9},
                                   {.size = sizeof *defs, .options = "farmers"},
                                   {.size = sizeof *defs, .names = names},
                                   {.size = sizeof *defs, .tileset_count = 1, .sets = "base"}};

    for (int i = 0; i < COUNT(defs); i++) {
        ck_assert_ptr_null(carc_rules_new(catalog, &defs[i], report));
        ck_assert_str_eq(codes(), "bad-value");
    }
    rules = carc_rules_new(catalog, NULL, NULL);
    ck_assert_str_eq(carc_rules_player_name(rules, 1), "Blue");
    start(" base , robbers-son", "robbers-son,robbers-son", "meeples = 2, farmers=false,");
    ck_assert_int_eq(supply(0, "meeple"), 2);
}
