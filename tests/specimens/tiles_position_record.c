/* What becomes of sets, packs, positions and records with one value wrong. */
#include "specimens/specimen.h"

static void read_file(const char *text)
{
    carc_tileset *set;
    carc_record *loaded;
    bool valid = carc_parse_any(catalog, "file", text, strlen(text), &set, &loaded, report);

    REQUIRE(valid == (carc_report_severity(report) < CARC_SEVERITY_ERROR));
    REQUIRE(!set || (carc_tileset_write(set, out) && carc_tileset_explain(set, out)));
    REQUIRE(!loaded || carc_record_write(loaded, out));
    note_output();
    carc_tileset_free(set);
    carc_record_free(loaded);
}

TEST(sets_are_read_as_they_were)
{
    static const char *const files[] = {
        "tests/fuzz/seeds/pack.json", "tests/fuzz/seeds/pictures.json",
        "data/tiles/courier.json",    "data/tiles/obelisk.json",
        "data/tiles/fish-huts.json",  "data/tiles/meteorites.json",
        "data/tiles/count.json",      "data/tiles/tunnel.json",
        "data/tiles/ferries.json"};

    for (int i = 0; i < COUNT(files); i++)
        vary_json(slurp(files[i]), i < 2 ? 11 : 1, read_file);
    check_specimen("sets");
}

TEST(positions_are_read_as_they_were)
{
    static const char *const names[] = {"big-top", "bridges-castles", "own-set",
                                        "tower",   "tunnel",          "unpaid-road"};

    for (int i = 0; i < COUNT(names); i++)
        vary_json(slurp(format("tests/fuzz/seeds/positions/%s.json", names[i])), 2, read_file);
    check_specimen("positions");
}
