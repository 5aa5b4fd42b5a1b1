/* How `greedy` and `mcts` judge a position. */
#ifndef CARC_BOTS_OUTLOOK_H
#define CARC_BOTS_OUTLOOK_H

#include "bots/bots.h"

/* The player's value less the best of the others'. */
double carc_lead(const double *values, int players, int player);

/* Fills `values` with a guess at the final scores. Ends the game on the way. */
void carc_outlook(carc_game *game, double values[CARC_BOT_SEATS]);

#endif
