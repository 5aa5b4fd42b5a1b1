#ifndef CARC_BOTS_MCTS_H
#define CARC_BOTS_MCTS_H

#include "bots/bots.h"

/* Sets `work` and `choose`. A failure shows in the arena. */
void carc_prepare_mcts(carc_bot *bot);

#endif
