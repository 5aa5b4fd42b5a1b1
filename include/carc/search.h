/* What a bot or a simulation needs beyond <carc/game.h>. Nothing here allocates. */
#ifndef CARC_SEARCH_H
#define CARC_SEARCH_H

#include <carc/game.h>
#include <carc/random.h>

CARC_BEGIN_DECLS

/* A random legal move. Moves of chance follow their odds, and a player's moves are equally likely.
 * 0 if the game is over. */
carc_move carc_game_random_move(const carc_game *game, carc_random *random);

/* Plays carc_game_random_move until the game is over. Returns the number of moves. A copy that was
 * made in the middle of a move is finished where it stands. */
int carc_game_playout(carc_game *game, carc_random *random);

/* Lists the legal moves with the probability that carc_game_random_move gives each. */
int carc_game_odds(const carc_game *game, carc_move *moves, double *odds, int capacity);

/* Ends the game where it stands, even in mid-turn, to evaluate it; so give it a copy. It scores
 * what is still due, and then does the final scoring. A drawn tile is dropped. */
void carc_game_finish(carc_game *game);

/* A hash that is equal for equal positions under the same rules, however they were reached, on
 * every platform. Once the game is over, only the table and the result count. It may change between
 * releases. */
uint64_t carc_game_hash(const carc_game *game);

CARC_END_DECLS
#endif
