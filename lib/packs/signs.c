/* Whether something on the board has the types, marks and figures that a rule names. */
#include "packs/scene.h"

static const carc_pack_name *lowest(const carc_scene *scene, uint64_t names)
{
    return &scene->self->pack->names[__builtin_ctzll(names)];
}

static int index_of_lowest(const carc_scene *scene, uint64_t names)
{
    return scene->self->names[__builtin_ctzll(names)];
}

int carc_tile_on(const carc_scene *scene, carc_cell cell)
{
    return scene->proposed && carc_cell_equal(cell, scene->proposed->cell)
               ? scene->proposed->tile
               : carc_board_tile(scene->game, cell);
}

uint32_t carc_kinds_named(const carc_scene *scene, uint64_t names)
{
    uint32_t kinds = 0;

    for (; names; names &= names - 1) {
        const carc_pack_name *name = lowest(scene, names);
        int kind = name->sort != CARC_SORT_FIGURE ? CARC_NONE
                   : name->own
                       ? index_of_lowest(scene, names)
                       : carc_rules_find_figure_kind(carc_game_rules(scene->game), name->name);
        kinds |= kind == CARC_NONE ? 0 : UINT32_C(1) << kind;
    }
    return kinds;
}

bool carc_spot_is(const carc_scene *scene, carc_traits types, carc_spot spot)
{
    for (uint64_t names = types.names; names; names &= names - 1)
        if (carc_spot_marks(scene->game, spot, index_of_lowest(scene, names)))
            return true;
    return types.types >> carc_spot_type(spot) & 1 && !carc_feature_retired(scene->game, spot);
}

bool carc_segment_is(const carc_scene *scene, carc_traits types, int tile, int segment)
{
    const carc_rules *rules = carc_game_rules(scene->game);

    for (uint64_t names = types.names; names; names &= names - 1)
        if (lowest(scene, names)->sort != CARC_SORT_FIGURE &&
            carc_rules_segment_marks(rules, tile, segment, index_of_lowest(scene, names)))
            return true;
    return types.types >> carc_tile_segment(carc_rules_tile(rules, tile), segment)->type & 1;
}

static bool has_tile_mark(const carc_scene *scene, uint64_t names, int tile)
{
    for (; names; names &= names - 1)
        if (lowest(scene, names)->sort == CARC_SORT_MARK &&
            carc_rules_tile_marks(carc_game_rules(scene->game), tile,
                                  index_of_lowest(scene, names)))
            return true;
    return false;
}

bool carc_tile_has(const carc_scene *scene, carc_traits signs, carc_cell cell)
{
    int tile = carc_tile_on(scene, cell);
    const carc_tile *printed = carc_rules_tile(carc_game_rules(scene->game), tile);
    uint32_t kinds = carc_kinds_named(scene, signs.names);

    for (int i = 0; printed && i < printed->segment_count; i++)
        if (carc_segment_is(scene, signs, tile, i))
            return true;
    return has_tile_mark(scene, signs.names, tile) ||
           (kinds && carc_count_figures(
                         scene->game, CARC_FILTER(.area = CARC_ON, .cell = cell, .kinds = kinds)));
}

bool carc_feature_has(const carc_scene *scene, uint64_t names, carc_spot spot)
{
    const carc_game *game = scene->game;
    uint32_t kinds = carc_kinds_named(scene, names);
    carc_cell cell;

    for (uint64_t left = names; left; left &= left - 1) {
        int mark = index_of_lowest(scene, left);
        if (lowest(scene, left)->sort == CARC_SORT_MARK && mark != CARC_NONE &&
            (carc_feature_marks(game, spot, mark) ||
             (lowest(scene, left)->places & 1U << CARC_NO_TYPE &&
              carc_next_spot(game, CARC_FILTER(.feature = spot, .tile_mark = mark), 0))))
            return true;
    }
    for (int figure = CARC_NONE;
         kinds &&
         (figure = carc_next_figure(game, CARC_FILTER(.kinds = kinds), figure)) != CARC_NONE;) {
        carc_spot stand = carc_figure_spot(game, figure);
        carc_figure_cell(game, figure, &cell);
        if (stand ? carc_feature_id(game, stand) == carc_feature_id(game, spot)
                  : carc_count_spots(game,
                                     CARC_FILTER(.area = CARC_ON, .cell = cell, .feature = spot)))
            return true;
    }
    return false;
}
