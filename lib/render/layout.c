/* Lays a tile out from the large to the small: terrain, buildings, marks, then anchors. */
#include "render/layout.h"

#include <string.h>

enum {
    FIGURE_RADIUS = 7,
    BADGE_RADIUS = 8,
    LEAST_RADIUS = 5,
    CRAMPED_RADIUS = 13,
    MARGIN = 2,
    WAY_SAMPLES = 32
};

static const carc_segment *segment_of(const carc_layout *layout, int index)
{
    return carc_tile_segment(layout->terrain.tile, index);
}

static void add_prop(carc_layout *layout, const carc_symbol *symbol, const char *mark,
                     carc_disc disc)
{
    layout->props[layout->prop_count++] = (carc_prop){symbol, mark, disc};
    carc_space_take(&layout->space, disc);
}

static void add_scenery(carc_layout *layout, const char *name, carc_point place)
{
    const carc_symbol *symbol = carc_scenery_symbol(name);

    add_prop(layout, symbol, NULL, (carc_disc){place, symbol->radius});
}

static void set_anchor(carc_layout *layout, int index, carc_point place)
{
    layout->anchors[index] = place;
    layout->anchored |= 1U << index;
    carc_space_take(&layout->space, (carc_disc){place, FIGURE_RADIUS});
}

/* A disc with a margin on the green, shrunk to fit, or in a city if the green is cramped. */
static carc_disc find_site(const carc_layout *layout, carc_disc wish)
{
    carc_disc plot = {wish.centre, wish.radius + MARGIN};
    unsigned green = CARC_ANY_OWNER;

    for (int i = 0; i < layout->terrain.city_count; i++)
        green &= ~(1U << layout->terrain.cities[i].segment);
    carc_disc site = carc_space_find(&layout->space, green, plot);
    if (site.radius < fmin(plot.radius, CRAMPED_RADIUS))
        site = carc_space_find(&layout->space, CARC_ANY_OWNER, plot);
    site.radius = fmax(site.radius - MARGIN, LEAST_RADIUS);
    return site;
}

/* The centre, nudged away from the monastery's roads: past a river, they have to cross it. */
static carc_point monastery_wish(const carc_tile *tile)
{
    const carc_segment *segment;
    carc_point wish = CARC_CENTRE;

    for (int i = 0; (segment = carc_tile_segment(tile, i)); i++)
        if (segment->ends == CARC_ENDS_MONASTERY)
            wish = carc_point_step(
                wish, carc_point_toward(carc_side_point(carc_first_side(segment), 0), CARC_CENTRE),
                1);
    return wish;
}

/* Keeps a monastery from covering the whole of a road that leads to it. */
static void reserve_monastery_roads(carc_layout *layout)
{
    const carc_segment *segment;

    for (int i = 0; (segment = segment_of(layout, i)); i++)
        if (segment->ends == CARC_ENDS_MONASTERY)
            carc_space_take(
                &layout->space,
                (carc_disc){carc_side_point(carc_first_side(segment), 0), FIGURE_RADIUS});
}

static void place_buildings(carc_layout *layout, carc_type type)
{
    const carc_symbol *symbol = carc_scenery_symbol(carc_type_name(type));
    carc_terrain *terrain = &layout->terrain;
    bool wants_roads = type == CARC_MONASTERY;

    for (int i = 0; i < terrain->tile->segment_count; i++) {
        if (segment_of(layout, i)->type != type)
            continue;
        carc_point wish = wants_roads ? monastery_wish(terrain->tile) : CARC_CENTRE;
        carc_disc site = find_site(layout, (carc_disc){wish, symbol->radius});
        int old_ways = terrain->way_count;

        add_prop(layout, symbol, NULL, site);
        set_anchor(layout, i, site.centre);
        if (wants_roads)
            carc_terrain_add_monastery_roads(terrain, site.centre);
        for (int j = old_ways; j < terrain->way_count; j++)
            carc_space_take_way(&layout->space, &terrain->ways[j]);
        wants_roads = false;
    }
}

