/* City outlines. A city touches the rim along its sides and wherever it parts two fields, and a
 * wall spans each gap between. Places on the rim are "stops", as carc_rim_point counts them. */
#include "render/terrain.h"

const carc_segment *carc_segment_at_port(const carc_tile *tile, int port)
{
    const carc_segment *segment;

    port = (port + CARC_PORTS) % CARC_PORTS;
    for (int i = 0; (segment = carc_tile_segment(tile, i)); i++)
        if (segment->type == CARC_CITY ? carc_touches_side(segment, port / 3)
                                       : segment->ports >> port & 1)
            return segment;
    return NULL;
}

static bool borders(const carc_segment *field, const carc_segment *city)
{
    return field->borders & city->ports;
}

/* Whether `city` has to come between a field and the other city next to it. */
static bool shields(const carc_segment *city, const carc_segment *field, const carc_segment *other)
{
    return other != city && other->type == CARC_CITY && borders(field, city) &&
           !borders(field, other) && carc_port_count(city->ports) == 1;
}

/* Whether a city must stretch to a stop, because nothing else parts what lies on either hand. */
static bool reaches(const carc_tile *tile, const carc_segment *city, int stop)
{
    int side = stop / 2 % 4, middle = stop % 2;
    const carc_segment *before = carc_segment_at_port(tile, side * 3 - 1 + middle);
    const carc_segment *after = carc_segment_at_port(tile, side * 3 + 2 * middle);

    if (!before || !after || before == after)
        return false;
    if (middle && carc_segment_at_port(tile, carc_side_port(side)))
        return false;
    if (shields(city, before, after) || shields(city, after, before))
        return true;
    /* Of two cities that could part the fields, the first does. */
    unsigned shared = before->borders & after->borders;
    return shared && carc_first_port(shared) == carc_first_port(city->ports);
}

static bool starts_side(const carc_segment *city, int stop)
{
    return stop % 2 == 0 && carc_touches_side(city, stop / 2);
}

static bool gap_has_city(const carc_tile *tile, int from, int to)
{
    for (int side = (from + 1) / 2; side < to / 2; side++)
        if (carc_tile_edge(tile, 0, (carc_port)carc_side_port(side % 4)) == CARC_CITY)
            return true;
    return false;
}

/* Whether a gap of one side has to hold a building. */
static bool gap_has_building(const carc_tile *tile, const carc_segment *city, int from)
{
    const carc_segment *road = carc_segment_at_port(tile, carc_side_port(from / 2 % 4));

    if (road && road->ends == CARC_ENDS_MONASTERY)
        return true;
    return tile->types >> CARC_GARDEN & 1 && carc_port_count(city->ports) > 1 &&
           carc_first_port(~city->ports & CARC_MIDDLE_PORTS) / 3 == from / 2 % 4;
}

/* How far a wall's apex lies from the tile's centre toward the middle of its gap. */
static double apex_offset(const carc_tile *tile, const carc_segment *city, int from, int to)
{
    static const double by_span[CARC_RIM_STOPS] = {0, 36, 22, 10, -10, -14, -23, -28};
    bool slim = carc_port_count(city->ports) == 1;

    if (slim && to - from == 2)
        return 28;
    if (slim && to - from == 4 && !gap_has_city(tile, from, to))
        return 9;
    return by_span[to - from];
}

static void add_piece(carc_city_shape *shape, carc_curve curve, bool wall)
{
    shape->pieces[shape->piece_count++] = (carc_outline_piece){curve, wall};
}

static void add_wall(carc_city_shape *shape, const carc_tile *tile, int from, int to)
{
    const carc_segment *city = carc_tile_segment(tile, shape->segment);
    bool roomy =
        to - from == 2 && (gap_has_city(tile, from, to) || gap_has_building(tile, city, from));
    carc_point start = carc_rim_point(from), end = carc_rim_point(to);
    carc_point outward = carc_point_toward(CARC_CENTRE, carc_rim_point((from + to) / 2.0));
    carc_point apex =
        carc_point_step(CARC_CENTRE, outward, roomy ? 10 : apex_offset(tile, city, from, to));
    carc_point chord = carc_point_minus(end, start);
    carc_point bulge = carc_point_minus(apex, carc_point_step(start, chord, 0.5));
    /* Most walls leave a corner at a shallow angle, so that green shows between neighbours. */
    double run = roomy ? 0.08 : 0.16, rise = roomy ? 0.7 : 0.27, crown = roomy ? 0.3 : 0.26;
    carc_point leave = carc_point_step(carc_point_step(start, chord, run), bulge, rise);
    carc_point arrive = carc_point_step(carc_point_step(end, chord, -run), bulge, rise);

    add_piece(shape, carc_curve_make(start, leave, carc_point_step(apex, chord, -crown), apex),
              true);
    add_piece(shape, carc_curve_make(apex, carc_point_step(apex, chord, crown), arrive, end), true);
}

static void add_city(carc_terrain *terrain, int index)
{
    const carc_segment *city = carc_tile_segment(terrain->tile, index);
    carc_city_shape *shape = &terrain->cities[terrain->city_count++];
    int first = 2 * carc_first_side(city);

    shape->segment = index;
    for (int from = first, to; from < first + CARC_RIM_STOPS; from = to) {
        if (starts_side(city, from)) {
            to = from + 2;
            add_piece(shape, carc_curve_line(carc_rim_point(from), carc_rim_point(to)), false);
            continue;
        }
        to = from + 1;
        while (!starts_side(city, to) && !reaches(terrain->tile, city, to))
            to++;
        add_wall(shape, terrain->tile, from, to);
    }
}

void carc_terrain_add_cities(carc_terrain *terrain)
{
    const carc_segment *segment;

    for (int level = 0; level < 2; level++)
        for (int i = 0; (segment = carc_tile_segment(terrain->tile, i)); i++)
            if (segment->type == CARC_CITY && segment->bridge == (level == 1))
                add_city(terrain, i);
}

/* By the parity of the outline's crossings east of the point. */
static bool contains(const carc_city_shape *shape, carc_point point)
{
    bool inside = false;

    for (int i = 0; i < shape->piece_count; i++)
        for (int j = 0; j < CARC_CURVE_STEPS; j++) {
            carc_point a = shape->pieces[i].curve.steps[j], b = shape->pieces[i].curve.steps[j + 1];

            if ((a.y > point.y) != (b.y > point.y) &&
                point.x < a.x + (point.y - a.y) * (b.x - a.x) / (b.y - a.y))
                inside = !inside;
        }
    return inside;
}

int carc_terrain_city_at(const carc_terrain *terrain, carc_point point)
{
    for (int i = terrain->city_count - 1; i >= 0; i--)
        if (contains(&terrain->cities[i], point))
            return terrain->cities[i].segment;
    return CARC_NO_SEGMENT;
}

double carc_terrain_wall_distance(const carc_terrain *terrain, carc_point point)
{
    double least = CARC_TILE_SIZE;

    for (int i = terrain->city_count - 1; i >= 0; i--) {
        const carc_city_shape *shape = &terrain->cities[i];

        for (int j = 0; j < shape->piece_count; j++)
            if (shape->pieces[j].wall)
                least = fmin(least, carc_curve_distance(&shape->pieces[j].curve, point));
        if (i > 0 && contains(shape, point))
            break;
    }
    return least - CARC_WALL_WIDTH / 2.0;
}
