/* Filters describe some tiles, spots or figures, so that those can be walked, counted or offered.
 * This counts the followers on a cell and its eight neighbours:
 *
 *     carc_count_figures(game,
 *                        CARC_FILTER(.area = CARC_AROUND, .cell = cell, .only = CARC_FOLLOWERS)) */
#ifndef CARC_FILTER_H
#define CARC_FILTER_H

#include <carc/move.h>

CARC_BEGIN_DECLS

typedef enum carc_area {
    CARC_ANYWHERE = 0,
    CARC_NEW_TILE = 1, /* the tile that was placed last */
    CARC_ON = 2,       /* the tile on `cell` */
    CARC_AROUND = 3,   /* the tiles on `cell` and its eight neighbours */
    CARC_IN_LINE = 4   /* those on `cell` and up to `reach` cells straight from it, over gaps too */
} carc_area;

/* Further conditions, for a filter's `only`. */
enum {
    CARC_UNFINISHED = 1, /* the spot's feature is not complete */
    CARC_COMPLETE = 2,
    CARC_DUE = 4,          /* it waits to be scored in this turn */
    CARC_UNTAKEN = 8,      /* it holds no follower */
    CARC_FEATURE_IDS = 16, /* the spot is its feature's id, so each feature counts once */
    /* The area and the marks pick features rather than spots: every spot of such a feature passes,
     * wherever it lies. */
    CARC_WHOLE_FEATURES = 32,
    CARC_FOLLOWERS = 64, /* the figure is a follower */
    CARC_EXPOSED = 128,  /* other rules can reach it: it is not safe, nor on a site that shelters */
    CARC_HELD = 256,     /* it is a prisoner, rather than on the board */
    CARC_CLAIMABLE = 512 /* the spot is no site, or one that is `claimable` */
};

/* Something passes a filter if it meets all of its conditions. A member that is zero is no
 * condition. Conditions on spots apply to a figure through the spot that it stands on, and to a
 * tile through any one of its spots. */
typedef struct carc_filter {
    size_t size;
    carc_area area;
    carc_cell cell;
    int reach;
    int tile_mark;     /* the tile itself carries this mark */
    int mark;          /* the segment does */
    unsigned types;    /* `1U << type` for each type of feature; a retired one is a site */
    unsigned only;     /* CARC_UNFINISHED and the like */
    carc_spot feature; /* any spot of one feature */
    unsigned players;  /* `1U << player` for each owner of the figure, or of a follower there */
    uint32_t kinds;    /* `1U << kind` for each kind of figure. Neutral ones count only if named */
} carc_filter;

/* A pointer to a filter with these members, which lasts to the end of the block. */
#define CARC_FILTER(...) (&(carc_filter){.size = sizeof(carc_filter), __VA_ARGS__})

/* Walks the spots that pass the filter. */
carc_spot carc_next_spot(const carc_game *game, const carc_filter *filter, carc_spot after);

/* Walks the figures that pass. `after` may have left the board meanwhile, so a loop can send
 * figures home. */
int carc_next_figure(const carc_game *game, const carc_filter *filter, int after);

/* Loops, as in CARC_EACH_SPOT(road, game, filter) { ... }. The argument `filter` is evaluated on
 * every pass. */
#define CARC_EACH_SPOT(spot, game, filter)                                                         \
    for (carc_spot(spot) = 0; ((spot) = carc_next_spot(game, filter, spot));)
#define CARC_EACH_FIGURE(figure, game, filter)                                                     \
    for (int(figure) = CARC_NONE; ((figure) = carc_next_figure(game, filter, figure)) != CARC_NONE;)

/* How many pass the filter. */
int carc_count_tiles(const carc_game *game, const carc_filter *filter);
int carc_count_spots(const carc_game *game, const carc_filter *filter);
int carc_count_figures(const carc_game *game, const carc_filter *filter);

CARC_END_DECLS
#endif
