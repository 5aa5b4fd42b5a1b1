/* What a page that knows no rule is told. */
#include "protocol/client.h"

#include <math.h>

TEST(legal_moves_come_as_data)
{
    open_highway(NULL);
    assert_has(json_at(ask("{'cmd': 'legal', 'details': true}"), "moves/0"), "\"odds\":0.0256");
    ask_to_play("draw RS7; place 2,0 270");
    json_t *reply = ask("{'cmd': 'legal', 'points': true}");
    assert_has(json_at(reply, "moves/0/label"), "no meeple (Red's meeple)");
    assert_json(reply, "moves/0/verb", "'remove'");
    assert_json(reply, "moves/0/owner", "0");
    assert_json(reply, "moves/0/spot", "'1,0 road:E'");
    assert_json(reply, "moves/1/label", "'Put a meeple on the field'");
    assert_json(reply, "moves/2", "{'text':'pass','verb':'pass','label':'Pass','points':[0,0]}");
    ask_to_play("pass; draw U");
    assert_json(ask("{'cmd': 'legal', 'details': true}"), "moves/0/rotations", "[0,180]");
    close_session();
}

TEST(a_refusal_names_its_rule)
{
    open_highway(NULL);
    ask_to_play("draw U; place 2,0 0");
    assert_json(ask("{'cmd': 'play', 'move': 'put meeple road:E'}"), "rule", "'feature-taken'");
    assert_json(ask("{'cmd': 'preview', 'move': 'remove 1,0 road:E'}"), "rule",
                "'robbers-son.remove.not-offered'");
    assert_json(ask("{'cmd': 'play', 'move': 'fly'}"), "rule", "(absent)");
    ask_to_play("resign 0");
    assert_json(ask("{'cmd': 'best', 'bot': 'random'}"), "rule", "'game-over'");
    close_session();
}

TEST(the_manual_lists_exactly_the_codes_that_there_are)
{
    char *list = strstr(slurp("docs/protocol.md"), "| any game |");
    json_t *all = json_object();
    const carc_expansion *expansion;
    const char *code;
    json_t *sentence;
    size_t ticks = 0;

    *strchr(list, '#') = '\0';
    open_session(NULL);
    for (int i = 0; (expansion = carc_catalog_expansion(catalog, i)); i++)
        json_object_update(all, json_object_get(ask("{'cmd': 'rules', 'rules': {'with': ['%s']}}",
                                                    expansion->name),
                                                "refusals"));
    json_object_foreach (all, code, sentence)
        ck_assert_msg(strstr(list, format("`%s`", code)), "the manual lacks %s", code);
    for (const char *at = list; *at; at++)
        ticks += *at == '`';
    ck_assert_uint_eq(ticks, 2 * json_object_size(all));
    json_decref(all);
    close_session();
}

TEST(a_finished_game_has_a_ranking_with_whoever_resigned_last)
{
    open_session(NULL);
    ask("{'cmd': 'new', 'rules': {'players': 3}}");
    ask_to_play("draw U; place 1,0 0; put meeple road:E");
    assert_json(ask("{'cmd': 'state'}"), "ranking", "(absent)");
    ask_to_play("end");
    assert_json(ask("{'cmd': 'state'}"), "ranking", "[[0],[1,2]]");
    ask("{'cmd': 'undo'}");
    ask_to_play("resign 0");
    assert_json(ask("{'cmd': 'state'}"), "ranking", "[[1,2],[0]]");
    assert_json(ask("{'cmd': 'history', 'from': 3}"), "history/0/label", "'Red resigns'");
    close_session();
}

TEST(a_feature_is_found_by_its_segment_and_names_its_owners)
{
    open_highway(NULL);
    json_t *reply = ask("{'cmd': 'feature', 'cell': [1, 0], 'segment': 0}");
    assert_json(reply, "type", "'road'");
    assert_json(reply, "owners", "[0]");
    assert_has(json_at(reply, "segments"), quoted("{'cell':[1,0],'segment':0}"));
    assert_json(ask("{'cmd': 'scores'}"), "breakdown/0", "{'scored':{},'pending':{'road':2}}");
    close_session();
}

#define CITY "{'id': 'Z', 'segments': [{'type': 'city', 'at': ['N', 'E', 'S', 'W']}]}"
#define ROAD                                                                                       \
    "{'id': 'R', 'count': 3, 'fields': 'auto', 'segments': [{'type': 'road', 'at': ['E', 'W']}]}"
#define SET(start)                                                                                 \
    "{'format': 'carc-tiles', 'version': 2, 'id': 'x', 'start': '" start "', 'tiles': [" CITY      \
    ", " ROAD "]}"

