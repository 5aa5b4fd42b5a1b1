/* Seeded mixtures of sets, expansions, options and players, and an audited game of one. The soak
 * and the tests both include it. */
#ifndef TESTS_SOAK_MIXTURE_H
#define TESTS_SOAK_MIXTURE_H

#include "harness/audit.h"
#include "soak/tokens.h"

#include <stdio.h>
#include <string.h>

enum { LIST_BYTES = 4000 };

typedef struct mixture {
    int players;
    char sets[LIST_BYTES], expansions[LIST_BYTES], options[LIST_BYTES];
} mixture;

static inline void add_item(char list[LIST_BYTES], const char *key, const char *value)
{
    size_t used = strlen(list);

    snprintf(list + used, LIST_BYTES - used, "%s%s%s,", key, *value ? "=" : "", value);
}

static inline void vary_options(const carc_catalog *from, const char *expansion,
                                carc_random *random, mixture *mix)
{
    const carc_option *option;
    char number[16];

    for (int i = 0; (option = carc_catalog_option(from, expansion, i)); i++) {
        int most = option->choices || option->initial + 2 > option->maximum ? option->maximum
                                                                            : option->initial + 2;
        int value = option->minimum + carc_random_below(random, most - option->minimum + 1);
        snprintf(number, sizeof number, "%d", value);
        if (carc_random_below(random, 3) == 0)
            add_item(mix->options, option->key, option->choices ? option->choices[value] : number);
    }
}

static inline bool is_set_of(const carc_catalog *from, uint64_t expansions, const char *set)
{
    const char *own;

    for (int i = 0; carc_catalog_expansion(from, i); i++)
        for (int j = 0;
             expansions >> i & 1 && (own = carc_catalog_expansion_set(
                                         from, carc_catalog_expansion(from, i)->name, j, NULL));
             j++)
            if (strcmp(own, set) == 0)
                return true;
    return false;
}

/* The two printings of Spiel Doch share a tile, and one spring fits beside no other start. */
static inline bool can_join(const mixture *mix, const char *set, bool gardens)
{
    if (strcmp(set, "gq11-river") == 0)
        return !strstr(mix->expansions, "count,") && !strstr(mix->expansions, "wind-roses,");
    return strcmp(set, gardens ? "spiel-doch" : "spiel-doch-gardens") != 0;
}

/* Each expansion is in it with odds of `eighths` in 8. A set mostly comes with its expansion, but
 * either may come alone; with 8, everything is in. */
static inline void mix_rules(const carc_catalog *from, carc_random *random, int eighths,
                             mixture *mix)
{
    uint64_t chosen = 0;
    const char *set;

    *mix = (mixture){.players = 1 + carc_random_below(random, 8)};
    vary_options(from, NULL, random, mix);
    for (int i = 0; carc_catalog_expansion(from, i); i++)
        if (carc_random_below(random, 8) < eighths) {
            chosen |= UINT64_C(1) << i;
            add_item(mix->expansions, carc_catalog_expansion(from, i)->name, "");
            vary_options(from, carc_catalog_expansion(from, i)->name, random, mix);
        }
    bool gardens = !carc_random_below(random, 2);
    add_item(mix->sets, gardens ? "base-gardens" : "base", "");
    for (int i = 0; (set = carc_catalog_set(from, i)); i++)
        if (strncmp(set, "base", strlen("base")) != 0 && can_join(mix, set, gardens) &&
            (eighths == 8 || (carc_random_below(random, 8) > 0) == is_set_of(from, chosen, set)))
            add_item(mix->sets, set, "");
}

static inline carc_rules *rules_of(const carc_catalog *from, const mixture *mix)
{
    return carc_rules_new(from,
                          &(carc_rules_def){.size = sizeof(carc_rules_def),
                                            .players = mix->players,
                                            .sets = mix->sets,
                                            .expansions = mix->expansions,
                                            .options = mix->options},
                          NULL);
}

/* Two more games that follow the audited one. */
typedef struct shadows {
    const carc_catalog *catalog;
    carc_game *copy;     /* a copy of a copy, made afresh at every move */
    carc_record *record; /* saved and loaded after move `save_at`, and at the end */
    carc_text *saved;
    int save_at;
    tokens dealt;
} shadows;

static inline const char *reload(shadows *others)
{
    carc_text_clear(others->saved);
    carc_record *loaded =
        carc_record_write(others->record, others->saved)
            ? carc_record_parse(others->catalog, NULL, carc_text_data(others->saved),
                                carc_text_length(others->saved), NULL)
            : NULL;
    if (!loaded)
        return "a saved game does not load";
    carc_record_free(others->record);
    others->record = loaded;
    return NULL;
}

static inline const char *follow_move(void *user, const carc_game *played, carc_move move)
{
    shadows *others = user;
    carc_game *copy = carc_game_clone(others->copy);
    int position = carc_record_position(others->record);
    bool saves = position == others->save_at || carc_game_over(played);

    write_off_ingots(played, move, &others->dealt);
    carc_game_free(others->copy);
    others->copy = copy;
    if (!carc_record_play(others->record, move, NULL) || !copy || carc_game_play(copy, move))
        return "a copy or a loaded game refuses a move";
    const char *problem = saves ? reload(others) : NULL;
    if (problem || (!saves && position % 7))
        return problem;
    if (carc_game_hash(copy) != carc_game_hash(played) ||
        carc_game_hash(carc_record_game(others->record)) != carc_game_hash(played))
        return "a copy or a loaded game has gone another way";
    return audit_tokens(played, others->dealt);
}

/* Plays an audited game. Returns what is wrong or NULL, and leaves its record in `saved`. */
static inline const char *audit_with_shadows(const carc_catalog *from, carc_rules *made,
                                             carc_random *random, int stride, carc_text *saved)
{
    carc_game *played = carc_game_new(made);
    carc_random aside = *random;
    shadows others = {
        .catalog = from,
        .copy = carc_game_new(made),
        .record = carc_record_new(made),
        .saved = saved,
        .save_at = carc_random_below(&aside, 4 * carc_game_tiles_left(played, CARC_ANY)),
        .dealt = count_tokens(played),
    };
    const char *problem = audit_watched_game(played, random, stride, follow_move, &others);

    carc_text_clear(saved);
    carc_record_write(others.record, saved);
    carc_record_free(others.record);
    carc_game_free(others.copy);
    carc_game_free(played);
    return problem;
}

#endif
