/* The moves that a pack brings: a rule's, and that of a figure on a corner. */
#include "packs/scene.h"

static int rule_with(const carc_binding *self, const int *indices, int index)
{
    int rule = 0;

    while (!self->pack->rules[rule].move || indices[rule] != index)
        rule++;
    return rule;
}

static bool is_possible(const carc_scene *scene, const carc_rule *rule)
{
    return carc_is_met(scene, rule->clause) && carc_can_perform(scene, rule->effects);
}

typedef struct offering {
    const carc_rule *rule;
    carc_offer *offer;
    int verb;
    bool must;
} offering;

/* Any segment of a feature that lies in the region may be named. */
static bool offer_thing(const carc_scene *scene, const carc_thing *thing, void *user)
{
    const offering *self = user;
    const carc_things *things = self->rule->each;
    bool walks = things->noun == CARC_FEATURES;

    for (carc_thing one = {thing->figure, thing->cell, walks ? 0 : thing->spot, 1};
         !walks || (one.spot = carc_feature_next_spot(scene->game, thing->spot, one.spot));) {
        one.cell = walks ? carc_spot_cell(one.spot) : one.cell;
        carc_scene focused = carc_focus(scene, &one, true);
        if ((!walks || carc_covers(scene, &things->where, one.cell)) &&
            is_possible(&focused, self->rule)) {
            if (things->noun != CARC_FIGURES)
                carc_offer_move(
                    self->offer,
                    CARC_DEF(move, .verb = self->verb, .cell = one.cell, .spot = one.spot),
                    self->must);
            else if (carc_figure_owner(scene->game, one.figure) != CARC_NONE)
                carc_offer_figure(self->offer, self->verb, one.figure, self->must);
        }
        if (!walks)
            break;
    }
    return false;
}

/* The engine can pick among all tiles without a list; a veto does the rest. */
static bool chooses_any_tile(const carc_rule *rule)
{
    return rule->each && rule->each->noun == CARC_TILES &&
           rule->each->where.region == CARC_IN_BOARD;
}

static void offer_moves(const carc_ctx *ctx, carc_offer *offer)
{
    const carc_binding *self = carc_ctx_config(ctx);
    int step = carc_game_step(carc_ctx_game(ctx));
    carc_group room;

    for (int i = 0; i < self->pack->rule_count; i++) {
        const carc_rule *rule = &self->pack->rules[i];
        if (!rule->move || self->steps[i] != step)
            continue;
        carc_scene scene = carc_scene_of(ctx);
        if (!carc_enter_new_tile(&scene, rule, &room))
            continue;
        offering one = {rule, offer, self->verbs[i],
                        rule->must || (rule->must_if && carc_is_met(&scene, rule->must_if))};
        if (chooses_any_tile(rule))
            carc_offer_each(offer, one.verb, NULL, one.must);
        else if (rule->each)
            carc_each_thing(&scene, rule->each, offer_thing, &one);
        else if (is_possible(&scene, rule))
            carc_offer_move(offer, CARC_DEF(move, .verb = one.verb), one.must);
    }
}

static carc_thing thing_of(const carc_game *game, const carc_rule *rule, carc_move move)
{
    carc_noun noun = rule->each->noun;

    return (carc_thing){noun == CARC_FIGURES ? carc_move_figure(game, move) : CARC_NONE,
                        carc_move_cell(move), noun == CARC_TILES ? 0 : carc_move_spot(move), 1};
}

static const char *veto_tile(const carc_ctx *ctx, carc_move move)
{
    carc_scene scene = carc_scene_of(ctx);
    const carc_rule *rule =
        &scene.self->pack->rules[rule_with(scene.self, scene.self->verbs, carc_move_verb(move))];
    carc_thing thing = thing_of(scene.game, rule, move);
    carc_group room;

    carc_enter_new_tile(&scene, rule, &room);
    carc_scene focused = carc_focus(&scene, &thing, true);
    return carc_is_among_tiles(&scene, rule->each, thing.cell) && is_possible(&focused, rule)
               ? NULL
               : rule->sentence;
}

