/* What the bots share. They know the engine only through its public headers. */
#ifndef CARC_BOTS_BOTS_H
#define CARC_BOTS_BOTS_H

#include "support/clock.h"
#include "support/source.h"

#include <carc/bot.h>

/* A bot weighs no more moves than this at one decision, which only huge boards exceed. */
enum { CARC_BOT_MOVES = 8192, CARC_BOT_SEATS = 8 };

struct carc_bot {
    carc_arena arena;
    const carc_rules *rules;
    carc_bot_def def;
    carc_move (*choose)(carc_bot *bot, const carc_game *game, carc_random *random);
    /* How good the best turn with the drawn tile is, at a glance; NULL if `choose` can pick a tile.
     */
    int64_t (*rate)(carc_bot *bot, const carc_game *game, carc_random *random);
    carc_game *folded, *trial;      /* only under rules with hands */
    void (*release)(carc_bot *bot); /* whatever is not in the arena; may be NULL */
    void *work;                     /* the chooser's own */
};

/* Whether a search is cancelled, or has a budget of time that ran out at `deadline`. */
static inline bool carc_search_must_stop(const carc_bot_def *def, double deadline)
{
    return (def->cancelled && def->cancelled(def->user)) ||
           (def->milliseconds && carc_milliseconds() > deadline);
}

#endif
