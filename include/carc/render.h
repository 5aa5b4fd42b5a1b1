/* Pictures, drawn from the tiles' topology alone. Each call appends a whole document to `out`, and
 * returns false if memory runs out. The art may improve between releases. */
#ifndef CARC_RENDER_H
#define CARC_RENDER_H

#include <carc/record.h>

CARC_BEGIN_DECLS

/* A point on a tile, each part from 0 to 1, from the north-west corner. */
typedef struct carc_point {
    double x, y;
} carc_point;

/* Where to draw a figure on segment number `segment` once the tile is turned clockwise by
 * `rotation` degrees: the file's "anchor", or else a point on the segment, apart from the others.
 */
carc_point carc_tile_anchor(const carc_tile *tile, int segment, int rotation);

/* One tile as a square SVG, turned clockwise by `rotation` degrees. */
bool carc_render_tile(const carc_tile *tile, int rotation, carc_text *out);

/* Every tile of a set as an SVG sheet, with its id, count and marks. */
bool carc_render_tileset(const carc_tileset *set, carc_text *out);

/* The board as an SVG, with its figures and the scores. */
bool carc_render_game(const carc_game *game, carc_text *out);

/* One self-contained HTML page that steps through the record, up to its present position. */
bool carc_render_record(const carc_record *record, carc_text *out);

CARC_END_DECLS
#endif
