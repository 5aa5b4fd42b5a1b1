/* The rules object: everything about a game that no move changes, worked out once. */
#ifndef CARC_ENGINE_RULES_H
#define CARC_ENGINE_RULES_H

#include "engine/model/move.h"
#include "support/names.h"
#include "tiles/load.h"

#include <carc/expansion.h>

/* Keeps a function that is large or seldom run out of the loops that are flattened. */
#define CARC_APART __attribute__((noinline))

/* Has a function copied into each caller, where most of it falls away since its filter is constant.
 * That reaches the built-in expansions when they are fused with the engine. */
#if defined(__OPTIMIZE__) && !defined(__OPTIMIZE_SIZE__)
#define CARC_FOLDED inline __attribute__((always_inline))
#else
#define CARC_FOLDED inline
#endif

/* The same for a public function. Only gcc fuses. */
#ifdef __clang__
#define CARC_FOLDED_CALL
#else
#define CARC_FOLDED_CALL CARC_FOLDED
#endif
#define CARC_RARELY(condition) __builtin_expect(!!(condition), 0)

enum {
    CARC_MAX_PLAYERS = 8,
    CARC_MAX_DESIGNS = 8016, /* this and the next two fit the fields of a move */
    CARC_MAX_VERBS = 63,
    CARC_MAX_FIGURE_KINDS = 32,
    CARC_MAX_FIGURES_EACH = 250,
    CARC_MAX_STEPS = 64,
    CARC_MAX_FACTS = 64,   /* that a game keeps as bits; see hooks/conditions.h */
    CARC_MAX_LAPSING = 64, /* values that last a turn */
    CARC_MAX_OPTIONS = 192,
    CARC_MAX_NAMED_VALUES = 128,
    CARC_MAX_SITES = 32, /* this and the next fit the name of a spot */
    CARC_MAX_BUILDING_SITES = 12,
    CARC_MAX_OVERLAYS = 4,
    CARC_MAX_INDEXED = 2 * CARC_MAX_SITES,
    CARC_EVENT_TYPES = CARC_EVENT_SCORING_ENDED + 1,
    CARC_TERRAINS = 4, /* what a side can be: a carc_type from road to river, less one */
    CARC_LANES = 8,    /* short arrays are padded to this, so that loops over them vectorise */
    CARC_DECK_STRIDE = 4 * CARC_LANES, /* a small deck's designs in one pass */
    CARC_NO_SEGMENT = 0xff,
    CARC_MAX_HAND = 3,
    /* No game rests in these two. One follows the last step; with hands, the other is the first. */
    CARC_STEP_TURN_END = CARC_MAX_STEPS,
    CARC_STEP_DEAL
};

typedef struct carc_mark_list {
    const int *marks;
    int count;
} carc_mark_list;

/* A tile in the form that play needs. Sets of segments have a bit for each. */
typedef struct carc_design {
    const carc_tile *tile;

    int segments, rotations;
    int room;           /* the vertices that it takes: one more if it can take an overlay */
    int index;          /* of the tile; with an overlay, of the tile beneath */
    bool wild;          /* its sides match anything */
    bool overlaid;      /* its last segment is an overlay */
    unsigned sites;     /* those that the action may put a follower on */
    unsigned indexed;   /* those that carry a mark for which carc_is_indexed holds */
    unsigned mouths;    /* those with an open end that only a link closes */
    unsigned lines;     /* the segments that closing their ends completes */
    unsigned buildings; /* those that surrounding the tile completes */
    uint32_t kinds;     /* of figure, that it takes on some segment */
    uint64_t facts;     /* those of the marks that it carries */
    uint16_t of_type[CARC_TYPES]; /* the segments of each */
    uint8_t type[CARC_MAX_SEGMENTS];
    uint8_t pennants[CARC_MAX_SEGMENTS];
    uint16_t ports[CARC_MAX_SEGMENTS];     /* how many */
    uint16_t twins[CARC_MAX_SEGMENTS];     /* earlier segments of the same type */
    uint16_t borders[CARC_MAX_SEGMENTS];   /* the cities that a field borders */
    uint16_t takes[CARC_MAX_FIGURE_KINDS]; /* where each kind of figure may be put */
    carc_mark_list tile_marks, segment_marks[CARC_MAX_SEGMENTS];

    int copies, in_deck; /* in its sets; and of those, outside any start block */
    int spares;          /* copies in no set */
    int most;            /* that can lie on the board */
} carc_design;

