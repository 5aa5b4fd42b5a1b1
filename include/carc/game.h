/* A game: one position, and the moves that change it.
 *
 * A game is one flat block with no pointer but the one to its rules, which must outlive it. It
 * holds no generator and no order of the deck: a draw is a move. Only the calls that say so
 * allocate. */
#ifndef CARC_GAME_H
#define CARC_GAME_H

#include <carc/event.h>

CARC_BEGIN_DECLS

/* Allocate a game before its first move, or a copy of one. NULL if memory runs out. */
carc_game *carc_game_new(const carc_rules *rules);
carc_game *carc_game_clone(const carc_game *game);
void carc_game_free(carc_game *game);

/* The bytes that every game under these rules takes. */
size_t carc_game_size(const carc_rules *rules);

/* Start a game in, or copy one into, carc_game_size bytes aligned as malloc's, and return them.
 * The memory may be another game under the same rules; it stays whose it was. */
carc_game *carc_game_init(const carc_rules *rules, void *memory);
carc_game *carc_game_copy(const carc_game *game, void *memory);

/* The rules that the game follows. */
const carc_rules *carc_game_rules(const carc_game *game);

/* Lists each distinct legal move once, `end` aside. There is one at least until the game is over.
 * The order depends only on the moves played. */
int carc_game_legal(const carc_game *game, carc_move *moves, int capacity);

/* NULL if `move` is legal; otherwise the rule that it breaks, which lives as long as the rules. */
const char *carc_game_check(const carc_game *game, carc_move move);

/* Plays `move` and returns NULL. If it is illegal, leaves the game as it was and returns the rule
 * that it breaks. The second form tells `observer` what happens. */
const char *carc_game_play(carc_game *game, carc_move move);
const char *carc_game_play_observed(carc_game *game, carc_move move, carc_observer *observer,
                                    void *user);

/* A dealer: the move of chance that `seed` decrees here, or 0 if a player decides. It keeps no
 * state, so an undo deals the same tile again. An app may play draws of its own instead. */
carc_move carc_game_deal(const carc_game *game, uint64_t seed);

/* Whether the final scoring has been done. Ask this rather than count the tiles left. */
bool carc_game_over(const carc_game *game);

/* The step that awaits a move: a CARC_STEP_ constant or an expansion's. */
int carc_game_step(const carc_game *game);

/* Whether chance makes the next move, as it does a draw. Ask this rather than assume that a turn
 * starts with a draw. */
bool carc_game_chance(const carc_game *game);

/* Who makes the next move, and whose turn it is. They differ when an expansion asks another player.
 * Once the game is over, both are whoever was last on turn.
 */
int carc_game_player(const carc_game *game);
int carc_game_turn_player(const carc_game *game);

/* Whether this turn is an extra one that an expansion granted. */
bool carc_game_extra_turn(const carc_game *game);

/* The tile that waits to be placed, or CARC_NONE. */
int carc_game_drawn_tile(const carc_game *game);

/* Copies of `tile` still in the deck; of all tiles for CARC_ANY. */
int carc_game_tiles_left(const carc_game *game, int tile);

/* Fills `scores`, which has room for every player, as if the game ended now, changing nothing.
 * Allocates, and returns false if it cannot. */
bool carc_game_scores_if_ended(const carc_game *game, int *scores);

/* Fills `points`, likewise, with what each player would gain by `move`, with what the turn's tile
 * completes as it then stands, changing nothing. Allocates. Fails if the move is illegal. */
bool carc_game_preview(const carc_game *game, carc_move move, int *points, carc_report *report);

/* A player's points so far, one of their counters, and their figures of a kind that can be put. */
int carc_game_score(const carc_game *game, int player);
int carc_game_counter(const carc_game *game, int player, int counter);
int carc_game_supply(const carc_game *game, int player, int figure_kind);

CARC_END_DECLS
#endif
