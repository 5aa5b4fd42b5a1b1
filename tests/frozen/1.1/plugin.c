/* Market Day: a plug-in of release 1.1. Its rules exist only to use each kind of hook. */
#include <carc/expansion.h>

typedef struct config {
    int stall, gate, vane;       /* marks */
    int giant, plaza_tile, ramp; /* a figure, a tile, an overlay */
    int plaza, link, arrest, raze, cash, stake, toss, deliver, wind; /* verbs */
    int coin, delivery;                                              /* steps */
    int built, stakes, due, visits, gusts, turns;                    /* values */
    int reach;                                                       /* an option */
} config;

static const char too_far[] = "the market reaches no further south";
static const char too_long[] = "no road has more than four tiles";

static void add_to(carc_ctx *ctx, int value, carc_key key, int amount)
{
    carc_ctx_set_value(ctx, value, key, carc_game_value(carc_ctx_game(ctx), value, key) + amount);
}

static carc_key player_key(const carc_ctx *ctx)
{
    return (carc_key)carc_game_player(carc_ctx_game(ctx));
}

static void offer_spot(carc_offer *offer, int verb, carc_spot spot)
{
    carc_move_def move = {.size = sizeof move, .verb = verb, .spot = spot};

    carc_offer_move(offer, &move, false);
}

/* ---- The board. ---- */

static const char *veto_south(const carc_ctx *ctx, int tile, carc_cell cell)
{
    const config *self = carc_ctx_config(ctx);

    (void)tile;
    return cell.y > self->reach ? too_far : NULL;
}

static const char *veto_long_road(const carc_ctx *ctx, carc_move move)
{
    const carc_game *game = carc_ctx_game(ctx);
    const carc_tile *tile = carc_rules_tile(carc_game_rules(game), carc_game_drawn_tile(game));

    for (int i = 0; i < tile->segment_count; i++) {
        carc_prospect road = {.size = sizeof road};

        if (carc_tile_segment(tile, i)->type == CARC_ROAD &&
            carc_feature_if_placed(game, move, i, &road, NULL, 0) != CARC_NONE && road.tiles > 4)
            return too_long;
    }
    return NULL;
}

/* A road from the west goes on over a ramp, towards an empty cell. */
static bool ramp_mends(const carc_ctx *ctx, carc_move move, unsigned misfits)
{
    const config *self = carc_ctx_config(ctx);
    const carc_game *game = carc_ctx_game(ctx);
    carc_cell cell = carc_move_cell(move);

    return misfits == 1U << CARC_W &&
           carc_board_edge(game, carc_cell_towards(cell, CARC_WEST, 1), CARC_E) == CARC_ROAD &&
           carc_board_tile(game, carc_cell_towards(cell, CARC_EAST, 1)) == CARC_NONE &&
           carc_game_can_overlay(game, cell, carc_move_rotation(move), self->ramp);
}

static void build_ramp(carc_ctx *ctx, carc_move move, unsigned misfits)
{
    const config *self = carc_ctx_config(ctx);

    (void)misfits;
    carc_ctx_overlay(ctx, carc_move_cell(move), self->ramp, "ramp");
}

static void offer_plazas(const carc_ctx *ctx, carc_offer *offer)
{
    const config *self = carc_ctx_config(ctx);
    const carc_game *game = carc_ctx_game(ctx);
    carc_move_def move = {.size = sizeof move, .verb = self->plaza};

    if (carc_game_value(game, self->built, player_key(ctx)) ||
        carc_game_hand(game, carc_game_player(game)) != CARC_NONE)
        return;
    for (int i = 0; carc_board_hole(game, i, &move.cell); i++)
        if (!carc_game_check_tile(game, self->plaza_tile, move.cell))
            carc_offer_move(offer, &move, false);
}

static void lay_plaza(carc_ctx *ctx, carc_move move)
{
    const config *self = carc_ctx_config(ctx);

    add_to(ctx, self->built, player_key(ctx), 1);
    carc_ctx_lay_tile(ctx, self->plaza_tile, carc_move_cell(move));
}

static void offer_link(const carc_ctx *ctx, carc_offer *offer)
{
    const config *self = carc_ctx_config(ctx);
    const carc_game *game = carc_ctx_game(ctx);
    carc_cell cell = carc_board_last_cell(game);
    carc_move_def move = {.size = sizeof move, .verb = self->link};

    move.spot = carc_cell_next_spot(game, cell, self->gate, 0);
    move.other_spot = carc_cell_next_spot(game, cell, self->gate, move.spot);
    if (!carc_spot_link(game, move.spot))
        carc_offer_move(offer, &move, false);
}

