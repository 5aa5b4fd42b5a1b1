/* Records that start from a position, and what else a record may state. */
#include "harness/allocator.h"
#include "harness/table.h"

#include <carc/expansion.h>

#define ROAD "{'tile': 'U', 'cell': [1, 0], 'rotation': 0}, {'tile': 'D', 'cell': [0, 0]}"
#define TOWN ROAD ", {'tile': 'E', 'cell': [0, -1], 'rotation': 180}"
#define MEEPLE(player, spot) "{'kind': 'meeple', 'player': " #player ", 'spot': '" spot "'}"

static const char *open_text(const char *text)
{
    clear_table();
    record = carc_record_parse(catalog, "game.json", text, strlen(text), report);
    game = record ? carc_record_game(record) : NULL;
    return codes();
}

static const char *open_version(int version, const char *members)
{
    return open_text(quoted(format("{'format': 'carc-game', 'version': %d, 'players': ['A', 'B'], "
                                   "'sets': ['base'], %s}",
                                   version, members)));
}

static const char *set_out(const char *expansions, const char *position, const char *moves)
{
    return open_version(2, format("'expansions': [%s], 'position': {%s}, 'moves': [%s]", expansions,
                                  position, moves));
}

static const char *standing(void)
{
    return format("%d %d", carc_game_score(game, 0), carc_game_score(game, 1));
}

static void add_points(void *sum, const carc_game *of, const carc_event *event)
{
    (void)of;
    *(int *)sum += event->type == CARC_EVENT_SCORED ? event->amount : 0;
}

/* Rivals share the road for 2 each, the city pays 4 and the field 3. */
TEST_EACH(a_finished_table_is_scored_with_end_or_with_an_empty_deck, 3)
{
    const char *table =
        "'board': [" TOWN "], 'scores': [10, 20], 'figures': [" MEEPLE(0, "0,0 road:W") "," MEEPLE(
            1, "1,0 road:E") "," MEEPLE(0, "0,0 city:N") "," MEEPLE(1, "1,0 field:NNE") "]";
    int told = 0;

    ck_assert_str_eq(
        set_out("", format("%s%s", table, _i ? ", 'tiles_left': {}" : ""), _i < 2 ? "'end'" : ""),
        "");
    ck_assert(carc_game_over(game) && carc_record_retell(record, add_points, &told));
    ck_assert_str_eq(standing(), "16 25");
    ck_assert_int_eq(told, 11);
    ck_assert_str_eq(open_text(record_text()), "");
    ck_assert_str_eq(open_text(position_text()), "");
    ck_assert(carc_game_over(game));
    ck_assert_str_eq(standing(), "16 25");
}

TEST_EACH(a_follower_on_a_complete_feature_is_paid_in_the_next_turn_unless_it_has_been, 2)
{
    set_out("",
            format("'board': [" TOWN "], 'figures': [" MEEPLE(1, "0,0 city:N") "], 'scored': [%s]",
                   _i ? "'0,-1 city:S'" : ""),
            "");
    ck_assert_str_eq(open_text(position_text()), "");
    ck_assert(carc_record_play_text(record, "draw U", NULL) &&
              carc_record_play_text(record, "place 2,0 0", NULL) &&
              carc_record_play_text(record, "pass", NULL));
    ck_assert_str_eq(standing(), _i ? "0 0" : "0 4");
}

TEST(a_follower_who_is_still_to_be_paid_changes_the_hash)
{
    uint64_t hashes[2];

    for (int paid = 0; paid < 2; paid++) {
        set_out("",
                format("'board': [" TOWN
                       "], 'figures': [" MEEPLE(1, "0,0 city:N") "], 'scored': [%s]",
                       paid ? "'0,-1 city:S'" : ""),
                "");
        hashes[paid] = carc_game_hash(game);
    }
    ck_assert_uint_ne(hashes[0], hashes[1]);
}

TEST(a_board_needs_neither_the_start_tile_nor_its_cell_and_undo_returns_to_it)
{
    ck_assert_str_eq(set_out("",
                             "'player': 1, 'board': [{'tile': 'B', 'cell': [-70, 9]}, {'tile': "
                             "'B', 'cell': [-68, 9]}, {'tile': 'B', 'cell': [-69, 9]}]",
                             "'draw B', 'place -69,10 0'"),
                     "");
    ck_assert(carc_record_seek(record, 0));
    ck_assert_uint_eq(carc_game_hash(game), carc_game_hash(carc_record_start(record)));
    ck_assert_int_eq(carc_board_open_cells(game, NULL, 0), 8);
    for (int i = -1; i <= 3; i++)
        ck_assert_int_eq(carc_board_cell(game, i).y, i >= 0 && i < 3 ? 9 : 0);
    ck_assert_int_eq(carc_game_tiles_left(game, CARC_ANY), 69);
    ck_assert_int_eq(carc_game_player(game), 1);
}

