/* The River: the game opens by laying a river from its spring to its lake. */
#include <carc/expansion.h>

/* Tiles are drawn in this order. */
typedef enum stage { COURSE, MOUTH, LAND } stage;

typedef struct config {
    int spring, lake;
} config;

typedef struct state {
    int left[LAND]; /* tiles of each stage in the deck */
    int bend;       /* of the latest river tile: 1 left, 3 right, 0 neither */
    int sides;      /* where the drawn tile has a river, as printed: a bit each for N, E, S, W */
    int laid;       /* whether the board has a river */
} state;

/* A spring that is not the start tile can only end the river. */
static stage stage_of(const carc_ctx *ctx, int tile)
{
    const config *self = carc_ctx_config(ctx);
    const carc_rules *rules = carc_game_rules(carc_ctx_game(ctx));

    if (!(carc_rules_tile(rules, tile)->types >> CARC_RIVER & 1))
        return LAND;
    return carc_rules_tile_marks(rules, tile, self->lake) ||
                   carc_rules_tile_marks(rules, tile, self->spring)
               ? MOUTH
               : COURSE;
}

typedef struct flow {
    bool joins; /* the tile continues a river on the board */
    int bend;
} flow;

static carc_port port_of(int side)
{
    return (carc_port)(CARC_N + 3 * side);
}

static flow flow_of(const carc_ctx *ctx, carc_cell cell, int rotation)
{
    const state *river = carc_ctx_state(ctx);
    int turned = river->sides * 0x11 >> (4 - rotation / 90);
    int sides[2] = {0, 0}; /* how many flow out, and in */
    int last[2] = {0, 0};

    for (int side = 0; side < 4; side++) {
        if (!(turned >> side & 1))
            continue;
        bool in = carc_board_tile(carc_ctx_game(ctx), carc_cell_neighbour(cell, port_of(side))) !=
                  CARC_NONE;
        sides[in]++;
        last[in] = side;
    }
    int turn = (last[0] - last[1] + 4) % 4;
    return (flow){sides[1] > 0, sides[0] == 1 && sides[1] == 1 && turn != 2 ? turn : 0};
}

static void count_deck(carc_ctx *ctx, const carc_event *event)
{
    const carc_game *game = carc_ctx_game(ctx);
    state *river = carc_ctx_edit_state(ctx);

    (void)event;
    river->laid = stage_of(ctx, carc_board_tile(game, carc_board_last_cell(game))) != LAND;
    for (int tile = 0; carc_rules_tile(carc_game_rules(game), tile); tile++)
        if (stage_of(ctx, tile) != LAND)
            river->left[stage_of(ctx, tile)] += carc_game_tiles_left(game, tile);
}

static void count_draw(carc_ctx *ctx, const carc_event *event)
{
    state *river = carc_ctx_edit_state(ctx);
    stage drawn = river->left[COURSE] || river->left[MOUTH] ? stage_of(ctx, event->tile) : LAND;

    river->sides = 0;
    if (drawn == LAND)
        return;
    const carc_tile *tile = carc_rules_tile(carc_game_rules(carc_ctx_game(ctx)), event->tile);
    for (int side = 0; side < 4; side++)
        river->sides |= (carc_tile_edge(tile, 0, port_of(side)) == CARC_RIVER) << side;
    if (--river->left[drawn] == 0)
        carc_ctx_review_draws(ctx);
}

static void remember_bend(carc_ctx *ctx, const carc_event *event)
{
    state *river = carc_ctx_edit_state(ctx);

    if (!river->sides)
        return;
    river->bend = flow_of(ctx, event->cell, event->rotation).bend;
    river->sides = 0;
    river->laid = true;
}

static const char *veto_draw(const carc_ctx *ctx, carc_move move)
{
    const state *river = carc_ctx_state(ctx);
    stage due = river->left[COURSE] ? COURSE : river->left[MOUTH] ? MOUTH : LAND;

    if (due == LAND || stage_of(ctx, carc_move_tile(move)) == due)
        return NULL;
    return "the river's tiles are drawn first, then its lake, then all the others";
}

static const char *veto_place(const carc_ctx *ctx, carc_move move)
{
    const state *river = carc_ctx_state(ctx);

    if (!river->sides || !river->laid)
        return NULL;
    flow next = flow_of(ctx, carc_move_cell(move), carc_move_rotation(move));
    if (!next.joins)
        return "a river tile must continue the river at its open end";
    return next.bend && next.bend == river->bend
               ? "the river may not bend the same way twice in a row"
               : NULL;
}

static void set_up(carc_setup *setup, void *memory)
{
    const carc_rules *rules = carc_setup_rules(setup);
    config *self = memory;

    self->spring = carc_setup_mark(setup, "spring", CARC_NO_TYPE);
    self->lake = carc_setup_mark(setup, "lake", CARC_NO_TYPE);
    for (int tile = 0; carc_rules_tile(rules, tile); tile++)
        if (carc_rules_tile_marks(rules, tile, self->spring) &&
            carc_rules_tile_copies(rules, tile)) {
            carc_setup_start_tile(setup, tile);
            break;
        }
    carc_setup_event(setup, CARC_EVENT_GAME_BEGAN, count_deck);
    carc_setup_event(setup, CARC_EVENT_TILE_DRAWN, count_draw);
    carc_setup_event(setup, CARC_EVENT_TILE_PLACED, remember_bend);
    carc_setup_veto(setup, CARC_VERB_DRAW, veto_draw);
    carc_setup_veto(setup, CARC_VERB_PLACE, veto_place);
}

const carc_expansion carc_river = {
    .size = sizeof(carc_expansion),
    .name = "river",
    .help = "The River: the game opens by laying a river from its spring to its lake.",
    .setup = set_up,
    .config_size = sizeof(config),
    .state_size = sizeof(state),
};
