/* Carries out what a rule does. */
#include "packs/scene.h"

typedef struct deed {
    const carc_effect *effect;
    carc_stage *stage;
    int amount;
    carc_thing goal; /* of a put */
} deed;

static int count_players(const carc_scene *scene)
{
    return carc_rules_player_count(carc_game_rules(scene->game));
}

static int reckon_for(const carc_scene *scene, const carc_amount *amount, int player)
{
    carc_scene theirs = *scene;

    theirs.you = player;
    return carc_reckon(&theirs, amount);
}

/* Nobody has most with nothing. */
static unsigned leaders_in(const carc_scene *scene, const carc_amount *amount, bool least)
{
    unsigned leaders = 0;
    int best = least ? -CARC_PACK_NUMBER : 1;

    for (int player = 0; player < count_players(scene); player++) {
        int own = reckon_for(scene, amount, player) * (least ? -1 : 1);
        leaders = (own > best ? 0 : leaders) | (unsigned)(own >= best) << player;
        best = own > best ? own : best;
    }
    return leaders;
}

static unsigned payees_of(const carc_scene *scene, const carc_effect *effect)
{
    int one = effect->payees == CARC_TO_OWNER ? carc_figure_owner(scene->game, scene->figure)
                                              : scene->you;
    unsigned payees = one == CARC_NONE ? 0 : 1U << one;
    carc_group room;

    if (effect->payees <= CARC_TO_OWNER)
        return effect->payees == CARC_TO_OTHERS     ? ~payees
               : effect->payees == CARC_TO_EVERYONE ? ~0U
                                                    : payees;
    if (effect->payees >= CARC_TO_MOST)
        return leaders_in(scene, effect->most, effect->payees == CARC_TO_LEAST);
    const carc_group *group = carc_group_of(scene, &room);
    payees = 0;
    for (const carc_spot *spot = group->spots; spot < group->spots + group->count; spot++)
        for (int player = 0; player < count_players(scene); player++)
            if (effect->payees == CARC_TO_HOLDERS
                    ? carc_feature_followers(scene->game, *spot, player) > 0
                    : (carc_feature_majority(scene->game, *spot) >> player & 1) != 0)
                payees |= 1U << player;
    return payees;
}

/* A counter stays between 0 and the largest amount. */
static void gain(const carc_scene *scene, const deed *self, carc_key key, int amount)
{
    int value = scene->self->names[self->effect->name];
    int64_t after = (int64_t)carc_game_value(scene->game, value, key) + amount;

    carc_ctx_set_value(self->stage->ctx, value, key,
                       (int)(after < 0                  ? 0
                             : after > CARC_PACK_NUMBER ? CARC_PACK_NUMBER
                                                        : after));
}

/* All amounts are worked out before anyone is paid, so that the seats' order does not matter. */
static void pay_players(const carc_scene *scene, const deed *self)
{
    const carc_effect *effect = self->effect;
    unsigned payees = payees_of(scene, effect);
    int amounts[CARC_PACK_PLAYERS] = {0};

    for (int player = 0; player < count_players(scene); player++)
        amounts[player] = payees >> player & 1 ? reckon_for(scene, effect->amount, player) : 0;
    for (int player = 0; player < CARC_PACK_PLAYERS; player++)
        if (amounts[player] && effect->deed == CARC_DO_AWARD)
            carc_ctx_award(self->stage->ctx, player, amounts[player], scene->spot, effect->text);
        else if (amounts[player])
            gain(scene, self, (carc_key)player, amounts[player]);
}

static bool act_on(const carc_scene *scene, const carc_thing *thing, void *user)
{
    const deed *self = user;

    if (self->effect->deed == CARC_DO_GAIN)
        gain(scene, self, carc_cell_key(thing->cell), self->amount);
    else if (self->effect->deed == CARC_DO_SEND_HOME &&
             carc_figure_cell(scene->game, thing->figure, NULL))
        carc_ctx_send_home(self->stage->ctx, thing->figure, self->effect->text);
    else if (self->effect->deed == CARC_DO_SCORE &&
             carc_feature_followers(scene->game, thing->spot, CARC_ANY))
        carc_ctx_score(self->stage->ctx, thing->spot);
    return false;
}

