/* Who holds what in a position, and what would follow if two features were joined. */
#ifndef CARC_BOTS_CLAIMS_H
#define CARC_BOTS_CLAIMS_H

#include "bots/expert/view.h"

static inline int carc_bounded(int worth)
{
    return carc_within(worth, 0, CARC_MOST_WORTH);
}

/* A feature's size, in steps of about one tile or, for a field, one city. */
static inline int carc_size_of(const carc_survey_feature *feature)
{
    int worth = carc_bounded(feature->finished);

    return feature->type == CARC_FIELD ? worth / 3 : feature->type == CARC_CITY ? worth / 2 : worth;
}

/* A player's strength on a feature, and the greatest of another's. */
typedef struct carc_forces {
    int own, rival;
} carc_forces;

static inline carc_forces carc_forces_on(const carc_view *view, int feature, int player)
{
    carc_forces found = {0, 0};

    for (int next = view->futures[feature].claim; next; next = view->next_claim[next - 1]) {
        const carc_survey_claim *claim = &view->survey->claims[next - 1];
        if (claim->player == player)
            found.own = claim->strength;
        else if (claim->strength > found.rival)
            found.rival = claim->strength;
    }
    return found;
}

/* 0, 1 or 2 for behind, level or ahead. */
static inline int carc_standing(carc_forces on)
{
    return (on.own >= on.rival) + (on.own > on.rival);
}

/* The mergers of one sort that a claim may take part in. */
typedef struct carc_swing {
    int copies; /* that would make one */
    int points; /* by which the weightiest changes the player's lead */
    int stake;  /* those times its odds, in parts of a point */
} carc_swing;

typedef struct carc_mergers {
    carc_swing good, bad; /* with claimed features */
    carc_swing free;      /* with unclaimed ones */
    int entries;          /* copies that join an unclaimed one which a rival could still enter */
    int own_copies;       /* that join one of the player's own */
    int rivals;           /* meetings with features that are not, */
    int copies, size, standing, stake; /* and the weightiest of those */
} carc_mergers;

/* Chains the claims and the meetings of each claimed feature, until they are unlinked. */
void carc_link_claims(carc_view *view);
void carc_unlink_claims(carc_view *view);

/* `here` are the forces on the claim's feature. */
carc_mergers carc_mergers_of(const carc_view *view, const carc_survey_claim *claim,
                             carc_forces here);

#endif
