/* Finds the figures, tiles, features, marks or cells that a rule describes. */
#include "packs/scene.h"

typedef struct search {
    const carc_things *things;
    carc_thing_visitor *visit;
    void *user;
} search;

static unsigned players_of(const carc_scene *scene, carc_whose whose)
{
    unsigned you = scene->you == CARC_NONE ? 0 : 1U << scene->you;

    return whose == CARC_YOURS ? you : whose == CARC_OTHERS ? ~you : ~0U;
}

/* Whether a feature is in the state, and has and lacks the marks and figures, that are asked for.
 */
static bool feature_suits(const carc_scene *scene, const carc_things *things, carc_spot spot)
{
    unsigned states = things->states & (CARC_IS_COMPLETE | CARC_IS_UNFINISHED);

    return (!states || states == (carc_feature_complete(scene->game, spot) ? CARC_IS_COMPLETE
                                                                           : CARC_IS_UNFINISHED)) &&
           (!things->with.names || carc_feature_has(scene, things->with.names, spot)) &&
           (!things->without.names || !carc_feature_has(scene, things->without.names, spot));
}

/* A figure on a corner is on all four tiles there, and one in a castle on both of its tiles. */
static bool stands_in(const carc_scene *scene, const carc_where *where, const carc_thing *thing)
{
    const carc_game *game = scene->game;
    unsigned traits =
        carc_rules_figure_kind(carc_game_rules(game), carc_figure_kind_of(game, thing->figure))
            ->traits;

    if (thing->spot && where->region == CARC_IN_FEATURE)
        return carc_covers_spot(scene, where, thing->spot);
    for (int i = 0; i < (traits & CARC_FIGURE_CORNER ? 4 : 1); i++)
        if (carc_covers(scene, where, (carc_cell){thing->cell.x - i % 2, thing->cell.y - i / 2}))
            return true;
    for (carc_spot part = 0; carc_feature_retired(game, thing->spot) &&
                             (part = carc_feature_next_spot(game, thing->spot, part));)
        if (carc_covers(scene, where, carc_spot_cell(part)))
            return true;
    return false;
}

static bool is_exposed(const carc_game *game, int figure)
{
    return carc_next_figure(game, CARC_FILTER(.kinds = ~0U, .only = CARC_EXPOSED), figure - 1) ==
           figure;
}

/* No rule reaches into a site that shelters, such as the quarters of the Count's City. */
static bool figure_suits(const carc_scene *scene, const carc_things *things,
                         const carc_thing *thing)
{
    const carc_game *game = scene->game;
    int owner = carc_figure_owner(game, thing->figure);

    if (!stands_in(scene, &things->where, thing) ||
        (things->owner == CARC_NOBODYS && owner != CARC_NONE) ||
        (carc_any_traits(things->on) && !carc_spot_is(scene, things->on, thing->spot)) ||
        ((things->states & CARC_IS_EXPOSED || carc_spot_type(thing->spot) == CARC_SITE) &&
         !is_exposed(game, thing->figure) &&
         (things->states & CARC_IS_EXPOSED ||
          !(carc_rules_figure_kind(carc_game_rules(game), carc_figure_kind_of(game, thing->figure))
                ->traits &
            CARC_FIGURE_SAFE))))
        return false;
    if (things->states & CARC_IS_NEW &&
        (owner == CARC_NONE ||
         !(carc_game_value(game, scene->self->new_figures, thing->spot) >> owner & 1)))
        return false;
    return thing->spot
               ? feature_suits(scene, things, thing->spot)
               : !things->with.names && !(things->states & (CARC_IS_COMPLETE | CARC_IS_UNFINISHED));
}

/* The one feature that holds all the figures asked for, so that the engine looks only there; or 0.
 * Others than followers may stand on its tiles without being on it. */
static carc_spot only_feature(const carc_scene *scene, const carc_things *things)
{
    if (!things->followers || things->where.region != CARC_IN_FEATURE)
        return 0;
    return !scene->group ? scene->spot : scene->group->count == 1 ? scene->group->spots[0] : 0;
}

