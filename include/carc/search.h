/* What a bot or a simulation needs beyond <carc/game.h>. Nothing here allocates. */
#ifndef CARC_SEARCH_H
#define CARC_SEARCH_H

#include <carc/game.h>
#include <carc/random.h>

CARC_BEGIN_DECLS

/* A legal move: a draw weighted by its copies, any other uniformly. 0 if the game is over. */
carc_move carc_game_random_move(const carc_game *game, carc_random *random);

/* Plays carc_game_random_move until the game is over. Returns the number of moves. */
int carc_game_playout(carc_game *game, carc_random *random);

CARC_END_DECLS
#endif
