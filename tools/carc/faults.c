#include "faults.h"

static int complain(const char *expansion, const char *where, const char *sentence)
{
    fflush(stdout);
    fprintf(
        stderr,
        "error: the expansion \"%s\" broke a contract%s: %s\n  hint: `carc audit` names the hook\n",
        expansion, where, sentence);
    return CLI_INVALID;
}

void log_fault(fault_log *log, const carc_game *game, int64_t number)
{
    if (!carc_game_fault(game, NULL))
        return;
    pthread_mutex_lock(&log->lock);
    if (log->games++ == 0 || number < log->first) {
        log->first = number;
        log->sentence = carc_game_fault(game, &log->expansion);
    }
    pthread_mutex_unlock(&log->lock);
}

int report_faults(const fault_log *log)
{
    char where[100];

    snprintf(where, sizeof where, " in game %lld (games with a fault: %lld)",
             (long long)log->first + 1, (long long)log->games);
    return log->games ? complain(log->expansion, where, log->sentence) : CLI_OK;
}

void print_fault(const carc_game *game)
{
    const char *expansion;
    const char *fault = carc_game_fault(game, &expansion);

    fflush(stdout);
    if (fault)
        fprintf(stderr, "warning: the expansion %s broke its contract: %s\n", expansion, fault);
}
