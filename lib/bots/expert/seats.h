/* What each player has in reserve and on the board, summed up for the net's terms. */
#ifndef CARC_BOTS_SEATS_H
#define CARC_BOTS_SEATS_H

#include "bots/expert/view.h"

enum { CARC_MOST_FARMS = 24 /* any more are left out */ };

typedef struct carc_stock {
    int supply, special;                 /* followers in reserve */
    int rival_supply;                    /* the most that another has */
    int wait;                            /* the turns before theirs */
    int stuck, busy;                     /* followers that cannot come back, and that may */
    int returning;                       /* the latter, times their odds */
    int closing;                         /* copies that bring one back at once */
    int holding[CARC_TERM_BUILDING + 1]; /* claims by kind of term, without the hopeless ones */
} carc_stock;

/* A field that pays a player. */
typedef struct carc_farm {
    uint64_t cities;
    int player;
} carc_farm;

typedef struct carc_seats {
    int mover;
    int quick_cities; /* unclaimed ones that one tile can finish */
    int farm_count;
    carc_stock of[CARC_BOT_SEATS];
    carc_farm farms[CARC_MOST_FARMS];
} carc_seats;

/* The kind of term for a claim on a feature, or CARC_NONE if it gets none. */
static inline int carc_kind_of_claim(const carc_survey_feature *feature)
{
    carc_type type = feature->type;

    if (type == CARC_SITE || type == CARC_RIVER || (type != CARC_FIELD && !feature->open_ends))
        return CARC_NONE;
    return carc_least(CARC_TERM_ROAD + (int)type - CARC_ROAD, CARC_TERM_BUILDING);
}

/* Needs the claims linked. Also tells each opening who waits for it. */
void carc_take_stock(carc_view *view, const carc_game *game, carc_seats *seats);

#endif
