/* Pictures of tiles, and sheets of sets. */
#include "harness/table.h"
#include "tiles/model.h"

#include <carc/render.h>

static const char *picture(const char *id, int rotation)
{
    carc_text_clear(out);
    ck_assert(
        carc_render_tile(carc_rules_tile(rules, carc_rules_find_tile(rules, id)), rotation, out));
    return format("%s", strstr(carc_text_data(out), "</defs>"));
}

static const char *sheet(const char *tiles)
{
    const char *text = set_text(tiles);
    carc_tileset *set = carc_tileset_parse(catalog, "test", text, strlen(text), report);

    ck_assert(set && carc_render_tileset(set, out));
    carc_tileset_free(set);
    return carc_text_data(out);
}

static int occurrences(const char *text, const char *part)
{
    int count = 0;

    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

TEST(a_crossroads_a_junction_and_a_bridge_look_different)
{
    start("base,robbers-son", NULL, NULL);
    const char *crossroads = picture("W", 0), *junction = picture("RS1", 0);
    const char *bridge = picture("RS4", 0);

    ck_assert(strstr(crossroads, "hamlet") && !strstr(crossroads, "parapet"));
    ck_assert(!strstr(junction, "hamlet") && !strstr(junction, "parapet"));
    ck_assert(!strstr(bridge, "hamlet") && strstr(bridge, "parapet"));
}

TEST(only_the_terrain_of_a_turned_tile_is_rotated)
{
    start("base", NULL, NULL);
    assert_has(picture("A", 270), "rotate(270 ");
    ck_assert_int_eq(occurrences(picture("A", 270), "rotate("), 1);
    ck_assert_int_eq(occurrences(picture("A", 270), " id="), 0);
}

TEST(repeated_marks_show_twice_and_unknown_ones_as_their_initial)
{
    const char *svg = sheet("{'id': 'T', 'count': 3, 'marks': ['tower', 'écu'], 'segments': [{"
                            "'type': 'city', 'at': ['N', 'E', 'S', 'W'], "
                            "'marks': ['pennant', 'pennant']}]}");

    ck_assert_int_eq(occurrences(svg, "#carc-pennant"), 2);
    assert_has(svg, ">pennant ×2<");
    assert_has(svg, ">×3<");
    assert_has(svg, "'4.7'>T<");
    assert_has(svg, ">é<");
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
    static const carc_type inner[] = {CARC_FIELD, CARC_MONASTERY, CARC_GARDEN};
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
        tile->segments[tile->public.segment_count++].public.type = inner[roll(seed, 3)];
    for (int i = 0; i < tile->public.segment_count; i++) {
        carc_segment *segment = &tile->segments[i].public;

        tile->public.types |= 1U << segment->type;
        segment->marks = marks;
        segment->mark_count = roll(seed, 8) ? roll(seed, 2) : CARC_MAX_MARKS;
        segment->bridge = segment->type <= CARC_CITY && !roll(seed, 3);
        if (segment->type == CARC_FIELD)
            segment->borders = cities & roll(seed, CARC_ALL_PORTS);
        if (segment->type == CARC_ROAD && carc_port_count(segment->ports) == 1)
            segment->ends = roll(seed, 4);
    }
    tile->public.marks = marks;
    tile->public.mark_count = roll(seed, CARC_MAX_MARKS + 1);
}

TEST(odd_tiles_are_drawn_with_their_anchors_on_the_tile)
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
    }
}
