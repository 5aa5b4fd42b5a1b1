/* What a record's version says of its rulings. tests/stored/README.md describes the files. */
#include "harness/table.h"

#include <glob.h>

static void load(const char *text)
{
    clear_table();
    record = carc_record_parse(catalog, "game.json", text, strlen(text), report);
    ck_assert_str_eq(codes(), "");
    game = carc_record_game(record);
}

static const char *member(const char *text, const char *key)
{
    json_t *file = json_loads(text, 0, NULL);
    const char *found = json_at(file, key);

    json_decref(file);
    return found;
}

static const char *option_values(void)
{
    const carc_option *option;
    const char *text = "";

    for (int i = 0; (option = carc_rules_option(carc_game_rules(game), i)); i++)
        text = format("%s %d", text, option->value);
    return text;
}

#define OLD_BUILDER "traders-builders.double-turn=must,traders-builders.builder-on-completed=false"

static const struct {
    const char *sets, *expansions, *options;
    int version;
} new_games[] = {
    {"base", NULL, NULL, 1},
    {"base,river", "river", NULL, 1},
    {"base,river-2", NULL, NULL, 1},
    {"base,river-2", "river", NULL, 3},
    {"base,river-2", "river", "river.volcano-lake=ordinary", 1},
    {"base", "traders-builders", NULL, 3},
    {"base", "traders-builders", "traders-builders.builder=false", 1},
    {"base", "traders-builders", OLD_BUILDER, 1},
    {"base,tunnel", "traders-builders,tunnel", OLD_BUILDER, 3},
    {"base", "abbey-mayor", NULL, 1},
    {"base", "abbey-mayor", "farmers=false", 3},
    {"base", "abbey-mayor", "farmers=false,abbey-mayor.barn=false", 1},
    {"base", "abbey-mayor", "abbey-mayor.wagon-move=connected", 3},
    {"base", "princess-dragon,big-top", NULL, 1},
    {"base", "princess-dragon,big-top", "princess-dragon.fairy-acrobats=one", 3},
    {"base", "princess-dragon,big-top,tower", NULL, 3},
    {"base", "siege,bridges-castles,tower", NULL, 1},
    {"base", "siege,bridges-castles,tower,abbey-mayor", NULL, 3},
};

TEST_EACH(a_new_game_is_version_3_only_if_an_older_reader_would_misread_it, COUNT(new_games))
{
    int version = new_games[_i].version;

    start(new_games[_i].sets, new_games[_i].expansions, new_games[_i].options);
    const char *text = record_text();
    const char *values = option_values();
    ck_assert_str_eq(member(text, "version"), format("%d", version));
    ck_assert_str_eq(member(position_text(), "version"), version == 3 ? "3" : "2");
    load(text);
    ck_assert_str_eq(record_text(), text);
    if (version == 3)
        ck_assert_str_eq(option_values(), values);
}

static const char *lake_game(int version, const char *more)
{
    return quoted(format(
        "{'format': 'carc-game', 'version': %d, 'players': ['A', 'B'], 'sets': ['base', 'river-2'],"
        "'expansions': ['river'], %s 'position': {'board': [{'tile': 'RII1', 'cell': [0, 0], "
        "'rotation': 0}], 'tiles_left': {'RII3': 1, 'B': 2}},"
        "'moves': ['draw RII3', 'place 1,0 0', 'pass']}",
        version, more));
}

TEST_EACH(a_position_takes_the_rulings_of_its_version_and_keeps_them, 2)
{
    load(lake_game(2 + _i, ""));
    ck_assert_int_eq(carc_game_player(game), !_i);
    ck_assert_str_eq(member(record_text(), "version"), _i ? "3" : "2");
    ck_assert_str_eq(member(position_text(), "version"), _i ? "3" : "2");
    ck_assert_str_eq(member(record_text(), "options"), "{}");
}

TEST(an_older_record_that_states_a_newer_ruling_gets_it)
{
    load(lake_game(2, "'options': {'river.volcano-lake': 'another-turn'},"));
    ck_assert_int_eq(carc_game_player(game), 0);
    ck_assert_str_eq(member(record_text(), "version"), "3");
}

TEST(stored_games_open_whole_under_their_own_rulings_and_are_saved_as_they_were)
{
    glob_t files;

    ck_assert_int_eq(glob("tests/stored/*.json", 0, NULL, &files), 0);
    for (size_t i = 0; i < files.gl_pathc; i++) {
        const char *text = slurp(files.gl_pathv[i]);
        load(text);
        ck_assert(carc_game_over(game));
        ck_assert_str_eq(record_text(), text);

        char *newer = format("%s", text);
        strstr(newer, "\"version\": ")[strlen("\"version\": ")] = '3';
        ck_assert_ptr_null(carc_record_parse(catalog, "game.json", newer, strlen(newer), report));
        ck_assert_str_eq(codes(), "illegal-move");
    }
    globfree(&files);
}

/* So an option that is added must be listed in lib/record/rulings.c. */
TEST(a_record_before_version_3_has_only_options_that_older_readers_know)
{
    const char *known = format("\n%s", slurp("tests/stored/options.txt"));
    const carc_expansion *expansion;
    const carc_option *option;

    for (int i = 0; (expansion = carc_catalog_expansion(catalog, i)); i++)
        for (int j = 0; (option = carc_catalog_option(catalog, expansion->name, j)); j++) {
            int other = option->initial == option->minimum ? option->maximum : option->minimum;
            if (strstr(known, format("\n%s\n", option->key)))
                continue;
            start("base", expansion->name,
                  format("%s=%s", option->key,
                         option->choices ? option->choices[other] : format("%d", other)));
            ck_assert_msg(!strstr(record_text(), option->key) ||
                              !strcmp(member(record_text(), "version"), "3"),
                          "%s is written in an older version", option->key);
        }
}