static void link_gates(carc_ctx *ctx, carc_move move)
{
    carc_ctx_link(ctx, carc_move_spot(move), carc_move_other_spot(move), NULL);
}

/* ---- Figures and scores. ---- */

static bool stall_takes(const carc_ctx *ctx, carc_spot spot, int figure_kind, bool reached)
{
    const config *self = carc_ctx_config(ctx);

    (void)spot;
    return reached && figure_kind != self->giant;
}

static void score_stall(const carc_ctx *ctx, carc_spot spot, int player, carc_tally *tally)
{
    const config *self = carc_ctx_config(ctx);

    (void)player;
    if (carc_spot_marks(carc_ctx_game(ctx), spot, self->stall)) {
        carc_tally_extra(tally, 9, "stall");
        carc_tally_halve(tally, "rent");
    }
}

static int weigh_giant(const carc_ctx *ctx, int figure)
{
    return carc_spot_type(carc_figure_spot(carc_ctx_game(ctx), figure)) == CARC_FIELD ? 3 : 0;
}

static int weigh_seat(const carc_ctx *ctx, int figure)
{
    return 1 + carc_figure_owner(carc_ctx_game(ctx), figure);
}

static void offer_giant(const carc_ctx *ctx, carc_offer *offer)
{
    const config *self = carc_ctx_config(ctx);

    carc_offer_action(offer, self->giant);
}

static void offer_arrests(const carc_ctx *ctx, carc_offer *offer)
{
    const config *self = carc_ctx_config(ctx);

    carc_offer_followers(offer, self->arrest, 1 - carc_game_player(carc_ctx_game(ctx)), false);
}

static void arrest(carc_ctx *ctx, carc_move move)
{
    const carc_game *game = carc_ctx_game(ctx);

    carc_ctx_hold(ctx, carc_move_figure(game, move), carc_game_player(game), "arrest");
}

/* A city on the new tile may be razed if it is due, and otherwise cashed in if it has followers. */
static void offer_cities(const carc_ctx *ctx, carc_offer *offer)
{
    const config *self = carc_ctx_config(ctx);
    const carc_game *game = carc_ctx_game(ctx);
    carc_spot city = carc_board_spot(game, carc_board_last_cell(game), CARC_N);

    if (!city || carc_spot_type(city) != CARC_CITY)
        return;
    if (carc_feature_due(game, city))
        offer_spot(offer, self->raze, city);
    else if (carc_feature_followers(game, city, CARC_ANY))
        offer_spot(offer, self->cash, city);
}

static void raze(carc_ctx *ctx, carc_move move)
{
    carc_ctx_retire(ctx, carc_move_spot(move), "razed");
}

static void cash(carc_ctx *ctx, carc_move move)
{
    carc_ctx_score_later(ctx, carc_move_spot(move));
}

static void count_due(carc_ctx *ctx, const carc_event *event)
{
    const config *self = carc_ctx_config(ctx);

    (void)event;
    for (carc_spot spot = 0; (spot = carc_feature_next_due(carc_ctx_game(ctx), spot));)
        add_to(ctx, self->due, 0, 1);
}

static void pay_due(carc_ctx *ctx, const carc_event *event)
{
    const config *self = carc_ctx_config(ctx);

    carc_ctx_award(ctx, event->player, carc_game_value(carc_ctx_game(ctx), self->due, 0), 0, "fee");
}

static int estimate(const carc_ctx *ctx, int player)
{
    const config *self = carc_ctx_config(ctx);

    return carc_game_value(carc_ctx_game(ctx), self->built, (carc_key)player) ? 0 : 40;
}

/* ---- The turn, chance and the deck. ---- */

static void count_turn(carc_ctx *ctx, const carc_event *event)
{
    const config *self = carc_ctx_config(ctx);

    (void)event;
    add_to(ctx, self->turns, 0, 1);
}

static void open_market(carc_ctx *ctx)
{
    const config *self = carc_ctx_config(ctx);
    const carc_game *game = carc_ctx_game(ctx);
    carc_spot stall = carc_cell_next_spot(game, carc_board_last_cell(game), self->stall, 0);

    if (stall)
        add_to(ctx, self->visits, stall, 1);
}

static void offer_stakes(const carc_ctx *ctx, carc_offer *offer)
{
    const config *self = carc_ctx_config(ctx);
    carc_move_def move = {.size = sizeof move, .verb = self->stake};

    for (move.number = 1; move.number <= 2; move.number++)
        carc_offer_move(offer, &move, false);
}

