/* The Princess & the Dragon: the dragon, the fairy, the princess and the magic portal. */
#include <carc/expansion.h>

enum { DRAGON_STEPS = 6, FAIRY_TURN_POINTS = 1, FAIRY_SCORING_POINTS = 3 };
enum { MAY, MUST, OFF };

typedef struct config {
    int volcano, dragon_mark, princess_mark;
    int dragon, fairy; /* figure kinds, or CARC_NONE if switched off */
    int dragon_verb, fairy_verb, princess_verb;
    int princess; /* MAY, MUST or OFF */
} config;

/* Where the dragon has been during its present move, from its starting tile on. */
typedef struct trail {
    int visits;
    carc_cell visited[DRAGON_STEPS + 1];
} trail;

typedef struct state {
    trail flight;
    int fairy_seat; /* 1 + the player whose follower the fairy is next to, or 0 */
} state;

static const state *state_of(const carc_ctx *ctx)
{
    return carc_ctx_state(ctx);
}

static state *edit(carc_ctx *ctx)
{
    return carc_ctx_edit_state(ctx);
}

static int neutral(const carc_ctx *ctx, int kind)
{
    return carc_figure_find(carc_ctx_game(ctx), CARC_NONE, kind);
}

static bool stands_at(const carc_game *game, int figure, carc_cell cell)
{
    carc_cell stand;

    return carc_figure_cell(game, figure, &stand) && carc_cell_equal(stand, cell);
}

/* ---- The dragon ---- */

static const char *hold_back_dragon_tiles(const carc_ctx *ctx, carc_move move)
{
    const config *self = carc_ctx_config(ctx);
    const carc_game *game = carc_ctx_game(ctx);

    if (carc_rules_tile_marks(carc_game_rules(game), carc_move_tile(move), self->dragon_mark) &&
        !carc_figure_cell(game, neutral(ctx, self->dragon), NULL))
        return "a dragon tile cannot be drawn until a volcano has been placed";
    return NULL;
}

static const char *keep_off_the_dragon(const carc_ctx *ctx, carc_move move)
{
    const config *self = carc_ctx_config(ctx);

    return stands_at(carc_ctx_game(ctx), neutral(ctx, self->dragon), carc_move_cell(move))
               ? "no figure may be put on the dragon's tile"
               : NULL;
}

static void wake_dragon(carc_ctx *ctx, const carc_event *event)
{
    const config *self = carc_ctx_config(ctx);
    const carc_game *game = carc_ctx_game(ctx);
    trail *flight = &edit(ctx)->flight;

    if (carc_rules_tile_marks(carc_game_rules(game), event->tile, self->volcano)) {
        if (!carc_figure_cell(game, neutral(ctx, self->dragon), NULL))
            carc_ctx_review_draws(ctx);
        carc_ctx_move_neutral(ctx, neutral(ctx, self->dragon), event->cell, 0);
    }
    if (carc_rules_tile_marks(carc_game_rules(game), event->tile, self->dragon_mark))
        flight->visits = carc_figure_cell(game, neutral(ctx, self->dragon), &flight->visited[0]);
}

static void rest_dragon(carc_ctx *ctx, const carc_event *event)
{
    (void)event;
    edit(ctx)->flight = (trail){0};
}

static void offer_dragon_steps(const carc_ctx *ctx, carc_offer *offer)
{
    const config *self = carc_ctx_config(ctx);
    const trail *flight = &state_of(ctx)->flight;
    const carc_game *game = carc_ctx_game(ctx);
    carc_move_def move = {.size = sizeof move, .verb = self->dragon_verb};
    int fairy = neutral(ctx, self->fairy);

    if (flight->visits == 0 || flight->visits > DRAGON_STEPS)
        return;
    carc_offer_player(offer, (carc_game_turn_player(game) + flight->visits - 1) %
                                 carc_rules_player_count(carc_game_rules(game)));
    for (int port = CARC_N; port <= CARC_W; port += 3) {
        move.cell = carc_cell_neighbour(flight->visited[flight->visits - 1], (carc_port)port);
        bool visited = false;
        for (int i = 0; i < flight->visits; i++)
            visited |= carc_cell_equal(flight->visited[i], move.cell);
        if (!visited && carc_board_tile(game, move.cell) != CARC_NONE &&
            !stands_at(game, fairy, move.cell))
            carc_offer_move(offer, &move, true);
    }
}

