#include "position/build.h"

#include "engine/board/board.h"
#include "engine/board/due.h"
#include "engine/board/feature.h"
#include "engine/board/rebuild.h"
#include "engine/hooks/values.h"
#include "engine/pieces/dealing.h"
#include "engine/pieces/deck.h"
#include "engine/pieces/figures.h"
#include "engine/scoring/queue.h"
#include "engine/setup/build.h"
#include "engine/turn/order.h"

/* An empty table has one open cell. */
static void move_open_cell(carc_game *game, uint32_t square)
{
    int entry = carc_first_slot(game->rules);
    uint16_t *buckets = carc_edit_buckets(game);

    buckets[carc_bucket_of(carc_table_of(game), carc_squares_of(game)[entry])] = 0;
    carc_edit_squares(game)[entry] = square;
    buckets[carc_bucket_of(carc_table_of(game), square)] = (uint16_t)entry;
}

bool carc_position_lay(carc_game *game, int pose, uint32_t square)
{
    if (game->tiles == 0)
        move_open_cell(game, square);
    if (carc_slot_at(game, square) < 0)
        return false;
    carc_board_lay(game, pose, square);
    return true;
}

static void set_stock(carc_game *game, const carc_stock *stock)
{
    carc_deck_fill(game, stock->copies);
    game->buried = (int16_t)stock->buried;
    game->hands = 0;
    for (int player = 0; player < game->rules->players; player++) {
        game->hand[player] = stock->hand[player];
        if (stock->hand[player])
            game->hands++;
        if (game->rules->hand)
            carc_edit_hand_tiles(game)[player] = (carc_hand){0};
        for (int i = 0; i < game->rules->hand; i++)
            if (stock->hand_tiles[player].tiles[i])
                carc_hand_add(game, player, stock->hand_tiles[player].tiles[i] - 1);
    }
}

void carc_position_derive(carc_game *game, const carc_stock *stock)
{
    CARC_RUN(run, game, NULL, NULL);

    set_stock(game, stock);
    carc_settle_board(game);
    game->resolving = true;
    carc_announce(&run, CARC_EVENT_GAME_BEGAN, CARC_NONE);
    game->resolving = false;
    /* What a hook does to the deck or the turn as a game begins lies in this one's past. */
    set_stock(game, stock);
    game->called = 0;
    game->extra_turns = 0;
}

void carc_position_derive_from(carc_game *game, const carc_game *model)
{
    carc_stock stock = {.buried = model->buried};

    carc_empty_table(game, model->rules);
    for (int entry = 1; entry <= model->tiles; entry++)
        carc_position_lay(game, carc_laid_of(model)[entry].pose, carc_squares_of(model)[entry]);
    for (int tile = 0; tile < model->rules->design_count; tile++)
        stock.copies[tile] = (int16_t)carc_copies_left(model, tile);
    memcpy(stock.hand, model->hand, sizeof stock.hand);
    for (int player = 0; model->rules->hand && player < model->rules->players; player++)
        stock.hand_tiles[player] = carc_hand_tiles_of(model)[player];
    carc_position_derive(game, &stock);
}

void carc_position_clear_figures(carc_game *game, bool neutral_too)
{
    const carc_rules *rules = game->rules;

    for (int figure = 0; figure < (neutral_too ? rules->figure_count : carc_owned_figures(rules));
         figure++)
        if (carc_stands_of(game)[figure].entry)
            carc_send_home(&(carc_run){.game = game}, figure, NULL);
        else
            carc_set_holder(game, figure, CARC_NONE);
}

void carc_position_hold(carc_game *game, int player, int kind, int holder)
{
    int figure = carc_first_figure(game->rules, player, kind);

    while (carc_stands_of(game)[figure].entry || carc_stands_of(game)[figure].holder)
        figure++;
    carc_set_holder(game, figure, holder);
}

void carc_position_put(carc_game *game, int player, int kind, int vertex)
{
    carc_put_figure(&(carc_run){.game = game}, player, kind, vertex);
}

void carc_position_stand_neutral(carc_game *game, int figure, uint32_t square, carc_spot spot)
{
    const carc_run run = {.game = game};
    int entry = carc_laid_at(game, spot ? (uint32_t)spot : square);

    if (entry)
        carc_stand_neutral(&run, figure, entry, spot ? carc_vertex_of(game, spot) : CARC_NO_VERTEX,
                           spot);
    else if (carc_stands_of(game)[figure].entry)
        carc_send_home(&run, figure, NULL);
}

void carc_position_settle(carc_game *game)
{
    if (game->rules->linked)
        carc_rebuild_board(game);
    carc_forget_due(game);
    for (int vertex = 1; vertex < game->vertices; vertex++) {
        uint8_t *flags = &carc_edit_vertices(game)[vertex].flags;
        *flags &= CARC_OCCUPANCY;
        if (carc_root_of(game, vertex) != vertex || !carc_vertex_type(game, vertex) ||
            !carc_is_complete(game, vertex))
            continue;
        if (*flags & CARC_HAS_FOLLOWER)
            carc_position_make_due(game, vertex);
        else
            *flags |= CARC_SCORED;
    }
}

void carc_position_make_due(carc_game *game, int root)
{
    carc_edit_vertices(game)[root].flags &= (uint8_t)~CARC_SCORED;
    carc_note_due(game, root);
    game->due_elsewhere = true;
}

void carc_position_play(carc_game *game, carc_observer *observer, void *user)
{
    CARC_RUN(run, game, observer, user);

    if (game->phase == CARC_DONE)
        return;
    game->resolving = true;
    carc_begin_play(&run);
    game->resolving = game->prepared = false;
}