TEST(pieces_are_drawn_without_the_tiles)
{
    open_session(NULL);
    ask("{'cmd': 'new', 'rules': {'players': ['<Ann>', 'Bo']}}");
    ask("{'cmd': 'play', 'move': 'draw U'}");
    ask("{'cmd': 'play', 'move': 'place 1,0 0'}");
    ask("{'cmd': 'play', 'move': 'put meeple road:E'}");
    json_t *reply = ask("{'cmd': 'pieces'}");
    ck_assert_uint_eq(json_array_size(json_object_get(reply, "pieces")), 2);
    assert_has(json_at(reply, "defs"), "carc-icon-2-0");
    assert_has(json_at(reply, "pieces/0"), "carc-frame");
    assert_has(json_at(reply, "pieces/1"), "&#60;Ann&#62;: meeple");
    assert_has(json_at(reply, "pieces/1"), "#carc-icon-2-0");
}

TEST(a_designer_needs_no_game)
{
    open_session(NULL);
    assert_json(ask("{'cmd': 'validate', 'file': " SET("Z") "}"), "tiles", "4");
    assert_has(
        json_at(
            ask("{'cmd': 'validate', 'file': {'format': 'carc-tiles', 'version': 3, 'id': 'own', "
                "'rules': [{'when': 'turn-start', 'do': {'award': 1}}], 'tiles': []}}"),
            "rules"),
        "At the start of your turn: you score 1.");
    json_t *reply = ask("{'cmd': 'validate', 'text': '{\\n  oops}'}");
    assert_json(reply, "valid", "false");
    assert_json(reply, "diagnostics/0/line", "2");
    assert_has(ask_text("{'cmd': 'render', 'set': " SET("Z") "}"), "<svg");
    assert_has(ask_text("{'cmd': 'render', 'set': 'base', 'tile': 'A', 'rotation': 90}"), "<svg");
    assert_json(ask("{'cmd': 'set', 'set': 'river'}"), "set/id", "'river'");
    assert_has(json_at(ask("{'cmd': 'symbols', 'rules': {}}"), "figures/meeple/svg"), "<path");
    reply = ask("{'cmd': 'tiles', 'outlines': true, 'set': " SET("Z") "}");
    assert_json(reply, "tiles/R/segments/2/id", "2");
    assert_has(json_at(reply, "tiles/R/segments/0/outline/3"), "[");
    reply = ask("{'cmd': 'playtest', 'games': 5, 'rules': {'sets': [" SET("R") "]}}");
    assert_json(reply, "tiles",
                "{'Z':{'placed':0.0,'discarded':1.0},'R':{'placed':2.0,'discarded':0.0}}");
    ask("{'cmd': 'new', 'rules': {'sets': [" SET("Z") "]}}");
    ck_assert_uint_eq(json_array_size(json_object_get(ask("{'cmd': 'cells'}"), "dead")), 4);
    close_session();
}

static json_int_t sum_of(json_t *points)
{
    const char *reason;
    json_t *value;
    json_int_t sum = 0;

    json_object_foreach (points, reason, value)
        sum += json_integer_value(value);
    return sum;
}

static void check_breakdown(const json_t *state)
{
    json_t *accounts = json_object_get(ask("{'cmd': 'scores'}"), "breakdown");

    for (size_t player = 0; player < 2; player++) {
        json_int_t scored = sum_of(json_object_get(json_array_get(accounts, player), "scored"));
        json_int_t pending = sum_of(json_object_get(json_array_get(accounts, player), "pending"));
        REQUIRE(scored ==
                json_integer_value(json_array_get(json_object_get(state, "scores"), player)));
        REQUIRE(scored + pending == json_integer_value(json_array_get(
                                        json_object_get(state, "scores_if_ended"), player)));
    }
}

static void check_as_position(const json_t *state, const char *expansion)
{
    static const char *const kept[] = {"board",  "values", "links",  "retired",   "players",
                                       "buried", "scores", "player", "tiles_left"};
    const char *sets = json_at(ask("{'cmd': 'rules'}"), "sets");
    const char *position = keep(json_dumps(state, 0));
    const char *reply = ask_text(
        "{'cmd': 'new', 'table': 'copy', 'game': {'format': 'carc-game', 'version': 2, 'players': "
        "['Red', 'Blue'], 'sets': %s, 'expansions': ['%s'], 'position': %s, 'moves': []}}",
        sets, expansion, position);

    ck_assert_msg(strstr(reply, "\"ok\": true"), "%s: %.900s", expansion, reply);
    const json_t *again = ask("{'cmd': 'state', 'table': 'copy'}");
    for (int i = 0; i < COUNT(kept); i++)
        ck_assert_msg(strlen(json_at(again, kept[i])) == strlen(json_at(state, kept[i])),
                      "%s: %s differs", expansion, kept[i]);
    ck_assert_uint_eq(json_array_size(json_object_get(again, "figures")),
                      json_array_size(json_object_get(state, "figures")));
}