static bool each_figure(const carc_scene *scene, const search *self)
{
    const carc_things *things = self->things;
    uint32_t kinds = (things->which.names ? carc_kinds_named(scene, things->which.names) : ~0U) &
                     ~carc_kinds_named(scene, things->except.names);
    unsigned players = things->owner == CARC_UNSAID || things->owner == CARC_NOBODYS
                           ? 0
                           : players_of(scene, things->owner);
    carc_spot feature = only_feature(scene, things);
    carc_thing thing = {.count = 1};

    if (!kinds || (things->owner == CARC_YOURS && !players))
        return false;
    CARC_EACH_FIGURE (figure, scene->game,
                      CARC_FILTER(.feature = feature, .kinds = kinds, .players = players,
                                  .only = things->followers ? CARC_FOLLOWERS : 0)) {
        thing.figure = figure;
        thing.spot = carc_figure_spot(scene->game, figure);
        carc_figure_cell(scene->game, figure, &thing.cell);
        if (figure_suits(scene, things, &thing) && self->visit(scene, &thing, self->user))
            return true;
    }
    return false;
}

static bool tile_suits(const carc_scene *scene, const carc_things *things, carc_cell cell)
{
    unsigned players = players_of(scene, things->holding);

    return (!carc_any_traits(things->which) || carc_tile_has(scene, things->which, cell)) &&
           (!carc_any_traits(things->with) || carc_tile_has(scene, things->with, cell)) &&
           (!carc_any_traits(things->without) || !carc_tile_has(scene, things->without, cell)) &&
           (!things->holding ||
            (players && carc_count_figures(scene->game, CARC_FILTER(.area = CARC_ON, .cell = cell,
                                                                    .players = players,
                                                                    .only = CARC_FOLLOWERS))) ==
                (things->holding != CARC_NOBODYS));
}

bool carc_is_among_tiles(const carc_scene *scene, const carc_things *tiles, carc_cell cell)
{
    return carc_covers(scene, &tiles->where, cell) && tile_suits(scene, tiles, cell);
}

static bool visit_tile(const carc_scene *scene, carc_cell cell, void *user)
{
    const search *self = user;

    return (self->things->noun == CARC_CELLS || tile_suits(scene, self->things, cell)) &&
           self->visit(scene, &(carc_thing){CARC_NONE, cell, 0, 1}, self->user);
}

static bool is_of_type(const carc_scene *scene, const carc_things *things, carc_spot spot)
{
    return (carc_any_traits(things->which)
                ? carc_spot_is(scene, things->which, spot)
                : carc_rules_claimable(carc_game_rules(scene->game), carc_spot_type(spot))) &&
           !carc_spot_is(scene, things->except, spot);
}

/* In an area, a feature holds only the followers that stand there. */
static bool spot_holds(const carc_scene *scene, const carc_things *things, carc_spot spot)
{
    const carc_game *game = scene->game;

    if (things->holding == CARC_UNSAID || things->holding == CARC_NOBODYS)
        return !things->holding || !carc_feature_followers(game, spot, CARC_ANY);
    CARC_EACH_FIGURE (figure, game, CARC_FILTER(.feature = spot, .only = CARC_FOLLOWERS))
        if (players_of(scene, things->holding) >> carc_figure_owner(game, figure) & 1 &&
            carc_covers_spot(scene, &things->where, carc_figure_spot(game, figure)))
            return true;
    return false;
}

bool carc_is_among_spots(const carc_scene *scene, const carc_things *features, carc_spot spot)
{
    return is_of_type(scene, features, spot) && carc_covers_spot(scene, &features->where, spot) &&
           spot_holds(scene, features, spot) && feature_suits(scene, features, spot);
}

