/* From JSON to a valid tile set. */
#ifndef CARC_TILES_LOAD_H
#define CARC_TILES_LOAD_H

#include "support/source.h"
#include "tiles/model.h"

/* A mark, or a type of site, that some rule knows. A name may be in the list more than once. */
typedef struct carc_known_mark {
    const char *name;
    unsigned places; /* where a mark belongs: bit `1 << type`, CARC_NO_TYPE for the tile */
    const struct carc_known_mark *next;
    const carc_symbol *symbol; /* or NULL; of those for one name, the first counts */
    const char
        *figure;   /* if set, it is only a kind of figure of this name, for packs to speak of */
    bool site;     /* it is a type of segment and no mark */
    bool directed; /* a tile with this mark needs a "direction" */
} carc_known_mark;

/* Reads the set at `node`, reporting all its problems. NULL if one is an error. */
carc_tileset *carc_tileset_read(carc_source *source, const carc_node *node,
                                const carc_known_mark *marks);

/* The same without its tiles, for the rules of a pack alone. */
carc_tileset *carc_tileset_read_rules(carc_source *source, const carc_node *node,
                                      const carc_known_mark *marks);

/* Reads a built-in set that has no picture and no rule. Its tiles are taken as sound. */
carc_tileset *carc_tileset_read_plain(carc_source *source, const carc_node *node,
                                      const carc_known_mark *marks);

/* Copies the text of a source, with changes to its tiles' fields. Starts as zero but for the first
 * three. */
typedef struct carc_fixer {
    carc_source *source;
    carc_text *out;
    bool corrects;   /* it replaces wrong fields, besides writing out those that are "auto" */
    bool in_comment; /* `out` ends in one that only a new line closes */
    int done;        /* bytes of the source */
    int tiles;       /* that have changed */
} carc_fixer;

/* Copies up to the last change in the set at `node`; and, unchanged, up to the offset `to`. */
void carc_fixer_set(carc_fixer *fixer, const carc_node *node, const carc_known_mark *marks);
void carc_fixer_copy(carc_fixer *fixer, int to);

#endif