static void stake(carc_ctx *ctx, carc_move move)
{
    const config *self = carc_ctx_config(ctx);

    carc_ctx_set_value(ctx, self->stakes, player_key(ctx), carc_move_number(move));
    carc_ctx_call_step(ctx, self->coin);
}

static void offer_sides(const carc_ctx *ctx, carc_offer *offer)
{
    const config *self = carc_ctx_config(ctx);
    carc_move_def move = {.size = sizeof move, .verb = self->toss};

    for (move.number = 0; move.number < 2; move.number++)
        carc_offer_chance(offer, &move, 1 + 2 * move.number);
}

static void toss(carc_ctx *ctx, carc_move move)
{
    const config *self = carc_ctx_config(ctx);
    const carc_game *game = carc_ctx_game(ctx);
    int points = carc_game_value(game, self->stakes, player_key(ctx));

    carc_ctx_award(ctx, carc_game_player(game), carc_move_number(move) ? -points : 3 * points, 0,
                   "stake");
}

static void offer_wind(const carc_ctx *ctx, carc_offer *offer)
{
    const config *self = carc_ctx_config(ctx);
    const carc_game *game = carc_ctx_game(ctx);
    carc_cell cell = carc_board_last_cell(game);
    carc_move_def move = {.size = sizeof move,
                          .verb = self->wind,
                          .cell = carc_cell_towards(cell, carc_board_direction(game, cell), 1)};

    if (carc_board_tile(game, move.cell) != CARC_NONE)
        carc_offer_move(offer, &move, true);
}

static void blow(carc_ctx *ctx, carc_move move)
{
    const config *self = carc_ctx_config(ctx);
    const carc_game *game = carc_ctx_game(ctx);

    add_to(ctx, self->gusts, carc_cell_key(carc_move_cell(move)), 1);
    if (carc_game_tiles_left(game, CARC_ANY) < 4)
        return;
    carc_ctx_bury_tile(ctx);
    carc_ctx_call_step(ctx, self->delivery);
}

static void offer_deliveries(const carc_ctx *ctx, carc_offer *offer)
{
    const config *self = carc_ctx_config(ctx);

    carc_offer_deck(offer, self->deliver);
}

static void deliver(carc_ctx *ctx, carc_move move)
{
    carc_ctx_take_tile(ctx, carc_move_tile(move));
    carc_ctx_give_tile(ctx, carc_game_player(carc_ctx_game(ctx)), carc_move_tile(move));
}

/* ---- Setup. ---- */

static int add_verb(carc_setup *setup, const char *name, unsigned args, unsigned traits,
                    carc_apply_hook *apply)
{
    carc_verb_def def = {.size = sizeof def,
                         .name = name,
                         .args = args,
                         .apply = apply,
                         .label = name,
                         .words = args & CARC_ARG_WORD ? "heads|tails" : NULL,
                         .traits = traits};

    return carc_setup_verb(setup, &def);
}

static int add_step(carc_setup *setup, carc_step_def def, int mark, carc_offer_hook *offer)
{
    def.size = sizeof def;
    int step = carc_setup_step(setup, &def);

    carc_setup_offer(setup, step, mark, offer);
    return step;
}

static int add_value(carc_setup *setup, carc_value_def def)
{
    def.size = sizeof def;
    return carc_setup_value(setup, &def);
}

static void declare_pieces(carc_setup *setup, config *self)
{
    carc_site_def stall = {
        .size = sizeof stall, .name = "stall", .takes = stall_takes, .scores = true};
    carc_figure_def giant = {
        .size = sizeof giant, .name = "giant", .follower = true, .weigh = weigh_giant};
    carc_symbol symbol = {.size = sizeof symbol,
                          .subject = CARC_OF_MARK,
                          .name = "vane",
                          .svg = "<path d='M0-50l20 100h-40z'/>",
                          .label = "Weather vane",
                          .turns = true};

    self->stall = carc_setup_site(setup, &stall);
    self->gate = carc_setup_mark(setup, "gate", CARC_ROAD);
    self->vane = carc_setup_directed_mark(setup, "vane");
    self->giant = carc_setup_figure(setup, &giant);
    self->plaza_tile = carc_setup_blank_tile(setup, "PLAZA", CARC_MONASTERY, 2);
    self->ramp = carc_setup_overlay(setup, CARC_ROAD, 1U << CARC_E | 1U << CARC_W);
    carc_setup_links(setup, self->gate);
    carc_setup_symbols(setup, &symbol, 1);

    self->built = add_value(setup, (carc_value_def){.name = "plazas", .scope = CARC_PER_PLAYER});
    self->stakes = add_value(
        setup, (carc_value_def){.name = "stakes", .scope = CARC_PER_PLAYER, .per_turn = true});
    self->due = add_value(setup, (carc_value_def){.name = "due", .hidden = true, .per_turn = true});
    self->visits = add_value(setup, (carc_value_def){.name = "visits", .scope = CARC_PER_SPOT});
    self->gusts = add_value(setup, (carc_value_def){.name = "gusts", .scope = CARC_PER_CELL});
    self->turns = add_value(setup, (carc_value_def){.name = "turns"});
}

