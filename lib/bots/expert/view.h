/* What the expert sees of a position between two turns. */
#ifndef CARC_BOTS_VIEW_H
#define CARC_BOTS_VIEW_H

#include "bots/bots.h"
#include "bots/expert/net.h"

#include "bots/survey/survey.h"

enum {
    CARC_SURE = 1 << 12,   /* odds are parts of this */
    CARC_MOST_TERMS = 160, /* any more are left out */
    CARC_VIEW_GRID = 64,
    CARC_MANY_COPIES = 63, /* more make no difference */
    CARC_MOST_WORTH = 400  /* the net sees no more of a feature's */
};

/* Each player's expected final score, less an amount that is the same for all. */
typedef struct carc_values {
    int of[CARC_BOT_SEATS];
} carc_values;

/* A cell where a tile could be laid. */
typedef struct carc_opening {
    const carc_survey_contact *first, *end; /* its contacts */
    unsigned waiting; /* a bit for each player with a follower who needs a tile here */
    int waiters;      /* the claims of those followers */
} carc_opening;

/* That a feature reaches an opening. */
typedef struct carc_reach {
    int opening;
    int next; /* one more than the feature's next reach, or 0 */
} carc_reach;

/* What one tile, laid beside one of a feature's openings, can do to it. The last three count the
 * copies that can. */
typedef struct carc_threats {
    bool known;
    uint8_t flanks;   /* the cells for such a tile */
    uint8_t killing;  /* leave an opening that nothing fits */
    uint8_t choking;  /* leave one that few fit */
    uint8_t invading; /* start a feature that may be joined to it */
} carc_threats;

/* How a feature can go on. */
typedef struct carc_future {
    int cells;           /* open ones that it needs or, for a field, that can still be filled */
    int fitting, ending; /* the fewest copies that fit one of those, and that end it at one */
    int second;          /* the second fewest that fit */
    int neighbours;      /* of the cell with the fewest; for a field, its cities that may close */
    int odds;            /* of closing soon; for a field, the sum of its unfinished cities' */
    int claim;           /* one more than the first of its claims, or 0 */
    int meeting;         /* if it is claimed, one more than the first of its meetings, or 0 */
    int reach;           /* one more than the first of its reaches, or 0 */
    uint64_t cities;     /* a city's own bit, which the 64th next shares; or those of a field's */
    carc_threats threats;
} carc_future;

/* Two features of one type at an open cell. */
typedef struct carc_meeting {
    int features[2], contacts[2];
    int joining; /* copies, or CARC_NONE until it is asked */
    int next[2]; /* one more than each feature's next meeting, or 0 */
} carc_meeting;

/* Tiles that are counted in the deck. */
enum { CARC_MARKED_ROADS, CARC_MARKED_CITIES, CARC_MONASTERIES, CARC_NOTABLES };

typedef struct carc_token carc_token;

typedef struct carc_view {
    carc_survey *survey;
    int players, kind_count;
    uint32_t ordinary, special; /* a bit for each such kind of follower */
    int *notable[CARC_NOTABLES], notable_count[CARC_NOTABLES]; /* the kinds of tile */
    bool expanded;
    carc_token *tokens;
    int token_count;

    /* Of the board: */
    int left, time, notables_left[CARC_NOTABLES];
    int soon[CARC_MANY_COPIES + 1]; /* the odds of soon drawing one of so many copies */
    carc_future *futures;           /* by feature */
    carc_meeting *meetings;
    int *free; /* the features that are worth claiming */
    carc_opening *openings;
    carc_reach *reaches;
    int meeting_count, meeting_room, free_count, opening_count, reach_count;
    uint64_t finished_cities, living_cities;       /* the second may yet be finished */
    uint16_t grid[CARC_VIEW_GRID][CARC_VIEW_GRID]; /* the openings, on a grid that wraps around */

    /* Of the players: */
    int *next_claim;     /* by claim: one more than the next on its feature, or 0 */
    carc_values assured; /* the part that is not learnt */
    carc_net_term terms[CARC_MOST_TERMS];
    int term_count;
} carc_view;

/* A failure shows in the arena. Free the survey in any case. */
void carc_view_prepare(carc_view *view, const carc_rules *rules, carc_arena *arena);

/* As the survey's two calls. The second fills `assured` and `terms`. */
void carc_view_board(carc_view *view, const carc_game *game);
void carc_view_players(carc_view *view, const carc_game *game);

/* Those of a claimed feature. They are found once for each board. */
const carc_threats *carc_view_threats(carc_view *view, int feature);

/* NULL if the cell is not open. The grid is never cleared, so what it says has to be checked. */
static inline carc_opening *carc_opening_at(const carc_view *view, int x, int y)
{
    int index = view->grid[(unsigned)y % CARC_VIEW_GRID][(unsigned)x % CARC_VIEW_GRID];
    carc_opening *found = &view->openings[index];

    return index < view->opening_count && found->first->cell.x == x && found->first->cell.y == y
               ? found
               : NULL;
}

static inline int carc_soon(const carc_view *view, int copies)
{
    return view->soon[copies < CARC_MANY_COPIES ? copies : CARC_MANY_COPIES];
}

static inline int carc_least(int a, int b)
{
    return a < b ? a : b;
}

static inline int carc_within(int number, int low, int high)
{
    return number < low ? low : number > high ? high : number;
}

#endif
