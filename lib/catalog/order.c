/* From names to rules. */
#include "catalog/catalog.h"

#include "catalog/builtin.h"
#include "support/guess.h"
#include "tiles/pack/pack.h"

#include <string.h>

void carc_order_begin(carc_order *order, const carc_catalog *catalog, carc_source *source)
{
    order->catalog = catalog;
    order->source = source;
    order->incomplete = false;
    order->recipe = (carc_recipe){.players = 2,
                                  .base_symbols = carc_catalog_symbols(catalog, NULL),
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
    static const char hint[] = "`carc list` shows the built-in ones; for your own, give --with "
                               "PACK.json or --plugin FILE.so";
    const carc_expansion *known;

    order->incomplete = true;
    if (carc_find_word(carc_left_out_expansions, name) != CARC_NONE) {
        carc_error(order->source, node, "unknown-expansion", "use a build whose EXPANSIONS has it",
                   "the expansion \"%s\" was left out of this build of carc", name);
        return;
    }
    for (int i = 0; (known = carc_catalog_expansion(order->catalog, i)); i++)
        carc_guess_consider(&guess, known->name);
    carc_error(order->source, node, "unknown-expansion", carc_guess_hint(&guess, hint),
               "there is no expansion \"%.80s\"", name);
}

/* The pack of that id among the app's own sets, or NULL. It shadows any other expansion. */
static carc_tileset *own_pack(const carc_order *order, const char *name)
{
    for (const carc_set_item *item = order->sets; item < order->sets + order->recipe.set_count;
         item++)
        if (item->set->pack && !item->set->builtin && carc_same_word(item->set->id, name))
            return item->set;
    return NULL;
}

/* What the audit plays in place of that pack, or NULL. */
static const carc_rules *stand_in_for(const carc_catalog *catalog, const carc_tileset *pack)
{
    for (int i = 0; i < catalog->pack_stand_in_count; i++)
        if (catalog->pack_stand_ins[i]->instances->pack == pack)
            return catalog->pack_stand_ins[i];
    return NULL;
}

bool carc_order_expansion(carc_order *order, const char *name, const carc_node *node)
{
    carc_tileset *pack = own_pack(order, name);
    const carc_rules *described =
        pack ? stand_in_for(order->catalog, pack) : carc_catalog_find(order->catalog, name);
    carc_expansion_item item = {pack ? &pack->pack->expansion : NULL, false, NULL, pack};

    if (described) {
        const carc_instance *instance = described->instances;
        item = (carc_expansion_item){instance->expansion, instance->builtin, NULL, instance->pack};
        item.symbols = item.pack      ? item.pack->symbols
                       : item.builtin ? carc_catalog_symbols(order->catalog, item.expansion)
                                      : NULL;
    } else if (!pack) {
        refuse_expansion(order, name, node);
        return false;
    }
    for (int i = 0; i < order->recipe.expansion_count; i++)
        if (order->expansions[i].expansion == item.expansion)
            return !pack;
    if (order->recipe.expansion_count == CARC_MAX_EXPANSIONS) {
        carc_error(order->source, node, "too-large", "use fewer expansions",
                   "more expansions than the limit of %d", CARC_MAX_EXPANSIONS);
        return false;
    }
    int at = order->recipe.expansion_count++;
    for (; at > 0 && strcmp(order->expansions[at - 1].expansion->name, item.expansion->name) > 0;
         at--)
        order->expansions[at] = order->expansions[at - 1];
    order->expansions[at] = item;
    return !pack;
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
static void refuse_option(const carc_order *order, const carc_rules *rules,
                          const carc_option_item *item)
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
    /* Among those in play are a pack's, and one may have been given without its expansion. */
    for (int i = 0; i < rules->option_count; i++) {
        const char *key = rules->options[i].key;
        const char *dot = strchr(key, '.');
        carc_guess_consider(&guess, key);
        if (dot && carc_same_word(dot + 1, item->key)) {
            guess.best = key;
            guess.distance = 0;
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
            refuse_option(order, rules, &recipe->options[i]);
    if (rules && (order->incomplete || !carc_rules_finish(order->source, recipe, rules) ||
                  order->source->errors > errors)) {
        carc_rules_free(rules);
        rules = NULL;
    }
    for (int i = 0; i < recipe->set_count; i++)
        carc_tileset_free(recipe->sets[i].set);
    return rules;
}
