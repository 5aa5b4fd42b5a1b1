/* The pictures of every built-in set, and of the sample games. */
#include "specimens/specimen.h"

TEST(the_sheets_of_the_sets_are_as_they_were)
{
    for (int i = 0; carc_catalog_set(catalog, i); i++) {
        carc_tileset *set = carc_tileset_builtin(catalog, carc_catalog_set(catalog, i), NULL);
        REQUIRE(set && carc_render_tileset(set, out));
        const carc_tile *first = carc_tileset_tile(set, 0);
        REQUIRE(!first || carc_render_tile(first, i % 4 * 90, out));
        REQUIRE(i % 16 || carc_render_print(set, out));
        note_output();
        carc_tileset_free(set);
    }
    check_specimen("sheets");
}

TEST(the_boards_and_replays_are_as_they_were)
{
    for (int number = 0; number < SAMPLE_GAMES; number++) {
        play_sample_game(number);
        REQUIRE(carc_render_record(record, out));
        REQUIRE(carc_record_seek(record, carc_record_length(record) * 2 / 3) &&
                carc_render_game(game, out));
        note_output();
    }
    check_specimen("boards");
}

/* A long name widens the picture, so the supplies under it break their lines at other places. */
TEST(a_legend_takes_as_many_lines_as_it_did_at_each_width)
{
    for (int i = 0; i < 300; i++) {
        const char *name = format("%s%s%s", repeated("a", 29 + i % 5), repeated("A", i / 5 % 10),
                                  repeated("i", i / 50));
        start_def((carc_rules_def){
            .players = 1,
            .names = &name,
            .expansions = "abbey-mayor,abbot,inns-cathedrals,phantom,traders-builders"});
        REQUIRE(carc_render_game(game, out));
        note("%.*s\n", (int)strcspn(carc_text_data(out), ">"), carc_text_data(out));
        carc_text_clear(out);
    }
    check_specimen("legends");
}

static const char *pick(carc_random *random, const char *const *words, int count)
{
    return words[carc_random_below(random, count)];
}

/* Segments over random groups of sides, with random ends, bridges and marks. */
static const char *random_segments(carc_random *random)
{
    static const char *const types[] = {"road", "road", "city", "city", "river", ""};
    static const char *const ends[] = {"", "", ", 'ends': 'city'", ", 'ends': 'crossroads'",
                                       ", 'ends': 'monastery'"};
    static const char *const middles[] = {
        "", "", "", ", {'type': 'monastery'}", ", {'type': 'garden'}", ", {'type': 'tower'}"};
    const char *list = pick(random, middles, COUNT(middles));

    for (int left = 15; left;) {
        const char *type = pick(random, types, COUNT(types));
        const char *at = "";
        int sides =
            (left & -left) | (left & carc_random_below(random, 16) & carc_random_below(random, 16));
        bool road = strcmp(type, "road") == 0, single = !(sides & (sides - 1));
        left &= ~sides;
        for (int side = 0; side < 4; side++)
            if (sides >> side & 1)
                at = format("%s, '%c'", at, "NESW"[side]);
        const char *more = road && single ? pick(random, ends, COUNT(ends))
                           : !single && strcmp(type, "river") != 0 && !carc_random_below(random, 4)
                               ? ", 'bridge': true"
                               : "";
        const char *mark = strcmp(type, "river") == 0 || carc_random_below(random, 3) ? ""
                           : road                                                     ? "'inn'"
                                                                                      : "'pennant'";
        if (*type)
            list = format("%s, {'type': '%s', 'at': [%s], 'marks': [%s]%s}", list, type, at + 2,
                          mark, more);
    }
    return *list ? list + 2 : list;
}

static void note_outlines(const carc_tile *tile)
{
    carc_point points[400];

    for (int segment = 0; segment < tile->segment_count; segment++) {
        int count = carc_tile_outline(tile, segment, 90, points, COUNT(points));
        for (int i = 0; i < count && i < COUNT(points); i++)
            note("%.3f,%.3f ", points[i].x, points[i].y);
    }
}

TEST(tiles_that_no_set_has_are_checked_and_drawn_as_they_were)
{
    carc_random random = carc_random_seed(1, 0);

    for (int i = 0; i < 400; i++) {
        const char *text =
            set_text(format("{'id': 'T', 'fields': 'auto', 'marks': [%s], 'segments': [%s]}",
                            i % 5 ? "" : "'volcano'", random_segments(&random)));
        carc_tileset *set = carc_tileset_parse(catalog, NULL, text, strlen(text), report);
        if (set) {
            REQUIRE(carc_tileset_write(set, out) &&
                    carc_render_tile(carc_tileset_tile(set, 0), 0, out));
            note_outlines(carc_tileset_tile(set, 0));
        }
        note_output();
        carc_tileset_free(set);
    }
    check_specimen("odd-tiles");
}
