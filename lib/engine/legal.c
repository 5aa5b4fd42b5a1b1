#include "engine/legal.h"

#include "engine/bits.h"
#include "engine/board.h"
#include "engine/deck.h"
#include "engine/feature.h"
#include "engine/figures.h"

#include <string.h>

enum { BATCH = CARC_MAX_SEGMENTS };

void carc_offer_begin(carc_offer *offer, const carc_game *game, carc_move *window, int capacity)
{
    offer->game = game;
    offer->window = window;
    offer->skip = offer->count = 0;
    offer->capacity = capacity > 0 ? capacity : 0;
    offer->duty = CARC_NONE;
    offer->sought = 0;
    offer->offered = offer->legal = offer->unvetted = offer->any_puts = false;
    offer->player = NULL;
}

static inline void keep(carc_offer *offer, carc_move move)
{
    if ((unsigned)(offer->count - offer->skip) < (unsigned)offer->capacity)
        offer->window[offer->count - offer->skip] = move;
    offer->count++;
}

static void propose_with_care(carc_offer *offer, carc_move move, bool compulsory)
{
    offer->offered |= move == offer->sought;
    if ((offer->duty != CARC_NONE && !compulsory) || carc_veto(offer->game, move))
        return;
    if (compulsory && offer->duty == CARC_NONE) {
        offer->duty = carc_verb_of(move);
        offer->count = 0;
        offer->legal = offer->unvetted = false;
    }
    offer->legal |= move == offer->sought;
    keep(offer, move);
}

static inline void propose(carc_offer *offer, carc_move move, bool compulsory)
{
    if (offer->unvetted && !compulsory)
        keep(offer, move);
    else
        propose_with_care(offer, move, compulsory);
}

/* Moves are gathered into batches without a branch for each: which of them exist is unpredictable.
 */
static inline void propose_batch(carc_offer *offer, const carc_move moves[BATCH], int count,
                                 bool compulsory)
{
    if (offer->unvetted && !compulsory && offer->skip == 0 &&
        offer->count + BATCH <= offer->capacity) {
        memcpy(offer->window + offer->count, moves, BATCH * sizeof *moves);
        offer->count += count;
        return;
    }
    for (int i = 0; i < count; i++)
        propose(offer, moves[i], compulsory);
}

void carc_offer_move(carc_offer *offer, const carc_move_def *def, bool compulsory)
{
    const carc_rules *rules = offer->game->rules;
    carc_move move = carc_move_make(rules, def);

    if (move && rules->verbs[carc_verb_of(move)].plug == offer->plug)
        propose(offer, move, compulsory);
}

void carc_offer_followers(carc_offer *offer, int verb, int player, bool compulsory)
{
    const carc_game *game = offer->game;
    const carc_rules *rules = game->rules;
    const carc_stand *stands = carc_stands_of(game);

    if ((unsigned)verb >= (unsigned)rules->verb_count || rules->verbs[verb].plug != offer->plug ||
        rules->verbs[verb].def.args != CARC_ARG_SPOT ||
        (player != CARC_ANY && !carc_is_player(game, player)))
        return;
    int end = (player == CARC_ANY ? rules->players : player + 1) * rules->pieces_each;
    for (int figure = player == CARC_ANY ? 0 : end - rules->pieces_each; figure < end;) {
        carc_move moves[BATCH] = {0};
        int count = 0;
        for (int stop = end - figure < BATCH ? end : figure + BATCH; figure < stop; figure++) {
            moves[count] = carc_pack_move(verb, 0, 0, stands[figure].spot);
            count += stands[figure].tile * rules->pieces[figure].strength != 0;
        }
        propose_batch(offer, moves, count, compulsory);
    }
}

void carc_offer_puts(carc_offer *offer, carc_cell cell)
{
    int tile = carc_tile_at(offer->game, carc_place_of(cell));

    if (!offer->any_puts)
        memset(offer->puts, 0, sizeof offer->puts);
    offer->any_puts = true;
    offer->puts[tile / 64] |= (uint64_t)(tile != 0) << tile % 64;
}

void carc_offer_player(carc_offer *offer, int player)
{
    if (offer->player && carc_is_player(offer->game, player))
        *offer->player = player;
}

const char *carc_put_obstacle(const carc_game *game, int kind, int node)
{
    const carc_figure_kind *figure = &game->rules->figure_kinds[kind];
    carc_type type = carc_node_type(game, node);

    if (figure->neutral)
        return "that figure belongs to nobody, so it cannot be put";
    if (type == CARC_FIELD && !game->rules->farmers)
        return "this game is played without farmers, so nothing may be put on a field";
    if (!(figure->types >> type & 1))
        return "that figure may not be put on that kind of feature";
    if (carc_supply_of(game)[carc_supply_index(game->rules, game->player, kind)] == 0)
        return "you have no such figure left in your supply";
    if (figure->follower && carc_nodes_of(game)[carc_root_of(game, node)].flags & CARC_HAS_FOLLOWER)
        return "that feature already holds a follower";
    return NULL;
}

