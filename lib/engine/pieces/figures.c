#include "engine/pieces/figures.h"

#include "engine/board/feature.h"

static const carc_stand off_the_board = {.vertex = CARC_NO_VERTEX};

static inline void change_supply(carc_game *game, carc_piece piece, int change)
{
    uint8_t *left =
        &carc_edit_supply(game)[carc_supply_index(game->rules, piece.owner, piece.kind)];

    *left = (uint8_t)(*left + change);
    if (CARC_RARELY(game->rules->supply_facts[piece.kind]))
        carc_note_fact(&game->own_facts[piece.owner], game->rules->supply_facts[piece.kind], *left);
}

void carc_figures_begin(carc_game *game)
{
    const carc_rules *rules = game->rules;

    for (int figure = 0; figure < rules->figure_count; figure++) {
        carc_piece piece = rules->pieces[figure];
        carc_edit_stands(game)[figure] = off_the_board;
        if (piece.owner != CARC_NONE)
            change_supply(game, piece, 1);
    }
}

static inline void announce(const carc_run *run, carc_event_type type, int player, int figure,
                            carc_stand stand, const char *reason)
{
    carc_event event;

    if (!carc_heard(run, type))
        return;
    carc_event_begin(&event, type, player);
    event.figure = figure;
    if (stand.entry)
        event.cell = carc_cell_of(carc_squares_of(run->game)[stand.entry]);
    event.spot = stand.spot;
    event.reason = reason;
    carc_raise(run, &event);
}

void carc_set_holder(carc_game *game, int figure, int holder)
{
    carc_stand *stand = &carc_edit_stands(game)[figure];

    if (!stand->holder != (holder == CARC_NONE)) {
        carc_edit_whereabouts(game)[figure / 64].held ^= UINT64_C(1) << figure % 64;
        change_supply(game, game->rules->pieces[figure], stand->holder ? 1 : -1);
    }
    stand->holder = (uint8_t)(holder + 1);
}

/* Notes that a figure has come onto the board, with a `change` of 1, or is leaving it, with -1. */
static inline void count_standing(carc_game *game, unsigned figure, int kind, int change)
{
    uint16_t *count = &carc_edit_on_board(game)[kind];
    carc_whereabouts *now = &carc_edit_whereabouts(game)[figure / 64];

    now->standing ^= UINT64_C(1) << figure % 64;
    now->on_type[carc_type_of(carc_stands_of(game)[figure].spot)] ^= UINT64_C(1) << figure % 64;
    *count = (uint16_t)(*count + change);
    if (CARC_RARELY(game->rules->board_facts[kind]))
        carc_note_fact(&game->facts, game->rules->board_facts[kind], *count);
}

static void note_sharing(carc_game *game, int figure)
{
    carc_stand *stands = carc_edit_stands(game);

    for (int other = 0; other < carc_owned_figures(game->rules); other++)
        if (other != figure && stands[other].vertex == stands[figure].vertex)
            stands[other].shared = stands[figure].shared = game->any_shared = true;
}

void carc_put_figure(const carc_run *run, int player, int kind, int vertex)
{
    carc_game *game = run->game;
    carc_stand *stands = carc_edit_stands(game);
    carc_vertex *root = &carc_edit_vertices(game)[carc_root_of(game, vertex)];
    int figure = carc_first_figure(game->rules, player, kind);

    while (stands[figure].entry | stands[figure].holder)
        figure++;
    CARC_ASSERT(game->rules->pieces[figure].owner == player &&
                game->rules->pieces[figure].kind == kind);
    stands[figure] = (carc_stand){.spot = carc_spot_of(game, vertex),
                                  .entry = carc_vertex_entry_of(game)[vertex],
                                  .vertex = (uint16_t)vertex};
    game->trodden[stands[figure].entry / 64 % CARC_TRODDEN_WORDS] |= UINT64_C(1)
                                                                     << stands[figure].entry % 64;
    change_supply(game, game->rules->pieces[figure], -1);
    count_standing(game, (unsigned)figure, kind, 1);
    if (CARC_RARELY(root->flags & CARC_HAS_FIGURE))
        note_sharing(game, figure);
    root->flags |= carc_occupancy(game->rules->pieces[figure]);
    announce(run, CARC_EVENT_FIGURE_PUT, player, figure, stands[figure], NULL);
}

static void refresh_flags(carc_game *game, int root)
{
    uint8_t flags = carc_vertices_of(game)[root].flags & (uint8_t)~CARC_OCCUPANCY;

    for (int figure = 0; figure < carc_owned_figures(game->rules); figure++)
        if (carc_stands_on(game, figure, root))
            flags |= carc_occupancy(game->rules->pieces[figure]);
    carc_edit_vertices(game)[root].flags = flags;
}

/* Every figure leaves the board this way, for `holder` or, with CARC_NONE, for its supply. */
static inline void lift(const carc_run *run, int figure, int holder, const char *reason)
{
    carc_game *game = run->game;
    carc_piece piece = game->rules->pieces[figure];
    carc_stand stand = carc_stands_of(game)[figure];

    CARC_ASSERT(stand.entry);
    count_standing(game, (unsigned)figure, piece.kind, -1);
    carc_edit_stands(game)[figure] = off_the_board;
    if (piece.owner != CARC_NONE) {
        change_supply(game, piece, 1);
        if (holder != CARC_NONE)
            carc_set_holder(game, figure, holder);
        refresh_flags(game, carc_root_of(game, stand.vertex));
    }
    announce(run, CARC_EVENT_FIGURE_LEFT, piece.owner, figure, stand, reason);
}