static void make_move(carc_ctx *ctx, carc_move move)
{
    carc_scene scene = carc_scene_of(ctx);
    const carc_rule *rule =
        &scene.self->pack->rules[rule_with(scene.self, scene.self->verbs, carc_move_verb(move))];
    carc_group room;

    carc_enter_new_tile(&scene, rule, &room);
    if (rule->each) {
        carc_thing thing = thing_of(scene.game, rule, move);
        scene = carc_focus(&scene, &thing, true);
    }
    carc_perform(&scene, rule->effects, &(carc_stage){.ctx = ctx});
}

static void set_up_move(carc_setup *setup, carc_binding *self, int index)
{
    static const unsigned args[] = {[CARC_FIGURES] = CARC_ARG_SPOT | CARC_ARG_FIGURE,
                                    [CARC_TILES] = CARC_ARG_CELL,
                                    [CARC_FEATURES] = CARC_ARG_SPOT};
    const carc_rule *rule = &self->pack->rules[index];
    carc_step_def step = carc_step_at(rule->moment, rule->move);

    self->verbs[index] = carc_setup_verb(
        setup, CARC_DEF(verb, .name = rule->move, .args = rule->each ? args[rule->each->noun] : 0,
                        .traits = rule->no_figure ? CARC_TRAIT_EXCLUSIVE : 0, .apply = make_move,
                        .label = rule->label, .not_offered = rule->sentence));
    if (chooses_any_tile(rule))
        carc_setup_veto(setup, self->verbs[index], veto_tile);
    self->steps[index] = CARC_STEP_ACTION;
    if (rule->moment == CARC_AT_ACTION)
        return;
    step.order++;
    step.asks = rule->everyone ? CARC_ASKS_ALL : CARC_ASKS_PLAYER;
    self->steps[index] = carc_setup_step(setup, &step);
    carc_setup_offer(
        setup, self->steps[index],
        rule->mark != CARC_NONE && self->names[rule->mark] > 0 ? self->names[rule->mark] : CARC_ANY,
        offer_moves);
}

static void offer_corners(const carc_ctx *ctx, carc_offer *offer)
{
    carc_scene scene = carc_scene_of(ctx);

    for (int name = 0; name < scene.self->pack->name_count; name++)
        for (int i = 0; i < 4 && scene.self->corner_verbs[name] &&
                        carc_game_supply(scene.game, scene.you, scene.self->names[name]);
             i++) {
            carc_cell cell = {scene.cell.x + i % 2, scene.cell.y + i / 2};
            if (carc_board_corner(scene.game, cell))
                carc_offer_move(
                    offer, CARC_DEF(move, .verb = scene.self->corner_verbs[name], .cell = cell),
                    false);
        }
}

static void stand_on_corner(carc_ctx *ctx, carc_move move)
{
    carc_scene scene = carc_scene_of(ctx);
    int name = 0;

    while (scene.self->corner_verbs[name] != carc_move_verb(move))
        name++;
    carc_ctx_put(ctx, scene.you, scene.self->names[name],
                 carc_board_corner(scene.game, carc_move_cell(move)));
}

void carc_set_up_moves(carc_setup *setup, carc_binding *self)
{
    const carc_pack *pack = self->pack;
    const carc_rule *action = NULL;
    bool one_mark = true;
    bool corners = false;

    for (int i = 0; i < pack->rule_count; i++) {
        if (pack->rules[i].move)
            set_up_move(setup, self, i);
        if (pack->rules[i].moment == CARC_AT_ACTION) {
            one_mark &= !action || action->mark == pack->rules[i].mark;
            action = &pack->rules[i];
        }
    }
    if (action)
        carc_setup_offer(setup, CARC_STEP_ACTION,
                         one_mark && action->mark != CARC_NONE && self->names[action->mark] > 0
                             ? self->names[action->mark]
                             : CARC_ANY,
                         offer_moves);
    for (int i = 0; i < pack->name_count; i++)
        if (pack->names[i].figure.traits & CARC_FIGURE_CORNER) {
            self->corner_verbs[i] = carc_setup_verb(
                setup,
                CARC_DEF(
                    verb, .name = pack->names[i].name, .args = CARC_ARG_CELL,
                    .apply = stand_on_corner, .label = "Stand it on this corner",
                    .not_offered =
                        "it goes on a corner of the new tile where four tiles meet in one field"));
            corners = true;
        }
    if (corners)
        carc_setup_offer(setup, CARC_STEP_ACTION, CARC_ANY, offer_corners);
}
