/* The Watchtowers: a follower on a tower's tile earns what the tower sees when his road or city is
 * completed. */
#include <carc/expansion.h>

enum { FOLLOWERS, ROADS, CITIES, PENNANTS, MONASTERIES, TOWERS };

static const struct {
    const char *mark;
    int points;
} towers[TOWERS] = {{"watchtower-follower", 2},
                    {"watchtower-road", 1},
                    {"watchtower-city", 1},
                    {"watchtower-pennant", 2},
                    {"watchtower-monastery", 3}};

typedef struct config {
    int marks[TOWERS], pennant;
} config;

/* How much of what a tower looks for lies on `cell`. */
static int count_on(const carc_ctx *ctx, int tower, carc_cell cell)
{
    const config *self = carc_ctx_config(ctx);
    const carc_game *game = carc_ctx_game(ctx);
    int seen[TOWERS] = {0};

    for (carc_spot spot = 0; (spot = carc_cell_next_spot(game, cell, CARC_ANY, spot));) {
        seen[ROADS] |= carc_spot_type(spot) == CARC_ROAD;
        seen[CITIES] |= carc_spot_type(spot) == CARC_CITY && !carc_feature_retired(game, spot);
        seen[PENNANTS] +=
            carc_spot_type(spot) == CARC_CITY ? carc_spot_marks(game, spot, self->pennant) : 0;
        seen[MONASTERIES] += carc_spot_type(spot) == CARC_MONASTERY;
    }
    for (int figure = CARC_NONE;
         (figure = carc_figure_next(game, CARC_ANY, CARC_ANY, figure)) != CARC_NONE;)
        seen[FOLLOWERS] += carc_figure_follower(game, figure) &&
                           carc_cell_equal(carc_spot_cell(carc_figure_spot(game, figure)), cell);
    return seen[tower];
}

static void pay_watchmen(carc_ctx *ctx, const carc_event *event)
{
    const config *self = carc_ctx_config(ctx);
    const carc_game *game = carc_ctx_game(ctx);

    (void)event;
    for (int figure = CARC_NONE;
         (figure = carc_figure_next(game, CARC_ANY, CARC_ANY, figure)) != CARC_NONE;) {
        carc_spot spot = carc_figure_spot(game, figure);
        if ((carc_spot_type(spot) != CARC_ROAD && carc_spot_type(spot) != CARC_CITY) ||
            !carc_figure_follower(game, figure) || !carc_feature_due(game, spot))
            continue;
        for (int tower = 0; tower < TOWERS; tower++) {
            int seen = 0;
            if (!carc_board_marks(game, carc_spot_cell(spot), self->marks[tower]))
                continue;
            for (carc_direction way = CARC_NO_DIRECTION; way <= CARC_NORTH_WEST; way++)
                seen += count_on(ctx, tower, carc_cell_towards(carc_spot_cell(spot), way, 1));
            carc_ctx_award(ctx, carc_figure_owner(game, figure), seen * towers[tower].points, spot,
                           "watchtower");
        }
    }
}

static void set_up_art(carc_setup *setup);

static void set_up(carc_setup *setup, void *memory)
{
    config *self = memory;

    for (int tower = 0; tower < TOWERS; tower++)
        self->marks[tower] = carc_setup_mark(setup, towers[tower].mark, CARC_NO_TYPE);
    self->pennant = carc_rules_find_mark(carc_setup_rules(setup), "pennant");
    carc_setup_event(setup, CARC_EVENT_SCORING_BEGAN, pay_watchmen);
    carc_setup_sets(setup, "watchtowers", NULL);
    set_up_art(setup);
}

const carc_expansion carc_watchtowers = {
    .size = sizeof(carc_expansion),
    .name = "watchtowers",
    .help = "The Watchtowers: a follower beside a tower earns points for what lies around it.",
    .setup = set_up,
    .config_size = sizeof(config),
};

/* ---- Art. ---- */

static const char watchtower_city_mark[] =
    "<g stroke='#3d2c1e' stroke-width='2.5' stroke-linejoin='round' stroke-linecap='round'>"
    "<path d='M-26 40l5-58h22l5 58z' fill='#c9c2b6'/>"
    "<path d='M-26-18v-11h32v11z' fill='#a89f90'/>"
    "<path d='M-31-29l21-19 21 19z' fill='#46679a'/>"
    "<path d='M-15 40v-11a5 5 0 0 1 10 0v11zM-13-8h6v11h-6z' fill='#4a3524'/>"
    "<g transform='translate(21 16) scale(1.2)'><circle r='19' fill='#fffaf0'/><path d='M-12 "
    "10v-19h6v5h3v-5h6v5h3v-5h6v19z' fill='#e2b877' stroke-width='2'/></g>"
    "</g>";

