/* Weighing what the hooks offer against the vetoes and against each other. */
#include "engine/moves/offer.h"

#include "engine/moves/puts.h"

/* The first compulsory move puts an end to all optional ones. */
static void impose(carc_offer *offer, int verb)
{
    offer->duty = verb;
    offer->count = offer->set_count = offer->group_count = offer->grouped = 0;
    offer->near_kinds = 0;
    offer->legal = offer->unvetted = false;
}

CARC_APART void carc_propose_with_care(carc_offer *offer, carc_move move, int weight)
{
    int verb = carc_verb_of(move);

    if (CARC_RARELY(offer->wanted != ~0U)) {
        if (!(offer->game->rules->verbs[verb].def.args & CARC_ARG_FIGURE_KIND) ||
            !(offer->wanted >> carc_figure_kind_in(move) & 1))
            return;
        weight = 0;
    }
    offer->offered |= move == offer->sought;
    offer->verb_offered |= verb == carc_verb_of(offer->sought);
    if ((offer->duty != CARC_NONE && !weight) ||
        ((weight || !offer->unvetted) && carc_veto(offer->game, move)))
        return;
    if (weight && offer->duty == CARC_NONE)
        impose(offer, verb);
    offer->legal |= move == offer->sought;
    carc_keep(offer, move, weight);
}

static bool is_unvetoed(void *offer, const carc_move_set *set, carc_move move)
{
    (void)set;
    return !carc_veto(((const carc_offer *)offer)->game, move);
}

static bool propose_optional(void *offer, const carc_move_set *set, carc_move move)
{
    (void)set;
    carc_propose(offer, move, 0);
    return false;
}

static bool propose_compulsory(void *offer, const carc_move_set *set, carc_move move)
{
    (void)set;
    carc_propose(offer, move, 1);
    return false;
}

/* A set that lies in a small part of the board is quicker to list than to pick from. Puts are
 * always kept, so that those which two sets share can be told. */
static CARC_FOLDED bool is_kept_whole(const carc_offer *offer, const carc_move_set *set)
{
    const carc_selection *from = &set->from;
    bool few = from->by.area != CARC_ANYWHERE || from->root ||
               (from->by.players && !carc_selection_index(from));

    return set == &offer->sets[offer->set_count] && (set->verb == CARC_VERB_PUT || !few);
}

CARC_FOLDED_CALL void carc_propose_set(carc_offer *offer, carc_move_set *set, bool compulsory)
{
    if (!is_kept_whole(offer, set)) {
        carc_visit_set(set, compulsory ? propose_compulsory : propose_optional, offer);
        return;
    }
    bool has_sought = CARC_RARELY(offer->sought) && carc_set_contains(set, offer->sought);
    offer->offered |= has_sought;
    offer->verb_offered |= set->verb == carc_verb_of(offer->sought);
    if (offer->duty == CARC_NONE && compulsory) {
        if (!carc_visit_set(set, is_unvetoed, offer))
            return;
        impose(offer, set->verb);
        set = memmove(offer->sets, set, sizeof *set);
    } else if (offer->duty != CARC_NONE && !compulsory) {
        return;
    }
    offer->legal |= has_sought && !carc_veto(offer->game, offer->sought);
    carc_measure_set(set);
    offer->set_count += set->candidates > 0;
}

static bool repeats_put(const carc_offer *offer, const carc_move_set *set, carc_move put)
{
    const carc_game *game = offer->game;
    int kind = carc_figure_kind_in(put);

    if (offer->near_kinds >> kind & 1 && (uint32_t)put == carc_squares_of(game)[game->tiles] &&
        carc_can_put(game, kind, carc_vertex_of(game, carc_spot_in(put))))
        return true;
    for (const carc_move_set *earlier = offer->sets; earlier < set; earlier++)
        if (carc_set_contains(earlier, put))
            return true;
    return false;
}

bool carc_survives(const carc_offer *offer, const carc_move_set *set, carc_move move)
{
    return !(set->verb == CARC_VERB_PUT && repeats_put(offer, set, move)) &&
           !carc_veto(offer->game, move);
}

/* The lowest four bits, each moved to the bottom of 16. */
static inline uint64_t spread_out(uint32_t kinds)
{
    return (kinds & 15) * UINT64_C(0x0000200040008001) & UINT64_C(0x0001000100010001);
}

/* Keeps the puts on a tile without sites four kinds at a time, with no branch for each kind. */
static inline void group_near_puts(carc_offer *offer, const carc_design *design, uint32_t kinds,
                                   unsigned unclaimed)
{
    const carc_rules *rules = offer->game->rules;

    for (int first = 0; first < CARC_MAX_FIGURE_KINDS && rules->owned_kinds >> first; first += 4) {
        const uint16_t *takes = &design->takes[first];
        uint64_t open = takes[0] | (uint64_t)takes[1] << 16 | (uint64_t)takes[2] << 32 |
                        (uint64_t)takes[3] << 48;
        uint64_t taken = spread_out(rules->follower_kinds >> first) * (uint16_t)~unclaimed;
        carc_keep_group(offer, CARC_VERB_PUT, first,
                        open & spread_out(kinds >> first) * UINT16_MAX & ~taken);
    }
}

static inline void propose_near_puts(carc_offer *offer)
{
    const carc_game *game = offer->game;
    const carc_pose *pose = carc_pose_of(game, game->tiles);
    uint32_t kinds = carc_kinds_in_supply(game) & offer->wanted & pose->design->kinds;
    unsigned unclaimed = kinds & game->rules->follower_kinds ? carc_untaken_segments(game) : 0;

    offer->near_kinds |= offer->duty == CARC_NONE ? kinds : 0;
    if (offer->unvetted && !pose->design->sites &&
        offer->group_count + CARC_MAX_FIGURE_KINDS / 4 <= CARC_MAX_MOVE_GROUPS) {
        group_near_puts(offer, pose->design, kinds, unclaimed);
        return;
    }
    for (; kinds; kinds &= kinds - 1) {
        int kind = carc_lowest_bit(kinds);
        unsigned open = carc_open_segments(game, kind, unclaimed);
        if (!carc_keep_group(offer, CARC_VERB_PUT, kind, open))
            for (; open; open &= open - 1)
                carc_propose(offer, carc_put_move(game, kind, carc_lowest_bit(open)), 0);
    }
}

void carc_gather(carc_offer *offer, int step)
{
    const carc_game *game = offer->game;

    CARC_EACH_ACTIVE (hook, game, game->rules->steps[step].offers) {
        offer->instance = hook->instance;
        hook->call.offer(&(carc_ctx){game, hook->instance, NULL, hook}, offer);
    }
    if (step == CARC_STEP_ACTION)
        propose_near_puts(offer);
}
