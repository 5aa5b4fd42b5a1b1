/* The inside of a game: a header, and arrays at offsets that the rules fix.
 *
 * Every cell that holds a tile or touches one has an *entry*. Entries 1 to `rules->tiles` are the
 * tiles in the order of placing; those above are *slots*, the open cells, which are reused.
 * Every segment on the board is a *vertex*, numbered in the order of placing. */
#ifndef CARC_ENGINE_STATE_H
#define CARC_ENGINE_STATE_H

#include "engine/model/move.h"
#include "engine/model/rules.h"

#ifdef CARC_DEBUG
#include <assert.h>
#define CARC_ASSERT(condition) assert(condition)
#else
#define CARC_ASSERT(condition) ((void)0)
#endif

/* Vertex 0 is no segment: a feature of its own where figures without one stand, which saves a test.
 */
enum { CARC_NO_VERTEX = 0, CARC_DUE_ROOM = 12, CARC_TRODDEN_WORDS = 4 };

/* What is known of a feature. */
enum {
    CARC_HAS_FOLLOWER = 1,
    CARC_HAS_FIGURE = 2,
    CARC_OCCUPANCY = CARC_HAS_FOLLOWER | CARC_HAS_FIGURE,
    CARC_SCORED = 4, /* it has paid, or has been retired */
    CARC_RETIRED = 8,
    CARC_QUEUED = 16 /* it is due although it is not complete */
};

/* How far the game has come. */
enum {
    CARC_PLAYING,
    CARC_IN_LAST_ROUND,
    CARC_CLOSING, /* the steps after the deck */
    CARC_FINAL_SCORING,
    CARC_FINAL_HOOKS,
    CARC_DONE
};

/* How far this turn's scoring has come. */
enum { CARC_NOT_DUE, CARC_TO_BEGIN, CARC_BEGINNING, CARC_PAYING, CARC_ENDING };

/* A declared step that is under way. */
typedef struct carc_frame {
    uint8_t step;
    bool begun;
    uint8_t asked; /* the player whom it has come to */
    uint8_t done;  /* a bit for each who is not asked any more */
} carc_frame;

struct carc_game {
    const carc_rules *rules;
    int step, turn_player, player, drawn;
    int tiles, vertices; /* on the board */
    uint32_t free_slot;  /* the first of a chain through `squares` */
    int slot_words;      /* how many have ever been used */
    int scores[CARC_MAX_PLAYERS];

    /* Which of the rules' `facts` hold: for all, and for each player. */
    uint64_t facts, own_facts[CARC_MAX_PLAYERS];

    /* The board. */
    uint16_t due[CARC_DUE_ROOM]; /* vertices whose features may be due at the next scoring */
    uint8_t due_count;
    bool due_elsewhere;           /* some may be due for another cause than a tile that matched */
    bool due_unlisted;            /* some may be missing from `due` */
    bool any_retired, any_shared; /* some feature has been retired; some spot has been shared */
    uint64_t trodden[CARC_TRODDEN_WORDS]; /* see carc_may_hold_figures */

    /* The deck. */
    bool review_draws;              /* the vetoes on draws may have changed their minds */
    uint8_t hand_size;              /* the rules' `hand`, until the hands are folded */
    uint8_t hands;                  /* how many of `hand` and of `hand_tiles` are not 0 */
    bool dealing;                   /* the draw that is due goes into the hand of `player` */
    int16_t held_back;              /* the sum of `held` */
    int16_t buried;                 /* unseen tiles in hands are among them */
    int16_t hand[CARC_MAX_PLAYERS]; /* given by an expansion: one more than a tile, or 0 */

    /* Scoring, in enough detail for a copy made in its middle to finish it. */
    uint8_t scoring, heard; /* `heard` counts the hooks that a resumable event has reached */
    uint8_t paid;           /* a bit for each player who has had the points of `paying` */
    uint16_t paying;        /* a root, or 0 */
    uint16_t supplied;      /* the city that the first edition's farmers have come to */

