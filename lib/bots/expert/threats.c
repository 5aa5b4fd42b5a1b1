/* What a tile beside one of a feature's openings can do to it: block it, or prepare to join it. */
#include "bots/expert/view.h"

enum { FEW_COPIES = 2 };

typedef struct tally {
    int flanks, killing, choking, invading;
} tally;

static bool touches(const carc_opening *opening, int feature)
{
    for (const carc_survey_contact *contact = opening->first; contact < opening->end; contact++)
        if (contact->feature == feature)
            return true;
    return false;
}

/* `flank` lies on that side of `cell`. */
static void try_flank(carc_view *view, int feature, const carc_survey_contact *cell, int side,
                      const carc_opening *flank, tally *found)
{
    carc_type own = view->survey->features[feature].type;
    bool apart = !touches(flank, feature);

    found->flanks += apart;
    if (own == CARC_FIELD)
        return;
    for (int edge = CARC_ROAD; edge <= CARC_FIELD; edge++) {
        int after = carc_survey_fitting(view->survey, carc_pattern_with(cell->pattern, side, edge));
        bool invades = edge == (int)own && apart && after;
        if (after > FEW_COPIES && !invades)
            continue;
        int able = carc_survey_fitting(view->survey,
                                       carc_pattern_with(flank->first->pattern, side ^ 2, edge));
        found->killing += after ? 0 : able;
        found->choking += after && after <= FEW_COPIES && after < cell->fitting ? able : 0;
        found->invading += invades ? able * carc_soon(view, after) / CARC_SURE : 0;
    }
}

const carc_threats *carc_view_threats(carc_view *view, int feature)
{
    static const carc_cell steps[4] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    carc_future *future = &view->futures[feature];
    tally found = {0};

    if (future->threats.known)
        return &future->threats;
    for (int next = future->reach; next; next = view->reaches[next - 1].next) {
        const carc_survey_contact *cell = view->openings[view->reaches[next - 1].opening].first;
        for (int side = 0; side < 4; side++) {
            const carc_opening *flank =
                carc_opening_at(view, cell->cell.x + steps[side].x, cell->cell.y + steps[side].y);
            if (flank && flank->first->fitting)
                try_flank(view, feature, cell, side, flank, &found);
        }
    }
    future->threats = (carc_threats){true, (uint8_t)carc_least(found.flanks, UINT8_MAX),
                                     (uint8_t)carc_least(found.killing, UINT8_MAX),
                                     (uint8_t)carc_least(found.choking, UINT8_MAX),
                                     (uint8_t)carc_least(found.invading, UINT8_MAX)};
    return &future->threats;
}