static void move_dragon(carc_ctx *ctx, carc_move move)
{
    const config *self = carc_ctx_config(ctx);
    const carc_game *game = carc_ctx_game(ctx);
    trail *flight = &edit(ctx)->flight;
    carc_cell cell = carc_move_cell(move);

    flight->visited[flight->visits++] = cell;
    carc_ctx_move_neutral(ctx, neutral(ctx, self->dragon), cell, 0);
    bool alone = carc_board_figures(game, cell, NULL, 0) == 1;
    for (int figure = carc_figure_count(game) - 1; !alone && figure >= 0; figure--)
        if (carc_figure_owner(game, figure) != CARC_NONE && stands_at(game, figure, cell))
            carc_ctx_send_home(ctx, figure, "dragon");
}

static void set_up_dragon(carc_setup *setup, config *self, bool after_scoring)
{
    static const carc_figure_def dragon = {
        .size = sizeof dragon, .name = "dragon", .neutral = true};
    static const carc_verb_def verb = {
        .size = sizeof verb,
        .name = "dragon",
        .args = CARC_ARG_CELL,
        .apply = move_dragon,
        .not_offered = "when it moves, the dragon steps to a neighbouring tile that it has not "
                       "visited and that does not hold the fairy",
        .required = "the dragon must be moved",
    };
    carc_step_def step = {.size = sizeof step,
                          .name = "dragon",
                          .timing = after_scoring ? CARC_AFTER_SCORING : CARC_AFTER_ACTION,
                          .repeats = true};

    self->volcano = carc_setup_mark(setup, "volcano", CARC_NO_TYPE);
    self->dragon_mark = carc_setup_mark(setup, "dragon", CARC_NO_TYPE);
    self->dragon = carc_setup_figure(setup, &dragon);
    self->dragon_verb = carc_setup_verb(setup, &verb);
    carc_setup_offer(setup, carc_setup_step(setup, &step), self->dragon_mark, offer_dragon_steps);
    carc_setup_veto(setup, CARC_VERB_DRAW, hold_back_dragon_tiles);
    carc_setup_veto(setup, CARC_VERB_PUT, keep_off_the_dragon);
    carc_setup_event(setup, CARC_EVENT_TILE_PLACED, wake_dragon);
    carc_setup_event(setup, CARC_EVENT_TURN_ENDED, rest_dragon);
}

/* ---- The fairy. She has a spot only while she is next to the follower on it. ---- */

static carc_spot fairy_spot(const carc_ctx *ctx)
{
    const config *self = carc_ctx_config(ctx);

    return carc_figure_spot(carc_ctx_game(ctx), neutral(ctx, self->fairy));
}

static bool fairy_is_with(const carc_ctx *ctx, int player)
{
    return player != CARC_NONE && state_of(ctx)->fairy_seat == player + 1;
}

static void offer_fairy(const carc_ctx *ctx, carc_offer *offer)
{
    const config *self = carc_ctx_config(ctx);

    carc_offer_followers(offer, self->fairy_verb, carc_game_player(carc_ctx_game(ctx)), false);
}

static const char *veto_staying(const carc_ctx *ctx, carc_move move)
{
    return carc_move_spot(move) == fairy_spot(ctx) ? "the fairy is next to that follower already"
                                                   : NULL;
}

static void move_fairy(carc_ctx *ctx, carc_move move)
{
    const config *self = carc_ctx_config(ctx);

    edit(ctx)->fairy_seat = carc_game_player(carc_ctx_game(ctx)) + 1;
    carc_ctx_move_neutral(ctx, neutral(ctx, self->fairy), carc_move_cell(move),
                          carc_move_spot(move));
}

static void leave_fairy_behind(carc_ctx *ctx, const carc_event *event)
{
    const config *self = carc_ctx_config(ctx);

    if (!fairy_is_with(ctx, event->player) || event->spot != fairy_spot(ctx) ||
        !carc_figure_follower(carc_ctx_game(ctx), event->figure))
        return;
    edit(ctx)->fairy_seat = 0;
    carc_ctx_move_neutral(ctx, neutral(ctx, self->fairy), event->cell, 0);
}

static void pay_fairy_turn(carc_ctx *ctx, const carc_event *event)
{
    if (!carc_game_extra_turn(carc_ctx_game(ctx)) && fairy_is_with(ctx, event->player))
        carc_ctx_award(ctx, event->player, FAIRY_TURN_POINTS, fairy_spot(ctx), "fairy");
}

static void score_fairy(const carc_ctx *ctx, carc_spot spot, int player, carc_tally *tally)
{
    const carc_game *game = carc_ctx_game(ctx);

    if (fairy_is_with(ctx, player) &&
        carc_feature_id(game, fairy_spot(ctx)) == carc_feature_id(game, spot))
        carc_tally_bonus(tally, FAIRY_SCORING_POINTS, "fairy");
}

