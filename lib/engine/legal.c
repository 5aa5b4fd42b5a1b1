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
    offer->offered = offer->legal = offer->any_puts = false;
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
    if ((offer->duty != CARC_NONE && !compulsory) || carc_veto(offer->game, move))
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

/* The moves that carc_put_obstacle allows on one tile, worked out for all its segments at once. */
static inline void propose_puts(carc_offer *offer, int tile, bool followers_only)
{
    const carc_game *game = offer->game;
    const carc_rules *rules = game->rules;
    const uint8_t *supply = &carc_supply_of(game)[carc_supply_index(rules, game->player, 0)];

    for (int kind = 0; kind < rules->figure_kind_count; kind++) {
        const carc_figure_kind *figure = &rules->figure_kinds[kind];
        if (supply[kind] == 0 || (followers_only && !figure->follower))
            continue;
        const carc_pose *pose = carc_pose_of(game, tile);
        const carc_link *nodes = carc_nodes_of(game);
        int first_node = carc_laid_of(game)[tile].first_node;
        unsigned barring = figure->follower ? CARC_HAS_FOLLOWER : 0;
        unsigned segments = 0;
        for (int i = 0; i < pose->kind->segments; i++)
            segments |= (figure->types >> pose->kind->type[i] &
                         !(nodes[nodes[first_node + i].root].flags & barring))
                        << i;
        for (; segments; segments &= segments - 1) {
            int i = carc_lowest_bit(segments);
            if (tile == game->tiles || !carc_is_complete(game, nodes[first_node + i].root))
                propose(offer,
                        carc_pack_move(CARC_VERB_PUT, kind, 0,
                                       carc_pack_spot(carc_places_of(game)[tile], pose->name[i])),
                        false);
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

/* The first hook from `hook` on that applies to the latest tile. */
static inline const carc_hook *applicable(const carc_game *game, const carc_hook *hook)
{
    while (hook && hook->mark != CARC_NONE &&
           !carries(carc_pose_of(game, game->tiles)->kind, hook->mark))
        hook = hook->next;
    return hook;
}

bool carc_step_has_hooks(const carc_game *game)
{
    return applicable(game, game->rules->steps[game->step].offers) != NULL;
}

static void generate_decision(carc_offer *offer)
{
    const carc_game *game = offer->game;
    bool action = game->step == CARC_STEP_ACTION;

    for (const carc_hook *hook = game->rules->steps[game->step].offers;
         (hook = applicable(game, hook)); hook = hook->next) {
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

static void generate_draws(carc_offer *offer, const carc_hook *vetoes)
{
    const carc_game *game = offer->game;

    for (int kind = 0; kind < game->rules->kind_count; kind++) {
        carc_move move = carc_pack_move(CARC_VERB_DRAW, 0, kind, 0);
        if (carc_copies_left(game, kind) > 0 && !carc_objection(game, vetoes, move))
            keep(offer, move);
    }
}

bool carc_vetoes_leave_a_draw(const carc_game *game)
{
    carc_offer offer;

    carc_offer_begin(&offer, game, NULL, 0);
    generate_draws(&offer, game->rules->verbs[CARC_VERB_DRAW].vetoes);
    return offer.count > 0;
}

static inline void generate_placements(carc_offer *offer, bool one_is_enough)
{
    const carc_game *game = offer->game;
    const carc_pose *poses = &game->rules->poses[game->drawn * 4];
    const carc_hook *vetoes = game->rules->verbs[CARC_VERB_PLACE].vetoes;

    for (int word = 0; word < game->slot_words; word++)
        for (int turns = 0; turns < poses->kind->rotations; turns++)
            for (uint64_t fits = carc_fitting_slots(&carc_slots_of(game)[word], &poses[turns]);
                 fits; fits &= fits - 1) {
                carc_move move =
                    carc_pack_move(CARC_VERB_PLACE, 0, turns,
                                   carc_slot_place(game, word * 64 + carc_lowest_bit(fits)));
                if (carc_objection(game, vetoes, move))
                    continue;
                keep(offer, move);
                if (one_is_enough)
                    return;
            }
}

bool carc_can_place(const carc_game *game)
{
    carc_offer offer;

    carc_offer_begin(&offer, game, NULL, 0);
    generate_placements(&offer, true);
    return offer.count > 0;
}

void carc_generate(carc_offer *offer)
{
    switch (offer->game->step) {
    case CARC_STEP_DRAW:
        generate_draws(offer, offer->game->rules->verbs[CARC_VERB_DRAW].vetoes);
        if (offer->count == 0)
            generate_draws(offer, NULL);
        break;
    case CARC_STEP_PLACE:
        generate_placements(offer, false);
        break;
    case CARC_STEP_SCORE:
    case CARC_STEP_OVER:
        break;
    default:
        generate_decision(offer);
    }
}

int carc_game_legal(const carc_game *game, carc_move *moves, int capacity)
{
    carc_offer offer;

    carc_offer_begin(&offer, game, moves, capacity);
    carc_generate(&offer);
    return offer.count;
}
