/* Seats: what one player may see and do. A server should send a client only what it reads from that
 * seat's view, and play the client's moves with carc_record_play_as. */
#ifndef CARC_SEAT_H
#define CARC_SEAT_H

#include <carc/random.h>
#include <carc/record.h>

CARC_BEGIN_DECLS

/* A seat is a player's number, or CARC_SPECTATOR. Any other number may do no more than a
 * spectator. */
enum { CARC_SPECTATOR = -5 };

/* A new record of all that `seat` has seen so far, for the caller to free; NULL on failure. It has
 * no "meta", no seed and no move to redo, and each tile that was dealt to a rival is `draw unseen
 * tile`. So whatever you ask, write or draw from it can be shown to that seat.
 *
 * A plug-in's private state and hidden values are no secrets: they follow from the moves, and
 * carc_game_write_position writes them. */
carc_record *carc_record_view(const carc_record *record, int seat, carc_report *report);

/* NULL if `seat` may make `move`, because it is that player's decision, or because they give up by
 * it. Otherwise the sentence of the refusal "not-your-move". The move may still be illegal. */
const char *carc_game_check_seat(const carc_game *game, int seat, carc_move move);

/* As carc_record_play_text, for a move that passes carc_game_check_seat. */
bool carc_record_play_as(carc_record *record, int seat, const char *text, carc_report *report);

/* The next three change a game, so give them a copy. None allocates. */

/* Forgets which tiles the seat's rivals hold, so that a search cannot cheat. Those tiles count
 * among the tiles left again, and a rival may choose any tile that they could hold. */
void carc_game_conceal(carc_game *game, int seat);

/* Guesses each unseen tile in a hand, at random from the tiles left. */
void carc_game_resample(carc_game *game, carc_random *random);

/* Returns every hand to the deck, and has the game go on as one without hands, in which each turn
 * begins with a draw. A player who is about to choose a tile keeps the hand until then. */
void carc_game_fold_hands(carc_game *game);

CARC_END_DECLS
#endif
