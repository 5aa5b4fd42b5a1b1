/* The feature graph: any spot stands for the whole road, city or field that it is part of. */
#ifndef CARC_FEATURE_H
#define CARC_FEATURE_H

#include <carc/move.h>

CARC_BEGIN_DECLS

/* A spot that is the same for all spots of one feature, until the next tile is placed. */
carc_spot carc_feature_id(const carc_game *game, carc_spot spot);

/* Lists the feature's segments. */
int carc_feature_spots(const carc_game *game, carc_spot spot, carc_spot *spots, int capacity);

/* Lists the cells that it lies on, each once. */
int carc_feature_cells(const carc_game *game, carc_spot spot, carc_cell *cells, int capacity);

/* Whether it has a segment on `cell` that carries `mark`; any segment there for CARC_ANY. */
bool carc_feature_reaches(const carc_game *game, carc_spot spot, carc_cell cell, int mark);

/* Its ports that face an empty cell; for a monastery or garden, the empty cells around it. */
int carc_feature_open_ends(const carc_game *game, carc_spot spot);

/* Whether it has no open end. A field is never complete. */
bool carc_feature_complete(const carc_game *game, carc_spot spot);

/* How often its segments carry `mark`. */
int carc_feature_marks(const carc_game *game, carc_spot spot, int mark);

/* Lists the players' figures on it. Neutral figures belong to no feature. */
int carc_feature_figures(const carc_game *game, carc_spot spot, int *figures, int capacity);

/* How many followers `player` has on it, and their strength together. */
int carc_feature_followers(const carc_game *game, carc_spot spot, int player);
int carc_feature_strength(const carc_game *game, carc_spot spot, int player);

/* Lists the ids of the cities that a field borders, complete or not, each once. */
int carc_feature_cities(const carc_game *game, carc_spot spot, carc_spot *cities, int capacity);

/* What it is worth if scored as it stands, without what only one player would get. */
int carc_feature_worth(const carc_game *game, carc_spot spot);

/* What `player` would get if it were scored as it stands. */
int carc_feature_points(const carc_game *game, carc_spot spot, int player);

CARC_END_DECLS
#endif
