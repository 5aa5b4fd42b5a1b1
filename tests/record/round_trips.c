/* Any game that is written as a position, or whose state is handed back as one, goes on as it would
 * have. */
#include "engine/trial.h"
#include "protocol/client.h"
#include "soak/mixture.h"

#include <carc/expansion.h>

enum { MOST_MOVES = 16384 };

static int compare_moves(const void *a, const void *b)
{
    carc_move first = *(const carc_move *)a;
    carc_move second = *(const carc_move *)b;

    return (first > second) - (first < second);
}

static int sorted_moves(const carc_game *of, carc_move *moves)
{
    int count = carc_game_legal(of, moves, MOST_MOVES);

    REQUIRE(count <= MOST_MOVES);
    qsort(moves, count, sizeof *moves, compare_moves);
    return count;
}

static void require_alike(const carc_game *a, const carc_game *b)
{
    static carc_move ours[MOST_MOVES], theirs[MOST_MOVES];
    int count = sorted_moves(a, ours);

    REQUIRE(sorted_moves(b, theirs) == count && memcmp(ours, theirs, count * sizeof *ours) == 0);
    REQUIRE(carc_game_hash(a) == carc_game_hash(b));
    REQUIRE(carc_game_over(a) == carc_game_over(b));
    REQUIRE(carc_game_deal(a, 5) == carc_game_deal(b, 5));
    for (int player = 0; player < carc_rules_player_count(rules); player++)
        REQUIRE(carc_game_score(a, player) == carc_game_score(b, player) &&
                carc_game_rank(a, player) == carc_game_rank(b, player));
}

static carc_record *parsed(const char *text)
{
    return carc_record_parse(catalog, NULL, text, strlen(text), report);
}

/* NULL in the middle of a turn. */
static carc_record *from_position(const carc_game *original)
{
    carc_text_clear(out);
    return carc_game_write_position(original, out, report) ? parsed(carc_text_data(out)) : NULL;
}

/* The same for the state of the game on the table, in a record with its rules. */
static carc_record *from_state(const carc_game *original)
{
    carc_text *text = carc_text_new(NULL);
    json_t *request = json_pack("{ss}", "cmd", "new");

    REQUIRE(original == game && carc_record_write(record, text));
    json_object_set_new(request, "text", json_string(carc_text_data(text)));
    REQUIRE(json_is_true(json_object_get(ask("%s", json_at(request, "")), "ok")));
    carc_text_clear(text);
    REQUIRE(carc_game_write_position(carc_record_start(record), text, NULL));
    json_t *file = json_loads(carc_text_data(text), 0, NULL);
    json_object_set(file, "position", ask("{'cmd': 'state'}"));
    carc_record *copy = parsed(json_at(file, ""));
    json_decref(file);
    json_decref(request);
    carc_text_free(text);
    return copy;
}

/* Both ways must give the same game, or both refuse the middle of a turn. */
static carc_record *reopened(bool by_state)
{
    carc_record *copy = from_position(game);

    ck_assert_str_eq(codes(), copy ? "" : "mid-turn");
    if (!by_state)
        return copy;
    carc_record *stated = from_state(game);
    ck_assert_str_eq(codes(), copy ? "" : "mid-turn");
    carc_record_free(copy);
    return stated;
}

/* A game that is given up in mid-turn still has a position. */
static void require_resigned_alike(int player)
{
    carc_game *ended = carc_game_clone(game);
    carc_move move;

    REQUIRE(!carc_move_parse(ended, format("resign %d", player), &move));
    REQUIRE(!carc_game_play(ended, move));
    carc_record *copy = from_position(ended);
    ck_assert_str_eq(codes(), "");
    require_alike(ended, carc_record_game(copy));
    carc_record_free(copy);
    carc_game_free(ended);
}

/* Plays the game on the table beside a copy, which is renewed once in about `stride` moves, so that
 * both new and old ones are compared at every move. */
