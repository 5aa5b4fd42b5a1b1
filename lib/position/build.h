/* Building a game from its parts, without its history. The calls come in the order of this file. */
#ifndef CARC_POSITION_BUILD_H
#define CARC_POSITION_BUILD_H

#include "engine/model/state.h"

/* The tiles that are not on the board. */
typedef struct carc_stock {
    int16_t copies[CARC_MAX_DESIGNS];       /* in the deck, by tile */
    int16_t hand[CARC_MAX_PLAYERS];         /* as in a game */
    carc_hand hand_tiles[CARC_MAX_PLAYERS]; /* likewise, but in any order */
    int buried;
} carc_stock;

/* Lays a tile of which the rules have a further copy: the first anywhere, and any other on an open
 * cell. Otherwise returns false. */
bool carc_position_lay(carc_game *game, int pose, uint32_t square);

/* Sets the deck and the hands, and lets the expansions begin the game with them and the board. */
void carc_position_derive(carc_game *game, const carc_stock *stock);

/* All the calls so far, with the board and the stock of `model`. */
void carc_position_derive_from(carc_game *game, const carc_game *model);

/* Returns every player's figure to its supply; with `neutral_too`, takes those off as well. */
void carc_position_clear_figures(carc_game *game, bool neutral_too);

/* Takes a figure from a player's supply, which has one, for `holder` to keep. */
void carc_position_hold(carc_game *game, int player, int kind, int holder);

/* The same to stand it on a vertex. */
void carc_position_put(carc_game *game, int player, int kind, int vertex);

/* Stands a neutral figure on a spot, or else on a tile, or takes it off if both are 0. */
void carc_position_stand_neutral(carc_game *game, int figure, uint32_t square, carc_spot spot);

/* Takes in the links and figures. A complete feature has been scored unless it holds a follower; it
 * is then due with the next scoring. */
void carc_position_settle(carc_game *game);

/* Has a complete feature scored with the next scoring, whoever stands on it. */
void carc_position_make_due(carc_game *game, int root);

/* Brings the game to its next move or, with nothing left to play, to its end. */
void carc_position_play(carc_game *game, carc_observer *observer, void *user);

#endif
