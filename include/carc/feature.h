/* Features: the roads, cities, fields and so on that segments form across the board. In these
 * calls, any spot of a feature stands for the whole of it. */
#ifndef CARC_FEATURE_H
#define CARC_FEATURE_H

#include <carc/move.h>

CARC_BEGIN_DECLS

/* One spot that identifies the feature: two spots are on the same feature if their ids are equal.
 * An id may change whenever the board does. */
carc_spot carc_feature_id(const carc_game *game, carc_spot spot);

/* Lists the feature's segments. */
int carc_feature_spots(const carc_game *game, carc_spot spot, carc_spot *spots, int capacity);

/* Walks the same spots. */
carc_spot carc_feature_next_spot(const carc_game *game, carc_spot spot, carc_spot after);

/* Lists the cells that it lies on, each once. */
int carc_feature_cells(const carc_game *game, carc_spot spot, carc_cell *cells, int capacity);

/* Whether it covers the tile on `cell`: a monastery or garden covers its square of nine, a site
 * what it declares, and any other feature the tiles that it lies on. */
bool carc_feature_covers(const carc_game *game, carc_spot spot, carc_cell cell);

/* The fewest steps from tile to tile along a feature between two of its spots, or CARC_NONE if
 * there is no way. The way may not enter a segment with the mark `barrier`; give CARC_NONE for no
 * barrier. */
int carc_feature_distance(const carc_game *game, carc_spot from, carc_spot to, int barrier);

/* How many of its ports face an empty cell. For a monastery, garden or site, how many cells it
 * still needs. */
int carc_feature_open_ends(const carc_game *game, carc_spot spot);

/* Whether the empty `cell` is one that a monastery, garden or site needs to be complete. */
bool carc_feature_needs(const carc_game *game, carc_spot spot, carc_cell cell);

/* Whether it has no open end. A field is never complete, nor is a site without `completed_by`. */
bool carc_feature_complete(const carc_game *game, carc_spot spot);

/* How often its segments carry `mark`. */
int carc_feature_marks(const carc_game *game, carc_spot spot, int mark);

/* How many followers `player`, or everyone for CARC_ANY, has on it; and their total strength. */
int carc_feature_followers(const carc_game *game, carc_spot spot, int player);
int carc_feature_strength(const carc_game *game, carc_spot spot, int player);

/* The players who would win it, after ties are broken: bit `1 << player` for each. */
unsigned carc_feature_majority(const carc_game *game, carc_spot spot);

/* Lists the ids of the cities that a field borders, complete or not, each once. */
int carc_feature_cities(const carc_game *game, carc_spot spot, carc_spot *cities, int capacity);

/* Walks the same cities. */
carc_spot carc_feature_next_city(const carc_game *game, carc_spot spot, carc_spot after);

/* Whether an expansion has turned it into a site, as when a city becomes a castle. */
bool carc_feature_retired(const carc_game *game, carc_spot spot);

/* Whether it waits to be scored in this turn. The second call walks the ids of all such
 * features. */
bool carc_feature_due(const carc_game *game, carc_spot spot);
carc_spot carc_feature_next_due(const carc_game *game, carc_spot after);

/* What the majority would get if it were scored as it stands. Points for one particular player,
 * such as a pig's, are left out. */
int carc_feature_worth(const carc_game *game, carc_spot spot);

/* What `player` would get if it were scored as it stands. */
int carc_feature_points(const carc_game *game, carc_spot spot, int player);

/* What a feature would be after a placement of the drawn tile. */
typedef struct carc_prospect {
    size_t size; /* set it before the call */
    int tiles, open_ends;
    int followers; /* of all players */
    bool complete;
} carc_prospect;

/* Looks ahead to the `place` move without playing it; any hook may call this. Unless `prospect` is
 * NULL, fills it for the feature that segment number `segment` of the drawn tile would be part of.
 * Lists in `joined` the ids of the features on the board that the segment would join. Returns
 * CARC_NONE if the tile does not fit there, and no overlay could make it fit. */
int carc_feature_if_placed(const carc_game *game, carc_move move, int segment,
                           carc_prospect *prospect, carc_spot *joined, int capacity);

CARC_END_DECLS
#endif
