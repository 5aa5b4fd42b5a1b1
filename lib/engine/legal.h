/* Which moves are legal: the offers less the vetoes, and only the compulsory ones if there are any.
 */
#ifndef CARC_ENGINE_LEGAL_H
#define CARC_ENGINE_LEGAL_H

#include "engine/hooks.h"

/* The legal moves pass through this one by one. It keeps a window of them, so no list has a limit.
 */
struct carc_offer {
    const carc_game *game;
    const carc_plug *plug; /* whose hook is offering */
    carc_move *window;
    int skip, capacity; /* the window starts at move number `skip` */
    int count;
    int duty;            /* the verb of the first compulsory move, or CARC_NONE */
    carc_move sought;    /* a move to look out for */
    bool offered, legal; /* what became of it */
    int *player;   /* where carc_offer_player writes while a step is being entered, else NULL */
    bool any_puts; /* whether `puts` is in use */
    uint64_t puts[CARC_MAX_TILES / 64 + 1]; /* the tiles that carc_offer_puts has named */
};

void carc_offer_begin(carc_offer *offer, const carc_game *game, carc_move *window, int capacity);

/* Runs every legal move of the present step through `offer`. */
void carc_generate(carc_offer *offer);

/* Whether an offer hook of the present step applies to the latest tile. */
bool carc_step_has_hooks(const carc_game *game);

/* Whether the drawn tile has a legal placement. */
bool carc_can_place(const carc_game *game);

/* Whether any tile in the deck escapes the vetoes on draws. */
bool carc_vetoes_leave_a_draw(const carc_game *game);

/* Why the deciding player cannot put that figure on that node wherever it lies, or NULL. */
const char *carc_put_obstacle(const carc_game *game, int kind, int node);

#endif
