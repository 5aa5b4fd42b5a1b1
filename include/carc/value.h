/* Values: the named numbers that expansions keep in a game, such as a tower's floors. An app can
 * show them all without knowing any expansion. */
#ifndef CARC_VALUE_H
#define CARC_VALUE_H

#include <carc/move.h>

CARC_BEGIN_DECLS

/* A value has one amount for the game, or one for each player, cell or spot. A key says which of
 * them is meant. */
typedef enum carc_value_scope {
    CARC_PER_GAME = 0,   /* the key is 0 */
    CARC_PER_PLAYER = 1, /* a player's number */
    CARC_PER_CELL = 2,   /* carc_cell_key of a tile's cell */
    CARC_PER_SPOT = 3    /* a spot */
} carc_value_scope;

typedef uint64_t carc_key;

/* What an amount stands for. A player, tile or kind is stored as its index plus one, so that 0
 * means none. */
typedef enum carc_value_unit {
    CARC_UNIT_NUMBER = 0,
    CARC_UNIT_PLAYER = 1,
    CARC_UNIT_TILE = 2,
    CARC_UNIT_FIGURE_KIND = 3
} carc_value_unit;

typedef struct carc_value_def {
    size_t size;
    const char *name;
    carc_value_scope scope;
    carc_value_unit unit;
    int room;      /* most cells or spots that are not 0 at once; default: the number of tiles */
    bool hidden;   /* it is not shown and raises no events; it is saved, so it is no secret */
    bool per_turn; /* it returns to 0 once a turn and its extra turns are over */
    bool per_tile; /* it returns to 0 before each extra turn too */
    /* It counts pieces that each player gains and spends in the open, such as goods. It is then per
     * player, is shown with the supply, and raises counter-changed. */
    bool counter;
    bool delays_hands; /* for CARC_PER_GAME: no hand is dealt while it is not 0 */
    bool loose;        /* for CARC_PER_CELL: pieces that go when a pack clears their tile */
    int initial;       /* the first amount, if it is per game or per player and never cleared */
} carc_value_def;

/* Value number `index`, or NULL past the last; and the index of the one so named, or CARC_NONE. */
const carc_value_def *carc_rules_value_def(const carc_rules *rules, int index);
int carc_rules_find_value(const carc_rules *rules, const char *name);

/* The key of a cell. carc_spot_cell turns such a key back into its cell. */
carc_key carc_cell_key(carc_cell cell);

/* The amount of a value at `key`; a player's number is a key as it is. */
int carc_game_value(const carc_game *game, int value, carc_key key);

/* Goes through the amounts of a value that are not 0. Returns number `index` of them and sets
 * `*key` to its key, or returns 0 past the last. */
int carc_game_value_entry(const carc_game *game, int value, int index, carc_key *key);

CARC_END_DECLS
#endif
