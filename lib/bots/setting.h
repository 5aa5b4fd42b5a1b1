/* Recognising placements that must come to the same, so that a huge board's many are weighed once.
 */
#ifndef CARC_BOTS_SETTING_H
#define CARC_BOTS_SETTING_H

#include <carc/game.h>

/* What a placed tile meets. It has no padding, and may be compared as bytes. */
typedef struct carc_setting {
    carc_spot features[12]; /* by the port of the neighbour that leads to them */
    unsigned neighbours;    /* a bit for each of the eight cells around that has a tile */
    int rotation;
} carc_setting;

/* In one position, placements with equal settings allow the same actions for the same scores.
 * False if that cannot be promised of `move`. */
bool carc_setting_of(const carc_game *game, carc_move move, carc_setting *setting);

#endif
