/* What the files that read and check a tile set share. */
#ifndef CARC_TILES_LOADER_H
#define CARC_TILES_LOADER_H

#include "support/fields.h"
#include "tiles/fields.h"
#include "tiles/load.h"

typedef struct carc_loader {
    carc_source *source;
    carc_tileset *set;
    const carc_known_mark *marks;
    int version;       /* that the file states */
    carc_fixer *fixer; /* NULL unless the file is being fixed */
    carc_gallery gallery;
    const struct carc_further_reading *further; /* NULL for a plain built-in set */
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

/* What only a user's set or a pack needs. It is called through pointers so that a program which can
 * meet neither does not link it. */
typedef struct carc_further_reading {
    void (*migrate)(carc_loader *loader, const carc_node *node);
    void (*check_layout)(carc_loader *loader, const carc_draft *draft);
    void (*compare_tiles)(carc_loader *loader, const carc_draft *drafts);
    struct carc_pack_reader *(*read_pack)(carc_source *source, const carc_node *node,
                                          carc_tileset *set, const carc_known_mark **known);
    void (*check_pack)(struct carc_pack_reader *reader);
    void (*check_symbols)(carc_loader *loader, const carc_node *node);
    carc_picture_reader *read_picture;
} carc_further_reading;

/* Reads the set at `node` with a loader that has its source and marks, and any fixer and further
 * reading. NULL after an error. */
carc_tileset *carc_load_set(carc_loader loader, const carc_node *node, bool with_tiles);

/* The warnings that "allow" may name, NULL-terminated. */
extern const char *const carc_allowable_codes[];

/* Reads what sets and tiles have in common, and silences the warnings that the object allows.
 * In a file before version 3, those of `keys` that only version 3 has are set aside. */
void carc_load_notes(carc_loader *loader, const carc_node *object, const char *const *keys,
                     carc_notes *notes);

/* Fills `draft->tile` from `draft->node`, and checks it by itself. */
void carc_load_tile(carc_loader *loader, carc_draft *draft);

/* The tile that `node` names as one to start with, or NULL. */
const carc_tile *carc_load_start_tile(carc_loader *loader, const carc_node *node);

/* Sets aside the members of a version 1 set that an app used for its own ends. `read` reads the set
 * at `node`, and may be called several times, on a source of its own. */
void carc_migrate_set(carc_loader *loader, const carc_node *node,
                      carc_tileset *(*read)(carc_source *, const carc_node *,
                                            const carc_known_mark *));

/* Whether the file's version lets a tile have that mark without a direction. */
bool carc_excuse_undirected(carc_loader *loader, const carc_draft *draft, const char *mark);

/* Each reads one key: of a tile or of its segment `node`, once its segments have their ports and
 * marks; or of the set `node`. */
void carc_load_direction(carc_loader *loader, carc_draft *draft);
void carc_load_walled(carc_loader *loader, carc_draft *draft);
void carc_load_auto_fields(carc_loader *loader, carc_draft *draft);
void carc_load_shares(carc_loader *loader, carc_draft *draft, const carc_node *node);
void carc_load_replaces(carc_loader *loader, const carc_node *node);
void carc_load_symbols(carc_loader *loader, const carc_node *node);
void carc_load_block(carc_loader *loader, const carc_node *node, const carc_draft *drafts);

/* Gives a set that has no error its copies of the symbols that it needs. */
void carc_borrow_symbols(carc_loader *loader);

/* Checks how the segments of a shaped tile fit together. */
void carc_check_layout(carc_loader *loader, const carc_draft *draft);

/* Gives a shaped tile the fields of `plan` in the fixer's copy, if that loses nothing. */
void carc_fix_tile(carc_fixer *fixer, const carc_draft *draft, const carc_field_plan *plan);

/* Counts the tiles of a set, and reads its "start", "start-block" and "totals". */
void carc_load_summary(carc_loader *loader, const carc_node *node, const carc_draft *drafts);

/* Checks the tiles of a set against each other. */
void carc_compare_tiles(carc_loader *loader, const carc_draft *drafts);

/* Warns of symbols for marks, sites and figures that nothing has, once the tiles are read. */
void carc_check_symbols(carc_loader *loader, const carc_node *node);

#endif
