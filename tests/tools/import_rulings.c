/* carc-import gives the scores that JCloisterZone does, in saves of every version. */
#include "tools/import_story.h"

static const char *scores_of(const char *save)
{
    outcome result = shell(format("carc-import tests/import/%s.jcz -o $SCRATCH/record.json", save));

    ck_assert_msg(result.status == 0, "%.300s", result.err);
    return json_at(shell_json("carc replay --json $SCRATCH/record.json"), "scores");
}

/* The scores of the latest record once an option of JCloisterZone's has another value. */
static const char *scores_with(const char *theirs, const char *ours)
{
    return json_at(shell_json(format("sed s/%s/%s/ $SCRATCH/record.json | carc replay --json -",
                                     theirs, ours)),
                   "scores");
}

static void check_story(const story *save, const char *member)
{
    outcome result = import(save);

    ck_assert_msg(result.status == 0, "%.300s", result.err);
    assert_json(shell_json("carc replay --json $SCRATCH/record.json"), member, save->expected);
}

TEST(a_shepherds_token_waits_for_its_number_past_the_phantom)
{
    ck_assert_str_eq(scores_of("shepherd-phantom"), "[7,0]");
}

TEST(the_fairy_on_a_tile_pays_for_each_figure)
{
    ck_assert_str_eq(scores_of("fairy-on-tile"), "[11,0]");
}

TEST(a_castle_takes_its_own_feature_before_a_richer_castle)
{
    ck_assert_str_eq(scores_of("castle-twice"), "[6,4]");
    ck_assert_str_eq(scores_with("nearest", "highest"), "[6,6]");
}

TEST(the_robber_baron_counts_a_tunnels_road_in_both_halves_of_a_double_turn)
{
    ck_assert_str_eq(scores_of("baron-tunnel"), "[5,0]");
    ck_assert_str_eq(scores_with("twice", "once"), "[4,0]");
}

TEST(a_builder_who_keeps_the_ferry_still_earns_a_double_turn)
{
    ck_assert_str_eq(scores_of("builder-ferry"), "[7,0]");
}

TEST(fields_score_the_city_when_the_count_is_off)
{
    check_story(&(story){", 'count': 1", "", "", NOTES("'endTurn': 1"),
                         CLAIM("BA/L", 0, -2, 0, "0.small.1", Field, NL), "[3,0]"},
                "scores");
}

TEST(a_tie_for_gold_gets_a_warning)
{
    assert_has(shell("carc-import tests/import/gold-tie.jcz").err,
               "equally contested ingots is taken first");
}

#define CASTLE_AT(x) TILE("BA/C", x, -1, 180) PASS TOKEN("CASTLE", AT(x, -1, City, S)) COMMIT

/* The last tile completes a road along three castles, and a larger city beside the first. */
TEST(three_castles_that_score_different_amounts_get_a_warning)
{
    story save = {"",
                  ", 'castle': true",
                  "",
                  NOTES("'endTurn': 9"),
                  TILE("BA/C", 0, -1, 180) PUT("0.small.1", AT(0, -1, City, S))
                      TOKEN("CASTLE", AT(0, -1, City, S))
                          COMMIT CLAIM("BA/RCr", 1, 0, 0, "1.small.1", City, N) CASTLE_AT(1)
                              CLAIM("BA/RCr", 2, 0, 0, "1.small.2", City, N) CASTLE_AT(2)
                                  TURN("BA/LR", 3, 0, 90) TURN("BA/Cc.1", -1, -1, 270)
                                      TURN("BA/C", -2, -1, 90) TURN("BA/CRRR", -1, 0, 0),
                  ""};

    assert_has(import(&save).err, "several castles score different amounts");
}

TEST(gold_that_one_player_takes_gets_none)
{
    story save = {", 'goldmines': 1",
                  ", 'gold': true",
                  "",
                  NOTES("'endTurn': 2"),
                  CLAIM("GO/LCc", 0, 1, 180, "0.small.1", Monastery, I) TILE("BA/C", 0, -1, 180)
                      PUT("1.small.1", AT(0, -1, City, S)) COMMIT,
                  "[2,5]"};

    ck_assert_str_eq(import(&save).err, "");
    check_story(&save, "scores");
}

TEST(a_pig_is_not_doubled_by_a_siege)
{
    check_story(
        &(story){", 'siege/cathars': 1", ", 'siege': true, 'pig': 1", "", NOTES("'endTurn': 3"),
                 CLAIM("BA/RFr", 1, 0, 0, "0.small.1", Field, NL) TURN("SI.CA/C", 0, -1, 180)
                     CLAIM("BA/RFr", 2, 0, 0, "0.pig.1", Field, NL),
                 "[7,0]"},
        "scores");
}

TEST(up_to_5_12_a_shepherds_first_token_has_no_message)
{
    ck_assert_str_eq(scores_of("version-5.12-shepherd"), "[3,0]");
    assert_has(shell("carc-import tests/import/version-5.12-shepherd.jcz").err,
               "tokens that come from them may be wrong");
}

