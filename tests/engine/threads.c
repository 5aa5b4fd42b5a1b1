/* Many threads on one rules object, one catalog and one const game. `make sanitize-threads` runs
 * this under ThreadSanitizer. */
#include "harness/audit.h"
#include "harness/table.h"

#include <pthread.h>

static void *work(void *result)
{
    carc_random random = carc_random_seed(1, 0);
    carc_record *own = carc_record_new(rules);
    carc_game *copy = carc_game_clone(game);
    carc_bot *bot = carc_bot_new(
        rules, &(carc_bot_def){.size = sizeof(carc_bot_def), .playouts = 200, .threads = 2}, NULL);

    carc_tileset_free(carc_tileset_builtin(catalog, "river", NULL));
    carc_game_play(copy, carc_bot_choose(bot, game, &random));
    if (!audit_features(game) && !audit_random_game(copy, &random, 100))
        *(uint64_t *)result = carc_game_hash(copy);
    carc_bot_free(bot);
    carc_game_free(copy);
    carc_record_free(own);
    return NULL;
}

TEST(threads_share_rules_and_a_position_and_agree)
{
    pthread_t threads[8];
    uint64_t results[COUNT(threads)] = {0};

    start("base-gardens,robbers-son,inns-cathedrals,river,traders-builders,princess-dragon",
          "robbers-son,abbot,inns-cathedrals,river,traders-builders,princess-dragon", NULL);
    turn("RV5 1,0 90", "put meeple road:N; draw RV9");
    for (int i = 0; i < COUNT(threads); i++)
        ck_assert_int_eq(pthread_create(&threads[i], NULL, work, &results[i]), 0);
    for (int i = 0; i < COUNT(threads); i++) {
        pthread_join(threads[i], NULL);
        ck_assert(results[i] != 0 && results[i] == results[0]);
    }
}
