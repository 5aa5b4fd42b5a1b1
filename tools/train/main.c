/* carc-train: makes weights for the expert. */
#include "bots/expert/tokens.h"
#include "carc/tool.h"
#include "selfplay.h"
#include "support/shares.h"

#include <stdatomic.h>
#include <stdlib.h>

enum {
    ROUND = 8,          /* games that are played by the same weights, so threads can share them */
    REMEMBERED = 30000, /* games, of which some are studied again after each new one */
    REVISIONS = 5,
    GAMES_PER_STEP = 2,
    REPORTS = 20,
    MOST_TABLES = 256
};

typedef struct course {
    carc_net net;
    uint64_t seed;
    carc_random random;
    learner *learner;
    int games, threads, record_count;
    float rate;
    bool tokens_only;
    bool learnt[CARC_NET_TOKENS];
    carc_record *records[MOST_TABLES];
    table *tables[ROUND][MOST_TABLES]; /* by thread and record, once they are needed */
    script memory[REMEMBERED];
    atomic_int next; /* the game to play */
    int end;         /* of this round */
} course;

static table *table_for(course *self, int game, int thread)
{
    int index = game % self->record_count;
    table **own = &self->tables[thread][index];

    if (!*own)
        *own = table_new(carc_game_rules(carc_record_game(self->records[index])), &self->net);
    return *own;
}

static void play_games(void *job, int share)
{
    course *self = job;

    for (int game; (game = atomic_fetch_add(&self->next, 1)) < self->end;) {
        /* Streams that no match uses. */
        carc_random random = carc_random_seed(self->seed, ~(uint64_t)game - 1);
        table_play(table_for(self, game, share), &random, &self->memory[game % REMEMBERED]);
    }
}

static void play_round(course *self, int first)
{
    self->next = first;
    self->end = carc_least(first + ROUND, self->games);
    carc_share_out(play_games, self, self->threads);
}

/* A token that no game has shown would keep the random worth that it started with. */
static void note_tokens(course *self, const episode *game)
{
    for (int i = 0; i < game->term_count; i++)
        if (game->terms[i].kind == CARC_TERM_TOKEN)
            self->learnt[game->terms[i].rows[0]] = true;
}

/* Returns the mean squared error. */
static float study(course *self, int game, float trust)
{
    const episode *recalled =
        table_recall(table_for(self, game, 0), &self->memory[game % REMEMBERED]);

    note_tokens(self, recalled);
    return learner_study(self->learner, recalled, trust);
}

static void train(course *self)
{
    float error = 0;
    int since = 0;

    for (int game = 0; game < self->games; game++) {
        float progress = (float)game / (float)self->games;
        /* The better the values, the more they can stand in for the noisy results. */
        float trust = 0.25F + 0.35F * progress;
        float rate = self->rate * (1.01F - progress);
        /* Early games were played badly, so the older third is forgotten. */
        int recent = carc_least(game - game / 3 + 1, REMEMBERED - ROUND);
        if (game % ROUND == 0)
            play_round(self, game);
        error += study(self, game, trust);
        for (int i = 0; i < REVISIONS; i++) {
            /* Tokens start from nothing and have few games, so they need more steps. */
            if (self->tokens_only && i % 2)
                learner_step(self->learner, rate, &self->net);
            study(self, game - carc_random_below(&self->random, recent), trust);
        }
        if ((game + 1) % GAMES_PER_STEP == 0)
            learner_step(self->learner, rate, &self->net);
        if (++since > self->games / REPORTS || game + 1 == self->games) {
            fprintf(stderr, "%d games: squared error %.1f\n", game + 1, (double)error / since);
            error = 0;
            since = 0;
        }
    }
}

/* Starts from the weights in `path`, from the built-in ones for NULL, or from nothing. */
static bool begin(course *self, tool *kit, const char *path, bool afresh)
{
    carc_text *bytes = cli_need(carc_text_new(NULL));
    bool read = !path || cli_read(bytes, path, kit->report);
    carc_allocator allocator = carc_allocator_or_default(NULL);
    carc_source source = carc_source_begin(&allocator, path, kit->report);

    if (read && !afresh)
        carc_net_read(&self->net, path ? carc_text_data(bytes) : NULL, carc_text_length(bytes),
                      &source);
    carc_text_free(bytes);
    self->learner = learner_new(afresh ? NULL : &self->net, self->tokens_only, &self->random);
    self->rate = afresh ? 0.003F : 0.001F;
    return carc_source_end(&source) && read;
}

