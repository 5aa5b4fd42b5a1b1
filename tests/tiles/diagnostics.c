/* The validator: tests/diagnostics has a bad file for each code, beside its expected output. */
#include "harness/table.h"

#include <glob.h>

#define CITY "{'type': 'city', 'at': ['N', 'E', 'S', 'W']}"
#define FIELD "{'type': 'field', 'at': ['NNW', 'NNE', 'ENE', 'ESE', 'SSE', 'SSW', 'WSW', 'WNW']}"

static bool parse(const char *text)
{
    carc_tileset *set = carc_tileset_parse(catalog, "set.json", text, strlen(text), report);

    carc_tileset_free(set);
    return set != NULL;
}

static const char *check(const char *tiles)
{
    bool loaded = parse(set_text(tiles));

    ck_assert(loaded == (carc_report_severity(report) < CARC_SEVERITY_ERROR));
    return codes();
}

TEST(each_bad_file_gives_its_expected_output_and_only_its_own_code)
{
    glob_t files;

    ck_assert_int_eq(glob("tests/diagnostics/*.json", 0, NULL, &files), 0);
    for (size_t i = 0; i < files.gl_pathc; i++) {
        const char *name = strrchr(files.gl_pathv[i], '/') + 1;
        const char *code = format("%.*s", (int)strlen(name) - 5, name);
        outcome result = shell(format("cd tests/diagnostics && carc validate --strict %s", name));
        ck_assert_int_eq(result.status, 1);
        assert_has(result.out, format(" [%s]\n", code));
        ck_assert_str_eq(shell(format("cd tests/diagnostics && carc validate %s", name)).out,
                         slurp(format("tests/diagnostics/%s.txt", code)));
    }
    globfree(&files);
}

TEST(every_code_in_the_library_is_in_the_manual)
{
    outcome result = shell(
        "cat $(ls lib/*/*.c | grep -v poachers/) | tr -d '\\n' | sed 's/carc_member([^)]*)//g' | "
        "grep -oE 'carc_(error|warning)\\([^\";]*\"[a-z-]+\",' | cut -d'\"' -f2 | sort -u");
    const char *manual = slurp("docs/diagnostics.md");
    int count = 0;

    for (char *code = strtok(format("%s", result.out), "\n"); code;
         code = strtok(NULL, "\n"), count++)
        assert_has(manual, format("| `%s` |", code));
    ck_assert_int_gt(count, 40);
    assert_has(manual, slurp("tests/diagnostics/crossing.txt"));
}

TEST(every_problem_is_reported_in_one_run_in_reading_order)
{
    ck_assert_str_eq(check("{'id': 'A', 'count': 1.5, 'x': 1, 'segments': [" CITY
                           ", 7]}, {'segments': []}, 3,"
                           "{'id': 'A', 'edges': 'CC', 'segments': [{'type': 'road', 'at': []}, "
                           "{'type': 'garden', 'at': ['N'], 'anchor': [2, 0]}]}"),
                     "bad-value unknown-key wrong-type missing-key port-unowned wrong-type "
                     "repeated-id bad-value bad-value port-kind bad-value");
}

TEST(forgotten_fields_or_a_forgotten_version_are_one_error)
{
    parse(set_text("{'id': 'A', 'segments': [{'type': 'city', 'at': ['N']}, {'type': 'road', 'at': "
                   "['E', 'W']}]}"));
    ck_assert_str_eq(carc_report_get(report, 0)->message,
                     "the tile has no field, though side E is not a city");
    ck_assert_str_eq(codes(), "port-unowned");
    parse(quoted("{'format': 'carc-tiles', 'id': 'x', 'symbols': [], 'tiles': []}"));
    ck_assert_str_eq(codes(), "missing-key");
}

TEST(a_symbol_for_a_name_that_nothing_has_gets_a_warning)
{
    parse(quoted(
        "{'format': 'carc-tiles', 'version': 3, 'id': 'x', 'figures': {'ox': {}}, 'symbols': ["
        "{'mark': 'penant', 'svg': ''}, {'figure': 'oxen', 'svg': ''}, {'figure': 'ox', 'site': "
        "'tower', 'svg': ''}, "
        "{'mark': 'own', 'figure': 'meeple', 'svg': ''}], 'tiles': [{'id': 'A', 'allow': "
        "['unknown-mark'], 'marks': ['own'], 'segments': [" CITY "]}]}"));
    ck_assert_str_eq(carc_report_get(report, 0)->hint, "did you mean \"pennant\"?");
    ck_assert_str_eq(codes(), "unused-name unused-name");
}

TEST(a_place_counts_lines_and_characters_and_escapes_its_pointer)
{
    parse(quoted("{'format': 'carc-tiles', 'version': 1,\r\n/* \xe2\x82\xac\n */ 'id': "
                 "'\xc3\xa9\xf0\x9f\x8f\xb0',\t'a/~\\u0062': 1, 'tiles': [], 'allow': "
                 "['nonstandard-json']}"));
    const carc_diagnostic *item = carc_report_get(report, 0);
    ck_assert_int_eq(item->line, 3);
    ck_assert_int_eq(item->column, 17);
    ck_assert_int_eq(item->excerpt_column, 17);
    ck_assert_str_eq(item->pointer, "/a~1~0b");
    ck_assert_str_eq(item->file, "set.json");
    ck_assert_str_eq(codes(), "unknown-key");
}

