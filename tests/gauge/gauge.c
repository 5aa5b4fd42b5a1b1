/* Measures what a match does not show: how long a bot's turns and an analysis take, and whether the
 * stated chances come true. */
#include "common/cli.h"
#include "support/clock.h"

#include <carc/analysis.h>
#include <carc/carc.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { BANDS = 5, LAST_TURNS = 10, MOST_GAMES = 1000000, MOST_TURNS = 100000 };

typedef struct bench {
    carc_catalog *catalog;
    carc_rules *rules;
    carc_bot_def def;
    carc_bot *bot;
    uint64_t seed;
    int games;
} bench;

static void *or_exit(void *made, carc_report *report)
{
    if (!made)
        exit(cli_flush_report(report, stderr));
    return made;
}

static bench bench_open(const cli_args *args)
{
    carc_report *report = cli_need(carc_report_new(NULL));
    carc_text *all = cli_need(carc_text_new(NULL));
    const char *with = cli_value(args, "with", "");
    const carc_expansion *expansion;
    bench self = {.catalog = cli_need(carc_catalog_new(NULL)),
                  .def = {.size = sizeof self.def, .name = cli_value(args, "bot", "expert")},
                  .seed = cli_seed(args, 1),
                  .games = (int)cli_number(args, "games", 10, 1, MOST_GAMES)};

    for (int i = 0; (expansion = carc_catalog_expansion(self.catalog, i)); i++) {
        carc_text_append_printable(all, expansion->name);
        carc_text_append_printable(all, ",");
    }
    carc_rules_def rules = {.size = sizeof rules,
                            .with = strcmp(with, "all") == 0 ? carc_text_data(all) : with};
    self.rules = or_exit(carc_rules_new(self.catalog, &rules, report), report);
    self.bot = or_exit(carc_bot_new(self.rules, &self.def, report), report);
    carc_text_free(all);
    carc_report_free(report);
    return self;
}

static int bench_close(bench *self)
{
    carc_bot_free(self->bot);
    carc_rules_free(self->rules);
    carc_catalog_free(self->catalog);
    return CLI_OK;
}

static carc_record *play_game(const bench *self, carc_bot *bot, int number)
{
    carc_record *record = cli_need(carc_record_new(self->rules));
    carc_random random = carc_random_seed(self->seed, (uint64_t)number);
    const carc_game *game = carc_record_game(record);

    while (!carc_game_over(game))
        if (!carc_record_play(record, carc_bot_choose(bot, game, &random), NULL))
            abort();
    return record;
}

static carc_analysis *analyse(const bench *self, const carc_record *record)
{
    carc_report *report = cli_need(carc_report_new(NULL));
    carc_analysis *analysis = or_exit(carc_analysis_new(record, &self->def, report), report);

    while (carc_analysis_step(analysis))
        continue;
    carc_report_free(report);
    return analysis;
}

