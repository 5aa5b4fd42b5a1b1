/* Writing an expansion. docs/expansions.md is the guide.
 *
 * Every string given to these calls must live as long as the expansion does. */
#ifndef CARC_EXPANSION_H
#define CARC_EXPANSION_H

#include <carc/board.h>
#include <carc/feature.h>
#include <carc/game.h>

CARC_BEGIN_DECLS

/* Each of these is valid only during the call that receives it. */
typedef struct carc_setup carc_setup; /* rules that are being made */
typedef struct carc_ctx carc_ctx;     /* a hook's view of one game; const where it may not write */
typedef struct carc_offer carc_offer; /* the moves of one step */
typedef struct carc_tally carc_tally; /* the score of one feature for one player */

struct carc_expansion {
    size_t size;
    const char *name; /* lower-case letters, digits and hyphens, as are all names declared below */
    const char *help; /* one sentence for a set-up screen */
    /* Declares what the expansion brings, and fills `config`. Runs once for each rules object, and
     * once without tiles when the expansion is added to a catalog. */
    void (*setup)(carc_setup *setup, void *config);
    size_t config_size; /* bytes that start as zero and are constant after `setup` */
    size_t state_size;  /* bytes in each game that start as zero; no pointers */
};

/* What a shared object defines for `carc --plugin`. The library itself never refers to it. */
extern const carc_expansion carc_plugin;

/* ---- Hooks. Those of one kind run in the order of their expansions' names. ----
 * A hook may ask anything of the game but what would run hooks of its own kind: the legal moves in
 * an offer or a veto, a feature's worth or points in a score hook. A rule or reason that it gives
 * must live as long as the expansion. */

/* Adds moves to a step. May run many times for one position, and must offer the same each time. */
typedef void carc_offer_hook(const carc_ctx *ctx, carc_offer *offer);

/* Returns the rule that `move` breaks, or NULL. Sees only moves that are legal but for vetoes. */
typedef const char *carc_veto_hook(const carc_ctx *ctx, carc_move move);

/* Carries out a legal move of the expansion's own verb. */
typedef void carc_apply_hook(carc_ctx *ctx, carc_move move);

/* Reacts to something that has just happened. */
typedef void carc_event_hook(carc_ctx *ctx, const carc_event *event);

/* Adds terms to a feature's score for `player`, who has a follower on it; or, for CARC_NONE, to
 * what it is worth to anybody. */
typedef void carc_score_hook(const carc_ctx *ctx, carc_spot spot, int player, carc_tally *tally);

/* ---- Setup. A call that breaks its contract makes the rules fail, with a diagnostic. ---- */

/* The rules so far: their players and tiles are final. */
const carc_rules *carc_setup_rules(const carc_setup *setup);

/* Each declares the option "EXPANSION.name" and returns its value in these rules.
 * `choices` is a list such as "may|must", whose first entry is the default. */
bool carc_setup_switch(carc_setup *setup, const char *name, bool initial, const char *help);
int carc_setup_choice(carc_setup *setup, const char *name, const char *choices, const char *help);
int carc_setup_number(carc_setup *setup, const char *name, int initial, int minimum, int maximum,
                      const char *help);

/* Declares a mark that belongs on segments of `type`, or on the tile for CARC_NO_TYPE, and returns
 * its index. Declare it again to allow it in more places. */
int carc_setup_mark(carc_setup *setup, const char *name, carc_type type);

/* Declares a number that each player has and everyone can see, and returns its index. */
int carc_setup_counter(carc_setup *setup, const char *name);

/* A player's figure is put as the turn's action, on the tile just placed; a follower only on a
 * feature without one. Veto CARC_VERB_PUT for any further condition. */
typedef struct carc_figure_def {
    size_t size;
    const char *name;
    int count;      /* for each player, or in all if it is neutral; default 1 */
    int strength;   /* of a follower; default 1 */
    unsigned types; /* where it may be put; default: wherever a meeple may */
    bool follower;
    bool neutral; /* never put: carc_ctx_move_neutral moves it */
} carc_figure_def;

/* Declares a kind of figure and returns its index. */
int carc_setup_figure(carc_setup *setup, const carc_figure_def *def);

/* What follows a verb in a move, in this order. Take at most one of CELL and SPOT, and at most one
 * of TILE, ROTATION and NUMBER. */
enum {
    CARC_ARG_FIGURE_KIND = 1,
    CARC_ARG_CELL = 2,
    CARC_ARG_SPOT = 4, /* with its cell */
    CARC_ARG_TILE = 8,
    CARC_ARG_ROTATION = 16,
    CARC_ARG_NUMBER = 32
};

typedef struct carc_verb_def {
    size_t size;
    const char *name;
    unsigned args; /* CARC_ARG_ flags */
    carc_apply_hook *apply;
    /* What a player is told, each with a plain default: */
    const char *not_offered; /* on playing it when it is not on offer */
    const char *required;    /* on playing something else when it is compulsory */
    const char *no_put;      /* on trying to put a figure after it used up the action */
} carc_verb_def;