static int save(const carc_net *net, const char *path)
{
    unsigned char *bytes = cli_need(malloc(CARC_WEIGHTS_BYTES));
    carc_text *text = cli_need(carc_text_new(NULL));

    carc_net_write(net, bytes);
    carc_text_bytes(text, bytes, CARC_WEIGHTS_BYTES);
    int status = cli_write(text, path);
    carc_text_free(text);
    free(bytes);
    return status;
}

static int run(const cli_args *args)
{
    const char *output = cli_value(args, "output", NULL);
    const char *from = cli_value(args, "from", NULL);
    bool afresh = cli_flag(args, "afresh");
    int games = (int)cli_number(args, "games", 5000, 1, 1000000000);
    int threads = (int)cli_number(args, "threads", 1, 1, ROUND);
    uint64_t seed = cli_seed(args, 1);
    const char *path;

    if (!output)
        cli_misuse(args, "say where the weights go, with -o FILE");
    if (afresh && cli_flag(args, "tokens-only"))
        cli_misuse(args, "--tokens-only needs weights to go on from, so leave out --afresh");
    if (from && afresh)
        cli_misuse(args, "give --from or --afresh, not both");
    tool kit = tool_open(args);
    course *self = cli_need(calloc(1, sizeof *self));
    self->games = games;
    self->threads = threads;
    self->seed = seed;
    self->tokens_only = cli_flag(args, "tokens-only");
    self->random = carc_random_seed(seed, UINT64_MAX);
    bool ready = begin(self, &kit, from, afresh);
    while (ready && (path = cli_nth(args, NULL, self->record_count)))
        ready = (self->records[self->record_count++] = tool_record(&kit, path)) != NULL;
    for (int slot = 0; slot < CARC_NET_TOKENS; slot++)
        self->learnt[slot] = self->net.tokens[slot] != 0;
    for (int i = 0; ready && i < self->record_count; i++)
        carc_net_adopt_tokens(&self->net, carc_game_rules(carc_record_game(self->records[i])));
    if (ready)
        train(self);
    for (int slot = 0; slot < CARC_NET_TOKENS; slot++)
        self->net.tokens[slot] = self->learnt[slot] ? self->net.tokens[slot] : 0;
    int status = ready ? save(&self->net, output) : CLI_INVALID;
    for (int i = 0; i < self->record_count; i++) {
        for (int thread = 0; thread < ROUND; thread++)
            table_free(self->tables[thread][i]);
        carc_record_free(self->records[i]);
    }
    for (int i = 0; i < REMEMBERED; i++)
        script_release(&self->memory[i]);
    free(self->learner);
    free(self);
    return tool_close(&kit, status);
}

int main(int argc, char **argv)
{
    static const cli_option options[] = {
        {"output", "FILE", "where the weights go", 'o'},
        {"games", "N", "how many to play (default 5000)", 0},
        {"seed", "N", "fixes the weights (default 1)", 0},
        {"threads", "N", "1 to 8 (default 1); the weights do not depend on it", 0},
        {"from", "FILE", "go on from these weights (default: the built-in ones)", 0},
        {"afresh", NULL, "start from random weights", 0},
        {"tokens-only", NULL, "learn only what tokens are worth, and keep all else", 0},
        {0}};
    static const cli_command command = {
        .operands = "RECORD...",
        .summary = "Train weights for the bot `expert`, by playing it against itself.",
        .details = "The games take the rules of each RECORD in turn; its moves do not matter.",
        .least = 1,
        .most = MOST_TABLES,
        .options = {options},
        .run = run};
    static const cli_command *const commands[] = {&command, NULL};
    static const cli_program program = {"carc-train", "Trains the bot `expert`.", plugin_options,
                                        commands};

    return cli_main(&program, argc, argv);
}
