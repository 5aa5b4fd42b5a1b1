/* Mistakes, and things that are none, which take an expansion of their own. */
#include "engine/trial.h"

#include <carc/audit.h>

static int variant, verb, other_verb;

static bool audit(void (*declarations)(carc_setup *), carc_rules_def def, int games)
{
    ck_assert(add_trial(declarations));
    def.size = sizeof def;
    def.expansions = "trial";
    return carc_audit(catalog, &def,
                      &(carc_audit_def){.size = sizeof(carc_audit_def), .games = games}, report);
}

static const char *first_message(void)
{
    ck_assert_ptr_nonnull(carc_report_get(report, 0));
    return carc_report_get(report, 0)->message;
}

/* ---- Chance. ---- */

enum { DIE, DECK, MIXED, FAIR };

static void offer_faces(const carc_ctx *ctx, carc_offer *offer)
{
    (void)ctx;
    if (variant == DECK)
        carc_offer_chance(offer, CARC_DEF(move, .verb = verb, .tile = CARC_ANY), 1);
    for (int face = 1; face <= 6 && variant != DECK; face++)
        carc_offer_chance(offer, MOVE(.verb = verb, .number = face), 1);
    if (variant == MIXED)
        carc_offer_move(offer, MOVE(.verb = other_verb), true);
}

static void declare_die(carc_setup *setup)
{
    verb = carc_setup_verb(setup, VERB(.name = "die", .apply = do_nothing,
                                       .args = variant == DECK ? CARC_ARG_TILE : CARC_ARG_NUMBER,
                                       .traits = variant >= MIXED ? CARC_TRAIT_BY_CHANCE : 0));
    if (variant == MIXED)
        other_verb = carc_setup_verb(setup, VERB(.name = "fold", .apply = do_nothing));
    carc_setup_offer(setup, carc_setup_step(setup, STEP(.name = "throw")), CARC_ANY, offer_faces);
}

TEST_EACH(chance_that_a_player_can_choose_is_an_error, FAIR)
{
    static const char *const causes[] = {"carc_offer_chance: the verb lacks CARC_TRAIT_BY_CHANCE",
                                         "carc_offer_chance: the verb lacks CARC_TRAIT_BY_CHANCE",
                                         "a player's move among those of chance: fold"};

    variant = _i;
    ck_assert(!audit(declare_die, (carc_rules_def){0}, 1));
    assert_has(first_message(), causes[_i]);
    ck_assert_str_eq(codes(), "not-by-chance");
}

TEST(a_fair_die_passes)
{
    variant = FAIR;
    ck_assert(audit(declare_die, (carc_rules_def){0}, 1));
    ck_assert_str_eq(codes(), "");
}

/* ---- Where a figure can go. ---- */

static void declare_figure(carc_setup *setup)
{
    carc_setup_figure(setup, FIGURE(.name = "angler", .follower = true, .types = 1U << variant));
}

TEST(a_follower_for_rivers_passes_with_the_river)
{
    variant = CARC_RIVER;
    ck_assert(audit(declare_figure, (carc_rules_def){.with = "river"}, 4));
    ck_assert_str_eq(codes(), "");
}

TEST(a_follower_for_rivers_has_nowhere_to_go_without_one)
{
    variant = CARC_RIVER;
    ck_assert(!audit(declare_figure, (carc_rules_def){0}, 2));
    ck_assert_str_eq(codes(), "figure-nowhere");
}

TEST(a_follower_for_fields_is_only_idle_without_farmers)
{
    variant = CARC_FIELD;
    ck_assert(audit(declare_figure, (carc_rules_def){.options = "farmers=false"}, 1));
    ck_assert_str_eq(codes(), "figure-unused");
}

/* ---- Misfits. ---- */

