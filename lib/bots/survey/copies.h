/* Counting the tiles in the deck that would do something at an open cell. Each copy is a bit, so a
 * question about all of them is a few operations on words. */
#ifndef CARC_BOTS_COPIES_H
#define CARC_BOTS_COPIES_H

#include "bots/survey/survey.h"
#include "engine/model/state.h"

typedef struct carc_fillers {
    uint32_t deck; /* which one these were counted for */
    int16_t fitting, neighbours, ending[4];
} carc_fillers;

/* 64 copies. The last index is a number of quarter turns. */
typedef struct carc_copy_word {
    uint64_t left;
    uint64_t matching[4][CARC_TERRAINS + 1][4]; /* by side, and that side's part of a pattern */
    uint64_t ending[4][16][4];                  /* by side, and the sides that have a neighbour */
    uint64_t joining[CARC_PORTS][CARC_PORTS][4];
} carc_copy_word;

typedef struct carc_copies {
    unsigned cpu;
    int word_count;
    carc_copy_word *words;
    int16_t *totals; /* the game's deck as it was last seen */
    uint32_t deck;   /* counts its changes */
    carc_fillers *fillers;
} carc_copies;

/* A failure shows in the arena. */
void carc_copies_prepare(carc_copies *copies, const carc_rules *rules, carc_arena *arena);

/* From now on counts in the deck of `game`. */
void carc_copies_follow(carc_copies *copies, const carc_game *game);

void carc_count_fillers(carc_copies *copies, unsigned pattern);
int carc_count_joining(const carc_copies *copies, unsigned pattern, int port, int other);

static inline const carc_fillers *carc_fillers_of(carc_copies *copies, unsigned pattern)
{
    if (copies->fillers[pattern].deck != copies->deck)
        carc_count_fillers(copies, pattern);
    return &copies->fillers[pattern];
}

#endif
