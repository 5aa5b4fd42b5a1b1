/* Pictures of tiles, and sheets of sets. */
#include "harness/table.h"
#include "render/symbols.h"
#include "tiles/model.h"

#include <carc/render.h>

static const char *picture(const char *id, int rotation)
{
    carc_text_clear(out);
    ck_assert(
        carc_render_tile(carc_rules_tile(rules, carc_rules_find_tile(rules, id)), rotation, out));
    return format("%.*s", (int)(strstr(carc_text_data(out), "<defs>") - carc_text_data(out)),
                  carc_text_data(out));
}

static const char *sheet(const char *tiles)
{
    const char *text = set_text(tiles);
    carc_tileset *set = carc_tileset_parse(catalog, "test", text, strlen(text), report);

    carc_text_clear(out);
    ck_assert(set && carc_render_tileset(set, out));
    carc_tileset_free(set);
    return carc_text_data(out);
}

static int copies(const char *svg, carc_subject subject, const char *name)
{
    return count_of(svg, carc_tile_symbol(&(carc_tile_data){0}.public, rules, subject, name).svg);
}

TEST(a_crossroads_a_junction_and_a_bridge_look_different)
{
    start("base,robbers-son", NULL, NULL);
    const char *crossroads = picture("W", 0), *junction = picture("RS1", 0);
    const char *bridge = picture("RS4", 0);

    ck_assert(copies(crossroads, CARC_OF_SCENERY, "hamlet") && !strstr(crossroads, "parapet"));
    ck_assert(!copies(junction, CARC_OF_SCENERY, "hamlet") && !strstr(junction, "parapet"));
    ck_assert(!copies(bridge, CARC_OF_SCENERY, "hamlet") && strstr(bridge, "parapet"));
}

TEST(only_the_terrain_of_a_turned_tile_is_rotated)
{
    start("base", NULL, NULL);
    assert_has(picture("A", 270), "rotate(270 ");
    ck_assert_int_eq(count_of(picture("A", 270), "rotate("), 1);
    ck_assert_int_eq(count_of(picture("A", 270), " id="), 0);
}

TEST(repeated_marks_show_twice_and_unknown_ones_as_their_initial)
{
    start("base", NULL, NULL);
    const char *svg = sheet("{'id': 'T', 'count': 3, 'marks': ['mill', 'écu'], 'segments': [{"
                            "'type': 'city', 'at': ['N', 'E', 'S', 'W'], "
                            "'marks': ['pennant', 'pennant']}]}");

    ck_assert_int_eq(copies(svg, CARC_OF_MARK, "pennant"), 2);
    assert_has(svg, ">pennant ×2<");
    assert_has(svg, ">×3<");
    assert_has(svg, ">M<");
    assert_has(svg, ">é<");
}

TEST(a_symbol_that_turns_follows_its_tile_its_direction_and_its_road)
{
    start("base,flying-machines,wind-roses,tunnel", NULL, NULL);
    assert_has(picture("FL1", 0), " rotate(315)'");
    assert_has(picture("FL1", 90), " rotate(45)'");
    assert_has(picture("WR5", 180), " rotate(180)'");
    ck_assert(!strstr(picture("WR6", 180), " rotate("));
    assert_has(picture("TU3", 0), " rotate(270)'");
    assert_has(picture("TU3", 0), " rotate(0)'");
}

TEST(a_picture_carries_only_the_symbols_that_it_uses)
{
    start("base", NULL, NULL);
    picture("B", 0);
    ck_assert_int_eq(copies(carc_text_data(out), CARC_OF_SCENERY, "monastery"), 1);
    ck_assert_int_eq(copies(carc_text_data(out), CARC_OF_SCENERY, "tree"), 1);
    ck_assert_int_eq(copies(carc_text_data(out), CARC_OF_SCENERY, "house"), 0);
    ck_assert_int_eq(copies(carc_text_data(out), CARC_OF_MARK, "pennant"), 0);
    picture("X", 0); /* only its hamlet has houses */
    assert_has(carc_text_data(out), "id='carc-house'");
}

