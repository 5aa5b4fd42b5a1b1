/* A position as the net's terms: one for each claim, each feature worth claiming and each reserve.
 * Stored weights know an input by its place, so new ones go last, with a new version of the file.
 */
#include "bots/expert/claims.h"
#include "bots/expert/seats.h"
#include "bots/expert/tokens.h"
#include "bots/expert/writer.h"

enum { MOST_SCORE = 1 << 18 };

/* The heads after those of carc_term_end. */
enum { GOOD_MERGER = CARC_COMMON_HEADS, BAD_MERGER, FREE_MERGER, FARMERS };

/* What finishing would add, in parts of a point. */
static inline int gain_of(const carc_survey_feature *feature, const carc_future *future)
{
    return feature->type == CARC_FIELD
               ? carc_least(future->odds * 3 / (CARC_SURE / CARC_POINT),
                            CARC_MOST_WORTH * CARC_POINT)
               : (carc_bounded(feature->finished) - carc_bounded(feature->worth)) * CARC_POINT;
}

/* 0 to 6, for a number of copies. */
static inline int count_grade(int copies)
{
    return (carc_grade(copies) * 2 + 2) / 3;
}

/* 0 to 6: no copies, and then ever wider shares of the deck. */
static inline int share_grade(const carc_view *view, int copies)
{
    static const uint8_t grades[13] = {1, 2, 3, 3, 4, 4, 4, 5, 5, 5, 5, 5, 6};

    return grades[carc_least(copies * 16 / (view->left + 1), 12)] - !copies;
}

/* How many more of the player's fields than of the others' a city would pay, from -2 to 2. */
static inline int farm_lead(const carc_seats *seats, const carc_future *city, int player)
{
    int lead = 0;

    for (const carc_farm *farm = seats->farms; farm < seats->farms + seats->farm_count; farm++)
        lead += (farm->cities & city->cities ? 1 : 0) * (farm->player == player ? 1 : -1);
    return carc_within(lead, -2, 2);
}

static inline const carc_stock *next_after(const carc_view *view, const carc_seats *seats,
                                           int player)
{
    return &seats->of[player + 1 < view->players ? player + 1 : 0];
}

static inline void describe_seat(carc_term_writer *out, const carc_view *view,
                                 const carc_stock *own)
{
    carc_term_input(out, carc_within(view->players - 2, 0, 2) * 4 + carc_least(own->wait, 3), 12);
}

static inline void describe_future(carc_term_writer *out, const carc_view *view,
                                   const carc_survey_feature *feature, const carc_future *future,
                                   bool moves_next)
{
    carc_term_input(out, view->time, 24);
    carc_term_input(out, carc_grade(carc_size_of(feature)), 10);
    if (feature->type == CARC_FIELD) {
        carc_term_input(out, carc_grade(future->cells), 10);
        carc_term_input(out, future->neighbours, 8);
        carc_term_input(out, future->odds * 4 / CARC_SURE, 16);
        return;
    }
    int at_once =
        future->cells == 1 ? carc_least(future->ending * 20 / (view->left + 1), 10) + 1 : 0;
    carc_term_input(out, future->cells, 9);
    carc_term_input(out, carc_grade(future->fitting), 10);
    carc_term_input(out, carc_grade(future->ending), 10);
    carc_term_input(out, future->odds * 16 / CARC_SURE, 16);
    carc_term_input(out, at_once * 2 + moves_next, 24);
}

/* Who else needs tiles where the feature does, beside its own `claims`: at its worst cell, and at
 * any. Nobody blocks a cell that they wait for themselves. */
static inline void describe_company(carc_term_writer *out, const carc_view *view,
                                    const carc_future *future, int player, int claims)
{
    enum { NOBODY, ONESELF, A_RIVAL };
    int anywhere = NOBODY;
    int worst = NOBODY;

    for (int next = future->reach; next; next = view->reaches[next - 1].next) {
        const carc_opening *opening = &view->openings[view->reaches[next - 1].opening];
        int company = opening->waiters <= claims           ? NOBODY
                      : opening->waiting & ~(1U << player) ? A_RIVAL
                                                           : ONESELF;
        anywhere |= company;
        worst = opening->first->fitting == future->fitting ? company : worst;
    }
    carc_term_input(out, worst * 4 + anywhere, 12);
}

