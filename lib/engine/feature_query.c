/* The public feature graph. */
#include "engine/feature.h"
#include "engine/score.h"

/* The root of the feature at `spot`, or CARC_NONE. */
static int root_at(const carc_game *game, carc_spot spot)
{
    int node = carc_node_of(game, spot);

    return node == CARC_NONE ? CARC_NONE : carc_root_of(game, node);
}

carc_spot carc_feature_id(const carc_game *game, carc_spot spot)
{
    int root = root_at(game, spot);

    return root == CARC_NONE ? 0 : carc_spot_of(game, root);
}

int carc_feature_spots(const carc_game *game, carc_spot spot, carc_spot *spots, int capacity)
{
    int root = root_at(game, spot);
    int count = 0;

    for (int node = root; node != CARC_NONE; node = carc_ring_next(game, root, node))
        CARC_LIST(spots, capacity, count, carc_spot_of(game, node));
    return count;
}

int carc_feature_cells(const carc_game *game, carc_spot spot, carc_cell *cells, int capacity)
{
    int root = root_at(game, spot);
    int count = 0;

    for (int node = root; node != CARC_NONE; node = carc_ring_next(game, root, node)) {
        carc_part part = carc_part_of(game, node);
        if (!carc_repeats_tile(game, part))
            CARC_LIST(cells, capacity, count, carc_cell_of(carc_places_of(game)[part.tile]));
    }
    return count;
}

bool carc_feature_reaches(const carc_game *game, carc_spot spot, carc_cell cell, int mark)
{
    int root = root_at(game, spot);
    int tile = carc_tile_at(game, carc_place_of(cell));

    if (root == CARC_NONE || !tile)
        return false;
    const carc_kind *kind = carc_pose_of(game, tile)->kind;
    for (int i = 0; i < kind->segments; i++)
        if (carc_root_of(game, carc_laid_of(game)[tile].first_node + i) == root &&
            (mark == CARC_ANY || carc_count_marks(kind->segment_marks[i], mark) > 0))
            return true;
    return false;
}

int carc_feature_open_ends(const carc_game *game, carc_spot spot)
{
    int root = root_at(game, spot);

    return root == CARC_NONE ? 0 : carc_open_ends(game, root);
}

bool carc_feature_complete(const carc_game *game, carc_spot spot)
{
    int root = root_at(game, spot);

    return root != CARC_NONE && carc_is_complete(game, root);
}

int carc_feature_marks(const carc_game *game, carc_spot spot, int mark)
{
    int root = root_at(game, spot);
    int count = 0;

    for (int node = root; node != CARC_NONE; node = carc_ring_next(game, root, node)) {
        carc_part part = carc_part_of(game, node);
        if (carc_may_carry(part.pose->kind, mark))
            count += carc_count_marks(part.pose->kind->segment_marks[part.segment], mark);
    }
    return count;
}

int carc_feature_figures(const carc_game *game, carc_spot spot, int *figures, int capacity)
{
    int root = root_at(game, spot);
    int count = 0;

    for (int figure = 0; figure < carc_owned_figures(game->rules) && root != CARC_NONE; figure++)
        if (carc_stands_on(game, figure, root))
            CARC_LIST(figures, capacity, count, figure);
    return count;
}

/* Sums the strengths of the player's followers on the feature, each capped at `most`. */
static int sum_followers(const carc_game *game, carc_spot spot, int player, int most)
{
    const carc_rules *rules = game->rules;
    int root = root_at(game, spot);
    int sum = 0;

    if (root == CARC_NONE || !(carc_nodes_of(game)[root].flags & CARC_HAS_FOLLOWER) ||
        !carc_is_player(game, player))
        return 0;
    for (int figure = player * rules->pieces_each; figure < (player + 1) * rules->pieces_each;
         figure++)
        if (carc_stands_on(game, figure, root))
            sum += rules->pieces[figure].strength < most ? rules->pieces[figure].strength : most;
    return sum;
}

int carc_feature_followers(const carc_game *game, carc_spot spot, int player)
{
    return sum_followers(game, spot, player, 1);
}

int carc_feature_strength(const carc_game *game, carc_spot spot, int player)
{
    return sum_followers(game, spot, player, UINT8_MAX);
}

int carc_feature_cities(const carc_game *game, carc_spot spot, carc_spot *cities, int capacity)
{
    int root = root_at(game, spot);

    return root == CARC_NONE ? 0 : carc_bordered_cities(game, root, false, cities, capacity);
}

int carc_feature_worth(const carc_game *game, carc_spot spot)
{
    int root = root_at(game, spot);

    return root == CARC_NONE ? 0 : carc_points_for(game, root, CARC_NONE);
}

int carc_feature_points(const carc_game *game, carc_spot spot, int player)
{
    int root = root_at(game, spot);

    return root == CARC_NONE || !carc_is_player(game, player) ? 0
                                                              : carc_points_for(game, root, player);
}
