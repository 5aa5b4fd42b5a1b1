/* The ground plan of an unrotated tile: its city walls, roads and rivers. The rest is field. */
#ifndef CARC_RENDER_TERRAIN_H
#define CARC_RENDER_TERRAIN_H

#include "render/curve.h"
#include "tiles/model.h"

enum {
    CARC_NO_SEGMENT = -1,
    CARC_MAX_WAYS = 8, /* at most one for each side, and lanes */
    CARC_WALL_WIDTH = 4,
    CARC_ROAD_WIDTH = 9,
    CARC_RIVER_WIDTH = 15
};

/* A piece of a city's outline: half a wall, or a whole side of the tile. */
typedef struct carc_outline_piece {
    carc_curve curve;
    bool wall;
} carc_outline_piece;

/* A closed outline that runs clockwise. */
typedef struct carc_city_shape {
    int segment;
    int piece_count;
    carc_outline_piece pieces[2 * CARC_RIM_STOPS];
} carc_city_shape;

/* One stroke of road or river. A junction has several. */
typedef struct carc_way {
    int segment; /* CARC_NO_SEGMENT for a lane, which only parts two fields */
    carc_type type;
    bool bridge;
    bool gated; /* it ends at a city wall */
    carc_curve curve;
} carc_way;

typedef struct carc_terrain {
    const carc_tile *tile;
    int city_count, way_count;
    carc_city_shape cities[4]; /* the lowest first */
    carc_way ways[CARC_MAX_WAYS];
    bool has_hamlet;
    carc_point hamlet;
} carc_terrain;

static inline bool carc_touches_side(const carc_segment *segment, int side)
{
    return segment->ports >> carc_side_port(side & 3) & 1;
}

static inline int carc_first_side(const carc_segment *segment)
{
    return carc_first_port(segment->ports) / 3;
}

static inline double carc_way_width(const carc_way *way)
{
    return way->type == CARC_RIVER ? CARC_RIVER_WIDTH : CARC_ROAD_WIDTH;
}

/* The segment at a port, which may be off by a whole turn. A city has all of its sides' ports. */
const carc_segment *carc_segment_at_port(const carc_tile *tile, int port);

/* The three steps of planning, in their order. Roads to a monastery wait until it has a place. */
void carc_terrain_add_cities(carc_terrain *terrain);
void carc_terrain_add_ways(carc_terrain *terrain);
void carc_terrain_add_monastery_roads(carc_terrain *terrain, carc_point monastery);

/* The segment of the topmost city at a point, or CARC_NO_SEGMENT. */
int carc_terrain_city_at(const carc_terrain *terrain, carc_point point);

/* How far a point is from the face of the nearest wall that no other city hides. */
double carc_terrain_wall_distance(const carc_terrain *terrain, carc_point point);

/* How far a point is from the edge of a way, negative on it. */
double carc_way_distance(const carc_way *way, carc_point point);

/* The first and last steps of a road's curve that lie on a bridge. False if none do. */
bool carc_way_deck(const carc_terrain *terrain, const carc_way *way, int *first, int *last);

#endif
