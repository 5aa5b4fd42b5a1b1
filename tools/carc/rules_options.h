/* From the command line's options to rules. */
#ifndef TOOLS_CARC_RULES_OPTIONS_H
#define TOOLS_CARC_RULES_OPTIONS_H

#include "tool.h"

/* --with, --sets, --expansions, --option and --players. */
extern const cli_option rules_options[];

/* The rules that those options describe. If there are none, says why and raises `*status`.
 * `names` may be NULL. */
carc_rules *tool_rules(tool *self, int players, const char *const *names, int *status);

/* The same for a command that makes the rules itself, in `use`, which returns whether it could. */
typedef bool rules_user(tool *self, const carc_rules_def *def, void *user);
void tool_define(tool *self, int players, const char *const *names, int *status, rules_user *use,
                 void *user);

int tool_players(const tool *self);
bool names_builtin_set(const tool *self, const char *name);

/* Whether --with or --expansions names it. */
bool asks_for_expansion(const tool *self, const char *name);

/* A built-in set or a file, or NULL. A misspelt built-in name raises `*status`. */
carc_tileset *tool_load_set(tool *self, const char *name, int *status);

#endif