/* The first of a feature's spots that lies in the region stands for it. */
static bool visit_features(const carc_scene *scene, carc_cell cell, void *user)
{
    const search *self = user;
    const carc_game *game = scene->game;
    const carc_where *where = &self->things->where;

    CARC_EACH_SPOT (spot, game,
                    CARC_FILTER(.area = CARC_ON, .cell = cell,
                                .only = where->region == CARC_IN_BOARD ? CARC_FEATURE_IDS : 0)) {
        carc_spot first = where->region == CARC_IN_BOARD ? spot : 0;
        if (!carc_is_among_spots(scene, self->things, spot))
            continue;
        while (first != spot && (first = carc_feature_next_spot(game, spot, first)) &&
               !carc_covers(scene, where, carc_spot_cell(first)))
            continue;
        if (first == spot &&
            self->visit(scene, &(carc_thing){CARC_NONE, cell, spot, 1}, self->user))
            return true;
    }
    return false;
}

static bool each_own_feature(const carc_scene *scene, const search *self)
{
    carc_group room;
    const carc_group *group = carc_group_of(scene, &room);

    for (const carc_spot *spot = group->spots; spot < group->spots + group->count; spot++)
        if (carc_is_among_spots(scene, self->things, *spot) &&
            self->visit(scene, &(carc_thing){CARC_NONE, carc_spot_cell(*spot), *spot, 1},
                        self->user))
            return true;
    return false;
}

/* How often a segment carries any of the marks, or the tile itself for CARC_NONE. */
static int count_marks(const carc_scene *scene, uint64_t names, int tile, int segment)
{
    const carc_rules *rules = carc_game_rules(scene->game);
    int count = 0;

    for (; names; names &= names - 1) {
        int mark = scene->self->names[__builtin_ctzll(names)];
        count += segment == CARC_NONE ? carc_rules_tile_marks(rules, tile, mark)
                                      : carc_rules_segment_marks(rules, tile, segment, mark);
    }
    return count;
}

/* A bit for each printed segment of a tile that lies in the region. */
static unsigned segments_in(const carc_scene *scene, const carc_where *where, carc_cell cell)
{
    unsigned segments = 0;

    if (where->region != CARC_IN_FEATURE)
        return ~0U;
    if (scene->proposed && scene->group && carc_cell_equal(cell, scene->proposed->cell))
        return scene->group->segments;
    CARC_EACH_SPOT (spot, scene->game, CARC_FILTER(.area = CARC_ON, .cell = cell))
        if (carc_covers_spot(scene, where, spot) &&
            carc_spot_segment(scene->game, spot) != CARC_NONE)
            segments |= 1U << carc_spot_segment(scene->game, spot);
    return segments;
}

static bool visit_marks(const carc_scene *scene, carc_cell cell, void *user)
{
    const search *self = user;
    const carc_things *things = self->things;
    int tile = carc_tile_on(scene, cell);
    carc_thing thing = {CARC_NONE, cell, 0, 0};

    for (int i = CARC_NONE,
             end = carc_rules_tile(carc_game_rules(scene->game), tile)->segment_count;
         i < end; i++) {
        int count = count_marks(scene, things->which.names, tile, i);
        if (count && (i == CARC_NONE || segments_in(scene, &things->where, cell) >> i & 1) &&
            (!carc_any_traits(things->on) ||
             (i != CARC_NONE && carc_segment_is(scene, things->on, tile, i))) &&
            (!things->with.names || count_marks(scene, things->with.names, tile, i)) &&
            !count_marks(scene, things->without.names, tile, i))
            thing.count += count;
    }
    return thing.count && self->visit(scene, &thing, self->user);
}

bool carc_each_thing(const carc_scene *scene, const carc_things *things, carc_thing_visitor *visit,
                     void *user)
{
    search self = {things, visit, user};

    if (things->noun == CARC_FIGURES)
        return each_figure(scene, &self);
    if (things->noun == CARC_FEATURES && things->where.region == CARC_IN_FEATURE)
        return each_own_feature(scene, &self);
    return carc_each_cell(scene, &things->where, things->noun == CARC_CELLS,
                          things->noun == CARC_FEATURES ? visit_features
                          : things->noun == CARC_MARKS  ? visit_marks
                                                        : visit_tile,
                          &self);
}
