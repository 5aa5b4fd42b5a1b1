/* carc-import on short saves: what their messages leave unsaid, and what cannot be imported. */
#include "tools/import_story.h"

#define MONK "'pointer': {'meepleId': '0.small.1', 'featurePointer': " AT(1, 1, Monastery, I) "}"
#define FLOOR TOKEN("TOWER_PIECE", AT(0, 1, Tower, I))
#define CAPTURE_MONK TILE("BA/L", -1, 1, 0) FLOOR MESSAGE("CAPTURE_FOLLOWER", MONK) COMMIT
#define PRISONER                                                                                   \
    CLAIM("BA/C", 0, -1, 180, "0.small.1", City, S)                                                \
    TURN("TO/F", 0, 1, 0)                                                                          \
    CLAIM("BA/L", 1, 1, 0, "0.small.1", Monastery, I)                                              \
    CAPTURE_MONK

#define MONASTERY_STARTS ", 'start': [{'tile': 'BA/L', 'x': 0, 'y': 0}]"
#define ON_ROAD(id) "{'meepleId': '" id "', 'featurePointer': " AT(1, 0, Road, WE) "}"
#define TWINS                                                                                      \
    CLAIM("BA/RFr", 1, 0, 0, "0.small.1", Road, WE)                                                \
    TURN("CC.1/Rr", 2, 0, 0)                                                                       \
    MESSAGE("CIRCLE_REMOVE_OR_DEPLOY", "'value': 'DEPLOY'")                                        \
    PUT("0.small.2", AT(1, 0, Road, WE))                                                           \
    COMMIT TILE("BA/L", 0, 1, 0)                                                                   \
        MESSAGE("MOVE_NEUTRAL_FIGURE", "'figureId': 'fairy.1', 'to': " ON_ROAD("0.small.2"))       \
            COMMIT TURN("BA/L", 0, 2, 0) TILE("FE/CFR", 0, -1, 180)
#define FESTIVAL(id)                                                                               \
    MESSAGE("RETURN_MEEPLE", "'source': 'FESTIVAL', 'pointer': " ON_ROAD(id)) COMMIT
#define BAZAARS ", 'bridges-castles-and-bazaars:1': 1"

