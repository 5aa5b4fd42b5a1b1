/* Many games in one session, and their records. */
#include "protocol/client.h"

#define RECORD "'format': 'carc-game', 'players': ['A', 'B'], 'sets': ['base']"

TEST(tables_that_share_rules_keep_their_own_players_and_moves)
{
    open_session(NULL);
    for (int i = 0; i < 40; i++)
        ask("{'cmd': 'new', 'table': 't%d', 'rules': {'players': ['P%d', 'Q']}}", i, i);
    ask("{'cmd': 'close', 'table': 't0'}");
    assert_json(ask("{'cmd': 'play', 'table': 't7', 'move': 'draw U'}"), "events/1/text",
                "'P7 draws U'");
    assert_json(ask("{'cmd': 'record', 'table': 't39'}"), "game/players", "['P39','Q']");
    assert_json(ask("{'cmd': 'state', 'table': 't39'}"), "moves", "0");
    assert_json(ask("{'cmd': 'state', 'table': 't7'}"), "moves", "1");
    assert_has(ask_text("{'cmd': 'state', 'table': 't0'}"), "no game at that table");
    assert_has(ask_text("{'cmd': 'state'}"), "no game yet");
    assert_has(ask_text("{'cmd': 'state', 'table': ''}"), "no game at that table");
    close_session();
}

TEST_EACH(a_table_seats_from_one_player_to_the_most_by_number_or_by_name, 2)
{
    enum { MOST = 8 };

    open_session(NULL);
    for (int count = 0; count <= MOST + 1; count++) {
        const char *names = "";
        for (int i = 0; i < count; i++)
            names = format("%s%s'P%d'", names, i ? ", " : "", i);
        json_t *reply = ask("{'cmd': 'new', 'rules': {'players': %s}}",
                            _i ? format("[%s]", names) : format("%d", count));
        if (count == 0 || count > MOST) {
            assert_has(json_at(reply, "error"), format("must be 1 to %d,", MOST));
            continue;
        }
        assert_json(reply, "ok", "true");
        ck_assert_int_eq(json_array_size(json_object_get(
                             json_object_get(ask("{'cmd': 'record'}"), "game"), "players")),
                         count);
    }
    close_session();
}

#define OWN_SET(count)                                                                             \
    "'sets': ['base', {'format': 'carc-tiles', 'version': 1, 'id': 'x', 'tiles': [{'id': 'Z', "    \
    "'count': " count ", 'segments': [{'type': 'city', 'at': ['N', 'E', 'S', 'W']}]}]}]"

static const char *const nearly_alike[][2] = {
    {"'players': 2", "'players': 3"},
    {"'options': {'meeples': 5}", "'options': {'meeples': 6}"},
    {"", "'options': {'farmers': true}"},
    {"", "'expansions': ['abbot']"},
    {"'sets': ['base']", "'sets': ['base', 'base']"},
    {OWN_SET("1"), OWN_SET("2")}};

TEST_EACH(rules_that_differ_are_not_shared, COUNT(nearly_alike))
{
    open_session(NULL);
    ask("{'cmd': 'new', 'rules': {%s}}", nearly_alike[_i][1]);
    const char *alone = format("%s", ask_text("{'cmd': 'record'}"));

    open_session(NULL);
    assert_json(ask("{'cmd': 'new', 'table': 'a', 'rules': {%s}}", nearly_alike[_i][0]), "ok",
                "true");
    assert_json(ask("{'cmd': 'new', 'rules': {%s}}", nearly_alike[_i][1]), "ok", "true");
    ck_assert_str_eq(ask_text("{'cmd': 'record'}"), alone);
    close_session();
}

static void *allocate_weighed(void *held, size_t bytes)
{
    max_align_t *block = malloc(sizeof *block + bytes);

    REQUIRE(block);
    memcpy(block, &bytes, sizeof bytes);
    *(size_t *)held += bytes;
    return block + 1;
}

static void release_weighed(void *held, void *block)
{
    size_t bytes;

    memcpy(&bytes, (max_align_t *)block - 1, sizeof bytes);
    *(size_t *)held -= bytes;
    free((max_align_t *)block - 1);
}

TEST(a_table_takes_less_than_30_kb_and_gives_all_back)
{
    size_t held = 0;
    size_t first = 0;
    carc_allocator weighing = {sizeof weighing, allocate_weighed, release_weighed, &held};
    carc_catalog *own = carc_catalog_new(&weighing);
    carc_session *session = carc_session_new(own, NULL);

    for (int i = 0; i <= 100; i++) {
        const char *request = quoted(
            format("{'cmd': 'new', 'table': '%d', 'game': {'format': 'carc-game', 'version': 1, "
                   "'players': ['%d', 'B'], 'sets': ['base'], 'moves': ['draw U']}}",
                   i, i));
        carc_text_clear(out);
        REQUIRE(carc_session_answer(session, request, strlen(request), out));
        assert_has(carc_text_data(out), "\"ok\": true");
        first = i ? first : held;
    }
    ck_assert_uint_lt((held - first) / 100, 30000);
    carc_session_free(session);
    carc_catalog_free(own);
    ck_assert_uint_eq(held, 0);
}

