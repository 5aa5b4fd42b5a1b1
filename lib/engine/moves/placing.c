#include "engine/moves/placing.h"

#include "engine/moves/spread.h"

CARC_APART const char *carc_game_check_tile(const carc_game *game, int tile, carc_cell cell)
{
    const char *rule = NULL;

    for (const carc_hook *hook = carc_rules_tile(game->rules, tile) ? game->rules->tile_vetoes
                                                                    : NULL;
         hook && !rule; hook = hook->next)
        rule = hook->call.tile_veto(&(carc_ctx){game, hook->plug, NULL, hook}, tile, cell);
    return rule;
}

const carc_hook *carc_misfit_hook_for(const carc_game *game, carc_move move, unsigned misfits)
{
    const carc_hook *hook = game->rules->misfit_hooks;

    while (hook && !hook->call.misfit(&(carc_ctx){game, hook->plug, NULL, hook}, move, misfits))
        hook = hook->next;
    return hook;
}

/* Goes on with a list that has `count` moves so far, with those that fit or those that do not. */
static inline int list(const carc_game *game, bool fitting, carc_move *moves, int capacity,
                       int count, int enough)
{
    const carc_pose *poses = &game->rules->poses[game->drawn * 4];
    bool vetted = game->rules->vets_places;

    for (int word = 0; word < game->slot_words; word++) {
        const uint32_t *squares = &carc_squares_of(game)[carc_first_slot(game->rules) + word * 64];
        const carc_slots *slots = &carc_slots_of(game)[word];
        for (int turns = 0; turns < poses->design->rotations; turns++) {
            uint64_t left = carc_fitting_slots(slots, &poses[turns]) ^ (fitting ? 0 : slots->open);
            for (; left; left &= left - 1) {
                int bit = carc_lowest_bit(left);
                carc_move move = carc_pack_move(CARC_VERB_PLACE, 0, turns, squares[bit]);
                if ((!fitting &&
                     !carc_misfit_hook_for(game, move,
                                           carc_misfits(game, &poses[turns], word * 64 + bit))) ||
                    (vetted && carc_place_veto(game, move)))
                    continue;
                if ((unsigned)count < (unsigned)capacity)
                    moves[count] = move;
                if (++count == enough)
                    return count;
            }
        }
    }
    return count;
}

/* The usual case: no hook has a say, and the buffer has room for every cell in every rotation. */
static int list_plainly(const carc_game *game, carc_move *moves)
{
    const carc_pose *poses = &game->rules->poses[game->drawn * 4];
    carc_move *next = moves;

    for (int word = 0; word < game->slot_words; word++) {
        const uint32_t *squares = &carc_squares_of(game)[carc_first_slot(game->rules) + word * 64];
        const carc_slots *slots = &carc_slots_of(game)[word];
        for (int turns = 0, rotations = poses->design->rotations; turns < rotations; turns++) {
            carc_move bare = carc_pack_move(CARC_VERB_PLACE, 0, turns, 0);
            for (uint64_t left = carc_fitting_slots(slots, &poses[turns]); left; left &= left - 1)
                *next++ = bare | squares[carc_lowest_bit(left)];
        }
    }
    return (int)(next - moves);
}

#ifdef CARC_WIDE
CARC_WIDE static int list_widely(const carc_game *game, carc_move *moves)
{
    const carc_rules *rules = game->rules;
    const carc_pose *poses = &rules->poses[game->drawn * 4];
    const uint32_t *squares = &carc_squares_of(game)[carc_first_slot(rules)];
    carc_move *next = moves;

    for (int word = 0; word < game->slot_words; word++, squares += 64) {
        const carc_slots *slots = &carc_slots_of(game)[word];
        int bytes = 8 - __builtin_clzll(slots->open | 1) / 8;
        uint64_t fitting[4];
        carc_move *starts[4];
        for (int turns = 0; turns < 4; turns++) {
            fitting[turns] = carc_fitting_slots(slots, &poses[turns]) & poses[turns].listed;
            starts[turns] = next;
            next += __builtin_popcountll(fitting[turns]);
        }
        carc_overhang saved = carc_save_overhang(next);
        for (int turns = 0; turns < 4; turns++) {
            __m256i bare =
                _mm256_set1_epi32((int)(carc_pack_move(CARC_VERB_PLACE, 0, turns, 0) >> 32));
            for (int i = 0; i < bytes; i++, fitting[turns] >>= 8) {
                uint8_t byte = (uint8_t)fitting[turns];
                __m256i cells = _mm256_loadu_si256((const void *)(squares + 8 * i));
                cells = _mm256_permutevar8x32_epi32(cells, carc_positions(rules, byte));
                starts[turns] = carc_spread(starts[turns], byte, cells, bare);
            }
        }
        carc_restore_overhang(next, saved);
    }
    return (int)(next - moves);
}
#endif

int carc_list_all_placements(const carc_game *game, carc_move *moves, int capacity)
{
    const carc_rules *rules = game->rules;

    if (capacity < game->slot_words * 64 * 4 || rules->vets_places || rules->misfit_hooks)
        return carc_list_placements(game, moves, capacity, 0, CARC_NONE);
#ifdef CARC_WIDE
    if (rules->cpu & CARC_CPU_WIDE && capacity >= game->slot_words * 64 * 4 + 8)
        return list_widely(game, moves);
#endif
    return list_plainly(game, moves);
}

CARC_APART bool carc_fits_somewhere(const carc_game *game)
{
    return list(game, true, NULL, 0, 0, 1) > 0;
}

CARC_APART int carc_list_placements(const carc_game *game, carc_move *moves, int capacity, int skip,
                                    int enough)
{
    int stop = enough == CARC_NONE ? INT32_MAX : enough - skip;

    capacity = capacity > 0 ? capacity : 0;
    int fitting = list(game, true, moves, capacity, -skip, stop);
    if (!game->rules->misfit_hooks || fitting == stop)
        return fitting + skip;
    int count = list(game, false, moves, capacity, fitting, stop);
    if (fitting == -skip && count > fitting && count != stop) {
        if ((unsigned)count < (unsigned)capacity)
            moves[count] = carc_pack_move(CARC_VERB_PASS, 0, 0, 0);
        count++;
    }
    return count + skip;
}
