/* The Gold Mines: ingots lie on tiles, and go to whoever wins a completed feature there. */
#include <carc/expansion.h>

enum { INGOTS_A_RATE = 3, BEST_RATE = 4 };

typedef struct config {
    int mine, verb;
    int gold;         /* a value: on each tile */
    int ingots;       /* a counter: in each hand */
    int castle_claim; /* the castles' value, which is positive on one that is about to score */
} config;

static void lay_first_ingot(carc_ctx *ctx)
{
    const config *self = carc_ctx_config(ctx);

    carc_ctx_add_value(ctx, self->gold, carc_cell_key(carc_board_last_cell(carc_ctx_game(ctx))), 1);
}

static void offer_neighbours(const carc_ctx *ctx, carc_offer *offer)
{
    const config *self = carc_ctx_config(ctx);
    const carc_game *game = carc_ctx_game(ctx);

    for (carc_direction way = CARC_NORTH; way <= CARC_NORTH_WEST; way++) {
        carc_cell cell = carc_cell_towards(carc_board_last_cell(game), way, 1);
        if (carc_board_tile(game, cell) != CARC_NONE)
            carc_offer_move(offer, CARC_DEF(move, .verb = self->verb, .cell = cell), true);
    }
}

static void lay_second_ingot(carc_ctx *ctx, carc_move move)
{
    const config *self = carc_ctx_config(ctx);

    carc_ctx_add_value(ctx, self->gold, carc_cell_key(carc_move_cell(move)), 1);
}

/* A bit for each player who wins a feature or a castle, scored now, that covers `cell`. A castle
 * covers the six tiles that lie around both of its halves. */
static unsigned claims_on(const carc_ctx *ctx, carc_cell cell)
{
    const config *self = carc_ctx_config(ctx);
    const carc_game *game = carc_ctx_game(ctx);
    unsigned claims = 0;
    carc_key castle;

    for (int i = 0, claim; (claim = carc_game_value_entry(game, self->castle_claim, i, &castle));
         i++)
        if (claim > 0 && carc_count_spots(game, CARC_FILTER(.feature = castle, .area = CARC_AROUND,
                                                            .cell = cell)) == 2)
            claims |= carc_feature_majority(game, castle);
    for (carc_spot due = 0; (due = carc_feature_next_due(game, due));)
        if (carc_feature_covers(game, due, cell) && carc_feature_complete(game, due))
            claims |= carc_feature_majority(game, due);
    return claims;
}

/* Of the tiles with gold that `player` claims, the most contested, northernmost, westernmost; or 0.
 */
static carc_key best_claim(const carc_ctx *ctx, int player)
{
    const config *self = carc_ctx_config(ctx);
    const carc_game *game = carc_ctx_game(ctx);
    carc_key best = 0;
    carc_key key;
    int most = 0;

    for (int i = 0; carc_game_value_entry(game, self->gold, i, &key); i++) {
        carc_cell cell = carc_spot_cell(key);
        carc_cell other = carc_spot_cell(best);
        unsigned claims = claims_on(ctx, cell);
        int rivals = 0;
        for (unsigned left = claims >> player & 1 ? claims : 0; left; left &= left - 1)
            rivals++;
        if (rivals > most || (rivals && rivals == most &&
                              (cell.y != other.y ? cell.y < other.y : cell.x < other.x))) {
            best = key;
            most = rivals;
        }
    }
    return best;
}

static bool any_winner(const carc_ctx *ctx)
{
    const config *self = carc_ctx_config(ctx);
    const carc_game *game = carc_ctx_game(ctx);
    carc_key castle;

    for (carc_spot due = 0; (due = carc_feature_next_due(game, due));)
        if (carc_feature_followers(game, due, CARC_ANY))
            return true;
    return carc_game_value_entry(game, self->castle_claim, 0, &castle) != 0;
}

static void deal_gold(carc_ctx *ctx, const carc_event *event)
{
    const config *self = carc_ctx_config(ctx);
    const carc_game *game = carc_ctx_game(ctx);
    int players = carc_rules_player_count(carc_game_rules(game));

    if (!any_winner(ctx))
        return;
    for (int player = event->player, skipped = 0; skipped < players;
         player = (player + 1) % players) {
        carc_key cell = best_claim(ctx, player);
        skipped = cell ? 0 : skipped + 1;
        if (cell) {
            carc_ctx_add_value(ctx, self->gold, cell, -1);
            carc_ctx_add_value(ctx, self->ingots, (carc_key)player, 1);
        }
    }
}

static void score_ingots(carc_ctx *ctx, const carc_event *event)
{
    const config *self = carc_ctx_config(ctx);
    const carc_game *game = carc_ctx_game(ctx);

    (void)event;
    for (int player = 0; player < carc_rules_player_count(carc_game_rules(game)); player++) {
        int ingots = carc_game_value(game, self->ingots, (carc_key)player);
        int rate = (ingots + INGOTS_A_RATE - 1) / INGOTS_A_RATE;
        if (ingots > 0)
            carc_ctx_award(ctx, player, ingots * (rate < BEST_RATE ? rate : BEST_RATE), 0, "gold");
    }
}

static void set_up(carc_setup *setup, void *memory)
{
    const carc_rules *rules = carc_setup_rules(setup);
    config *self = memory;

    self->mine = carc_setup_mark(setup, "gold", CARC_NO_TYPE);
    int mines = carc_rules_marked_copies(rules, self->mine);
    self->gold = carc_setup_value(setup, CARC_DEF(value, .name = "gold", .scope = CARC_PER_CELL,
                                                  .room = 2 * mines + 1, .loose = true));
    self->castle_claim = carc_rules_find_value(rules, "castle-claim");
    self->ingots = carc_setup_value(setup, CARC_DEF(value, .name = "ingots", .counter = true));
    self->verb = carc_setup_verb(
        setup,
        CARC_DEF(verb, .name = "gold", .args = CARC_ARG_CELL, .apply = lay_second_ingot,
                 .label = "Lay the second ingot",
                 .not_offered = "the second ingot goes on one of the tiles around a new gold mine",
                 .required = "the second ingot must be laid first"));
    int step = carc_setup_step(setup, CARC_DEF(step, .name = "gold", .timing = CARC_BEFORE_ACTION,
                                               .order = -40, .begin = lay_first_ingot));
    carc_setup_when(setup, CARC_IF_MARK, self->mine);
    carc_setup_offer(setup, step, CARC_ANY, offer_neighbours);
    carc_setup_event(setup, CARC_EVENT_SCORING_BEGAN, deal_gold);
    carc_setup_when(setup, CARC_IF_VALUE, self->gold);
    carc_setup_event(setup, CARC_EVENT_GAME_ENDED, score_ingots);
}

static const carc_phrase phrases[] = {
    {CARC_SAY_STEP, "gold", "lays the second ingot", NULL},
    {CARC_SAY_NAME, "ingots", "ingot|ingots", NULL},
    {0},
};

const carc_expansion carc_gold_mines = {
    .size = sizeof(carc_expansion),
    .name = "gold-mines",
    .help = "The Gold Mines: ingots on tiles go to the winners of the features there.",
    .sets = "gold-mines",
    .summary = "A gold tile gets an ingot, and you lay another on a tile next to it. The winners "
               "of a completed feature take the gold on its tiles. At the end each ingot pays 1; "
               "or 2 if you have four, 3 with seven, and 4 with ten.",
    .phrases = phrases,
    .setup = set_up,
    .config_size = sizeof(config),
};