TEST(up_to_5_6_a_pointer_names_no_feature)
{
    ck_assert_str_eq(scores_of("version-5.6"), "[4,0]");
}

#define OLD(x, y, location) "{'position': [" #x ", " #y "], 'location': '" #location "'}"
#define VERSION(number) ", 'appVersion': '" number "'"

/* clang-format off */
static const story old_pointers[] = {
    {"", "", "", VERSION("5.0.6"), TILE("BA/L", 0, 1, 0) PUT("0.small.1", OLD(0, 1, CLOISTER)), "put meeple 0,1 monastery"},
    {"", "", "", VERSION("5.0.6"), TILE("BA/RFr", 1, 0, 0) PUT("0.small.1", OLD(1, 0, WE)), "put meeple 1,0 road:E"},
    {"", "", "", VERSION("5.0.6"), TILE("BA/RFr", 1, 0, 0) PUT("0.small.1", OLD(1, 0, ER.SL.SR.WL)), "put meeple 1,0 field:ESE"},
    {", 'cult/6': 1", "", "", VERSION("5.6.2"), TILE("CU/S", 0, 1, 0) PUT("0.small.1", OLD(0, 1, CLOISTER)), "put meeple 0,1 shrine"},
    {", 'tower:2': 1", ", 'abbot': 1", "", VERSION("5.6.2"), TILE("TO/FG", 0, 1, 0) PUT("0.abbot.1", OLD(0, 1, CLOISTER)), "put abbot 0,1 garden"},
    {", 'tower:1': 1", ", 'tower': 1", "", VERSION("5.6.2"),
     TILE("TO/F", 0, 1, 0) TOKEN("TOWER_PIECE", OLD(0, 1, TOWER)) COMMIT TILE("BA/L", 0, 2, 0) PUT("1.small.1", OLD(0, 1, TOWER)),
     "put meeple 0,1 tower"},
    {", 'abbey-and-mayor:1': 1", "", "", VERSION("5.0.6"),
     TURN("AM/Rrr:1", 1, 0, 0) TILE("AM/CCcc+", 0, -1, 0) PUT("1.small.1", OLD(0, -1, INNER_FARM_B)), "put meeple 0,-1 field#2"},
    {", 'flier:1': 1", "", "", VERSION("5.6.2"),
     TILE("FL/F.o", 0, 1, 0) PUT("0.small.1", OLD(0, 1, FLYING_MACHINE) ", 'random': 0.7"), "fly meeple"}};
/* clang-format on */

TEST_EACH(an_old_location_says_what_lies_there, COUNT(old_pointers))
{
    outcome result = import(&old_pointers[_i]);

    ck_assert_msg(result.status == 0, "%.300s", result.err);
    assert_has(slurp(scratch("record.json")), old_pointers[_i].expected);
}

#define GROW(x, y, salt)                                                                           \
    TURN("BA/L", 0, y, 0)                                                                          \
    TILE("BA/RFr", x, 0, 0)                                                                        \
    PASS MESSAGE("FLOCK_EXPAND_OR_SCORE", "'value': 'EXPAND', 'salt': '" salt "'") COMMIT

/* The tokens are those of java.util.Random, and of Python's Mersenne Twister, for that seed. */
TEST_EACH(before_stated_numbers_chance_comes_from_one_seed_and_each_salt, 2)
{
    story save = {"",
                  ", 'shepherd': 1",
                  "",
                  format(", 'appVersion': '%s', 'initialSeed': '-4000000000000000123'" NOTES(
                             "'drawOrder': ['BA/RFr', 'BA/L', 'BA/RFr', 'BA/L', 'BA/RFr']"),
                         _i ? "5.7.0" : "5.6.2"),
                  CLAIM("BA/RFr", -1, 0, 0, "0.shepherd.1", Field, SL)
                      GROW(1, 1, "-7000000000000000001") GROW(2, 2, "77"),
                  NULL};

    ck_assert_str_eq(import(&save).err, "");
    ck_assert_str_eq(shell("grep -o 'token [0-9]' $SCRATCH/record.json | xargs").out,
                     _i ? "token 1 token 4 token 2\n" : "token 4 token 2 token 1\n");
}

#define BY(player, type) "{'type': '" type "', 'player': " #player "},"
#define ABBEY(player)                                                                              \
    "{'type': 'PLACE_TILE', 'player': " #player                                                    \
    ", 'payload': {'tileId': 'AM/A', 'position': [1, 1], 'rotation': 'R0'}}," PASS COMMIT

