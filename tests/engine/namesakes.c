/* What an app brings shadows what is built in. */
#include "engine/trial.h"

static int verb;

static void pay_ten(carc_ctx *ctx, carc_move move)
{
    (void)move;
    carc_ctx_award(ctx, 0, 10, 0, NULL);
}

static void offer_it(const carc_ctx *ctx, carc_offer *offer)
{
    (void)ctx;
    carc_offer_move(offer, MOVE(.verb = verb), false);
}

static const char *verb_name;

static void declare_namesakes(carc_setup *setup)
{
    verb = carc_setup_verb(setup, VERB(.name = verb_name, .apply = pay_ten));
    carc_setup_figure(setup, FIGURE(.name = "mayor", .follower = true));
    carc_setup_value(setup, CARC_DEF(value, .name = "abbeys", .counter = true));
    carc_setup_step(setup, STEP(.name = "dragon"));
    carc_setup_offer(setup, CARC_STEP_ACTION, CARC_ANY, offer_it);
}

static void set_up_namesakes(carc_setup *setup, void *config)
{
    (void)config;
    declare_namesakes(setup);
}

TEST(an_apps_expansion_takes_the_place_of_any_built_in_one)
{
    static carc_expansion own[128];

    verb_name = "tower";
    for (int i = 0; carc_catalog_expansion(catalog, i); i++) {
        own[i] = (carc_expansion){.size = sizeof *own,
                                  .name = carc_catalog_expansion(catalog, i)->name,
                                  .setup = set_up_namesakes};
        ck_assert(carc_catalog_add(catalog, &own[i], report));
        ck_assert(!carc_catalog_add(catalog, &own[i], NULL));
        start("base", own[i].name, NULL);
        turn("U 1,0 0", "tower");
        ck_assert_str_eq(scores(), "10 0");
    }
}

static void point_springs(carc_setup *setup, void *config)
{
    (void)config;
    carc_setup_mark(setup, "spring", CARC_DIRECTED);
}

TEST(a_built_in_set_that_an_apps_mark_spoils_is_refused_for_that_cause)
{
    static const carc_expansion own = {.size = sizeof own, .name = "own", .setup = point_springs};

    ck_assert(carc_catalog_add(catalog, &own, report));
    ck_assert_ptr_null(carc_tileset_builtin(catalog, "river-2", report));
    assert_has(carc_report_get(report, 0)->message, "does not fit the expansions");
}

TEST(an_expansion_of_another_size_is_to_be_rebuilt)
{
    const struct {
        size_t size;
        const char *name, *help;
        void (*setup)(carc_setup *setup, void *config);
        size_t config_size, state_size;
    } built_for_1 = {sizeof built_for_1, "old", "", set_up_namesakes, 0, 0};

    ck_assert(!carc_catalog_add(catalog, (const void *)&built_for_1, report));
    assert_has(carc_report_get(report, 0)->message, "rebuild it");
}

TEST(a_plug_ins_verb_shadows_that_of_robbers_son)
{
    verb_name = "remove";
    start_trial(declare_namesakes, "trial,robbers-son");
    turn("U 1,0 0", "remove");
    ck_assert_str_eq(scores(), "10 0");
    ck_assert_int_ne(carc_rules_find_verb(rules, "robbers-son-remove"), CARC_NONE);
}

TEST_EACH(a_plug_ins_names_win_whether_it_comes_before_or_after_the_built_in_one, 2)
{
    static const carc_expansion own[] = {
        {.size = sizeof *own, .name = "aaa", .setup = set_up_namesakes},
        {.size = sizeof *own, .name = "zzz", .setup = set_up_namesakes}};

    verb_name = "tower";
    ck_assert(carc_catalog_add(catalog, &own[_i], report));
    start("base,tower", format("%s,tower,abbey-mayor,princess-dragon", own[_i].name), NULL);
    turn("TO1 0,-1 180", "");
    ck_assert_str_eq(legal("tower"), "tower; tower-tower 0,-1");
    ck_assert_str_eq(legal("put mayor"), "put mayor 0,-1 city:S; put mayor 0,-1 field:NNW");
    ck_assert_str_eq(legal("put abbey-mayor-mayor"), "put abbey-mayor-mayor 0,-1 city:S");
}

TEST(a_plug_ins_verb_may_be_called_resign)
{
    verb_name = "resign";
    start_trial(declare_namesakes, "trial");
    turn("U 1,0 0", "resign");
    ck_assert(!carc_game_over(game) && carc_game_score(game, 0) == 10);
}

static carc_tileset *own_set(const char *id)
{
    const char *text =
        set_text(format("{'id': '%s', 'count': 3, 'marks': ['hill', 'flying-machine'], 'allow': "
                        "['unknown-mark', 'unknown-key'], 'segments': ["
                        "{'type': 'city', 'at': ['N', 'E', 'S', 'W'], 'marks': ['gold']}]}",
                        id));
    carc_tileset *set = carc_tileset_parse(catalog, NULL, text, strlen(text), report);

    ck_assert_str_eq(codes(), "");
    return set;
}

TEST(a_start_block_stays_whole_beside_a_tile_that_has_one_of_its_ids)
{
    carc_tileset *set = own_set("CO7");

    start_def(
        (carc_rules_def){.sets = "base", .with = "count", .tilesets = &set, .tileset_count = 1});
    carc_tileset_free(set);
    ck_assert_int_eq(left("CO7"), 3);
    ck_assert_int_eq(carc_board_count(game), 12);
    ck_assert_str_eq(carc_rules_tile(rules, carc_board_tile(game, (carc_cell){0, 0}))->id,
                     "count-CO7");
}