static inline void describe_contest(carc_term_writer *out, const carc_view *view,
                                    const carc_survey_claim *claim, const carc_stock *own,
                                    carc_forces here, const carc_mergers *merging)
{
    int margin = carc_within(here.own - here.rival, -2, 2) + 2;
    int standing = carc_standing(here);

    carc_term_input(
        out, carc_least(claim->followers - 1, 2) * 7 + (here.rival ? margin : 5 + (here.own > 1)),
        21);
    carc_term_input(out, own->supply, 8);
    carc_term_input(out, own->rival_supply, 5);
    carc_term_input(out, merging->copies ? 1 + carc_grade(merging->size) : 0, 11);
    carc_term_input(
        out,
        merging->copies ? (standing * 3 + merging->standing) * 7 + count_grade(merging->copies) : 0,
        63);
    carc_term_input(out,
                    carc_least(merging->rivals, 2) * 5 +
                        carc_least((carc_grade(merging->own_copies) + 1) / 2, 4),
                    15);
    carc_term_input(out, standing * 12 + view->time / 2, 36);
}

static inline void describe_swings(carc_term_writer *out, const carc_mergers *merging, bool field,
                                   bool moves_next)
{
    carc_term_input(out, count_grade(merging->good.copies) * 2 + moves_next, 14);
    carc_term_input(out, count_grade(merging->bad.copies) * 2 + moves_next, 14);
    carc_term_input(out, count_grade(merging->entries) * 2 + moves_next, 14);
    if (!field)
        return;
    carc_term_input(out, carc_grade(merging->good.points / 2), 10);
    carc_term_input(out, carc_grade(merging->bad.points / 2), 10);
    carc_term_input(out, count_grade(merging->free.copies), 7);
}

static void describe_claim(carc_view *view, const carc_seats *seats, const carc_survey_claim *claim)
{
    const carc_survey_feature *feature = &view->survey->features[claim->feature];
    const carc_future *future = &view->futures[claim->feature];
    int kind = carc_kind_of_claim(feature);
    int player = claim->player;

    if (kind == CARC_NONE)
        return;
    const carc_stock *own = &seats->of[player];
    const carc_threats *threats = carc_view_threats(view, claim->feature);
    carc_forces here = carc_forces_on(view, claim->feature, player);
    carc_mergers merging = carc_mergers_of(view, claim, here);
    int farmers = kind == CARC_TERM_CITY ? farm_lead(seats, future, player) : 0;
    bool moves_next = player == seats->mover;
    carc_term_writer out = carc_term_begin(view, kind, player);

    describe_future(&out, view, feature, future, moves_next);
    describe_seat(&out, view, own);
    describe_contest(&out, view, claim, own, here, &merging);
    if (kind != CARC_TERM_FIELD)
        carc_term_input(&out, carc_least(future->cells, 3) * 5 + future->neighbours, 20);
    if (kind <= CARC_TERM_CITY) {
        carc_term_input(&out,
                        carc_grade(view->notables_left[kind == CARC_TERM_CITY ? CARC_MARKED_CITIES
                                                                              : CARC_MARKED_ROADS]),
                        8);
        carc_term_input(&out, share_grade(view, threats->invading) * 2 + moves_next, 14);
    }
    carc_term_input(&out,
                    carc_least(own->holding[kind], 3) * 4 +
                        carc_least(next_after(view, seats, player)->holding[kind], 3),
                    16);
    carc_term_input(
        &out, carc_least(own->supply, 2) * 6 + carc_least(own->returning * 2 / CARC_SURE, 5), 18);
    carc_term_input(&out, carc_grade(threats->flanks) * 2 + view->expanded, 20);
    if (kind != CARC_TERM_BUILDING)
        describe_swings(&out, &merging, kind == CARC_TERM_FIELD, moves_next);
    if (kind != CARC_TERM_FIELD) {
        carc_term_input(&out, share_grade(view, threats->killing) * 2 + moves_next, 14);
        carc_term_input(&out, share_grade(view, threats->choking) * 2 + moves_next, 14);
        carc_term_input(&out, future->second == CARC_MANY_COPIES ? 10 : carc_grade(future->second),
                        11);
        describe_company(&out, view, future, player, 1 + (here.rival > 0));
    }
    if (kind == CARC_TERM_CITY)
        carc_term_input(&out, farmers + 2, 5);
    carc_term_end(&out, carc_bounded(feature->worth), gain_of(feature, future), merging.stake);
    carc_term_amount(&out, GOOD_MERGER, merging.good.stake);
    carc_term_amount(&out, BAD_MERGER, merging.bad.stake);
    carc_term_amount(&out, FREE_MERGER, merging.free.stake);
    carc_term_amount(&out, FARMERS, farmers * 3 * CARC_POINT);
}

