/* A window on the board, with the players and the drawn tile beside it. */
#ifndef TOOLS_CARC_BOARD_WINDOW_H
#define TOOLS_CARC_BOARD_WINDOW_H

#include "window.h"

/* The cell that a move names, if it does. */
bool cell_of_move(const carc_game *game, carc_move move, carc_cell *cell);

/* The window on the whole board and all of these choices. */
window whole_window(const carc_game *game, const carc_move *choices, int count, bool map);

/* As much of `whole` around `centre` as a panel of that size shows. */
window window_around(window whole, carc_cell centre, int columns, int rows);

/* The rows that a panel needs for that window, the drawn tile and the scores. */
int panel_rows(const carc_game *game, window shown);

/* Shows the tiles of a player's hand side by side, and returns how many rows that took. */
int print_hand(const carc_game *game, int player);

/* Each cell or spot that a choice names shows the first such number. Further notes are printed as
 * far as `most_rows` allows. */
void print_panel(const carc_game *game, const carc_move *choices, int count, window shown,
                 int columns, int most_rows);

#endif
