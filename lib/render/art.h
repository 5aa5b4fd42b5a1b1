/* Tiles as SVG elements, for pictures that hold any number of them. */
#ifndef CARC_RENDER_ART_H
#define CARC_RENDER_ART_H

#include "support/text.h"

#include <carc/tiles.h>

/* The <defs> that tiles need, once in each SVG. Their ids and classes all begin "carc-". */
void carc_art_defs(carc_text *out);

/* A tile turned clockwise by `turns` quarter turns, clipped to the square from 0,0 to 100,100.
 * Buildings and badges stay upright. It defines no ids. */
void carc_art_tile(const carc_tile *tile, int turns, carc_text *out);

#endif
