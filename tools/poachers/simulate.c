#include "common/batch.h"
#include "tool.h"

#include <stdlib.h>
#include <string.h>

/* On some boards a poacher can stay out of reach for ever, so a game is given up after so many
 * moves. */
enum { WON, LOST, SUMS, LONGEST_GAME = 5000 };

typedef struct trial {
    const poachers_rules *rules;
    poachers_move (*bot)(const poachers_game *game, carc_random *random);
} trial;

static void play_game(const batch *run, int64_t number, void *scratch, int64_t *sums)
{
    const trial *job = run->job;
    carc_random random = carc_random_seed(run->seed, (uint64_t)number);
    poachers_game *game = poachers_game_init(job->rules, scratch);

    for (int moves = 0; moves < LONGEST_GAME && !poachers_game_over(game); moves++)
        poachers_game_play(game, job->bot(game, &random));
    sums[WON] += poachers_game_step(game) == POACHERS_STEP_WON;
    sums[LOST] += poachers_game_step(game) == POACHERS_STEP_LOST;
}

static int run(const cli_args *args)
{
    const char *bot = cli_value(args, "bot", "planner");
    batch games = batch_from(args, 1000);
    int status;

    if (strcmp(bot, "random") != 0 && strcmp(bot, "planner") != 0)
        cli_misuse(args, "--bot takes random or planner");
    poachers_rules *rules = make_rules(args, (poachers_rules_def){.players = 3}, &status);
    if (!rules)
        return status;
    games.job =
        &(trial){rules, bot[0] == 'r' ? poachers_game_random_move : poachers_game_planned_move};
    games.width = SUMS;
    games.scratch_bytes = poachers_game_size(rules);
    games.play = play_game;
    games.progress = true;
    int64_t *sums = batch_run(&games);
    json_int_t unfinished = games.played - sums[WON] - sums[LOST];
    if (cli_flag(args, "json"))
        cli_print_json(json_pack("{sI sI sI sI}", "games", (json_int_t)games.played, "won",
                                 (json_int_t)sums[WON], "lost", (json_int_t)sums[LOST],
                                 "unfinished", unfinished));
    else
        printf("%d %s players won %lld of %lld games (%.1f%%); %lld unfinished\n",
               poachers_rules_player_count(rules), bot, (long long)sums[WON],
               (long long)games.played, 100.0 * (double)sums[WON] / (double)games.played,
               (long long)unfinished);
    free(sums);
    poachers_rules_free(rules);
    return CLI_OK;
}

static const cli_option options[] = {{"bot", "BOT", "random or planner (the default)", 0}, {0}};

const cli_command simulate_command = {.name = "simulate",
                                      .operands = "",
                                      .summary =
                                          "Count a bot's wins over many games (1000 by default).",
                                      .options = {options, rules_options, batch_options},
                                      .run = run};
