/* Computer players. They name no expansion, so they play any. docs/bots.md describes each. */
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
    /* "random", "greedy", "mcts" (the default) or "expert", the strongest. The name may end in a
     * budget or a level, which replaces the member below: "mcts:5000", "expert:200ms",
     * "expert:level2". The first two bots use none of the other members. */
    const char *name;
    /* The budget is for each decision of mcts, and for each whole turn of the expert. With both
     * limits, the search ends at the first. */
    int playouts;     /* default 1000, or no limit if there is a time */
    int milliseconds; /* default no limit */
    int threads;      /* 1 to 256, of which the expert uses up to 16; default 1 */
    size_t memory;    /* bytes for all of mcts's trees; default 64 MB. A full tree stops growing */
    /* May be NULL. Each of the bot's threads calls it often. Returning true ends the search, with
     * the best move so far. */
    bool (*cancelled)(void *user);
    void *user;
    /* The rest is for the expert alone. */
    const void *weights; /* the bytes of a file from carc-train, copied; default: the built-in */
    size_t weights_size;
    int level; /* from 1, a beginner, to CARC_BOT_LEVELS, the default. Only that one searches */
} carc_bot_def;

/* A bot for games under `rules`, which must outlive it. A NULL `def` takes all the defaults.
 * Returns NULL, with the reason in `report`, if the definition is bad or memory runs out. */
carc_bot *carc_bot_new(const carc_rules *rules, const carc_bot_def *def, carc_report *report);
void carc_bot_free(carc_bot *bot);

/* A legal move for whoever decides. Where chance decides, the move is drawn by its odds. Returns 0
 * if the game is over, or if it does not use the bot's own rules object: a loaded record has rules
 * of its own, so make the bot from those. Never allocates.
 * Without a time limit or a cancel, the same definition, game and `random` give the same move. A
 * later release may choose a better one. */
carc_move carc_bot_choose(carc_bot *bot, const carc_game *game, carc_random *random);

CARC_END_DECLS
#endif
