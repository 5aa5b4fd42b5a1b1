/* What the files that read and check a tile set share. */
#ifndef CARC_TILES_LOADER_H
#define CARC_TILES_LOADER_H

#include "support/fields.h"
#include "tiles/load.h"

typedef struct carc_loader {
    carc_source *source;
    carc_tileset *set;
    const carc_known_mark *marks;
} carc_loader;

/* A tile with the JSON that it came from. */
typedef struct carc_draft {
    carc_tile_data *tile;
    const carc_node *node;
    uint32_t allowed;
    bool shaped;  /* every segment's type and ports could be read */
    bool counted; /* so could its count and its marks */
    bool sound;   /* it has no error at all */
} carc_draft;

/* The warnings that "allow" may name, NULL-terminated. */
extern const char *const carc_allowable_codes[];

/* Reads what sets and tiles have in common, and silences the warnings that the object allows. */
void carc_load_notes(carc_loader *loader, const carc_node *object, const char *const *keys,
                     carc_notes *notes);

/* Fills `draft->tile` from `draft->node`, and checks it by itself. */
void carc_load_tile(carc_loader *loader, carc_draft *draft);

/* Checks how the segments of a shaped tile fit together. */
void carc_check_layout(carc_source *source, const carc_draft *draft);

/* Checks the tiles of a set against each other, and against its "start" and "totals". */
void carc_check_set(carc_loader *loader, const carc_node *node, const carc_draft *drafts);

#endif
