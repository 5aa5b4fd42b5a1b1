/* Copies of symbols, as rules and tile sets keep them. */
#ifndef CARC_TILES_SYMBOLS_H
#define CARC_TILES_SYMBOLS_H

#include "tiles/picture.h"

#include <carc/symbol.h>

typedef struct carc_kept_symbol {
    carc_symbol public;
    const struct carc_instance
        *instance;          /* that declared it, in some rules; NULL for the base game */
    const char *instead_of; /* the mark that this one restyles on its segment, or NULL */
    const struct carc_kept_symbol *next;
} carc_kept_symbol;

/* Puts a copy, strings and all, at the head of a list and returns it. NULL if memory runs out. */
carc_kept_symbol *carc_symbols_add(const carc_kept_symbol **list, carc_arena *arena,
                                   const carc_symbol *symbol);

/* The first for that subject and name, or NULL. */
const carc_symbol *carc_symbols_find(const carc_kept_symbol *list, carc_subject subject,
                                     const char *name);

/* The symbol that a set of these rules has in its "symbols", or NULL. An app's set goes first. */
const carc_symbol *carc_rules_stated_symbol(const carc_rules *rules, carc_subject subject,
                                            const char *name);

/* Reads the JSON list at `node`, which may be NULL, into `arena`, and reports all its problems. An
 * item names what it pictures by one or more of "mark", "site", "figure", "value", "counter" and
 * "link". It has "svg", as a text or a list of lines, and may have "label",
 * "turns" and "instead-of". */
const carc_kept_symbol *carc_symbols_read(carc_source *source, const carc_node *node,
                                          carc_arena *arena);

/* NULL if `svg` is a fragment as <carc/symbol.h> asks; otherwise its fault, whose offset it stores.
 */
const char *carc_fragment_fault(const char *svg, int *offset);

#endif
