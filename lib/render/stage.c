#include "render/stage.h"

#include <carc/setup.h>
#include <string.h>

enum { DECK_RADIUS = 8, DECK_BEND = 30 };
enum { TOKEN_RADIUS = 14, SMALL_TOKEN_RADIUS = 13, CROWD_MARGIN = 8 };

carc_spot carc_overlay_on(const carc_game *game, carc_cell cell)
{
    carc_spot spots[CARC_MAX_SEGMENTS];
    int count = carc_board_spots(game, cell, spots, CARC_MAX_SEGMENTS);

    return count > 0 && count <= CARC_MAX_SEGMENTS &&
                   carc_spot_segment(game, spots[count - 1]) == CARC_NONE
               ? spots[count - 1]
               : 0;
}

/* How far a curve keeps from the tile's buildings and marks, up to the width of a deck. */
static double clearance(const carc_layout *layout, const carc_curve *curve)
{
    double room = DECK_RADIUS;

    for (int i = 0; i < layout->prop_count; i++) {
        const carc_prop *prop = &layout->props[i];

        if (prop->subject != CARC_OF_SCENERY || prop->segment != CARC_NO_SEGMENT)
            room = carc_lesser(room, carc_curve_distance(curve, prop->disc.centre, CARC_TILE_SIZE) -
                                         prop->disc.radius);
    }
    return room;
}

/* It goes straight, unless a bend leaves clearly more of the tile in view. */
static carc_curve plan_span(const carc_layout *layout, int from, int to)
{
    static const double bends[] = {0, -DECK_BEND, DECK_BEND};
    carc_point start = carc_side_point(from, 0), end = carc_side_point(to, 0);
    carc_point aside = carc_point_right(carc_point_toward(start, end));
    carc_curve best;
    double most = -INFINITY;

    for (int i = 0; i < CARC_COUNT(bends); i++) {
        carc_curve curve =
            carc_curve_make(start, carc_point_step(carc_side_point(from, 25), aside, bends[i]),
                            carc_point_step(carc_side_point(to, 25), aside, bends[i]), end);
        double room = clearance(layout, &curve);

        if (i == 0 || room > most + 3) {
            best = curve;
            most = room;
        }
    }
    return best;
}

/* One stroke between two sides, or else one from each side to the centre. */
static void plan_overlay(carc_stage *stage)
{
    unsigned ports =
        carc_turn_ports(carc_spot_ports(stage->game, stage->overlay), 4 - stage->turns);
    int sides[4], count = 0;

    for (int side = 0; side < 4; side++)
        if (ports >> carc_side_port(side) & 1)
            sides[count++] = side;
    if (count == 2)
        stage->spans[stage->span_count++] = plan_span(&stage->layout, sides[0], sides[1]);
    for (int i = 0; count != 2 && i < count; i++)
        stage->spans[stage->span_count++] =
            carc_curve_line(carc_side_point(sides[i], 0), CARC_CENTRE);
}

static double overlay_distance(const carc_stage *stage, carc_point point)
{
    double distance = CARC_TILE_SIZE;

    for (int i = 0; i < stage->span_count; i++)
        distance = carc_curve_distance(&stage->spans[i], point, distance);
    return distance;
}

/* Keeps a disc free of whatever is placed later, on the ground or on a way. */
static void reserve(carc_layout *layout, carc_disc disc)
{
    if (layout->prop_count < CARC_MAX_PROPS)
        layout->props[layout->prop_count++] =
            (carc_prop){.subject = CARC_OF_SCENERY, .disc = disc, .segment = CARC_NO_SEGMENT};
    carc_space_take(&layout->space, disc);
}

/* Figures step out from under the overlay, and its own stands as far from them as it can. */
static void clear_overlay(carc_stage *stage)
{
    carc_layout *layout = &stage->layout;
    int segments = layout->terrain.tile->segment_count;
    double best = -INFINITY;

    for (int i = 0; i < stage->span_count; i++)
        for (int step = 0; step <= CARC_CURVE_STEPS; step++)
            reserve(layout, (carc_disc){stage->spans[i].steps[step], DECK_RADIUS});
    for (int i = 0; i < segments; i++) {
        carc_disc wish = {layout->anchors[i], 2 * CARC_FIGURE_RADIUS};

        if (overlay_distance(stage, wish.centre) >= DECK_RADIUS + CARC_FIGURE_RADIUS)
            continue;
        layout->anchored &= ~(1U << i);
        carc_layout_set_anchor(layout, i,
                               carc_has_plot(carc_tile_segment(layout->terrain.tile, i))
                                   ? carc_layout_find_forecourt(layout, layout->plots[i])
                                   : carc_layout_find_on(layout, i, wish).centre);
    }
    for (int step = 2; stage->span_count && step <= CARC_CURVE_STEPS - 2; step++) {
        carc_point place = stage->spans[0].steps[step];
        double room = 4 * CARC_FIGURE_RADIUS;

        for (int i = 0; i < segments; i++)
            room = carc_lesser(room, carc_point_distance(place, layout->anchors[i]));
        room -= carc_point_distance(place, CARC_CENTRE) / 32;
        if (room > best) {
            best = room;
            stage->overlay_anchor = place;
        }
    }
}

