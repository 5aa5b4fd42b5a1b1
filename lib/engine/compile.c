/* Turns the sets' tiles into kinds and poses. */
#include "engine/build.h"
#include "engine/move.h"

#include <string.h>

static carc_mark_list compile_marks(carc_rules *rules, carc_kind *kind, const char *const *names,
                                    int count)
{
    int *marks = carc_arena_array(&rules->arena, count, sizeof *marks);

    if (!marks)
        return (carc_mark_list){0};
    for (int i = 0; i < count; i++) {
        marks[i] = carc_names_add(&rules->marks, &rules->arena, names[i]);
        kind->mark_bits |= UINT64_C(1) << (marks[i] & 63);
    }
    return (carc_mark_list){marks, count};
}

static void compile_kind(carc_rules *rules, carc_kind *kind, const carc_tile *tile)
{
    kind->tile = tile;
    kind->segments = tile->segment_count;
    kind->rotations = tile->rotations;
    kind->tile_marks = compile_marks(rules, kind, tile->marks, tile->mark_count);
    for (int i = 0; i < kind->segments; i++) {
        const carc_segment *segment = carc_tile_segment(tile, i);
        kind->type[i] = (uint8_t)segment->type;
        kind->ports[i] = (uint16_t)carc_port_count(segment->ports);
        kind->segment_marks[i] = compile_marks(rules, kind, segment->marks, segment->mark_count);
        if (segment->type == CARC_CITY)
            kind->pennants[i] = (uint8_t)carc_count_marks(kind->segment_marks[i],
                                                          carc_rules_find_mark(rules, "pennant"));
        if (carc_is_building(segment->type))
            kind->buildings |= 1U << i;
        else if (segment->type != CARC_FIELD)
            kind->lines |= 1U << i;
        for (int j = 0; j < kind->segments; j++) {
            const carc_segment *other = carc_tile_segment(tile, j);
            kind->twins[i] |= (uint16_t)((j < i && other->type == segment->type) << j);
            kind->borders[i] |= (uint16_t)(((other->ports & segment->borders) != 0) << j);
        }
    }
}

static void compile_side(carc_rules *rules, carc_pose *pose, int side)
{
    const uint8_t *at = &pose->segment_at[carc_side_port(side)];
    uint8_t *mine = pose->mine[side];
    uint8_t *theirs = pose->theirs[side];

    if (at[0] != CARC_NO_SEGMENT) {
        pose->terrain[side] = (uint8_t)(pose->kind->type[at[0]] - 1);
        *mine++ = *theirs++ = at[0];
    } else {
        pose->terrain[side] = CARC_FIELD - 1;
        if (at[-1] != at[1]) {
            rules->links[CARC_FIELD - 1] = 2;
            rules->closes[CARC_FIELD - 1] = 2;
        }
    }
    mine[0] = theirs[1] = at[-1];
    mine[1] = theirs[0] = at[1];
}

static void compile_pose(carc_rules *rules, carc_pose *pose, const carc_kind *kind, int turns)
{
    int enclosed[CARC_TYPES] = {0};

    pose->kind = kind;
    pose->listed = turns < kind->rotations ? UINT64_MAX : 0;
    memset(pose->segment_at, CARC_NO_SEGMENT, sizeof pose->segment_at);
    for (int i = 0; i < kind->segments; i++) {
        const carc_segment *segment = carc_tile_segment(kind->tile, i);
        unsigned ports = carc_turn_ports(segment->ports, turns);
        pose->name[i] = carc_spot_name(
            segment->type, ports ? carc_first_port(ports) : CARC_PORTS + enclosed[segment->type]++);
        for (; ports; ports &= ports - 1)
            pose->segment_at[carc_first_port(ports)] = (uint8_t)i;
    }
    for (int side = 0; side < 4; side++)
        compile_side(rules, pose, side);
}

/* Whether set number `index` has been listed before. */
static bool is_repeat(const carc_recipe *recipe, int index)
{
    for (int i = 0; i < index; i++)
        if (carc_tileset_same(recipe->sets[i].set, recipe->sets[index].set))
            return true;
    return false;
}

static void add_set(carc_source *source, const carc_recipe *recipe, carc_rules *rules, int index)
{
    const carc_tileset *set = recipe->sets[index].set;
    bool repeat = is_repeat(recipe, index);

    for (int i = 0; i < set->tile_count; i++) {
        const carc_tile *tile = &set->tiles[i].public;
        int kind = carc_names_add(&rules->tile_ids, &rules->arena, tile->id);
        if (kind == CARC_NONE)
            return;
        if (kind < rules->kind_count && !repeat) {
            carc_error(source, recipe->sets[index].node, "repeated-id",
                       "ids must differ across the sets of a game; rename one, or leave a set out",
                       "the set \"%s\" has a tile \"%s\", and so has an earlier set", set->id,
                       tile->id);
            return;
        }
        if (kind == rules->kind_count) {
            compile_kind(rules, &rules->kinds[rules->kind_count++], tile);
            for (int turns = 0; turns < 4; turns++)
                compile_pose(rules, &rules->poses[kind * 4 + turns], &rules->kinds[kind], turns);
        }
        rules->kinds[kind].copies += tile->count;
        rules->node_count += tile->count * tile->segment_count;
    }
}

bool carc_compile_tiles(carc_source *source, const carc_recipe *recipe, carc_rules *rules)
{
    /* One link does for both halves of a field's side, unless some tile splits such a side. */
    static const uint8_t links[CARC_TERRAINS] = {3, 1, 1, 3};
    static const uint8_t closes[CARC_TERRAINS] = {2, 2, 4, 2};
    int errors = source->errors;
    int kinds = 0;

    for (int i = 0; i < recipe->set_count; i++) {
        kinds += is_repeat(recipe, i) ? 0 : recipe->sets[i].set->tile_count;
        rules->tiles += recipe->sets[i].set->copies;
    }
    if (rules->tiles > CARC_MAX_TILES || kinds > CARC_MAX_KINDS) {
        carc_error(source, recipe->sets_node, "too-large", "use fewer sets",
                   "the sets have %d tiles of %d kinds; the limits are %d and %d", rules->tiles,
                   kinds, CARC_MAX_TILES, CARC_MAX_KINDS);
        return false;
    }
    memcpy(rules->links, links, sizeof links);
    memcpy(rules->closes, closes, sizeof closes);
    rules->kinds = carc_arena_array(&rules->arena, kinds, sizeof *rules->kinds);
    rules->poses = carc_arena_array(&rules->arena, kinds * 4, sizeof *rules->poses);
    rules->sets = carc_arena_array(&rules->arena, recipe->set_count, sizeof(carc_tileset *));
    for (int i = 0; i < recipe->set_count && !rules->arena.failed; i++) {
        rules->sets[rules->set_count++] = carc_tileset_hold(recipe->sets[i].set);
        add_set(source, recipe, rules, i);
    }
    return source->errors == errors && !rules->arena.failed;
}
