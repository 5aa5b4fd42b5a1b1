/* Batches of games, and playouts in bulk. */
#include "harness/allocator.h"
#include "harness/table.h"

#include <carc/learn.h>

enum { GAMES = 5, ROOM = 4000 };

static carc_encoding *encoding;

static carc_batch *batch_of(carc_batch_def def)
{
    def.size = sizeof def;
    def.games = GAMES;
    carc_batch *batch = carc_batch_new(encoding, &def, report);

    ck_assert(batch && carc_batch_reset(batch, 3, report));
    return batch;
}

/* The arrays, which are only updated, are those of a fresh look at the game. */
static void check_arrays(const carc_batch *batch, int index)
{
    static carc_move moves[ROOM];
    static int32_t actions[ROOM];
    size_t bytes = (size_t)encoding->window * encoding->window * encoding->plane_count;
    size_t fact_bytes = encoding->fact_count * sizeof(int32_t);
    const carc_game *played = carc_batch_game(batch, index);
    int count = carc_encoding_legal(encoding, played, moves, actions, ROOM);
    int8_t *board = malloc(bytes);
    int32_t *facts = malloc(fact_bytes);
    bool *mask = calloc(encoding->action_count, 1);

    REQUIRE(carc_encoding_observe(encoding, played, carc_game_player(played), board, facts));
    REQUIRE(memcmp(board, batch->boards + index * bytes, bytes) == 0);
    REQUIRE(memcmp(facts, batch->facts + index * encoding->fact_count, fact_bytes) == 0);
    for (int i = 0; i < count; i++)
        mask[actions[i]] = true;
    REQUIRE(!count || memcmp(mask, batch->masks + index * encoding->action_count,
                             encoding->action_count) == 0);
    free(board);
    free(facts);
    free(mask);
}

static void check_ending(const carc_batch *batch, int index)
{
    static carc_move moves[ROOM];
    int count = carc_batch_history(batch, index, moves, ROOM);
    carc_game *again = carc_game_new(rules);

    for (int i = 0; i < count; i++) {
        REQUIRE(!carc_game_chance(again) || carc_game_deal(again, batch->seeds[index]) == moves[i]);
        REQUIRE(!carc_game_play(again, moves[i]));
    }
    ck_assert(carc_game_over(again));
    for (int player = 0; player < 2; player++) {
        int lead = carc_game_score(again, player) - carc_game_score(again, !player);
        ck_assert_int_eq(batch->scores[index * 2 + player], carc_game_score(again, player));
        ck_assert_float_eq(batch->rewards[index * 2 + player], (lead > 0) - (lead < 0));
    }
    carc_game_free(again);
}

TEST_EACH(a_batch_shows_its_games_truly_and_alike_on_any_number_of_threads, 2)
{
    const char *bots[] = {NULL, _i ? "random" : NULL};
    int endings = 0;

    start_def((carc_rules_def){.size = sizeof(carc_rules_def),
                               .with = _i ? "abbey-mayor,bridges-castles,tower,tunnel" : ""});
    encoding =
        carc_encoding_new(rules, &(carc_encoding_def){sizeof(carc_encoding_def), 11, 0}, NULL);
    carc_batch *one = batch_of((carc_batch_def){.bots = bots});
    carc_batch *three = batch_of((carc_batch_def){.bots = bots, .threads = 3, .masks_only = true});
    ck_assert(!three->boards && one->seeds[0] != one->seeds[1]);
    while (endings <= GAMES) {
        REQUIRE(carc_batch_step(one, one->samples, report));
        REQUIRE(carc_batch_step(three, three->samples, report));
        for (int i = 0; i < GAMES; i++) {
            REQUIRE(carc_game_hash(carc_batch_game(one, i)) ==
                    carc_game_hash(carc_batch_game(three, i)));
            REQUIRE(one->over[i] || !bots[one->players[i]]);
            check_arrays(one, i);
            if (one->over[i])
                check_ending(one, i);
            endings += one->over[i];
        }
    }
    carc_batch_free(one);
    carc_batch_free(three);
    carc_encoding_free(encoding);
}

TEST(an_illegal_action_changes_no_game)
{
    int32_t actions[GAMES];

    start("base", "", "");
    encoding = carc_encoding_new(rules, NULL, NULL);
    carc_batch *batch = batch_of((carc_batch_def){0});
    memcpy(actions, batch->samples, sizeof actions);
    actions[GAMES - 1] = -1;
    ck_assert(!carc_batch_step(batch, actions, report));
    ck_assert_str_eq(codes(), "illegal-move");
    ck_assert_int_eq(carc_batch_history(batch, 0, NULL, 0), 1);
    ck_assert(carc_batch_step(batch, batch->samples, report));
    ck_assert_int_eq(carc_batch_history(batch, 0, NULL, 0), 2);
    ck_assert_ptr_null(carc_batch_game(batch, GAMES));
    carc_batch_free(batch);
    carc_encoding_free(encoding);
}