static void set_up_fairy(carc_setup *setup, config *self)
{
    static const carc_figure_def fairy = {.size = sizeof fairy, .name = "fairy", .neutral = true};
    static const carc_verb_def verb = {
        .size = sizeof verb,
        .name = "fairy",
        .args = CARC_ARG_SPOT,
        .apply = move_fairy,
        .not_offered = "the fairy moves only to one of your own followers",
        .no_put = "you moved the fairy, so you may not place a figure this turn",
    };

    self->fairy = carc_setup_figure(setup, &fairy);
    self->fairy_verb = carc_setup_verb(setup, &verb);
    carc_setup_offer(setup, CARC_STEP_ACTION, CARC_ANY, offer_fairy);
    carc_setup_veto(setup, self->fairy_verb, veto_staying);
    carc_setup_event(setup, CARC_EVENT_FIGURE_LEFT, leave_fairy_behind);
    carc_setup_event(setup, CARC_EVENT_TURN_BEGAN, pay_fairy_turn);
    carc_setup_score(setup, CARC_NO_TYPE, score_fairy);
}

/* ---- The princess and the portal ---- */

static const char princess_rule[] =
    "you may send home only a knight in the city that has the new tile's princess";

static void offer_knights(const carc_ctx *ctx, carc_offer *offer)
{
    const config *self = carc_ctx_config(ctx);

    carc_offer_followers(offer, self->princess_verb, CARC_ANY, self->princess == MUST);
}

static const char *spare_other_cities(const carc_ctx *ctx, carc_move move)
{
    const config *self = carc_ctx_config(ctx);
    const carc_game *game = carc_ctx_game(ctx);
    carc_spot spot = carc_move_spot(move);

    if (carc_spot_type(spot) == CARC_CITY &&
        carc_feature_reaches(game, spot, carc_board_last_cell(game), self->princess_mark))
        return NULL;
    return princess_rule;
}

static void send_knight_home(carc_ctx *ctx, carc_move move)
{
    carc_ctx_send_home(ctx, carc_spot_follower(carc_ctx_game(ctx), carc_move_spot(move)),
                       "princess");
}

static void set_up_princess(carc_setup *setup, config *self)
{
    static const carc_verb_def verb = {
        .size = sizeof verb,
        .name = "princess",
        .args = CARC_ARG_SPOT,
        .apply = send_knight_home,
        .not_offered = princess_rule,
        .required = "in this game the princess must send a knight home when she can",
        .no_put = "you sent a knight home, so you may not place a figure this turn",
    };

    self->princess_mark = carc_setup_mark(setup, "princess", CARC_CITY);
    self->princess_verb = carc_setup_verb(setup, &verb);
    carc_setup_offer(setup, CARC_STEP_ACTION, self->princess_mark, offer_knights);
    carc_setup_veto(setup, self->princess_verb, spare_other_cities);
}

static void offer_every_tile(const carc_ctx *ctx, carc_offer *offer)
{
    const carc_game *game = carc_ctx_game(ctx);

    for (int i = 0, count = carc_board_count(game); i < count; i++)
        carc_offer_puts(offer, carc_board_cell(game, i));
}

static void set_up(carc_setup *setup, void *memory)
{
    config *self = memory;
    bool after_scoring = carc_setup_choice(setup, "dragon-moves", "before-scoring|after-scoring",
                                           "When in the turn the dragon moves.");

    self->dragon = self->fairy = CARC_NONE;
    self->princess = carc_setup_choice(setup, "princess", "may|must|off",
                                       "Whether a princess sends a knight home.");
    if (self->princess != OFF)
        set_up_princess(setup, self);
    if (carc_setup_switch(setup, "dragon", true,
                          "The dragon roams, and sends home whoever it meets."))
        set_up_dragon(setup, self, after_scoring);
    if (carc_setup_switch(setup, "fairy", true, "The fairy bars the dragon and pays her follower."))
        set_up_fairy(setup, self);
    if (carc_setup_switch(setup, "portal", true, "A portal lets a follower go on any tile."))
        carc_setup_offer(setup, CARC_STEP_ACTION, carc_setup_mark(setup, "portal", CARC_NO_TYPE),
                         offer_every_tile);
}

const carc_expansion carc_princess_dragon = {
    .size = sizeof(carc_expansion),
    .name = "princess-dragon",
    .help = "The Princess & the Dragon: the dragon, the fairy, the princess and the magic portal.",
    .setup = set_up,
    .config_size = sizeof(config),
    .state_size = sizeof(state),
};
