/* Where the drawn tile may go. */
#ifndef CARC_ENGINE_PLACING_H
#define CARC_ENGINE_PLACING_H

#include "engine/board/board.h"
#include "engine/hooks/events.h"
#include "engine/model/bits.h"

/* The first objection to a placement that is otherwise legal, or NULL. */
static inline const char *carc_place_veto(const carc_game *game, carc_move move)
{
    const char *rule = game->rules->vets_places ? carc_veto(game, move) : NULL;

    return rule || !game->rules->tile_vetoes
               ? rule
               : carc_game_check_tile(game, game->drawn, carc_cell_of((uint32_t)move));
}

/* The hook that allows a placement although it has `misfits`, or NULL. */
const carc_hook *carc_misfit_hook_for(const carc_game *game, carc_move move, unsigned misfits);

/* Lists the legal moves of the placing step from number `skip` on, and stops once it has counted
 * `enough`, unless that is CARC_NONE. */
int carc_list_placements(const carc_game *game, carc_move *moves, int capacity, int skip,
                         int enough);

/* The same for the whole list, faster. */
int carc_list_all_placements(const carc_game *game, carc_move *moves, int capacity);

/* Whether some legal placement matches all its neighbours. */
bool carc_fits_somewhere(const carc_game *game);

/* Whether the first place that comes to hand is legal, as it nearly always is. */
static inline bool carc_fits_at_a_glance(const carc_game *game)
{
    uint64_t slots = carc_fitting_slots(carc_slots_of(game), &game->rules->poses[game->drawn * 4]);

    return slots &&
           (!game->rules->vets_places ||
            !carc_place_veto(game, carc_pack_move(CARC_VERB_PLACE, 0, 0,
                                                  carc_slot_square(game, carc_lowest_bit(slots)))));
}

/* Whether the drawn tile has a legal placement. */
static inline bool carc_can_place(const carc_game *game)
{
    return carc_fits_at_a_glance(game) || carc_list_placements(game, NULL, 0, 0, 1) > 0;
}

#endif