/* clang-format off */
static const story imported[] = {
    {", 'flier:1': 1", "", "", "",
     TILE("FL/F.o", 0, 1, 0) PUT("0.small.1", AT(0, 1, FlyingMachine, I) ", 'random': 0.7"),
     "'fly meeple','roll 3'"},
    {"", ", 'shepherd': 1", "", "",
     TILE("BA/L", 0, 1, 0) PUT("0.shepherd.1", AT(0, 1, Field, NL))
     MESSAGE("SHEPHERD_CONFIRM", "'random': 0.25") COMMIT
     TURN("BA/RFr", 1, 0, 0) TILE("BA/L", 0, 2, 0) PASS
     MESSAGE("FLOCK_EXPAND_OR_SCORE", "'value': 'EXPAND', 'random': 0.9"),
     "'token 2','draw U','place 1,0 0','pass','draw B','place 0,2 0','pass','grow','token 0'"},
    {BAZAARS, ", 'bazaar': true", ", 'rules': {'bazaar-no-auction': true}",
     ", 'initialRandom': 0.5" NOTES("'drawOrder': ['BB/F.b']"),
     TILE("BB/F.b", 0, 1, 0) PASS MESSAGE("COMMIT", "'random': 0.3")
     MESSAGE("BAZAAR_BID", "'supplyIndex': 1, 'price': 0"),
     "'reveal P','reveal T','auction T'"},
    {BAZAARS, ", 'bazaar': true", "", NOTES("'endTurn': 1"), TURN("BB/F.b", 0, 1, 0), "'pass','end'"},
    {"", "", MONASTERY_STARTS, NOTES("'drawOrder': ['BA/Cccc+', 'BA/L', '#END']"), TURN("BA/L", 0, 1, 0),
     "'draw C','draw B','place 0,1 0','pass','end'"},
    {"", ", 'bridge': 1", MONASTERY_STARTS, NOTES("'drawOrder': ['BA/RRRR', 'BA/L']"),
     PASS TILE("BA/L", 0, 1, 0), "'draw X','pass','draw B','place 0,1 0'"},
    {", 'goldmines': 1", ", 'gold': true", "", "", TURN("GO/RrRr", 1, 0, 0), "'gold 0,0','pass'"},
    {", 'corn-circles/1': 1", "", "", "",
     TURN("CC.1/Rr", 1, 0, 0) MESSAGE("CIRCLE_REMOVE_OR_DEPLOY", "'value': 'REMOVE'"),
     "'place 1,0 0','pass'"},
    {"", ", 'castle': 1", "", "",
     TILE("BA/C", 0, -1, 180) PUT("0.small.1", AT(0, -1, City, S)) TOKEN("CASTLE", AT(0, 0, City, N)),
     "'castle 0,-1 city:S'"},
    {", 'princess-and-dragon:1': 1", ", 'tunnel': 1", "", "",
     TILE("DG/CRcr.d", 0, -1, 90) TOKEN("TUNNEL_C", AT(0, -1, Road, W)), "'tunnel 0,-1 road:W 1'"},
    {"", ", 'barn': 1", ", 'start': [{'tile': 'BA/RCr', 'x': 0, 'y': 0, 'rotation': 180}]", "",
     TURN("BA/L", 0, -1, 0) TURN("BA/L", 1, -1, 0) CLAIM("BA/RFr", 1, 0, 0, "0.barn.1", Field, NL.NR.EL.WR),
     "'barn 0,1'"},
    {", 'tower:1': 1", ", 'tower': 1", "", "",
     PRISONER TILE("BA/RFr", 1, 0, 0) PUT("0.small.2", AT(1, 0, Road, WE)) RANSOM COMMIT,
     "'place 1,0 0','ransom meeple 1','put meeple 1,0 road:E'"},
    {", 'tower:1': 1", ", 'tower': 1", "", "", PRISONER RANSOM TURN("BA/RFr", 1, 0, 0),
     "'place 1,0 0','ransom meeple 1','pass'"},
    {", 'tower:1': 1", ", 'tower': 1", "", "", PRISONER RANSOM, "'capture 1,1 monastery','ransom meeple 1'"},
    {", 'tower:1': 1", ", 'tower': 1", "", "",
     PRISONER TILE("BA/RFr", 1, 0, 0) PASS RANSOM PUT("0.small.1", AT(1, 0, Road, WE)) COMMIT,
     "'place 1,0 0','ransom meeple 1','put meeple 1,0 road:E'"},
    {", 'tower:1': 1", ", 'tower': 1", "", "",
     TURN("TO/F", 0, 1, 0) TURN("BA/RFr", 1, 0, 0) CLAIM("BA/L", 1, 1, 0, "0.small.1", Monastery, I) CAPTURE_MONK
     CLAIM("BA/C", 0, -1, 180, "0.small.2", City, S) RANSOM TURN("BA/RFr", 2, 0, 0),
     "'put meeple 0,-1 city:S','ransom meeple 1','draw U','place 2,0 0','pass'"},
    {", 'tunnel': 1", ", 'tunnel': 1, 'phantom': 1", "", "",
     TILE("TU/RCR", 1, 0, 0) PUT("0.small.1", AT(1, 0, City, N)) PASS TOKEN("TUNNEL_A", AT(1, 0, Road, W)) COMMIT,
     "'put meeple 1,0 city:N','pass','tunnel 1,0 road:W 1'"},
    {", 'tunnel': 1", ", 'tunnel': 1, 'phantom': 1", "", "",
     TILE("TU/RCR", 1, 0, 0) PUT("0.phantom.1", AT(1, 0, City, N)) PASS TOKEN("TUNNEL_A", AT(1, 0, Road, W)) COMMIT,
     "'put phantom 1,0 city:N','tunnel 1,0 road:W 1'"},
    {", 'tunnel': 1", ", 'tunnel': 1, 'phantom': 1", "", "",
     TILE("TU/RCR", 1, 0, 0) PUT("0.small.1", AT(1, 0, City, N)) TOKEN("TUNNEL_A", AT(1, 0, Road, W))
     PUT("0.phantom.1", AT(1, 0, Road, E)) COMMIT,
     "'put meeple 1,0 city:N','put phantom 1,0 road:E','tunnel 1,0 road:W 1'"},
    {", 'tunnel': 1", ", 'tunnel': 1, 'bridge': 1", "", "",
     TILE("TU/RCR", 1, 0, 0) PASS PASS COMMIT
     TILE("BA/L", 0, 1, 0) TOKEN("TUNNEL_A", AT(1, 0, Road, W)) TOKEN("BRIDGE", AT(0, 1, Road, WE)) PASS COMMIT,
     "'bridge 0,1 90','tunnel 1,0 road:W 1','pass'"},
    {"", ", 'phantom': 2", "", "",
     TILE("BA/RCr", 1, 0, 0) PUT("0.phantom.1", AT(1, 0, City, N)) PUT("0.phantom.2", AT(1, 0, Road, WE)) COMMIT,
     "'put phantom 1,0 city:N','put phantom 1,0 road:E'"},
    {"", ", 'shepherd': 1", "", "", TILE("BA/L", 0, 1, 0) PUT("0.shepherd.1", AT(0, 1, Field, NL) ", 'random': 0.5"),
     "'put shepherd 0,1 field:NNW'"},
    {", 'corn-circles/1': 1, 'festival': 1", ", 'fairy': 1, 'festival': true", "", "",
     TWINS FESTIVAL("0.small.2"), "'festival 1,0 road:E','unpair'"},
    {", 'corn-circles/1': 1, 'festival': 1", ", 'fairy': 1, 'festival': true", "", "",
     TWINS FESTIVAL("0.small.1"), "'festival 1,0 road:E','pass'"},
    {"", "", "", "", TILE("BA/C", 0, -1, 180) PUT("0.small.1", AT(0, -1, City, S)), "'place 0,-1 180'"},
    {"", ", 'abbot': 1", "", "",
     CLAIM("BA/L", 0, 1, 0, "0.abbot.1", Monastery, I) TURN("BA/L", 0, 2, 0) TILE("BA/C", 0, -1, 180)
     MESSAGE("RETURN_MEEPLE", "'source': 'ABBOT_RETURN', 'pointer': " AT(0, 1, Monastery, I)),
     "'recall 0,1 monastery'"},
    {"", ", 'builder': 1", "", NOTES("'endTurn': 5"),
     CLAIM("BA/RFr", 1, 0, 0, "0.small.1", Road, WE) TURN("BA/L", 0, 1, 0)
     CLAIM("BA/RFr", 2, 0, 0, "0.builder.1", Road, WE) TURN("BA/L", 0, 2, 0) TURN("BA/RFr", 3, 0, 0),
     "'place 3,0 0','pass','end'"},
    {", 'river/2:1': 1", "", "", "",
     TURN("RI.2/III", 1, 0, 0) TURN("RI.2/LIFI", 2, 0, 0) TURN("RI.2/II", 3, 0, 90)
     TURN("RI.2/RIrI", 3, -1, 0) TURN("RI.2/II+", 3, -2, 270) TURN("RI.2/CIRI", 2, -2, 0)
     TURN("RI.2/CIcI", 1, -2, 90) TURN("RI.2/IFC", 0, -2, 180) TILE("BA/L", -1, 0, 0),
     "'draw RII12','draw RII3','draw B','place -1,0 0'"}};

