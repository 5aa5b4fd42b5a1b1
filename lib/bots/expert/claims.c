#include "bots/expert/claims.h"

#include <stdlib.h>

void carc_link_claims(carc_view *view)
{
    const carc_survey *survey = view->survey;

    for (int i = 0; i < survey->claim_count; i++) {
        carc_future *future = &view->futures[survey->claims[i].feature];
        view->next_claim[i] = future->claim;
        future->claim = i + 1;
    }
    for (int i = 0; i < view->meeting_count; i++)
        for (int side = 0; side < 2; side++) {
            carc_meeting *meeting = &view->meetings[i];
            carc_future *future = &view->futures[meeting->features[side]];
            if (!future->claim)
                continue;
            if (meeting->joining == CARC_NONE)
                meeting->joining =
                    carc_survey_joining(survey, meeting->contacts[0], meeting->contacts[1]);
            if (meeting->joining) {
                meeting->next[side] = future->meeting;
                future->meeting = i + 1;
            }
        }
}

void carc_unlink_claims(carc_view *view)
{
    for (int i = 0; i < view->survey->claim_count; i++) {
        carc_future *future = &view->futures[view->survey->claims[i].feature];
        future->claim = future->meeting = 0;
    }
}

/* Roughly what a feature will pay. A field gets a point for each city that may yet be finished. */
static inline int prospect_of(const carc_view *view, int index)
{
    const carc_survey_feature *feature = &view->survey->features[index];

    return feature->type == CARC_FIELD
               ? carc_bounded(feature->worth) + view->futures[index].neighbours
               : (carc_bounded(feature->worth) + carc_bounded(feature->finished) + 1) / 2;
}

static inline int count_cities(uint64_t cities)
{
    int count = 0;

    for (; cities; cities &= cities - 1)
        count++;
    return count;
}

/* The part of two fields' prospects that would count only once if they were joined. */
static inline int overlap_of(const carc_view *view, int feature, int other)
{
    uint64_t shared = view->futures[feature].cities & view->futures[other].cities;

    return 3 * count_cities(shared & view->finished_cities) +
           count_cities(shared & view->living_cities);
}

static inline void note_swing(carc_swing *swing, const carc_view *view, int copies, int points)
{
    int stake = carc_bounded(points) * carc_soon(view, copies) / (CARC_SURE / CARC_POINT);

    swing->copies += points > 0 ? copies : 0;
    if (stake > swing->stake) {
        swing->stake = stake;
        swing->points = points;
    }
}

carc_mergers carc_mergers_of(const carc_view *view, const carc_survey_claim *claim,
                             carc_forces here)
{
    carc_mergers found = {0};
    int ours = prospect_of(view, claim->feature);
    int weightiest = 0;

    for (int next = view->futures[claim->feature].meeting; next;) {
        const carc_meeting *meeting = &view->meetings[next - 1];
        int mine = meeting->features[1] == claim->feature;
        int other = meeting->features[!mine];
        int theirs = prospect_of(view, other);
        int added = theirs - overlap_of(view, claim->feature, other);
        next = meeting->next[mine];
        if (!view->futures[other].claim) {
            note_swing(&found.free, view, meeting->joining, added);
            found.entries += view->futures[other].cells > 1 ? meeting->joining : 0;
            continue;
        }
        carc_forces there = carc_forces_on(view, other, claim->player);
        int after = carc_standing((carc_forces){here.own + there.own, here.rival + there.rival});
        int change = (after - 1) * (ours + added) - (carc_standing(here) - 1) * ours -
                     (carc_standing(there) - 1) * theirs;
        note_swing(change > 0 ? &found.good : &found.bad, view, meeting->joining, abs(change));
        if (there.own > there.rival) {
            found.own_copies += meeting->joining;
            continue;
        }
        const carc_survey_feature *feature = &view->survey->features[other];
        int odds = carc_soon(view, meeting->joining);
        int weight = odds * (carc_bounded(feature->finished) + 4);
        found.rivals++;
        if (weight <= weightiest)
            continue;
        weightiest = weight;
        found.copies = meeting->joining;
        found.size = carc_size_of(feature);
        found.standing = after;
        found.stake = carc_bounded(feature->finished) * odds / (CARC_SURE / CARC_POINT);
    }
    return found;
}
