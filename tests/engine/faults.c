/* A plug-in's mistakes in ordinary play: the game goes on, and says what was wrong. */
#include "engine/trial.h"

static int verb, index_of_it;

static const char *fault(void)
{
    const char *expansion;
    const char *sentence = carc_game_fault(game, &expansion);

    return sentence ? format("%s: %s", expansion, sentence) : "";
}

static void tithe(carc_ctx *ctx, const carc_event *event)
{
    carc_ctx_award(ctx, event->player, 1, 0, NULL);
    carc_ctx_award(ctx, event->player, 1, 0, NULL);
}

static void declare_tithe(carc_setup *setup)
{
    carc_setup_event(setup, CARC_EVENT_SCORED, tithe);
}

TEST(an_event_loop_is_cut_off_even_if_it_branches)
{
    start_trial(declare_tithe, "trial");
    ck_assert_str_eq(fault(), "");
    turn("E 0,-1 180", "put meeple city:S");
    assert_has(fault(), "trial: an event hook raises the event that it hears");
    ck_assert_int_eq(supply(0, "meeple"), 7);
}

static void insist(const carc_ctx *ctx, carc_offer *offer)
{
    (void)ctx;
    carc_offer_move(offer, MOVE(.verb = verb), true);
}

static void call_again(carc_ctx *ctx)
{
    carc_ctx_call_step(ctx, index_of_it);
}

static int loop;

static void declare_loop(carc_setup *setup)
{
    verb = carc_setup_verb(setup, VERB(.name = "spin", .apply = do_nothing,
                                       .traits = loop == 1 ? CARC_TRAIT_FREE : 0));
    if (loop == 2) {
        index_of_it = carc_setup_step(
            setup, STEP(.name = "echo", .timing = CARC_WHEN_CALLED, .begin = call_again));
        carc_setup_step(setup, STEP(.name = "shout", .begin = call_again));
    } else {
        carc_setup_offer(setup,
                         loop ? CARC_STEP_ACTION
                              : carc_setup_step(setup, STEP(.name = "spin", .repeats = true)),
                         carc_setup_mark(setup, "robbers-son", CARC_ROAD), insist);
    }
}

TEST_EACH(an_endless_step_is_cut_off, 3)
{
    carc_random random = carc_random_seed(1, 0);

    loop = _i;
    start_trial(declare_loop, "trial");
    carc_game *copy = copy_of(game);
    carc_game_playout(copy, &random);
    ck_assert(carc_game_over(copy));
    assert_has(carc_game_fault(copy, NULL), "a step never ends");
}

static void scribble(carc_ctx *ctx, const carc_event *event)
{
    (void)event;
    memset(carc_ctx_edit_state(ctx), 1, 200);
}

static void set_up_without_state(carc_setup *setup, void *config)
{
    (void)config;
    carc_setup_event(setup, CARC_EVENT_TILE_PLACED, scribble);
}

TEST(editing_state_that_was_never_declared_harms_nothing)
{
    static const carc_expansion forgetful = {
        .size = sizeof forgetful, .name = "forgetful", .setup = set_up_without_state};

    ck_assert(carc_catalog_add(catalog, &forgetful, report));
    start("base", "forgetful", NULL);
    turn("U 1,0 0", "pass");
    assert_has(fault(),
               "forgetful: carc_ctx_edit_state: it edits its state, but `state_size` is 0");
}

static void overrun_config(carc_setup *setup, void *config)
{
    (void)setup;
    ((int *)config)[100] = 1;
}

TEST(a_setup_that_overruns_its_config_is_refused)
{
    static const carc_expansion greedy = {
        .size = sizeof greedy, .name = "greedy", .setup = overrun_config, .config_size = 4};

    ck_assert(!carc_catalog_add(catalog, &greedy, report));
    assert_has(carc_report_get(report, 0)->message, "beyond `config_size`");
}