static void declare_cart(carc_setup *setup)
{
    carc_setup_figure(setup, FIGURE(.name = "cart"));
}

TEST(a_move_needs_no_kind_and_owner_for_the_only_follower_on_a_spot)
{
    ck_assert(add_trial(declare_cart));
    start_def((carc_rules_def){.players = 1, .expansions = "trial", .with = "phantom,robbers-son"});
    turn("U 1,0 0", "put cart road:E; put phantom road:E");
    turn("RS7 2,0 270", "");
    ck_assert_str_eq(legal("remove"), "remove 1,0 road:E phantom 0");
    play("remove 1,0 road:E");
    ck_assert(supply(0, "phantom") == 1 && supply(0, "cart") == 0);
}

TEST_EACH(a_sets_own_tile_keeps_its_id_and_its_marks, 3)
{
    const char *id = (const char *[]){"TO1", "ABBEY", "U"}[_i];
    carc_tileset *set = own_set(id);

    start_def((carc_rules_def){
        .sets = "base,tower", .expansions = "abbey-mayor", .tilesets = &set, .tileset_count = 1});
    carc_tileset_free(set);
    ck_assert_int_eq(left(id), 3);
    turn(format("%s 0,-1 0", id), "");
    ck_assert_str_eq(legal("put meeple"), "put meeple 0,-1 city:N");
}

TEST_EACH(a_copy_that_lacks_no_castle_base_doubles_its_set_in_version_1_and_shadows_it_in_3, 2)
{
    carc_tileset *set = carc_tileset_builtin(catalog, "inns-cathedrals", report);

    ck_assert(carc_tileset_write(set, out));
    carc_tileset_free(set);
    char *old = format("%s", carc_text_data(out));
    int removed = 0;
    for (char *mark; (mark = strstr(old, "\"no-castle-base\"")); removed++)
        memset(mark, ' ', strlen("\"no-castle-base\""));
    ck_assert_int_eq(removed, 1);
    const char *text = quoted(format("{'format': 'carc-game', 'version': %d, 'players': ['A'], "
                                     "'sets': ['base', 'inns-cathedrals', %s], 'moves': []}",
                                     _i ? 3 : 1, old));
    for (int saves = 0; saves < 2; saves++) {
        carc_record *loaded = carc_record_parse(catalog, NULL, text, strlen(text), report);
        ck_assert_msg(loaded, "%s", carc_report_get(report, 0)->message);
        const carc_game *opened = carc_record_game(loaded);
        ck_assert_int_eq(
            carc_game_tiles_left(opened, carc_rules_find_tile(carc_game_rules(opened), "IC7")),
            _i ? 1 : 2);
        carc_text_clear(out);
        ck_assert(carc_record_write(loaded, out));
        text = format("%s", carc_text_data(out));
        carc_record_free(loaded);
    }
}

TEST(an_expansion_comes_with_its_usual_sets_once)
{
    bool usual = true;

    start_def(
        (carc_rules_def){.sets = "base,river", .with = "robbers-son,abbot,river,siege,phantom"});
    const char *sets = "";
    for (int i = 0; carc_rules_set(rules, i); i++)
        sets = format("%s %s", sets, carc_tileset_id(carc_rules_set(rules, i)));
    ck_assert_str_eq(sets, " base-gardens river robbers-son besiegers");
    ck_assert_str_eq(carc_catalog_expansion_set(catalog, "siege", 1, &usual), "cathars");
    ck_assert(!usual && !carc_catalog_expansion_set(catalog, "siege", 2, NULL));
}

static void offer_followers(const carc_ctx *ctx, carc_offer *offer)
{
    (void)ctx;
    carc_offer_each(offer, verb, CARC_FILTER(.players = ~0U, .only = CARC_FOLLOWERS), false);
}

static void declare_spot_verb(carc_setup *setup)
{
    verb = carc_setup_verb(setup, VERB(.name = "evict", .args = CARC_ARG_SPOT, .apply = pay_ten));
    carc_setup_offer(setup, CARC_STEP_ACTION, CARC_ANY, offer_followers);
}

TEST(a_verb_that_takes_only_a_spot_has_one_move_for_followers_who_share_it)
{
    ck_assert(add_trial(declare_spot_verb));
    start_def((carc_rules_def){.expansions = "trial",
                               .with = "crop-circles,inns-cathedrals,robbers-son"});
    turn("CR4 1,0 0", "put meeple road:W; crop join; join big-meeple 1,0 road:W");
    turn("RS7 -1,0 90", "");
    ck_assert_str_eq(legal("evict"), "evict 1,0 road:S");
    ck_assert_str_eq(legal("remove"), "remove 1,0 road:S big-meeple 0; remove 1,0 road:S meeple 0");
    assert_has(refusal("remove 1,0 road:S"), "name the kind");
}

TEST(robbers_son_reaches_only_a_road_though_a_set_puts_its_symbol_on_a_city)
{
    start_with_tiles("{'id': 'ODD', 'segments': [{'type': 'city', 'at': ['N', 'E', 'S', 'W'], "
                     "'marks': ['robbers-son']}]}",
                     "robbers-son", NULL);
    turn("G 0,-1 90", "put meeple city:N");
    turn("ODD 0,-2 0", "");
    ck_assert_str_eq(legal(""), "pass");
}

TEST_EACH(a_verb_does_not_bar_the_phantom_by_its_name, 2)
{
    verb_name = _i ? "princess" : "remove";
    start_trial(declare_namesakes, "trial,phantom");
    turn("U 1,0 0", verb_name);
    assert_has(legal("put"), "put phantom 1,0 road:");
}
