/* The features that a proposed tile would be part of, or would complete. */
#include "packs/scene.h"

static bool is_wanted(const carc_scene *scene, const carc_rule *rule, carc_type type)
{
    return carc_any_traits(rule->features) ||
           (type != CARC_FIELD && carc_rules_claimable(carc_game_rules(scene->game), type));
}

static bool share_a_feature(const carc_group *a, const carc_group *b)
{
    for (int i = 0; i < a->count; i++)
        if (b->count && a->spots[i] == b->spots[0])
            return true;
    return false;
}

/* Segments that the board joins are one group. */
static int find_own(const carc_scene *scene, const carc_rule *rule, carc_group *groups)
{
    const carc_placement *placement = scene->proposed;
    const carc_rules *rules = carc_game_rules(scene->game);
    const carc_tile *tile = carc_rules_tile(rules, placement->tile);
    carc_move move =
        carc_move_make(rules, CARC_DEF(move, .verb = CARC_VERB_PLACE, .cell = placement->cell,
                                       .rotation = placement->rotation));
    int mark = rule->mark == CARC_NONE ? 0 : scene->self->names[rule->mark];
    unsigned misfits = placement->misfits * 0x1001 >> placement->rotation / 30;
    unsigned wanted = 0;
    int count = 0;

    for (int i = 0; i < tile->segment_count && placement->tile == carc_game_drawn_tile(scene->game);
         i++) {
        const carc_segment *segment = carc_tile_segment(tile, i);
        carc_prospect prospect = {.size = sizeof prospect};
        carc_group *group = &groups[count];
        int earlier = 0;
        if (!is_wanted(scene, rule, segment->type) ||
            (carc_any_traits(rule->features) &&
             !carc_segment_is(scene, rule->features, placement->tile, i)))
            continue;
        group->count = carc_feature_if_placed(scene->game, move, i, &prospect, group->spots,
                                              CARC_SCENE_FEATURES);
        group->segments = 0;
        /* What does not match its neighbour goes on over a bridge. */
        group->complete = prospect.complete && !(segment->ports & misfits);
        group->unfinished = !group->complete;
        while (earlier < count && !share_a_feature(&groups[earlier], group))
            earlier++;
        count += earlier == count;
        groups[earlier].segments |= 1U << i;
        wanted |= (unsigned)(!mark || carc_rules_tile_marks(rules, placement->tile, mark) ||
                             carc_rules_segment_marks(rules, placement->tile, i, mark))
                  << earlier;
    }
    count = 0;
    for (; wanted; wanted &= wanted - 1, count++)
        if (count != __builtin_ctz(wanted))
            groups[count] = groups[__builtin_ctz(wanted)];
    return count;
}

/* How many of a feature's open ends the tile closes, without becoming part of it. */
static int ends_closed(const carc_scene *scene, carc_spot spot)
{
    const carc_game *game = scene->game;
    carc_cell cell = scene->proposed->cell;
    int closed = 0;

    if (!carc_spot_ports(game, spot))
        return carc_feature_needs(game, spot, cell);
    for (carc_port port = CARC_N;
         scene->proposed->tile != carc_game_drawn_tile(game) && port <= CARC_W; port += 3) {
        carc_spot facing =
            carc_board_spot(game, carc_cell_neighbour(cell, port), (carc_port)((port + 6) % 12));
        closed += facing && carc_feature_id(game, facing) == carc_feature_id(game, spot);
    }
    return closed;
}

int carc_find_prospects(const carc_scene *scene, const carc_rule *rule,
                        carc_group groups[CARC_PROPOSED_GROUPS])
{
    const carc_game *game = scene->game;
    bool drawn = scene->proposed->tile == carc_game_drawn_tile(game);
    unsigned portless = 1U << CARC_MONASTERY | 1U << CARC_GARDEN | 1U << CARC_SITE;
    unsigned types = (drawn ? portless : ~(1U << CARC_FIELD)) &
                     (rule->features.types && !rule->features.names ? rule->features.types : ~0U);
    int count = find_own(scene, rule, groups);

    if (!types)
        return count;
    CARC_EACH_SPOT (
        spot, game,
        CARC_FILTER(.area = CARC_AROUND, .cell = scene->proposed->cell, .types = types)) {
        int open = carc_feature_open_ends(game, spot);
        if (count < CARC_PROPOSED_GROUPS && open && ends_closed(scene, spot) == open &&
            is_wanted(scene, rule, carc_spot_type(spot)) &&
            (!carc_any_traits(rule->features) || carc_spot_is(scene, rule->features, spot)))
            groups[count++] = (carc_group){.count = 1, .complete = true, .spots = {spot}};
    }
    return count;
}
