/* The list of expansions. */
#include "catalog/catalog.h"

#include "catalog/builtin.h"
#include "tiles/pack/pack.h"

#include <string.h>

/* Marks that the format knows even in a build without a rule that reads them. */
static const carc_known_mark well = {.name = "well", .places = 1U << CARC_ROAD};
static const carc_known_mark reserved_marks = {
    .name = "donkey-stable", .places = 1U << CARC_NO_TYPE, .next = &well};

/* Puts a copy at the head of a list, and returns it. NULL if memory runs out. */
static carc_known_mark *learn(carc_catalog *catalog, const carc_known_mark **marks,
                              const carc_known_mark *mark)
{
    carc_known_mark *copy = carc_arena_array(&catalog->arena, 1, sizeof *copy);

    if (copy) {
        *copy = *mark;
        copy->next = *marks;
        *marks = copy;
    }
    return copy;
}

/* The mark or site that a symbol is for, or NULL. */
static const carc_known_mark *pictured(const carc_known_mark *mark, const carc_symbol *symbol)
{
    while (mark && (symbol->subject != (mark->site ? CARC_OF_SITE : CARC_OF_MARK) ||
                    strcmp(mark->name, symbol->name) != 0))
        mark = mark->next;
    return mark;
}

/* Learns the marks and sites that `rules` declare, and their symbols for any that are known. These
 * go before earlier ones, and so an app's before those that are built in. */
static bool learn_marks(carc_catalog *catalog, const carc_rules *rules)
{
    const carc_known_mark *marks = catalog->marks;

    for (const carc_known_mark *mark = rules->known_marks; mark; mark = mark->next)
        if (!learn(catalog, &marks, mark))
            return false;
    for (int i = 0; i < rules->figure_kind_count; i++)
        if ((!rules->instance_count || rules->figure_kinds[i].expansion) &&
            !learn(catalog, &marks,
                   &(carc_known_mark){.name = "", .figure = rules->figure_kinds[i].name}))
            return false;
    for (const carc_kept_symbol *kept = rules->symbols; kept; kept = kept->next) {
        const carc_known_mark *mark = pictured(marks, &kept->public);
        carc_known_mark *copy = mark ? learn(catalog, &marks, mark) : NULL;
        if (mark && !copy)
            return false;
        if (copy)
            copy->symbol = carc_symbols_find(rules->symbols, kept->public.subject, mark->name);
    }
    catalog->marks = marks;
    return true;
}

/* Runs an expansion's setup, or only the base game's, and learns what it declares for tiles. */
static carc_rules *describe(carc_catalog *catalog, carc_source *source, carc_expansion_item item)
{
    item.symbols = item.pack      ? item.pack->symbols
                   : item.builtin ? carc_catalog_symbols(catalog, item.expansion)
                                  : NULL;
    carc_recipe recipe = {.players = 2,
                          .base_symbols = item.expansion ? NULL : item.symbols,
                          .expansions = &item,
                          .expansion_count = item.expansion != NULL};
    carc_rules *rules = carc_rules_declare(source, &recipe);

    if (!rules || learn_marks(catalog, rules))
        return rules;
    source->no_memory = true;
    carc_rules_free(rules);
    return NULL;
}

static const char *name_of(const carc_rules *described)
{
    return described->instances[0].expansion->name;
}

const carc_rules *carc_catalog_find(const carc_catalog *catalog, const char *name)
{
    for (int i = 0; i < catalog->count; i++)
        if (carc_same_word(name_of(catalog->described[i]), name))
            return catalog->described[i];
    return NULL;
}

static bool has_sound_phrases(const carc_expansion *expansion)
{
    int offset;

    for (const carc_phrase *phrase = expansion->phrases; phrase && phrase->name; phrase++)
        if (!phrase->text || (phrase->svg && carc_fragment_fault(phrase->svg, &offset)))
            return false;
    return true;
}

