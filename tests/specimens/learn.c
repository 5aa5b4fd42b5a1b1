/* What a learner is shown. A model that has been trained depends on every number here. */
#include "specimens/specimen.h"

#include <carc/learn.h>

static void note_layout(const carc_encoding *encoding)
{
    const carc_action_block *block;

    note("window %d, %d actions\n", encoding->window, encoding->action_count);
    for (int i = 0; (block = carc_encoding_block(encoding, i)); i++) {
        note("%s from %d, kinds %x, slots %x:", block->name, block->first, block->kinds,
             block->slots);
        for (int part = 0; part < COUNT(block->shape); part++)
            note(" %d", block->shape[part]);
        note("\n");
    }
}

static void note_observation(const carc_encoding *encoding, int player)
{
    int cells = encoding->window * encoding->window;
    int8_t *board = malloc((size_t)cells * encoding->plane_count);
    int32_t *facts = keep(calloc(encoding->fact_count, sizeof *facts));

    REQUIRE(board && carc_encoding_observe(encoding, game, player, board, facts));
    for (int i = 0; i < cells * encoding->plane_count; i++)
        if (board[i])
            note("%d=%d ", i, board[i]);
    for (int i = 0; i < encoding->fact_count; i++)
        if (facts[i])
            note("%s=%d ", encoding->facts[i], facts[i]);
    free(board);
}

static void note_actions(const carc_encoding *encoding)
{
    static carc_move moves[2000];
    static int32_t actions[COUNT(moves)];
    int count = carc_encoding_legal(encoding, game, moves, actions, COUNT(moves));

    REQUIRE(count <= COUNT(moves));
    for (int i = 0; i < count; i++)
        note("%d ", actions[i]);
    note("\n");
}

TEST(the_encodings_are_as_they_were)
{
    for (int number = 0; number < SAMPLE_GAMES; number++) {
        play_sample_game(number);
        carc_encoding *encoding = carc_encoding_new(
            rules,
            &(carc_encoding_def){.size = sizeof(carc_encoding_def), .window = number % 3 * 7},
            NULL);
        REQUIRE(encoding && carc_record_seek(record, 0));
        note_layout(encoding);
        for (int i = 0; i < encoding->plane_count; i++)
            note("%s\n", encoding->planes[i]);
        for (int moves = 0; carc_record_redo(record); moves++) {
            note_actions(encoding);
            if (moves % 17 == 0)
                note_observation(encoding, moves % carc_rules_player_count(rules));
        }
        carc_encoding_free(encoding);
    }
    check_specimen("encodings");
}
