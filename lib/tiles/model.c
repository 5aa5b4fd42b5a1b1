#include "tiles/model.h"

#include "support/names.h"
#include "support/random.h"

#include <string.h>

const carc_segment *carc_tile_segment(const carc_tile *tile, int index)
{
    return index >= 0 && index < tile->segment_count
               ? &carc_tile_data_of(tile)->segments[index].public
               : NULL;
}

carc_type carc_tile_edge(const carc_tile *tile, int rotation, carc_port port)
{
    if ((unsigned)port >= CARC_PORTS || rotation % 90 != 0)
        return CARC_NO_TYPE;
    int printed = ((int)port + CARC_PORTS - rotation % 360 / 30) % CARC_PORTS;
    carc_type type = carc_tile_data_of(tile)->edges[printed];
    return type ? type : CARC_MIDDLE_PORTS >> printed & 1 ? CARC_FIELD : CARC_CITY;
}

void carc_tile_edges(const carc_tile *tile, char letters[5])
{
    for (int side = 0; side < 4; side++)
        letters[side] = "?RCFI"[carc_tile_edge(tile, 0, (carc_port)carc_side_port(side))];
    letters[4] = '\0';
}

/* Sums, here and below, make the order in the file irrelevant. */
static uint64_t hash_marks(const char *const *marks, int count)
{
    uint64_t sum = 0;

    for (int i = 0; i < count; i++)
        sum += carc_hash_string(marks[i]);
    return sum;
}

static uint64_t segment_signature(const carc_segment *segment, int turns)
{
    uint64_t shape = (uint64_t)segment->type << 24 | carc_turn_ports(segment->ports, turns) << 12 |
                     carc_turn_ports(segment->borders, turns);

    return carc_hash(shape, hash_marks(segment->marks, segment->mark_count));
}

uint64_t carc_tile_signature(const carc_tile *tile, int turns)
{
    uint64_t sum = hash_marks(tile->marks, tile->mark_count);

    for (int i = 0; i < tile->segment_count; i++)
        sum += segment_signature(carc_tile_segment(tile, i), turns);
    return sum;
}

bool carc_tileset_same(const carc_tileset *a, const carc_tileset *b)
{
    if (strcmp(a->id, b->id) != 0 || a->tile_count != b->tile_count)
        return false;
    for (int i = 0; i < a->tile_count; i++) {
        const carc_tile *ours = &a->tiles[i].public;
        const carc_tile *theirs = &b->tiles[i].public;
        if (strcmp(ours->id, theirs->id) != 0 || ours->count != theirs->count ||
            (ours == a->start) != (theirs == b->start) ||
            carc_tile_signature(ours, 0) != carc_tile_signature(theirs, 0))
            return false;
    }
    return true;
}

carc_tileset *carc_tileset_hold(carc_tileset *set)
{
    atomic_fetch_add(&set->holders, 1);
    return set;
}

void carc_tileset_free(carc_tileset *set)
{
    if (set && atomic_fetch_sub(&set->holders, 1) == 1)
        carc_arena_release(&set->arena);
}

const char *carc_tileset_id(const carc_tileset *set)
{
    return set->id;
}

const char *carc_tileset_name(const carc_tileset *set)
{
    return set->notes.name ? set->notes.name : set->id;
}

const carc_tile *carc_tileset_tile(const carc_tileset *set, int index)
{
    return index >= 0 && index < set->tile_count ? &set->tiles[index].public : NULL;
}

const carc_tile *carc_tileset_start(const carc_tileset *set)
{
    return set->start;
}

int carc_tileset_copies(const carc_tileset *set)
{
    return set->copies;
}
