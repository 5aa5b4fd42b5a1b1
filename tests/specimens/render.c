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
