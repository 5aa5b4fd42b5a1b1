/* Each error of a service names the service and the cause. */
#include "engine/trial.h"

#include <carc/audit.h>

static enum { AT_THE_START, AS_A_TURN_BEGINS, IN_AN_OFFER } moment;
static int crow, counter, flag, owner, toll, overlay, step, wave, point, die;
static const carc_cell home = {0, 0}, far = {99, 99};

static carc_spot start_spot(const carc_ctx *ctx, carc_port port)
{
    return carc_board_spot(carc_ctx_game(ctx), home, port);
}

static void misuse_figures(carc_ctx *ctx)
{
    int neutral = carc_figure_find(carc_ctx_game(ctx), CARC_NONE, crow);
    carc_spot road = start_spot(ctx, CARC_E);

    carc_ctx_put(ctx, 9, 0, road);
    carc_ctx_put(ctx, 0, 30, road);
    carc_ctx_put(ctx, 0, crow, road);
    carc_ctx_put(ctx, 0, 0, 0);
    carc_ctx_send_home(ctx, 999, NULL);
    carc_ctx_hold(ctx, 0, 9, NULL);
    carc_ctx_hold(ctx, neutral, 0, NULL);
    carc_ctx_hold(ctx, 0, 1, NULL);
    carc_ctx_move_neutral(ctx, 0, home, 0);
    carc_ctx_move_neutral(ctx, neutral, far, 0);
}

static void misuse_values(carc_ctx *ctx)
{
    carc_ctx_award(ctx, 9, 1, 0, NULL);
    carc_ctx_add_value(ctx, counter, 9, 1);
    carc_ctx_add_value(ctx, 50, 0, 1);
    carc_ctx_set_value(ctx, 50, 0, 1);
    carc_ctx_set_value(ctx, owner, 0, 9);
    carc_ctx_set_value(ctx, owner, 1, 1);
    carc_ctx_set_value(ctx, toll, 9, 1);
    carc_ctx_set_value(ctx, flag, carc_cell_key(far), 1);
}

static void misuse_the_board(carc_ctx *ctx)
{
    carc_spot road = start_spot(ctx, CARC_E);

    carc_ctx_score(ctx, 0);
    carc_ctx_score_later(ctx, 0);
    carc_ctx_retire(ctx, road, NULL);
    carc_ctx_lay_tile(ctx, 0, far);
    carc_ctx_overlay(ctx, far, overlay, NULL);
    carc_ctx_overlay(ctx, home, overlay + 1, NULL);
    carc_ctx_overlay(ctx, home, overlay, NULL);
    carc_ctx_link(ctx, 0, road, NULL);
    carc_ctx_link(ctx, road, road, NULL);
    carc_ctx_link(ctx, road, start_spot(ctx, CARC_N), NULL);
    carc_ctx_call_step(ctx, 60);
    carc_ctx_call_step(ctx, step);
}

static void misuse_the_deck(carc_ctx *ctx)
{
    int tile = carc_rules_find_tile(carc_game_rules(carc_ctx_game(ctx)), "X");

    carc_ctx_move_tile(ctx, -1, CARC_DECK, CARC_ASIDE);
    carc_ctx_move_tile(ctx, tile, 0, CARC_ASIDE);
    carc_ctx_move_tile(ctx, tile, CARC_DECK, CARC_ASIDE);
    carc_ctx_move_tile(ctx, tile, CARC_ASIDE, 0);
    carc_ctx_move_tile(ctx, tile, CARC_DECK, CARC_ASIDE);
    carc_ctx_move_tile(ctx, tile, CARC_ASIDE, 9);
    carc_ctx_move_tile(ctx, tile, CARC_ASIDE, 0);
    carc_ctx_move_tile(ctx, tile, CARC_ASIDE, 1);
}

static void misuse_at_the_start(carc_ctx *ctx, const carc_event *event)
{
    (void)event;
    misuse_figures(ctx);
    misuse_values(ctx);
    misuse_the_board(ctx);
    misuse_the_deck(ctx);
}