TEST(a_misfit_that_is_never_mended_passes_and_its_position_loads)
{
    ck_assert(audit(leave_misfits, (carc_rules_def){0}, 1));
    start("base", "trial", NULL);
    turn("B 1,0 0", "pass");
    ck_assert(carc_game_write_position(game, out, report));
    carc_record *copy =
        carc_record_parse(catalog, NULL, carc_text_data(out), carc_text_length(out), report);
    ck_assert_str_eq(codes(), "");
    ck_assert_uint_eq(carc_game_hash(carc_record_game(copy)), carc_game_hash(game));
    carc_record_free(copy);
}

/* ---- Numbers of players. ---- */

static bool has_that_many_players(const carc_rules *of)
{
    return carc_rules_player_count(of) == variant;
}

static void offer_twice_at_one_table(const carc_ctx *ctx, carc_offer *offer)
{
    for (int i = 0; i <= has_that_many_players(carc_game_rules(carc_ctx_game(ctx))); i++)
        carc_offer_move(offer, MOVE(.verb = verb), false);
}

static void declare_waving(carc_setup *setup)
{
    verb = carc_setup_verb(setup, VERB(.name = "wave", .apply = do_nothing));
    carc_setup_offer(setup, CARC_STEP_ACTION, CARC_ANY, offer_twice_at_one_table);
}

TEST_EACH(a_mistake_with_any_one_number_of_players_is_found, 8)
{
    variant = _i + 1;
    ck_assert(!audit(declare_waving, (carc_rules_def){0}, 8));
    assert_has(first_message(), format("with %d player", variant));
    ck_assert_str_eq(codes(), "duplicate-offer");
}

static void (*offer_points)(const carc_ctx *ctx, carc_offer *offer);

static void offer_overlapping_sets(const carc_ctx *ctx, carc_offer *offer)
{
    (void)ctx;
    carc_offer_each(offer, verb, CARC_FILTER(.area = variant), false);
    carc_offer_each(offer, verb, CARC_FILTER(.area = variant, .types = 1U << CARC_ROAD), false);
}

static void declare_pointing(carc_setup *setup)
{
    verb =
        carc_setup_verb(setup, VERB(.name = "point", .args = CARC_ARG_SPOT, .apply = do_nothing));
    carc_setup_offer(setup, CARC_STEP_ACTION, CARC_ANY, offer_points);
}

TEST_EACH(a_move_that_two_sets_share_is_offered_twice, 2)
{
    offer_points = offer_overlapping_sets;
    variant = _i ? CARC_ANYWHERE : CARC_NEW_TILE;
    ck_assert(!audit(declare_pointing, (carc_rules_def){.players = 2}, 2));
    ck_assert_str_eq(codes(), "duplicate-offer");
}

static void offer_roads_and_fields_by_turns(const carc_ctx *ctx, carc_offer *offer)
{
    (void)ctx;
    variant = !variant;
    carc_offer_each(offer, verb, CARC_FILTER(.types = 1U << (variant ? CARC_ROAD : CARC_FIELD)),
                    false);
}

TEST(a_set_that_changes_between_two_askings_is_unstable)
{
    offer_points = offer_roads_and_fields_by_turns;
    ck_assert(!audit(declare_pointing, (carc_rules_def){.players = 2}, 2));
    assert_has(codes(), "unstable-offer");
}

TEST(a_number_of_players_that_is_given_is_the_only_one)
{
    variant = 3;
    ck_assert(audit(declare_waving, (carc_rules_def){.players = 2}, 4));
}

static void declare_for_one_table(carc_setup *setup)
{
    if (has_that_many_players(carc_setup_rules(setup)))
        carc_setup_value(setup, CARC_DEF(value, .name = "no name", .counter = true));
}

TEST(a_setup_that_fails_with_one_number_of_players_is_found)
{
    variant = 4;
    ck_assert(!audit(declare_for_one_table, (carc_rules_def){0}, 4));
    assert_has(first_message(), "with 4 players, the expansion \"trial\" breaks a contract");
    ck_assert_str_eq(codes(), "bad-expansion");
}

static void offer_at_one_table(const carc_ctx *ctx, carc_offer *offer)
{
    if (has_that_many_players(carc_game_rules(carc_ctx_game(ctx))))
        carc_offer_move(offer, MOVE(.verb = verb), false);
}

