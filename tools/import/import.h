/* carc-import. It is a reader, so unlike the other tools it builds on lib/support and the geometry:
 * that gives it the validator's encodings, limits and diagnostics without making them public API.
 */
#ifndef TOOLS_IMPORT_IMPORT_H
#define TOOLS_IMPORT_IMPORT_H

#include "common/cli.h"
#include "support/fields.h"
#include "support/names.h"

#include <carc/carc.h>

typedef struct importer {
    const carc_catalog *catalog;
    carc_source *source;
    const char *set_id; /* the tile set to convert; NULL for the first */
    bool list;          /* list the tile sets instead */
} importer;

/* Each appends the converted file to `out`, or reports errors to the source. */
void import_tiles(const importer *self, const void *bytes, size_t length, carc_text *out);
void import_save(const importer *self, const void *bytes, size_t length, carc_text *out);

typedef struct known_tile {
    const char *jcz_id, *set, *id;
    const char *plain_id; /* for a second edition's tile: the one that it adds a garden to */
} known_tile;

/* Ends with NULLs. */
extern const known_tile known_tiles[];
const known_tile *find_known_tile(const char *jcz_id);

/* A built-in set as JSON, or NULL if this build lacks it; a tile within that, borrowed; and a new
 * copy of a known tile from its set. */
json_t *builtin_set_json(const importer *self, const char *name);
json_t *find_tile_json(const json_t *set, const char *id);
json_t *known_tile_json(const json_t *set, const known_tile *known);

/* Runs a set that was built as JSON through the validator. */
carc_tileset *parse_set_json(const importer *self, const json_t *set, carc_report *report);

/* The port that JCloisterZone calls `name`, such as "N" or "EL", or CARC_NONE. */
int jcz_port(const char *name);

#endif
