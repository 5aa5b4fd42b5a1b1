/* The rules object: everything about a game that no move changes, worked out once. */
#ifndef CARC_ENGINE_RULES_H
#define CARC_ENGINE_RULES_H

#include "support/names.h"
#include "tiles/load.h"

#include <carc/expansion.h>

enum {
    CARC_MAX_PLAYERS = 8,
    CARC_MAX_KINDS = 8000, /* of tile; this and the next two fit the fields of a move */
    CARC_MAX_VERBS = 63,
    CARC_MAX_FIGURE_KINDS = 32,
    CARC_MAX_FIGURES_EACH = 250,
    CARC_MAX_STEPS = 32,
    CARC_MAX_OFFERS = 64,
    CARC_MAX_COUNTERS = 64,
    CARC_MAX_OPTIONS = 128,
    CARC_EVENT_TYPES = CARC_EVENT_GAME_ENDED + 1,
    CARC_TERRAINS = 4, /* what a side can be: a carc_type from road to river, less one */
    CARC_LANES = 8,    /* short arrays are padded to this, so that loops over them vectorise */
    CARC_DECK_STRIDE = 3 * CARC_LANES, /* the base game's kinds in one pass */
    CARC_NO_SEGMENT = 0xff,
    CARC_STEP_TURN_END = CARC_MAX_STEPS /* follows the last step; no game rests in it */
};

typedef struct carc_mark_list {
    const int *marks;
    int count;
} carc_mark_list;

/* One kind of tile, in the form that play needs. Sets of segments have a bit for each. */
typedef struct carc_kind {
    int segments, rotations;
    unsigned lines;     /* the segments that closing their ends completes */
    unsigned buildings; /* those that surrounding the tile completes */
    uint64_t mark_bits; /* bit `mark % 64` for each mark anywhere on the tile */
    uint64_t offers;    /* a bit for each offer hook that runs after this tile */
    uint8_t type[CARC_MAX_SEGMENTS];
    uint8_t pennants[CARC_MAX_SEGMENTS];
    uint16_t ports[CARC_MAX_SEGMENTS];     /* how many */
    uint16_t twins[CARC_MAX_SEGMENTS];     /* earlier segments of the same type */
    uint16_t borders[CARC_MAX_SEGMENTS];   /* the cities that a field borders */
    uint16_t takes[CARC_MAX_FIGURE_KINDS]; /* where each kind of figure may be put */
    carc_mark_list segment_marks[CARC_MAX_SEGMENTS];
    carc_mark_list tile_marks;
    const carc_tile *tile;
    int copies;
} carc_kind;

/* A kind in one rotation; number `kind * 4 + turns`. Across a side, a tile's `mine[side][i]`
 * joins its neighbour's `theirs[opposite side][i]`. */
typedef struct carc_pose {
    const carc_kind *kind;
    uint64_t listed; /* all ones, or zero if a lower rotation is the same */
    uint8_t terrain[4];
    uint8_t mine[4][3], theirs[4][3];
    uint8_t segment_at[CARC_PORTS];
    uint8_t name[CARC_MAX_SEGMENTS]; /* as in a spot; see move.h */
} carc_pose;

/* An active expansion. */
typedef struct carc_plug {
    const carc_expansion *expansion;
    void *config;
    size_t state; /* the offset of its slice of a game */
} carc_plug;

typedef struct carc_hook {
    union {
        carc_offer_hook *offer;
        carc_veto_hook *veto;
        carc_event_hook *event;
        carc_score_hook *score;
    } call;
    const carc_plug *plug;

    struct carc_hook *next;
} carc_hook;

typedef struct carc_verb {
    carc_verb_def def;
    const carc_plug *plug; /* NULL for the base game's */
    carc_hook *vetoes;
    unsigned figure_kinds, values; /* how many of each its moves can have; 1 if it takes none */
} carc_verb;

typedef struct carc_step {
    carc_step_def def;
    uint64_t offers; /* a bit for each of its `offer_hooks` */
    int next;
} carc_step;

/* What is fixed about one figure. */
typedef struct carc_piece {
    int8_t owner;
    uint8_t kind;
    uint8_t strength; /* 0 unless it is a follower */
} carc_piece;

/* Byte offsets of the arrays that follow a game's header; state.h says what they hold. */
typedef struct carc_layout {
    uint32_t slots, places, buckets, laid, nodes, open, node_tile, deck, held, stands, supply,
        counters, states, size;
} carc_layout;

struct carc_rules {
    carc_layout at;
    int players, tiles, kind_count, figure_count, figure_kind_count, counter_count, node_count;
    uint32_t bucket_mask, bucket_row, bucket_leap; /* the cell table's shape; see state.h */
    uint8_t links[CARC_TERRAINS];  /* pairs of segments that join across such a side */
    uint8_t closes[CARC_TERRAINS]; /* open ends that each pair closes */
    unsigned hooked_events;
    uint32_t follower_kinds;
    unsigned cpu; /* carc_cpu_features, or 0 for the portable path */
    bool farmers;
    int first_step, tiny_city_rate;
    int start_tile; /* as an expansion asks, or CARC_NONE */
    carc_kind *kinds;
    carc_pose *poses;
    carc_piece *pieces;                     /* by player and then kind; the neutral ones last */
    int pieces_each;                        /* how many of them one player has */
    int first_piece[CARC_MAX_FIGURE_KINDS]; /* among a player's, or among the neutral ones */
    carc_game *start;                       /* the position before the first move */

    carc_hook *event_hooks[CARC_EVENT_TYPES];
    carc_hook *score_hooks[CARC_TYPES];
    carc_hook offer_hooks[CARC_MAX_OFFERS];
    carc_verb verbs[CARC_MAX_VERBS];
    carc_step steps[CARC_MAX_STEPS];
    carc_figure_kind figure_kinds[CARC_MAX_FIGURE_KINDS];
    const char *counters[CARC_MAX_COUNTERS];
    carc_option options[CARC_MAX_OPTIONS];
    bool option_given[CARC_MAX_OPTIONS];
    int offer_count, verb_count, step_count, option_count, plug_count, set_count;
    carc_plug *plugs;
    carc_tileset **sets;
    const char *names[CARC_MAX_PLAYERS];
    carc_names tile_ids, marks;
    carc_known_mark *known_marks;
    atomic_int holders;
    carc_arena arena;
};

/* Takes one more hold on the rules, to give up with carc_rules_free. */
carc_rules *carc_rules_hold(const carc_rules *rules);

static inline int carc_count_marks(carc_mark_list list, int mark)
{
    int count = 0;

    for (int i = 0; i < list.count; i++)
        count += list.marks[i] == mark;
    return count;
}

/* False if the tile carries `mark` nowhere; true if it may. */
static inline bool carc_may_carry(const carc_kind *kind, int mark)
{
    return kind->mark_bits >> (mark & 63) & 1;
}

#endif
