/* Making a rules object from sets, expansions and options that have already been looked up. */
#ifndef CARC_ENGINE_BUILD_H
#define CARC_ENGINE_BUILD_H

#include "engine/rules.h"

/* Each `node` is where a diagnostic about the item points, or NULL. */
typedef struct carc_set_item {
    carc_tileset *set;
    const carc_node *node;
} carc_set_item;

typedef struct carc_option_item {
    const char *key, *value;
    const carc_node *node;
    bool used; /* set once an active rule has taken it */
} carc_option_item;

typedef struct carc_recipe {
    int players;
    const char *names[CARC_MAX_PLAYERS]; /* NULL for the default */
    carc_set_item *sets;
    const carc_node *sets_node;
    const carc_expansion **expansions; /* distinct, in name order */
    carc_option_item *options;
    int set_count, expansion_count, option_count;
} carc_recipe;

/* Rules with their tiles and declarations but no start position: enough to describe them.
 * NULL after an error. */
carc_rules *carc_rules_declare(carc_source *source, const carc_recipe *recipe);

/* Makes declared rules playable. False after an error. */
bool carc_rules_finish(carc_source *source, const carc_recipe *recipe, carc_rules *rules);

/* The steps of those two, in their order. */
bool carc_compile_tiles(carc_source *source, const carc_recipe *recipe, carc_rules *rules);
void carc_declare_base_game(carc_setup *setup);

struct carc_setup {
    carc_source *source;
    const carc_recipe *recipe;
    carc_rules *rules;
    const carc_plug *plug; /* NULL while the base game declares */
    bool failed;
};

/* Whether `name` is lower-case letters, digits and hyphens. */
bool carc_is_plain_name(const char *name);

/* Fails the setup, unless `holds`, because a call broke `contract`. Returns whether it may go on.
 */
bool carc_setup_expect(carc_setup *setup, bool holds, const char *contract);

/* Notes a failed allocation, if `block` is NULL. Returns whether the setup may go on. */
bool carc_setup_allocated(carc_setup *setup, const void *block);

#endif
