/* Pictures, drawn from the tiles' topology unless a tile has its own. Each call appends a whole
 * document to `out`, and returns false if memory runs out. The art may improve between releases. */
#ifndef CARC_RENDER_H
#define CARC_RENDER_H

#include <carc/record.h>
#include <carc/symbol.h>

CARC_BEGIN_DECLS

/* A point on a tile, each part from 0 to 1, from the north-west corner. */
typedef struct carc_point {
    double x, y;
} carc_point;

/* Where to draw a figure on segment number `segment` once the tile is turned clockwise by
 * `rotation` degrees. It is the file's "anchor" if there is one, and otherwise a point on the
 * segment that is apart from the other anchors. */
carc_point carc_tile_anchor(const carc_tile *tile, int segment, int rotation);

/* The same for a spot on the board, from the north-west corner of its cell. An overlay has an
 * anchor too, and the anchors that it would cover move aside. The middle of the tile if there is no
 * such spot. */
carc_point carc_spot_anchor(const carc_game *game, carc_spot spot);

/* Where to draw a figure, from the north-west corner of its cell. Figures that share a spot stand
 * side by side. One with CARC_FIGURE_CORNER is near 0,0. The middle if it is off the board. */
carc_point carc_figure_anchor(const carc_game *game, int figure);

/* Where to draw the marker for a move, from the north-west corner of carc_move_cell: on its spot,
 * or else in the middle. False for a move without a cell, which needs a button instead. */
bool carc_move_anchor(const carc_game *game, carc_move move, carc_point *anchor);

/* A disc on a tile in which to draw a mark, such as a pennant. The caller allocates these, so the
 * struct keeps its size in every release. */
typedef struct carc_mark_anchor {
    const char *name; /* lives as long as the tile */
    int segment;      /* the one that carries it, or CARC_NONE for the tile itself */
    int heading;      /* of the tile's "direction", in degrees clockwise from north */
    carc_point centre;
    double radius;
} carc_mark_anchor;

/* Lists the discs for the marks of a tile that is turned by `rotation` degrees. There are at most
 * six for the tile itself, and six for each segment. 0 for bad arguments. */
int carc_tile_mark_anchors(const carc_tile *tile, int rotation, carc_mark_anchor *anchors,
                           int capacity);

/* Lists the corners of a polygon around segment number `segment` of a turned tile, to draw it or to
 * find what a pointer is on. Returns 0 for bad arguments. A point is inside the polygon by the
 * even-odd rule. Outlines overlap as the picture's layers do, so test them from the top down, and
 * take the first that holds the point:
 *   1. monasteries, gardens and sites;   2. roads with `bridge`;   3. cities with `bridge`;
 *   4. other cities;   5. other roads;   6. rivers;   7. fields, which lie under the whole tile.
 * Within a layer, test the last segment first. An anchor that the library works out hits its own
 * segment, unless the tile is too crowded to show them all. */
int carc_tile_outline(const carc_tile *tile, int segment, int rotation, carc_point *points,
                      int capacity);

/* One tile as a square SVG, turned clockwise by `rotation` degrees. Each segment's shapes have its
 * number in the attribute `data-segment`. */
bool carc_render_tile(const carc_tile *tile, int rotation, carc_text *out);

/* Every tile of a set as an SVG sheet, with its id, count and marks. Each field has a tint, and
 * a dot of that colour on each city that it borders. */
bool carc_render_tileset(const carc_tileset *set, carc_text *out);

/* Every copy of every tile, 45 mm a side and with cut marks, as one self-contained HTML page that
 * prints on A4 or Letter. */
bool carc_render_print(const carc_tileset *set, carc_text *out);

/* The board as an SVG, with all that lies on it, over a legend: the scores, what each player holds,
 * and the values of the whole game. Hidden values are left out. */
bool carc_render_game(const carc_game *game, carc_text *out);

/* One self-contained HTML page that steps through the record, up to its present position. */
bool carc_render_record(const carc_record *record, carc_text *out);

CARC_END_DECLS
#endif