static void misuse_as_a_turn_begins(carc_ctx *ctx, const carc_event *event)
{
    (void)event;
    carc_ctx_move_tile(ctx, 0, CARC_DECK, CARC_ASIDE);
    carc_ctx_review_draws(ctx);
    carc_ctx_score_later(ctx, start_spot(ctx, CARC_E));
}

static void misuse_offers(const carc_ctx *ctx, carc_offer *offer)
{
    (void)ctx;
    carc_offer_move(offer, &(carc_move_def){.verb = wave}, false);
    carc_offer_move(offer, MOVE(.verb = CARC_VERB_PASS), false);
    carc_offer_move(offer, MOVE(.verb = point), false);
    carc_offer_chance(offer, MOVE(.verb = die), -1);
    carc_offer_chance(offer, MOVE(.verb = die), 1);
    carc_offer_chance(offer, CARC_DEF(move, .verb = CARC_VERB_DRAW, .tile = CARC_ANY), 1);
    carc_offer_figure(offer, wave, 0, false);
    carc_offer_figure(offer, point, 999, false);
    carc_offer_figure(offer, point, 0, false);
    carc_offer_each(offer, point, &(carc_filter){.area = CARC_ON}, false);
    carc_offer_each(offer, wave, CARC_FILTER(.area = CARC_NEW_TILE), false);
    carc_offer_further_put(offer, 30);
    carc_offer_further_put(offer, 0);
    carc_offer_player(offer, 9);
}

static void declare_misuse(carc_setup *setup)
{
    crow = carc_setup_figure(setup, FIGURE(.name = "crow", .neutral = true));
    counter = carc_setup_value(setup, CARC_DEF(value, .name = "beans", .counter = true));
    flag = carc_setup_value(setup, VALUE(.name = "flag", .scope = CARC_PER_CELL));
    owner = carc_setup_value(setup, VALUE(.name = "owner", .unit = CARC_UNIT_PLAYER));
    toll = carc_setup_value(setup, VALUE(.name = "toll", .scope = CARC_PER_PLAYER));
    overlay = carc_setup_overlay(setup, CARC_ROAD, 1U << CARC_N | 1U << CARC_S);
    step = carc_setup_step(setup, STEP(.name = "rest"));
    wave = carc_setup_verb(setup, VERB(.name = "wave", .apply = do_nothing));
    point =
        carc_setup_verb(setup, VERB(.name = "point", .args = CARC_ARG_SPOT, .apply = do_nothing));
    die = carc_setup_verb(setup,
                          VERB(.name = "die", .apply = do_nothing, .traits = CARC_TRAIT_BY_CHANCE));
    carc_setup_links(setup, CARC_NONE);
    if (moment == AT_THE_START)
        carc_setup_event(setup, CARC_EVENT_GAME_BEGAN, misuse_at_the_start);
    if (moment == AS_A_TURN_BEGINS)
        carc_setup_event(setup, CARC_EVENT_TURN_BEGAN, misuse_as_a_turn_begins);
    if (moment == IN_AN_OFFER)
        carc_setup_offer(setup, CARC_STEP_ACTION, CARC_ANY, misuse_offers);
}

