/* Tiles as they are printed, and sets of them. */
#ifndef CARC_TILES_H
#define CARC_TILES_H

#include <carc/text.h>

CARC_BEGIN_DECLS

/* The places where a segment can touch the border, clockwise. Roads, cities and rivers touch
 * N, E, S and W; fields touch the half-sides. A set of ports has bit `1 << port` for each. */
typedef enum carc_port {
    CARC_NNW,
    CARC_N,
    CARC_NNE,
    CARC_ENE,
    CARC_E,
    CARC_ESE,
    CARC_SSE,
    CARC_S,
    CARC_SSW,
    CARC_WSW,
    CARC_W,
    CARC_WNW
} carc_port;

/* What a segment, and so its feature, is. A set of types has bit `1 << type` for each. */
typedef enum carc_type {
    CARC_NO_TYPE = 0,
    CARC_ROAD = 1,
    CARC_CITY = 2,
    CARC_FIELD = 3,
    CARC_RIVER = 4,
    CARC_MONASTERY = 5,
    CARC_GARDEN = 6,
    CARC_SITE = 7 /* without ports, of a type that an expansion declares, such as "tower" */
} carc_type;

/* Where a one-sided road stops. Only drawing depends on it. */
typedef enum carc_ends {
    CARC_ENDS_UNSTATED = 0,
    CARC_ENDS_CROSSROADS = 1,
    CARC_ENDS_CITY = 2,
    CARC_ENDS_MONASTERY = 3,
    CARC_ENDS_SITE = 4
} carc_ends;

/* Where a tile's marks point, clockwise. */
typedef enum carc_direction {
    CARC_NO_DIRECTION = 0,
    CARC_NORTH = 1,
    CARC_NORTH_EAST = 2,
    CARC_EAST = 3,
    CARC_SOUTH_EAST = 4,
    CARC_SOUTH = 5,
    CARC_SOUTH_WEST = 6,
    CARC_WEST = 7,
    CARC_NORTH_WEST = 8
} carc_direction;

/* One piece of road, city, field, river, monastery or garden on an unrotated tile. */
typedef struct carc_segment {
    carc_type type;
    unsigned ports;   /* the ports that it touches */
    unsigned borders; /* a field: every port of every city that it borders */
    carc_ends ends;
    bool bridge;
    int mark_count;
    const char *const *marks;
    const char *type_name; /* as in a file: "road", or a site's own, such as "tower" */
    unsigned shares;       /* a city: sides of another city on the tile that it touches too */
} carc_segment;

/* One kind of tile. Only the library makes these. */
typedef struct carc_tile {
    const char *id;
    const char *name, *description; /* NULL if the file has none */
    int count;                      /* copies in its set */
    int rotations;                  /* distinct rotations: 1, 2 or 4 */
    unsigned types;                 /* the types of its segments */
    int segment_count;
    int mark_count;
    const char *const *marks; /* the tile's own, not its segments' */
    carc_direction direction; /* before it is turned */
    unsigned walled;          /* half-sides that belong to no segment */
} carc_tile;

/* An immutable, valid tile set. <carc/catalog.h> loads them. */
typedef struct carc_tileset carc_tileset;

/* The names that files use, such as "NNW" and "road". CARC_SITE is "site", which no file has. */
const char *carc_port_name(carc_port port);
const char *carc_type_name(carc_type type);

/* Segment number `index` in file order, or NULL past the last. */
const carc_segment *carc_tile_segment(const carc_tile *tile, int index);

/* What touches `port` once the tile is turned clockwise by `rotation` degrees. The middle of a
 * side with only fields is CARC_FIELD, and the halves of a city's side are CARC_CITY. A walled
 * half-side is CARC_NO_TYPE, and counts as a field for the middle of its side. */
carc_type carc_tile_edge(const carc_tile *tile, int rotation, carc_port port);

/* Gives up the caller's hold on a set. Rules that use it keep their own. */
void carc_tileset_free(carc_tileset *set);

/* The set's id, and its name. A set without a name gives its id for that too. */
const char *carc_tileset_id(const carc_tileset *set);
const char *carc_tileset_name(const carc_tileset *set);

/* Tile number `index` in file order, or NULL past the last. */
const carc_tile *carc_tileset_tile(const carc_tileset *set, int index);

/* The set's start tile, or NULL. */
const carc_tile *carc_tileset_start(const carc_tileset *set);

/* How many tiles the set has, counting every copy. */
int carc_tileset_copies(const carc_tileset *set);

/* Appends the set as standard JSON, unknown keys included. False if memory runs out, or if it would
 * be too large to read back; `out` must then be cleared before further use. */
bool carc_tileset_write(const carc_tileset *set, carc_text *out);

/* Whether the set is a pack: one that declares rules. To play them, name the set's id as an
 * expansion. */
bool carc_tileset_has_rules(const carc_tileset *set);

/* Appends a pack's rules in English, one to a line. */
bool carc_tileset_explain(const carc_tileset *set, carc_text *out);

CARC_END_DECLS
#endif
