/* Playing on after a plan, each turn with its best reply. All candidates meet the same tiles, so
 * luck cancels between them. Both calls add to the candidates' evidence, or return false and add
 * nothing if the budget runs out first. */
#ifndef CARC_BOTS_LINES_H
#define CARC_BOTS_LINES_H

#include "bots/expert/state.h"

/* Starts a candidate's trial with one turn for every tile that could come next. */
bool carc_expert_sweep(carc_expert *self, int index);

/* Gives the first `count` candidates, which have been swept, more lines of two turns or more. */
bool carc_expert_play_lines(carc_expert *self, int count, int lines, int turns);

#endif
