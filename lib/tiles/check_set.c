/* Checks that concern a whole set. */
#include "support/names.h"
#include "support/random.h"
#include "tiles/loader.h"

#include <inttypes.h>
#include <limits.h>
#include <string.h>

/* Remembers which tile first had each key. */
typedef struct first_seen {
    carc_names keys;
    int *tiles;
} first_seen;

/* The earlier tile that had `key`, or CARC_NONE. */
static int seen_before(first_seen *seen, carc_arena *arena, const char *key, int tile)
{
    int known = seen->keys.count;

    if (!key || !seen->tiles)
        return CARC_NONE;
    int index = carc_names_add(&seen->keys, arena, key);

    if (index == known)
        seen->tiles[index] = tile;
    return index == known || index == CARC_NONE ? CARC_NONE : seen->tiles[index];
}

/* A key that two tiles share when one is a rotation of the other. */
static const char *shape_key(carc_arena *arena, const carc_tile *tile)
{
    uint64_t sum = 0;
    char key[20];

    for (int turns = 0; turns < 4; turns++)
        sum += carc_mix(carc_tile_signature(tile, turns));
    return carc_arena_string(arena, key, (size_t)snprintf(key, sizeof key, "%" PRIx64, sum));
}

static void check_repeats(carc_loader *loader, const carc_draft *drafts)
{
    carc_source *source = loader->source;
    const carc_tileset *set = loader->set;
    first_seen ids = {.tiles = carc_arena_array(&source->arena, set->tile_count, sizeof(int))};
    first_seen shapes = {.tiles = carc_arena_array(&source->arena, set->tile_count, sizeof(int))};

    for (int i = 0; i < set->tile_count; i++) {
        const carc_tile *tile = &set->tiles[i].public;
        const carc_node *id = carc_member(drafts[i].node, "id");
        int earlier = seen_before(&ids, &source->arena, tile->id, i);
        if (earlier != CARC_NONE) {
            carc_error(source, id, "repeated-id",
                       "give it another id, or raise the first one's \"count\"",
                       "the id \"%s\" is already that of tile number %d", tile->id, earlier + 1);
        } else if (drafts[i].sound && !carc_block_copies(set, tile)) {
            earlier = seen_before(&shapes, &source->arena, shape_key(&source->arena, tile), i);
            if (earlier == CARC_NONE)
                continue;
            source->allowed = drafts[i].allowed | drafts[earlier].allowed;
            carc_warning(source, id, "same-tile",
                         "is a mark missing? If not, keep one and raise its \"count\"",
                         "\"%s\" is the same tile as \"%s\", up to rotation", tile->id,
                         set->tiles[earlier].public.id);
        }
    }
}

/* The base game has roads, cities and fields, so only a river can be left without a partner. */
static void check_lonely_sides(carc_loader *loader, const carc_draft *drafts)
{
    const carc_draft *lonely = NULL;
    const carc_node *river = NULL;
    int copies = 0;

    for (int i = 0; i < loader->set->tile_count; i++) {
        const carc_tile *tile = &drafts[i].tile->public;
        if (!drafts[i].shaped)
            return;
        for (const carc_node *item = carc_member(drafts[i].node, "segments")->first;
             item && tile->count; item = item->next)
            if (carc_tile_segment(tile, item->index)->type == CARC_RIVER) {
                lonely = &drafts[i];
                river = item;
                copies += tile->count;
                break;
            }
    }
    if (!lonely || copies > 1)
        return;
    loader->source->allowed = lonely->allowed;
    carc_warning(loader->source, river, "lonely-side",
                 "add a tile that continues it, or allow \"lonely-side\" if another set does",
                 "no other tile, here or in the base game, has a river, so nothing can lie next to "
                 "this side");
}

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

void carc_check_set(carc_loader *loader, const carc_node *node, const carc_draft *drafts)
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
    check_repeats(loader, drafts);
    check_lonely_sides(loader, drafts);
}