TEST(expansions_deal_their_supplies_unless_the_position_states_them)
{
    set_out("'tower'", "'board': [" ROAD "], 'players': [{'counters': {'tower-floors': 2}}, {}]",
            "");
    ck_assert_int_eq(carc_game_value(game, 0, 0), 2);
    ck_assert_int_eq(carc_game_value(game, 0, 1), 10);
}

static const char *const impossible[][3] = {
    {"", "'figures': []", "missing-key"},
    {"", "'board': []", "bad-value"},
    {"", "'board': [3, {'tile': 'D', 'cell': [0], 'rotation': 45}, {'cell': [1e9, 0]}]",
     "wrong-type wrong-type bad-value missing-key bad-value"},
    {"",
     "'board': [" ROAD ", {'tile': 'C', 'cell': [0, 1]}, {'tile': 'C', 'cell': [2, 0]}, {'tile': "
     "'B', 'cell': [5, 5]}], 'figures': [" MEEPLE(0, "0,1 city:N") "," MEEPLE(2, "1,0 city:N") "]",
     "sides-differ too-many-tiles tile-adrift bad-value bad-spot"},
    {"", "'board': [{'tile': 'D', 'cell': [0, 0], 'overlay': 'road:N'}]", "not-in-game"},
    {"'bridges-castles'", "'board': [{'tile': 'D', 'cell': [0, 0], 'overlay': 'road:N'}]",
     "bad-value"},
    {"", "'board': [" ROAD "], 'tiles_left': {'D': 4, 'C': 2, 'Z': 1}, 'buried': 1",
     "too-many-tiles too-many-tiles not-in-game bad-value"},
    {"", "'board': [" ROAD "], 'players': [{'hand': 'C'}, {'hand': 'C'}], 'scores': [1]",
     "too-many-tiles bad-value"},
    {"",
     "'board': [" ROAD "], 'figures': [" MEEPLE(
         0, "road:E") ", {'kind': 'meeple', 'player': 0}, "
                      "{'kind': 'meeple', 'player': 0, 'holder': 0}, {'kind': 'meeple', 'spot': "
                      "'0,0 road:E', 'cell': [1, 0]}]",
     "bad-spot bad-figure bad-figure missing-key bad-spot"},
    {"'princess-dragon'",
     "'board': [" ROAD "], 'figures': [{'kind': 'fairy', 'player': 0}, {'kind': 'dragon', 'cell': "
     "[4, 4]}, {'kind': 'dragon'}]",
     "bad-figure bad-spot too-many-figures"},
    {"",
     "'board': [" ROAD "], 'links': [['0,0 road:E', '1,0 road:E'], 1], 'retired': ['0,0 city:N']",
     "bad-link bad-link bad-spot"},
    {"'gold-mines'",
     "'board': [" ROAD "], 'values': [{'name': 'gold', 'value': 1}, {'name': 'gold', 'value': -1, "
     "'cell': [0, 0]}, {'name': 'gold', 'value': 1, 'cell': [0, 0]}, {'name': 'gold', 'value': 1, "
     "'cell': [1, 0]}, {'name': 'tin', 'value': 1}]",
     "missing-key bad-value bad-value not-in-game"},
    {"", "'board': [" ROAD "], 'last_round': 0, 'step': 'action'", "bad-value mid-turn"}};

TEST_EACH(an_impossible_position_is_refused_with_every_cause, COUNT(impossible))
{
    ck_assert_str_eq(set_out(impossible[_i][0], impossible[_i][1], "'pass'"), impossible[_i][2]);
    ck_assert_ptr_null(record);
}

TEST(no_position_is_written_in_the_middle_of_a_turn)
{
    set_out("", "'board': [" ROAD "]", "'draw U'");
    ck_assert(!carc_game_write_position(game, out, report));
    ck_assert_str_eq(codes(), "mid-turn");
    ck_assert_uint_eq(carc_text_length(out), 0);
}

static void count_tile(carc_ctx *ctx, const carc_event *event)
{
    unsigned char *tiles = carc_ctx_edit_state(ctx);

    carc_ctx_award(ctx, event->player, ++*tiles, 0, NULL);
}

static void set_up_counting(carc_setup *setup, void *config)
{
    (void)config;
    carc_setup_event(setup, CARC_EVENT_TILE_PLACED, count_tile);
}

