/* A game: one position, and the moves that change it. <carc/record.h> adds history.
 *
 * A game is one flat block. Its only pointer is to its rules, which must outlive it. It holds no
 * random generator and no order of the deck, because a draw is a move. Only the calls that say so
 * allocate.
 *
 * Hooks and observers see a game in the middle of a move. Such a game, and any copy of it, has no
 * legal move. The other queries describe that moment. Calls that end the game first finish the
 * scoring that is under way. */
#ifndef CARC_GAME_H
#define CARC_GAME_H

#include <carc/event.h>

CARC_BEGIN_DECLS

/* Allocate a game before its first move, or a copy of one. NULL if memory runs out, or
 * `rules` is NULL. */
carc_game *carc_game_new(const carc_rules *rules);
carc_game *carc_game_clone(const carc_game *game);
void carc_game_free(carc_game *game);

/* The bytes that every game under these rules takes. */
size_t carc_game_size(const carc_rules *rules);

/* Start a game in `memory`, or copy one into it, and return `memory`. It must have carc_game_size
 * bytes, aligned as malloc's, and may be another game under the same rules. The caller still owns
 * it, and releases it in the way that it was allocated. */
carc_game *carc_game_init(const carc_rules *rules, void *memory);
carc_game *carc_game_copy(const carc_game *game, void *memory);

/* Whether two rules play the same game, so that their moves and games are interchangeable. They may
 * differ in the players' names and in pictures. */
bool carc_rules_alike(const carc_rules *a, const carc_rules *b);

/* As carc_game_copy, but the copy points to `rules`. NULL unless carc_rules_alike holds for those
 * and the game's own. */
carc_game *carc_game_copy_under(const carc_rules *rules, const carc_game *game, void *memory);

/* The rules that the game follows. */
const carc_rules *carc_game_rules(const carc_game *game);

/* Lists each legal move once. Until the game is over, there is at least one. `end`, `resign` and
 * `withdraw` are never listed, though they may be played. The order depends only on the moves so
 * far. */
int carc_game_legal(const carc_game *game, carc_move *moves, int capacity);

/* NULL if `move` is legal; otherwise the rule that it breaks, which lives as long as the rules. */
const char *carc_game_check(const carc_game *game, carc_move move);

/* Plays `move` and returns NULL. If it is illegal, leaves the game as it was and returns the rule
 * that it breaks. The second form tells `observer` what happens. */
const char *carc_game_play(carc_game *game, carc_move move);
const char *carc_game_play_observed(carc_game *game, carc_move move, carc_observer *observer,
                                    void *user);

/* Chooses the next move of chance, such as a draw, from `seed` and the position; it does not play
 * it. Returns 0 if a player is to decide. Give it the same seed throughout a game. It keeps no
 * state, so it deals the same tile again after an undo. An app may play draws of its own
 * instead. */
carc_move carc_game_deal(const carc_game *game, uint64_t seed);

/* Whether the final scoring has been done. Ask this rather than count the tiles left. */
bool carc_game_over(const carc_game *game);

/* A player's place by the scores so far, from 0 for the leader. Equal scores share a place. Players
 * who have left come after all others, and the first to leave comes last. */
int carc_game_rank(const carc_game *game, int player);

/* The player who ended the game with `resign`, or CARC_NONE. */
int carc_game_resigned(const carc_game *game);

/* 0 for a player who is still in the game; 1 for the first who has withdrawn, 2 for the next. */
int carc_game_withdrawn(const carc_game *game, int player);

/* The first contract that an expansion has broken in this game, as a sentence, or NULL. Unless
 * `expansion` is NULL, sets it to that expansion's name. The faulty action was skipped, and the
 * game can go on. */
const char *carc_game_fault(const carc_game *game, const char **expansion);

/* The step that awaits a move: a CARC_STEP_ constant or an expansion's. */
int carc_game_step(const carc_game *game);

/* Whether chance makes the next move, as it does a draw. Ask this rather than assume that a turn
 * starts with a draw. */
bool carc_game_chance(const carc_game *game);

/* Who makes the next move, and whose turn it is. They differ when an expansion asks another player.
 * Once the game is over, both are the player who had the last turn. */
int carc_game_player(const carc_game *game);
int carc_game_turn_player(const carc_game *game);

/* Whether this turn is an extra one that an expansion granted. */
bool carc_game_extra_turn(const carc_game *game);

/* The tile that waits to be placed, or CARC_NONE. */
int carc_game_drawn_tile(const carc_game *game);

/* The tile that an expansion has given a player as their next draw, as a bazaar does; or CARC_NONE.
 * Everyone can see it. It has nothing to do with the option "hand". */
int carc_game_hand(const carc_game *game, int player);

/* Lists the tiles that a player holds under the option "hand". A tile that this copy of the game
 * does not know, as in another seat's view, is CARC_NONE. */
int carc_game_hand_tiles(const carc_game *game, int player, int *tiles, int capacity);

/* Whether the draw that is due goes into the hand of carc_game_player. */
bool carc_game_dealing(const carc_game *game);

/* The move that was this turn's action, or 0 before it. */
carc_move carc_game_action(const carc_game *game);

/* The rule that forbids the deciding player's figure of that kind on `spot`, or NULL. It checks the
 * type of the spot and asks the vetoes on `put`, but ignores who stands there. Call it before
 * offering a verb of your own that brings a figure onto the board. */
const char *carc_game_check_put(const carc_game *game, int figure_kind, carc_spot spot);

/* Likewise asks the judges of placements about a blank `tile` on `cell`, for a verb that lays one.
 */
const char *carc_game_check_tile(const carc_game *game, int tile, carc_cell cell);

/* Whether the tile on `cell` can take that overlay: it has none yet, and the overlay's ends are on
 * sides with only fields. The neighbours are not checked. If the cell is empty, answers for the
 * drawn tile at `rotation`, which is otherwise ignored. */
bool carc_game_can_overlay(const carc_game *game, carc_cell cell, int rotation, int overlay);

/* How many copies of `tile` may still be drawn. For CARC_ANY, how many draws the deck has left.
 * Once tiles have left the deck unseen, that is less than the sum over all tiles. */
int carc_game_tiles_left(const carc_game *game, int tile);

/* Fills `scores`, which has room for every player, with the final scores if the game ended now. The
 * game does not change. Allocates, and returns false if it cannot. */
bool carc_game_scores_if_ended(const carc_game *game, int *scores);

/* Fills `points`, which has room for every player, with what each would gain by `move`. That
 * includes the features that this turn's tile completes, as they stand after the move. The game
 * does not change. Allocates. Fails if the move is illegal. */
bool carc_game_preview(const carc_game *game, carc_move move, int *points, carc_report *report);

/* A player's points so far, and how many figures of a kind they have in supply. */
int carc_game_score(const carc_game *game, int player);
int carc_game_supply(const carc_game *game, int player, int figure_kind);

CARC_END_DECLS
#endif
