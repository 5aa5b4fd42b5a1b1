/* The rules that a tile set declares, as they were read. docs/packs.md has their meaning, and
 * lib/packs plays them. */
#ifndef CARC_TILES_PACK_H
#define CARC_TILES_PACK_H

#include "support/names.h"
#include "tiles/load.h"

#include <carc/expansion.h>

enum {
    CARC_PACK_NAMES = 64, /* marks, sites, figures, counters and options that it speaks of */
    CARC_PACK_RULES = 32,
    CARC_PACK_PARTS = 512, /* amounts, conditions and effects together */
    CARC_PACK_THROWS = 16,
    CARC_PACK_FACES = 20,
    CARC_PACK_REACH = 5, /* of an area, from its centre */
    CARC_PACK_NUMBER = 10000
};

typedef enum carc_sort {
    CARC_SORT_MARK,
    CARC_SORT_SITE,
    CARC_SORT_FIGURE,
    CARC_SORT_COUNTER,
    CARC_SORT_OPTION
} carc_sort;

typedef struct carc_pack_name {
    const char *name;
    carc_sort sort;
    bool own;              /* the pack declares it */
    unsigned places;       /* of a mark, as in carc_known_mark */
    unsigned completed_by; /* of a site */
    int room;              /* of a site: for how many followers */
    carc_figure_def figure;
    carc_value_def counter;
    carc_option option;
    const char *choices; /* of an option, as in "may|must" */
} carc_pack_name;

/* Some types of feature, and some of the pack's names. */
typedef struct carc_traits {
    unsigned types;
    uint64_t names;
} carc_traits;

static inline bool carc_any_traits(carc_traits traits)
{
    return traits.types || traits.names;
}

typedef enum carc_region {
    CARC_IN_BOARD,
    CARC_IN_FEATURE,
    CARC_IN_ROW,
    CARC_IN_COLUMN,
    CARC_IN_ROW_AND_COLUMN,
    CARC_IN_LINES,
    CARC_IN_SHAPE
} carc_region;

/* What a region lies around: one of these, or else the number of a figure's name. */
enum { CARC_AROUND_HERE = -1, CARC_AROUND_NEW_TILE = -2, CARC_AROUND_FEATURE = -3 };

typedef struct carc_where {
    carc_region region;
    int around;
    uint16_t
        rows[2 * CARC_PACK_REACH + 1]; /* of a shape: a bit for each cell, from the north-west */
    int cells;
    const char *words; /* for the region in English; NULL for a shape that was drawn */
} carc_where;

typedef enum carc_noun {
    CARC_FIGURES,
    CARC_TILES,
    CARC_FEATURES,
    CARC_MARKS,
    CARC_CELLS
} carc_noun;
typedef enum carc_whose {
    CARC_UNSAID,
    CARC_YOURS,
    CARC_OTHERS,
    CARC_ANYONES,
    CARC_NOBODYS
} carc_whose;
enum { CARC_IS_COMPLETE = 1, CARC_IS_UNFINISHED = 2, CARC_IS_EXPOSED = 4, CARC_IS_NEW = 8 };

/* Whatever meets all that is set. */
typedef struct carc_things {
    carc_noun noun;
    carc_traits which, on, except, with, without;
    bool followers;
    carc_whose owner, holding;
    unsigned states;
    carc_where where;
} carc_things;

typedef enum carc_measured_by {
    CARC_BY_NUMBER,
    CARC_BY_THINGS,
    CARC_BY_WORTH,
    CARC_BY_COUNTER, /* on the tiles of `things`, if it is by tile */
    CARC_BY_OPTION,
    CARC_BY_SCORE,
    CARC_BY_TILES_LEFT
} carc_measured_by;

/* A sum, of which each term is `measure / per * times`, and at most `up_to`. */
typedef struct carc_amount {
    carc_measured_by measure;
    carc_things things;
    int name, times, per, up_to;
    const struct carc_amount *next;
} carc_amount;

typedef enum carc_test_of {
    CARC_BETWEEN,
    CARC_NOT,
    CARC_EITHER,
    CARC_ALL,
    CARC_OPTION_IS,
    CARC_IS
} carc_test_of;

typedef struct carc_clause {
    carc_test_of test;
    const carc_amount *amount, *least, *most; /* with neither bound, it must be above 0 */
    const struct carc_clause *inner;
    int name, value; /* an option and its value; for CARC_IS, `value` is a state of the feature */
    const struct carc_clause *next;
} carc_clause;

