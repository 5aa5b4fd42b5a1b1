/* The way in: a catalog knows the expansions and the built-in sets, and makes sets and rules. */
#ifndef CARC_CATALOG_H
#define CARC_CATALOG_H

#include <carc/rules.h>

CARC_BEGIN_DECLS

/* What is made from a catalog does not depend on it afterwards. */
typedef struct carc_catalog carc_catalog;

/* A catalog of everything built in, or NULL if memory runs out. */
carc_catalog *carc_catalog_new(const carc_allocator *allocator);
void carc_catalog_free(carc_catalog *catalog);

/* Registers an expansion, which must outlive the catalog and all rules that use it. Fails, changing
 * nothing, if the app has added one of that name, if it was built for another release, or if its
 * setup breaks a contract. It takes the place of a built-in one of the same name. */
bool carc_catalog_add(carc_catalog *catalog, const carc_expansion *expansion, carc_report *report);

/* For a set-up screen. Each returns item number `index`, or NULL past the last. Options and figures
 * are those of the named expansion, or of the base game for NULL, with every option at its default.
 */
const char *carc_catalog_set(const carc_catalog *catalog, int index);
const carc_expansion *carc_catalog_expansion(const carc_catalog *catalog, int index);
const carc_option *carc_catalog_option(const carc_catalog *catalog, const char *expansion,
                                       int index);
const carc_figure_kind *carc_catalog_figure_kind(const carc_catalog *catalog, const char *expansion,
                                                 int index);

/* The built-in sets that belong to an expansion, likewise. Sets `*usual`, unless that is NULL, to
 * whether the set comes `with` it. */
const char *carc_catalog_expansion_set(const carc_catalog *catalog, const char *expansion,
                                       int index, bool *usual);

/* The built-in set of that name. The caller frees it. */
carc_tileset *carc_tileset_builtin(const carc_catalog *catalog, const char *name,
                                   carc_report *report);

/* Reads and validates a tile set, reporting every problem. NULL if any is an error.
 * `name` stands for the file in diagnostics, and may be NULL. */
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
    int tileset_count;        /* of `tilesets` */
    const char *const *names; /* one for each player; default "Red", "Blue" and so on */
    const char *sets;       /* built-in names, comma-separated; "base" if no set is given at all */
    const char *expansions; /* names, comma-separated */
    const char *options;    /* such as "farmers=false,meeples=5" */
    carc_tileset *const *tilesets; /* loaded sets, which follow `sets` */
    const char *with; /* more expansions, each with those of its usual sets that are not listed */
} carc_rules_def;

/* The rules that `def` describes; NULL for `def` is the two-player base game. */
carc_rules *carc_rules_new(const carc_catalog *catalog, const carc_rules_def *def,
                           carc_report *report);

CARC_END_DECLS
#endif
