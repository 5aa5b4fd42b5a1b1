/* Making a rules object from sets, expansions and options that have already been looked up. */
#ifndef CARC_ENGINE_BUILD_H
#define CARC_ENGINE_BUILD_H

#include "engine/model/rules.h"

/* Each `node` is where a diagnostic about the item points, or NULL. */
typedef struct carc_set_item {
    carc_tileset *set;
    const carc_node *node;
} carc_set_item;

typedef struct carc_expansion_item {
    const carc_expansion *expansion;
    bool builtin;
    const carc_kept_symbol *symbols; /* that it has beside those that it declares */
    carc_tileset *pack; /* that holds the expansion, or NULL; the rules keep a hold on it */
} carc_expansion_item;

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
    carc_expansion_item *expansions; /* distinct, in name order */
    const carc_kept_symbol *base_symbols;
    carc_option_item *options;
    int set_count, expansion_count, option_count;
} carc_recipe;

/* Rules with their tiles and declarations but no start position: enough to describe them.
 * NULL after an error. */
carc_rules *carc_rules_declare(carc_source *source, const carc_recipe *recipe);

/* Makes declared rules playable. False after an error. */
bool carc_rules_finish(carc_source *source, const carc_recipe *recipe, carc_rules *rules);

enum { CARC_MAX_SPARE_DESIGNS = 16 };

/* The steps of those two, in their order. */
bool carc_compile_tiles(carc_source *source, const carc_recipe *recipe, carc_rules *rules);
void carc_declare_base_game(carc_setup *setup);
bool carc_compile_poses(carc_source *source, const carc_recipe *recipe, carc_rules *rules);
void carc_lay_out_game(carc_rules *rules);
void carc_compile_conditions(carc_rules *rules);

/* The same for the lists of indexed marks, which comes before the poses. False without memory. */
bool carc_lay_out_index(carc_rules *rules);
bool carc_set_out_start(carc_source *source, const carc_recipe *recipe, carc_rules *rules);

/* Makes a game of carc_game_size bytes with no tile laid, and none in the deck. */
void carc_empty_table(carc_game *game, const carc_rules *rules);

/* Adds a design, for which there is room, and returns it. NULL if memory runs out. */
carc_design *carc_add_design(carc_rules *rules, const carc_tile *tile);

/* The index of a tile of a set's start block. */
int carc_find_block_tile(const carc_rules *rules, const carc_tileset *set, const carc_tile *tile);

/* The site of that name, which is added if it is new. NULL if there is no room or memory. */
carc_site *carc_add_site(carc_rules *rules, const char *name);

struct carc_setup {
    carc_source *source;
    const carc_recipe *recipe;
    carc_rules *rules;
    const carc_instance *instance; /* NULL while the base game declares */
    bool failed;
    carc_when *when; /* of the latest hook or step, or NULL */
};

/* Whether `name` is lower-case letters, digits and hyphens. */
bool carc_is_plain_name(const char *name);

/* Fails the setup, unless `holds`, because a call broke `contract`. Returns whether it may go on.
 */
bool carc_setup_expect(carc_setup *setup, bool holds, const char *contract);

/* Notes a failed allocation, if `block` is NULL. Returns whether the setup may go on. */
bool carc_setup_allocated(carc_setup *setup, const void *block);

/* Each fails the setup unless the name is plain, or the definition could be copied. */
bool carc_setup_name(carc_setup *setup, const char *name);
bool carc_setup_copy(carc_setup *setup, void *ours, size_t size, const void *theirs);

/* "EXPANSION", `separator` and `name` in the rules' arena, or NULL. */
const char *carc_setup_prefixed(carc_setup *setup, const carc_instance *instance,
                                const char *separator, const char *name);

/* Settles a clash, if there is one, between the name of a `what` that is being declared and an
 * earlier one of `owner`. An app's name shadows a built-in one, which has its expansion's name
 * put before it. Between equals the later one is renamed if `lenient`, and otherwise it is an
 * error. */
bool carc_setup_settle(carc_setup *setup, const char *what, const char **name, const char **earlier,
                       const carc_instance *owner, bool lenient);

/* Copies a list of checked symbols, as those of whoever is declaring. */
void carc_give_symbols(carc_setup *setup, const carc_kept_symbol *list);

/* Gives a sentence the code "EXPANSION.name". */
void carc_add_refusal(carc_setup *setup, const char *name, const char *sentence);

/* Splits a list such as "may|must" into plain names, with a NULL after them. NULL on failure. */
const char *const *carc_setup_words(carc_setup *setup, const char *list, int *count);

#endif