/* How much room a point on a way has before it meets anything but its own segment. */
static double room_on_way(const carc_layout *layout, const carc_way *way, carc_point place)
{
    const carc_terrain *terrain = &layout->terrain;
    double room = carc_rim_distance(place);

    if (!way->bridge && carc_terrain_city_at(terrain, place) != CARC_NO_SEGMENT)
        return -CARC_TILE_SIZE;
    if (!way->bridge)
        room = fmin(room, carc_terrain_wall_distance(terrain, place));
    for (int i = 0; i < terrain->way_count; i++)
        if (terrain->ways[i].segment != way->segment)
            room = fmin(room, carc_way_distance(&terrain->ways[i], place));
    for (int i = 0; i < layout->prop_count; i++) {
        carc_disc disc = layout->props[i].disc;

        room = fmin(room, carc_point_distance(disc.centre, place) - disc.radius);
    }
    for (int i = 0; i < terrain->tile->segment_count; i++)
        if (layout->anchored >> i & 1)
            room = fmin(room, carc_point_distance(layout->anchors[i], place) - FIGURE_RADIUS);
    return room;
}

static carc_disc find_on_way(const carc_layout *layout, int index, carc_disc wish)
{
    carc_disc best = wish;
    double best_merit = -INFINITY;

    for (int i = 0; i < layout->terrain.way_count; i++) {
        const carc_way *way = &layout->terrain.ways[i];

        for (int j = 1; way->segment == index && j <= WAY_SAMPLES; j++) {
            carc_point place = carc_curve_at(&way->curve, (double)j / WAY_SAMPLES);
            double merit = carc_disc_merit(place, room_on_way(layout, way, place), wish);

            if (merit > best_merit) {
                best_merit = merit;
                best.centre = place;
            }
        }
    }
    return best;
}

/* The best place on a segment as it is drawn. For a building, that is beside it. */
static carc_disc find_on_segment(const carc_layout *layout, int index, carc_disc wish)
{
    const carc_segment *segment = segment_of(layout, index);
    bool enclosed = segment->type == CARC_FIELD && !segment->ports;

    if (segment->type == CARC_ROAD || segment->type == CARC_RIVER)
        return find_on_way(layout, index, wish);
    if (carc_is_building(segment->type))
        return carc_space_find(&layout->space, CARC_ANY_OWNER,
                               (carc_disc){layout->anchors[index], wish.radius / 2});
    carc_disc found =
        carc_space_find(&layout->space, 1U << (enclosed ? CARC_OPEN_GROUND : index), wish);
    return isinf(found.radius) || (enclosed && found.radius <= 0) ? find_site(layout, wish) : found;
}

static int marks_shown(int count)
{
    return count < CARC_MARKS_SHOWN ? count : CARC_MARKS_SHOWN;
}

static double mark_radius(const carc_symbol *symbol, int count)
{
    return (symbol ? symbol->radius : BADGE_RADIUS) * (count > 2 ? 0.7 : 1);
}

/* Badges keep near the rim, which leaves the middle of a segment to its figure. */
static carc_point badge_wish(const carc_segment *segment)
{
    if (!segment->ports)
        return CARC_CENTRE;
    if (segment->type == CARC_CITY)
        return carc_point_turn((carc_point){30, 16}, carc_first_side(segment));
    return carc_side_point(carc_first_side(segment), 12);
}

static void place_segment_marks(carc_layout *layout, int index)
{
    const carc_segment *segment = segment_of(layout, index);

    for (int i = 0; i < marks_shown(segment->mark_count); i++) {
        const carc_symbol *symbol = carc_mark_symbol(segment->marks[i]);
        double radius = mark_radius(symbol, segment->mark_count);
        carc_point wish = radius > 1.5 * BADGE_RADIUS ? CARC_CENTRE : badge_wish(segment);
        carc_disc site = find_on_segment(layout, index, (carc_disc){wish, radius + 1});

        site.radius = fmin(radius, fmax(site.radius, BADGE_RADIUS - 1));
        add_prop(layout, symbol, segment->marks[i], site);
    }
}