/* A design in one rotation; number `tile * 4 + turns`, and those with an overlay after them all.
 * Across a side, a tile's `mine[side][i]` joins its neighbour's `theirs[opposite side][i]`. */
typedef struct carc_pose {
    const carc_design *design;
    uint64_t listed; /* all ones, or zero if a lower rotation is the same */
    uint8_t terrain[4];
    uint8_t mine[4][3], theirs[4][3];
    uint8_t segment_at[CARC_PORTS];
    uint8_t name[CARC_MAX_SEGMENTS]; /* as in a spot; see move.h */
    uint8_t named[32]; /* by the `which` of a name: the likeliest segment to have it */
    uint8_t odd;       /* the sides that `mine` and `theirs` cannot describe */
    uint16_t ports[CARC_MAX_SEGMENTS];    /* shared sides included */
    uint16_t overlaid[CARC_MAX_OVERLAYS]; /* the same pose with each overlay, or 0 */
} carc_pose;

/* Which of 64 figures, one after the other, are what. */
typedef struct carc_figure_masks {
    uint64_t owned, followers;
    uint64_t of_players[1 << CARC_MAX_PLAYERS]; /* by a bit for each */
    uint64_t of_kind[CARC_MAX_FIGURE_KINDS];
} carc_figure_masks;

/* An expansion as these rules have set it up. */
typedef struct carc_instance {
    const carc_expansion *expansion;
    carc_tileset *pack; /* that holds the expansion, or NULL */
    uint64_t pack_hash; /* of its text, which tells a pack that was read twice from another */
    void *config;
    size_t state;      /* the offset of its slice of a game */
    bool builtin;      /* so an app's names shadow its own */
    carc_verb_def put; /* the limits of the puts that it offers; all zero if it offers none */
} carc_instance;

/* A condition with what it names. */
typedef struct carc_test {
    carc_condition condition;
    int index;
    const struct carc_test *next;
} carc_test;

/* The conditions of a hook or a step: of the facts in `mask`, just those in `wanted` hold. */
typedef struct carc_when {
    uint64_t mask, wanted;
    const carc_test *others; /* those that have no bit */
} carc_when;

typedef struct carc_hook {
    union {
        carc_offer_hook *offer;
        carc_veto_hook *veto;
        carc_event_hook *event;
        carc_score_hook *score;
        carc_weight_hook *weight;
        carc_tiebreak_hook *tiebreak;
        carc_site_hook *site;
        carc_taken_hook *taken;
        carc_judge_hook *judge;
    } call;
    const carc_instance *instance;
    carc_when when;
    struct carc_hook *next;
    carc_mend_hook *mend; /* of a judge, or NULL */
    unsigned types;       /* of a score hook */
} carc_hook;

typedef struct carc_verb {
    carc_verb_def def;
    const carc_instance *instance; /* NULL for the base game's */
    carc_hook *vetoes;
    unsigned figure_kinds, values; /* how many of each its moves can have; 1 if it takes none */
    const char *const *words;      /* NULL-terminated */
} carc_verb;

typedef struct carc_step {
    carc_when needs;     /* `when`, and what else must hold for there to be anything to do */
    bool needs_an_offer; /* beyond that, it is idle unless one of its offers applies */
    carc_hook *offers;
    carc_step_def def;
    carc_when when;
    const carc_instance *instance;
} carc_step;

typedef struct carc_site {
    carc_site_def def; /* only its name, unless an active expansion declares it */
    carc_hook admits;  /* its `instance` is the site's */
    int mark;
    uint8_t name; /* as in a spot */
} carc_site;

