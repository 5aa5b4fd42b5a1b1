/* Very many audited random games over mixtures of sets, expansions, options and players. A game
 * depends only on its number and the options, so a run can be split into ranges. */
#include "common/cli.h"
#include "soak/mixture.h"

#include <stdlib.h>
#include <time.h>

enum { MOST_REPORTS = 10, MOST_EXPANSIONS = 64, MOST_GAMES = 2000000000, CLOSE_STRIDE = 97 };

/* The odds, in eighths, that a mixture has any one expansion. Large mixtures make long and slow
 * games, so they come up less often. */
static const int densities[] = {1, 2, 1, 3, 1, 2, 1, 4, 1, 2, 1, 2, 1, 2, 1, 8,
                                1, 2, 1, 3, 1, 2, 1, 2, 1, 2, 1, 3, 1, 2, 1, 5};

static const cli_option options[] = {
    {"games", "N", "how many games to play (default 10000)", 0},
    {"first", "N", "the number of the first game (default 0)", 0},
    {"seed", "N", "fixes every game (default 1)", 0},
    {"per-mixture", "N", "games in a row that share their rules (default 50)", 0},
    {"stride", "N", "moves between full audits, on top of the one at the end (default 2000)", 0},
    {"closely", "N", "follow one game in N with copies and a reloaded record (default 499)", 0},
    {"progress", "N", "print the summary so far after every N games (default 50000)", 0},
    {0}};

typedef struct soak {
    uint64_t seed;
    int per_mixture, stride, closely;
    carc_catalog *catalog;
    carc_rules *rules; /* of the current mixture */
    int first, games, mixtures, followed, failures;
    long long moves;
    int games_with[MOST_EXPANSIONS], games_with_all;
    tokens dealt; /* of the game under way */
} soak;

static void mix_next(soak *run, int number)
{
    int index = number / run->per_mixture;
    carc_random random = carc_random_seed(~run->seed, index);
    mixture mix;

    mix_rules(run->catalog, &random, densities[index % (sizeof densities / sizeof *densities)],
              &mix);
    carc_rules_free(run->rules);
    run->rules = rules_of(run->catalog, &mix);
    run->mixtures++;
}

static const char *account_for_move(void *user, const carc_game *played, carc_move move)
{
    soak *run = user;

    write_off_ingots(played, move, &run->dealt);
    run->moves++;
    return NULL;
}

static const char *play_alone(soak *run, carc_random random)
{
    carc_game *played = cli_need(carc_game_new(run->rules));

    run->dealt = count_tokens(played);
    const char *problem = audit_watched_game(played, &random, run->stride, account_for_move, run);
    problem = problem ? problem : audit_tokens(played, run->dealt);
    carc_game_free(played);
    return problem;
}

/* The same game again, watched closely. Its record is saved if anything is wrong. */
static const char *play_closely(soak *run, int number, carc_random random, const char *known)
{
    carc_text *saved = cli_need(carc_text_new(NULL));
    const char *problem =
        audit_with_shadows(run->catalog, run->rules, &random, CLOSE_STRIDE, saved);
    char path[64];

    problem = known ? known : problem;
    snprintf(path, sizeof path, "soak-%d.json", number);
    if (problem && run->failures < MOST_REPORTS)
        printf("%s %s\n", carc_text_save(saved, path, NULL) ? "wrote" : "cannot write", path);
    carc_text_free(saved);
    run->followed++;
    return problem;
}

static void count_expansions(soak *run)
{
    const carc_expansion *expansion;
    bool all = true;

    for (int i = 0; (expansion = carc_catalog_expansion(run->catalog, i)); i++) {
        bool present = audit_find_expansion(run->rules, expansion->name) != CARC_NONE;
        run->games_with[i] += present;
        all &= present;
    }
    run->games_with_all += all;
}

static const char *play_game(soak *run, int number)
{
    carc_random random = carc_random_seed(run->seed, number);

    if (number == run->first || number % run->per_mixture == 0)
        mix_next(run, number);
    if (!run->rules)
        return "the rules cannot be made";
    count_expansions(run);
    const char *problem = play_alone(run, random);
    return problem || number % run->closely == 0 ? play_closely(run, number, random, problem)
                                                 : NULL;
}

static void summarise(const soak *run)
{
    const carc_expansion *expansion;

    printf("games %d to %d of seed %llu: %d with a problem, %.2f ms of processor time each\n",
           run->first, run->first + run->games - 1, (unsigned long long)run->seed, run->failures,
           1000.0 * (double)clock() / CLOCKS_PER_SEC / run->games);
    printf(
        "  %lld moves played with checks; after each, faults, and events against scores and deck\n"
        "  at every end and one move in %d: a flood fill, figures, tiles and legal moves\n"
        "  at every end: tokens; one move in %d: figures\n"
        "  %d games played again with copies, a reloaded record and an audit every %d moves\n"
        "  %d mixtures; games with every expansion %d",
        run->moves, run->stride, audit_figure_stride(run->stride), run->followed, CLOSE_STRIDE,
        run->mixtures, run->games_with_all);
    for (int i = 0; (expansion = carc_catalog_expansion(run->catalog, i)); i++)
        printf(",%s%s %d", i % 4 ? " " : "\n  ", expansion->name, run->games_with[i]);
    printf("\n");
    fflush(stdout);
}

static int play_games(const cli_args *args)
{
    soak run = {
        .seed = cli_number(args, "seed", 1, 0, UINT64_MAX),
        .per_mixture = (int)cli_number(args, "per-mixture", 50, 1, MOST_GAMES),
        .stride = (int)cli_number(args, "stride", 2000, 1, MOST_GAMES / 2),
        .closely = (int)cli_number(args, "closely", 499, 1, MOST_GAMES),
        .first = (int)cli_number(args, "first", 0, 0, MOST_GAMES / 2),
    };
    int games = (int)cli_number(args, "games", 10000, 1, MOST_GAMES / 2);
    int progress = (int)cli_number(args, "progress", 50000, 1, MOST_GAMES);

    run.catalog = cli_need(carc_catalog_new(NULL));
    while (run.games < games) {
        int number = run.first + run.games++;
        const char *problem = play_game(&run, number);
        if (problem && run.failures++ < MOST_REPORTS) {
            printf("game %d: %s\n", number, problem);
            fflush(stdout);
        }
        if (run.games % progress == 0 || run.games == games)
            summarise(&run);
    }
    carc_rules_free(run.rules);
    carc_catalog_free(run.catalog);
    return run.failures != 0;
}

int main(int argc, char **argv)
{
    static const cli_command command = {.operands = "",
                                        .summary = "Play audited random games.",
                                        .options = {options},
                                        .run = play_games};
    static const cli_command *const commands[] = {&command, NULL};

    return cli_main(&(cli_program){.name = "soak", .commands = commands}, argc, argv);
}
