/* Filters find what plain queries find, conditions hold when they say, and sets are sampled evenly.
 */
#include "engine/trial.h"

static bool in_area(const carc_filter *filter, carc_cell cell)
{
    carc_cell centre = filter->area == CARC_NEW_TILE ? carc_board_last_cell(game) : filter->cell;
    int x = abs(cell.x - centre.x);
    int y = abs(cell.y - centre.y);

    return (!filter->tile_mark || carc_board_marks(game, cell, filter->tile_mark)) &&
           (filter->area == CARC_ANYWHERE ||
            (filter->area == CARC_AROUND    ? x <= 1 && y <= 1
             : filter->area == CARC_IN_LINE ? (!x || !y) && x + y <= filter->reach
                                            : !x && !y));
}

static bool is_chosen(const carc_filter *filter, carc_spot at)
{
    return in_area(filter, carc_spot_cell(at)) &&
           (!filter->mark || carc_spot_marks(game, at, filter->mark));
}

static bool passes(const carc_filter *filter, carc_spot at)
{
    bool complete = carc_feature_complete(game, at);
    bool chosen = is_chosen(filter, at);

    for (carc_spot part = 0;
         filter->only & CARC_WHOLE_FEATURES && (part = carc_feature_next_spot(game, at, part));)
        chosen |= is_chosen(filter, part);
    return chosen &&
           (!filter->types ||
            filter->types >> (carc_feature_retired(game, at) ? CARC_SITE : carc_spot_type(at)) &
                1) &&
           (!filter->feature ||
            carc_feature_id(game, at) == carc_feature_id(game, filter->feature)) &&
           !(filter->only & (complete ? CARC_UNFINISHED : CARC_COMPLETE)) &&
           !(filter->only & CARC_DUE && !carc_feature_due(game, at)) &&
           !(filter->only & CARC_UNTAKEN && carc_feature_followers(game, at, CARC_ANY)) &&
           !(filter->only & CARC_FEATURE_IDS && carc_feature_id(game, at) != at);
}

static bool is_held(const carc_filter *filter, carc_spot at)
{
    for (int figure = 0; figure < carc_figure_count(game); figure++)
        if (carc_figure_spot(game, figure) == at && carc_figure_follower(game, figure) &&
            filter->players >> carc_figure_owner(game, figure) & 1)
            return true;
    return !filter->players;
}

static void check_filter(const carc_filter *filter)
{
    carc_spot spots[32];
    int expected[3] = {0};

    for (int i = 0; i < carc_board_count(game); i++) {
        int before = expected[0];
        for (int left = carc_board_spots(game, carc_board_cell(game, i), spots, COUNT(spots));
             left-- > 0;)
            expected[0] += passes(filter, spots[left]) && is_held(filter, spots[left]);
        expected[1] += expected[0] > before;
    }
    for (int figure = 0; figure < carc_figure_count(game); figure++) {
        int owner = carc_figure_owner(game, figure);
        expected[2] += owner != CARC_NONE && carc_figure_spot(game, figure) &&
                       passes(filter, carc_figure_spot(game, figure)) &&
                       (!filter->players || filter->players >> owner & 1) &&
                       (!(filter->only & CARC_FOLLOWERS) || carc_figure_follower(game, figure));
    }
    REQUIRE(carc_count_spots(game, filter) == expected[0]);
    REQUIRE(carc_count_tiles(game, filter) == expected[1]);
    REQUIRE(carc_count_figures(game, filter) == expected[2]);
    CARC_EACH_SPOT (at, game, filter)
        REQUIRE(passes(filter, at) && expected[0]-- > 0);
    CARC_EACH_FIGURE (figure, game, filter)
        REQUIRE(passes(filter, carc_figure_spot(game, figure)) && expected[2]-- > 0);
    REQUIRE(expected[0] == 0 && expected[2] == 0);
}

/* 0 two times in three. */
static unsigned seldom(carc_random *random, unsigned value)
{
    return carc_random_below(random, 3) ? 0 : value;
}

TEST_EACH(a_filter_finds_what_plain_queries_find, 2)
{
    static const char *const marks[] = {"pennant", "tower segment", "tunnel", "hill"};
    carc_random random = carc_random_seed(3, (uint64_t)_i);

    start_def(
        (carc_rules_def){.players = _i ? 8 : 2,
                         .with = "tower,tunnel,hills-sheep,bridges-castles,traders-builders"});
    while (!carc_game_over(game)) {
        carc_cell cell = carc_board_cell(game, carc_random_below(&random, carc_board_count(game)));
        int mark = carc_rules_find_mark(rules, marks[carc_random_below(&random, COUNT(marks))]);
        unsigned only = 0;
        for (unsigned bit = 1; bit <= CARC_FOLLOWERS; bit *= 2)
            only |= seldom(&random, seldom(&random, bit));
        check_filter(
            CARC_FILTER(.area = (carc_area)carc_random_below(&random, 5), .cell = cell, .reach = 2,
                        .only = only, .mark = (int)seldom(&random, (unsigned)mark),
                        .tile_mark = (int)seldom(&random, seldom(&random, (unsigned)mark)),
                        .types = seldom(&random, (unsigned)carc_random_below(&random, 256)),
                        .players = seldom(&random, 5),
                        .feature = seldom(&random, 1) ? carc_board_spot(game, cell, CARC_NNW) : 0));
        REQUIRE(carc_record_play(record, carc_game_random_move(game, &random), NULL));
    }
}

