/* What can be done with a tile set or a record that need not be valid. */
#include "catalog/catalog.h"
#include "record/record.h"
#include "support/fields.h"

static const carc_node *first_item(const carc_node *object, const char *key)
{
    const carc_node *list = carc_member(object, key);

    return list && json_is_array(list->json) ? list->first : NULL;
}

static int count_copies(const carc_catalog *catalog, carc_source *source, const carc_node *set)
{
    const char *name = json_string_value(set->json);
    carc_tileset *builtin = name && set->parent ? carc_tileset_builtin(catalog, name, NULL) : NULL;
    int copies = builtin ? builtin->copies : 0;

    carc_tileset_free(builtin);
    for (const carc_node *tile = first_item(set, "tiles"); tile; tile = tile->next) {
        int count = json_is_object(tile->json);
        carc_read_int(source, carc_member(tile, "count"), 0, CARC_MAX_TILES, &count);
        copies += copies < INT32_MAX - count ? count : 0;
    }
    return copies;
}

int carc_file_tile_count(const carc_catalog *catalog, const void *bytes, size_t length)
{
    carc_source source = carc_source_begin(&catalog->arena.allocator, NULL, NULL);
    const carc_node *top = carc_parse_file(&source, bytes, length);
    int64_t copies = top && !carc_looks_like_record(top) ? count_copies(catalog, &source, top) : 0;

    for (const carc_node *set = carc_looks_like_record(top) ? first_item(top, "sets") : NULL;
         set && set->index < CARC_MAX_SETS; set = set->next)
        copies += count_copies(catalog, &source, set);
    carc_source_end(&source);
    return copies < INT32_MAX ? (int)copies : INT32_MAX;
}

int carc_file_fix_fields(const carc_catalog *catalog, const void *bytes, size_t length,
                         carc_text *out)
{
    carc_source source = carc_source_begin(&catalog->arena.allocator, NULL, NULL);
    const carc_node *top = carc_parse_file(&source, bytes, length);
    /* A record's moves were played with its fields as they are. */
    carc_fixer fixer = {.source = &source, .out = out, .corrects = !carc_looks_like_record(top)};

    if (fixer.corrects)
        carc_fixer_set(&fixer, top, catalog->marks);
    else
        for (const carc_node *set = first_item(top, "sets"); set; set = set->next)
            carc_fixer_set(&fixer, set, catalog->marks);
    if (fixer.tiles)
        carc_fixer_copy(&fixer, (int)source.text.length);
    source.errors = 0;
    return carc_source_end(&source) && !out->failed ? fixer.tiles : CARC_NONE;
}
