/* The courses of roads and rivers. */
#include "render/terrain.h"

enum {
    BEND_PULL = 28, /* makes a quarter circle */
    SHORTEST_STUB = 12,
    STUB_LENGTH = 33,         /* leaves green between it and a bridge */
    PARTING_STUB_LENGTH = 39, /* meets a river, and all but meets a road */
    LONG_STUB_LENGTH = 58
};

static bool is_way(const carc_segment *segment)
{
    return segment->type == CARC_ROAD || segment->type == CARC_RIVER;
}

static int count_ways(const carc_tile *tile, carc_type type)
{
    const carc_segment *segment;
    int count = 0;

    for (int i = 0; (segment = carc_tile_segment(tile, i)); i++)
        count += segment->type == type;
    return count;
}

static void add_way(carc_terrain *terrain, int index, carc_curve curve, bool gated)
{
    const carc_segment *segment =
        index == CARC_NO_SEGMENT ? NULL : carc_tile_segment(terrain->tile, index);

    if (terrain->way_count < CARC_MAX_WAYS)
        terrain->ways[terrain->way_count++] = (carc_way){index, segment ? segment->type : CARC_ROAD,
                                                         segment && segment->bridge, gated, curve};
}

/* A straight or a bend between two sides, or a junction's arms, which meet in the middle. */
static void add_through_way(carc_terrain *terrain, int index)
{
    const carc_segment *segment = carc_tile_segment(terrain->tile, index);
    int from = carc_first_side(segment), to = from + 1;

    if (carc_port_count(segment->ports) > 2) {
        for (int side = 0; side < 4; side++)
            if (carc_touches_side(segment, side))
                add_way(terrain, index, carc_curve_line(carc_side_point(side, 0), CARC_CENTRE),
                        false);
        return;
    }
    while (!carc_touches_side(segment, to))
        to++;
    double pull = to - from == 2 ? CARC_TILE_SIZE / 3.0 : BEND_PULL;
    add_way(terrain, index,
            carc_curve_make(carc_side_point(from, 0), carc_side_point(from, pull),
                            carc_side_point(to, pull), carc_side_point(to, 0)),
            false);
}

static bool parts_fields(const carc_tile *tile, int side)
{
    return carc_segment_at_port(tile, side * 3) != carc_segment_at_port(tile, side * 3 + 2);
}

/* A curve that leaves a side squarely and arrives at `end` from the direction `facing`. */
static carc_curve approach(int side, carc_point end, carc_point facing)
{
    carc_point start = carc_side_point(side, 0);
    double pull = carc_point_distance(start, end) * 0.36;

    return carc_curve_make(start, carc_side_point(side, pull), carc_point_step(end, facing, pull),
                           end);
}

static carc_curve lead_to(int side, carc_point end)
{
    return approach(side, end, carc_point_toward(end, carc_side_point(side, 20)));
}

/* The ports of the cities that the fields on both hands of a side border. */
static unsigned cities_ahead(const carc_tile *tile, int side)
{
    const carc_segment *left = carc_segment_at_port(tile, side * 3);
    const carc_segment *right = carc_segment_at_port(tile, side * 3 + 2);

    return left->borders & right->borders;
}

/* Leads a one-sided way to the nearest wall of the cities at `ports`. False if there is none. */
static bool add_way_to_city(carc_terrain *terrain, int index, int side, unsigned ports)
{
    carc_point aim = carc_side_point(side, 30);
    carc_point gate = aim, along = {0};
    double least = INFINITY;

    for (int i = 0; i < terrain->city_count; i++) {
        const carc_city_shape *city = &terrain->cities[i];

        if (!(carc_tile_segment(terrain->tile, city->segment)->ports & ports))
            continue;
        for (int j = 0; j < city->piece_count; j++)
            for (int k = 0; city->pieces[j].wall && k < CARC_CURVE_STEPS; k++) {
                const carc_curve *wall = &city->pieces[j].curve;

                if (carc_point_distance(wall->steps[k], aim) < least) {
                    gate = wall->steps[k];
                    along = carc_curve_heading(wall, (double)k / CARC_CURVE_STEPS);
                    least = carc_point_distance(gate, aim);
                }
            }
    }
    if (isinf(least))
        return false;
    add_way(terrain, index, approach(side, gate, (carc_point){along.y, -along.x}), true);
    return true;
}

