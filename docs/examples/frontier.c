/* The Frontier, an example of four rules that change the board and the deck.
 *
 * - A follower in a camp scores 6 once the camp has a tile on each of its four sides.
 * - As the action, a player may lay a track from west to east across the new tile.
 * - The roads into the first two caves are one road, and so are those into the next two.
 * - A storm blows a tile out of the deck. None is drawn before a camp lies. */
#include <carc/expansion.h>

typedef struct config {
    int camp, cave, storm; /* marks */
    int track;             /* the overlay */
    int lay;               /* its verb */
} config;

/* ---- A site. ---- */

static bool admits_camper(const carc_ctx *ctx, carc_spot camp, int figure_kind)
{
    const carc_game *game = carc_ctx_game(ctx);

    return carc_rules_figure_kind(carc_game_rules(game), figure_kind)->ordinary &&
           carc_feature_followers(game, camp, CARC_ANY) == 0;
}

static void score_camp(const carc_ctx *ctx, carc_spot site, int player, carc_tally *tally)
{
    const config *self = carc_ctx_config(ctx);
    const carc_game *game = carc_ctx_game(ctx);

    (void)player;
    if (carc_spot_marks(game, site, self->camp) && carc_feature_complete(game, site))
        carc_tally_extra(tally, 6, "camp");
}

static void set_up_camps(carc_setup *setup, config *self)
{
    unsigned sides = 1U << CARC_NORTH | 1U << CARC_EAST | 1U << CARC_SOUTH | 1U << CARC_WEST;

    self->camp =
        carc_setup_site(setup, CARC_DEF(site, .name = "camp", .admits = admits_camper,
                                        .claimable = true, .scores = true, .completed_by = sides));
    carc_setup_score(setup, CARC_SITE, score_camp);
}

/* ---- An overlay. ---- */

static void offer_track(const carc_ctx *ctx, carc_offer *offer)
{
    const config *self = carc_ctx_config(ctx);
    const carc_game *game = carc_ctx_game(ctx);
    carc_cell cell = carc_board_last_cell(game);

    if (carc_game_can_overlay(game, cell, 0, self->track) &&
        carc_board_tile(game, carc_cell_neighbour(cell, CARC_W)) == CARC_NONE &&
        carc_board_tile(game, carc_cell_neighbour(cell, CARC_E)) == CARC_NONE)
        carc_offer_move(offer, CARC_DEF(move, .verb = self->lay), false);
}

static void lay_track(carc_ctx *ctx, carc_move move)
{
    const config *self = carc_ctx_config(ctx);

    (void)move;
    carc_ctx_overlay(ctx, carc_board_last_cell(carc_ctx_game(ctx)), self->track, "track");
}

static void set_up_tracks(carc_setup *setup, config *self)
{
    self->track = carc_setup_overlay(setup, CARC_ROAD, 1U << CARC_W | 1U << CARC_E);
    self->lay = carc_setup_verb(setup, CARC_DEF(verb, .name = "track", .apply = lay_track));
    carc_setup_offer(setup, CARC_STEP_ACTION, CARC_ANY, offer_track);
}

/* ---- A link. ---- */

static void join_caves(carc_ctx *ctx, const carc_event *event)
{
    const config *self = carc_ctx_config(ctx);
    const carc_game *game = carc_ctx_game(ctx);
    carc_spot mouth =
        carc_next_spot(game, CARC_FILTER(.area = CARC_NEW_TILE, .mark = self->cave), 0);

    (void)event;
    CARC_EACH_SPOT (other, game, CARC_FILTER(.mark = self->cave))
        if (other != mouth && !carc_spot_link(game, other))
            carc_ctx_link(ctx, mouth, other, "cave");
}

static void set_up_caves(carc_setup *setup, config *self)
{
    self->cave = carc_setup_mark(setup, "cave", CARC_ROAD);
    carc_setup_links(setup, self->cave);
    carc_setup_event(setup, CARC_EVENT_TILE_PLACED, join_caves);
    carc_setup_when(setup, CARC_IF_MARK, self->cave);
}

/* ---- The deck. ---- */

static const char *hold_back_storms(const carc_ctx *ctx, carc_move draw)
{
    const config *self = carc_ctx_config(ctx);
    const carc_game *game = carc_ctx_game(ctx);
    bool storm = carc_rules_tile_marks(carc_game_rules(game), carc_move_tile(draw), self->storm);
    bool camps = carc_count_spots(game, CARC_FILTER(.mark = self->camp));

    return storm && !camps ? "no storm comes before the first camp" : NULL;
}

static void release_storms(carc_ctx *ctx, const carc_event *event)
{
    (void)event;
    carc_ctx_review_draws(ctx);
}

static void blow_tile_away(carc_ctx *ctx, const carc_event *event)
{
    (void)event;
    if (carc_game_tiles_left(carc_ctx_game(ctx), CARC_ANY) > 0)
        carc_ctx_move_tile(ctx, CARC_ANY, CARC_DECK, CARC_ASIDE);
}

static void set_up_storms(carc_setup *setup, config *self)
{
    self->storm = carc_setup_mark(setup, "storm", CARC_NO_TYPE);
    carc_setup_event(setup, CARC_EVENT_TILE_PLACED, blow_tile_away);
    carc_setup_when(setup, CARC_IF_MARK, self->storm);
    carc_setup_veto(setup, CARC_VERB_DRAW, hold_back_storms);
    carc_setup_event(setup, CARC_EVENT_TILE_PLACED, release_storms);
    carc_setup_when(setup, CARC_IF_MARK, self->camp);
}

static void set_up(carc_setup *setup, void *memory)
{
    set_up_camps(setup, memory);
    set_up_tracks(setup, memory);
    set_up_caves(setup, memory);
    set_up_storms(setup, memory);
}

/* clang-format off */
static const char tiles[] = CARC_JSON({
  "format": "carc-tiles", "version": 3, "id": "frontier",
  "tiles": [
    {"id": "CAMP", "count": 4, "fields": "auto", "segments": [{"type": "camp"}]},
    {"id": "CAVE", "count": 4, "fields": "auto",
     "segments": [{"type": "road", "at": ["S"], "marks": ["cave"]}]},
    {"id": "STORM", "count": 2, "marks": ["storm"], "fields": "auto",
     "segments": [{"type": "road", "at": ["E", "W"]}]}
  ]
});
/* clang-format on */

const carc_expansion carc_plugin = {
    .size = sizeof(carc_expansion),
    .name = "frontier",
    .help = "The Frontier: camps, tracks, caves and storms.",
    .setup = set_up,
    .config_size = sizeof(config),
    .tiles = tiles,
};
