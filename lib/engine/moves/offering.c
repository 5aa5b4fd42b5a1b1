/* The calls by which a hook offers moves. */
#include "engine/moves/offers.h"
#include "engine/pieces/deck.h"

static bool expect(const carc_offer *offer, bool holds, carc_fault fault)
{
    if (CARC_RARELY(!holds))
        carc_tell_fault(offer->game, offer->plug, fault);
    return holds;
}

static bool is_own_verb(const carc_offer *offer, int verb)
{
    const carc_rules *rules = offer->game->rules;

    return expect(offer,
                  (unsigned)verb < (unsigned)rules->verb_count &&
                      rules->verbs[verb].plug == offer->plug,
                  CARC_FAULT_OFFER_VERB);
}

static bool is_chance(const carc_offer *offer, int verb)
{
    return offer->game->rules->verbs[verb].def.traits & CARC_TRAIT_BY_CHANCE;
}

static void offer_weighted(carc_offer *offer, const carc_move_def *def, bool compulsory, int weight)
{
    const carc_game *game = offer->game;

    if (!expect(offer, def && def->size >= offsetof(carc_move_def, figure_kind),
                CARC_FAULT_OFFER_SIZE) ||
        !is_own_verb(offer, def->verb))
        return;
    carc_move move = carc_move_make(game->rules, def);
    bool chance = is_chance(offer, def->verb);
    if (expect(offer,
               move &&
                   (!carc_type_of(move) || carc_vertex_of(game, carc_spot_in(move)) != CARC_NONE),
               CARC_FAULT_OFFER_PART) &&
        expect(offer, !chance || game->step != CARC_STEP_ACTION, CARC_FAULT_OFFER_ARGS))
        carc_propose(offer, move, compulsory || chance, weight);
}

void carc_offer_move(carc_offer *offer, const carc_move_def *def, bool compulsory)
{
    offer_weighted(offer, def, compulsory, 1);
}

void carc_offer_chance(carc_offer *offer, const carc_move_def *def, int weight)
{
    if (expect(offer, (unsigned)weight <= UINT16_MAX, CARC_FAULT_OFFER_PART) && weight > 0)
        offer_weighted(offer, def, true, weight);
}

void carc_offer_deck(carc_offer *offer, int verb)
{
    const carc_game *game = offer->game;

    for (int tile = 0; tile < game->rules->design_count && carc_deck_size(game) > 0; tile++)
        carc_offer_chance(
            offer, &(carc_move_def){.size = sizeof(carc_move_def), .verb = verb, .tile = tile},
            carc_drawable_copies(game, tile));
}

static bool names_figures(const carc_offer *offer, int verb)
{
    return is_own_verb(offer, verb) && expect(offer,
                                              (offer->game->rules->verbs[verb].def.args &
                                               ~(unsigned)CARC_ARG_FIGURE) == CARC_ARG_SPOT &&
                                                  !is_chance(offer, verb),
                                              CARC_FAULT_OFFER_ARGS);
}

static void offer_one(carc_offer *offer, int verb, int figure, bool compulsory)
{
    carc_move move = carc_name_figure(offer->game, verb, figure);

    if (move)
        carc_propose(offer, move, compulsory, 1);
}

void carc_offer_figure(carc_offer *offer, int verb, int figure, bool compulsory)
{
    const carc_game *game = offer->game;

    if (names_figures(offer, verb) &&
        expect(offer,
               carc_figure_owner(game, figure) != CARC_NONE && carc_figure_spot(game, figure),
               CARC_FAULT_OFFER_PART))
        offer_one(offer, verb, figure, compulsory);
}

void carc_offer_feature(carc_offer *offer, int verb, carc_spot spot, bool compulsory)
{
    const carc_game *game = offer->game;
    int root = carc_root_at(game, spot);

    if (!names_figures(offer, verb) || !expect(offer, root != CARC_NONE, CARC_FAULT_OFFER_PART) ||
        !(carc_flags_of(game, root) & CARC_HAS_FOLLOWER))
        return;
    for (int figure = 0; figure < carc_owned_figures(game->rules); figure++)
        if (carc_stands_on(game, figure, root) && game->rules->pieces[figure].strength)
            offer_one(offer, verb, figure, compulsory);
}

void carc_offer_followers(carc_offer *offer, int verb, int player, bool compulsory)
{
    const carc_game *game = offer->game;
    const carc_rules *rules = game->rules;
    const carc_stand *stands = carc_stands_of(game);

    if (!names_figures(offer, verb) ||
        !expect(offer, player == CARC_ANY || carc_is_player(game, player), CARC_FAULT_OFFER_PART))
        return;
    int end = (player == CARC_ANY ? rules->players : player + 1) * rules->pieces_each;
    int first = player == CARC_ANY ? 0 : end - rules->pieces_each;
    carc_move *room = compulsory || game->any_shared ? NULL : carc_offer_room(offer, end - first);
    carc_move bare = carc_pack_move(verb, 0, 0, 0);
    int count = 0;

    /* Without a branch for each, since which of them are out cannot be predicted. */
    for (int figure = first; room && figure < end; figure++) {
        room[count] = bare | stands[figure].spot;
        count += stands[figure].entry * rules->pieces[figure].strength != 0;
    }
    offer->count += count;
    for (int figure = first; !room && figure < end; figure++)
        if (stands[figure].entry && rules->pieces[figure].strength)
            offer_one(offer, verb, figure, compulsory);
}

void carc_offer_puts(carc_offer *offer, carc_cell cell)
{
    const carc_game *game = offer->game;
    uint32_t square = carc_square_of(cell);

    if (!offer->any_puts) {
        memset(offer->puts, 0, sizeof offer->puts);
        offer->named = 0;
    }
    offer->any_puts = true;
    /* A hook usually names the tiles in the order of placing, which saves looking them up. */
    bool in_order = offer->named < game->tiles && carc_squares_of(game)[offer->named + 1] == square;
    int entry = offer->named = in_order ? offer->named + 1 : carc_laid_at(game, square);
    offer->puts[entry / 64] |= (uint64_t)(entry != 0) << entry % 64;
}

void carc_offer_action(carc_offer *offer, int figure_kind)
{
    const carc_game *game = offer->game;

    if (!expect(offer, carc_rules_figure_kind(game->rules, figure_kind), CARC_FAULT_OFFER_PART) ||
        !expect(offer, game->step != CARC_STEP_ACTION && game->action, CARC_FAULT_OFFER_ARGS))
        return;
    const carc_verb_def *verb = &game->rules->verbs[carc_verb_of(game->action)].def;
    bool took_one =
        verb->args & CARC_ARG_FIGURE_KIND && carc_figure_kind_in(game->action) == figure_kind;
    if (!took_one && !(verb->traits & CARC_TRAIT_EXCLUSIVE) && carc_in_supply(game, figure_kind))
        offer->again |= 1U << figure_kind;
}

void carc_offer_player(carc_offer *offer, int player)
{
    if (expect(offer, carc_is_player(offer->game, player), CARC_FAULT_NO_PLAYER) && offer->player)
        *offer->player = player;
}
