#ifndef CARC_BOTS_GREEDY_H
#define CARC_BOTS_GREEDY_H

#include "bots/bots.h"

/* Sets `work` and `choose`. A failure shows in the arena. */
void carc_prepare_greedy(carc_bot *bot);

#endif