/* A lone river that parts two fields ends at whatever else parts them. Others end in the middle. */
static void add_river_end(carc_terrain *terrain, int index, int side)
{
    const carc_tile *tile = terrain->tile;
    carc_point end = CARC_CENTRE;

    if (parts_fields(tile, side)) {
        if (count_ways(tile, CARC_RIVER) == 1 &&
            add_way_to_city(terrain, index, side, cities_ahead(tile, side)))
            return;
        if (terrain->way_count > 0 &&
            carc_port_count(carc_tile_segment(tile, terrain->ways[0].segment)->ports) == 2)
            end = carc_curve_at(&terrain->ways[0].curve, 0.5);
    }
    add_way(terrain, index, lead_to(side, end), false);
}

/* A road that simply stops, short of any wall. Alone on its tile it has room for its marks. */
static void add_stub(carc_terrain *terrain, int index, int side)
{
    const carc_tile *tile = terrain->tile;
    bool alone = count_ways(tile, CARC_ROAD) + count_ways(tile, CARC_RIVER) == 1;
    int most = parts_fields(tile, side) ? PARTING_STUB_LENGTH : STUB_LENGTH;
    int length = SHORTEST_STUB;

    if (alone && carc_tile_segment(tile, index)->mark_count)
        most = LONG_STUB_LENGTH;
    while (length < most &&
           carc_terrain_wall_distance(terrain, carc_side_point(side, length)) > CARC_ROAD_WIDTH)
        length++;
    add_way(terrain, index,
            carc_curve_line(carc_side_point(side, 0), carc_side_point(side, length)), false);
}

static bool is_clear(const carc_terrain *terrain, carc_point point, double radius)
{
    for (int i = 0; i < terrain->way_count; i++)
        if (!terrain->ways[i].bridge && carc_way_distance(&terrain->ways[i], point) < radius)
            return false;
    return carc_terrain_city_at(terrain, point) == CARC_NO_SEGMENT &&
           carc_terrain_wall_distance(terrain, point) >= radius;
}

/* A crossroads lies in the middle, or nearer to its roads if something is in the way. */
static void place_hamlet(carc_terrain *terrain)
{
    const carc_segment *segment;
    carc_point roads = CARC_CENTRE;

    for (int i = 0; (segment = carc_tile_segment(terrain->tile, i)); i++)
        if (segment->ends == CARC_ENDS_CROSSROADS) {
            carc_point side = carc_side_point(carc_first_side(segment), 0);

            roads = carc_point_step(roads, carc_point_minus(side, CARC_CENTRE), 1);
            terrain->has_hamlet = true;
        }
    terrain->hamlet = CARC_CENTRE;
    for (int i = 0; i < 14 && !is_clear(terrain, terrain->hamlet, 13); i++)
        terrain->hamlet =
            carc_point_step(terrain->hamlet, carc_point_toward(CARC_CENTRE, roads), 2);
}

static bool has_gate(const carc_terrain *terrain)
{
    for (int i = 0; i < terrain->way_count; i++)
        if (terrain->ways[i].gated && terrain->ways[i].segment != CARC_NO_SEGMENT)
            return true;
    return false;
}

