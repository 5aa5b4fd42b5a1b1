/* Random games over every combination of the first six expansions, and over mixtures of all. */
#include "harness/table.h"
#include "soak/mixture.h"

static const char *const names[] = {
    "robbers-son", "abbot", "inns-cathedrals", "river", "traders-builders", "princess-dragon"};

static const char *chosen(int mask, bool backwards)
{
    const char *list = "";

    for (int i = 0; i < COUNT(names); i++)
        if (mask >> i & 1)
            list = backwards ? format("%s,%s", names[i], list) : format("%s,%s", list, names[i]);
    return list;
}

static void begin(int sets, int expansions, bool backwards)
{
    start_def((carc_rules_def){
        .players = 1 + (sets + expansions / 8) % 8,
        .sets = format("%s,%s", sets & 2 ? "base-gardens" : "base", chosen(sets & ~2, false)),
        .expansions = chosen(expansions, backwards)});
    carc_record_observe(record, NULL, NULL);
}

/* Whether two games, perhaps under two copies of the same rules, are the same byte for byte. */
static bool same(const carc_game *a, const carc_game *b)
{
    size_t skip = sizeof(const carc_rules *);

    return memcmp((const char *)a + skip, (const char *)b + skip,
                  carc_game_size(carc_game_rules(a)) - skip) == 0;
}

TEST_EACH(games_end_and_conserve_figures_with_or_without_the_matching_tiles, 64)
{
    const int sets[] = {_i, ~_i & 63, 63};

    for (int i = 0; i < COUNT(sets); i++) {
        carc_random random = carc_random_seed(_i, i);
        begin(sets[i], _i, false);
        carc_game *played = carc_game_init(rules, keep(malloc(carc_game_size(rules))));
        ck_assert_pstr_eq(audit_random_game(played, &random, 37), NULL);
    }
}

TEST_EACH(games_survive_a_copy_and_a_save_and_load_at_any_move, 64)
{
    carc_random random = carc_random_seed(_i, 7);

    begin(_i, _i, false);
    void *memory = keep(malloc(carc_game_size(rules)));
    while (!carc_game_over(game)) {
        carc_move move = carc_game_random_move(game, &random);
        carc_game *copy = memcpy(memory, game, carc_game_size(rules));
        REQUIRE(!carc_game_play(copy, move) && carc_record_play(record, move, NULL) &&
                same(copy, game));
        if (carc_random_below(&random, 60) > 0 && !carc_game_over(game))
            continue;
        carc_text_clear(out);
        carc_record_write(record, out);
        carc_record *loaded =
            carc_record_parse(catalog, NULL, carc_text_data(out), carc_text_length(out), NULL);
        REQUIRE(loaded && same(carc_record_game(loaded), game));
        carc_record_free(loaded);
    }
}

TEST_EACH(the_order_of_expansions_changes_nothing, 64)
{
    const char *results[2];

    for (int backwards = 0; backwards < 2; backwards++) {
        carc_random random = carc_random_seed(_i, 8);
        begin(_i, _i, backwards);
        while (!carc_game_over(game))
            REQUIRE(carc_record_play(record, carc_game_random_move(game, &random), NULL));
        carc_text_clear(out);
        carc_record_write(record, out);
        results[backwards] = format("%s%s", scores(), carc_text_data(out));
    }
    ck_assert(strcmp(results[0], results[1]) == 0);
}

TEST(every_option_away_from_its_default_plays_to_the_end)
{
    const carc_option *option;

    for (int i = 0; begin(63, 63, false), (option = carc_rules_option(rules, i)); i++) {
        carc_random random = carc_random_seed(i, 9);
        int value = option->initial == option->maximum ? option->minimum : option->maximum;
        start(format("base-gardens,%s", chosen(61, false)), chosen(63, false),
              option->choices ? format("%s=%s", option->key, option->choices[value])
                              : format("%s=%d", option->key, value));
        ck_assert_pstr_eq(
            audit_random_game(carc_game_init(rules, keep(malloc(carc_game_size(rules)))), &random,
                              200),
            NULL);
    }
}

static const char *audit_mixture(const mixture *mix, carc_random *random, int stride)
{
    carc_rules *made = rules_of(catalog, mix);

    REQUIRE(made);
    const char *problem = audit_with_shadows(catalog, made, random, stride, out);
    carc_rules_free(made);
    return problem;
}

static void audit_mix(int seed, int eighths)
{
    carc_random random = carc_random_seed(seed, eighths);
    mixture mix;

    mix_rules(catalog, &random, eighths, &mix);
    ck_assert_pstr_eq(audit_mixture(&mix, &random, 97), NULL);
}

TEST_EACH(mixtures_of_all_expansions_end_conserve_everything_and_survive_copies_and_saves, 28)
{
    audit_mix(_i, 1 + _i % 7);
}

TEST_EACH(so_do_games_with_every_expansion_and_set_at_once, 6)
{
    audit_mix(_i, 8);
}

static void reverse(char *list)
{
    const char *reversed = "";
    char *rest = NULL;

    for (char *name = strtok_r(list, ",", &rest); name; name = strtok_r(NULL, ",", &rest))
        reversed = format("%s,%s", name, reversed);
    snprintf(list, LIST_BYTES, "%s", reversed);
}

TEST(nor_does_the_order_of_all_expansions_change_anything)
{
    const char *results[2];

    for (int backwards = 0; backwards < 2; backwards++) {
        carc_random random = carc_random_seed(1, 10);
        mixture mix;
        mix_rules(catalog, &random, 8, &mix);
        if (backwards)
            reverse(mix.expansions);
        ck_assert_pstr_eq(audit_mixture(&mix, &random, 5000), NULL);
        results[backwards] = format("%s", carc_text_data(out));
    }
    ck_assert(strcmp(results[0], results[1]) == 0);
}