static void declare_rare_verb(carc_setup *setup)
{
    verb = carc_setup_verb(setup, VERB(.name = "wave", .apply = do_nothing));
    carc_setup_offer(setup, CARC_STEP_ACTION, CARC_ANY, offer_at_one_table);
}

TEST_EACH(a_hook_is_unused_only_if_no_number_of_players_runs_it, 2)
{
    variant = _i ? 3 : 8;
    ck_assert(audit(declare_rare_verb, (carc_rules_def){0}, 3));
    ck_assert_str_eq(codes(), _i ? "" : "hook-unused");
}

/* ---- Symbols. ---- */

static const struct {
    carc_subject subject;
    const char *name, *warning;
} symbols[] = {{CARC_OF_FIGURE, "angler", NULL},
               {CARC_OF_FIGURE, "meeple", NULL},
               {CARC_OF_FIGURE, "dragon", NULL},
               {CARC_OF_MARK, "pennant", NULL},
               {CARC_OF_MARK, "well", NULL},
               {CARC_OF_SITE, "tower", NULL},
               {CARC_OF_COUNTER, "fish", NULL},
               {CARC_OF_VALUE, "catch", NULL},
               {CARC_OF_FIGURE, "anglr", "no figure \"anglr\"; did you mean \"angler\""},
               {CARC_OF_MARK, "angler", "no mark \"angler\""},
               {CARC_OF_SITE, "towr", "no site \"towr\""},
               {CARC_OF_COUNTER, "fisch", "no counter \"fisch\""},
               {CARC_OF_VALUE, "fish", "no value \"fish\""},
               {CARC_OF_LINK, "fery", "no mark \"fery\""}};

static void declare_symbol(carc_setup *setup)
{
    carc_setup_figure(setup, FIGURE(.name = "angler", .follower = true));
    carc_setup_value(setup, CARC_DEF(value, .name = "fish", .counter = true));
    carc_setup_value(setup, VALUE(.name = "catch"));
    carc_setup_symbols(setup,
                       &(carc_symbol){.size = sizeof(carc_symbol),
                                      .subject = symbols[variant].subject,
                                      .name = symbols[variant].name,
                                      .svg = "<circle r='9'/>"},
                       1);
}

TEST_EACH(a_symbol_that_pictures_nothing_gets_a_warning, COUNT(symbols))
{
    variant = _i;
    ck_assert(audit(declare_symbol, (carc_rules_def){0}, 2));
    if (symbols[_i].warning)
        assert_has(first_message(), symbols[_i].warning);
    ck_assert_str_eq(codes(), symbols[_i].warning ? "symbol-unused" : "");
}

/* ---- Tiles that are taken. ---- */

enum { KEPT_IN_PLAY, KEPT_FROM_THE_START, GIVEN };

static void take_a_tile(carc_ctx *ctx, const carc_event *event)
{
    const carc_game *now = carc_ctx_game(ctx);
    int tile = carc_rules_find_tile(carc_game_rules(now), "V");

    (void)event;
    if (carc_board_count(now) > 2)
        return;
    carc_ctx_move_tile(ctx, tile, CARC_DECK, CARC_ASIDE);
    if (variant == GIVEN)
        carc_ctx_move_tile(ctx, tile, CARC_ASIDE, 1);
}

static void declare_taking(carc_setup *setup)
{
    carc_setup_event(setup,
                     variant == KEPT_FROM_THE_START ? CARC_EVENT_GAME_BEGAN : CARC_EVENT_TURN_ENDED,
                     take_a_tile);
}

TEST_EACH(a_tile_that_is_taken_and_never_played_gets_a_warning, GIVEN + 1)
{
    variant = _i;
    ck_assert(audit(declare_taking, (carc_rules_def){0}, 2));
    if (_i != GIVEN) {
        assert_has(first_message(), "never played: V");
        assert_has(first_message(), _i ? "event game-began" : "event turn-ended");
    }
    ck_assert_str_eq(codes(), _i == GIVEN ? "" : "tile-unused");
}
