/* The rules of one game: its tiles, players, options and expansions. */
#ifndef CARC_RULES_H
#define CARC_RULES_H

#include <carc/tiles.h>

CARC_BEGIN_DECLS

/* Immutable, and shared by any number of games and threads. <carc/catalog.h> makes them. */
typedef struct carc_rules carc_rules;

/* The description of an expansion; see <carc/expansion.h>. */
typedef struct carc_expansion carc_expansion;

typedef enum carc_option_type {
    CARC_OPTION_SWITCH = 0, /* 0 or 1, written "false" or "true" */
    CARC_OPTION_NUMBER = 1,
    CARC_OPTION_CHOICE = 2 /* an index into `choices` */
} carc_option_type;

/* An option, with all that a set-up screen needs. */
typedef struct carc_option {
    const char *key;       /* such as "farmers" or "my-expansion.level" */
    const char *expansion; /* NULL for the base game */
    const char *help;
    carc_option_type type;
    int minimum, maximum, initial, value; /* `initial` is the default, and `value` is in force */
    const char *const *choices; /* names of the values 0 to `maximum`; NULL for a number */
} carc_option;

/* A kind of figure, such as the meeple. */
typedef struct carc_figure_kind {
    const char *name;
    const char *expansion; /* NULL for the base game */
    int count;             /* for each player, or in all if it is neutral */
    int strength;          /* in a majority, unless a hook says otherwise */
    unsigned types;        /* `1U << type` for each type of segment that it may be put on */
    bool follower;         /* it claims a feature */
    bool neutral;          /* it belongs to nobody */
    bool ordinary;         /* a follower that goes wherever a meeple may */
    unsigned traits;       /* CARC_FIGURE_ flags; see <carc/setup.h> */
} carc_figure_kind;

/* The verbs of the base game. An expansion's verbs have numbers that only its rules know. */
enum {
    CARC_VERB_DRAW = 0,
    CARC_VERB_PLACE = 1,
    CARC_VERB_PUT = 2,
    CARC_VERB_PASS = 3,
    CARC_VERB_END = 4
};

/* A rule that a move can break, with a code that stays the same in every release. Only the
 * library makes these. */
typedef struct carc_refusal {
    const char *code; /* such as "feature-taken" or "robbers-son.remove.not-offered" */
    const char *sentence;
} carc_refusal;

/* The steps of the base game's turn. An expansion's steps have numbers that only its rules know. */
enum {
    CARC_STEP_DRAW = 0,
    CARC_STEP_PLACE = 1,
    CARC_STEP_ACTION = 2,
    CARC_STEP_SCORE = 3, /* takes no move: only hooks and observers see it */
    CARC_STEP_OVER = 4
};

/* Gives up the caller's hold on the rules. Records keep their own; games do not, so free them
 * first. */
void carc_rules_free(carc_rules *rules);

/* The allocator that the rules were made with; its functions are NULL for malloc and free. */
const carc_allocator *carc_rules_allocator(const carc_rules *rules);

/* The number of players, and each one's name. */
int carc_rules_player_count(const carc_rules *rules);
const char *carc_rules_player_name(const carc_rules *rules, int player);

/* The option "hand": how many tiles each player holds. */
int carc_rules_hand_size(const carc_rules *rules);

/* Each of these returns item number `index`, or NULL past the last. A set that is in the deck twice
 * is listed twice, and its tiles once. Expansions come in name order. */
const carc_tileset *carc_rules_set(const carc_rules *rules, int index);
const carc_tile *carc_rules_tile(const carc_rules *rules, int index);
const carc_expansion *carc_rules_expansion(const carc_rules *rules, int index);
const carc_option *carc_rules_option(const carc_rules *rules, int index);
const carc_figure_kind *carc_rules_figure_kind(const carc_rules *rules, int index);
const char *carc_rules_verb(const carc_rules *rules, int index);
const char *carc_rules_step(const carc_rules *rules, int index);

/* Whether a follower could stand on that type under these rules. A garden, for one, needs the
 * abbot. Sites always count. */
bool carc_rules_claimable(const carc_rules *rules, carc_type type);

/* The name of mark number `index`, or NULL past the last. Number 0 is "", and stands for no
 * mark. */
const char *carc_rules_mark(const carc_rules *rules, int index);

/* Refusal number `index`, or NULL past the last: for an app that translates them. */
const carc_refusal *carc_rules_refusal(const carc_rules *rules, int index);

/* The code of a sentence from carc_game_check; "vetoed" if its expansion has given it none. */
const char *carc_rules_refusal_code(const carc_rules *rules, const char *sentence);

/* The index of the tile, verb, figure kind or mark with that name, or CARC_NONE. */
int carc_rules_find_verb(const carc_rules *rules, const char *name);
int carc_rules_find_tile(const carc_rules *rules, const char *id);
int carc_rules_find_figure_kind(const carc_rules *rules, const char *name);
int carc_rules_find_mark(const carc_rules *rules, const char *name);

/* How many copies of `tile` the sets hold, the start tile included. The second call counts only
 * those in a start block, which lie on the board when the game begins. */
int carc_rules_tile_copies(const carc_rules *rules, int tile);
int carc_rules_block_copies(const carc_rules *rules, int tile);

/* How many tiles of the sets, counting every copy, carry `mark` on the tile itself. */
int carc_rules_marked_copies(const carc_rules *rules, int mark);

/* How many times `mark` stands on `tile` itself. Marks on its segments do not count. */
int carc_rules_tile_marks(const carc_rules *rules, int tile, int mark);

/* How many times `mark` stands on segment number `segment` of `tile`. */
int carc_rules_segment_marks(const carc_rules *rules, int tile, int segment, int mark);

CARC_END_DECLS
#endif
