/* From JSON to a valid tile set. */
#ifndef CARC_TILES_LOAD_H
#define CARC_TILES_LOAD_H

#include "support/source.h"
#include "tiles/model.h"

/* A mark that some rule knows, and where it belongs: bit `1 << type`, CARC_NO_TYPE for the tile. */
typedef struct carc_known_mark {
    const char *name;
    unsigned places;
    const struct carc_known_mark *next;
} carc_known_mark;

/* Reads the set at `node`, reporting all its problems. NULL if one is an error. */
carc_tileset *carc_tileset_read(carc_source *source, const carc_node *node,
                                const carc_known_mark *marks);

#endif