    /* The turn. */
    uint8_t phase, last_placer, late_turns;
    uint8_t resigned;                    /* one more than a player, or 0 */
    uint8_t withdrawn[CARC_MAX_PLAYERS]; /* as carc_game_withdrawn gives it */
    uint8_t next_up[CARC_MAX_PLAYERS];   /* the next player who has not withdrawn */
    bool resolving;                      /* a move is being played */
    bool chance;                         /* makes the move of this declared step */
    bool opening;                        /* the hooks that begin a turn are running */
    bool prepared; /* a position is being opened whose steps before the draw have begun */
    bool turn_begun, extra_turn;
    uint8_t caller;
    carc_frame main, side; /* the step of the turn, and the called one if `side.step` is not 0 */
    uint16_t stalled;      /* visits to declared steps since the latest tile */
    int extra_turns;       /* granted and not yet begun */
    uint32_t chances;      /* moves of chance so far, draws aside */
    carc_move action;      /* the latest, until the next tile */
    uint64_t called;       /* a bit for each step that has been called and has not begun */
    uint64_t lapsing;      /* the `lapse_bit` of each value that has been set in this turn */

    /* Faults. */
    const char *fault; /* the first, as a sentence; or NULL */
    uint8_t fault_instance;
    uint8_t depth; /* of events within events */
    bool muted;    /* hooks hear nothing until that is 0 again */
};

/* 64 slots: which are open, and which a neighbour forbids to have each terrain on each side. */
typedef struct carc_slots {
    uint64_t open;
    uint64_t forbid[4][CARC_TERRAINS];
} carc_slots;

typedef struct carc_laid {
    uint16_t pose, first_vertex;
} carc_laid;

/* A vertex's part in its feature. Every vertex names its feature's root directly, so a query is one
 * load and writes nothing. `size` and `flags`, and the array of open ends, count only at a root. */
typedef struct carc_vertex {
    uint16_t root;
    uint16_t next; /* the feature's vertices form a ring */
    uint8_t size;  /* saturates: it only chooses which ring to relabel */
    uint8_t flags; /* CARC_HAS_FOLLOWER and the like */
} carc_vertex;

/* Where a figure is: a spot or 0; an entry, or 0 off the board; and a vertex or CARC_NO_VERTEX. */
typedef struct carc_stand {
    carc_spot spot;
    uint16_t entry, vertex;
    uint8_t holder; /* one more than a player, or 0 */
    bool shared;    /* another figure with an owner has stood on the spot with it */
} carc_stand;

/* Which of 64 figures are on the board, and which are prisoners. */
typedef struct carc_whereabouts {
    uint64_t standing, held;
    uint64_t on_type[CARC_TYPES]; /* by the type of a spot; true only of players' figures */
} carc_whereabouts;

/* A hand, from its highest tile down: one more than each, and then 0. */
typedef struct carc_hand {
    int16_t tiles[CARC_MAX_HAND];
} carc_hand;

/* Defines carc_NAME(game) to read an array, and carc_edit_NAME(game) to write it. */
#define CARC_ARRAY(name, type)                                                                     \
    typedef type carc_##name##_item;                                                               \
    static inline const carc_##name##_item *carc_##name##_of(const carc_game *game)                \
    {                                                                                              \
        return (const void *)((const char *)game + game->rules->at.name);                          \
    }                                                                                              \
    static inline carc_##name##_item *carc_edit_##name(carc_game *game)                            \
    {                                                                                              \
        return (void *)((char *)game + game->rules->at.name);                                      \
    }

