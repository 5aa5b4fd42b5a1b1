#include "engine/filter/spots.h"

int carc_next_around(const carc_game *game, carc_cell centre, int after)
{
    uint32_t square = carc_square_of(centre);
    uint32_t corner = square - CARC_ROW - 1;
    uint32_t offset = carc_squares_of(game)[after] - corner;

    for (uint32_t i = after ? offset / CARC_ROW * 3 + offset % CARC_ROW + 1 : 0; square && i < 9;
         i++) {
        int entry = carc_laid_at(game, corner + i / 3 * CARC_ROW + i % 3);
        if (entry)
            return entry;
    }
    return 0;
}

int carc_next_under_follower(const carc_game *game, unsigned players, int after)
{
    unsigned least = UINT16_MAX; /* of the distances, which wrap around for those behind */

    CARC_EACH_STANDING (figure, game, carc_followers_of(game, word, players)) {
        unsigned distance = (unsigned)(carc_stands_of(game)[figure].vertex - after - 1);
        least = distance < least ? distance : least;
    }
    return least == UINT16_MAX ? 0 : after + 1 + (int)least;
}

CARC_FOLDED_CALL carc_spot carc_next_spot(const carc_game *game, const carc_filter *filter,
                                          carc_spot after)
{
    carc_selection selection;
    int vertex = after ? carc_vertex_of(game, after) : 0;

    if (vertex == CARC_NONE || !carc_select(&selection, game, filter))
        return 0;
    vertex = carc_next_selected_vertex(&selection, vertex);
    return vertex ? carc_spot_of(game, vertex) : 0;
}

carc_spot carc_board_next_spot(const carc_game *game, int mark, carc_spot after)
{
    return carc_next_spot(game, CARC_FILTER(.mark = mark == CARC_ANY ? 0 : mark), after);
}

CARC_FOLDED_CALL int carc_count_spots(const carc_game *game, const carc_filter *filter)
{
    carc_selection selection;
    int count = 0;

    if (!carc_select(&selection, game, filter))
        return 0;
    const carc_filter *by = &selection.by;
    const uint16_t *index = carc_selection_index(&selection);
    if (index &&
        !(by->area || by->tile_mark || by->types || by->only || by->feature || by->players))
        return index[0];
    for (int vertex = 0; (vertex = carc_next_selected_vertex(&selection, vertex));)
        count++;
    return count;
}

int carc_count_tiles(const carc_game *game, const carc_filter *filter)
{
    carc_selection selection;
    int count = 0;

    if (carc_select(&selection, game, filter))
        for (int entry = 0; (entry = carc_next_selected_tile(&selection, entry));)
            count++;
    return count;
}