typedef struct carc_value {
    carc_value_def def;
    const carc_instance *instance;
    uint32_t at;        /* the offset of its amounts in a game */
    uint64_t fact;      /* that it is not 0; or 0 */
    uint64_t lapse_bit; /* in a game's `lapsing`, or 0 if it lasts */
} carc_value;

typedef struct carc_overlay {
    carc_type type;
    unsigned ports;
} carc_overlay;

/* A place that an expansion has named for a start tile. */
typedef struct carc_start {
    int tile, turns, order;
    uint32_t square;
    struct carc_start *next;
} carc_start;

/* Hears of each contract that a hook breaks; see hooks/faults.h. */
typedef void carc_auditor(void *user, const carc_game *game, const carc_instance *instance,
                          int fault, const char *sentence);

/* What is fixed about one figure. */
typedef struct carc_piece {
    int8_t owner;
    uint8_t kind;
    uint8_t strength; /* 0 unless it is a follower */
} carc_piece;

/* Byte offsets of the arrays that follow a game's header; state.h says what they hold. */
typedef struct carc_layout {
    uint32_t slots, squares, buckets, laid, vertices, open, vertex_entry, deck, held, stands,
        supply, on_board, whereabouts, index, links, hand_tiles, states, size;
} carc_layout;

struct carc_rules {
    carc_layout at;
    int players, tiles, design_count, figure_count, figure_kind_count, vertex_count;
    uint32_t bucket_mask, bucket_row, bucket_leap; /* the cell table's shape; see state.h */
    uint8_t joins[CARC_TERRAINS];         /* pairs of segments that join across such a side */
    uint8_t closes[CARC_TERRAINS];        /* open ends that each pair closes */
    unsigned hooked_events, hooked_types; /* of events; of features, for score hooks */
    /* A bit for each kind of figure that players own, that is a follower, that the action puts. */
    uint32_t owned_kinds, follower_kinds, put_kinds;
    unsigned cpu; /* carc_cpu_features, or 0 for the portable path */
    bool farmers;
    unsigned claimable;  /* the types that expansions have opened to ordinary followers */
    bool sites_complete; /* some site is completed by the cells around it */
    bool per_city;       /* farmers score by the first edition's rule */
    bool irregular;      /* laying some tile takes more than joining matched sides */
    bool linked;         /* games have room for links */
    bool weighed;        /* strengths vary, or ties are broken */
    bool plain_puts;    /* the meeple is the only figure to put, and nothing vetoes it or has a site
                           for it */
    bool vets_places;   /* there is a veto on `place`, or a judge */
    bool needs_no_deck; /* some step comes instead of the draw */
    uint64_t tile_values; /* the `lapse_bit` of each value that lasts one tile */
    int first_step, last_round_step, closing_step; /* the second is CARC_STEP_DRAW without one */
    int hand;                                      /* the option */
    int opening_step, choose_step, choose_verb; /* with hands: what follows the deal; or else 0 */
    int tiny_city_rate;
    carc_start *starts;        /* by their order */
    const carc_tileset *block; /* whose start block an expansion asks for, or NULL */
    carc_design *designs;
    /* By tile, bit `mark % 64` for each mark anywhere on it. Apart from the designs, so that a walk
     * over many tiles stays in the cache. */
    uint64_t *mark_bits;
    carc_pose *poses;
    carc_piece *pieces; /* by player and then kind; the neutral ones last */
    int pieces_each;    /* how many of them one player has */
    /* One more than the first of each kind, by one more than its owner; or 0. */
    int first_piece[CARC_MAX_FIGURE_KINDS][1 + CARC_MAX_PLAYERS];
    carc_figure_masks *figure_masks; /* for each 64 figures */
    int figure_words;
    carc_game *start; /* the position before the first move */

