/* Computer players. They use the public API alone, so they play any expansion. */
#ifndef CARC_BOT_H
#define CARC_BOT_H

#include <carc/search.h>

CARC_BEGIN_DECLS

/* A bot with its working memory. It remembers nothing between moves, so it can play any seat of any
 * game under its rules, one move at a time. */
typedef struct carc_bot carc_bot;

enum { CARC_BOT_LEVELS = 5 };

typedef struct carc_bot_def {
    size_t size;
    /* "random"; "greedy", which takes the placement and action that give the best lead if the game
     * ended now; "mcts", the default: Monte Carlo tree search; or "expert", the strongest. The rest
     * is for those two. A name may set one budget or level itself: "mcts:5000", "expert:200ms",
     * "expert:level2". */
    const char *name;
    /* For each decision of mcts, and each whole turn of the expert. */
    int playouts;     /* default 1000, or no limit if there is a time */
    int milliseconds; /* default no limit */
    int threads;      /* 1 to 256; default 1 */
    size_t memory;    /* for mcts's trees, in all; default 64 MB. A full tree stops growing */
    /* Asked often, from each of its threads. True ends the search with the best move so far. */
    bool (*cancelled)(void *user);
    void *user;
    /* For the expert alone: */
    const void *weights; /* the bytes of a file from carc-train, copied; default: the built-in */
    size_t weights_size;
    int level; /* from 1, a beginner, to CARC_BOT_LEVELS, the default and the only one to search */
} carc_bot_def;

/* A bot for games under `rules`, which must outlive it. NULL for `def` is all defaults. */
carc_bot *carc_bot_new(const carc_rules *rules, const carc_bot_def *def, carc_report *report);
void carc_bot_free(carc_bot *bot);

/* A legal move for whoever decides, or by the odds if chance does. 0 if the game is over, or has
 * another rules object, as a loaded record does. Never allocates. Without a time limit or a cancel,
 * the same definition, game and `random` give the same move; later releases may play better. */
carc_move carc_bot_choose(carc_bot *bot, const carc_game *game, carc_random *random);

CARC_END_DECLS
#endif
