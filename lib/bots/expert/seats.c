#include "bots/expert/seats.h"

#include "bots/expert/claims.h"

static void count_reserves(const carc_view *view, const carc_game *game, carc_seats *seats)
{
    for (int player = 0; player < view->players; player++) {
        carc_stock *own = &seats->of[player];
        *own = (carc_stock){.wait = player - seats->mover +
                                    (player < seats->mover ? view->players : 0)};
        for (int kind = 0; kind < view->kind_count; kind++)
            if ((view->ordinary | view->special) >> kind & 1)
                *(view->ordinary >> kind & 1 ? &own->supply : &own->special) +=
                    carc_game_supply(game, player, kind);
    }
    for (int player = 0; player < view->players; player++)
        for (int other = 0; other < view->players; other++)
            if (other != player && seats->of[other].supply > seats->of[player].rival_supply)
                seats->of[player].rival_supply = seats->of[other].supply;
}

static void count_claim(carc_view *view, carc_seats *seats, const carc_survey_claim *claim)
{
    int kind = carc_kind_of_claim(&view->survey->features[claim->feature]);
    const carc_future *future = &view->futures[claim->feature];
    carc_stock *own = &seats->of[claim->player];

    if (kind == CARC_NONE)
        return;
    own->holding[kind] += future->fitting > 0;
    if (kind == CARC_TERM_FIELD && seats->farm_count < CARC_MOST_FARMS &&
        carc_standing(carc_forces_on(view, claim->feature, claim->player)))
        seats->farms[seats->farm_count++] = (carc_farm){future->cities, claim->player};
    if (kind == CARC_TERM_FIELD || !future->fitting) {
        own->stuck += claim->followers;
        return;
    }
    own->busy += claim->followers;
    own->returning += claim->followers * future->odds;
    if (future->cells == 1)
        own->closing += kind == CARC_TERM_BUILDING ? future->fitting : future->ending;
    for (int next = future->reach; next; next = view->reaches[next - 1].next) {
        carc_opening *opening = &view->openings[view->reaches[next - 1].opening];
        opening->waiting |= 1U << claim->player;
        opening->waiters++;
    }
}

void carc_take_stock(carc_view *view, const carc_game *game, carc_seats *seats)
{
    const carc_survey *survey = view->survey;

    seats->mover = carc_game_turn_player(game);
    seats->quick_cities = seats->farm_count = 0;
    count_reserves(view, game, seats);
    for (int i = 0; i < view->opening_count; i++) {
        view->openings[i].waiting = 0;
        view->openings[i].waiters = 0;
    }
    for (int i = 0; i < survey->claim_count; i++)
        count_claim(view, seats, &survey->claims[i]);
    for (int i = 0; i < view->free_count; i++) {
        const carc_future *future = &view->futures[view->free[i]];
        seats->quick_cities += (survey->features[view->free[i]].type == CARC_CITY) &
                               !future->claim & (future->cells == 1) & (future->ending > 0);
    }
}
