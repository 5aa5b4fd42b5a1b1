/* Random moves, without building a list where a count is enough. */
#include "engine/bits.h"
#include "engine/board.h"
#include "engine/deck.h"
#include "engine/legal.h"
#include "engine/turn.h"
#include "support/random.h"

#include <carc/search.h>

/* A vetoed pick is redrawn this often before the legal moves are counted out one by one. */
enum { RETRIES = 12, WINDOW = 128, MAX_SLOT_WORDS = (2 * CARC_MAX_TILES + 3) / 64 + 1 };

static carc_move listed_move(const carc_game *game, carc_random *random)
{
    carc_move moves[WINDOW];
    carc_offer offer;

    carc_offer_begin(&offer, game, moves, WINDOW);
    carc_generate(&offer);
    if (offer.count <= 1)
        return offer.count ? moves[0] : 0;
    int pick = carc_below(random, offer.count);
    if (pick < WINDOW)
        return moves[pick];
    carc_offer_begin(&offer, game, moves, 1);
    offer.skip = pick;
    carc_generate(&offer);
    return moves[0];
}

/* A draw weighted by copies among those that no veto holds back; 0 if there is none. */
static carc_move unvetoed_draw(const carc_game *game, carc_random *random)
{
    carc_move chosen = 0;
    int weight = 0;

    for (int kind = 0; kind < game->rules->kind_count; kind++) {
        carc_move move = carc_pack_move(CARC_VERB_DRAW, 0, kind, 0);
        int copies = carc_copies_left(game, kind);
        if (copies == 0 || carc_veto(game, move))
            continue;
        weight += copies;
        if (carc_below(random, weight) < copies)
            chosen = move;
    }
    return chosen;
}

static inline carc_move random_draw(const carc_game *game, carc_random *random)
{
    carc_move move = 0;

    for (int attempt = 0; attempt < RETRIES; attempt++) {
        move = carc_pack_move(CARC_VERB_DRAW, 0,
                              carc_deck_pick(game, carc_below(random, carc_deck_size(game))), 0);
        if (!carc_veto(game, move))
            return move;
    }
    carc_move allowed = unvetoed_draw(game, random);
    return allowed ? allowed : move;
}

static inline carc_move random_placement(const carc_game *game, carc_random *random)
{
    const carc_pose *poses = &game->rules->poses[game->drawn * 4];
    const carc_slots *slots = carc_slots_of(game);
    unsigned cpu = game->rules->cpu;
    uint64_t fits[MAX_SLOT_WORDS * 4]; /* by word, then rotation */
    int before[MAX_SLOT_WORDS * 4];    /* the placements in all earlier items */
    int items = 0;
    int total = 0;

    do {
        for (int turns = 0; turns < 4; turns++, items++) {
            fits[items] = carc_fitting_slots(slots, &poses[turns]) &
                          -(uint64_t)(turns < poses->kind->rotations);
            before[items] = total;
            total += carc_count_bits(cpu, fits[items]);
        }
        slots++;
    } while (items < game->slot_words * 4);
    for (int attempt = 0; attempt < RETRIES; attempt++) {
        int pick = carc_below(random, total);
        int item = 0;
        for (int i = 1; i < items; i++)
            item += before[i] <= pick;
        int slot = item / 4 * 64 + carc_select_bit(cpu, fits[item], pick - before[item]);
        carc_move move = carc_pack_move(CARC_VERB_PLACE, 0, item % 4, carc_slot_place(game, slot));
        if (!carc_veto(game, move))
            return move;
    }
    return listed_move(game, random);
}

static inline carc_move random_move(const carc_game *game, carc_random *random)
{
    if (game->step == CARC_STEP_DRAW)
        return random_draw(game, random);
    return game->step == CARC_STEP_PLACE ? random_placement(game, random)
                                         : listed_move(game, random);
}

carc_move carc_game_random_move(const carc_game *game, carc_random *random)
{
    return random_move(game, random);
}

int carc_game_playout(carc_game *game, carc_random *random)
{
    carc_run run = carc_run_of(game, NULL, NULL);
    int moves = 0;

    for (; game->step != CARC_STEP_OVER; moves++)
        carc_apply(&run, random_move(game, random));
    return moves;
}

carc_move carc_game_deal(const carc_game *game, uint64_t seed)
{
    carc_random random = carc_random_seed(seed, (uint64_t)carc_deck_size(game));

    return carc_game_chance(game) ? carc_game_random_move(game, &random) : 0;
}

int carc_game_odds(const carc_game *game, carc_move *moves, double *odds, int capacity)
{
    int count = carc_game_legal(game, moves, capacity);
    bool draw = game->step == CARC_STEP_DRAW;
    bool held_back = draw && carc_vetoes_leave_a_draw(game);
    int total = draw ? 0 : count;

    for (int kind = 0; draw && kind < game->rules->kind_count; kind++)
        if (carc_copies_left(game, kind) &&
            !(held_back && carc_veto(game, carc_pack_move(CARC_VERB_DRAW, 0, kind, 0))))
            total += carc_copies_left(game, kind);
    for (int i = 0; i < count && i < capacity; i++)
        odds[i] = (draw ? carc_copies_left(game, carc_value_of(moves[i])) : 1) / (double)total;
    return count;
}