bool carc_stage_open(carc_stage *stage, const carc_game *game, carc_cell cell)
{
    const carc_tile *tile = carc_rules_tile(carc_game_rules(game), carc_board_tile(game, cell));

    stage->game = game;
    stage->cell = cell;
    stage->turns = tile ? carc_board_rotation(game, cell) / 90 : 0;
    if (!tile)
        return false;
    stage->overlay = carc_overlay_on(game, cell);
    stage->span_count = 0;
    stage->overlay_anchor = CARC_CENTRE;
    carc_layout_tile(&stage->layout, tile);
    if (stage->overlay) {
        plan_overlay(stage);
        clear_overlay(stage);
    }
    return true;
}

carc_point carc_stage_point(const carc_stage *stage, carc_point point)
{
    return carc_point_step(carc_point_turn(point, stage->turns),
                           (carc_point){stage->cell.x, stage->cell.y}, CARC_TILE_SIZE);
}

const carc_prop *carc_stage_mark(const carc_stage *stage, int segment, const char *name)
{
    for (int i = 0; i < stage->layout.prop_count; i++) {
        const carc_prop *prop = &stage->layout.props[i];

        if (prop->subject == CARC_OF_MARK && prop->bearer == segment &&
            (!name || strcmp(prop->name, name) == 0))
            return prop;
    }
    return NULL;
}

carc_point carc_stage_anchor(const carc_stage *stage, carc_spot spot)
{
    int segment = carc_spot_segment(stage->game, spot);
    const carc_prop *mark = carc_stage_mark(stage, CARC_NO_SEGMENT, NULL);

    if (segment != CARC_NONE)
        return stage->layout.anchors[segment];
    if (spot && spot == stage->overlay)
        return stage->overlay_anchor;
    if (mark)
        return mark->disc.centre;
    carc_disc free = carc_space_find(&stage->layout.space, CARC_ANY_OWNER,
                                     (carc_disc){CARC_CENTRE, TOKEN_RADIUS});
    return isinf(free.radius) ? CARC_CENTRE : free.centre;
}

/* Whether a token already lies at a point. */
static bool is_reserved(const carc_layout *layout, carc_point point)
{
    for (int i = 0; i < layout->prop_count; i++)
        if (!layout->props[i].name && carc_point_distance(layout->props[i].disc.centre, point) == 0)
            return true;
    return false;
}

/* A token lies on its building, or on the mark of its own name, or else beside the figure. */
carc_disc carc_stage_take(carc_stage *stage, carc_spot spot, const char *name)
{
    carc_layout *layout = &stage->layout;
    int segment = carc_spot_segment(stage->game, spot);
    const carc_prop *mark = segment == CARC_NONE ? NULL : carc_stage_mark(stage, segment, name);
    bool on_plot =
        segment != CARC_NONE && carc_has_plot(carc_tile_segment(layout->terrain.tile, segment));
    carc_disc place = {spot ? carc_stage_anchor(stage, spot) : CARC_CENTRE, TOKEN_RADIUS};

    if (on_plot && !is_reserved(layout, layout->plots[segment].centre)) {
        place = layout->plots[segment];
        place.radius = carc_greater(place.radius, TOKEN_RADIUS);
    } else if (mark && !is_reserved(layout, mark->disc.centre)) {
        place = (carc_disc){mark->disc.centre, SMALL_TOKEN_RADIUS};
    } else {
        /* A figure is wider than the room that its anchor keeps. */
        if (spot)
            reserve(layout, place);
        carc_disc found = segment == CARC_NONE || on_plot
                              ? carc_space_find(&layout->space, CARC_ANY_OWNER, place)
                              : carc_layout_find_on(layout, segment, place);
        if (spot && carc_point_distance(found.centre, place.centre) < 1.6 * TOKEN_RADIUS)
            found.centre = carc_point_step(place.centre,
                                           place.centre.x < CARC_CENTRE.x ? (carc_point){1, 0}
                                                                          : (carc_point){-1, 0},
                                           1.8 * TOKEN_RADIUS);
        place.centre = isinf(found.radius) ? place.centre : found.centre;
    }
    reserve(layout, place);
    return place;
}