static void declare_moves(carc_setup *setup, config *self)
{
    self->plaza = add_verb(setup, "plaza", CARC_ARG_CELL, 0, lay_plaza);
    self->link =
        add_verb(setup, "link", CARC_ARG_SPOT | CARC_ARG_OTHER_SPOT, CARC_TRAIT_FREE, link_gates);
    self->arrest =
        add_verb(setup, "arrest", CARC_ARG_SPOT | CARC_ARG_FIGURE, CARC_TRAIT_EXCLUSIVE, arrest);
    self->raze = add_verb(setup, "raze", CARC_ARG_SPOT, 0, raze);
    self->cash = add_verb(setup, "cash", CARC_ARG_SPOT, 0, cash);
    self->stake = add_verb(setup, "stake", CARC_ARG_NUMBER, 0, stake);
    self->toss = add_verb(setup, "toss", CARC_ARG_WORD, CARC_TRAIT_BY_CHANCE, toss);
    self->wind = add_verb(setup, "wind", CARC_ARG_CELL, 0, blow);
    self->deliver = add_verb(setup, "deliver", CARC_ARG_TILE, CARC_TRAIT_BY_CHANCE, deliver);

    carc_setup_offer(setup, CARC_STEP_ACTION, self->gate, offer_link);
    carc_setup_offer(setup, CARC_STEP_ACTION, self->vane, offer_arrests);
    add_step(setup, (carc_step_def){.name = "plaza", .timing = CARC_BEFORE_DRAW, .lays_tile = true},
             CARC_ANY, offer_plazas);
    add_step(setup, (carc_step_def){.name = "wind", .timing = CARC_BEFORE_ACTION}, self->vane,
             offer_wind);
    add_step(setup, (carc_step_def){.name = "giant", .order = 1}, CARC_ANY, offer_giant);
    add_step(setup, (carc_step_def){.name = "cities", .order = 2}, CARC_ANY, offer_cities);
    add_step(setup,
             (carc_step_def){.name = "market",
                             .timing = CARC_AFTER_TURN,
                             .asks = CARC_ASKS_PLAYER_LAST,
                             .begin = open_market},
             self->stall, offer_stakes);
    self->coin = add_step(setup, (carc_step_def){.name = "coin", .timing = CARC_WHEN_CALLED},
                          CARC_ANY, offer_sides);
    self->delivery =
        add_step(setup, (carc_step_def){.name = "delivery", .timing = CARC_WHEN_CALLED}, CARC_ANY,
                 offer_deliveries);
}

static void set_up(carc_setup *setup, void *memory)
{
    config *self = memory;

    self->reach = carc_setup_number(setup, "reach", 2, 1, 9, "How far south tiles may lie.");
    declare_pieces(setup, self);
    declare_moves(setup, self);
    carc_setup_tile_veto(setup, veto_south);
    carc_setup_veto(setup, CARC_VERB_PLACE, veto_long_road);
    carc_setup_refusal(setup, "too-far", too_far);
    carc_setup_misfit(setup, ramp_mends, build_ramp);
    carc_setup_score(setup, CARC_SITE, score_stall);
    carc_setup_tiebreak(setup, weigh_seat, false);
    carc_setup_estimate(setup, estimate);
    carc_setup_turn_began(setup, count_turn);
    carc_setup_event(setup, CARC_EVENT_SCORING_BEGAN, count_due);
    carc_setup_event(setup, CARC_EVENT_SCORING_ENDED, pay_due);
}

const carc_expansion carc_plugin = {
    .size = sizeof(carc_expansion),
    .name = "market-day",
    .help = "Market Day: a little of everything, for two players.",
    .setup = set_up,
    .config_size = sizeof(config),
};