TEST(a_batch_fails_rather_than_drop_a_move)
{
    start("base", "", "");
    play("draw U");
    encoding =
        carc_encoding_new(rules, &(carc_encoding_def){sizeof(carc_encoding_def), 1, 2}, NULL);
    carc_batch_def def = {.size = sizeof def, .start = game};
    carc_batch *batch = carc_batch_new(encoding, &def, report);

    ck_assert(!carc_batch_reset(batch, 1, report));
    ck_assert(!carc_batch_step(batch, batch->samples, report));
    ck_assert_str_eq(codes(), "too-large too-large");
    carc_batch_free(batch);
    carc_encoding_free(encoding);
}

static uint64_t hash_in(const carc_batch *batch, int index)
{
    return carc_game_hash(carc_batch_game(batch, index));
}

#define COPY(...) CARC_DEF(batch_copy, __VA_ARGS__)
#define GAMES_AT(...) ((const int32_t[]){__VA_ARGS__})

static void step_on(carc_batch *batch, int steps)
{
    while (steps-- > 0)
        REQUIRE(carc_batch_step(batch, batch->samples, report));
}

TEST_EACH(restored_games_go_on_as_their_originals_did, 2)
{
    const char *bots[] = {NULL, _i ? "random" : NULL};

    start_def((carc_rules_def){.size = sizeof(carc_rules_def), .with = _i ? "tower,tunnel" : ""});
    encoding = carc_encoding_new(rules, NULL, NULL);
    carc_batch *one = batch_of((carc_batch_def){.bots = bots});
    carc_batch *other = batch_of((carc_batch_def){.bots = bots, .threads = 3});
    step_on(other, 50);
    for (int round = 0; round < 12; round++) {
        REQUIRE(carc_batch_copy(other, COPY(.source = one, .count = GAMES), report));
        for (int i = 0; i < GAMES; i++)
            check_arrays(other, i);
        step_on(one, 17);
        step_on(other, 17);
        for (int i = 0; i < GAMES; i++) {
            REQUIRE(hash_in(one, i) == hash_in(other, i));
            REQUIRE(carc_batch_history(one, i, NULL, 0) == carc_batch_history(other, i, NULL, 0));
        }
        step_on(other, round);
    }
    carc_batch_free(one);
    carc_batch_free(other);
    carc_encoding_free(encoding);
}

TEST(a_copy_with_an_action_is_a_step_of_that_game_alone)
{
    start("base", "", "");
    encoding = carc_encoding_new(rules, NULL, NULL);
    carc_batch *batch = batch_of((carc_batch_def){0});
    carc_batch *stepped = batch_of((carc_batch_def){0});
    uint64_t untouched = hash_in(batch, 0);

    ck_assert(carc_batch_copy(batch, COPY(.count = 1, .to = GAMES_AT(1)), report));
    while (!stepped->over[0]) {
        REQUIRE(carc_batch_copy(
            batch,
            COPY(.count = 1, .from = GAMES_AT(1), .to = GAMES_AT(2), .actions = stepped->samples),
            report));
        REQUIRE(carc_batch_copy(batch, COPY(.count = 1, .from = GAMES_AT(2), .to = GAMES_AT(1)),
                                report));
        step_on(stepped, 1);
        REQUIRE(hash_in(batch, 1) == hash_in(stepped, 0));
        check_arrays(batch, 2);
    }
    check_ending(batch, 1);
    ck_assert(carc_batch_copy(
        batch, COPY(.count = 1, .from = GAMES_AT(1), .to = GAMES_AT(1), .actions = GAMES_AT(0)),
        report));
    ck_assert(batch->over[1] && batch->brought[1] && hash_in(batch, 0) == untouched);
    step_on(batch, 1);
    ck_assert(!batch->brought[1] && batch->seeds[1] != batch->seeds[2]);
    carc_batch_free(batch);
    carc_batch_free(stepped);
    carc_encoding_free(encoding);
}

TEST(a_wrong_copy_changes_no_game)
{
    start("base", "", "");
    encoding = carc_encoding_new(rules, NULL, NULL);
    carc_batch *batch = batch_of((carc_batch_def){0});
    carc_batch *empty = carc_batch_new(encoding, NULL, report);
    const carc_batch_copy_def *wrong[] = {
        COPY(.count = 2, .to = GAMES_AT(4, GAMES)),
        COPY(.count = 2, .from = GAMES_AT(0, -1), .to = GAMES_AT(4, 3)),
        COPY(.count = 2, .to = GAMES_AT(4, 4)),
        COPY(.count = 2, .to = GAMES_AT(4, 0)),
        COPY(.count = 1, .to = GAMES_AT(4), .source = empty),
        COPY(.count = -1),
        COPY(.count = 2, .to = GAMES_AT(4, 3), .actions = GAMES_AT(batch->samples[0], 0)),
        NULL};
    uint64_t seed = batch->seeds[4];

    for (int i = 0; wrong[i]; i++) {
        carc_report_clear(report);
        ck_assert(!carc_batch_copy(batch, wrong[i], report) && batch->seeds[4] == seed);
        ck_assert_str_eq(codes(), wrong[i]->actions ? "illegal-move" : "bad-value");
    }
    ck_assert(carc_batch_copy(
        batch, COPY(.count = 2, .from = GAMES_AT(0, 0), .to = GAMES_AT(4, 3), .seed = &seed),
        report));
    ck_assert(hash_in(batch, 4) == hash_in(batch, 0) && batch->seeds[4] != batch->seeds[0] &&
              batch->seeds[4] != batch->seeds[3]);
    carc_batch_free(batch);
    carc_batch_free(empty);
    carc_encoding_free(encoding);
}

