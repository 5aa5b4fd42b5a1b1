/* Reads what a set says about its tiles as a whole. */
#include "support/names.h"
#include "tiles/loader.h"

#include <limits.h>
#include <string.h>

static void add_marks(const carc_names *names, long long *sums, const char *const *marks, int count,
                      int copies)
{
    for (int i = 0; i < count; i++) {
        int index = strcmp(marks[i], "tiles") == 0 ? CARC_NONE : carc_names_find(names, marks[i]);
        if (index != CARC_NONE)
            sums[index] += copies;
    }
}

static void load_totals(carc_loader *loader, const carc_node *node, bool comparable)
{
    carc_tileset *set = loader->set;
    carc_source *source = loader->source;
    carc_names names = {0};

    for (const carc_node *member = node->first; member; member = member->next)
        carc_names_add(&names, &source->arena, member->key);
    long long *sums = carc_arena_array(&source->arena, names.count, sizeof *sums);
    set->totals = carc_arena_array(&set->arena, names.count, sizeof *set->totals);
    if (source->arena.failed || !set->totals)
        return;
    for (int i = 0; i < set->tile_count; i++) {
        const carc_tile *tile = &set->tiles[i].public;
        const carc_segment *segment;
        add_marks(&names, sums, tile->marks, tile->mark_count, tile->count);
        for (int j = 0; (segment = carc_tile_segment(tile, j)); j++)
            add_marks(&names, sums, segment->marks, segment->mark_count, tile->count);
    }
    for (const carc_node *member = node->first; member; member = member->next) {
        long long actual = strcmp(member->key, "tiles") == 0 ? set->copies : sums[set->total_count];
        carc_total *total = &set->totals[set->total_count++];
        total->name = carc_arena_string(&set->arena, member->key, strlen(member->key));
        if (carc_read_int(source, member, 0, INT_MAX, &total->count) && comparable &&
            total->count != actual)
            carc_error(source, member, "totals-mismatch",
                       "look for a wrong \"count\" or a forgotten mark; every copy counts",
                       "\"totals\" says %d for \"%.80s\", but the set has %lld", total->count,
                       member->key, actual);
    }
}

void carc_load_summary(carc_loader *loader, const carc_node *node, const carc_draft *drafts)
{
    carc_tileset *set = loader->set;
    const carc_node *totals = carc_member(node, "totals");
    bool counted = true;

    for (int i = 0; i < set->tile_count; i++) {
        set->copies += set->tiles[i].public.count;
        counted &= drafts[i].counted;
    }
    if (set->copies > CARC_MAX_TILES)
        carc_error(loader->source, carc_member(node, "tiles"), "too-large", "lower the counts",
                   "the set has %d tiles, more than the limit of %d", set->copies, CARC_MAX_TILES);
    set->start = carc_load_start_tile(loader, carc_member(node, "start"));
    carc_load_block(loader, node, drafts);
    if (carc_expect_object(loader->source, totals))
        load_totals(loader, totals, counted);
}
