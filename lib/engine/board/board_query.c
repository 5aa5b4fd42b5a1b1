/* Questions about the tiles on the table. */
#include "engine/board/board.h"
#include "engine/board/feature.h"
#include "engine/model/bits.h"

int carc_board_count(const carc_game *game)
{
    return game->tiles;
}

carc_cell carc_board_cell(const carc_game *game, int index)
{
    return index >= 0 && index < game->tiles ? carc_cell_of(carc_squares_of(game)[index + 1])
                                             : (carc_cell){0, 0};
}

carc_cell carc_board_last_cell(const carc_game *game)
{
    return carc_cell_of(carc_squares_of(game)[game->tiles]);
}

int carc_board_tile(const carc_game *game, carc_cell cell)
{
    int entry = carc_laid_at(game, carc_square_of(cell));

    return entry ? carc_tile_of(game, entry) : CARC_NONE;
}

int carc_board_rotation(const carc_game *game, carc_cell cell)
{
    return carc_laid_of(game)[carc_laid_at(game, carc_square_of(cell))].pose % 4 * 90;
}

int carc_board_open_cells(const carc_game *game, carc_cell *cells, int capacity)
{
    int count = 0;

    for (int word = 0; word < game->slot_words; word++)
        for (uint64_t open = carc_slots_of(game)[word].open; open; open &= open - 1)
            CARC_LIST(cells, capacity, count,
                      carc_cell_of(carc_slot_square(game, word * 64 + carc_lowest_bit(open))));
    return count;
}

bool carc_board_hole(const carc_game *game, int index, carc_cell *cell)
{
    for (int word = 0; word < game->slot_words && index >= 0; word++) {
        const carc_slots *slots = &carc_slots_of(game)[word];
        uint64_t holes = slots->open;
        /* A neighbour forbids all terrains but one, so at least one of any two. */
        for (int side = 0; side < 4; side++)
            holes &= slots->forbid[side][0] | slots->forbid[side][1];
        for (; holes; holes &= holes - 1)
            if (index-- == 0) {
                *cell = carc_cell_of(carc_slot_square(game, word * 64 + carc_lowest_bit(holes)));
                return true;
            }
    }
    return false;
}

int carc_board_spots(const carc_game *game, carc_cell cell, carc_spot *spots, int capacity)
{
    uint32_t square = carc_square_of(cell);
    int entry = carc_laid_at(game, square);

    if (!entry)
        return 0;
    const carc_pose *pose = carc_pose_of(game, entry);
    for (int i = 0; i < pose->design->segments && i < capacity; i++)
        spots[i] = carc_pack_spot(square, pose->name[i]);
    return pose->design->segments;
}

carc_spot carc_board_spot(const carc_game *game, carc_cell cell, carc_port port)
{
    uint32_t square = carc_square_of(cell);
    int entry = carc_laid_at(game, square);

    if (!entry || (unsigned)port >= CARC_PORTS)
        return 0;
    const carc_pose *pose = carc_pose_of(game, entry);
    return pose->segment_at[port] == CARC_NO_SEGMENT
               ? 0
               : carc_pack_spot(square, pose->name[pose->segment_at[port]]);
}

carc_spot carc_board_corner(const carc_game *game, carc_cell cell)
{
    for (int i = 0; i < 4; i++) {
        carc_cell at = {cell.x - (i == 1 || i == 2), cell.y - i / 2};
        carc_spot half = carc_board_spot(game, at, (carc_port)(CARC_NNW + 3 * i));
        if (carc_spot_type(half) != CARC_FIELD ||
            half != carc_board_spot(game, at, (carc_port)((CARC_WNW + 3 * i) % CARC_PORTS)))
            return 0;
    }
    return carc_board_spot(game, cell, CARC_NNW);
}

int carc_spot_segment(const carc_game *game, carc_spot spot)
{
    int vertex = carc_vertex_of(game, spot);

    if (vertex == CARC_NONE)
        return CARC_NONE;
    carc_part part = carc_part_of(game, vertex);
    return part.segment < part.pose->design->tile->segment_count ? part.segment : CARC_NONE;
}

int carc_spot_marks(const carc_game *game, carc_spot spot, int mark)
{
    int vertex = carc_vertex_of(game, spot);

    if (vertex == CARC_NONE)
        return 0;
    carc_part part = carc_part_of(game, vertex);
    return carc_count_marks(part.pose->design->segment_marks[part.segment], mark);
}

unsigned carc_spot_ports(const carc_game *game, carc_spot spot)
{
    int vertex = carc_vertex_of(game, spot);

    if (vertex == CARC_NONE)
        return 0;
    carc_part part = carc_part_of(game, vertex);
    return part.pose->ports[part.segment];
}

carc_type carc_board_edge(const carc_game *game, carc_cell cell, carc_port port)
{
    int entry = carc_laid_at(game, carc_square_of(cell));

    if (!entry || (unsigned)port >= CARC_PORTS || carc_pose_of(game, entry)->design->wild)
        return CARC_NO_TYPE;
    const carc_pose *pose = carc_pose_of(game, entry);
    carc_type side = (carc_type)(pose->terrain[port / 3] + 1);
    if (port % 3 == 1 || side == CARC_CITY)
        return side;
    return pose->segment_at[port] == CARC_NO_SEGMENT ? CARC_NO_TYPE : CARC_FIELD;
}

int carc_board_marks(const carc_game *game, carc_cell cell, int mark)
{
    int entry = carc_laid_at(game, carc_square_of(cell));

    return entry ? carc_count_marks(carc_pose_of(game, entry)->design->tile_marks, mark) : 0;
}

carc_direction carc_board_direction(const carc_game *game, carc_cell cell)
{
    int entry = carc_laid_at(game, carc_square_of(cell));

    return entry ? carc_turn_direction(carc_pose_of(game, entry)->design->tile->direction,
                                       carc_laid_of(game)[entry].pose % 4)
                 : CARC_NO_DIRECTION;
}