/* Proposes the puts of the figure `kinds` on the `segments` of the latest tile. */
static inline void propose_puts(carc_offer *offer, uint32_t kinds, unsigned segments)
{
    const carc_game *game = offer->game;
    const carc_kind *laid = carc_pose_of(game, game->tiles)->kind;

    for (; kinds; kinds &= kinds - 1) {
        int kind = carc_lowest_bit(kinds);
        for (unsigned left = segments & laid->takes[kind]; left; left &= left - 1)
            propose(offer, carc_put_move(game, kind, carc_lowest_bit(left)), false);
    }
}

static bool is_named(const carc_offer *offer, int tile)
{
    return offer->any_puts && offer->puts[tile / 64] >> tile % 64 & 1;
}

int carc_far_candidates(const carc_offer *offer)
{
    const carc_game *game = offer->game;

    return offer->any_puts
               ? (carc_laid_of(game)[game->tiles].first_node - 1) * game->rules->figure_kind_count
               : 0;
}

carc_move carc_far_put(const carc_offer *offer, int candidate)
{
    const carc_game *game = offer->game;
    int kind = candidate % game->rules->figure_kind_count;
    int node = 1 + candidate / game->rules->figure_kind_count;

    if (!(game->rules->follower_kinds >> kind & 1) ||
        !is_named(offer, carc_node_tile_of(game)[node]) || carc_put_obstacle(game, kind, node) ||
        carc_is_complete(game, carc_root_of(game, node)))
        return 0;
    return carc_pack_move(CARC_VERB_PUT, kind, 0, carc_spot_of(game, node));
}

static void propose_all_puts(carc_offer *offer, bool action)
{
    const carc_game *game = offer->game;
    const carc_rules *rules = game->rules;
    const uint8_t *supply = &carc_supply_of(game)[carc_supply_index(rules, game->player, 0)];
    uint32_t kinds = 0;

    for (int kind = 0; kind < rules->figure_kind_count; kind++)
        kinds |= (uint32_t)(supply[kind] != 0) << kind;
    uint32_t followers = kinds & rules->follower_kinds;
    if (followers && (action || is_named(offer, game->tiles)))
        propose_puts(offer, followers, carc_unclaimed_segments(game));
    if (action)
        propose_puts(offer, kinds ^ followers, ~0U);
    for (int i = 0, count = offer->unvetted ? 0 : carc_far_candidates(offer); i < count; i++) {
        carc_move move = carc_far_put(offer, i);
        if (move)
            propose(offer, move, false);
    }
}

void carc_generate(carc_offer *offer)
{
    const carc_game *game = offer->game;
    bool action = game->step == CARC_STEP_ACTION;

    for (uint64_t hooks = carc_step_hooks(game); hooks; hooks &= hooks - 1) {
        const carc_hook *hook = &game->rules->offer_hooks[carc_lowest_bit(hooks)];
        offer->plug = hook->plug;
        hook->call.offer(&(carc_ctx){game, hook->plug, NULL}, offer);
    }
    if (action || offer->any_puts)
        propose_all_puts(offer, action);
    propose(offer, carc_pack_move(CARC_VERB_PASS, 0, 0, 0), false);
}

/* Draws and placements come by the dozen, and are listed straight into the caller's buffer. */
static int list_draws(const carc_game *game, carc_move *moves, int capacity)
{
    const int16_t *totals = carc_deck_of(game);
    int kinds = game->rules->kind_count;
    int count = 0;

    for (int first = 0, before = 0; first < kinds; first += 64) {
        uint64_t left = 0;
        for (int i = 0; i < 64 && first + i < kinds; before = totals[first + i++])
            left |= (uint64_t)(totals[first + i] > before) << i;
        for (; left; left &= left - 1)
            CARC_LIST(moves, capacity, count,
                      carc_pack_move(CARC_VERB_DRAW, 0, first + carc_lowest_bit(left), 0));
    }
    return count;
}

/* Stops once it has found `enough`. */
static inline int list_placements(const carc_game *game, carc_move *moves, int capacity, int enough)
{
    const carc_pose *poses = &game->rules->poses[game->drawn * 4];
    const carc_hook *vetoes = game->rules->verbs[CARC_VERB_PLACE].vetoes;
    int count = 0;

    for (int word = 0; word < game->slot_words; word++) {
        const uint32_t *places = &carc_places_of(game)[carc_first_slot(game->rules) + word * 64];
        for (int turns = 0; turns < poses->kind->rotations; turns++)
            for (uint64_t fits = carc_fitting_slots(&carc_slots_of(game)[word], &poses[turns]);
                 fits; fits &= fits - 1) {
                carc_move move =
                    carc_pack_move(CARC_VERB_PLACE, 0, turns, places[carc_lowest_bit(fits)]);
                if (!carc_objection(game, vetoes, move))
                    CARC_LIST(moves, capacity, count, move);
                if (count == enough)
                    return count;
            }
    }
    return count;
}

bool carc_find_placement(const carc_game *game)
{
    return list_placements(game, NULL, 0, 1) > 0;
}

int carc_game_legal(const carc_game *game, carc_move *moves, int capacity)
{
    carc_offer offer;

    if (game->step == CARC_STEP_DRAW)
        return list_draws(game, moves, capacity);
    if (game->step == CARC_STEP_PLACE)
        return list_placements(game, moves, capacity, CARC_NONE);
    if (game->step == CARC_STEP_SCORE || game->step == CARC_STEP_OVER)
        return 0;
    carc_offer_begin(&offer, game, moves, capacity);
    carc_generate(&offer);
    return offer.count;
}
