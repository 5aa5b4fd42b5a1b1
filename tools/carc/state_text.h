/* What a board in characters cannot show, in words. */
#ifndef TOOLS_CARC_STATE_TEXT_H
#define TOOLS_CARC_STATE_TEXT_H

#include "window.h"
#include "wrapped_text.h"

/* The deciding player's supply, what is kept for the whole game, and what is kept on the cells that
 * are shown. */
void describe_view(const carc_game *game, window shown, wrapped_text *out);

/* The same for all players and cells, with every figure on the board. */
void print_status(const carc_game *game);

#endif
