/* A tile whose layout is being checked. */
#ifndef CARC_TILES_INSPECTION_H
#define CARC_TILES_INSPECTION_H

#include "tiles/loader.h"

typedef struct carc_inspection {
    carc_source *source;
    const carc_tile_data *data;
    const carc_node *list;
    int count;
    const carc_segment *segments[CARC_MAX_SEGMENTS];
    const carc_node *nodes[CARC_MAX_SEGMENTS]; /* NULL for a field that was worked out */
    int owner[CARC_PORTS];                     /* a segment, or CARC_NONE */
    carc_field_plan expected;
    bool faulted; /* its fields have been reported to differ from `expected` */
    char hint[100 * CARC_MAX_SEGMENTS];
} carc_inspection;

static inline carc_type carc_type_at(const carc_inspection *tile, int port)
{
    return tile->owner[port] == CARC_NONE ? CARC_NO_TYPE : tile->segments[tile->owner[port]]->type;
}

/* The item of its owner's "at" that names `port`. */
const carc_node *carc_node_of_port(const carc_inspection *tile, int port);

/* A hint of `advice` and then the expected fields, which lives until the next. */
const char *carc_fields_hint(carc_inspection *tile, const char *advice);

/* Warns of fields and borders that cannot be right. Only some can be told unless `sound`. */
void carc_check_fields(carc_inspection *tile, bool sound);

#endif
