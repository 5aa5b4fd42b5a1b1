/* Playing many numbered games on several threads. Results are sums of integers, so they are the
 * same however the games are spread over threads or machines. */
#ifndef TOOLS_COMMON_BATCH_H
#define TOOLS_COMMON_BATCH_H

#include "common/cli.h"

typedef struct batch {
    int64_t games;
    uint64_t seed;
    int threads;
    int shard, shards; /* this run plays the games whose number is `shard` modulo `shards` */
    bool progress;     /* show a bar if standard error is a terminal */

    const void *job;
    int width;            /* how many sums there are */
    size_t scratch_bytes; /* for each thread */
    void (*play)(const struct batch *run, int64_t number, void *scratch, int64_t *sums);

    int64_t played; /* set by batch_run */
    double seconds;
} batch;

extern const cli_option batch_options[], shard_options[];

/* A batch with --games, --threads, --seed and --shard from the command line. */
batch batch_from(const cli_args *args, int64_t default_games);

/* Plays the games. Returns `width` sums, for the caller to free. */
int64_t *batch_run(batch *run);

#endif