/* Declares a verb and returns its index. */
int carc_setup_verb(carc_setup *setup, const carc_verb_def *def);

/* Where in the turn a step goes. Steps at one place follow their expansions' names. */
typedef enum carc_timing {
    CARC_AFTER_ACTION = 0,
    CARC_AFTER_SCORING = 1,
    CARC_BEFORE_DRAW = 2,
    CARC_BEFORE_ACTION = 3
} carc_timing;

/* A step takes place only if a move is on offer in it; `pass` declines an optional one. */
typedef struct carc_step_def {
    size_t size;
    const char *name;
    carc_timing timing;
    bool repeats; /* until nothing is on offer or the player passes; otherwise it takes one move */
} carc_step_def;

/* Declares a step of the turn and returns its index. */
int carc_setup_step(carc_setup *setup, const carc_step_def *def);

/* Makes a copy of `tile` the start tile; the usual one leaves the game. */
void carc_setup_start_tile(carc_setup *setup, int tile);

/* Registers an offer for CARC_STEP_ACTION or a declared step. Unless `mark` is CARC_ANY, it runs
 * only when the latest tile or one of its segments carries that mark. */
void carc_setup_offer(carc_setup *setup, int step, int mark, carc_offer_hook *hook);

/* Registers a veto on any verb but `pass` and `end`. A tile whose every placement is vetoed is
 * discarded. Vetoes on draws sort the whole deck at once, so they are asked only before the first
 * draw, when the tiles that they allowed run out, and after carc_ctx_review_draws. They lapse while
 * they would leave no tile to draw. */
void carc_setup_veto(carc_setup *setup, int verb, carc_veto_hook *hook);

/* Register a hook for one type of event, or for the scoring of one type of feature
 * (CARC_NO_TYPE: of every type). */
void carc_setup_event(carc_setup *setup, carc_event_type type, carc_event_hook *hook);
void carc_setup_score(carc_setup *setup, carc_type type, carc_score_hook *hook);

/* ---- In any hook. ---- */

/* The game; the expansion's `config`; and its state in this game, or NULL if it has none. Both are
 * aligned as malloc's. */
const carc_game *carc_ctx_game(const carc_ctx *ctx);
const void *carc_ctx_config(const carc_ctx *ctx);
const void *carc_ctx_state(const carc_ctx *ctx);

/* ---- In an offer hook. ---- */

/* Offers a move of one of the expansion's own verbs, once; any other is ignored. If any compulsory
 * move survives the vetoes, only the compulsory ones are legal. */
void carc_offer_move(carc_offer *offer, const carc_move_def *def, bool compulsory);

/* The same with a verb that takes only a spot, for each spot on which `player`, or anyone for
 * CARC_ANY, has a follower. A veto on the verb can narrow them down. */
void carc_offer_followers(carc_offer *offer, int verb, int player, bool compulsory);

/* Offers every follower's puts on `cell` (a veto on CARC_VERB_PUT can narrow them): on features
 * without a follower that are unfinished or, on the latest tile, just completed. */
void carc_offer_puts(carc_offer *offer, carc_cell cell);

/* In a declared step, lets `player` decide in place of the turn's player. Call it before offering.
 */
void carc_offer_player(carc_offer *offer, int player);

/* ---- In a score hook: points = (majority and not void ? units * rate : 0) + bonus. ---- */

/* Each adds to one part of that sum, under a name that explains it to the players. */
void carc_tally_units(carc_tally *tally, int units, const char *name);
void carc_tally_rate(carc_tally *tally, int rate, const char *name);
void carc_tally_bonus(carc_tally *tally, int points, const char *name);
void carc_tally_void(carc_tally *tally, const char *name);

/* ---- In an apply or event hook. Each change raises its event at once; one that names a figure,
 * player, counter or place that does not exist does nothing. ---- */

/* The expansion's state in this game, to write. Its bytes are part of the position's hash, so keep
 * cells and spots in it rather than figure numbers, and zero what no longer matters. */
void *carc_ctx_edit_state(carc_ctx *ctx);

/* Takes a figure off the board, without points, if it is there. */
void carc_ctx_send_home(carc_ctx *ctx, int figure, const char *reason);

/* Stands a neutral figure on `spot` or, if that is 0, on the tile at `cell`. */
void carc_ctx_move_neutral(carc_ctx *ctx, int figure, carc_cell cell, carc_spot spot);

/* Gives points, which may be negative. `spot` is where they were earned, or 0. */
void carc_ctx_award(carc_ctx *ctx, int player, int points, carc_spot spot, const char *reason);

/* Adds `amount`, which may be negative, to a player's counter. */
void carc_ctx_add_to_counter(carc_ctx *ctx, int player, int counter, int amount);

/* Has the vetoes on draws asked again before the next draw. Call it when their answer may change.
 */
void carc_ctx_review_draws(carc_ctx *ctx);

/* Gives the turn's player one more turn after this one. Grants add up. */
void carc_ctx_grant_turn(carc_ctx *ctx, const char *reason);

CARC_END_DECLS
#endif