static const carc_value_def unfit_values[] = {
    {.initial = 1, .scope = CARC_PER_CELL},           {.initial = 1, .per_turn = true},
    {.initial = 1, .unit = CARC_UNIT_FIGURE_KIND},    {.counter = true, .hidden = true},
    {.counter = true, .unit = CARC_UNIT_FIGURE_KIND},
};

static void declare_unfit_value(carc_setup *setup)
{
    carc_value_def value = unfit_values[loop];

    value.size = sizeof value;
    value.name = "unfit";
    carc_setup_value(setup, &value);
}

TEST_EACH(a_value_whose_parts_do_not_go_together_is_refused, COUNT(unfit_values))
{
    loop = _i;
    ck_assert(!add_trial(declare_unfit_value));
    assert_has(carc_report_get(report, 0)->message,
               unfit_values[_i].counter ? "that everyone sees" : "has an initial amount");
}

static void mark_each_tile(carc_ctx *ctx, const carc_event *event)
{
    carc_ctx_set_value(ctx, index_of_it, carc_cell_key(event->cell), 7);
}

static void declare_small_value(carc_setup *setup)
{
    index_of_it = carc_setup_value(setup, VALUE(.name = "flag", .scope = CARC_PER_CELL, .room = 1));
    carc_setup_event(setup, CARC_EVENT_TILE_PLACED, mark_each_tile);
}

TEST(a_value_that_outgrows_its_room_keeps_what_it_has)
{
    start_trial(declare_small_value, "trial");
    turn("U 1,0 0", "pass");
    ck_assert_str_eq(fault(), "");
    turn("U 2,0 0", "pass");
    assert_has(fault(), "more room");
    ck_assert_int_eq(carc_game_value(game, index_of_it, carc_cell_key((carc_cell){1, 0})), 7);
    ck_assert_int_eq(carc_game_value(game, index_of_it, carc_cell_key((carc_cell){2, 0})), 0);
}

static void offer_others_verbs(const carc_ctx *ctx, carc_offer *offer)
{
    const carc_game *now = carc_ctx_game(ctx);
    int remove = carc_rules_find_verb(carc_game_rules(now), "remove");
    carc_spot road = carc_board_spot(now, (carc_cell){1, 0}, CARC_E);

    carc_offer_move(offer, MOVE(.verb = CARC_VERB_END), false);
    carc_offer_move(offer, MOVE(.verb = CARC_VERB_PUT, .spot = road), false);
    carc_offer_move(offer, MOVE(.verb = remove, .spot = road), false);
    carc_offer_each(offer, remove, CARC_FILTER(.players = ~0U, .only = CARC_FOLLOWERS), false);
    carc_offer_each(offer, remove, CARC_FILTER(.feature = road, .only = CARC_FOLLOWERS), false);
    carc_offer_figure(offer, remove, 0, false);
}

static void declare_thief(carc_setup *setup)
{
    carc_setup_offer(setup, CARC_STEP_ACTION, CARC_ANY, offer_others_verbs);
}

TEST(an_expansion_can_offer_only_its_own_verbs)
{
    start_trial(declare_thief, "trial,robbers-son");
    turn("U 1,0 0", "put meeple road:E");
    turn("B 0,1 0", "");
    ck_assert_str_eq(legal(""), "pass; put meeple 0,1 field:NNW; put meeple 0,1 monastery");
}

static int pig;

static void offer_past_limits(const carc_ctx *ctx, carc_offer *offer)
{
    const carc_game *now = carc_ctx_game(ctx);

    carc_offer_each(offer, verb, CARC_FILTER(.area = CARC_NEW_TILE, .kinds = ~0U), false);
    carc_offer_each(offer, verb + 1, CARC_FILTER(.only = CARC_FOLLOWERS), false);
    carc_offer_each(offer, CARC_VERB_PUT, CARC_FILTER(.area = CARC_ON, .kinds = ~0U), false);
    CARC_EACH_SPOT (spot, now, CARC_FILTER(.area = CARC_ON)) {
        carc_offer_move(offer, MOVE(.verb = verb, .spot = spot), false);
        carc_offer_move(offer, MOVE(.verb = verb, .figure_kind = pig, .spot = spot), false);
    }
    CARC_EACH_FIGURE (figure, now, CARC_FILTER(.types = 1U << CARC_FIELD))
        carc_offer_figure(offer, verb + 1, figure, false);
}

