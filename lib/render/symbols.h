/* The small upright drawings: buildings, scenery and the icons of marks. */
#ifndef CARC_RENDER_SYMBOLS_H
#define CARC_RENDER_SYMBOLS_H

#include "support/text.h"

/* Every symbol is drawn around the origin, within about this radius. */
enum { CARC_SYMBOL_RADIUS = 10 };

typedef struct carc_symbol {
    const char *name; /* its id in a picture is "carc-" and this */
    double radius;    /* on a tile that has room for it */
    const char *svg;
} carc_symbol;

/* Both return NULL for a name that they do not know. */
const carc_symbol *carc_scenery_symbol(const char *name);
const carc_symbol *carc_mark_symbol(const char *mark);

/* Appends every symbol, for the inside of a <defs>. */
void carc_symbols_define(carc_text *out);

#endif
