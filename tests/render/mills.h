/* Mills, a plug-in with a piece of each kind. A tile with a mill gets three sacks, which its player
 * is credited with; its road is owned by them, and a secret is kept. */
#ifndef TESTS_RENDER_MILLS_H
#define TESTS_RENDER_MILLS_H

#include "harness/table.h"

#include <carc/expansion.h>
#include <carc/render.h>

#define MILL_SVG "<path d='M0-50l9 91h-18z'/>"
#define MILLER_SVG "<circle r='31' fill='currentColor'/>"
#define SACKS_SVG "<rect x='-33' y='-33' width='66' height='66'/>"
#define MILL_TILE                                                                                  \
    "{'id': 'M1', 'marks': ['mill'], 'direction': 'N', 'segments': [{'type': 'road', 'at': ['E', " \
    "'W']}], 'fields': 'auto'}"

/* Adds it to the catalog, with these further symbols. False if that fails. */
bool add_mills(const carc_symbol *symbols, int count);

#endif
