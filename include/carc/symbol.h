/* Symbols: the small drawings that expansions bring for their marks, figures and named state. */
#ifndef CARC_SYMBOL_H
#define CARC_SYMBOL_H

#include <carc/rules.h>

CARC_BEGIN_DECLS

/* What kind of thing a symbol pictures. The symbol's `name` is the name of that thing. */
typedef enum carc_subject {
    CARC_OF_MARK = 0,
    CARC_OF_SITE = 1,
    CARC_OF_FIGURE = 2,
    CARC_OF_VALUE = 3,
    CARC_OF_COUNTER = 4,
    CARC_OF_LINK = 5 /* a link within one tile; named after a mark on either end or the tile */
} carc_subject;

/* `svg` is a fragment of SVG that fills the square from -50 to 50, or "" to draw nothing.
 * `currentColor` stands for the colour of its owner. It may have 16 KB, and only:
 * - the elements g, path, circle, ellipse, rect, line, polyline and polygon;
 * - their geometry, transform and opacity, and fill, stroke, stroke-width and the like.
 *
 * So it has no text, style, script, id or reference, and is safe in any page. A symbol that comes
 * from a tile set's "picture" is an `image` with a data: URL, which is safe too. */
typedef struct carc_symbol {
    size_t size;
    carc_subject subject;
    const char *name;
    const char *svg;
    const char *label; /* plain text for a tooltip; default: its name */
    bool turns; /* drawn pointing north, it turns with its tile or link; else it stays upright */
} carc_symbol;

struct carc_setup;

/* Declares an array of symbols in an expansion's `setup`, and copies them. A symbol replaces any
 * that the base game or another expansion has for the same thing. A tile set that the catalog loads
 * is drawn with the symbols of its marks and sites, even if their expansion is not in play. */
void carc_setup_symbols(struct carc_setup *setup, const carc_symbol *symbols, int count);

/* The symbol for what has that name in these rules, or NULL. It lives as long as they do. */
const carc_symbol *carc_rules_symbol(const carc_rules *rules, carc_subject subject,
                                     const char *name);

CARC_END_DECLS
#endif
