/* What the expert's net is told of a position. */
#include "bots/expert/view.h"
#include "harness/table.h"

/* The last two inputs of a reserve count the followers that may come back, and those that cannot.
 */
TEST(a_highwayman_counts_as_busy_and_a_farmer_as_stuck)
{
    carc_view *view = keep(calloc(1, sizeof *view));
    carc_arena arena = {0};

    start("base", NULL, NULL);
    turn("U 1,0 0", "put meeple road:E");
    turn("U 2,0 0", "put meeple field:SSE");
    carc_view_prepare(view, rules, &arena);
    carc_view_board(view, game);
    carc_view_players(view, game);
    const carc_net_term *red = &view->terms[view->term_count - 2], *blue = red + 1;
    ck_assert(red->kind == CARC_TERM_RESERVE && blue->kind == CARC_TERM_RESERVE);
    ck_assert_int_eq(red->rows[red->count - 2], blue->rows[blue->count - 2] + 1);
    ck_assert_int_eq(blue->rows[blue->count - 1], red->rows[red->count - 1] + 1);
    carc_survey_free(view->survey);
    carc_arena_release(&arena);
}
