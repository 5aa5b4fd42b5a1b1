#include "engine/score.h"

#include "engine/bits.h"
#include "engine/board.h"
#include "engine/feature.h"
#include "engine/figures.h"
#include "engine/tally.h"

/* A feature as the base game sees it. */
typedef struct appraisal {
    carc_spot spot;
    int units, pennants, rate;
    bool tiny;
    int strength[CARC_MAX_PLAYERS], strongest;
} appraisal;

static void appraise(const carc_game *game, int root, appraisal *feature)
{
    const carc_rules *rules = game->rules;

    *feature = (appraisal){.spot = carc_spot_of(game, root), .rate = 1};
    carc_type type = carc_type_of(feature->spot);
    if (type == CARC_FIELD) {
        feature->units = carc_bordered_cities(game, root, true, NULL, 0);
        feature->rate = 3;
    } else if (carc_is_building(type)) {
        feature->units = carc_tiles_around(game, (uint32_t)feature->spot);
    } else {
        carc_extent extent = carc_measure(game, root);
        bool completed_city = type == CARC_CITY && carc_open_of(game)[root] == 0;
        feature->units = extent.tiles;
        feature->pennants = extent.pennants;
        feature->rate = type == CARC_RIVER ? 0 : 1 + completed_city;
        feature->tiny = rules->tiny_city_rate && completed_city && extent.tiles == 2;
    }
    for (int player = 0, figure = 0; player < rules->players; player++) {
        int strength = 0;
        for (int end = figure + rules->pieces_each; figure < end; figure++)
            strength += carc_stands_on(game, figure, root) * rules->pieces[figure].strength;
        feature->strength[player] = strength;
        feature->strongest = strength > feature->strongest ? strength : feature->strongest;
    }
}

static int terms_for(const carc_game *game, const appraisal *feature, int player,
                     carc_term terms[CARC_MAX_TERMS])
{
    carc_type type = carc_type_of(feature->spot);
    carc_tally tally;

    carc_tally_begin(&tally, feature->rate);
    carc_tally_units(&tally, feature->units, type == CARC_FIELD ? "cities" : "tiles");
    if (feature->pennants)
        carc_tally_units(&tally, feature->pennants, "pennants");
    if (feature->tiny)
        carc_tally_rate(&tally, game->rules->tiny_city_rate, "tiny-city");
    if (player != CARC_NONE && feature->strength[player] < feature->strongest)
        carc_tally_void(&tally, "majority");
    for (const carc_hook *hook = game->rules->score_hooks[type]; hook; hook = hook->next)
        hook->call.score(&(carc_ctx){game, hook->plug, NULL}, feature->spot, player, &tally);
    return carc_tally_terms(&tally, terms);
}

int carc_points_for(const carc_game *game, int root, int player)
{
    carc_term terms[CARC_MAX_TERMS];
    appraisal feature;

    appraise(game, root, &feature);
    if (player != CARC_NONE && feature.strength[player] == 0)
        return 0;
    return carc_sum_terms(terms, terms_for(game, &feature, player, terms));
}

void carc_pay(const carc_run *run, int player, carc_spot spot, const char *reason,
              const carc_term *terms, int count)
{
    int points = carc_sum_terms(terms, count);

    run->game->scores[player] += points;
    if (!carc_heard(run, CARC_EVENT_SCORED))
        return;
    carc_notice notice = carc_notice_of(CARC_EVENT_SCORED, player);
    notice.event.amount = points;
    notice.event.spot = spot;
    notice.event.cell = carc_spot_cell(spot);
    notice.event.reason = reason;
    notice.terms = terms;
    notice.term_count = count;
    carc_raise(run, &notice);
}

static void score_feature(const carc_run *run, int root)
{
    carc_term terms[CARC_MAX_TERMS];
    appraisal feature;

    appraise(run->game, root, &feature);
    for (int player = 0; player < run->game->rules->players; player++)
        if (feature.strength[player] > 0)
            carc_pay(run, player, feature.spot, carc_type_names[carc_type_of(feature.spot) - 1],
                     terms, terms_for(run->game, &feature, player, terms));
}

static void complete(const carc_run *run, int root)
{
    const carc_game *game = run->game;
    const uint8_t *flags = &carc_nodes_of(game)[root].flags;

    if (carc_heard(run, CARC_EVENT_FEATURE_COMPLETED)) {
        carc_notice notice = carc_notice_of(CARC_EVENT_FEATURE_COMPLETED, game->turn_player);
        notice.event.spot = carc_spot_of(game, root);
        notice.event.cell = carc_spot_cell(notice.event.spot);
        carc_raise(run, &notice);
    }
    if (*flags & CARC_HAS_FOLLOWER)
        score_feature(run, root);
    /* Backwards, so that a player's other figures leave before the followers that they depend on.
     */
    for (int figure = carc_owned_figures(game->rules) - 1; figure >= 0 && *flags; figure--)
        if (carc_stands_on(game, figure, root))
            carc_send_home(run, figure, "scored");
}

static void complete_buildings(const carc_run *run, uint32_t place)
{
    const carc_game *game = run->game;
    int tile = carc_tile_at(game, place);
    unsigned buildings = tile ? carc_pose_of(game, tile)->kind->buildings : 0;

    if (!buildings || carc_tiles_around(game, place) < 9)
        return;
    for (; buildings; buildings &= buildings - 1)
        complete(run, carc_laid_of(game)[tile].first_node + carc_lowest_bit(buildings));
}

/* The new tile can fill a square of nine only where it has the right neighbours: two for the
 * square's corner, three for its edge, four for its centre. Most tiles have too few. */
static void complete_surrounded(const carc_run *run)
{
    uint32_t place = carc_places_of(run->game)[run->game->tiles];
    unsigned sides = run->game->neighbours * 0x11U;
    unsigned corners = sides & sides >> 1 & 15;

    for (; corners; corners &= corners - 1) {
        int side = carc_lowest_bit(corners);
        uint32_t across = carc_place_across(place, (side + 1) % 4);
        complete_buildings(run, carc_place_across(across, side));
        if (sides >> (side + 2) & 1)
            complete_buildings(run, across);
    }
    if (sides == 0xff)
        complete_buildings(run, place);
}

void carc_score_completed(const carc_run *run)
{
    carc_game *game = run->game;

    game->scoring_due = false;
    if (game->closed) {
        carc_part part = carc_part_of(game, game->nodes - 1);
        for (unsigned lines = part.pose->kind->lines; lines; lines &= lines - 1) {
            part.segment = carc_lowest_bit(lines);
            int root = carc_root_of(game, part.first_node + part.segment);
            if (carc_open_of(game)[root] == 0 && !carc_repeats_tile(game, part))
                complete(run, root);
        }
    }
    complete_surrounded(run);
}

/* Whether `figure` is the first follower on its feature. */
static bool leads_feature(const carc_game *game, int figure, int root)
{
    for (int other = 0; other < figure; other++)
        if (carc_stands_on(game, other, root) && game->rules->pieces[other].strength)
            return false;
    return game->rules->pieces[figure].strength > 0;
}

void carc_score_remaining(const carc_run *run)
{
    const carc_game *game = run->game;

    for (int fields = 0; fields < 2; fields++)
        for (int figure = 0; figure < carc_owned_figures(game->rules); figure++) {
            int node = carc_stands_of(game)[figure].node;
            if (node != CARC_NO_NODE && (carc_node_type(game, node) == CARC_FIELD) == fields &&
                leads_feature(game, figure, carc_root_of(game, node)))
                score_feature(run, carc_root_of(game, node));
        }
}
