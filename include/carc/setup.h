/* What an expansion declares in its `setup`. Include <carc/expansion.h>.
 *
 * These calls return no error. If one breaks its contract, carc_catalog_add or carc_rules_new fails
 * with a diagnostic. Definitions are copied, but the strings in them are not. */
#ifndef CARC_SETUP_H
#define CARC_SETUP_H

#include <carc/hook.h>
#include <carc/symbol.h>

CARC_BEGIN_DECLS

/* Rules that are being made. Valid only during the call that receives it. */
typedef struct carc_setup carc_setup;

/* A pointer to a carc_SORT_def with these members, which lasts to the end of the block:
 *     carc_setup_figure(setup, CARC_DEF(figure, .name = "wolf", .neutral = true)) */
#define CARC_DEF(sort, ...) (&(carc_##sort##_def){.size = sizeof(carc_##sort##_def), __VA_ARGS__})

/* The rules so far: their players and the tiles of their sets are final. */
const carc_rules *carc_setup_rules(const carc_setup *setup);

/* ---- Options and state. ---- */

/* Each declares the option "EXPANSION.name" and returns its value in these rules.
 * `choices` is a list such as "may|must", whose first entry is the default. */
bool carc_setup_switch(carc_setup *setup, const char *name, bool initial, const char *help);
int carc_setup_choice(carc_setup *setup, const char *name, const char *choices, const char *help);
int carc_setup_number(carc_setup *setup, const char *name, int initial, int minimum, int maximum,
                      const char *help);

/* Declares a named value, and returns its index. */
int carc_setup_value(carc_setup *setup, const carc_value_def *def);

/* ---- Tiles and the board. ---- */

/* Declares a mark for segments of `type`, and returns its index. Declare it again to allow it on
 * another type. With CARC_NO_TYPE it belongs on the tile as a whole. With CARC_DIRECTED it does
 * too, and the tile must have a "direction". */
#define CARC_DIRECTED ((carc_type)(CARC_SITE + 1))
int carc_setup_mark(carc_setup *setup, const char *name, carc_type type);

/* A site is a type of segment that touches no side, such as a tower's foundation. A tile has at
 * most one site of each type. */
typedef struct carc_site_def {
    size_t size;
    const char *name;
    carc_site_hook *admits; /* who may be put there; default: nobody */
    carc_type acts_as;      /* CARC_MONASTERY or CARC_GARDEN, to play as one; then no `admits` */
    bool scores;            /* the score hooks for CARC_SITE score it, also when the game ends */
    bool shelters;          /* other rules cannot reach its figures; see CARC_EXPOSED */
    const char *not_taken;  /* what a player is told when a put there is not on offer */
    /* `1U << direction` for each neighbouring cell that it needs. Once all of those have tiles it
     * is complete, and is scored if it `scores`. Default: it is never complete. */
    unsigned completed_by;
    bool claimable;   /* a follower claims it as it would a feature; see CARC_CLAIMABLE */
    carc_area covers; /* for carc_feature_covers: CARC_AROUND, or CARC_IN_LINE up to a gap */
} carc_site_def;

/* Declares a site. Returns a mark that each such segment carries, as does its tile, so that filters
 * and conditions can ask for it. Other expansions find the mark by the name "NAME segment". */
int carc_setup_site(carc_setup *setup, const carc_site_def *def);

/* Declares `copies` of a tile that is in no set and no deck, as the abbey is, and returns its
 * index. Its one segment is of `type`: a monastery or a garden. Its sides match anything, and the
 * neighbours' features end at them. carc_ctx_lay_tile lays it. */
int carc_setup_blank_tile(carc_setup *setup, const char *id, carc_type type, int copies);

/* Declares an overlay, and returns its index. That is a road or river which carc_ctx_overlay can
 * add to a laid tile. `ports` has `1U << port` for each side that it joins, whatever the tile's
 * rotation. It passes over all that is there, and divides no field. */
int carc_setup_overlay(carc_setup *setup, carc_type type, unsigned ports);

/* Makes room for carc_ctx_link. Unless `mark` is CARC_NONE, a segment with that mark has one more
 * open end until it is linked, so its feature cannot be completed before. */
void carc_setup_links(carc_setup *setup, int mark);

/* Starts the game with a copy of `tile` on `cell`. The usual start tile then leaves the game.
 *
 * Several expansions may do so, and their tiles are laid by rising `order`. Call it again with the
 * same tile to give further places; the first that is open and fits is taken. If the tile belongs
 * to a start block, the whole block is laid instead, before all others and where its set says. */
void carc_setup_start(carc_setup *setup, int tile, carc_cell cell, int rotation, int order);

/* ---- Figures. ---- */