/* The way of a river that ends in the open, or NULL. */
static const carc_way *loose_river(const carc_layout *layout)
{
    for (int i = 0; i < layout->terrain.way_count; i++) {
        const carc_way *way = &layout->terrain.ways[i];

        if (way->type == CARC_RIVER && !way->gated &&
            carc_port_count(segment_of(layout, way->segment)->ports) == 1)
            return way;
    }
    return NULL;
}

static void place_tile_marks(carc_layout *layout)
{
    const carc_tile *tile = layout->terrain.tile;
    const carc_way *river = loose_river(layout);

    for (int i = 0; i < marks_shown(tile->mark_count); i++) {
        const char *mark = tile->marks[i];
        const carc_symbol *symbol = carc_mark_symbol(mark);
        carc_disc site = {CARC_CENTRE, symbol ? mark_radius(symbol, tile->mark_count) : 10};

        if (river && (strcmp(mark, "spring") == 0 || strcmp(mark, "lake") == 0)) {
            site.centre = river->curve.control[3];
            river = NULL;
        } else {
            site = find_site(layout, site);
        }
        add_prop(layout, symbol, mark, site);
    }
}

/* The mean of the centre and a segment's ports. */
static carc_point heart(const carc_segment *segment)
{
    double share = 1.0 / (carc_port_count(segment->ports) + 1);
    carc_point mean = CARC_CENTRE;

    for (int port = 0; port < CARC_PORTS; port++)
        if (segment->ports >> port & 1) {
            carc_point rim = carc_point_turn((carc_point){25 * (port % 3 + 1), 0}, port / 3);

            mean = carc_point_step(mean, carc_point_minus(rim, CARC_CENTRE), share);
        }
    return mean;
}

/* The file's anchors come first, then the types with the least choice. */
static void place_anchors(carc_layout *layout)
{
    static const carc_type order[] = {CARC_ROAD, CARC_RIVER, CARC_CITY, CARC_FIELD};
    const carc_tile *tile = layout->terrain.tile;

    for (int i = 0; i < tile->segment_count; i++) {
        const carc_segment_data *data = &carc_tile_data_of(tile)->segments[i];

        if (data->anchored)
            set_anchor(
                layout, i,
                (carc_point){data->anchor[0] * CARC_TILE_SIZE, data->anchor[1] * CARC_TILE_SIZE});
    }
    for (size_t rank = 0; rank < sizeof order / sizeof *order; rank++)
        for (int i = 0; i < tile->segment_count; i++) {
            const carc_segment *segment = segment_of(layout, i);
            carc_disc wish = {heart(segment), 2 * FIGURE_RADIUS};

            if (segment->type == order[rank] && !(layout->anchored >> i & 1))
                set_anchor(layout, i, find_on_segment(layout, i, wish).centre);
        }
}

void carc_layout_tile(carc_layout *layout, const carc_tile *tile)
{
    carc_terrain *terrain = &layout->terrain;

    memset(layout, 0, sizeof *layout);
    terrain->tile = tile;
    carc_terrain_add_cities(terrain);
    carc_terrain_add_ways(terrain);
    carc_space_init(&layout->space, terrain);
    for (int i = 0; i < terrain->way_count; i++)
        if (terrain->ways[i].gated)
            add_scenery(layout, "gate", terrain->ways[i].curve.control[3]);
    if (terrain->has_hamlet)
        add_scenery(layout, "hamlet", terrain->hamlet);
    reserve_monastery_roads(layout);
    place_buildings(layout, CARC_MONASTERY);
    place_buildings(layout, CARC_GARDEN);
    carc_space_share_fields(&layout->space, tile);
    for (int i = 0; i < tile->segment_count; i++)
        place_segment_marks(layout, i);
    place_tile_marks(layout);
    place_anchors(layout);
}

carc_point carc_tile_anchor(const carc_tile *tile, int segment, int rotation)
{
    carc_point anchor = CARC_CENTRE;

    if (tile && segment >= 0 && segment < tile->segment_count && rotation >= 0 && rotation < 360 &&
        rotation % 90 == 0) {
        carc_layout layout;

        carc_layout_tile(&layout, tile);
        anchor = carc_point_turn(layout.anchors[segment], rotation / 90);
    }
    return (carc_point){anchor.x / CARC_TILE_SIZE, anchor.y / CARC_TILE_SIZE};
}
