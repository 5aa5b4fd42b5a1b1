#ifndef CARC_BOTS_EXPERT_H
#define CARC_BOTS_EXPERT_H

#include "bots/bots.h"

/* Sets `work`, `choose` and `release`. A failure shows in the arena, or in `source`. */
void carc_prepare_expert(carc_bot *bot, carc_source *source);

#endif
