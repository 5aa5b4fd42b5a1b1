/* Tile sets: built in, carried by expansions, from memory and from files. */
#include "catalog/builtin.h"
#include "catalog/catalog.h"
#include "packs/packs.h"
#include "support/embedded.h"
#include "support/fields.h"
#include "support/guess.h"
#include "support/json.h"

#include <stdio.h>
#include <string.h>

extern const carc_embedded carc_builtin_sets[];

static carc_tileset *equipped(carc_tileset *set)
{
    if (set && set->pack) {
        set->pack->expansion.setup = carc_pack_set_up;
        set->pack->expansion.config_size = carc_pack_config_size;
    }
    return set;
}

carc_tileset *carc_catalog_read_set(const carc_catalog *catalog, carc_source *source,
                                    const carc_node *node)
{
    return equipped(carc_tileset_read(source, node, catalog->marks));
}

carc_tileset *carc_catalog_read_pack(const carc_catalog *catalog, const char *name)
{
    const carc_embedded *file = carc_builtin_sets;

    while (strcmp(file->name, name) != 0)
        file++;
    carc_source source = carc_source_begin(&catalog->arena.allocator, name, NULL);
    carc_tileset *set = carc_tileset_read_rules(
        &source, carc_json_parse(&source, file->bytes, file->length), catalog->marks);
    if (carc_source_end(&source))
        return equipped(set);
    carc_tileset_free(set);
    return NULL;
}

/* The set of that id that an expansion carries, or NULL. It shadows a built-in one. */
static carc_tileset *find_carried(const carc_catalog *catalog, const char *id)
{
    for (int i = 0; i < catalog->carried_count; i++)
        if (carc_same_word(catalog->carried[i].set->id, id))
            return catalog->carried[i].set;
    return NULL;
}

/* Ends `source`, and holds `set` unless that has an error. `id` is the set's in it, or NULL. */
static bool carry(carc_catalog *catalog, const carc_expansion *expansion, carc_tileset *set,
                  carc_source *source, const carc_node *id)
{
    if (set && find_carried(catalog, set->id))
        carc_error(source, id, "repeated-id",
                   expansion ? "give it the expansion's name" : "give it another id",
                   "%s a set with the id \"%s\"",
                   expansion ? "another expansion carries" : "there is already", set->id);
    else if (catalog->carried_count == CARC_COUNT(catalog->carried))
        carc_error(source, id, "too-large", "use fewer sets", "more sets than the limit of %d",
                   CARC_COUNT(catalog->carried));
    if (!carc_source_end(source) || !set)
        return false;
    catalog->carried[catalog->carried_count++] =
        (struct carc_carried_set){expansion, carc_tileset_hold(set)};
    return true;
}

bool carc_catalog_add_set(carc_catalog *catalog, carc_tileset *set, carc_report *report)
{
    carc_source source = carc_source_begin(&catalog->arena.allocator, NULL, report);

    return carry(catalog, NULL, set, &source, NULL);
}

bool carc_catalog_carry(carc_catalog *catalog, const carc_expansion *expansion, carc_report *report)
{
    char name[2 * CARC_MAX_NAME_BYTES];

    if (!expansion->tiles)
        return true;
    snprintf(name, sizeof name, "the tiles of %s", expansion->name);
    carc_source source = carc_source_begin(&catalog->arena.allocator, name, report);
    const carc_node *top = carc_json_parse(&source, expansion->tiles, strlen(expansion->tiles));
    carc_tileset *set = carc_catalog_read_set(catalog, &source, top);
    bool carried = carry(catalog, expansion, set, &source, carc_member(top, "id"));
    carc_tileset_free(set);
    return carried;
}

const char *carc_catalog_set(const carc_catalog *catalog, int index)
{
    for (const carc_embedded *file = carc_builtin_sets; file->name; file++)
        if (!find_carried(catalog, file->name) && index-- == 0)
            return file->name;
    return index >= 0 && index < catalog->carried_count ? catalog->carried[index].set->id : NULL;
}

carc_tileset *carc_tileset_parse(const carc_catalog *catalog, const char *name, const void *bytes,
                                 size_t length, carc_report *report)
{
    carc_source source = carc_source_begin(&catalog->arena.allocator, name, report);
    carc_tileset *set =
        carc_catalog_read_set(catalog, &source, carc_json_parse(&source, bytes, length));

    if (carc_source_end(&source))
        return set;
    carc_tileset_free(set);
    return NULL;
}

carc_tileset *carc_tileset_load(const carc_catalog *catalog, const char *path, carc_report *report)
{
    carc_text text = {.allocator = catalog->arena.allocator};
    carc_tileset *set = carc_text_load(&text, path, report)
                            ? carc_tileset_parse(catalog, path, text.data, text.length, report)
                            : NULL;

    carc_text_release(&text);
    return set;
}

/* Its warnings, such as of marks whose rules were left out, are not the user's to mend. */
static carc_tileset *read_builtin(const carc_catalog *catalog, carc_source *asker,
                                  const carc_embedded *file, const carc_node *node)
{
    carc_source source = carc_source_begin(&catalog->arena.allocator, file->name, NULL);
    const carc_node *top = carc_json_parse(&source, file->bytes, file->length);
    carc_tileset *set = carc_find_word(carc_builtin_packs, file->name) == CARC_NONE
                            ? carc_tileset_read_plain(&source, top, catalog->marks)
                            : catalog->read_pack(catalog, &source, top);
    bool refused = source.errors && !source.no_memory && !source.arena.failed;

    if (carc_source_end(&source) && set) {
        set->builtin = true;
        return set;
    }
    carc_tileset_free(set);
    asker->no_memory |= !refused;
    if (refused)
        carc_error(asker, node, "unknown-set",
                   "an expansion that it needs was left out, or yours gives one of its marks "
                   "another meaning",
                   "the set \"%s\" does not fit the expansions of this catalog", file->name);
    return NULL;
}

carc_tileset *carc_catalog_load_set(const carc_catalog *catalog, carc_source *source,
                                    const char *name, const carc_node *node)
{
    carc_guess guess = {.typed = name};
    static const char hint[] = "a set of your own goes here whole, or by its id with `carc replay "
                               "--with FILE`; `carc list` shows the built-in ones";
    carc_tileset *carried = find_carried(catalog, name);

    if (carried)
        return carc_tileset_hold(carried);
    for (const carc_embedded *file = carc_builtin_sets; file->name; file++) {
        if (carc_same_word(file->name, name))
            return read_builtin(catalog, source, file, node);
        carc_guess_consider(&guess, file->name);
    }
    if (carc_find_word(carc_left_out_sets, name) != CARC_NONE)
        carc_error(source, node, "unknown-set", "use a build whose EXPANSIONS has its expansion",
                   "the set \"%s\" was left out of this build of carc", name);
    else
        carc_error(source, node, "unknown-set", carc_guess_hint(&guess, hint),
                   "there is no built-in set \"%.80s\"", name);
    return NULL;
}

carc_tileset *carc_tileset_builtin(const carc_catalog *catalog, const char *name,
                                   carc_report *report)
{
    carc_source source = carc_source_begin(&catalog->arena.allocator, NULL, report);
    carc_tileset *set = carc_catalog_load_set(catalog, &source, name, NULL);

    carc_source_end(&source);
    return set;
}
