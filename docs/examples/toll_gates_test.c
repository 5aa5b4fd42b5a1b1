/* Unit tests of toll_gates.c. Compile the two files together, and run the program from the folder
 * that holds docs/. */
#include <carc/carc.h>
#include <stdio.h>

static int failures;

static void expect(bool holds, const char *ruling)
{
    if (!holds)
        printf("failed: %s\n", ruling);
    failures += !holds;
}

static bool play(carc_record *record, const char *const *moves, carc_report *report)
{
    while (*moves && carc_record_play_text(record, *moves, report))
        moves++;
    return !*moves;
}

static void test_collecting(carc_record *record, carc_report *report)
{
    static const char *const one_road_then_a_gate[] = {"draw W",   "place 1,0 0",    "pass",
                                                       "draw A",   "place -1,0 270", "pass",
                                                       "draw TG1", "place 2,0 0",    NULL};
    const carc_game *game = carc_record_game(record);
    int chest = carc_rules_find_value(carc_game_rules(game), "chest");

    expect(play(record, one_road_then_a_gate, report), "the tiles fit");
    expect(carc_game_value(game, chest, 0) == 1, "a completed road adds a coin");
    expect(!carc_record_play_text(record, "collect 2", NULL), "nobody takes more than there is");
    expect(carc_record_play_text(record, "collect 1", report), "a gate may collect");
    expect(carc_game_score(game, 0) == 2, "a coin pays two points");
    expect(carc_game_value(game, chest, 0) == 0, "collecting empties the chest");
}

static void test_all(carc_catalog *catalog, carc_report *report)
{
    expect(carc_catalog_add(catalog, &carc_plugin, report), "the catalog takes the plug-in");
    carc_tileset *tiles = carc_tileset_load(catalog, "docs/examples/toll_gates.json", report);
    carc_rules_def def = {.size = sizeof def,
                          .sets = "base",
                          .tilesets = &tiles,
                          .tileset_count = 1,
                          .expansions = "toll-gates"};
    carc_rules *rules = carc_rules_new(catalog, &def, report);
    carc_record *record = rules ? carc_record_new(rules) : NULL;

    expect(record != NULL, "a game begins");
    if (record)
        test_collecting(record, report);
    expect(carc_audit(catalog, &def, CARC_DEF(audit, .games = 5), report), "the audit passes");
    carc_record_free(record);
    carc_rules_free(rules);
    carc_tileset_free(tiles);
}

int main(void)
{
    carc_catalog *catalog = carc_catalog_new(NULL);
    carc_report *report = carc_report_new(NULL);
    carc_text *text = carc_text_new(NULL);

    expect(catalog && report && text, "there is memory");
    if (!failures) {
        test_all(catalog, report);
        carc_report_write(report, text);
        fputs(carc_text_data(text), stdout);
    }
    carc_text_free(text);
    carc_report_free(report);
    carc_catalog_free(catalog);
    return failures != 0;
}
