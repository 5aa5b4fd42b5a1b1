#include "engine/figures.h"

#include "engine/feature.h"

static const carc_stand off_the_board = {0, 0, CARC_NO_NODE};

void carc_figures_begin(carc_game *game)
{
    const carc_rules *rules = game->rules;

    for (int figure = 0; figure < rules->figure_count; figure++) {
        carc_piece piece = rules->pieces[figure];
        carc_edit_stands(game)[figure] = off_the_board;
        if (piece.owner != CARC_NONE)
            carc_edit_supply(game)[carc_supply_index(rules, piece.owner, piece.kind)]++;
    }
}

static uint8_t flags_of(carc_piece piece)
{
    return piece.strength ? CARC_HAS_FIGURE | CARC_HAS_FOLLOWER : CARC_HAS_FIGURE;
}

static void announce(const carc_run *run, carc_event_type type, int figure, carc_stand stand,
                     const char *reason)
{
    const carc_game *game = run->game;

    if (!carc_heard(run, type))
        return;
    carc_notice notice = carc_notice_of(type, game->rules->pieces[figure].owner);
    notice.event.figure = figure;
    notice.event.cell = carc_cell_of(carc_places_of(game)[stand.tile]);
    notice.event.spot = stand.spot;
    notice.event.reason = reason;
    carc_raise(run, &notice);
}

void carc_put_figure(const carc_run *run, int kind, int node)
{
    carc_game *game = run->game;
    carc_stand *stands = carc_edit_stands(game);
    int figure = carc_first_figure(game->rules, game->player, kind);

    while (stands[figure].tile)
        figure++;
    stands[figure] = (carc_stand){carc_spot_of(game, node), carc_node_tile_of(game)[node], node};
    carc_edit_supply(game)[carc_supply_index(game->rules, game->player, kind)]--;
    carc_edit_nodes(game)[carc_root_of(game, node)].flags |= flags_of(game->rules->pieces[figure]);
    announce(run, CARC_EVENT_FIGURE_PUT, figure, stands[figure], NULL);
}

static void refresh_flags(carc_game *game, int root)
{
    uint8_t flags = 0;

    for (int figure = 0; figure < carc_owned_figures(game->rules); figure++)
        if (carc_stands_on(game, figure, root))
            flags |= flags_of(game->rules->pieces[figure]);
    carc_edit_nodes(game)[root].flags = flags;
}

void carc_send_home(const carc_run *run, int figure, const char *reason)
{
    carc_game *game = run->game;
    carc_piece piece = game->rules->pieces[figure];
    carc_stand stand = carc_stands_of(game)[figure];

    carc_edit_stands(game)[figure] = off_the_board;
    if (piece.owner != CARC_NONE) {
        carc_edit_supply(game)[carc_supply_index(game->rules, piece.owner, piece.kind)]++;
        refresh_flags(game, carc_root_of(game, stand.node));
    }
    announce(run, CARC_EVENT_FIGURE_LEFT, figure, stand, reason);
}

void carc_move_neutral(const carc_run *run, int figure, carc_stand stand)
{
    carc_edit_stands(run->game)[figure] = stand;
    announce(run, CARC_EVENT_FIGURE_MOVED, figure, stand, NULL);
}