static void play_beside_copies(carc_random *random, int stride)
{
    int players = carc_rules_player_count(rules);
    carc_record *copy = NULL;

    open_session(NULL);
    carc_record_observe(record, NULL, NULL);
    for (;;) {
        bool is_late = carc_game_tiles_left(game, CARC_ANY) < 2;
        bool renews = !copy || carc_game_over(game) ||
                      carc_random_below(random, is_late && stride > 2 ? 2 : stride) == 0;
        carc_record *next = renews ? reopened(carc_random_below(random, 2)) : NULL;
        if (next) {
            carc_record_free(copy);
            copy = next;
        }
        require_alike(game, carc_record_game(copy));
        if (carc_game_over(game))
            break;
        if (players > 1 && carc_random_below(random, 8 * stride) == 0)
            require_resigned_alike(carc_random_below(random, players));
        carc_move move = carc_game_random_move(game, random);
        REQUIRE(carc_record_play(record, move, NULL) && carc_record_play(copy, move, NULL));
    }
    carc_record_free(copy);
    close_session();
}

TEST_EACH(a_position_or_a_state_has_the_hash_and_the_moves_of_its_game_to_the_end, 9)
{
    static const int eighths[] = {2, 4, 8};
    carc_random random = carc_random_seed(15, _i);
    mixture mix;

    mix_rules(catalog, &random, eighths[_i % COUNT(eighths)], &mix);
    start_def((carc_rules_def){.players = 1 + _i % 8,
                               .sets = mix.sets,
                               .expansions = mix.expansions,
                               .options = mix.options});
    play_beside_copies(&random, 15 * eighths[_i % COUNT(eighths)]);
}

/* ---- What only plug-ins do. ---- */

static int value, kind, overlay;

static void count_in_private(carc_ctx *ctx, const carc_event *event)
{
    unsigned char *tiles = carc_ctx_edit_state(ctx);

    carc_ctx_award(ctx, event->player, ++*tiles, 0, NULL);
}

static void keep_private_state(carc_setup *setup)
{
    carc_setup_event(setup, CARC_EVENT_TILE_DRAWN, count_in_private);
}

static carc_spot start_road(const carc_ctx *ctx)
{
    return carc_board_spot(carc_ctx_game(ctx), (carc_cell){0, 0}, CARC_E);
}

static void deal_gifts(carc_ctx *ctx, const carc_event *event)
{
    (void)event;
    carc_ctx_set_value(ctx, value, 0, 3);
    carc_ctx_set_value(ctx, value + 1, 0, 4);
    carc_ctx_move_neutral(ctx, carc_figure_find(carc_ctx_game(ctx), CARC_NONE, kind),
                          (carc_cell){0, 0}, 0);
}

static void take_gifts(carc_ctx *ctx, const carc_event *event)
{
    (void)event;
    carc_ctx_set_value(ctx, value, 0, 0);
    carc_ctx_set_value(ctx, value + 1, 0, 0);
    carc_ctx_send_home(ctx, carc_figure_find(carc_ctx_game(ctx), CARC_NONE, kind), NULL);
}

static void lose_what_the_game_began_with(carc_setup *setup)
{
    value = carc_setup_value(setup, VALUE(.name = "gift"));
    carc_setup_value(setup, VALUE(.name = "secret", .hidden = true));
    kind = carc_setup_figure(setup, FIGURE(.name = "guest", .neutral = true));
    carc_setup_event(setup, CARC_EVENT_GAME_BEGAN, deal_gifts);
    carc_setup_event(setup, CARC_EVENT_TILE_PLACED, take_gifts);
}

static void pay_wages(carc_ctx *ctx)
{
    carc_ctx_award(ctx, carc_game_player(carc_ctx_game(ctx)), 1, 0, NULL);
}

static void act_before_the_draw(carc_setup *setup)
{
    carc_setup_step(setup, STEP(.name = "wages", .timing = CARC_BEFORE_DRAW, .begin = pay_wages));
}

static void add_road(carc_ctx *ctx, const carc_event *event)
{
    if (carc_game_can_overlay(carc_ctx_game(ctx), event->cell, 0, overlay))
        carc_ctx_overlay(ctx, event->cell, overlay, NULL);
}

static void overlay_against_fields(carc_setup *setup)
{
    overlay = carc_setup_overlay(setup, CARC_ROAD, 1U << CARC_N | 1U << CARC_S);
    carc_setup_event(setup, CARC_EVENT_TILE_PLACED, add_road);
}

/* Links the latest finished road to the start tile's, or drops that link again. */
static void toggle_link(carc_ctx *ctx, const carc_event *event)
{
    const carc_game *now = carc_ctx_game(ctx);
    carc_spot finished = 0;

    (void)event;
    for (carc_spot road = 0; (road = carc_board_next_spot(now, CARC_ANY, road));)
        if (carc_spot_type(road) == CARC_ROAD && road != start_road(ctx) &&
            carc_feature_complete(now, road))
            finished = road;
    carc_ctx_link(ctx, start_road(ctx), carc_spot_link(now, start_road(ctx)) ? 0 : finished, NULL);
}

