/* Turns the sets' tiles into designs, with their marks and copies. */
#include "engine/setup/build.h"

#include <string.h>

carc_site *carc_add_site(carc_rules *rules, const char *name)
{
    char mark[CARC_MAX_NAME_BYTES + 16];

    for (int i = 0; i < rules->site_count; i++)
        if (strcmp(rules->sites[i].def.name, name) == 0)
            return &rules->sites[i];
    /* No file can name this mark, since it has a space. */
    snprintf(mark, sizeof mark, "%s segment", name);
    const char *kept = carc_arena_string(&rules->arena, mark, strlen(mark));
    if (!kept || rules->site_count == CARC_MAX_SITES)
        return NULL;
    carc_site *site = &rules->sites[rules->site_count];
    *site = (carc_site){.def.name = name,
                        .mark = carc_names_add(&rules->marks, &rules->arena, kept),
                        .name = carc_name_byte(CARC_SITE, rules->site_count++)};
    return site;
}

/* Leaves room for `more` at the end of the list. */
static int *compile_marks(carc_rules *rules, int tile, const char *const *names, int count,
                          int more)
{
    int *marks = carc_arena_array(&rules->arena, count + more, sizeof *marks);

    for (int i = 0; i < count && marks; i++) {
        marks[i] = carc_names_add(&rules->marks, &rules->arena, names[i]);
        rules->mark_bits[tile] |= UINT64_C(1) << (marks[i] & 63);
    }
    return marks;
}

carc_design *carc_add_design(carc_rules *rules, const carc_tile *tile)
{
    carc_design *design = &rules->designs[rules->design_count];
    int most_sites = tile->types >> CARC_SITE & 1 ? tile->segment_count : 0;
    int *tile_marks =
        compile_marks(rules, rules->design_count, tile->marks, tile->mark_count, most_sites);

    if (!tile_marks || carc_names_add(&rules->tile_ids, &rules->arena, tile->id) == CARC_NONE)
        return NULL;
    design->tile = tile;
    design->index = rules->design_count++;
    design->segments = design->room = tile->segment_count;
    design->rotations = tile->rotations;
    design->tile_marks = (carc_mark_list){tile_marks, tile->mark_count};
    for (int i = 0; i < design->segments; i++) {
        const carc_segment *segment = carc_tile_segment(tile, i);
        bool is_site = segment->type == CARC_SITE;
        int *marks =
            compile_marks(rules, design->index, segment->marks, segment->mark_count, is_site);
        const carc_site *site = is_site ? carc_add_site(rules, segment->type_name) : NULL;
        if (!marks || (is_site && !site))
            return NULL;
        design->segment_marks[i] = (carc_mark_list){marks, segment->mark_count + is_site};
        if (site) {
            marks[segment->mark_count] = tile_marks[design->tile_marks.count++] = site->mark;
            rules->mark_bits[design->index] |= UINT64_C(1) << (site->mark & 63);
        }
    }
    return design;
}

/* Whether set number `index` has been listed before. */
static bool is_repeat(const carc_recipe *recipe, int index)
{
    for (int i = 0; i < index; i++)
        if (carc_tileset_same(recipe->sets[i].set, recipe->sets[index].set))
            return true;
    return false;
}

/* Whether a set that is not built in has that id too, and so takes this tile's place. */
static bool is_shadowed(const carc_recipe *recipe, const carc_tileset *set, const char *id)
{
    for (int i = 0; set->builtin && i < recipe->set_count; i++) {
        const carc_tileset *other = recipe->sets[i].set;
        for (int j = 0; !other->builtin && j < other->tile_count; j++)
            if (strcmp(other->tiles[j].public.id, id) == 0 && !carc_tileset_same(other, set))
                return true;
    }
    return false;
}

static bool is_replaced(const carc_recipe *recipe, const carc_tileset *set, const char *id)
{
    for (int i = 0; i < recipe->set_count; i++) {
        const carc_tileset *other = recipe->sets[i].set;
        for (int j = 0; j < other->replace_count; j++)
            if (strcmp(other->replaces[j], id) == 0 && !carc_tileset_same(other, set))
                return true;
    }
    return false;
}

typedef struct other_id {
    char text[2 * CARC_MAX_NAME_BYTES + 2];
} other_id;

