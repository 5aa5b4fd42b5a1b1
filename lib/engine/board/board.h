/* Laying tiles: the open cells, and the features that grow across them. */
#ifndef CARC_ENGINE_BOARD_H
#define CARC_ENGINE_BOARD_H

#include "engine/model/state.h"

/* Prepares the arrays of a zeroed game, and opens the cell 0,0. */
void carc_board_begin(carc_game *game);

/* Lays a tile on an open cell, and joins its segments to their neighbours'. Unless the rules are
 * irregular, it must fit there. */
void carc_board_lay(carc_game *game, int pose, uint32_t square);

/* Merges the features with roots `a` and `b` by relabelling the smaller. Returns the root. */
static inline unsigned carc_merge(carc_vertex *vertices, uint16_t *open, unsigned a, unsigned b)
{
    unsigned swap = (a ^ b) & -(unsigned)(vertices[a].size > vertices[b].size);
    unsigned small = a ^ swap;
    unsigned large = b ^ swap;
    unsigned size = (unsigned)vertices[a].size + vertices[b].size;
    uint16_t after_small = vertices[small].next;

    vertices[small].root = (uint16_t)large;
    for (unsigned vertex = after_small; vertex != small; vertex = vertices[vertex].next)
        vertices[vertex].root = (uint16_t)large;
    vertices[small].next = vertices[large].next;
    vertices[large].next = after_small;
    vertices[large].size = (uint8_t)(size < UINT8_MAX ? size : UINT8_MAX);
    vertices[large].flags |= vertices[small].flags;
    open[large] = (uint16_t)(open[large] + open[small]);
    return large;
}

/* The slots of one word whose neighbours all match `pose`. */
static inline uint64_t carc_fitting_slots(const carc_slots *slots, const carc_pose *pose)
{
    return slots->open & ~(slots->forbid[0][pose->terrain[0]] | slots->forbid[1][pose->terrain[1]] |
                           slots->forbid[2][pose->terrain[2]] | slots->forbid[3][pose->terrain[3]]);
}

/* The slot at `square`, or a negative number if that cell is not open. */
static inline int carc_slot_at(const carc_game *game, uint32_t square)
{
    return carc_entry_at(game, square) - carc_first_slot(game->rules);
}

static inline bool carc_fits_slot(const carc_game *game, const carc_pose *pose, int slot)
{
    return carc_fitting_slots(&carc_slots_of(game)[slot / 64], pose) >> (slot % 64) & 1;
}

/* The ports, of N, E, S and W, at which `pose` would not match the neighbours of a slot. */
static inline unsigned carc_misfits(const carc_game *game, const carc_pose *pose, int slot)
{
    const carc_slots *slots = &carc_slots_of(game)[slot / 64];
    unsigned ports = 0;

    for (int side = 0; side < 4; side++)
        ports |= (unsigned)(slots->forbid[side][pose->terrain[side]] >> slot % 64 & 1)
                 << carc_side_port(side);
    return ports;
}

static inline uint32_t carc_slot_square(const carc_game *game, int slot)
{
    return carc_squares_of(game)[carc_first_slot(game->rules) + slot];
}

/* How many copies of a tile lie on the board. */
int carc_copies_laid(const carc_game *game, int tile);

/* How many of the nine cells at and around `square` hold a tile. */
int carc_tiles_around(const carc_game *game, uint32_t square);

/* Whether the eight around it do. */
bool carc_is_surrounded(const carc_game *game, uint32_t square);

#endif
