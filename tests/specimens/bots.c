/* What the bots see and choose in the sample games. */
#include "bots/expert/view.h"
#include "harness/choice.h"
#include "specimens/specimen.h"

#include <carc/analysis.h>

static void note_terms(carc_view *view)
{
    carc_view_board(view, game);
    carc_view_players(view, game);
    for (int player = 0; player < view->players; player++)
        note("%d ", view->assured.of[player]);
    for (const carc_net_term *term = view->terms; term < view->terms + view->term_count; term++) {
        note("\nkind %d for %d:", term->kind, term->player);
        for (int i = 0; i < term->count; i++)
            note(" %d", term->rows[i]);
        for (int i = 0; i < CARC_NET_HEADS; i++)
            note(" *%d", term->amounts[i]);
    }
}

/* The built-in weights were trained on these inputs, and fit no others. */
TEST(the_nets_inputs_are_as_they_were)
{
    for (int number = 0; number < SAMPLE_GAMES; number++) {
        carc_view *view = keep(calloc(1, sizeof *view));
        carc_arena arena = {0};
        play_sample_game(number);
        carc_view_prepare(view, rules, &arena);
        REQUIRE(!arena.failed && carc_record_seek(record, 0));
        while (carc_record_redo(record))
            if (carc_game_step(game) == CARC_STEP_DRAW)
                note_terms(view);
        carc_survey_free(view->survey);
        carc_arena_release(&arena);
    }
    check_specimen("net-inputs");
}

TEST(the_bots_choose_as_they_did)
{
    static const char *const names[] = {"greedy",        "mcts:20",       "expert:30",
                                        "expert:level1", "expert:level3", "expert:200"};

    for (int number = 0, asked = 0; number < SAMPLE_GAMES; number++) {
        play_sample_game(number);
        for (int back = 2; carc_record_seek(record, carc_record_length(record) - back);
             back += 1 + back / 3)
            if (!carc_game_chance(game)) {
                const char *name = names[asked++ % COUNT(names)];
                note("%s: %s\n", name, choice((carc_bot_def){.name = name}, (uint64_t)back));
            }
    }
    check_specimen("choices");
}

TEST(an_analysis_is_as_it_was)
{
    play_sample_game(0);
    carc_analysis *analysis = carc_analysis_new(
        record, &(carc_bot_def){.size = sizeof(carc_bot_def), .playouts = 20}, NULL);

    REQUIRE(analysis);
    while (carc_analysis_step(analysis))
        continue;
    REQUIRE(carc_analysis_write(analysis, out) && carc_render_analysis(analysis, out));
    note_output();
    carc_analysis_free(analysis);
    check_specimen("analysis");
}