/* Each move has a label, and a marker on its own cell. Returns one of them. */
static const char *check_moves(carc_random *random)
{
    const json_t *moves = json_object_get(ask("{'cmd': 'legal', 'details': true}"), "moves");
    const json_t *move;
    size_t index;

    json_array_foreach (moves, index, move) {
        const json_t *cell = json_object_get(move, "cell");
        REQUIRE(strchr("ABCDEFGHIJKLMNOPQRSTUVWXYZ",
                       *json_string_value(json_object_get(move, "label"))));
        for (size_t axis = 0; cell && axis < 2; axis++)
            REQUIRE(fabs(json_number_value(json_array_get(json_object_get(move, "at"), axis)) -
                         json_number_value(json_array_get(cell, axis)) - 0.5) <= 0.5);
    }
    return json_at(json_array_get(moves, carc_random_below(random, (int)json_array_size(moves))),
                   "text");
}

TEST(every_expansion_plays_by_its_data_and_its_state_is_a_position)
{
    const carc_expansion *expansion;

    open_session(NULL);
    for (int i = 0; (expansion = carc_catalog_expansion(catalog, i)); i++) {
        carc_random random = carc_random_seed(1, i);
        ask("{'cmd': 'new', 'rules': {'with': ['%s']}}", expansion->name);
        for (int step = 0; step < 150 || strstr(ask_text("{'cmd': 'position'}"), "mid-turn");
             step++)
            REQUIRE(strstr(ask_text("{'cmd': 'play', 'move': %s}", check_moves(&random)),
                           "\"ok\": true"));
        json_t *state = json_incref(ask("{'cmd': 'state'}"));
        check_breakdown(state);
        check_as_position(state, expansion->name);
        json_decref(state);
    }
    close_session();
}

static void check_words(const json_t *object, const char *key)
{
    static const char *const engine_words[] = {" choose: ", "their luck", "-", "{", ": 0"};
    const char *words = json_string_value(json_object_get(object, key));

    for (size_t i = 0; words && i < sizeof engine_words / sizeof *engine_words; i++)
        ck_assert_msg(!strstr(words, engine_words[i]), "%s: %s", key, words);
}

TEST(every_expansion_speaks_in_its_players_words)
{
    const carc_expansion *expansion;

    open_session(NULL);
    for (int i = 0; (expansion = carc_catalog_expansion(catalog, i)); i++) {
        carc_random random = carc_random_seed(2, i);
        ck_assert_ptr_nonnull(expansion->summary);
        ask("{'cmd': 'new', 'rules': {'with': ['%s']}}", expansion->name);
        for (int step = 0; step < 120; step++) {
            json_t *reply = json_incref(ask("{'cmd': 'legal', 'details': true}"));
            json_t *moves = json_object_get(reply, "moves");
            json_t *move =
                json_array_get(moves, carc_random_below(&random, (int)json_array_size(moves)));
            size_t index;
            json_t *event;

            if (strcmp(json_at(ask("{'cmd': 'state'}"), "step"), "\"action\"") != 0)
                check_words(reply, "prompt");
            check_words(move, "label");
            json_t *told = ask("{'cmd': 'play', 'move': %s}", json_at(move, "text"));
            json_array_foreach (json_object_get(told, "events"), index, event)
                check_words(event, "news");
            json_decref(reply);
        }
    }
    close_session();
}

TEST(a_wolf_is_named_pictured_and_told)
{
    open_session(NULL);
    ask("{'cmd': 'new', 'rules': {'with': ['hills-sheep']}}");
    ask_to_play("draw U; place 1,0 0; put shepherd field:NNW");
    json_t *reply = ask("{'cmd': 'legal', 'details': true}");
    assert_json(reply, "prompt", "'drew which token?'");
    assert_json(reply, "moves/0/label", "'Draw a wolf'");
    assert_has(json_at(reply, "moves/0/svg"), "<path");
    assert_has(ask_text("{'cmd': 'play', 'move': 'token 0'}"),
               "\"news\": \"Red's shepherd loses his flock to the wolf\"");
    close_session();
}

TEST(each_face_of_a_packs_die_has_as_many_pips_as_its_number)
{
    enum { FACES = 20 };
    const char *faces = "{'award': 1}";

    for (int i = 1; i < FACES; i++)
        faces = format("%s, []", faces);
    open_session(NULL);
    ask("{'cmd': 'new', 'rules': {'expansions': ['d'], 'sets': ['base', {'format': 'carc-tiles', "
        "'version': 3, 'id': 'd', 'rules': [{'when': 'after-action', 'do': {'throw': 'cast', "
        "'faces': [%s]}}]}]}}",
        faces);
    ask_to_play("draw U; place 1,0 0; pass");
    json_t *reply = ask("{'cmd': 'legal', 'details': true}");
    for (int i = 0; i < FACES; i++) {
        int pips = 0;
        for (const char *at = json_at(reply, format("moves/%d/svg", i)); (at = strstr(at, "h0"));
             at++)
            pips++;
        ck_assert_int_eq(pips, i + 1);
    }
    close_session();
}
