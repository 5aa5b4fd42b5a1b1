/* Where everything lies on an unrotated tile. Pictures and anchors both come from it, so they
 * agree. */
#ifndef CARC_RENDER_LAYOUT_H
#define CARC_RENDER_LAYOUT_H

#include "render/space.h"
#include "render/symbols.h"

enum {
    CARC_MARKS_SHOWN = 6, /* of one list; more would hide the tile */
    CARC_MAX_PROPS = (CARC_MAX_SEGMENTS + 1) * (CARC_MARKS_SHOWN + 1) + CARC_MAX_WAYS
};

/* Something that stands upright on the terrain. It fills a disc, so it fits in any rotation. */
typedef struct carc_prop {
    const carc_symbol *symbol; /* NULL for a mark that has none */
    const char *mark;
    carc_disc disc;
} carc_prop;

typedef struct carc_layout {
    carc_terrain terrain;
    carc_space space; /* what the props and anchors leave free */
    int prop_count;
    carc_prop props[CARC_MAX_PROPS];
    unsigned anchored; /* bit `1 << segment` for each anchor so far */
    carc_point anchors[CARC_MAX_SEGMENTS];
} carc_layout;

void carc_layout_tile(carc_layout *layout, const carc_tile *tile);

#endif
