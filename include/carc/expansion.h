/* Writing an expansion: this is the one header to include, and docs/expansions.md is the guide.
 * <carc/setup.h> has what an expansion declares, and <carc/hook.h> what its hooks can do.
 *
 * Every string given to those calls must live as long as the expansion does. */
#ifndef CARC_EXPANSION_H
#define CARC_EXPANSION_H

#include <carc/setup.h>

CARC_BEGIN_DECLS

/* A phrase gives the words in which players are told about something. Its topic says what kind of
 * thing its `name` names. */
typedef enum carc_topic {
    /* A step. The text follows the player's name, as in "may move the wagon on". For a step of
     * chance it is a question, such as "threw what?" */
    CARC_SAY_STEP = 0,
    /* A verb, alone or with a number or word as in "token 0". The text is the move's whole label.
     * In it, {kind} stands for the move's kind of figure, and {player} for the player that its
     * number means. */
    CARC_SAY_MOVE = 1,
    /* A reason for which a figure leaves. It follows "Red's meeple": "is eaten by the dragon". */
    CARC_SAY_LEAVING = 2,
    /* A value that names a player, as it changes hands: "{player} is now the King". */
    CARC_SAY_VALUE = 3,
    /* Any other name, such as a counter or a reason for points. The text may have a singular and a
     * plural, as in "ingot|ingots". */
    CARC_SAY_NAME = 4
} carc_topic;

/* Without a phrase, a name is shown with spaces for its hyphens. */
typedef struct carc_phrase {
    carc_topic topic;
    const char *name, *text;
    const char *svg; /* for a move: a picture, as for a carc_symbol; or NULL */
} carc_phrase;

struct carc_expansion {
    size_t size;
    const char *name; /* lower-case letters, digits and hyphens, like every name that it declares */
    const char *help; /* one sentence for a set-up screen */
    /* Declares what the expansion brings, and fills `config`. Runs once for each rules object, and
     * once without tiles when the expansion is added to a catalog. */
    void (*setup)(carc_setup *setup, void *config);
    size_t config_size; /* bytes that start as zero and are constant after `setup` */
    size_t state_size;  /* bytes in each game that start as zero; no pointers */
    /* The names of built-in tile sets that belong to it, comma-separated. The `with` of a
     * carc_rules_def adds `sets`, but not `further_sets`. */
    const char *sets, *further_sets;
    const char *summary;        /* its rules in a few sentences, for those who play it */
    const carc_phrase *phrases; /* an array that ends with one whose name is NULL */
    /* A tile set of its own, as JSON, or NULL. `with` adds it, the catalog lists it by its id, and
     * a saved record holds all of it. */
    const char *tiles;
    /* Unless it is NULL, it is copied to the start of `config` before `setup` runs, so that several
     * expansions can share one `setup`. */
    const void *user;
};

/* Makes a string of the JSON that is pasted between the brackets. */
#define CARC_JSON(...) #__VA_ARGS__

/* A plug-in defines `carc_plugin`, which `carc --plugin` and `make PLUGINS=...` look for. The real
 * symbol carries the major version, so that a plug-in built for another one is never run. */
#define CARC_PLUGIN_SYMBOL "carc_plugin_2"
#define carc_plugin carc_plugin_2
extern const carc_expansion carc_plugin;

CARC_END_DECLS
#endif