static other_id other_id_of(const carc_tileset *set, const carc_tile *tile)
{
    other_id id;

    snprintf(id.text, sizeof id.text, "%s-%s", set->id, tile->id);
    return id;
}

/* A start block needs all its tiles, so one that is shadowed stays under another id. */
static const carc_tile *renamed(carc_rules *rules, const carc_tileset *set, const carc_tile *tile)
{
    carc_tile_data *copy = carc_arena_array(&rules->arena, 1, sizeof *copy);
    other_id id = other_id_of(set, tile);

    if (!copy)
        return NULL;
    *copy = *carc_tile_data_of(tile);
    copy->public.id = carc_arena_string(&rules->arena, id.text, strlen(id.text));
    return copy->public.id ? &copy->public : NULL;
}

int carc_find_block_tile(const carc_rules *rules, const carc_tileset *set, const carc_tile *tile)
{
    int moved = set->builtin ? carc_rules_find_tile(rules, other_id_of(set, tile).text) : CARC_NONE;

    return moved != CARC_NONE && rules->designs[moved].in_deck == 0
               ? moved
               : carc_rules_find_tile(rules, tile->id);
}

static void add_set(carc_source *source, const carc_recipe *recipe, carc_rules *rules, int index)
{
    const carc_tileset *set = recipe->sets[index].set;
    bool repeat = is_repeat(recipe, index);

    for (int i = 0; i < set->tile_count; i++) {
        const carc_tile *tile = &set->tiles[i].public;
        int in_block = carc_block_copies(set, tile);
        if (is_shadowed(recipe, set, tile->id) &&
            !(tile = in_block ? renamed(rules, set, tile) : NULL))
            continue;
        int known = carc_rules_find_tile(rules, tile->id);
        if (known != CARC_NONE && !repeat) {
            carc_error(source, recipe->sets[index].node, "repeated-id",
                       "ids must differ across the sets of a game; rename one, or leave a set out",
                       "the set \"%s\" has a tile \"%s\", and so has an earlier set", set->id,
                       tile->id);
            return;
        }
        carc_design *design =
            known == CARC_NONE ? carc_add_design(rules, tile) : &rules->designs[known];
        if (!design && !rules->arena.failed)
            carc_error(source, recipe->sets[index].node, "too-large", "use fewer sets",
                       "the sets have more types of segment than the limit of %d", CARC_MAX_SITES);
        if (!design)
            return;
        design->most += tile->count;
        if (!is_replaced(recipe, set, tile->id)) {
            design->copies += tile->count;
            design->in_deck += tile->count - in_block;
        }
    }
}

bool carc_compile_tiles(carc_source *source, const carc_recipe *recipe, carc_rules *rules)
{
    int errors = source->errors;
    int designs = 0;

    for (int i = 0; i < recipe->set_count; i++) {
        designs += is_repeat(recipe, i) ? 0 : recipe->sets[i].set->tile_count;
        rules->tiles += recipe->sets[i].set->copies;
    }
    if (rules->tiles > CARC_MAX_TILES || designs > CARC_MAX_DESIGNS - CARC_MAX_SPARE_DESIGNS) {
        carc_error(source, recipe->sets_node, "too-large", "use fewer sets",
                   "the sets have %d tiles of %d kinds; the limits are %d and %d", rules->tiles,
                   designs, CARC_MAX_TILES, CARC_MAX_DESIGNS - CARC_MAX_SPARE_DESIGNS);
        return false;
    }
    rules->designs =
        carc_arena_array(&rules->arena, designs + CARC_MAX_SPARE_DESIGNS, sizeof *rules->designs);
    rules->mark_bits =
        carc_arena_array(&rules->arena, designs + CARC_MAX_SPARE_DESIGNS, sizeof *rules->mark_bits);
    carc_names_add(&rules->marks, &rules->arena, ""); /* so that 0 is no mark */
    rules->sets = carc_arena_array(&rules->arena, recipe->set_count, sizeof(carc_tileset *));
    for (int i = 0; i < recipe->set_count && !rules->arena.failed; i++) {
        rules->sets[rules->set_count++] = carc_tileset_hold(recipe->sets[i].set);
        add_set(source, recipe, rules, i);
    }
    return source->errors == errors && !rules->arena.failed;
}
