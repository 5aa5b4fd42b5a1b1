/* The moves of one decision: the offers less the vetoes, and only the compulsory ones if there are
 * any. Hooks fill it; decision.h asks it. */
#ifndef CARC_ENGINE_OFFER_H
#define CARC_ENGINE_OFFER_H

#include "engine/hooks/context.h"
#include "engine/moves/move_set.h"

enum { CARC_MAX_MOVE_SETS = 16, CARC_MAX_MOVE_GROUPS = 16 };

/* Optional moves that are not worked out until one is picked. For `put`, each 16 bits stand for the
 * segments of the new tile and one kind of figure, from `first` on. For another verb it stands for
 * a figure, from `first` on. */
typedef struct carc_move_group {
    uint64_t bits;
    int verb, first;
    int before; /* the moves of earlier groups */
} carc_move_group;

/* Single moves pass through a window, so that no list has a limit. `pass` is not among them. */
struct carc_offer {
    const carc_game *game;
    const carc_instance *instance; /* whose hook is offering */
    carc_move *window;
    double *weights; /* beside `window`, or NULL */
    int *player;     /* where carc_offer_player writes while a step is being entered, else NULL */
    int capacity;
    int duty;        /* the verb of the first compulsory move, or CARC_NONE */
    uint32_t wanted; /* all ones; during a further put, the kind of figure that it is for */

    /* These begin as zero. */
    int count;  /* of single moves */
    int skip;   /* the window starts at this one */
    int weight; /* of the compulsory ones together */
    int set_count;
    uint32_t near_kinds;      /* those whose usual puts on the new tile are offered */
    int group_count, grouped; /* the second counts their moves */
    bool unvetted;            /* optional moves skip the vetoes: whoever picks one will ask them */
    bool verb_offered, offered, legal; /* what became of `sought` */
    carc_move sought;                  /* a move to look out for, or 0 */

    carc_move_set sets[CARC_MAX_MOVE_SETS];
    carc_move_group groups[CARC_MAX_MOVE_GROUPS];
};

static inline void carc_offer_begin(carc_offer *offer, const carc_game *game, carc_move *window,
                                    int capacity)
{
    memset(&offer->count, 0, offsetof(carc_offer, sets) - offsetof(carc_offer, count));
    offer->game = game;
    offer->window = window;
    offer->weights = NULL;
    offer->player = NULL;
    offer->capacity = capacity > 0 ? capacity : 0;
    offer->duty = CARC_NONE;
    offer->wanted = ~0U;
}

static inline void carc_keep(carc_offer *offer, carc_move move, int weight)
{
    unsigned at = (unsigned)(offer->count++ - offer->skip);

    offer->weight += weight;
    if (at >= (unsigned)offer->capacity)
        return;
    offer->window[at] = move;
    if (weight && offer->weights)
        offer->weights[at] = weight;
}

/* Takes a group's moves, if nothing is to be asked of them yet. Returns whether it did. */
static inline bool carc_keep_group(carc_offer *offer, int verb, int first, uint64_t bits)
{
    if (!offer->unvetted || offer->group_count == CARC_MAX_MOVE_GROUPS)
        return false;
    offer->groups[offer->group_count++] = (carc_move_group){bits, verb, first, offer->grouped};
    offer->grouped += carc_count_bits(offer->game->rules->cpu, bits);
    return true;
}

/* Takes one move: an optional one with a `weight` of 0, or else a compulsory one. */
void carc_propose_with_care(carc_offer *offer, carc_move move, int weight);

/* Whether that would do nothing but keep the move. */
static inline bool carc_needs_no_care(const carc_offer *offer, int verb, bool compulsory)
{
    return offer->wanted == ~0U && ((offer->unvetted && !compulsory) ||
                                    (compulsory == (offer->duty != CARC_NONE) && !offer->sought &&
                                     !offer->game->rules->verbs[verb].vetoes));
}

static inline void carc_propose(carc_offer *offer, carc_move move, int weight)
{
    if (carc_needs_no_care(offer, carc_verb_of(move), weight))
        carc_keep(offer, move, weight);
    else
        carc_propose_with_care(offer, move, weight);
}

/* Takes the moves of a set, which lies in the offer's next place for one if there is any. */
void carc_propose_set(carc_offer *offer, carc_move_set *set, bool compulsory);

/* Runs the hooks of a step; for the action, also offers the usual puts. */
void carc_gather(carc_offer *offer, int step);

/* Whether a move of one of the offer's sets is legal, and is offered nowhere before it. */
bool carc_survives(const carc_offer *offer, const carc_move_set *set, carc_move move);

#endif