typedef enum carc_deed {
    CARC_DO_AWARD,
    CARC_DO_GAIN,
    CARC_DO_SEND_HOME,
    CARC_DO_PUT,
    CARC_DO_SCORE,
    CARC_DO_ANOTHER_TURN,
    CARC_DO_THROW,
    CARC_DO_DEAL,
    CARC_DO_ADD,
    CARC_DO_VOID,
    CARC_DO_HALVE,
    CARC_DO_FORBID,
    CARC_DO_IF
} carc_deed;

typedef enum carc_payees {
    CARC_TO_YOU,
    CARC_TO_OTHERS,
    CARC_TO_EVERYONE,
    CARC_TO_OWNER,
    CARC_TO_MAJORITY,
    CARC_TO_HOLDERS,
    CARC_TO_MOST,
    CARC_TO_LEAST
} carc_payees;

typedef enum carc_sum_part {
    CARC_ADD_POINTS,
    CARC_ADD_TILES,
    CARC_ADD_RATE,
    CARC_ADD_BONUS,
    CARC_ADD_PRIZE
} carc_sum_part;

typedef struct carc_face {
    int copies;
    const char *counted_in; /* of a token: the value that counts those dealt */
    const struct carc_effect *effects;
} carc_face;

typedef struct carc_effect {
    carc_deed deed;
    const carc_amount *amount, *most;
    carc_payees payees;
    carc_sum_part part;
    const carc_things *things; /* NULL for the rule's own figure, feature or tile */
    int name;                  /* of a counter or figure; or the number of a throw */
    const char *text;          /* a reason, a refusal, or the verb of a throw */
    const carc_clause *clause;
    const struct carc_effect *then, *otherwise;
    const char *waits_in; /* of a throw: the name of a value */
    const carc_face *faces;
    int face_count;
    const struct carc_effect *next;
} carc_effect;

typedef enum carc_moment {
    CARC_AT_START,
    CARC_AT_TURN_START,
    CARC_AT_PLACING,
    CARC_AT_PLACED,
    CARC_AT_ACTION,
    CARC_AT_PUTTING,
    CARC_AT_PUT,
    CARC_AT_AFTER_ACTION,
    CARC_AT_COMPLETED,
    CARC_AT_SCORING,
    CARC_AT_AFTER_SCORING,
    CARC_AT_TURN_END,
    CARC_AT_END,
    CARC_MOMENTS
} carc_moment;

typedef struct carc_rule {
    carc_moment moment;
    int mark; /* a name, or CARC_NONE */
    carc_traits features;
    const carc_things *figures; /* that a rule on puts is about, or NULL */
    const carc_things *each;    /* or what a move chooses; or NULL */
    bool only_first;
    bool needs_features; /* something in it asks about the new tile's features */
    bool by_feature;     /* it is carried out for each of them apart */
    const char *move, *label;
    bool everyone;
    bool must;
    bool no_figure;
    const carc_clause *must_if, *clause;
    const carc_effect *effects;
    const char *sentence;
} carc_rule;

typedef struct carc_pack {
    carc_expansion expansion; /* whose `user` is the pack */
    carc_pack_name names[CARC_PACK_NAMES];
    carc_rule rules[CARC_PACK_RULES];
    const carc_effect *throws[CARC_PACK_THROWS];
    const carc_rule *throwers[CARC_PACK_THROWS];
    int name_count, rule_count, throw_count;
    unsigned claimable;
    const char *new_figures; /* the name of a value that notes them, if a rule asks */
    const char *members[7];  /* by carc_pack_keys: each as the file spells it, or NULL */
    uint64_t signature;      /* equal for equal members, however they are laid out */
} carc_pack;

/* The members of a set that make it a pack, NULL-terminated. */
extern const char *const carc_pack_keys[];

/* Reads them into `set->pack`, if there are any, and puts the pack's marks and sites before those
 * of
 * `*known`. Its warnings about tiles wait for the second call. */
typedef struct carc_pack_reader carc_pack_reader;
carc_pack_reader *carc_pack_read(carc_source *source, const carc_node *node, carc_tileset *set,
                                 const carc_known_mark **known);
void carc_pack_check_tiles(carc_pack_reader *reader);

/* Appends a rule in English, as one sentence. */
void carc_say_rule(const carc_pack *pack, const carc_rule *rule, carc_text *out);

#endif