static int by_size(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* Plays up to the next draw, and returns how long the choices took. Without a bot they are random.
 */
static double play_turn(carc_bot *bot, carc_game *game, carc_random *random)
{
    double began = carc_milliseconds();

    while (carc_game_step(game) == CARC_STEP_DRAW)
        carc_game_play(game, carc_game_random_move(game, random));
    while (carc_game_step(game) != CARC_STEP_DRAW && !carc_game_over(game))
        carc_game_play(game, bot ? carc_bot_choose(bot, game, random)
                                 : carc_game_random_move(game, random));
    return carc_milliseconds() - began;
}

static int time_turns(const cli_args *args)
{
    int every = (int)cli_number(args, "every", 1, 1, 100);
    bench self = bench_open(args);
    double *times = cli_need(calloc(MOST_TURNS, sizeof *times));
    carc_game *game = cli_need(carc_game_new(self.rules));
    double sum = 0;
    int count = 0;

    for (int number = 0; number < self.games; number++) {
        carc_random random = carc_random_seed(self.seed, (uint64_t)number);
        carc_game_init(self.rules, game);
        for (int turn = 0; !carc_game_over(game) && count < MOST_TURNS; turn++)
            if (turn % every)
                play_turn(NULL, game, &random);
            else
                sum += times[count++] = play_turn(self.bot, game, &random);
    }
    qsort(times, (size_t)count, sizeof *times, by_size);
    printf("%d turns: %.2f ms on average, 99%% within %.1f ms, the longest %.1f ms\n", count,
           sum / count, times[count * 99 / 100], times[count - 1]);
    carc_game_free(game);
    free(times);
    return bench_close(&self);
}

static int time_analyses(const cli_args *args)
{
    bench self = bench_open(args);
    carc_bot_def def = {.size = sizeof def, .name = "expert:level4"};
    carc_bot *player = cli_need(carc_bot_new(self.rules, &def, NULL));
    double sum = 0;

    for (int number = 0; number < self.games; number++) {
        carc_record *record = play_game(&self, player, number);
        double began = carc_milliseconds();
        carc_analysis_free(analyse(&self, record));
        sum += carc_milliseconds() - began;
        carc_record_free(record);
    }
    printf("%.2f s for an analysis, on average\n", sum / self.games / 1000);
    carc_bot_free(player);
    return bench_close(&self);
}

/* The moves after which the favourite's stated chance lay in one band. */
typedef struct band {
    double moves, stated, won;
    double surplus; /* of wins over chances, in the present game */
    double squares; /* of each game's surplus, since a game's moves share their luck */
} band;

static void note_game(const carc_analysis *analysis, band all[BANDS], band late[BANDS])
{
    const carc_game *end = carc_record_game(analysis->record);
    carc_game *game = cli_need(carc_game_clone(carc_record_start(analysis->record)));

    for (int i = 0; i < analysis->moves; i++) {
        const carc_verdict *verdict = carc_analysis_verdict(analysis, i);
        int favourite = verdict->chances[1] > verdict->chances[0];
        double stated = verdict->chances[favourite];
        double won = (1 + carc_game_rank(end, !favourite) - carc_game_rank(end, favourite)) / 2.0;
        int index = (int)fmin((stated - 0.5) * 2 * BANDS, BANDS - 1);
        carc_game_play(game, verdict->move);
        int tables =
            carc_game_over(game) ? 0 : 1 + (carc_game_tiles_left(game, CARC_ANY) < LAST_TURNS);
        for (int table = 0; table < tables; table++) {
            band *own = &(table ? late : all)[index];
            own->moves++;
            own->stated += stated;
            own->won += won;
            own->surplus += won - stated;
        }
    }
    for (int i = 0; i < 2 * BANDS; i++) {
        band *own = i < BANDS ? &all[i] : &late[i - BANDS];
        own->squares += own->surplus * own->surplus;
        own->surplus = 0;
    }
    carc_game_free(game);
}

static void print_bands(const char *title, const band bands[BANDS])
{
    printf("%s\n  stated, %%  won, %%  standard error\n", title);
    for (const band *each = bands; each < bands + BANDS; each++)
        if (each->moves > 0)
            printf("  %9.1f  %6.1f  %14.1f\n", 100 * each->stated / each->moves,
                   100 * each->won / each->moves, 100 * sqrt(each->squares) / each->moves);
}

static int check_chances(const cli_args *args)
{
    bench self = bench_open(args);
    band all[BANDS] = {0};
    band late[BANDS] = {0};

    for (int number = 0; number < self.games; number++) {
        carc_record *record = play_game(&self, self.bot, number);
        carc_analysis *analysis = analyse(&self, record);
        note_game(analysis, all, late);
        carc_analysis_free(analysis);
        carc_record_free(record);
    }
    print_bands("After every move", all);
    print_bands("In the last ten turns", late);
    return bench_close(&self);
}

int main(int argc, char **argv)
{
    static const cli_option options[] = {
        {"bot", "BOT", "the bot to measure (default expert)", 0},
        {"with", "A,B", "add expansions together with their tiles, or all of them: all", 0},
        {"games", "N", "how many two-player games (default 10)", 0},
        {"seed", "N", "fixes the games (default 1)", 0},
        {0}};
    static const cli_option pace[] = {
        {"every", "N", "the bot plays one turn in N, and the rest are random (default 1)", 0}, {0}};
    static const cli_command turns = {"turns", "", "Time the bot's turns.", .options = {pace},
                                      .run = time_turns};
    static const cli_command analysis = {
        "analysis", "", "Time its analysis of games that level 4 plays.", .run = time_analyses};
    static const cli_command chances = {
        "chances", "", "Compare the chances that it states in its own games with their results.",
        .run = check_chances};
    static const cli_command *const commands[] = {&turns, &analysis, &chances, NULL};
    static const cli_program program = {"gauge", "Measures the bots.", options, commands};

    return cli_main(&program, argc, argv);
}
