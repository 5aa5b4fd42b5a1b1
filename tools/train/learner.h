/* Learning the net's weights from played games, by temporal differences. It uses only arithmetic
 * that IEEE 754 defines exactly, in a fixed order, so a seed gives the same weights everywhere. */
#ifndef TOOLS_TRAIN_LEARNER_H
#define TOOLS_TRAIN_LEARNER_H

#include "bots/expert/view.h"

/* A position at rest. */
typedef struct moment {
    carc_values assured;
    carc_values forgone; /* by exploring, on the way here */
    int first_term, term_count;
} moment;

/* The last moment is the end of the game. */
typedef struct episode {
    int players, moment_count, term_count;
    moment *moments;
    carc_net_term *terms;
} episode;

typedef struct learner learner;

/* Starts from `net`, or from random weights for NULL. Release it with free. */
learner *learner_new(const carc_net *net, bool tokens_only, carc_random *random);

/* Notes how the weights should change. `trust`, from 0 to 1, is how far a position's target is the
 * next one's value rather than that one's target. Returns the mean squared error. */
float learner_study(learner *self, const episode *game, float trust);

/* Makes the changes, and writes the weights as the bot uses them. */
void learner_step(learner *self, float rate, carc_net *net);

#endif
