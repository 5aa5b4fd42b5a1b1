/* What the rules of The Princess & the Dragon share. */
#ifndef CARC_PRINCESS_DRAGON_BOX_H
#define CARC_PRINCESS_DRAGON_BOX_H

#include <carc/expansion.h>

typedef struct princess_dragon_config {
    int dragon_mark, princess_mark;
    int trail; /* a value: while the dragon moves, a 1 and then each step's side, in base 4 */
    int dragon, fairy; /* figure kinds, or CARC_NONE if switched off */
    int dragon_verb, fairy_verb, princess_verb;
    int fairy_owner, fairy_kind; /* values: whose follower she is next to, and of which kind */
    int fairy_acrobats;          /* whom of a pyramid she pays */
    int unpair, unpairing;       /* a verb and its step */
    int deployed;                /* a value: the like follower who has just left her was deployed */
    bool tells_twins_apart, pays_deployed, pays_each_figure;
    bool dragon_late, dragon_spares_sites, fairy_on_tile, princess_must;
    bool any_walled; /* some tile keeps the dragon out */
} princess_dragon_config;

/* Whether the neutral figure of that kind is on the tile at `cell`. */
static inline bool carc_neutral_is_at(const carc_game *game, int kind, carc_cell cell)
{
    carc_cell stand;

    return carc_figure_cell(game, carc_figure_find(game, CARC_NONE, kind), &stand) &&
           carc_cell_equal(stand, cell);
}

void carc_set_up_princess(carc_setup *setup, princess_dragon_config *self);
void carc_set_up_dragon(carc_setup *setup, princess_dragon_config *self);
void carc_set_up_fairy(carc_setup *setup, princess_dragon_config *self);
void carc_set_up_portal(carc_setup *setup);

#endif
