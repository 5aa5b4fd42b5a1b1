#include "tiles/model.h"

#include "tiles/pack/pack.h"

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
    if (tile->walled >> printed & 1 || carc_tile_is_wild(tile))
        return CARC_NO_TYPE;
    return type ? type : CARC_MIDDLE_PORTS >> printed & 1 ? CARC_FIELD : CARC_CITY;
}

unsigned carc_cities_at(const carc_tile *tile, unsigned sides)
{
    const carc_segment *segment;
    unsigned ports = 0;

    for (int i = 0; (segment = carc_tile_segment(tile, i)); i++)
        if (segment->type == CARC_CITY && segment->ports & sides)
            ports |= segment->ports;
    return ports;
}

void carc_tile_edges(const carc_tile *tile, char letters[5])
{
    for (int side = 0; side < 4; side++)
        letters[side] = "?RCFI"[carc_tile_edge(tile, 0, (carc_port)carc_side_port(side))];
    letters[4] = '\0';
}

/* Sums, here and below, make the order in the file irrelevant. */
static uint64_t hash_marks(const char *const *marks, int count, const char *ignored)
{
    uint64_t sum = 0;

    for (int i = 0; i < count; i++)
        if (!ignored || strcmp(marks[i], ignored) != 0)
            sum += carc_hash_string(marks[i]);
    return sum;
}

static uint64_t segment_signature(const carc_segment *segment, int turns, const char *ignored)
{
    uint64_t shape = (uint64_t)carc_turn_ports(segment->shares, turns) << 32 |
                     (uint64_t)segment->type << 24 | carc_turn_ports(segment->ports, turns) << 12 |
                     carc_turn_ports(segment->borders, turns);

    if (segment->type == CARC_SITE)
        shape = carc_hash_string(segment->type_name);
    return carc_hash(shape, hash_marks(segment->marks, segment->mark_count, ignored));
}

static uint64_t signature(const carc_tile *tile, int turns, const char *ignored)
{
    uint64_t sum = hash_marks(tile->marks, tile->mark_count, ignored);

    if (tile->direction || tile->walled)
        sum += carc_mix((uint64_t)carc_turn_direction(tile->direction, turns) << CARC_PORTS |
                        carc_turn_ports(tile->walled, turns));
    for (int i = 0; i < tile->segment_count; i++)
        sum += segment_signature(carc_tile_segment(tile, i), turns, ignored);
    return sum;
}

uint64_t carc_tile_signature(const carc_tile *tile, int turns)
{
    return signature(tile, turns, NULL);
}

static uint64_t opening_signature(const carc_tileset *set)
{
    uint64_t sum = hash_marks(set->replaces, set->replace_count, NULL);

    for (int i = 0; i < set->block_count; i++) {
        const carc_block_tile *laid = &set->block[i];
        uint64_t cell = (uint64_t)(uint16_t)laid->x << 16 | (uint16_t)laid->y;
        sum += carc_hash(carc_hash_string(laid->tile->id), cell * 4 + (uint64_t)laid->turns);
    }
    return sum;
}

bool carc_tileset_same_but(const carc_tileset *a, const carc_tileset *b, const char *mark)
{
    if (strcmp(a->id, b->id) != 0 || a->tile_count != b->tile_count ||
        (a->pack ? a->pack->signature : 0) != (b->pack ? b->pack->signature : 0) ||
        opening_signature(a) != opening_signature(b))
        return false;
    for (int i = 0; i < a->tile_count; i++) {
        const carc_tile *ours = &a->tiles[i].public;
        const carc_tile *theirs = &b->tiles[i].public;
        if (strcmp(ours->id, theirs->id) != 0 || ours->count != theirs->count ||
            (ours == a->start) != (theirs == b->start) ||
            signature(ours, 0, mark) != signature(theirs, 0, mark))
            return false;
    }
    return true;
}

bool carc_tileset_same(const carc_tileset *a, const carc_tileset *b)
{
    return carc_tileset_same_but(a, b, NULL);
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

bool carc_tileset_has_rules(const carc_tileset *set)
{
    return set->pack != NULL;
}

static bool lists(const char *const *names, int count, const char *name)
{
    while (count > 0 && strcmp(names[count - 1], name) != 0)
        count--;
    return count > 0;
}

bool carc_tileset_shows(const carc_tileset *set, const char *name, bool site)
{
    bool found = false;

    for (int index = 0; index < set->tile_count && !found; index++) {
        const carc_tile_data *tile = &set->tiles[index];
        found = !site && lists(tile->public.marks, tile->public.mark_count, name);
        for (int i = 0; i < tile->public.segment_count; i++) {
            const carc_segment *segment = &tile->segments[i].public;
            found |= site ? strcmp(segment->type_name, name) == 0
                          : lists(segment->marks, segment->mark_count, name);
        }
    }
    return found;
}
