/* What the expert is told of a position. */
#include "bots/expert/claims.h"
#include "bots/expert/seats.h"
#include "harness/table.h"

#include <carc/board.h>

static carc_arena arena;

/* A view of the game on the table, with its claims linked. */
static carc_view *look(void)
{
    carc_view *view = keep(calloc(1, sizeof *view));

    carc_view_prepare(view, rules, &arena);
    carc_view_board(view, game);
    carc_survey_players(view->survey, game);
    carc_link_claims(view);
    return view;
}

static void release(carc_view *view)
{
    carc_survey_free(view->survey);
    carc_arena_release(&arena);
    arena = (carc_arena){0};
}

static carc_mergers mergers_of(const carc_view *view, int index)
{
    const carc_survey_claim *claim = &view->survey->claims[index];

    return carc_mergers_of(view, claim, carc_forces_on(view, claim->feature, claim->player));
}

TEST(a_highwayman_counts_as_busy_and_a_farmer_as_stuck)
{
    carc_seats seats;

    start("base", NULL, NULL);
    turn("U 1,0 0", "put meeple road:E");
    turn("U 2,0 0", "put meeple field:SSE");
    carc_view *view = look();
    carc_take_stock(view, game, &seats);
    ck_assert(seats.of[0].busy == 1 && seats.of[0].stuck == 0);
    ck_assert(seats.of[1].busy == 0 && seats.of[1].stuck == 1);
    ck_assert(seats.farm_count == 1 && seats.farms[0].player == 1);
    ck_assert_int_eq(carc_opening_at(view, 3, 0)->waiting, 1);
    ck_assert_int_eq(carc_opening_at(view, 2, 1)->waiting, 0);
    ck_assert_ptr_null(carc_opening_at(view, 4, 0));
    ck_assert_ptr_null(carc_opening_at(view, 3 + CARC_VIEW_GRID, 0));
    release(view);
}

/* The copies in the deck that have a legal placement in `cell`. */
static int copies_that_fit(const carc_game *now, carc_cell cell)
{
    carc_move draws[64], moves[512];
    carc_game *drawn = copy_of(now);
    int copies = 0;

    for (int i = carc_game_legal(now, draws, COUNT(draws)); i-- > 0;) {
        bool fits = false;
        carc_game_play(carc_game_copy(now, drawn), draws[i]);
        for (int j = carc_game_legal(drawn, moves, COUNT(moves)); j-- > 0;)
            fits |= carc_move_verb(moves[j]) == CARC_VERB_PLACE &&
                    carc_cell_equal(carc_move_cell(moves[j]), cell);
        copies += fits ? carc_game_tiles_left(now, carc_move_tile(draws[i])) : 0;
    }
    return copies;
}

/* Cell 0,-2 has a city to the south and a field to the east. No base tile has a city, a field and
 * then a field and a road in turn, so a road that points at it from the west would kill it. */
TEST(a_tile_beside_an_opening_threatens_to_kill_it)
{
    start("base", NULL, NULL);
    turn("G 0,-1 90", "put meeple city:N");
    turn("B 1,-1 0", "pass");
    turn("B 1,-2 0", "pass");
    turn("B 1,-3 0", "pass");
    turn("E 0,-3 0", "pass");
    carc_view *view = look();
    ck_assert_int_eq(carc_view_threats(view, view->survey->claims[0].feature)->flanks, 0);
    ck_assert_int_eq(carc_view_threats(view, view->survey->claims[0].feature)->killing, 0);
    release(view);

    turn("B -1,-1 0", "pass");
    view = look();
    const carc_threats *threats = carc_view_threats(view, view->survey->claims[0].feature);
    ck_assert_int_eq(threats->flanks, 1);
    ck_assert_int_gt(threats->killing, 0);
    ck_assert_int_lt(threats->killing, copies_that_fit(game, (carc_cell){-1, -2}));
    ck_assert_int_gt(threats->invading, 0);
    release(view);

    turn("U -1,-2 0", "pass");
    ck_assert_int_eq(copies_that_fit(game, (carc_cell){0, -2}), 0);
}

/* A city of two tiles, worth 3 between now and finished, meets a rival's of one, worth 2. */
TEST(a_merger_is_good_for_the_smaller_city_and_bad_for_the_larger)
{
    start("base", NULL, NULL);
    turn("G 0,-1 90", "put meeple city:N");
    turn("B 1,-1 0", "pass");
    turn("B 2,-1 0", "pass");
    turn("E 1,-2 270", "put meeple city:W");
    carc_view *view = look();
    carc_mergers larger = mergers_of(view, 0), smaller = mergers_of(view, 1);
    ck_assert(larger.bad.points == 1 && larger.good.points == 0);
    ck_assert(smaller.good.points == 1 && smaller.bad.points == 0);
    ck_assert_int_gt(larger.bad.copies, 0);
    ck_assert_int_eq(larger.bad.copies, smaller.good.copies);
    release(view);
}

/* A net of version 1 reads only the inputs that it was trained with, so it gives what it gave. */
TEST(older_weights_value_a_position_as_they_did)
{
    carc_net *net = keep(malloc(sizeof *net));
    carc_allocator allocator = carc_allocator_or_default(NULL);
    carc_source source = carc_source_begin(&allocator, NULL, report);
    int values[2] = {0};

    REQUIRE(carc_text_load(out, "tests/frozen/1.1/weights.bin", NULL));
    carc_net_read(net, carc_text_data(out), carc_text_length(out), &source);
    REQUIRE(carc_source_end(&source));
    start("base", NULL, NULL);
    turn("G 0,-1 90", "put meeple city:N");
    turn("B 1,-1 0", "put meeple monastery");
    turn("U 1,0 0", "put meeple road:E");
    turn("E 1,-2 270", "put meeple city:W");
    turn("U 2,0 0", "put meeple field:SSE");
    carc_view *view = look();
    carc_unlink_claims(view);
    carc_view_players(view, game);
    carc_net_add_portably(net, view->terms, view->term_count, values);
    ck_assert_int_eq(values[0], 684);
    ck_assert_int_eq(values[1], 2268);
    release(view);
}

TEST(every_input_has_its_row_in_the_net)
{
    carc_random random = carc_random_seed(1, 0);
    unsigned kinds = 0;

    start_def((carc_rules_def){.players = 5, .with = "inns-cathedrals,abbot"});
    carc_view *view = look();
    for (; !carc_game_over(game);
         carc_record_play(record, carc_game_random_move(game, &random), NULL)) {
        if (carc_game_step(game) != CARC_STEP_DRAW)
            continue;
        carc_view_board(view, game);
        carc_view_players(view, game);
        for (const carc_net_term *term = view->terms; term < view->terms + view->term_count;
             term++) {
            kinds |= 1U << term->kind;
            REQUIRE(term->count <= CARC_NET_INPUTS && term->rows[term->count - 1] < CARC_NET_ROWS);
            for (int i = 1; i < term->count; i++)
                REQUIRE(term->rows[i] > term->rows[i - 1]);
        }
    }
    ck_assert_int_eq(kinds, (1 << CARC_TERM_TOKEN) - 1);
    release(view);
}
