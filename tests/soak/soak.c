/* Very many audited random games. Each of a few hundred mixtures of sets, expansions, options and
 * players gets its share. */
#include "common/batch.h"
#include "harness/audit.h"

#include <stdlib.h>
#include <string.h>

enum { MIXTURES = 512, LIST_BYTES = 600 };

static void append(char list[LIST_BYTES], const char *key, const char *value)
{
    size_t used = strlen(list);

    snprintf(list + used, LIST_BYTES - used, "%s%s%s,", key, *value ? "=" : "", value);
}

static void vary_options(const carc_catalog *catalog, const char *expansion, carc_random *random,
                         char list[LIST_BYTES])
{
    const carc_option *option;

    for (int i = 0; (option = carc_catalog_option(catalog, expansion, i)); i++)
        if (option->choices && carc_random_below(random, 3) == 0)
            append(list, option->key,
                   option->choices[carc_random_below(random, option->maximum + 1)]);
}

static carc_rules *mixture(const carc_catalog *catalog, int number)
{
    carc_random random = carc_random_seed(1, number);
    char sets[LIST_BYTES] = "";
    char expansions[LIST_BYTES] = "";
    char options[LIST_BYTES] = "";

    append(sets, carc_catalog_set(catalog, carc_random_below(&random, 2)), "");
    for (int i = 2; carc_catalog_set(catalog, i); i++)
        if (carc_random_below(&random, 2))
            append(sets, carc_catalog_set(catalog, i), "");
    vary_options(catalog, NULL, &random, options);
    for (int i = 0; carc_catalog_expansion(catalog, i); i++)
        if (number >> i & 1) {
            append(expansions, carc_catalog_expansion(catalog, i)->name, "");
            vary_options(catalog, carc_catalog_expansion(catalog, i)->name, &random, options);
        }
    return cli_need(carc_rules_new(catalog,
                                   &(carc_rules_def){.size = sizeof(carc_rules_def),
                                                     .players = 1 + number / 64,
                                                     .sets = sets,
                                                     .expansions = expansions,
                                                     .options = options},
                                   NULL));
}

static void play_game(const batch *run, int64_t number, void *scratch, int64_t *failures)
{
    carc_rules *const *rules = run->job;
    carc_random random = carc_random_seed(run->seed, number);
    const char *problem =
        audit_random_game(carc_game_init(rules[number % MIXTURES], scratch), &random, 2000);

    if (problem && ++*failures < 10)
        printf("game %lld: %s\n", (long long)number, problem);
}

static int soak(const cli_args *args)
{
    batch games = batch_from(args, 1000000);
    carc_catalog *catalog = cli_need(carc_catalog_new(NULL));
    carc_rules *rules[MIXTURES];

    for (int i = 0; i < MIXTURES; i++) {
        rules[i] = mixture(catalog, i);
        if (carc_game_size(rules[i]) > games.scratch_bytes)
            games.scratch_bytes = carc_game_size(rules[i]);
    }
    games.job = rules;
    games.width = 1;
    games.play = play_game;
    games.progress = true;
    int64_t *failures = batch_run(&games);
    int status = *failures != 0;
    printf("%lld games, %lld with a problem, in %.0f s\n", (long long)games.played,
           (long long)*failures, games.seconds);
    for (int i = 0; i < MIXTURES; i++)
        carc_rules_free(rules[i]);
    carc_catalog_free(catalog);
    free(failures);
    return status;
}

int main(int argc, char **argv)
{
    static const cli_command command = {.operands = "",
                                        .summary = "Play audited random games.",
                                        .options = {batch_options},
                                        .run = soak};
    static const cli_command *const commands[] = {&command, NULL};

    return cli_main(&(cli_program){.name = "soak", .commands = commands}, argc, argv);
}
