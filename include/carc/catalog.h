/* Start here. A catalog knows the expansions and the built-in tile sets. It loads further sets, and
 * makes the rules for a game. */
#ifndef CARC_CATALOG_H
#define CARC_CATALOG_H

#include <carc/rules.h>

CARC_BEGIN_DECLS

/* Sets, rules and records that were made from a catalog may outlive it. */
typedef struct carc_catalog carc_catalog;

/* A catalog of everything built in. NULL if memory runs out, or if a plug-in that was built into
 * the library has a faulty setup. */
carc_catalog *carc_catalog_new(const carc_allocator *allocator);
void carc_catalog_free(carc_catalog *catalog);

/* Registers an expansion, which must outlive the catalog and all rules that use it. It replaces a
 * built-in one of the same name. Fails, changing nothing, if the app has already added one of that
 * name, if it was built for another release, or if its setup or its tiles have an error. */
bool carc_catalog_add(carc_catalog *catalog, const carc_expansion *expansion, carc_report *report);

/* For a set-up screen. Each returns item number `index`, or NULL past the last. The options and
 * figures are those of the named expansion, or of the base game for NULL, as they are with default
 * options. */
const char *carc_catalog_set(const carc_catalog *catalog, int index);
const carc_expansion *carc_catalog_expansion(const carc_catalog *catalog, int index);
const carc_option *carc_catalog_option(const carc_catalog *catalog, const char *expansion,
                                       int index);
const carc_figure_kind *carc_catalog_figure_kind(const carc_catalog *catalog, const char *expansion,
                                                 int index);

/* The name of set number `index` of those that belong to an expansion, or NULL past the last.
 * Unless `usual` is NULL, sets it to whether the `with` of a carc_rules_def adds that set. */
const char *carc_catalog_expansion_set(const carc_catalog *catalog, const char *expansion,
                                       int index, bool *usual);

/* The built-in set of that name. The caller frees it. */
carc_tileset *carc_tileset_builtin(const carc_catalog *catalog, const char *name,
                                   carc_report *report);

/* Read and validate a tile set, from memory or from a file, and report every problem. NULL if any
 * is an error. `name` stands for the file in diagnostics, and may be NULL. To read the picture
 * files that a set names, use carc_parse_with_files. */
carc_tileset *carc_tileset_parse(const carc_catalog *catalog, const char *name, const void *bytes,
                                 size_t length, carc_report *report);
carc_tileset *carc_tileset_load(const carc_catalog *catalog, const char *path, carc_report *report);

/* Lets definitions and records name `set` by its id, in place of any built-in set of that name. A
 * record that is written holds it whole. The caller still frees `set`. Fails, changing nothing, if
 * a set of that id has been added, or if the catalog is full. */
bool carc_catalog_add_set(carc_catalog *catalog, carc_tileset *set, carc_report *report);

/* What game to play. Nothing in it needs to outlive carc_rules_new. */
typedef struct carc_rules_def {
    size_t size;
    int players;              /* 1 to 8; default 2 */
    int tileset_count;        /* how many `tilesets` there are */
    const char *const *names; /* one for each player; default "Red", "Blue" and so on */
    const char *sets;       /* built-in names, comma-separated; "base" if no set is given at all */
    const char *expansions; /* comma-separated names; adds their rules, but no tiles */
    const char *options;    /* such as "farmers=false,meeples=5" */
    carc_tileset *const *tilesets; /* loaded sets, which follow `sets` */
    const char *with; /* as `expansions`, but adds their usual sets too, unless already listed */
} carc_rules_def;

/* Makes the rules that `def` describes, or those of the two-player base game if it is NULL. They
 * keep their own hold on each tile set. */
carc_rules *carc_rules_new(const carc_catalog *catalog, const carc_rules_def *def,
                           carc_report *report);

CARC_END_DECLS
#endif
