#include "engine/board/board.h"

#include "engine/board/due.h"
#include "engine/board/rebuild.h"

#include <string.h>

/* A side's `forbid` for all terrains at once, and several vertices' entries. */
typedef uint64_t by_terrain
    __attribute__((vector_size(CARC_TERRAINS * sizeof(uint64_t)), aligned(sizeof(uint64_t))));
typedef uint16_t entries
    __attribute__((vector_size(CARC_LANES * sizeof(uint16_t)), aligned(sizeof(uint16_t))));

void carc_board_begin(carc_game *game)
{
    const carc_rules *rules = game->rules;
    uint32_t *squares = carc_edit_squares(game);
    uint32_t origin = carc_square_of((carc_cell){0, 0});

    /* Each vertex starts as a feature of its own, so laying a tile need not write any of this. */
    for (int vertex = 0; vertex < rules->vertex_count; vertex++)
        carc_edit_vertices(game)[vertex] = (carc_vertex){(uint16_t)vertex, (uint16_t)vertex, 1, 0};
    for (int slot = 1; slot < carc_slot_capacity(rules); slot++)
        squares[carc_first_slot(rules) + slot] = (uint32_t)slot + 1;
    game->vertices = CARC_NO_VERTEX + 1;
    game->free_slot = 1;
    game->slot_words = 1;
    carc_edit_slots(game)->open = 1;
    squares[carc_first_slot(rules)] = origin;
    carc_edit_buckets(game)[carc_bucket_of(carc_table_of(game), origin)] =
        (uint16_t)carc_first_slot(rules);
}

/* Turns the open cell at `square` into the next tile's entry. Returns its sides that touch a tile.
 */
static unsigned fill_slot(carc_game *game, uint32_t square)
{
    uint16_t *bucket = &carc_edit_buckets(game)[carc_bucket_of(carc_table_of(game), square)];
    unsigned slot = (unsigned)(*bucket - carc_first_slot(game->rules));
    carc_slots *slots = &carc_edit_slots(game)[slot / 64];
    uint64_t others = ~(UINT64_C(1) << slot % 64);
    unsigned neighbours = 0;

    /* A neighbour forbids all terrains but one, so at least one of any two. */
    for (int side = 0; side < 4; side++)
        neighbours |= (unsigned)((slots->forbid[side][0] | slots->forbid[side][1]) >> slot % 64 & 1)
                      << side;
    slots->open &= others;
    for (int side = 0; side < 4; side++)
        *(by_terrain *)slots->forbid[side] &= others;
    carc_edit_squares(game)[*bucket] = game->free_slot;
    game->free_slot = slot;
    *bucket = (uint16_t)++game->tiles;
    carc_edit_squares(game)[game->tiles] = square;
    return neighbours;
}

/* Opens the empty cells across `sides` of the new tile, and tells them what it shows. Whether a
 * cell was open already cannot be predicted, so both cases take the same instructions. */
static void open_cells(carc_game *game, const carc_pose *pose, uint32_t square, unsigned sides)
{
    static const by_terrain all_but[CARC_TERRAINS] = {{0, UINT64_MAX, UINT64_MAX, UINT64_MAX},
                                                      {UINT64_MAX, 0, UINT64_MAX, UINT64_MAX},
                                                      {UINT64_MAX, UINT64_MAX, 0, UINT64_MAX},
                                                      {UINT64_MAX, UINT64_MAX, UINT64_MAX, 0}};
    uint32_t *squares = carc_edit_squares(game);
    uint16_t *buckets = carc_edit_buckets(game);
    carc_slots *words = carc_edit_slots(game);
    unsigned first_slot = (unsigned)carc_first_slot(game->rules);
    carc_table table = carc_table_of(game);
    uint32_t free_slot = game->free_slot;

    for (; sides; sides &= sides - 1) {
        int side = carc_lowest_bit(sides);
        uint32_t across = carc_square_across(square, side);
        uint16_t *bucket = &buckets[carc_bucket_of(table, across)];
        unsigned if_new = -(unsigned)(*bucket == 0);
        unsigned entry = *bucket | ((first_slot + free_slot) & if_new);
        free_slot ^= (free_slot ^ squares[entry]) & if_new;
        *bucket = (uint16_t)entry;
        squares[entry] = across;

        unsigned slot = entry - first_slot;
        uint64_t bit = UINT64_C(1) << slot % 64;
        carc_slots *slots = &words[slot / 64];
        slots->open |= bit;
        *(by_terrain *)slots->forbid[side ^ 2] |= bit & all_but[pose->terrain[side]];
        if (__builtin_expect((int)(slot / 64) == game->slot_words, 0))
            game->slot_words++;
    }
    game->free_slot = free_slot;
}

static void add_vertices(carc_game *game, const carc_design *design)
{
    uint16_t *open = carc_edit_open(game) + game->vertices;
    uint16_t *tiles = carc_edit_vertex_entry(game) + game->vertices;
    uint16_t entry = (uint16_t)game->tiles;
    int done = 0;

    do {
        memcpy(open + done, design->ports + done, CARC_LANES * sizeof *open);
        *(entries *)(tiles + done) = (entries){0} + entry;
        done += CARC_LANES;
    } while (done < design->room);
    game->vertices += design->room;
}