static const char *const findings[] = {
    "carc_ctx_put: there is no such player [no-such-player]",
    "carc_ctx_put: there is no such kind of figure [no-such-figure]",
    "carc_ctx_put: the player has no such figure in supply [not-possible]",
    "carc_ctx_put: the spot is not on the board [no-such-place]",
    "carc_ctx_send_home: there is no such figure",
    "carc_ctx_hold: there is no such player",
    "carc_ctx_hold: the figure is a neutral one",
    "carc_ctx_hold: the figure is not on the board",
    "carc_ctx_move_neutral: the figure is a player's",
    "carc_ctx_move_neutral: the cell has no tile",
    "carc_ctx_award: there is no such player",
    "carc_ctx_add_value: there is no such player",
    "carc_ctx_add_value: there is no such value [no-such-index]",
    "carc_ctx_set_value: there is no such value",
    "carc_ctx_set_value: the amount is not 0, or one more than an index",
    "carc_ctx_set_value: the key of a value of the game must be 0",
    "carc_ctx_set_value: there is no such player",
    "carc_ctx_set_value: the key is not the carc_cell_key of a tile",
    "carc_ctx_score: the spot is not on the board",
    "carc_ctx_score_later: the spot is not on the board",
    "carc_ctx_retire: the feature is not complete",
    "carc_ctx_lay_tile: this step does not come in place of a draw [wrong-moment]",
    "carc_ctx_overlay: the cell has no tile",
    "carc_ctx_overlay: there is no such overlay",
    "carc_ctx_overlay: the tile has no room for it",
    "carc_ctx_link: a spot is not on the board",
    "carc_ctx_link: a spot cannot be linked to itself",
    "carc_ctx_link: a link joins two roads",
    "carc_ctx_call_step: there is no such step",
    "carc_ctx_call_step: the step's timing is not CARC_WHEN_CALLED",
    "carc_ctx_move_tile: there is no such tile",
    "carc_ctx_move_tile: no copy of the tile could be drawn",
    "carc_ctx_move_tile: there is no such player",
    "carc_ctx_move_tile: the player holds a tile already [not-possible]",
    "carc_ctx_move_tile: no copy of the tile has been set aside",
    "carc_ctx_move_tile: a tile comes from CARC_DECK or CARC_ASIDE",
};

static const char *const findings_in_a_turn[] = {
    "carc_ctx_move_tile: the deck cannot change while a turn begins",
    "carc_ctx_review_draws: the deck cannot change while a turn begins",
    "carc_ctx_score_later: no tile has been placed whose scoring is still to come",
};

static const char *const findings_in_offers[] = {
    "carc_offer_move: the move's `size` is not set [bad-offer]",
    "carc_offer_move: the verb is not one that this expansion declared",
    "carc_offer_move: a part of the move is missing or out of range",
    "carc_offer_chance: the weight is not from 0 to 65535",
    "carc_offer_chance: chance moves only in a declared step",
    "carc_offer_chance: the verb is not one that this expansion declared",
    "carc_offer_figure: the verb must take a spot",
    "carc_offer_figure: no player has such a figure",
    "carc_offer_figure: the figure is not on the board",
    "carc_offer_each: the filter's `size` is not set",
    "carc_offer_each: the verb must take a cell, a spot or a figure",
    "carc_offer_further_put: there is no such kind of figure",
    "carc_offer_further_put: this is the action itself",
    "carc_offer_player: there is no such player",
};

static void assert_findings(const char *const *expected, int count)
{
    ck_assert(add_trial(declare_misuse));
    ck_assert(!carc_audit(catalog,
                          &(carc_rules_def){.size = sizeof(carc_rules_def), .expansions = "trial"},
                          &(carc_audit_def){.size = sizeof(carc_audit_def), .games = 1}, report));
    carc_report_write(report, out);
    for (int i = 0; i < count; i++)
        assert_has(carc_text_data(out), expected[i]);
}

TEST(a_service_is_named_with_the_cause)
{
    moment = AT_THE_START;
    assert_findings(findings, COUNT(findings));
}

TEST(so_is_one_that_is_called_at_the_wrong_moment)
{
    moment = AS_A_TURN_BEGINS;
    assert_findings(findings_in_a_turn, COUNT(findings_in_a_turn));
}

TEST(so_is_an_offer)
{
    moment = IN_AN_OFFER;
    assert_findings(findings_in_offers, COUNT(findings_in_offers));
}

TEST(so_is_a_fault_in_ordinary_play)
{
    moment = AS_A_TURN_BEGINS;
    start_trial(declare_misuse, "trial");
    play("draw U");
    ck_assert_str_eq(carc_game_fault(game, NULL), findings_in_a_turn[0]);
}
