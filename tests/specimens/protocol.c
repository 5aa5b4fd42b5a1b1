/* What a session says of the sample games, and to requests with one member wrong. */
#include "protocol/client.h"
#include "specimens/specimen.h"

#define NOTE_REPLY(...) note("%s\n", ask_text(__VA_ARGS__))

static void look_around(int moves)
{
    static const char *const views[] = {"'state', 'details': true", "'legal', 'points': true",
                                        "'scores'", "'cells'", "'position'"};

    REQUIRE(carc_record_seek(record, moves));
    carc_cell last = carc_board_last_cell(game);
    NOTE_REPLY("{'cmd': 'seek', 'to': %d}", moves);
    for (int i = 0; i < COUNT(views); i++)
        NOTE_REPLY("{'cmd': %s}", views[i]);
    for (int segment = 0; segment < 4; segment++)
        NOTE_REPLY("{'cmd': 'feature', 'cell': [%d, %d], 'segment': %d}", last.x, last.y, segment);
    NOTE_REPLY("{'cmd': 'fits', 'cell': [%d, %d]}", last.x + 1, last.y);
    NOTE_REPLY("{'cmd': 'state', 'seat': %d}", moves % 2);
    NOTE_REPLY("{'cmd': 'redo', 'seat': %d}", moves % 2);
    NOTE_REPLY("{'cmd': 'redo'}");
    NOTE_REPLY("{'cmd': 'undo'}");
}

TEST(the_views_of_a_game_are_as_they_were)
{
    static const char *const wholes[] = {
        "'history', 'events': true",
        "'history', 'seat': 1, 'from': 9, 'to': 30, 'events': true",
        "'record', 'seed': true",
        "'rules'",
        "'symbols'",
        "'playtest', 'games': 2, 'seed': 1"};

    open_session(NULL);
    for (int number = 0; number < SAMPLE_GAMES; number++) {
        play_sample_game(number);
        assert_json(ask("{'cmd': 'new', 'seed': 1, 'game': %s}", record_text()), "ok", "true");
        for (int i = 0; i < COUNT(wholes); i++)
            NOTE_REPLY("{'cmd': %s}", wholes[i]);
        for (int moves = carc_record_length(record); moves > 0; moves -= 43)
            look_around(moves);
        NOTE_REPLY("{'cmd': 'pieces'}");
    }
    NOTE_REPLY("{'cmd': 'tiles', 'set': 'abbey-mayor', 'outlines': true}");
    NOTE_REPLY("{'cmd': 'tiles', 'rules': {'sets': ['river'], 'with': ['tower']}}");
    close_session();
    check_specimen("views");
}

static void send_at_a_new_table(const char *request)
{
    open_session(&(carc_session_def){.size = sizeof(carc_session_def), .seed = 1});
    ask("{'cmd': 'new', 'game': {'format': 'carc-game', 'version': 1, 'players': ['A', 'B'], "
        "'sets': ['base'], 'moves': ['draw U', 'place 1,0 0']}}");
    NOTE_REPLY("%s", request);
    close_session();
}

TEST(the_replies_to_wrong_members_are_as_they_were)
{
    static const char *const requests[] = {
        ("{'cmd': 'new', 'id': 1, 'table': 't', 'seed': 1, 'events': true, 'rules': {'players': "
         "['A', 'B'], 'sets': ['base'], 'with': ['abbot'], 'expansions': [], 'options': "
         "{'meeples': "
         "1}}}"),
        "{'cmd': 'play', 'move': 'pass', 'seat': 0}",
        "{'cmd': 'preview', 'move': 'put meeple road:E'}",
        "{'cmd': 'seek', 'to': 2}",
        "{'cmd': 'history', 'from': 1, 'to': 2, 'events': false}",
        "{'cmd': 'legal', 'details': true, 'points': false}",
        "{'cmd': 'feature', 'cell': [1, 0], 'segment': 2}",
        "{'cmd': 'feature', 'spot': '1,0 road:E'}",
        "{'cmd': 'fits', 'cell': [2, 0]}",
        "{'cmd': 'render', 'set': 'wells', 'tile': 'WE1', 'rotation': 90}",
        "{'cmd': 'best', 'bot': 'random', 'seed': 1}",
        "{'cmd': 'meta', 'meta': 1}"};

    for (int i = 0; i < COUNT(requests); i++)
        vary_json(quoted(requests[i]), 11, send_at_a_new_table);
    check_specimen("requests");
}
