#include "engine/board/rebuild.h"

#include "engine/board/due.h"
#include "engine/board/feature.h"

#include <string.h>

/* Merging ORs the flags, so while it goes on "scored" is kept as its opposite. */
enum { UNSCORED = 128, LASTING = CARC_SCORED | CARC_RETIRED | CARC_QUEUED };

static int facing_port(int port)
{
    return (port / 3 ^ 2) * 3 + 2 - port % 3;
}

unsigned carc_facing_segments(const carc_game *game, uint32_t square, int port, int type,
                              int *first_vertex)
{
    int entry = carc_laid_at(game, carc_square_across(square, port / 3));
    int facing = facing_port(port);
    unsigned segments = 0;

    *first_vertex = entry ? carc_laid_of(game)[entry].first_vertex : 0;
    if (!entry)
        return 0;
    const carc_pose *pose = carc_pose_of(game, entry);
    if (!pose->odd && pose->segment_at[facing] != CARC_NO_SEGMENT)
        return (unsigned)(pose->design->type[pose->segment_at[facing]] == type)
               << pose->segment_at[facing];
    for (int i = 0; i < pose->design->segments; i++)
        segments |= (unsigned)(pose->ports[i] >> facing & (pose->design->type[i] == type)) << i;
    return segments;
}

static void join(carc_game *game, int a, int b)
{
    unsigned root = (unsigned)carc_root_of(game, a);
    unsigned other = (unsigned)carc_root_of(game, b);

    if (root != other)
        carc_merge(carc_edit_vertices(game), carc_edit_open(game), root, other);
}

void carc_gather_nothing(const carc_game *game, carc_vertex_set *set)
{
    memset(set->words, 0, ((size_t)game->vertices / 64 + 1) * sizeof *set->words);
}

void carc_gather_feature(const carc_game *game, carc_vertex_set *set, int vertex)
{
    int root = carc_root_of(game, vertex);

    if (root == CARC_NO_VERTEX || set->words[root / 64] >> root % 64 & 1)
        return;
    for (int part = root; part != CARC_NONE; part = carc_ring_next(game, root, part))
        set->words[part / 64] |= UINT64_C(1) << part % 64;
}

void carc_gather_facing(const carc_game *game, carc_vertex_set *set, uint32_t square,
                        unsigned ports)
{
    for (int port = 0; port < CARC_PORTS; port++) {
        int entry =
            ports >> port & 1 ? carc_laid_at(game, carc_square_across(square, port / 3)) : 0;
        const carc_pose *pose = carc_pose_of(game, entry);
        for (int i = 0; entry && i < pose->design->segments; i++)
            if (pose->ports[i] >> facing_port(port) & 1)
                carc_gather_feature(game, set, carc_laid_of(game)[entry].first_vertex + i);
    }
}

/* The first member beyond `after`, or CARC_NO_VERTEX. */
static int next_member(const carc_game *game, const carc_vertex_set *set, int after)
{
    uint64_t wanted = ~UINT64_C(1) << after % 64;

    for (int word = after / 64; word <= game->vertices / 64; word++, wanted = UINT64_MAX)
        if (set->words[word] & wanted)
            return word * 64 + carc_lowest_bit(set->words[word] & wanted);
    return CARC_NO_VERTEX;
}

static void separate(carc_game *game, const carc_vertex_set *set)
{
    carc_vertex *vertices = carc_edit_vertices(game);

    for (int vertex = 0; (vertex = next_member(game, set, vertex));) {
        /* A root that came earlier is alone by now, and has kept these flags. */
        int flags = vertices[vertices[vertex].root].flags & LASTING;
        flags |= flags & CARC_SCORED ? 0 : UNSCORED;
        vertices[vertex] = (carc_vertex){(uint16_t)vertex, (uint16_t)vertex, 1, (uint8_t)flags};
        carc_edit_open(game)[vertex] = 0;
    }
}

static void join_segment(carc_game *game, int entry, int segment)
{
    const carc_pose *pose = carc_pose_of(game, entry);
    int vertex = carc_laid_of(game)[entry].first_vertex + segment;
    int partner = game->rules->linked ? carc_links_of(game)[vertex] : 0;
    unsigned open = !partner && pose->design->mouths >> segment & 1;

    if (partner)
        join(game, vertex, partner);
    for (unsigned ports = pose->ports[segment]; ports; ports &= ports - 1) {
        int first_vertex;
        unsigned facing =
            carc_facing_segments(game, carc_squares_of(game)[entry], carc_first_port(ports),
                                 pose->design->type[segment], &first_vertex);
        open += !first_vertex;
        for (; facing && first_vertex < vertex; facing &= facing - 1)
            join(game, vertex, first_vertex + carc_lowest_bit(facing));
    }
    uint16_t *ends = &carc_edit_open(game)[carc_root_of(game, vertex)];
    *ends = (uint16_t)(*ends + open);
}

CARC_APART void carc_rebuild_features(carc_game *game, const carc_vertex_set *set)
{
    carc_vertex *vertices = carc_edit_vertices(game);

    separate(game, set);
    for (int vertex = 0; (vertex = next_member(game, set, vertex));) {
        carc_part part = carc_part_of(game, vertex);
        if (part.segment < part.pose->design->segments)
            join_segment(game, part.entry, part.segment);
    }
    for (int vertex = 0; (vertex = next_member(game, set, vertex));) {
        if (vertices[vertex].flags & UNSCORED || carc_open_of(game)[vertex])
            vertices[vertex].flags &= CARC_QUEUED;
        if (vertices[vertex].root != vertex)
            continue;
        carc_part part = carc_part_of(game, vertex);
        if (vertices[vertex].flags & CARC_QUEUED ||
            (carc_open_of(game)[vertex] == 0 && part.pose->design->lines >> part.segment & 1))
            carc_note_due(game, vertex);
    }
    for (int figure = 0; figure < carc_owned_figures(game->rules); figure++)
        if (carc_stands_of(game)[figure].entry)
            vertices[carc_root_of(game, carc_stands_of(game)[figure].vertex)].flags |=
                carc_occupancy(game->rules->pieces[figure]);
    game->due_elsewhere = true;
}

void carc_rebuild_board(carc_game *game)
{
    carc_vertex_set all;

    carc_gather_nothing(game, &all);
    for (int vertex = 1; vertex < game->vertices; vertex++)
        carc_gather_feature(game, &all, vertex);
    carc_rebuild_features(game, &all);
}

void carc_refresh_sides(carc_game *game, int entry)
{
    const carc_pose *pose = carc_pose_of(game, entry);

    for (int side = 0; side < 4; side++) {
        int slot = carc_slot_at(game, carc_square_across(carc_squares_of(game)[entry], side));
        for (int terrain = 0; terrain < CARC_TERRAINS && slot >= 0; terrain++) {
            uint64_t *forbid = &carc_edit_slots(game)[slot / 64].forbid[side ^ 2][terrain];
            uint64_t bit = UINT64_C(1) << slot % 64;
            *forbid = pose->design->wild || terrain == pose->terrain[side] ? *forbid & ~bit
                                                                           : *forbid | bit;
        }
    }
}