TEST(built_in_tiles_need_no_stand_in_and_their_fields_touch_the_cities_that_they_border)
{
    const char *name;

    for (int i = 0; (name = carc_catalog_set(catalog, i)); i++) {
        carc_tileset *set = carc_tileset_builtin(catalog, name, report);

        carc_text_clear(out);
        ck_assert(carc_render_tileset(set, out));
        ck_assert_msg(!strstr(carc_text_data(out), "class='carc-initial'"), "%s", name);
        /* The one field of FF5 lies on both sides of a city, and only a line can show that. */
        ck_assert_msg(count_of(carc_text_data(out), "class='carc-tie'") ==
                          !strcmp(name, "family-feud"),
                      "%s", name);
        carc_tileset_free(set);
    }
}

TEST(a_mark_can_restyle_each_copy_of_another_on_its_own_segment)
{
    static const char blue[] = "#2b5fb4", orange[] = "#ff7a00";

    start("base,family-feud", NULL, NULL);
    ck_assert_int_eq(count_of(picture("FF4", 0), orange), 2);
    ck_assert_int_eq(count_of(picture("FF4", 0), blue), 0);
    ck_assert_int_eq(count_of(picture("FF1", 0), orange), 1);
    ck_assert_int_eq(count_of(picture("FF1", 0), blue), 1);
}

TEST(each_segment_of_a_single_tile_is_named_and_its_fields_are_not_tinted)
{
    start("base,tower", NULL, NULL);
    const char *svg = picture("TO13", 90);

    for (int segment = 0; segment < 7; segment++)
        ck_assert_int_eq(strstr(svg, format("data-segment='%d'", segment)) != NULL, segment < 6);
    ck_assert_int_eq(count_of(svg, "fill='#93c462' points="), 3);
    ck_assert(!strstr(svg, "carc-border"));
    carc_text_clear(out);
    ck_assert(carc_render_game(game, out));
    ck_assert(!strstr(carc_text_data(out), "<polygon") &&
              !strstr(carc_text_data(out), "'carc-border"));
}

/* How many different colours the fields of a sheet have. */
static int tints(const char *svg)
{
    int count = 0;

    for (; (svg = strstr(svg, "<polygon fill=")); svg++)
        count += !strstr(svg + 1, format("%.23s", svg));
    return count;
}

TEST(a_sheet_tints_the_fields_as_they_are_written)
{
    const char *roads =
        "{'id': 'T', 'segments': [{'type': 'road', 'at': ['E'], 'ends': 'crossroads'}, {'type': "
        "'road', 'at': ['S'], 'ends': 'crossroads'}, {'type': 'road', 'at': ['W'], 'ends': "
        "'crossroads'}, {'type': 'field', 'at': ['WNW', 'NNW', 'NNE', 'ENE'";
    const char *svg = sheet(format(
        "%s]}, {'type': 'field', 'at': ['ESE', 'SSE']}, {'type': 'field', 'at': ['SSW', 'WSW']}]}",
        roads));

    ck_assert_int_eq(tints(svg), 3);
    ck_assert(!strstr(svg, "'carc-hedge'"));
    ck_assert_int_eq(tints(sheet(format("%s, 'ESE', 'SSE', 'SSW', 'WSW']}]}", roads))), 1);
    svg = sheet("{'id': 'T', 'segments': [{'type': 'field', 'at': ['NNW', 'NNE']}, {'type': "
                "'field', 'at': ['ENE', 'ESE', 'SSE', 'SSW', 'WSW', 'WNW']}]}");
    ck_assert_int_eq(tints(svg), 2);
    assert_has(svg, "'carc-hedge'");
}