#define AUTO_FIELDS "'fields': 'auto'"
#define CITY_AT(side)                                                                              \
    "{'id': 'Z', 'count': 1, 'segments': [{'type': 'city', 'at': ['" side "']}], " AUTO_FIELDS "}"

TEST(a_batch_takes_games_from_rules_that_are_alike_and_no_others)
{
    start_with_tiles(CITY_AT("N"), "", "");
    carc_record *own = carc_record_new(rules);
    encoding = carc_encoding_new(rules, NULL, NULL);
    start_with_tiles(CITY_AT("N"), "", "farmers=true");
    turn("U 1,0 0", "put meeple road:E; draw Z");
    carc_batch *batch =
        batch_of((carc_batch_def){.starts = (const carc_game *[]){NULL, game}, .start_count = 2});
    ck_assert(carc_batch_set(batch, 0, game, 1, NULL, report));
    for (int i = 0; i < GAMES; i++) {
        ck_assert_int_eq(hash_in(batch, i) == carc_game_hash(game), i == 0 || i % 2);
        check_arrays(batch, i);
    }
    start_with_tiles(CITY_AT("E"), "", "");
    ck_assert(!carc_batch_set(batch, 0, game, 1, NULL, report));
    ck_assert_str_eq(codes(), "bad-value");
    start_with_tiles(CITY_AT("N"), "", "tiny-city=2");
    ck_assert(!carc_batch_set(batch, 0, game, 1, NULL, report));
    ck_assert(!carc_batch_new(encoding, CARC_DEF(batch, .start = game), report));
    ck_assert_str_eq(codes(), "bad-value bad-value");
    step_on(batch, 3);
    carc_batch_free(batch);
    carc_encoding_free(encoding);
    carc_record_free(own);
}

TEST(playouts_in_bulk_are_those_of_single_games)
{
    int32_t bulk[7][2];

    start("base", "", "");
    turn("U 1,0 0", "put meeple road:E");
    ck_assert(carc_game_playouts(game, 5, 100, COUNT(bulk), 3, bulk[0], report));
    for (int i = 0; i < COUNT(bulk); i++) {
        carc_random random = carc_random_seed(5, 100 + i);
        carc_game *copy = carc_game_clone(game);
        carc_game_playout(copy, &random);
        ck_assert(bulk[i][0] == carc_game_score(copy, 0) && bulk[i][1] == carc_game_score(copy, 1));
        carc_game_free(copy);
    }
    ck_assert(!carc_game_playouts(game, 5, 0, 1, 0, bulk[0], report));
    ck_assert_str_eq(codes(), "bad-value");
}

static bool learn_a_little(const carc_allocator *allocator)
{
    const char *bots[] = {NULL, "greedy"};
    carc_batch_def def = {.size = sizeof def, .games = 2, .bots = bots};
    carc_catalog *own = carc_catalog_new(allocator);
    carc_rules *base = own ? carc_rules_new(own, NULL, NULL) : NULL;
    carc_encoding *code = base ? carc_encoding_new(base, NULL, report) : NULL;
    carc_batch *batch = code ? carc_batch_new(code, &def, report) : NULL;
    bool ok = batch && carc_batch_reset(batch, 1, report);
    int32_t final[2];

    for (int step = 0; ok && step < 30; step++)
        ok = carc_batch_step(batch, batch->samples, report);
    carc_batch *saved = ok ? carc_batch_new(code, NULL, report) : NULL;
    ok = saved && carc_batch_copy(saved, COPY(.source = batch, .count = 1), report);
    carc_batch_free(saved);
    ok = ok && carc_game_playouts(carc_batch_game(batch, 0), 1, 0, 1, 1, final, report);
    ok = base && or_no_memory(ok, report);
    carc_report_clear(report);
    carc_batch_free(batch);
    carc_encoding_free(code);
    carc_rules_free(base);
    carc_catalog_free(own);
    return ok;
}

TEST(learning_survives_each_failed_allocation)
{
    ck_assert_int_gt(fail_each_allocation(learn_a_little), 10);
}
