/* From names to rules. */
#include "catalog/catalog.h"

#include "support/unicode.h"

#include <string.h>

void carc_order_begin(carc_order *order, const carc_catalog *catalog, carc_source *source)
{
    order->catalog = catalog;
    order->source = source;
    order->incomplete = false;
    order->recipe = (carc_recipe){.players = 2,
                                  .sets = order->sets,
                                  .expansions = order->expansions,
                                  .options = order->options};
}

void carc_order_set(carc_order *order, carc_tileset *set, const carc_node *node)
{
    if (set && order->recipe.set_count < CARC_MAX_SETS) {
        order->sets[order->recipe.set_count++] = (carc_set_item){set, node};
        return;
    }
    if (set)
        carc_error(order->source, node, "too-large", "use fewer sets",
                   "more sets than the limit of %d", CARC_MAX_SETS);
    carc_tileset_free(set);
    order->incomplete = true;
}

static void refuse_expansion(carc_order *order, const char *name, const carc_node *node)
{
    carc_guess guess = {.typed = name};
    char all[300] = "a plug-in must be loaded first; the known ones are";
    const carc_expansion *known;

    for (int i = 0; (known = carc_catalog_expansion(order->catalog, i)); i++) {
        carc_guess_consider(&guess, known->name);
        carc_append_word(all, sizeof all, known->name, i == 0);
    }
    carc_error(order->source, node, "unknown-expansion", carc_guess_hint(&guess, all),
               "there is no expansion \"%.80s\"", name);
    order->incomplete = true;
}

void carc_order_expansion(carc_order *order, const char *name, const carc_node *node)
{
    const carc_rules *described = carc_catalog_find(order->catalog, name);

    if (!described) {
        refuse_expansion(order, name, node);
        return;
    }
    const carc_expansion *expansion = carc_rules_expansion(described, 0);
    for (int i = 0; i < order->recipe.expansion_count; i++)
        if (order->expansions[i] == expansion)
            return;
    int at = order->recipe.expansion_count++;
    for (; at > 0 && strcmp(order->expansions[at - 1]->name, expansion->name) > 0; at--)
        order->expansions[at] = order->expansions[at - 1];
    order->expansions[at] = expansion;
}

void carc_order_option(carc_order *order, const char *key, const char *value, const carc_node *node)
{
    if (order->recipe.option_count < CARC_MAX_GIVEN_OPTIONS)
        order->options[order->recipe.option_count++] = (carc_option_item){key, value, node, false};
    else
        carc_error(order->source, node, "too-large", "use fewer options",
                   "more options than the limit of %d", CARC_MAX_GIVEN_OPTIONS);
}

/* Reports an option that no active rule took. */
static void refuse_option(const carc_order *order, const carc_option_item *item)
{
    carc_guess guess = {.typed = item->key};
    carc_node key_place;
    const carc_node *place = NULL;

    if (item->node) {
        key_place = carc_key_of(item->node);
        place = &key_place;
    }
    for (int i = CARC_NONE; i < order->catalog->count; i++) {
        const char *name = i == CARC_NONE ? NULL : carc_catalog_expansion(order->catalog, i)->name;
        const carc_option *option;
        for (int j = 0; (option = carc_catalog_option(order->catalog, name, j)); j++) {
            if (name && strcmp(option->key, item->key) == 0) {
                carc_error(order->source, place, "inactive-option",
                           "add the expansion, or remove the option",
                           "the option \"%s\" belongs to \"%s\", which is not in play", item->key,
                           name);
                return;
            }
            carc_guess_consider(&guess, option->key);
        }
    }
    carc_error(order->source, place, "unknown-option",
               carc_guess_hint(&guess, "`carc list` shows every option"),
               "there is no option \"%.80s\"", item->key);
}

carc_rules *carc_order_finish(carc_order *order)
{
    carc_recipe *recipe = &order->recipe;
    int errors = order->source->errors;
    carc_rules *rules = carc_rules_declare(order->source, recipe);

    for (int i = 0; rules && i < recipe->option_count; i++)
        if (!recipe->options[i].used)
            refuse_option(order, &recipe->options[i]);
    if (rules && (order->incomplete || !carc_rules_finish(order->source, recipe, rules) ||
                  order->source->errors > errors)) {
        carc_rules_free(rules);
        rules = NULL;
    }
    for (int i = 0; i < recipe->set_count; i++)
        carc_tileset_free(recipe->sets[i].set);
    return rules;
}

/* A copy of the text up to the next `separator`, without the spaces around it; NULL after the last.
 */
static const char *next_item(carc_source *source, const char **list, const char *separator)
{
    if (!*list)
        return NULL;
    const char *item = *list + strspn(*list, ", ");
    size_t length = strcspn(item, separator);
    *list = item + length + (item[length] != '\0');
    while (length > 0 && item[length - 1] == ' ')
        length--;
    return *item ? carc_arena_string(&source->arena, item, length) : NULL;
}

static void order_players(carc_order *order, const carc_rules_def *def)
{
    if (def->players < 0 || def->players > CARC_MAX_PLAYERS)
        carc_error(order->source, NULL, "bad-value", "", "a game has 1 to %d players, not %d",
                   CARC_MAX_PLAYERS, def->players);
    else if (def->players)
        order->recipe.players = def->players;
    for (int i = 0; def->names && i < order->recipe.players && carc_source_ok(order->source); i++) {
        order->recipe.names[i] = def->names[i];
        if (def->names[i] && !carc_utf8_valid(def->names[i]))
            carc_error(order->source, NULL, "bad-value", "", "the name of player %d is not UTF-8",
                       i + 1);
    }
}

static void order_lists(carc_order *order, carc_rules_def def)
{
    carc_source *source = order->source;
    const char *item;

    if (!def.sets && def.tileset_count <= 0)
        def.sets = "base";
    while ((item = next_item(source, &def.sets, ",")))
        carc_order_set(order, carc_catalog_load_set(order->catalog, source, item, NULL), NULL);
    for (int i = 0; i < def.tileset_count; i++)
        if (def.tilesets && def.tilesets[i])
            carc_order_set(order, carc_tileset_hold(def.tilesets[i]), NULL);
        else
            carc_error(source, NULL, "bad-value", "", "tile set number %d is NULL", i + 1);
    while ((item = next_item(source, &def.expansions, ",")))
        carc_order_expansion(order, item, NULL);
    while ((item = next_item(source, &def.options, ","))) {
        const char *key = next_item(source, &item, "=");
        const char *value = next_item(source, &item, ",");
        if (key && value)
            carc_order_option(order, key, value, NULL);
        else if (key)
            carc_error(source, NULL, "bad-value", "write KEY=VALUE",
                       "the option \"%.80s\" has no value", key);
    }
}

carc_rules *carc_rules_new(const carc_catalog *catalog, const carc_rules_def *def,
                           carc_report *report)
{
    carc_source source = carc_source_begin(&catalog->arena.allocator, NULL, report);
    carc_rules *rules = NULL;
    carc_rules_def known;
    carc_order order;

    if (carc_copy_def(&known, sizeof known, def)) {
        carc_order_begin(&order, catalog, &source);
        order_players(&order, &known);
        order_lists(&order, known);
        rules = carc_order_finish(&order);
    } else {
        carc_error(&source, NULL, "bad-value", "set it to sizeof(carc_rules_def)",
                   "the definition's `size` is not set, or it needs a newer library");
    }
    if (carc_source_end(&source))
        return rules;
    carc_rules_free(rules);
    return NULL;
}
