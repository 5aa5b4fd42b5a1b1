/* Figures entering and leaving the board. */
#ifndef CARC_ENGINE_FIGURES_H
#define CARC_ENGINE_FIGURES_H

#include "engine/hooks/events.h"

/* Fills the supplies of a zeroed game. */
void carc_figures_begin(carc_game *game);

/* Makes a figure that is off the board the prisoner of `holder`, or with CARC_NONE frees it. */
void carc_set_holder(carc_game *game, int figure, int holder);

/* Puts a figure from a player's supply, which has one. */
void carc_put_figure(const carc_run *run, int player, int kind, int vertex);

/* Stands a neutral figure on a tile, and there on a spot or on none. */
void carc_stand_neutral(const carc_run *run, int figure, int entry, int vertex, carc_spot spot);

/* Takes a figure off the board, where it is. */
void carc_send_home(const carc_run *run, int figure, const char *reason);

carc_move carc_name_shared_figure(const carc_game *game, int verb, int figure);

/* The move of `verb` that names a player's figure on the board, or 0 if it names an earlier one. */
static inline carc_move carc_name_figure(const carc_game *game, int verb, int figure)
{
    const carc_stand *stand = &carc_stands_of(game)[figure];

    return CARC_RARELY(stand->shared) ? carc_name_shared_figure(game, verb, figure)
                                      : carc_pack_move(verb, 0, 0, stand->spot);
}

/* The same for an offer: also 0 if the verb cannot name such a spot. */
static inline carc_move carc_name_within_types(const carc_game *game, int verb, int figure)
{
    carc_type type = carc_type_of(carc_stands_of(game)[figure].spot);

    return game->rules->verbs[verb].def.types >> type & 1 ? carc_name_figure(game, verb, figure)
                                                          : 0;
}

#endif