static carc_condition condition;
static int flag, verb;

static void pay_a_point(carc_ctx *ctx)
{
    carc_ctx_award(ctx, 1, 1, 0, NULL);
}

static void raise_flag(carc_ctx *ctx, const carc_event *event)
{
    carc_ctx_set_value(ctx, flag, 0, event->cell.x == 2);
}

static void declare_condition(carc_setup *setup)
{
    int mark = carc_setup_mark(setup, "robbers-son", CARC_ROAD);
    int ox = carc_setup_figure(setup, FIGURE(.name = "ox"));

    flag = carc_setup_value(setup, VALUE(.name = "flag", .per_tile = true));
    carc_setup_event(setup, CARC_EVENT_TILE_PLACED, raise_flag);
    carc_setup_step(setup, STEP(.name = "pay", .begin = pay_a_point));
    carc_setup_when(setup, condition,
                    condition == CARC_IF_MARK        ? mark
                    : condition <= CARC_UNLESS_VALUE ? flag
                                                     : ox);
}

TEST_EACH(a_step_takes_place_only_under_its_condition, CARC_IF_DUE + 1)
{
    static const char *const turns[][2] = {{"U 1,0 0", "pass"},
                                           {"U 2,0 0", "put ox road:E"},
                                           {"E 0,-1 180", "pass"},
                                           {"RS1 0,1 180", "pass"}};
    static const char *const expected[] = {"0001", "0100", "1011", "1010", "0111", "1000", "0010"};

    condition = (carc_condition)_i;
    start_trial(declare_condition, "trial");
    for (int i = 0; i < COUNT(turns); i++) {
        int before = carc_game_score(game, 1);
        play(format("draw %.*s", (int)strcspn(turns[i][0], " "), turns[i][0]));
        play(i < 3 ? format("place %s", strchr(turns[i][0], ' ') + 1)
                   : format("%.*s", (int)strcspn(legal("place 3,0"), ";"), legal("place 3,0")));
        play(turns[i][1]);
        ck_assert_int_eq(carc_game_score(game, 1) - before, expected[_i][i] - '0');
        ck_assert_int_eq(carc_game_value(game, flag, 0), 0);
    }
}

static void offer_overlapping_sets(const carc_ctx *ctx, carc_offer *offer)
{
    (void)ctx;
    carc_offer_each(offer, verb, CARC_FILTER(.types = 1U << CARC_ROAD), false);
    carc_offer_each(offer, CARC_VERB_PUT, CARC_FILTER(.only = CARC_UNTAKEN), false);
    carc_offer_each(offer, CARC_VERB_PUT, CARC_FILTER(.types = 1U << CARC_CITY), false);
}

static const char *veto_the_start(const carc_ctx *ctx, carc_move move)
{
    (void)ctx;
    return carc_move_cell(move).x ? NULL : "not there";
}

static void declare_sets(carc_setup *setup)
{
    verb =
        carc_setup_verb(setup, VERB(.name = "visit", .args = CARC_ARG_CELL, .apply = do_nothing));
    carc_setup_verb(setup, VERB(.name = "put"));
    carc_setup_offer(setup, CARC_STEP_ACTION, CARC_ANY, offer_overlapping_sets);
    carc_setup_veto(setup, verb, veto_the_start);
}

TEST(sets_that_overlap_or_are_vetoed_are_listed_once_and_sampled_evenly)
{
    enum { EACH = 1000 };
    carc_random random = carc_random_seed(1, 0);
    carc_move moves[32];
    int seen[COUNT(moves)] = {0};

    start_trial(declare_sets, "trial");
    turn("U 1,0 0", "pass");
    turn("U 2,0 0", "");
    int count = carc_game_legal(game, moves, COUNT(moves));
    ck_assert_str_eq(legal("visit"), "visit 1,0; visit 2,0");
    ck_assert_int_eq(count, 2 + 10 + 1);
    for (int i = 0; i < EACH * count; i++) {
        carc_move move = carc_game_random_move(game, &random);
        int at = 0;
        while (at < count && moves[at] != move)
            at++;
        seen[at]++;
    }
    for (int i = 0; i <= count; i++)
        ck_assert_int_le(abs(seen[i] - (i < count ? EACH : 0)), i < count ? EACH / 8 : 0);
}
