/* The parts of a state, and of a position, that only some expansions have. */
#include "engine/trial.h"
#include "protocol/client.h"

#include <carc/expansion.h>

TEST(details_put_each_figure_and_retired_feature_on_its_own_tile)
{
    json_t *file = json_load_file("tests/fuzz/seeds/positions/mixed.json", 0, NULL);
    const char *request = format("{\"cmd\": \"new\", \"game\": %s}", json_at(file, ""));
    json_t *figure;
    size_t i;

    json_decref(file);
    open_session(NULL);
    assert_json(ask("%s", request), "ok", "true");
    json_t *state = ask("{'cmd': 'state', 'details': true}");
    assert_json(state, "extra_turn", "true");
    assert_json(state, "retired", "['-5,0 city:W','-6,0 city:E']");
    ck_assert_double_eq_tol(strtod(json_at(state, "markers/-5,0 city:W/1"), NULL), 0.5, 0.5);
    ck_assert_uint_gt(json_array_size(json_object_get(state, "figures")), 5);
    json_array_foreach (json_object_get(state, "figures"), i, figure)
        for (int axis = 0; axis < 2; axis++)
            ck_assert_double_eq_tol(strtod(json_at(figure, format("at/%d", axis)), NULL),
                                    strtod(json_at(figure, format("cell/%d", axis)), NULL) + 0.5,
                                    0.5);
    close_session();
}

TEST(a_tile_that_is_in_no_set_is_described_too)
{
    open_session(NULL);
    json_t *reply = ask("{'cmd': 'tiles', 'tile': 'ABBEY', 'rules': {'with': ['abbey-mayor']}}");
    assert_json(reply, "tiles/ABBEY/id", "'ABBEY'");
    assert_json(reply, "tiles/ABBEY/segments/0/type", "'monastery'");
    close_session();
}

static void declare_values(carc_setup *setup)
{
    carc_setup_value(setup,
                     VALUE(.name = "wish", .scope = CARC_PER_PLAYER, .unit = CARC_UNIT_TILE));
    carc_setup_value(setup, VALUE(.name = "champion", .unit = CARC_UNIT_FIGURE_KIND));
}

static json_t *set_out(const char *values)
{
    return ask(
        "{'cmd': 'new', 'game': {'format': 'carc-game', 'version': 2, 'players': ['A', 'B'], "
        "'sets': ['base'], 'expansions': ['trial'], 'moves': [], 'position': {'board': "
        "[{'tile': 'D', 'cell': [0, 0]}], 'values': %s}}}",
        values);
}

TEST(values_that_name_a_tile_or_a_kind_come_back_as_they_were_stated)
{
    static const char values[] =
        "[{'name':'wish','value':'U','player':1},{'name':'champion','value':'meeple'}]";

    ck_assert(add_trial(declare_values));
    open_session(NULL);
    assert_json(set_out(values), "ok", "true");
    assert_json(ask("{'cmd': 'state'}"), "values", values);
    assert_json(ask("{'cmd': 'position'}"), "game/position/values", values);
    set_out("[{'name':'wish','value':'U','player':1},{'name':'wish','value':'V','player':1}]");
    assert_has(carc_text_data(out), "has been given already");
    close_session();
}

TEST(nothing_is_undone_before_the_first_move_or_dealt_after_a_draw)
{
    open_session(NULL);
    ask("{'cmd': 'new', 'rules': {}}");
    assert_has(ask_text("{'cmd': 'undo'}"), "there is no move to undo");
    assert_json(ask("{'cmd': 'deal'}"), "ok", "true");
    assert_has(ask_text("{'cmd': 'deal'}"), "no draw is due");
    close_session();
}
