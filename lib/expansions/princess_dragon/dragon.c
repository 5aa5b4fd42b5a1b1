/* The dragon, which a volcano wakes and a dragon tile sends roaming. */
#include "box.h"

enum { STEPS = 6 };

static const char asleep[] = "a dragon tile cannot be drawn until a volcano has been placed";
static const char in_the_way[] = "no figure may be put on the dragon's tile";

static int the_dragon(const carc_ctx *ctx)
{
    const princess_dragon_config *self = carc_ctx_config(ctx);

    return carc_figure_find(carc_ctx_game(ctx), CARC_NONE, self->dragon);
}

static const char *hold_back_dragon_tiles(const carc_ctx *ctx, carc_move move)
{
    const princess_dragon_config *self = carc_ctx_config(ctx);
    const carc_rules *rules = carc_game_rules(carc_ctx_game(ctx));

    return carc_rules_tile_marks(rules, carc_move_tile(move), self->dragon_mark) ? asleep : NULL;
}

static const char *keep_off_the_dragon(const carc_ctx *ctx, carc_move move)
{
    const princess_dragon_config *self = carc_ctx_config(ctx);

    if (self->dragon_spares_sites &&
        !carc_count_spots(carc_ctx_game(ctx),
                          CARC_FILTER(.feature = carc_move_spot(move), .only = CARC_CLAIMABLE)))
        return NULL;
    return carc_neutral_is_at(carc_ctx_game(ctx), self->dragon, carc_move_cell(move)) ? in_the_way
                                                                                      : NULL;
}

static void summon_dragon(carc_ctx *ctx, const carc_event *event)
{
    if (!carc_figure_cell(carc_ctx_game(ctx), the_dragon(ctx), NULL))
        carc_ctx_review_draws(ctx);
    carc_ctx_move_neutral(ctx, the_dragon(ctx), event->cell, 0);
}

static void rouse_dragon(carc_ctx *ctx, const carc_event *event)
{
    const princess_dragon_config *self = carc_ctx_config(ctx);
    (void)event;
    if (carc_figure_cell(carc_ctx_game(ctx), the_dragon(ctx), NULL))
        carc_ctx_set_value(ctx, self->trail, 0, 1);
}

/* Sides are numbered clockwise, from 0 in the north. */
static carc_cell neighbour(carc_cell cell, unsigned side)
{
    static const int east[] = {0, 1, 0, -1}, south[] = {-1, 0, 1, 0};

    return (carc_cell){cell.x + east[side], cell.y + south[side]};
}

/* A bit for the side of `from` at which `to` lies, or 0 if it is no neighbour. */
static unsigned side_towards(carc_cell from, carc_cell to)
{
    static const unsigned char sides[4][4] = {{0, 1, 0}, {8, 0, 2}, {0, 4, 0}};
    unsigned x = (unsigned)(to.x - from.x + 1), y = (unsigned)(to.y - from.y + 1);

    return sides[y % 4][x % 4] & -(unsigned)((x | y) < 4);
}

/* A bit for each side at which the dragon has been, found by retracing its steps. */
static unsigned visited_sides(unsigned trail)
{
    carc_cell here = {0, 0}, earlier = here;
    unsigned sides = 0;

    for (int step = 1; step < STEPS; step++, trail /= 4) {
        earlier = neighbour(earlier, (trail + 2) % 4);
        if (step % 2)
            sides |= side_towards(here, earlier) * (trail > 1);
    }
    return sides;
}

/* The dragon never enters such a tile. */
static bool is_walled_all_round(const carc_tile *tile)
{
    enum {
        SIDES = 1 << CARC_N | 1 << CARC_E | 1 << CARC_S | 1 << CARC_W,
        PORTS = (2 << CARC_WNW) - 1
    };

    return (tile->walled | SIDES) == PORTS;
}

/* Those who are still in the game move it in turn. */
static int mover_of(const carc_game *game, int step)
{
    int players = carc_rules_player_count(carc_game_rules(game));
    int player = carc_game_turn_player(game);
    int gone = 0;

    for (int each = 0; each < players; each++)
        gone |= carc_game_withdrawn(game, each);
    if (!gone)
        return (player + step - 1) % players;
    while (carc_game_withdrawn(game, player) || --step > 0)
        player = (player + 1) % players;
    return player;
}