    carc_hook *event_hooks[CARC_EVENT_TYPES];
    carc_hook *score_hooks, *judges, *tiebreaks, *taken_hooks;
    carc_hook weighers[CARC_MAX_FIGURE_KINDS]; /* each with its kind's expansion */
    carc_test facts[CARC_MAX_FACTS];           /* what each bit stands for */
    int fact_count;
    uint64_t tile_facts; /* those of marks */
    uint64_t supply_facts[CARC_MAX_FIGURE_KINDS], board_facts[CARC_MAX_FIGURE_KINDS]; /* or 0 */
    int lapsing_values[CARC_MAX_LAPSING], lapsing_count;
    carc_verb verbs[CARC_MAX_VERBS];
    carc_step steps[CARC_MAX_STEPS];
    int next_step[CARC_MAX_STEPS]; /* apart, so that passing idle steps need not wait for each */
    carc_figure_kind figure_kinds[CARC_MAX_FIGURE_KINDS];
    carc_option options[CARC_MAX_OPTIONS];
    bool option_given[CARC_MAX_OPTIONS];
    carc_value values[CARC_MAX_NAMED_VALUES];
    int indexed_marks[CARC_MAX_INDEXED], indexed_count; /* as they were declared */
    int index_length;
    uint32_t *index_at; /* by mark: where its vertices begin in a game's index, or 0 */
    carc_site sites[CARC_MAX_SITES];
    carc_overlay overlays[CARC_MAX_OVERLAYS];
    carc_refusal *refusals; /* those of the expansions */
    int value_count, site_count, overlay_count, refusal_count;
    carc_auditor *auditor; /* only in the rules that an audit makes for itself */
    void *auditor_user;
    int verb_count, step_count, option_count, instance_count, set_count;
    carc_instance *instances;
    carc_tileset **sets;
    const char *names[CARC_MAX_PLAYERS];
    carc_names tile_ids, marks;
    carc_known_mark *known_marks;
    const carc_kept_symbol *symbols; /* latest first, and so the base game's last */
    uint8_t bit_positions[256][8];   /* see carc_list_bit_positions */
    atomic_int holders;
    carc_arena arena;
};

/* Takes one more hold on the rules, to give up with carc_rules_free. */
carc_rules *carc_rules_hold(const carc_rules *rules);

/* Whether a step of that timing comes before the turn's tile. */
static inline bool carc_opens_turn(carc_timing timing)
{
    return timing == CARC_BEFORE_DRAW || timing >= CARC_INSTEAD_OF_DRAW;
}

static inline bool carc_is_by_chance(const carc_rules *rules, int verb)
{
    return rules->verbs[verb].def.traits & CARC_TRAIT_BY_CHANCE;
}

static inline bool carc_has_last_round(const carc_rules *rules)
{
    return rules->last_round_step != CARC_STEP_DRAW;
}

/* A bit for each player. */
static inline unsigned carc_everyone(const carc_rules *rules)
{
    return (1U << rules->players) - 1;
}

/* Whether a game lists the segments with that mark, as it does declared sites and link mouths, so
 * that hooks need not search the board for them in every turn. */
static inline bool carc_is_indexed(const carc_rules *rules, int mark)
{
    return (unsigned)mark < (unsigned)rules->marks.count && rules->index_at[mark];
}

/* The segment of that name, or CARC_NO_SEGMENT. */
unsigned carc_find_segment(const carc_pose *pose, uint64_t name);

/* The site that a spot is, or NULL. */
static inline const carc_site *carc_site_at(const carc_rules *rules, carc_spot spot)
{
    for (int i = 0, count = carc_is_site(spot) ? rules->site_count : 0; i < count; i++)
        if (rules->sites[i].name == spot >> 32)
            return &rules->sites[i];
    return NULL;
}

static inline int carc_count_marks(carc_mark_list list, int mark)
{
    int count = 0;

    for (int i = 0; i < list.count; i++)
        count += list.marks[i] == mark;
    return count;
}

/* Whether the tile or one of its segments carries `mark`. */
static inline bool carc_carries(const carc_design *design, int mark)
{
    int count = carc_count_marks(design->tile_marks, mark);

    for (int i = 0; i < design->segments; i++)
        count += carc_count_marks(design->segment_marks[i], mark);
    return count > 0;
}

/* False if the tile carries `mark` nowhere; true if it may. */
static inline bool carc_may_carry(const carc_rules *rules, int tile, int mark)
{
    return rules->mark_bits[tile] >> (mark & 63) & 1;
}

#endif
