#include "render/space.h"

enum { CELL_SIZE = CARC_TILE_SIZE / CARC_GRID };

static carc_point cell_centre(int cell)
{
    int column = cell % CARC_GRID, row = cell / CARC_GRID;

    return (carc_point){(column + 0.5) * CELL_SIZE, (row + 0.5) * CELL_SIZE};
}

/* As fmin, which is a slow call because it has to mind NaN. */
static double lesser(double a, double b)
{
    return a < b ? a : b;
}

void carc_space_init(carc_space *space, const carc_terrain *terrain)
{
    for (int cell = 0; cell < CARC_CELLS; cell++) {
        int city = carc_terrain_city_at(terrain, cell_centre(cell));

        space->owner[cell] = city == CARC_NO_SEGMENT ? CARC_OPEN_GROUND : city;
        space->room[cell] = carc_terrain_wall_distance(terrain, cell_centre(cell));
    }
    for (int i = 0; i < terrain->way_count; i++)
        carc_space_take_way(space, &terrain->ways[i]);
}

void carc_space_take_way(carc_space *space, const carc_way *way)
{
    double parapet = way->bridge ? 4 : 0;

    for (int cell = 0; cell < CARC_CELLS; cell++)
        space->room[cell] =
            lesser(space->room[cell], carc_way_distance(way, cell_centre(cell)) - parapet);
}

void carc_space_take(carc_space *space, carc_disc disc)
{
    for (int cell = 0; cell < CARC_CELLS; cell++)
        space->room[cell] = lesser(
            space->room[cell], carc_point_distance(disc.centre, cell_centre(cell)) - disc.radius);
}

/* The cells that fields have claimed, in the order in which they spread from them. */
typedef struct flood {
    int cells[CARC_CELLS];
    int count;
} flood;

static void claim(carc_space *space, flood *claimed, int column, int row, int field)
{
    int cell = row * CARC_GRID + column;

    if (column < 0 || column >= CARC_GRID || cell < 0 || cell >= CARC_CELLS)
        return;
    if (space->owner[cell] == CARC_OPEN_GROUND && space->room[cell] > 0.5) {
        space->owner[cell] = field;
        claimed->cells[claimed->count++] = cell;
    }
}

/* All fields spread at once, so two that the picture does not quite part meet half-way. */
void carc_space_share_fields(carc_space *space, const carc_tile *tile)
{
    const carc_segment *segment;
    flood claimed = {0};

    for (int i = 0; (segment = carc_tile_segment(tile, i)); i++)
        for (int port = 0; segment->type == CARC_FIELD && port < CARC_PORTS; port++)
            if (segment->ports >> port & 1) {
                carc_point seed = carc_point_turn((carc_point){port % 3 ? 66 : 34, 2}, port / 3);

                claim(space, &claimed, (int)seed.x / CELL_SIZE, (int)seed.y / CELL_SIZE, i);
            }
    for (int i = 0; i < claimed.count; i++) {
        int cell = claimed.cells[i], column = cell % CARC_GRID, row = cell / CARC_GRID;

        claim(space, &claimed, column - 1, row, space->owner[cell]);
        claim(space, &claimed, column + 1, row, space->owner[cell]);
        claim(space, &claimed, column, row - 1, space->owner[cell]);
        claim(space, &claimed, column, row + 1, space->owner[cell]);
    }
}

double carc_rim_distance(carc_point point)
{
    return lesser(lesser(point.x, CARC_TILE_SIZE - point.x),
                  lesser(point.y, CARC_TILE_SIZE - point.y));
}

double carc_disc_merit(carc_point place, double room, carc_disc wish)
{
    return lesser(room, wish.radius) - carc_point_distance(place, wish.centre) / 32;
}

carc_disc carc_space_find(const carc_space *space, unsigned owners, carc_disc wish)
{
    carc_disc best = {wish.centre, -INFINITY};
    double best_merit = -INFINITY;

    for (int cell = 0; cell < CARC_CELLS; cell++) {
        if (!(owners >> space->owner[cell] & 1))
            continue;
        carc_point place = cell_centre(cell);
        double room = lesser(space->room[cell], carc_rim_distance(place));
        double merit = carc_disc_merit(place, room, wish);

        if (merit > best_merit) {
            best_merit = merit;
            best = (carc_disc){place, lesser(room, wish.radius)};
        }
    }
    return best;
}
