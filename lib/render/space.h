/* Finding free places on a tile, by a coarse grid that knows whose each cell is. */
#ifndef CARC_RENDER_SPACE_H
#define CARC_RENDER_SPACE_H

#include "render/terrain.h"

enum {
    CARC_GRID = 25, /* odd, so that a cell lies at the centre */
    CARC_CELLS = CARC_GRID * CARC_GRID,
    CARC_OPEN_GROUND = CARC_MAX_SEGMENTS /* owns the green that no port leads to */
};

/* A set of owners has bit `1 << segment` for each. */
#define CARC_ANY_OWNER (~0U)

typedef struct carc_disc {
    carc_point centre;
    double radius;
} carc_disc;

typedef struct carc_space {
    int owner[CARC_CELLS];
    double room[CARC_CELLS]; /* to the nearest wall, way or taken disc; negative under one */
} carc_space;

/* Starts with the cities and ways that the terrain has so far, and all green as open ground. */
void carc_space_init(carc_space *space, const carc_terrain *terrain);

void carc_space_take_way(carc_space *space, const carc_way *way);
void carc_space_take(carc_space *space, carc_disc disc);

/* Gives each field the open ground that can be reached from its ports. */
void carc_space_share_fields(carc_space *space, const carc_tile *tile);

/* The free disc on ground of `owners` that is nearest to `wish` and as large, or failing that the
 * largest. Its radius is -INFINITY if they have no ground. */
carc_disc carc_space_find(const carc_space *space, unsigned owners, carc_disc wish);

/* How well a place with `room` around it meets a wish. More is better. */
double carc_disc_merit(carc_point place, double room, carc_disc wish);

/* How far a point is from the nearest side of the tile. */
double carc_rim_distance(carc_point point);

#endif
