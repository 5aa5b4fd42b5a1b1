/* The public feature graph. */
#include "engine/board/feature.h"
#include "engine/model/bits.h"

carc_spot carc_feature_id(const carc_game *game, carc_spot spot)
{
    int root = carc_root_at(game, spot);

    return root == CARC_NONE ? 0 : carc_spot_of(game, root);
}

int carc_feature_spots(const carc_game *game, carc_spot spot, carc_spot *spots, int capacity)
{
    int root = carc_root_at(game, spot);
    int count = 0;

    for (int vertex = root; vertex != CARC_NONE; vertex = carc_ring_next(game, root, vertex))
        CARC_LIST(spots, capacity, count, carc_spot_of(game, vertex));
    return count;
}

carc_spot carc_feature_next_spot(const carc_game *game, carc_spot spot, carc_spot after)
{
    int root = carc_root_at(game, spot);
    int vertex = after ? carc_vertex_of(game, after) : root;

    if (root == CARC_NONE || vertex == CARC_NONE || carc_root_of(game, vertex) != root)
        return 0;
    vertex = after ? carc_ring_next(game, root, vertex) : root;
    return vertex == CARC_NONE ? 0 : carc_spot_of(game, vertex);
}

int carc_feature_cells(const carc_game *game, carc_spot spot, carc_cell *cells, int capacity)
{
    int root = carc_root_at(game, spot);
    int count = 0;

    for (int vertex = root; vertex != CARC_NONE; vertex = carc_ring_next(game, root, vertex)) {
        carc_part part = carc_part_of(game, vertex);
        if (!carc_repeats_tile(game, part))
            CARC_LIST(cells, capacity, count, carc_cell_of(carc_squares_of(game)[part.entry]));
    }
    return count;
}

int carc_feature_open_ends(const carc_game *game, carc_spot spot)
{
    int root = carc_root_at(game, spot);

    return root == CARC_NONE ? 0 : carc_open_ends(game, root);
}

bool carc_feature_needs(const carc_game *game, carc_spot spot, carc_cell cell)
{
    if (carc_vertex_of(game, spot) == CARC_NONE || carc_laid_at(game, carc_square_of(cell)))
        return false;
    unsigned ways = carc_is_building(carc_type_of(spot)) ? ~0U
                    : carc_type_of(spot) == CARC_SITE
                        ? carc_site_at(game->rules, spot)->def.completed_by
                        : 0;
    for (carc_direction way = CARC_NORTH; way <= CARC_NORTH_WEST; way++)
        if (ways >> way & 1 &&
            carc_cell_equal(carc_cell_towards(carc_spot_cell(spot), way, 1), cell))
            return true;
    return false;
}

bool carc_feature_complete(const carc_game *game, carc_spot spot)
{
    int root = carc_root_at(game, spot);

    return root != CARC_NONE && carc_is_complete(game, root);
}

int carc_feature_marks(const carc_game *game, carc_spot spot, int mark)
{
    int root = carc_root_at(game, spot);
    int count = 0;

    for (int vertex = root; vertex != CARC_NONE; vertex = carc_ring_next(game, root, vertex)) {
        carc_part part = carc_part_of(game, vertex);
        if (carc_may_carry(game->rules, carc_tile_of(game, part.entry), mark))
            count += carc_count_marks(part.pose->design->segment_marks[part.segment], mark);
    }
    return count;
}

int carc_feature_followers(const carc_game *game, carc_spot spot, int player)
{
    const carc_rules *rules = game->rules;
    int root = carc_root_at(game, spot);
    int count = 0;

    if (root == CARC_NONE || !(carc_flags_of(game, root) & CARC_HAS_FOLLOWER) ||
        (player != CARC_ANY && !carc_is_player(game, player)))
        return 0;
    const carc_figure_masks *masks = rules->figure_masks;
    unsigned players = player == CARC_ANY ? carc_everyone(rules) : 1U << player;
    CARC_EACH_STANDING (figure, game, masks[word].followers & masks[word].of_players[players])
        count += carc_stands_on(game, figure, root);
    return count;
}

bool carc_feature_retired(const carc_game *game, carc_spot spot)
{
    int root = game->any_retired ? carc_root_at(game, spot) : CARC_NONE;

    return root != CARC_NONE && carc_flags_of(game, root) & CARC_RETIRED;
}

int carc_feature_cities(const carc_game *game, carc_spot spot, carc_spot *cities, int capacity)
{
    int root = carc_root_at(game, spot);

    return root == CARC_NONE ? 0 : carc_bordered_cities(game, root, false, cities, capacity);
}

carc_spot carc_feature_next_city(const carc_game *game, carc_spot spot, carc_spot after)
{
    int root = carc_root_at(game, spot);
    int last = after ? carc_root_at(game, after) : CARC_NO_VERTEX;
    unsigned least = UINT16_MAX; /* of the distances, which wrap around for those behind */

    for (int vertex = last == CARC_NONE ? CARC_NONE : root; vertex != CARC_NONE;
         vertex = carc_ring_next(game, root, vertex)) {
        carc_part part = carc_part_of(game, vertex);
        for (unsigned cities = part.pose->design->borders[part.segment]; cities;
             cities &= cities - 1) {
            int city = carc_root_of(game, part.first_vertex + carc_lowest_bit(cities));
            unsigned distance = (unsigned)(city - last - 1);
            least = distance < least ? distance : least;
        }
    }
    return least == UINT16_MAX ? 0 : carc_spot_of(game, last + 1 + (int)least);
}
