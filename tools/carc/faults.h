/* Telling the user that an expansion broke a contract in ordinary play. */
#ifndef TOOLS_CARC_FAULTS_H
#define TOOLS_CARC_FAULTS_H

#include "tool.h"

#include <pthread.h>

/* Warns on standard error if an expansion has broken its contract in this game. */
void print_fault(const carc_game *game);

/* The faults of many games on several threads. */
typedef struct fault_log {
    pthread_mutex_t lock;
    int64_t games, first;
    const char *expansion, *sentence;
} fault_log;

#define FAULT_LOG_INITIALIZER                                                                      \
    {                                                                                              \
        .lock = PTHREAD_MUTEX_INITIALIZER                                                          \
    }

void log_fault(fault_log *log, const carc_game *game, int64_t number);

/* Names the lowest-numbered game with a fault on standard error. Returns the exit status. */
int report_faults(const fault_log *log);

#endif