static void pay_for_finishing(carc_ctx *ctx, const carc_event *event)
{
    carc_ctx_award(ctx, event->player, 1, 0, NULL);
}

static void finish_roads_after_the_scoring(carc_setup *setup)
{
    carc_setup_links(setup, CARC_NONE);
    carc_setup_event(setup, CARC_EVENT_TURN_BEGAN, toggle_link);
    carc_setup_event(setup, CARC_EVENT_TURN_ENDED, toggle_link);
    carc_setup_event(setup, CARC_EVENT_FEATURE_COMPLETED, pay_for_finishing);
}

static void (*const plug_ins[])(carc_setup *) = {
    keep_private_state, lose_what_the_game_began_with, act_before_the_draw,
    leave_misfits,      overlay_against_fields,        finish_roads_after_the_scoring};

TEST_EACH(so_has_that_of_a_game_with_a_plug_in, COUNT(plug_ins))
{
    carc_random random = carc_random_seed(16, _i);

    start_trial(plug_ins[_i], "trial");
    play_beside_copies(&random, 4);
}

/* ---- Cases. ---- */

TEST(a_state_is_refused_after_a_discard_though_a_draw_is_due)
{
    start("base", NULL, NULL);
    open_session(NULL);
    turn("E 0,-1 180", "pass");
    play("draw C");
    ck_assert_int_eq(carc_game_step(game), CARC_STEP_DRAW);
    ck_assert_ptr_null(reopened(true));
    close_session();
}

TEST(a_state_keeps_its_rulings_in_a_record_of_an_older_version_and_is_saved_as_a_new_one)
{
    open_session(NULL);
    ask("{'cmd': 'new', 'rules': {'expansions': ['traders-builders']}}");
    ask("{'cmd': 'new', 'game': {'format': 'carc-game', 'version': 2, 'players': ['A', 'B'], "
        "'sets': "
        "['base'], 'expansions': ['traders-builders'], 'moves': [], 'position': %s}}",
        json_at(ask("{'cmd': 'state'}"), ""));
    json_t *saved = ask("{'cmd': 'record'}");
    assert_json(saved, "game/version", "3");
    assert_json(saved, "game/options/traders-builders.double-turn", "'may'");
    close_session();
}

static void open_file(const char *members)
{
    clear_table();
    record = parsed(quoted(format("{'format': 'carc-game', 'version': 2, 'sets': ['base'], "
                                  "'players': ['A', 'B', 'C', 'D', 'E', 'F', 'G', 'H'], %s}",
                                  members)));
    ck_assert_str_eq(codes(), "");
    game = carc_record_game(record);
}

#define START "'board': [{'tile': 'D', 'cell': [0, 0]}]"

TEST_EACH(any_players_wagon_may_be_scored_as_the_game_is_given_up, 8)
{
    open_file(format("'expansions': ['abbey-mayor'], 'position': {" START ", 'figures': [{'kind': "
                     "'wagon', 'player': %d, 'spot': '0,0 city:N'}]}, 'moves': ['draw E', "
                     "'place 0,-1 180', 'resign 1']",
                     _i));
    carc_record *copy = from_position(game);
    ck_assert_str_eq(codes(), "");
    ck_assert_uint_eq(carc_game_hash(carc_record_game(copy)), carc_game_hash(game));
    carc_record_free(copy);
}

TEST(a_finished_game_that_was_stored_with_a_scored_wagon_opens)
{
    open_file("'expansions': ['abbey-mayor'], 'position': {" START ", 'over': true, 'values': "
              "[{'name': 'scored-wagons', 'value': 65536, 'spot': '0,0 city:N'}]}, 'moves': []");
    ck_assert(carc_game_over(game));
}

TEST(a_position_beyond_the_limits_of_a_file_is_not_written)
{
    open_file("'position': {'board': [{'tile': 'D', 'cell': [20000, 0]}]}, 'moves': ['draw U', "
              "'place 20001,0 0', 'pass']");
    ck_assert_ptr_null(from_position(game));
    assert_has(carc_report_get(report, 0)->message, "/position/board/1/cell/0");
    ck_assert_str_eq(codes(), "too-large");
    ck_assert_uint_eq(carc_text_length(out), 0);
}