/* Six plain tiles leave a hole at 1,1 and end the deck. */
static outcome import_last_round(const char *messages)
{
    scratch_file("plain.xml", "<defs><tile id='X/P'><field>NL NR EL ER SL SR WL WR</field></tile>"
                              "<tile-set id='plain'><ref tile='X/P' count='7'/></tile-set></defs>");
    scratch_file("save.jcz",
                 quoted(format(
                     "{'players': [{}, {}], 'setup': {'sets': {'plain': 1}, 'elements': "
                     "{'small-follower': 7, 'abbey': 1}, "
                     "'start': [{'tile': 'X/P', 'x': 0, 'y': 0}]}, 'replay': [" TURN("X/P", 1, 0, 0)
                         TURN("X/P", 2, 0, 0) TURN("X/P", 2, 1, 0) TURN("X/P", 0, 1, 0)
                             TURN("X/P", 0, 2, 0) TURN("X/P", 1, 2, 0) "%.*s]}",
                     (int)strlen(messages) - 1, messages)));
    return shell("cd $SCRATCH; carc-import --tiles plain.xml save.jcz -o record.json");
}

static const char *const last_rounds[] = {BY(1, "PASS") ABBEY(0), ABBEY(1),
                                          BY(0, "PASS") BY(1, "PASS") ABBEY(0)};

TEST(two_abbeys_in_another_order_than_ours_are_refused_for_that)
{
    assert_has(import_last_round(ABBEY(1) ABBEY(0)).err, "in another order [unsupported-rule]");
}

TEST_EACH(the_abbeys_last_round_may_begin_elsewhere_or_ask_twice, COUNT(last_rounds))
{
    ck_assert_str_eq(import_last_round(last_rounds[_i]).err, "");
    assert_has(slurp(scratch("record.json")), "abbey 1,1");
    assert_json(shell_json("carc replay --json $SCRATCH/record.json"), "over", "true");
}

/* clang-format off */
#define TWO_WAGONS_SCORE                                                                           \
    TURN("BA/L", 0, 1, 0) TURN("BA/L", 1, 1, 0) CLAIM("BA/LR", 0, 2, 270, "0.wagon.1", Road, E)    \
    TURN("BA/L", 2, 1, 0) CLAIM("BA/LR", 2, 2, 90, "0.wagon.2", Road, W) TURN("BA/RFr", 1, 2, 0)

static const char *const wagon_moves[] = {
    TWO_WAGONS_SCORE PUT("0.wagon.2", AT(1, 1, Monastery, I)) PUT("0.wagon.1", AT(0, 1, Monastery, I)) COMMIT,
    TWO_WAGONS_SCORE PUT("0.wagon.1", AT(1, 1, Monastery, I)) PUT("0.wagon.2", AT(2, 1, Monastery, I)) COMMIT};

/* Each player completes the other's road and enters the market. Blue lays the last tile. */
#define ENTER(id) PUT(id, AT(0, 0, Quarter, QUARTER_MARKET)) PASS
#define BOTH_IN_THE_MARKET                                                                         \
    CLAIM("BA/RFr", -3, -1, 0, "0.small.1", Road, WE) TURN("BA/LR", -4, -1, 270) ENTER("1.small.1") \
    TURN("BA/L", 0, -2, 0) CLAIM("BA/RFr", 1, -2, 90, "1.small.2", Road, NS)                        \
    TURN("BA/LR", 1, -3, 0) ENTER("0.small.1") TURN("BA/L", -1, -2, 0)

static const story blue_deploys_first = {
    ", 'count': 1", ", 'count': 1", "", NOTES("'endTurn': 6"),
    BOTH_IN_THE_MARKET PUT("1.small.1", AT(0, -2, Field, NL)) PUT("0.small.1", AT(0, -2, Field, NL)),
    "[6,6]"};
/* clang-format on */

TEST_EACH(either_of_two_wagons_may_take_the_place_that_both_can_reach, COUNT(wagon_moves))
{
    check_story(&(story){"", ", 'wagon': 2", "", NOTES("'endTurn': 6"), wagon_moves[_i],
                         _i ? "[14,0]" : "[15,0]"},
                "scores");
}

TEST(a_deployment_that_is_not_confirmed_does_not_score_yet)
{
    story save = {", 'count': 1",
                  ", 'count': 1",
                  "",
                  "",
                  CLAIM("BA/RFr", -3, -1, 0, "0.small.1", Road, WE) TURN("BA/LR", -4, -1, 270)
                      PUT("1.small.1", AT(0, 0, Quarter, QUARTER_BLACKSMITH))
                          PASS TURN("BA/LR", 1, -2, 0) PUT("1.small.1", AT(1, -2, Road, S)),
                  "[3,0]"};

    assert_has(import(&save).err, "[unconfirmed-move]");
    check_story(&save, "scores");
}

TEST(the_counts_last_round_may_begin_with_another_player)
{
    check_story(&blue_deploys_first, "scores");
}

TEST(a_game_ends_although_we_would_ask_about_a_wagon_from_a_castle)
{
    check_story(&(story){"", ", 'wagon': 1, 'castle': 1", "", NOTES("'endTurn': 3"),
                         TILE("BA/C", 0, -1, 180) PUT("0.wagon.1", AT(0, -1, City, S))
                             TOKEN("CASTLE", AT(0, -1, City, S)) COMMIT TURN("BA/RRR", 1, 0, 0)
                                 TURN("BA/RRR", -1, 0, 0),
                         "true"},
                "over");
}
