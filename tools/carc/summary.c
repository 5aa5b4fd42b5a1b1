#include "summary.h"

#include "results.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const double z_95 = 1.959964;

/* `counts` says that the statistic is never negative. */
static void summarise(json_t *stat, double games, bool counts)
{
    double sum = json_number_value(json_object_get(stat, "sum"));
    double squares = json_number_value(json_object_get(stat, "squares"));
    double mean = sum / games;
    double centre = mean;
    double margin = z_95 * sqrt(fmax(0, squares - sum * mean) / fmax(1, games - 1) / games);

    /* Wilson's interval for what happens once or not at all: it stays honest near 0 and 1. */
    if (counts && squares <= sum) {
        double pull = z_95 * z_95 / games;
        centre = (mean + pull / 2) / (1 + pull);
        margin = z_95 * sqrt(fmax(0, mean * (1 - mean)) / games + pull / games / 4) / (1 + pull);
    }
    double low = counts && (sum <= 0 || margin > centre) ? 0 : centre - margin;
    json_object_set_new(stat, "mean", json_real(mean));
    json_object_set_new(stat, "ci95", json_pack("[ff]", low, centre + margin));
}

static int by_name(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

/* Reasons, terms and vetoes are found in an order that depends on threads and shards; this removes
 * it. */
static void sort_members(json_t *object)
{
    json_t *old = cli_need(json_copy(object));
    const char **names = cli_need(calloc(json_object_size(old) + 1, sizeof *names));
    size_t count = 0;
    const char *name;
    json_t *value;

    json_object_foreach (old, name, value)
        names[count++] = name;
    qsort(names, count, sizeof *names, by_name);
    json_object_clear(object);
    for (size_t i = 0; i < count; i++)
        json_object_set(object, names[i], json_object_get(old, names[i]));
    free(names);
    json_decref(old);
}

static void print_names(const char *label, const json_t *list)
{
    printf("; %s ", label);
    for (size_t i = 0; i < json_array_size(list); i++) {
        const char *name = json_string_value(json_array_get(list, i));
        fputs(i ? "," : "", stdout);
        cli_print(stdout, name ? name : "", 0);
    }
    fputs(json_array_size(list) ? "" : "none", stdout);
}

static void print_setup(const json_t *result)
{
    const json_t *setup = json_object_get(result, "setup");

    printf("%.0f games, %.0f players", json_number_value(json_object_get(result, "games")),
           json_number_value(json_object_get(setup, "players")));
    print_names("sets", json_object_get(setup, "sets"));
    print_names("expansions", json_object_get(setup, "expansions"));
    print_names("bots", json_object_get(setup, "bots"));
    putchar('\n');
}

static void print_group(const json_t *result, const char *group, const char *title, double scale)
{
    json_t *stats = json_object_get(json_object_get(result, "statistics"), group);
    const char *name;
    json_t *stat;
    int width = 38;
    int printed = 0;

    if (json_object_size(stats) == 0)
        return;
    json_object_foreach (stats, name, stat)
        width = cli_width(name) > width ? cli_width(name) : width;
    printf("\n%-*s %9s  %s\n", width + 2, title, "mean", "95% interval");
    json_object_foreach (stats, name, stat) {
        const json_t *interval = json_object_get(stat, "ci95");
        if (json_integer_value(json_object_get(stat, "squares")) == 0 &&
            json_object_size(stats) > 12)
            continue;
        fputs("  ", stdout);
        cli_print(stdout, name, width);
        printf(" %9.2f  %.2f to %.2f\n", scale * json_number_value(json_object_get(stat, "mean")),
               scale * json_number_value(json_array_get(interval, 0)),
               scale * json_number_value(json_array_get(interval, 1)));
        printed++;
    }
    if ((size_t)printed < json_object_size(stats))
        puts(printed ? "  (all others: never)" : "  (never)");
}

static void add_match_headlines(json_t *result)
{
    json_t *groups = json_object_get(result, "statistics");
    json_t *margin = json_object_get(json_object_get(groups, "score"), "margin");
    json_int_t counts[3];

    for (int i = 0; i < 3; i++)
        counts[i] = json_integer_value(json_object_get(
            json_object_get(json_object_get(groups, "wins"), match_outcomes[i]), "sum"));
    json_object_update_new(result,
                           json_pack("{s[II] sI sO? sO?}", "wins", counts[0], counts[1], "draws",
                                     counts[2], "mean_margin", json_object_get(margin, "mean"),
                                     "margin_ci95", json_object_get(margin, "ci95")));
}

static void print_match(const json_t *result)
{
    const json_t *wins = json_object_get(result, "wins");

    print_setup(result);
    printf("The first bot won %.0f, the second %.0f, and %.0f were drawn.\n",
           json_number_value(json_array_get(wins, 0)), json_number_value(json_array_get(wins, 1)),
           json_number_value(json_object_get(result, "draws")));
    print_group(result, "wins", "Wins, in % of games", 100);
    print_group(result, "score", "The first bot's lead, in points", 1);
}

static void print_simulation(const json_t *result)
{
    print_setup(result);
    print_group(result, "score", "Score by seat", 1);
    print_group(result, "wins", "Wins, in % of games", 100);
    print_group(result, "points", "Points in a game, all seats together", 1);
    print_group(result, "terms", "The same points by term", 1);
    print_group(result, "discards", "Discards in 1000 games", 1000);
    print_group(result, "offered", "Times offered in a game", 1);
    print_group(result, "taken", "Times taken in a game", 1);
    print_group(result, "asked", "Moves that a veto saw in a game", 1);
    print_group(result, "refused", "Moves that it refused, by code", 1);
}

void print_result(const cli_args *args, json_t *result)
{
    double games = fmax(1, json_number_value(json_object_get(result, "games")));
    bool match = strcmp(json_string_value(json_object_get(result, "command")), "match") == 0;
    json_t *groups = json_object_get(result, "statistics");
    const char *group_name;
    const char *name;
    json_t *group;
    json_t *stat;

    json_object_foreach (groups, group_name, group) {
        bool points = strcmp(group_name, "points") == 0 || strcmp(group_name, "terms") == 0;
        if (points || strcmp(group_name, "asked") == 0 || strcmp(group_name, "refused") == 0)
            sort_members(group);
        json_object_foreach (group, name, stat)
            summarise(stat, games, !points && strcmp(group_name, "score") != 0);
    }
    if (match)
        add_match_headlines(result);
    if (cli_flag(args, "json"))
        cli_print_json(json_incref(result));
    else if (match)
        print_match(result);
    else
        print_simulation(result);
    json_decref(result);
}