TEST(a_place_far_into_one_long_line_gets_a_short_excerpt)
{
    parse(quoted(format("{'format': 'carc-tiles', 'version': 1, 'id': 'x', 'name': '%*s', 'tiles': "
                        "5, 'description': '%*s'}",
                        9000, "", 9000, "")));
    const carc_diagnostic *item = carc_report_get(report, 0);
    ck_assert_int_eq(item->column, 9072);
    ck_assert_int_lt(strlen(item->excerpt), 200);
    ck_assert_int_eq(item->excerpt[item->excerpt_column - 1], '5');
}

TEST(allow_silences_a_warning_for_its_own_tile_and_never_an_error)
{
    ck_assert_str_eq(
        check("{'id': 'A', 'allow': ['unknown-mark'], 'marks': ['x'], 'segments': [" CITY
              "]}, {'id': 'B', 'marks': ['y'], 'segments': [" CITY "]}"),
        "unknown-mark");
    ck_assert_str_eq(check("{'id': 'A', 'allow': ['same-tile'], 'segments': [" CITY
                           "]}, {'id': 'B', 'segments': [" CITY "]}"),
                     "");
    ck_assert_str_eq(
        check("{'id': 'A', 'allow': ['edges-mismatch'], 'edges': 'FFFF', 'segments': [" CITY "]}"),
        "unknown-code edges-mismatch");
    ck_assert(
        parse(quoted("{'format': 'carc-tiles', 'version': 1, 'id': 'x', 'allow': ['unknown-key'], "
                     "'tiles': [{'id': 'A', 'x': 1, 'segments': [" CITY "]}]}")));
    ck_assert_str_eq(codes(), "");
}

TEST(marks_tell_tiles_apart_and_a_second_copy_keeps_a_river_company)
{
    ck_assert_str_eq(check("{'id': 'A', 'marks': ['portal'], 'segments': [" CITY
                           "]}, {'id': 'B', 'segments': [" CITY "]}"),
                     "");
    ck_assert_str_eq(
        check("{'id': 'A', 'count': 2, 'segments': [{'type': 'river', 'at': ['N']}, " FIELD "]}"),
        "");
}

TEST(a_road_over_one_unbroken_field_needs_a_bridge)
{
    ck_assert_str_eq(
        check("{'id': 'A', 'segments': [{'type': 'road', 'at': ['N', 'S']}, " FIELD "]}"),
        "crossing");
    ck_assert_str_eq(
        check("{'id': 'A', 'segments': [{'type': 'road', 'at': ['N', 'S'], 'bridge': true}, " FIELD
              "]}"),
        "");
}

TEST(unknown_marks_and_keys_are_kept)
{
    const char *text =
        set_text("{'id': 'A', 'art': {'file': 'a.png'}, 'marks': ['hill'], 'segments': [{'type': "
                 "'city', 'at': ['N', 'E', 'S', 'W'], 'z': [1]}]}");
    carc_tileset *set = carc_tileset_parse(catalog, NULL, text, strlen(text), NULL);

    carc_tileset_write(set, out);
    assert_has(carc_text_data(out), quoted("'marks': ['hill'], 'art': {'file': 'a.png'}"));
    assert_has(carc_text_data(out), quoted("'z': [1]}"));
    carc_tileset_free(set);
}

TEST(text_from_a_file_cannot_steer_the_terminal)
{
    parse(quoted("{'format': 'carc-tiles', 'version': 1, 'id': '\\u001b[2J', "
                 "'\\u009b\xc2\x9b\xe2\x80\xae\xe2\x80\xac': 1, 'tiles': []}"));
    carc_report_write(report, out);
    ck_assert_ptr_null(strpbrk(carc_text_data(out), "\x1b\x9b\xae"));
    ck_assert_str_eq(codes(), "bad-id unknown-key");
}

TEST(a_deck_at_the_limits_loads_and_plays)
{
    carc_random random = carc_random_seed(1, 0);

    start_with_tiles(format("{'id': 'Y', 'count': 3928, 'description': '%s', 'segments': [%s" CITY
                            "]}",
                            repeated("0123456789", 500000),
                            repeated("{'type': 'field', 'borders': ['N']},", 15)),
                     NULL, NULL);
    carc_game *played = carc_game_init(rules, keep(malloc(carc_game_size(rules))));
    carc_game_playout(played, &random);
    ck_assert_int_gt(carc_board_count(played), 3900);
}

TEST(each_limit_is_refused_by_name)
{
    ck_assert_str_eq(
        check(format("{'id': 'Y', 'segments': [%s" CITY "]}", repeated("{'type': 'field'},", 16))),
        "too-large");
    ck_assert_str_eq(check(format("{'id': 'Y', 'marks': [%s'lake'], 'segments': [" CITY "]}",
                                  repeated("'lake',", 64))),
                     "too-large");
    ck_assert_str_eq(check(format("%s0", repeated("0,", 4000))), "too-large");
    ck_assert_str_eq(check(format("%s0", repeated("0,", 400000))), "too-large");
    ck_assert_str_eq(check(repeated("[", 65)), "too-large");
    ck_assert_str_eq(check(repeated("        ", 1 << 20)), "too-large");
    ck_assert_ptr_null(carc_rules_new(
        catalog, &(carc_rules_def){.size = sizeof(carc_rules_def), .sets = repeated("base,", 56)},
        report));
    ck_assert_str_eq(codes(), "too-large");
    assert_has(shell("carc validate /dev/zero").out, "larger than the limit of 8 MB");
}

TEST(a_flood_of_problems_is_cut_off_and_says_so)
{
    parse(set_text(format("%s{}", repeated("{'count': -1, 'segments': []},", 3500))));
    ck_assert_ptr_null(carc_report_get(report, 10001));
    ck_assert_str_eq(carc_report_get(report, 10000)->code, "too-many-problems");
}
