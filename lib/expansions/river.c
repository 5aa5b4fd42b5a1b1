/* The River: the game opens by laying a river from its spring to its lake. */
#include <carc/expansion.h>

static const char in_order[] =
    "the river's tiles are drawn first, then its lake, then all the others";
static const char must_continue[] = "a river tile must continue the river at its open end";
static const char no_u_turn[] = "the river may not bend the same way twice in a row";
static const char no_joining[] = "the branches of the river may not join";
static const char no_figure[] = "nothing may be put on the lake with the volcano";

/* Tiles are drawn in this order. */
typedef enum stage { FORK, COURSE, MOUTH, LAND } stage;

typedef struct config {
    int spring, lake, fork;
    bool branches; /* some tile is a fork */
    int unlaid;    /* a value: whether any of the river is still to be laid */
    int bend;      /* a value: of the latest river tile, 1 left, 3 right, 0 neither */
    int inlet;     /* a value: for each fork, one more than the side at which the water enters */
} config;

/* All of it follows from the board and the deck. */
typedef struct state {
    uint64_t banks; /* the `cell_bit` of each cell that a laid river leads to; 0 once it is whole */
    int left[LAND]; /* tiles of each stage in the deck */

} state;

static bool has_river(const carc_rules *rules, int tile)
{
    return carc_rules_tile(rules, tile)->types >> CARC_RIVER & 1;
}

/* A spring that is not the start tile can only end the river. */
static stage stage_of(const carc_ctx *ctx, int tile)
{
    const config *self = carc_ctx_config(ctx);
    const carc_rules *rules = carc_game_rules(carc_ctx_game(ctx));

    if (!has_river(rules, tile))
        return LAND;
    if (carc_rules_tile_marks(rules, tile, self->lake) ||
        carc_rules_tile_marks(rules, tile, self->spring))
        return MOUTH;
    return carc_rules_tile_marks(rules, tile, self->fork) ? FORK : COURSE;
}

static stage stage_due(const state *river)
{
    return river->left[FORK]     ? FORK
           : river->left[COURSE] ? COURSE
           : river->left[MOUTH]  ? MOUTH
                                 : LAND;
}

typedef struct flow {
    int inlets, inlet; /* how many sides continue a river on the board, and one of them */
    int bend;
} flow;

static carc_port port_of(int side)
{
    return (carc_port)(CARC_N + 3 * side);
}

/* The sides at which a tile has a river, as ports. */
static unsigned river_ports(const carc_rules *rules, int index, int rotation)
{
    const carc_tile *tile = carc_rules_tile(rules, index);
    unsigned ports = 0;

    for (int i = 0; i < tile->segment_count; i++)
        if (carc_tile_segment(tile, i)->type == CARC_RIVER)
            ports |= carc_tile_segment(tile, i)->ports;
    return (ports << 12 | ports) >> (12 - (unsigned)rotation / 30) & 0xfff;
}

static int bend_of(int inlet, int outlet)
{
    return (outlet - inlet + 4) % 2 ? (outlet - inlet + 4) % 4 : 0;
}

/* Cells that lie eight apart share a bit. */
static uint64_t cell_bit(carc_cell cell)
{
    return UINT64_C(1) << ((unsigned)cell.x % 8 + (unsigned)cell.y % 8 * 8);
}

static uint64_t banks_of(carc_cell cell, unsigned ports)
{
    uint64_t banks = 0;

    for (int side = 0; side < 4; side++)
        banks |= cell_bit(carc_cell_neighbour(cell, port_of(side))) * (ports >> port_of(side) & 1);
    return banks;
}

static inline flow flow_of(const carc_ctx *ctx, carc_cell cell, unsigned ports)
{
    flow water = {0};
    int outlets = 0;
    int outlet = 0;

    for (int side = 0; side < 4; side++) {
        if (!(ports >> port_of(side) & 1))
            continue;
        if (carc_board_tile(carc_ctx_game(ctx), carc_cell_neighbour(cell, port_of(side))) ==
            CARC_NONE) {
            outlets++;
            outlet = side;
        } else {
            water.inlets++;
            water.inlet = side;
        }
    }
    water.bend = water.inlets == 1 && outlets == 1 ? bend_of(water.inlet, outlet) : 0;
    return water;
}

