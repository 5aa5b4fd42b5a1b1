/* The expert's search, for the bot itself and for analysis. */
#ifndef CARC_BOTS_EXPERT_H
#define CARC_BOTS_EXPERT_H

#include "bots/expert/reply.h"

#include <pthread.h>

enum {
    CARC_CANDIDATES = 24, /* plans that a search keeps */
    CARC_DRAWS = 24       /* of a sweep, at most */
};

typedef struct carc_candidate {
    carc_plan plan;
    carc_values values; /* as far as the search has come */
    int advantage;      /* the same, to whoever decides */
    int sweeps;         /* that have gone into them */
    int64_t sums[CARC_BOT_SEATS];
    carc_values swept; /* by the sweep that is under way */
    bool done;         /* with that */
} carc_candidate;

/* One thread's share. */
typedef struct carc_worker {
    struct carc_expert *expert;
    carc_replier repliers[2]; /* for the next turn, and for those after it */
    carc_game *rest, *line;
    int index;
    pthread_t thread;
    bool threaded;
    carc_move draws[CARC_BOT_MOVES];
} carc_worker;

typedef struct carc_expert {
    const carc_bot_def *def;
    carc_net net;
    int players, worker_count;
    carc_worker **workers;

    const carc_game *root;
    int player;
    uint64_t seed;
    int64_t first_position,
        positions; /* the count of those judged before, and how many more may be */
    double began, deadline;
    int draws;           /* that a sweep tries; if more kinds are left, they are sampled */
    int64_t sweep_limit; /* the positions after which a worker gives a sweep up */
    int blur;
    carc_random random;
    carc_candidate candidates[CARC_CANDIDATES + 1]; /* best first */
    int count;
    int64_t gathered;       /* positions, to find them */
    int first, last, turns; /* the candidates of the present sweep, and how far it looks */
} carc_expert;

/* Sets `work`, `choose` and `release`. A failure shows in the arena, or in `source`. */
void carc_prepare_expert(carc_bot *bot, carc_source *source);

/* The best plans, by the position at the end of the turn alone. If `only` is not 0, those that
 * start with it. */
void carc_expert_gather(carc_expert *self, const carc_game *game, carc_move only,
                        carc_random *random);

/* Looks further at those that might be the best, within the budget, and orders them again. */
void carc_expert_search(carc_expert *self);

/* Gives candidates `first` to `last` - 1 one more sweep over the draws, `turns` deep. False if the
 * budget ran out first: then only those that are `done` have had it. */
bool carc_expert_sweep(carc_expert *self, int first, int last, int turns);

/* Moves a candidate up to its place among those before it; if `swept`, with its latest sweep. */
void carc_expert_rank(carc_expert *self, int index, bool swept);

/* Gives the first `count` candidates one more deep sweep, and orders them. False if it cannot. */
bool carc_expert_deepen(carc_expert *self, int count);

/* Starts the budget that `def` gives the decision in `game`. NULL sets no limit on time. */
void carc_expert_allow(carc_expert *self, const carc_bot_def *def, const carc_game *game);

/* How many more positions the budget is likely to pay for. */
int64_t carc_expert_affordable(const carc_expert *self);

/* The first is asked within a sweep, and knows only of time and of a cancel. */
bool carc_expert_must_stop(const carc_expert *self);
bool carc_expert_has_budget(const carc_expert *self);

#endif