static const story refused[] = {
    {", 'tower:1': 1", ", 'tower': 1", "", "", TURN("TO/F", 0, 1, 0) RANSOM,
     "message 4, PAY_RANSOM, cannot be replayed: its figure is no prisoner [illegal-move]"},
    {", 'tower:1': 1", ", 'tower': 1", "", "", PRISONER RANSOM RANSOM,
     "message 15, PAY_RANSOM, cannot be replayed: between the stages of this turn"},
    {", 'flier:1': 1", "", "", "", TILE("FL/F.o", 0, 1, 0) PUT("0.small.1", AT(0, 1, FlyingMachine, I)),
     "its numbers do not give its tiles [unsupported-rule]"},
    {BAZAARS, ", 'bazaar': true", "", "",
     TURN("BB/F.b", 0, 1, 0) MESSAGE("BAZAAR_BID", "'supplyIndex': 1, 'price': 0"),
     "message 4, BAZAAR_BID, cannot be replayed: the bazaar's tiles do not follow"},
    {", 'river/1:1': 1", "", "", "", TILE("BA/L", -1, 0, 0), "message 1, PLACE_TILE"},
    {"", "", "", "", TILE("BA/L", 0, 1, 0) PUT("1.small.1", AT(0, 1, Monastery, I)), "player on turn"},
    {"", "", "", "", TILE("BA/L", 0, 1, 0) PUT("0.small.1", AT(0, 1, Monastery, AS_ABBOT)), "no segment"},
    {"", ", 'barn': 1, 'fairy': 1",
     ", 'rules': {'fairy-placement': 'on-tile'}, 'start': [{'tile': 'BA/RCr', 'x': 0, 'y': 0, 'rotation': 180}]", "",
     TURN("BA/L", 0, -1, 0) TURN("BA/L", 1, -1, 0) CLAIM("BA/RFr", 1, 0, 0, "0.barn.1", Field, NL.NR.EL.WR),
     "which the fairy would notice [unsupported-rule]"},
    {", 'ferries': 1", ", 'ferry': true", "", "", TURN("FR/RRR", 1, 0, 0), "such as \"ferry 1,0"},
    {", 'flier:1': 1", ", 'fairy': 1", ", 'rules': {'fairy-placement': 'on-tile'}", "",
     TURN("BA/L", 0, 1, 0) CLAIM("BA/RFr", 1, 0, 0, "1.small.1", Road, WE)
     TILE("FL/RFr.WE.o", 2, 0, 0) PUT("0.small.1", AT(2, 0, FlyingMachine, I) ", 'random': 0.1")
     PUT("0.small.1", AT(1, 0, Road, WE)) COMMIT
     TILE("BA/LR", 3, 0, 90) MESSAGE("MOVE_NEUTRAL_FIGURE", "'figureId': 'fairy.1', 'to': [1, 0]") COMMIT
     TURN("BA/LR", -1, 0, 270),
     "the one who came first, which carc does not track [unsupported-rule]"}};
/* clang-format on */

TEST_EACH(the_moves_that_a_save_leaves_unsaid_are_supplied, COUNT(imported))
{
    check_imported(&imported[_i]);
}

TEST_EACH(a_save_that_would_become_another_game_is_refused, COUNT(refused))
{
    check_refused(&refused[_i]);
}

TEST(an_element_is_on_even_as_false_and_figures_are_counted)
{
    story save = {"", ", 'inn': false, 'pig': 2, 'mayor': 0", "", "", COMMIT, NULL};

    ck_assert_int_eq(import(&save).status, 0);
    json_t *saved = shell_json("cat $SCRATCH/record.json");
    assert_json(saved, "expansions", "['inns-cathedrals','traders-builders']");
    assert_json(saved, "options/traders-builders.pigs", "2");
    REQUIRE(!json_object_get(json_object_get(saved, "options"), "inns-cathedrals.inns"));
}