static void offer_dragon_steps(const carc_ctx *ctx, carc_offer *offer)
{
    const princess_dragon_config *self = carc_ctx_config(ctx);
    const carc_game *game = carc_ctx_game(ctx);
    unsigned trail = (unsigned)carc_game_value(game, self->trail, 0);
    unsigned ways = 0;
    carc_cell from;

    if (!trail || trail >> 2 * STEPS || !carc_figure_cell(game, the_dragon(ctx), &from))
        return;
    carc_offer_player(offer, mover_of(game, (31 - __builtin_clz(trail)) / 2 + 1));
    carc_cell fairy = from;
    carc_figure_cell(game, carc_figure_find(game, CARC_NONE, self->fairy), &fairy);
    for (unsigned side = 0; side < 4; side++)
        ways |= (unsigned)(carc_board_tile(game, neighbour(from, side)) != CARC_NONE) << side;
    for (ways &= ~(visited_sides(trail) | side_towards(from, fairy)); ways; ways &= ways - 1) {
        carc_cell to = neighbour(from, (unsigned)__builtin_ctz(ways));
        if (!self->any_walled ||
            !is_walled_all_round(carc_rules_tile(carc_game_rules(game), carc_board_tile(game, to))))
            carc_offer_move(offer, CARC_DEF(move, .verb = self->dragon_verb, .cell = to), true);
    }
}

static void move_dragon(carc_ctx *ctx, carc_move move)
{
    const princess_dragon_config *self = carc_ctx_config(ctx);
    const carc_game *game = carc_ctx_game(ctx);
    carc_cell to = carc_move_cell(move), from = to;

    carc_figure_cell(game, the_dragon(ctx), &from);
    int side = (to.x > from.x) + 2 * (to.y > from.y) + 3 * (to.x < from.x);
    carc_ctx_set_value(ctx, self->trail, 0, carc_game_value(game, self->trail, 0) * 4 + side);
    carc_ctx_move_neutral(ctx, the_dragon(ctx), to, 0);
    CARC_EACH_FIGURE (figure, game, CARC_FILTER(.area = CARC_ON, .cell = to, .only = CARC_EXPOSED))
        carc_ctx_send_home(ctx, figure, "dragon");
}

void carc_set_up_dragon(carc_setup *setup, princess_dragon_config *self)
{
    static const carc_verb_def verb = {
        .size = sizeof verb,
        .name = "dragon",
        .args = CARC_ARG_CELL,
        .apply = move_dragon,
        .label = "Move the dragon",
        .not_offered = "when it moves, the dragon steps to a neighbouring tile that it has not "
                       "visited and that does not hold the fairy",
        .required = "the dragon must be moved",
    };
    carc_step_def step = {.size = sizeof step,
                          .name = "dragon",
                          .timing = self->dragon_late ? CARC_AFTER_SCORING : CARC_AFTER_ACTION,
                          .repeats = true};

    for (int tile = 0; carc_rules_tile(carc_setup_rules(setup), tile); tile++)
        self->any_walled |= is_walled_all_round(carc_rules_tile(carc_setup_rules(setup), tile));
    int volcano = carc_setup_mark(setup, "volcano", CARC_NO_TYPE);
    self->dragon_mark = carc_setup_mark(setup, "dragon", CARC_NO_TYPE);
    self->dragon = carc_setup_figure(setup, CARC_DEF(figure, .name = "dragon", .neutral = true));
    self->trail = carc_setup_value(
        setup, CARC_DEF(value, .name = "dragon-trail", .hidden = true, .per_tile = true));
    self->dragon_verb = carc_setup_verb(setup, &verb);
    carc_setup_offer(setup, carc_setup_step(setup, &step), self->dragon_mark, offer_dragon_steps);
    carc_setup_veto(setup, CARC_VERB_DRAW, hold_back_dragon_tiles);
    carc_setup_when(setup, CARC_UNLESS_ON_BOARD, self->dragon);
    carc_setup_veto(setup, CARC_VERB_PUT, keep_off_the_dragon);
    carc_setup_when(setup, CARC_IF_ON_BOARD, self->dragon);
    carc_setup_refusal(setup, "dragon-asleep", asleep);
    carc_setup_refusal(setup, "dragons-tile", in_the_way);
    carc_setup_event(setup, CARC_EVENT_TILE_PLACED, summon_dragon);
    carc_setup_when(setup, CARC_IF_MARK, volcano);
    carc_setup_event(setup, CARC_EVENT_TILE_PLACED, rouse_dragon);
    carc_setup_when(setup, CARC_IF_MARK, self->dragon_mark);
}
