/* The built-in expansions' tokens, counted by the names that an app would see. */
#ifndef TESTS_SOAK_TOKENS_H
#define TESTS_SOAK_TOKENS_H

#include "harness/audit.h"

#include <stdlib.h>
#include <string.h>

/* In hand and on the board together, so none of these ever changes. */
typedef struct tokens {
    int floors, bridges, castle_halves, abbeys;
    int ingots; /* less two for each mine */
} tokens;

static inline int in_hands(const carc_game *played, const char *name)
{
    int counter = audit_find_counter(carc_game_rules(played), name);
    int sum = 0;

    for (int player = 0; player < 8; player++)
        sum += abs(carc_game_value(played, counter, (carc_key)player)); /* so that a debt shows */
    return sum;
}

static inline int value_named(const carc_game *played, const char *name)
{
    return carc_rules_find_value(carc_game_rules(played), name);
}

static inline int on_board(const carc_game *played, const char *name)
{
    int value = value_named(played, name);
    carc_key key;
    int sum = 0;

    for (int i = 0, amount; (amount = carc_game_value_entry(played, value, i, &key)); i++)
        sum += amount;
    return sum;
}

static inline bool is_in_step(const carc_game *played, const char *name)
{
    return strcmp(carc_rules_step(carc_game_rules(played), carc_game_step(played)), name) == 0;
}

static inline tokens count_tokens(const carc_game *played)
{
    const carc_rules *its = carc_game_rules(played);
    int abbey = carc_rules_find_tile(its, "ABBEY");
    int mine =
        value_named(played, "gold") == CARC_NONE ? CARC_NONE : carc_rules_find_mark(its, "gold");
    tokens found = {
        .floors = in_hands(played, "tower-floors") + on_board(played, "floors"),
        .bridges = in_hands(played, "bridges"),
        .castle_halves = 2 * in_hands(played, "castles") + on_board(played, "castle"),
        .abbeys = in_hands(played, "abbeys"),
        .ingots =
            in_hands(played, "ingots") + on_board(played, "gold") + is_in_step(played, "gold"),
    };

    for (int i = 0; i < carc_board_count(played); i++) {
        carc_cell cell = carc_board_cell(played, i);
        int tile = carc_board_tile(played, cell);
        found.bridges +=
            carc_board_spots(played, cell, NULL, 0) - carc_rules_tile(its, tile)->segment_count;
        found.abbeys += tile == abbey;
        found.ingots -= 2 * carc_rules_tile_marks(its, tile, mine);
    }
    return found;
}

/* No more tokens are out than the bag had, they make up the flocks, and those have shepherds. */
static inline bool sheep_add_up(const carc_game *played)
{
    static const struct {
        const char *name;
        int in_bag;
    } kinds[] = {{"sheep-1", 4}, {"sheep-2", 5}, {"sheep-3", 5}, {"sheep-4", 2}};
    int shepherd = carc_rules_find_figure_kind(carc_game_rules(played), "shepherd");
    int sheep = 0;
    int tended = 0;

    for (int i = 0; i < 4; i++) {
        if (on_board(played, kinds[i].name) > kinds[i].in_bag)
            return false;
        sheep += (i + 1) * on_board(played, kinds[i].name);
    }
    for (int figure = CARC_NONE;
         (figure = carc_figure_next(played, CARC_ANY, shepherd, figure)) != CARC_NONE;)
        tended +=
            carc_game_value(played, value_named(played, "flock"), carc_figure_spot(played, figure));
    return sheep == on_board(played, "flock") && sheep == tended;
}

/* A mouth leads to the one with the other token of its pair, and nowhere without one. */
static inline bool tunnels_pair_up(const carc_game *played)
{
    int owners = value_named(played, "tunnel");
    int pairs = value_named(played, "tunnel-pair");
    carc_key mouth;
    carc_key other;

    for (int i = 0, owner; (owner = carc_game_value_entry(played, owners, i, &mouth)); i++) {
        carc_spot partner = 0;
        for (int j = 0, whose; (whose = carc_game_value_entry(played, owners, j, &other)); j++)
            if (j != i && whose == owner &&
                carc_game_value(played, pairs, other) == carc_game_value(played, pairs, mouth))
                partner = other;
        if (carc_spot_link(played, mouth) != partner)
            return false;
    }
    return true;
}

static inline bool each_lake_has_one_ferry(const carc_game *played)
{
    int lake = carc_rules_find_mark(carc_game_rules(played), "ferry");

    if (audit_find_expansion(carc_game_rules(played), "ferries") == CARC_NONE)
        return true;
    for (int i = 0; i < carc_board_count(played); i++) {
        carc_cell cell = carc_board_cell(played, i);
        int ends = 0;
        if (!carc_board_marks(played, cell, lake))
            continue;
        for (carc_spot road = 0;
             (road = carc_next_spot(played, CARC_FILTER(.area = CARC_ON, .cell = cell), road));)
            ends += carc_spot_link(played, road) != 0;
        if (ends != 2)
            return false;
    }
    return true;
}

static inline carc_spot neutrals_feature(const carc_game *played, const char *name)
{
    int kind = carc_rules_find_figure_kind(carc_game_rules(played), name);

    return carc_feature_id(played,
                           carc_figure_spot(played, carc_figure_find(played, CARC_NONE, kind)));
}

/* Only a meteorite takes ingots out of the game. */
static inline void write_off_ingots(const carc_game *played, carc_move move, tokens *dealt)
{
    if (carc_move_verb(move) == carc_rules_find_verb(carc_game_rules(played), "impact") &&
        count_tokens(played).ingots < dealt->ingots)
        dealt->ingots = count_tokens(played).ingots;
}

static inline const char *audit_tokens(const carc_game *played, tokens dealt)
{
    tokens now = count_tokens(played);
    carc_spot mage = neutrals_feature(played, "mage");
    carc_spot witch = neutrals_feature(played, "witch");

    if (memcmp(&now, &dealt, sizeof now) != 0)
        return "floors, bridges, castles, abbeys or ingots are not conserved";
    if (!sheep_add_up(played))
        return "sheep are not conserved";
    if (!tunnels_pair_up(played))
        return "a tunnel does not follow its tokens";
    if (carc_game_step(played) != CARC_STEP_DRAW)
        return NULL;
    if ((mage && mage == witch) || carc_feature_complete(played, mage) ||
        carc_feature_complete(played, witch))
        return "the mage and the witch are together, or on a completed feature";
    return each_lake_has_one_ferry(played) ? NULL : "a lake has no ferry, or two";
}

#endif
