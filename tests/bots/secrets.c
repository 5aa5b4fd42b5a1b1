/* What a bot must not know. A game holds none of it, so the test sits at a table of the protocol,
 * whose seed decides the coming draws and which tile lies under a hill. */
#include "harness/test.h"

enum { SEEDS = 4, MOVE_REPLY = 2, DRAW_REPLY = 5 };

static const char requests[] =
    "{'cmd': 'new', 'seed': %d, 'game': {'format': 'carc-game', 'version': 1, "
    "'players': ['Red', 'Blue'], 'sets': ['base', 'hills-sheep'], 'expansions': ['hills-sheep'], "
    "'moves': ['draw HS3', 'place 0,-1 270', 'put meeple city:S', 'draw V']}}\n"
    "{'cmd': 'best', 'bot': 'expert:1000', 'seed': %d}\n"
    "{'cmd': 'play', 'move': 'place 1,0 0'}\n"
    "{'cmd': 'play', 'move': 'pass'}\n"
    "{'cmd': 'deal'}\n";

static const char *move_in_reply(int number)
{
    json_t *reply = shell_json(format("sed -n %dp $SCRATCH/replies", number));

    assert_json(reply, "ok", "true");
    return json_at(reply, "move");
}

TEST_EACH(the_experts_move_does_not_depend_on_the_coming_draws_or_a_buried_tile, 2)
{
    const char *moves[SEEDS];
    const char *draws[SEEDS];
    bool draws_differ = false;

    for (int seed = 0; seed < SEEDS; seed++) {
        scratch_file("requests", quoted(format(requests, seed, _i)));
        shell("carc engine <$SCRATCH/requests >$SCRATCH/replies");
        moves[seed] = move_in_reply(MOVE_REPLY);
        draws[seed] = move_in_reply(DRAW_REPLY);
        ck_assert_str_eq(moves[seed], moves[0]);
        draws_differ |= strcmp(draws[seed], draws[0]) != 0;
    }
    ck_assert(draws_differ);
}
