/* The parts of a board's picture, for the still one and for the replay page. */
#ifndef CARC_RENDER_BOARD_H
#define CARC_RENDER_BOARD_H

#include "support/text.h"

#include <carc/board.h>
#include <carc/render.h>

/* A rectangle in the picture's units, 100 to a tile. */
typedef struct carc_box {
    int x, y, width, height;
} carc_box;

/* What holds every tile of the game, with a margin. */
carc_box carc_board_box(const carc_game *game);

const char *carc_seat_colour(int player);

/* The <defs> for the game's tiles and for figures. */
void carc_board_defs(const carc_game *game, carc_text *out);

/* The tile on `cell`; a frame around a cell; and a figure that is on the board. */
void carc_board_draw_tile(const carc_game *game, carc_cell cell, carc_text *out);
void carc_board_draw_frame(carc_cell cell, carc_text *out);
void carc_board_draw_figure(const carc_game *game, int figure, carc_text *out);

#endif
