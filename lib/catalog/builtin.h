/* What the build took from lib/expansions/list.txt, and what it left out. It writes these lists. */
#ifndef CARC_CATALOG_BUILTIN_H
#define CARC_CATALOG_BUILTIN_H

#include <carc/catalog.h>
#include <carc/expansion.h>

/* Each ends with NULL. */
extern const carc_expansion *const carc_builtin_expansions[];
extern const carc_expansion *const carc_builtin_plugins[]; /* from PLUGINS */
extern const char *const carc_builtin_packs[];             /* those that are a tile set, and no C */
extern const char *const carc_left_out_expansions[];
extern const char *const carc_left_out_sets[];

/* Adds the packs and the plug-ins of those lists. */
bool carc_catalog_add_extras(carc_catalog *catalog, carc_report *report);

/* That function, or NULL if both lists are empty. A program that loads no file then links neither
 * the reader of packs nor the code that plays them. */
extern bool (*const carc_builtin_extras)(carc_catalog *catalog, carc_report *report);

#endif
