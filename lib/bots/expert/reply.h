/* A turn of greedy play inside a search. Most placements of a tile are as good or bad after one
 * candidate as after another, so what each gained is remembered under a key of its surroundings,
 * and only those that are new or looked best are judged again. */
#ifndef CARC_BOTS_REPLY_H
#define CARC_BOTS_REPLY_H

#include "bots/expert/turn.h"

enum { CARC_GAINS = 1 << 14, CARC_GRID = 64 };

typedef struct carc_gain {
    uint32_t key;
    int gain;
} carc_gain;

typedef struct carc_replier {
    carc_judge *judge;
    carc_values before;                     /* of the position that the next draws are made in */
    uint32_t around[CARC_GRID * CARC_GRID]; /* its cells' keys, on a grid that wraps around */
    uint32_t reserves;                      /* the part of a key that all its cells share */
    carc_gain gains[CARC_GAINS];
    carc_move moves[CARC_BOT_MOVES];
    int guesses[CARC_BOT_MOVES];
} carc_replier;

void carc_replier_forget(carc_replier *self);

/* Takes a game at rest, for any number of replies after different draws. */
void carc_replier_begin(carc_replier *self, const carc_game *game);

/* The best plan in such a game once its tile has been drawn, and awaits a place. A long reply
 * asks `must_stop` now and then; once that is true, the plan is of no use. */
carc_plan carc_reply(carc_replier *self, const carc_game *drawn, bool (*must_stop)(void *user),
                     void *user);

#endif