/* Shows `visit` what an effect is done to: the things that it names, or else "it". */
static bool each_target(const carc_scene *scene, deed *self, bool features,
                        carc_thing_visitor *visit)
{
    if (self->effect->things)
        return carc_each_thing(scene, self->effect->things, visit, self);
    for (int i = 0; features && scene->group && i < scene->group->count; i++)
        if (visit(scene,
                  &(carc_thing){CARC_NONE, carc_spot_cell(scene->group->spots[i]),
                                scene->group->spots[i], 1},
                  self))
            return true;
    return !(features && scene->group) &&
           visit(scene, &(carc_thing){scene->figure, scene->cell, scene->spot, 1}, self);
}

/* Whether some things are all the figures on the tiles of an area, whoever and whatever they are.
 */
static bool is_everything(const carc_things *things)
{
    return things && things->where.region != CARC_IN_FEATURE && !things->followers &&
           things->owner == CARC_UNSAID && !things->states && !carc_any_traits(things->which) &&
           !carc_any_traits(things->on) && !carc_any_traits(things->except) &&
           !carc_any_traits(things->with) && !carc_any_traits(things->without);
}

static bool clear_loose_pieces(const carc_scene *scene, carc_cell cell, void *ctx)
{
    const carc_value_def *def;

    for (int value = 0; (def = carc_rules_value_def(carc_game_rules(scene->game), value)); value++)
        if (def->loose && carc_game_value(scene->game, value, carc_cell_key(cell)))
            carc_ctx_set_value(ctx, value, carc_cell_key(cell), 0);
    return false;
}

/* The kind that a put brings on or moves, or CARC_NONE if there is no such figure to be had. */
static int kind_to_put(const carc_scene *scene, const carc_effect *effect)
{
    if (effect->name == CARC_NONE)
        return carc_figure_cell(scene->game, scene->figure, NULL)
                   ? carc_figure_kind_of(scene->game, scene->figure)
                   : CARC_NONE;
    uint32_t kinds = carc_kinds_named(scene, UINT64_C(1) << effect->name);
    int kind = kinds ? __builtin_ctz(kinds) : CARC_NONE;
    return kinds && (carc_rules_figure_kind(carc_game_rules(scene->game), kind)->neutral ||
                     carc_game_supply(scene->game, scene->you, kind))
               ? kind
               : CARC_NONE;
}

static bool is_neutral(const carc_scene *scene, int kind)
{
    return carc_rules_figure_kind(carc_game_rules(scene->game), kind)->neutral;
}

static bool take_goal(const carc_scene *scene, const carc_thing *thing, void *user)
{
    deed *self = user;
    const carc_game *game = scene->game;

    self->goal = *thing;
    if (is_neutral(scene, self->amount))
        return true;
    for (carc_spot spot = thing->spot;
         spot || (!thing->spot &&
                  (spot = carc_next_spot(game, CARC_FILTER(.area = CARC_ON, .cell = thing->cell),
                                         self->goal.spot)));
         spot = 0) {
        self->goal.spot = spot;
        /* A follower on a feature that has been scored would never come home. */
        if (!carc_game_check_put(game, self->amount, spot) &&
            (!carc_feature_complete(game, spot) || carc_feature_due(game, spot)) &&
            (self->effect->name != CARC_NONE || spot != carc_figure_spot(game, scene->figure)))
            return true;
    }
    return false;
}

/* Leaves the kind in `amount`. */
static bool find_goal(const carc_scene *scene, deed *self)
{
    self->amount = kind_to_put(scene, self->effect);
    return self->amount != CARC_NONE &&
           each_target(scene, self, !is_neutral(scene, self->amount), take_goal);
}

static void put(const carc_scene *scene, deed *self)
{
    carc_ctx *ctx = self->stage->ctx;
    bool moves = self->effect->name == CARC_NONE;

    if (!find_goal(scene, self))
        return;
    if (is_neutral(scene, self->amount)) {
        carc_ctx_move_neutral(
            ctx, moves ? scene->figure : carc_figure_find(scene->game, CARC_NONE, self->amount),
            self->goal.cell, 0);
        return;
    }
    int owner = moves ? carc_figure_owner(scene->game, scene->figure) : scene->you;
    if (moves)
        carc_ctx_send_home(ctx, scene->figure, self->effect->text);
    carc_ctx_put(ctx, owner, self->amount, self->goal.spot);
}

