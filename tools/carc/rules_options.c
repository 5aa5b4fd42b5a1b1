#include "rules_options.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

const cli_option rules_options[] = {
    {"with", "A,B", "add expansions, or files of packs, together with their tiles", 0},
    {"sets", "A,B", "built-in tile sets or files (default base)", 0},
    {"expansions", "A,B", "add rules without tiles; `carc list` shows them", 0},
    {"option", "KEY=VALUE", "set an option; may be repeated", 0},
    {"players", "N", "1 to 8 (default 2)", 0},
    {0}};

/* Every value of an option, joined by commas. The caller frees it. */
static char *joined(const cli_args *args, const char *name)
{
    cli_gatherer list;
    const char *value;

    cli_open_gatherer(&list);
    for (int i = 0; (value = cli_nth(args, name, i)); i++)
        fprintf(list.stream, "%s,", value);
    return cli_close_gatherer(&list);
}

/* A file shadows the built-in set of its name. */
static bool is_shadowed(const char *name)
{
    struct stat file;

    return stat(name, &file) == 0 && !S_ISDIR(file.st_mode);
}

bool names_builtin_set(const tool *self, const char *name)
{
    const char *known;

    for (int i = 0; (known = carc_catalog_set(self->catalog, i)); i++)
        if (strcmp(known, name) == 0)
            return !is_shadowed(name);
    return false;
}

/* A misspelt built-in name raises `*status`: it is bad usage, not a bad file. */
carc_tileset *tool_load_set(tool *self, const char *name, int *status)
{
    if (strcmp(name, "-") == 0 ||
        (!names_builtin_set(self, name) && (strpbrk(name, "./") || access(name, F_OK) == 0)))
        return tool_set(self, name);
    carc_tileset *set = carc_tileset_builtin(self->catalog, name, self->report);
    if (!set)
        *status = CLI_FAILED;
    return set;
}

int tool_players(const tool *self)
{
    return (int)cli_number(self->args, "players", 2, 1, 8);
}

/* Whether the report blames an expansion or option, which only the command line can have named. */
static bool blames_usage(const carc_report *report)
{
    const carc_diagnostic *item;

    for (int i = 0; (item = carc_report_get(report, i)); i++)
        if (!*item->file &&
            (strstr(item->code, "-option") || strcmp(item->code, "unknown-expansion") == 0 ||
             strcmp(item->code, "bad-value") == 0))
            return true;
    return false;
}

/* Whether an option's comma-separated values include `name`. */
static bool lists(const tool *self, const char *option, const char *name)
{
    const char *list;

    for (int i = 0; (list = cli_nth(self->args, option, i)); i++)
        for (size_t length = 0; *(list += strspn(list, ", ")); list += length) {
            length = strcspn(list, ", ");
            if (length == strlen(name) && strncasecmp(list, name, length) == 0)
                return true;
        }
    return false;
}

bool asks_for_expansion(const tool *self, const char *name)
{
    return lists(self, "with", name) || lists(self, "expansions", name);
}

/* An expansion that the built-in `set` belongs to, unless one such is on; or NULL. */
static const char *missing_rule(const tool *self, const char *set)
{
    const carc_expansion *expansion;
    const char *missing = NULL;
    const char *own;

    for (int i = 0; (expansion = carc_catalog_expansion(self->catalog, i)); i++)
        for (int j = 0; (own = carc_catalog_expansion_set(self->catalog, expansion->name, j, NULL));
             j++) {
            if (strcmp(own, set) != 0)
                continue;
            if (asks_for_expansion(self, expansion->name))
                return NULL;
            if (!missing || strcmp(expansion->name, set) == 0)
                missing = expansion->name;
        }
    return missing;
}

static void note_missing_rules(const tool *self)
{
    const char *set;

    for (int i = 0; (set = carc_catalog_set(self->catalog, i)); i++) {
        const char *rule =
            lists(self, "sets", set) && !is_shadowed(set) ? missing_rule(self, set) : NULL;
        if (rule)
            fprintf(stderr,
                    "note: the tiles of %s are played without their rule; --with %s adds it\n", set,
                    rule);
    }
}

