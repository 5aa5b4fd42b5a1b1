/* What happens during a move, for animation, explanation and expansions. */
#ifndef CARC_EVENT_H
#define CARC_EVENT_H

#include <carc/move.h>

CARC_BEGIN_DECLS

/* Each type lists the members of carc_event that it sets. Ignore types that you do not know. */
typedef enum carc_event_type {
    CARC_EVENT_GAME_BEGAN = 0,        /* for hooks alone, once the start tile lies */
    CARC_EVENT_TURN_BEGAN = 1,        /* player; comes with the turn's first move */
    CARC_EVENT_TILE_DRAWN = 2,        /* player, tile */
    CARC_EVENT_TILE_DISCARDED = 3,    /* player, tile */
    CARC_EVENT_TILE_PLACED = 4,       /* player, tile, cell, rotation */
    CARC_EVENT_FIGURE_PUT = 5,        /* player (its owner), figure, cell, spot */
    CARC_EVENT_FIGURE_LEFT = 6,       /* player (its owner), figure, cell, spot, reason */
    CARC_EVENT_FIGURE_MOVED = 7,      /* player (its owner, if any), figure, cell, and spot or 0 */
    CARC_EVENT_FEATURE_COMPLETED = 8, /* player (on turn), cell, spot; before it is scored */
    CARC_EVENT_SCORED = 9,            /* player, amount, reason, terms; cell and spot, if any */
    CARC_EVENT_COUNTER_CHANGED = 10,  /* player, value, amount (the change) */
    CARC_EVENT_TURN_GRANTED = 11,     /* player, reason */
    CARC_EVENT_TURN_ENDED = 12,       /* player */
    CARC_EVENT_GAME_ENDED = 13,      /* after the features' final scoring; observers hear it last */
    CARC_EVENT_FIGURE_HELD = 14,     /* player (its holder), figure, reason; after it has left */
    CARC_EVENT_FIGURE_FREED = 15,    /* player (its holder until now), figure, reason */
    CARC_EVENT_VALUE_CHANGED = 16,   /* value, amount (new); its key's player, cell or spot */
    CARC_EVENT_FEATURE_CHANGED = 17, /* player, cell, spot, reason: added, linked or retired */
    CARC_EVENT_TILE_TAKEN = 18,      /* player (on turn), and tile unless nobody sees it */
    CARC_EVENT_TILE_GIVEN = 19,      /* player, tile */
    CARC_EVENT_TILE_DEALT = 20,      /* for observers alone: player, and tile unless it is unseen */
    CARC_EVENT_PLAYER_WITHDREW = 21, /* player; before their figures go home */
    /* These two are for hooks alone, and set the player on turn. */
    CARC_EVENT_SCORING_BEGAN = 22, /* in a turn in which some feature is due */
    CARC_EVENT_SCORING_ENDED = 23
} carc_event_type;

/* One line of a score's explanation. The `points` of its terms add up to the score.
 * Terms lie inside an event, so this struct keeps its size in every release. */
typedef struct carc_term {
    const char *name; /* "tiles", "pennants", "cities", "majority", "tiny-city" or an expansion's */
    int count;        /* how many tiles, pennants or cities; 0 for other terms */
    int points;       /* negative where it takes points away, as a lost majority does */
} carc_term;

/* Members that an event's type does not set are CARC_NONE if they are indices, and otherwise zero.
 *
 * An event is valid only during the call that receives it. To keep one, copy the struct; its
 * strings live as long as the rules. Give the copy to no call but carc_event_term, since a later
 * library may expect members that it lacks. */
typedef struct carc_event {
    carc_event_type type;
    int player;
    int tile;
    int figure;
    int value; /* an index, as for carc_rules_value_def */
    int rotation;
    int amount;
    carc_cell cell;
    carc_spot spot;
    const char *reason; /* an expansion's word; else "scored", or for points the feature's type */
    int bonus;          /* the part of a score's `amount` that needed no majority */
    struct {            /* private: use carc_event_term */
        int count;
        carc_term items[28];
    } terms_;
} carc_event;

/* Hears each event of a move in order, with `game` as it is at that moment. It must not change the
 * game, nor the record that holds it. <carc/game.h> says what a game answers at such a moment. */
typedef void carc_observer(void *user, const carc_game *game, const carc_event *event);

/* A type's stable name, such as "tile-placed". */
const char *carc_event_name(carc_event_type type);

/* Term number `index` of a CARC_EVENT_SCORED, or NULL past the last. It lies inside `event`. */
const carc_term *carc_event_term(const carc_event *event, int index);

/* Appends an event as one English sentence, such as "Red scores 4 for the city at 0,0 (tiles 2:
 * +4)". Players' names are not escaped. Call it inside the observer, with the observer's `game`.
 * False if memory runs out. */
bool carc_event_describe(const carc_game *game, const carc_event *event, carc_text *out);

CARC_END_DECLS
#endif