static void declare_limits(carc_setup *setup)
{
    pig = carc_setup_figure(setup, CARC_DEF(figure, .name = "pig"));
    verb =
        carc_setup_verb(setup, CARC_DEF(verb, .name = "walk", .apply = do_nothing,
                                        .args = CARC_ARG_FIGURE_KIND | CARC_ARG_SPOT,
                                        .types = 1U << CARC_ROAD, .traits = CARC_TRAIT_FOLLOWERS));
    carc_setup_verb(setup,
                    CARC_DEF(verb, .name = "greet", .apply = do_nothing,
                             .args = CARC_ARG_SPOT | CARC_ARG_FIGURE, .types = 1U << CARC_ROAD));
    if (index_of_it)
        carc_setup_verb(setup, CARC_DEF(verb, .name = "put", .types = 1U << CARC_CITY,
                                        .traits = CARC_TRAIT_FOLLOWERS));
    carc_setup_offer(setup, CARC_STEP_ACTION, CARC_ANY, offer_past_limits);
}

TEST_EACH(a_verb_is_offered_only_within_the_limits_that_it_declared, 2)
{
    index_of_it = _i;
    start_trial(declare_limits, "trial");
    turn("U 1,0 0", "put meeple road:E");
    turn("B 0,1 0", "put meeple field:NNW");
    turn("U -1,0 0", "");
    ck_assert_str_eq(legal("walk"), "walk meeple -1,0 road:E; walk meeple 0,0 road:E");
    ck_assert_str_eq(legal("greet"), "greet 1,0 road:E");
    ck_assert_str_eq(legal("put meeple 0,0"), _i ? "put meeple 0,0 city:N" : "");
    ck_assert_str_eq(legal("put pig 0,0"), "");
    ck_assert_str_ne(refusal("walk meeple -1,0 field:NNW"), "");
}

static void call_with_nonsense(carc_ctx *ctx, const carc_event *event)
{
    carc_cell far = {99, 99};

    (void)event;
    carc_ctx_put(ctx, 9, 0, 0);
    carc_ctx_put(ctx, 0, 40, 0);
    carc_ctx_put(ctx, 0, 0, 0);
    carc_ctx_hold(ctx, 0, 1, NULL);
    carc_ctx_send_home(ctx, 999, NULL);
    carc_ctx_move_neutral(ctx, 0, far, 0);
    carc_ctx_set_value(ctx, 5, 0, 1);
    carc_ctx_score(ctx, 0);
    carc_ctx_score_later(ctx, 0);
    carc_ctx_retire(ctx, 0, NULL);
    carc_ctx_lay_tile(ctx, 0, far);
    carc_ctx_overlay(ctx, far, 0, NULL);
    carc_ctx_link(ctx, 0, 0, NULL);
    carc_ctx_move_tile(ctx, -1, CARC_DECK, CARC_ASIDE);
    carc_ctx_move_tile(ctx, 0, CARC_ASIDE, 0);
    carc_ctx_call_step(ctx, CARC_STEP_DRAW);
}

static void declare_nonsense(carc_setup *setup)
{
    carc_setup_event(setup, CARC_EVENT_TILE_PLACED, call_with_nonsense);
}

TEST(a_service_that_names_what_does_not_exist_does_nothing)
{
    start_trial(declare_nonsense, "trial");
    turn("U 1,0 0", "pass");
    ck_assert_str_eq(heard(""), "turn-began 0; tile-drawn 0; tile-placed 0; turn-ended 0");
}
