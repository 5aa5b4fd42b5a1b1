/* Boards, rules and games in memory. */
#ifndef POACHERS_MODEL_H
#define POACHERS_MODEL_H

#include "support/names.h"
#include "support/source.h"

#include <poachers.h>
#include <stdatomic.h>

enum {
    POACHERS_VERSION = 1,
    COLOURS = 3,
    DENS = 3,
    CARDS_EACH = 9,
    MAX_AREAS = 250, /* and as many hideouts */
    MAX_NEIGHBOURS = 16,
    MAX_PLAYERS = 5,
    MAX_POACHERS = 6,
    MAX_MOVES = 3 * CARDS_EACH * MAX_AREAS + 1
};

typedef struct area_data {
    poachers_place place;
    int hideouts[2], hideout_count;
    int neighbours[MAX_NEIGHBOURS], neighbour_count;
    bool by_lodge;
} area_data;

/* A hideout or a den: a point with at most one area of each colour. */
typedef struct corner {
    poachers_place place;
    int areas[COLOURS]; /* or CARC_NONE */
} corner;

struct poachers_board {
    carc_arena arena;
    atomic_int holders;
    const char *id, *name;
    const char *json; /* as it was read, to put into records; NULL for the built-in board */
    area_data areas[MAX_AREAS];
    corner hideouts[MAX_AREAS], dens[DENS];
    poachers_place lodge;
    int area_count, hideout_count, numbered;
    carc_names area_ids;
    uint8_t steps[MAX_AREAS]
                 [MAX_AREAS]; /* how far a keeper has to walk; UINT8_MAX if there is no way */
};

struct poachers_rules {
    carc_arena arena;
    atomic_int holders;
    poachers_board *board;
    int players, poachers, first_player;
    const char *names[MAX_PLAYERS];
};

struct poachers_game {
    const poachers_rules *rules;
    poachers_step step;
    int player;
    int keepers[MAX_PLAYERS], poachers[MAX_POACHERS];
    int cards[COLOURS], card;
    int dens_set_up;
    int woken, moved; /* in this turn: how many animals, and a bit for each colour */
    bool animals[MAX_AREAS];
};

/* A move is its verb, and then two numbers of 16 bits. */
typedef enum verb { NO_VERB, CARD, ROLL, STEP, WAKE, MOVE, PASS } verb;

static inline poachers_move make_move(verb what, int first, int second)
{
    return ((uint64_t)what * 0x10000 + (uint64_t)first) * 0x10000 + (uint64_t)second;
}

static inline verb verb_of(poachers_move move)
{
    return move >> 32 <= PASS ? (verb)(move >> 32) : NO_VERB;
}

static inline int first_of(poachers_move move)
{
    return (int)(move >> 16 & 0xffff);
}

static inline int second_of(poachers_move move)
{
    return (int)(move & 0xffff);
}

static inline poachers_colour colour_of(const poachers_board *board, int index)
{
    return board->areas[index].place.colour;
}

/* The hideout across an area from `hideout`. */
static inline int far_hideout(const area_data *crossed, int hideout)
{
    return crossed->hideouts[crossed->hideouts[0] == hideout];
}

static inline bool is_guarded(const poachers_game *game, int index)
{
    for (int player = 0; player < game->rules->players; player++)
        if (game->keepers[player] == index)
            return true;
    return false;
}

/* NULL-terminated, in the order of poachers_colour. */
extern const char *const poachers_colour_names[], *const poachers_animal_names[];

/* Reads the board at `node`, reporting all its problems. NULL if one is an error. */
poachers_board *poachers_board_read(carc_source *source, const carc_node *node);

/* Checks that a board without a broken reference is playable, and works out its `steps`. */
void poachers_board_check(carc_source *source, const carc_node *node, poachers_board *board);

/* As poachers_rules_new, with its diagnostics at `node`. */
poachers_rules *poachers_rules_make(carc_source *source, const carc_node *node,
                                    const poachers_board *board, poachers_rules_def def);

bool poachers_move_well_formed(const poachers_board *board, poachers_move move);

/* Plays a legal move. `observer` may be NULL. */
void poachers_apply(poachers_game *game, poachers_move move, poachers_observer *observer,
                    void *user);

#endif
