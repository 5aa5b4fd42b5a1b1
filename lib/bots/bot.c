#include "bots/bots.h"

#include "support/names.h"
#include "support/source.h"

#include <limits.h>
#include <math.h>

enum {
    RANDOM,
    GREEDY,
    MCTS,
    MAX_THREADS = 256,
    DEFAULT_PLAYOUTS = 1000,
    DEFAULT_MEMORY = 64 << 20
};

double carc_lead(const double *values, int players, int player)
{
    double rival = players > 1 ? -HUGE_VAL : 0;

    for (int other = 0; other < players; other++)
        if (other != player && values[other] > rival)
            rival = values[other];
    return values[player] - rival;
}

/* Copies the definition with its defaults filled in, and returns which bot it names. */
static int read_def(carc_source *source, const carc_bot_def *given, carc_bot_def *def)
{
    static const char *const names[] = {"random", "greedy", "mcts", NULL};

    if (!carc_copy_def(def, sizeof *def, given) || def->playouts < 0 || def->milliseconds < 0 ||
        def->threads < 0 || def->threads > MAX_THREADS)
        carc_error(
            source, NULL, "bad-value", "see <carc/bot.h>",
            "a bot's definition needs its `size`, no negative budget, and at most %d threads",
            MAX_THREADS);
    int kind = def->name ? carc_find_word(names, def->name) : MCTS;
    if (kind == CARC_NONE)
        carc_error(source, NULL, "bad-value", "use one of: random, greedy, mcts",
                   "there is no bot \"%.80s\"", def->name);
    def->name = NULL;
    if (!def->playouts)
        def->playouts = def->milliseconds ? INT_MAX : DEFAULT_PLAYOUTS;
    def->threads += !def->threads;
    def->memory = def->memory ? def->memory : DEFAULT_MEMORY;
    return kind;
}

carc_bot *carc_bot_new(const carc_rules *rules, const carc_bot_def *def, carc_report *report)
{
    carc_source source = carc_source_begin(carc_rules_allocator(rules), NULL, report);
    carc_bot draft = {.arena.allocator = *carc_rules_allocator(rules), .rules = rules};
    int kind = read_def(&source, def, &draft.def);
    carc_bot *bot = carc_source_ok(&source) ? carc_arena_array(&draft.arena, 1, sizeof *bot) : NULL;

    if (bot && kind == GREEDY)
        carc_prepare_greedy(&draft);
    if (bot && kind == MCTS)
        carc_prepare_mcts(&draft);
    source.no_memory |= draft.arena.failed;
    if (carc_source_end(&source) && bot) {
        *bot = draft;
        return bot;
    }
    carc_arena_release(&draft.arena);
    return NULL;
}

void carc_bot_free(carc_bot *bot)
{
    if (bot)
        carc_arena_release(&bot->arena);
}

carc_move carc_bot_choose(carc_bot *bot, const carc_game *game, carc_random *random)
{
    if (carc_game_rules(game) != bot->rules)
        return 0;
    if (!bot->choose || carc_game_chance(game) || carc_game_legal(game, NULL, 0) <= 1)
        return carc_game_random_move(game, random);
    return bot->choose(bot, game, random);
}
