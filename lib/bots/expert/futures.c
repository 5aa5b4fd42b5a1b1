/* What can become of each feature with the tiles that are left, whoever holds it. */
#include "bots/expert/view.h"

#include <carc/board.h>
#include <stdlib.h>
#include <string.h>

enum { SOON = 8 /* turns */, MEETINGS_PER_TILE = 8, CELLS_AROUND = 8 };

static bool is_notable(const carc_tile *tile, int notable)
{
    static const carc_type types[CARC_NOTABLES] = {CARC_ROAD, CARC_CITY, CARC_MONASTERY};
    const carc_segment *segment;

    for (int i = 0; (segment = carc_tile_segment(tile, i)); i++)
        if (segment->type == types[notable] &&
            (notable == CARC_MONASTERIES || segment->mark_count > 1 ||
             (segment->mark_count && strcmp(segment->marks[0], "pennant") != 0)))
            return true;
    return false;
}

void carc_view_prepare(carc_view *view, const carc_rules *rules, carc_arena *arena)
{
    const carc_figure_kind *kind;
    const carc_tile *tile;
    int kinds = 0;
    int tiles = 1;
    int features = 1;
    int figures = 1;

    view->players = carc_rules_player_count(rules);
    view->left = CARC_NONE;
    view->expanded = carc_rules_expansion(rules, 0) != NULL;
    for (; (kind = carc_rules_figure_kind(rules, view->kind_count)); view->kind_count++) {
        *(kind->ordinary ? &view->ordinary : &view->special) |= (uint32_t)kind->follower
                                                                << view->kind_count;
        figures += kind->count * view->players;
    }
    for (; carc_rules_tile(rules, kinds); kinds++)
        tiles += carc_rules_tile_copies(rules, kinds);
    for (int sort = 0; sort < CARC_NOTABLES; sort++) {
        view->notable[sort] = carc_arena_array(arena, kinds + 1, sizeof(int));
        for (int i = 0; view->notable[sort] && (tile = carc_rules_tile(rules, i)); i++)
            if (is_notable(tile, sort))
                view->notable[sort][view->notable_count[sort]++] = i;
    }
    view->survey = carc_survey_new(rules);
    arena->failed |= !view->survey;
    features += view->survey ? view->survey->feature_room : 0;
    int contacts = view->survey ? view->survey->contact_room : 1;
    view->futures = carc_arena_array(arena, features, sizeof *view->futures);
    view->free = carc_arena_array(arena, features, sizeof *view->free);
    view->next_claim = carc_arena_array(arena, figures, sizeof *view->next_claim);
    view->meeting_room = tiles * MEETINGS_PER_TILE;
    view->meetings = carc_arena_array(arena, view->meeting_room, sizeof *view->meetings);
    view->openings = carc_arena_array(arena, contacts, sizeof *view->openings);
    view->reaches =
        carc_arena_array(arena, contacts + CELLS_AROUND * features, sizeof *view->reaches);
}

static void read_deck(carc_view *view, const carc_game *game)
{
    int left = carc_game_tiles_left(game, CARC_ANY);

    for (int sort = 0; sort < CARC_NOTABLES; sort++) {
        view->notables_left[sort] = 0;
        for (int i = 0; i < view->notable_count[sort]; i++)
            view->notables_left[sort] += carc_game_tiles_left(game, view->notable[sort][i]);
    }
    if (left == view->left)
        return;
    /* Time is counted as if two played, in steps that grow with it. */
    int tiles = view->players > 2 ? (left * 2 + view->players - 1) / view->players : left;
    view->left = left;
    view->time = tiles < 8    ? tiles
                 : tiles < 20 ? 8 + (tiles - 8) / 3
                 : tiles < 74 ? 12 + (tiles - 20) / 6
                              : carc_least(21 + (tiles - 74) / 30, 23);
    /* In halves of a turn, since the last round may not reach everyone. */
    int draws = carc_least(2 * left / (view->players > 2 ? view->players : 2), 2 * SOON);
    for (int copies = 0, missed = CARC_SURE; copies <= CARC_MANY_COPIES; copies++) {
        int others = 2 * (left - copies);
        view->soon[copies] = CARC_SURE - missed;
        missed = others > draws ? missed * (others - draws) / others : 0;
    }
}

static void need(carc_future *future, const carc_survey_contact *contact, int odds)
{
    future->cells++;
    future->odds = future->odds * odds / CARC_SURE;
    future->ending = carc_least(future->ending, contact->ending);
    future->second = carc_within(contact->fitting, future->fitting, future->second);
    if (contact->fitting < future->fitting) {
        future->fitting = contact->fitting;
        future->neighbours = contact->neighbours;
    }
}

