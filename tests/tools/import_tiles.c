/* carc-import on tile files, and on files that it cannot read. */
#include "harness/table.h"

TEST(tiles_get_their_ends_bridges_marks_and_start)
{
    json_t *set = shell_json("carc-import tests/import/tiles.xml");

    assert_json(set, "start", "'T/source'");
    assert_json(set, "tiles/0/marks", "['weather-rain']");
    assert_json(set, "tiles/0/segments/0/marks", "['pennant','pennant','wine']");
    assert_json(set, "tiles/0/segments/1",
                "{'type':'road','at':['S'],'marks':['inn','toll'],'ends':'city'}");
    assert_json(set, "tiles/0/segments/2",
                "{'type':'field','at':['ENE','ESE','SSE'],'borders':['N']}");
    assert_json(set, "tiles/1/segments/0", "{'type':'city','at':['E','W']}");
    assert_json(set, "tiles/1/segments/1/bridge", "true");
    assert_json(set, "tiles/2/segments/2/ends", "'monastery'");
    assert_json(set, "tiles/3/count", "3");
    assert_json(set, "tiles/3/segments/2", "{'type':'garden'}");
    assert_has(shell("carc-import tests/import/tiles.xml -o $SCRATCH/a.json && carc validate "
                     "$SCRATCH/a.json")
                   .out,
               "valid, 7 tiles");
}

TEST(each_kind_of_symbol_without_a_rule_gets_one_warning)
{
    ck_assert_str_eq(shell("carc-import tests/import/tiles.xml 2>&1 >/dev/null | grep warning | "
                           "cut -d'\"' -f2 | xargs")
                         .out,
                     "weather toll mill max\n");
}

TEST(sets_are_listed_and_an_impossible_tile_is_named_with_its_line)
{
    outcome result = shell("carc-import --set flawed tests/import/tiles.xml");

    ck_assert_int_eq(result.status, 1);
    ck_assert_str_eq(result.out, "");
    assert_has(result.err, "tiles.xml:27:7: error: our format cannot hold the tile \"T/inner\": "
                           "it has a road, city or river that touches no side");
    assert_has(result.err, "\"T/elsewhere\" is neither in this file nor built in");
    ck_assert_str_eq(shell("carc-import --list tests/import/tiles.xml").out, "first\nflawed\n");
    assert_has(shell("carc-import --set third tests/import/tiles.xml").err,
               "the file has: first, flawed");
}

TEST_EACH(a_declared_encoding_that_is_unknown_or_untrue_is_shown_at_its_line, 2)
{
    const char *name = _i ? "US-ASCII" : "no-such";

    scratch_file("odd.xml", format("\n<?xml version='1.0' encoding='%s'?><game>\xe9</game>", name));
    outcome result = shell("carc-import $SCRATCH/odd.xml");
    ck_assert_int_eq(result.status, 1);
    assert_has(
        result.err,
        format(
            "odd.xml:2:1: error: the file cannot be read in the encoding that it declares, \"%s\"",
            name));
}

TEST(skip_bad_converts_the_rest_and_lists_what_it_leaves_out)
{
    const char *command = "carc-import --set flawed --skip-bad tests/import/tiles.xml";
    json_t *set = shell_json(command);

    ck_assert_int_eq(json_array_size(json_object_get(set, "tiles")), 1);
    assert_json(set, "tiles/0/id", "'T/over'");
    ck_assert_str_eq(shell(format("%s 2>&1 | grep left-out | cut -d'\"' -f2 | xargs", command)).out,
                     "T/inner T/elsewhere\n");
}

static const char *const conversions[][3] = {
    {"three-sides", "tiles/0/segments/1", "{'type':'field','at':['SSE','SSW'],'borders':['N']}"},
    {"gate", "tiles/0/segments/1", "{'type':'road','at':['W'],'ends':'city'}"},
    {"ford", "tiles/0/segments/1/bridge", "true"},
    {"wells", "tiles/0",
     "{'id':'S/well','count':1,'segments':[{'type':'road','at':['S'],'marks':['well']},"
     "{'type':'field','at':['NNW','NNE','ENE','ESE','SSE','SSW','WSW','WNW']}]}"},
    {"wells", "tiles/1/segments/0/marks", "['well','well']"},
    {"shared", "tiles/0/segments/1", "{'type':'city','at':['E'],'shares':['N']}"},
    {"symbols", "tiles/0/marks", "['wind-rose-sw']"},
    {"symbols", "tiles/0/segments/0", "{'type':'shrine'}"},
    {"symbols", "tiles/0/segments/1/ends", "'shrine'"},
    {"symbols", "tiles/0/segments/2", "{'type':'tower'}"},
    {"symbols", "tiles/1/marks",
     "['flying-machine','crop-city','watchtower-pennant','gold','magic']"},
    {"symbols", "tiles/1/direction", "'NW'"},
    {"symbols", "tiles/1/segments/0", "{'type':'acrobats'}"},
    {"fork", "tiles/1/segments/0", "{'type':'river','at':['W']}"},
    {"fork", "replaces", "['RI.1/I.e','RV10','RV1']"}};

TEST_EACH(a_tile_gets_our_sides_marks_and_types, COUNT(conversions))
{
    const char *command =
        format("carc-import --set %s tests/import/symbols.xml", conversions[_i][0]);

    assert_json(shell_json(command), conversions[_i][1], conversions[_i][2]);
    ck_assert_str_eq(
        shell(format("%s 2>&1 >/dev/null | grep warning | grep -v wells", command)).out, "");
}