static const char *objection(const carc_catalog *catalog, const carc_expansion *expansion)
{
    enum { MAX_BYTES = 1 << 24 };
    carc_expansion known;

    if (!expansion || !expansion->size)
        return "its `size` is not set";
    if (expansion->size < sizeof known || !carc_copy_def(&known, sizeof known, expansion))
        return "it was built for another release; rebuild it with the headers of "
               "carc " CARC_VERSION;
    if (!carc_is_plain_name(known.name))
        return "its name must be lower-case letters, digits and hyphens";
    if (!known.setup || known.config_size > MAX_BYTES || known.state_size > MAX_BYTES)
        return "it needs a setup function, and at most 16 MB each of config and state";
    if (!has_sound_phrases(&known))
        return "each phrase needs a text, and its picture must be as <carc/symbol.h> asks";
    const carc_rules *namesake = carc_catalog_find(catalog, known.name);
    if (namesake)
        return namesake->instances[0].builtin ? NULL : "its name is already taken";
    return catalog->count == CARC_MAX_EXPANSIONS ? "the catalog is full" : NULL;
}

static void insert(carc_catalog *catalog, carc_rules *rules)
{
    int at = 0;

    while (at < catalog->count && strcmp(name_of(catalog->described[at]), name_of(rules)) < 0)
        at++;
    if (at < catalog->count && strcmp(name_of(catalog->described[at]), name_of(rules)) == 0) {
        /* What it has handed out lives as long as the catalog does. */
        catalog->displaced[catalog->displaced_count++] = catalog->described[at];
    } else {
        for (int i = catalog->count++; i > at; i--)
            catalog->described[i] = catalog->described[i - 1];
    }
    catalog->described[at] = rules;
}

/* `carry` takes in the expansion's `tiles`. It is NULL for a built-in one, which has none. */
static bool add(carc_catalog *catalog, carc_expansion_item item,
                bool (*carry)(carc_catalog *, const carc_expansion *, carc_report *),
                carc_report *report)
{
    carc_source source = carc_source_begin(&catalog->arena.allocator, NULL, report);
    const char *problem = objection(catalog, item.expansion);
    const carc_known_mark *marks = catalog->marks;
    carc_rules *rules = problem ? NULL : describe(catalog, &source, item);

    if (problem)
        carc_error(&source, NULL, "bad-expansion", "see <carc/expansion.h>",
                   "the expansion cannot be added: %s", problem);
    if (carc_source_end(&source) && rules &&
        (!carry || carry(catalog, carc_rules_expansion(rules, 0), report))) {
        insert(catalog, rules);
        return true;
    }
    catalog->marks = marks;
    carc_rules_free(rules);
    return false;
}

bool carc_catalog_add(carc_catalog *catalog, const carc_expansion *expansion, carc_report *report)
{
    return add(catalog, (carc_expansion_item){.expansion = expansion}, carc_catalog_carry, report);
}

bool carc_catalog_add_extras(carc_catalog *catalog, carc_report *report)
{
    bool ok = true;

    catalog->read_pack = carc_catalog_read_set;
    for (int i = 0; ok && carc_builtin_packs[i]; i++) {
        carc_tileset *pack = carc_catalog_read_pack(catalog, carc_builtin_packs[i]);
        ok = pack && add(catalog, (carc_expansion_item){&pack->pack->expansion, true, NULL, pack},
                         NULL, NULL);
        carc_tileset_free(pack);
    }
    for (int i = 0; ok && carc_builtin_plugins[i]; i++)
        ok = carc_catalog_add(catalog, carc_builtin_plugins[i], report);
    return ok;
}

