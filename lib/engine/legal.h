/* Which moves are legal: the offers less the vetoes, and only the compulsory ones if there are any.
 */
#ifndef CARC_ENGINE_LEGAL_H
#define CARC_ENGINE_LEGAL_H

#include "engine/board.h"
#include "engine/figures.h"

/* The moves of a decision pass through this one by one. It keeps a window of them, so no list has a
 * limit.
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
    bool unvetted; /* optional decisions skip the vetoes: the caller will ask them itself */
    bool any_puts; /* whether `puts` is in use */
    uint64_t puts[CARC_MAX_TILES / 64 + 1]; /* the tiles that carc_offer_puts has named */
};

void carc_offer_begin(carc_offer *offer, const carc_game *game, carc_move *window, int capacity);

/* Runs every legal move of the action, or of a declared step, through `offer`. */
void carc_generate(carc_offer *offer);

/* The offer hooks of the present step that apply to the latest tile. */
static inline uint64_t carc_step_hooks(const carc_game *game)
{
    uint64_t hooks = game->rules->steps[game->step].offers;

    return hooks ? hooks & carc_pose_of(game, game->tiles)->kind->offers : 0;
}

/* Whether the drawn tile has a legal placement. The second form answers most cases at a glance. */
bool carc_find_placement(const carc_game *game);

static inline bool carc_can_place(const carc_game *game)
{
    const carc_pose *poses = &game->rules->poses[game->drawn * 4];

    return (!game->rules->verbs[CARC_VERB_PLACE].vetoes &&
            carc_fitting_slots(carc_slots_of(game), poses)) ||
           carc_find_placement(game);
}

/* Why the deciding player cannot put that figure on that node wherever it lies, or NULL. */
const char *carc_put_obstacle(const carc_game *game, int kind, int node);

/* The puts on earlier tiles that carc_offer_puts allows, as numbered candidates of which most give
 * 0. An unvetted offer leaves them out, since trying a few is far cheaper than listing them all. */
int carc_far_candidates(const carc_offer *offer);
carc_move carc_far_put(const carc_offer *offer, int candidate);

/* The segments of the latest tile whose features hold no follower. */
static inline unsigned carc_unclaimed_segments(const carc_game *game)
{
    const carc_link *nodes = carc_nodes_of(game);
    int first_node = carc_laid_of(game)[game->tiles].first_node;
    unsigned claimed = 0;

    for (int node = game->nodes; node-- > first_node;)
        claimed = claimed * 2 + (nodes[nodes[node].root].flags & CARC_HAS_FOLLOWER);
    return ~claimed;
}

/* A put on the latest tile. */
static inline carc_move carc_put_move(const carc_game *game, int kind, int segment)
{
    return carc_pack_move(CARC_VERB_PUT, kind, 0,
                          carc_pack_spot(carc_places_of(game)[game->tiles],
                                         carc_pose_of(game, game->tiles)->name[segment]));
}

#endif
