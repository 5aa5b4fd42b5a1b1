/* The Ferries: a ferry joins two of the roads at a lake, and can be moved. */
#include <carc/expansion.h>

#include <string.h>

/* A road can have no more junctions than a deck has tiles. */
enum { MOST_JUNCTIONS = 4096 };

typedef struct config {
    int lake, verb;
    int movable; /* a value: the lakes whose ferry may still be moved after this tile */
    int donkey;  /* a kind of figure, or CARC_NONE */
} config;

static const char guarded[] = "a ferry may not complete a road on the donkey's tile";

typedef struct search {
    carc_spot junctions[MOST_JUNCTIONS];
    int count;
} search;

/* Walks the roads that are printed on a tile. */
static carc_spot next_road(const carc_game *game, carc_cell cell, carc_spot after)
{
    do
        after = carc_next_spot(
            game, CARC_FILTER(.area = CARC_ON, .cell = cell, .types = 1U << CARC_ROAD), after);
    while (after && carc_spot_segment(game, after) == CARC_NONE);
    return after;
}

static void offer_pairs(const carc_ctx *ctx, carc_offer *offer, carc_cell cell, bool compulsory)
{
    const config *self = carc_ctx_config(ctx);
    const carc_game *game = carc_ctx_game(ctx);

    for (carc_spot a = 0; (a = next_road(game, cell, a));)
        for (carc_spot b = a; (b = next_road(game, cell, b));)
            if (carc_spot_link(game, a) != b)
                carc_offer_move(offer,
                                CARC_DEF(move, .verb = self->verb, .spot = a, .other_spot = b),
                                compulsory);
}

static void offer_new_ferry(const carc_ctx *ctx, carc_offer *offer)
{
    offer_pairs(ctx, offer, carc_board_last_cell(carc_ctx_game(ctx)), true);
}

static void set_ferry(carc_ctx *ctx, carc_move move)
{
    const config *self = carc_ctx_config(ctx);
    const carc_game *game = carc_ctx_game(ctx);
    carc_cell cell = carc_move_cell(move);

    carc_ctx_set_value(ctx, self->movable, carc_cell_key(cell), 0);
    carc_ctx_link(ctx, carc_move_spot(move), carc_move_other_spot(move), "ferry");
    for (carc_spot road = 0; (road = next_road(game, cell, road));)
        if (road != carc_move_spot(move) && road != carc_move_other_spot(move) &&
            carc_spot_link(game, road))
            carc_ctx_link(ctx, road, 0, "ferry");
}

/* Lists where a road segment leads: across its sides, and through a link. */
static int ways_on(const carc_game *game, carc_spot road, carc_spot ways[5])
{
    int count = (ways[0] = carc_spot_link(game, road)) != 0;
    unsigned ports = carc_spot_ports(game, road);

    for (carc_port port = CARC_N; port <= CARC_W; port += 3)
        if (ports >> port & 1) {
            ways[count] = carc_board_spot(game, carc_cell_neighbour(carc_spot_cell(road), port),
                                          (carc_port)((port + 6) % 12));
            count += carc_spot_type(ways[count]) == CARC_ROAD;
        }
    return count;
}

/* Follows a road to its end, to a ferry, or to a junction that is then searched in its turn. */
static void follow(carc_ctx *ctx, search *found, carc_spot from, carc_spot road)
{
    const config *self = carc_ctx_config(ctx);
    const carc_game *game = carc_ctx_game(ctx);
    carc_spot ways[5];

    while (!carc_cell_equal(carc_spot_cell(road), carc_board_last_cell(game))) {
        if (carc_spot_link(game, road) &&
            carc_board_marks(game, carc_spot_cell(road), self->lake)) {
            carc_ctx_set_value(ctx, self->movable, carc_cell_key(carc_spot_cell(road)), 1);
            return;
        }
        int count = ways_on(game, road, ways);
        int known = 0;
        while (count > 2 && known < found->count && found->junctions[known] != road)
            known++;
        if (count > 2 && known == found->count && known < MOST_JUNCTIONS)
            found->junctions[found->count++] = road;
        if (count != 2)
            return;
        carc_spot next = ways[0] == from ? ways[1] : ways[0];
        from = road;
        road = next;
    }
}

static void find_nearest_ferries(carc_ctx *ctx)
{
    const config *self = carc_ctx_config(ctx);
    const carc_game *game = carc_ctx_game(ctx);
    carc_spot ways[5];
    search found;

    found.count = 0;
    CARC_EACH_SPOT (road, game, CARC_FILTER(.area = CARC_NEW_TILE, .types = 1U << CARC_ROAD))
        if (carc_next_spot(game, CARC_FILTER(.feature = road, .tile_mark = self->lake), 0))
            found.junctions[found.count++] = road;
    for (int i = 0; i < found.count; i++)
        for (int way = ways_on(game, found.junctions[i], ways); way-- > 0;)
            follow(ctx, &found, found.junctions[i], ways[way]);
}

static void offer_moves(const carc_ctx *ctx, carc_offer *offer)
{
    const config *self = carc_ctx_config(ctx);
    carc_key lake;

    for (int i = 0; carc_game_value_entry(carc_ctx_game(ctx), self->movable, i, &lake); i++)
        offer_pairs(ctx, offer, carc_spot_cell(lake), false);
}

