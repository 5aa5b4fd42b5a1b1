/* Checks the tiles of a set against each other. */
#include "support/names.h"
#include "support/random.h"
#include "tiles/loader.h"

#include <inttypes.h>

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

void carc_compare_tiles(carc_loader *loader, const carc_draft *drafts)
{
    check_repeats(loader, drafts);
    check_lonely_sides(loader, drafts);
}