static void join_neighbours(carc_game *game, const carc_pose *pose, uint32_t square,
                            int first_vertex, unsigned sides)
{
    const carc_rules *rules = game->rules;
    const carc_laid *laid = carc_laid_of(game);
    carc_vertex *vertices = carc_edit_vertices(game);
    uint16_t *open = carc_edit_open(game);
    bool closed = false;

    for (; sides; sides &= sides - 1) {
        int side = carc_lowest_bit(sides);
        carc_laid neighbour = laid[carc_entry_at(game, carc_square_across(square, side))];
        const uint8_t *mine = pose->mine[side];
        const uint8_t *theirs = rules->poses[neighbour.pose].theirs[side ^ 2];
        int links = rules->joins[pose->terrain[side]];
        int closes = rules->closes[pose->terrain[side]];
        for (int i = 0; i < links; i++) {
            unsigned root = vertices[first_vertex + mine[i]].root;
            unsigned other = vertices[neighbour.first_vertex + theirs[i]].root;
            if (root != other)
                root = carc_merge(vertices, open, root, other);
            open[root] = (uint16_t)(open[root] - closes);
            closed |= open[root] == 0;
        }
    }
    if (closed)
        carc_note_closed(game);
}

/* Finds the sides of `square` that touch a tile. Returns whether any needs more than a plain join.
 */
static bool meets_oddly(const carc_game *game, const carc_pose *pose, uint32_t square,
                        unsigned *sides)
{
    unsigned odd = pose->odd;

    *sides = 0;
    for (int side = 0; side < 4; side++) {
        int entry = carc_laid_at(game, carc_square_across(square, side));
        const carc_pose *other = carc_pose_of(game, entry);
        *sides |= (unsigned)(entry != 0) << side;
        odd |= ((other->odd >> (side ^ 2) & 1U) | (pose->terrain[side] != other->terrain[side ^ 2]))
               << side;
    }
    return odd & *sides;
}

/* Gives the new tile its vertices, and opens the cells at the sides that have no neighbour. */
static inline void settle(carc_game *game, int pose, uint32_t square, unsigned neighbours)
{
    const carc_pose *posed = &game->rules->poses[pose];

    carc_edit_laid(game)[game->tiles] = (carc_laid){(uint16_t)pose, (uint16_t)game->vertices};
    game->facts = (game->facts & ~game->rules->tile_facts) | posed->design->facts;
    add_vertices(game, posed->design);
    open_cells(game, posed, square, neighbours ^ 15);
}

static void add_to_index(carc_game *game, const carc_design *design, int segment, int vertex)
{
    carc_mark_list list = design->segment_marks[segment];

    for (int i = 0; i < list.count; i++) {
        if (!carc_is_indexed(game->rules, list.marks[i]))
            continue;
        uint16_t *index = &carc_edit_index(game)[game->rules->index_at[list.marks[i]] - 1];
        if (index[0] == 0 || index[index[0]] != vertex)
            index[++index[0]] = (uint16_t)vertex;
    }
}

CARC_APART static void join_oddly(carc_game *game, uint32_t square, int first_vertex)
{
    carc_vertex_set touched;

    carc_refresh_sides(game, game->tiles);
    carc_gather_nothing(game, &touched);
    for (int vertex = first_vertex; vertex < game->vertices; vertex++)
        carc_gather_feature(game, &touched, vertex);
    carc_gather_facing(game, &touched, square, ~0U);
    carc_rebuild_features(game, &touched);
}

CARC_APART static void note_completed_sites(carc_game *game, uint32_t square)
{
    const carc_rules *rules = game->rules;

    for (const carc_site *site = rules->sites; site < rules->sites + rules->site_count; site++) {
        const uint16_t *index =
            site->def.completed_by ? carc_indexed_vertices(game, site->mark) : NULL;
        for (int i = 1; index && i <= index[0]; i++) {
            uint32_t offset =
                carc_squares_of(game)[carc_vertex_entry_of(game)[index[i]]] - square + CARC_ROW + 1;
            if (offset / CARC_ROW < 3 && offset % CARC_ROW < 3 && carc_is_due(game, index[i]))
                carc_note_due(game, index[i]);
        }
    }
}

CARC_APART __attribute__((flatten)) static void lay_irregularly(carc_game *game, int pose,
                                                                uint32_t square)
{
    const carc_pose *posed = &game->rules->poses[pose];
    int first_vertex = game->vertices;
    unsigned neighbours;

    fill_slot(game, square);
    bool odd = meets_oddly(game, posed, square, &neighbours) || posed->design->wild;
    settle(game, pose, square, neighbours);
    for (unsigned left = posed->design->indexed; left; left &= left - 1)
        add_to_index(game, posed->design, carc_lowest_bit(left),
                     first_vertex + carc_lowest_bit(left));
    if (odd)
        join_oddly(game, square, first_vertex);
    else
        join_neighbours(game, posed, square, first_vertex, neighbours);
    carc_note_surrounded(game, square, neighbours);
    if (game->rules->sites_complete)
        note_completed_sites(game, square);
}

void carc_board_lay(carc_game *game, int pose, uint32_t square)
{
    int first_vertex = game->vertices;

    if (CARC_RARELY(game->rules->irregular)) {
        lay_irregularly(game, pose, square);
        return;
    }
    unsigned neighbours = fill_slot(game, square);
    settle(game, pose, square, neighbours);
    join_neighbours(game, &game->rules->poses[pose], square, first_vertex, neighbours);
    carc_note_surrounded(game, square, neighbours);
}
