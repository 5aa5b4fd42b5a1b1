/* Features can only merge as tiles are laid. The rare change that does anything else gathers the
 * features that it touches, and has them worked out again from the tiles, links and figures. */
#ifndef CARC_ENGINE_REBUILD_H
#define CARC_ENGINE_REBUILD_H

#include "engine/model/state.h"

typedef struct carc_vertex_set {
    uint64_t words[CARC_MAX_TILES * CARC_MAX_SEGMENTS / 64 + 1];
} carc_vertex_set;

void carc_gather_nothing(const carc_game *game, carc_vertex_set *set);

/* Adds the feature of a vertex. The second form adds all that touch `ports` of a square from
 * outside. */
void carc_gather_feature(const carc_game *game, carc_vertex_set *set, int vertex);
void carc_gather_facing(const carc_game *game, carc_vertex_set *set, uint32_t square,
                        unsigned ports);

/* Also notes those that are now due. */
void carc_rebuild_features(carc_game *game, const carc_vertex_set *set);
void carc_rebuild_board(carc_game *game);

/* The segments of the neighbour across `port` that a segment of `type` there joins, and the number
 * of that neighbour's first vertex; or 0 for that if there is no tile. */
unsigned carc_facing_segments(const carc_game *game, uint32_t square, int port, int type,
                              int *first_vertex);

/* Tells the open cells around a laid tile what it shows now. */
void carc_refresh_sides(carc_game *game, int entry);

#endif