bool carc_can_perform(const carc_scene *scene, const carc_effect *effects)
{
    for (; effects; effects = effects->next) {
        bool spends = effects->deed == CARC_DO_GAIN && effects->payees == CARC_TO_YOU &&
                      scene->self->pack->names[effects->name].counter.counter;
        if ((effects->deed == CARC_DO_PUT && !find_goal(scene, &(deed){.effect = effects})) ||
            (spends &&
             carc_game_value(scene->game, scene->self->names[effects->name], (carc_key)scene->you) +
                     carc_reckon(scene, effects->amount) <
                 0))
            return false;
    }
    return true;
}

static void await_die(const carc_scene *scene, const deed *self)
{
    const carc_game *game = scene->game;
    int value = scene->self->waiting[self->effect->name];
    int owner = carc_figure_owner(game, scene->figure);
    int who = owner == CARC_NONE
                  ? 1
                  : 2 + owner + CARC_PACK_PLAYERS * carc_figure_kind_of(game, scene->figure);
    carc_spot spot =
        scene->spot ? scene->spot
                    : carc_next_spot(game, CARC_FILTER(.area = CARC_ON, .cell = scene->cell), 0);
    int earlier = carc_game_value(game, value, spot);

    if (spot && earlier >> 2 * CARC_WAITING_BITS == 0 &&
        (earlier || !carc_game_value_entry(game, value, CARC_MOST_WAITING - 1, &(carc_key){0})))
        carc_ctx_set_value(self->stage->ctx, value, spot, earlier * (1 << CARC_WAITING_BITS) + who);
    carc_ctx_call_step(self->stage->ctx, scene->self->throw_steps[self->effect->name]);
}

static void change_tally(const carc_scene *scene, const carc_effect *effect, carc_tally *tally)
{
    static void (*const adders[])(carc_tally *, int, const char *) = {
        carc_tally_extra, carc_tally_units, carc_tally_rate, carc_tally_bonus, carc_tally_prize};

    if (effect->deed == CARC_DO_VOID)
        carc_tally_void(tally, effect->text);
    else if (effect->deed == CARC_DO_HALVE)
        carc_tally_halve(tally, effect->text);
    else if (effect->part != CARC_ADD_BONUS || scene->you != CARC_NONE)
        adders[effect->part](tally, carc_reckon(scene, effect->amount), effect->text);
}

static void perform_one(const carc_scene *scene, deed *self)
{
    const carc_effect *effect = self->effect;
    carc_stage *stage = self->stage;
    carc_value_scope scope = effect->deed == CARC_DO_GAIN
                                 ? scene->self->pack->names[effect->name].counter.scope
                                 : CARC_PER_PLAYER;

    switch (effect->deed) {
    case CARC_DO_AWARD:
    case CARC_DO_GAIN:
        self->amount = scope == CARC_PER_PLAYER ? 0 : carc_reckon(scene, effect->amount);
        if (scope == CARC_PER_PLAYER)
            pay_players(scene, self);
        else if (scope == CARC_PER_GAME)
            gain(scene, self, 0, self->amount);
        else
            each_target(scene, self, false, act_on);
        break;
    case CARC_DO_SEND_HOME:
        if (is_everything(effect->things))
            carc_each_cell(scene, &effect->things->where, false, clear_loose_pieces, stage->ctx);
        each_target(scene, self, false, act_on);
        break;
    case CARC_DO_SCORE:
        each_target(scene, self, true, act_on);
        break;
    case CARC_DO_PUT:
        put(scene, self);
        break;
    case CARC_DO_ANOTHER_TURN:
        carc_ctx_grant_turn(stage->ctx, effect->text);
        break;
    case CARC_DO_THROW:
    case CARC_DO_DEAL:
        await_die(scene, self);
        break;
    case CARC_DO_FORBID:
        stage->refusal = effect->text;
        break;
    case CARC_DO_IF:
        carc_perform(scene, carc_is_met(scene, effect->clause) ? effect->then : effect->otherwise,
                     stage);
        break;
    default:
        change_tally(scene, effect, stage->tally);
    }
}

void carc_perform(const carc_scene *scene, const carc_effect *effects, carc_stage *stage)
{
    for (; effects; effects = effects->next)
        perform_one(scene, &(deed){.effect = effects, .stage = stage});
}