enum {
    CARC_FIGURE_NO_PUT = 1,    /* `put` is not offered for it; its expansion brings it on */
    CARC_FIGURE_CORNER = 2,    /* it is shown on the north-west corner of its cell */
    CARC_FIGURE_ANY_FIELD = 4, /* it goes on fields even in a game without farmers */
    CARC_FIGURE_SAFE = 8,      /* other rules cannot reach it; see CARC_EXPOSED */
};

/* The engine offers a player's figure as the turn's action, on the tile just placed. A follower is
 * offered only for features that have none. For any further condition, veto CARC_VERB_PUT. */
typedef struct carc_figure_def {
    size_t size;
    const char *name;
    int count;      /* for each player, or in all if it is neutral; default 1 */
    int strength;   /* of a follower; default 1 */
    unsigned types; /* where it may be put; default: wherever a meeple may */
    bool follower;
    bool neutral;            /* it starts off the board; carc_ctx_move_neutral moves it */
    carc_weight_hook *weigh; /* a follower's strength, if that varies; with 0 it cannot win */
    unsigned traits;         /* CARC_FIGURE_ flags */
} carc_figure_def;

/* Declares a kind of figure and returns its index. */
int carc_setup_figure(carc_setup *setup, const carc_figure_def *def);

/* Lets every follower that goes wherever a meeple may also claim features of `type`: a river, which
 * is worth only what score hooks add, or a garden. */
void carc_setup_claimable(carc_setup *setup, carc_type type);

/* ---- Moves. ---- */

/* What follows a verb in a move, in this order. Take at most one of CELL and SPOT, and at most one
 * of those after them. */
enum {
    CARC_ARG_FIGURE_KIND = 1,
    CARC_ARG_CELL = 2,
    CARC_ARG_SPOT = 4, /* with its cell */
    CARC_ARG_TILE = 8,
    CARC_ARG_ROTATION = 16,
    CARC_ARG_NUMBER = 32,
    CARC_ARG_WORD = 64,       /* one of the verb's `words`; the move's number says which */
    CARC_ARG_AXIS = 128,      /* a rotation of 0 or 90; 180 and 270 are the same */
    CARC_ARG_FIGURE = 256,    /* with only SPOT: a figure there, by kind and owner if needed */
    CARC_ARG_OTHER_SPOT = 512 /* with SPOT: a second one on that tile, in either order */
};

enum {
    CARC_TRAIT_BY_CHANCE = 1, /* chance makes it; see carc_offer_chance */
    CARC_TRAIT_FREE = 2,      /* it does not use up its step, which is asked again */
    CARC_TRAIT_FOLLOWERS = 4, /* its CARC_ARG_FIGURE_KIND is always a follower */
    CARC_TRAIT_EXCLUSIVE = 8  /* as the action, it gives up a second figure too, as `pass` does */
};

typedef struct carc_verb_def {
    size_t size;
    const char *name;
    unsigned args; /* CARC_ARG_ flags */
    carc_apply_hook *apply;
    /* Sentences for the player. Each has a plain default. */
    const char *not_offered; /* on playing it when it is not on offer */
    const char *required;    /* on playing something else when it is compulsory */
    const char *no_put;      /* on trying to put a figure after it used up the action */
    const char *label;       /* on a button, such as "Build a floor"; default: its name */
    const char *words;       /* for CARC_ARG_WORD, such as "join|leave" */
    unsigned traits;         /* CARC_TRAIT_BY_CHANCE and the like */
    unsigned types; /* `1U << type` for each carc_spot_type that it can name; default: any */
} carc_verb_def;

/* Declares a verb and returns its index. Offers must keep to its `types` and to
 * CARC_TRAIT_FOLLOWERS. State those if you can, since <carc/learn.h> then needs fewer actions.
 *
 * To offer puts of your own, declare a verb called "put" without `apply`. Only those two limits
 * count, and the result is CARC_VERB_PUT. */
int carc_setup_verb(carc_setup *setup, const carc_verb_def *def);

/* A verb as it was declared, with the defaults filled in, or NULL past the last. For `put`, the
 * limits cover those of every expansion that has declared it; `types` is 0 if none has. */
const carc_verb_def *carc_rules_verb_def(const carc_rules *rules, int verb);

/* Gives a sentence that a veto returns the stable code "EXPANSION.name". */
void carc_setup_refusal(carc_setup *setup, const char *name, const char *sentence);

/* ---- The turn. ---- */