TEST(a_sheet_marks_each_border_and_ties_one_that_the_field_does_not_touch)
{
    const char *tile = "{'id': 'T', 'segments': [{'type': 'city', 'at': ['N']}, {'type': 'road', "
                       "'at': ['E', 'W']}, {'type': 'field', 'at': ['ENE', 'WNW'], 'borders': "
                       "['N']}, {'type': 'field', 'at': ['ESE', 'SSE', 'SSW', 'WSW']";
    const char *svg = sheet(format("%s}]}", tile));

    ck_assert_int_eq(count_of(svg, "'carc-border'"), 1);
    ck_assert_int_eq(count_of(svg, "'carc-tie'"), 0);
    svg = sheet(format("%s, 'borders': ['N']}]}", tile));
    ck_assert_int_eq(count_of(svg, "'carc-border'"), 2);
    ck_assert_int_eq(count_of(svg, "'carc-tie'"), 1);
}

TEST(a_field_that_bridges_a_river_is_drawn_across_it)
{
    assert_has(
        sheet("{'id': 'T', 'segments': [{'type': 'river', 'at': ['E', 'W']}, {'type': 'field', "
              "'bridge': true, 'at': ['NNW', 'NNE', 'ENE', 'ESE', 'SSE', 'SSW', 'WSW', 'WNW']}]}"),
        "'carc-turf'");
}

TEST(a_bridge_over_a_city_starts_outside_its_wall)
{
    static const char parapet[] = "'carc-parapet' d='M50 ";
    const char *svg = sheet("{'id': 'T', 'fields': 'auto', 'segments': [{'type': 'city', 'at': "
                            "['E', 'W']}, {'type': 'road', 'bridge': true, 'at': ['N', 'S']}]}");

    assert_has(svg, " 50 28C"); /* the northern wall */
    assert_has(svg, parapet);
    ck_assert_int_lt(strtol(strstr(svg, parapet) + strlen(parapet), NULL, 10), 28);
}

TEST(a_sheet_ends_with_the_start_block_put_together)
{
    carc_tileset *set = carc_tileset_builtin(catalog, "count", report);

    ck_assert(carc_render_tileset(set, out));
    const char *block = strstr(carc_text_data(out), "viewBox='-200 -100 400 300'");
    ck_assert(block && !strstr(block, "<polygon"));
    ck_assert_int_eq(count_of(block, "class='carc-ground'"), 12);
    carc_tileset_free(set);
}

TEST(a_figure_has_its_own_drawing_in_its_owners_colour)
{
    start("base", "inns-cathedrals", NULL);
    turn("U 1,0 0", "put big-meeple road:E");
    ck_assert(carc_render_game(game, out));
    ck_assert_int_eq(copies(carc_text_data(out), CARC_OF_FIGURE, "big-meeple"), 1);
    ck_assert_int_eq(count_of(carc_text_data(out), "class='carc-figure' color='#e02b20'"), 1);
}

TEST(a_caption_has_the_whole_of_a_long_id)
{
    const char *svg = sheet("{'id': 'a-rather-long-id-0123456789abcdefghij', 'marks': ['mill'], "
                            "'segments': [{'type': 'city', 'at': ['N', 'E', 'S', 'W']}]}");

    assert_has(svg, "y='170'>a-rather-long-</tspan><tspan x='0' "
                    "y='185'>id-0123456789abcd</tspan><tspan x='0' y='200'>efghij</tspan>");
    assert_has(svg, "<text y='215'");
}

TEST(users_text_is_escaped_and_cut_to_its_cell)
{
    const char *svg = sheet("{'id': '<script>&', 'marks': ['<b>', 'abcdefghijklmnopqrstuvwxyz'], "
                            "'segments': [{'type': 'city', 'at': ['N', 'E', 'S', 'W']}]}");

    assert_has(svg, "&#60;script&#62;&#38;");
    assert_has(svg, ">abcdefghijklmnopqrs…<");
    ck_assert(!strstr(svg, "<script") && !strstr(svg, "<b>") && !strstr(svg, "><<"));
}

static int roll(unsigned *seed, int sides)
{
    return rand_r(seed) / 7 % sides;
}