CARC_ARRAY(slots, carc_slots)
CARC_ARRAY(squares, uint32_t)      /* by entry */
CARC_ARRAY(buckets, uint16_t)      /* entries, hashed by square */
CARC_ARRAY(laid, carc_laid)        /* by entry */
CARC_ARRAY(vertices, carc_vertex)  /* by vertex */
CARC_ARRAY(open, uint16_t)         /* by vertex: open ends */
CARC_ARRAY(vertex_entry, uint16_t) /* by vertex: its entry */
CARC_ARRAY(deck, int16_t) /* by tile: the copies that can be drawn of it and of all earlier tiles */
CARC_ARRAY(held, uint16_t) /* by tile: the copies that a veto holds back; absent without vetoes */
CARC_ARRAY(stands, carc_stand) /* by figure */
CARC_ARRAY(whereabouts, carc_whereabouts)
CARC_ARRAY(supply, uint8_t)       /* by player, then kind of figure */
CARC_ARRAY(on_board, uint16_t)    /* by kind of figure: how many */
CARC_ARRAY(index, uint16_t)       /* for each indexed mark a count and its vertices; or absent */
CARC_ARRAY(links, uint16_t)       /* by vertex: its partner or 0; absent unless `rules->linked` */
CARC_ARRAY(hand_tiles, carc_hand) /* by player; absent unless `rules->hand` */

static inline int carc_first_slot(const carc_rules *rules)
{
    return rules->tiles + 1;
}

/* n tiles touch at most 2n + 2 open cells; one more ends the chain of free slots. */
static inline int carc_slot_capacity(const carc_rules *rules)
{
    return 2 * rules->tiles + 3;
}

static inline int carc_deck_lanes(const carc_rules *rules)
{
    return (rules->design_count + CARC_DECK_STRIDE - 1) / CARC_DECK_STRIDE * CARC_DECK_STRIDE;
}

static inline int carc_first_figure(const carc_rules *rules, int owner, int kind)
{
    return rules->first_piece[kind][owner + 1] - 1;
}

static inline int carc_supply_index(const carc_rules *rules, int player, int kind)
{
    return player * rules->figure_kind_count + kind;
}

static inline bool carc_is_player(const carc_game *game, int player)
{
    return (unsigned)player < (unsigned)game->rules->players;
}

static inline int carc_player_after(const carc_game *game, int player)
{
    return player + 1 == game->rules->players ? 0 : player + 1;
}

/* How many players have not withdrawn. */
static inline int carc_players_in(const carc_game *game)
{
    int count = 0;

    for (int player = 0; player < game->rules->players; player++)
        count += !game->withdrawn[player];
    return count;
}

/* Works out `next_up`. */
static inline void carc_seat_players(carc_game *game)
{
    for (int player = 0; player < game->rules->players; player++) {
        int next = carc_player_after(game, player);
        while (next != player && game->withdrawn[next])
            next = carc_player_after(game, next);
        game->next_up[player] = (uint8_t)next;
    }
}

/* A sum that wraps around, so that no plug-in's numbers can make it undefined. */
static inline int carc_add(int a, int b)
{
    return (int)((unsigned)a + (unsigned)b);
}

static inline bool carc_is_figure(const carc_game *game, int figure)
{
    return (unsigned)figure < (unsigned)game->rules->figure_count;
}

/* The entries by square: a grid that wraps around, so cells collide only when they lie far apart.
 * A copy of this in registers spares the reloads that every store to the game would cause. */
typedef struct carc_table {
    const uint16_t *buckets;
    const uint32_t *squares;
    uint32_t row, mask, leap;
} carc_table;

static inline carc_table carc_table_of(const carc_game *game)
{
    const carc_rules *rules = game->rules;

    return (carc_table){carc_buckets_of(game), carc_squares_of(game), rules->bucket_row,
                        rules->bucket_mask, rules->bucket_leap};
}

/* The bucket that holds the entry for `square`, or the empty one where it belongs. */
static inline uint32_t carc_bucket_of(carc_table table, uint32_t square)
{
    uint32_t bucket = (square + (square >> 16) * table.row) & table.mask;

    /* A product, so that "empty" and "found" share one branch, which is easy to predict. */
    while (__builtin_expect(
        (uint64_t)(table.squares[table.buckets[bucket]] ^ square) * table.buckets[bucket] != 0, 0))
        bucket = (bucket + table.leap) & table.mask;
    return bucket;
}

