/* The order of play. */
#ifndef CARC_ENGINE_TURN_H
#define CARC_ENGINE_TURN_H

#include "engine/hooks.h"

/* Sets up a game that is zero but for its rules. A copy of `dropped`, unless CARC_NONE, leaves it.
 */
void carc_begin_game(carc_game *game, int start_tile, int dropped);

/* Plays a legal move, and all that follows until the next move is due. */
void carc_apply(const carc_run *run, carc_move move);

/* The same for a caller that knows which step the game is in. */
void carc_apply_draw(const carc_run *run, carc_move move);
void carc_apply_place(const carc_run *run, carc_move move);
void carc_apply_decision(const carc_run *run, carc_move move);

/* Ends the game wherever it stands: scores what the latest tile completed, if that is still due,
 * and then all the rest. */
void carc_finish(const carc_run *run);

#endif
