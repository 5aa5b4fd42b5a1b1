/* The catalog, and looking up the names in a description of a game. */
#ifndef CARC_CATALOG_CATALOG_H
#define CARC_CATALOG_CATALOG_H

#include "engine/setup/build.h"

#include <carc/catalog.h>

enum { CARC_MAX_EXPANSIONS = 128, CARC_MAX_SETS = 256, CARC_MAX_GIVEN_OPTIONS = 256 };

typedef carc_tileset *carc_set_reader(const carc_catalog *catalog, carc_source *source,
                                      const carc_node *node);

struct carc_catalog {
    carc_arena arena;
    carc_rules *base; /* the base game's declarations */
    carc_rules
        *described[CARC_MAX_EXPANSIONS]; /* the same with one expansion each, in name order */
    carc_rules *displaced[CARC_MAX_EXPANSIONS]; /* built-in ones whose names an app has taken */
    int count, displaced_count;
    const carc_known_mark *marks;
    const carc_kept_symbol *symbols[CARC_MAX_EXPANSIONS]; /* of each built-in file */
    struct carc_carried_set {
        const carc_expansion *expansion;
        carc_tileset *set;
    } carried[CARC_MAX_EXPANSIONS]; /* the `tiles` of expansions, and sets without one */
    int carried_count;
    carc_rules **pack_stand_ins; /* only in the audit's copy: one for each of the app's packs */
    int pack_stand_in_count;
    carc_set_reader *read_pack; /* NULL if no pack is built in */
};

/* As carc_catalog_new, and reports why a plug-in of the build cannot be added. */
carc_catalog *carc_catalog_open(const carc_allocator *allocator, carc_report *report);

/* Reads and keeps an expansion's `tiles`, if it has any. False, changing nothing, on an error. */
bool carc_catalog_carry(carc_catalog *catalog, const carc_expansion *expansion,
                        carc_report *report);

/* Reads a tile set, whose rules can then be played if it is a pack. NULL after an error. */
carc_set_reader carc_catalog_read_set;

/* The rules of a built-in pack, as a set without tiles. NULL if memory runs out. */
carc_tileset *carc_catalog_read_pack(const carc_catalog *catalog, const char *name);

/* False if memory runs out. */
bool carc_catalog_read_symbols(carc_catalog *catalog);

/* The symbols that the library holds for an expansion, or for the base game if that is NULL. */
const carc_kept_symbol *carc_catalog_symbols(const carc_catalog *catalog,
                                             const carc_expansion *expansion);

/* The declarations of the named expansion, or NULL. */
const carc_rules *carc_catalog_find(const carc_catalog *catalog, const char *name);

/* The built-in set of that name, or NULL with a diagnostic at `node`. */
carc_tileset *carc_catalog_load_set(const carc_catalog *catalog, carc_source *source,
                                    const char *name, const carc_node *node);

/* A recipe that is being collected. The calls that add to it report what they cannot add. */
typedef struct carc_order {
    const carc_catalog *catalog;
    carc_source *source;
    carc_recipe recipe;
    bool incomplete; /* something could not be added, so what is missing may not be a mistake */
    carc_set_item sets[CARC_MAX_SETS];
    carc_expansion_item expansions[CARC_MAX_EXPANSIONS];
    carc_option_item options[CARC_MAX_GIVEN_OPTIONS];
} carc_order;

void carc_order_begin(carc_order *order, const carc_catalog *catalog, carc_source *source);

/* Takes over the caller's hold on `set`, which is NULL if it failed to load. */
void carc_order_set(carc_order *order, carc_tileset *set, const carc_node *node);

/* The sets come first, since it may be one of them. Returns whether it is the catalog's. */
bool carc_order_expansion(carc_order *order, const char *name, const carc_node *node);
void carc_order_option(carc_order *order, const char *key, const char *value,
                       const carc_node *node);

/* Releases the order, and returns the rules that it describes or NULL. */
carc_rules *carc_order_finish(carc_order *order);

#endif