/* Adds a port to a new segment, or to an old one of the same type. */
static void add_port(carc_tile_data *tile, carc_type type, int port, unsigned *seed)
{
    int index = tile->public.segment_count;

    for (int i = 0; i < tile->public.segment_count; i++)
        if (tile->segments[i].public.type == type && roll(seed, 2))
            index = i;
    tile->public.segment_count += index == tile->public.segment_count;
    tile->segments[index].public.type = type;
    tile->segments[index].public.ports |= 1U << port;
}

/* Every port has its segment, but the rest is arbitrary, and often more than a file may say. */
static void make_odd_tile(carc_tile_data *tile, const char *const *marks, unsigned *seed)
{
    static const carc_type sides[] = {CARC_ROAD, CARC_CITY, CARC_FIELD, CARC_RIVER};
    static const carc_type inner[] = {CARC_FIELD, CARC_MONASTERY, CARC_GARDEN, CARC_SITE};
    unsigned cities = 0;

    for (int side = 0; side < 4; side++) {
        carc_type type = sides[roll(seed, 4)];

        if (type != CARC_FIELD)
            add_port(tile, type, carc_side_port(side), seed);
        if (type == CARC_CITY)
            cities |= 1U << carc_side_port(side);
        for (int half = 0; type != CARC_CITY && half < 2; half++)
            add_port(tile, CARC_FIELD, side * 3 + half * 2, seed);
    }
    for (int extra = roll(seed, 5); extra > 0; extra--)
        tile->segments[tile->public.segment_count++].public.type = inner[roll(seed, 4)];
    for (int i = 0; i < tile->public.segment_count; i++) {
        carc_segment *segment = &tile->segments[i].public;

        tile->public.types |= 1U << segment->type;
        segment->type_name = "mill";
        segment->marks = marks;
        segment->mark_count = roll(seed, 8) ? roll(seed, 2) : CARC_MAX_MARKS;
        segment->bridge = segment->type <= CARC_CITY && !roll(seed, 3);
        if (segment->type == CARC_FIELD)
            segment->borders = cities & roll(seed, CARC_ALL_PORTS);
        if (segment->type == CARC_ROAD && carc_port_count(segment->ports) == 1)
            segment->ends = roll(seed, 5);
        if (segment->type == CARC_CITY && !roll(seed, 4))
            segment->shares = cities & ~segment->ports;
    }
    tile->public.walled = roll(seed, 8) ? 0 : roll(seed, CARC_ALL_PORTS) & ~CARC_MIDDLE_PORTS;
    tile->public.marks = marks;
    tile->public.mark_count = roll(seed, CARC_MAX_MARKS + 1);
}

TEST(odd_tiles_are_drawn_with_their_anchors_and_outlines_on_the_tile)
{
    static const char *const names[] = {"lake", "cathedral", "hill"};
    const char *marks[CARC_MAX_MARKS];
    unsigned seed = 1;

    for (int i = 0; i < CARC_MAX_MARKS; i++)
        marks[i] = names[i % COUNT(names)];
    for (int i = 0; i < 300; i++) {
        carc_segment_data segments[CARC_MAX_SEGMENTS] = {0};
        carc_tile_data tile = {.public.id = "odd", .segments = segments};

        make_odd_tile(&tile, marks, &seed);
        carc_text_clear(out);
        REQUIRE(carc_render_tile(&tile.public, i % 4 * 90, out));
        carc_point anchor = carc_tile_anchor(&tile.public, i % tile.public.segment_count, 0);
        REQUIRE(anchor.x >= 0 && anchor.x <= 1 && anchor.y >= 0 && anchor.y <= 1);
        carc_point corners[64];
        int count = carc_tile_outline(&tile.public, i % tile.public.segment_count, 0, corners,
                                      COUNT(corners));
        for (int j = 0; j < count && j < COUNT(corners); j++)
            REQUIRE(corners[j].x >= 0 && corners[j].x <= 1 && corners[j].y >= 0 &&
                    corners[j].y <= 1);
    }
}