/* How the water bends on the tile at `cell`, on its way to `outlet`. */
static int bend_towards(const carc_ctx *ctx, carc_cell cell, int outlet)
{
    const config *self = carc_ctx_config(ctx);
    const carc_game *game = carc_ctx_game(ctx);
    int inlet = carc_game_value(game, self->inlet, carc_cell_key(cell));
    int others = 0;

    if (inlet)
        return bend_of(inlet - 1, outlet);
    for (int side = 0; side < 4; side++)
        if (side != outlet && carc_board_edge(game, cell, port_of(side)) == CARC_RIVER) {
            inlet = side;
            others++;
        }
    return others == 1 ? bend_of(inlet, outlet) : 0;
}

static void note_unlaid(carc_ctx *ctx)
{
    const config *self = carc_ctx_config(ctx);
    state *river = carc_ctx_edit_state(ctx);

    if (stage_due(river) == LAND)
        river->banks = 0;
    carc_ctx_set_value(ctx, self->unlaid, 0, stage_due(river) != LAND);
}

static void count_tiles(carc_ctx *ctx, const carc_event *event)
{
    const carc_game *game = carc_ctx_game(ctx);
    state *river = carc_ctx_edit_state(ctx);

    (void)event;
    CARC_EACH_SPOT (water, game, CARC_FILTER(.types = 1U << CARC_RIVER))
        river->banks |= banks_of(carc_spot_cell(water), carc_spot_ports(game, water));
    for (int tile = 0; carc_rules_tile(carc_game_rules(game), tile); tile++)
        if (stage_of(ctx, tile) != LAND)
            river->left[stage_of(ctx, tile)] += carc_game_tiles_left(game, tile);
    note_unlaid(ctx);
}

/* The tile has been placed, or discarded. */
static void count_tile(carc_ctx *ctx, const carc_event *event)
{
    const config *self = carc_ctx_config(ctx);
    state *river = carc_ctx_edit_state(ctx);
    stage part = stage_of(ctx, event->tile);

    if (part == LAND)
        return;
    if (event->type == CARC_EVENT_TILE_PLACED) {
        unsigned ports =
            river_ports(carc_game_rules(carc_ctx_game(ctx)), event->tile, event->rotation);
        flow water = flow_of(ctx, event->cell, ports);
        carc_ctx_set_value(ctx, self->bend, 0, self->branches ? 0 : water.bend);
        if (water.inlets && part == FORK)
            carc_ctx_set_value(ctx, self->inlet, carc_cell_key(event->cell), water.inlet + 1);
        river->banks |= banks_of(event->cell, ports);
    }

    if (river->left[part] && --river->left[part] == 0)
        carc_ctx_review_draws(ctx);
    note_unlaid(ctx);
}

static const char *veto_draw(const carc_ctx *ctx, carc_move move)
{
    return stage_of(ctx, carc_move_tile(move)) == stage_due(carc_ctx_state(ctx)) ? NULL : in_order;
}

static const char *judge_course(const carc_ctx *ctx, const carc_placement *placement)
{
    const config *self = carc_ctx_config(ctx);
    const state *river = carc_ctx_state(ctx);
    const carc_game *game = carc_ctx_game(ctx);

    if (!river->banks || !has_river(carc_game_rules(game), placement->tile))
        return NULL;
    if (!(river->banks & cell_bit(placement->cell)))
        return must_continue;
    unsigned ports = river_ports(carc_game_rules(game), placement->tile, placement->rotation);
    if (placement->misfits & ports)
        return must_continue;
    flow next = flow_of(ctx, placement->cell, ports);
    if (next.inlets == 0 || (next.inlets > 1 && self->branches))
        return next.inlets ? no_joining : must_continue;
    if (!next.bend)
        return NULL;
    carc_cell upstream = carc_cell_neighbour(placement->cell, port_of(next.inlet));
    int before = self->branches ? bend_towards(ctx, upstream, next.inlet ^ 2)
                                : carc_game_value(game, self->bend, 0);
    return next.bend == before ? no_u_turn : NULL;
}

static void grant_another_turn(carc_ctx *ctx, const carc_event *event)
{
    (void)event;
    carc_ctx_grant_turn(ctx, "lake");
}

/* In a later turn a portal reaches it like any other tile. */
static const char *veto_put(const carc_ctx *ctx, carc_move move)
{
    return carc_cell_equal(carc_move_cell(move), carc_board_last_cell(carc_ctx_game(ctx)))
               ? no_figure
               : NULL;
}