/* The road that `road` is linked with once the ferry has made `move`, or 0. */
static carc_spot link_after(const carc_game *game, carc_move move, carc_spot road)
{
    if (road == carc_move_spot(move))
        return carc_move_other_spot(move);
    if (road == carc_move_other_spot(move))
        return carc_move_spot(move);
    return carc_cell_equal(carc_spot_cell(road), carc_move_cell(move)) ? 0
                                                                       : carc_spot_link(game, road);
}

/* Whether a segment leads to an empty cell, or to a tunnel's mouth that is not joined. */
static bool is_open(const carc_game *game, carc_spot road)
{
    const carc_rules *rules = carc_game_rules(game);
    bool open = carc_rules_find_verb(rules, "tunnel") != CARC_NONE && !carc_spot_link(game, road) &&
                carc_spot_marks(game, road, carc_rules_find_mark(rules, "tunnel"));

    for (carc_port port = CARC_N; port <= CARC_W; port += 3)
        open |= carc_spot_ports(game, road) >> port & 1 &&
                carc_board_tile(game, carc_cell_neighbour(carc_spot_cell(road), port)) == CARC_NONE;
    return open;
}

/* Whether `move` changes that road and leaves it complete, so that it would be scored. */
static bool completes(const carc_game *game, carc_move move, carc_spot road)
{
    carc_spot ways[6];
    bool changed = false;
    search found;

    found.junctions[0] = road;
    found.count = 1;
    for (int i = 0; i < found.count; i++) {
        carc_spot here = found.junctions[i];
        int count = ways_on(game, here, ways);
        if (is_open(game, here) || found.count > MOST_JUNCTIONS - 5)
            return false;
        changed |= link_after(game, move, here) != carc_spot_link(game, here);
        ways[carc_spot_link(game, here) ? 0 : count++] = link_after(game, move, here);
        while (count-- > 0) {
            int known = 0;
            while (known < found.count && found.junctions[known] != ways[count])
                known++;
            if (ways[count] && known == found.count)
                found.junctions[found.count++] = ways[count];
        }
    }
    return changed;
}

/* A new lake must get its ferry, which closes no open end. */
static const char *guard_donkeys_road(const carc_ctx *ctx, carc_move move)
{
    const config *self = carc_ctx_config(ctx);
    const carc_game *game = carc_ctx_game(ctx);
    carc_cell cell;

    if (carc_cell_equal(carc_move_cell(move), carc_board_last_cell(game)) ||
        !carc_figure_cell(game, carc_figure_find(game, CARC_NONE, self->donkey), &cell))
        return NULL;
    CARC_EACH_SPOT (road, game,
                    CARC_FILTER(.area = CARC_ON, .cell = cell, .types = 1U << CARC_ROAD))
        if (completes(game, move, road))
            return guarded;
    return NULL;
}

static void set_up(carc_setup *setup, void *memory)
{
    config *self = memory;

    self->lake = carc_setup_mark(setup, "ferry", CARC_NO_TYPE);
    int lakes = carc_rules_marked_copies(carc_setup_rules(setup), self->lake);
    self->movable =
        carc_setup_value(setup, CARC_DEF(value, .name = "movable-ferry", .scope = CARC_PER_CELL,
                                         .room = lakes + 1, .hidden = true, .per_tile = true));
    self->verb = carc_setup_verb(
        setup, CARC_DEF(verb, .name = "ferry", .args = CARC_ARG_SPOT | CARC_ARG_OTHER_SPOT,
                        .types = 1U << CARC_ROAD, .apply = set_ferry,
                        .label = "Join these roads by the ferry",
                        .not_offered = "a ferry joins two roads of the new lake, or another two "
                                       "of a lake that is nearest along the new tile's roads",
                        .required = "the new lake must be given its ferry"));
    carc_setup_links(setup, CARC_NONE);
    carc_setup_offer(setup, carc_setup_step(setup, CARC_DEF(step, .name = "ferry", .order = -50)),
                     self->lake, offer_new_ferry);
    carc_setup_offer(
        setup,
        carc_setup_step(setup, CARC_DEF(step, .name = "move-ferry", .order = -49, .repeats = true,
                                        .begin = find_nearest_ferries)),
        CARC_ANY, offer_moves);
    carc_setup_when(setup, CARC_IF_VALUE, self->movable);
    self->donkey = carc_rules_find_figure_kind(carc_setup_rules(setup), "donkey");
    if (self->donkey != CARC_NONE &&
        strcmp(carc_rules_figure_kind(carc_setup_rules(setup), self->donkey)->expansion,
               "donkey") == 0) {
        carc_setup_refusal(setup, "donkey", guarded);
        carc_setup_veto(setup, self->verb, guard_donkeys_road);
    }
}

static const carc_phrase phrases[] = {
    {CARC_SAY_STEP, "ferry", "sets the ferry", NULL},
    {CARC_SAY_STEP, "move-ferry", "may move a ferry", NULL},
    {0},
};

const carc_expansion carc_ferries = {
    .size = sizeof(carc_expansion),
    .name = "ferries",
    .help = "The Ferries: movable ferries decide which roads meet at a lake.",
    .sets = "ferries",
    .summary =
        "At a lake, a ferry joins two of the roads, and the others end. Whoever places a lake sets "
        "its ferry, and whoever lengthens a road may move the nearest ferries on it.",
    .phrases = phrases,
    .setup = set_up,
    .config_size = sizeof(config),
};
