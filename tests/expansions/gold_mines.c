#include "expansions/positions.h"

/* Z is a mine with a monastery, and ZU one with a straight road. */
static void begin(const char *expansions)
{
    const char *text = set_text("{'id': 'Z', 'count': 1, 'marks': ['gold'], 'fields': 'auto', "
                                "'segments': [{'type': 'monastery'}]},"
                                "{'id': 'ZU', 'count': 9, 'marks': ['gold'], 'fields': 'auto', "
                                "'segments': [{'type': 'road', 'at': ['E', 'W']}]}");

    start_with_set(text, (carc_rules_def){.sets = "base,gold-mines,king-robber,robbers-son",
                                          .expansions = format("gold-mines,%s", expansions)});
}

static int gold_at(int x, int y)
{
    return carc_game_value(game, carc_rules_find_value(rules, "gold"),
                           carc_cell_key((carc_cell){x, y}));
}

static const char *ingots(void)
{
    int counter = audit_find_counter(rules, "ingots");

    return format("%d %d", carc_game_value(game, counter, 0), carc_game_value(game, counter, 1));
}

TEST(a_mine_gets_one_ingot_and_a_tile_around_it_must_get_another)
{
    begin("");
    lay("B 0,1 0; U -1,0 0");
    turn("GO5 1,0 0", "");
    ck_assert_int_eq(gold_at(1, 0), 1);
    ck_assert_str_eq(legal(""), "gold 0,0; gold 0,1");
    assert_has(refusal("pass"), "must be laid first");
    assert_has(refusal("gold -1,0"), "around a new gold mine");
    play("gold 0,1");
    ck_assert_int_eq(gold_at(0, 1), 1);
}

TEST_EACH(the_winner_of_a_completed_road_takes_its_gold_and_an_empty_road_keeps_it, 2)
{
    begin("");
    turn("GO5 1,0 0", _i ? "gold 0,0; put meeple road:W" : "gold 0,0; pass");
    lay("A -1,0 270; A 1,-1 0");
    ck_assert_str_eq(ingots(), _i ? "2 0" : "0 0");
    ck_assert_int_eq(gold_at(0, 0), !_i);
}

TEST(a_monastery_claims_its_nine_tiles)
{
    begin("");
    turn("Z 0,1 0", "gold 0,0; put meeple monastery");
    lay("U -1,0 0; U 1,0 0; E -1,1 270; E -1,2 270; E 0,2 180; E 1,2 180; E 1,1 90");
    ck_assert_str_eq(ingots(), "2 0");
}

TEST(ingots_are_dealt_in_turn_from_the_player_on_turn)
{
    begin("");
    turn("GO5 1,0 0", "gold 0,0; put meeple road:W");
    turn("Z 0,1 0", "gold 0,0; pass");
    lay("B -1,1 0; B -2,1 0; A 1,-1 0");
    turn("A -2,0 270", "put meeple road:E");
    lay("B 0,2 0; U -1,0 0");
    ck_assert_str_eq(ingots(), "1 2");
}

TEST(the_most_contested_tile_is_emptied_first)
{
    begin("");
    turn("N 0,-1 180", "put meeple city:S");
    turn("GO5 -1,0 90", "gold 0,0; pass");
    lay("A -1,-1 0");
    turn("V 1,0 90", "put meeple road:N");
    lay("B 0,1 0; KR2 1,-1 270");
    ck_assert_str_eq(ingots(), "0 2");
}

static void note_tile(void *user, const carc_game *now, const carc_event *event)
{
    const char **cells = user;

    (void)now;
    if (event->type == CARC_EVENT_VALUE_CHANGED)
        *cells = format("%s%d,%d ", *cells, event->cell.x, event->cell.y);
}

TEST(of_equally_contested_tiles_the_northernmost_is_first_then_the_westernmost)
{
    const char *cells = "";

    begin("");
    lay("V 1,0 90");
    turn("Z 0,1 0", "gold 1,0; pass");
    turn("GO5 1,-1 0", "gold 0,0; put meeple road:S");
    lay("A -1,0 270");
    carc_record_observe(record, note_tile, &cells);
    lay("A 2,-1 90");
    ck_assert_str_eq(cells, "1,-1 0,0 1,0 ");
}

TEST_EACH(all_of_a_players_ingots_score_at_one_rate, 7)
{
    static const int points[] = {2, 8, 12, 24, 40, 48, 56};

    begin("");
    turn("A -1,0 270", "put meeple road:E");
    for (int x = 1; x <= _i + 1; x++)
        turn(format("ZU %d,0 0", x), format("gold %d,0; pass", x - 1));
    lay(format("A %d,0 90", _i + 2));
    heard("");
    play("end");
    ck_assert_str_eq(heard("scored"), format("scored 0 gold gold=%d", points[_i]));
}

TEST(final_scoring_takes_no_gold)
{
    begin("");
    turn("ZU 1,0 0", "gold 0,0; put meeple road:E; end");
    ck_assert_str_eq(scores(), "2 0");
}

TEST(a_removed_highwayman_and_a_recalled_abbot_take_none)
{
    begin("robbers-son,abbot");
    turn("A -1,0 270", "put meeple road:E");
    turn("Z 0,1 0", "gold 0,0; put abbot monastery");
    turn("RS7 1,0 270", "remove -1,0 road:E");
    turn("B 0,2 0", "recall 0,1 monastery");
    ck_assert_str_eq(ingots(), "0 0");
}
