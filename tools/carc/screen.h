/* A game drawn in characters, five by three to a tile. */
#ifndef TOOLS_CARC_SCREEN_H
#define TOOLS_CARC_SCREEN_H

#include "tool.h"

/* The board, with each cell that a listed placement names showing its first number; then the drawn
 * tile in its rotations, and the players. */
void print_table(const carc_game *game, const carc_move *choices, int count);

extern const char screen_legend[];

#endif