TEST(limits_are_stated_and_named_in_refusals)
{
    open_highway(&(carc_session_def){.size = sizeof(carc_session_def), .max_tables = 1});
    assert_json(ask("{'cmd': 'catalog'}"), "limits/tables", "1");
    assert_has(ask_text("{'cmd': 'new', 'table': 'b', 'rules': {}}"), "at most 1 tables");
    assert_has(ask_text("{'cmd': 'state', 'table': '%0101d'}", 0), "at most 100 bytes");
    assert_has(ask_text("{'cmd': 'best', 'bot': 'mcts:1000000001'}"), "1 to 1000000000");
    assert_has(ask_text("{'cmd': 'playtest', 'games': 10001}"), "at most 10000 games");
    assert_json(ask("{'cmd': 'save', 'path': 'x'}"), "code", "'cannot-write'");
    assert_json(ask("{'cmd': 'new', 'rules': {}}"), "ok", "true");
    ask("{'cmd': 'close'}");
    assert_json(ask("{'cmd': 'new', 'table': 'b', 'rules': {}}"), "ok", "true");
    ck_assert(!carc_session_new(catalog, &(carc_session_def){0}));
    close_session();
}

#define NUMBERS "[0.1, 1766653495.123456, 1E2, 123456789012345678901234567890, -0.0]"

TEST(metadata_comes_back_digit_for_digit)
{
    open_session(NULL);
    ask("{'cmd': 'new', 'game': {" RECORD ", 'version': 1, 'moves': [], 'clock': " NUMBERS
        ", 'meta': {'\xc3\xa9 \xf0\x9f\x8f\xb0': " NUMBERS "}}}");
    assert_has(ask_text("{'cmd': 'record'}"), "\"clock\": " NUMBERS);
    assert_has(carc_text_data(out), "{\"\\u00E9 \\uD83C\\uDFF0\": " NUMBERS "}");
    ask("{'cmd': 'meta', 'meta': 0.30000000000000004}");
    assert_has(ask_text("{'cmd': 'record'}"), "\"meta\": 0.30000000000000004");
    ask("{'cmd': 'meta'}");
    ck_assert(!strstr(ask_text("{'cmd': 'record'}"), "meta"));
    close_session();
}

TEST(a_record_too_large_to_write_is_refused_as_that)
{
    enum { BYTES = 500000 };
    char *zeros = keep(calloc(BYTES + 1, 1));

    open_session(NULL);
    for (int i = 0; i < BYTES; i++)
        zeros[i] = "0,"[i % 2];
    assert_json(
        ask("{'cmd': 'new', 'game': {'format': 'carc-game', 'version': 1, 'players': ['A'], "
            "'sets': ['base'], 'moves': [], 'own': [%s0]}}",
            zeros),
        "ok", "true");
    assert_json(ask("{'cmd': 'meta', 'meta': [%s0]}", zeros), "ok", "true");
    assert_json(ask("{'cmd': 'record'}"), "code", "'too-large'");
    close_session();
}

TEST(resuming_gives_back_the_events_and_history_walks_the_record)
{
    open_session(NULL);
    json_t *reply = ask("{'cmd': 'new', 'events': true, 'game': {" RECORD ", 'version': 1, "
                        "'moves': ['draw E', 'place 0,-1 180', 'put meeple city:S']}}");
    assert_json(reply, "events/1/text", "'A draws E'");
    assert_json(reply, "events/5/points", "4");
    assert_json(ask("{'cmd': 'seek', 'to': 1}"), "moves", "1");
    assert_json(ask("{'cmd': 'seek', 'to': 4}"), "code", "'bad-request'");
    reply = ask("{'cmd': 'history', 'from': 2, 'events': true}");
    assert_json(reply, "history/0/label", "'Put a meeple on the city'");
    assert_json(reply, "history/0/scores", "[4,0]");
    assert_json(reply, "history/0/events/0/type", "'figure-put'");
    assert_json(ask("{'cmd': 'state'}"), "moves", "1");
    assert_json(ask("{'cmd': 'redo'}"), "move", "'place 0,-1 180'");
    close_session();
}

