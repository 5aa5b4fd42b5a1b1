/* Figures entering and leaving the board. Every figure leaves by carc_send_home. */
#ifndef CARC_ENGINE_FIGURES_H
#define CARC_ENGINE_FIGURES_H

#include "engine/hooks.h"

/* Fills the supplies of a zeroed game. */
void carc_figures_begin(carc_game *game);

static inline int carc_supply_index(const carc_rules *rules, int player, int kind)
{
    return player * rules->figure_kind_count + kind;
}

/* Puts a figure from the deciding player's supply, which has one. */
void carc_put_figure(const carc_run *run, int kind, int node);

/* Takes a figure off the board, where it is. */
void carc_send_home(const carc_run *run, int figure, const char *reason);

void carc_move_neutral(const carc_run *run, int figure, carc_stand stand);

#endif
