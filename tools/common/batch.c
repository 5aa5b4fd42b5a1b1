#include "common/batch.h"

#include "support/clock.h"
#include "support/shares.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MAX_GAMES = 2000000000, CACHE_LINE = 128, BAR_WIDTH = 30 };

const cli_option batch_options[] = {
    {"games", "N", "how many games to play", 0},
    {"threads", "N", "threads to play them on (default 1); the result is the same", 0},
    {"seed", "N", "fixes every game (default 1)", 0},
    {"json", NULL, "print the result as JSON", 0},
    {0}};

const cli_option shard_options[] = {
    {"shard", "I/N", "play only part I of N; `carc merge` adds up the parts", 0}, {0}};

typedef struct crew {
    const batch *run;
    atomic_llong next; /* the first game of this shard that nobody has claimed */
    int64_t *sums[CARC_MOST_SHARES];
    bool shows_progress;
} crew;

batch batch_from(const cli_args *args, int64_t default_games)
{
    batch run = {.games = (int64_t)cli_number(args, "games", (uint64_t)default_games, 1, MAX_GAMES),
                 .seed = cli_seed(args, 1),
                 .threads = (int)cli_number(args, "threads", 1, 1, CARC_MOST_SHARES)};
    const char *text = cli_value(args, "shard", "1/1");
    char *end = NULL;
    long part = strtol(text, &end, 10);
    long parts = *end == '/' ? strtol(end + 1, &end, 10) : 0;

    if (*end || part < 1 || part > parts || parts > 1000000)
        cli_misuse(args, "--shard takes I/N with I from 1 to N, not '%.60s'", text);
    run.shard = (int)part - 1;
    run.shards = (int)parts;
    return run;
}

/* Zeroed memory that shares no cache line with another thread's. */
static void *private_memory(size_t bytes)
{
    size_t rounded = (bytes / CACHE_LINE + 1) * CACHE_LINE;

    return memset(cli_need(cli_allocate_aligned(CACHE_LINE, rounded)), 0, rounded);
}

static void show_progress(int64_t done, int64_t total)
{
    fputs("\r[", stderr);
    for (int i = 0; i < BAR_WIDTH; i++)
        fputc(i * total < done * BAR_WIDTH ? '#' : '.', stderr);
    fprintf(stderr, "] %lld of %lld games", (long long)done, (long long)total);
}

static void work(void *job, int share)
{
    crew *self = job;
    const batch *run = self->run;
    void *scratch = private_memory(run->scratch_bytes);
    int64_t chunk = run->played / (500LL * run->threads) + 1;
    double shown = 0;
    int64_t first;

    while ((first = atomic_fetch_add(&self->next, chunk)) < run->played) {
        if (share == 0 && self->shows_progress && carc_milliseconds() - shown > 100) {
            show_progress(first, run->played);
            shown = carc_milliseconds();
        }
        for (int64_t i = first; i < first + chunk && i < run->played; i++)
            run->play(run, i * run->shards + run->shard, scratch, self->sums[share]);
    }
    cli_release_aligned(scratch);
}

int64_t *batch_run(batch *run)
{
    crew self = {.run = run, .shows_progress = run->progress && isatty(STDERR_FILENO)};
    int64_t *sums = cli_need(calloc((size_t)run->width + 1, sizeof *sums));
    double start = carc_milliseconds();

    run->played = (run->games - run->shard + run->shards - 1) / run->shards;
    for (int i = 0; i < run->threads; i++)
        self.sums[i] = private_memory((size_t)run->width * sizeof *sums);
    carc_share_out(work, &self, run->threads);
    for (int i = 0; i < run->threads; i++) {
        for (int j = 0; j < run->width; j++)
            sums[j] += self.sums[i][j];
        cli_release_aligned(self.sums[i]);
    }
    run->seconds = (carc_milliseconds() - start) / 1000;
    if (self.shows_progress)
        fputs("\r\033[K", stderr);
    return sums;
}