/* Where a step goes in the turn; docs/expansions.md has the whole order. */
typedef enum carc_timing {
    CARC_AFTER_ACTION = 0,
    CARC_AFTER_SCORING = 1,
    CARC_BEFORE_DRAW = 2,
    CARC_BEFORE_ACTION = 3,
    CARC_AFTER_TURN = 4,  /* last, unless an extra turn is due */
    CARC_AFTER_DECK = 5,  /* before the final scoring, as if in the turn of the last tile */
    CARC_WHEN_CALLED = 6, /* by carc_ctx_call_step */
    /* A step of these two may lay a tile in place of the draw, and needs none in the deck. */
    CARC_INSTEAD_OF_DRAW = 7, /* among the steps before the draw */
    CARC_LAST_ROUND = 8 /* once the deck is empty, each player gets a turn that begins with it */
} carc_timing;

/* Whom a step asks, in seat order. "The player" is the one on turn, or the one who called it. */
typedef enum carc_asks {
    CARC_ASKS_PLAYER = 0,
    CARC_ASKS_ALL = 1,         /* each, from the player on */
    CARC_ASKS_PLAYER_LAST = 2, /* each, with the player last */
    CARC_ASKS_UNTIL_PASSED = 3 /* round after round of that, until each passed or has no move */
} carc_asks;

/* A step takes place only if a move is on offer in it; `pass` declines an optional one. */
typedef struct carc_step_def {
    size_t size;
    const char *name;
    carc_timing timing;
    bool repeats; /* until nothing is on offer or the player passes; otherwise it takes one move */
    int order;    /* among the steps of its timing, lowest first; then by expansion name */
    carc_asks asks;
    carc_step_hook *begin; /* may be NULL */
} carc_step_def;

/* Declares a step of the turn and returns its index. */
int carc_setup_step(carc_setup *setup, const carc_step_def *def);

/* ---- Registering hooks. ---- */

/* Registers an offer hook for CARC_STEP_ACTION or a declared step. It runs only if the latest tile
 * or one of its segments has `mark`; give CARC_ANY for every tile. */
void carc_setup_offer(carc_setup *setup, int step, int mark, carc_offer_hook *hook);

/* Registers a veto on any verb but `pass`, `choose` and `end`. A tile whose every placement is
 * vetoed is discarded.
 *
 * A veto on `draw` is asked about every tile at once, and its answers are kept. It is asked before
 * the first draw, when the allowed tiles run out, and after carc_ctx_review_draws. Such vetoes are
 * ignored while they would leave no tile to draw. */
void carc_setup_veto(carc_setup *setup, int verb, carc_veto_hook *hook);

/* Registers a judge, which may forbid any tile that is about to be laid. `mend` may be NULL. If it
 * is not, the judge is also asked about placements whose sides do not match, and allows one by
 * returning NULL; `mend` must then put it right. A player whose tile fits only in that way may
 * discard it with `pass`. */
void carc_setup_judge(carc_setup *setup, carc_judge_hook *judge, carc_mend_hook *mend);

/* Register a hook for one type of event, or for the scoring of one type of feature
 * (CARC_NO_TYPE: of every type). */
void carc_setup_event(carc_setup *setup, carc_event_type type, carc_event_hook *hook);
void carc_setup_score(carc_setup *setup, carc_type type, carc_score_hook *hook);

/* Registers a hook that breaks ties for a majority. Among the strongest players, those with the
 * highest result from these hooks win. */
void carc_setup_tiebreak(carc_setup *setup, carc_tiebreak_hook *hook);

/* Registers a hook that decides whether spots of `type`, or of every type for CARC_NO_TYPE, are
 * taken. It is asked for the usual puts, and for CARC_UNTAKEN in a carc_offer_each that brings
 * figures on. */
void carc_setup_taken(carc_setup *setup, carc_type type, carc_taken_hook *hook);

/* A condition for a hook or a step. Each comment starts with what carc_setup_when takes as its
 * `index`. */
typedef enum carc_condition {
    CARC_IF_MARK = 0,      /* a mark: the latest tile or one of its segments carries it */
    CARC_IF_VALUE = 1,     /* a value: some amount is not 0; if per player, the decider's */
    CARC_UNLESS_VALUE = 2, /* the opposite */
    CARC_IF_IN_SUPPLY = 3, /* a kind of figure: the deciding player has one to put */
    CARC_IF_ON_BOARD = 4,  /* a kind of figure: anybody's is on the board */
    CARC_UNLESS_ON_BOARD = 5,
    CARC_IF_DUE = 6 /* ignored: some feature may be waiting for this turn's scoring */
} carc_condition;

/* Adds a condition to the hook that was registered, or the step that was declared, just before. The
 * engine tests it far faster than a hook could. A step's conditions are tested once, as the turn
 * comes to it. */
void carc_setup_when(carc_setup *setup, carc_condition condition, int index);

CARC_END_DECLS
#endif
