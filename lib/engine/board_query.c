/* Questions about the tiles and figures on the table. */
#include "engine/bits.h"
#include "engine/board.h"
#include "engine/deck.h"

int carc_board_count(const carc_game *game)
{
    return game->tiles;
}

carc_cell carc_board_cell(const carc_game *game, int index)
{
    return index >= 0 && index < game->tiles ? carc_cell_of(carc_places_of(game)[index + 1])
                                             : (carc_cell){0, 0};
}

carc_cell carc_board_last_cell(const carc_game *game)
{
    return carc_cell_of(carc_places_of(game)[game->tiles]);
}

int carc_board_tile(const carc_game *game, carc_cell cell)
{
    int tile = carc_tile_at(game, carc_place_of(cell));

    return tile ? carc_laid_of(game)[tile].pose / 4 : CARC_NONE;
}

int carc_board_rotation(const carc_game *game, carc_cell cell)
{
    return carc_laid_of(game)[carc_tile_at(game, carc_place_of(cell))].pose % 4 * 90;
}

int carc_board_open_cells(const carc_game *game, carc_cell *cells, int capacity)
{
    int count = 0;

    for (int word = 0; word < game->slot_words; word++)
        for (uint64_t open = carc_slots_of(game)[word].open; open; open &= open - 1)
            CARC_LIST(cells, capacity, count,
                      carc_cell_of(carc_slot_place(game, word * 64 + carc_lowest_bit(open))));
    return count;
}

int carc_board_fitting_tiles(const carc_game *game, carc_cell cell, int *tiles, int capacity)
{
    int slot = carc_slot_at(game, carc_place_of(cell));
    int count = 0;

    for (int kind = 0; kind < game->rules->kind_count && slot >= 0; kind++) {
        bool fits = false;
        for (int turns = 0; turns < 4; turns++)
            fits |= carc_fits_slot(game, &game->rules->poses[kind * 4 + turns], slot);
        if (fits && (carc_copies_left(game, kind) > 0 || kind == game->drawn))
            CARC_LIST(tiles, capacity, count, kind);
    }
    return count;
}

int carc_board_spots(const carc_game *game, carc_cell cell, carc_spot *spots, int capacity)
{
    uint32_t place = carc_place_of(cell);
    int tile = carc_tile_at(game, place);

    if (!tile)
        return 0;
    const carc_pose *pose = carc_pose_of(game, tile);
    for (int i = 0; i < pose->kind->segments && i < capacity; i++)
        spots[i] = carc_pack_spot(place, pose->name[i]);
    return pose->kind->segments;
}

carc_spot carc_board_spot(const carc_game *game, carc_cell cell, carc_port port)
{
    uint32_t place = carc_place_of(cell);
    int tile = carc_tile_at(game, place);

    if (!tile || (unsigned)port >= CARC_PORTS)
        return 0;
    const carc_pose *pose = carc_pose_of(game, tile);
    return pose->segment_at[port] == CARC_NO_SEGMENT
               ? 0
               : carc_pack_spot(place, pose->name[pose->segment_at[port]]);
}

int carc_board_figures(const carc_game *game, carc_cell cell, int *figures, int capacity)
{
    const carc_stand *stands = carc_stands_of(game);
    int tile = carc_tile_at(game, carc_place_of(cell));
    int count = 0;

    for (int figure = 0, end = tile ? game->rules->figure_count : 0; figure < end; figure++)
        if (stands[figure].tile == tile)
            CARC_LIST(figures, capacity, count, figure);
    return count;
}

int carc_spot_segment(const carc_game *game, carc_spot spot)
{
    int node = carc_node_of(game, spot);

    return node == CARC_NONE ? CARC_NONE : carc_part_of(game, node).segment;
}

int carc_spot_marks(const carc_game *game, carc_spot spot, int mark)
{
    int node = carc_node_of(game, spot);

    if (node == CARC_NONE)
        return 0;
    carc_part part = carc_part_of(game, node);
    return carc_count_marks(part.pose->kind->segment_marks[part.segment], mark);
}

int carc_spot_follower(const carc_game *game, carc_spot spot)
{
    int node = carc_node_of(game, spot);

    for (int figure = 0; node != CARC_NONE && figure < game->rules->figure_count; figure++)
        if (carc_stands_of(game)[figure].node == node && game->rules->pieces[figure].strength)
            return figure;
    return CARC_NONE;
}

int carc_figure_count(const carc_game *game)
{
    return game->rules->figure_count;
}

int carc_figure_find(const carc_game *game, int player, int figure_kind)
{
    const carc_rules *rules = game->rules;

    if (figure_kind < 0 || figure_kind >= rules->figure_kind_count)
        return CARC_NONE;
    const carc_figure_kind *kind = &rules->figure_kinds[figure_kind];
    bool owned = kind->neutral ? player == CARC_NONE : carc_is_player(game, player);
    return owned && kind->count > 0 ? carc_first_figure(rules, player, figure_kind) : CARC_NONE;
}

int carc_figure_owner(const carc_game *game, int figure)
{
    return carc_is_figure(game, figure) ? game->rules->pieces[figure].owner : CARC_NONE;
}

int carc_figure_kind_of(const carc_game *game, int figure)
{
    return carc_is_figure(game, figure) ? game->rules->pieces[figure].kind : CARC_NONE;
}

bool carc_figure_follower(const carc_game *game, int figure)
{
    return carc_is_figure(game, figure) && game->rules->pieces[figure].strength > 0;
}

bool carc_figure_cell(const carc_game *game, int figure, carc_cell *cell)
{
    int tile = carc_is_figure(game, figure) ? carc_stands_of(game)[figure].tile : 0;

    if (tile && cell)
        *cell = carc_cell_of(carc_places_of(game)[tile]);
    return tile != 0;
}

carc_spot carc_figure_spot(const carc_game *game, int figure)
{
    return carc_is_figure(game, figure) ? carc_stands_of(game)[figure].spot : 0;
}
