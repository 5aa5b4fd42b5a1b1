/* City outlines. A city touches the rim along its sides and wherever it parts two fields, and a
 * wall spans each gap between. Places on the rim are "stops", as carc_rim_point counts them. */
#include "render/terrain.h"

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

/* Which half of a shared side a city takes, 0 or 1: the one nearer to its own sides. */
static int shared_half(const carc_segment *city, int side)
{
    return carc_touches_side(city, side + 1) || !carc_touches_side(city, side + 3);
}

/* Whether a city holds the half-side that starts at a stop. */
static bool holds(const carc_tile *tile, const carc_segment *city, int stop)
{
    const carc_segment *other;
    int side = stop / 2 % 4, port = carc_side_port(side);

    if (city->shares >> port & 1)
        return stop % 2 == shared_half(city, side);
    if (!carc_touches_side(city, side))
        return false;
    for (int i = 0; (other = carc_tile_segment(tile, i)); i++)
        if (other->shares >> port & 1 && stop % 2 == shared_half(other, side))
            return false;
    return true;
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

    if (road && carc_road_goal(tile, road))
        return true;
    return tile->types >> CARC_GARDEN & 1 && carc_port_count(city->ports) > 1 &&
           carc_first_port(~city->ports & CARC_MIDDLE_PORTS) / 3 == from / 2 % 4;
}

