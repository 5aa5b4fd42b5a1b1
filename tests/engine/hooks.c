/* The hook API, met by expansions that exist only here. */
#include "engine/model/rules.h"
#include "engine/trial.h"

static int verb;
static carc_timing timing;

static void pay_bid(carc_ctx *ctx, carc_move move)
{
    carc_ctx_award(ctx, carc_game_player(carc_ctx_game(ctx)), -carc_move_number(move), 0, NULL);
}

static void offer_bids(const carc_ctx *ctx, carc_offer *offer)
{
    carc_offer_player(offer, 1 - carc_game_turn_player(carc_ctx_game(ctx)));
    for (int bid = 1; bid <= 300; bid++)
        carc_offer_move(
            offer, &(carc_move_def){.size = sizeof(carc_move_def), .verb = verb, .number = bid},
            false);
}

static const char *veto_odd_bids(const carc_ctx *ctx, carc_move move)
{
    return carc_move_number(move) % 2 || carc_game_player(carc_ctx_game(ctx)) == 0 ? "odd" : NULL;
}

static void declare_auction(carc_setup *setup)
{
    verb = carc_setup_verb(setup, &(carc_verb_def){.size = sizeof(carc_verb_def),
                                                   .name = "bid",
                                                   .args = CARC_ARG_NUMBER,
                                                   .apply = pay_bid});
    int step = carc_setup_step(
        setup,
        &(carc_step_def){.size = sizeof(carc_step_def), .name = "auction", .timing = timing});
    carc_setup_offer(setup, step, CARC_ANY, offer_bids);
    carc_setup_veto(setup, verb, veto_odd_bids);
}

TEST_EACH(a_step_goes_anywhere_in_the_turn_and_may_ask_another_player, 4)
{
    static const char *const before[] = {
        [CARC_BEFORE_DRAW] = "",
        [CARC_BEFORE_ACTION] = "draw E; place 0,-1 180",
        [CARC_AFTER_ACTION] = "draw E; place 0,-1 180; put meeple city:S",
        [CARC_AFTER_SCORING] = "draw E; place 0,-1 180; put meeple city:S"};

    timing = (carc_timing)_i;
    start_trial(declare_auction, "trial");
    play(before[_i]);
    ck_assert_str_eq(carc_rules_step(rules, carc_game_step(game)), "auction");
    ck_assert_int_eq(carc_game_player(game), 1);
    ck_assert_int_eq(carc_game_legal(game, NULL, 0), 151);
    ck_assert_int_eq(carc_game_score(game, 0), _i == CARC_AFTER_SCORING ? 4 : 0);
    ck_assert_str_eq(refusal("bid 3"), "odd");
    ck_assert_str_eq(refusal("bid 302"), "that move is not on offer now");
    assert_has(refusal("draw U"), "another decision");
    play("bid 300");
    ck_assert_int_eq(carc_game_score(game, 1), -300);
}

TEST(a_step_whose_offers_are_all_vetoed_does_not_take_place)
{
    timing = CARC_BEFORE_DRAW;
    start_trial(declare_auction, "trial");
    play("pass");
    turn("U 1,0 0", "pass");
    ck_assert(carc_game_chance(game) && carc_game_player(game) == 1);
}

static void offer_last_tile(const carc_ctx *ctx, carc_offer *offer)
{
    carc_offer_each(offer, CARC_VERB_PUT,
                    CARC_FILTER(.area = CARC_ON, .cell = carc_board_last_cell(carc_ctx_game(ctx)),
                                .only = CARC_UNTAKEN),
                    false);
    carc_offer_each(offer, CARC_VERB_PUT,
                    CARC_FILTER(.area = CARC_ON, .cell = carc_board_last_cell(carc_ctx_game(ctx)),
                                .only = CARC_UNTAKEN),
                    false);
}

static const char *phantom_only(const carc_ctx *ctx, carc_move move)
{
    return carc_game_step(carc_ctx_game(ctx)) != CARC_STEP_ACTION &&
                   carc_move_figure_kind(move) == 0
               ? "only the phantom"
               : NULL;
}

static void declare_phantom(carc_setup *setup)
{
    carc_setup_verb(setup, CARC_DEF(verb, .name = "put"));
    carc_setup_figure(
        setup,
        &(carc_figure_def){.size = sizeof(carc_figure_def), .name = "phantom", .follower = true});
    carc_setup_offer(
        setup,
        carc_setup_step(setup, &(carc_step_def){.size = sizeof(carc_step_def), .name = "phantom"}),
        CARC_ANY, offer_last_tile);
    carc_setup_veto(setup, CARC_VERB_PUT, phantom_only);
}

TEST(a_second_figure_in_one_turn_is_a_step_and_other_expansions_know_it_by_its_traits)
{
    start_trial(declare_phantom, "trial,robbers-son");
    turn("U 1,0 0", "put meeple field:NNW");
    ck_assert_str_eq(legal(""), "pass; put phantom 1,0 field:ESE; put phantom 1,0 road:E");
    play("put phantom road:E");
    turn("RS7 2,0 270", "remove 1,0 road:E");
    ck_assert_int_eq(supply(0, "phantom"), 1);
}