TEST(the_city_of_carcassonne_becomes_a_start_block)
{
    const char *references = "";

    for (int i = 1; i <= 12; i++)
        references = format("%s<ref tile='CO/%d'/>", references, i);
    scratch_file("city.xml", format("<defs><tile id='CO/7'><quarter/></tile><tile id='CO/9'><city>S"
                                    "</city><field city='S'>WL WR NL ER</field></tile>"
                                    "<tile-set id='city'>%s</tile-set></defs>",
                                    references));
    json_t *set = shell_json("carc-import $SCRATCH/city.xml");
    assert_json(set, "start-block/8", "{'tile':'CO/9','x':-2,'y':1}");
    assert_json(set, "tiles/6/segments/1", "{'type':'market-quarter'}");
    assert_json(set, "tiles/8/walled", "['NNE','ENE']");
    assert_json(set, "tiles/8/segments/1/marks", "['carcassonne']");
}

static const char *const resavings[] = {"iconv -f UTF-8 -t UTF-16", "iconv -f UTF-8 -t UTF-32",
                                        "sed s/UTF-8/CP1252/I | iconv -f UTF-8 -t CP1252",
                                        "sed 's/$/\r/'", "(echo; cat)"};

TEST_EACH(an_xml_file_saved_another_way_gives_the_same_set, COUNT(resavings))
{
    ck_assert_str_eq(
        shell(format("cat tests/import/tiles.xml | %s | carc-import -", resavings[_i])).out,
        shell("carc-import tests/import/tiles.xml").out);
}

static json_t *convert_one(const char *declaration, const char *title, const char *inside)
{
    scratch_file("one.xml", format("%s<defs><title>%s</title><tile id='T'>%s</tile>"
                                   "<tile-set id='s'><ref tile='T'/></tile-set></defs>",
                                   declaration, title, inside));
    return shell_json("carc-import $SCRATCH/one.xml");
}

#define ROAD_FIELDS "<field>WR NL NR EL</field><field>ER SL SR WL</field>"

TEST(each_word_of_an_attribute_is_a_mark)
{
    assert_json(convert_one("", "", "<road flowers='red white' toll='1.5'>W E</road>" ROAD_FIELDS),
                "tiles/0/segments/0/marks", "['flowers-red','flowers-white','toll-1.5']");
}

TEST_EACH(an_enclosed_field_may_have_its_old_name, 3)
{
    static const char *const names[] = {"INNER_FARM", "INNER_FIELD", "INNER_FARM_B"};
    json_t *set = convert_one(
        "", "", format("<city>N E W</city><city>S</city><farm city='N S'>%s</farm>", names[_i]));

    assert_json(set, "tiles/0/segments/2", "{'type':'field','borders':['N','S']}");
}

TEST(early_files_say_yes_and_no_and_list_a_wagons_ways_apart)
{
    json_t *set =
        convert_one("", "",
                    "<cloister shrine='no'/><city pennant='yes' castle-base='no'>N</city>"
                    "<road inn='no'>S</road><farm city='N' pig='yes'>EL ER SL SR WL WR</farm>"
                    "<wagon-move><neighbouring>CLOISTER S</neighbouring></wagon-move>");

    assert_json(set, "tiles/0/segments/0", "{'type':'monastery'}");
    assert_json(set, "tiles/0/segments/1/marks", "['pennant','no-castle-base']");
    assert_json(set, "tiles/0/segments/2", "{'type':'road','at':['S'],'ends':'monastery'}");
    assert_json(set, "tiles/0/segments/3/marks", "['pig-herd']");
}

TEST(a_fields_city_is_found_by_the_first_side_of_its_location)
{
    json_t *set = convert_one("", "", "<city>N E</city><field city='_S'>SL SR WL WR</field>");

    assert_json(set, "tiles/0/segments/1/borders", "['N']");
}

TEST_EACH(a_file_is_read_in_the_encoding_that_it_declares, 3)
{
    static const char *const titles[][2] = {
        {"ISO-8859-2", "\xe8\xb9"}, {"windows-1250", "\xe8\x9a"}, {"utf-8", "\xc4\x8d\xc5\xa1"}};

    assert_json(convert_one(format("<?xml version='1.0' encoding='%s'?>", titles[_i][0]),
                            titles[_i][1], "<road>W E</road>" ROAD_FIELDS),
                "name", "'\xc4\x8d\xc5\xa1'");
}

static const char *const bad_files[][2] = {
    {"<d>\xe8\xb9</d>", "save the file as UTF-8"},
    {"<?xml version='1.0' encoding='Runic-1'?><d/>", "that it declares, \"Runic-1\""},
    {"<?xml version='1.0' encoding='US-ASCII'?><d>\xe8</d>", "save it as UTF-8"},
    {"<!DOCTYPE d [<!ENTITY e SYSTEM 'secret.txt'>]><d>&e;</d>", "is not resolved"},
    {"<!DOCTYPE d SYSTEM 'secret.txt'><d>&e;</d>", "is not resolved"},
    {"<defs><tiles>", "cut off"},
    {"<defs></tiles>", "mismatched tag"},
    {"<a id=\xe2\x80\x9c"
     "b\xe2\x80\x9d/>",
     "curly"},
    {"<defs/>", "no <tile-set>"},
    {"", "is empty"},
    {"{\"format\": \"carc-game\"}", "not a JCloisterZone file"},
    {"{}", "not a JCloisterZone file"},
    {"{\"replay\": []}", "\"setup\" is missing"}};

TEST_EACH(a_file_that_cannot_be_read_gets_its_cause, COUNT(bad_files))
{
    scratch_file("secret.txt", "<!ENTITY e 'x'>");
    scratch_file("file", bad_files[_i][0]);
    outcome result = shell("cd $SCRATCH; carc-import file");
    ck_assert_int_eq(result.status, 1);
    assert_has(result.err, bad_files[_i][1]);
}