static const char watchtower_follower_mark[] =
    "<g stroke='#3d2c1e' stroke-width='2.5' stroke-linejoin='round' stroke-linecap='round'>"
    "<path d='M-26 40l5-58h22l5 58z' fill='#c9c2b6'/>"
    "<path d='M-26-18v-11h32v11z' fill='#a89f90'/>"
    "<path d='M-31-29l21-19 21 19z' fill='#46679a'/>"
    "<path d='M-15 40v-11a5 5 0 0 1 10 0v11zM-13-8h6v11h-6z' fill='#4a3524'/>"
    "<g transform='translate(21 16) scale(1.2)'><circle r='19' fill='#fffaf0'/><path d='M0-11q6 0"
    " 4 7l8 3q0 4-6 4l4 8h-7l-3-4-3 4h-7l4-8q-6 0-6-4l8-3q-2-7 4-7z' fill='#d8342c' "
    "stroke='none'/></g>"
    "</g>";

static const char watchtower_monastery_mark[] =
    "<g stroke='#3d2c1e' stroke-width='2.5' stroke-linejoin='round' stroke-linecap='round'>"
    "<path d='M-26 40l5-58h22l5 58z' fill='#c9c2b6'/>"
    "<path d='M-26-18v-11h32v11z' fill='#a89f90'/>"
    "<path d='M-31-29l21-19 21 19z' fill='#46679a'/>"
    "<path d='M-15 40v-11a5 5 0 0 1 10 0v11zM-13-8h6v11h-6z' fill='#4a3524'/>"
    "<g transform='translate(21 16) scale(1.2)'><circle r='19' fill='#fffaf0'/><path d='M-10 "
    "11v-11l10-8 10 8v11z' fill='#c8553d' stroke-width='2'/><path d='M0-8v-8m-3 3h6' fill='none' "
    "stroke-width='2'/></g>"
    "</g>";

static const char watchtower_pennant_mark[] =
    "<g stroke='#3d2c1e' stroke-width='2.5' stroke-linejoin='round' stroke-linecap='round'>"
    "<path d='M-26 40l5-58h22l5 58z' fill='#c9c2b6'/>"
    "<path d='M-26-18v-11h32v11z' fill='#a89f90'/>"
    "<path d='M-31-29l21-19 21 19z' fill='#46679a'/>"
    "<path d='M-15 40v-11a5 5 0 0 1 10 0v11zM-13-8h6v11h-6z' fill='#4a3524'/>"
    "<g transform='translate(21 16) scale(1.2)'><circle r='19' fill='#fffaf0'/><path "
    "d='M-10-10h20v10q0 9-10 13q-10-4-10-13z' fill='#fff' stroke-width='2'/><path "
    "d='M-10-10h10v10h-10zM0 0h10q0 9-10 13z' fill='#2b5fb4' stroke='none'/></g>"
    "</g>";

static const char watchtower_road_mark[] =
    "<g stroke='#3d2c1e' stroke-width='2.5' stroke-linejoin='round' stroke-linecap='round'>"
    "<path d='M-26 40l5-58h22l5 58z' fill='#c9c2b6'/>"
    "<path d='M-26-18v-11h32v11z' fill='#a89f90'/>"
    "<path d='M-31-29l21-19 21 19z' fill='#46679a'/>"
    "<path d='M-15 40v-11a5 5 0 0 1 10 0v11zM-13-8h6v11h-6z' fill='#4a3524'/>"
    "<g transform='translate(21 16) scale(1.2)'><circle r='19' fill='#fffaf0'/><path d='M-6 "
    "11q-2-10 6-11t6-11' fill='none' stroke='#4a3524' stroke-width='9'/><path d='M-6 11q-2-10 "
    "6-11t6-11' fill='none' stroke='#fff' stroke-width='5'/></g>"
    "</g>";

static void set_up_art(carc_setup *setup)
{
    static const carc_symbol symbols[] = {
        {.size = sizeof(carc_symbol),
         .subject = CARC_OF_MARK,
         .name = "watchtower-city",
         .svg = watchtower_city_mark},
        {.size = sizeof(carc_symbol),
         .subject = CARC_OF_MARK,
         .name = "watchtower-follower",
         .svg = watchtower_follower_mark},
        {.size = sizeof(carc_symbol),
         .subject = CARC_OF_MARK,
         .name = "watchtower-monastery",
         .svg = watchtower_monastery_mark},
        {.size = sizeof(carc_symbol),
         .subject = CARC_OF_MARK,
         .name = "watchtower-pennant",
         .svg = watchtower_pennant_mark},
        {.size = sizeof(carc_symbol),
         .subject = CARC_OF_MARK,
         .name = "watchtower-road",
         .svg = watchtower_road_mark},
    };

    carc_setup_symbols(setup, symbols, sizeof symbols / sizeof *symbols);
}