static inline int carc_entry_at(const carc_game *game, uint32_t square)
{
    return carc_buckets_of(game)[carc_bucket_of(carc_table_of(game), square)];
}

/* The entry of the tile at `square`, or 0. */
static inline int carc_laid_at(const carc_game *game, uint32_t square)
{
    int entry = carc_entry_at(game, square);

    return entry & -(entry <= game->tiles);
}

static inline const carc_pose *carc_pose_of(const carc_game *game, int entry)
{
    return &game->rules->poses[carc_laid_of(game)[entry].pose];
}

/* The index of a laid tile. */
static CARC_FOLDED uint16_t carc_tile_of(const carc_game *game, int entry)
{
    int tile = carc_laid_of(game)[entry].pose / 4;

    return (uint16_t)(CARC_RARELY(tile >= game->rules->design_count)
                          ? carc_pose_of(game, entry)->design->index
                          : tile);
}

static inline int carc_root_of(const carc_game *game, int vertex)
{
    return carc_vertices_of(game)[vertex].root;
}

/* A vertex with what it belongs to. */
typedef struct carc_part {
    const carc_pose *pose;
    int entry, first_vertex, segment;
} carc_part;

static inline carc_part carc_part_of(const carc_game *game, int vertex)
{
    int entry = carc_vertex_entry_of(game)[vertex];
    int first_vertex = carc_laid_of(game)[entry].first_vertex;

    return (carc_part){carc_pose_of(game, entry), entry, first_vertex, vertex - first_vertex};
}

static inline carc_type carc_vertex_type(const carc_game *game, int vertex)
{
    carc_part part = carc_part_of(game, vertex);

    return (carc_type)part.pose->design->type[part.segment];
}

static CARC_FOLDED carc_spot carc_spot_of(const carc_game *game, int vertex)
{
    carc_part part = carc_part_of(game, vertex);

    return carc_pack_spot(carc_squares_of(game)[part.entry], part.pose->name[part.segment]);
}

/* The vertex that `spot` names, or CARC_NONE. */
static inline int carc_vertex_of(const carc_game *game, carc_spot spot)
{
    int entry = carc_entry_at(game, (uint32_t)spot);

    if ((unsigned)(entry - 1) >= (unsigned)game->tiles)
        return CARC_NONE;
    const carc_pose *pose = carc_pose_of(game, entry);
    unsigned segment = pose->named[carc_which_of(spot)];
    if (CARC_RARELY(pose->name[segment] != spot >> 32) &&
        (segment = carc_find_segment(pose, spot >> 32)) == CARC_NO_SEGMENT)
        return CARC_NONE;
    return carc_laid_of(game)[entry].first_vertex + (int)segment;
}

/* The root of the feature at `spot`, or CARC_NONE. */
static inline int carc_root_at(const carc_game *game, carc_spot spot)
{
    int vertex = carc_vertex_of(game, spot);

    return vertex == CARC_NONE ? CARC_NONE : carc_root_of(game, vertex);
}

/* How many vertices carry an indexed mark, and then those, in the order of placing. */
static inline const uint16_t *carc_indexed_vertices(const carc_game *game, int mark)
{
    return &carc_index_of(game)[game->rules->index_at[mark] - 1];
}

/* False if no player's figure has ever stood on that tile. Entries share their bits. */
static inline bool carc_may_hold_figures(const carc_game *game, unsigned entry)
{
    return game->trodden[entry / 64 % CARC_TRODDEN_WORDS] >> entry % 64 & 1;
}

static inline unsigned carc_flags_of(const carc_game *game, int root)
{
    return carc_vertices_of(game)[root].flags;
}

/* Adds `item` to a list that is filled as snprintf fills a string. */
#define CARC_LIST(items, capacity, count, item)                                                    \
    do {                                                                                           \
        if ((count) < (capacity))                                                                  \
            (items)[count] = (item);                                                               \
        (count)++;                                                                                 \
    } while (0)

#endif
