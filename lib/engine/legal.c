#include "engine/legal.h"

#include "engine/bits.h"
#include "engine/board.h"
#include "engine/deck.h"
#include "engine/feature.h"
#include "engine/figures.h"

#include <string.h>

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

static inline void propose(carc_offer *offer, carc_move move, bool compulsory)
{
    offer->offered |= move == offer->sought;
    if ((offer->duty != CARC_NONE && !compulsory) ||
        ((compulsory || !offer->unvetted) && carc_veto(offer->game, move)))
        return;
    if (compulsory && offer->duty == CARC_NONE) {
        offer->duty = carc_verb_of(move);
        offer->count = 0;
        offer->legal = false;
    }
    offer->legal |= move == offer->sought;
    keep(offer, move);
}

void carc_offer_move(carc_offer *offer, const carc_move_def *def, bool compulsory)
{
    const carc_rules *rules = offer->game->rules;
    carc_move move = carc_move_make(rules, def);

    if (move && rules->verbs[carc_verb_of(move)].plug == offer->plug)
        propose(offer, move, compulsory);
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

static inline void propose_puts(carc_offer *offer, int tile, bool followers_only)
{
    const carc_game *game = offer->game;
    const carc_rules *rules = game->rules;
    const uint8_t *supply = &carc_supply_of(game)[carc_supply_index(rules, game->player, 0)];

    for (int kind = 0; kind < rules->figure_kind_count; kind++) {
        if (supply[kind] == 0 || (followers_only && !rules->figure_kinds[kind].follower))
            continue;
        for (unsigned segments = carc_free_segments(game, tile, kind); segments;
             segments &= segments - 1) {
            int segment = carc_lowest_bit(segments);
            if (tile == game->tiles ||
                !carc_is_complete(
                    game, carc_root_of(game, carc_laid_of(game)[tile].first_node + segment)))
                propose(offer, carc_put_move(game, kind, tile, segment), false);
        }
    }
}

static bool carries(const carc_kind *kind, int mark)
{
    if (!carc_may_carry(kind, mark))
        return false;
    int count = carc_count_marks(kind->tile_marks, mark);
    for (int i = 0; i < kind->segments; i++)
        count += carc_count_marks(kind->segment_marks[i], mark);
    return count > 0;
}

const carc_hook *carc_applicable(const carc_game *game, const carc_hook *hook)
{
    while (hook && hook->mark != CARC_NONE &&
           !carries(carc_pose_of(game, game->tiles)->kind, hook->mark))
        hook = hook->next;
    return hook;
}

void carc_generate(carc_offer *offer)
{
    const carc_game *game = offer->game;
    bool action = game->step == CARC_STEP_ACTION;

    for (const carc_hook *hook = game->rules->steps[game->step].offers;
         hook && (hook = carc_applicable(game, hook)); hook = hook->next) {
        offer->plug = hook->plug;
        hook->call.offer(&(carc_ctx){game, hook->plug, NULL}, offer);
    }
    if (action)
        propose_puts(offer, game->tiles, false);
    for (int tile = 1; offer->any_puts && tile <= game->tiles - action; tile++)
        if (offer->puts[tile / 64] >> tile % 64 & 1)
            propose_puts(offer, tile, true);
    propose(offer, carc_pack_move(CARC_VERB_PASS, 0, 0, 0), false);
}

/* Draws and placements come by the dozen, and are listed straight into the caller's buffer. */
static inline int list_draws(const carc_game *game, const carc_hook *vetoes, carc_move *moves,
                             int capacity)
{
    const int16_t *totals = carc_deck_of(game);
    int kinds = game->rules->kind_count;
    int count = 0;

    for (int first = 0, before = 0; first < kinds; first += 64) {
        uint64_t left = 0;
        for (int i = 0; i < 64 && first + i < kinds; before = totals[first + i++])
            left |= (uint64_t)(totals[first + i] > before) << i;
        for (; left; left &= left - 1) {
            carc_move move = carc_pack_move(CARC_VERB_DRAW, 0, first + carc_lowest_bit(left), 0);
            if (!carc_objection(game, vetoes, move))
                CARC_LIST(moves, capacity, count, move);
        }
    }
    return count;
}

bool carc_vetoes_leave_a_draw(const carc_game *game)
{
    return list_draws(game, game->rules->verbs[CARC_VERB_DRAW].vetoes, NULL, 0) > 0;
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

    if (game->step == CARC_STEP_DRAW) {
        int count = list_draws(game, game->rules->verbs[CARC_VERB_DRAW].vetoes, moves, capacity);
        return count ? count : list_draws(game, NULL, moves, capacity);
    }
    if (game->step == CARC_STEP_PLACE)
        return list_placements(game, moves, capacity, CARC_NONE);
    if (game->step == CARC_STEP_SCORE || game->step == CARC_STEP_OVER)
        return 0;
    carc_offer_begin(&offer, game, moves, capacity);
    carc_generate(&offer);
    return offer.count;
}
