/* For machine learning: moves as numbers ("actions"), positions as arrays, and many games stepped
 * in one call. docs/python.md describes the encoding. It depends on the rules, the
 * carc_encoding_def and the minor release, so keep all three with a model. */
#ifndef CARC_LEARN_H
#define CARC_LEARN_H

#include <carc/game.h>
#include <carc/random.h>

CARC_BEGIN_DECLS

typedef struct carc_encoding_def {
    size_t size;
    int window; /* cells across the square that is seen, up to 255; default: by the deck's size */
    int spares; /* actions for legal moves without a fixed one; default 8 for each tile, plus 8 */
} carc_encoding_def;

/* A range of actions, from `first` on. It is laid out as an array by kind of figure, row, column,
 * slot and choice, in that order. A slot names one segment of a laid tile. Only the library makes
 * these. */
typedef struct carc_action_block {
    const char *name; /* a verb, "put:far" or "spare" */
    int first;
    int shape[5]; /* 1 for a part that it lacks */
    /* A bit for each kind of figure, and for each slot, that the verb can name. The array has only
     * those, lowest first. 0 if the block lacks that part. A choice that is a second slot uses
     * `slots` too. */
    uint32_t kinds, slots;
} carc_action_block;

/* Only the library makes these. */
typedef struct carc_encoding {
    int window, action_count, block_count, plane_count, fact_count;
    const char *const *planes; /* their names */
    const char *const *facts;
} carc_encoding;

/* The encoding of games under `rules`, which must outlive it. NULL for `def` is all defaults. */
carc_encoding *carc_encoding_new(const carc_rules *rules, const carc_encoding_def *def,
                                 carc_report *report);
void carc_encoding_free(carc_encoding *encoding);

/* Block number `index`, in the order of their actions, or NULL past the last. */
const carc_action_block *carc_encoding_block(const carc_encoding *encoding, int index);

/* Lists the legal moves as carc_game_legal does, and the action of each. The actions all differ,
 * except that a move gets CARC_NONE if the spare ones have run out. Lists nothing if chance is to
 * move, or if the game has other rules. */
int carc_encoding_legal(const carc_encoding *encoding, const carc_game *game, carc_move *moves,
                        int32_t *actions, int capacity);

/* Fills `board`, by row, column and plane, and `facts` with the position as `player` sees it. False
 * if there is no such player or the game has other rules. */
bool carc_encoding_observe(const carc_encoding *encoding, const carc_game *game, int player,
                           int8_t *board, int32_t *facts);

typedef struct carc_batch_def {
    size_t size;
    const carc_game *start;  /* where every game begins, copied; default: a new game */
    const char *const *bots; /* for each player a bot's name, or NULL where the caller decides */
    int games;               /* default 1 */
    int threads;             /* 1 to 256; default 1. Each may call the rules' allocator */
    bool masks_only;         /* leaves out `boards` and `facts` */
    /* In place of `start`, several: game i always begins at number i % `start_count`. */
    const carc_game *const *starts;
    int start_count;
} carc_batch_def;

/* Many games, each of which awaits the caller's decision or is over: the batch plays the moves of
 * chance and of the bots itself. Only the library writes it. The first index of each array is the
 * game. The arrays keep their addresses while the batch lives. */
typedef struct carc_batch {
    int games;
    const int32_t *players; /* who decides */
    const bool *masks;      /* by action: whether it is legal. A game that is over has `pass` */
    const int8_t *boards;   /* as whoever decides sees it */
    const int32_t *facts;
    const int32_t *scores; /* by player */
    const float *rewards;  /* by player: 0 until the end; then 1, 0 for a shared win, or -1 */
    const bool *over;
    const int32_t *samples;     /* a legal action, chosen uniformly */
    const uint64_t *seeds;      /* what the game gives carc_game_deal */
    const carc_random *randoms; /* what its bots and samples draw on */
    const bool *brought; /* whether it came by carc_batch_set or _copy rather than from a start */
} carc_batch;

/* A batch whose games have not begun: reset it, or set or copy games into it. `encoding` must
 * outlive it. For every game that it is given, carc_rules_alike must hold with the encoding's
 * rules. */
carc_batch *carc_batch_new(const carc_encoding *encoding, const carc_batch_def *def,
                           carc_report *report);
void carc_batch_free(carc_batch *batch);

/* Begins every game. A seed gives the same games on any number of threads. */
bool carc_batch_reset(carc_batch *batch, uint64_t seed, carc_report *report);

/* Plays one action in each game. A game that is over begins anew, whatever its action. If any
 * action is illegal, the call fails and no game changes. It can also fail in one game, as when that
 * has too few spare actions; that game must then be reset, set or copied over. */
bool carc_batch_step(carc_batch *batch, const int32_t *actions, carc_report *report);

/* Makes game number `index` a copy of `game`, dealt from `seed` from here on. `random` drives its
 * bots and samples, and may be NULL. With a game's own entries of `seeds` and `randoms`, the copy
 * goes on exactly as that game would. Chance and the bots then move, and may fail as in a step. */
bool carc_batch_set(carc_batch *batch, int index, const carc_game *game, uint64_t seed,
                    const carc_random *random, carc_report *report);

typedef struct carc_batch_copy_def {
    size_t size;
    const carc_batch *source; /* default: the batch itself */
    int count;
    const int32_t *from, *to; /* for each copy, a game's number; default: 0, 1, 2 and so on */
    /* For each copy, an action that is legal in its source, to play in the copy; default none. A
     * game that is over stays so. */
    const int32_t *actions;
    /* Deals each copy its own tiles from here on. If it is NULL, a copy gets the same tiles as its
     * source, so give one for a search that must not know them. */
    const uint64_t *seed;
} carc_batch_copy_def;

/* Copies games into `batch`, with their history. Its other games stay as they are. A game that is
 * overwritten must not be the source of another copy in the same call. A wrong number or action
 * changes no game; other failures are as in a step. */
bool carc_batch_copy(carc_batch *batch, const carc_batch_copy_def *def, carc_report *report);

/* Game number `index`, and its moves since its start or since it was set. */
const carc_game *carc_batch_game(const carc_batch *batch, int index);
int carc_batch_history(const carc_batch *batch, int index, carc_move *moves, int capacity);

/* Plays `count` copies of `game` to the end at random, and fills `scores` by copy and player. Copy
 * i uses stream `first` + i of `seed`. `threads` is 1 to 256. Allocates. */
bool carc_game_playouts(const carc_game *game, uint64_t seed, uint64_t first, int count,
                        int threads, int32_t *scores, carc_report *report);

CARC_END_DECLS
#endif