/* Where different fields flank a plain one-sided city, a lane from the hamlet parts them. */
static void add_lanes(carc_terrain *terrain)
{
    for (int i = 0; i < terrain->city_count; i++) {
        const carc_city_shape *shape = &terrain->cities[i];
        int side = carc_first_side(carc_tile_segment(terrain->tile, shape->segment));
        const carc_segment *before = carc_segment_at_port(terrain->tile, side * 3 - 1);
        const carc_segment *after = carc_segment_at_port(terrain->tile, side * 3 + 3);

        if (shape->piece_count == 3 && before != after && before->type == CARC_FIELD &&
            after->type == CARC_FIELD)
            add_way(terrain, CARC_NO_SEGMENT,
                    carc_curve_line(terrain->hamlet, shape->pieces[1].curve.control[3]), true);
    }
}

static void add_road_end(carc_terrain *terrain, int index, int side)
{
    const carc_tile *tile = terrain->tile;
    carc_ends ends = carc_tile_segment(tile, index)->ends;
    unsigned ahead = cities_ahead(tile, side);

    if (ends == CARC_ENDS_MONASTERY && tile->types >> CARC_MONASTERY & 1)
        return;
    if (ends == CARC_ENDS_CROSSROADS)
        add_way(terrain, index, lead_to(side, terrain->hamlet), false);
    else if (ends != CARC_ENDS_CITY ||
             !add_way_to_city(terrain, index, side, ahead ? ahead : CARC_ALL_PORTS))
        add_stub(terrain, index, side);
}

void carc_terrain_add_ways(carc_terrain *terrain)
{
    const carc_segment *segment;

    for (int i = 0; (segment = carc_tile_segment(terrain->tile, i)); i++)
        if (is_way(segment) && carc_port_count(segment->ports) > 1)
            add_through_way(terrain, i);
    place_hamlet(terrain);
    for (int i = 0; (segment = carc_tile_segment(terrain->tile, i)); i++) {
        if (carc_port_count(segment->ports) != 1)
            continue;
        if (segment->type == CARC_RIVER)
            add_river_end(terrain, i, carc_first_side(segment));
        else if (segment->type == CARC_ROAD)
            add_road_end(terrain, i, carc_first_side(segment));
    }
    if (terrain->has_hamlet && !has_gate(terrain))
        add_lanes(terrain);
}

void carc_terrain_add_monastery_roads(carc_terrain *terrain, carc_point monastery)
{
    const carc_segment *segment;

    for (int i = 0; (segment = carc_tile_segment(terrain->tile, i)); i++)
        if (segment->ends == CARC_ENDS_MONASTERY)
            add_way(terrain, i, lead_to(carc_first_side(segment), monastery), false);
}

double carc_way_distance(const carc_way *way, carc_point point)
{
    return carc_curve_distance(&way->curve, point) - carc_way_width(way) / 2;
}

/* Whether a road is over or just next to something that it has to cross. */
static bool is_aloft(const carc_terrain *terrain, const carc_way *road, carc_point point)
{
    for (int i = 0; i < terrain->way_count; i++) {
        const carc_way *other = &terrain->ways[i];

        if (other->segment != road->segment && (road->bridge || other->type == CARC_RIVER) &&
            carc_way_distance(other, point) < (road->bridge ? 13 : 7))
            return true;
    }
    return road->bridge && (carc_terrain_city_at(terrain, point) != CARC_NO_SEGMENT ||
                            carc_terrain_wall_distance(terrain, point) < 10);
}

bool carc_way_deck(const carc_terrain *terrain, const carc_way *way, int *first, int *last)
{
    *first = CARC_CURVE_STEPS;
    *last = 0;
    for (int i = 1; way->type == CARC_ROAD && i <= CARC_CURVE_STEPS; i++) {
        bool middle = i >= CARC_CURVE_STEPS / 3 && i <= 2 * CARC_CURVE_STEPS / 3;

        if ((way->bridge && middle) || is_aloft(terrain, way, way->curve.steps[i])) {
            *first = i < *first ? i : *first;
            *last = i;
        }
    }
    /* A road that ends at the water does not cross it. */
    return *first < *last && (way->bridge || *last < CARC_CURVE_STEPS);
}
