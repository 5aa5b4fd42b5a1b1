#include "harness/choice.h"

#include "harness/table.h"

#include <stdatomic.h>

const char *choice(carc_bot_def def, uint64_t seed)
{
    carc_random random = carc_random_seed(seed, 0);

    def.size = sizeof def;
    carc_bot *bot = carc_bot_new(rules, &def, report);
    carc_move move = carc_bot_choose(bot, game, &random);
    carc_bot_free(bot);
    ck_assert_pstr_eq(carc_game_check(game, move), NULL);
    return move_text(move);
}

bool after_five_questions(void *asked)
{
    return atomic_fetch_add((atomic_int *)asked, 1) >= 5;
}