static void set_up_volcano_lake(carc_setup *setup, int lake)
{
    const carc_rules *rules = carc_setup_rules(setup);
    int volcano = carc_rules_find_mark(rules, "volcano");
    bool any = false;
    bool ordinary = carc_setup_choice(
        setup, "volcano-lake", "another-turn|ordinary",
        "Whether the lake with the volcano takes no figure, and gives another turn.");

    carc_setup_refusal(setup, "volcano-lake", no_figure);
    for (int tile = 0; carc_rules_tile(rules, tile); tile++)
        any |=
            carc_rules_tile_marks(rules, tile, lake) && carc_rules_tile_marks(rules, tile, volcano);
    if (ordinary || !any)
        return;
    carc_setup_event(setup, CARC_EVENT_TILE_PLACED, grant_another_turn);
    carc_setup_when(setup, CARC_IF_MARK, lake);
    carc_setup_when(setup, CARC_IF_MARK, volcano);
    carc_setup_veto(setup, CARC_VERB_PUT, veto_put);
    carc_setup_when(setup, CARC_IF_MARK, lake);
    carc_setup_when(setup, CARC_IF_MARK, volcano);
}

/* The first spring in the deck; but a pack's are for its own rules, and come last. */
static int find_spring(const carc_rules *rules, int spring)
{
    const carc_tileset *set;
    const carc_tile *printed;

    for (int packs = 0; packs < 2; packs++)
        for (int i = 0; (set = carc_rules_set(rules, i)); i++)
            for (int j = 0;
                 carc_tileset_has_rules(set) == packs && (printed = carc_tileset_tile(set, j));
                 j++) {
                int tile = carc_rules_find_tile(rules, printed->id);
                if (carc_rules_tile_copies(rules, tile) &&
                    carc_rules_tile_marks(rules, tile, spring))
                    return tile;
            }
    return CARC_NONE;
}

/* Beside another start tile the spring lies to its south, and beside a start block to its east. */
static void start_at_spring(carc_setup *setup, int spring)
{
    int tile = find_spring(carc_setup_rules(setup), spring);

    if (tile == CARC_NONE)
        return;
    carc_setup_start(setup, tile, (carc_cell){0, 0}, 0, 20);
    carc_setup_start(setup, tile, (carc_cell){0, 1}, 90, 20);
    carc_setup_start(setup, tile, (carc_cell){2, -1}, 0, 20);
}

static void set_up(carc_setup *setup, void *memory)
{
    config *self = memory;

    self->spring = carc_setup_mark(setup, "spring", CARC_NO_TYPE);
    self->lake = carc_setup_mark(setup, "lake", CARC_NO_TYPE);
    self->fork = carc_setup_mark(setup, "fork", CARC_NO_TYPE);
    int forks = carc_rules_marked_copies(carc_setup_rules(setup), self->fork);
    self->branches = forks > 0;
    self->unlaid = carc_setup_value(
        setup, CARC_DEF(value, .name = "river-unlaid", .hidden = true, .delays_hands = true));
    self->bend = carc_setup_value(setup, CARC_DEF(value, .name = "river-bend", .hidden = true));
    self->inlet =
        carc_setup_value(setup, CARC_DEF(value, .name = "river-inlet", .scope = CARC_PER_CELL,
                                         .room = forks ? forks : 1, .hidden = true));
    start_at_spring(setup, self->spring);
    carc_setup_event(setup, CARC_EVENT_GAME_BEGAN, count_tiles);

    carc_setup_event(setup, CARC_EVENT_TILE_DISCARDED, count_tile);
    carc_setup_event(setup, CARC_EVENT_TILE_PLACED, count_tile);
    carc_setup_when(setup, CARC_IF_VALUE, self->unlaid);
    carc_setup_veto(setup, CARC_VERB_DRAW, veto_draw);
    carc_setup_when(setup, CARC_IF_VALUE, self->unlaid);
    carc_setup_judge(setup, judge_course, NULL);
    carc_setup_when(setup, CARC_IF_VALUE, self->unlaid);
    carc_setup_refusal(setup, "draw-order", in_order);
    carc_setup_refusal(setup, "must-continue", must_continue);
    carc_setup_refusal(setup, "u-turn", no_u_turn);
    carc_setup_refusal(setup, "branches-join", no_joining);
    set_up_volcano_lake(setup, self->lake);
}

const carc_expansion carc_river = {
    .size = sizeof(carc_expansion),
    .name = "river",
    .help = "The River: the game opens by laying a river from its spring to its lake.",
    .sets = "river",
    .further_sets = "river-2,gq11-river",
    .summary =
        "The game begins at a spring, and the river's tiles are drawn first. Each must continue "
        "the river, and it may not bend the same way twice running. Nothing is put on the water.",
    .setup = set_up,
    .config_size = sizeof(config),
    .state_size = sizeof(state),
};