carc_catalog *carc_catalog_open(const carc_allocator *allocator, carc_report *report)
{
    carc_arena arena = {.allocator = carc_allocator_or_default(allocator)};
    carc_catalog *catalog = carc_arena_array(&arena, 1, sizeof *catalog);

    if (!catalog)
        return NULL;
    catalog->arena = arena;
    catalog->marks = &reserved_marks;
    carc_source source = carc_source_begin(&arena.allocator, NULL, NULL);
    if (carc_catalog_read_symbols(catalog))
        catalog->base = describe(catalog, &source, (carc_expansion_item){.builtin = true});
    bool ok = carc_source_end(&source) && catalog->base;
    for (int i = 0; ok && carc_builtin_expansions[i]; i++)
        ok = add(catalog,
                 (carc_expansion_item){.expansion = carc_builtin_expansions[i], .builtin = true},
                 NULL, NULL);
    if (ok && (!carc_builtin_extras || carc_builtin_extras(catalog, report)))
        return catalog;
    carc_catalog_free(catalog);
    return NULL;
}

carc_catalog *carc_catalog_new(const carc_allocator *allocator)
{
    return carc_catalog_open(allocator, NULL);
}

void carc_catalog_free(carc_catalog *catalog)
{
    if (!catalog)
        return;
    carc_rules_free(catalog->base);
    for (int i = 0; i < catalog->count; i++)
        carc_rules_free(catalog->described[i]);
    for (int i = 0; i < catalog->displaced_count; i++)
        carc_rules_free(catalog->displaced[i]);
    for (int i = 0; i < catalog->carried_count; i++)
        carc_tileset_free(catalog->carried[i].set);
    carc_arena_release(&catalog->arena);
}

const carc_expansion *carc_catalog_expansion(const carc_catalog *catalog, int index)
{
    return index >= 0 && index < catalog->count ? carc_rules_expansion(catalog->described[index], 0)
                                                : NULL;
}

const carc_option *carc_catalog_option(const carc_catalog *catalog, const char *expansion,
                                       int index)
{
    const carc_rules *rules = expansion ? carc_catalog_find(catalog, expansion) : catalog->base;

    if (!rules || index < 0 || index >= rules->option_count)
        return NULL;
    return carc_rules_option(rules, index + (expansion ? catalog->base->option_count : 0));
}

const carc_figure_kind *carc_catalog_figure_kind(const carc_catalog *catalog, const char *expansion,
                                                 int index)
{
    const carc_rules *rules = expansion ? carc_catalog_find(catalog, expansion) : catalog->base;

    if (!rules || index < 0 || index >= rules->figure_kind_count)
        return NULL;
    return carc_rules_figure_kind(rules,
                                  index + (expansion ? catalog->base->figure_kind_count : 0));
}

/* The built-in set that is number `*index` of a comma-separated list, or NULL; counts it down. */
static const char *set_in_list(const carc_catalog *catalog, const char *list, int *index)
{
    for (size_t length = 0; list && *(list += strspn(list, ", ")); list += length) {
        const char *name;
        length = strcspn(list, ", ");
        for (int i = 0; (name = carc_catalog_set(catalog, i)); i++)
            if (strlen(name) == length && strncmp(name, list, length) == 0 && (*index)-- == 0)
                return name;
    }
    return NULL;
}

const char *carc_catalog_expansion_set(const carc_catalog *catalog, const char *expansion,
                                       int index, bool *usual)
{
    const carc_rules *rules = expansion ? carc_catalog_find(catalog, expansion) : NULL;

    for (int i = 0; rules && i < catalog->carried_count; i++)
        if (catalog->carried[i].expansion == carc_rules_expansion(rules, 0) && index-- == 0) {
            if (usual)
                *usual = true;
            return catalog->carried[i].set->id;
        }
    for (int further = 0; rules && index >= 0 && further < 2; further++) {
        const char *name = set_in_list(catalog,
                                       further ? rules->instances[0].expansion->further_sets
                                               : rules->instances[0].expansion->sets,
                                       &index);
        if (name && usual)
            *usual = !further;
        if (name)
            return name;
    }
    return NULL;
}