TEST(a_plug_ins_own_bytes_travel_once_they_have_changed)
{
    static const carc_expansion counting = {
        .size = sizeof counting, .name = "counting", .setup = set_up_counting, .state_size = 2};

    ck_assert(carc_catalog_add(catalog, &counting, report));
    set_out("'counting'", "'board': [" ROAD "]", "");
    ck_assert_ptr_null(strstr(position_text(), "states"));
    set_out("'counting'", "'board': [" ROAD "], 'states': {'counting': '1f00'}",
            "'draw U', 'place 2,0 0', 'pass'");
    ck_assert_str_eq(standing(), "32 0");
    assert_has(position_text(), "\"counting\": \"2000\"");
    ck_assert_str_eq(set_out("'counting'", "'board': [" ROAD "], 'states': {'counting': '1f'}", ""),
                     "bad-state");
}

static void post_a_sentry(carc_ctx *ctx, const carc_event *event)
{
    const carc_game *begun = carc_ctx_game(ctx);

    (void)event;
    carc_ctx_put(ctx, 0, carc_rules_find_figure_kind(carc_game_rules(begun), "meeple"),
                 carc_board_spot(begun, (carc_cell){0, 0}, CARC_E));
}

static void set_up_sentry(carc_setup *setup, void *config)
{
    (void)config;
    carc_setup_event(setup, CARC_EVENT_GAME_BEGAN, post_a_sentry);
}

TEST(stated_figures_send_home_those_that_a_game_begins_with)
{
    static const carc_expansion sentry = {
        .size = sizeof sentry, .name = "sentry", .setup = set_up_sentry};

    ck_assert(carc_catalog_add(catalog, &sentry, report));
    set_out("'sentry'", "'board': [" ROAD "]", "");
    ck_assert_int_eq(carc_game_supply(game, 0, 0), 6);
    set_out("'sentry'", "'board': [" ROAD "], 'figures': []", "");
    ck_assert_int_eq(carc_game_supply(game, 0, 0), 7);
}

TEST(version_1_keeps_the_later_keys_as_an_apps_own)
{
    ck_assert_str_eq(
        open_version(1, "'position': {'board': 3}, 'expected_scores': 'high', 'moves': []"),
        "unknown-key unknown-key");
    ck_assert_int_eq(carc_board_count(game), 1);
    assert_has(record_text(),
               quoted("'version': 1, 'position': {'board': 3}, 'expected_scores': 'high'"));
    ck_assert_str_eq(open_version(2, "'expected_scores': [1], 'moves': []"), "bad-value");
}

TEST(expected_scores_are_saved_only_with_their_own_moves)
{
    ck_assert_str_eq(open_version(1, "'expected_scores': [0, 1], 'moves': ['draw U']"),
                     "wrong-scores");
    assert_has(record_text(), quoted("'expected_scores': [0, 1]"));
    assert_has(record_text(), quoted("'version': 1"));
    ck_assert(carc_record_undo(record) && carc_record_play_text(record, "draw V", NULL));
    ck_assert_ptr_null(strstr(record_text(), "expected"));
}

TEST(metadata_is_kept_as_it_is_written)
{
    ck_assert_str_eq(open_version(1, "'meta': {'seed':  12345678901234567890}, 'moves': []"), "");
    open_text(record_text());
    ck_assert(!carc_record_set_meta(record, "{\"a\": 1}, \"moves\": []", report));
    ck_assert_str_eq(codes(), "syntax");
    ck_assert_str_eq(carc_record_meta(record), quoted("{'seed':  12345678901234567890}"));
    ck_assert(carc_record_set_meta(record, "[1.50]", report));
    assert_has(record_text(), "\"meta\": [1.50],");
    ck_assert(carc_record_set_meta(record, NULL, report));
    ck_assert_ptr_null(strstr(record_text(), "meta"));
}

static bool read_and_write(const carc_allocator *allocator)
{
    carc_catalog *own = carc_catalog_new(allocator);
    carc_text *text = own ? carc_text_new(allocator) : NULL;
    int points = 0;

    carc_report_clear(report);
    carc_record *read =
        text ? carc_record_load(own, "tests/fuzz/seeds/positions/mixed.json", report) : NULL;
    bool done = text &&
                or_no_memory(read && carc_record_set_meta(read, "{}", report) &&
                                 carc_game_write_position(carc_record_game(read), text, report),
                             report) &&
                carc_record_retell(read, add_points, &points) && carc_record_write(read, text);

    carc_record_free(read);
    carc_text_free(text);
    carc_catalog_free(own);
    return done;
}

TEST(a_position_survives_each_allocation_failing)
{
    ck_assert_int_gt(fail_each_allocation(read_and_write), 10);
}
