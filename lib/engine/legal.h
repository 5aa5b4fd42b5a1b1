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

/* The first hook from `hook` on that applies to the latest tile. */
const carc_hook *carc_applicable(const carc_game *game, const carc_hook *hook);

static inline bool carc_step_has_hooks(const carc_game *game)
{
    const carc_hook *offers = game->rules->steps[game->step].offers;

    return offers && carc_applicable(game, offers);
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

/* Whether any tile in the deck escapes the vetoes on draws. */
bool carc_vetoes_leave_a_draw(const carc_game *game);

/* Why the deciding player cannot put that figure on that node wherever it lies, or NULL. */
const char *carc_put_obstacle(const carc_game *game, int kind, int node);

/* The segments of a tile on which carc_put_obstacle allows a kind that is in supply. */
static inline unsigned carc_free_segments(const carc_game *game, int tile, int kind)
{
    const carc_figure_kind *figure = &game->rules->figure_kinds[kind];
    const carc_kind *laid = carc_pose_of(game, tile)->kind;
    const carc_link *nodes = carc_nodes_of(game);
    const carc_link *first = nodes + carc_laid_of(game)[tile].first_node;
    unsigned barring = figure->follower ? CARC_HAS_FOLLOWER : 0;
    unsigned segments = 0;

    for (int i = 0; i < laid->segments; i++)
        segments |= (figure->types >> laid->type[i] & !(nodes[first[i].root].flags & barring)) << i;
    return segments;
}

static inline carc_move carc_put_move(const carc_game *game, int kind, int tile, int segment)
{
    return carc_pack_move(
        CARC_VERB_PUT, kind, 0,
        carc_pack_spot(carc_places_of(game)[tile], carc_pose_of(game, tile)->name[segment]));
}

#endif
