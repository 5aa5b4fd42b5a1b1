/* The JSON Lines protocol. */
#include "harness/test.h"

#define NEW                                                                                        \
    "{'cmd': 'new', 'seed': 1, 'game': {'format': 'carc-game', 'version': 1, 'players': ['A', "    \
    "'B'], 'sets': ['base', 'robbers-son'], 'expansions': ['robbers-son'], 'moves': ['draw U', "   \
    "'place 1,0 0', 'put meeple road:E']}}\n"

/* The replies to the requests, as a list. */
static json_t *ask(const char *requests)
{
    scratch_file("requests", quoted(requests));
    return shell_json("cd $SCRATCH; echo [; carc engine <requests | sed '$!s/$/,/'; echo ]");
}

TEST(a_game_is_played_undone_and_saved)
{
    json_t *replies = ask(
        NEW "{'cmd': 'play', 'move': 'draw RS7', 'id': [7]}\n{'cmd': 'play', 'move': 'place 2,0 "
            "270'}\n{'cmd': 'legal'}\n"
            "{'cmd': 'play', 'move': 'remove 1,0 road:W'}\n{'cmd': 'undo'}\n{'cmd': "
            "'state'}\r\n{'cmd': 'redo'}\n{'cmd': 'record'}\n{'cmd': 'save', 'path': 'g.json'}");

    assert_json(replies, "1/id", "[7]");
    assert_json(
        replies, "2/events/0",
        "{'type':'tile-placed','player':1,'tile':'RS7','cell':[2,0],'rotation':270,'text':'B "
        "places RS7 at 2,0'}");
    assert_json(replies, "3/legal", "['remove 1,0 road:E','put meeple 2,0 field:NNW','pass']");
    assert_json(replies, "4/events/0/reason", "'robbers-son'");
    assert_json(replies, "5", "{'ok':true,'move':'remove 1,0 road:E','chance':false}");
    assert_json(replies, "6/player", "1");
    assert_json(replies, "6/scores_if_ended", "[3,0]");
    assert_json(replies, "6/board/2", "{'tile':'RS7','cell':[2,0],'rotation':270}");
    assert_json(replies, "6/figures/0/spot", "'1,0 road:E'");
    assert_json(replies, "6/tiles_left/U", "7");
    assert_json(replies, "8/game/moves/5", "'remove 1,0 road:E'");
    assert_has(slurp(scratch("g.json")), "remove 1,0 road:E");
}

TEST(an_app_need_work_out_no_rule)
{
    json_t *replies = ask(
        "{'cmd': 'catalog'}\n" NEW "{'cmd': 'legal'}\n{'cmd': 'fits', 'cell': [0, -1]}\n{'cmd': "
        "'feature', 'spot': '0,0 road:W'}\n{'cmd': 'tiles'}\n"
        "{'cmd': 'play', 'move': 'draw E'}\n{'cmd': 'best', 'bot': 'greedy'}\n{'cmd': 'play', "
        "'move': 'place 0,-1 180'}\n{'cmd': 'preview', 'move': 'put meeple city:S'}\n"
        "{'cmd': 'play', 'move': 'put meeple city:S'}\n{'cmd': 'deal'}\n{'cmd': 'undo'}\n{'cmd': "
        "'deal'}\n{'cmd': 'render'}\n{'cmd': 'render', 'tile': 'A'}\n");

    assert_json(replies, "0/base/options/0/default", "true");
    assert_has(json_at(replies, "2/odds/0"), "0.02564");
    assert_json(replies, "3/dead", "false");
    assert_json(replies, "4/points", "[2,0]");
    assert_json(replies, "4/open_ends", "2");
    assert_has(json_at(replies, "5/tiles/RS1/segments/0"), "anchor");
    assert_json(replies, "7/move", "'place 0,-1 180'");
    assert_json(replies, "9/points", "[0,4]");
    assert_json(replies, "10/events/2/terms", "[{'name':'tiles','count':2,'points':4}]");
    assert_json(replies, "12/chance", "true");
    ck_assert_str_eq(json_at(replies, "11"), json_at(replies, "13"));
    assert_has(json_at(replies, "14/svg"), "A: 0");
    assert_has(json_at(replies, "15/svg"), "<svg");
}

static const char *const bad_lines[][2] = {
    {"", "not valid JSON"},
    {"{'cmd': ", "not valid JSON"},
    {"\xff\xfe", "not valid JSON"},
    {"[1]", "is one of"},
    {"{'cmd': 'dance'}", "is one of"},
    {"{'cmd': 'play'}", "needs text"},
    {"{'cmd': 'play', 'move': 'pass'}", "one action"},
    {"{'cmd': 'play', 'move': 'fly'}", "such a move"},
    {"{'cmd': 'preview', 'move': 'pass'}", "one action"},
    {"{'cmd': 'new', 'game': {'format': 'carc-game'}}", "is missing"},
    {"{'cmd': 'new'}", "needs a record"},
    {"{'cmd': 'best', 'bot': 'x'}", "greedy"},
    {"{'cmd': 'redo'}", "no move to redo"},
    {"{'cmd': 'fits', 'cell': [0, 0]}", "empty cell"},
    {"{'cmd': 'feature', 'spot': '0,0 road:N'}", "no such segment"},
    {"{'cmd': 'save', 'path': 'a/b/c'}", "cannot write"},
    {"{'cmd': 'render', 'tile': 5}", "no tile"}};

TEST_EACH(a_bad_line_gets_an_error_and_the_game_goes_on_unchanged, COUNT(bad_lines))
{
    json_t *replies = ask(format(NEW "{'cmd': 'state'}\n%s\n{'cmd': 'state'}\n", bad_lines[_i][0]));

    assert_json(replies, "2/ok", "false");
    assert_has(json_at(replies, "2/error"), bad_lines[_i][1]);
    ck_assert_str_eq(json_at(replies, "1"), json_at(replies, "3"));
}

TEST(an_oversized_line_gets_one_error)
{
    json_t *replies =
        ask(format("{'cmd': 'legal'}\n" NEW "{'cmd': 'undo'%*s}\n{'cmd': 'state'}\n", 9 << 20, ""));

    assert_has(json_at(replies, "0/error"), "no game yet");
    assert_json(replies, "2/code", "'too-large'");
    assert_json(replies, "3/moves", "3");
}

TEST(each_reply_is_flushed_before_the_next_request)
{
    outcome result =
        shell("cd $SCRATCH; mkfifo in out; carc engine <in >out & exec 3>in 4<out; echo '{\"cmd\": "
              "\"undo\"}' >&3; read -r reply <&4; echo $reply; exec 3>&-; wait");

    assert_has(result.out, "\"ok\": false");
}
