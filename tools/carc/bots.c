#include "bots.h"

#include <stdlib.h>
#include <string.h>

bool parse_bot(const char *text, carc_bot_def *def)
{
    static const char *const names[] = {"random", "greedy", "mcts"};
    char *end = NULL;

    *def = (carc_bot_def){.size = sizeof *def};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++)
        if (strcmp(text, names[i]) == 0)
            def->name = names[i];
    if (def->name || strncmp(text, "mcts:", strlen("mcts:")) != 0)
        return def->name != NULL;
    long budget = strtol(text + strlen("mcts:"), &end, 10);
    if (budget < 1 || budget > 1000000000 || (*end && strcmp(end, "ms") != 0))
        return false;
    *(*end ? &def->milliseconds : &def->playouts) = (int)budget;
    def->name = "mcts";
    return true;
}

carc_bot *make_bot(const carc_rules *rules, const carc_bot_def *def)
{
    return cli_need(carc_bot_new(rules, def, NULL));
}