static void add_terms(const carc_ctx *ctx, carc_spot road, int player, carc_tally *tally)
{
    (void)ctx, (void)road, (void)player;
    carc_tally_rate(tally, 2, "toll");
    carc_tally_units(tally, 1, "well");
    for (int i = 0; i < 40; i++)
        carc_tally_bonus(tally, 1, "tip");
}

static void declare_terms(carc_setup *setup)
{
    carc_setup_score(setup, CARC_ROAD, add_terms);
}

TEST(a_scores_named_terms_add_up_to_its_total_however_many)
{
    start_trial(declare_terms, "trial");
    turn("U 1,0 0", "put meeple road:E; end");
    ck_assert_str_eq(scores(), "49 0");
    const char *event = heard("scored");
    assert_has(event, "road tiles=2 toll=6 well=1 tip=1");
    assert_has(event, "tip=1 other=19");
}

static const char *nowhere(const carc_ctx *ctx, carc_move move)
{
    (void)ctx, (void)move;
    return "no";
}

static void declare_nowhere(carc_setup *setup)
{
    carc_setup_veto(setup, CARC_VERB_PLACE, nowhere);
}

TEST(a_tile_whose_every_placement_is_vetoed_is_discarded)
{
    start_trial(declare_nowhere, "trial");
    play("draw U");
    ck_assert_str_eq(heard("tile-discarded"), "tile-discarded 0");
}

static int mistake;

static void declare_mistake(carc_setup *setup)
{
    const carc_verb_def verbs[] = {{.name = "x", .apply = pay_bid},
                                   {.size = sizeof *verbs, .name = "put", .apply = pay_bid},
                                   {.size = sizeof *verbs, .name = "x y", .apply = pay_bid},
                                   {.size = sizeof *verbs, .name = "x"},
                                   {.size = sizeof *verbs,
                                    .name = "x",
                                    .apply = pay_bid,
                                    .args = CARC_ARG_CELL | CARC_ARG_SPOT}};

    switch (mistake) {
    case 5:
        carc_setup_figure(setup,
                          &(carc_figure_def){.size = sizeof(carc_figure_def), .name = "meeple"});
        break;
    case 6:
        carc_setup_veto(setup, CARC_VERB_PASS, nowhere);
        break;
    case 7:
        carc_setup_offer(setup, CARC_STEP_DRAW, CARC_ANY, offer_bids);
        break;
    case 8:
        carc_setup_event(setup, CARC_EVENT_SCORED, NULL);
        break;
    case 9:
        carc_setup_number(setup, "n", 5, 0, 3, NULL);
        break;
    case 10:
        carc_setup_choice(setup, "c", "a||b", NULL);
        break;
    case 11:
        carc_setup_start(setup, 3000, (carc_cell){0, 0}, 0, 0);
        break;
    case 12:
        carc_setup_value(setup, CARC_DEF(value, .name = "gold", .counter = true)),
            carc_setup_value(setup, CARC_DEF(value, .name = "gold", .counter = true));
        break;
    case 13:
        carc_setup_mark(setup, NULL, CARC_ROAD);
        break;
    case 14:
        carc_setup_step(setup, NULL);
        break;
    default:
        carc_setup_verb(setup, &verbs[mistake]);
    }
}

TEST_EACH(a_broken_contract_is_reported_and_adds_nothing, 15)
{
    mistake = _i;
    ck_assert(!add_trial(declare_mistake));
    ck_assert_str_eq(codes(), "bad-expansion");
    ck_assert_ptr_null(carc_rules_new(
        catalog, &(carc_rules_def){.size = sizeof(carc_rules_def), .expansions = "trial"}, NULL));
}

static void set_up(carc_setup *setup, void *config)
{
    (void)setup, (void)config;
}

TEST(an_expansion_needs_a_size_a_setup_and_a_plain_name)
{
    const carc_expansion wrong[] = {{.name = "a", .setup = set_up},
                                    {.size = sizeof *wrong, .name = "a"},
                                    {.size = sizeof *wrong, .name = "A", .setup = set_up}};

    for (int i = 0; i < COUNT(wrong); i++) {
        ck_assert(!carc_catalog_add(catalog, &wrong[i], report));
        ck_assert_str_eq(codes(), "bad-expansion");
    }
}

static int type_of_hook;

static void declare_scoring_of_type(carc_setup *setup)
{
    carc_setup_score(setup, (carc_type)type_of_hook, add_terms);
}

static void pay_nothing(carc_ctx *ctx, const carc_event *event)
{
    (void)ctx, (void)event;
}

static void declare_event_of_type(carc_setup *setup)
{
    carc_setup_event(setup, (carc_event_type)type_of_hook, pay_nothing);
}

TEST_EACH(a_hook_is_for_a_type_from_the_first_to_the_last_and_no_other, 2)
{
    void (*declare)(carc_setup *) = _i ? declare_event_of_type : declare_scoring_of_type;
    int count = _i ? CARC_EVENT_TYPES : CARC_TYPES;

    type_of_hook = -2;
    ck_assert(!add_trial(declare));
    type_of_hook = count;
    ck_assert(!add_trial(declare));
    assert_has(carc_report_get(report, 1)->message, "for a known type");
    type_of_hook = count - 1;
    ck_assert(add_trial(declare));
}