static void reach(carc_view *view, carc_future *future, const carc_opening *opening)
{
    view->reaches[view->reach_count] = (carc_reach){(int)(opening - view->openings), future->reach};
    future->reach = ++view->reach_count;
}

static void find_openings(carc_view *view)
{
    const carc_survey_contact *contact = view->survey->contacts;
    const carc_survey_contact *end = contact + view->survey->contact_count;
    int count = 0;

    while (contact < end) {
        const carc_survey_contact *first = contact;
        while (++contact < end && contact->cell.x == first->cell.x &&
               contact->cell.y == first->cell.y)
            continue;
        view->grid[(unsigned)first->cell.y % CARC_VIEW_GRID]
                  [(unsigned)first->cell.x % CARC_VIEW_GRID] = (uint16_t)count;
        view->openings[count++] = (carc_opening){first, contact, 0, 0};
    }
    view->opening_count = count;
}

static void follow_contacts(carc_view *view, const carc_opening *opening)
{
    const carc_survey *survey = view->survey;

    for (const carc_survey_contact *contact = opening->first; contact < opening->end; contact++) {
        carc_future *future = &view->futures[contact->feature];
        carc_type type = survey->features[contact->feature].type;
        if (type == CARC_FIELD)
            future->cells += contact->fitting > 0;
        else /* A tile that does not end it leaves some hope too. */
            need(future, contact,
                 (5 * carc_soon(view, contact->ending) + 3 * carc_soon(view, contact->fitting)) /
                     8);
        if (!contact->fitting)
            continue;
        reach(view, future, opening);
        for (const carc_survey_contact *other = opening->first; other < contact; other++)
            if (survey->features[other->feature].type == type &&
                view->meeting_count < view->meeting_room)
                view->meetings[view->meeting_count++] =
                    (carc_meeting){.features = {contact->feature, other->feature},
                                   .contacts = {(int)(contact - survey->contacts),
                                                (int)(other - survey->contacts)},
                                   .joining = CARC_NONE};
    }
}

static void surround(carc_view *view, const carc_survey_feature *building, carc_future *future)
{
    carc_cell centre = carc_spot_cell(building->spot);

    for (int y = centre.y - 1; y <= centre.y + 1; y++)
        for (int x = centre.x - 1; x <= centre.x + 1; x++) {
            const carc_opening *opening = carc_opening_at(view, x, y);
            if (!opening)
                continue;
            need(future, opening->first, carc_soon(view, opening->first->fitting));
            if (opening->first->fitting)
                reach(view, future, opening);
        }
    future->cells = building->open_ends;
}

static void follow_borders(carc_view *view)
{
    const carc_survey *survey = view->survey;
    unsigned cities = 0;

    view->finished_cities = view->living_cities = 0;
    for (int i = 0; i < survey->border_count; i++) {
        carc_future *city = &view->futures[survey->borders[i].city];
        carc_future *field = &view->futures[survey->borders[i].field];
        if (!city->cities)
            city->cities = UINT64_C(1) << cities++ % 64;
        field->cities |= city->cities;
        if (!city->cells) {
            view->finished_cities |= city->cities;
        } else if (city->fitting) {
            view->living_cities |= city->cities;
            field->odds += city->odds * 2 / (city->cells + 1);
            field->neighbours++;
        }
    }
}

void carc_view_board(carc_view *view, const carc_game *game)
{
    const carc_survey *survey = view->survey;

    carc_survey_board(view->survey, game);
    read_deck(view, game);
    for (int i = 0; i < survey->feature_count; i++)
        view->futures[i] =
            (carc_future){.fitting = CARC_MANY_COPIES,
                          .second = CARC_MANY_COPIES,
                          .ending = CARC_MANY_COPIES,
                          .odds = survey->features[i].type == CARC_FIELD ? 0 : CARC_SURE};
    view->meeting_count = view->reach_count = view->free_count = 0;
    find_openings(view);
    for (int i = 0; i < view->opening_count; i++)
        follow_contacts(view, &view->openings[i]);
    follow_borders(view);
    for (int i = 0; i < survey->feature_count; i++) {
        const carc_survey_feature *feature = &survey->features[i];
        carc_future *future = &view->futures[i];
        if ((feature->type == CARC_MONASTERY || feature->type == CARC_GARDEN) && feature->open_ends)
            surround(view, feature, future);
        else if (future->cells && future->fitting &&
                 (feature->type == CARC_CITY ||
                  (feature->type == CARC_ROAD && feature->finished > 1) ||
                  (feature->type == CARC_FIELD && feature->worth / 3 + future->neighbours > 1)))
            view->free[view->free_count++] = i;
    }
}
