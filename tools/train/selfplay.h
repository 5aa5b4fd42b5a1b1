/* Games of the net against itself, without search. */
#ifndef TOOLS_TRAIN_SELFPLAY_H
#define TOOLS_TRAIN_SELFPLAY_H

#include "learner.h"

typedef struct table table;

/* A decision that did not take the best plan. */
typedef struct detour {
    int move; /* the index of its first */
    carc_values forgone;
} detour;

/* A played game. It is kept as its moves, which take a hundredth of the memory that its terms do.
 */
typedef struct script {
    int move_count, detour_count;
    carc_move *moves;
    detour *detours;
} script;

/* A table for games under `rules`. It and `net` must outlive it. */
table *table_new(const carc_rules *rules, const carc_net *net);
void table_free(table *self);

/* Plays one game, in place of the one that `played` held. */
void table_play(table *self, carc_random *random, script *played);

/* The positions of a game that was played under the table's rules. They last until the next call.
 */
const episode *table_recall(table *self, const script *played);

void script_release(script *played);

#endif
