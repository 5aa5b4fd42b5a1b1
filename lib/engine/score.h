/* Scoring features: during the game, and at its end. */
#ifndef CARC_ENGINE_SCORE_H
#define CARC_ENGINE_SCORE_H

#include "engine/hooks.h"

/* Gives a player the sum of `terms`. `spot` may be 0. */
void carc_pay(const carc_run *run, int player, carc_spot spot, const char *reason,
              const carc_term *terms, int count);

/* What a feature would pay `player` as it stands; for CARC_NONE, anybody with the majority. */
int carc_points_for(const carc_game *game, int root, int player);

/* Scores all that the latest tile completed, and sends its figures home. */
void carc_score_completed(const carc_run *run);

/* Scores every feature that still holds a follower. The figures stay. */
void carc_score_remaining(const carc_run *run);

#endif
