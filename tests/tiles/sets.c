/* The built-in sets, and the tile model. */
#include "harness/table.h"

TEST(built_in_sets_are_their_files_and_write_back_unchanged)
{
    const char *name;

    for (int i = 0; (name = carc_catalog_set(catalog, i)); i++) {
        const char *path = format("data/tiles/%s.json", name);
        carc_tileset *sets[] = {carc_tileset_builtin(catalog, name, report),
                                carc_tileset_load(catalog, path, report)};
        for (int j = 0; j < 2; j++) {
            carc_text_clear(out);
            ck_assert(sets[j] && carc_tileset_write(sets[j], out));
            ck_assert_msg(strcmp(carc_text_data(out), slurp(path)) == 0, "%s", path);
            ck_assert_str_eq(carc_tileset_id(sets[j]), name);
            carc_tileset_free(sets[j]);
        }
    }
}

static const carc_tile *tile(const char *id)
{
    return carc_rules_tile(rules, carc_rules_find_tile(rules, id));
}

TEST(tiles_know_their_edges_in_every_rotation)
{
    start("base", NULL, NULL);
    ck_assert_int_eq(carc_tile_edge(tile("D"), 0, CARC_NNE), CARC_CITY);
    ck_assert_int_eq(carc_tile_edge(tile("D"), 0, CARC_S), CARC_FIELD);
    ck_assert_int_eq(carc_tile_edge(tile("D"), 90, CARC_E), CARC_CITY);
    ck_assert_int_eq(carc_tile_edge(tile("D"), 270, CARC_N), CARC_ROAD);
    ck_assert_int_eq(carc_tile_edge(tile("D"), 45, CARC_N), CARC_NO_TYPE);
    ck_assert_int_eq(tile("X")->rotations * 100 + tile("U")->rotations * 10 + tile("V")->rotations,
                     124);
    ck_assert_str_eq(carc_tileset_start(carc_rules_set(rules, 0))->id, "D");
    ck_assert_str_eq(carc_tileset_name(carc_rules_set(rules, 0)), "Carcassonne");
}

TEST(crossroads_junctions_and_bridges_are_told_apart)
{
    start("base,robbers-son", NULL, NULL);
    ck_assert_int_eq(carc_tile_segment(tile("RS3"), 0)->ends, CARC_ENDS_CROSSROADS);
    ck_assert_uint_eq(carc_tile_segment(tile("RS1"), 0)->ports,
                      1U << CARC_E | 1U << CARC_S | 1U << CARC_W);
    ck_assert(carc_tile_segment(tile("RS4"), 1)->bridge);
    ck_assert_uint_eq(carc_tile_segment(tile("N"), 1)->borders, 1U << CARC_N | 1U << CARC_W);
}

TEST(a_count_of_zero_keeps_a_tile_out_of_the_deck)
{
    start_with_tiles(
        "{'id': 'Y', 'count': 0, 'segments': [{'type': 'city', 'at': ['N', 'E', 'S', 'W']}]}", NULL,
        NULL);
    assert_has(refusal("draw Y"), "no copy");
    ck_assert_int_eq(carc_game_tiles_left(game, CARC_ANY), 71);
}