/* Loads the files among `with`, and returns the list with their ids in their place, to free. */
static char *load_packs(tool *self, char *with, carc_rules_def *def, carc_tileset **loaded,
                        int *status)
{
    cli_gatherer names;
    char *rest = NULL;

    cli_open_gatherer(&names);
    for (char *name = strtok_r(with, ",", &rest); name; name = strtok_r(NULL, ",", &rest)) {
        name += strspn(name, " ");
        if (!strpbrk(name, "./\\")) {
            fprintf(names.stream, "%s,", name);
            continue;
        }
        def->sets = def->tileset_count ? def->sets : "base";
        carc_tileset *set = loaded[def->tileset_count++] = tool_load_set(self, name, status);
        if (set && carc_tileset_has_rules(set))
            fprintf(names.stream, "%s,", carc_tileset_id(set));
    }
    return cli_close_gatherer(&names);
}

void tool_define(tool *self, int players, const char *const *names, int *status, rules_user *use,
                 void *user)
{
    char *sets = joined(self->args, "sets");
    char *expansions = joined(self->args, "expansions");
    char *given = joined(self->args, "with");
    char *options = joined(self->args, "option");
    carc_tileset **loaded =
        cli_need(calloc(strlen(sets) + strlen(given) + 1, sizeof(carc_tileset *)));
    carc_rules_def def = {.size = sizeof def,
                          .players = players,
                          .names = names,
                          .expansions = expansions,
                          .options = options,
                          .tilesets = loaded};
    char *rest = NULL;

    for (char *name = strtok_r(sets, ",", &rest); name; name = strtok_r(NULL, ",", &rest))
        loaded[def.tileset_count++] = tool_load_set(self, name + strspn(name, " "), status);
    char *with = load_packs(self, given, &def, loaded, status);
    def.with = with;
    bool played = cli_status(self->report) == CLI_OK && use(self, &def, user);
    if (blames_usage(self->report))
        *status = CLI_FAILED;
    int reported = cli_flush_report(self->report, stderr);
    *status = reported > *status ? reported : *status;
    if (played)
        note_missing_rules(self);
    for (int i = 0; i < def.tileset_count; i++)
        carc_tileset_free(loaded[i]);
    free(loaded);
    free(sets);
    free(expansions);
    free(given);
    free(with);
    free(options);
}

static bool make_rules(tool *self, const carc_rules_def *def, void *user)
{
    carc_rules **rules = user;

    *rules = carc_rules_new(self->catalog, def, self->report);
    return *rules != NULL;
}

static bool is_played(const carc_rules *rules, const char *name)
{
    const carc_expansion *expansion;

    for (int i = 0; (expansion = carc_rules_expansion(rules, i)); i++)
        if (strcmp(expansion->name, name) == 0)
            return true;
    return false;
}

/* The first tile of `set` whose id another set has too, or NULL. */
static const char *shared_id(const carc_tileset *set, const carc_tileset *other)
{
    const carc_tile *tile;
    const carc_tile *rival;

    for (int i = 0; (tile = carc_tileset_tile(set, i)); i++)
        for (int j = 0; (rival = carc_tileset_tile(other, j)); j++)
            if (strcmp(tile->id, rival->id) == 0)
                return tile->id;
    return NULL;
}

/* Says what the author of a set may not expect of this game. */
static void note_own_set(const tool *self, const carc_rules *rules, const carc_tileset *set)
{
    const char *id = carc_tileset_id(set);
    const carc_tileset *other;

    if (carc_tileset_has_rules(set) && !is_played(rules, id))
        fprintf(stderr,
                "note: the tiles of %s are played without their rule; give the file to --with\n",
                id);
    for (int i = 0; (other = carc_rules_set(rules, i)); i++) {
        const char *tile =
            names_builtin_set(self, carc_tileset_id(other)) ? shared_id(set, other) : NULL;
        if (tile) {
            fputs("note: your tile ", stderr);
            cli_print(stderr, tile, 0);
            fprintf(stderr, " takes the place of the tile with that id in %s\n",
                    carc_tileset_id(other));
        }
    }
}

carc_rules *tool_rules(tool *self, int players, const char *const *names, int *status)
{
    carc_rules *rules = NULL;
    const carc_tileset *set;

    tool_define(self, players, names, status, make_rules, &rules);
    for (int i = 0; rules && (set = carc_rules_set(rules, i)); i++)
        if (!names_builtin_set(self, carc_tileset_id(set)))
            note_own_set(self, rules, set);
    return rules;
}