/* Whether a one-sided city runs on under a higher one, to a field that borders it from beyond. */
static bool runs_under(const carc_tile *tile, const carc_segment *city)
{
    int port = carc_first_port(city->ports);
    const carc_segment *over = carc_segment_at_port(tile, port + 3);
    const carc_segment *beyond = carc_segment_at_port(tile, port + 5);

    return carc_port_count(city->ports) == 1 && over && beyond && over->type == CARC_CITY &&
           over == carc_segment_at_port(tile, port - 3) && borders(beyond, city) && !city->bridge &&
           (over->bridge || over > city);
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

/* How a wall bends: its apex's offset, and its controls as shares of its chord and its bulge. */
typedef struct wall_form {
    double offset, run, rise, crown;
} wall_form;

static wall_form form_of(const carc_tile *tile, const carc_segment *city, int from, int to)
{
    if (to - from == 2 && (gap_has_city(tile, from, to) || gap_has_building(tile, city, from)))
        return (wall_form){10, 0.08, 0.7, 0.3};
    if (to - from == 6 && runs_under(tile, city))
        return (wall_form){39, 0.62, 0.1, 0.27};
    /* Most walls leave a corner at a shallow angle, so that green shows between neighbours. */
    return (wall_form){apex_offset(tile, city, from, to), 0.16, 0.27, 0.26};
}

static void add_wall(carc_city_shape *shape, const carc_tile *tile, int from, int to)
{
    wall_form form = form_of(tile, carc_tile_segment(tile, shape->segment), from, to);
    carc_point start = carc_rim_point(from), end = carc_rim_point(to);
    carc_point outward = carc_point_toward(CARC_CENTRE, carc_rim_point((from + to) / 2.0));
    carc_point apex = carc_point_step(CARC_CENTRE, outward, form.offset);
    carc_point chord = carc_point_minus(end, start);
    carc_point bulge = carc_point_minus(apex, carc_point_step(start, chord, 0.5));
    carc_point leave = carc_point_step(carc_point_step(start, chord, form.run), bulge, form.rise);
    carc_point arrive = carc_point_step(carc_point_step(end, chord, -form.run), bulge, form.rise);

    add_piece(shape, carc_curve_make(start, leave, carc_point_step(apex, chord, -form.crown), apex),
              true);
    add_piece(shape, carc_curve_make(apex, carc_point_step(apex, chord, form.crown), arrive, end),
              true);
}

/* Adds the rim from a stop, as far as it runs straight within `held`, which has a bit for each
 * half-side. Returns the stop that it reaches. */
static int add_rim(carc_city_shape *shape, unsigned held, int from)
{
    int to = from + (from % 2 == 0 && held >> (from + 1) % CARC_RIM_STOPS & 1 ? 2 : 1);

    add_piece(shape, carc_curve_line(carc_rim_point(from), carc_rim_point(to)), false);
    return to;
}

static carc_city_shape *add_shape(carc_terrain *terrain, int segment, unsigned ports)
{
    carc_city_shape *shape = &terrain->cities[terrain->city_count++];

    shape->segment = segment;
    shape->ports = ports;
    shape->piece_count = 0;
    return shape;
}

/* A wall that meets the rim squarely, to run on next door. */
static void add_square_wall(carc_city_shape *shape, int from, int to)
{
    carc_point start = carc_rim_point(from), end = carc_rim_point(to);

    add_piece(shape,
              carc_curve_make(start,
                              carc_point_step(start, carc_point_minus(CARC_CENTRE, start), 0.56),
                              carc_point_step(end, carc_point_minus(CARC_CENTRE, end), 0.56), end),
              true);
}

/* Goes round the rim where it is `held`, and walls each gap. `city` is NULL for walled half-sides.
 */
static void add_outline(carc_city_shape *shape, unsigned held, const carc_tile *tile,
                        const carc_segment *city)
{
    for (int first = carc_first_port(held), from = first, to; from < first + CARC_RIM_STOPS;
         from = to) {
        if (held >> from % CARC_RIM_STOPS & 1) {
            to = add_rim(shape, held, from);
            continue;
        }
        to = from + 1;
        while (!(held >> to % CARC_RIM_STOPS & 1) && !(city && reaches(tile, city, to)))
            to++;
        if (city)
            add_wall(shape, tile, from, to);
        else
            add_square_wall(shape, from, to);
    }
}

static void add_city(carc_terrain *terrain, int index)
{
    const carc_segment *city = carc_tile_segment(terrain->tile, index);
    unsigned held = 0;

    for (int stop = 0; stop < CARC_RIM_STOPS; stop++)
        held |= (unsigned)holds(terrain->tile, city, stop) << stop;
    if (!held) /* two others share its only side */
        held = 3U << 2 * carc_first_side(city);
    add_outline(add_shape(terrain, index, city->ports), held, terrain->tile, city);
}

/* The walled half-sides are one town. */
static void add_walled(carc_terrain *terrain)
{
    carc_city_shape *shape = add_shape(terrain, CARC_WALLED, terrain->tile->walled);
    unsigned held = 0;

    for (int stop = 0; stop < CARC_RIM_STOPS; stop++)
        held |= (shape->ports >> (stop / 2 * 3 + stop % 2 * 2) & 1) << stop;
    add_outline(shape, held, terrain->tile, NULL);
}

void carc_terrain_add_cities(carc_terrain *terrain)
{
    const carc_segment *segment;

    if (terrain->tile->walled)
        add_walled(terrain);
    for (int level = 0; level < 2; level++)
        for (int i = 0; (segment = carc_tile_segment(terrain->tile, i)); i++)
            if (segment->type == CARC_CITY && segment->bridge == (level == 1))
                add_city(terrain, i);
}

/* By the parity of the outline's crossings east of the point. */
static bool contains(const carc_city_shape *shape, carc_point point)
{
    bool inside = false;

    for (int i = 0; i < shape->piece_count; i++) {
        const carc_curve *curve = &shape->pieces[i].curve;

        if (point.y < curve->low.y || point.y > curve->high.y || point.x > curve->high.x)
            continue;
        for (int j = 0; j < CARC_CURVE_STEPS; j++) {
            carc_point a = curve->steps[j], b = curve->steps[j + 1];

            if ((a.y > point.y) != (b.y > point.y) &&
                point.x < a.x + (point.y - a.y) * (b.x - a.x) / (b.y - a.y))
                inside = !inside;
        }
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

double carc_terrain_wall_distance(const carc_terrain *terrain, carc_point point, double most)
{
    double least = most + CARC_WALL_WIDTH / 2.0;

    for (int i = terrain->city_count - 1; i >= 0; i--) {
        const carc_city_shape *shape = &terrain->cities[i];

        for (int j = 0; j < shape->piece_count; j++)
            if (shape->pieces[j].wall)
                least = carc_curve_distance(&shape->pieces[j].curve, point, least);
        if (i > 0 && contains(shape, point))
            break;
    }
    return least - CARC_WALL_WIDTH / 2.0;
}