void carc_send_home(const carc_run *run, int figure, const char *reason)
{
    lift(run, figure, CARC_NONE, reason);
}

void carc_stand_neutral(const carc_run *run, int figure, int entry, int vertex, carc_spot spot)
{
    carc_stand *stand = &carc_edit_stands(run->game)[figure];

    if (!stand->entry)
        count_standing(run->game, (unsigned)figure, run->game->rules->pieces[figure].kind, 1);
    *stand = (carc_stand){.spot = spot, .entry = (uint16_t)entry, .vertex = (uint16_t)vertex};
    announce(run, CARC_EVENT_FIGURE_MOVED, CARC_NONE, figure, *stand, NULL);
}

void carc_ctx_put(carc_ctx *ctx, int player, int figure_kind, carc_spot spot)
{
    int vertex = carc_vertex_of(ctx->game, spot);

    if (carc_expect(ctx, carc_is_player(ctx->game, player), CARC_FAULT_NO_PLAYER,
                    "carc_ctx_put: there is no such player") &&
        carc_expect(ctx, carc_rules_figure_kind(ctx->game->rules, figure_kind),
                    CARC_FAULT_NO_FIGURE, "carc_ctx_put: there is no such kind of figure") &&
        carc_expect(ctx, carc_game_supply(ctx->game, player, figure_kind) > 0,
                    CARC_FAULT_NOT_POSSIBLE,
                    "carc_ctx_put: the player has no such figure in supply") &&
        carc_expect(ctx, vertex != CARC_NONE, CARC_FAULT_NO_PLACE,
                    "carc_ctx_put: the spot is not on the board"))
        carc_put_figure(ctx->run, player, figure_kind, vertex);
}

void carc_ctx_send_home(carc_ctx *ctx, int figure, const char *reason)
{
    carc_game *game = ctx->run->game;

    if (!carc_expect(ctx, carc_is_figure(game, figure), CARC_FAULT_NO_FIGURE,
                     "carc_ctx_send_home: there is no such figure"))
        return;
    carc_stand stand = carc_stands_of(game)[figure];
    if (stand.entry) {
        lift(ctx->run, figure, CARC_NONE, carc_reason(ctx, reason));
    } else if (stand.holder) {
        carc_set_holder(game, figure, CARC_NONE);
        announce(ctx->run, CARC_EVENT_FIGURE_FREED, stand.holder - 1, figure, off_the_board,
                 carc_reason(ctx, reason));
    }
}

void carc_ctx_hold(carc_ctx *ctx, int figure, int holder, const char *reason)
{
    const carc_game *game = ctx->game;

    if (!carc_expect(ctx, carc_is_player(ctx->game, holder), CARC_FAULT_NO_PLAYER,
                     "carc_ctx_hold: there is no such player") ||
        !carc_expect(ctx, carc_is_figure(game, figure), CARC_FAULT_NO_FIGURE,
                     "carc_ctx_hold: there is no such figure") ||
        !carc_expect(ctx, carc_figure_owner(game, figure) != CARC_NONE, CARC_FAULT_NO_FIGURE,
                     "carc_ctx_hold: the figure is a neutral one") ||
        !carc_expect(ctx, carc_figure_cell(game, figure, NULL), CARC_FAULT_NOT_POSSIBLE,
                     "carc_ctx_hold: the figure is not on the board"))
        return;
    lift(ctx->run, figure, holder, carc_reason(ctx, reason));
    announce(ctx->run, CARC_EVENT_FIGURE_HELD, holder, figure, off_the_board,
             carc_reason(ctx, reason));
}

__attribute__((flatten)) CARC_FOLDED_CALL void carc_ctx_move_neutral(carc_ctx *ctx, int figure,
                                                                     carc_cell cell, carc_spot spot)
{
    const carc_game *game = ctx->game;
    int vertex = spot ? carc_vertex_of(game, spot) : CARC_NO_VERTEX;
    int entry =
        vertex > 0 ? carc_vertex_entry_of(game)[vertex] : carc_laid_at(game, carc_square_of(cell));

    if (!carc_expect(ctx, carc_is_figure(game, figure), CARC_FAULT_NO_FIGURE,
                     "carc_ctx_move_neutral: there is no such figure") ||
        !carc_expect(ctx, carc_figure_owner(game, figure) == CARC_NONE, CARC_FAULT_NO_FIGURE,
                     "carc_ctx_move_neutral: the figure is a player's") ||
        !carc_expect(ctx, vertex != CARC_NONE, CARC_FAULT_NO_PLACE,
                     "carc_ctx_move_neutral: the spot is not on the board") ||
        !carc_expect(ctx, entry, CARC_FAULT_NO_PLACE,
                     "carc_ctx_move_neutral: the cell has no tile"))
        return;
    carc_stand_neutral(ctx->run, figure, entry, vertex, spot);
}

int carc_game_supply(const carc_game *game, int player, int figure_kind)
{
    if (!carc_is_player(game, player) || !carc_rules_figure_kind(game->rules, figure_kind))
        return 0;
    return carc_supply_of(game)[carc_supply_index(game->rules, player, figure_kind)];
}
