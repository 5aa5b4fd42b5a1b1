/* Laying tiles: the open cells, and the features that grow across them. */
#ifndef CARC_ENGINE_BOARD_H
#define CARC_ENGINE_BOARD_H

#include "engine/state.h"

/* Prepares the arrays of a zeroed game, and opens the cell 0,0. */
void carc_board_begin(carc_game *game);

/* Lays a tile on an open cell that it fits, and joins its segments to their neighbours'. */
void carc_board_lay(carc_game *game, int pose, uint32_t place);

/* The slots of one word whose neighbours all match `pose`. */
static inline uint64_t carc_fitting_slots(const carc_slots *slots, const carc_pose *pose)
{
    return slots->open & ~(slots->forbid[0][pose->terrain[0]] | slots->forbid[1][pose->terrain[1]] |
                           slots->forbid[2][pose->terrain[2]] | slots->forbid[3][pose->terrain[3]]);
}

/* The slot at `place`, or a negative number if that cell is not open. */
static inline int carc_slot_at(const carc_game *game, uint32_t place)
{
    return carc_entry_at(game, place) - carc_first_slot(game->rules);
}

static inline bool carc_fits_slot(const carc_game *game, const carc_pose *pose, int slot)
{
    return carc_fitting_slots(&carc_slots_of(game)[slot / 64], pose) >> (slot % 64) & 1;
}

static inline uint32_t carc_slot_place(const carc_game *game, int slot)
{
    return carc_places_of(game)[carc_first_slot(game->rules) + slot];
}

/* How many of the nine cells at and around `place` hold a tile. */
int carc_tiles_around(const carc_game *game, uint32_t place);

#endif
