/* carc-import on saves with the promos, the fan expansions, packs and plug-ins. */
#include "import_story.h"

#define FIGURE(id, pointer) "{'meepleId': '" id "', 'featurePointer': " pointer "}"
#define RETURN(source, id, pointer)                                                                \
    MESSAGE("RETURN_MEEPLE", "'source': '" source "', 'pointer': " FIGURE(id, pointer))
#define NEUTRAL(id, to) MESSAGE("MOVE_NEUTRAL_FIGURE", "'figureId': '" id "', 'to': " to)
#define BUILD(id, x, y, degrees, token)                                                            \
    TILE(id, x, y, degrees) TOKEN(token, "[" #x ", " #y "]") COMMIT
#define RULE(name, value) ", 'rules': {'" name "': '" value "'}"
#define SPRING ", 'start': [{'tile': 'RI/s', 'x': 0, 'y': 0, 'rotation': 0}]"
#define TRAPS ", 'russian-promos/2016': 1"

/* clang-format off */
static const story imported[] = {
    {"", ", 'little-buildings': true", "", "", BUILD("BA/RFr", 1, 0, 0, "LB_HOUSE"), "'build house'"},
    {", 'monasteries': 1", "", "", "",
     CLAIM("MO/M1", 0, 1, 0, "0.small.1", Monastery, AS_ABBOT) TURN("BA/L", 1, 1, 0),
     "'put meeple 0,1 priory','draw B','place 1,1 0','pass'"},
    {", 'russian-promos/2013': 1", "", "", "", CLAIM("RU/L", 0, 1, 0, "0.small.1", YagaHut, I),
     "'put meeple 0,1 yaga-hut'"},
    {TRAPS, "", "", "",
     CLAIM("RU/SR", 1, 0, 0, "0.small.1", Road, WE) COMMIT TURN("BA/L", 0, 1, 0)
     TILE("BA/L", 1, 1, 0) RETURN("TRAP", "0.small.1", AT(1, 0, SoloveiRazboynik, I)) COMMIT,
     "'free 1,0 solovei'"},
    {", 'meteorites': 1", ", 'meteorite': true", "", "",
     TILE("meteorites/FFFR", 1, 0, 0) MESSAGE("TILE_CONFIRM", "'random': 0.7") PASS COMMIT,
     "'impact 3','pass'"},
    {", 'meteorites': 1", ", 'meteorite': true", RULE("meteorite-impact", "combination"), "",
     TILE("meteorites/FFFR", 1, 0, 0) MESSAGE("TILE_CONFIRM", "'random': 0.7") COMMIT,
     "'impact 5','pass'"},
    {", 'meteorites': 1", ", 'meteorite': true", "", ", 'initialRandom': 0.5",
     TILE("meteorites/FFFR", 1, 0, 0), "'place 1,0 0'"},
    {"", ", 'obelisk': 2", "", "",
     TURN("BA/L", 0, 1, 0) TURN("BA/RFr", 1, 0, 0) CLAIM("BA/L", 1, 1, 0, "0.obelisk.1", Field, NL.NR.WL.WR)
     TURN("BA/RFr", 2, 0, 0) CLAIM("BA/L", 2, 1, 0, "0.obelisk.2", Field, NL.NR.WL.WR), "'obelisk 2,1'"},
    {"", ", 'windmill': 1", "", "", CLAIM("BA/L", 0, 1, 0, "0.windmill.1", Field, NL.NR.EL.ER.SL.SR.WL.WR),
     "'put windmill 0,1 field:NNW'"},
    {"", ", 'donkey': true", "", "", TILE("BA/L", 0, 1, 0) NEUTRAL("donkey.1", "[0, 1]") COMMIT,
     "'donkey 0,1'"},
    /* To a fisherman a spring is a tile like any other, and a fork is three rivers. */
    {", 'river/2:1': 1", ", 'fishermen': true", "", "",
     CLAIM("RI/s", 0, 1, 0, "0.small.1", River, E) CLAIM("RI.2/III", 1, 1, 180, "1.small.1", River, S),
     "'put meeple 1,1 river:S'"},
    {", 'river/1:1': 1, 'fishhuts/river': 1", ", 'fishhut': true", SPRING, "",
     CLAIM("fishhuts/fishhuts-IIFI", 1, 0, 0, "0.small.1", FishHut, I), "'put meeple 1,0 fish-hut'"},
    {", 'winter': 1, 'gq11': 1, 'spiel-doch:2': 1", "", "", "",
     TURN("WI/R", 1, 0, 90) TURN("GQ/F", 0, 1, 0) TURN("SD/RRRG", -1, 0, 0), "'draw SD3','place -1,0 0','pass'"}};

static const story refused[] = {
    {", 'monasteries': 1", "", RULE("keep-monasteries", "replace"), "", TURN("BA/L", 0, 1, 0), "message 1, PLACE_TILE"},
    {", 'the-courier': 1", ", 'courier': true, 'castle': true", "", "",
     TURN("the-courier/rfrf.m", 1, 0, 90) TILE("BA/C", 0, -1, 180) PUT("1.small.1", AT(0, -1, City, S))
     TOKEN("CASTLE", AT(0, -1, City, S)) COMMIT, "both tiles of a castle"},
    {", 'the-courier': 1, 'monasteries': 1", ", 'courier': true", "", "",
     TURN("the-courier/rfrf.m", 1, 0, 90) CLAIM("MO/M1", 1, 1, 0, "1.small.1", Monastery, I), "nothing for a monk"},
    {", 'the-courier': 1, 'russian-promos/2013': 1", ", 'courier': true", "", "",
     TURN("the-courier/rfrf.m", 1, 0, 90) CLAIM("RU/L", 1, 1, 0, "1.small.1", YagaHut, I), "pays for Baba Yaga's hut"},
    {", 'the-courier': 1, 'russian-promos/2013': 1", ", 'courier': true", "", "",
     CLAIM("RU/L", 0, 1, 0, "0.small.1", YagaHut, I) CLAIM("the-courier/rfrf.m", 1, 0, 90, "1.small.1", Road, WE),
     "pays for Baba Yaga's hut"},
    {", 'fishermen': 1", ", 'fishermen': true", "", "", TURN("fishermen/iiii5", 0, 1, 0), "a river over another"},
    {", 'monasteries': 1", ", 'abbot': 1", "", "",
     CLAIM("MO/M1", 0, 1, 0, "0.abbot.1", Monastery, AS_ABBOT) TURN("BA/L", 1, 1, 0)
     TILE("BA/RFr", 1, 0, 0) RETURN("ABBOT_RETURN", "0.abbot.1", AT(0, 1, Monastery, AS_ABBOT)) COMMIT,
     "from a priory as a monk"},
    {"", ", 'abbot': 1, 'little-buildings': true", "", "",
     CLAIM("BA/L", 0, 1, 0, "0.abbot.1", Monastery, I) BUILD("BA/L", 1, 1, 0, "LB_SHED")
     TILE("BA/RFr", 1, 0, 0) RETURN("ABBOT_RETURN", "0.abbot.1", AT(0, 1, Monastery, I)) COMMIT,
     "nothing for little buildings"},
    {", 'monasteries': 1", ", 'little-buildings': true", "", NOTES("'endTurn': 2"),
     CLAIM("MO/M1", 0, 1, 0, "0.small.1", Monastery, I) BUILD("BA/RFr", 1, 0, 0, "LB_SHED"),
     "the buildings and gold of other tiles"},
    {", 'monasteries': 1", ", 'fairy': 1", "", NOTES("'endTurn': 3"),
     CLAIM("MO/M1", 0, 1, 0, "0.small.1", Monastery, I) TURN("BA/L", 1, 1, 0)
     TILE("BA/RFr", 1, 0, 0) NEUTRAL("fairy.1", FIGURE("0.small.1", AT(0, 1, Monastery, I))) COMMIT,
     "no 3 points for the fairy"},
    {", 'labyrinth': 1", ", 'builder': 1", "", "",
     CLAIM("BA/LR", -1, 0, 270, "0.small.1", Road, E) TURN("LA/Rrrr", 1, 0, 0)
     CLAIM("BA/LR", 2, 0, 90, "0.builder.1", Road, W) COMMIT TURN("BA/RRR", 1, 1, 180) TURN("BA/RRRR", 1, -1, 0),
     "counts a builder"},
    {TRAPS, "", "", "",
     CLAIM("BA/RFr", -1, 0, 0, "0.small.1", Road, WE) TURN("BA/L", 0, 1, 0) TURN("BA/L", 1, 1, 0)
     TURN("BA/Cc.1", 2, 1, 180) CLAIM("BA/RFr", 2, 0, 0, "0.small.2", Road, WE) TURN("RU/SR", 1, 0, 0),
     "here only the nearest"},
    {TRAPS, ", 'builder': 1", "", "",
     CLAIM("BA/RFr", 1, 0, 0, "0.small.1", Road, WE) TURN("BA/L", 0, 1, 0)
     CLAIM("BA/RFr", 2, 0, 0, "0.builder.1", Road, WE) TURN("RU/SR", 3, 0, 0), "takes no builder"},
    {TRAPS, "", "", "", CLAIM("RU/SR", 1, 0, 0, "0.small.1", Road, WE) COMMIT TURN("RU/V", 0, 1, 0),
     "both traps want a follower"}};
/* clang-format on */

TEST_EACH(each_new_message_becomes_its_move, COUNT(imported))
{
    check_imported(&imported[_i]);
}

TEST_EACH(a_save_that_we_would_play_otherwise_is_refused, COUNT(refused))
{
    check_refused(&refused[_i]);
}

TEST(the_winter_edition_holds_the_base_game_and_a_figure_is_off_at_0)
{
    story save = {", 'winter': 1", ", 'obelisk': 0", "", "", COMMIT, NULL};

    ck_assert_int_eq(import(&save).status, 0);
    assert_json(shell_json("cat $SCRATCH/record.json"), "sets", "['base','base','winter']");
    assert_json(shell_json("cat $SCRATCH/record.json"), "expansions", "[]");
}

static const char *with(const char *options)
{
    return format("carc-import $SCRATCH/save.jcz %s", options);
}

TEST(the_deck_has_the_lakes_that_were_dealt_for_the_branches)
{
    story save = {", 'delta': 1",
                  "",
                  SPRING,
                  "",
                  TURN("RI.2/III", 1, 0, 0) TURN("RI.1/I.e", 2, 0, 0) TURN("RI.1/I.e", 1, -1, 270)
                      TURN("BA/L", 0, 1, 0),
                  NULL};
    const char *tiles = scratch_file(
        "delta.xml",
        "<defs><tile-set id='delta'><ref tile='RI/s'/><ref tile='RI.2/III'/>"
        "<ref tile='RI.1/I.e'/><ref tile='fishhuts/fishhuts-IFFF'/></tile-set></defs>");

    import(&save);
    json_t *record = shell_json(with(format("--tiles %s", tiles)));
    assert_json(record, "sets/1/tiles/2/count", "2");
    assert_json(record, "sets/1/tiles/3/count", "0");
    assert_json(record, "moves/9", "'draw B'");
}

TEST(a_plug_in_supplies_the_rule_of_a_mark_and_its_option)
{
    story save = {", 'gates': 1", "", RULE("toll-gates-rate", "5"), "", TURN("G/1", 1, 0, 0), NULL};
    const char *tiles = format(
        "--tiles %s",
        scratch_file("gates.xml", "<defs><tile id='G/1'><road toll-gate='yes'>W E</road><field>WR "
                                  "NL NR EL</field><field>ER SL SR WL</field></tile>"
                                  "<tile-set id='gates'><ref tile='G/1'/></tile-set></defs>"));

    import(&save);
    assert_has(shell(with(tiles)).err, "no rule of ours reads \"toll-gate\"");
    json_t *record = shell_json(with(format("%s --plugin $BUILD/examples/toll_gates.so", tiles)));
    assert_json(record, "expansions", "['toll-gates']");
    assert_json(record, "options/toll-gates.rate", "5");
}

TEST(a_pack_supplies_a_set_and_an_element_and_stands_in_the_record)
{
    story save = {", 'poachers:2': 2",
                  ", 'poachers': true",
                  "",
                  "",
                  CLAIM("BA/RFr", 1, 0, 0, "0.small.1", Road, WE)
                      TILE("robbers-son/rfff.i", 2, 0, 270)
                          RETURN("REMOVE", "0.small.1", AT(1, 0, Road, WE)) COMMIT,
                  NULL};

    assert_has(import(&save).err, "the element \"poachers\"");
    shell("sed s/robbers-son/poachers/g docs/examples/robbers_son.json >$SCRATCH/pack.json");
    json_t *record = shell_json(with("--with $SCRATCH/pack.json"));
    assert_json(record, "expansions", "['poachers']");
    assert_json(record, "sets/1/tiles/0/count", "2");
    assert_json(record, "moves/5", "'remove 1,0 road:E'");
    ck_assert_int_eq(shell(with("--with $SCRATCH/pack.json | carc replay -")).status, 0);
    assert_has(shell(with("--with tests/import/dragon.jcz")).err,
               "tests/import/dragon.jcz:1:1: error");
}