static const carc_figure_kind *kind_of(const carc_game *game, int figure)
{
    return carc_rules_figure_kind(carc_game_rules(game), carc_figure_kind_of(game, figure));
}

static bool on_corner(const carc_game *game, int figure)
{
    return kind_of(game, figure)->traits & CARC_FIGURE_CORNER;
}

carc_crowd carc_crowd_of(const carc_game *game, int figure)
{
    carc_crowd crowd = {0, 0};
    carc_cell cell = {0, 0}, other;
    bool corner = on_corner(game, figure);
    carc_spot spot = carc_figure_spot(game, figure);

    carc_figure_cell(game, figure, &cell);
    for (int i = 0; i < carc_figure_count(game); i++)
        if (carc_figure_cell(game, i, &other) && carc_cell_equal(cell, other) &&
            on_corner(game, i) == corner && (corner || carc_figure_spot(game, i) == spot)) {
            crowd.rank += i < figure;
            crowd.count++;
        }
    return crowd;
}

/* The nearest place to `middle` at which a row of `length` keeps to the tile. */
static double keep_inside(double middle, double length)
{
    double margin = CROWD_MARGIN + length / 2;

    return carc_greater(margin, carc_lesser(middle, CARC_TILE_SIZE - margin));
}

/* The plot of a building that shares its tile with two or more, or NULL. Their forecourts are too
 * close to tell apart. */
static const carc_disc *cramped_plot(const carc_stage *stage, carc_spot spot)
{
    const carc_tile *tile = stage->layout.terrain.tile;
    int segment = carc_spot_segment(stage->game, spot), plots = 0;

    if (segment == CARC_NONE || !carc_has_plot(carc_tile_segment(tile, segment)) ||
        carc_tile_data_of(tile)->segments[segment].anchored)
        return NULL;
    for (int i = 0; i < tile->segment_count; i++)
        plots += carc_has_plot(carc_tile_segment(tile, i));
    return plots > 2 ? &stage->layout.plots[segment] : NULL;
}

/* A crowd stands in rows, closer and smaller the more they are. */
carc_disc carc_stage_figure(const carc_stage *stage, int figure)
{
    bool corner = on_corner(stage->game, figure);
    carc_crowd crowd = carc_crowd_of(stage->game, figure);
    carc_spot spot = carc_figure_spot(stage->game, figure);
    const carc_disc *plot = cramped_plot(stage, spot);
    carc_point middle = {0, 0};
    int columns = 1;

    if (!corner)
        middle =
            carc_point_turn(plot ? plot->centre : carc_stage_anchor(stage, spot), stage->turns);
    if (crowd.count == 1)
        return (carc_disc){middle, plot ? 20 : 25};
    while (columns * columns < crowd.count)
        columns++;
    int rows = (crowd.count + columns - 1) / columns;
    /* The short row is the top one, so three make a pyramid. */
    int from_end = crowd.count - 1 - crowd.rank, row = from_end / columns;
    int in_row = row == rows - 1 ? crowd.count - row * columns : columns;
    double gap = plot ? carc_lesser(18, 44.0 / columns) : carc_lesser(22, 60.0 / columns);
    if (!corner)
        middle = (carc_point){keep_inside(middle.x, (columns - 1) * gap),
                              keep_inside(middle.y, (rows - 1) * gap)};
    carc_point offset = {(in_row - 1) / 2.0 - from_end % columns, (rows - 1) / 2.0 - row};
    /* The gap suits a meeple, which is half as wide as its square; a neutral figure may fill it. */
    double radius = kind_of(stage->game, figure)->neutral ? 0.7 * gap : gap;
    return (carc_disc){carc_point_step(middle, offset, gap), radius};
}

static carc_point as_fraction(carc_point point)
{
    return (carc_point){point.x / CARC_TILE_SIZE, point.y / CARC_TILE_SIZE};
}

carc_point carc_spot_anchor(const carc_game *game, carc_spot spot)
{
    carc_stage stage;

    if (!spot || !carc_stage_open(&stage, game, carc_spot_cell(spot)) ||
        (carc_spot_segment(game, spot) == CARC_NONE && spot != stage.overlay))
        return as_fraction(CARC_CENTRE);
    return as_fraction(carc_point_turn(carc_stage_anchor(&stage, spot), stage.turns));
}

carc_point carc_figure_anchor(const carc_game *game, int figure)
{
    carc_stage stage;
    carc_cell cell;

    if (!carc_figure_cell(game, figure, &cell) || !carc_stage_open(&stage, game, cell))
        return as_fraction(CARC_CENTRE);
    return as_fraction(carc_stage_figure(&stage, figure).centre);
}
