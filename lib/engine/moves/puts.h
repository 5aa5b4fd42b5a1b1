/* Where a figure may be put, but for vetoes. Listing, checking and playouts all ask here. */
#ifndef CARC_ENGINE_PUTS_H
#define CARC_ENGINE_PUTS_H

#include "engine/board/feature.h"
#include "engine/pieces/figures.h"

static inline bool carc_in_supply(const carc_game *game, int kind)
{
    return carc_supply_of(game)[carc_supply_index(game->rules, game->player, kind)] != 0;
}

/* The segments of a laid tile whose features hold no follower. */
static inline unsigned carc_unclaimed_segments(const carc_game *game, int entry)
{
    const carc_vertex *vertices = carc_vertices_of(game);
    int first_vertex = carc_laid_of(game)[entry].first_vertex;
    unsigned claimed = 0;

    for (int vertex = first_vertex + carc_pose_of(game, entry)->design->segments;
         vertex-- > first_vertex;)
        claimed = claimed * 2 + (vertices[vertices[vertex].root].flags & CARC_HAS_FOLLOWER);
    return ~claimed;
}

/* The segments of that tile that take a figure of `kind`, given those that are unclaimed. */
static inline unsigned carc_open_segments(const carc_game *game, int entry, int kind,
                                          unsigned unclaimed)
{
    return carc_pose_of(game, entry)->design->takes[kind] &
           (game->rules->follower_kinds >> kind & 1 ? unclaimed : ~0U);
}

/* Those of the latest tile that take a meeple. */
static inline unsigned carc_meeple_segments(const carc_game *game)
{
    return carc_open_segments(game, game->tiles, 0, carc_unclaimed_segments(game, game->tiles));
}

/* Whether the deciding player can put that figure on that vertex, if its tile is within reach. */
static inline bool carc_can_put(const carc_game *game, int kind, int vertex)
{
    carc_part part = carc_part_of(game, vertex);
    unsigned unclaimed =
        carc_flags_of(game, carc_root_of(game, vertex)) & CARC_HAS_FOLLOWER ? 0 : ~0U;

    return carc_in_supply(game, kind) &&
           carc_open_segments(game, part.entry, kind, unclaimed) >> part.segment & 1;
}

/* A put on the latest tile. */
static inline carc_move carc_put_move(const carc_game *game, int kind, int segment)
{
    return carc_pack_move(CARC_VERB_PUT, kind, 0,
                          carc_pack_spot(carc_squares_of(game)[game->tiles],
                                         carc_pose_of(game, game->tiles)->name[segment]));
}

#endif