TEST(a_position_is_written_between_turns_and_outlives_the_table_whose_rules_it_shares)
{
    open_highway(NULL);
    const char *game = json_at(ask("{'cmd': 'position'}"), "game");

    ask_to_play("draw V");
    assert_json(ask("{'cmd': 'position'}"), "code", "'mid-turn'");
    assert_json(ask("{'cmd': 'new', 'table': 'b', 'game': %s}", game), "diagnostics", "[]");
    ask("{'cmd': 'close'}");
    ask("{'cmd': 'play', 'table': 'b', 'move': 'end'}");
    assert_json(ask("{'cmd': 'scores', 'table': 'b'}"), "breakdown/0/scored", "{'road':2}");
    ask("{'cmd': 'undo', 'table': 'b'}");
    assert_json(ask("{'cmd': 'state', 'table': 'b'}"), "figures/0/spot", "'1,0 road:E'");
    close_session();
}

static const char *const bad_requests[][2] = {
    {"'cmd': 'state', 'table': 1", "must be text"},
    {"'cmd': 'state', 'details': 1", "true or false"},
    {"'cmd': 'state', 'cmd': 'state'", "appears twice"},
    {"'cmd': 'symbols', 'rules': {'players': 0}", "1 to 8"},
    {"'cmd': 'new', 'text': '{'", "cut off"},
    {"'cmd': 'new', 'rules': []", "must be an object"},
    {"'cmd': 'new', 'rules': {'whith': []}", "whith"},
    {"'cmd': 'new', 'rules': {'players': 0}", "1 to 8"},
    {"'cmd': 'new', 'rules': {'players': ['A', 2]}", "so many names"},
    {"'cmd': 'new', 'rules': {'with': ['river,abbot']}", "list of names"},
    {"'cmd': 'new', 'rules': {'sets': ['bas']}", "unknown-set"},
    {"'cmd': 'new', 'rules': {'options': {'farmers': 3}}", "farmers"},
    {"'cmd': 'new', 'rules': {}, 'seed': 18446744073709551616", "whole number"},
    {"'cmd': 'best', 'bot': 'greedy:5'", "mcts:PLAYOUTS"},
    {"'cmd': 'analyse', 'bot': 1", "must be a string"},
    {"'cmd': 'analyse', 'bot': 'mcts'", "expert:N"},
    {"'cmd': 'set'", "a built-in name or a tile set"},
    {"'cmd': 'new', 'rules': {'sets': 'base'}", "must be a list"},
    {"'cmd': 'playtest', 'seed': 'x'", "whole number"},
    {"'cmd': 'preview', 'move': 'fly'", "bad-move"},
    {"'cmd': 'render', 'tile': 'A', 'html': true", "shows a game"},
    {"'cmd': 'render', 'rules': {}", "needs a"},
    {"'cmd': 'seek'", "needs a number"},
    {"'cmd': 'feature', 'cell': [0, 0], 'segment': 9", "no such segment"},
    {"'cmd': 'render', 'tile': 'A', 'rotation': 45", "0, 90"},
    {"'cmd': 'tiles', 'tile': 'nope'", "no tile"},
    {"'cmd': 'validate'", "needs a file"}};

TEST_EACH(a_bad_request_is_refused_and_changes_nothing, COUNT(bad_requests))
{
    open_highway(NULL);
    const char *before = format("%s", ask_text("{'cmd': 'state'}"));
    json_t *reply = ask("{'id': 5, %s}", bad_requests[_i][0]);

    assert_json(reply, "ok", "false");
    assert_json(reply, "id", "5");
    assert_has(carc_text_data(out), bad_requests[_i][1]);
    ck_assert_str_eq(ask_text("{'cmd': 'state'}"), before);
    close_session();
}

/* A line that is not JSON, and the id that can still be read from it. */
static const char *const broken_lines[][2] = {
    {"{'id': 7, 'cmd': }", "7"},
    {"{ 'id' : [1, [2]] , 'cmd'", "[1,[2]]"},
    {"{'id': {'a': {}, 'b': ']'}, 'cmd'", "{'a':{},'b':']'}"},
    {"{'game': {'id': 1, 'sets': [{'id': 2}, 3]}, 'id': 'mine', oops}", "'mine'"},
    {"{'x': [[], 'id'], 'y': '},', 'id': null oops}", "(absent)"},
    {"{'x': [[], 'id'], 'y': '},', 'id': true, oops}", "true"},
    {"{'game': {'id': 1}, oops}", "(absent)"},
    {"{'id' 1}", "(absent)"},
    {"{'id': [1", "(absent)"}};

TEST_EACH(a_broken_line_is_refused_with_its_own_id_if_that_is_whole, COUNT(broken_lines))
{
    open_session(NULL);
    json_t *reply = ask("%s", broken_lines[_i][0]);

    assert_json(reply, "code", "'syntax'");
    assert_json(reply, "id", broken_lines[_i][1]);
    close_session();
}
