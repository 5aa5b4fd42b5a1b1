/* Reads a set's own keys. */
#include "support/json.h"
#include "tiles/loader.h"

enum { FILE_WIDE_CODES = 2 }; /* allowable codes that are raised before "allow" can be read */

static void load_tiles(carc_loader *loader, const carc_node *node)
{
    carc_tileset *set = loader->set;
    const carc_node *list =
        set->pack ? carc_member(node, "tiles") : carc_require(loader->source, node, "tiles");
    uint32_t allowed = loader->source->allowed;

    if (!carc_expect_list(loader->source, list))
        return;
    set->tile_count = carc_item_count(list);
    if (set->tile_count > CARC_MAX_TILES) {
        carc_error(loader->source, list, "too-large", "split it into smaller sets",
                   "the set defines %d tiles, more than the limit of %d", set->tile_count,
                   CARC_MAX_TILES);
        return;
    }
    set->tiles = carc_arena_array(&set->arena, set->tile_count, sizeof *set->tiles);
    carc_draft *drafts = carc_arena_array(&loader->source->arena, set->tile_count, sizeof *drafts);
    if (!set->tiles || !drafts)
        return;
    for (const carc_node *item = list->first; item; item = item->next) {
        drafts[item->index] = (carc_draft){.tile = &set->tiles[item->index], .node = item};
        carc_load_tile(loader, &drafts[item->index]);
        loader->source->allowed = allowed;
    }
    if (set->arena.failed)
        return;
    carc_load_summary(loader, node, drafts);
    if (loader->further)
        loader->further->compare_tiles(loader, drafts);
}

carc_tileset *carc_load_set(carc_loader loader, const carc_node *node, bool with_tiles)
{
    static const char *const keys[] = {
        "format", "version", "id",       "name",        "description", "$schema", "start",
        "totals", "allow",   "tiles",    "start-block", "replaces",    "symbols", "marks",
        "sites",  "figures", "counters", "options",     "claimable",   "rules",   NULL};
    carc_source *source = loader.source;
    const carc_further_reading *further = loader.further;
    carc_arena arena = {.allocator = source->arena.allocator};
    int errors = source->errors;

    if (!carc_expect_format(source, node, "carc-tiles", CARC_TILES_VERSION) ||
        (!node->parent && !carc_json_expect_small(source, node)))
        return NULL;
    carc_tileset *set = carc_arena_array(&arena, 1, sizeof *set);
    if (!set) {
        source->no_memory = true;
        return NULL;
    }
    set->arena = arena;
    atomic_init(&set->holders, 1);
    loader.set = set;
    loader.version = 1;
    loader.gallery.may_read_files = source->read_beside && !node->parent;
    double version = CARC_TILES_VERSION; /* so that a missing one is the only error */
    carc_node_number(carc_member(node, "version"), &version);
    if (version > 1)
        loader.version = version < 3 ? 2 : 3;
    source->allowable = carc_allowable_codes;
    if (further)
        further->migrate(&loader, node);
    carc_load_notes(&loader, node, keys, &set->notes);
    for (int bit = 0; bit < FILE_WIDE_CODES && !node->parent; bit++)
        if (source->allowed >> bit & 1)
            carc_report_drop(source->report, source->first_diagnostic, carc_allowable_codes[bit]);
    set->id = carc_read_id(source, carc_require(source, node, "id"), &set->arena);
    carc_load_replaces(&loader, node);
    carc_load_symbols(&loader, node);
    struct carc_pack_reader *pack =
        further ? further->read_pack(source, node, set, &loader.marks) : NULL;
    if (with_tiles)
        load_tiles(&loader, node);
    if (with_tiles && pack && source->errors == errors && !set->arena.failed &&
        !source->arena.failed)
        further->check_pack(pack);
    if (with_tiles && further && source->errors == errors && !set->arena.failed &&
        !source->arena.failed)
        further->check_symbols(&loader, node);
    source->allowed = 0;
    if (source->errors == errors && !set->arena.failed && !source->arena.failed)
        carc_borrow_symbols(&loader);
    source->no_memory |= set->arena.failed || source->arena.failed;
    if (source->errors == errors && !source->no_memory)
        return set;
    carc_tileset_free(set);
    return NULL;
}

carc_tileset *carc_tileset_read_plain(carc_source *source, const carc_node *node,
                                      const carc_known_mark *marks)
{
    return carc_load_set((carc_loader){.source = source, .marks = marks}, node, true);
}