/* It counts for or against whoever moves next. */
static void describe_free(carc_view *view, const carc_seats *seats, int index)
{
    const carc_survey_feature *feature = &view->survey->features[index];
    const carc_future *future = &view->futures[index];
    const carc_stock *own = &seats->of[seats->mover];
    int farmers = feature->type == CARC_CITY ? farm_lead(seats, future, seats->mover) : 0;
    carc_term_writer out =
        carc_term_begin(view, CARC_TERM_FREE_ROAD + (int)feature->type - CARC_ROAD, seats->mover);

    describe_future(&out, view, feature, future, true);
    describe_seat(&out, view, own);
    carc_term_input(&out, carc_least(own->supply, 4) * 5 + carc_least(own->rival_supply, 4), 25);
    if (feature->type != CARC_FIELD)
        describe_company(&out, view, future, seats->mover, 0);
    if (feature->type == CARC_CITY)
        carc_term_input(&out, carc_least(seats->quick_cities, 4) * 5 + farmers + 2, 25);
    carc_term_end(&out, carc_bounded(feature->worth) / 2, gain_of(feature, future) / 2, 0);
    carc_term_amount(&out, FARMERS, farmers * 3 * CARC_POINT);
    out.term->amounts[0] /= 4;
}

static void describe_reserve(carc_view *view, const carc_seats *seats, int player)
{
    const carc_stock *own = &seats->of[player];
    carc_term_writer out = carc_term_begin(view, CARC_TERM_RESERVE, player);
    int supply = carc_least(own->supply, 8);
    int turns = (view->left + view->players - 1 - own->wait) / view->players;

    carc_term_input(&out, view->time * 2 + !own->wait, 48);
    describe_seat(&out, view, own);
    carc_term_input(&out, supply, 9);
    carc_term_input(&out, supply * 12 + view->time / 2, 108);
    carc_term_input(&out, own->special, 4);
    carc_term_input(&out, own->rival_supply, 8);
    carc_term_input(&out, own->returning * 3 / CARC_SURE, 14);
    carc_term_input(&out, own->busy, 8);
    carc_term_input(&out, own->stuck, 8);
    carc_term_input(&out, next_after(view, seats, player)->stuck, 8);
    carc_term_input(&out, share_grade(view, own->closing) * 2 + !own->wait, 14);
    carc_term_input(&out, turns, 16);
    carc_term_input(&out, own->wait < view->left % view->players, 2); /* a turn more than some */
    carc_term_input(&out, carc_grade(view->notables_left[CARC_MONASTERIES]), 8);
    carc_term_input(&out,
                    carc_least(own->holding[CARC_TERM_ROAD], 2) * 4 +
                        carc_least(own->holding[CARC_TERM_CITY], 3),
                    12);
    carc_term_input(&out, carc_least(seats->quick_cities, 3) * 2 + view->expanded, 8);
    carc_term_end(&out, view->time, supply * 2 * CARC_POINT, 0);
}

void carc_view_players(carc_view *view, const carc_game *game)
{
    const carc_survey *survey = view->survey;
    int room = CARC_MOST_TERMS - view->players;
    carc_seats seats;

    view->term_count = 0;
    carc_survey_players(view->survey, game);
    for (int player = 0; player < view->players; player++)
        view->assured.of[player] =
            carc_within(survey->scores[player], -MOST_SCORE, MOST_SCORE) * CARC_POINT;
    if (carc_game_over(game))
        return;
    carc_link_claims(view);
    carc_take_stock(view, game, &seats);
    for (int i = 0; i < survey->claim_count && view->term_count < room; i++)
        describe_claim(view, &seats, &survey->claims[i]);
    carc_view_tokens(view, game, room);
    for (int i = 0; i < view->free_count && view->term_count < room; i++)
        if (!view->futures[view->free[i]].claim)
            describe_free(view, &seats, view->free[i]);
    for (int player = 0; player < view->players; player++)
        describe_reserve(view, &seats, player);
    carc_unlink_claims(view);
}
