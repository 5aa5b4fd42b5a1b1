#include "bots/setting.h"

#include "support/memory.h"

#include <carc/board.h>
#include <carc/feature.h>

/* Whether the ports of the tile on `cell` tell all that a new neighbour could change there. */
static bool shows_all(const carc_game *game, carc_cell cell)
{
    const carc_tile *tile = carc_rules_tile(carc_game_rules(game), carc_board_tile(game, cell));
    const carc_segment *segment;

    for (int i = 0; (segment = carc_tile_segment(tile, i)); i++)
        if (segment->shares)
            return false;
    return carc_board_figures(game, cell, NULL, 0) == 0;
}

bool carc_setting_of(const carc_game *game, carc_move move, carc_setting *setting)
{
    static const carc_cell around[] = {{0, -1},  {1, 0},  {0, 1}, {-1, 0},
                                       {-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    carc_cell cell = carc_move_cell(move);

    /* An expansion may care about anything, such as where the tile lies. */
    if (carc_move_verb(move) != CARC_VERB_PLACE || carc_rules_expansion(carc_game_rules(game), 0))
        return false;
    *setting = (carc_setting){.rotation = carc_move_rotation(move)};
    for (int i = 0; i < CARC_COUNT(around); i++) {
        carc_cell next = {cell.x + around[i].x, cell.y + around[i].y};
        if (carc_board_tile(game, next) == CARC_NONE)
            continue;
        if (!shows_all(game, next))
            return false;
        setting->neighbours |= 1U << i;
        for (int j = 0; i < 4 && j < 3; j++) {
            int port = (i + 2) % 4 * 3 + j;
            setting->features[port] =
                carc_feature_id(game, carc_board_spot(game, next, (carc_port)port));
        }
    }
    return true;
}
