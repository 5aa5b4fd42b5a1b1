/* A position's hash. Tiles and figures are summed, and named by place rather than by number, so the
 * order in which they came makes no difference. */
#include "engine/deck.h"
#include "support/random.h"

#include <carc/search.h>

static uint64_t hash_tiles(const carc_game *game)
{
    uint64_t sum = 0;

    for (int tile = 1; tile <= game->tiles; tile++) {
        unsigned pose = carc_laid_of(game)[tile].pose;
        unsigned lowest = pose / 4 * 4 + pose % (unsigned)carc_pose_of(game, tile)->kind->rotations;
        sum += carc_mix((uint64_t)lowest << 32 | carc_places_of(game)[tile]);
    }
    return sum;
}

static uint64_t hash_figures(const carc_game *game)
{
    uint64_t sum = 0;

    for (int figure = 0; figure < game->rules->figure_count; figure++) {
        carc_stand stand = carc_stands_of(game)[figure];
        carc_piece piece = game->rules->pieces[figure];
        if (!stand.tile)
            continue;
        uint64_t where = stand.spot | carc_places_of(game)[stand.tile];
        sum += carc_mix((uint64_t)(piece.owner + 2) << 56 | (uint64_t)piece.kind << 48 | where);
    }
    return sum;
}

static uint64_t hash_turn(const carc_game *game)
{
    /* Which tile came last matters only from its placing to the end of its turn. */
    bool placed = game->turn_begun && game->step > CARC_STEP_PLACE &&
                  (game->step == CARC_STEP_ACTION ||
                   game->rules->steps[game->step].def.timing != CARC_BEFORE_DRAW);
    const int parts[] = {game->step,        game->turn_player, game->player,    game->drawn,
                         game->extra_turns, game->extra_turn,  game->turn_begun};
    uint64_t hash = placed ? carc_places_of(game)[game->tiles] : 0;

    for (int i = 0; i < CARC_COUNT(parts); i++)
        hash = carc_hash(hash, (uint64_t)parts[i]);
    return hash;
}

uint64_t carc_game_hash(const carc_game *game)
{
    const carc_rules *rules = game->rules;
    uint64_t hash = carc_hash(carc_hash(hash_turn(game), hash_tiles(game)), hash_figures(game));
    uint64_t deck = 0;

    for (int kind = 0; kind < rules->kind_count; kind++)
        deck += carc_mix((uint64_t)kind << 16 | (uint64_t)carc_copies_left(game, kind));
    hash = carc_hash(hash, deck);
    for (int player = 0; player < rules->players; player++)
        hash = carc_hash(hash, (uint64_t)game->scores[player]);
    for (int i = 0; i < rules->players * rules->counter_count; i++)
        hash = carc_hash(hash, (uint64_t)carc_counters_of(game)[i]);
    for (int i = 0; i < rules->plug_count; i++)
        for (size_t byte = 0; byte < rules->plugs[i].expansion->state_size; byte++)
            hash = carc_mix(hash + 1 + ((const unsigned char *)game)[rules->plugs[i].state + byte]);
    return hash;
}
